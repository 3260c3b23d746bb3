#include "repair/faults.hpp"

#include <algorithm>

namespace coyote::repair {

Fault fault_of(const solver::Timing& timing) {
    return {Fault::Kind::tight, timing.at,  timing.to, bounds_of(std::array{timing.at, timing.to}),
            timing.kind,        timing.step};
}

Fault fault_of(const solver::Break& broken) {
    return {.from = broken.from,
            .to = broken.to,
            .where = bounds_of(std::array{broken.from, broken.to}),
            .step = broken.step};
}

std::vector<Fault> faults_of(const solver::Solution& solution, double least_window_seconds) {
    std::vector<Fault> faults;
    if (!solution.route) {
        if (solution.dead_end && solution.dead_end->nearest_miss) {
            const std::array ends{solution.dead_end->furthest, solution.dead_end->nearest_miss->target};
            faults.push_back({Fault::Kind::blocked, ends[0], ends[1], bounds_of(ends)});
        }
        return faults;
    }
    std::vector<solver::Timing> timings = solution.route->timings;
    std::ranges::stable_sort(timings, {}, &solver::Timing::seconds);
    for (const solver::Timing& timing : timings) {
        if (solver::is_too_tight(timing.seconds, least_window_seconds)) {
            faults.emplace_back(fault_of(timing)).is_settled = !solution.route->may_be_wider;
        }
    }
    for (const solver::Finding& finding : solution.findings) {
        if (finding.kind == solver::FindingKind::trap) {
            const Vec2 floor = finding.where.bottom_middle();
            faults.push_back(
                {.kind = Fault::Kind::trap,
                 .from = floor,
                 .to = std::ranges::min(solution.route->path, {}, [&](Vec2 feet) { return length(feet - floor); }),
                 .where = finding.where,
                 .cause = finding.cause});
        }
    }
    return faults;
}

} // namespace coyote::repair
