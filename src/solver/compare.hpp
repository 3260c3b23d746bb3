#pragma once

#include "game/world.hpp"
#include "solver/solution.hpp"

namespace coyote::solver {

enum class Change : std::uint8_t { broke, tightened, loosened, opened, unknown };
constexpr std::array<std::string_view, 5> change_names{"broke", "tightened", "loosened", "opened", "unknown"};
constexpr std::string_view name_of(Change change) {
    return change_names[static_cast<std::size_t>(change)];
}

struct WindowChange {
    Change change = Change::broke;
    Vec2 from;
    Vec2 to;
    double old_seconds = 0; ///< Its window; 0 where no press makes it.
    double new_seconds = 0;
    InputKind kind = InputKind::jump;
};

struct Comparison {
    std::optional<Change> level;       ///< By its verdict, or else by its tightest input. Only this can be `unknown`.
    std::vector<WindowChange> windows; ///< And inputs of every other kind.
};

/// A tuning, and what the search found under it.
struct Solved {
    const Tuning& tuning;
    const Solution& solution;
};

/// Tries each input of the old route under the new tuning, and each of the new route under the old.
Comparison compare(const std::shared_ptr<const World>& world, const Solved& before, const Solved& after);

} // namespace coyote::solver
