#include "solver/macro_batch.hpp"

#include "solver/macro_runner.hpp"

namespace coyote::solver {
namespace {

bool flies_freely(const Mover& player) {
    return !(player.on_ground() || player.is_wall_sliding() || player.is_climbing() || player.is_swimming() ||
             player.is_roped() || player.slide_normal() || player.feels_the_wind_change());
}

/// The edge of a tuning zone or a wind leaves no sign that it was crossed, and a pogo has to be pressed in time.
bool is_in_even_air(const Search& search, const Rollout& game, double seconds) {
    constexpr double bend_of_the_way = 0.75; // Metres, by gravity and steering. A pogo looks twice as far ahead.
    const World& world = game.world();
    const Mover& player = game.player();
    const auto way_of = [&](const Bounds& box) { return box.including(box.moved(world_velocity(player) * seconds)); };
    const Bounds way = way_of(box_of(player)).grown(bend_of_the_way);
    bool is_even = true;
    const auto look_at = [&](EntityId id) {
        const Entity& entity = world.level().entities[id];
        is_even =
            is_even && !(EnumSet{ObjectKind::tuning, ObjectKind::wind}.has(entity.kind) && may_straddle(way, entity));
    };
    world.play_zones().query(way, look_at);
    world.surroundings().query(way, look_at);
    if (const MoveEntry* pogo = search.repertoire().pogo(); pogo != nullptr && player.velocity.y <= 0) {
        world.targets().query(way_of(reach_of(*pogo, player)).grown(2 * bend_of_the_way), [&](EntityId id) {
            is_even = is_even && !world.level().entities[id].properties->bouncy;
        });
    }
    return is_even;
}

/// Takes one long step through empty air, which is exact. If that meets anything, it is taken back.
bool stride(Rollout& game, const Tuning& striding) {
    const GameState before = game.state();
    const Tuning& tuning = game.tuning();
    game.retune(striding);
    game.advance();
    game.retune(tuning);
    const Mover& player = game.player();
    const auto changes_nothing = [](const Event& event) {
        return std::holds_alternative<Died>(event) ||
               (std::holds_alternative<EntityEvent>(event) && !is_event(event, EntityEventType::spring) &&
                !is_event(event, EntityEventType::pickup));
    };
    const bool at_a_wall = game.controls().horizontal() != 0 && std::abs(player.velocity.x) < tuning.run_speed / 2;
    const bool untroubled = std::ranges::all_of(game.events(), changes_nothing) &&
                            (game.state().died_at || (flies_freely(player) && !at_a_wall));
    if (!untroubled) {
        game.edit_state() = before;
    }
    return untroubled;
}

struct Member {
    MacroId macro = 0;
    MacroRunner* runner = nullptr;
    Pad pad; ///< For the next step.
};

/// Macro actions that have had the same pads so far.
struct Branch {
    Rollout game;
    std::span<Member> members;
    Bounds crossed;
    double no_stride_before = 0;
};

/// Takes those members out of a branch that pass a test, which is asked once of each.
template <typename Test>
std::span<Member> take_from(Branch& branch, const Test& test) {
    const std::span<Member> taken = std::ranges::partition(branch.members, std::not_fn(test));
    branch.members = branch.members.first(branch.members.size() - taken.size());
    return taken;
}

/// Returns false if it took no step.
bool take_a_step(const Search& search, Branch& branch, const Tuning& striding) {
    Rollout& game = branch.game;
    const double seconds = 1.0 / striding.hz;
    const auto holds_on = [&](const Member& each) { return each.runner->holds_on_for(seconds, game.state()); };
    const Pad& pad = branch.members.front().pad;
    if (game.seconds() < branch.no_stride_before || !flies_freely(game.player()) ||
        game.state().fighter.condition != Condition::free || pad != pad_of(game.controls()) ||
        !std::ranges::all_of(branch.members, holds_on) || !is_in_even_air(search, game, seconds)) {
        advance(game, pad);
    } else if (!stride(game, striding)) {
        branch.no_stride_before = game.seconds() + 2 * seconds;
        return false;
    }
    branch.crossed = branch.crossed.including(box_of(game.player()));
    return true;
}

void run_branch(const Search& search, Branch branch, const Tuning& striding, const MacroEnded& ended) {
    const Rollout& game = branch.game;
    while (!branch.members.empty()) {
        for (Member& each : branch.members) {
            each.pad = each.runner->pad(game.state(), game.props().motions());
        }
        while (branch.members.size() > 1) {
            const Pad first = branch.members.front().pad;
            const auto other =
                std::ranges::find_if(branch.members, [&](const Member& each) { return each.pad != first; });
            if (other == branch.members.end()) {
                break;
            }
            const std::span<Member> alike =
                take_from(branch, [pad = other->pad](const Member& each) { return each.pad == pad; });
            run_branch(search, {game, alike, branch.crossed, branch.no_stride_before}, striding, ended);
        }
        const auto has_ended = [&](const Member& each) {
            return !each.runner->goes_on(game.state(), game.props().motions(), game.events());
        };
        if (take_a_step(search, branch, striding)) {
            for (const Member& each : take_from(branch, has_ended)) {
                ended(each.macro, game, branch.crossed);
            }
        }
    }
}

} // namespace

void run_macros(const Search& search, const Rollout& start, const Tuning& striding, std::span<const MacroId> macros,
                const MacroEnded& ended) {
    if (macros.empty()) {
        return;
    }
    const Cell cell = search.grid().cell_of(start);
    std::vector<MacroRunner> runners;
    std::vector<Member> members;
    runners.reserve(macros.size());
    members.reserve(macros.size());
    for (const MacroId macro : macros) {
        members.push_back({macro, &runners.emplace_back(search.repertoire().macros()[macro], search, cell,
                                                        start.state(), start.controls())});
    }
    const bool is_among_props =
        search.grid().facts().is_near_a_loose_prop(start.player().position, start.props().motions());
    const double no_stride_before = striding.hz < start.tuning().hz && !is_among_props ? 0 : Bounds::far;
    // A copy of the game has its props built anew, which would jolt those that move.
    const std::size_t together = is_among_props ? 1 : members.size();
    for (std::size_t first = 0; first < members.size(); first += together) {
        run_branch(search,
                   {start, std::span{members}.subspan(first, together), box_of(start.player()), no_stride_before},
                   striding, ended);
    }
}

} // namespace coyote::solver
