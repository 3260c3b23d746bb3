#pragma once

#include "level/tiled/map.hpp"

namespace coyote::tiled {

/// Reads Tiled's XML format from UTF-8 `text`; `file` names it in messages. Throws InputError.
Map read_tmx(std::string_view text, const std::string& file);

} // namespace coyote::tiled
