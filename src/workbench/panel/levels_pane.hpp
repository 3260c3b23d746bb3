#pragma once

#include "workbench/model/level_rows.hpp"

namespace coyote {

/// The table of the Levels page. Gives the row that was clicked.
const LevelRow* draw_level_rows(std::span<const LevelRow> rows, const std::filesystem::path& open_level);

Ink ink_of(Standing standing);

} // namespace coyote
