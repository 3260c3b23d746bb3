#include "view/art/structures.hpp"

#include "view/draw/shapes.hpp"

namespace coyote {
namespace {

/// A thin deck with an open truss under it: it looks as if it can be jumped through.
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

} // namespace

void paint_ledge(Canvas& canvas, const Ledge& ledge, const Theme& theme) {
    if (!ledge.one_way) {
        canvas.stroke(ledge.points, 0.2, theme.rock.shade);
        canvas.stroke(ledge.points, 0.12, theme.rock.sand);
        return;
    }
    for (const Segment& edge : edges_near(ledge.points, Ends::open, canvas.area().grown(structure_reach))) {
        paint_planks(canvas, edge, theme.wood);
    }
}

void paint_platform(Canvas& canvas, const Platform& platform, const Material& material) {
    if (!platform.one_way) {
        paint_block(canvas, platform.outline, material);
        return;
    }
    for (const Segment& edge : edges_near(platform.outline, Ends::joined, canvas.area().grown(structure_reach))) {
        // Any side of one that turns comes to be its top.
        if (edge.outward().y > 0.1 || platform.spin != 0) {
            paint_planks(canvas, edge, material);
        }
    }
}

void paint_route(Canvas& canvas, const Platform& platform, const Material& material) {
    const Route& route = platform.route;
    if (route.points.size() < 2) {
        return;
    }
    canvas.posed({platform.centre}, {1, 1}, [&] {
        const Bounds area = canvas.area().grown(1);
        for (const Segment& edge : edges_near(route.points, route.loop ? Ends::joined : Ends::open, area)) {
            for_each_part(edge, std::max(0.45, 4 / canvas.pixels_per_unit()), area, [&](const Segment& part) {
                canvas.fill_ellipse(part.middle(), {0.07, 0.07}, material.shade.faded(0.5));
                canvas.fill_ellipse(part.middle(), {0.04, 0.04}, material.light.faded(0.8));
            });
        }
        for (const Vec2 end : {route.points.front(), route.loop ? route.points.front() : route.points.back()}) {
            if (area.contains({end, end})) {
                canvas.fill_ellipse(end, {0.15, 0.15}, material.shade);
                canvas.fill_ellipse(end, {0.08, 0.08}, material.light);
            }
        }
    });
}

} // namespace coyote
