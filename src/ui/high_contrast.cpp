#include "ui/high_contrast.hpp"

#include <algorithm>

namespace coyote {
namespace {

void sink_into_black(Colour& colour) {
    colour = mix(colour, Colour{.alpha = colour.alpha}, 0.86);
}

void lift_towards_white(Colour& colour, double share) {
    colour = mix(colour, white.faded(colour.alpha), share);
}

} // namespace

InterfaceStyle in_high_contrast(InterfaceStyle style) {
    style.ink = {};
    style.paper = white;
    style.accent = {1, 0.88, 0.2};
    return style;
}

Theme in_high_contrast(Theme theme) {
    SkyStyle& sky = theme.sky;
    std::ranges::for_each(sky.colours, sink_into_black);
    for (Colour* colour : {&sky.sun, &sky.glow, &sky.cloud, &sky.cloud_light, &sky.star, &theme.cave.light,
                           &theme.cave.body, &theme.cave.shade}) {
        sink_into_black(*colour);
    }
    for (LayerStyle& layer : theme.layers) {
        for (Colour* colour : {&layer.colour, &layer.light, &layer.haze, &layer.glow}) {
            sink_into_black(*colour);
        }
    }
    sky.orb = Orb::none;
    theme.air.birds = 0;
    theme.air.mote.alpha = 0;

    RockStyle& rock = theme.rock;
    for (Colour& band : rock.strata) {
        lift_towards_white(band, 0.3);
    }
    rock.core.alpha /= 2;
    lift_towards_white(rock.light, 0.6);
    lift_towards_white(rock.shade, 0.5);
    lift_towards_white(rock.sand, 0.7);
    rock.rim = white;
    theme.ui = in_high_contrast(std::move(theme.ui));
    return theme;
}

} // namespace coyote
