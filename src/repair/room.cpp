#include "repair/room.hpp"

#include "analysis/ledges.hpp"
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

} // namespace

Room::Room(const Site& site)
    : start_(well_on_ground(site, site.fault.from, 1).value_or(site.fault.from)),
      finish_(well_on_ground(site, site.fault.to, 1).value_or(site.fault.to)),
      bounds_(site.fault.where.including(site.fault.to).grown(room_margin)), map_(site.map) {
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
