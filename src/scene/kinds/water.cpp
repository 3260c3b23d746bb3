#include "gfx/shapes.hpp"
#include "scene/art/level_art.hpp"
#include "scene/effects/effects.hpp"
#include "scene/kinds/kind_art.hpp"

namespace coyote {
namespace {

/// How far from the open air daylight reaches, in metres.
constexpr double daylight_depth = 4;

constexpr double clearing_round_hazards = 0.9;
constexpr double surface_step = 0.6;
constexpr double shore_precision = 0.02;
constexpr double bubble_spacing = 2.6;
constexpr double least_scale_for_bubbles = 12; ///< Pixels to the metre.

Colour shallow_water(const Theme& theme) {
    return mix(theme.platform.body, theme.ice.body, 0.45);
}

Colour deep_water(const Theme& theme) {
    return mix(theme.platform.shade, theme.ice.shade, 0.5);
}

/// With no state, a water that comes and goes counts as absent.
bool is_water(const World& world, const LevelState* state, Vec2 point) {
    bool found = false;
    world.triggers().query({point, point}, [&](EntityId id) {
        const Entity& entity = world.level().entities[id];
        found = found || (entity.kind == ObjectKind::water && polygon_contains(entity.outline, point) &&
                          (state != nullptr ? world.map().is_there(id, state) : entity.properties->when.empty()));
    });
    return found;
}

/// The stretches of a water's border near `area` that meet the air, and neither rock nor more water.
std::vector<Segment> open_edges(const World& world, const LevelState* state, const LevelArt& level,
                                const Outline& water, const Bounds& area) {
    std::vector<Segment> open;
    for (const Segment& whole : edges_near(water, Ends::joined, area)) {
        const auto is_open = [&](Vec2 point) {
            const Vec2 outside = point + whole.outward() * 0.05;
            return !is_water(world, state, outside) && !level.is_rock(outside);
        };
        const auto shore_between = [&](Vec2 wet, Vec2 dry) {
            while (length(wet - dry) > shore_precision) {
                const Vec2 middle = (wet + dry) / 2;
                (is_open(middle) ? wet : dry) = middle;
            }
            return wet;
        };
        std::optional<Vec2> last; // The middle of the part before.
        bool was_open = false;
        const double step = std::max(surface_step, length(area.size()) / 200);
        for_each_part(whole, step, area, [&](const Segment& part) {
            const bool now_open = is_open(part.middle());
            if (now_open && !was_open) {
                open.push_back({shore_between(part.middle(), last.value_or(part.from)), part.to});
            } else if (was_open) {
                open.back().to = now_open ? part.to : shore_between(*last, part.middle());
            }
            last = part.middle();
            was_open = now_open;
        });
    }
    return open;
}

bool is_steady(const Entity& water) {
    return water.properties->when.empty();
}

/// Fills a water with a field of colour, and leaves the rock in it clear.
void wash_water(Canvas& canvas, const Outline& water, const LevelArt& level,
                const std::function<Colour(Vec2)>& colour_at) {
    canvas.clipped({&water, 1}, [&] {
        canvas.wash(std::max(0.1, 4 / canvas.pixels_per_unit()),
                    [&](Vec2 point) { return level.is_rock(point) ? Colour{.alpha = 0} : colour_at(point); });
    });
}

/// The hazards near `area` that are painted with the ground.
std::vector<const Entity*> fixed_hazards_near(const LevelArt& level, const Bounds& area) {
    std::vector<const Entity*> hazards;
    for (EntityId id = 0; id < level.level().entities.size(); ++id) {
        const Entity& entity = level.level().entities[id];
        const EntitySite& site = level.site_of(id);
        if (entity.kind == ObjectKind::hazard && site.with_ground && site.bounds.overlaps(area)) {
            hazards.push_back(&entity);
        }
    }
    return hazards;
}

/// 0 in a hazard, rising to 1 at the edge of the clearing round it.
double murk_at(std::span<const Entity* const> hazards, Vec2 point) {
    const Bounds near = Bounds{point, point}.grown(clearing_round_hazards);
    double apart = clearing_round_hazards;
    for (const Entity* hazard : hazards) {
        if (hazard->closed && polygon_contains(hazard->outline, point)) {
            return 0;
        }
        for (const Segment& edge : edges_near(hazard->outline, hazard->closed ? Ends::joined : Ends::open, near)) {
            apart = std::min(apart, edge.distance_to(point));
        }
    }
    return apart / clearing_round_hazards;
}

/// Behind all that swims, to hide most of the backdrop. Water that comes and goes lies over the ground and the crates,
/// so it clears round hazards, which it would hide.
void paint_water_behind(Canvas& canvas, const EntityView& view) {
    const Colour colour = mix(shallow_water(view.theme), deep_water(view.theme), 0.42);
    if (!view.entity.closed) {
        return;
    }
    if (is_steady(view.entity)) {
        canvas.fill(view.entity.outline, colour.faded(0.88));
    } else {
        const auto hazards = fixed_hazards_near(view.level, canvas.area().grown(2 * clearing_round_hazards));
        wash_water(canvas, view.entity.outline, view.level,
                   [&](Vec2 point) { return colour.faded(0.6 * murk_at(hazards, point)); });
    }
}

/// In front of them: bright with slanting rays under the surface, and darker with depth.
void paint_water_tint(Canvas& canvas, const World& world, const LevelArt& level, EntityId id, const Theme& theme) {
    const Bounds near = canvas.area().grown(daylight_depth + 1);
    std::vector<Segment> surface;
    world.triggers().query(near, [&](EntityId other) {
        const Entity& water = world.level().entities[other];
        if (water.kind == ObjectKind::water && (other == id || is_steady(water))) {
            std::ranges::copy_if(open_edges(world, nullptr, level, water.outline, near), std::back_inserter(surface),
                                 [](const Segment& edge) { return edge.outward().y > 0.5; });
        }
    });
    const auto colour_at = [&](Vec2 point) {
        double depth = daylight_depth;
        for (const Segment& part : surface) {
            depth = std::min(depth, part.distance_to(point));
        }
        const double light = std::pow(1 - depth / daylight_depth, 1.5);
        const double ray = std::clamp(3 * ripple((point.x - 0.4 * point.y) * 1.1, 3) - 0.4, 0.0, 1.0);
        const Colour lit = mix(shallow_water(theme), theme.platform.light, 0.2 + 0.5 * ray);
        return mix(deep_water(theme), lit, light).faded(0.33);
    };
    wash_water(canvas, world.level().entities[id].outline, level, colour_at);
}

void draw_surface(const Frame& frame, const EntityView& view, const Segment& edge) {
    const Mover& player = frame.session.state().player;
    const Vec2 swimmer = box_of(player).centre();
    const auto lifted = [&](Vec2 point, double more) {
        const double apart = length(point - swimmer);
        const double wake = player.is_swimming() ? 0.05 * std::exp(-apart / 1.5) : 0;
        const double along = point.x + point.y;
        const double height = 0.028 * std::sin(along * 2.1 - frame.seconds * 2.3) +
                              0.018 * std::sin(along * 3.7 + frame.seconds * 3.1) +
                              wake * std::sin(apart * 5 - frame.seconds * 11);
        return point + edge.outward() * (height + more);
    };
    const auto line_at = [&](double height) {
        Outline line{lifted(edge.from, height)};
        const double step = std::max(0.2, 5 / frame.view.pixels_per_metre);
        for_each_part(edge, step, frame.view.visible().grown(2),
                      [&](const Segment& part) { line.push_back(lifted(part.to, height)); });
        return line;
    };
    const Bounds extent = edge.bounds().grown(0.3);
    frame.compositor.sketch(frame.view, extent, [&](Pen& pen) {
        Outline band = line_at(0.03);
        std::ranges::reverse_copy(line_at(-0.15), std::back_inserter(band));
        pen.fill(band, mix(shallow_water(view.theme), view.theme.platform.light, 0.4).faded(0.85));
        pen.stroke(line_at(0.02), 0.07, view.theme.ice.light);
    });
}

void draw_bubbles(const Frame& frame, const EntityView& view, const Bounds& area) {
    const auto draw_bubble = [&](Vec2 corner) {
        const double cycles = frame.seconds / 3.2 + random_at(corner).between(0, 1);
        const double age = cycles - std::floor(cycles);
        Random random = random_at(corner, static_cast<int>(cycles));
        const Vec2 at =
            corner + Vec2{random.between(0, bubble_spacing) + 0.07 * std::sin(age * 16), age * bubble_spacing};
        if (polygon_contains(view.entity.outline, at) && !view.level.is_rock(at)) {
            draw_particle(
                frame.compositor, frame.view,
                {Look::bubble, at, {}, random.between(0.05, 0.11), 1, view.theme.ice.light.faded(0.7), {}, age});
        }
    };
    for_each_cell(area.min.y, area.max.y, bubble_spacing, [&](int row) {
        for_each_cell(area.min.x, area.max.x, bubble_spacing,
                      [&](int column) { draw_bubble({column * bubble_spacing, row * bubble_spacing}); });
    });
}

void draw_water(const Frame& frame, const EntityView& view) {
    if (!view.entity.closed) {
        return;
    }
    const auto paint = [world = frame.session.shared_world(), level = &view.level, id = view.id,
                        theme = &view.theme](Canvas& canvas) { paint_water_tint(canvas, *world, *level, id, *theme); };
    frame.compositor.draw(frame.view, {},
                          painted_ahead({ArtKind::entity, view.variant(view.id), view.site.bounds.grown(0.1), paint}));

    const Bounds area = frame.view.visible().grown(0.3);
    if (!area.overlaps(view.site.bounds)) {
        return;
    }
    if (frame.view.pixels_per_metre > least_scale_for_bubbles) {
        draw_bubbles(frame, view, bounds_of(clipped_to(corners_of(view.site.bounds.grown(0.01)), area)));
    }
    for (const Segment& edge :
         open_edges(frame.session.world(), &frame.session.state(), view.level, view.entity.outline, area)) {
        draw_surface(frame, view, edge);
    }
}

void show_splash(Effects& effects, const Entity& /*entity*/, EntityEventType type, const Mover& player) {
    if (type == EntityEventType::splash) {
        effects.splash(player.position, length(player.velocity));
    }
}

} // namespace

const KindArt water_art{.paint = paint_water_behind, .draw_in_front = draw_water, .show_event = show_splash};

} // namespace coyote
