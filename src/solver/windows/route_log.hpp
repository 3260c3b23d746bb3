#pragma once

#include "solver/pad.hpp"

namespace coyote::solver {

/// What the body is held or thrown by. A leg of a route goes from one to the next.
enum class Hold : std::uint8_t { none, ground, ladder, water, wall, spring, bounce, rope, respawn, goal };

/// Ground, a ladder, water or none.
Hold support_of(const Mover& body);

/// What a step's events caught the body with, if anything.
Hold catch_in(const World& world, const Events& events);

/// The side of a wall that a jump would be made from, or 0.
int wall_touched(const World& world, const Tuning& tuning, const GameState& state);

/// In a dash, a blow or a swing, or with a shot on its way to a target, which must end before a walk can begin.
bool is_busy(const World& world, const GameState& state);

/// A prop, or hauling one.
bool is_pushing(const World& world, const GameState& state);

/// Whether a platform, or something that one carries, ever comes to where the player is.
bool is_exposed(const World& world, const GameState& state);

/// The platform or prop that places are measured from, and none on ground that cannot move.
using Frame = std::optional<PartId>;

Frame frame_under(const World& world, const Mover& body);
Vec2 origin_of(Frame frame, const World& world, const GameState& state, std::span<const PartMotion> pieces);

/// Something that the player did to the level, and that the rest of the route may need.
struct Effect {
    std::size_t step = 0;
    EntityId entity = 0;
    double x = 0;   ///< Of the player, in their frame.
    bool on = true; ///< False for a lever that was turned off.

    bool holds_in(const GameState& state) const;
};

/// The player before a step of a route.
struct Sample {
    Vec2 feet;
    Vec2 local; ///< From the origin of the frame last stood on.
    Frame frame;
    std::uint64_t presence = 0;  ///< A `presence_hash`.
    double speed = 0;            ///< To the right.
    double platform_seconds = 0; ///< The own time of the one that carries it.
    Hold support = Hold::none;
    Hold caught = Hold::none;            ///< In the step before,
    std::optional<JumpKind> jumped;      ///< and likewise.
    const InputMotion* motion = nullptr; ///< That of the move which is running.
    std::int8_t facing = 1;
    std::int8_t wall = 0;
    bool busy = false;
    bool crouched = false;
    bool sprinting = false;
    bool exposed = false;  ///< A platform, or something that it carries, comes here at some time.
    bool shooting = false; ///< Past a platform.
    bool carried = false;  ///< On a platform that moves.
    bool fragile = false;  ///< On ground that crumbles.
    bool pushing = false;  ///< A prop, or hauling one.
    bool fighting = false;
    bool struck_a_foe = false; ///< In the step before.
    bool hurried = false;      ///< A timer runs.

    bool safe() const { return carried || !(exposed || fragile); }
    bool is_on_fixed_ground() const { return support == Hold::ground && !frame && !busy; }
};

/// What happened in each step of a route.
class RouteLog {
public:
    /// The world and the tuning must outlive it.
    RouteLog(const World& world, const Tuning& tuning, const GameState& start, std::span<const PartMotion> pieces);

    void add(const Pad& pad, const GameState& state, std::span<const PartMotion> pieces, const Events& events);

    /// A step after the goal, in which a race may end that was won only just.
    void add_aftermath(const GameState& state, std::span<const PartMotion> pieces, const Events& events);

    /// Forgets what came after an earlier state.
    void cut_back_to(const GameState& state);

    /// A timed switch or power, from when it was started to when it ran out.
    struct Timer {
        EntityId entity = 0;
        std::size_t step = 0;
        Micros until{};
    };

    /// One that has come by itself to where the player just was.
    struct ArrivedCrate {
        std::uint32_t piece = 0;
        PartMotion motion;
    };

    /// Something that the player set going, and that may not wait for them: ground that crumbles or comes back, a
    /// talker's last words, a crate or an enemy on its way on or off a plate, a crate that comes into the way, an enemy
    /// on its way to its death, or platforms that a signal has started.
    struct Race {
        std::size_t step = 0; ///< The first in which it runs, and for platforms, in which one could hesitate.
        std::size_t ends = 0; ///< But for platforms.

        /// What runs: an entity's own time, or those among LevelState::platform_clocks. Or else what it ends in.
        std::variant<EntityId, std::vector<std::size_t>, EntityState, Enemy, ArrivedCrate> what;
    };

    /// A platform that the player stopped from off it, and the step from which it ran again.
    struct Halt {
        std::size_t step = 0;
        std::size_t clock = 0; ///< Among LevelState::platform_clocks.
        std::size_t ends = std::numeric_limits<std::size_t>::max();
        std::optional<std::size_t> started; ///< The step in which the player had set it going.
    };

    const World& world() const { return world_; }
    const Tuning& tuning() const { return tuning_; }
    const Sample& operator[](std::size_t step) const { return samples_[step]; }

    /// One for each step. A buffered jump or dash is pressed in the step in which it acts.
    std::span<const Pad> pads() const { return pads_; }
    bool any_pad(std::size_t first, std::size_t end, const std::function<bool(const Pad&)>& test) const {
        return std::ranges::any_of(pads().subspan(first, end - first), test);
    }
    std::size_t steps() const { return pads_.size(); }
    std::size_t steps_in(double seconds) const { return static_cast<std::size_t>(std::lround(seconds * tuning_.hz)); }
    double seconds_between(std::size_t first, std::size_t end) const {
        return (static_cast<double>(end) - static_cast<double>(first)) / tuning_.hz;
    }

    /// A play that goes on up to this time has made so many steps.
    Micros time_after(std::size_t steps) const { return to_micros((static_cast<double>(steps) - 0.5) / tuning_.hz); }

    /// The last step on fixed ground that is at least so many seconds before another, or else the first.
    std::size_t on_fixed_ground_before(std::size_t step, double seconds) const;

    /// The way in which a belt or a wind carries the player over fixed ground, or 0.
    int side_of_drift(std::size_t step) const;

    /// The first step of the directions that lead up to a press, as a special move's do. Or else the press's own.
    std::size_t motion_begins(std::size_t step) const;

    /// Those of the steps from `first` up to `end`.
    std::span<const Effect> effects(std::size_t first, std::size_t end) const;
    std::span<const Timer> timers() const { return timers_; }
    std::span<const Race> races() const { return races_; }
    std::span<const Halt> halts() const { return halts_; }

private:
    void add_sample(const GameState& state, std::span<const PartMotion> pieces, const Events& events);
    void note_effects(const GameState& state, const Events& events);
    void note_timer(EntityId entity, Micros until, Micros now);
    // In route_races.cpp.
    void note_races(const GameState& state, std::span<const PartMotion> pieces, const Events& events);
    void note_crumbling_and_talk(const GameState& state, std::size_t now);
    void note_plates_and_defeats(const GameState& state, const Events& events, std::size_t last_second,
                                 std::size_t now);
    void note_crates(std::span<const PartMotion> pieces, std::size_t last_second, std::size_t now);
    std::optional<std::size_t> last_start_of(std::size_t clock) const;
    void note_platforms(const GameState& state);

    void press_now(Button button);

    const World& world_;
    const Tuning& tuning_;
    std::vector<Sample> samples_;
    std::vector<Pad> pads_;
    std::vector<Effect> effects_;
    std::vector<Timer> timers_;
    std::vector<Race> races_;
    std::vector<Halt> halts_;
    std::vector<bool> beaten_;          ///< For each of the level's enemies.
    std::vector<std::uint32_t> crates_; ///< Their pieces.
    EntityStates entities_;
    std::vector<PlatformClock> clocks_; ///< As they were when the player was last held up.
};

} // namespace coyote::solver
