#include "solver/macro_batch.hpp"

#include "solver/macro_runner.hpp"

namespace coyote::solver {
namespace {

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
    double no_rough_stride_before = 0;
};

/// Takes those members out of a branch that pass a test, which is asked once of each.
template <typename Test>
std::span<Member> take_from(Branch& branch, const Test& test) {
    const std::span<Member> taken = std::ranges::partition(branch.members, std::not_fn(test));
    branch.members = branch.members.first(branch.members.size() - taken.size());
    return taken;
}

void take_a_step(Branch& branch) {
    Rollout& game = branch.game;
    const Pad& pad = branch.members.front().pad;
    double seconds = may_stride(game, pad) ? longest_stride : 0;
    for (const Member& each : branch.members) {
        seconds = seconds > 0 ? each.runner->seconds_unchanged(game.state(), seconds) : 0;
    }
    const bool tries_a_rough_one = seconds == longest_stride && game.seconds() >= branch.no_rough_stride_before;
    const RoughStride stride = tries_a_rough_one ? stride_roughly(game) : RoughStride::not_tried;
    if (stride == RoughStride::taken_back) {
        branch.no_rough_stride_before = game.seconds() + 2 * longest_stride;
    }
    if (stride != RoughStride::taken) {
        // Where rough strides are allowed, the air that is left is too little to be worth looking for.
        advance_up_to(game, pad, branch.no_rough_stride_before < Bounds::far ? 0 : seconds);
    }
    branch.crossed = branch.crossed.including(box_of(game.player()));
}

void run_branch(Branch branch, const MacroEnded& ended) {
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
            run_branch({game, alike, branch.crossed, branch.no_rough_stride_before}, ended);
        }
        const auto has_ended = [&](const Member& each) {
            return !each.runner->goes_on(game.state(), game.props().motions(), game.events());
        };
        take_a_step(branch);
        for (const Member& each : take_from(branch, has_ended)) {
            ended(each.macro, game, branch.crossed);
        }
    }
}

} // namespace

void run_macros(const Search& search, const Rollout& start, std::span<const MacroId> macros, const MacroEnded& ended) {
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
    const double no_rough_stride_before = search.grid().detail().exact || is_among_props ? Bounds::far : 0;
    // A copy of the game has its props built anew, which would jolt those that move.
    const std::size_t together = is_among_props ? 1 : members.size();
    for (std::size_t first = 0; first < members.size(); first += together) {
        run_branch({start, std::span{members}.subspan(first, together), box_of(start.player()), no_rough_stride_before},
                   ended);
    }
}

} // namespace coyote::solver
