#include "repair/room.hpp"

#include "analysis/ledges.hpp"
#include "session/session.hpp"
#include "tiled/build.hpp"
#include "tiled/edit/geometry.hpp"
#include "tiled/format/classes.hpp"

#include <algorithm>

namespace coyote::repair {
namespace {

/// Room for a run-up, and for the top of any jump.
constexpr double room_margin = 10;

/// How far in from an edge the room begins and ends, so that brushing past a corner is no landing.
constexpr double inset = 0.8;

/// A point well on the ground that is at `feet`, if any is.
std::optional<Vec2> well_on_ground(const Site& site, Vec2 feet, double reach) {
    const std::optional<Walkway> way = walkway_near(feet, reach, site.level, site.tuning.max_slope);
    if (!way) {
        return std::nullopt;
    }
    const double margin = std::min(inset, (way->end(1).x - way->end(-1).x) / 2);
    return way->at(std::max(way->end(-1).x + margin, std::min(feet.x, way->end(1).x - margin)));
}

/// The route's next step on fixed ground, from `step` on in a direction.
std::size_t grounded_step(const solver::Solution& solution, std::size_t step, std::ptrdiff_t way) {
    constexpr double on_it = 0.15;
    const std::vector<Vec2>& path = solution.route->path;
    const auto is_grounded = [&](Vec2 feet) {
        return std::ranges::any_of(solution.ground, [&](const solver::Foothold& foothold) {
            return distance_between(Bounds{foothold.left, foothold.left}.including(foothold.right), feet) < on_it;
        });
    };
    while (step + way < path.size() && !is_grounded(path[step])) {
        step += way;
    }
    return step;
}

/// Pick-ups and a switch that give what the route holds after some steps: its powers, skills and signals.
std::vector<Entity> belongings_after(const solver::Request& level, const solver::Walkthrough& route,
                                     std::size_t steps) {
    Session session{level.world, level.tuning, route.tape.inputs, route.tape.start};
    for (std::size_t step = 0; step < steps; ++step) {
        session.step();
    }
    const GameState& state = session.state();
    std::vector<Entity> belongings;
    const auto add = [&](const std::optional<Grant>& grant) {
        if (grant) {
            const Entity& source = level.world->level().entities[grant->from];
            ObjectProperties values = *source.properties;
            values.when.clear();
            values.duration = grant->until == Micros::max() ? 0 : to_seconds(grant->until - state.clock.now());
            belongings.push_back({.kind = source.kind, .properties = values});
        }
    };
    std::ranges::for_each(state.powers, add);
    std::ranges::for_each(state.skills, add);
    for (const SignalId signal : state.signals) {
        belongings.push_back({.kind = ObjectKind::switch_,
                              .properties = ObjectProperties{.sends = level.world->map().wiring().names()[signal]}});
    }
    return belongings;
}

} // namespace

Room::Room(const Site& site, const solver::Request& whole, const solver::Solution& solution)
    : start_(site.fault.from), finish_(site.fault.to), bounds_(site.fault.where.including(finish_)), map_(site.map) {
    if (site.fault.kind == Fault::Kind::tight) {
        const std::vector<Vec2>& path = solution.route->path;
        const auto after = std::span{path}.subspan(std::min(site.fault.step, path.size() - 1));
        const auto arrival = std::ranges::min_element(after, {}, [&](Vec2 feet) { return length(feet - finish_); });
        const std::size_t first = grounded_step(solution, path.size() - after.size(), -1);
        const std::size_t last = grounded_step(solution, static_cast<std::size_t>(&*arrival - path.data()), 1);
        belongings_ = belongings_after(whole, *solution.route, first);
        start_ = path[first];
        finish_ = path[last];
        bounds_ = bounds_.including(bounds_of(std::span{path}.subspan(first, last - first + 1)));
    }
    start_ = well_on_ground(site, start_, 1).value_or(start_);
    finish_ = well_on_ground(site, finish_, 1).value_or(finish_);
    bounds_ = bounds_.grown(room_margin);

    const Vec2 cell = map_.cell_size / pixels_per_metre_of(map_);
    for (std::size_t index = 0; index < map_.layers.size(); ++index) {
        tiled::Layer& layer = map_.layers[index];
        const tiled::LayerGeometry geometry{map_, index};
        const Bounds in_layer = bounds_.moved(-geometry.pose_of({}).position).grown(length(cell));
        std::erase_if(layer.cells, [&](const Cell& each) {
            return distance_between(in_layer, cell_origin(each.column, each.row, cell)) > 0;
        });
        for (tiled::Object& object : layer.objects) {
            const KindSpec& kind = geometry.kind_of(object);
            const ObjectProperties values = PropertyValues{object.properties}.of(kind);
            const Bounds box = bounds_of(geometry.outline_of(object));
            const bool is_wanted = kind.colour != KindColour::progress && kind.id != ObjectKind::coin;
            if (!is_wanted || !box.including(box.moved({values.dx, values.dy})).overlaps(bounds_)) {
                object.class_name = spec_of(ObjectKind::scenery).name;
                object.class_is_tiles = false;
            }
        }
    }
}

Level Room::level(const tiled::MapEdit& edit, Vec2 landing_shift) const {
    Level level = draft_level(with_objects_edited(map_, edit)).level;
    const Vec2 finish = finish_ + landing_shift;
    level.spawn = start_;
    for (Entity belonging : belongings_) {
        belonging.outline = corners_of(Bounds{start_, start_}.grown(0.3));
        level.entities.push_back(std::move(belonging));
    }
    level.entities.push_back({ObjectKind::goal, corners_of({finish + Vec2{-0.05, 0.05}, finish + Vec2{0.05, 0.15}})});
    const Outline corners = corners_of(bounds_.including(bounds_.moved(landing_shift)));
    for (std::size_t side = 0; side < corners.size(); ++side) { // The search ends at the room's edge.
        const std::array ends{corners[side], corners[(side + 1) % corners.size()]};
        level.entities.push_back({ObjectKind::hazard, corners_of(bounds_of(ends).grown(0.5))});
    }
    seal(level);
    return level;
}

} // namespace coyote::repair
