#include "workbench/model/wheel_zoom.hpp"

#include <algorithm>
#include <numbers>

namespace coyote {

double WheelZoom::take_notches(double turned) {
    double notches = 0;
    turned_ = std::modf(turned_ + turned, &notches);
    return notches;
}

void WheelZoom::zoom(Viewport& view, double notches, Vec2 pointer, double highest_metres) {
    constexpr double lowest_metres = 3;
    const double wanted = view.zooming_to.value_or(view.pixels_per_metre) * std::pow(std::numbers::sqrt2, notches);
    view.zooming_to = std::clamp(wanted, view.size.y / highest_metres, view.size.y / lowest_metres);
    still_ = pointer;
}

void WheelZoom::glide(Viewport& view, double seconds) const {
    constexpr double lag_seconds = 0.07;
    constexpr double near_enough = 5e-4; // Doublings. The view's edge then moves by under a pixel.
    if (view.zooming_to.value_or(view.pixels_per_metre) == view.pixels_per_metre) {
        view.zooming_to.reset();
        return;
    }
    const double wanted = *view.zooming_to;
    const Vec2 held = view.to_world(still_);
    const double doublings = std::log2(view.pixels_per_metre / wanted) * std::exp(-seconds / lag_seconds);
    view.pixels_per_metre = std::abs(doublings) < near_enough ? wanted : wanted * std::exp2(doublings);
    view.centre += held - view.to_world(still_);
}

} // namespace coyote
