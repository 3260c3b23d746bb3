#pragma once

#include "base/enum_set.hpp"
#include "physics/props.hpp"

namespace coyote {

/// The props of a look-ahead: a value that is cheap to copy. They stay where they are until something disturbs them,
/// and then Box2D moves those near the player. A copy goes on from the poses and speeds alone, so it is close to the
/// real thing but not exact.
class RolloutProps final : public Props {
public:
    RolloutProps();

    /// Nothing moves these.
    explicit RolloutProps(std::span<const PartMotion> motions);

    /// Props of the `movable` kinds can be disturbed. `motions` are those of a step of `step_seconds`. The level and
    /// the map must outlive it and its copies.
    RolloutProps(const Level& level, const CollisionMap& map, std::span<const PartMotion> motions, double step_seconds,
                 EnumSet<PropKind> movable);

    RolloutProps(const RolloutProps& other);
    RolloutProps(RolloutProps&& other) noexcept;
    RolloutProps& operator=(const RolloutProps& other);
    RolloutProps& operator=(RolloutProps&& other) noexcept;
    ~RolloutProps() override;

    void advance(const PropStep& step) override;
    void rebuild(double seconds, const LevelState& state) override;
    std::span<const PartMotion> motions() const override;

    /// Whether Box2D runs, or may start for a player who stays in a box and touches nothing.
    bool may_move_near(const Bounds& player) const;

    /// Frees Box2D's world, for a value that is to be kept.
    void pause();

    /// After a pause. The piece then only falls or rises, until something disturbs it.
    void steady(std::uint32_t piece);

private:
    /// What copies share until one of them changes it.
    struct Shared;
    struct Running;

    Shared& edit();
    bool is_movable(std::size_t piece) const;
    bool is_disturbed(const PropStep& step) const;
    void start(const PropStep& step);

    std::shared_ptr<const Shared> shared_;
    std::optional<std::uint64_t> presence_;
    std::unique_ptr<Running> running_;
};

constexpr EnumSet<PropKind> all_prop_kinds{PropKind::crate, PropKind::seesaw, PropKind::bridge,
                                           PropKind::counterweight};

} // namespace coyote
