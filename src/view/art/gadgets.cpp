#include "view/art/gadgets.hpp"

#include "base/text.hpp"
#include "view/art/props.hpp"
#include "view/art/structures.hpp"
#include "view/art/surfaces.hpp"

namespace coyote {
namespace {

/// How far above its place a spring's pad is, `age` seconds after it threw.
double spring_recoil(double age) {
    constexpr double lasts = 0.6;
    return age >= 0 && age < lasts ? 0.75 * std::exp(-7 * age) * std::sin(age * 24) : 0;
}

} // namespace

void Gadgets::observe(const Session& session) {
    for (const Event& event : session.events()) {
        if (const auto* sprung = std::get_if<Sprung>(&event)) {
            sprung_at_[sprung->zone] = session.previous_state().clock.seconds();
        }
    }
}

void Gadgets::draw(const Frame& frame) const {
    const Level& level = frame.session.world().level();
    draw_belts(frame);
    for (std::uint32_t index = 0; index < level.crumbles.size(); ++index) {
        draw_crumble(frame, index);
    }
    for (std::size_t index = 0; index < level.platforms.size(); ++index) {
        if (!level.platforms[index].pictured) {
            draw_platform(frame, index);
        }
    }
    draw_props(frame);
    for (ZoneIndex index = 0; index < level.zones.size(); ++index) {
        if (level.zones[index].pictured) {
            continue;
        }
        if (level.zones[index].kind == ZoneKind::spring) {
            draw_spring(frame, index);
        } else if (level.zones[index].kind == ZoneKind::pickup || level.zones[index].kind == ZoneKind::skill) {
            draw_pickup(frame, index);
        }
    }
}

void Gadgets::draw_belts(const Frame& frame) const {
    const Level& level = frame.session.world().level();
    const Bounds near = frame.view.visible().grown(1);
    const auto run = [&](const std::vector<Segment>& tops, double speed) {
        for (const Segment& top : tops) {
            draw_chevrons(frame.compositor, frame.view, top, speed, frame.seconds, theme_->ui.accent);
        }
    };
    for (const Terrain& terrain : level.terrain) {
        if (is_conveyor(terrain.surface)) {
            run(tops_of(terrain.outline, near), terrain.surface.speed);
            for (const Outline& hole : terrain.holes) {
                run(tops_of(hole, near), terrain.surface.speed);
            }
        }
    }
    for (const Ledge& ledge : level.ledges) {
        if (is_conveyor(ledge.surface)) {
            run(tops_of(ledge, near), ledge.surface.speed);
        }
    }
}

void Gadgets::draw_platform(const Frame& frame, std::size_t index) const {
    const Platform& platform = frame.session.world().level().platforms[index];
    const Pose pose = frame.session.world().platform_pose(index, frame.seconds);
    frame.compositor.draw_turned(frame.view, pose,
                                 {ArtKind::platform, index, bounds_of(platform.outline).grown(structure_reach),
                                  [&](Canvas& canvas) { paint_platform(canvas, platform, *theme_); }});
    if (is_conveyor(platform.surface)) {
        for (const Segment& top : tops_of(platform)) {
            draw_chevrons(frame.compositor, frame.view, {pose.to_world(top.from), pose.to_world(top.to)},
                          platform.surface.speed, frame.seconds, theme_->ui.accent);
        }
    }
}

void Gadgets::draw_spring(const Frame& frame, ZoneIndex index) const {
    const Bounds place = bounds_of(frame.session.world().level().zones[index].outline);
    const auto sprung = sprung_at_.find(index);
    const bool at_rest = sprung == sprung_at_.end() || frame.seconds < sprung->second; // Time can go back.
    const double recoil = at_rest ? 0 : spring_recoil(frame.seconds - sprung->second);
    const Vec2 size{place.size().x, std::max(0.25, std::max(place.size().y, 0.45) + recoil)};
    const Bounds extent = Bounds{{-size.x / 2, 0}, {size.x / 2, size.y}}.grown(0.2);
    const auto paint = [&](Canvas& canvas) { paint_spring(canvas, size, *theme_); };
    if (recoil == 0) {
        frame.compositor.draw(frame.view, place.bottom_middle(), {ArtKind::spring, index, extent, paint});
    } else {
        frame.compositor.draw_live(frame.view, {place.bottom_middle()}, extent, paint);
    }
}

void Gadgets::draw_pickup(const Frame& frame, ZoneIndex index) const {
    constexpr double glow_radius = 1.3;
    const Zone& zone = frame.session.world().level().zones[index];
    const GameState& state = frame.session.state();
    const std::optional<Grant>& grant = state.grant(zone.power);
    const bool taken =
        (grant && grant->from == index) || std::ranges::find(state.skills, index, &Grant::from) != state.skills.end();
    const std::string emblem = theme_->emblem_of(zone);
    const Vec2 at = bounds_of(zone.outline).centre();
    const auto paint = [&](Canvas& canvas) {
        if (taken) {
            paint_dashes(canvas, circle({}, 0.36, 10), theme_->glow_of(zone).faded(0.8));
            return;
        }
        canvas.glow({}, glow_radius, theme_->glow_of(zone).faded(0.9));
        sprites_->draw(canvas, emblem, {.anchor = {0.5, 0.5}});
    };
    frame.compositor.draw(frame.view, at + upward * (taken ? 0 : 0.09 * std::sin(frame.seconds * 3 + at.x)),
                          {ArtKind::pickup, 2 * hash_bytes(emblem) + (taken ? 1 : 0), around({}, glow_radius), paint});
}

void Gadgets::draw_crumble(const Frame& frame, std::uint32_t index) const {
    constexpr int stages = 4; // Whole, then ever more cracked; one past them is gone.
    const Crumble& crumble = frame.session.world().level().crumbles[index];
    const std::vector<Crumbling>& all = frame.session.state().crumbling;
    int stage = 0;
    Vec2 tremble;
    if (const auto found = std::ranges::find(all, index, &Crumbling::crumble); found != all.end()) {
        const double spent =
            std::clamp((frame.seconds - to_seconds(found->stood_on)) / std::max(crumble.delay, 0.01), 0.0, 0.99);
        stage = found->gone ? stages : 1 + static_cast<int>(spent * (stages - 1));
        const Vec2 wobble{std::sin(frame.seconds * 75 + index), 0.5 * std::sin(frame.seconds * 53)};
        tremble = found->gone ? Vec2{} : wobble * std::lerp(0.025, 0.06, spent);
    }
    if (crumble.pictured && stage != stages) {
        return;
    }
    const auto paint = [&](Canvas& canvas) {
        if (stage == stages) {
            paint_dashes(canvas, crumble.outline, theme_->crumble.light.faded(0.75));
        } else {
            paint_crumble(canvas, crumble.outline, static_cast<double>(stage) / (stages - 1), theme_->crumble);
        }
    };
    frame.compositor.draw(
        frame.view, tremble,
        {ArtKind::crumble, index * (stages + 1) + stage, bounds_of(crumble.outline).grown(0.2), paint});
}

void Gadgets::draw_props(const Frame& frame) const {
    const std::span<const PropPiece> pieces = frame.session.world().map().pieces();
    Outline deck;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const PartMotion& motion = frame.session.prop_motions()[index];
        const Pose pose = lerp(motion.before, motion.after, frame.blend);
        const Vec2 size = pieces[index].size;
        const Prop& prop = frame.session.world().level().props[pieces[index].prop];
        const PropKind kind = prop.kind;
        if (prop.pictured && kind != PropKind::bridge) {
            continue;
        }
        if (kind != PropKind::bridge) {
            const auto paint = kind == PropKind::crate ? paint_crate : paint_seesaw;
            frame.compositor.draw_turned(frame.view, pose,
                                         {ArtKind::prop, index, Bounds{-size / 2, size / 2}.grown(0.25),
                                          [&](Canvas& canvas) { paint(canvas, size, *theme_); }});
            continue;
        }
        deck.push_back(pose.to_world({-size.x / 2, size.y / 2}));
        if (index + 1 == pieces.size() || pieces[index + 1].prop != pieces[index].prop) {
            deck.push_back(pose.to_world(size / 2));
            const Bounds extent = bounds_of(deck).grown(0.45);
            frame.compositor.draw_live(frame.view, {extent.min, extent.max + upward * bridge_reach},
                                       [&](Canvas& canvas) { paint_bridge(canvas, deck, theme_->wood); });
            deck.clear();
        }
    }
}

} // namespace coyote
