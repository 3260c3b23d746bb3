#include "view/art/level_art.hpp"

#include "view/art/cave.hpp"
#include "view/art/props.hpp"
#include "view/art/rock.hpp"
#include "view/art/structures.hpp"
#include "view/art/surfaces.hpp"
#include "view/art/thorns.hpp"
#include "view/draw/shapes.hpp"

namespace coyote {
namespace {

/// How far from its zone a prop may be painted, in metres.
constexpr double prop_reach = 5;

/// Props stand a little in the ground, so that no gap shows under them on a slope.
constexpr Vec2 footing{0, -0.06};

/// How far down a prop, or a seesaw's trestle, reaches for the ground.
constexpr double prop_drop = 1.5;
constexpr double trestle_drop = 12;

constexpr bool is_plain(const Surface& surface) {
    return !is_ice(surface) && !is_conveyor(surface);
}

/// Light that never changes, so one kind has one radius and one colour.
void draw_halo(Compositor& compositor, const Viewport& view, ArtKind kind, Vec2 at, double radius, Colour colour) {
    const auto paint = [=](Canvas& canvas) { canvas.glow({}, radius, colour); };
    compositor.draw_scenery(view, at, {kind, 0, around({}, radius), paint});
}

} // namespace

void read_level_sprites(const Theme& theme, Sprites& sprites) {
    for (const char* prop :
         {"coin", "secret", "secret_missing", "clock", "sign", "goal", "goal_bars", "checkpoint", "checkpoint_lit"}) {
        sprites.size_of(std::string("props/") + prop);
    }
    for (std::size_t power = 0; power < power_names.size(); ++power) {
        sprites.size_of(theme.emblem_of({.kind = ZoneKind::pickup, .power = static_cast<Power>(power)}));
    }
    sprites.size_of(theme.emblem_of({.kind = ZoneKind::skill}));
    for (const auto& [name, skill] : theme.skills) {
        sprites.size_of(skill.emblem);
    }
    for (const std::vector<Plant>* scattered : {&theme.plants, &theme.relics}) {
        for (const Plant& each : *scattered) {
            sprites.size_of(each.sprite);
        }
    }
}

LevelArt::LevelArt(Level level, const Theme& theme, Sprites& sprites)
    : level_(std::move(level)), theme_(&theme), sprites_(&sprites), gadgets_(theme, sprites),
      pictures_(std::move(level_.pictures)), covers_(level_, theme), painted_(level_.bounds) {
    for (const Outline& wall : level_.backwalls) {
        painted_ = painted_.including(bounds_of(wall));
    }
    read_level_sprites(theme, sprites);
    for (const std::vector<Terrain>* ground : {&level_.terrain, &level_.plain_ground}) {
        for (const Terrain& terrain : *ground) {
            Mass mass{terrain.holes, bounds_of(terrain.outline), terrain.surface, terrain.pictured};
            mass.rings.push_back(terrain.outline);
            masses_.push_back(std::move(mass));
        }
    }
    // Ice and conveyors go over any rock that they are set into.
    std::ranges::stable_sort(masses_, {}, [](const Mass& mass) { return !is_plain(mass.surface); });
    for (const Zone& zone : level_.zones) {
        Site site{.bounds = bounds_of(zone.outline)};
        if (zone.kind == ZoneKind::hazard && !zone.pictured) {
            site.facing = spike_direction(zone.outline, [&](Vec2 point) { return is_support(point); });
        } else if (zone.kind != ZoneKind::hazard && zone.kind != ZoneKind::coin) {
            site.foot = foot_of(site.bounds, prop_drop);
        }
        sites_.push_back(site);
    }
}

void LevelArt::draw_scenery(const Frame& frame, std::vector<Scenery> scenery) {
    pictures_.add_background(frame, scenery);
    if (!pictures_.empty() && !level_.backwalls.empty()) {
        const auto paint = [this](Canvas& canvas) { paint_backwalls(canvas, level_.backwalls, *theme_); };
        scenery.push_back({frame.view, {}, {ArtKind::backwall, 0, painted_.grown(prop_reach), paint}});
    }
    pictures_.add_behind(frame, scenery);
    if (!painted_.empty()) {
        const auto paint = [this](Canvas& canvas) { paint_ground(canvas); };
        scenery.push_back({frame.view, {}, {ArtKind::ground, 0, painted_.grown(prop_reach), paint}});
    }
    frame.compositor.draw_scenery(scenery);
}

void LevelArt::draw(const Frame& frame, std::vector<Scenery> backdrop) {
    const auto& [compositor, view, session, blend, seconds] = frame;
    const GameState& state = session.state();
    const Bounds near = view.visible().grown(prop_reach);
    draw_scenery(frame, std::move(backdrop));
    gadgets_.draw(frame);
    for (ZoneIndex index = 0; index < sites_.size(); ++index) {
        const Site& site = sites_[index];
        if (!site.bounds.overlaps(near) || level_.zones[index].pictured) {
            continue;
        }
        if (level_.zones[index].kind == ZoneKind::checkpoint) {
            draw_checkpoint(compositor, view, site.foot, state.checkpoint == index);
        } else if (level_.zones[index].kind == ZoneKind::goal) {
            gate_.draw(frame, site.foot, *theme_, *sprites_);
        } else if (level_.zones[index].secret && !state.has_coin(index)) {
            draw_secret(compositor, view, site.bounds.centre(), seconds);
        } else if (level_.zones[index].kind == ZoneKind::coin && !state.has_coin(index)) {
            draw_coin(compositor, view, site.bounds.centre(), seconds);
        }
    }
}

std::optional<ZoneIndex> LevelArt::sign_near(const Bounds& body) const {
    constexpr double metres = 2;
    for (ZoneIndex index = 0; index < sites_.size(); ++index) {
        if (sites_[index].bounds.overlaps(body.grown(metres)) && level_.zones[index].kind == ZoneKind::sign) {
            return index;
        }
    }
    return std::nullopt;
}

bool LevelArt::is_rock(Vec2 point) const {
    return std::ranges::any_of(masses_, [&](const Mass& mass) {
        return mass.bounds.contains({point, point}) && rings_contain(mass.rings, point);
    });
}

bool LevelArt::is_support(Vec2 point) const {
    const Bounds near = around(point, 0.2);
    return is_rock(point) || std::ranges::any_of(level_.ledges, [&](const Ledge& ledge) {
               return !pieces_within(ledge.points, near).empty();
           });
}

bool LevelArt::has_room(const Bounds& plant) const {
    const auto hides = [&](const Site& site) { return site.bounds.grown(0.4).overlaps(plant); };
    const double half = plant.size().x * 0.4;
    const auto fits_at = [&](double side) {
        const double x = plant.centre().x + side * half;
        return is_rock({x, plant.min.y - half / 2 - 0.05}) && !is_rock({x, plant.max.y + half / 2});
    };
    const auto shades = [&](const Outline& wall) { return polygon_contains(wall, plant.centre()); };
    const auto covers = [&](const Mass& mass) { return !is_plain(mass.surface) && mass.bounds.overlaps(plant); };
    const auto crowds = [&](const Prop& prop) { return bounds_of(corners_of(prop)).grown(0.5).overlaps(plant); };
    return std::ranges::none_of(sites_, hides) && std::ranges::none_of(level_.props, crowds) &&
           (theme_->plants_in_caves || std::ranges::none_of(level_.backwalls, shades)) &&
           std::ranges::none_of(masses_, covers) && fits_at(-1) && fits_at(1);
}

Vec2 LevelArt::foot_of(const Bounds& zone, double longest_drop) const {
    const Vec2 bottom = zone.bottom_middle();
    const Bounds plumb{bottom - upward * longest_drop, zone.centre()};
    std::optional<double> nearest;
    const auto consider = [&](const Outline& points, Ends ends) {
        for (const Segment& edge : edges_near(points, ends, plumb)) {
            const auto y = edge.height_at(bottom.x);
            const bool faces_up = ends == Ends::open || edge.outward().y > 0;
            if (y && faces_up && *y >= plumb.min.y && *y <= plumb.max.y &&
                (!nearest || std::abs(*y - bottom.y) < std::abs(*nearest - bottom.y))) {
                nearest = y;
            }
        }
    };
    for (const Mass& mass : masses_) {
        for (const Outline& ring : mass.rings) {
            consider(ring, Ends::joined);
        }
    }
    for (const Ledge& ledge : level_.ledges) {
        consider(ledge.points, Ends::open);
    }
    return {bottom.x, nearest.value_or(bottom.y)};
}

void LevelArt::paint_ground(Canvas& canvas) const {
    const Bounds near = canvas.area().grown(prop_reach);
    if (pictures_.empty()) { // With no pictures to go between them, walls and ground are copied as one.
        paint_backwalls(canvas, level_.backwalls, *theme_);
    }
    std::vector<Outline> rings;
    for (const Mass& mass : masses_) {
        if (!mass.pictured && mass.bounds.overlaps(near) && is_plain(mass.surface)) {
            rings.insert(rings.end(), mass.rings.begin(), mass.rings.end());
        }
    }
    for (const Outline& ring : rings) {
        paint_dripstones(canvas, ring, level_.backwalls, theme_->cave);
        paint_plants(canvas, ring, theme_->plants, *sprites_, [&](const Bounds& box) { return has_room(box); });
    }
    for (const Platform& platform : level_.platforms) {
        paint_route(canvas, platform, theme_->platform);
    }
    for (std::size_t index = 0; index < sites_.size(); ++index) {
        if (sites_[index].bounds.overlaps(near) && !level_.zones[index].pictured) {
            paint_fixture(canvas, level_.zones[index], sites_[index]);
        }
    }
    for (const Prop& prop : level_.props) {
        const Vec2 pivot = prop.pose.position;
        if (prop.kind == PropKind::seesaw && around(pivot, trestle_drop + 1).overlaps(canvas.area())) {
            paint_trestle(canvas, pivot, foot_of({pivot, pivot}, trestle_drop), theme_->iron);
        }
    }
    for (const Ledge& ledge : level_.ledges) {
        if (!ledge.pictured) {
            paint_ledge(canvas, ledge, *theme_);
        }
    }
    // Masses of different surfaces may overlap, so each is cut out by itself.
    for (const Mass& mass : masses_) {
        if (!mass.pictured && mass.bounds.overlaps(canvas.area().grown(1))) {
            paint_mass(canvas, mass);
        }
    }
}

void LevelArt::paint_mass(Canvas& canvas, const Mass& mass) const {
    if (is_ice(mass.surface)) {
        paint_ice(canvas, mass.rings, theme_->ice);
    } else if (is_conveyor(mass.surface)) {
        paint_housing(canvas, mass.rings, theme_->iron);
    } else {
        paint_rock(canvas, mass.rings, theme_->rock);
        paint_relics(canvas, mass.rings, theme_->relics, *sprites_);
    }
    for (const Outline& ring : mass.rings) {
        for (const Segment& top : tops_of(ring, canvas.area().grown(1))) {
            paint_coating(canvas, top, mass.surface, *theme_);
        }
    }
}

void LevelArt::paint_fixture(Canvas& canvas, const Zone& zone, const Site& site) const {
    if (zone.kind == ZoneKind::hazard) {
        paint_hazard(canvas, zone, site.facing, theme_->thorn, [&](Vec2 point) { return is_rock(point); });
    } else if (zone.kind == ZoneKind::sign) {
        sprites_->draw(canvas, "props/sign", {site.foot + footing});
    } else if (zone.kind == ZoneKind::goal) {
        canvas.glow(site.foot + upward * 1.5, 3, theme_->ui.accent.faded(0.7));
        sprites_->draw(canvas, "props/goal", {site.foot + footing});
    }
}

void LevelArt::draw_coin(Compositor& compositor, const Viewport& view, Vec2 at, double seconds) const {
    const std::string sprite = "props/coin";
    // Neighbours are out of step, so that a turn runs along a row of coins.
    const double phase = seconds * 2.6 - at.x * 0.5;
    const double width = std::lerp(0.15, 1.0, std::sqrt(std::abs(std::cos(phase))));
    at += upward * 0.05 * std::sin(phase);
    draw_halo(compositor, view, ArtKind::coin, at, 0.75, theme_->ui.accent.faded(0.6));
    compositor.sketch(view, around(at, length(sprites_->size_of(sprite)) / 2), [&](Pen& pen) {
        sprites_->draw(pen, sprite, {at, {0.5, 0.5}, Vec2{width, 1} / oversampling}, oversampling);
    });
}

void LevelArt::draw_secret(Compositor& compositor, const Viewport& view, Vec2 at, double seconds) const {
    constexpr int rays = 8;
    constexpr double rays_a_second = 0.875;
    constexpr double glow_radius = 1.5;
    at += upward * 0.08 * std::sin(seconds * 2);
    draw_halo(compositor, view, ArtKind::secret, at, glow_radius, theme_->secret.faded(0.85));
    compositor.sketch(view, {at}, around({}, glow_radius), [&](Pen& pen) {
        for (int ray = 0; ray < rays; ++ray) {
            const Vec2 out = rotated(upward, to_radians(360 * (ray + seconds * rays_a_second) / rays));
            const Vec2 across = turned_right(out) * 0.07;
            pen.fill({{}, out * 0.65 - across, out * 1.1, out * 0.65 + across}, theme_->secret.faded(0.45));
        }
        sprites_->draw(pen, "props/secret", {{}, {0.5, 0.5}, Vec2{1, 1} / oversampling}, oversampling);
    });
}

void LevelArt::draw_checkpoint(Compositor& compositor, const Viewport& view, Vec2 foot, bool lit) const {
    static constexpr Vec2 flame{0.36, 1.62};
    constexpr double glow_radius = 1.9;
    for (const bool burning : {false, true}) { // The other is made ready.
        const auto paint = [this, burning](Canvas& canvas) {
            if (burning) {
                canvas.glow(flame, glow_radius, theme_->ui.accent.faded(0.85));
            }
            sprites_->draw(canvas, burning ? "props/checkpoint_lit" : "props/checkpoint", {footing});
        };
        compositor.draw_scenery(
            view, foot,
            {ArtKind::checkpoint, burning ? 1U : 0U, around(flame, glow_radius), paint, burning == lit ? 1.0 : 0.0});
    }
}

} // namespace coyote
