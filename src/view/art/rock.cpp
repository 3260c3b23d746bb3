#include "view/art/rock.hpp"

#include "view/draw/shapes.hpp"

namespace coyote {
namespace {

constexpr double stratum_height = 0.7;
constexpr double core_depth = 4.5; ///< Where the darkness inside the rock is complete.
constexpr double sand_depth = 0.3;

/// Below this scale, as in a picture of a whole level, small marks would be noise.
constexpr double least_detailed_scale = 6;

/// Upward parts of an edge's normal: sand lies on slopes up to about 50 degrees, plants grow up to about 25.
constexpr double sandy = 0.64;
constexpr double fertile = 0.9;

/// The gap between a wavy line's points: short, but never under a few pixels.
double wave_step(const Canvas& canvas, double finest) {
    return std::max(finest, 3 / canvas.pixels_per_unit());
}

void paint_strata(Canvas& canvas, const RockStyle& style) {
    const Bounds area = canvas.area().grown(stratum_height);
    const double step = wave_step(canvas, 0.5);
    for_each_cell(area.min.y - 2 * stratum_height, area.max.y + stratum_height, stratum_height, [&](int band) {
        Random random = random_at({0, static_cast<double>(band)});
        const double height = (band + random.between(-0.35, 0.35)) * stratum_height;
        Outline shape;
        for_each_cell(area.min.x, area.max.x + step, step, [&](int column) {
            const double x = column * step;
            shape.push_back({x, height + 0.4 * ripple(x / 11, 0) + 0.13 * ripple(x / 2.7, band)});
        });
        const double top = height + 4 * stratum_height;
        shape.insert(shape.end(), {{shape.back().x, top}, {shape.front().x, top}});
        canvas.fill(shape, style.strata[random.below(static_cast<int>(style.strata.size()))]);
    });
}

void paint_pebbles(Canvas& canvas, const RockStyle& style) {
    constexpr double cell = 1.3;
    const Bounds area = canvas.area().grown(cell);
    for_each_cell(area.min.y, area.max.y, cell, [&](int row) {
        for_each_cell(area.min.x, area.max.x, cell, [&](int column) {
            Random random = random_at({column * cell, row * cell});
            const Vec2 at = Vec2{column + random.between(0, 1), row + random.between(0, 1)} * cell;
            const double size = random.between(0.07, 0.17);
            if (random.chance(0.22)) {
                canvas.fill_ellipse(at - upward * 0.035, {size * 1.1, size * 0.62}, style.shade.faded(0.35));
                canvas.fill_ellipse(at, {size, size * 0.56}, mix(style.strata.front(), style.light, 0.4));
            } else if (random.chance(0.3)) {
                canvas.stroke({at, at + Vec2{size * 4, 0}}, 0.045, style.shade.faded(0.22));
            }
        });
    });
}

void paint_core(Canvas& canvas, std::span<const Segment> edges, const RockStyle& style) {
    canvas.wash(std::max(0.4, 4 / canvas.pixels_per_unit()), [&](Vec2 point) {
        double depth = core_depth;
        for (const Segment& edge : edges) {
            // An underside gets no sky, so the dark comes right up to it.
            const double shelter = std::max(0.0, -edge.outward().y) * core_depth / 3;
            depth = std::min(depth, edge.distance_to(point) + shelter);
        }
        const double left = 1 - depth / core_depth;
        return style.core.faded(1 - left * std::sqrt(left));
    });
}

/// A band inside a wall or a ceiling, chipped into blocks.
void paint_face(Canvas& canvas, const Segment& edge, const RockStyle& style) {
    const Vec2 inward = -edge.outward();
    const bool sunlit = inward.x < -0.3 && inward.y < 0.6;
    const Colour colour = sunlit ? style.light : style.shade;
    for_each_part(edge, wave_step(canvas, 0.8), canvas.area().grown(1), [&](const Segment& part) {
        Random random = random_at(part.middle());
        const Vec2 deep = inward * std::min(part.size(), random.between(0.18, 0.5));
        const Vec2 bevel = (part.to - part.from) * 0.12;
        canvas.fill({part.from, part.to, part.to + deep - bevel, part.from + deep + bevel}, colour.faded(0.36));
    });
    canvas.stroke({edge.from, edge.to}, 0.11, sunlit ? colour : mix(style.strata.front(), colour, 0.75));
}

/// The sand under all the edges is one shape for each unbroken run of them, so that no seams show.
void paint_sand(Canvas& canvas, const Outline& run, const RockStyle& style) {
    const double step = wave_step(canvas, 0.1);
    for (const Outline& top : pieces_within(run, canvas.area().grown(1))) {
        Outline underside;
        for (const Segment& edge : edges_near(top, Ends::open, bounds_of(top))) {
            Outline samples{edge.to}; // Ground runs from right to left.
            for_each_cell(edge.to.x + step, edge.from.x, step, [&](int column) {
                samples.push_back({column * step, edge.height_at(column * step).value_or(edge.from.y)});
            });
            samples.push_back(edge.from);
            underside.insert(underside.begin(), samples.begin(), samples.end());
        }
        const auto band = [&](double depth, Colour colour) {
            Outline shape;
            for (const Vec2 point : top) {
                shape.push_back(point + upward * 0.02);
            }
            for (const Vec2 point : underside) {
                shape.push_back(point - upward * (depth + 0.07 * ripple(point.x * 1.7, 1) + 0.06 * ripple(point.x / 2, 2)));
            }
            canvas.fill(shape, colour);
        };
        band(sand_depth + 0.12, style.shade.faded(0.4));
        band(sand_depth, style.sand);
    }
    canvas.stroke(run, 0.16, style.rim);
}

std::vector<Outline> sandy_runs(std::span<const Segment> edges) {
    std::vector<Outline> runs;
    for (const Segment& edge : edges) {
        if (edge.outward().y >= sandy) {
            if (runs.empty() || runs.back().back() != edge.from) {
                runs.push_back({edge.from});
            }
            runs.back().push_back(edge.to);
        }
    }
    return runs;
}

const Plant* pick(std::span<const Plant> plants, double metres, Random& random) {
    double roll = random.between(0, 1);
    for (const Plant& plant : plants) {
        roll -= plant.per_metre * metres;
        if (roll < 0) {
            return &plant;
        }
    }
    return nullptr;
}

} // namespace

void paint_rock(Canvas& canvas, std::span<const Outline> rings, const RockStyle& style) {
    std::vector<Segment> edges;
    bool inside = false;
    for (const Outline& ring : rings) {
        const std::vector<Segment> near = edges_near(ring, Ends::joined, canvas.area().grown(core_depth + 1));
        edges.insert(edges.end(), near.begin(), near.end());
        inside = inside != polygon_contains(ring, canvas.area().centre());
    }
    const auto crosses = [&](const Segment& edge) { return edge.within(canvas.area()).has_value(); };
    if (!inside && std::none_of(edges.begin(), edges.end(), crosses)) {
        return;
    }
    canvas.clipped(rings, [&] {
        canvas.fill(corners_of(canvas.area().grown(1)), style.strata.front());
        if (canvas.pixels_per_unit() >= least_detailed_scale) {
            paint_strata(canvas, style);
            paint_pebbles(canvas, style);
        }
        paint_core(canvas, edges, style);
        for (const Segment& edge : edges) {
            if (edge.outward().y < sandy) {
                paint_face(canvas, edge, style);
            }
        }
        for (const Outline& run : sandy_runs(edges)) {
            paint_sand(canvas, run, style);
        }
    });
}

void paint_plants(Canvas& canvas, const Outline& ring, std::span<const Plant> plants, Sprites& sprites,
                  const std::function<bool(const Bounds&)>& has_room) {
    constexpr double plot = 1;
    constexpr double root_depth = 0.09;
    if (canvas.pixels_per_unit() < least_detailed_scale) {
        return;
    }
    const auto sow = [&](const Segment& part) {
        Random random = random_at(part.middle());
        const Plant* plant = pick(plants, part.size(), random);
        if (plant == nullptr) {
            return;
        }
        const double scale = 1 - 0.15 * random.below(3);
        const Vec2 foot = lerp(part.from, part.to, random.between(0.35, 0.65));
        const Vec2 size = sprites.size_of(plant->sprite) * scale;
        const Bounds box = Bounds{{-size.x / 2, 0}, {size.x / 2, size.y}}.moved(foot);
        if (box.grown(size.x).overlaps(canvas.area()) && has_room(box)) {
            // Low plants lie along the slope; tall ones grow straight up.
            const double lean = size.y < size.x ? -std::asin(part.outward().x) : 0;
            sprites.draw(canvas, plant->sprite, {.at = foot - upward * root_depth, .radians = lean}, scale);
        }
    };
    const Bounds area = canvas.area().grown(plant_reach);
    for (const Segment& edge : edges_near(ring, Ends::joined, area)) {
        if (edge.outward().y >= fertile) {
            for_each_part(edge, plot, area, sow);
        }
    }
}

} // namespace coyote
