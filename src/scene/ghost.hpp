#pragma once

#include "scene/character.hpp"

namespace coyote {

constexpr Colour ghost_colour{0.62, 0.9, 1, 0.6};

/// A tape played beside the player, in a session of its own, and drawn as a see-through coyote.
class Ghost {
public:
    /// The cache must outlive it. Throws InputError if there is no good rig.
    Ghost(RigCache& rigs, std::shared_ptr<const World> world, Tape tape);

    /// Goes to a level time, earlier or later, and poses the frame.
    void animate(double level_seconds, double frame_seconds);

    /// It fades out after the end of its tape, and thins as it nears `player_feet` so that it never hides the player.
    void draw(Compositor& compositor, const Viewport& view, Vec2 player_feet);

    const Session& session() const { return session_; }
    Vec2 feet() const { return feet_; }

private:
    std::shared_ptr<const World> world_;
    Tape tape_;
    Session session_;
    Character character_;
    Vec2 feet_;
    double seconds_ = 0;
};

} // namespace coyote
