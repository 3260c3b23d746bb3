#include "scene/art/cavern.hpp"

#include "gfx/shapes.hpp"

namespace coyote {
namespace {

/// How far the floor (side 1) or the roof (side 2) is from level.
double swell(const LayerStyle& layer, double x, int side) {
    const double along = x / layer.spacing;
    return layer.height * (0.34 * ripple(along * 0.8, layer.seed + side) + 0.1 * ripple(along * 4, layer.seed - side));
}

double floor_at(const LayerStyle& layer, double x) {
    return layer.base + swell(layer, x, 1);
}

double roof_at(const LayerStyle& layer, double x) {
    return 1.04 - layer.base + swell(layer, x, 2);
}

/// A lumpy shaft from `root` to `tip`, lit from the right. `radius_at` takes the share of the way.
void paint_shaft(Canvas& canvas, const LayerStyle& layer, Vec2 root, Vec2 tip,
                 const std::function<double(double)>& radius_at) {
    constexpr int joints = 22;
    if (!Bounds{root, root}.including(tip).grown(1.3 * radius_at(0)).overlaps(canvas.area())) {
        return;
    }
    const int salt = random_at(root).below(1000);
    const auto fill_between = [&](double left, double right, Colour colour) {
        Outline shape;
        for (int joint = -joints; joint <= joints; ++joint) {
            const double share = 1 - static_cast<double>(std::abs(joint)) / joints;
            const double across = joint < 0 ? left : right;
            const double lump = 1 + 0.22 * ripple(share * 9, across < 0 ? salt : salt + 1);
            shape.push_back(lerp(root, tip, share) + Vec2{across * radius_at(share) * lump, 0});
            if (joint == 0) {
                shape.insert(shape.end() - 1, tip + Vec2{left * radius_at(1) * lump, 0});
            }
        }
        canvas.fill(shape, colour);
    };
    fill_between(-1, 1, layer.colour);
    fill_between(0.1, 1, layer.light.faded(0.35));
    fill_between(0.68, 1, layer.light.faded(0.7));
}

void paint_crystals(Canvas& canvas, const LayerStyle& layer, Random random, Vec2 at, double tilt = 0) {
    const double size = layer.height * random.between(0.3, 0.5);
    if (!around(at, 3.5 * size).overlaps(canvas.area())) {
        return;
    }
    canvas.glow(at + upward * size / 2, size * 2.8, layer.glow.faded(0.55));
    for (const double lean : {0.95, -0.85, 0.4, -0.35, 0.0}) {
        const Vec2 along = rotated(upward, tilt + lean + random.between(-0.12, 0.12)) * size *
                           (1 - 0.45 * std::abs(lean)) * random.between(0.8, 1.1);
        const Vec2 across = turned_right(along) * 0.13;
        canvas.fill(
            {at - across * 0.6, at + along * 0.8 - across, at + along, at + along * 0.8 + across, at + across * 0.6},
            mix(layer.colour, layer.glow, 0.45));
        canvas.fill({at, at + along, at + along * 0.8 + across, at + across * 0.6}, mix(layer.light, layer.glow, 0.75));
    }
}

void paint_growths(Canvas& canvas, const LayerStyle& layer, int cell) {
    Random random = random_at({static_cast<double>(cell), 0}, layer.seed);
    const auto somewhere = [&] { return (cell + random.between(0, 1)) * layer.spacing; };
    const double sunk = layer.height * 0.2;
    for (int count = 0; count < 7; ++count) {
        const bool hangs = count < 5;
        const double x = somewhere();
        const double size = layer.height * std::pow(random.between(0.45, 1), 2) * (hangs ? 1.15 : 0.8);
        const Vec2 root{x, hangs ? roof_at(layer, x) + sunk : floor_at(layer, x) - sunk};
        paint_shaft(canvas, layer, root, root + upward * (hangs ? -1 : 1) * (size + sunk),
                    [&](double share) { return (size + sunk) * (0.018 + 0.24 * std::pow(1 - share, 1.5)); });
    }
    if (random.chance(0.55)) {
        const double x = somewhere();
        const double waist = layer.height * random.between(0.07, 0.17);
        paint_shaft(canvas, layer, {x, floor_at(layer, x) - 2 * sunk}, {x + waist, roof_at(layer, x) + 2 * sunk},
                    [&](double share) { return waist + layer.height * 0.55 * std::pow(std::abs(2 * share - 1), 2.6); });
    }
    if (random.chance(0.6)) {
        const double x = somewhere();
        paint_crystals(canvas, layer, random, {x, floor_at(layer, x) - 0.006});
    }
}

/// Mist lies under the floor's edge.
void paint_floor_and_roof(Canvas& canvas, const LayerStyle& layer) {
    constexpr double step = 0.015;
    const Bounds area = canvas.area().grown(2 * step);
    Outline floor;
    Outline roof{{area.max.x, 3}, {area.min.x, 3}};
    for_each_cell(area.min.x, area.max.x, step, [&](int column) {
        floor.push_back({column * step, floor_at(layer, column * step)});
        roof.push_back({column * step, roof_at(layer, column * step)});
    });
    Outline bed = floor;
    bed.insert(bed.end(), {{area.max.x, -2}, {area.min.x, -2}});
    canvas.fill(roof, layer.colour);
    canvas.fill_gradient(bed, layer.base - layer.height * 0.1, -0.2,
                         std::array{layer.colour, layer.haze, layer.colour});
    canvas.stroke(floor, 0.003, layer.light);
}

/// A column with no end, which sways, swells and bears crystals.
void paint_column(Canvas& canvas, const LayerStyle& layer, int cell) {
    constexpr double step = 0.02;
    constexpr double between_crystals = 0.7;
    Random random = random_at({static_cast<double>(cell), 0}, layer.seed);
    const double x = (cell + random.between(0.2, 0.8)) * layer.spacing;
    const double girth = layer.height * random.between(0.14, 0.26);
    const int salt = random.below(1000);
    const auto at = [&](double across, double y) {
        const double lump = 0.14 * ripple(y * 11, across < 0 ? salt + 2 : salt + 3);
        const double radius = girth * (1 + 0.55 * ripple(y * 1.7, salt + 1) + lump);
        return Vec2{x + girth * ripple(y * 0.9, salt) + across * radius, y};
    };
    const Bounds area = canvas.area();
    for_each_cell(area.min.y - between_crystals, area.max.y + between_crystals, between_crystals, [&](int row) {
        Random chance = random_at({static_cast<double>(row), 0}, salt);
        const double side = chance.chance(0.5) ? 1 : -1;
        const double y = (row + chance.between(0.1, 0.9)) * between_crystals;
        paint_crystals(canvas, layer, chance, at(side * 0.8, y), -side);
    });
    const auto fill_from = [&](double across, Colour colour) {
        Outline left;
        Outline right;
        for_each_cell(area.min.y - step, area.max.y + 2 * step, step, [&](int row) {
            left.push_back(at(across, row * step));
            right.push_back(at(1, row * step));
        });
        left.insert(left.end(), right.rbegin(), right.rend());
        canvas.fill(left, colour);
    };
    fill_from(-1, layer.colour);
    fill_from(0.1, layer.light.faded(0.35));
    fill_from(0.68, layer.light.faded(0.7));
}

void paint_lantern(Canvas& canvas, const LayerStyle& layer, Vec2 hook, double unit) {
    const Vec2 flame = hook - upward * unit * 3.2;
    canvas.glow(flame, unit * 15, layer.glow.faded(0.5));
    canvas.glow(flame, unit * 4, layer.glow);
    canvas.stroke({hook, flame}, unit * 0.16, layer.colour);
    canvas.fill_box({flame - Vec2{0.5, 0.7} * unit, flame + Vec2{0.5, 0.7} * unit}, unit / 3,
                    mix(layer.glow, {1, 1, 1}, 0.45));
    canvas.fill({flame + Vec2{-0.8, 0.6} * unit, flame + Vec2{0.8, 0.6} * unit, flame + upward * 1.4 * unit},
                layer.colour);
    canvas.stroke({flame + Vec2{-0.5, -0.75} * unit, flame + Vec2{0.5, -0.75} * unit}, unit * 0.3, layer.colour);
}

void paint_cart(Canvas& canvas, const LayerStyle& layer, Vec2 rail, double unit) {
    const auto at = [&](double x, double y) { return rail + Vec2{x, y} * unit; };
    canvas.fill({at(-2.4, 3.6), at(-1.2, 4.7), at(-0.2, 4.3), at(0.8, 5), at(2.4, 3.6)},
                mix(layer.light, layer.glow, 0.3));
    canvas.fill({at(-2.2, 0.9), at(2.2, 0.9), at(2.9, 3.7), at(-2.9, 3.7)}, layer.colour);
    canvas.stroke({at(-3, 3.6), at(3, 3.6)}, unit * 0.45, layer.light);
    for (const double x : {-1.4, 1.4}) {
        canvas.fill_ellipse(at(x, 0.8), Vec2{0.8, 0.8} * unit, layer.light);
        canvas.fill_ellipse(at(x, 0.8), Vec2{0.5, 0.5} * unit, layer.colour);
    }
}

/// One span of a trestle. Its rails rise and dip, so that they do not pass for a ledge.
void paint_span(Canvas& canvas, const LayerStyle& layer, int span) {
    const double unit = layer.spacing / 18;
    const auto deck = [&](int post) {
        const double sway = layer.height * (std::sin(post * 0.55 + layer.seed) + ripple(post / 5.0, layer.seed)) / 2;
        return Vec2{post * layer.spacing, layer.base + sway};
    };
    const Vec2 left = deck(span);
    const Vec2 right = deck(span + 1);
    const Vec2 tier = -upward * layer.spacing * 0.8;
    Random random = random_at(left, layer.seed);
    for (int level = 0; level < 3; ++level) {
        const Colour brace = mix(layer.colour, layer.haze, level / 3.0);
        canvas.stroke({left + tier * level, right + tier * (level + 1)}, unit * 0.5, brace);
        if (random.chance(0.7)) {
            canvas.stroke({right + tier * level, left + tier * (level + 1)}, unit * 0.5, brace);
        }
        canvas.stroke({left + tier * (level + 1), right + tier * (level + 1)}, unit * 0.6, brace);
    }
    const double foot = left.y - layer.base - 0.3;
    canvas.fill_gradient(corners_of({{left.x - unit * 0.6, foot}, {left.x + unit * 0.6, left.y}}), left.y, foot,
                         std::array{layer.colour, layer.colour, layer.haze});
    canvas.stroke({left, right}, unit, layer.colour);
    for (int tie = 0; tie < 7; ++tie) {
        canvas.fill_box(around(lerp(left, right, tie / 7.0) + upward * unit * 0.7, unit * 0.4), unit / 8, layer.colour);
    }
    canvas.stroke({left + upward * unit * 1.2, right + upward * unit * 1.2}, unit * 0.28, layer.light);
    if (span % 3 == 0 && random.chance(0.85)) {
        // A timber set, with its lamp in the middle: on a post it would pass for a checkpoint.
        const Vec2 rise = upward * unit * 15;
        const Vec2 along = (right - left) / 5;
        for (const auto& [post, inward] : {std::pair{left, along}, std::pair{right, -along}}) {
            canvas.stroke({post, post + rise}, unit * 1.1, layer.colour);
            canvas.stroke({post + rise * 0.75, post + rise + inward}, unit * 0.6, layer.colour);
        }
        canvas.stroke({left + rise - along / 2, right + rise + along / 2}, unit * 1.2, layer.colour);
        paint_lantern(canvas, layer, (left + right) / 2 + rise, unit);
    } else if (random.chance(0.22)) {
        paint_cart(canvas, layer, (left + right) / 2 + upward * unit * 1.2, unit);
    }
}

} // namespace

bool is_bottomless(const LayerStyle& layer) {
    return layer.form == Landform::cavern && layer.base == 0;
}

void paint_cavern(Canvas& canvas, const LayerStyle& layer) {
    const Bounds area = canvas.area().grown(2 * layer.height);
    if (is_bottomless(layer)) {
        for_each_cell(area.min.x, area.max.x, layer.spacing, [&](int cell) { paint_column(canvas, layer, cell); });
    } else {
        for_each_cell(area.min.x, area.max.x, layer.spacing, [&](int cell) { paint_growths(canvas, layer, cell); });
        paint_floor_and_roof(canvas, layer);
    }
}

void paint_trestles(Canvas& canvas, const LayerStyle& layer) {
    const Bounds area = canvas.area().grown(1.2 * layer.spacing);
    for_each_cell(area.min.x, area.max.x, layer.spacing, [&](int span) { paint_span(canvas, layer, span); });
}

} // namespace coyote
