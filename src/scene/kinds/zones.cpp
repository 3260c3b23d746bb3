#include "gfx/shapes.hpp"
#include "scene/art/level_art.hpp"
#include "scene/kinds/kind_art.hpp"

namespace coyote {
namespace {

/// A jump there goes much further than it looks, so the player must see where that begins and ends.
bool lowers_gravity(const Entity& zone) {
    constexpr double most_share = 0.75;
    Tuning tuning;
    for (const Setting& setting : zone.properties->settings) {
        setting.tunable->set(tuning, setting.value);
    }
    return zone.closed && tuning.gravity < most_share * Tuning{}.gravity;
}

/// Pale light in upright rays, which is brightest at its border.
void paint_beam(Canvas& canvas, const EntityView& view) {
    if (!lowers_gravity(view.entity)) {
        return;
    }
    const Outline& outline = view.entity.outline;
    const Bounds& box = view.site.bounds;
    const Colour light = view.theme.ice.light;
    const Bounds area = canvas.area().grown(2);
    const auto ray = [&](double x, double half, double strength) {
        canvas.fill_gradient(corners_of({{x - half, box.min.y}, {x + half, box.max.y}}), box.max.y, box.min.y,
                             std::array{light.faded(0), light.faded(strength), light.faded(strength),
                                        light.faded(strength), light.faded(strength * 0.6)});
    };
    canvas.clipped({&outline, 1}, [&] {
        ray(box.centre().x, box.size().x / 2, 0.1);
        for_each_cell(area.min.x, area.max.x, 1.6, [&](int column) {
            Random random = random_at({column * 1.6, box.min.y});
            const double x = (column + random.between(0, 1)) * 1.6;
            ray(x, random.between(0.1, 0.7), 0.04);
        });
        for (const double x : {box.min.x, box.max.x}) {
            ray(x, 0.5, 0.08);
            ray(x, 0.07, 0.45);
        }
    });
}

/// Sparks that drift upward.
void draw_beam_sparks(const Frame& frame, const EntityView& view) {
    constexpr double seconds_of_life = 3.5;
    constexpr double rise = 3;
    const Outline near = clipped_to(corners_of(view.site.bounds), frame.view.visible().grown(rise / 2));
    if (near.empty()) {
        return;
    }
    const Bounds area = bounds_of(near);
    const double spacing = std::max(2.6, 40 / frame.view.pixels_per_metre);
    const auto paint = [&](Canvas& canvas) {
        const Colour light = view.theme.ice.light;
        canvas.glow({}, 0.3, light.faded(0.5));
        canvas.fill({{0, 0.26}, {-0.05, 0}, {0, -0.26}, {0.05, 0}}, light);
        canvas.fill({{0.14, 0}, {0, 0.04}, {-0.14, 0}, {0, -0.04}}, light);
    };
    for_each_cell(area.min.y, area.max.y, spacing, [&](int row) {
        for_each_cell(area.min.x, area.max.x, spacing, [&](int column) {
            const Vec2 corner{column * spacing, row * spacing};
            const double cycles = frame.seconds / seconds_of_life + random_at(corner).between(0, 1);
            const double age = cycles - std::floor(cycles);
            Random random = random_at(corner, static_cast<int>(cycles));
            const Vec2 at = corner + Vec2{random.between(0, spacing), random.between(0, spacing) + rise * (age - 0.5)};
            if (polygon_contains(view.entity.outline, at) && !view.level.is_rock(at)) {
                frame.compositor.draw(frame.view, at,
                                      {ArtKind::entity, view.variant(0), around({}, 0.32), paint,
                                       0.8 * std::sin(std::numbers::pi * age)});
            }
        });
    });
}

} // namespace

const KindArt tuning_art{.paint = paint_beam, .draw = draw_beam_sparks, .is_seen = lowers_gravity, .reach = 0.1};
const KindArt camera_art{};

} // namespace coyote
