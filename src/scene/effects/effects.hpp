#pragma once

#include "base/random.hpp"
#include "camera/camera.hpp"
#include "scene/character_signals.hpp"
#include "scene/effects/particles.hpp"
#include "scene/theme.hpp"
#include "session/session.hpp"

namespace coyote {

/// Answers what happens in the game with dust, sparks, shake and the wipe round a respawn. Its chance is seeded.
class Effects {
public:
    /// The theme must outlive it.
    Effects(const Theme& theme, const ShakeSettings& shake) : theme_(&theme), shake_(shake) {}

    /// Call after every step.
    void observe(const Session& session);
    void step_on(const Footfall& footfall, const Mover& player);
    void animate(double seconds);

    /// A jolt that is still stronger than this one goes on instead.
    void shake(double metres);

    void draw(Compositor& compositor, const Viewport& view) const { particles_.draw(compositor, view); }

    /// How far to move the picture, in metres.
    Vec2 jolt() const;

    /// From -1, about to cover the output, through 0, covering it, to 1, gone. `seconds` is level time.
    double wipe(const Session& session, double seconds) const;

    std::size_t particle_count() const { return particles_.count(); }

    // For the art of entities.
    void add(const Particle& particle) { particles_.add(particle); }
    void burst(Vec2 at, double radius, Colour colour);
    /// Of a body that meets the surface at `speed`.
    void splash(Vec2 at, double speed);
    const Theme& theme() const { return *theme_; }
    Random& random() { return random_; }

private:
    void on_jump(const Jumped& jump, const Mover& player);
    void on_landing(const Landed& landing, const Mover& player);
    void on_death(const Died& death, const Mover& player);
    void stir_water(const Session& session);
    void bubbles(Vec2 at, int count);
    void trail(const Mover& player, const Mover& before);

    /// `count` puffs that drift about as far as `flight`.
    void dust(Vec2 at, Vec2 flight, double size, int count, const Mover& player);
    double jolt_left() const;

    const Theme* theme_;
    ShakeSettings shake_;
    Particles particles_;
    Random random_{0};
    double jolt_size_ = 0;
    double jolt_age_ = 0;
    Vec2 dust_drift_; ///< Dust keeps up with the platform that it rose from.
    double next_trail_at_ = 0;
    std::optional<double> respawned_at_;
};

/// A toothed curtain that crosses the output from left to right as `progress` goes from -1 to 1.
void draw_wipe(Compositor& compositor, double progress, Colour colour);

} // namespace coyote
