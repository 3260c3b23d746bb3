#include "solver/windows/steering.hpp"

#include "solver/windows/window_search.hpp"

namespace coyote::solver {

int side_of_arrival(const Rollout& game, const Follower& follower) {
    const Arrival& arrival = follower.leg().arrival;
    return arrival.at.x < in_frame(game, arrival.frame).x ? -1 : 1;
}

std::optional<Steering> steering_that_arrives(const Rollout& game, const Follower& follower, double wide_enough) {
    constexpr double tick = 0.02;
    constexpr int stride = 5;
    constexpr int longest_against = 20;
    const double now = follower.seconds_into_script(game);
    const int side = side_of_arrival(game, follower);
    // From the longest hold towards the arrival to the longest against it, each lands further back than the last.
    const auto script_for = [&](int ticks) {
        Script script = follower.script();
        script.overrule(Control::horizontal, now, ticks < 0 ? -side : side);
        script.overrule(Control::horizontal, now + std::abs(ticks) * tick, 0);
        return script;
    };
    const ShiftTrial works = [&](int ticks) {
        Rollout trial = game;
        Follower steered = follower;
        steered.script() = script_for(ticks);
        return follow(trial, steered, follower.index() + 1);
    };
    const int span = static_cast<int>(std::ceil(wide_enough / tick));
    const int longest = static_cast<int>(std::clamp(follower.script().seconds() - now, 0.0, 2.0) / tick) + 2 * stride;
    for (int ticks = longest; ticks >= -longest_against; ticks -= stride) {
        if (works(ticks)) {
            const int late = edge_of_window(works, ticks, ticks + (ticks == longest ? span : stride - 1), span);
            const int early = edge_of_window(works, ticks, std::min(ticks, late - span), stride);
            return Steering{script_for((early + late) / 2), (late - early + 1) * tick};
        }
    }
    return std::nullopt;
}

} // namespace coyote::solver
