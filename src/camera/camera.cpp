#include "camera/camera.hpp"

#include <utility>

namespace coyote {
namespace {

/// A lag of 0 is taken as this, in seconds, which is too short to see.
constexpr double least_lag = 1e-4;

/// `value` within the limits, or midway between them if they cross.
double confined(double value, double low, double high) {
    return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
}

/// The nearest `centre` that keeps `frame` inside `area`.
Vec2 within(const Bounds& area, const Bounds& frame, Vec2 centre) {
    const Vec2 low = area.min - frame.min;
    const Vec2 high = area.max - frame.max;
    return {confined(centre.x, low.x, high.x), confined(centre.y, low.y, high.y)};
}

/// A critically damped spring, solved exactly so that the frame rate does not matter. It trails a steadily moving
/// target by `lag` seconds.
void spring(double& value, double& velocity, double target, double lag, double seconds) {
    const double rate = 2 / std::max(lag, least_lag);
    const double offset = value - target;
    const double drift = (velocity + rate * offset) * seconds;
    const double decay = std::exp(-rate * seconds);
    value = target + (offset + drift) * decay;
    velocity = (velocity - rate * drift) * decay;
}

} // namespace

void Camera::cut_to(const Subject& subject, const CameraLimits& limits) {
    anchor_ = subject.body.bottom_middle();
    lead_ = 0;
    fall_ahead_ = 0;
    edge_drop_ = 0;
    rise_lead_ = 0;
    looked_down_for_ = 0;
    velocity_ = {};
    zone_ = limits.zone;
    glide_ = {};
    glide_velocity_ = {};
    height_ = wanted_height_ = height_for(limits);
    zoom_velocity_ = 0;
    zooming_to_.reset();
    centre_ = aim_ = target(subject, limits);
    out_of_sight_ = {};
}

void Camera::follow(const Subject& subject, const CameraLimits& limits, double seconds) {
    if (seconds > 0) {
        track(subject, seconds);
        CameraLimits earlier = limits;
        earlier.zone = zone_;
        aim_ = target(subject, limits);
        glide_ += target(subject, earlier) - aim_;
    }
    zone_ = limits.zone;
    zoom(height_for(limits), seconds);
    // What a zoom asks for is not trailed, or the view would grow past the level's edge.
    const Vec2 aim = target(subject, limits);
    centre_ += aim - std::exchange(aim_, aim);
    if (seconds > 0) {
        spring(glide_.x, glide_velocity_.x, 0, tuning_.camera_glide_time, seconds);
        spring(glide_.y, glide_velocity_.y, 0, tuning_.camera_glide_time, seconds);
        spring(centre_.x, velocity_.x, aim.x + glide_.x, tuning_.camera_lag_x, seconds);
        // The camera would trail a fall by as much as it should lead it, so it aims at where the fall will be by then.
        const double height = target(subject, limits, fall_ahead_).y;
        spring(centre_.y, velocity_.y, height + glide_.y, tuning_.camera_lag_y, seconds);
    }
    keep_in_sight(subject, limits);
}

Bounds Camera::visible(double aspect) const {
    return window({.aspect = aspect}).moved(centre_);
}

void Camera::track(const Subject& subject, double seconds) {
    const Vec2 feet = subject.body.bottom_middle();
    const bool pushing = std::abs(feet.x - anchor_.x) > tuning_.camera_dead_zone;
    const double wanted = std::clamp(subject.velocity.x * tuning_.camera_lead_time, -tuning_.camera_longest_lead,
                                     tuning_.camera_longest_lead);
    // A swing slows and comes back, but still leads the way that it began.
    const bool keeps_lead = subject.swinging && (wanted - lead_) * lead_ < 0;
    if (pushing && !keeps_lead) {
        lead_ = std::lerp(wanted, lead_, std::exp(-seconds / std::max(tuning_.camera_lead_lag, least_lag)));
    }
    look_down(subject, seconds);
    rise_lead_ = subject.climbing ? std::max(0.0, subject.velocity.y) * tuning_.camera_rise_lead_time : 0;
    anchor_.x = std::clamp(anchor_.x, feet.x - tuning_.camera_dead_zone, feet.x + tuning_.camera_dead_zone);
    const double lowest = feet.y - tuning_.camera_rise_zone * closeness();
    anchor_.y = subject.grounded || subject.climbing ? feet.y : std::clamp(anchor_.y, lowest, feet.y);
}

void Camera::look_down(const Subject& subject, double seconds) {
    const double feet = subject.body.min.y;
    if (!subject.grounded && !subject.swinging && !subject.climbing && feet <= anchor_.y) {
        // It grows with the fall, so that a dip below the last ground is no jolt.
        constexpr double growth = 4;
        const double lead = -subject.velocity.y * (tuning_.camera_fall_lead_time + tuning_.camera_lag_y);
        const double room = subject.floor ? feet - *subject.floor : Bounds::far;
        fall_ahead_ = std::max(std::min({lead, fall_ahead_ + growth * (anchor_.y - feet), room}), 0.0);
    } else {
        fall_ahead_ = 0;
    }
    looked_down_for_ = subject.looking_down ? looked_down_for_ + seconds : 0;

    const double level = subject.grounded ? feet : std::min(anchor_.y, feet);
    const double lowest_shown =
        level + (tuning_.camera_eye_height + tuning_.camera_margin_y) * closeness() - height_ / 2;
    const double wanted = std::clamp(lowest_shown - subject.next_ground.value_or(lowest_shown), 0.0,
                                     tuning_.camera_look_down * closeness());
    const double descent = anchor_.y - level;
    edge_drop_ = std::min(edge_drop_, std::max(wanted, edge_drop_ - descent));
    edge_drop_ = std::lerp(wanted, edge_drop_, std::exp(-seconds / std::max(tuning_.camera_lag_y, least_lag)));
}

void Camera::zoom(double height, double seconds) {
    constexpr double near_enough = 4e-4;     // Doublings. The view's edge then moves by under a pixel.
    constexpr int frames_before_a_pause = 4; // A frame or two may cover no time in ordinary play.
    const bool changed = std::exchange(wanted_height_, height) != height;
    paused_frames_ = seconds > 0 ? 0 : std::min(paused_frames_ + 1, frames_before_a_pause);
    if (height_ == height) {
        zooming_to_.reset();
        return;
    }
    if (seconds > 0 || changed) {
        double doublings = std::log2(height_ / height);
        spring(doublings, zoom_velocity_, 0, tuning_.camera_glide_time, seconds);
        const bool arrived = seconds <= 0 || std::abs(doublings) < near_enough;
        height_ = arrived ? height : height * std::exp2(doublings);
        zoom_velocity_ = arrived ? 0 : zoom_velocity_;
    }
    zooming_to_ = paused_frames_ == frames_before_a_pause ? height_ : height;
}

/// A zone may hold the subject inside the margins. It is then let no further in, so that leaving the zone is no jolt.
void Camera::keep_in_sight(const Subject& subject, const CameraLimits& limits) {
    const Vec2 by_zone = showing(subject, aim_, limits) - aim_;
    const Vec2 allowed{std::max(std::abs(by_zone.x), std::abs(out_of_sight_.x)),
                       std::max(std::abs(by_zone.y), std::abs(out_of_sight_.y))};
    const Vec2 in_sight = showing(subject, centre_, limits);
    out_of_sight_ = within({-allowed, allowed}, {{}, {}}, centre_ - in_sight);
    centre_ = in_sight + out_of_sight_;
}

double Camera::height_for(const CameraLimits& limits) const {
    const double height = limits.zone.view_height.value_or(usual_height());
    if (!limits.zone.bounds) {
        return height;
    }
    const Vec2 room = limits.zone.bounds->size();
    return std::min(height, std::max(std::min(room.y, room.x / limits.aspect), usual_height() / 2));
}

Bounds Camera::window(const CameraLimits& limits) const {
    const Vec2 half = Vec2{limits.aspect, 1} * height_ / 2;
    return {-half, {half.x * (1 - 2 * limits.covered_share), half.y}};
}

Vec2 Camera::within_level(Vec2 centre, const CameraLimits& limits) const {
    if (limits.level.empty()) {
        return centre;
    }
    const Bounds frame = window(limits);
    const Vec2 low = limits.level.min + Vec2{tuning_.camera_border, tuning_.camera_border} - frame.min;
    const Vec2 high = limits.level.max + Vec2{-tuning_.camera_border, tuning_.camera_headroom} - frame.max;
    // A level lower than the view sits at its bottom, under open sky.
    return {confined(centre.x, low.x, high.x), std::max(low.y, std::min(centre.y, high.y))};
}

Vec2 Camera::showing(const Subject& subject, Vec2 centre, const CameraLimits& limits) const {
    const Bounds frame = window(limits);
    const Vec2 margin = Vec2{tuning_.camera_margin_x, tuning_.camera_margin_y} * closeness();
    const Vec2 low = subject.body.max + margin - frame.max;
    const Vec2 high = subject.body.min - margin - frame.min;
    return {confined(centre.x, low.x, high.x), confined(centre.y, low.y, high.y)};
}

Vec2 Camera::target(Subject subject, const CameraLimits& limits, double drop) const {
    const double peek = looked_down_for_ > tuning_.camera_look_down_after ? tuning_.camera_look_down : 0;
    const double lowered = std::max({peek * closeness(), edge_drop_, drop});
    const Vec2 focus = anchor_ + Vec2{lead_, tuning_.camera_eye_height + rise_lead_} * closeness() - upward * lowered;
    const Vec2 trailed = upward * std::clamp(subject.velocity.y * tuning_.camera_lag_y, -drop, 0.0);
    subject.body = subject.body.moved(trailed);
    const Bounds frame = window(limits);
    const Vec2 centre = showing(subject, within_level(focus - frame.centre(), limits), limits);
    return limits.zone.bounds ? within(*limits.zone.bounds, frame, centre) : centre;
}

ShakeSettings Camera::shake() const {
    return {.hard_landing = tuning_.camera_shake_hard_landing,
            .death = tuning_.camera_shake_death,
            .crush = tuning_.camera_shake_crush,
            .blow = tuning_.camera_shake_blow,
            .seconds = tuning_.camera_shake_time};
}

} // namespace coyote
