#include "solver/windows/rests.hpp"

#include "solver/windows/trials.hpp"

namespace coyote::solver {
namespace {

bool is_by_what_a_signal_works(const Level& level, Vec2 feet) {
    constexpr double near = 4;
    return std::ranges::any_of(level.entities, [&](const Entity& entity) {
        return !entity.properties->when.empty() && entity.kind != ObjectKind::door &&
               distance_between(bounds_of(entity.outline), feet) < near;
    });
}

/// Nothing if the route does not stand for long before it steers again, or leaves by a ladder or a passage.
std::optional<Rest> rest_from(const RouteLog& log, std::size_t stop) {
    std::optional<Rest> rest;
    std::size_t standing = 0;
    for (std::size_t step = stop; step < log.steps() && !log.pads()[step].steers() &&
                                  value_of(log.pads()[step], Control::vertical) <= 0 && log[step].caught == Hold::none;
         ++step) {
        standing = log[step].support == Hold::ground ? standing + 1 : 0;
        rest = standing >= log.steps_in(shortest_rest) ? Rest{stop, step + 1} : rest;
    }
    return rest;
}

Pad with_side(Pad pad, const Pad& steering) {
    for (const Button button : {Button::left, Button::right}) {
        steering.held.has(button) ? pad.held.add(button) : pad.held.remove(button);
        pad.pressed.remove(button);
    }
    pad.stick.x = steering.stick.x;
    return pad;
}

} // namespace

std::vector<Rest> timed_rests(const RouteLog& log, std::span<const Leg> legs, std::size_t first, std::size_t end) {
    std::vector<Rest> rests;
    for (std::size_t stop = std::max<std::size_t>(first, 1); stop < std::min(log.steps(), end); ++stop) {
        const std::optional<Rest> rest = log.pads()[stop - 1].steers() ? rest_from(log, stop) : std::nullopt;
        if (!rest) {
            continue;
        }
        const Sample& standing = log[rest->end - 1];
        const auto leg = std::ranges::lower_bound(legs, rest->end, {}, &Leg::end);
        const bool waits_for_platforms = standing.carried || (leg != legs.end() && leg->set_off_window);
        if ((waits_for_platforms && !standing.fighting) ||
            is_by_what_a_signal_works(log.world().level(), standing.feet)) {
            rests.push_back(*rest);
        }
    }
    return rests;
}

/// For one who steers as before the rest's stop for `longer` steps more, and then not at all.
bool Trials::comes_to_rest(const Rest& rest, std::size_t longer) const {
    const std::span<const Pad> pads = log_.pads();
    const Sample& standing = log_[rest.end - 1];
    Rollout game = game_at(rest.stop);
    for (std::size_t step = rest.stop; step + 1 < rest.end && game.state().in_play(); ++step) {
        advance(game, with_side(pads[step], step - rest.stop < longer ? pads[rest.stop - 1] : Pad{}));
    }
    return !game.state().died_at && game.player().position.y > standing.feet.y - wall_leeway &&
           (!standing.carried || frame_under(game.world(), game.player()) == standing.frame);
}

Trials::StepWindow Trials::rest_window(Rest rest) const {
    const auto steering_begins = [&](std::size_t step) {
        const double side = value_of(log_.pads()[step - 1], Control::horizontal);
        while (step > 0 && value_of(log_.pads()[step - 1], Control::horizontal) == side) {
            --step;
        }
        return step;
    };
    // A last shuffle that could be left out must not hide the stop before it.
    for (const std::size_t own = rest.stop;;) {
        std::size_t before = steering_begins(rest.stop);
        before = before > 0 && !log_.pads()[before - 1].steers() ? steering_begins(before) : before;
        if (before == 0 || log_.seconds_between(before, own) > 2 * widest_window ||
            !comes_to_rest({before, rest.end}, 0)) {
            break;
        }
        rest.stop = before;
    }
    const std::size_t soonest = steering_begins(rest.stop);
    const ShiftTrial works = [&](int shift) {
        const std::size_t sooner = std::min<std::size_t>(rest.stop - soonest, std::max(-shift, 0));
        return comes_to_rest({rest.stop - sooner, rest.end}, std::max(shift, 0));
    };
    const std::optional<Interval> window = window_of(works, nearest_to_own(works), usual_stride);
    return {rest.stop, window ? width_of(window, log_.tuning().hz) : widest_window};
}

} // namespace coyote::solver
