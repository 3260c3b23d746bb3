#pragma once

#include "scene/character_signals.hpp"
#include "scene/fight/fight_blender.hpp"
#include "scene/rig/move_blender.hpp"
#include "scene/rig/rig_cache.hpp"
#include "scene/rig/skeleton_instance.hpp"
#include "scene/rope.hpp"
#include "session/session.hpp"

namespace coyote {

/// The player's picture: the coyote's rig, posed from what the game does.
class Character {
public:
    /// The cache must outlive it. Throws InputError if there is no good rig.
    explicit Character(RigCache& rigs);

    /// Call when a play begins.
    void begin();

    /// Call after every step.
    void observe(const Session& session);

    /// Poses the frame. `feet` is the bottom middle of the body, `blend` of the way from the last step to this one.
    void animate(const Session& session, Vec2 feet, double seconds, double blend = 1);

    /// With a tint, he does not blink.
    void draw(Compositor& compositor, const Viewport& view, const std::optional<FigureTint>& figure_tint = {});

    /// While he cannot be hurt he blinks, or if this is set, is steadily see-through.
    void set_less_flash(bool less) { less_flash_ = less; }

    /// Throws InputError for a bad picture.
    void dress(const std::filesystem::path& assets, const ColourSwaps& swaps);

    /// Those of this frame.
    std::span<const Footfall> footfalls() const { return footfalls_; }
    std::span<const BlendWeight> weights() const { return weights_; }

    /// Why the files as last saved are not in use. Empty if they are.
    const std::string& error() const { return files_->error; }

    const Rig& rig() const { return files_->art->rig(); }
    const SkeletonInstance& skeleton() const { return skeleton_; }
    const Rope& rope() const { return rope_; }

private:
    /// Where he holds the rope.
    Vec2 grip(Vec2 middle) const;

    const RigCache::Entry* files_;
    std::unique_ptr<Sprites> dressed_; ///< In place of the rig's own.
    MoveBlender blender_;
    FightBlender fight_;
    SkeletonInstance skeleton_;
    Rope rope_;
    double lean_ = 0; ///< Along the rope.
    bool deflecting_ = false;
    bool blinked_out_ = false;
    bool invulnerable_ = false;
    bool less_flash_ = false;
    std::vector<Footfall> footfalls_;
    std::vector<BlendWeight> weights_;
};

} // namespace coyote
