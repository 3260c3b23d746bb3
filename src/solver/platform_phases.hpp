#pragma once

#include "game/state.hpp"
#include "game/world.hpp"

namespace coyote::solver {

/// Platforms that are out of step are watched for this many seconds.
constexpr double longest_meeting = 180;

bool rides_a_moving_platform(const World& world, const Entity& entity);

/// Whether a platform, or something that one carries, ever comes into a box.
bool is_ever_swept(const World& world, Bounds box);

/// A platform that counts as near in all of a region, so that it is waited for there too.
struct FarWatch {
    std::size_t platform = 0;
    Bounds region;
};

/// Tells apart the moments in the cycles of the platforms near the player.
class PlatformPhases {
public:
    /// Near a platform that is `in_joint_time`, every moment until it and its neighbours all repeat is told apart.
    /// Elsewhere only the cycle of the nearest is, and roughly that of the next.
    PlatformPhases(const World& world, const Tuning& tuning, const std::vector<bool>& in_joint_time,
                   std::span<const FarWatch> watched_from_afar = {});

    struct Phase {
        std::uint64_t hash = 0; ///< 0 where no platform is near.
        bool is_joint = false;
        bool never_repeats = false; ///< Within `longest_meeting`.
        double seconds_in = 0;      ///< Since it began.
    };

    /// The fine search tells moments apart by itself, and needs joint time only for a meeting.
    enum class Cycles : std::uint8_t { as_marked, joint_only_with_rivals };
    Phase phase_of(const GameState& state, Cycles cycles = Cycles::as_marked) const;

    /// Whether a moving platform comes into a region during a stretch of level time.
    bool is_crossed(const Bounds& region, const LevelState& state, double from_seconds, double to_seconds) const;

    /// Whether one ever may.
    bool is_in_reach_of_any(const Bounds& region) const;

    /// How many seconds the nearest pursuer is from the player. 0 if none is after him.
    double lead_of(const GameState& state) const;

    struct Traveller {
        std::size_t platform = 0;
        Bounds reach; ///< With what it carries, as is the next.
        Bounds shape; ///< About its centre, however it is turned.
        double period = 0;
        int phases = 1;
        double spin = 0;
        std::vector<std::uint32_t> rivals; ///< Its neighbours that have another cycle, among the travellers.
        double joint_period = 0;           ///< Infinite if it is longer than `longest_meeting`.
        bool in_joint_time = false;
        Bounds watched_from; ///< Empty unless it has a FarWatch.
        /// It is started by a signal, and carries a hazard too large to get round. Sooner is then always better, so its
        /// moments are not told apart unless it is in joint time.
        bool pursues = false;
        std::vector<Bounds> entrances; ///< Of the passages that lead into its way, and of what stops it.
    };
    std::span<const Traveller> travellers() const { return travellers_; }

    /// How far off a platform can matter to a plain jump, and to one with every aid.
    double range() const { return range_; }
    double longest_jump() const;

    /// From where the longest jump, or a long fall, may meet it.
    Bounds far_range_of(const Traveller& traveller) const;

private:
    void add_rider(const Entity& entity);
    void add_entrance(const Entity& passage);
    void add_if_it_stops_any(EntityId entity);
    bool is_running(const Traveller& traveller, const GameState& state) const;
    void find_rivals(Traveller& traveller) const;
    Phase own_phase(const Traveller& traveller, const GameState& state, int most) const;
    Phase joint_phase(const Traveller& traveller, const GameState& state) const;

    const World& world_;
    double wall_reach_;
    double range_;
    std::vector<Traveller> travellers_;
    BoxIndex index_;
};

} // namespace coyote::solver
