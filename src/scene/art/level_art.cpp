#include "scene/art/level_art.hpp"

#include "base/text.hpp"
#include "gfx/shapes.hpp"
#include "physics/counterweight.hpp"
#include "scene/art/cave.hpp"
#include "scene/art/counterweights.hpp"
#include "scene/art/moving_parts.hpp"
#include "scene/art/props.hpp"
#include "scene/art/rock.hpp"
#include "scene/art/storm.hpp"
#include "scene/art/structures.hpp"
#include "scene/art/surfaces.hpp"

namespace coyote {
namespace {

/// How far down a seesaw's trestle reaches for the ground.
constexpr double trestle_drop = 12;

constexpr bool is_plain(const Surface& surface) {
    return !is_ice(surface) && !is_conveyor(surface);
}

/// In the middle of ground and of what is large, and over anything else.
Vec2 usual_place_for_badges(const Entity& entity, const Bounds& box) {
    constexpr double tallest_small = 2;
    if (!is_block(entity) && box.size().y < tallest_small) {
        return {box.centre().x, box.max.y + 0.55};
    }
    if (entity.closed && polygon_contains(entity.outline, box.centre())) {
        return box.centre();
    }
    const std::vector<Segment> edges = edges_near(entity.outline, entity.closed ? Ends::joined : Ends::open, box);
    return edges.empty() ? box.centre() : std::ranges::max(edges, {}, &Segment::size).middle() - upward * 0.33;
}

/// The frame as it is for an entity that has been carried by `shift`.
Frame shifted(const Frame& frame, Vec2 shift) {
    return {frame.compositor, frame.view.about(shift), frame.session, frame.blend, frame.seconds};
}

/// What its kind paints, for an entity that moves or goes, and so is a picture of its own.
void draw_apart_from_ground(const Frame& frame, const EntityView& view, const KindArt& art) {
    constexpr std::uint64_t apart = 1ULL << 48U; // From the names that its kind gives its pictures.
    const Vec2 middle = view.site.bounds.centre();
    const auto paint = [view, middle, &art](Canvas& canvas) {
        canvas.posed({-middle}, {1, 1}, [&] { art.paint(canvas, view); });
    };
    view.show(frame, middle,
              painted_ahead({ArtKind::entity, view.variant(apart + view.id),
                             view.site.bounds.moved(-middle).grown(art.reach), paint}));
}

} // namespace

void read_level_sprites(const Theme& theme, Sprites& sprites) {
    sprites.size_of("props/clock");
    for (const KindSpec& kind : all_kinds()) {
        for (const std::string_view sprite :
             art_of(kind.id) != nullptr ? art_of(kind.id)->sprites : KindArt{}.sprites) {
            if (!sprite.empty()) {
                sprites.size_of(std::string{sprite});
            }
        }
    }
    for (const auto& [name, skill] : theme.skills) {
        sprites.size_of(skill.emblem);
    }
    for (const std::vector<Plant>* scattered : {&theme.plants, &theme.relics}) {
        for (const Plant& each : *scattered) {
            sprites.size_of(each.sprite);
        }
    }
}

std::uint64_t seed_of(const Level& level) {
    return level.seed != 0 ? level.seed : hash_bytes(level.title);
}

LevelArt::LevelArt(Level level, const Theme& theme, Sprites& sprites)
    : level_(std::move(level)), theme_(&theme), sprites_(&sprites), pictures_(std::move(level_.pictures)),
      covers_(level_, theme), marks_(level_, theme), painted_(level_.bounds) {
    for (const Outline& wall : level_.backwalls) {
        painted_ = painted_.including(bounds_of(wall));
    }
    for (const Prop& prop : level_.props) {
        painted_ = prop.partner ? painted_.including(pulley_of(prop)) : painted_;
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
    for (const Entity& entity : level_.entities) {
        add_site(entity);
    }
    walls_apart_ = !pictures_.empty() || std::ranges::any_of(sites_, &EntitySite::behind_rock);
    for (const Platform& platform : level_.platforms) {
        stamps_.push_back(stamp_of(platform, [&](Vec2 point) { return is_rock(point); }));
    }
}

void LevelArt::add_site(const Entity& entity) {
    const auto id = static_cast<EntityId>(sites_.size());
    const KindArt& art = *art_of(entity.kind);
    const Wiring& wiring = marks_.wiring().of_entity(id);
    EntitySite& site =
        sites_.emplace_back(EntitySite{.bounds = bounds_of(entity.outline),
                                       .with_ground = !entity.carrier && wiring.when.empty() && !is_block(entity)});
    if (marks_.look_of(wiring)) {
        site.badges = usual_place_for_badges(entity, site.bounds);
    }
    if (art.waits != nullptr) {
        waiting_.push_back(id);
    }
    if (is_block(entity)) {
        blocks_.insert(id, level_);
    }
    if (art.place != nullptr) {
        art.place(site, entity, *this);
    }
}

void LevelArt::observe(const Session& session) {
    for (const Event& event : session.events()) {
        const auto* happened = std::get_if<EntityEvent>(&event);
        const bool came_or_went = is_event(event, EntityEventType::appear) || is_event(event, EntityEventType::vanish);
        // A trigger animates only when it acts.
        if (happened != nullptr && (!came_or_went || is_block(level_.entities[happened->entity]))) {
            sites_[happened->entity].began = session.previous_state().clock.seconds();
        }
    }
    for (const EntityId id : waiting_) {
        if (art_of(level_.entities[id].kind)->waits(session, id)) {
            sites_[id].began = session.state().clock.seconds();
        }
    }
    covers_.observe(session);
}

void LevelArt::draw_scenery(const Frame& frame, std::vector<Scenery> scenery) {
    pictures_.add_background(frame, scenery);
    if (walls_apart_ && !level_.backwalls.empty()) {
        const auto paint = [this](Canvas& canvas) { paint_backwalls(canvas, level_.backwalls, *theme_); };
        scenery.push_back({frame.view, {}, {ArtKind::backwall, 0, painted_.grown(prop_reach), paint}});
    }
    pictures_.add_behind(frame, scenery);
    const auto draw_behind_rock = [&] {
        for (const Nearby& near : nearby_) {
            if (sites_[near.id].behind_rock) {
                draw_entity(shifted(frame, near.shift), near);
            }
        }
    };
    if (scenery.empty()) {
        draw_behind_rock();
    } else if (walls_apart_) {
        scenery.back().then = [&draw_behind_rock, first = std::move(scenery.back().then)] {
            if (first) {
                first();
            }
            draw_behind_rock();
        };
    }
    if (!painted_.empty()) {
        const auto paint = [this](Canvas& canvas) { paint_ground(canvas); };
        scenery.push_back({frame.view, {}, {ArtKind::ground, 0, painted_.grown(prop_reach), paint}});
    }
    frame.compositor.draw_scenery(scenery);
}

void LevelArt::draw(const Frame& frame, std::vector<Scenery> backdrop) {
    find_nearby(frame);
    draw_scenery(frame, std::move(backdrop));
    draw_belts(frame, *theme_);
    marks_.begin_frame(frame);
    const auto draw_all = [&](bool blocks) {
        for (const Nearby& near : nearby_) {
            if (is_block(level_.entities[near.id]) == blocks && !sites_[near.id].behind_rock) {
                draw_entity(shifted(frame, near.shift), near);
            }
        }
    };
    draw_all(true);
    draw_moving_parts(frame, *theme_, stamps_);
    draw_all(false);
    for (const Nearby& near : nearby_) {
        draw_badges(frame, near);
    }
    marks_.draw_on_bodies(frame);
}

void LevelArt::draw_foreground(const Frame& frame) {
    for (const Nearby& near : nearby_) {
        const Entity& entity = level_.entities[near.id];
        if (const auto draw_it = art_of(entity.kind)->draw_in_front;
            draw_it != nullptr && near.there && !entity.pictured) {
            draw_it(shifted(frame, near.shift), view_of(near));
        }
    }
    pictures_.draw_in_front(frame);
}

void LevelArt::find_nearby(const Frame& frame) {
    const World& world = frame.session.world();
    const Bounds region = frame.view.visible().grown(prop_reach);
    nearby_.clear();
    const auto consider = [&](EntityId id) {
        if (id >= sites_.size() || !is_seen(level_.entities[id])) {
            return;
        }
        Nearby near{.id = id};
        Bounds box = sites_[id].bounds;
        if (level_.entities[id].carrier) {
            const PartMotion travel = frame.travel_of(level_.entities[id]);
            near.shift = travel.carry(box.centre()) - box.centre();
            near.radians = travel.after.radians - travel.before.radians;
            box = around(box.centre() + near.shift, length(box.size()) / 2);
        }
        if (box.overlaps(region)) {
            near.there = world.map().is_there(id, &frame.session.state());
            nearby_.push_back(near);
        }
    };
    blocks_.query(region, consider);
    world.triggers().query(region, consider);
    std::ranges::sort(nearby_, {}, &Nearby::id);
}

void LevelArt::draw_entity(const Frame& frame, const Nearby& near) const {
    const EntityView view = view_of(near);
    const KindArt& art = *art_of(view.entity.kind);
    const auto draw_there = view.entity.pictured ? art.draw_over_picture : art.draw;
    if (near.there && art.paint != nullptr && !view.site.with_ground && !view.entity.pictured) {
        draw_apart_from_ground(frame, view, art);
    }
    if (const auto draw_it = near.there ? draw_there : art.draw_away) {
        draw_it(frame, view);
    }
}

void LevelArt::draw_badges(const Frame& frame, const Nearby& near) const {
    const EntityView view = view_of(near);
    const GameState& state = frame.session.state();
    if (view.site.badges && (near.there || art_of(view.entity.kind)->draw_away != nullptr) &&
        !state.has_taken(near.id)) {
        const Vec2 size = view.site.bounds.size();
        marks_.draw(frame, view.wiring(), view.turned(*view.site.badges) + near.shift,
                    state_of(state.entities, near.id).on,
                    is_block(view.entity) && size.y > size.x ? -upward : Vec2{1, 0});
    }
}

std::optional<EntityId> LevelArt::shown_at(ObjectKind kind, const Bounds& box) const {
    const auto found = std::ranges::find_if(nearby_, [&](const Nearby& near) {
        return near.there && level_.entities[near.id].kind == kind &&
               sites_[near.id].bounds.moved(near.shift).overlaps(box);
    });
    return found == nearby_.end() ? std::nullopt : std::optional{found->id};
}

bool LevelArt::is_rock(Vec2 point) const {
    return std::ranges::any_of(masses_, [&](const Mass& mass) {
        return mass.bounds.contains({point, point}) && rings_contain(mass.rings, point);
    });
}

bool LevelArt::is_support(Vec2 point, const Entity& entity) const {
    if (entity.carrier && entity.carrier->kind == CarrierKind::platform) {
        const Platform& platform = level_.platforms[entity.carrier->index];
        return polygon_contains(platform.outline, point - platform.centre);
    }
    if (entity.carrier) {
        return polygon_contains(corners_of(level_.props[entity.carrier->index]), point);
    }
    const Bounds near = around(point, 0.2);
    return is_rock(point) || std::ranges::any_of(level_.ledges, [&](const Ledge& ledge) {
               return !pieces_within(ledge.points, near).empty();
           });
}

bool LevelArt::has_room(const Bounds& plant) const {
    const auto hides = [&](const EntitySite& site) {
        const Entity& entity = level_.entities[static_cast<std::size_t>(&site - sites_.data())];
        return site.bounds.grown(0.4).overlaps(plant) && is_seen(entity) && entity.kind != ObjectKind::wind &&
               entity.kind != ObjectKind::tuning;
    };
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

Vec2 LevelArt::foot_of(const Bounds& box, double longest_drop) const {
    const Vec2 bottom = box.bottom_middle();
    const Bounds plumb{bottom - upward * longest_drop, box.centre()};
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
    if (!walls_apart_) { // With nothing to go between them, walls and ground are copied as one.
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
    paint_supports(canvas);
    for (EntityId id = 0; id < sites_.size(); ++id) {
        if (const EntitySite& site = sites_[id];
            site.bounds.overlaps(near) && site.with_ground && !level_.entities[id].pictured) {
            if (const auto paint = art_of(level_.entities[id].kind)->paint) {
                paint(canvas, view_of({id}));
            }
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

/// The routes, trestles and beams of what moves.
void LevelArt::paint_supports(Canvas& canvas) const {
    for (std::size_t index = 0; index < level_.platforms.size(); ++index) {
        if (const Platform& platform = level_.platforms[index];
            !stamps_[index] && (platform.solid || !is_storm(platform))) {
            paint_route(canvas, platform, platform.solid ? theme_->platform : theme_->thorn);
        }
    }
    for (std::uint32_t index = 0; index < level_.props.size(); ++index) {
        const Prop& prop = level_.props[index];
        const Vec2 pivot = prop.pose.position;
        if (prop.kind == PropKind::seesaw && around(pivot, trestle_drop + 1).overlaps(canvas.area())) {
            paint_trestle(canvas, pivot, foot_of({pivot, pivot}, trestle_drop), theme_->iron);
        } else if (prop.partner && *prop.partner > index) {
            paint_gantry(canvas, prop, level_.props[*prop.partner], *this, *theme_);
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

} // namespace coyote
