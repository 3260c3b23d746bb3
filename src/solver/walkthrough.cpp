#include "solver/walkthrough.hpp"

#include <algorithm>

namespace coyote::solver {

double tightest_window(std::span<const Timing> timings) {
    return timings.empty() ? widest_window : std::ranges::min(timings, {}, &Timing::seconds).seconds;
}

bool is_easier(std::span<const Timing> some, std::span<const Timing> others) {
    const auto in_order = [](std::span<const Timing> timings) {
        std::vector<double> windows{Bounds::far};
        std::ranges::transform(timings, std::back_inserter(windows), &Timing::seconds);
        std::ranges::sort(windows);
        return windows;
    };
    return in_order(some) > in_order(others);
}

} // namespace coyote::solver
