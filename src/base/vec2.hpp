#pragma once

#include "base/maths.hpp"

#include <cmath>
#include <numbers>

namespace coyote {

/// A point or a direction. In the world: metres, x to the right, y up.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, double scale) { return {v.x * scale, v.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 v, double scale) { return {v.x / scale, v.y / scale}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr Vec2 upward{0, 1};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 turned_left(Vec2 v) {
    return {-v.y, v.x};
}
constexpr Vec2 turned_right(Vec2 v) {
    return {v.y, -v.x};
}
constexpr Vec2 scaled(Vec2 v, Vec2 by) {
    return {v.x * by.x, v.y * by.y};
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

/// The direction of `v`; zero if it has none.
inline Vec2 normalised(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec2{};
}

constexpr double to_radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}
constexpr double to_degrees(double radians) {
    return radians * 180 / std::numbers::pi;
}

/// `v` turned anticlockwise.
inline Vec2 rotated(Vec2 v, double radians) {
    if (radians == 0) {
        return v;
    }
    const maths::SinCos turn = maths::sin_cos(radians);
    return v * turn.cos + turned_left(v) * turn.sin;
}

/// -1, 0 or 1.
constexpr int sign(double value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// `value` moved towards `target` by at most `change`.
inline double approach(double value, double target, double change) {
    return std::abs(target - value) <= change ? target : value + change * sign(target - value);
}

} // namespace coyote
