#include "scene/art/storm.hpp"

#include "gfx/shapes.hpp"
#include "scene/kinds/kind_art.hpp"

namespace coyote {
namespace {

constexpr double billow_radius = 1.25;
constexpr int stone_looks = 4;

/// Its pictures, after the stones'.
enum class StormSprite : std::uint8_t { billow = stone_looks, grit };

std::uint64_t storm_picture(int look) {
    return EntityView::variant_of(ObjectKind::hazard, look);
}

/// From 0, deep inside, to 1, at the lit edge.
Colour storm_colour(const Theme& theme, double light) {
    const Material& storm = theme.storm;
    return light < 0.5 ? mix(storm.shade, storm.body, 2 * light) : mix(storm.body, storm.light, 2 * light - 1);
}

/// Of radius 1, lit from the upper right.
void paint_billow(Canvas& canvas, const Theme& theme, double light) {
    for (const auto& [offset, radius, share] : {std::tuple{0.0, 1.0, 0.6}, {0.06, 0.9, 1.0}, {-0.08, 0.8, 0.78}}) {
        for (const Vec2 lobe : {Vec2{0.36, 0.2}, Vec2{-0.38, 0.12}, Vec2{0, -0.36}, Vec2{-0.02, 0.4}}) {
            canvas.fill_ellipse(lobe * radius + Vec2{offset, offset}, Vec2{0.58, 0.58} * radius,
                                storm_colour(theme, light * share));
        }
    }
}

/// Of radius 1, with points as thorns have them.
void paint_sharp_stone(Canvas& canvas, const Theme& theme, int look) {
    Random random = random_at({}, look);
    const int points = 5 + look % 2;
    const auto at = [&](double point, double out) {
        return rotated(upward * out, point * 2 * std::numbers::pi / points);
    };
    Outline stone;
    for (int point = 0; point < points; ++point) {
        stone.push_back(at(point - 0.5, random.between(0.48, 0.62)));
        stone.push_back(at(point + random.between(-0.15, 0.15), random.between(0.75, 1)));
    }
    stone.push_back(stone.front());
    canvas.stroke(stone, 0.14, theme.thorn.shade);
    canvas.fill(stone, theme.thorn.body);
    for (std::size_t tip = 1; tip < stone.size(); tip += 2) {
        canvas.fill({{}, stone[tip], stone[tip + 1]}, theme.thorn.shade.faded(0.5));
        canvas.fill({stone[tip], lerp(stone[tip], stone[tip - 1], 0.55), stone[tip] * 0.6}, theme.thorn.light);
    }
}

/// Visits things `spacing` apart that travel along the edges in view, each with chance that it keeps as it goes.
template <typename Visit>
void for_each_rolling(const Frame& frame, const Outline& outline, double spacing, double speed, const Visit& visit) {
    const Bounds area = frame.view.visible().grown(4 * billow_radius);
    spacing = std::max(spacing, 6 / frame.view.pixels_per_metre);
    const double travel = speed * frame.seconds;
    for (const Segment& edge : edges_near(outline, Ends::joined, area)) {
        const std::optional<Segment> seen = edge.within(area);
        if (!seen) {
            continue;
        }
        const auto [first, last] = std::minmax({length(seen->from - edge.from), length(seen->to - edge.from)});
        for_each_cell(first - travel, last - travel, spacing, [&](int index) {
            const double along = index * spacing + travel;
            // They swell and shrink at the corners.
            const double size = std::min(std::min(along, edge.size() - along) / billow_radius, 1.0);
            if (size > 0.05) {
                visit(edge.from + edge.along() * along, edge.outward(), size, random_at({index * spacing, speed}));
            }
        });
    }
}

} // namespace

bool is_storm(const Platform& carrier) {
    constexpr double least_width = 2.5;
    constexpr double least_length = 6;
    const Vec2 size = bounds_of(carrier.outline).size();
    return carrier.spin == 0 && carrier.route.points.size() >= 2 && std::min(size.x, size.y) >= least_width &&
           std::max(size.x, size.y) >= least_length;
}

void paint_storm(Canvas& canvas, const Outline& outline, const Theme& theme) {
    constexpr double cell = 1.7;
    canvas.fill_inset(outline, 0.5, storm_colour(theme, 0.1));
    const Bounds area = canvas.area().grown(2 * cell);
    if (cell * canvas.pixels_per_unit() < 4) {
        return;
    }
    const std::vector<Segment> edges = edges_near(outline, Ends::joined, area.grown(8));
    for_each_cell(area.min.y, area.max.y, cell, [&](int row) {
        for_each_cell(area.min.x, area.max.x, cell, [&](int column) {
            Random random = random_at({column * cell, row * cell});
            const Vec2 at = Vec2{column + random.between(0, 1), row + random.between(0, 1)} * cell;
            double depth = 8;
            for (const Segment& edge : edges) {
                depth = std::min(depth, edge.distance_to(at));
            }
            if (const double radius = std::min(depth, random.between(1.2, 2));
                radius > 1 && polygon_contains(outline, at)) {
                canvas.posed({at}, {radius, radius}, [&] { paint_billow(canvas, theme, 0.62 - 0.055 * depth); });
            }
        });
    });
}

void draw_storm(const Frame& frame, const Outline& outline, Vec2 heading, const Theme& theme) {
    const double way = heading.x < 0 ? 1 : -1;
    const Bounds extent = around({}, 1.15);
    const CachedDrawable billow{ArtKind::entity, storm_picture(static_cast<int>(StormSprite::billow)),
                                around({}, 1.15 * billow_radius), [&](Canvas& canvas) {
                                    canvas.posed({}, {billow_radius, billow_radius},
                                                 [&] { paint_billow(canvas, theme, 1); });
                                }};
    for (const auto& [depth, speed, shade] : {std::tuple{0.85, 4.0, 1.0}, {2.0, 2.4, 0.78}}) {
        const Colour tint{std::sqrt(shade), shade, shade};
        for_each_rolling(
            frame, outline, 1.25, way * speed, [&, inset = depth](Vec2 at, Vec2 out, double size, Random random) {
                size *= random.between(0.8, 1.15) + 0.1 * std::sin(frame.seconds * 5 + random.between(0, 6));
                frame.compositor.draw(frame.view, at - out * (inset + random.between(0, 0.3)), billow,
                                      {0, {size, size}, tint});
            });
    }
    for (const auto& [deepest, spacing, speed] : {std::tuple{2.8, 1.6, 5.0}, {0.2, 1.5, 7.5}}) {
        for_each_rolling(
            frame, outline, spacing, way * speed, [&, most = deepest](Vec2 at, Vec2 out, double size, Random random) {
                const int look = random.below(stone_looks);
                size *= random.between(0.35, 0.75);
                const double turn = way * frame.seconds * random.between(4, 9);
                frame.compositor.draw(frame.view, at - out * (size * 0.7 + random.between(0, most)),
                                      {ArtKind::entity, storm_picture(look), extent,
                                       [&theme, look](Canvas& canvas) { paint_sharp_stone(canvas, theme, look); }},
                                      {turn, {size, size}});
            });
    }
}

void draw_storm_dust(const Frame& frame, const Outline& outline, Vec2 heading, const Theme& theme) {
    constexpr double grit_seconds = 0.5;
    const Colour dust = storm_colour(theme, 0.7);
    for_each_rolling(frame, outline, 2.2, 1, [&](Vec2 at, Vec2 out, double size, Random) {
        draw_glow(frame.compositor, frame.view, at - out * 1.8, 3.2 * size, dust.faded(0.4));
    });
    for_each_rolling(frame, outline, 0.55, 0, [&](Vec2 at, Vec2 out, double, Random random) {
        const double cycles = frame.seconds / grit_seconds + random.between(0, 1);
        const double age = cycles - std::floor(cycles);
        const double flight = random_at(at, static_cast<int>(cycles)).between(1, 4.5);
        if (dot(out, heading) > 0.3) {
            frame.compositor.draw(frame.view, at + heading * flight * age,
                                  {ArtKind::entity,
                                   storm_picture(static_cast<int>(StormSprite::grit)),
                                   {{-0.6, -0.1}, {0.6, 0.1}},
                                   [&](Canvas& canvas) { canvas.fill_ellipse({}, {0.55, 0.035}, theme.dust); },
                                   0.8 * (1 - age)},
                                  {std::atan2(heading.y, heading.x)});
        }
    });
}

} // namespace coyote
