#pragma once

#include "solver/solve.hpp"

namespace coyote::solver {

/// The tapes kept beside a level, by name: for cave.tmx, cave.tape and any cave.*.tape.
std::vector<std::filesystem::path> tapes_beside(const std::filesystem::path& level);

/// Throws InputError for a tape that cannot be read.
std::vector<Witness> load_witnesses(std::span<const std::filesystem::path> tapes);

} // namespace coyote::solver
