#pragma once

#include "input/controls.hpp"
#include "physics/rollout_props.hpp"
#include "solver/facts.hpp"
#include "solver/hashing.hpp"
#include "solver/platform_phases.hpp"

#include <ranges>

namespace coyote::solver {

enum class Gait : std::uint8_t {
    standing,
    running,
    crawling,
    leaving,
    wall,
    rising,
    falling,
    climbing,
    swimming,
    swinging
};

/// A half-metre square.
struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Place&) const = default;
};

/// States that the search takes to be the same.
struct Cell {
    std::int32_t x = 0; ///< On a platform, along it.
    std::int32_t y = 0;
    std::uint32_t ground = 0; ///< One more than the part stood on, or than the anchor hung from.
    std::uint32_t scene = 0;  ///< A hash of what time changes nearby; 0 where it changes nothing.
    FactsHash facts;
    Gait gait = Gait::standing;
    std::int8_t side = 0; ///< The way ahead; at a wall, away from it.
    bool sprinting = false;
    bool dash_used = false;
    bool lean = false; ///< It is one of many phases, so it is twice as wide and fewer macro actions are tried in it.
    std::uint8_t air_jumps_used = 0;
    std::int16_t speed = 0; ///< A class, on a rope, in wind or in water. In a hurry, that of the dash's cooldown.

    bool on_ground() const { return gait <= Gait::crawling; }

    Cell without_facts() const {
        Cell cell = *this;
        cell.facts = {};
        return cell;
    }

    bool operator==(const Cell&) const = default;
};

struct CellHash {
    std::size_t operator()(const Cell& cell) const;
    std::size_t operator()(const Place& place) const;
};

/// What a search tells apart. It begins with the least, and is repeated with more where that might find a way.
struct Detail {
    std::vector<bool> in_joint_time; ///< For each platform; see PlatformPhases.
    std::vector<FarWatch> watched_from_afar;
    std::vector<EntityId> timed_blocks; ///< Ground that crumbles, and may open a way as a timed door does.
    bool exact = false;                 ///< At the true step rate, with no wide cells, and minding any small gain.
    bool hurries = false;         ///< Minding any small gain of time, and giving none of a timer's for an easier way.
    bool swims_finely = false;    ///< By hazards, and in currents.
    bool outlasts_timers = false; ///< With each moment of a timer told apart, for one who cannot stand until it ends.
    bool enemies = false;         ///< With the enemies in play.

    /// The kinds that move in look-aheads. The others go back by themselves, and are held still unless they may matter.
    EnumSet<PropKind> props{PropKind::crate, PropKind::counterweight};
};

/// A state as the graph is asked about it.
struct Location {
    Cell cell;
    Vec2 feet;
    double advantage = 0;
    Facts facts;
};

constexpr double cell_size = 0.5;

Place place_of(Vec2 feet);

/// The square of those within `reach` places of a point's own, row by row.
inline auto places_round(Vec2 feet, int reach) {
    const int side = 2 * reach + 1;
    return std::views::iota(0, side * side) | std::views::transform([=, centre = place_of(feet)](int index) {
               return Place{centre.x - reach + index % side, centre.y - reach + index / side};
           });
}

bool is_by_a_hazard(const World& world, Vec2 feet);

inline bool is_in_a_current(const Mover& player) {
    return player.is_swimming() && player.felt_wind() != Vec2{};
}

/// Decides which states are the same, and so all of the search's resolution.
class Grid {
public:
    /// The world and the tuning must outlive it. `needs` and `rest` are as FactReader takes them.
    Grid(const World& world, const Tuning& tuning, Detail detail, MoveNeeds needs, std::span<const PartMotion> rest);

    const Detail& detail() const { return detail_; }
    const FactReader& facts() const { return facts_; }
    const PlatformPhases& platforms() const { return platforms_; }

    Cell cell_of(const GameState& state, std::span<const PartMotion> props) const;

    template <typename Game>
    Cell cell_of(const Game& game) const {
        return cell_of(game.state(), game.props().motions());
    }

    template <typename Game>
    Location locate(const Game& game) const {
        return {cell_of(game), game.state().player.position, advantage_of(game.state()),
                facts_.facts_of(game.state(), game.props().motions())};
    }

    /// Ranks the states of one cell, in seconds: by the time left on a timer, and by speed where that is slow to gain.
    double advantage_of(const GameState& state) const;

    /// A state that beats the best of its cell by more than this is followed too.
    double least_gain(double advantage) const;

    /// Tells apart much more of how the body moves, for the fine search. `scale` shrinks its squares and classes of
    /// speed.
    std::uint64_t fine_cell_of(const GameState& state, std::span<const PartMotion> props, const Controls& controls,
                               double scale) const;

    /// Whether a press in the next step would be a jump from the ground, coyote time included.
    bool has_footing(const GameState& state) const;

    bool pushes_a_prop(const Mover& player) const;

    bool dodges_in_water(const Mover& player) const;

    /// How long it may take for the timers that run, and the ground nearby that is away, to change by themselves.
    double seconds_to_wait(const GameState& state) const;

private:
    std::uint32_t scene_of(const GameState& state, std::uint64_t platforms) const;
    std::uint64_t entity_phases(const GameState& state) const;
    std::uint64_t timer_phase(const GameState& state) const;
    void place_on_rope(Cell& cell, const GameState& state, std::span<const PartMotion> props) const;
    void place_on_ground(Cell& cell, const GameState& state, double size) const;

    const World& world_;
    const Tuning& tuning_;
    Detail detail_;
    FactReader facts_;
    PlatformPhases platforms_;
};

} // namespace coyote::solver
