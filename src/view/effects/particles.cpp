#include "view/effects/particles.hpp"

#include "view/draw/shapes.hpp"

namespace coyote {
namespace {

/// Steps may run with no frames between them, and then nothing ages.
constexpr std::size_t most_particles = 400;

constexpr double chip_gravity = 22;

void paint_star(Canvas& canvas, const Particle& particle, double spread) {
    const double left = 1 - particle.age;
    const double size = particle.size;
    const Vec2 point = length(particle.flight) > 0 ? normalised(particle.flight) : upward;
    Outline star;
    for (int corner = 0; corner < 8; ++corner) {
        const double radius = corner % 2 == 0 ? std::lerp(0.8, 1.0, spread) * std::min(1.0, 3 * left) : 0.22 * left;
        star.push_back(rotated(point, to_radians(45.0 * corner)) * size * radius);
    }
    canvas.glow({}, size * 1.2, particle.colour.faded(0.7 * left));
    canvas.fill(star, particle.colour);
}

void paint_shield(Canvas& canvas, const Particle& particle) {
    const double left = 1 - particle.age;
    const double size = particle.size;
    Outline crescent;
    for (int step = -12; step <= 12; ++step) {
        const Vec2 rim = rotated({size, 0}, to_radians(25.0 * (std::abs(step) - 6) / 2));
        const double depth = (rim.x - size * std::cos(to_radians(75))) * (step < 0 ? 0.8 : 0.8 - 0.45 * left);
        const Vec2 ahead = normalised(particle.flight);
        crescent.push_back(ahead * (depth - size / 2) + turned_left(ahead) * rim.y);
    }
    canvas.fill(crescent, particle.colour.faded(std::min(1.0, 2 * left)));
}

void paint_particle(Canvas& canvas, const Particle& particle, double spread) {
    const double left = 1 - particle.age;
    const double size = particle.size;
    switch (particle.look) {
    case Look::puff: {
        const double radius = size * std::min(0.5 + 3 * particle.age, 1.15 * left);
        Outline cloud = circle({}, radius, 40);
        for (Vec2& point : cloud) {
            const double lobe = std::sin(2.5 * std::atan2(point.y, point.x) + 40 * size + 2 * spread);
            point = point * (0.78 + 0.22 * std::abs(lobe));
        }
        // It shrinks away rather than fading: thin dust turns grey against the dusk.
        canvas.fill(cloud, particle.colour.faded(std::min(0.92, 4 * left)));
        break;
    }
    case Look::spark: {
        const Vec2 along = normalised(particle.flight) * size * left;
        const Vec2 across = turned_left(along) * 0.35;
        canvas.fill({across, along * 0.6, -across, -along}, particle.colour);
        break;
    }
    case Look::chip: {
        const double turn = particle.from.x * 9 + particle.flight.x * particle.age * 12;
        const Vec2 along = rotated(upward, turn) * size * std::min(1.0, 3 * left);
        const Vec2 across = turned_left(along) * 0.75;
        const Outline stone{along, along * 0.3 + across, across * 0.6 - along, -along * 0.8 - across * 0.6, -across,
                            along};
        canvas.stroke(stone, size * 0.25, mix(particle.colour, Colour{}, 0.6));
        canvas.fill(stone, particle.colour);
        break;
    }
    case Look::ring:
    case Look::hoop: {
        Outline loop = circle({}, size * std::lerp(0.25, 0.9, spread));
        loop.push_back(loop.front());
        for (Vec2& point : loop) {
            point.y *= particle.look == Look::hoop ? 0.28 : 1;
        }
        canvas.stroke(loop, size * 0.13 * left, particle.colour.faded(std::min(1.0, 2 * left)));
        break;
    }
    case Look::streak: {
        const Vec2 tail = particle.flight * particle.age;
        const Vec2 widest = tail + (particle.flight - tail) * 0.8;
        const Vec2 across = turned_left(normalised(particle.flight)) * size * left;
        canvas.fill({tail, widest + across, particle.flight, widest - across},
                    particle.colour.faded(std::min(1.0, 2 * left)));
        break;
    }
    case Look::star:
        paint_star(canvas, particle, spread);
        break;
    case Look::shield:
        paint_shield(canvas, particle);
        break;
    }
}

} // namespace

void Particles::add(const Particle& particle) {
    if (particles_.size() < most_particles) {
        particles_.push_back(particle);
    }
}

void Particles::animate(double seconds) {
    for (Particle& particle : particles_) {
        particle.age += seconds / particle.life;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= 1; });
}

void Particles::draw(Compositor& compositor, const Viewport& view) const {
    for (const Particle& particle : particles_) {
        const double spread = 1 - std::pow(1 - particle.age, 3);
        const double seconds = particle.age * particle.life;
        Vec2 at = particle.from + particle.drift * seconds;
        Bounds extent = around({}, particle.size * 1.3);
        if (particle.look == Look::streak) {
            extent = extent.including(extent.moved(particle.flight));
        } else {
            at += particle.flight * spread;
            at.y -= particle.look == Look::chip ? chip_gravity * seconds * seconds / 2 : 0;
        }
        compositor.draw_live(view, {at}, extent, [&](Canvas& canvas) { paint_particle(canvas, particle, spread); });
    }
}

} // namespace coyote
