#include "solver/solve.hpp"

#include "game/entities.hpp"
#include "solver/cost_to_go.hpp"
#include "solver/doubts.hpp"
#include "solver/findings.hpp"
#include "solver/footholds.hpp"
#include "solver/routing.hpp"
#include "solver/twins.hpp"
#include "solver/witnesses.hpp"

#include <set>
#include <utility>

namespace coyote::solver {
namespace {

/// How many nodes the search spends on what it put off before it turns to a designer's tapes (fewer if
/// crates, whose places never run out, are among them), and on making the way
/// that it has found easier.
constexpr NodeId nodes_before_tapes = 40'000;
constexpr NodeId nodes_for_an_easier_way = 10'000;
constexpr NodeId all_nodes = std::numeric_limits<NodeId>::max();

/// One coarse search of the level, and all that follows from it.
class SearchPass {
public:
    SearchPass(const Request& request, const Detail& detail)
        : search_(request, detail), coarse_search_(search_), fine_search_(coarse_search_, {ObjectKind::goal}) {
        coarse_search_.admit(coarse_search_.game_at_spawn());
    }

    std::optional<Walkthrough> coarse_route() {
        const bool has_tapes = !search_.request().witnesses.empty();
        const bool gives_up_early = has_tapes || sealed_ || search_.grid().detail().enemies;
        const bool has_crates = std::ranges::count(search_.level().props, PropKind::crate, &Prop::kind) > 0;
        coarse_search_.allow(gives_up_early ? nodes_before_tapes / (has_crates ? 12 : 1) : all_nodes);
        coarse_search_.flood({ObjectKind::goal});
        if (!reached_the_goal()) {
            explore_witnesses(coarse_search_);
            coarse_search_.allow(sealed_ || search_.grid().detail().enemies ? 0 : all_nodes);
            coarse_search_.flood({ObjectKind::goal});
        }
        return route();
    }

    std::optional<Walkthrough> fine_route() {
        if (reached_the_goal() || sealed_ || search_.grid().detail().enemies) {
            return std::nullopt;
        }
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
        } while (!reached_the_goal() && !search_.stopped() && second_look_finds_ground());
        return route();
    }

    /// Returns whether any platforms were added that might let the player by at just the right moment.
    bool add_joint_time(Detail& detail) const {
        if (reached_the_goal() || sealed_ || search_.stopped()) {
            return false;
        }
        const auto before = std::ranges::count(detail.in_joint_time, true);
        detail.in_joint_time = platforms_worth_timing(coarse_search_, footholds_of(coarse_search_));
        return std::ranges::count(detail.in_joint_time, true) > before;
    }

    /// The same for those by a trap or by a prize that was not reached.
    bool add_joint_time_by(std::span<const Finding> findings, Detail& detail) const {
        const PlatformPhases& platforms = search_.grid().platforms();
        const auto before = std::ranges::count(detail.in_joint_time, true);
        const auto is_a_prize = [](const Finding& finding) { return finding.kind < FindingKind::trap; };
        if (std::ranges::any_of(findings, is_a_prize)) {
            detail.in_joint_time = platforms_worth_timing(coarse_search_, footholds_of(coarse_search_));
        }
        detail.in_joint_time.resize(search_.level().platforms.size());
        for (const PlatformPhases::Traveller& traveller : platforms.travellers()) {
            const auto is_by = [&](const Finding& finding) {
                return finding.kind != FindingKind::shortcut &&
                       gap_between(finding.where, traveller.reach) < 2 * platforms.range();
            };
            detail.in_joint_time[traveller.platform] =
                detail.in_joint_time[traveller.platform] || std::ranges::any_of(findings, is_by);
        }
        return std::ranges::count(detail.in_joint_time, true) > before;
    }

    /// Whether an exact search might find the route that this one did not.
    bool may_need_exactness() const {
        const auto has_advantage = [](const Node& node) { return node.advantage > 0; };
        return !search_.stopped() && !sealed_ &&
               (reached_the_goal() || std::ranges::any_of(coarse_search_.graph().nodes(), has_advantage));
    }

    /// Fills `solution` as it goes, so that the route is kept if the memory runs out later.
    void fill_beaten(Solution& solution, Walkthrough route) {
        solution = {.verdict = Verdict::beatable,
                    .doubt = {},
                    .route = std::move(route),
                    .ground = footholds_of(coarse_search_)};
        if (const auto& tell = search_.request().on_route) {
            Solution so_far = solution;
            so_far.graph = std::make_shared<const Graph>(coarse_search_.graph()); // The findings will add to ours.
            tell(so_far);
        }
        Findings findings = findings_of(coarse_search_, *solution.route);
        solution.findings = std::move(findings.found);
        solution.finished = findings.complete;
        solution.ground = footholds_of(coarse_search_);
        solution.graph = coarse_search_.shared_graph();
    }

    Solution unbeaten() {
        Solution solution{.ground = footholds_of(coarse_search_)};
        if (reached_the_goal()) {
            solution.doubt = what_was_in_the_way();
        } else if (sealed_ || doubt_ || (doubted_at_ == coarse_search_.graph().size() && !search_.stopped())) {
            solution.doubt = doubt_;
        } else {
            solution.doubt = doubt_about_the_goal(coarse_search_, solution.ground);
        }
        solution.verdict = solution.doubt ? Verdict::unknown : Verdict::blocked;
        solution.finished = !search_.stopped();
        // With the goal sealed off, no fine search was made for the rest.
        solution.findings = untouched_collectibles(coarse_search_, sealed_ ? Doubt::budget : solution.doubt);
        if (!reached_the_goal()) {
            solution.dead_end = dead_end_of(coarse_search_, fine_search_, solution.ground);
        }
        return solution;
    }

private:
    bool reached_the_goal() const { return coarse_search_.has_reached(goal_node); }

    std::optional<Walkthrough> route() {
        if (!reached_the_goal()) {
            return std::nullopt;
        }
        coarse_search_.allow(nodes_for_an_easier_way + coarse_search_.graph().size() / 2);
        coarse_search_.widen_the_way();
        settle_put_off_nodes(coarse_search_, PropMoves::ignored);
        place_crates_better();
        return find_forgiving_route(search_, coarse_search_.graph());
    }

    /// The first place for a crate that will do is seldom the best. So where a jump by one looks tight, all are tried.
    void place_crates_better() {
        constexpr double toll_of_a_tight_jump = 4;
        constexpr double near = 4;
        const Graph& graph = coarse_search_.graph();
        const FactReader& facts = search_.grid().facts();
        std::set<std::uint32_t> crates;
        if (graph.layers().size() > 1 && !search_.level().props.empty()) {
            const CostToGo cost_to_go{graph, search_, std::array{goal_node}};
            for (const Link* link = cost_to_go.next(spawn_node); link != nullptr; link = cost_to_go.next(link->to)) {
                const Vec2 feet = graph[link->from].feet;
                if (link->has_macro() && cost_to_go.toll(link->from, feet, link->macro) > toll_of_a_tight_jump) {
                    const std::span<const PartMotion> props = coarse_search_.game_at(link->from).props().motions();
                    std::ranges::copy(facts.crates_near(feet, near, props), std::inserter(crates, crates.end()));
                }
            }
        }
        for (const std::uint32_t crate : crates) {
            for (std::vector<NodeId> nodes; coarse_search_.is_within_allowance() && search_.go_on() &&
                                            !(nodes = coarse_search_.frontier().take_moved(crate)).empty();) {
                coarse_search_.expand(nodes);
                coarse_search_.flood();
            }
        }
        settle_put_off_nodes(coarse_search_, PropMoves::ignored);
    }

    /// The graph has a way that the full game would not follow.
    Doubt what_was_in_the_way() const {
        const Graph& graph = coarse_search_.graph();
        const auto has_a_fight = [](const Node& node) { return node.arrival && node.arrival->macro == fight; };
        if (!search_.stopped() && std::ranges::any_of(graph.nodes(), has_a_fight)) {
            return Doubt::fights;
        }
        return doubt_near(coarse_search_, search_.level().bounds).value_or(Doubt::machines);
    }

    /// A close miss may be the fine search's own fault, so the ground before it is searched more finely still.
    bool second_look_finds_ground() {
        constexpr SearchResolution finest{.scale = 0.4, .most_ticks = 300'000};
        const auto with_tie_break = [&](TieBreak tie_break) {
            return SearchResolution{finest.scale, finest.most_ticks, false, tie_break};
        };
        return finds_ground(origins_of_close_misses(coarse_search_, fine_search_),
                            {{finest.scale, finest.most_ticks, true}, finest}) ||
               finds_ground(
                   origins_of_close_shaves(coarse_search_, fine_search_),
                   {finest, with_tie_break(TieBreak::high_and_behind), with_tie_break(TieBreak::low_and_ahead)});
    }

    bool finds_ground(const std::vector<NodeId>& origins, std::initializer_list<SearchResolution> resolutions) {
        if (origins.empty()) {
            return false;
        }
        constexpr double run_up = 6;
        const Graph& graph = coarse_search_.graph();
        const auto distance = [&](NodeId node) {
            double nearest = Bounds::far;
            for (const NodeId origin : origins) {
                nearest = std::min(nearest, length(graph[origin].feet - graph[node].feet));
            }
            return nearest < run_up ? nearest : Bounds::far;
        };
        const auto ground_reached = [&] {
            return std::ranges::count(footholds_of(coarse_search_), true, &Foothold::reached);
        };
        const auto before = ground_reached();
        for (const SearchResolution& resolution : resolutions) {
            FineSearch{coarse_search_, {ObjectKind::goal}, {}, resolution}.search(
                distance, [&] { return coarse_search_.has_reached(goal_node); });
        }
        return ground_reached() > before || coarse_search_.has_reached(goal_node);
    }

    Search search_;
    CoarseSearch coarse_search_;
    FineSearch fine_search_;
    std::optional<Doubt> doubt_;
    NodeId doubted_at_ = 0; ///< The size that the graph had then.
    bool sealed_ = !search_.world().has(ObjectKind::goal) || goal_is_sealed(search_.level());
};

/// Each pass tells more apart than the last, where that might find a way.
void search_in_passes(const Request& request, Solution& solution) {
    for (Detail detail;;) {
        SearchPass pass{request, detail};
        std::optional<Walkthrough> route = pass.coarse_route();
        if (!route && pass.add_joint_time(detail)) {
            continue;
        }
        route = route ? std::move(route) : pass.fine_route();
        if (route) {
            pass.fill_beaten(solution, std::move(*route));
            if (solution.finished && pass.add_joint_time_by(solution.findings, detail)) {
                continue;
            }
            return;
        }
        if (solution.route) {
            return; // That of the pass before stands.
        }
        if (pass.add_joint_time(detail) || (pass.may_need_exactness() && !std::exchange(detail.exact, true))) {
            continue;
        }
        if (detail.enemies) {
            return; // The doubt of the pass before stands.
        }
        solution = pass.unbeaten();
        if (solution.doubt != Doubt::fights || !solution.finished) {
            return;
        }
        detail.exact = detail.enemies = true;
    }
}

} // namespace

Solution solve(const Request& request) {
    Solution solution;
    try {
        search_in_passes(request, solution);
    } catch (const std::bad_alloc&) {
        solution.finished = false;
    }
    return solution;
}

std::optional<Walkthrough> mend_route(const Request& request, const Graph& earlier) {
    Search search{request, earlier.detail()};
    return find_route(search, earlier);
}

} // namespace coyote::solver
