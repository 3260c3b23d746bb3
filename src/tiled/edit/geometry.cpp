#include "tiled/edit/geometry.hpp"

#include "tiled/format/classes.hpp"
#include "tiled/object_shape.hpp"
#include "tiled/tile_visuals.hpp"

#include <algorithm>
#include <ranges>

namespace coyote::tiled {
namespace {

const Layer& layer_or_new(const Map& map, std::size_t index) {
    static const Layer new_layer;
    return index < map.layers.size() ? map.layers[index] : new_layer;
}

bool takes_objects(const Layer& layer) {
    return layer.kind == LayerKind::objects && layer.visible && !layer.locked;
}

} // namespace

LayerGeometry::LayerGeometry(const Map& map, std::size_t layer)
    : map_(&map), layer_(&layer_or_new(map, layer)), pixels_per_metre_(pixels_per_metre_of(map)) {}

const KindSpec& LayerGeometry::kind_of(const Object& object) const {
    return class_of(object, *layer_, *map_);
}

Outline LayerGeometry::outline_of(const Object& object) const {
    if (object.shape == Shape::tile) {
        const PictureCorners corners = corners_of(object, *layer_, *map_, pixels_per_metre_);
        return {corners.begin(), corners.end()};
    }
    Outline points = pixel_shape(object, layer_->offset, pixels_per_metre_).points;
    points.resize(!has_corners(object) && object.size == Vec2{} ? 1 : points.size());
    std::ranges::for_each(points, [&](Vec2& point) { point = to_metres(point, pixels_per_metre_); });
    return points;
}

Pose LayerGeometry::pose_of(const Object& object) const {
    return {to_metres(object.position + layer_->offset, pixels_per_metre_), -to_radians(object.rotation)};
}

Bounds LayerGeometry::local_box_of(const Object& object) const {
    const Pose pose = pose_of(object);
    Bounds box;
    for (const Vec2 point : outline_of(object)) {
        box = box.including(pose.to_local(point));
    }
    return box;
}

void LayerGeometry::turn(Object& object, Vec2 pivot, double radians) const {
    const Vec2 arm = pose_of(object).position - pivot;
    move(object, rotated(arm, radians) - arm);
    if (object.shape != Shape::point) {
        object.rotation = std::remainder(object.rotation - to_degrees(radians), 360);
    }
}

void LayerGeometry::fit(Object& object, const Bounds& box) const {
    const Bounds old = local_box_of(object);
    const auto ratio = [](double wanted, double was) { return was > length_rounding ? wanted / was : 1; };
    const Vec2 stretch{ratio(box.size().x, old.size().x), ratio(box.size().y, old.size().y)};
    object.size = scaled(object.size, stretch);
    std::ranges::for_each(object.points, [&](Vec2& point) { point = scaled(point, stretch); });
    move(object, rotated(box.min - local_box_of(object).min, pose_of(object).radians));
}

void LayerGeometry::set_corners(Object& object, const Outline& corners) const {
    const Pose pose = pose_of(object);
    object.points.clear();
    for (const Vec2 corner : corners) {
        object.points.push_back(pixels_of(pose.to_local(corner)));
    }
}

void LayerGeometry::make_polygon(Object& object) const {
    set_corners(object, outline_of(object));
    object.shape = Shape::polygon;
    object.size = {};
}

Object LayerGeometry::new_object(ObjectKind kind, const Bounds& box) const {
    return {.class_name = std::string{spec_of(kind).name},
            .shape = box.size() == Vec2{} ? Shape::point : Shape::rectangle,
            .position = pixels_of({box.min.x, box.max.y}) - layer_->offset,
            .size = box.size() * pixels_per_metre_};
}

ObjectRef add_object(MapEdit& edit, const Map& map, std::optional<std::size_t> layer,
                     const std::function<NewObject(const LayerGeometry&)>& make) {
    std::size_t index = map.layers.size();
    for (std::size_t each = 0; each < map.layers.size(); ++each) {
        index = takes_objects(map.layers[each]) && map.layers[each].properties.empty() ? each : index;
    }
    index = layer && *layer < map.layers.size() && takes_objects(map.layers[*layer]) ? *layer : index;
    if (index == map.layers.size() && edit.new_layers.empty()) {
        edit.new_layers.push_back({LayerKind::objects, "Objects"});
    }
    const auto before = static_cast<std::size_t>(std::ranges::count(edit.added, index, &NewObject::layer));
    NewObject added = make(LayerGeometry{map, index});
    added.layer = index;
    added.object.id = map.next_object_id + static_cast<ObjectId>(edit.added.size());
    edit.added.push_back(std::move(added));
    return {index, layer_or_new(map, index).objects.size() + before};
}

Map with_objects_edited(Map map, const MapEdit& edit) {
    map.layers.resize(map.layers.size() + edit.new_layers.size());
    for (const auto& [ref, object] : edit.changed) {
        map.layers[ref.layer].objects[ref.index] = object;
    }
    for (const ObjectRef ref : std::views::reverse(edit.removed)) {
        std::vector<Object>& objects = map.layers[ref.layer].objects;
        objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(ref.index));
    }
    for (const NewObject& added : edit.added) {
        map.layers[added.layer].objects.push_back(added.object);
    }
    return map;
}

} // namespace coyote::tiled
