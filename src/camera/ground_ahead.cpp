#include "camera/ground_ahead.hpp"

namespace coyote {
namespace {

/// Metres between the places where the ground is measured.
constexpr double probe_spacing = 1;

/// Casts lines through a region of the level as it stands.
class Probe {
public:
    Probe(const Session& session, const Bounds& region)
        : world_(session.world()), state_(session.state()),
          collision_(world_.map(), {state_.clock.seconds(), state_.clock.seconds(), session.prop_motions(), &state_},
                     region.grown(shortest_edge + CollisionQuery::cast_margin)) {}

    /// As far as a move gets.
    Vec2 end_of(Vec2 from, Vec2 move) {
        const std::optional<Hit> hit = cast(from, move);
        return from + move * (hit ? hit->share : 1);
    }

    /// The first ground or water on the way down.
    std::optional<Vec2> ground_along(Vec2 from, Vec2 move) {
        const std::optional<Hit> hit = cast(from, move);
        const Vec2 end = from + move * (hit ? hit->share : 1);
        std::optional<Vec2> ground = hit && hit->normal.y > 0 ? std::optional{end} : std::nullopt;
        for_each(ObjectKind::water, {end, end}, [&](const Bounds& water) { ground = {end.x, water.max.y}; });
        return ground;
    }

    /// Whether something of a kind is drawn in a region, and is there.
    bool has(ObjectKind kind, const Bounds& region) const {
        bool found = false;
        for_each(kind, region, [&](const Bounds&) { found = true; });
        return found;
    }

private:
    std::optional<Hit> cast(Vec2 from, Vec2 move) {
        return collision_.cast(Bounds{from, from}.grown(shortest_edge), move);
    }

    template <typename Visit>
    void for_each(ObjectKind kind, const Bounds& region, const Visit& visit) const {
        (kind == ObjectKind::anchor ? world_.anchors() : world_.triggers()).query(region, [&](EntityId id) {
            const Entity& entity = world_.level().entities[id];
            if (entity.kind == kind && world_.map().is_there(id, &state_)) {
                if (const Bounds box = bounds_of(entity.outline); box.overlaps(region)) {
                    visit(box);
                }
            }
        });
    }

    const World& world_;
    const GameState& state_;
    CollisionQuery collision_;
};

} // namespace

std::optional<double> next_ground(const Session& session, const Tuning& tuning, Vec2 feet, int heading) {
    if (heading == 0) {
        return std::nullopt;
    }
    // An edge counts from as far off as the camera leads, and a running jump carries about as far again.
    const double reach = tuning.camera_longest_lead;
    const double depth = tuning.camera_view_height;
    const Vec2 head = feet + upward * session.state().player.size.y / 2;
    const Bounds region = Bounds{feet - upward * depth, head + upward * tuning.jump_height}.including(
        feet + Vec2{2 * reach * heading, 0});
    Probe probe{session, region};
    const Vec2 top = probe.end_of(head, upward * tuning.jump_height) - upward * shortest_edge;
    double furthest = std::abs(probe.end_of(top, {2 * reach * heading, 0}).x - top.x);
    bool past_edge = false;
    std::optional<double> highest;
    for (int column = 0; column * probe_spacing <= (past_edge ? furthest : std::min(furthest, reach)); ++column) {
        const double ahead = column * probe_spacing;
        const std::optional<Vec2> ground =
            probe.ground_along(top + Vec2{ahead * heading, 0}, {0, region.min.y - top.y});
        if (!past_edge && (!ground || ground->y < feet.y - probe_spacing)) {
            past_edge = true;
            furthest = std::min(furthest, ahead + reach);
        }
        if (past_edge && ground && !probe.has(ObjectKind::hazard, {*ground, *ground + upward * probe_spacing})) {
            highest = std::max(ground->y, highest.value_or(ground->y));
        }
    }
    const Bounds overhead =
        Bounds{feet, feet + upward * tuning.lasso_reach}.including(feet + Vec2{furthest * heading, 0});
    return probe.has(ObjectKind::anchor, overhead) ? std::nullopt : highest;
}

std::optional<double> ground_in_a_fall(const Session& session, const Tuning& tuning, Vec2 feet, Vec2 velocity) {
    const double depth = tuning.camera_view_height;
    const Vec2 from = feet + upward * 2 * shortest_edge;
    const Vec2 move{velocity.x * depth / std::max(-velocity.y, tuning.max_fall_speed), -depth};
    Probe probe{session, Bounds{from, from}.including(from + move)};
    std::optional<Vec2> ground = probe.ground_along(from, move);
    if (!ground) { // A wall may turn the fall straight down.
        const Vec2 end = probe.end_of(from, move);
        ground = probe.ground_along(end, {0, from.y - depth - end.y});
    }
    return ground ? std::optional{ground->y} : std::nullopt;
}

} // namespace coyote
