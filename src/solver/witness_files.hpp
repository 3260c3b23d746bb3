#pragma once

#include "solver/solve.hpp"

namespace coyote::solver {

/// For cave.tmx, cave.trap-1.tape and so on.
std::filesystem::path trap_tape_name(const std::filesystem::path& level, std::size_t number);

/// The tapes kept beside a level, by name: for cave.tmx, cave.tape and any cave.*.tape but a trap's.
std::vector<std::filesystem::path> tapes_beside(const std::filesystem::path& level);

/// Throws InputError for a tape that cannot be read.
std::vector<Witness> load_witnesses(std::span<const std::filesystem::path> tapes);

} // namespace coyote::solver
