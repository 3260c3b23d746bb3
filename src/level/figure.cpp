#include "level/figure.hpp"

#include "level/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace coyote {
namespace {

using tiled::Shape;

/// Enough sides that a quarter circle of `radius` metres strays about a centimetre at most.
int sides_in_quarter(double radius) {
    constexpr double fewest = 4;
    constexpr double most = 64;
    constexpr double sides_at_one_metre = 6;
    return static_cast<int>(std::clamp(std::ceil(sides_at_one_metre * std::sqrt(radius)), fewest, most));
}

/// `box` with each corner replaced by a quarter of an ellipse.
Outline rounded(const Bounds& box, Vec2 radii, double pixels_per_metre) {
    const int sides = sides_in_quarter(std::max(radii.x, radii.y) / pixels_per_metre);
    const Outline centres = corners_of({box.min + radii, box.max - radii});
    Outline points;
    Vec2 first_direction{-1, 0};
    for (const Vec2 centre : centres) {
        for (int side = 0; side <= sides; ++side) {
            const Vec2 direction = rotated(first_direction, to_radians(90) * side / sides);
            points.push_back(centre + Vec2{direction.x * radii.x, direction.y * radii.y});
        }
        first_direction = turned_left(first_direction);
    }
    return points;
}

/// In pixels from the object's position, before it is rotated.
Figure drawn_figure(const tiled::Object& object, double pixels_per_metre) {
    const Bounds box = Bounds{{}, {}}.including(object.size);
    const Vec2 radii = box.size() / 2;
    const double least_radius = std::min(radii.x, radii.y);
    switch (object.shape) {
    case Shape::rectangle:
        return {FigureKind::rectangle, corners_of(box)};
    case Shape::tile:
        return {FigureKind::rectangle, corners_of(box.moved({0, -object.size.y}))};
    case Shape::ellipse:
        return {FigureKind::polygon, rounded(box, radii, pixels_per_metre)};
    case Shape::capsule:
        return {FigureKind::polygon, rounded(box, {least_radius, least_radius}, pixels_per_metre)};
    case Shape::polygon:
        return {FigureKind::polygon, object.points};
    case Shape::polyline:
        return {FigureKind::line, object.points};
    case Shape::point:
        break;
    }
    return {};
}

} // namespace

Figure figure_of(const tiled::Object& object, const tiled::Layer& layer, double pixels_per_metre) {
    Figure figure = drawn_figure(object, pixels_per_metre);
    if (figure.points.empty()) {
        figure.points.emplace_back();
    }
    // With y down, turning from x towards y is Tiled's clockwise.
    const Pose pose{layer.offset + object.position, to_radians(std::fmod(object.rotation, 360))};
    for (Vec2& point : figure.points) {
        const Vec2 pixel = pose.to_world(point);
        point = Vec2{pixel.x, 0 - pixel.y} / pixels_per_metre; // Subtracting never gives a negative zero.
    }
    require_within_limits(figure.points, object);

    if (const Bounds bounds = bounds_of(figure.points); length(bounds.size()) < shortest_edge) {
        return {FigureKind::point, {bounds.centre()}};
    }
    return figure;
}

void require_within_limits(std::span<const Vec2> points, const tiled::Object& object) {
    const auto within = [](Vec2 point) {
        return std::abs(point.x) <= farthest_coordinate && std::abs(point.y) <= farthest_coordinate;
    };
    if (!std::ranges::all_of(points, within)) {
        throw tiled::mistake(object,
                             fmt::format("it reaches past the limit of {:g} m from the origin", farthest_coordinate));
    }
}

} // namespace coyote
