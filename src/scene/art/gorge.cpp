#include "scene/art/gorge.hpp"

#include "gfx/shapes.hpp"

#include <array>

namespace coyote {
namespace {

/// Lower than any view reaches.
constexpr double gorge_floor = -2;

constexpr Colour leaf_green{0.18, 0.54, 0.3};

/// A row of bushes from `left` to `right`, each with a sunlit crown.
void paint_foliage(Canvas& canvas, Random random, Vec2 left, Vec2 right, double radius, const LayerStyle& layer) {
    if (!Bounds{}.including(left).including(right).grown(3 * radius).overlaps(canvas.area())) {
        return;
    }
    const Colour leaves = mix(layer.colour, leaf_green, 0.2);
    const int bushes = 1 + static_cast<int>(length(right - left) / radius);
    for (const bool lit : {true, false}) {
        Random each = random;
        for (int bush = 0; bush <= bushes; ++bush) {
            const Vec2 at = lerp(left, right, static_cast<double>(bush) / bushes) +
                            upward * radius * each.between(-0.35, 0.45) + Vec2{0.2, 0.28} * (lit ? radius : 0);
            const double size = radius * each.between(0.7, 1.35);
            canvas.fill_ellipse(at, {size, size * 0.8}, lit ? mix(leaves, layer.light, 0.75) : leaves);
        }
    }
}

void paint_waterfall(Canvas& canvas, const LayerStyle& layer, Random random, Vec2 lip) {
    const double half = layer.height * random.between(0.025, 0.055);
    const double drop = lip.y - layer.base;
    const auto at = [&](double across, double down) {
        return lip + Vec2{across * half * (1 + 0.5 * down), -drop * down};
    };
    if (!Bounds{}.including(lip).including(at(0, 1)).grown(8 * half).overlaps(canvas.area())) {
        return;
    }
    const Colour wet = mix(layer.colour, Colour{}, 0.25);
    canvas.fill_gradient(Outline{at(-1.6, 0), at(1.3, 0), at(1.5, 1), at(-2, 1)}, lip.y, layer.base,
                         std::array{wet.faded(0.5), wet.faded(0)});
    canvas.fill_gradient(Outline{at(-1, 0.01), at(-0.7, -0.008), at(0.7, -0.008), at(1, 0.01), at(1, 1), at(-1, 1)},
                         lip.y, layer.base,
                         std::array{layer.glow.faded(0.8), layer.glow.faded(0.5), layer.glow.faded(0.6)});
    for (int streak = 0; streak < 22; ++streak) {
        const double across = random.between(-0.9, 0.9);
        const double from = random.between(0, 0.8);
        const double to = from + random.between(0.08, 0.2);
        canvas.stroke({at(across, from), at(across, to)}, half * random.between(0.08, 0.2),
                      streak % 3 == 0 ? layer.colour.faded(0.25) : layer.glow.faded(0.6));
    }
    for (int puff = 0; puff < 6; ++puff) {
        const Vec2 centre = at(random.between(-1.6, 1.6), random.between(0.85, 0.98));
        canvas.glow(centre, half * random.between(2.5, 4.5), layer.glow.faded(0.4));
    }
}

/// One upright rib of a wall, with a sunlit side, ledges and a wooded top. `foot` is the middle of its base.
void paint_buttress(Canvas& canvas, const LayerStyle& layer, Random random, Vec2 foot, Vec2 size) {
    constexpr int courses = 7;
    Outline left;
    Outline right;
    Outline crease;
    for (int course = 0; course <= courses; ++course) {
        const double up = static_cast<double>(course) / courses;
        const double half = size.x * (0.64 - 0.14 * up);
        const auto add_step = [&](Outline& side, double x) {
            const Vec2 at = foot + Vec2{x + size.x * random.between(-0.04, 0.04), size.y * up};
            side.insert(side.end(), {at - upward * size.y * random.between(0.07, 0.12), at});
        };
        add_step(left, -half);
        add_step(right, half);
        add_step(crease, half * 0.3);
    }
    Outline body = left;
    body.insert(body.end(), right.rbegin(), right.rend());
    if (!bounds_of(body).grown(layer.height * 0.12).overlaps(canvas.area())) {
        return;
    }
    const auto fill_misty = [&](const Outline& shape, Colour colour) {
        canvas.fill_gradient(shape, layer.base + layer.height * 0.6, layer.base, std::array{colour, layer.haze});
    };
    fill_misty(body, layer.colour);
    crease.insert(crease.end(), right.rbegin(), right.rend());
    fill_misty(crease, layer.light);
    for (std::size_t corner = 5; corner + 2 < left.size(); corner += 2) {
        const Vec2 from = lerp(left[corner], right[corner], random.between(0.03, 0.5));
        const Vec2 to = lerp(from, right[corner], random.between(0.4, 0.95));
        canvas.stroke({from, to}, layer.height * 0.006, mix(layer.colour, Colour{}, 0.3).faded(0.16));
        if (corner > courses && random.chance(0.35)) {
            paint_foliage(canvas, Random(random.next()), from, lerp(from, to, 0.6), layer.height * 0.016, layer);
        }
    }
    paint_foliage(canvas, random, left.back(), right.back(), layer.height * 0.028, layer);
}

/// `flip` is 1 for the tree and -1 for its reflection.
void paint_cottonwood(Canvas& canvas, const LayerStyle& layer, Random random, Vec2 foot, double height, double flip) {
    const auto at = [&](Vec2 point) { return foot + Vec2{point.x, point.y * flip * (flip < 0 ? 0.6 : 1)} * height; };
    const Colour body = flip < 0 ? mix(layer.colour, layer.haze, 0.62) : layer.colour;
    const Vec2 fork{random.between(-0.05, 0.05), 0.28};
    canvas.stroke({at({}), at(fork)}, height * 0.06, body);
    for (const Vec2 bough : {Vec2{0, 0.82}, Vec2{-0.24, 0.62}, Vec2{0.25, 0.56}}) {
        const Vec2 crown = bough + Vec2{random.between(-0.06, 0.06), random.between(-0.06, 0.06)};
        canvas.stroke({at(fork), at({crown.x * 0.7, 0.42}), at(crown)}, height * 0.03, body);
        for (const Vec2 tuft : {Vec2{0, 0.06}, Vec2{0.12, -0.02}, Vec2{-0.12, -0.03}}) {
            const Vec2 radii = Vec2{1, 0.75} * height * random.between(0.11, 0.16);
            if (flip > 0) {
                canvas.fill_ellipse(at(crown + tuft + Vec2{0.018, 0.026}), radii, layer.light);
            }
            canvas.fill_ellipse(at(crown + tuft), radii, body);
        }
    }
}

/// Short, level lights on the water, longer as they come nearer.
void paint_gleams(Canvas& canvas, const LayerStyle& layer) {
    for (int row = 0; row < 8; ++row) {
        const double gap = layer.height * (0.5 + 0.15 * row);
        const double y = layer.base - layer.height * 0.035 * row * (1 + 0.2 * row);
        for_each_cell(canvas.area().min.x - gap, canvas.area().max.x + gap, gap, [&](int column) {
            Random random = random_at({static_cast<double>(column), static_cast<double>(row)}, layer.seed);
            const double x = (column + random.between(0, 1)) * gap;
            canvas.fill_ellipse({x, y}, {gap * random.between(0.1, 0.35), layer.height * 0.005}, layer.glow);
        });
    }
}

} // namespace

void paint_cliffs(Canvas& canvas, const LayerStyle& layer) {
    constexpr int ribs = 5;
    const Bounds area = canvas.area();
    for_each_cell(area.min.x - layer.spacing, area.max.x + layer.spacing, layer.spacing, [&](int cell) {
        Random random = random_at({static_cast<double>(cell), 0}, layer.seed);
        const Vec2 foot{(cell + random.between(0.35, 0.65)) * layer.spacing, layer.base};
        const Vec2 size{layer.spacing * random.between(0.11, 0.16), layer.height * random.between(0.72, 1)};
        // The middle rib comes first and is lower than its neighbours, so that the water falls from a notch.
        for (const int rib : std::array<int, ribs>{0, -1, 1, -2, 2}) {
            const double share = std::array{0.8, random.between(0.88, 1), random.between(0.4, 0.72)}[std::abs(rib)];
            paint_buttress(canvas, layer, Random(random.next()), foot + Vec2{rib * size.x, 0},
                           {size.x, size.y * share});
        }
        paint_waterfall(canvas, layer, random, foot + upward * size.y * 0.79);
    });
    canvas.fill_gradient(corners_of({{area.min.x - 1, gorge_floor}, {area.max.x + 1, layer.base + layer.height}}),
                         layer.base + layer.height * 0.16, layer.base, std::array{layer.haze.faded(0), layer.haze});
}

void paint_groves(Canvas& canvas, const LayerStyle& layer) {
    const Bounds area = canvas.area();
    canvas.fill_gradient(corners_of({{area.min.x - 1, gorge_floor}, {area.max.x + 1, layer.base + layer.height}}),
                         layer.base + layer.height * 0.25, layer.base - layer.height * 0.1,
                         std::array{layer.haze.faded(0), layer.haze});
    const double reach = layer.spacing + layer.height;
    for_each_cell(area.min.x - reach, area.max.x + reach, layer.spacing, [&](int cell) {
        Random random = random_at({static_cast<double>(cell), 0}, layer.seed);
        Vec2 foot{(cell + random.between(0, 0.5)) * layer.spacing, layer.base};
        for (int tree = 1 + random.below(3); tree > 0; --tree) {
            const double height = layer.height * random.between(0.55, 1);
            const Random shape(random.next());
            if (around(foot, 1.2 * height).overlaps(area)) {
                paint_cottonwood(canvas, layer, shape, foot, height, -1);
                paint_cottonwood(canvas, layer, shape, foot, height, 1);
                canvas.fill_ellipse(foot, {height * 0.16, height * 0.012}, layer.glow);
            }
            foot.x += height * random.between(0.35, 0.6);
        }
    });
    paint_gleams(canvas, layer);
}

} // namespace coyote
