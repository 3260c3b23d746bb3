#include "solver/traps.hpp"

#include "solver/combined_losses.hpp"
#include "solver/doubts.hpp"
#include "solver/fine_search.hpp"
#include "solver/hidden_traps.hpp"
#include "solver/random_play.hpp"
#include "solver/shortest_paths.hpp"
#include "solver/solution_text.hpp"
#include "solver/trap_tapes.hpp"
#include "solver/travels.hpp"
#include "solver/twins.hpp"

#include <fmt/core.h>

#include <ranges>
#include <set>
#include <utility>

namespace coyote::solver {
namespace {

/// All that can be reached from a node by `neighbours`, in ascending order.
template <typename Neighbours>
std::vector<NodeId> closure_of(NodeId start, const Neighbours& neighbours) {
    std::set<NodeId> found{start};
    for (std::vector<NodeId> open{start}; !open.empty();) {
        const NodeId node = open.back();
        open.pop_back();
        for (const NodeId next : neighbours(node)) {
            if (next >= spawn_node && found.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return {found.begin(), found.end()};
}

bool holds(std::span<const NodeId> nodes, NodeId node) {
    return std::ranges::binary_search(nodes, node);
}

class TrapSearch {
public:
    explicit TrapSearch(CoarseSearch& coarse_search)
        : coarse_search_(coarse_search), graph_(coarse_search.graph()),
          takes_power_(link_to_a_lasting_high_jump(coarse_search)) {
        if (takes_power_) {
            GameState state = coarse_search.game_at(spawn_node).state();
            for (const Link& link : graph_.first_way_to(takes_power_->to)) {
                state = link.respawn ? coarse_search.respawns()[*link.respawn].touched : state;
            }
            state.powers = coarse_search.game_at(takes_power_->to).state().powers;
            respawn_with_power_ = coarse_search.admit(coarse_search.respawned(std::move(state)));
        }
    }

    /// Returns whether the allowance was enough. Where only a tape gets through, it could not solve the same puzzles
    /// again with the props that a death puts back.
    bool find(bool has_taped_stretches) {
        for (bool changed = true, complete = true;;) {
            if (!changed || coarse_search_.search().stopped()) {
                return complete;
            }
            do {
                while (respawn_nodes_.size() < coarse_search_.respawns().size()) {
                    const GameState& touched = coarse_search_.respawns()[respawn_nodes_.size()].touched;
                    respawn_nodes_.push_back(coarse_search_.admit(coarse_search_.respawned(touched)));
                }
                complete = settle_put_off_nodes(coarse_search_, PropMoves::followed,
                                                has_taped_stretches ? std::span<const NodeId>{} : respawn_nodes_);
            } while ((respawn_nodes_.size() < coarse_search_.respawns().size() || combine_losses(coarse_search_)) &&
                     !coarse_search_.search().stopped());
            find_safe_nodes();
            group_traps();
            std::vector<NodeId> suspects;
            std::ranges::for_each(traps_, [&](const Trap& trap) {
                std::ranges::copy(trap.approach.empty() ? trap.nodes : trap.approach, std::back_inserter(suspects));
            });
            changed = coarse_search_.complete(std::move(suspects));
            for (const Trap& trap : changed ? std::span<const Trap>{} : traps_) {
                changed = breaks_out(trap) || changed;
            }
        }
    }

    std::span<const Trap> traps() const { return traps_; }

    /// The fewest changes to the level without which some of its ground is safe, and any others that would do as well.
    /// None if it never is.
    Facts changes_behind(const Trap& trap) const {
        std::map<std::size_t, Facts> by_count;
        for (const NodeId node : trap.nodes) {
            for (auto other = graph_.find_in_any_layer(graph_[node].cell); other && graph_[node].cell.on_ground();
                 other = graph_[*other].same_place) {
                // One that has a further change may be safe by that, and not by lacking a loss.
                if (*other >= safe_.size() || !safe_[*other] || !graph_[*other].is_expanded() ||
                    !tells_of_all(graph_.facts_of(node), graph_.facts_of(*other))) {
                    continue;
                }
                Facts losses;
                std::ranges::set_difference(graph_.facts_of(node), graph_.facts_of(*other), std::back_inserter(losses));
                std::erase_if(losses, [](const Fact& fact) { return fact.is_a_means(); });
                for (const Fact& loss : losses) {
                    if (Facts& changes = by_count[losses.size()]; !tells_of(changes, loss)) {
                        changes.push_back(loss);
                    }
                }
            }
        }
        return by_count.empty() ? Facts{} : by_count.begin()->second;
    }

private:
    /// A node that was never expanded is given the benefit of the doubt.
    void find_safe_nodes() {
        const ReversedGraph reversed{graph_};
        can_die_ = reversed.nodes_that_reach(std::array{death_node});
        std::vector<NodeId> targets{goal_node};
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            if (graph_[node].links.empty() && graph_[node].expansion != Expansion::partial) {
                targets.push_back(node);
            }
        }
        // So is one that leads to a checkpoint, and then to a death that brings the player back somewhere safe.
        for (std::size_t before = 0; std::exchange(before, targets.size()) != targets.size();) {
            safe_ = reversed.nodes_that_reach(targets);
            for (NodeId node = spawn_node; node < graph_.size(); ++node) {
                const auto saves = [&](const Link& link) {
                    return link.respawn && *link.respawn < respawn_nodes_.size() &&
                           safe_[respawn_nodes_[*link.respawn]] && can_die_[link.to];
                };
                if (!safe_[node] && std::ranges::any_of(graph_[node].links, saves)) {
                    targets.push_back(node);
                }
            }
        }
    }

    std::vector<NodeId> reach_of(NodeId start) const {
        return closure_of(start, [&](NodeId node) { return graph_[node].links | std::views::transform(&Link::to); });
    }

    /// A checkpoint may be touched through a wall, and bring the player back on its other side.
    bool can_die_after(RespawnId respawn) const {
        return std::ranges::any_of(graph_.nodes(), [&](const Node& node) {
            return std::ranges::any_of(node.links,
                                       [&](const Link& link) { return link.respawn == respawn && can_die_[link.to]; });
        });
    }

    void group_traps() {
        traps_.clear();
        std::set<EntityId> checkpoints;
        const auto is_known = [&](NodeId node) {
            return std::ranges::any_of(traps_, [&](const Trap& trap) { return holds(trap.nodes, node); });
        };
        for (RespawnId respawn = 0; respawn < respawn_nodes_.size(); ++respawn) {
            if (const NodeId node = respawn_nodes_[respawn];
                !safe_[node] && (can_die_[node] || can_die_after(respawn)) && !is_known(node) &&
                checkpoints.insert(coarse_search_.respawns()[respawn].checkpoint).second) {
                traps_.push_back({reach_of(node), {}, respawn});
            }
        }
        if (takes_power_ && !safe_[respawn_with_power_] && can_die_[respawn_with_power_] &&
            (can_die_[takes_power_->to] || !safe_[takes_power_->to])) {
            traps_.push_back({.nodes = reach_of(respawn_with_power_), .takes_power = takes_power_});
        }
        std::map<NodeId, std::vector<NodeId>> sources;
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            if (!safe_[node] && !can_die_[node]) {
                sources.try_emplace(node);
                std::ranges::for_each(graph_[node].links, [&](const Link& link) { sources[link.to].push_back(node); });
            }
        }
        // A trap is a group of such nodes that lead to each other and to nothing else.
        std::set<NodeId> seen;
        for (auto entry = sources.rbegin(); entry != sources.rend(); ++entry) {
            if (seen.contains(entry->first)) {
                continue;
            }
            Trap trap{reach_of(entry->first), closure_of(entry->first, [&](NodeId node) { return sources.at(node); })};
            seen.insert(trap.approach.begin(), trap.approach.end());
            if (std::ranges::includes(trap.approach, trap.nodes)) {
                traps_.push_back(std::move(trap));
            }
        }
        std::ranges::sort(traps_, {}, [](const Trap& trap) { return trap.nodes.front(); });
    }

    /// Returns whether one that moves by itself has come to a new place meanwhile, which is then in the graph.
    bool waits_for_a_crate(const Trap& trap) {
        const NodeId known = graph_.size();
        const auto stands = [&](NodeId node) { return graph_[node].cell.gait == Gait::standing; };
        if (const auto standing = std::ranges::find_if(trap.nodes, stands); standing != trap.nodes.end()) {
            link_a_long_wait(coarse_search_, *standing);
        }
        return graph_.size() > known;
    }

    /// Returns whether the fine search or random play has found a way out, or new ground, which is then in the graph.
    bool breaks_out(const Trap& trap) {
        constexpr SearchResolution resolution{.most_ticks = 200'000};
        const NodeId known = graph_.size();
        Bounds region;
        std::ranges::for_each(trap.nodes, [&](NodeId node) { region = region.including(graph_[node].feet); });
        const auto is_alike = [&](const Bounds& other) {
            return other.grown(1).contains(region) && region.grown(1).contains(other);
        };
        if (std::ranges::any_of(confirmed_, is_alike)) {
            return false;
        }
        const auto leads_out = [&](NodeId node) {
            return node < safe_.size() && (safe_[node] || (can_die_[node] && !trap.outlasts_death()));
        };
        if (waits_for_a_crate(trap)) {
            return true;
        }
        bool out = false;
        const auto is_way_out = [&](NodeId node) { return !out && (out = leads_out(node)); };
        FineSearch fine_search{coarse_search_, {}, is_way_out, resolution};
        // Where a prop has moved, the finding says that it may not hold.
        const bool by_a_prop = std::ranges::any_of(trap.nodes, [&](NodeId node) {
            return graph_[node].cell.facts.props != 0 &&
                   coarse_search_.search().grid().facts().is_near_a_loose_prop(
                       graph_[node].feet, coarse_search_.game_at(node).props().motions());
        });
        const auto rank = [&](NodeId node) {
            return holds(trap.nodes, node) && !by_a_prop ? -graph_[node].feet.y : Bounds::far;
        };
        fine_search.search(rank, [&] { return out; });
        out = out || (graph_.size() == known && link_random_finds(coarse_search_, rank, leads_out));
        if (!out && graph_.size() == known) {
            confirmed_.push_back(region);
        }
        return out || graph_.size() > known;
    }

    CoarseSearch& coarse_search_;
    const Graph& graph_;
    std::optional<Link> takes_power_;
    NodeId respawn_with_power_ = spawn_node;
    std::vector<NodeId> respawn_nodes_;
    std::vector<bool> safe_;
    std::vector<bool> can_die_;
    std::vector<Trap> traps_;
    std::vector<Bounds> confirmed_; ///< The same ground under other facts is not searched again.
};

/// Whether the same changes strand the player on the same ground, as a lift does wherever it has stopped. Each place of
/// a crate is a trap of its own.
bool is_stranded_alike(const Trap& one, const Trap& other, const CoarseSearch& coarse_search) {
    const Graph& graph = coarse_search.graph();
    const Facts& ones = graph.facts_of(one.nodes.front());
    const Facts& others = graph.facts_of(other.nodes.front());
    const auto is_alike = [&](const Fact& fact, const Fact& counterpart) {
        return coarse_search.search().grid().facts().is_a(PropKind::crate, fact) ? fact == counterpart
                                                                                 : fact.is_about(counterpart);
    };
    const auto is_shared = [&](NodeId node) {
        return graph[node].cell.on_ground() &&
               std::ranges::any_of(graph.at(place_of(graph[node].feet)),
                                   [&](NodeId there) { return holds(other.nodes, there); });
    };
    return !one.outlasts_death() && !other.outlasts_death() && std::ranges::equal(ones, others, is_alike) &&
           std::ranges::any_of(one.nodes, is_shared);
}

Bounds ground_of(const Trap& trap, const CoarseSearch& coarse_search) {
    Bounds ground;
    for (const NodeId node : trap.nodes) {
        if (const Cell& cell = coarse_search.graph()[node].cell; cell.on_ground() || cell.gait == Gait::swimming) {
            ground = ground.including(box_of(coarse_search.game_at(node).player()));
        }
    }
    return ground;
}

/// The soonest link that makes a trap certain, or that touches its checkpoint.
const Link* entrance_of(const Trap& trap, const Graph& graph, std::span<const double> seconds) {
    if (trap.takes_power) {
        return &*trap.takes_power;
    }
    const Link* first = nullptr;
    for (const Node& node : graph.nodes()) {
        for (const Link& link : node.links) {
            const bool enters = trap.respawn ? link.respawn == trap.respawn
                                             : holds(trap.approach, link.to) && !holds(trap.approach, link.from);
            if (enters && (link.has_macro() || link.macro == fight) &&
                seconds[link.from] + link.seconds <
                    (first != nullptr ? seconds[first->from] + first->seconds : Bounds::far)) {
                first = &link;
            }
        }
    }
    return first;
}

std::string change_text(const Fact& fact, const Search& search) {
    const Level& level = search.level();
    switch (fact.kind) {
    case FactKind::gauge:
        return "the gauge is spent";
    case FactKind::signal:
        return fmt::format("'{}' is on", search.world().map().wiring().names()[fact.id]);
    case FactKind::entity:
        return fmt::format("the ground at {} is gone", place_text(bounds_of(level.entities[fact.id].outline).centre()));
    case FactKind::platform:
        return fmt::format("the platform from {} has stopped", place_text(level.platforms[fact.id].centre));
    case FactKind::enemy:
        return fmt::format("the enemy from {} is beaten", place_text(level.enemies[fact.id].feet));
    default:
        const Prop& prop = level.props[search.world().map().pieces()[search.grid().facts().piece_of(fact)].prop];
        return fmt::format("the {} from {} has moved", prop.kind == PropKind::crate ? "crate" : "prop",
                           place_text(prop.pose.position));
    }
}

/// Without its doubt and its tape.
Finding finding_for(const Trap& trap, const Link& entrance, const Bounds& ground, const TrapSearch& search,
                    const CoarseSearch& coarse_search) {
    Finding finding{.kind = FindingKind::trap};
    if (trap.respawn) {
        finding.cause = TrapCause::checkpoint;
        finding.where = bounds_of(
            coarse_search.search().level().entities[coarse_search.respawns()[*trap.respawn].checkpoint].outline);
        return finding;
    }
    if (trap.takes_power) {
        const EntityId pickup = coarse_search.game_at(entrance.to).state().grant(Power::high_jump)->from;
        finding.cause = TrapCause::power;
        finding.where = bounds_of(coarse_search.search().level().entities[pickup].outline);
        return finding;
    }
    for (const Fact& fact : search.changes_behind(trap)) {
        finding.changes.push_back(change_text(fact, coarse_search.search()));
    }
    finding.cause = finding.changes.empty() ? TrapCause::ground : TrapCause::change;
    finding.where = finding.cause == TrapCause::change || ground.empty()
                        ? box_of(coarse_search.game_at(entrance.to).player()).grown(cell_size)
                        : ground;
    return finding;
}

} // namespace

bool add_traps(CoarseSearch& coarse_search, const Walkthrough& route, std::vector<Finding>& findings) {
    const Graph& graph = coarse_search.graph();
    TrapSearch search{coarse_search};
    const bool complete = search.find(!route.settled.empty());
    if (coarse_search.search().stopped() || search.traps().empty()) {
        return complete;
    }
    const std::vector<double> seconds = seconds_from_spawn(graph, seconds_of);
    std::vector<const Trap*> listed;
    for (const Trap& trap : search.traps()) {
        const Link* entrance = entrance_of(trap, graph, seconds);
        // With no entrance, only a death in another trap leads there.
        if (entrance == nullptr || std::ranges::any_of(listed, [&](const Trap* other) {
                return is_stranded_alike(trap, *other, coarse_search);
            })) {
            continue;
        }
        listed.push_back(&trap);
        const Bounds ground = ground_of(trap, coarse_search);
        Finding finding = finding_for(trap, *entrance, ground, search, coarse_search);
        const auto same = std::ranges::find_if(findings, [&](const Finding& other) {
            return other.kind == FindingKind::trap && other.where.overlaps(finding.where);
        });
        if (same != findings.end()) {
            same->where = same->where.including(finding.where);
        } else {
            // A blow on any enemy fills the gauge.
            const bool may_refill =
                tells_of(graph.facts_of(trap.nodes.front()), {FactKind::gauge}) && !coarse_search.enemies().empty();
            const auto doubt_about = graph[trap.nodes.front()].cell.facts.props == 0 ? doubt_about_a_trap : doubt_near;
            finding.doubt = may_refill ? Doubt::fights : doubt_about(coarse_search, ground.including(finding.where));
            if (play_into(trap, *entrance, ground, coarse_search, route, finding)) {
                findings.push_back(std::move(finding));
            }
        }
    }
    return complete;
}

} // namespace coyote::solver
