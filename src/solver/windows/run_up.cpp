#include "solver/search.hpp"
#include "solver/windows/arrival.hpp"
#include "solver/windows/trials.hpp"

// A stop, a hop or a landing in just the right place leaves more time for the take-off after it. But nobody could count
// on that place, and the search would soon find it, so such time is no part of the window.

namespace coyote::solver {

Trials::InputWindow Trials::without_luck_in_the_run_up(std::size_t leg, const TimedInput& input,
                                                       InputWindow found) const {
    const Leg& own = legs_[leg];
    const std::size_t step = input.id.step;
    const auto is_pressed = [](const TimedInput& each) { return is_button(each.id.control); };
    const bool follows_steering = input.kind == InputKind::jump && found.coyote_time != Reliance::none &&
                                  !own.walk.frame && std::ranges::find_if(own.inputs, is_pressed)->id == input.id;
    if (!own.walks() || (step != own.act && !follows_steering)) {
        return found;
    }
    std::size_t landing = own.begin;
    bool hops = false;
    for (std::size_t each = own.begin + 1; each <= step; ++each) {
        hops = hops || log_[each].jumped;
        landing = hops && log_[each].support == Hold::ground && log_[each - 1].support == Hold::none ? each : landing;
    }
    const double lands_at = log_.seconds_between(step, landing);
    double& earliest = found.window.low;
    if (earliest < lands_at && lands_at <= found.window.high) {
        earliest = lands_at - (hops ? 0 : soonest_landing(leg, lands_at - earliest));
        found.buffer = earliest < lands_at || found.buffer == Reliance::needed ? found.buffer : Reliance::none;
    }
    const double with_luck = found.window.size();
    const double faltering = seconds_faltering(leg, step, found.window);
    earliest += faltering;
    if (faltering > 0 && step == own.act && !own.meets_platforms && found.window.size() < usually_wide_enough) {
        if (const std::optional<Interval> straight = straight_run_window(leg, with_luck);
            straight && straight->size() > found.window.size()) {
            found.window = *straight;
        }
    }
    return found;
}

/// Of the take-offs of one who runs straight from where the leg begins, up to so many seconds.
std::optional<Interval> Trials::straight_run_window(std::size_t leg, double most) const {
    const Rollout start = game_at(legs_[leg].begin);
    const double soonest = Follower{legs_, leg, start}.seconds_past_mark(start);
    const ShiftTrial works = [&](int shift) {
        const double seconds = static_cast<double>(shift) / log_.tuning().hz;
        Rollout game = start;
        Follower follower{legs_, leg, game};
        follower.aim(seconds);
        return seconds >= soonest && gets_to(leg + 1, game, follower);
    };
    std::optional<Interval> window = window_of(works, nearest_to_own(works), usual_stride);
    return window ? std::optional{Interval{std::max(window->low, window->high - most), window->high}} : std::nullopt;
}

/// How much longer the route takes through a window than one who runs straight on.
double Trials::seconds_faltering(std::size_t leg, std::size_t step, Interval window) const {
    const Leg& own = legs_[leg];
    const std::size_t run_up = own.walk.frame || own.meets_platforms ? own.set_off : own.begin; // A timed wait is fair.
    const std::size_t first = step - std::min(log_.steps_in(std::max(-window.low, 0.0)), step - run_up);
    const auto runs_on = [&](const Pad& pad) { return sign(value_of(pad, Control::horizontal)) == own.walk.heading; };
    if (own.walk.speed == 0 || std::ranges::all_of(log_.pads().subspan(first, step - first), runs_on)) {
        return 0;
    }
    const auto lost_since = [&](std::size_t earlier) {
        const double running = std::abs(log_[step].local.x - log_[earlier].local.x) / log_.tuning().run_speed;
        return std::max(log_.seconds_between(earlier, step) - running, 0.0);
    };
    const double speeding_up = lost_since(step - 1) * log_.tuning().hz * log_.tuning().accel_time;
    return lost_since(first) + std::clamp(window.high, 0.0, speeding_up);
}

/// How much sooner, up to so many seconds, the jump before a leg can be made by one who takes off again on landing. If
/// that jump then falls short, it is its own window that shows it.
double Trials::soonest_landing(std::size_t leg, double seconds) const {
    const Leg* before = leg > 0 ? &legs_[leg - 1] : nullptr;
    if (before == nullptr || !before->walks() || !log_[before->act + 1].jumped) {
        return seconds;
    }
    const double hz = log_.tuning().hz;
    const auto gets_on = [&](int sooner, int sooner_in_phase) {
        Rollout game = game_at(before->act - std::min<std::size_t>(sooner + 1, before->act - before->set_off));
        shift_platforms(game, -sooner_in_phase / hz);
        Follower follower{legs_, leg - 1, game};
        follower.aim(-sooner / hz);
        bool has_landed = false;
        while (follower.index() < leg && follower.stage() != Follower::Stage::lost && !has_landed) {
            advance(game, follower.pad(game));
            follower.observe(game);
            // Beside the platform, where it has yet to come.
            has_landed = sooner_in_phase > 0 && follower.stage() == Follower::Stage::homing;
        }
        if (has_landed) {
            follower = Follower{legs_, leg, game};
        }
        if (follower.index() != leg) {
            return true;
        }
        follower.take_over(game, legs_[leg].script, legs_[leg].act, 0);
        return follow(game, follower, leg + 1);
    };
    // One who boards a platform sooner would otherwise wait on it, and so is not held to the route's moment.
    const ShiftTrial works = [&](int sooner) {
        return gets_on(sooner, 0) && (!legs_[leg].walk.ride || gets_on(0, sooner));
    };
    constexpr double stride = 0.04;
    return edge_of_window(works, 0, steps_in(seconds), steps_in(stride)) / hz;
}

} // namespace coyote::solver
