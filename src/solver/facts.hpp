#pragma once

#include "game/state.hpp"
#include "game/world.hpp"

namespace coyote::solver {

/// Ground that is away for longer than this, in seconds, is gone for good: nobody would wait.
constexpr double longest_wait = 300;

enum class FactKind : std::uint8_t { power, skill, gauge, signal, entity, platform, enemy, prop };

/// One way in which play has changed the level or the player's means, and which may matter far from here: a power,
/// spent gauge, a signal that is on, ground that is gone, a platform that has stopped, a guard who is beaten, a prop
/// that has moved.
struct Fact {
    FactKind kind = FactKind::power;
    std::uint32_t id = 0; ///< Among those of its kind.
    std::int32_t x = 0;   ///< How far a prop has moved, in its steps; for the rest, a phase.
    std::int32_t y = 0;

    /// A crate lies flat against one, and cannot be pushed back as one that is only near can.
    bool is_at_a_wall = false;

    bool is_about(const Fact& other) const { return kind == other.kind && id == other.id; }
    bool is_a_means() const { return kind <= FactKind::skill; }
    auto operator<=>(const Fact&) const = default;
};

/// Folds it into a hash.
std::uint64_t with_fact(std::uint64_t hash, const Fact& fact);

/// A shot is in flight, or has worked a switch whose signal comes only in the next step. No cell tells of either.
inline bool is_a_shot_unfinished(const GameState& state) {
    return !state.projectiles.empty() || state.signals_stale;
}

/// In ascending order.
using Facts = std::vector<Fact>;

/// Whether any of them is about the same thing.
inline bool tells_of(const Facts& facts, const Fact& fact) {
    return std::ranges::any_of(facts, [&](const Fact& other) { return other.is_about(fact); });
}

inline bool tells_of_all(const Facts& facts, const Facts& others) {
    return std::ranges::all_of(others, [&](const Fact& other) { return tells_of(facts, other); });
}

/// Each is 0 for no facts.
struct FactsHash {
    std::uint32_t level = 0; ///< Of all but the props.
    std::uint32_t props = 0;

    void add(const Fact& fact);
    bool operator==(const FactsHash&) const = default;
};

FactsHash hash_of(const Facts& facts);

/// The facts that are in one list and not the other.
Facts difference(const Facts& one, const Facts& other);

/// About how many seconds it would take to make one list of facts the other; infinite if `wanted` holds a gain that
/// `held` lacks.
double mismatch(const Facts& held, const Facts& wanted);

/// Of the moves that can change where the player goes.
struct MoveNeeds {
    SkillSet skills = 0;
    double gauge = 0; ///< The least that any spends, or 0 if none does.
};

/// Reads the facts from a state, and knows where each one matters.
class FactReader {
public:
    /// `rest` has the props as they settle. In a search `with_enemies`, each enemy counts, since it may be the only
    /// step up. The `timed_blocks` count though they soon come back.
    FactReader(const World& world, MoveNeeds needs, std::span<const PartMotion> rest, bool with_enemies,
               EnumSet<PropKind> movable, std::vector<EntityId> timed_blocks);

    Facts facts_of(const GameState& state, std::span<const PartMotion> props) const;
    FactsHash hash_of(const GameState& state, std::span<const PartMotion> props) const;

    /// From a box to the nearest thing that a fact changes. Infinite for a power, a skill or the gauge.
    double distance(const Fact& fact, const Bounds& box) const;

    /// Whether it is the place of a prop that a plate feels there.
    bool is_on_a_plate(const Fact& fact) const;

    /// A hash of which crates lie on which plates, if at most one other has moved and a plate is left for it. Else 0.
    std::uint64_t placed_crates(const Facts& facts) const;

    /// Until the first timed signal, power, skill or block ends. 0 if none runs.
    double seconds_left(const GameState& state) const;

    bool is_a(PropKind kind, const Fact& fact) const {
        return fact.kind == FactKind::prop && loose_[fact.id].kind == kind;
    }

    /// Whether a flight from here might disturb a crate or a counterweight.
    bool is_near_a_loose_prop(Vec2 point, std::span<const PartMotion> props) const {
        constexpr double near = 15;
        return std::ranges::any_of(loose_, [&](const LooseProp& prop) {
            return length(props[prop.piece].after.position - point) < near + prop.radius;
        });
    }

    bool a_loose_prop_moves(std::span<const PartMotion> props) const {
        return std::ranges::any_of(loose_, [&](const LooseProp& prop) { return props[prop.piece].moved(); });
    }

    /// The ids of their facts.
    std::vector<std::uint32_t> crates_near(Vec2 point, double metres, std::span<const PartMotion> props) const;

    /// Whether the player is at a plate or a lever that keeps a platform running, and so chooses where it stops.
    bool may_stop_a_platform(const GameState& state) const;

    /// Whether beating one of the level's enemies changes anything.
    bool counts(std::uint32_t enemy) const;

    std::uint32_t piece_of(const Fact& prop) const { return loose_[prop.id].piece; }

private:
    /// The powers, skills, spent gauge, signals and ground that is gone.
    template <typename Visit>
    void for_each_gain(const GameState& state, const Visit& visit) const;
    template <typename Visit>
    void for_each_fact(const GameState& state, std::span<const PartMotion> props, const Visit& visit) const;
    std::int32_t phase_of_signal(const GameState& state, SignalId signal) const;
    bool is_a_timed_block(EntityId entity) const { return std::ranges::count(timed_blocks_, entity) > 0; }
    SkillSet skill_of(const Grant& grant) const;
    std::int32_t gauge_moves_spent(const GameState& state) const;

    struct LooseProp {
        std::uint32_t piece = 0;
        Vec2 rest;
        double radius = 0;
        PropKind kind = PropKind::crate;
        double rest_radians = 0;
    };

    Vec2 steps_moved(const LooseProp& prop, std::span<const PartMotion> props) const;
    bool is_pushed_to_a_wall(const LooseProp& prop, std::span<const PartMotion> props) const;

    const World& world_;
    MoveNeeds needs_;
    bool with_enemies_;
    std::vector<EntityId> timed_blocks_;
    std::vector<std::vector<Bounds>> listeners_; ///< Of each signal, as are the next two.
    std::vector<bool> has_phases_;
    std::vector<bool> runs_a_platform_;
    std::vector<Bounds> goals_;
    std::vector<LooseProp> loose_; ///< The crates and counterweights, and the seesaws if they move.
};

/// In its place in the list, or in place of itself.
void put_in(std::vector<Enemy>& enemies, const Enemy& enemy);

/// Between two boxes; 0 if they overlap.
inline double gap_between(const Bounds& one, const Bounds& other) {
    return length({std::max({one.min.x - other.max.x, other.min.x - one.max.x, 0.0}),
                   std::max({one.min.y - other.max.y, other.min.y - one.max.y, 0.0})});
}

} // namespace coyote::solver
