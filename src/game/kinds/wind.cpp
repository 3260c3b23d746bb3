#include "game/entities.hpp"

namespace coyote {
namespace {

/// An upward wind counts by the share of the body's height that is in it, so that the body settles at its top.
void blow(const StepContext& context, EntityId id, const Mover& body, Environment& environment) {
    const Entity& wind = context.entity(id);
    const int samples = wind.properties->vy > 0 ? 16 : 1;
    const auto as_drawn = context.world.travel_of(wind, context.setting.frame).reversed().carrier();
    const Vec2 a_sample = Vec2{wind.properties->vx, wind.properties->vy} / samples;
    const bool samples_may_differ = samples > 1 && may_straddle(box_of(body), wind);
    bool is_inside = false;
    for (int sample = 0; sample < samples && wind.closed; ++sample) {
        if (sample == 0 || samples_may_differ) {
            const Vec2 point = body.position + upward * (body.size.y * (sample + 0.5) / samples);
            is_inside = polygon_contains(wind.outline, as_drawn(point));
        }
        environment.wind += is_inside ? a_sample : Vec2{};
    }
}

} // namespace

const KindRules wind_rules{.surround = blow};

} // namespace coyote
