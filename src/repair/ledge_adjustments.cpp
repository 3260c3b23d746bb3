#include "repair/ledge_adjustments.hpp"

#include "analysis/ledges.hpp"
#include "tiled/edit/geometry.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coyote::repair {
namespace {

constexpr double same_corner = 0.03;

struct Lip {
    Vec2 at;
    int side = 1; ///< The way that it faces.
};

std::optional<Lip> lip_of(const Site& site, Vec2 foot, Vec2 towards) {
    constexpr double furthest_ground = 1.5;
    const std::optional<Walkway> way = walkway_near(foot, furthest_ground, site.level, site.tuning.max_slope);
    const int side = towards.x < foot.x ? -1 : 1;
    if (!way || !way->drops(side) || (towards.x - way->end(side).x) * side < -furthest_ground) {
        return std::nullopt;
    }
    return Lip{way->end(side), side};
}

std::optional<tiled::ObjectRef> object_with_corner(const tiled::Map& map, Vec2 corner) {
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        const tiled::LayerGeometry geometry{map, layer};
        for (std::size_t index = 0; index < map.layers[layer].objects.size(); ++index) {
            const tiled::Object& object = map.layers[layer].objects[index];
            const Form form = geometry.kind_of(object).form;
            if ((form == Form::terrain || form == Form::block || form == Form::platform) &&
                std::ranges::any_of(geometry.outline_of(object),
                                    [&](Vec2 point) { return length(point - corner) < same_corner; })) {
                return tiled::ObjectRef{layer, index};
            }
        }
    }
    return std::nullopt;
}

/// Moves the lip and the cliff under it sideways. Corners that they overtake go along.
Outline with_cliff_moved(const Outline& corners, bool closed, Lip lip, double amount) {
    const std::ptrdiff_t count = std::ssize(corners);
    const std::ptrdiff_t start =
        std::ranges::min_element(corners, {}, [&](Vec2 corner) { return length(corner - lip.at); }) - corners.begin();
    Outline moved = corners;
    moved[start].x += amount * lip.side;
    for (const std::ptrdiff_t way : {-1, 1}) {
        bool on_cliff = true;
        for (std::ptrdiff_t steps = 1, last = start; steps < count; ++steps) {
            const std::ptrdiff_t index = (last + way + count) % count;
            const Vec2 along = corners[index] - corners[last];
            on_cliff = on_cliff && along.y < -std::abs(along.x) * 0.6;
            const bool overtaken = (corners[index].x - moved[last].x) * along.x < 0;
            if ((!closed && index != last + way) || (!on_cliff && !overtaken)) {
                break;
            }
            moved[index].x = on_cliff ? corners[index].x + amount * lip.side : moved[last].x;
            last = index;
        }
    }
    return moved;
}

tiled::MapEdit with_lip_moved(const tiled::Map& map, tiled::ObjectRef ref, Lip lip, double amount) {
    const tiled::LayerGeometry geometry{map, ref.layer};
    tiled::Object object = object_at(map, ref);
    if (has_corners(object)) {
        geometry.set_corners(
            object, with_cliff_moved(geometry.outline_of(object), object.shape == tiled::Shape::polygon, lip, amount));
    } else {
        Bounds box = geometry.local_box_of(object);
        (lip.side < 0 ? box.min.x : box.max.x) += amount * lip.side;
        geometry.fit(object, box);
    }
    return {.changed = {{ref, object}}};
}

} // namespace

tiled::MapEdit addition(const tiled::Map& map, ObjectKind kind, const Bounds& box) {
    tiled::MapEdit edit;
    add_object(edit, map, {}, [&](const tiled::LayerGeometry& geometry) {
        return tiled::NewObject{.object = geometry.new_object(kind, box)};
    });
    return edit;
}

std::optional<tiled::ObjectRef> object_of_ledge(const Site& site, Vec2 foot, Vec2 towards) {
    const std::optional<Lip> lip = lip_of(site, foot, towards);
    return lip ? object_with_corner(site.map, lip->at) : std::nullopt;
}

std::optional<Adjustment> ledge_extension(const Site& site, Vec2 foot, Vec2 towards) {
    const std::optional<Lip> lip = lip_of(site, foot, towards);
    if (!lip) {
        return std::nullopt;
    }
    Adjustment adjustment{.words =
                              [side = lip->side](double amount) {
                                  return fmt::format("{} this ledge by {:.1f} m at its {} end",
                                                     amount < 0 ? "shorten" : "extend", std::abs(amount),
                                                     side < 0 ? "left" : "right");
                              },
                          .at = lip->at,
                          .most = std::max(std::abs(towards.x - lip->at.x) - 2, 1.0)};
    const tiled::Map* map = &site.map;
    if (const std::optional<tiled::ObjectRef> ref = object_with_corner(*map, lip->at)) {
        const tiled::Object& object = object_at(*map, *ref);
        if (has_corners(object) || (object.shape == tiled::Shape::rectangle && object.rotation == 0)) {
            adjustment.edit = [map, ref, lip](double amount) { return with_lip_moved(*map, *ref, *lip, amount); };
            adjustment.landing_moves = {1.0 * lip->side, 0};
            return adjustment;
        }
    }
    adjustment.edit = [map, lip](double amount) {
        constexpr double slab_depth = 0.75;
        return addition(*map, ObjectKind::solid,
                        bounds_of(std::array{lip->at, lip->at + Vec2{amount * lip->side, -slab_depth}}));
    };
    return adjustment;
}

} // namespace coyote::repair
