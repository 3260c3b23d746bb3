#pragma once

#include "physics/fluids.hpp"
#include "physics/mass_ratios.hpp"
#include "physics/props.hpp"

#include <box2d/b2_world_callbacks.h>

#include <bit>

class b2World;

namespace coyote {

constexpr float prop_friction = 0.6F;

/// A conveyor's speed, as it is kept in a fixture's user data.
inline std::uintptr_t pack_surface_speed(double speed) {
    return std::bit_cast<std::uint32_t>(static_cast<float>(speed));
}

/// How the props stand in the midst of a play.
struct SceneExcerpt {
    std::span<const PartMotion> motions; ///< Of all the map's pieces, in a step of `step_seconds`.
    double step_seconds = 0;
    std::span<const std::uint32_t> awake; ///< In ascending order.
};

/// Crates, seesaws, bridges and counterweights in a Box2D world, and the player as those feel them.
///
/// The player is no dynamic body. Their weight and their push are forces, and a kinematic stand-in keeps crates out
/// of their box.
class PropBodies final : public b2ContactListener {
public:
    /// Those of the level's `props`, in ascending order. With no excerpt they are as the level begins.
    PropBodies(b2World& world, const Level& level, const CollisionMap& map, std::span<const std::uint32_t> props,
               const SceneExcerpt* excerpt);
    PropBodies(const PropBodies&) = delete;
    PropBodies& operator=(const PropBodies&) = delete;
    ~PropBodies() override = default;

    /// Once a step: takes the tuning, the player's place and a landing.
    void prepare(const PropStep& step);

    /// Before each of Box2D's own steps, of which a slow game step has several.
    void apply_forces(const PropStep& step, double seconds);

    void wake_loose();

    /// Whether a plank is awake, or the player is about to wake one.
    bool works_a_bridge(const PropStep& step) const;

    Pose pose_of(std::size_t piece) const;

    /// Those that have a body, in ascending order.
    std::span<const std::uint32_t> pieces() const { return pieces_; }

    void PreSolve(b2Contact* contact, const b2Manifold* old_manifold) override;

private:
    struct Bridge {
        std::span<b2Body* const> planks; ///< They sleep and wake together.
        Vec2 still_at;                   ///< Where its middle has been,
        double seconds_still = 0;        ///< and for how long, while awake.
    };

    void put_to_sleep_if_still(Bridge& bridge, const PropStep& step);
    b2Body* add_piece(const PropPiece& piece);
    void add_joints(b2Body& anchor, std::size_t index);
    void tend(std::size_t piece, const Tuning& tuning);
    void apply_player(const PropStep& step, double seconds);
    void pull(const RopePull& rope, const Tuning& tuning, double seconds);
    void place_stand_in(const std::optional<PlayerPresence>& player);

    /// Gives a downward impulse to the prop that holds the player up, if one does.
    void press_down(const PlayerPresence& player, double impulse);

    std::optional<std::size_t> piece_of(std::optional<PartId> part) const;
    PropKind kind_of(std::size_t piece) const { return level_.props[map_.pieces()[piece].prop].kind; }

    b2World& world_;
    const Level& level_;
    const CollisionMap& map_;
    std::vector<std::uint32_t> pieces_;
    std::vector<b2Body*> bodies_; ///< One for each of the map's pieces; null for those that an excerpt leaves out.
    std::vector<Bridge> bridges_;
    MassRatios mass_ratios_;
    Fluids fluids_;
    b2Body* stand_in_ = nullptr;
    Vec2 stand_in_size_;
    const b2Body* underfoot_ = nullptr;
};

} // namespace coyote
