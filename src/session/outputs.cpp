#include "session/outputs.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/tape.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "os/system.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <set>

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// In the order of OutputKind.
constexpr std::array<std::string_view, 11> output_names{
    "trace",  "recording",      "route", "finding's tape", "finding's level", "picture",
    "report", "repaired level", "pack",  "pack's file",    "file of plays"};

constexpr std::string_view mark_words = "Written by Coyote";
constexpr std::size_t largest_marked_output = 256 * mebibyte;

std::string_view output_name(OutputKind kind) {
    return output_names.at(static_cast<std::size_t>(kind));
}

bool has_text(std::string_view content, std::string_view part) {
    return content.find(part) != std::string_view::npos;
}

std::string png_chunk(const std::string& type, const std::string& data) {
    const auto big_endian = [](std::size_t value) {
        return std::string{static_cast<char>(value >> 24U), static_cast<char>(value >> 16U),
                           static_cast<char>(value >> 8U), static_cast<char>(value)};
    };
    const std::string body = type + data;
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// The last bytes of an output: a comment with its kind and a checksum of all before. An edit makes the file a
/// person's.
std::string mark_for(OutputKind kind, std::string_view before) {
    const std::string words = fmt::format("{}: {} {:016x}", mark_words, output_name(kind), hash_bytes(before));
    if (kind == OutputKind::picture) {
        return png_chunk("tEXt", std::string{"Software"} + '\0' + words) + png_chunk("IEND", "");
    }
    const bool markup =
        kind == OutputKind::report || kind == OutputKind::finding_level || kind == OutputKind::repaired_level;
    return markup ? "<!-- " + words + " -->\n" : "# " + words + '\n';
}

bool is_marked(OutputKind kind, std::string_view content) {
    const std::size_t size = mark_for(kind, {}).size();
    return content.size() >= size && content.ends_with(mark_for(kind, content.substr(0, content.size() - size)));
}

/// Whether a file with no mark has a form that only this kind of output has. A picture has none, and nor has a route,
/// which is like a recording.
bool has_own_form(OutputKind kind, std::string_view content) {
    if (has_text(content, mark_words)) {
        return false;
    }
    switch (kind) {
    case OutputKind::report:
        return content.starts_with("<!doctype html>\n") &&
               has_text(content, R"(<header><p class="brand">Coyote level report</p>)");
    case OutputKind::finding_level: // Tiled adds attributes to both lines when it saves.
        return has_text(content, "tileheight=\"32\">\n <objectgroup id=\"1\" name=\"ring\">\n");
    case OutputKind::finding_tape:
        try {
            const Tape tape = parse_tape(content, {});
            return !tape.level_hash && !tape.tuning.empty() && tape_text(tape) == content;
        } catch (const InputError&) {
            return false;
        }
    default:
        return false;
    }
}

/// As much as tells a trace or a recording, either of which may be very long.
std::string opening_of(const fs::path& file) {
    constexpr std::streamsize length = 512;
    std::string opening(length, '\0');
    opening.resize(
        static_cast<std::size_t>(std::ifstream(file, std::ios::binary).read(opening.data(), length).gcount()));
    return opening;
}

/// Whether the file is a recording that the output may move aside. A route may do so only if it cannot be told from
/// one, which is when the level's hash has one part: all routes with two are marked.
bool moves_aside(const Output& output) {
    const std::string opening = decode_text(opening_of(output.file));
    const std::vector<std::string_view> lines = split(opening, '\n');
    const bool recorded = lines.size() > 2 && lines[0].starts_with("version ") && lines[1].starts_with("level ") &&
                          has_text(opening, "\ntuning ");
    return recorded &&
           (output.kind == OutputKind::recording || (output.kind == OutputKind::route && !has_text(lines[1], "-")));
}

/// Whether writing would lose nothing. Throws InputError if it would, unless the file can be moved aside.
bool is_free_for(const Output& output) {
    std::error_code ignored;
    if (!fs::is_regular_file(output.file, ignored) || fs::is_empty(output.file, ignored) ||
        holds_earlier_output(output)) {
        return true;
    }
    if (!moves_aside(output)) {
        throw InputError(output.file.string(),
                         fmt::format("is not a {} as Coyote wrote it, so it is left as it is; name another file, or "
                                     "delete this one first",
                                     output_name(output.kind)));
    }
    return false;
}

fs::path real_path(const fs::path& file) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : real;
}

/// Leaves the file as it was, or absent.
void check_writable(const fs::path& file) {
    std::error_code ignored;
    const bool was_there = fs::exists(file, ignored);
    std::FILE* probe = open_file(file, "ab");
    if (probe == nullptr) {
        throw InputError(file.string(), "cannot be written: " + std::generic_category().message(errno));
    }
    (void)std::fclose(probe);
    if (!was_there) {
        fs::remove(real_path(file), ignored);
    }
}

} // namespace

void check_outputs(std::span<const Output> outputs, std::span<const fs::path> read) {
    std::set<fs::path> inputs;
    std::ranges::transform(read, std::inserter(inputs, inputs.end()), real_path);
    std::set<fs::path> written;
    for (const Output& output : outputs) {
        if (std::error_code ignored; output.file.empty() || fs::is_other(output.file, ignored)) {
            continue; // A device or a pipe holds nothing.
        }
        const fs::path real = real_path(output.file);
        if (inputs.contains(real)) {
            throw InputError(output.file.string(), "is read by this command, and writing it would lose what it holds");
        }
        if (!written.insert(real).second) {
            throw InputError(output.file.string(), "is named twice, and one output would replace the other");
        }
        check_writable(output.file);
        (void)is_free_for(output);
    }
}

bool holds_earlier_output(const Output& output) {
    std::error_code ignored;
    if (!fs::is_regular_file(output.file, ignored) || output.kind == OutputKind::recording) {
        return false;
    }
    if (output.kind == OutputKind::trace) {
        const std::string opening = opening_of(output.file);
        return opening.starts_with(R"({"t":)") && has_text(opening, R"(,"grounded":)");
    }
    if (fs::file_size(output.file, ignored) > largest_marked_output) {
        return false;
    }
    const std::string content = read_bytes(output.file, largest_marked_output);
    return is_marked(output.kind, content) || has_own_form(output.kind, content);
}

void make_way_for(const Output& output) {
    if (is_free_for(output)) {
        return;
    }
    std::error_code error;
    const fs::path file = fs::is_symlink(output.file, error) ? real_path(output.file) : output.file;
    const fs::path kept = unused_file(file.parent_path(), file.stem().string() + "-old", file.extension().string());
    error = move_file(file, kept);
    if (error) {
        throw InputError(file.string(), "cannot be kept under another name: " + error.message());
    }
    report(fmt::format("the earlier {} is kept as {}", file.string(), kept.string()));
}

void write_output(const Output& output, std::string content) {
    if (output.kind == OutputKind::picture) {
        content.resize(content.size() - png_chunk("IEND", "").size());
    }
    if (output.kind == OutputKind::pack || output.kind == OutputKind::plays) { // A zip ends with its comment's length.
        content[content.size() - 2] = static_cast<char>(mark_for(output.kind, {}).size());
    }
    // Tiled's JSON has no comments, and the mark is in UTF-8.
    if (output.kind != OutputKind::repaired_level || trimmed(content).ends_with('>')) {
        content += mark_for(output.kind, content);
    }
    make_way_for(output);
    write_atomically(output.file, content);
}

} // namespace coyote
