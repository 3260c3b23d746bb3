#include "scene/art/structures.hpp"

#include "scene/art/props.hpp"
#include "scene/art/surfaces.hpp"

namespace coyote {
namespace {

/// A row of diamonds along the block's middle.
void paint_inlay(Canvas& canvas, const Bounds& box, const Material& material) {
    const double radius = std::min(0.3, std::min(box.size().x, box.size().y) * 0.22);
    const Vec2 half =
        box.size().x >= box.size().y ? Vec2{box.size().x / 2 - radius, 0} : Vec2{0, box.size().y / 2 - radius};
    const double spacing = std::max(radius * 3.4, 3 / canvas.pixels_per_unit());
    for_each_part({box.centre() - half, box.centre() + half}, spacing, canvas.area().grown(1),
                  [&](const Segment& part) {
                      const Vec2 at = part.middle() - upward * 0.02;
                      const auto diamond = [&](double size, Colour colour) {
                          const Vec2 across{size * 1.3, 0};
                          canvas.fill({at - across, at - upward * size, at + across, at + upward * size}, colour);
                      };
                      diamond(radius, material.shade.faded(0.75));
                      diamond(radius * 0.45, material.light);
                  });
}

/// A line of stones, as thin as may be, since it is solid from both sides.
void paint_rib(Canvas& canvas, const Segment& edge, const RockStyle& rock) {
    for_each_part(edge, std::max(0.6, 3 / canvas.pixels_per_unit()), canvas.area().grown(1), [&](const Segment& part) {
        Random random = random_at(part.middle());
        const Vec2 in = (part.to - part.from) * 0.16;
        const Vec2 out = edge.outward();
        const Outline stone{part.from - out * 0.03,
                            part.from + out * 0.14,
                            part.from + in + out * random.between(0.22, 0.36),
                            part.to - in + out * random.between(0.22, 0.36),
                            part.to + out * 0.14,
                            part.to - out * 0.03,
                            part.from - out * 0.03};
        canvas.fill(stone, rock.strata[random.below(static_cast<int>(rock.strata.size()))]);
        canvas.stroke(stone, 0.06, rock.shade);
        canvas.stroke({part.from + out * 0.08, part.to + out * 0.08}, 0.1, rock.sand);
        canvas.stroke({part.from + out * 0.03, part.to + out * 0.03}, 0.06, rock.rim);
    });
}

} // namespace

std::vector<Segment> tops_of(const Ledge& ledge, const Bounds& area) {
    std::vector<Segment> tops = edges_near(ledge.points, Ends::open, area);
    for (Segment& top : tops) {
        top = top.from.x <= top.to.x ? top : Segment{top.to, top.from};
    }
    return tops;
}

std::vector<Segment> tops_of(const Platform& platform) {
    const Bounds all = bounds_of(platform.outline);
    if (platform.spin == 0) {
        return tops_of(platform.outline, all);
    }
    // Any side of one that turns comes to be its top.
    return edges_near(Outline(platform.outline.rbegin(), platform.outline.rend()), Ends::joined, all);
}

void paint_planks(Canvas& canvas, const Segment& top, const Material& material) {
    constexpr double thickness = 0.2;
    constexpr double truss_depth = 0.46;
    const Segment edge = top.from.x <= top.to.x ? top : Segment{top.to, top.from};
    const Vec2 down = edge.outward();
    const Bounds area = canvas.area().grown(1);
    const double shortest = 3 / canvas.pixels_per_unit();
    for_each_part(edge, std::max(1.0, shortest), area, [&](const Segment& bay) {
        const Vec2 under = down * thickness;
        const Vec2 in = (bay.to - bay.from) * 0.1;
        const Outline strut{bay.from + in + under, bay.middle() + down * truss_depth, bay.to - in + under};
        canvas.stroke(strut, 0.1, material.shade);
        canvas.stroke(strut, 0.04, mix(material.shade, material.body, 0.55));
    });
    const auto slab = [&](const Segment& part, double gap, double from, double to, Colour colour) {
        const Vec2 left = part.from + edge.along() * gap;
        const Vec2 right = part.to - edge.along() * gap;
        canvas.fill({left + down * from, right + down * from, right + down * to, left + down * to}, colour);
    };
    slab(edge, -0.015, 0.01, thickness + 0.045, material.shade);
    for_each_part(edge, std::max(0.5, shortest), area, [&](const Segment& plank) {
        const double age = random_at(plank.middle()).between(0, 0.22);
        slab(plank, 0.018, 0.01, thickness, mix(material.body, material.shade, age));
        slab(plank, 0.018, 0, 0.07, material.light);
    });
}

void paint_block(Canvas& canvas, const Outline& outline, const Material& material) {
    const Bounds box = bounds_of(outline);
    const std::vector<Segment> edges = edges_near(outline, Ends::joined, canvas.area().grown(1));
    canvas.clipped({&outline, 1}, [&] {
        canvas.fill_gradient(corners_of(box.grown(1)), box.max.y, box.min.y,
                             std::vector{material.body, mix(material.body, material.shade, 0.4)});
        paint_inlay(canvas, box, material);
        for (const Segment& edge : edges) {
            canvas.stroke({edge.from, edge.to}, 0.11, material.shade);
        }
        for (const Segment& edge : edges) {
            if (edge.outward().y > 0.5) {
                canvas.stroke({edge.from, edge.to}, 0.17, material.light);
            }
        }
    });
}

void paint_ledge(Canvas& canvas, const Ledge& ledge, const Theme& theme) {
    for (const Segment& top : tops_of(ledge, canvas.area().grown(structure_reach))) {
        if (ledge.one_way) {
            paint_planks(canvas, top, is_ice(ledge.surface) ? theme.ice : theme.wood);
        } else {
            paint_rib(canvas, top, theme.rock);
        }
        paint_coating(canvas, top, ledge.surface, theme);
    }
}

void paint_platform(Canvas& canvas, const Platform& platform, const std::optional<Stamp>& stamp, const Theme& theme) {
    if (stamp) {
        paint_stamp(canvas, platform.outline, *stamp, theme);
    } else if (!platform.one_way) {
        paint_block(canvas, platform.outline, theme.platform);
    }
    for (const Segment& top : tops_of(platform)) {
        if (platform.one_way) {
            paint_planks(canvas, top, theme.platform);
        }
        paint_coating(canvas, top, platform.surface, theme);
    }
    if (platform.spin != 0) {
        const Vec2 size = bounds_of(platform.outline).size();
        paint_hub(canvas, std::clamp(std::min(size.x, size.y) * 0.4, 0.32, 0.6), theme);
    }
}

void paint_spring(Pen& pen, Vec2 size, const Theme& theme) {
    constexpr int bends = 4;
    constexpr double pad_depth = 0.18;
    const double half = std::max(size.x / 2, 0.2);
    for_each_part({{-half, 0}, {half, 0}}, 1, pen.area().grown(size.y + 1), [&](const Segment& bay) {
        Outline coil;
        for (int bend = 0; bend <= bends; ++bend) {
            coil.push_back(lerp(bay.from, bay.to, bend % 2 == 0 ? 0.28 : 0.72) +
                           upward * std::lerp(0.05, size.y - pad_depth, static_cast<double>(bend) / bends));
        }
        pen.stroke(coil, 0.13, theme.iron.shade);
        pen.stroke(coil, 0.055, theme.iron.light);
    });
    pen.stroke({{-half * 0.75, 0}, {half * 0.75, 0}}, 0.14, theme.iron.shade);
    const Bounds pad{{-half, size.y - pad_depth}, {half, size.y}};
    pen.fill_box(pad.grown(0.04), 0.12, theme.spring.shade);
    pen.fill_box(pad, 0.08, theme.spring.body);
    pen.stroke({{-half + 0.1, size.y - 0.04}, pad.max - Vec2{0.1, 0.04}}, 0.055, theme.spring.light);
}

void paint_crumble(Canvas& canvas, const Outline& outline, double damage, const Material& material) {
    canvas.clipped({&outline, 1}, [&] {
        const Bounds area = canvas.area().grown(0.2);
        for_each_block(area, {0.62, 0.36}, canvas.pixels_per_unit(), [&](const Outline& block, Random random) {
            const double parted = damage * random.between(0.08, 0.3);
            const Outline stone = chipped(block, 0.13 + parted);
            canvas.fill(chipped(block, parted - 0.1), material.shade);
            canvas.fill(stone, mix(material.body, material.shade, random.between(0, 0.25)));
            canvas.stroke(std::span(stone).subspan(4, 3), 0.035, material.light.faded(0.7));
        });
        for (const Segment& edge : edges_near(outline, Ends::joined, area)) {
            canvas.stroke({edge.from, edge.to}, 0.07, material.shade.faded(1 - damage));
        }
        for (const Segment& top : tops_of(outline, area)) {
            for_each_part(top, 0.55, area, [&](const Segment& slab) {
                const Vec2 down = top.outward() * 0.07;
                const Vec2 gap = top.along() * (0.07 + 0.05 * damage);
                canvas.stroke({slab.from + down + gap, slab.to + down - gap}, 0.09, material.light);
            });
        }
    });
}

void paint_dashes(Canvas& canvas, const Outline& outline, Colour colour) {
    const Bounds area = canvas.area().grown(1);
    for (const Segment& edge : edges_near(outline, Ends::joined, area)) {
        for_each_part(edge, std::max(0.3, 3 / canvas.pixels_per_unit()), area, [&](const Segment& part) {
            const Outline dash{lerp(part.from, part.to, 0.3), lerp(part.from, part.to, 0.7)};
            canvas.stroke(dash, 0.09, Colour{.alpha = 0.18}); // So that it shows against a bright sky.
            canvas.stroke(dash, 0.045, colour);
        });
    }
}

void paint_route(Canvas& canvas, const Platform& platform, const Material& material) {
    const Route& route = platform.route;
    if (route.points.size() < 2) {
        return;
    }
    const Colour dot = platform.solid ? material.light : mix(material.body, material.light, 0.3);
    canvas.posed({platform.centre}, {1, 1}, [&] {
        const Bounds area = canvas.area().grown(1);
        for (const Segment& edge : edges_near(route.points, route.loop ? Ends::joined : Ends::open, area)) {
            for_each_part(edge, std::max(0.45, 4 / canvas.pixels_per_unit()), area, [&](const Segment& part) {
                canvas.fill_ellipse(part.middle(), {0.07, 0.07}, material.shade.faded(0.5));
                canvas.fill_ellipse(part.middle(), {0.04, 0.04}, dot.faded(0.8));
            });
        }
        for (const Vec2 end : {route.points.front(), route.loop ? route.points.front() : route.points.back()}) {
            if (area.contains({end, end})) {
                canvas.fill_ellipse(end, {0.15, 0.15}, material.shade);
                canvas.fill_ellipse(end, {0.08, 0.08}, dot);
            }
        }
    });
}

} // namespace coyote
