#pragma once

#include <cstdint>

namespace coyote {

/// Keeps the names of unrelated pictures apart.
enum class ArtKind : std::uint8_t {
    sky,
    backdrop,
    ground,
    backwall,
    cover,
    map_background,
    map_sheet,
    map_tile,
    platform,
    coin,
    secret,
    checkpoint,
    chevron,
    spring,
    pickup,
    crumble,
    prop,
    bridge_post,
    gate,
    glow,
    particle,
    mote,
    label
};

} // namespace coyote
