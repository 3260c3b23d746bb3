#include "scene/art/backdrop.hpp"

#include "gfx/shapes.hpp"
#include "scene/art/cavern.hpp"
#include "scene/art/gorge.hpp"
#include "scene/art/sky.hpp"

#include <array>

// Lengths here are view heights, with y = 0 at the bottom of the view.

namespace coyote {
namespace {

/// However high the camera climbs, the land moves as if it had climbed this far, and so stays in the picture.
constexpr double greatest_climb = 0.8;

/// How far under a layer's base its mesas begin, hidden by its plain.
constexpr double plain_depth = 0.025;

/// Further than any camera goes.
constexpr double land_reach = 5000;

/// One side of a mesa from its foot up to its cap: a hollow slope of scree, then a stepped cliff.
Outline flank(Random& random, Vec2 cliff_foot, double height, double side) {
    const double scree = height * random.between(0.36, 0.48);
    const double ledge = height * random.between(0.64, 0.85);
    const double step = height * random.between(0.03, 0.075);
    const double cap = random.between(0.955, 1);
    Outline points{{height * 1.5, -plain_depth},
                   {height * 1.0, scree * 0.04},
                   {height * 0.6, scree * 0.25},
                   {height * 0.3, scree * 0.58},
                   {height * 0.22, scree * 0.6},
                   {step + height * 0.05, scree},
                   {step + height * 0.025, ledge - step / 2},
                   {height * 0.02, ledge},
                   {0, height * (cap - 0.025)},
                   {-height * 0.025, height * cap}};
    for (Vec2& point : points) {
        point = cliff_foot + Vec2{point.x * side, point.y};
    }
    return points;
}

void fill_hazy(Canvas& canvas, const Outline& shape, const LayerStyle& layer, Colour colour) {
    canvas.fill_gradient(shape, layer.base + layer.height * 0.55, layer.base + 0.004, std::array{colour, layer.haze});
}

/// Gullies down the cliff and fans of scree under them. `foot` is the middle of the mesa's base.
void paint_erosion(Canvas& canvas, const LayerStyle& layer, Random random, Vec2 foot, Vec2 size) {
    const Colour shadow = mix(layer.colour, Colour{}, 0.16);
    const int gullies = 1 + static_cast<int>(size.x / size.y * 7);
    for (int gully = 0; gully < gullies; ++gully) {
        const double x = size.x * ((gully + random.between(0.2, 0.8)) / gullies - 0.5);
        const auto at = [&](double across, double height) { return foot + Vec2{x + across * size.y, height * size.y}; };
        const double width = random.between(0.015, 0.05);
        const double top = random.between(0.72, 1.15);
        const double bottom = random.between(0.4, 0.5);
        const double waist = std::lerp(bottom, top, random.between(0.3, 0.6));
        const std::array shade{shadow.faded(0.36), shadow.faded(0.1)};
        canvas.fill_gradient(Outline{at(0, top), at(width * 0.6, top - 0.03), at(width * 0.7, waist),
                                     at(width * 1.2, waist - 0.02), at(width * 1.4, bottom), at(-0.012, bottom + 0.03)},
                             at(0, 1).y, at(0, bottom).y, shade);
        canvas.stroke({at(-0.004, top - 0.02), at(-0.014, bottom + 0.06)}, size.y * 0.008, layer.haze.faded(0.35));
        const double spread = x / size.x * 0.9;
        canvas.fill_gradient(Outline{at(0, bottom - 0.03), at(spread * 0.3 + 0.04, 0.24), at(spread + 0.1, 0),
                                     at(spread - 0.08, 0), at(spread * 0.3 - 0.04, 0.22)},
                             at(0, bottom).y, foot.y, std::array{shadow.faded(0.24), shadow.faded(0)});
    }
}

void paint_mesa(Canvas& canvas, const LayerStyle& layer, Colour sun, Random random, double x, Vec2 size) {
    const Outline right = flank(random, {x + size.x / 2, layer.base}, size.y, 1);
    Outline body = flank(random, {x - size.x / 2, layer.base}, size.y, -1);
    if (size.x > size.y * 0.5) { // A broken cap of harder rock, so that the top does not pass for a ledge.
        const double from = x + size.x * random.between(-0.4, -0.1);
        const double to = from + size.x * random.between(0.3, 0.5);
        const double level = layer.base + size.y;
        const double rise = size.y * 0.07;
        body.insert(body.end(),
                    {{from - rise, level}, {from, level + rise}, {to, level + rise * 0.8}, {to + rise, level}});
    }
    body.insert(body.end(), right.rbegin(), right.rend());
    if (!bounds_of(body).overlaps(canvas.area())) {
        return;
    }
    canvas.clipped({&body, 1}, [&] {
        fill_hazy(canvas, corners_of(bounds_of(body).grown(1)), layer, layer.colour);
        const double lit = x + size.x * random.between(0.12, 0.3);
        const auto at = [&](double across, double height) {
            return Vec2{lit, layer.base} + Vec2{across, height} * size.y;
        };
        fill_hazy(canvas,
                  {at(0, 1.2), at(0.015, 0.74), at(-0.02, 0.7), at(0.01, 0.43), at(0.16, 0.24), at(0.1, 0.2),
                   at(0.45, -0.3), at(4, -0.3), at(4, 1.2)},
                  layer, layer.light);
        for (const double height : {0.5, 0.6, 0.83, 0.92}) {
            const double thickness = random.between(0.012, 0.04);
            canvas.fill({at(-4, height), at(4, height), at(4, height + thickness), at(-4, height + thickness)},
                        layer.haze.faded(0.2));
        }
        paint_erosion(canvas, layer, random, {x, layer.base}, size);
        const Colour rim = mix(layer.light, layer.haze, 0.5);
        const Colour sunlit = mix(rim, sun, 0.4);
        canvas.stroke(std::span(body).subspan(right.size() - 2, body.size() - right.size() - 1), size.y * 0.02,
                      sunlit.faded(0.7));
    });
}

/// Long shadows and specks of scrub, larger as they come nearer.
void paint_scrub(Canvas& canvas, const LayerStyle& layer) {
    constexpr int rows = 7;
    constexpr double row_gap = 0.014;
    for (int row = 1; row <= rows; ++row) {
        const double size = layer.height * (0.008 + 0.0022 * row);
        const double gap = size * 34;
        const double y = layer.base - row_gap * (row + 0.5);
        if (y < canvas.area().min.y - 2 * row_gap || y > canvas.area().max.y + 2 * row_gap) {
            continue;
        }
        for_each_cell(canvas.area().min.x - gap, canvas.area().max.x + gap, gap, [&](int column) {
            Random random = random_at({static_cast<double>(column), static_cast<double>(row)}, layer.seed);
            const Vec2 at{(column + random.between(0, 1)) * gap, y + random.between(-0.5, 0.5) * row_gap};
            const Colour colour = mix(layer.haze, layer.colour, 0.55);
            canvas.fill_ellipse(at, {gap * random.between(0.2, 0.7), size * 0.4}, colour.faded(0.35));
            if (random.chance(0.5)) {
                canvas.fill_ellipse(at + upward * size / 2, {size * 1.3, size * 0.8}, colour);
                canvas.fill_ellipse(at + Vec2{1.5, 0.25} * size, {size, size / 2}, colour);
            }
        });
    }
}

void paint_mesas(Canvas& canvas, const LayerStyle& layer, Colour sun) {
    const Bounds area = canvas.area();
    const double reach = layer.spacing + 2 * layer.height;
    for_each_cell(area.min.x - reach, area.max.x + reach, layer.spacing, [&](int cell) {
        Random random = random_at({static_cast<double>(cell), 0}, layer.seed);
        const double x = (cell + random.between(0.2, 0.8)) * layer.spacing;
        const Vec2 size{layer.spacing * random.between(0.08, 0.36), layer.height * random.between(0.6, 1)};
        const double side = random.chance(0.5) ? 1 : -1;
        if (random.chance(0.7)) {
            const Vec2 spire{size.y * 0.07, size.y * random.between(0.6, 0.9)};
            paint_mesa(canvas, layer, sun, Random(random.next()), x + side * (size.x / 2 + size.y * 0.36), spire);
        }
        paint_mesa(canvas, layer, sun, random, x, size);
    });
    constexpr double step = 0.02;
    Outline plain{{area.max.x + step, -2}, {area.min.x - step, -2}};
    for_each_cell(area.min.x - step, area.max.x + 2 * step, step, [&](int column) {
        const double x = column * step;
        plain.push_back(
            {x, layer.base - 0.006 + 0.008 * ripple(x * 4, layer.seed) + 0.002 * ripple(x * 13, layer.seed)});
    });
    canvas.fill(plain, layer.haze);
    paint_scrub(canvas, layer);
}

void paint_far_cactus(Canvas& canvas, Vec2 foot, double height, double side, Colour colour) {
    const auto at = [&](double x, double y) { return foot + Vec2{x * side, y} * height; };
    canvas.stroke({at(0, -0.1), at(0, 1)}, height * 0.15, colour);
    canvas.stroke({at(0, 0.36), at(0.19, 0.38), at(0.25, 0.46), at(0.25, 0.76)}, height * 0.11, colour);
    canvas.stroke({at(0, 0.52), at(-0.17, 0.54), at(-0.23, 0.61), at(-0.23, 0.82)}, height * 0.1, colour);
}

/// A crest with hollow sides, and a sunlit face whose border snakes down from it.
void paint_dune(Canvas& canvas, const LayerStyle& layer, Colour sun, Random random, double x) {
    constexpr int steps = 28;
    const double height = layer.height * random.between(0.55, 1);
    const double foot = layer.base - layer.height / 2;
    const auto skyline = [&](double across) {
        const double bell = (1 + std::cos(across * std::numbers::pi)) / 2;
        const double rise = std::lerp(bell, 1 - std::abs(across), 0.3);
        return Vec2{x + across * layer.spacing, std::lerp(foot, layer.base + height, rise)};
    };
    Outline body;
    Outline face;
    for (int step = -steps; step <= steps; ++step) {
        body.push_back(skyline(static_cast<double>(step) / steps));
    }
    face.assign(body.begin() + steps, body.end());
    for (int step = steps; step > 0; --step) {
        const double down = static_cast<double>(step) / steps;
        face.push_back({x + layer.spacing * down * (0.1 + 0.2 * std::sin(down * 6.5 + 0.6)),
                        std::lerp(layer.base + height, foot, down)});
    }
    for (int cactus = random.below(4); cactus > 0; --cactus) {
        const Vec2 at = skyline(random.between(-0.4, 0.4));
        const double size = layer.height * random.between(0.3, 0.55);
        paint_far_cactus(canvas, at, size, random.chance(0.5) ? 1 : -1, layer.colour);
    }
    canvas.fill_gradient(body, layer.base + height, foot, std::array{layer.colour, layer.haze});
    canvas.fill_gradient(face, layer.base + height, foot, std::array{layer.light, layer.haze});
    canvas.stroke(std::span(body).subspan(steps - 1, steps / 2), layer.height * 0.02, mix(layer.light, sun, 0.22));
}

void paint_dunes(Canvas& canvas, const LayerStyle& layer, Colour sun) {
    const Bounds area = canvas.area();
    for_each_cell(area.min.x - layer.spacing, area.max.x + layer.spacing, layer.spacing, [&](int cell) {
        Random random = random_at({static_cast<double>(cell), 0}, layer.seed);
        const double x = (cell + random.between(0.25, 0.75)) * layer.spacing;
        paint_dune(canvas, layer, sun, random, x);
    });
    canvas.fill(corners_of({{area.min.x - 1, -2}, {area.max.x + 1, layer.base - layer.height * 0.48}}), layer.haze);
}

void paint_layer(Canvas& canvas, const LayerStyle& layer, Colour sun) {
    switch (layer.form) {
    case Landform::mesas:
        paint_mesas(canvas, layer, sun);
        break;
    case Landform::dunes:
        paint_dunes(canvas, layer, sun);
        break;
    case Landform::clouds:
        paint_cloud_sea(canvas, layer);
        break;
    case Landform::cavern:
        paint_cavern(canvas, layer);
        break;
    case Landform::trestles:
        paint_trestles(canvas, layer);
        break;
    case Landform::cliffs:
        paint_cliffs(canvas, layer);
        break;
    case Landform::groves:
        paint_groves(canvas, layer);
        break;
    }
}

} // namespace

std::vector<Scenery> backdrop_of(const Theme& theme, Vec2 size, Vec2 travel) {
    const double width = size.x / size.y;
    const Viewport view{{width / 2, 0.5}, size, size.y};
    const auto sky = [&theme, width](Canvas& canvas) { paint_sky(canvas, theme.sky, width); };
    std::vector<Scenery> backdrop{{view, {}, {ArtKind::sky, 0, view.visible(), sky}}};

    const Vec2 moved{travel.x, greatest_climb * std::tanh(travel.y / greatest_climb)};
    std::uint64_t index = 0;
    for (const LayerStyle& layer : theme.layers) {
        const bool underground = layer.form == Landform::cavern || layer.form == Landform::trestles;
        const Bounds land{{-land_reach, -greatest_climb}, {land_reach, layer.base + layer.height * 1.6}};
        const auto paint = [&layer, &theme](Canvas& canvas) { paint_layer(canvas, layer, theme.sky.glow); };
        ++index;
        backdrop.push_back({view,
                            -(is_bottomless(layer) ? travel : moved) * layer.parallax,
                            {ArtKind::backdrop, index, underground ? around({}, land_reach) : land, paint}});
    }
    return backdrop;
}

} // namespace coyote
