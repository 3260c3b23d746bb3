#include "solver/driver.hpp"

#include "solver/planner.hpp"

namespace coyote::solver {
namespace {

constexpr int most_setbacks = 24;

/// After this many, a route on which the player is hit will do.
constexpr int setbacks_before_taking_hits = 3;

bool near_a_prop(const LivePlay& play, std::span<const PartMotion> props) {
    constexpr double near = 10;
    return std::ranges::any_of(props, [&](const PartMotion& prop) {
        return length(prop.after.position - play.state().player.position) < near;
    });
}

class Driver {
public:
    Driver(Search& search, CostToGo& cost_to_go, LivePlay& play)
        : search_(search), cost_to_go_(cost_to_go), play_(play) {}

    bool drive() {
        // Going round in circles must end too.
        const Micros deadline = play_.now() + to_micros(60 + 4 * seconds_to_go().value_or(0));
        const double whole = std::max(seconds_to_go().value_or(0), 1.0);
        while (setbacks_ < most_setbacks && play_.now() < deadline &&
               search_.go_on(Stage::routing, 1 - seconds_to_go().value_or(whole) / whole)) {
            const RolloutProps props{play_.session().prop_motions()};
            const Rollout start{search_.world(), search_.tuning(), play_.state(), props, play_.controls()};
            const std::optional<Plan> plan =
                plan_ahead(search_, cost_to_go_, start, caution_, near_a_prop(play_, props.motions()) ? 3 : 15);
            if (plan && follow(*plan) && plan->arrives) {
                return true;
            }
            if (play_.state().finished_at) {
                return true;
            }
            if ((!plan || play_.state().died_at) && !back_up(!plan)) {
                break;
            }
        }
        return false;
    }

private:
    std::optional<double> seconds_to_go() const {
        const auto advice = cost_to_go_.advice(search_.grid().cell_of(play_.state()), place_of(play_.state()));
        return advice ? std::optional{advice->seconds} : std::nullopt;
    }

    /// Returns whether all went as planned. The last third of a plan that does not arrive only shows that there is a
    /// way on.
    bool follow(const Plan& plan) {
        const std::size_t count = plan.arrives ? plan.macros.size() : (2 * plan.macros.size() + 2) / 3;
        return std::ranges::all_of(std::span{plan.macros}.first(count), [&](const PlannedMacro& planned) {
            play_.macros().push_back(
                {play_.now(), search_.grid().cell_of(play_.state()), play_.state().player.position, planned.macro});
            run_macro(play_, cost_to_go_.graph().macros()[planned.macro], search_.grid(), [] {});
            return play_.state().in_play() && length(play_.state().player.position - planned.feet_after) <= skin;
        });
    }

    /// Each time that there is no plan it goes back further, since the mistake may lie well behind.
    bool back_up(bool for_want_of_a_plan) {
        const auto made = std::span{play_.macros()}.subspan(macros_before_);
        ++setbacks_;
        dead_ends_ += for_want_of_a_plan ? 1 : 0;
        const bool can_take_hits = !caution_.takes_hits && !search_.level().enemies.empty();
        if (can_take_hits && for_want_of_a_plan && (made.empty() || dead_ends_ >= setbacks_before_taking_hits)) {
            caution_.takes_hits = true;
            return true;
        }
        if (made.empty() || dead_ends_ > 2 * setbacks_before_taking_hits) {
            return false;
        }
        const std::size_t macros = for_want_of_a_plan ? std::size_t{1} << static_cast<unsigned>(dead_ends_ - 1) : 1;
        const std::size_t kept = made.size() - std::min(made.size(), macros);
        caution_.banned.insert(ban_of(made.back().cell, made.back().macro));
        play_.go_back_to(made[kept].began);
        return true;
    }

    Search& search_;
    CostToGo& cost_to_go_;
    LivePlay& play_;
    Caution caution_;
    std::size_t macros_before_ = play_.macros().size();
    int setbacks_ = 0;
    int dead_ends_ = 0;
};

} // namespace

bool drive(Search& search, CostToGo& cost_to_go, LivePlay& play) {
    const Micros began = play.now();
    const bool arrived = Driver{search, cost_to_go, play}.drive();
    if (!arrived && play.now() != began) {
        play.go_back_to(began);
    }
    return arrived;
}

bool retrace(const Search& search, const Graph& graph, LivePlay& play) {
    std::vector<MacroId> macros;
    for (std::optional<Link> link = graph[goal_node].arrival; link && macros.size() < graph.size();
         link = graph[link->from].arrival) {
        macros.push_back(link->macro);
    }
    for (auto macro = macros.rbegin(); macro != macros.rend() && *macro != taped && play.state().in_play(); ++macro) {
        run_macro(play, graph.macros()[*macro], search.grid(), [] {});
    }
    return play.state().finished_at.has_value();
}

} // namespace coyote::solver
