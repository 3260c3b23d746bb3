#pragma once

#include "tiled/edit/map_edit.hpp"
#include "tiled/edit/markup.hpp"

namespace coyote::tiled {

/// Changes cells of the tile layer that `layer` holds, in the encoding that it has. An infinite map's gains chunks.
void write_cells(Markup& layer, const Map& map, const CellGids& cells);

} // namespace coyote::tiled
