#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

// Changes numbers in the text of a move list, and no other byte of it.

namespace coyote {

enum class MovePart : std::uint8_t { move, hitbox, cancel, thrust };

/// A key that holds a number, or a list of them.
struct MoveField {
    std::string move;
    MovePart part = MovePart::move;
    std::size_t index = 0; ///< Among the move's parts of that kind.
    std::string key;

    auto operator<=>(const MoveField&) const = default;
};

using MoveEdits = std::map<MoveField, std::vector<double>>;

/// What a text says at a field.
struct FieldReading {
    std::size_t parts = 0;       ///< How many of that kind the move has; none if there is no such move.
    std::vector<double> numbers; ///< Empty if the key is absent.

    bool operator==(const FieldReading&) const = default;
};

/// `bytes` are the file's as saved, with any line ends. Throws InputError if they are not TOML.
FieldReading read_field(const std::string& bytes, const std::string& file_name, const MoveField& field);

/// A key that is absent is added. Throws InputError if an edit has no place in the text.
std::string with_edits(const std::string& bytes, const std::string& file_name, const MoveEdits& edits);

} // namespace coyote
