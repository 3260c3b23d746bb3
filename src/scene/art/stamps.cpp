#include "scene/art/stamps.hpp"

namespace coyote {
namespace {

/// A platform that is thinner either way is a lift or a ferry, even if it docks against rock.
constexpr double thinnest_stamp = 1.2;

constexpr double longest_stem = 6;
constexpr double tooth_depth = 0.42;
constexpr double stripe_depth = 0.42;

/// How far it is to rock, if that is within `most`.
std::optional<double> gap_to_rock(Vec2 from, Vec2 way, double most, const std::function<bool(Vec2)>& is_rock) {
    constexpr double step = 0.1;
    for (int steps = 0; steps * step < most; ++steps) {
        if (is_rock(from + way * steps * step)) {
            return steps * step;
        }
    }
    return std::nullopt;
}

/// Whether a side that has come to `centre`, going `way`, leaves no room to stand before it.
bool closes_on_rock(const Segment& side, Vec2 centre, Vec2 way, const std::function<bool(Vec2)>& is_rock) {
    return dot(side.outward(), way) > 0.7 && side.size() >= thinnest_stamp &&
           std::ranges::any_of(std::array{0.1, 0.5, 0.9}, [&](double share) {
               return gap_to_rock(centre + lerp(side.from, side.to, share), way, Tuning{}.body_height - 0.1, is_rock)
                   .has_value();
           });
}

void paint_jaw(Canvas& canvas, const Segment& jaw, double scale, const Material& thorn) {
    const Vec2 tooth = -jaw.outward() * tooth_depth * scale;
    const Vec2 band = -jaw.outward() * stripe_depth * scale;
    const Bounds area = canvas.area().grown(2);
    canvas.fill({jaw.from, jaw.to, jaw.to + tooth + band * 1.15, jaw.from + tooth + band * 1.15}, thorn.shade);
    const double spacing = std::max(0.6, 4 / canvas.pixels_per_unit());
    for_each_part(jaw, spacing, area, [&](const Segment& part) {
        const Vec2 half = (part.to - part.from) / 2;
        const Vec2 root = part.from + tooth + band * 0.15;
        const Vec2 rise = band * 0.85 + half;
        canvas.fill({root, root + half, root + half + rise, root + rise}, thorn.body);
        canvas.fill({part.from + tooth, part.to + tooth, part.middle()}, thorn.light);
        canvas.fill({part.from + tooth, part.middle() + tooth, part.middle()}, thorn.body.faded(0.45));
    });
}

} // namespace

std::optional<Stamp> stamp_of(const Platform& platform, const std::function<bool(Vec2)>& is_rock) {
    const Outline& route = platform.route.points;
    const Bounds box = bounds_of(platform.outline);
    if (!platform.solid || platform.one_way || platform.spin != 0 || platform.route.loop || route.size() < 2 ||
        std::min(box.size().x, box.size().y) < thinnest_stamp) {
        return std::nullopt;
    }
    const std::array ends{Segment{route[1], route[0]}, Segment{route[route.size() - 2], route.back()}};
    Stamp stamp;
    for (const Segment& side : edges_near(platform.outline, Ends::joined, box)) {
        const auto closes = [&](const Segment& end) {
            return closes_on_rock(side, platform.centre + end.to, end.along(), is_rock);
        };
        if (std::ranges::any_of(ends, closes)) {
            stamp.jaws.push_back(side);
        }
    }
    if (stamp.jaws.empty()) {
        return std::nullopt;
    }
    // One that rises and falls hangs from the roof, even if that is all it closes on.
    const Vec2 front = stamp.jaws.front().outward();
    const Vec2 back = std::abs(front.y) > std::abs(front.x) ? front * sign(front.y) : -front;
    if (route.size() == 2 && std::abs(cross(back, ends[1].along())) < 0.01) {
        const double half = std::abs(dot(box.size(), back)) / 2;
        const double drawn_back = half + std::max(dot(route[1], back), 0.0);
        if (const auto gap = gap_to_rock(platform.centre + back * drawn_back, back, longest_stem, is_rock)) {
            stamp.stem = Segment{back * half, back * (drawn_back + *gap)};
        }
    }
    return stamp;
}

void paint_stamp(Canvas& canvas, const Outline& outline, const Stamp& stamp, const Theme& theme) {
    const Material& iron = theme.iron;
    const Bounds box = bounds_of(outline);
    const Bounds area = canvas.area().grown(1);
    const std::vector<Segment> edges = edges_near(outline, Ends::joined, area);
    const Colour dark = mix(iron.body, iron.shade, 0.55);
    canvas.clipped({&outline, 1}, [&] {
        canvas.fill_gradient(corners_of(box.grown(1)), box.max.y, box.min.y, std::array{iron.body, dark});
        canvas.fill_inset(outline, 0.44, iron.shade);
        canvas.fill_inset(outline, 0.5, dark);
        for (const Segment& edge : edges) {
            canvas.stroke({edge.from, edge.to}, 0.14, edge.outward().y > 0.5 ? iron.light : iron.shade);
            for_each_part(edge, std::max(0.55, 4 / canvas.pixels_per_unit()), area, [&](const Segment& part) {
                const Vec2 rivet = part.middle() - edge.outward() * 0.26;
                canvas.fill_ellipse(rivet, {0.075, 0.075}, iron.shade);
                canvas.fill_ellipse(rivet + Vec2{0.015, 0.02}, {0.045, 0.045}, iron.light);
            });
        }
        for (const Segment& jaw : stamp.jaws) {
            paint_jaw(canvas, jaw, std::min(std::abs(dot(box.size(), jaw.outward())) / 2.5, 1.0), theme.thorn);
        }
    });
}

void draw_stem(const Frame& frame, const Platform& platform, const Stamp& stamp, Vec2 centre, const Theme& theme) {
    if (!stamp.stem) {
        return;
    }
    const Vec2 from = centre + stamp.stem->from;
    const Vec2 to = platform.centre + stamp.stem->to;
    frame.compositor.sketch(frame.view, Segment{from, to}.bounds().grown(0.3), [&](Pen& pen) {
        const Vec2 half = turned_right(normalised(to - from)) * 0.2;
        pen.fill({from - half, from + half, to + half, to - half}, theme.iron.shade);
        pen.fill({from, from + half * 0.6, to + half * 0.6, to}, mix(theme.iron.shade, theme.iron.body, 0.5));
    });
}

} // namespace coyote
