#include "solver/fine_search.hpp"

#include "solver/macro_runner.hpp"

namespace coyote::solver {
namespace {

constexpr double shortest_tick = 0.05;
constexpr double longest_tick = 0.5;

/// Ground further on than this walk has nodes of its own to start from.
constexpr double longest_walk = 0.3;

/// A state is followed if its merit beats its cell's record by this many metres.
constexpr double least_gain = 0.15;

/// Take-offs from the brink that are this far apart are both followed.
constexpr double metres_between_brinks = 0.04;

/// A jump from the brink, and then a dash or an air jump.
constexpr int presses_from_the_brink = 2;

/// These bound the memory.
constexpr std::size_t most_records = 12'000'000;
constexpr std::size_t most_probes = 100'000;

/// It ranks states within one cell, and moves nothing.
double merit_of(const Mover& player, const Tuning& tuning, TieBreak tie_break) {
    const double rise = std::max(player.velocity.y, 0.0);
    const double high = player.position.y + rise * rise / (2 * tuning.gravity);
    const int way = is_in_a_current(player) ? -sign(player.felt_wind().x) : sign(player.velocity.x);
    const double ahead = 0.3 * way * player.position.x;
    return (tie_break == TieBreak::low_and_ahead ? -high : high) +
           (tie_break == TieBreak::high_and_behind ? -ahead : ahead);
}

using Choices = FixedVector<Pad, 36>;

void add_choices_of_hold(Choices& pads, const Rollout& game, const Pad& as_before, Means means) {
    const Mover& player = game.player();
    const bool supported = player.is_climbing() || player.is_swimming() || player.is_roped();
    if (supported || means.offers.has(Need::on_ladder) || means.offers.has(Need::passage)) {
        pads.push_back(holding(as_before, Button::up));
    }
    if (supported) {
        pads.push_back(holding(as_before, Button::down));
    }
    if (player.is_roped()) {
        Pad let_go = as_before;
        let_go.held.remove(Button::lasso);
        pads.push_back(let_go);
    } else if (game.state().lasso.marked) {
        pads.push_back(pressing(as_before, Button::lasso));
    }
}

/// What can be done next. A press that turns out to do nothing is dropped after one step.
Choices choices(const Rollout& game, TieBreak tie_break, Means means) {
    const Mover& player = game.player();
    const Controls& controls = game.controls();
    const bool jump_held = controls.held(Button::jump) && !player.on_ground();
    const bool can_dash = tuning_now(game).dash_enabled || !player.is_sprinting(); // A run button is pressed once.
    Choices pads;
    for (const int side : {1, -1, 0}) {
        Pad plain = player.is_sprinting() ? holding(towards(side), Button::dash) : towards(side);
        plain = player.is_roped() ? holding(plain, Button::lasso) : plain;
        const Pad as_before = jump_held ? holding(plain, Button::jump) : plain;
        const bool ahead = side == sign(controls.horizontal());
        if (ahead || !player.is_coasting()) {
            pads.push_back(as_before);
        }
        if (ahead && jump_held && player.velocity.y > 0) {
            pads.push_back(plain);
        }
        if (player.on_ground() ? side != 0 : ahead && player.velocity.y < 0) {
            pads.push_back(holding(plain, Button::down));
        }
        pads.push_back(pressing(plain, Button::jump));
        if (tie_break == TieBreak::low_and_ahead) { // The lowest jump of all is let go within its step.
            pads.push_back({.held = plain.held, .pressed = {Button::jump}});
        }
        if (side == 0) {
            pads.push_back(pressing(holding({}, Button::down), Button::jump));
        } else if (can_dash) {
            pads.push_back(pressing(as_before, Button::dash));
        }
        add_choices_of_hold(pads, game, as_before, means);
    }
    return pads;
}

bool is_worth_entering(const MoveEntry& entry, const Rollout& game, Means means) {
    const Requirements& needs = entry.move->needs;
    const Mover& player = game.player();
    const bool in_stance = player.on_ground() ? !needs.only_in(FightStance::air) &&
                                                    (player.is_sprinting() || !needs.only_in(FightStance::sprinting))
                                              : needs.stances.has(FightStance::air);
    const bool may_hit = means.offers.has(entry.shoots ? Need::far_target : Need::target) ||
                         (entry.move->bounces && means.offers.has(Need::springboard));
    return in_stance && (needs.skills & ~means.skills) == 0 && !game.state().fighter.action &&
           (may_hit || (entry.travels && entry.side * player.velocity.x >= 0));
}

bool holds_on(const Pad& pad, const Controls& before) {
    return pad.steers() && pad.held.includes(pad_of(before).held) && !pad.held.has(Button::down);
}

bool at_a_wall(const Rollout& game) {
    return is_at_a_wall(game.world(), game.tuning(), game.state());
}

bool press_acted(const Pad& pad, const Rollout& game, bool was_held) {
    if (pad.pressed.has(Button::lasso)) {
        return game.player().is_roped();
    }
    if (pad.pressed.has(Button::dash)) {
        const bool is_run_button = !tuning_now(game).dash_enabled && game.player().is_sprinting();
        return is_run_button || find_event<Dashed>(game.events()) != nullptr;
    }
    if (pad.held.has(Button::down)) {
        return game.player().is_dropping_through();
    }
    // Taking hold of jump again on the way up lightens gravity again.
    const bool rises_on = !was_held && game.player().flight() == Flight::jump && game.player().velocity.y > 0;
    return rises_on || find_event<Jumped>(game.events()) != nullptr || game.player().jump_is_held_back();
}

template <typename Probe>
void keep_the_better_half(std::deque<Probe>& probes) {
    std::vector<double> merits;
    std::ranges::transform(probes, std::back_inserter(merits), &Probe::merit);
    const auto median = merits.begin() + std::ssize(merits) / 2;
    std::ranges::nth_element(merits, median);
    std::erase_if(probes, [&](const Probe& probe) { return probe.merit < *median; });
}

} // namespace

FineSearch::FineSearch(CoarseSearch& coarse_search, EnumSet<ObjectKind> wanted, std::function<bool(NodeId)> is_way_out,
                       SearchResolution resolution)
    : coarse_search_(coarse_search), search_(coarse_search.search()), wanted_(wanted),
      is_way_out_(std::move(is_way_out)), resolution_(resolution) {}

bool FineSearch::worth_keeping(const Probe& probe) const {
    const GameState& state = probe.game.state();
    const auto is_new = [&](EntityId entity) { return !coarse_search_.has_touched(entity); };
    if (state.finished_at || std::ranges::any_of(state.coins, is_new) ||
        (state.checkpoint && is_new(*state.checkpoint))) {
        return true;
    }
    if (state.died_at) {
        return is_way_out_ || !coarse_search_.has_reached(death_node);
    }
    return (probe.sure_presses >= 0 && probe.sure_presses < presses_from_the_brink) || sets_a_record(probe);
}

bool FineSearch::sets_a_record(const Probe& probe) const {
    const auto record = records_.find(probe.cell);
    return record == records_.end() ||
           probe.merit > record->second + least_gain * resolution_.scale * resolution_.scale;
}

std::uint64_t FineSearch::cell_of(const Rollout& game) const {
    return search_.grid().fine_cell_of(game.state(), game.props().motions(), game.controls(), resolution_.scale);
}

void FineSearch::finish(const Probe& from, const Pad& pad, Probe probe, std::vector<Probe>& probes) const {
    const Mover& player = probe.game.player();
    probe.tick.segment = {pad, probe.game.seconds() - from.game.seconds()};
    probe.cell = cell_of(probe.game);
    if (probe.sure_presses == presses_from_the_brink) {
        probe.cell = mixed(probe.cell, std::lround(player.position.x /
                                                   (metres_between_brinks * resolution_.scale * resolution_.scale)));
    }
    constexpr double metres_a_second_of_advantage = 3;
    probe.merit = merit_of(player, search_.tuning(), resolution_.tie_break) +
                  metres_a_second_of_advantage * search_.grid().advantage_of(probe.game.state());
    const bool walked = is_held(from.game.player()) && is_held(player) && !probe.game.state().fighter.action;
    // A swimmer's node may be too high or too low for a slot, so a second look swims on from further back.
    const double share = player.is_swimming() ? resolution_.scale * resolution_.scale : 1;
    // The nodes of a current were reached by drifting down it, so none stands for one who is fighting up it.
    probe.seconds_afoot += walked && !(is_in_a_current(player) && is_way_out_) ? share * probe.tick.segment.seconds : 0;
    if (worth_keeping(probe)) {
        probe.game.edit_props().pause();
        probes.push_back(std::move(probe));
    }
}

/// Where the steps of a run fall decides the last few centimetres of a jump. Easing off for a moment shifts them.
void FineSearch::stumble(const Probe& from, std::deque<Probe>& probes) {
    const Grid& grid = search_.grid();
    const Cell& cell = coarse_search_.graph()[from.origin].cell;
    const Pad run = cell.sprinting ? holding(towards(cell.side), Button::dash) : towards(cell.side);
    const Pad ease = cell.sprinting ? holding({}, Button::dash) : Pad{};
    constexpr int most_stumbles = 8;
    constexpr double longest_run = 0.6;
    Probe start = from;
    for (int stumbles = 0; cell.gait == Gait::running && stumbles < most_stumbles && start.game.player().on_ground();
         ++stumbles) {
        Probe brink = start;
        Rollout ahead = start.game;
        for (; grid.has_footing(ahead.state()) && ahead.seconds() - start.game.seconds() < longest_run;
             advance(ahead, run)) {
            brink.game = ahead;
        }
        brink.sure_presses = presses_from_the_brink;
        std::vector<Probe> found;
        finish(start, run, std::move(brink), found);
        if (!found.empty() && !grid.has_footing(ahead.state()) && take(found[0])) {
            probes.push_back(std::move(found[0]));
        }
        for (const Pad& pad : {ease, run}) {
            advance(start.game, pad);
            ticks_.push_back({{pad, 1.0 / search_.tuning().hz}, start.tick.earlier});
            start.tick.earlier = static_cast<std::uint32_t>(ticks_.size() - 1);
        }
    }
}

void FineSearch::follow(const Probe& from, const Pad& pad, std::vector<Probe>& probes) const {
    const Grid& grid = search_.grid();
    const Mover& before = from.game.player();
    Probe probe = from;
    probe.tick.move = nullptr;
    advance(probe.game, pad);
    if (!pad.pressed.empty() && !press_acted(pad, probe.game, from.game.controls().held(Button::jump))) {
        return;
    }
    const std::uint64_t first_cell = cell_of(from.game);
    const bool was_at_a_wall = at_a_wall(from.game);
    int steps = 1;
    int steps_with_footing = 0;
    for (;; ++steps) {
        const GameState& state = probe.game.state();
        const Mover& player = state.player;
        const double seconds = probe.game.seconds() - from.game.seconds();
        steps_with_footing += grid.has_footing(state) ? 1 : 0;
        const bool turning_point = (player.on_ground() && !before.on_ground()) ||
                                   (at_a_wall(probe.game) && !was_at_a_wall) ||
                                   (before.velocity.y > 0 && player.velocity.y <= 0 && !player.on_ground());
        const bool is_over =
            turning_point || (seconds > shortest_tick * resolution_.scale - 1e-6 && cell_of(probe.game) != first_cell);
        if (!state.in_play() || seconds > longest_tick || (is_over && !state.signals_stale)) {
            break;
        }
        advance(probe.game, pad.without_presses());
    }
    const Mover& after = probe.game.player();
    const int presses = pad.pressed.empty() ? 0 : 1;
    const bool sure = holds_on(pad, from.game.controls()) &&
                      (from.sure_presses < presses_from_the_brink || presses == 1) && !is_held(after) &&
                      !after.is_roped() && !after.is_wall_sliding();
    probe.sure_presses = sure ? std::max(from.sure_presses - presses, -1) : -1;
    const bool lost_footing =
        pad.pressed.empty() && pad.steers() && grid.has_footing(from.game.state()) && steps_with_footing < steps;
    finish(from, pad, std::move(probe), probes);

    // The longest jump leaves in the last step that allows one, and no tick need end there by chance.
    if (lost_footing && from.sure_presses != presses_from_the_brink) {
        Probe brink = from;
        brink.tick.move = nullptr;
        for (int step = 0; step < steps_with_footing; ++step) {
            advance(brink.game, pad);
        }
        brink.sure_presses = presses_from_the_brink;
        finish(from, pad, std::move(brink), probes);
    }
}

void FineSearch::enter(const Probe& from, const MoveEntry& move, std::vector<Probe>& probes) const {
    Probe entered = from;
    run_macro(entered.game, {.segments = move.segments, .until = Until::last_segment}, search_, [] {});
    const std::optional<Action>& action = entered.game.state().fighter.action;
    if (action && &search_.world().moves().moves[action->move] == move.move) {
        entered.tick.move = &move;
        entered.sure_presses = -1;
        finish(entered, {}, entered, probes);
        if (Probe waited = entered; move.shoots) {
            wait_out_a_shot(waited.game);
            finish(entered, {}, std::move(waited), probes);
        }
    }
}

std::vector<FineSearch::Probe> FineSearch::branch(const Probe& from) const {
    std::vector<Probe> probes;
    const Means means = search_.means_of(from.game);
    for (const Pad& pad : choices(from.game, resolution_.tie_break, means)) {
        if (!from.only_holds_on || holds_on(pad, from.game.controls())) {
            follow(from, pad, probes);
        }
    }
    for (const MoveEntry& move : search_.repertoire().moves()) {
        if (!from.only_holds_on && is_worth_entering(move, from.game, means)) {
            enter(from, move, probes);
        }
    }
    return probes;
}

void FineSearch::link(const Probe& probe, NodeId to) {
    std::vector<InputSegment> inputs;
    for (std::optional<std::uint32_t> tick = probe.tick.earlier; tick; tick = ticks_[*tick].earlier) {
        if (const InputSegment& segment = ticks_[*tick].segment; segment.seconds > 0) {
            inputs.insert(inputs.begin(), segment);
        }
        if (const MoveEntry* move = ticks_[*tick].move) {
            inputs.insert(inputs.begin(), move->segments.begin(), move->segments.end());
        }
    }
    coarse_search_.add_exact_link(probe.origin, to, std::move(inputs), probe.game);
}

void FineSearch::link_if_new(const Probe& probe) {
    const Graph& graph = coarse_search_.graph();
    const Cell cell = search_.grid().cell_of(probe.game);
    const std::span<const NodeId> known = graph.at(place_of(probe.game.player().position));
    const auto same_hold = std::ranges::find_if(known, [&](NodeId node) {
        const Cell& other = graph[node].cell;
        // One who holds a door open by standing in it is no way out for one who is shut behind it.
        const bool same_scene = !is_way_out_ || other.lean || other.scene == cell.scene;
        return other.ground == cell.ground && other.facts == cell.facts && same_scene &&
               (cell.on_ground() || other.gait == cell.gait);
    });
    const std::optional<NodeId> same = same_hold != known.end() ? *same_hold : graph.find(cell);
    if (!same) {
        link(probe, coarse_search_.admit(probe.game, probe.origin));
    } else if (is_way_out_ && is_way_out_(*same)) {
        link(probe, *same);
    }
}

/// Returns whether the search goes on from it.
bool FineSearch::take(Probe& probe) {
    if (!worth_keeping(probe)) {
        return false;
    }
    ++ticks_taken_;
    ticks_.push_back(probe.tick);
    probe.tick.earlier = static_cast<std::uint32_t>(ticks_.size() - 1);
    const GameState& state = probe.game.state();
    const Mover& player = state.player;
    coarse_search_.note_prizes(state);
    coarse_search_.respawn_after(state);
    if (!state.in_play()) {
        const NodeId end = state.finished_at ? goal_node : death_node;
        if (is_way_out_ ? is_way_out_(end) : !coarse_search_.has_reached(end)) {
            link(probe, end);
        }
        return false;
    }
    probe.only_holds_on = probe.sure_presses >= 0 && !sets_a_record(probe);
    float& record = records_.try_emplace(probe.cell, static_cast<float>(probe.merit)).first.value();
    record = std::max(record, static_cast<float>(probe.merit));
    Visit& visit = visits_.try_emplace(place_of(player.position), Visit{player.position, probe.origin}).first->second;
    visit = player.position.y > visit.feet.y ? Visit{player.position, probe.origin} : visit;

    if (is_held(player) && !state.fighter.action) {
        link_if_new(probe);
    }
    const bool lost = player.position.y < search_.level().bounds.min.y - player.size.y && player.velocity.y < 0 &&
                      !player.is_roped() && !state.lasso.marked &&
                      !search_.means_of(probe.game).offers.has(Need::air_jump);
    return (probe.seconds_afoot < longest_walk || probe.sure_presses >= 0) &&
           (probe.sure_presses >= 0 || !resolution_.brinks_only) &&
           (!lost || is_way_out_ || !coarse_search_.has_reached(death_node));
}

void FineSearch::sweep(std::span<const NodeId> origins, const std::function<bool()>& satisfied, double share) {
    constexpr std::size_t batch = 1024;
    ticks_.clear();
    std::deque<Probe> waiting;
    for (const NodeId origin : origins) {
        waiting.push_back({coarse_search_.game_at(origin), origin});
        waiting.back().game.retune(search_.tuning());
        if (resolution_.brinks_only) {
            const Probe start = std::move(waiting.back());
            waiting.pop_back();
            stumble(start, waiting);
        }
    }
    while (!waiting.empty() && !satisfied() && !has_given_up() &&
           coarse_search_.search().go_on(Stage::searching_finely, share)) {
        const std::size_t count = std::min(waiting.size(), batch);
        auto branches = search_.threads().map(count, [&](std::size_t index) { return branch(waiting[index]); });
        waiting.erase(waiting.begin(), waiting.begin() + static_cast<std::ptrdiff_t>(count));
        const NodeId nodes_before = coarse_search_.graph().size();
        std::vector<Probe*> probes;
        for (std::vector<Probe>& some : branches) {
            std::ranges::transform(some, std::back_inserter(probes), [](Probe& probe) { return &probe; });
        }
        // The best of a cell comes first, so that the rest are dropped.
        std::ranges::stable_sort(probes, std::greater{}, &Probe::merit);
        for (Probe* probe : probes) {
            if (take(*probe)) {
                waiting.push_back(std::move(*probe));
            }
        }
        if (coarse_search_.graph().size() > nodes_before) {
            coarse_search_.flood(wanted_);
        }
        // One that will give up in any case had better follow its best states to their end.
        if (resolution_.most_ticks > 0 && waiting.size() > most_probes / 4) {
            keep_the_better_half(waiting);
        }
        if (records_.size() > most_records || waiting.size() > most_probes) {
            coarse_search_.search().stop();
        }
    }
}

void FineSearch::search(std::size_t ticks) {
    coarse_search_.flood(wanted_);
    pause_at_ = ticks;
    search(
        [&](NodeId node) { return coarse_search_.distance_to_untouched(wanted_, coarse_search_.graph()[node].feet); },
        [&] { return coarse_search_.distance_to_untouched(wanted_) == Bounds::far; });
}

std::vector<NodeId> FineSearch::take_origins(const std::function<double(NodeId)>& distance) {
    const std::size_t wave = resolution_.scale < 1 ? 8 : 96;
    for (; known_ < coarse_search_.graph().size(); ++known_) {
        origins_.emplace(distance(known_), known_);
    }
    std::vector<NodeId> nodes;
    while (nodes.size() < wave && !origins_.empty() && origins_.top().first < Bounds::far) {
        const auto [was, node] = origins_.top();
        origins_.pop();
        const double is = distance(node);
        is > was ? origins_.emplace(is, node) : nodes.push_back(node);
    }
    return nodes;
}

void FineSearch::search(const std::function<double(NodeId)>& distance, const std::function<bool()>& satisfied) {
    while (!satisfied() && !search_.stopped() && !has_given_up() && ticks_taken_ < pause_at_) {
        const std::vector<NodeId> origins = take_origins(distance);
        if (origins.empty()) {
            break;
        }
        sweep(origins, satisfied, 1 - static_cast<double>(origins_.size()) / known_);
    }
}

} // namespace coyote::solver
