#include "solver/witnesses.hpp"

#include "session/session.hpp"
#include "session/start.hpp"
#include "solver/careful_driver.hpp"

namespace coyote::solver {
namespace {

/// A tape is not followed for longer.
constexpr Micros longest_witness = std::chrono::minutes{20};

/// The tuning under test rules, not the sliders that were moved during the recording.
std::vector<StampedInput> controls_of(const Tape& tape) {
    std::vector<StampedInput> inputs = tape.inputs;
    std::erase_if(inputs, [](const StampedInput& input) { return std::holds_alternative<Setting>(input.input); });
    return inputs;
}

Micros start_of(const Tape& tape) {
    return tape.start ? tape.start->time : Micros{};
}
Micros end_of(const Tape& tape) {
    return std::min(natural_end(tape), start_of(tape) + longest_witness);
}

/// The nodes on the ground by a point, whatever powers are held.
std::vector<NodeId> nodes_by(const Graph& graph, Vec2 feet) {
    std::vector<NodeId> nodes;
    for (NodeId node = spawn_node; node < graph.size(); ++node) {
        if (graph[node].cell.on_ground() && length(graph[node].feet - feet) < 2 * cell_size) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

void explore_tape(CoarseSearch& coarse_search, const Tape& tape, NodeId from) {
    constexpr double seconds_apart = 0.25;
    const Search& search = coarse_search.search();
    Session session{search.request().world, search.tuning(), controls_of(tape), tape.start};
    double noted_at = session.state().clock.seconds();
    while (session.state().clock.now() < end_of(tape) && !session.state().finished_at) {
        session.step();
        const GameState& state = session.state();
        const Ground* ground = state.player.ground();
        const bool standing = ground != nullptr && search.world().map().part(ground->part).kind != PartKind::piece &&
                              state.fighter.condition == Condition::free && !state.died_at;
        if (state.finished_at || (standing && state.clock.seconds() - noted_at > seconds_apart)) {
            const RolloutProps props{search.level(), search.world().map(), session.prop_motions(),
                                     1.0 / search.tuning().hz, search.grid().detail().props};
            const NodeId to = coarse_search.admit({search.world(), search.tuning(), state, props});
            coarse_search.graph().add(Link{from, to, taped, static_cast<float>(state.clock.seconds() - noted_at)});
            from = to;
            noted_at = state.clock.seconds();
        }
    }
    coarse_search.note_prizes(session.state());
}

/// Stands where, and as, a recording began, and waits until the platforms do too.
void line_up(LivePlay& play, const Grid& grid, const GameState& wanted) {
    constexpr double close = 1e-5;
    const Micros patience = play.now() + std::chrono::minutes{1};
    const auto off = [&] { return wanted.player.position.x - play.state().player.position.x; };
    const auto in_time = [&] { return play.now() < patience && play.state().in_play(); };
    while (in_time() && std::abs(off()) + std::abs(play.state().player.velocity.x) > close) {
        advance(play, {.stick = {std::clamp(off(), -1.0, 1.0), 0}});
    }
    advance(play, {.stick = {wanted.player.facing * close, 0}});
    do {
        advance(play, {});
    } while (in_time() && grid.platforms().phase_of(play.state()).hash != grid.platforms().phase_of(wanted).hash);
}

bool go_to_start(Search& search, const Graph& graph, const Tape& tape, LivePlay& play, CoarseSearch* coarse_search) {
    if (!tape.start) {
        return play.now() == Micros{};
    }
    const GameState wanted = starting_state(search.world(), search.tuning(), tape.start);
    CostToGo cost_to_go{graph, search, nodes_by(graph, wanted.player.position)};
    const Micros began = play.now();
    if (!drive_carefully(search, cost_to_go, play, coarse_search)) {
        play.go_back_to(began);
        return false;
    }
    line_up(play, search.grid(), wanted);
    return true;
}

} // namespace

void explore_witnesses(CoarseSearch& coarse_search) {
    const std::vector<Witness>& witnesses = coarse_search.search().request().witnesses;
    std::vector<bool> explored(witnesses.size());
    // One tape may lead to where another starts.
    for (std::size_t turn = 0; turn < witnesses.size() * witnesses.size(); ++turn) {
        const std::size_t index = turn % witnesses.size();
        const Tape& tape = witnesses[index].tape;
        const std::vector<NodeId> starts =
            tape.start ? nodes_by(coarse_search.graph(), tape.start->position) : std::vector{spawn_node};
        if (!explored[index] && !starts.empty()) {
            explored[index] = true;
            explore_tape(coarse_search, tape, starts.front());
            coarse_search.flood({ObjectKind::goal});
        }
    }
}

void note_prizes_of_witnesses(CoarseSearch& coarse_search) {
    const Search& search = coarse_search.search();
    for (const Witness& witness : search.request().witnesses) {
        const Tape& tape = witness.tape;
        if (tape.start && nodes_by(coarse_search.graph(), tape.start->position).empty()) {
            continue;
        }
        Session session{search.request().world, search.tuning(), controls_of(tape), tape.start};
        while (session.state().clock.now() < end_of(tape) && !session.state().finished_at) {
            session.step();
            if (!session.events().empty()) {
                coarse_search.note_prizes(session.state());
            }
        }
    }
}

std::optional<SettledStretch> splice(Search& search, const Graph& graph, const Witness& witness, LivePlay& play,
                                     CoarseSearch* coarse_search, const std::function<bool()>& enough) {
    const Micros before = play.now();
    if (!go_to_start(search, graph, witness.tape, play, coarse_search)) {
        return std::nullopt;
    }
    const Micros began = play.now();
    const Micros shift = began - start_of(witness.tape);
    const std::vector<StampedInput> inputs = controls_of(witness.tape);
    auto next = inputs.begin();
    bool at_checkpoint = false;
    while (play.now() < end_of(witness.tape) + shift && !play.state().finished_at) {
        for (; next != inputs.end() && next->stamp + shift < play.state().clock.next(search.tuning().hz).end; ++next) {
            play.take({std::max(next->stamp + shift, play.now()), next->input});
        }
        play.advance();
        at_checkpoint = at_checkpoint || has_event(play.events(), EntityEventType::checkpoint);
        if (at_checkpoint && play.state().player.on_ground() && play.state().fighter.condition == Condition::free) {
            at_checkpoint = false;
            if (enough()) {
                break;
            }
        }
    }
    if (play.state().died_at) {
        play.go_back_to(before);
        return std::nullopt;
    }
    return SettledStretch{witness.name, to_seconds(began), to_seconds(play.now())};
}

} // namespace coyote::solver
