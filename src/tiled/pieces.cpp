#include "tiled/pieces.hpp"

#include "base/text.hpp"
#include "level/outlines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace coyote {
namespace {

Route route_of(const Piece& piece) {
    const ObjectProperties& values = *piece.properties;
    const ObjectShape path = piece.path.value_or(ObjectShape{ObjectShapeKind::line, {{}, {values.dx, values.dy}}});
    Route route{.loop = path.closed(), .speed = values.speed, .wait = values.wait, .ease = values.ease};
    if (route.speed == 0) {
        return route;
    }
    for (const Vec2 point : tidied_line(path.points)) {
        route.points.push_back(point - path.points[0]);
    }
    while (route.loop && route.points.size() > 2 && length(route.points.back()) < shortest_edge) {
        route.points.pop_back();
    }
    return route;
}

/// A platform that nothing collides with, for a trigger that travels or turns by itself.
std::optional<Carrier> add_own_carrier(const Piece& piece, const Outline& outline, Level& level) {
    Platform platform{.name = piece.object->name,
                      .centre = bounds_of(outline).centre(),
                      .outline = outline,
                      .route = route_of(piece),
                      .spin = piece.properties->spin,
                      .solid = false};
    if (platform.route.points.size() < 2 && platform.spin == 0) {
        return std::nullopt;
    }
    if (platform.route.points.size() >= 2 && !piece.properties->when.empty()) {
        // It sets off from where it was drawn, however late it comes.
        platform.properties = ObjectProperties{.when = piece.properties->when};
    }
    std::ranges::for_each(platform.outline, [&](Vec2& corner) { corner -= platform.centre; });
    require_within_limits(corners_of(reach_of(platform)), *piece.object);
    level.platforms.push_back(std::move(platform));
    return Carrier{CarrierKind::platform, static_cast<std::uint32_t>(level.platforms.size() - 1)};
}

void add_trigger(const Piece& piece, Level& level) {
    ObjectProperties properties = *piece.properties;
    if (properties.text.empty() && spec_of(piece.kind).takes(property::text)) {
        properties.text = piece.object->text;
    }
    Entity entity{.kind = piece.kind, .properties = properties, .pictured = piece.pictured};
    std::vector<Outline> outlines = outlines_of(piece.figure, *piece.object);
    if (outlines.empty()) {
        Outline line = tidied_line(piece.figure.points);
        entity.closed = line.empty();
        outlines.push_back(entity.closed ? corners_of(spec_of(piece.kind).point_box.moved(piece.figure.points[0]))
                                         : std::move(line));
        require_within_limits(outlines[0], *piece.object);
    } else if (!is_terrain(piece.kind)) {
        outlines.resize(1); // A coin that crosses itself is still one coin.
    }
    entity.carrier = add_own_carrier(piece, outlines.front(), level);
    for (Outline& outline : outlines) {
        level.entities.emplace_back(entity).outline = std::move(outline);
    }
}

void add_block(const Piece& piece, Level& level) {
    ObjectProperties properties = *piece.properties;
    properties.surface_speed = piece.surface.speed;
    properties.grip = piece.surface.grip;
    const bool one_way = piece.kind == ObjectKind::oneway;
    if (!one_way && piece.figure.closed()) {
        for (Outline& outline : outlines_of(piece.figure, *piece.object)) {
            level.entities.push_back({piece.kind, std::move(outline), properties, true, piece.pictured});
        }
    } else if (spec_of(piece.kind).form == Form::terrain) {
        for (Ledge& ledge : ledges_of(piece.figure, one_way, piece.surface, *piece.object)) {
            level.entities.push_back({piece.kind, std::move(ledge.points), properties, false, piece.pictured});
        }
    } else if (piece.figure.kind == ObjectShapeKind::line && piece.kind != ObjectKind::crumble) {
        throw tiled::Mistake(*piece.object, "it must be a rectangle or a polygon, not a polyline");
    }
}

void add_ground(const Piece& piece, Level& level, Solids& solids) {
    const bool one_way = piece.kind == ObjectKind::oneway;
    if (!one_way && piece.figure.closed()) {
        solids.add(piece.figure.points, piece.surface, piece.pictured);
        return;
    }
    for (Ledge& ledge : ledges_of(piece.figure, one_way, piece.surface, *piece.object)) {
        level.ledges.emplace_back(std::move(ledge)).pictured = piece.pictured;
    }
}

void add_platform(const Piece& piece, Level& level) {
    if (piece.figure.kind == ObjectShapeKind::line) {
        throw tiled::Mistake(*piece.object, "a platform must be a rectangle or a polygon, not a polyline");
    }
    Platform platform{.name = piece.object->name,
                      .centre = bounds_of(piece.figure.points).centre(),
                      .route = route_of(piece),
                      .spin = piece.properties->spin,
                      .one_way = piece.properties->oneway,
                      .surface = piece.surface,
                      .pictured = piece.pictured,
                      .properties = piece.properties};
    for (Outline& outline : outlines_of(piece.figure, *piece.object)) {
        for (Vec2& corner : outline) {
            corner -= platform.centre;
        }
        platform.outline = std::move(outline);
        require_within_limits(corners_of(reach_of(platform)), *piece.object);
        level.platforms.push_back(platform);
        platform.name.clear(); // The parts of one that crosses itself move together, under the largest's name.
    }
}

void add_enemy(const Piece& piece, Level& level) {
    const tiled::Object& object = *piece.object;
    const std::string& kind = piece.properties->kind;
    level.enemies.push_back({.name = object.name,
                             .kind = kind.empty() ? "dummy" : kind,
                             .place = tiled::Mistake(object, "its kind").what(),
                             .feet = bounds_of(piece.figure.points).bottom_middle(),
                             .period = piece.properties->period,
                             .guards_goal = piece.properties->guards_goal,
                             .properties = piece.properties});
}

void add_prop(PropKind kind, const Piece& piece, Level& level) {
    constexpr double smallest = 0.05;
    constexpr double largest = 200;
    const Outline& corners = piece.figure.points;
    const auto fits = [&](Vec2 side) {
        return length(side) >= smallest - length_rounding && length(side) <= largest + length_rounding;
    };
    if (piece.figure.kind != ObjectShapeKind::rectangle || !fits(corners[1] - corners[0]) ||
        !fits(corners[3] - corners[0])) {
        throw tiled::Mistake(*piece.object,
                             fmt::format("it must be a rectangle with sides from {} to {} m", smallest, largest));
    }
    const Ledge top = top_of(corners);
    const Vec2 along = (top.points[1] - top.points[0]) * sign(top.points[1].x - top.points[0].x);
    level.props.push_back({.kind = kind,
                           .name = piece.object->name,
                           .pose = {bounds_of(corners).centre(), maths::atan2(along.y, along.x)},
                           .size = {length(along), top.depth},
                           .density = piece.properties->density,
                           .sag = kind == PropKind::bridge ? piece.properties->sag : 0,
                           .pictured = piece.pictured,
                           .properties = piece.properties});
}

} // namespace

void add_piece(const Piece& piece, Level& level, Solids& solids) {
    switch (spec_of(piece.kind).form) {
    case Form::trigger:
        add_trigger(piece, level);
        break;
    case Form::block:
        add_block(piece, level);
        break;
    case Form::spawn:
        level.spawn = level.spawn.value_or(bounds_of(piece.figure.points).bottom_middle());
        break;
    case Form::terrain:
        piece.properties->when.empty() ? add_ground(piece, level, solids) : add_block(piece, level);
        break;
    case Form::platform:
        add_platform(piece, level);
        break;
    case Form::prop:
        add_prop(spec_of(piece.kind).prop, piece, level);
        break;
    case Form::enemy:
        add_enemy(piece, level);
        break;
    case Form::backwall:
        std::ranges::move(outlines_of(piece.figure, *piece.object), std::back_inserter(level.backwalls));
        break;
    case Form::cover:
        std::ranges::move(outlines_of(piece.figure, *piece.object), std::back_inserter(level.covers));
        break;
    case Form::none:
        break;
    }
}

} // namespace coyote
