#pragma once

#include "solver/search.hpp"
#include "solver/strides.hpp"

namespace coyote::solver {

inline bool is_held(const Mover& player) {
    return player.on_ground() || player.is_climbing() || player.is_swimming();
}

/// One macro action while it is being made.
class MacroRunner {
public:
    MacroRunner(const MacroAction& macro, const Search& search, const Cell& start, const GameState& state,
                const Controls& controls);

    Pad pad(const GameState& state, std::span<const PartMotion> props) const;

    /// For how many of the next `most` seconds of a flight it will choose nothing new, unless the body meets something.
    double seconds_unchanged(const GameState& state, double most) const;

    /// Looks at the step that was just taken, and returns whether the macro action goes on.
    bool goes_on(const GameState& state, std::span<const PartMotion> props, const Events& events);

private:
    bool in_next_cell(const GameState& state, std::span<const PartMotion> props, Vec2 velocity_before);
    bool at_next_hold(const GameState& state) const;
    bool awaits_a_shot(const GameState& state) const;

    /// Calls `visit` with the box of each thing in a region that can be bounced off.
    template <typename Visit>
    void for_each_springboard(const GameState& state, std::span<const PartMotion> props, const Bounds& region,
                              const Visit& visit) const;
    int side_of_springboard(const GameState& state, std::span<const PartMotion> props) const;
    bool is_over_a_springboard(const GameState& state, std::span<const PartMotion> props) const;

    const MacroAction& macro_;
    const Search& search_;
    Cell start_;
    double start_x_;
    EnumSet<Button> kept_;
    double began_;
    double seconds_to_wait_;
    double segment_began_;
    Vec2 velocity_;
    std::optional<double> push_began_;
    std::optional<double> prop_moved_;
    std::size_t segment_ = 0;
    bool fresh_ = true;
    bool thrown_ = false; ///< By a spring or a bounce, or given a power: it is time to choose again.
};

/// Makes a macro action in a rollout or in the live game, calling `watch()` after each step or stride.
template <typename Game, typename Watch>
void run_macro(Game& game, const MacroAction& macro, const Search& search, const Watch& watch) {
    MacroRunner runner{macro, search, search.grid().cell_of(game), game.state(), game.controls()};
    do {
        const Pad pad = runner.pad(game.state(), game.props().motions());
        if constexpr (std::is_same_v<Game, Rollout>) {
            advance_up_to(game, pad,
                          may_stride(game, pad) ? runner.seconds_unchanged(game.state(), longest_stride) : 0);
        } else {
            advance(game, pad);
        }
        watch();
    } while (runner.goes_on(game.state(), game.props().motions(), game.events()));
}

/// Presses nothing until a move is over, and what it shot has done all that it will.
inline void wait_out_a_shot(Rollout& game) {
    const GameState& state = game.state();
    for (const Micros end = state.clock.now() + to_micros(longest_flight_seconds);
         state.in_play() && state.clock.now() < end && (state.fighter.action || is_a_shot_unfinished(state));) {
        advance(game, {});
    }
}

} // namespace coyote::solver
