#include "solver/planner.hpp"

#include "solver/macro_runner.hpp"

#include <deque>
#include <queue>
#include <unordered_map>

namespace coyote::solver {
namespace {

/// Each holds a state with all its enemies.
constexpr std::size_t most_steps = 3000;

/// A second along the way is worth this much cost, which bounds how far back a setback sends the search.
constexpr double greed = 2;

/// What it costs to try more than the cost-to-go table's own macro action. Small setbacks are worth that only to a
/// route that is made with care.
constexpr double cost_of_doubt = 0.5;
constexpr double cost_of_a_hasty_doubt = 3;

/// A macro action that was dearer in the graph is tried only after a setback of this share of the difference, less the
/// leeway. The exact state may do better than its node, so even one that died there is tried in the end.
constexpr double share_of_regret = 0.5;
constexpr double leeway_of_a_doubt = 1;
constexpr double greatest_regret = 20;

/// Doubts are paid for by taking advice, so that a setback with no cure, such as a missed ferry, is soon accepted.
constexpr double credit_at_first = 12;
constexpr double credit_a_macro = 0.1;

/// One that costs as much as a tight input is worth a debt, but not among props, where each step is dear.
constexpr double cost_of_a_bad_setback = 125;
constexpr double most_debt = 24;
constexpr double cost_of_a_blow = 4;
/// A plan is stuck after this many steps that come no nearer the target.
constexpr std::size_t patience = 200;
constexpr std::size_t patience_after_a_letdown = 60;
constexpr double far_ahead = 3; ///< Seconds.

/// Advice has let a plan down if it leaves the way this much dearer.
constexpr double cost_of_a_letdown = 1.5;

class Planner {
public:
    Planner(Search& search, const CostToGo& cost_to_go, const Caution& caution, bool finds_flukes)
        : search_(search), cost_to_go_(cost_to_go), caution_(caution), finds_flukes_(finds_flukes) {}

    std::optional<Plan> plan(const Rollout& start, double seconds_ahead) {
        Step first{.game = start};
        locate(first);
        consider(std::move(first));
        if (steps_.empty()) {
            return std::nullopt;
        }
        double credit = credit_at_first;
        std::size_t furthest = 0;
        while (!(advised_.empty() && doubted_.empty()) && steps_.size() < most_steps) {
            // With a long way behind it to doubt, a setback is cheaper to plan for afresh from nearer by.
            if (stuck() && headway(furthest) > far_ahead) {
                break;
            }
            if (stuck() && letdown_is_to_blame()) {
                fluke_ = letdown_;
                return std::nullopt;
            }
            if (steps_.size() - nearest_ > patience * (2 + 2 * caution_.dead_ends)) {
                break;
            }
            const bool doubts = doubt_comes_next(credit);
            Queue& queue = doubts ? doubted_ : advised_;
            const auto [priority, index] = queue.top();
            queue.pop();
            const Step& step = steps_[index];
            const Link* advised = advised_at(step);
            if (std::optional<Plan> plan = plan_ending_at(index, seconds_ahead)) {
                return plan;
            }
            furthest =
                step.cell.on_ground() && step.advice.seconds < steps_[furthest].advice.seconds ? index : furthest;
            credit = std::clamp(credit + (doubts ? -1 : credit_a_macro), -most_debt - 1, credit_at_first);
            if (!doubts) {
                doubted_.emplace(priority + cost_of_doubt_, index);
                follow_best_link(index, advised);
            } else if (search_.go_on()) {
                doubt(index, priority);
            } else {
                break;
            }
        }
        constexpr double least_progress = 1;
        return headway(furthest) > least_progress ? std::optional{Plan{macros_to(furthest)}} : std::nullopt;
    }

    /// The link that `plan` gave up at, if any: the coarse search got through there, and no exact state does.
    const Link* fluke() const { return fluke_; }

    /// After `plan`: how near it came, if it then got no further.
    std::optional<Vec2> stuck_at() const {
        return !steps_.empty() && stuck() ? std::optional{steps_[nearest_].game.player().position} : std::nullopt;
    }

private:
    struct Step {
        Rollout game;
        std::size_t earlier = 0;
        MacroId macro = 0;
        double cost = 0;
        Cell cell;
        double advantage = 0;
        double cost_of_lead = 0;
        CostToGo::Advice advice;
        double least_untried = -Bounds::far; ///< The regret from which its macro actions have yet to be tried.
        bool leads_on = false;               ///< It is alive, and a way is known from there.
    };

    /// A priority, and an index into `steps_`.
    using Entry = std::pair<double, std::size_t>;
    using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    double headway(std::size_t step) const { return steps_[0].advice.seconds - steps_[step].advice.seconds; }

    std::optional<Plan> plan_ending_at(std::size_t index, double seconds_ahead) const {
        const Step& step = steps_[index];
        const Link* advised = advised_at(step);
        const bool fights = advised != nullptr && advised->macro == fight;
        if (step.advice.arrives || fights || (headway(index) >= seconds_ahead && step.cell.on_ground())) {
            return Plan{macros_to(index), fights ? advised : nullptr, step.advice.arrives};
        }
        return std::nullopt;
    }

    bool stuck() const {
        return steps_.size() - nearest_ >
               (letdown_is_to_blame() && !letdown_was_timed_ ? patience_after_a_letdown : patience);
    }

    bool letdown_is_to_blame() const {
        return finds_flukes_ && letdown_ != nullptr && letdown_cost_ < steps_[nearest_].advice.cost + cost_of_a_letdown;
    }

    bool doubt_comes_next(double credit) const {
        if (advised_.empty() || doubted_.empty()) {
            return advised_.empty();
        }
        const double setback = advised_.top().first - doubted_.top().first;
        const Rollout& game = steps_[doubted_.top().second].game;
        const auto is_dear = [&] {
            return search_.grid().facts().is_near_a_loose_prop(game.player().position, game.props().motions());
        };
        return setback > 0 && (credit > 0 || (credit > -most_debt && setback > cost_of_a_bad_setback && !is_dear()));
    }

    /// Follows the cost-to-go table's own macro action, and notes it if it is the furthest yet that did not get where
    /// it should.
    void follow_best_link(std::size_t from, const Link* advised) {
        const Step& before = steps_[from];
        const MacroId macro = advised != nullptr ? advised->macro : macro_that_carries_on(before.cell);
        std::optional<Step> after = after_macro(from, macro);
        if (!after) {
            return;
        }
        const bool let_down = !after->leads_on || after->advice.cost > before.advice.cost + cost_of_a_letdown;
        const bool waiting_may_help = search_.grid().platforms().phase_of(before.game.state()).hash != 0;
        if (advised != nullptr && let_down && !waiting_may_help && before.advice.cost < letdown_cost_) {
            letdown_ = advised;
            letdown_cost_ = before.advice.cost;
            letdown_was_timed_ = before.cell.scene != 0;
        }
        consider(std::move(*after));
        // One who has only just entered a cell may need to press later than its node did.
        const MacroId onward = let_down ? macro_that_carries_on(before.cell) : macro;
        if (std::optional<Step> later = onward != macro ? after_macro(from, onward) : std::nullopt) {
            consider(std::move(*later));
        }
    }

    const Link* advised_at(const Step& step) const {
        return step.advice.node ? cost_to_go_.next(*step.advice.node) : nullptr;
    }

    /// Off the graph there is no advice, and going on as before most often leads back to it.
    MacroId macro_that_carries_on(const Cell& cell) const {
        const std::vector<MacroAction>& macros = cost_to_go_.graph().macros();
        const auto goes_on = [&](const MacroAction& macro) {
            return suits(macro, cell, {}) &&
                   (carries_on(macro, cell) || (macro.segments.size() == 1 && cell.gait != Gait::swinging &&
                                                macro.segments[0].pad == towards(cell.side)));
        };
        return static_cast<MacroId>((std::ranges::find_if(macros, goes_on) - macros.begin()) % std::ssize(macros));
    }

    /// The cell, and the time too wherever waiting could help.
    static std::uint64_t key_of(const Step& step) {
        constexpr double enemy_range = 8;
        const GameState& state = step.game.state();
        const Vec2 feet = state.player.position;
        const bool watched = !state.projectiles.empty() || std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
            return !enemy.gone && length(enemy.body.position - feet) < enemy_range;
        });
        const auto moment = watched || step.cell.scene != 0 ? std::lround(state.clock.seconds() * 5) : 0;
        return mixed(mixed(mixed(CellHash{}(step.cell), moment), std::lround(feet.x / cell_size * 3)),
                     std::lround(step.advantage * 10));
    }

    void locate(Step& step) const {
        const Location location = search_.grid().locate(step.game);
        const std::optional<CostToGo::Advice> advice = cost_to_go_.advice(step.game.state(), location);
        step.cell = location.cell;
        step.advantage = location.advantage;
        step.cost_of_lead = cost_of_lead(step.game.state());
        step.leads_on = advice.has_value();
        step.advice = advice.value_or(CostToGo::Advice{});
    }

    void consider(Step step) {
        if (!step.leads_on) {
            return;
        }
        const GameState& state = step.game.state();
        const auto [cheapest, first] = cheapest_.try_emplace(key_of(step), step.cost);
        if (!first && cheapest->second <= step.cost && state.in_play()) {
            return;
        }
        cheapest->second = step.cost;
        // Being quicker than the cost-to-go table earns nothing, or every plan would be a speed run.
        const double progress = steps_.empty() ? 0
                                               : std::min(step.game.seconds() - steps_[0].game.seconds(),
                                                          steps_[0].advice.seconds - step.advice.seconds);
        const bool hurries = search_.grid().detail().hurries && step.advantage > 0;
        advised_.emplace(step.cost + step.advice.cost - (hurries ? search_.effort().hurry.greed : greed) * progress,
                         steps_.size());
        nearest_ = steps_.empty() || step.advice.cost < steps_[nearest_].advice.cost ? steps_.size() : nearest_;
        steps_.push_back(std::move(step));
    }

    /// The lead on a pursuer is a window too.
    double cost_of_lead(const GameState& state) const {
        const double lead = search_.grid().platforms().lead_of(state);
        return lead > 0 ? cost_of_window(std::min(lead, usually_wide_enough)) - cost_of_window(usually_wide_enough) : 0;
    }

    /// None if the macro action is banned, or ends in a blow that is not to be risked.
    std::optional<Step> after_macro(std::size_t from, MacroId macro) const {
        const Step& before = steps_[from];
        if (caution_.banned.contains(ban_of(before.cell, macro))) {
            return std::nullopt;
        }
        Step step{before.game, from, macro};
        const MacroAction& made = cost_to_go_.graph().macros()[macro];
        int blows = 0;
        run_macro(step.game, made, search_, [&] {
            const auto* blow = find_event<Struck>(step.game.events());
            blows += blow != nullptr && blow->result != HitResult::sway &&
                             (blow->target == player_actor || (blow->attacker == player_actor && made.aims == 0))
                         ? 1
                         : 0;
        });
        if (blows > 0 && !caution_.takes_hits) {
            return std::nullopt;
        }
        step.cost = before.cost + step.game.seconds() - before.game.seconds() +
                    cost_to_go_.toll(before.advice.node, before.game.player().position, macro) + blows * cost_of_a_blow;
        step.game.edit_props().pause();
        locate(step);
        step.cost += std::max(step.cost_of_lead - before.cost_of_lead, 0.0);
        return step;
    }

    void try_macros(std::size_t from, std::span<const MacroId> macros) {
        const auto play = [&](std::size_t index) { return after_macro(from, macros[index]); };
        for (std::optional<Step>& step : search_.threads().map(macros.size(), play)) {
            if (step) {
                consider(std::move(*step));
            }
        }
    }

    /// Tries those of a step's other macro actions that may beat the best so far, and leaves the rest for a worse
    /// setback.
    void doubt(std::size_t index, double priority) {
        Step& step = steps_[index];
        const Link* advised = advised_at(step);
        const Means means = search_.means_of(step.game);
        const std::vector<MacroAction>& macros = cost_to_go_.graph().macros();
        const double setback = advised_.empty() ? Bounds::far : advised_.top().first - priority;
        const double most = std::max(step.least_untried, 0.0) + setback + leeway_of_a_doubt;
        double least_left = Bounds::far;
        std::vector<MacroId> others;
        for (MacroId macro = 0; macro < macros.size(); ++macro) {
            if (suits(macros[macro], step.cell, means) && (advised == nullptr || advised->macro != macro)) {
                const double regret =
                    step.advice.node
                        ? std::min(cost_to_go_.regret(*step.advice.node, macro) * share_of_regret, greatest_regret)
                        : 0;
                if (regret > most) {
                    least_left = std::min(least_left, regret);
                } else if (regret >= step.least_untried) {
                    others.push_back(macro);
                }
            }
        }
        if (least_left < Bounds::far) {
            doubted_.emplace(priority + least_left - std::max(step.least_untried, 0.0), index);
        }
        step.least_untried = least_left;
        try_macros(index, others);
    }

    std::vector<PlannedMacro> macros_to(std::size_t last) const {
        std::vector<PlannedMacro> macros;
        for (std::size_t step = last; step != 0; step = steps_[step].earlier) {
            macros.push_back({steps_[step].macro, steps_[step].game.player().position, steps_[step].cell.on_ground()});
        }
        std::ranges::reverse(macros);
        return macros;
    }

    Search& search_;
    const CostToGo& cost_to_go_;
    const Caution& caution_;
    bool finds_flukes_;
    double cost_of_doubt_ = caution_.is_hasty ? cost_of_a_hasty_doubt : cost_of_doubt;
    std::deque<Step> steps_;
    std::size_t nearest_ = 0; ///< The step with the cheapest way on.
    const Link* letdown_ = nullptr;
    double letdown_cost_ = Bounds::far;
    bool letdown_was_timed_ = false;
    const Link* fluke_ = nullptr;
    Queue advised_; ///< Steps whose advice has yet to be taken,
    Queue doubted_; ///< and those whose other macro actions have yet to be tried.
    std::unordered_map<std::uint64_t, double> cheapest_;
};

} // namespace

std::uint64_t ban_of(const Cell& cell, MacroId macro) {
    return mixed(CellHash{}(cell), macro);
}

std::optional<Plan> plan_ahead(Search& search, CostToGo& cost_to_go, const Rollout& start, const Caution& caution,
                               double seconds_ahead) {
    constexpr int most_flukes = 4;
    for (int flukes = 0;; ++flukes) {
        Planner planner{search, cost_to_go, caution, flukes < most_flukes};
        std::optional<Plan> plan = planner.plan(start, seconds_ahead);
        const Link* fluke = planner.fluke();
        if (fluke != nullptr) {
            cost_to_go.distrust(*fluke);
        }
        // The first fluke is most often got round.
        const bool needs_choices = fluke != nullptr ? flukes > 0 : !plan;
        const std::optional<Vec2> stuck_at = needs_choices ? planner.stuck_at() : std::nullopt;
        if (stuck_at && caution.complete_near && caution.complete_near(*stuck_at)) {
            cost_to_go.catch_up();
        } else if (fluke == nullptr) {
            return plan;
        }
    }
}

std::optional<Plan> plan_once(Search& search, const CostToGo& cost_to_go, const Rollout& start, double seconds_ahead) {
    const Caution caution;
    Planner planner{search, cost_to_go, caution, true};
    std::optional<Plan> plan = planner.plan(start, seconds_ahead);
    if (planner.fluke() == nullptr) {
        return plan;
    }
    CostToGo own = cost_to_go;
    own.distrust(*planner.fluke());
    return plan_ahead(search, own, start, caution, seconds_ahead);
}

} // namespace coyote::solver
