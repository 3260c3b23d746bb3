#include "workbench/panel/camera_guide.hpp"

#include <utility>

namespace coyote {

void CameraGuide::update(double frame_seconds) {
    frame_seconds_ = frame_seconds;
    frames_to_wait_ = std::max(frames_to_wait_ - 1, 0);
}

void CameraGuide::show(Vec2 place) {
    place_ = place;
    stop();
}

void CameraGuide::show_after_restart(Vec2 place) {
    show(place);
    frames_to_wait_ = 1;
}

void CameraGuide::watch(Subject subject, BenchCommands& commands) {
    commands.emplace_back(Restart{});
    subject_ = subject;
    centre_.reset();
    frames_to_wait_ = 2; // And one more, until the ghost is back at the start.
}

void CameraGuide::move(SceneTools& tools, const Viewport& view, float open_width, std::optional<Vec2> feet) {
    if (frames_to_wait_ > 0) {
        return;
    }
    const Vec2 aside{(view.size.x - open_width) / 2 / view.pixels_per_metre, 1};
    if (const std::optional<Vec2> place = std::exchange(place_, {})) {
        tools.look_at(*place + aside, view);
    } else if (centre_ && (!tools.free_view() || tools.free_view()->centre != *centre_)) {
        stop();
    } else if (subject_ != Subject::none && feet) {
        const double lag_seconds =
            subject_ == Subject::crowd ? 0.4 : 0.25; // A crowd's middle passes from one to another.
        const Vec2 wanted = *feet + aside;
        centre_ = lerp(wanted, centre_.value_or(wanted), std::exp(-frame_seconds_ / lag_seconds));
        tools.look_at(*centre_, view);
    }
}

} // namespace coyote
