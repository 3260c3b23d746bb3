#include "solver/windows/steering.hpp"

#include "solver/windows/shared_start.hpp"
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
    const auto holding = [&](int way) {
        Follower held = follower;
        held.script().overrule(Control::horizontal, now, way);
        return held;
    };
    SharedStart towards{game, holding(side), follower.index() + 1};
    SharedStart against{game, holding(-side), follower.index() + 1};
    const auto lets_go_at = [&](int ticks) { return now + std::abs(ticks) * tick; };
    const ShiftTrial works = [&](int ticks) {
        return (ticks < 0 ? against : towards).arrives(lets_go_at(ticks), [&](Script& script) {
            script.overrule(Control::horizontal, lets_go_at(ticks), 0);
        });
    };
    const int span = static_cast<int>(std::ceil(wide_enough / tick));
    const int longest = static_cast<int>(std::clamp(follower.script().seconds() - now, 0.0, 2.0) / tick) + 2 * stride;
    for (int ticks = longest; ticks >= -longest_against; ticks -= stride) {
        if (works(ticks)) {
            const int late = edge_of_window(works, ticks, ticks + (ticks == longest ? span : stride - 1), span);
            const int early = edge_of_window(works, ticks, std::min(ticks, late - span), stride);
            const int middle = (early + late) / 2;
            Script script = holding(middle < 0 ? -side : side).script();
            script.overrule(Control::horizontal, lets_go_at(middle), 0);
            return Steering{std::move(script), (late - early + 1) * tick};
        }
    }
    return std::nullopt;
}

} // namespace coyote::solver
