#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

// The files that commands write. An output may replace an earlier output of its own kind, which is known by its
// content, and never another file. docs/formats.md has the rules.

namespace coyote {

enum class OutputKind : std::uint8_t {
    trace,
    recording,
    route,
    finding_tape,
    finding_level,
    picture,
    report,
    repaired_level,
    pack,
    pack_file,
    plays
};

struct Output {
    std::filesystem::path file;
    OutputKind kind = OutputKind::trace;
};

/// Throws InputError, before any work is done, if an output cannot be written, is one of the files `read` or another
/// output, or would replace what it may not. It changes no file.
void check_outputs(std::span<const Output> outputs, std::span<const std::filesystem::path> read);

/// Whether the file is there, is of the output's kind, and has not been edited since it was written.
bool holds_earlier_output(const Output& output);

/// Call just before writing. Gives another name to a recording that is in the way, and throws InputError if anything
/// else is that may not be replaced.
void make_way_for(const Output& output);

/// Makes way, and writes `content` atomically with the mark by which it will be known.
void write_output(const Output& output, std::string content);

} // namespace coyote
