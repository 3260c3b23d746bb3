// A swim past a hazard. A follower swims without error to where each leg ends, and so makes up for the very input that
// is being tried. These trials go by the route's own inputs.

#include "solver/windows/trials.hpp"

#include "game/touching.hpp"
#include "solver/windows/steering.hpp"

#include <ranges>

namespace coyote::solver {
namespace {

/// One who is alive this long after an input has been able to see where it leads.
constexpr double seconds_to_survive = 0.75;

bool swims_by_a_hazard(const RouteLog& log, std::size_t step) {
    constexpr double near = 1;
    const Vec2 size{log.tuning().body_width, log.tuning().body_height};
    return log[step].support == Hold::water && touches_hazard(log.world(), box_at(log[step].feet, size).grown(near));
}

bool can_swim_clear(const Rollout& start, double seconds) {
    return std::ranges::any_of(std::views::iota(0, 9), [&](int way) {
        Rollout game = start;
        const Pad sideways = towards(way % 3 - 1);
        return survives(game, seconds, way < 3 ? sideways : holding(sideways, way < 6 ? Button::up : Button::down));
    });
}

} // namespace

std::vector<TimedInput> dodges_in(const RouteLog& log, std::size_t first, std::size_t end) {
    std::vector<TimedInput> dodges;
    for (std::size_t step = first; step < std::min(end, log.steps()); ++step) {
        const std::optional<TimedInput> input = log[step].support == Hold::water ? input_at(log, step) : std::nullopt;
        const auto ahead = std::views::iota(step, std::min(step + log.steps_in(seconds_to_survive), log.steps()));
        if (input && std::ranges::any_of(ahead, [&](std::size_t each) { return swims_by_a_hazard(log, each); })) {
            dodges.push_back(*input);
            std::ranges::copy(directions_with(log, *input), std::back_inserter(dodges));
        }
    }
    return dodges;
}

/// By the route's other inputs, or else by any direction that is held once the error can be seen.
bool Trials::survives_dodge(InputId input, int shift, Later later) const {
    const double hz = log_.tuning().hz;
    const std::size_t first = input.step + std::min(shift, 0);
    const std::size_t last = input.step + std::max(shift, 0) + log_.steps_in(seconds_to_survive);
    Script script{log_.pads(), first, std::min(last, log_.steps()), log_.tuning().hz};
    script.move(input, shift / hz, later);
    Rollout game = game_at(first);
    std::optional<Rollout> on_seeing;
    const std::size_t seen = input.step + shift + log_.steps_in(seconds_to_react);
    for (std::size_t step = first; step < last && game.state().in_play(); ++step) {
        if (step == seen) {
            on_seeing = game;
        }
        advance(game, script.play(log_.seconds_between(first, step) + 0.5 / hz, game.controls()));
    }
    return !game.state().died_at || (on_seeing && can_swim_clear(*on_seeing, log_.seconds_between(seen, last)));
}

Trials::StepWindow Trials::dodge_window(InputId input) const {
    const ShiftTrial works = [&](int shift) {
        return -shift <= static_cast<int>(input.step) &&
               (survives_dodge(input, shift, Later::stay) || survives_dodge(input, shift, Later::move_too));
    };
    const std::optional<Interval> window = window_of(works, nearest_to_own(works), usual_stride);
    return {input.step, window ? width_of(window, log_.tuning().hz) : widest_window};
}

} // namespace coyote::solver
