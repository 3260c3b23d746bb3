#include "view/art/cave.hpp"

#include "view/draw/shapes.hpp"

namespace coyote {
namespace {

void paint_ore(Canvas& canvas, Vec2 at, Random& random, Colour colour) {
    canvas.glow(at + upward * 0.15, 1.1, colour.faded(0.25));
    for (const double lean : {0.7, -0.6, 0.05}) {
        const Vec2 along = rotated(upward, lean + random.between(-0.2, 0.2)) * random.between(0.25, 0.48);
        const Vec2 across = turned_right(along) * 0.2;
        canvas.fill({at, at + along * 0.7 - across, at + along, at + along * 0.7 + across}, colour.faded(0.3));
        canvas.fill({at, at + along, at + along * 0.7 + across}, colour.faded(0.3));
    }
}

void paint_wall(Canvas& canvas, const Theme& theme) {
    constexpr Vec2 block_size{2.6, 1.5};
    const Material& cave = theme.cave;
    const Bounds area = canvas.area().grown(1);
    canvas.fill(corners_of(area), mix(cave.shade, cave.body, 0.5));
    for_each_block(area, block_size, canvas.pixels_per_unit(), [&](const Outline& block, Random random) {
        const Outline stone = chipped(block, random.between(0.03, 0.07));
        canvas.fill(stone, mix(cave.body, random.chance(0.5) ? cave.light : cave.shade, random.between(0, 0.4)));
        canvas.stroke(std::span(stone).subspan(4, 3), 0.05, cave.light.faded(0.5));
    });
    canvas.wash(std::max(0.8, 4 / canvas.pixels_per_unit()), [&](Vec2 point) {
        return cave.shade.faded(0.4 + 0.38 * ripple(point.x / 5 + ripple(point.y / 4, 1), 2));
    });
    for_each_block(area, block_size, canvas.pixels_per_unit(), [&](const Outline& block, Random random) {
        if (random.chance(0.06)) {
            paint_ore(canvas, block[0], random, theme.platform.body);
        }
    });
}

} // namespace

void paint_backwalls(Canvas& canvas, std::span<const Outline> walls, const Theme& theme) {
    const auto near = [&](const Outline& wall) { return bounds_of(wall).overlaps(canvas.area().grown(1)); };
    // All rims go first, so that none shows where two walls meet.
    for (const Outline& wall : walls) {
        for (const Segment& edge : edges_near(wall, Ends::joined, canvas.area().grown(1))) {
            for_each_part(edge, std::max(0.9, 4 / canvas.pixels_per_unit()), canvas.area().grown(1),
                          [&](const Segment& part) {
                              Random random = random_at(part.middle());
                              const Vec2 in = edge.outward() * -0.05;
                              canvas.fill({part.from + in, part.from + edge.outward() * random.between(0.05, 0.3),
                                           part.to + edge.outward() * random.between(0.05, 0.3), part.to + in},
                                          theme.cave.light);
                          });
        }
    }
    for (const Outline& wall : walls) {
        if (near(wall)) {
            canvas.clipped({&wall, 1}, [&] { paint_wall(canvas, theme); });
        }
    }
}

} // namespace coyote
