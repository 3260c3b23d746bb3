#include "analysis/moves/findings.hpp"

namespace coyote {

std::vector<MoveFinding> check_moves(const MoveList& list, const Tuning& tuning) {
    Findings found{list, tuning};
    for (const UnknownName& unknown : list.unknown_names) {
        found.add(MoveFault::unknown_name, unknown.line, {}, unknown.message);
    }
    check_windows(found);
    std::ranges::stable_sort(found.all, {}, &MoveFinding::line);
    return std::move(found.all);
}

} // namespace coyote
