#include "app/devices/stick.hpp"

#include <algorithm>

namespace coyote {
namespace {

constexpr double worn_reach = 0.85;   ///< Of its travel: as far as an old stick can be trusted to go.
constexpr double least_travel = 0.05; ///< Between the dead zone and full tilt.

// The lesser axis as a share of the greater. Under the first it is a thumb's error; over the second, a diagonal.
constexpr double straight_ratio = 0.2;
constexpr double diagonal_ratio = 0.9;

double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

} // namespace

Vec2 shaped_tilt(Vec2 raw, double dead_zone) {
    const double strength = ramp(length(raw), dead_zone, std::max(worn_reach, dead_zone + least_travel));
    if (strength == 0) {
        return {};
    }
    const double greater = std::max(std::abs(raw.x), std::abs(raw.y));
    const auto shaped = [&](double axis) {
        const double size = strength * ramp(std::abs(axis) / greater, straight_ratio, diagonal_ratio);
        return static_cast<double>(sign(axis) * std::lround(size * 100)) / 100;
    };
    return {shaped(raw.x), shaped(raw.y)};
}

} // namespace coyote
