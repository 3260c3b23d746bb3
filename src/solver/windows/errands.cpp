// A key or a switch beside a hazard or a drop. A follower steers to it and away without error, so the trials of its leg
// may show no input at all. These go by the route's very inputs.

#include "solver/windows/trials.hpp"

#include <ranges>

namespace coyote::solver {
namespace {

constexpr double seconds_before = 1;
constexpr double seconds_after = 0.3;
constexpr double seconds_to_get_clear = 0.6;

} // namespace

/// With every input from `step` on made so many steps later.
Trials::ErrandOutcome Trials::errand_with(const Effect& effect, std::size_t step, int shift) const {
    const double hz = log_.tuning().hz;
    const std::size_t first = step - std::min<std::size_t>(step, std::max(-shift, 0));
    const std::size_t end = std::min(std::max(effect.step, step) + log_.steps_in(seconds_to_get_clear), log_.steps());
    Script script{log_.pads(), first, end, log_.tuning().hz};
    const auto moved =
        std::ranges::find(script.pending(), step, [](const Script::Change& each) { return each.id.step; });
    if (moved != script.pending().end()) {
        script.move(moved->id, shift / hz, Later::move_too);
    }
    Rollout game = game_at(first);
    bool is_done = effect.step < first;
    for (int steps = 0; (steps + 0.5) / hz < script.seconds() && game.state().in_play(); ++steps) {
        advance(game, script.play((steps + 0.5) / hz, game.controls()));
        is_done = is_done || effect.holds_in(game.state());
    }
    const auto is_far_above = [&](std::size_t each) {
        return log_[each].feet.y > game.player().position.y + wall_leeway;
    };
    if (game.state().died_at || std::ranges::all_of(std::views::iota(first, end + 1), is_far_above)) {
        return ErrandOutcome::lost;
    }
    return is_done ? ErrandOutcome::done : ErrandOutcome::missed;
}

std::optional<Trials::StepWindow> Trials::errand_window(const Effect& effect) const {
    const std::size_t first = effect.step - std::min(effect.step, log_.steps_in(seconds_before));
    const int span = steps_in(widest_);
    const int stride = steps_in(usual_stride);
    for (std::size_t step = std::min(effect.step + log_.steps_in(seconds_after), log_.steps() - 1); step > first;
         --step) {
        const ShiftTrial works = [&](int shift) { return errand_with(effect, step, shift) == ErrandOutcome::done; };
        if (log_.pads()[step] == log_.pads()[step - 1].without_presses() || !works(0)) {
            continue;
        }
        const int late = edge_of_window(works, 0, span, stride);
        if (late == span) {
            continue;
        }
        const int early = edge_of_window(works, 0, late - span, stride);
        const EnumSet ends{errand_with(effect, step, late + 1), errand_with(effect, step, early - 1)};
        if (ends == EnumSet{ErrandOutcome::lost, ErrandOutcome::missed}) {
            return StepWindow{step, static_cast<double>(late - early + 1) / log_.tuning().hz};
        }
    }
    return std::nullopt;
}

} // namespace coyote::solver
