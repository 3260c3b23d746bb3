#pragma once

#include "level/level.hpp"
#include "level/tiled/map.hpp"

namespace coyote {

/// Gives a map's objects their meaning. The level is sealed. Throws InputError.
Level build_level(const tiled::Map& map);

} // namespace coyote
