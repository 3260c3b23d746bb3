#include "solver/windows/window_ratios.hpp"

#include "solver/thread_pool.hpp"
#include "solver/windows/trials.hpp"

namespace coyote::solver {
namespace {

/// Nothing for an input that cannot be tried by itself.
std::optional<double> retried(const Trials& trials, const RouteLog& log, std::span<const Leg> legs,
                              const Timing& timing) {
    if (timing.kind == InputKind::timer) {
        const auto timer = std::ranges::find(log.timers(), timing.step, &RouteLog::Timer::step);
        return timer != log.timers().end()
                   ? trials.slack_of(*timer)
                   : trials.slack_of(*std::ranges::find(log.races(), timing.step, &RouteLog::Race::step));
    }
    const auto leg = timing.kind == InputKind::set_off ? std::ranges::lower_bound(legs, timing.step, {}, &Leg::set_off)
                                                       : std::ranges::upper_bound(legs, timing.step, {}, &Leg::end);
    const auto index = static_cast<std::size_t>(leg - legs.begin());
    if (timing.kind == InputKind::set_off) {
        return width_of(trials.set_off_window(index), log.tuning().hz);
    }
    const auto input = std::ranges::find_if(
        leg->inputs, [&](const TimedInput& each) { return each.id.step == timing.step && each.kind == timing.kind; });
    if (input == leg->inputs.end() ||
        (input->id.step != leg->inputs.front().id.step && input->kind != InputKind::jump)) {
        return std::nullopt;
    }
    const std::optional<Trials::InputWindow> found = trials.input_window(index, *input);
    return found ? width_of(found->window, log.tuning().hz) : 0;
}

} // namespace

std::vector<double> window_ratios(const Request& request, const Walkthrough& route, Tuning other,
                                  const std::function<bool(const Timing&)>& wanted) {
    const Replay replay{request.world, request.tuning, route.tape};
    other.hz = request.tuning.hz;
    // Both are tried with the same short run-up, with which a window can differ from the route's.
    const Trials own_trials{replay, *route.legs, &request.tuning};
    const Trials other_trials{replay, *route.legs, &other};
    return in_parallel(route.timings.size(), request.threads, [&](std::size_t index) {
        const Timing& timing = route.timings[index];
        const double own = wanted(timing) ? retried(own_trials, replay.log(), *route.legs, timing).value_or(0) : 0;
        return own > 0 ? retried(other_trials, replay.log(), *route.legs, timing).value_or(own) / own : 1;
    });
}

} // namespace coyote::solver
