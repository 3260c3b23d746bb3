#include "workbench/model/level_test.hpp"

#include "base/error.hpp"
#include "solver/widening.hpp"
#include "solver/witness_files.hpp"

#include <utility>

namespace coyote {
namespace {

using Clock = std::chrono::steady_clock;

/// A route that takes longer to mend is better sought afresh.
constexpr std::chrono::milliseconds mending_budget{4000};
constexpr std::chrono::milliseconds quick_mending_budget{800};
constexpr std::chrono::seconds search_budget{60};

/// The first batch ends early if it is slow, but not before a share of it has played.
constexpr std::size_t first_players = 30;
constexpr std::chrono::seconds first_players_budget{2};
constexpr double least_share_played = 0.2;

constexpr std::size_t ghosts_kept = 20;

bool play_alike(const World* one, const World* other) {
    return one == other || (one != nullptr && other != nullptr && one->level().hash == other->level().hash &&
                            one->all_moves().hash == other->all_moves().hash);
}

/// While the two tunings are the same, so are the trials.
void share_trial(LevelTest& test, const Trial& trial) {
    if (test.now.tuning == test.before.tuning) {
        test.now = test.before = trial;
    }
}

std::shared_ptr<const playtest::Comparison> compare_deaths(const LevelTest& test) {
    if (!test.now.has_deaths() || !test.before.has_deaths() || test.now.tuning == test.before.tuning) {
        return nullptr;
    }
    return std::make_shared<const playtest::Comparison>(
        playtest::compare(test.before.deaths->result, test.now.deaths->result));
}

class TaskRun {
public:
    TaskRun(LevelTest& test, Trial& trial, const TestContext& context)
        : test_(test), trial_(trial), context_(context),
          request_{.world = test.world,
                   .tuning = trial.tuning,
                   .threads = context.threads,
                   .least_window_seconds = context.least_window_seconds} {
        try {
            request_.witnesses = solver::load_witnesses(solver::tapes_beside(test.file));
        } catch (const InputError& error) {
            test.trouble = error.what();
        }
    }

    void mend(std::chrono::milliseconds budget) {
        allow(budget);
        trial_.search = Trial::Search::not_mended;
        trial_.route_break.reset();
        const solver::Walkthrough* old = old_route();
        // Most edits leave the old inputs working, and only their windows to measure.
        std::optional<solver::Walkthrough> route = old != nullptr ? solver::walk_again(request_, *old) : std::nullopt;
        if (!route) {
            route = solver::mend_route(request_, *test_.graph);
            if (old != nullptr && test_.is_long(trial_)) {
                allow(budget);
                mend_at_the_break(*old, route);
            }
        }
        if (route) {
            take({.verdict = solver::Verdict::beatable, .doubt = {}, .route = std::move(route)}, Trial::Search::mended);
        }
    }

    void search(bool with_findings) {
        // So that repairs need not wait for the series of tries at a wider window. The next search makes that.
        if (trial_.search == Trial::Search::mended && test_.is_long(trial_) &&
            solver::is_too_tight(solver::tightest_window(trial_.solution->route->timings),
                                 context_.least_window_seconds)) {
            request_.widening = solver::Widening::none;
            with_findings = false;
        }
        allow(search_budget);
        bool routed = false;
        request_.on_route = [&](const solver::Solution& solution) {
            take(solution, Trial::Search::routed);
            done_ = !with_findings;
            if (!std::exchange(routed, true) && with_findings) {
                if (test_.before.has_verdict()) {
                    compare(); // Or its row would be stale for as long as the findings take.
                }
                context_.on_route(test_);
            }
        };
        solver::Solution solution = solver::solve(request_);
        if (!solution.route && trial_.has_route()) { // A mended route has been replayed to the goal, so it stands.
            trial_.search = Trial::Search::complete;
        } else if (!done_) {
            take(std::move(solution), Trial::Search::complete);
        }
    }

    /// The fine search is most of the time that it takes to say `blocked`.
    void search_coarsely() {
        allow(search_budget);
        request_.seeks_fine_routes = false;
        request_.widening = test_.is_long(trial_) ? solver::Widening::none : solver::Widening::in_full;
        request_.on_route = [&](const solver::Solution& solution) {
            take(solution, Trial::Search::routed);
            done_ = true;
        };
        if (solver::Solution solution = solver::solve(request_); !done_) {
            const Trial::Search search = solution.finished ? Trial::Search::complete : Trial::Search::no_plain_way;
            take(std::move(solution), search);
        }
    }

    void compare() {
        const Trial& before = test_.before;
        const Trial& now = test_.now;
        test_.compared = true;
        test_.comparison.reset();
        if (before.tuning != now.tuning && !before.solution->doubt && !now.solution->doubt) {
            test_.comparison = std::make_shared<const solver::Comparison>(
                solver::compare(test_.world, {before.tuning, *before.solution}, {now.tuning, *now.solution}));
        }
    }

    void play(Trial::Players players) {
        playtest::Request request{.level = request_,
                                  .solution = *trial_.solution,
                                  .skill = context_.skill,
                                  .ghosts = ghosts_kept,
                                  .go_on = context_.go_on};
        request.solution.graph = test_.graph;
        if (players == Trial::Players::few) {
            request.players = first_players;
            request.go_on = [this, end = Clock::now() + first_players_budget](double share) {
                return context_.go_on(share) && (share < least_share_played || Clock::now() < end);
            };
        }
        SimulatedDeaths deaths{playtest::play(request)};
        deaths.heat = heat_map_of(deaths.result);
        trial_.deaths = std::make_shared<const SimulatedDeaths>(std::move(deaths));
        trial_.players = players;
    }

private:
    /// The last that was found, if that was under this tuning.
    const solver::Walkthrough* old_route() const {
        if (!trial_.last_routed) {
            return nullptr;
        }
        const solver::Walkthrough& route = *trial_.last_routed->solution->route;
        Tuning its_tuning;
        apply_settings(its_tuning, route.tape.tuning);
        return its_tuning == trial_.tuning ? &route : nullptr;
    }

    /// A search of all the level takes seconds to say what a search round the break says at once.
    void mend_at_the_break(const solver::Walkthrough& old, std::optional<solver::Walkthrough>& route) {
        solver::Request before = request_;
        before.world = trial_.last_routed->world;
        if (const std::optional<solver::Break> broken = solver::break_in(old, before, request_)) {
            trial_.route_break = {*broken, *trial_.last_routed};
        }
        if (route || !trial_.route_break) {
            return;
        }
        const solver::Solution solution{.route = old, .graph = test_.graph};
        const solver::Rerouter rerouter{before, solution, trial_.route_break->step};
        if (auto stretch = rerouter.through_stretch(request_, {0, [](const solver::Timing&) { return false; }})) {
            allow(mending_budget);
            route = rerouter.to_goal(request_, std::move(*stretch));
            trial_.route_break = route ? trial_.route_break : std::nullopt;
        }
    }

    void allow(std::chrono::milliseconds budget) {
        request_.go_on = [this, end = Clock::now() + budget](const solver::Progress& progress) {
            return context_.go_on(progress.share) && !done_ && Clock::now() < end;
        };
    }

    void take(solver::Solution solution, Trial::Search search) {
        if (auto graph = std::exchange(solution.graph, {}); graph && (solution.route || !test_.graph)) {
            test_.graph = std::move(graph);
        }
        trial_.deaths = solution.route ? trial_.deaths : nullptr;
        std::vector<TimedMark> marks = solution.route ? timed_marks(*solution.route) : std::vector<TimedMark>{};
        trial_.solution = std::make_shared<const MarkedSolution>(MarkedSolution{std::move(solution), std::move(marks)});
        if (trial_.solution->route) {
            trial_.last_routed = {test_.world, trial_.solution};
        }
        trial_.search = search;
        test_.compared = false;
        share_trial(test_, trial_);
    }

    LevelTest& test_;
    Trial& trial_;
    const TestContext& context_;
    solver::Request request_;
    bool done_ = false;
};

} // namespace

bool LevelTest::is_long(const Trial& trial) const {
    return graph && trial.last_routed && !solver::is_soon_searched(*graph, *trial.last_routed->solution->route);
}

bool LevelTest::change_to(std::shared_ptr<const World> new_world, const Tuning& tuning, const Tuning& earlier) {
    const bool same_level = play_alike(world.get(), new_world.get());
    world = std::move(new_world);
    if (same_level && now.tuning == tuning && before.tuning == earlier) {
        return false;
    }
    const auto trial_under = [&](const Tuning& wanted, const Trial& last) {
        if (same_level && (now.tuning == wanted || before.tuning == wanted)) {
            return now.tuning == wanted ? now : before;
        }
        return Trial{
            .tuning = wanted, .solution = last.solution, .deaths = last.deaths, .last_routed = last.last_routed};
    };
    std::tie(now, before) = std::pair{trial_under(tuning, now), trial_under(earlier, before)};
    compared = failed = false;
    deaths_moved.reset();
    trouble.clear();
    return true;
}

LevelTest after_task(LevelTest test, TestTask task, const TestContext& context) {
    using enum TestTask::Kind;
    try {
        TaskRun run{test, test.*task.trial, context};
        switch (task.kind) {
        case quick_mend:
        case mend:
            run.mend(task.kind == mend ? mending_budget : quick_mending_budget);
            break;
        case quick_route:
            run.search_coarsely();
            break;
        case find_route:
        case search:
            run.search(task.kind == search);
            break;
        case compare:
            run.compare();
            break;
        case few_players:
        case all_players:
            run.play(task.kind == few_players ? Trial::Players::few : Trial::Players::all);
        }
        test.deaths_moved = compare_deaths(test);
    } catch (const std::exception& error) { // Running out of memory must not cost the designer's work.
        test.trouble = error.what();
        test.failed = true;
    }
    share_trial(test, test.*task.trial);
    return test;
}

} // namespace coyote
