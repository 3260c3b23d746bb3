#pragma once

#include "solver/grid.hpp"
#include "solver/pad.hpp"

// The things that a person does with the controls: run on, wait, a held jump, a jump and then a dash.

namespace coyote::solver {

using StrokeId = std::uint32_t;

struct Beat {
    Pad pad; ///< Its presses are made in the beat's first step.
    double seconds = 0;
    bool to_apex = false; ///< It lasts until the body stops rising.
};

enum class Until : std::uint8_t { next_cell, next_hold, last_beat };

enum class Need : std::uint8_t { dash, air_jump, one_way, full_cell };

struct Stroke {
    std::vector<Beat> beats; ///< The last goes on for as long as `until` says.
    Until until = Until::next_hold;
    EnumSet<Gait> gaits; ///< Where it is tried.
    int side = 0;        ///< It is not tried against the way ahead; 0 is any way.
    EnumSet<Need> needs;
    EnumSet<Button> keeps; ///< These stay down if they are.
    double effort = 0;     ///< What a person would rather spend, in seconds, than do it.

    bool jumps() const { return beats.front().pad.pressed.has(Button::jump) && !needs.has(Need::one_way); }
};

/// The strokes that every search begins with.
std::vector<Stroke> usual_strokes();

/// What a state has to offer a stroke.
EnumSet<Need> means_of(const World& world, const Tuning& tuning, const GameState& state);

bool suits(const Stroke& stroke, const Cell& cell, EnumSet<Need> means);

/// Whether it is what the player does in a cell while waiting for the moment to jump.
bool carries_on(const Stroke& stroke, const Cell& cell);

/// One stroke while it is being made.
class Stroking {
public:
    Stroking(const Stroke& stroke, const Grid& grid, const GameState& state, const Controls& controls);

    Pad pad() const;

    /// Looks at the step that was just taken, and returns whether the stroke goes on.
    bool goes_on(const GameState& state, const Events& events);

private:
    bool in_next_cell(const GameState& state, Vec2 velocity_before) const;
    bool at_next_hold(const GameState& state) const;

    const Stroke& stroke_;
    const Grid& grid_;
    Cell start_;
    EnumSet<Button> kept_;
    double began_;
    double beat_began_;
    Vec2 velocity_;
    std::size_t beat_ = 0;
    bool fresh_ = true;
};

/// Makes a stroke in a rehearsal or in the live game, calling `watch()` after each step.
template <typename Game, typename Watch>
void make_stroke(Game& game, const Stroke& stroke, const Grid& grid, const Watch& watch) {
    Stroking stroking{stroke, grid, game.state(), game.controls()};
    do {
        advance(game, stroking.pad());
        watch();
    } while (stroking.goes_on(game.state(), game.events()));
}

} // namespace coyote::solver
