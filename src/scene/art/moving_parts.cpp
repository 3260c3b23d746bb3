#include "scene/art/moving_parts.hpp"

#include "gfx/shapes.hpp"
#include "scene/art/counterweights.hpp"
#include "scene/art/props.hpp"
#include "scene/art/structures.hpp"
#include "scene/art/surfaces.hpp"

namespace coyote {
namespace {

/// Metres from the view at which a platform begins to be painted.
constexpr double near_the_view = 4;

Pose pose_of_piece(const Frame& frame, std::size_t piece) {
    const PartMotion& motion = frame.session.prop_motions()[piece];
    return lerp(motion.before, motion.after, frame.blend);
}

/// `paint` runs on another thread.
void draw_piece(const Frame& frame, std::size_t piece, Painter paint) {
    const Vec2 size = frame.session.world().map().pieces()[piece].size;
    const Pose pose = pose_of_piece(frame, piece);
    frame.compositor.draw(
        frame.view, pose.position,
        painted_ahead({ArtKind::prop, piece, Bounds{-size / 2, size / 2}.grown(0.25), std::move(paint)}),
        {pose.radians});
}

void draw_platform(const Frame& frame, const Theme& theme, std::size_t index, const std::optional<Stamp>& stamp) {
    const Platform& platform = frame.session.world().level().platforms[index];
    const Pose pose = frame.session.world().platform_pose(index, frame.seconds, frame.session.state());
    const Bounds extent = bounds_of(platform.outline).grown(structure_reach);
    if (stamp) {
        draw_stem(frame, platform, *stamp, pose.position, theme);
    }
    if (!frame.shows(reach_of(pose, extent).grown(near_the_view))) {
        return;
    }
    const auto paint = [&theme, platform, stamp](Canvas& canvas) { paint_platform(canvas, platform, stamp, theme); };
    frame.compositor.draw(frame.view, pose.position, painted_ahead({ArtKind::platform, index, extent, paint}),
                          {pose.radians});
    if (is_conveyor(platform.surface)) {
        for (const Segment& top : tops_of(platform)) {
            draw_chevrons(frame.compositor, frame.view, {pose.to_world(top.from), pose.to_world(top.to)},
                          platform.surface.speed, frame.seconds, theme.ui.accent);
        }
    }
}

/// Its planks are the pieces from `first` to `last`.
void draw_bridge(const Frame& frame, const Theme& theme, std::size_t first, std::size_t last) {
    constexpr double overhang = 0.45;
    const std::span<const PropPiece> pieces = frame.session.world().map().pieces();
    const Material& wood = theme.wood;
    Outline deck;
    for (std::size_t plank = first; plank <= last; ++plank) {
        deck.push_back(pose_of_piece(frame, plank).to_world({-pieces[plank].size.x / 2, pieces[plank].size.y / 2}));
    }
    deck.push_back(pose_of_piece(frame, last).to_world(pieces[last].size / 2));
    const auto up_to_the_rail = [](const Bounds& box) { return box.including(box.max + upward * bridge_reach); };
    const Bounds extent = up_to_the_rail(bounds_of(deck));
    if (!frame.shows(extent.grown(overhang))) {
        return;
    }
    frame.compositor.sketch(frame.view, extent.grown(0.1), [&](Pen& pen) { paint_ropes(pen, deck, wood); });
    for (std::size_t plank = first; plank <= last; ++plank) {
        const Vec2 size = pieces[plank].size;
        draw_piece(frame, plank, [size, &wood](Canvas& canvas) { paint_plank(canvas, size, wood); });
    }
    for (const Vec2 end : {deck.front(), deck.back()}) {
        frame.compositor.draw(frame.view, end,
                              {ArtKind::bridge_post, 0, up_to_the_rail({{}, {}}).grown(overhang),
                               [&](Canvas& canvas) { paint_post(canvas, wood); }});
    }
}

void draw_props(const Frame& frame, const Theme& theme) {
    const std::span<const PropPiece> pieces = frame.session.world().map().pieces();
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Prop& prop = frame.session.world().level().props[pieces[index].prop];
        if (prop.kind == PropKind::bridge) {
            const std::size_t first = index;
            while (index + 1 < pieces.size() && pieces[index + 1].prop == pieces[first].prop) {
                ++index;
            }
            draw_bridge(frame, theme, first, index);
        } else if (prop.kind == PropKind::counterweight) {
            draw_counterweight(frame, pieces[index].prop, pose_of_piece(frame, index).position, theme);
        } else if (!prop.pictured) {
            const Vec2 size = pieces[index].size;
            const auto paint = prop.kind == PropKind::crate ? paint_crate : paint_seesaw;
            draw_piece(frame, index, [=, &theme](Canvas& canvas) { paint(canvas, size, theme); });
        }
    }
}

} // namespace

void draw_belts(const Frame& frame, const Theme& theme) {
    const Level& level = frame.session.world().level();
    const Bounds near = frame.view.visible().grown(1);
    const auto run = [&](const std::vector<Segment>& tops, double speed) {
        for (const Segment& top : tops) {
            draw_chevrons(frame.compositor, frame.view, top, speed, frame.seconds, theme.ui.accent);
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

void draw_moving_parts(const Frame& frame, const Theme& theme, std::span<const std::optional<Stamp>> stamps) {
    const std::vector<Platform>& platforms = frame.session.world().level().platforms;
    for (std::size_t index = 0; index < platforms.size(); ++index) {
        if (platforms[index].solid && !platforms[index].pictured) {
            draw_platform(frame, theme, index, index < stamps.size() ? stamps[index] : std::nullopt);
        }
    }
    draw_props(frame, theme);
}

} // namespace coyote
