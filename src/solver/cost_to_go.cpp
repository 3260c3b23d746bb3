#include "solver/cost_to_go.hpp"

#include <tsl/robin_set.h>

#include <unordered_map>
#include <utility>

namespace coyote::solver {
namespace {

/// More time than this on one side of a press makes it no easier.
constexpr double ample_slack = 0.3;

/// A jump with this window costs a second, and one with half of it eight.
constexpr double easy_window = 0.5;

/// What the cells at the two ends of a window add to it, and what the buffer adds at a wall.
constexpr double ends_of_a_window = 0.04;
constexpr double early_at_a_wall = 0.12;

/// The share of a partial node's time that is taken to be inside a window, where no node beyond it shows that it is.
constexpr double hope_in_the_untried = 0.5;

/// What is added for a state that is only near a cell of the graph.
constexpr double cost_of_straying = 1;

/// What is added for a link that a plan could not follow, at first. It stays open, since it may be the only way.
constexpr double cost_of_distrust = 10;
/// What is added for each change of direction among platforms, where one has proved tight.
constexpr double cost_of_impatience = 3;
/// In metres, how far that holds, and how far a measured window does.
constexpr double reach_of_impatience = 12;
constexpr double reach_of_a_window = 1.25;
/// It takes in the flight before the tight input, whose landing may be the cause.
constexpr double reach_of_a_variation = 15;
/// What each second of lag costs: a little, until a search is repeated because its route came too late.
constexpr double usual_cost_of_lag = 2;
constexpr double exact_cost_of_lag = 100;
/// A target's props may be this many seconds from where the player's are.
constexpr double mismatch_at_a_target = 0.8;

/// A node's advantage may be only that of the first to arrive, so a route that heeds it can hop and dawdle as that one
/// did. One that hurries goes by the seconds alone.
double cost_of_lag(const Detail& detail) {
    if (detail.hurries) {
        return 0;
    }
    return detail.exact ? exact_cost_of_lag : usual_cost_of_lag;
}

/// While platforms move, a person would rather keep still or keep going than pace to and fro.
double effort_of(const MacroAction& macro, const Cell& cell) {
    const Pad& first = macro.segments.front().pad;
    if (cell.scene == 0 || cell.gait >= Gait::climbing || cell.gait == Gait::wall) {
        return macro.effort;
    }
    if (cell.side == 0 && macro.segments.size() == 1 && first == Pad{}) {
        return 0;
    }
    const bool sets_off = first.steers() && (cell.side == 0 || !first.held.includes(towards(cell.side).held));
    return macro.effort + (sets_off ? steering_effort : 0);
}

std::vector<NodeId> stretches_of(const Graph& graph) {
    Groups groups{graph.size()};
    std::unordered_map<std::uint32_t, NodeId> first_on_platform;
    for (NodeId id = spawn_node; id < graph.size(); ++id) {
        const Node& node = graph[id];
        if (node.carried) {
            groups.join(id, first_on_platform.try_emplace(node.cell.ground, id).first->second);
            continue;
        }
        for (const Link& link : node.links) {
            const Node& to = graph[link.to];
            const bool walk = link.has_macro() && graph.macros()[link.macro].until == Until::next_cell &&
                              !graph.macros()[link.macro].needs.has(Need::dash);
            if (walk && link.to >= spawn_node && node.cell.on_ground() && to.cell.on_ground() && !to.carried) {
                groups.join(id, link.to);
            }
        }
    }
    std::vector<NodeId> stretches(graph.size());
    for (NodeId id = 0; id < graph.size(); ++id) {
        stretches[id] = groups.of(id);
    }
    return stretches;
}

} // namespace

double cost_of_window(double seconds) {
    const double tightness = easy_window / seconds;
    return std::min(tightness * tightness * tightness, 1000.0);
}

CostToGo::CostToGo(const Graph& graph, const Search& search, std::span<const NodeId> targets)
    : graph_(graph), targets_(targets.begin(), targets.end()),
      is_death_a_target_(std::ranges::count(targets, death_node) > 0), grid_(search.grid()),
      threads_(&search.threads()), run_speed_(search.tuning().run_speed),
      enough_in_a_hurry_(search.effort().least_window > 0 ? search.effort().least_window : usually_wide_enough),
      effort_in_a_hurry_(search.effort().hurry.share_of_effort), tight_windows_(graph.tight_windows()) {
    read_the_graph();
    find_the_ways();
}

void CostToGo::read_the_graph() {
    if (reversed_ && changes_read_ == graph_.changes().size()) {
        return;
    }
    const std::vector<std::size_t> old_first_links = std::move(first_links_);
    threads_->run(2, [this](std::size_t half) {
        if (half == 0) {
            reversed_ = std::make_shared<const ReversedGraph>(graph_);
        } else {
            read_the_waits();
            read_the_stretches();
        }
    });
    const std::size_t read = std::exchange(changes_read_, graph_.changes().size());
    keep_costs_away_from(old_first_links.empty() ? std::span<const NodeId>{} : graph_.changes().subspan(read),
                         old_first_links);
}

/// A link's window is estimated from the nodes within a few metres of it.
void CostToGo::keep_costs_away_from(std::span<const NodeId> changed, std::span<const std::size_t> old_first_links) {
    constexpr double cells_across = 8;
    tsl::robin_set<Place, CellHash> near;
    for (const NodeId node : each_once({changed.begin(), changed.end()})) {
        std::ranges::for_each(places_round(graph_[node].feet / cells_across, 1),
                              [&](Place place) { near.insert(place); });
        holds_below_ = node < ways_.cost.size() ? std::min(holds_below_, ways_.cost[node]) : holds_below_;
    }
    const std::vector<float> old = std::exchange(link_costs_, std::vector<float>(reversed_->links().size(), -1));
    for (NodeId node = spawn_node; node + 1 < old_first_links.size(); ++node) {
        if (!near.contains(place_of(graph_[node].feet / cells_across))) {
            std::ranges::copy(std::span{old}.subspan(old_first_links[node], graph_[node].links.size()),
                              std::span{link_costs_}.subspan(first_links_[node]).begin());
        }
    }
}

void CostToGo::read_the_stretches() {
    stretches_ = stretches_of(graph_);
    extents_.assign(graph_.size(), {Bounds::far, -Bounds::far});
    for (NodeId node = spawn_node; node < graph_.size(); ++node) {
        auto& [left, right] = extents_[stretches_[node]];
        left = std::min(left, graph_[node].feet.x);
        right = std::max(right, graph_[node].feet.x);
    }
}

void CostToGo::read_the_waits() {
    later_.assign(graph_.size(), nullptr);
    earlier_.assign(graph_.size(), nullptr);
    first_links_.assign(1, 0);
    for (const Node& node : graph_.nodes()) {
        first_links_.push_back(first_links_.back() + node.links.size());
        for (const Link& link : node.links) {
            if (link.has_macro() && carries_on(graph_.macros()[link.macro], node.cell)) {
                later_[link.from] = &link;
                const bool same_way = graph_[link.to].cell.side == node.cell.side && link.to != link.from;
                earlier_[link.to] = same_way && earlier_[link.to] == nullptr ? &link : earlier_[link.to];
            }
        }
    }
}

std::size_t CostToGo::index_of(const Link& link) const {
    return first_links_[link.from] + static_cast<std::size_t>(&link - graph_[link.from].links.data());
}

double CostToGo::regret(NodeId from, MacroId macro) const {
    const Link* link = graph_.link(from, macro);
    return link != nullptr ? link_costs_[index_of(*link)] + ways_.cost[link->to] - ways_.cost[from] : 0;
}

void CostToGo::distrust(const Link& link) {
    float& cost = link_costs_[index_of(link)];
    float& added = distrusted_[{link.from, link.macro}];
    const float more = std::max(static_cast<float>(cost_of_distrust), 2 * added);
    added += more;
    cost += more;
    if (next(link.from) == &link) {
        holds_below_ = ways_.cost[link.from];
        find_the_ways();
    }
}

void CostToGo::catch_up() {
    if (changes_read_ != graph_.changes().size()) {
        learn({});
    }
}

void CostToGo::learn(std::span<const TightWindow> tight_windows) {
    std::ranges::copy(tight_windows, std::back_inserter(tight_windows_));
    read_the_graph();
    for (const TightWindow& each : tight_windows) {
        forget_costs_near(each.feet, each.steers ? reach_of_impatience : reach_of_a_window);
    }
    find_the_ways();
}

void CostToGo::vary(const std::optional<Variation>& variation) {
    read_the_graph();
    for (const std::optional<Variation>& each : {std::exchange(variation_, variation), variation}) {
        if (each) {
            forget_costs_near(each->centre, reach_of_a_variation);
        }
    }
    find_the_ways();
}

void CostToGo::forget_costs_near(Vec2 place, double metres) {
    for (NodeId node = spawn_node; node < graph_.size(); ++node) {
        if (length(place - graph_[node].feet) < metres) {
            std::fill_n(link_costs_.begin() + static_cast<std::ptrdiff_t>(first_links_[node]),
                        graph_[node].links.size(), -1);
        }
    }
}

/// A factor. Half of it is the same at the nodes round about, or a macro action's best node would always make up for
/// it.
double CostToGo::error_on(std::optional<NodeId> from, Vec2 feet, MacroId macro) const {
    if (!variation_ || length(variation_->centre - feet) >= reach_of_a_variation) {
        return 1;
    }
    constexpr double metres_alike = 4;
    const double most = Random{variation_->seed}.between(0.2, 0.7);
    const auto error = [&](std::int64_t key) {
        return Random{mixed(mixed(variation_->seed, macro), key)}.between(1 - most, 1 + most);
    };
    return error(2 * std::lround(feet.x / metres_alike)) * error(2 * std::int64_t{from.value_or(0)} + 1);
}

/// A drop has no estimate to put an error on, so one variation in three shuns every way off the ground near its centre.
bool CostToGo::is_shunned(const Link& link) const {
    if (!variation_ || !graph_[link.from].cell.on_ground()) {
        return false;
    }
    constexpr double furthest = 8;
    const double metres = Random{mixed(variation_->seed, -1)}.between(-2 * furthest, furthest);
    return length(variation_->centre - graph_[link.from].feet) < metres &&
           (link.to < spawn_node || stretches_[link.to] != stretches_[link.from]);
}

double CostToGo::cost_of(const Link& link) const {
    if (!link.can_be_followed() || (link.to == death_node && !is_death_a_target_)) {
        return Bounds::far;
    }
    const auto added = distrusted_.find({link.from, link.macro});
    return link.seconds + link.lag * cost_of_lag(grid_.detail()) +
           (is_shunned(link) ? cost_of_window(usually_wide_enough / 2) : 0) +
           (link.has_macro() ? toll(link.from, graph_[link.from].feet, link.macro) : 0) +
           (added != distrusted_.end() ? added->second : 0);
}

void CostToGo::find_the_ways() {
    constexpr std::size_t batch = 1024;
    ways_.cost.resize(graph_.size(), Bounds::far);
    // A link whose cost is new changes no way that is cheaper than the one from where it leads.
    const auto work_out_costs = [this](std::size_t index) {
        double cheapest = Bounds::far;
        for (std::size_t link = index * batch; link < std::min((index + 1) * batch, link_costs_.size()); ++link) {
            if (link_costs_[link] < 0) {
                link_costs_[link] = static_cast<float>(cost_of(*reversed_->links()[link]));
                cheapest = std::min(cheapest, ways_.cost[reversed_->links()[link]->to]);
            }
        }
        return cheapest;
    };
    for (const double cheapest : threads_->map((link_costs_.size() + batch - 1) / batch, work_out_costs)) {
        holds_below_ = std::min(holds_below_, cheapest);
    }
    ways_.forget_from(std::exchange(holds_below_, Bounds::far));
    std::ranges::for_each(targets_, [&](NodeId target) { ways_.cost[target] = 0; });
    ways_ = reversed_->extended(std::move(ways_), link_costs_);
}

bool CostToGo::arrive_alike(NodeId one, NodeId other) const {
    if (one < spawn_node || other < spawn_node) {
        return one == other || other == goal_node;
    }
    const Node& meant = graph_[one];
    const Node& got = graph_[other];
    if (meant.cell.on_ground() || got.cell.on_ground()) {
        return stretches_[one] == stretches_[other];
    }
    if (meant.cell.gait >= Gait::climbing && meant.cell.gait == got.cell.gait && meant.cell.ground == got.cell.ground) {
        return true;
    }
    constexpr double near = 1.5;
    const Vec2 off = got.feet - meant.feet;
    const bool same_wall =
        meant.cell.gait == Gait::wall && meant.cell.side == got.cell.side && std::abs(off.x) < near && off.y > -near;
    return meant.cell.gait == got.cell.gait && meant.cell.facts.level == got.cell.facts.level &&
           (same_wall || length(off) < 2 * near);
}

double CostToGo::slack(const Link& jump, const std::vector<const Link*>& chain, NodeId Link::* onward) const {
    double seconds = 0;
    double untried = 0;
    for (const Link* wait = chain[jump.from]; wait != nullptr && seconds + untried < ample_slack;
         wait = chain[wait->*onward]) {
        const Link* same_jump = graph_.link(wait->*onward, jump.macro);
        const double waited = wait->from == wait->to ? ample_slack : wait->seconds;
        if (same_jump == nullptr && graph_[wait->*onward].expansion != Expansion::full) {
            untried += waited;
        } else if (same_jump != nullptr && arrive_alike(jump.to, same_jump->to)) {
            seconds += std::exchange(untried, 0) + waited;
        } else {
            break;
        }
    }
    return std::min(seconds + untried * hope_in_the_untried, ample_slack);
}

/// A standing jump is as hard as stopping in the right place is.
double CostToGo::slack_of_place(const Link& jump, int side) const {
    Cell cell = graph_[jump.from].cell;
    const double seconds_a_cell = (cell.lean ? 2 : 1) * cell_size / run_speed_;
    double seconds = 0;
    while (seconds < ample_slack) {
        cell.x += side;
        const std::optional<NodeId> beside = graph_.find(cell);
        const Link* same_jump = beside ? graph_.link(*beside, jump.macro) : nullptr;
        if (same_jump == nullptr && beside && graph_[*beside].expansion == Expansion::partial) {
            seconds += seconds_a_cell * hope_in_the_untried;
        } else if (same_jump != nullptr && arrive_alike(jump.to, same_jump->to)) {
            seconds += seconds_a_cell;
        } else {
            break;
        }
    }
    return seconds;
}

void CostToGo::add_neighbours(NodeId node, std::vector<NodeId>& nodes) const {
    for (const auto& [chain, onward] : {std::pair{&earlier_, &Link::from}, std::pair{&later_, &Link::to}}) {
        double seconds = 0;
        for (const Link* wait = (*chain)[node]; wait != nullptr && wait->from != wait->to && seconds < ample_slack;
             wait = (*chain)[wait->*onward]) {
            nodes.push_back(wait->*onward);
            seconds += wait->seconds;
        }
    }
    for (const int cells : {-2, -1, 0, 1, 2}) {
        Cell cell = graph_[node].cell;
        cell.x += cells;
        if (const std::optional<NodeId> beside = cell.gait == Gait::standing ? graph_.find(cell) : std::nullopt) {
            nodes.push_back(*beside);
        }
    }
}

std::vector<NodeId> CostToGo::choices_on_the_way(NodeId from) const {
    std::vector<NodeId> nodes;
    for (const Link* link = next(from); link != nullptr; link = next(link->to)) {
        if (link->has_macro() && graph_.macros()[link->macro].until == Until::next_hold) {
            nodes.push_back(link->from);
            add_neighbours(link->from, nodes);
        }
    }
    return nodes;
}

double CostToGo::window_of(const Link& jump) const {
    const Cell& cell = graph_[jump.from].cell;
    double early = slack(jump, earlier_, &Link::from);
    double late = slack(jump, later_, &Link::to);
    if (cell.gait == Gait::wall) {
        early += early_at_a_wall;
    } else if (cell.gait == Gait::standing) {
        // A run is the natural way to jump, so a standing jump has to be clearly easier to be chosen.
        constexpr double discount = 0.8;
        const double left = slack_of_place(jump, -1);
        const double right = slack_of_place(jump, 1);
        const bool timed = cell.scene != 0;
        early = discount * std::min({timed ? early + ends_of_a_window : ample_slack, left, right});
        late = discount * std::min(timed ? late + ends_of_a_window : ample_slack, std::max(left, right));
    }
    // The middle of a window is the best place in it.
    return (early + late) * 0.75 + std::min(early, late) / 2 + (cell.lean ? 2 : 1) * ends_of_a_window;
}

/// A flight is steered onto its ground, which is as hard as that ground is narrow.
double CostToGo::window_of_landing(const Link& flight) const {
    constexpr double turn_onto_the_ledges_face = 0.07;
    if (const Cell& from = graph_[flight.from].cell; from.gait == Gait::leaving &&
                                                     graph_[flight.to].cell.gait == Gait::wall &&
                                                     graph_[flight.to].cell.side == from.side) {
        return turn_onto_the_ledges_face;
    }
    if (flight.to < spawn_node || !graph_[flight.to].cell.on_ground() || graph_[flight.to].carried) {
        return Bounds::far;
    }
    const auto& [left, right] = extents_[stretches_[flight.to]];
    return (right - left + cell_size) / run_speed_;
}

/// Among platforms, stops and turns can gain a little time on one who stands and waits, and are then timed by them.
bool CostToGo::could_wait_instead(NodeId from, const MacroAction& macro) const {
    const Node& node = graph_[from];
    const auto is_by = [&](const TightWindow& each) {
        return each.steers && length(each.feet - node.feet) < reach_of_impatience;
    };
    return node.cell.scene != 0 && std::ranges::any_of(tight_windows_, is_by) && !carries_on(macro, node.cell) &&
           std::ranges::any_of(macro.segments, [](const InputSegment& segment) { return segment.pad.steers(); });
}

double CostToGo::toll(std::optional<NodeId> from, Vec2 feet, MacroId macro) const {
    const MacroAction& made = graph_.macros()[macro];
    double window = Bounds::far;
    if (made.until == Until::next_hold) {
        const Link* link = from ? graph_.link(*from, macro) : nullptr;
        if (made.is_timed()) {
            window = link != nullptr ? window_of(*link) : easy_window / 2;
        } else if (link != nullptr) {
            window = window_of_landing(*link);
        }
    }
    for (const TightWindow& tight_window : tight_windows_) {
        window = tight_window.macro == macro && length(tight_window.feet - feet) < reach_of_a_window
                     ? std::min(window, tight_window.window)
                     : window;
    }
    const bool hurries = grid_.detail().hurries && from && graph_[*from].advantage > 0;
    const double waived = hurries ? cost_of_window(enough_in_a_hurry_) : 0;
    return (from ? effort_of(made, graph_[*from].cell) : made.effort) * (hurries ? effort_in_a_hurry_ : 1) +
           (from && could_wait_instead(*from, made) ? cost_of_impatience : 0) +
           std::max(cost_of_window(window * error_on(from, feet, macro)) - waived, 0.0);
}

std::optional<CostToGo::Advice> CostToGo::advice_at(NodeId node) const {
    while (next(node) != nullptr && next(node)->macro == as_twin) {
        node = next(node)->to;
    }
    if (ways_.cost[node] == Bounds::far) {
        return std::nullopt;
    }
    return Advice{ways_.cost[node], ways_.seconds[node], node, next(node) == nullptr};
}

/// Of the nodes that a state is near to, the one whose facts are most like its own.
class CostToGo::Match {
public:
    Match(const CostToGo& table, const Location& location) : table_(table), location_(location) {}

    void consider(NodeId node) {
        constexpr double weight_of_a_mismatch = 10;
        if (const double cost = table_.ways_.cost[node]; cost < rank_) {
            const double off = mismatch(location_.facts, table_.graph_.facts_of(node));
            if (cost + weight_of_a_mismatch * off < rank_) {
                rank_ = cost + weight_of_a_mismatch * off;
                node_ = node;
                off_ = off;
            }
        }
    }

    std::optional<NodeId> node() const { return rank_ < Bounds::far ? std::optional{node_} : std::nullopt; }

    Advice advice() const {
        Advice advice = *table_.advice_at(node_);
        advice.arrives = advice.arrives && has_the_targets_facts();
        advice.cost += off_;
        return advice;
    }

private:
    /// A look-ahead leaves a far prop as it was, where in the full game a seesaw levels out and a crate rides its belt.
    bool has_the_targets_facts() const {
        Facts held = location_.facts;
        Facts wanted = table_.graph_.facts_of(node_);
        std::erase_if(wanted, [&](const Fact& fact) { return table_.grid_.facts().is_a(PropKind::seesaw, fact); });
        std::erase_if(held, [&](const Fact& fact) { return fact.kind == FactKind::prop && !tells_of(wanted, fact); });
        return mismatch(held, wanted) < mismatch_at_a_target;
    }

    const CostToGo& table_;
    const Location& location_;
    NodeId node_ = spawn_node;
    double rank_ = Bounds::far;
    double off_ = 0;
};

std::optional<CostToGo::Advice> CostToGo::advice_nearby(const Location& location) const {
    Match match{*this, location};
    for (int reach = 0; reach <= 2; ++reach) {
        for (const Place place : places_round(location.feet, reach)) {
            for (const NodeId node : graph_.at(place)) {
                if (graph_[node].cell.on_ground() == location.cell.on_ground()) {
                    match.consider(node);
                }
            }
        }
        if (match.node()) {
            const Cell& cell = graph_[*match.node()].cell;
            const bool alike = reach < 2 && cell.gait == location.cell.gait && cell.side == location.cell.side &&
                               cell.scene == location.cell.scene;
            const Advice near = match.advice();
            return Advice{near.cost + cost_of_straying, near.seconds,
                          alike && !near.arrives ? near.node : std::nullopt};
        }
    }
    return std::nullopt;
}

std::optional<CostToGo::Advice> CostToGo::advice(const GameState& state, const Location& location) const {
    if (!state.in_play()) {
        return advice_at(state.finished_at ? goal_node : death_node);
    }
    const double advantage = location.advantage + grid_.least_gain(location.advantage);
    const std::optional<NodeId> own = graph_.find(location.cell, advantage);
    if (own && (ways_.cost[*own] < Bounds::far ||
                (graph_[*own].expansion == Expansion::full && location.cell.facts.props == 0))) {
        return advice_at(*own);
    }
    // The props of the real game are never quite where the search had them.
    Match match{*this, location};
    for (auto node = graph_.find_in_any_layer(location.cell); node; node = graph_[*node].same_place) {
        if (!graph_[*node].weaker || graph_[*node].advantage <= advantage) {
            match.consider(*node);
        }
    }
    return match.node() ? match.advice() : advice_nearby(location);
}

} // namespace coyote::solver
