#include "scene/art/level_art.hpp"
#include "scene/art/storm.hpp"
#include "scene/art/thorns.hpp"
#include "scene/kinds/kind_art.hpp"

namespace coyote {
namespace {

/// The route and spin that a hazard has of its own, if any.
const Platform* own_carrier(const Entity& hazard, const LevelArt& level) {
    const bool on_platform = hazard.carrier && hazard.carrier->kind == CarrierKind::platform;
    const Platform* platform = on_platform ? &level.level().platforms[hazard.carrier->index] : nullptr;
    return platform != nullptr && !platform->solid ? platform : nullptr;
}

bool is_saw(const EntityView& view) {
    constexpr double most_oblong = 1.15;
    constexpr double least_filled = 0.7;
    const Platform* carrier = own_carrier(view.entity, view.level);
    const Vec2 size = view.site.bounds.size();
    return carrier != nullptr && carrier->spin != 0 && view.entity.closed &&
           std::max(size.x, size.y) <= most_oblong * std::min(size.x, size.y) &&
           signed_area(view.entity.outline) >= least_filled * size.x * size.y;
}

/// The way that it sets off, if it is a storm.
std::optional<Vec2> storm_heading(const EntityView& view) {
    const Platform* carrier = own_carrier(view.entity, view.level);
    if (carrier == nullptr || !is_storm(*carrier) || !view.entity.closed || view.entity.properties->bouncy) {
        return std::nullopt;
    }
    return normalised(carrier->route.points[1]);
}

template <auto Draw>
void draw_if_storm(const Frame& frame, const EntityView& view) {
    if (const std::optional<Vec2> heading = storm_heading(view)) {
        Draw(frame, view.entity.outline, *heading, view.theme);
    }
}

void point_spikes(EntitySite& site, const Entity& entity, const LevelArt& level) {
    site.behind_rock = !entity.pictured && own_carrier(entity, level) != nullptr;
    if (!entity.pictured && own_carrier(entity, level) == nullptr) {
        site.facing = spike_direction(entity.outline, [&](Vec2 point) { return level.is_support(point, entity); });
    }
}

void paint_spikes(Canvas& canvas, const EntityView& view) {
    const Entity& hazard = view.entity;
    if (storm_heading(view)) {
        paint_storm(canvas, hazard.outline, view.theme);
        return;
    }
    if (is_saw(view)) {
        paint_saw(canvas, hazard.outline, sign(own_carrier(hazard, view.level)->spin), view.theme);
        if (hazard.properties->bouncy) {
            paint_bounce_pad(canvas, view.site.bounds.centre(), view.site.bounds.size().x * 0.24, view.theme.spring);
        }
        return;
    }
    // Only what is painted with the ground has rock painted over its roots.
    paint_hazard(canvas, hazard, view.site.facing, view.theme.thorn,
                 [&](Vec2 point) { return view.site.with_ground && view.level.is_rock(point); });
    if (hazard.properties->bouncy) {
        paint_bounce_pads(canvas, hazard, view.theme.spring);
    }
}

} // namespace

const KindArt hazard_art{.place = point_spikes,
                         .paint = paint_spikes,
                         .draw = draw_if_storm<draw_storm>,
                         .draw_in_front = draw_if_storm<draw_storm_dust>,
                         .reach = 0.4};

} // namespace coyote
