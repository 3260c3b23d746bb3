// A swim, a crawl or a ride on a belt past a hazard. A follower steers there without error, and so makes up for the
// very input that is being tried. These trials go by the route's own inputs.

#include "game/touching.hpp"
#include "solver/windows/steering.hpp"
#include "solver/windows/trials.hpp"

#include <ranges>

namespace coyote::solver {
namespace {

/// The step at which one who is still alive has had time to see where an input leads. One who drifts cannot stop.
std::size_t horizon_of(const RouteLog& log, std::size_t step) {
    const double seconds = log.side_of_drift(step + 1) != 0 ? 1.5 : 0.75;
    return step + log.steps_in(seconds);
}

bool passes_a_hazard(const RouteLog& log, std::size_t step) {
    constexpr double near = 1;
    const Vec2 size{log.tuning().body_width, log.tuning().body_height};
    return log[step].support != Hold::none && touches_hazard(log.world(), box_at(log[step].feet, size).grown(near));
}

bool may_dodge(const RouteLog& log, const TimedInput& input) {
    const std::size_t step = input.id.step;
    const bool is_carried_on = input.id.control == Control::horizontal && log.side_of_drift(step) != 0;
    const bool ducks = input.id.control == Control::vertical && log[step].crouched != log[step + 1].crouched;
    const auto ahead = std::views::iota(step, std::min(horizon_of(log, step), log.steps()));
    return (log[step].support == Hold::water || (log[step].support == Hold::ground && (is_carried_on || ducks))) &&
           std::ranges::any_of(ahead, [&](std::size_t each) { return passes_a_hazard(log, each); });
}

/// A play that notes which of the route's effects it has yet to have.
struct Dodge {
    Rollout game;
    std::vector<Effect> due;

    void play(const Pad& pad) {
        advance(game, pad);
        std::erase_if(due, [&](const Effect& effect) { return effect.holds_in(game.state()); });
    }
    bool has_succeeded() const { return game.state().finished_at || (!game.state().died_at && due.empty()); }
};

/// To hold back against a current only puts off what lies in it, so one who drifts must also get as far as `x`.
bool can_steer_clear(const Dodge& start, std::size_t steps, int drift, double x) {
    constexpr std::size_t most_times_as_long = 3;
    return std::ranges::any_of(std::views::iota(0, 9), [&](int way) {
        Dodge dodge = start;
        const Pad sideways = towards(way % 3 - 1);
        const auto is_over = [&](std::size_t step) {
            return step >= (drift * (x - dodge.game.player().position.x) > 0 ? most_times_as_long * steps : steps);
        };
        for (std::size_t step = 0; !is_over(step) && dodge.game.state().in_play(); ++step) {
            dodge.play(way < 3 ? sideways : holding(sideways, way < 6 ? Button::up : Button::down));
        }
        return dodge.has_succeeded();
    });
}

} // namespace

std::vector<TimedInput> dodges_in(const RouteLog& log, std::size_t first, std::size_t end) {
    std::vector<TimedInput> dodges;
    for (std::size_t step = first; step < std::min(end, log.steps()); ++step) {
        if (const std::optional<TimedInput> input = input_at(log, step)) {
            dodges.push_back(*input);
            std::ranges::copy(directions_with(log, *input), std::back_inserter(dodges));
        }
    }
    std::erase_if(dodges, [&](const TimedInput& input) { return !may_dodge(log, input); });
    return dodges;
}

/// By the route's other inputs, or else by any direction that is held once the error can be seen.
bool Trials::dodges(InputId input, int shift, Later later) const {
    const std::size_t first = input.step + std::min(shift, 0);
    const std::size_t horizon = horizon_of(log_, input.step);
    const std::size_t end = horizon + std::max(shift, 0);
    Script script{log_.pads(), first, std::min(end, log_.steps()), log_.tuning().hz};
    script.move(input, static_cast<double>(shift) / log_.tuning().hz, later);
    const std::span<const Effect> effects = log_.effects(first, (input.step + horizon) / 2); // With time to spare.
    Dodge dodge{game_at(first), {effects.begin(), effects.end()}};
    std::optional<Dodge> on_seeing;
    const std::size_t seen = input.step + shift + log_.steps_in(seconds_to_react);
    for (std::size_t step = first; step < end && dodge.game.state().in_play(); ++step) {
        if (step == seen) {
            on_seeing = dodge;
        }
        dodge.play(script.play(log_.seconds_between(first, step) + 0.5 / log_.tuning().hz, dodge.game.controls()));
    }
    return dodge.has_succeeded() ||
           (on_seeing && can_steer_clear(*on_seeing, end - seen, log_.side_of_drift(input.step + 1),
                                         log_[std::min(horizon, log_.steps())].feet.x));
}

Trials::StepWindow Trials::dodge_window(InputId input) const {
    const ShiftTrial works = [&](int shift) {
        return -shift <= static_cast<int>(input.step) &&
               (dodges(input, shift, Later::stay) || dodges(input, shift, Later::move_too));
    };
    const std::optional<Interval> window = window_of(works, nearest_to_own(works), usual_stride);
    return {input.step, window ? width_of(window, log_.tuning().hz) : widest_window};
}

} // namespace coyote::solver
