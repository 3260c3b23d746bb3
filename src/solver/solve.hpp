#pragma once

#include "game/world.hpp"
#include "solver/solution.hpp"

#include <functional>

namespace coyote::solver {

/// A designer's tape, which may settle a stretch that needs a boss beaten or a long puzzle solved.
struct Witness {
    std::string name;
    Tape tape;
};

enum class Stage : std::uint8_t { searching_coarsely, routing, searching_finely };

struct Progress {
    Stage stage = Stage::searching_coarsely;
    double share = 0; ///< Of this stage, roughly.
};

/// How much of the series of tries for a wider window is made. What passes with less of it passes with more.
enum class Widening : std::uint8_t { none, while_it_gains, in_full };

struct Request {
    std::shared_ptr<const World> world;
    Tuning tuning;
    std::vector<Witness> witnesses;
    unsigned threads = 1; ///< The answer does not depend on it.

    /// If an input of the route has less, more is done to find a better one.
    double least_window_seconds = 0;
    Widening widening = Widening::in_full;

    /// If not, a level that the usual moves cannot beat soon gets its dead end, but is unfinished and `unknown`.
    bool seeks_fine_routes = true;

    /// Asked many times a second, on the caller's thread. Returning false ends the search, which keeps what it has
    /// found.
    std::function<bool(const Progress&)> go_on;

    /// Given the solution as it stands once there is a route, since the findings can take much longer.
    std::function<void(const Solution&)> on_route;
};

/// Searches inputs through the game's own step. If the memory runs out, it gives what it had.
Solution solve(const Request& request);

/// Finds a route again along the ways of an earlier search, under another tuning or after an edit. It is far quicker
/// than `solve`, but finding none proves nothing.
std::optional<Walkthrough> mend_route(const Request& request, const Graph& earlier);

} // namespace coyote::solver
