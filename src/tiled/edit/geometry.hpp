#pragma once

#include "level/kinds.hpp"
#include "tiled/edit/map_edit.hpp"

namespace coyote::tiled {

/// Measures and changes the objects of one layer in the world's units: metres, with y up.
class LayerGeometry {
public:
    /// The map must outlive it. A layer that is yet to be added has no offset.
    LayerGeometry(const Map& map, std::size_t layer);

    const KindSpec& kind_of(const Object& object) const;

    /// Its corners, its line or its one point.
    Outline outline_of(const Object& object) const;

    /// Where its position is, and how it is turned.
    Pose pose_of(const Object& object) const;

    /// Round it, within that pose.
    Bounds local_box_of(const Object& object) const;

    void move(Object& object, Vec2 by) const { object.position += pixels_of(by); }
    void turn(Object& object, Vec2 pivot, double radians) const;

    /// Stretches it until `local_box_of` would be `box`, as measured in the pose that it has now.
    void fit(Object& object, const Bounds& box) const;

    /// For a polygon or a polyline.
    void set_corners(Object& object, const Outline& corners) const;

    /// Makes a rectangle a polygon of the same shape.
    void make_polygon(Object& object) const;

    /// A rectangle, or a point if the box has no size.
    Object new_object(ObjectKind kind, const Bounds& box) const;

    double pixels_per_metre() const { return pixels_per_metre_; }

private:
    Vec2 pixels_of(Vec2 metres) const { return Vec2{metres.x, 0 - metres.y} * pixels_per_metre_; }

    const Map* map_;
    const Layer* layer_;
    double pixels_per_metre_;
};

inline bool has_corners(const Object& object) {
    return object.shape == Shape::polygon || object.shape == Shape::polyline;
}

/// Adds an object to an edit, with the next id. It goes in `layer` if that can take it, or else in the topmost that
/// can, or a new one. `make` is given that layer's geometry.
ObjectRef add_object(MapEdit& edit, const Map& map, std::optional<std::size_t> layer,
                     const std::function<NewObject(const LayerGeometry&)>& make);

/// The map with an edit's changes to objects, without the cost of writing and reading its file.
Map with_objects_edited(Map map, const MapEdit& edit);

} // namespace coyote::tiled
