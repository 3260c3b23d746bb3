#include "playtest/result_text.hpp"

#include "os/report.hpp"
#include "solver/solution_text.hpp"

#include <fmt/core.h>

namespace coyote::playtest {

std::string share_text(double share) {
    return fmt::format("{:.0f}%", share > 0 && share < 1 ? std::clamp(share * 100, 1.0, 99.0) : share * 100);
}

std::string result_text(const Result& result) {
    std::string text = fmt::format("{}: {} finish, {} at the first try; {:.2f} deaths each",
                                   counted(result.players, fmt::format("simulated {} player", result.skill)),
                                   share_text(result.finished), share_text(result.first_try), result.deaths);
    if (result.restarts > 0) {
        text += fmt::format(", and {:.2f} restarts for want of a way on", result.restarts);
    }
    return result.seconds ? fmt::format("{}; {:.0f} s to finish", text, *result.seconds) : text;
}

std::string spot_text(const Spot& spot) {
    const std::string deaths = fmt::format("{:.2g}", spot.deaths);
    return fmt::format("{} {} each at {}: {}", deaths, deaths == "1" ? "death" : "deaths", solver::place_text(spot.at),
                       spot.cause);
}

std::string shift_text(const Comparison& comparison, const Result& before, const Result& after) {
    const std::string text =
        fmt::format("{}: deaths went from {:.2f} to {:.2f} each",
                    comparison.level ? name_of(*comparison.level) : "as hard as before", before.deaths, after.deaths);
    const std::array shares{share_text(before.finished), share_text(after.finished)};
    return shares[0] == shares[1] ? text : fmt::format("{}, and finishers from {} to {}", text, shares[0], shares[1]);
}

std::string change_text(const SpotChange& change) {
    return fmt::format("at {}, deaths went from {:.2f} to {:.2f} each: {}", solver::place_text(change.spot.at),
                       change.old_deaths, change.spot.deaths, change.spot.cause);
}

} // namespace coyote::playtest
