#include "solver/search_pass.hpp"

#include "solver/doubts.hpp"
#include "solver/easier_ways.hpp"
#include "solver/findings.hpp"
#include "solver/footholds.hpp"
#include "solver/further_detail.hpp"
#include "solver/hidden_traps.hpp"
#include "solver/random_play.hpp"
#include "solver/routing.hpp"
#include "solver/second_look.hpp"
#include "solver/travels.hpp"
#include "solver/widening.hpp"
#include "solver/witnesses.hpp"

#include <utility>

namespace coyote::solver {
namespace {

/// How many nodes the search spends on what it put off before it turns to a designer's tapes. The places of crates
/// never run out, and each is dear to try.
constexpr NodeId nodes_before_tapes = 40'000;
constexpr NodeId nodes_before_tapes_with_crates = 3'300;
constexpr NodeId nodes_before_boss_tapes = 500;
constexpr NodeId completions_before_tapes = 4'000;

bool watch_from_afar(std::span<const FarWatch> watches, Detail& detail) {
    std::ranges::copy(watches, std::back_inserter(detail.watched_from_afar));
    return !watches.empty();
}

} // namespace

SearchPass::SearchPass(const Request& request, const Detail& detail)
    : search_(request, detail), coarse_search_(search_), fine_search_(coarse_search_, {ObjectKind::goal}),
      sealed_(!search_.world().has(ObjectKind::goal) || goal_is_sealed(search_.level())) {
    coarse_search_.admit(coarse_search_.game_at_spawn());
}

bool SearchPass::has_a_boss() const {
    return std::ranges::any_of(coarse_search_.enemies(), [&](const Enemy& enemy) {
        return search_.world().defeat_matters(enemy.spawn) &&
               !search_.world().moves().kinds[enemy.fighter.kind].phases.empty();
    });
}

bool SearchPass::flood_alone() {
    const bool has_tapes = !search_.request().witnesses.empty();
    const bool gives_up_early = has_tapes || sealed_ || search_.grid().detail().enemies;
    const NodeId patience = has_crates(search_.level()) ? nodes_before_tapes_with_crates : nodes_before_tapes;
    if (has_tapes && has_a_boss()) {
        coarse_search_.allow(nodes_before_boss_tapes, nodes_before_boss_tapes);
    } else {
        coarse_search_.allow(gives_up_early ? patience : CoarseSearch::all_nodes,
                             has_tapes ? completions_before_tapes : CoarseSearch::all_nodes);
    }
    coarse_search_.flood({ObjectKind::goal});
    return reached_the_goal() || (has_tapes && (has_a_boss() || coarse_search_.frontier().has_waiting()));
}

std::optional<Walkthrough> SearchPass::coarse_route() {
    if (!reached_the_goal()) {
        explore_witnesses(coarse_search_);
        coarse_search_.allow(sealed_ || search_.grid().detail().enemies ? 0 : CoarseSearch::all_nodes);
        coarse_search_.flood({ObjectKind::goal});
    }
    if (!reached_the_goal()) {
        explore_witnesses(coarse_search_); // One may start where the search has only now got to.
    }
    return route();
}

std::optional<Walkthrough> SearchPass::fine_route() {
    if (reached_the_goal() || sealed_) {
        return std::nullopt;
    }
    if (search_.grid().detail().enemies) {
        // A boss whom chance has beaten says nothing of the fight.
        if (!has_a_boss()) {
            random_play_finds_ground(coarse_search_, {ObjectKind::goal});
        }
        return route();
    }
    if (!search_.request().seeks_fine_routes) {
        doubt_ = Doubt::budget;
        was_cut_short_ = true;
        return std::nullopt;
    }
    link_long_waits(coarse_search_);
    // Where the verdict could be no better than a doubt, the fine search is not worth all its time.
    constexpr std::size_t ticks_before_doubting = 500'000;
    fine_search_.search(ticks_before_doubting);
    if (!reached_the_goal() && !search_.stopped()) {
        doubt_ = doubt_about_the_goal(coarse_search_, footholds_of(coarse_search_));
        doubted_at_ = coarse_search_.graph().size();
    }
    if (doubt_ && doubt_ != Doubt::machines) {
        return std::nullopt;
    }
    do {
        fine_search_.search();
    } while (!reached_the_goal() && !search_.stopped() &&
             (random_play_finds_ground(coarse_search_, {ObjectKind::goal}) ||
              (!reached_the_goal() && second_look_finds_ground(coarse_search_, fine_search_))));
    return route();
}

bool SearchPass::add_joint_time(Detail& detail, std::span<const Finding> findings) const {
    const PlatformPhases& platforms = search_.grid().platforms();
    const auto before = std::ranges::count(detail.in_joint_time, true);
    const auto is_a_prize = [](const Finding& finding) { return finding.kind < FindingKind::trap; };
    const bool lacks_the_goal = !reached_the_goal() && !sealed_ && !search_.stopped();
    if (lacks_the_goal || (reached_the_goal() && std::ranges::any_of(findings, is_a_prize))) {
        detail.in_joint_time = platforms_worth_timing(coarse_search_, footholds_of(coarse_search_));
    }
    for (const PlatformPhases::Traveller& traveller : platforms.travellers()) {
        // That sooner is better before a pursuer is only a guess, so no bad news may rest on it.
        const auto bears_on = [&](const Finding& finding) {
            return finding.kind != FindingKind::shortcut &&
                   (traveller.pursues || gap_between(finding.where, traveller.reach) < 2 * platforms.range());
        };
        if ((traveller.pursues && lacks_the_goal) || std::ranges::any_of(findings, bears_on)) {
            detail.in_joint_time.resize(search_.level().platforms.size());
            detail.in_joint_time[traveller.platform] = true;
        }
    }
    return std::ranges::count(detail.in_joint_time, true) > before;
}

bool SearchPass::add_far_boardings(Detail& detail, std::span<const Timing> timings) const {
    return !sealed_ && !search_.stopped() &&
           watch_from_afar(platforms_boarded_from_afar(coarse_search_, timings), detail);
}

bool SearchPass::add_hurried_approaches(Detail& detail, std::optional<Walkthrough>& route) {
    const auto watches = [&] {
        const bool is_wanted = reached_the_goal() && (!route || search_.request().widening != Widening::none);
        return is_wanted && !search_.stopped() ? platforms_approached_tightly(coarse_search_, route)
                                               : std::vector<FarWatch>{};
    };
    if (route && !watches().empty()) { // A few tries in this pass are cheaper than another.
        route = widened(coarse_search_, std::move(*route), {usually_wide_enough, 0});
    }
    return watch_from_afar(watches(), detail);
}

bool SearchPass::add_far_platforms(Detail& detail, std::span<const Finding> findings, FarApproach approach) const {
    if (sealed_ || search_.stopped()) {
        return false;
    }
    const PlatformPhases& platforms = search_.grid().platforms();
    std::vector<Bounds> missed;
    for (const Finding& finding : findings) {
        // A way out of a trap starts within it, and one that has a platform beside it has been waited in.
        const auto is_beside = [&](const PlatformPhases::Traveller& traveller) {
            return gap_between(finding.where, traveller.reach) < platforms.range() / 2;
        };
        if (finding.kind < FindingKind::trap ||
            (finding.kind == FindingKind::trap && std::ranges::none_of(platforms.travellers(), is_beside))) {
            missed.push_back(finding.where);
        }
    }
    if (!reached_the_goal()) {
        for (const Foothold& foothold : footholds_of(coarse_search_)) {
            if (!foothold.reached) {
                missed.push_back(bounds_of(std::array{foothold.left, foothold.right}));
            }
        }
        for (const Entity& entity : search_.level().entities) {
            if (entity.kind == ObjectKind::goal) {
                missed.push_back(bounds_of(entity.outline));
            }
        }
    }
    return !missed.empty() && watch_from_afar(far_platforms_by(coarse_search_, missed, approach), detail);
}

/// To the goal, to a prize or out of a trap.
bool SearchPass::lacks_a_way(std::span<const Finding> findings) const {
    const auto is_bad_news = [](const Finding& finding) { return finding.kind != FindingKind::shortcut; };
    return !reached_the_goal() || std::ranges::any_of(findings, is_bad_news);
}

bool SearchPass::add_timed_blocks(Detail& detail, std::span<const Finding> findings) const {
    const std::size_t before = detail.timed_blocks.size();
    if (!sealed_ && !search_.stopped() && lacks_a_way(findings)) {
        std::ranges::copy(blocks_worth_timing(coarse_search_), std::back_inserter(detail.timed_blocks));
    }
    if (!search_.stopped() && reached_the_goal()) {
        std::ranges::copy(blocks_that_may_shut_one_in(coarse_search_), std::back_inserter(detail.timed_blocks));
    }
    detail.timed_blocks = each_once(std::move(detail.timed_blocks));
    return detail.timed_blocks.size() > before;
}

bool SearchPass::add_outlasting(Detail& detail, std::span<const Finding> findings) const {
    return !sealed_ && !search_.stopped() && !detail.outlasts_timers && lacks_a_way(findings) &&
           (detail.outlasts_timers = a_timer_is_worth_outlasting(coarse_search_));
}

bool SearchPass::add_props(Detail& detail, std::span<const Finding> findings) const {
    const EnumSet<PropKind> before = detail.props;
    if (!sealed_ && !search_.stopped()) {
        detail.props.add(props_worth_moving(coarse_search_, lacks_a_way(findings)));
    }
    return detail.props != before;
}

bool SearchPass::add_fine_swimming(Detail& detail, const Solution* beaten) const {
    constexpr double near = 12;
    std::vector<Bounds> places;
    if (beaten != nullptr) {
        for (const Finding& finding : beaten->findings) {
            finding.kind != FindingKind::shortcut ? places.push_back(finding.where) : void();
        }
        for (const Timing& timing : beaten->route->timings) {
            is_too_tight(timing.seconds, usually_wide_enough / 2) ? places.push_back({timing.at, timing.at}) : void();
        }
    }
    const auto is_in_a_downward_current = [&](const Node& node) {
        return coarse_search_.game_at(static_cast<NodeId>(&node - coarse_search_.graph().nodes().data()))
                   .player()
                   .felt_wind()
                   .y < 0;
    };
    const auto may_help = [&](const Node& node) {
        const auto is_near = [&](const Bounds& place) { return distance_between(place, node.feet) < near; };
        return node.cell.gait == Gait::swimming && (beaten == nullptr || std::ranges::any_of(places, is_near)) &&
               (is_by_a_hazard(search_.world(), node.feet) || is_in_a_downward_current(node));
    };
    return !sealed_ && !search_.stopped() && std::ranges::any_of(coarse_search_.graph().nodes(), may_help) &&
           !std::exchange(detail.swims_finely, true);
}

bool SearchPass::may_need_exactness() const {
    const auto has_advantage = [](const Node& node) { return node.advantage > 0; };
    return !was_stopped() && !sealed_ &&
           (reached_the_goal() || std::ranges::any_of(coarse_search_.graph().nodes(), has_advantage));
}

void SearchPass::fill_beaten(Solution& solution, Walkthrough route) {
    solution = {
        .verdict = Verdict::beatable, .doubt = {}, .route = std::move(route), .ground = footholds_of(coarse_search_)};
    if (const auto& tell = search_.request().on_route) {
        Solution so_far = solution;
        so_far.graph = std::make_shared<const Graph>(coarse_search_.graph()); // The findings will add to ours.
        tell(so_far);
    }
    Findings findings =
        findings_of(coarse_search_, *solution.route, solution.route->settled.empty() ? 0 : nodes_before_tapes);
    solution.findings = std::move(findings.found);
    solution.finished = findings.complete;
    enemies_may_matter_ = findings.enemies_may_matter;
    solution.ground = footholds_of(coarse_search_);
    solution.graph = coarse_search_.shared_graph();
}

Solution SearchPass::unbeaten() {
    Solution solution{.ground = footholds_of(coarse_search_)};
    if (reached_the_goal()) {
        solution.doubt = what_was_in_the_way();
    } else if (sealed_ || doubt_ || (doubted_at_ == coarse_search_.graph().size() && !search_.stopped())) {
        solution.doubt = doubt_;
    } else {
        solution.doubt = doubt_about_the_goal(coarse_search_, solution.ground);
    }
    solution.verdict = solution.doubt ? Verdict::unknown : Verdict::blocked;
    solution.finished = !was_stopped();
    // With the goal sealed off, no fine search was made for the rest.
    solution.findings = untouched_collectibles(coarse_search_, sealed_ ? Doubt::budget : solution.doubt);
    if (!reached_the_goal()) {
        solution.dead_end = dead_end_of(coarse_search_, fine_search_, solution.ground);
    }
    return solution;
}

std::optional<Walkthrough> SearchPass::route() {
    if (!reached_the_goal()) {
        return std::nullopt;
    }
    add_easier_ways(coarse_search_);
    return find_forgiving_route(coarse_search_);
}

bool SearchPass::widen(Walkthrough& route, std::optional<Walkthrough> earlier) {
    const Request& request = search_.request();
    if (request.widening == Widening::none) {
        route = better_of(std::move(route), std::move(earlier), 0);
        route.may_be_wider = true;
        return true;
    }
    const double least = request.least_window_seconds;
    const double usual = window_worth_seeking(coarse_search_.graph(), route);
    const WantedWindow wanted =
        request.widening == Widening::in_full ? WantedWindow{std::max(least, usual), least} : WantedWindow{least, 0};
    if (!earlier || is_too_tight(tightest_window(earlier->timings), wanted.hoped)) {
        route = widened(coarse_search_, std::move(route), wanted);
        const double least_for_detours = is_soon_searched(coarse_search_.graph(), route) ? wanted.hoped : wanted.needed;
        if (is_too_tight(tightest_window(route.timings), least_for_detours) &&
            add_detours(coarse_search_, route.tightest_input()->at)) {
            std::optional<Walkthrough> other = this->route();
            if (other && is_easier(other->timings, route.timings)) {
                route = better_of(std::move(route), widened(coarse_search_, std::move(*other), wanted), wanted.needed);
            }
        }
    }
    route = better_of(std::move(route), std::move(earlier), wanted.needed);
    const double window = tightest_window(route.timings);
    const bool should_hurry =
        is_too_tight(window, wanted.hoped) && is_short_of_time(route) && !search_.grid().detail().hurries;
    route.may_be_wider = should_hurry || search_.stopped();
    if (!route.may_be_wider && is_too_tight(window, least)) {
        route = widened_elsewhere(coarse_search_, std::move(route), least);
    }
    return !should_hurry || search_.stopped();
}

/// The graph has a way that the full game would not follow.
Doubt SearchPass::what_was_in_the_way() const {
    const Graph& graph = coarse_search_.graph();
    const auto has_a_fight = [](const Node& node) { return node.arrival && node.arrival->macro == fight; };
    if (!search_.stopped() && std::ranges::any_of(graph.nodes(), has_a_fight)) {
        return Doubt::fights;
    }
    return doubt_near(coarse_search_, search_.level().bounds).value_or(Doubt::machines);
}

} // namespace coyote::solver
