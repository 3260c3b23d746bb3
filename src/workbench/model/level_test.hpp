#pragma once

#include "solver/compare.hpp"
#include "solver/rerouting.hpp"
#include "workbench/model/heat_map.hpp"
#include "workbench/model/route_marks.hpp"

namespace coyote {

/// A solution, and what is drawn of it.
struct MarkedSolution : solver::Solution {
    std::vector<TimedMark> marks;
};

struct SimulatedDeaths {
    playtest::Result result;
    std::vector<HeatCell> heat;
};

/// A solution with a route, and the level that it is of.
struct RoutedLevel {
    std::shared_ptr<const World> world;
    std::shared_ptr<const MarkedSolution> solution;
};

/// Where an edit has spoilt a route.
struct RouteBreak : solver::Break {
    RoutedLevel before;
};

/// What is known of a level under one tuning. A solution or deaths from before the last change stay, as stale.
struct Trial {
    /// After `no_plain_way`, the solution has the ground and the dead end of the coarse search, but no verdict.
    enum class Search : std::uint8_t { none, not_mended, no_plain_way, mended, routed, complete };
    enum class Players : std::uint8_t { none, few, all };

    Tuning tuning;
    Search search = Search::none;
    Players players = Players::none;
    std::shared_ptr<const MarkedSolution> solution;
    std::shared_ptr<const SimulatedDeaths> deaths;
    std::optional<RoutedLevel> last_routed; ///< It outlasts edits that block the level.

    /// Only in a long level. While `not_mended`, no way round it was found nearby.
    std::optional<RouteBreak> route_break;

    bool is_broken() const { return search == Search::not_mended && route_break; }
    bool has_verdict() const { return search >= Search::mended; }
    bool has_route() const { return has_verdict() && solution->route; }
    bool has_deaths() const { return players != Players::none; }
};

/// A level under the tuning in play and under an earlier one. It is cheap to copy.
struct LevelTest {
    std::filesystem::path file;
    std::shared_ptr<const World> world; ///< Null if it cannot be read.
    std::string trouble;                ///< Such as a tape beside the level that cannot be read.
    bool failed = false;                ///< A task threw, so nothing more is tried until the next change.
    Trial now;
    Trial before;
    bool compared = false;
    std::shared_ptr<const solver::Comparison>
        comparison; ///< Null unless both verdicts are sure, and the tunings differ.
    std::shared_ptr<const playtest::Comparison> deaths_moved;
    std::shared_ptr<const solver::Graph> graph; ///< For mending.

    bool can_be_tested() const { return world && world->has(ObjectKind::goal) && !failed; }

    /// Whether a search of it takes long enough to be worth getting ahead of.
    bool is_long(const Trial& trial) const;

    /// A mended route keeps to the old ways, so its tightest window may have moved by chance. A search settles it.
    bool change_is_unsure() const {
        return now.search == Trial::Search::mended && compared && comparison && comparison->level;
    }

    /// Keeps all that still holds. Returns whether anything is out of date.
    bool change_to(std::shared_ptr<const World> new_world, const Tuning& tuning, const Tuning& earlier);
};

struct TestTask {
    /// `find_route` ends the search at the route, and `search` goes on to the findings. The quick ones soon give up.
    enum class Kind : std::uint8_t {
        quick_mend,
        quick_route,
        mend,
        find_route,
        search,
        compare,
        few_players,
        all_players
    };

    Kind kind = Kind::mend;
    Trial LevelTest::* trial = &LevelTest::now;
};

struct TestContext {
    unsigned threads = 1;
    double least_window_seconds = 0;
    playtest::Skill skill;

    /// Asked many times a second, with the share of some stage that is done. If it says no, only the graph holds.
    std::function<bool(double)> go_on;

    /// Given the test as it stands, at most once, when a `search` has its route.
    std::function<void(const LevelTest&)> on_route;
};

/// It can take a minute, and throws nothing.
LevelTest after_task(LevelTest test, TestTask task, const TestContext& context);

} // namespace coyote
