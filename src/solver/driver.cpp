#include "solver/driver.hpp"

#include "solver/fighting.hpp"
#include "solver/macro_runner.hpp"
#include "solver/planner.hpp"

namespace coyote::solver {
namespace {

/// After this many setbacks, a route on which the player is hit will do.
constexpr int setbacks_before_taking_hits = 3;

/// Setbacks are forgotten once the route has got this many seconds further than it ever had.
constexpr double seconds_to_forget = 20;
constexpr int most_lost_fights = 4;

bool near_a_prop(const LivePlay& play) {
    constexpr double near = 10;
    return std::ranges::any_of(play.props().motions(), [&](const PartMotion& prop) {
        return length(prop.after.position - play.state().player.position) < near;
    });
}

/// The enemy that a fight's link beats: the nearest that is worth it. None if it is beaten already.
std::optional<std::uint32_t> foe_of(const Search& search, const Graph& graph, const Link& link,
                                    const GameState& state) {
    constexpr double furthest = 20; // The link ends at arm's length from where it stands, below where it was drawn.
    std::pair<double, std::optional<std::uint32_t>> nearest{furthest, {}};
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.gone && enemy.fighter.condition != Condition::dead && search.grid().facts().counts(enemy.spawn)) {
            nearest = std::min(nearest,
                               {length(search.level().enemies[enemy.spawn].feet - graph[link.to].feet), enemy.spawn});
        }
    }
    return nearest.second;
}

bool fight_at(Search& search, const Graph& graph, const Link& link, LivePlay& play) {
    if (const std::optional<std::uint32_t> foe = foe_of(search, graph, link, play.state())) {
        return win_fight(search, play, *foe);
    }
    // A fight can end far from where it began, where the graph knows only the ways from before it.
    const Micros patience = play.now() + std::chrono::seconds{3};
    const auto gap = [&] { return graph[link.to].feet.x - play.state().player.position.x; };
    do {
        advance(play, towards(sign(gap())));
    } while (std::abs(gap()) > cell_size / 2 && play.state().in_play() && play.now() < patience);
    return std::abs(gap()) <= cell_size / 2 && !play.state().died_at;
}

} // namespace

Driver::Driver(Search& search, CostToGo& cost_to_go, LivePlay& play, CoarseSearch* coarse_search)
    : search_(search), cost_to_go_(cost_to_go), play_(play), whole_(std::max(seconds_left(), 1.0)),
      deadline_(play.now() + to_micros(60 + 4 * whole_)), seconds_at_forgetting_(whole_) {
    caution_.is_hasty = !play.recording();
    if (coarse_search != nullptr) {
        caution_.complete_near = [coarse_search](Vec2 place) {
            constexpr double metres = 12;
            bool has_grown = false;
            while (coarse_search->complete_near({&place, 1}, metres)) { // New nodes may be partial in their turn.
                has_grown = true;
            }
            return has_grown;
        };
    }
}

bool Driver::drive_on(double seconds_to_leave) {
    while (setbacks_ < most_setbacks_ && play_.now() < deadline_) {
        const CostToGo::Advice now = advice().value_or(CostToGo::Advice{.seconds = whole_});
        if (now.arrives || (now.seconds < seconds_to_leave && play_.state().player.on_ground())) {
            return true;
        }
        if (now.seconds < seconds_at_forgetting_ - seconds_to_forget) {
            seconds_at_forgetting_ = now.seconds;
            setbacks_ = caution_.dead_ends = 0;
        }
        if (!search_.go_on(Stage::routing, 1 - now.seconds / whole_) || !go_further(now.seconds - seconds_to_leave)) {
            break;
        }
    }
    return false;
}

std::optional<CostToGo::Advice> Driver::advice() const {
    return cost_to_go_.advice(play_.state(), search_.grid().locate(play_));
}

/// Returns false if there is nothing left to try.
bool Driver::go_further(double seconds_wanted) {
    constexpr double fastest = 1.5; // Times the running speed, over a whole plan.
    const double seconds_ahead = near_a_prop(play_) ? 3 : std::clamp(1.3 * seconds_wanted, 3.0, 15.0);
    const std::optional<Plan> plan =
        plan_ahead(search_, cost_to_go_, play_.rollout(seconds_ahead * fastest * search_.tuning().run_speed), caution_,
                   seconds_ahead);
    if (plan && follow(*plan) && plan->fight != nullptr) {
        const Micros began = play_.now();
        if (!fight_at(search_, cost_to_go_.graph(), *plan->fight, play_)) {
            play_.go_back_to(began);
            cost_to_go_.distrust(*plan->fight);
            setbacks_ += search_.most_setbacks() / most_lost_fights;
        }
    }
    return (plan && (play_.state().in_play() || advice())) || back_up(!plan);
}

/// Returns whether all went as planned. The end of a plan that does not arrive only shows that there is a
/// way on.
bool Driver::follow(const Plan& plan) {
    const std::size_t count = plan.arrives || plan.fight != nullptr
                                  ? plan.macros.size()
                                  : plan.macros.size() - plan.macros.size() / (plan.macros.size() > 40 ? 6 : 3);
    Vec2 off;
    for (const PlannedMacro& planned : std::span{plan.macros}.first(count)) {
        // A prop that gives under the feet is no reason to think again before a mere step.
        const MacroAction& macro = cost_to_go_.graph().macros()[planned.macro];
        const bool walks =
            macro.until == Until::next_cell && play_.state().player.on_ground() && planned.ends_on_ground;
        if (!play_.state().in_play() || length(off) > (walks ? 2 * cell_size : skin)) {
            return false;
        }
        play_.macros().push_back(
            {play_.now(), search_.grid().cell_of(play_), play_.state().player.position, planned.macro});
        run_macro(play_, macro, search_, [] {});
        off = play_.state().player.position - planned.feet_after;
    }
    return play_.state().in_play() && length(off) <= 2 * cell_size;
}

/// Each time that there is no plan it goes back further, since the mistake may lie well behind.
bool Driver::back_up(bool for_want_of_a_plan) {
    const auto made = std::span{play_.macros()}.subspan(macros_before_);
    ++setbacks_;
    caution_.dead_ends += for_want_of_a_plan ? 1 : 0;
    const bool can_take_hits = !caution_.takes_hits && !search_.level().enemies.empty();
    if (can_take_hits && for_want_of_a_plan && (made.empty() || caution_.dead_ends >= setbacks_before_taking_hits)) {
        caution_.takes_hits = true;
        return true;
    }
    if (made.empty() || caution_.dead_ends > 2 * setbacks_before_taking_hits) {
        return false;
    }
    const std::size_t macros = for_want_of_a_plan ? std::size_t{1} << static_cast<unsigned>(caution_.dead_ends - 1) : 1;
    const std::size_t kept = made.size() - std::min(made.size(), macros);
    caution_.banned.insert(ban_of(made.back().cell, made.back().macro));
    play_.go_back_to(made[kept].began);
    return true;
}

bool drive(Search& search, CostToGo& cost_to_go, LivePlay& play) {
    const Micros began = play.now();
    const bool arrived = Driver{search, cost_to_go, play}.drive_on();
    if (!arrived && play.now() != began) {
        play.go_back_to(began);
    }
    return arrived;
}

bool retrace(Search& search, const Graph& graph, NodeId end, LivePlay& play) {
    play.go_back_to({});
    return std::ranges::all_of(graph.first_way_to(end), [&](const Link& link) {
        if (link.has_macro()) {
            run_macro(play, graph.macros()[link.macro], search, [] {});
        }
        return (link.has_macro() || (link.macro == fight && fight_at(search, graph, link, play))) &&
               !play.state().died_at;
    });
}

} // namespace coyote::solver
