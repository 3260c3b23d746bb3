#include "level/build.hpp"

#include "level/classes.hpp"
#include "level/figure.hpp"
#include "level/outlines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <utility>

namespace coyote {
namespace {

/// An object of a known class, ready to be added to the level.
struct Piece {
    const tiled::Object* object;
    Figure figure;
    PropertyValues values;

    Surface surface() const { return {values.number(property::surface_speed), values.number(property::grip)}; }
};

double scale_of(const tiled::Map& map) {
    constexpr PropertySpec scale = property::pixels_per_metre;
    if (const double given = PropertyValues{map}.number(scale); given > 0) {
        return given;
    }
    if (map.tile_width < scale.min || map.tile_width > scale.max) {
        throw tiled::mistake(map.source, "the map",
                             fmt::format("it needs a tilewidth from {:g} to {:g}", scale.min, scale.max));
    }
    return map.tile_width;
}

std::string title_of(const tiled::Map& map) {
    const std::string title = PropertyValues{map}.text(property::title);
    return title.empty() ? std::filesystem::path{map.source.file}.stem().string() : title;
}

std::vector<Terrain> masses_of(std::span<const Outline> polygons, const tiled::Source& source,
                               const std::string& subject) {
    std::optional<std::vector<Terrain>> masses = merged(polygons);
    if (!masses) {
        throw tiled::mistake(source, subject, "edges cross too often and too finely to make an outline");
    }
    return std::move(*masses);
}

/// The clean outlines of a piece, the largest first: none if it has no area, several if it crosses itself.
std::vector<Outline> outlines_of(const Piece& piece) {
    std::vector<Outline> outlines;
    if (piece.figure.closed()) {
        const tiled::Object& object = *piece.object;
        for (Terrain& mass : masses_of({&piece.figure.points, 1}, object.source, tiled::describe(object))) {
            outlines.push_back(std::move(mass.outline));
        }
    }
    std::ranges::stable_sort(outlines, std::ranges::greater{}, [](const Outline& each) { return signed_area(each); });
    return outlines;
}

/// The room that a zone drawn as a point takes, from that point.
Bounds default_extent(ZoneKind kind) {
    switch (kind) {
    case ZoneKind::goal:
    case ZoneKind::checkpoint:
        return {{-0.5, 0}, {0.5, 2}};
    case ZoneKind::sign:
        return {{-0.75, 0}, {0.75, 1.5}};
    case ZoneKind::spring:
        return {{-0.5, 0}, {0.5, 0.4}};
    case ZoneKind::pickup:
        return Bounds{{}, {}}.grown(0.4);
    case ZoneKind::hazard:
    case ZoneKind::coin:
        break;
    }
    return Bounds{{}, {}}.grown(0.3);
}

/// The side of a rectangle that shows most from above.
Ledge top_of(const Outline& corners) {
    Vec2 along = corners[1] - corners[0];
    Vec2 across = corners[3] - corners[0];
    if (std::abs(across.x) > std::abs(along.x)) {
        std::swap(along, across);
    }
    const bool far_side_is_upper = cross(along, across) * along.x > 0;
    const Vec2 start = far_side_is_upper ? corners[0] + across : corners[0];
    return {.points = {start, start + along}, .one_way = true, .depth = length(across)};
}

class LevelBuilder {
public:
    explicit LevelBuilder(const tiled::Map& map) : map_(&map), pixels_per_metre_(scale_of(map)) {
        for (const tiled::Layer& layer : map.layers) {
            for (const tiled::Object& object : layer.objects) {
                objects_by_id_.try_emplace(object.id, &object, &layer);
            }
        }
    }

    Level build() && {
        level_.title = title_of(*map_);
        for (const tiled::Layer& layer : map_->layers) {
            for (const tiled::Object& object : layer.objects) {
                if (const ClassSpec* spec = find_class(object.class_name)) {
                    add(spec->id, {&object, figure_of(object, layer, pixels_per_metre_), {object, *spec}});
                }
            }
        }
        merge_solids();
        lock_moves();
        seal(level_);
        return std::move(level_);
    }

private:
    void add(ObjectClass object_class, const Piece& piece) {
        switch (object_class) {
        case ObjectClass::spawn:
            level_.spawn = level_.spawn.value_or(bounds_of(piece.figure.points).bottom_middle());
            break;
        case ObjectClass::goal:
            add_zone(ZoneKind::goal, piece);
            break;
        case ObjectClass::checkpoint:
            add_zone(ZoneKind::checkpoint, piece);
            break;
        case ObjectClass::hazard:
            add_zone(ZoneKind::hazard, piece);
            break;
        case ObjectClass::coin:
            add_zone(ZoneKind::coin, piece);
            break;
        case ObjectClass::sign:
            add_zone(ZoneKind::sign, piece);
            break;
        case ObjectClass::solid:
            add_solid(piece);
            break;
        case ObjectClass::oneway:
            add_one_way(piece);
            break;
        case ObjectClass::platform:
            add_platform(piece);
            break;
        case ObjectClass::spring:
            add_zone(ZoneKind::spring, piece);
            break;
        case ObjectClass::pickup:
            add_zone(ZoneKind::pickup, piece);
            break;
        case ObjectClass::crumble:
            add_crumble(piece);
            break;
        case ObjectClass::crate:
            add_prop(PropKind::crate, piece);
            break;
        case ObjectClass::seesaw:
            add_prop(PropKind::seesaw, piece);
            break;
        case ObjectClass::bridge:
            add_prop(PropKind::bridge, piece);
            break;
        case ObjectClass::backwall:
            std::ranges::move(outlines_of(piece), std::back_inserter(level_.backwalls));
            break;
        }
    }

    void add_zone(ZoneKind kind, const Piece& piece) {
        Zone zone{.kind = kind};
        if (kind == ZoneKind::sign) {
            const std::string text = piece.values.text(property::text);
            zone.text = text.empty() ? piece.object->text : text;
        } else if (kind == ZoneKind::spring) {
            zone.height = piece.values.number(property::height);
        } else if (kind == ZoneKind::pickup) {
            zone.power = static_cast<Power>(piece.values.number(property::power));
            zone.duration = piece.values.number(property::duration);
        }
        std::vector<Outline> outlines = outlines_of(piece);
        if (outlines.empty()) {
            Outline line = tidied_line(piece.figure.points);
            zone.closed = line.empty();
            outlines.push_back(zone.closed ? corners_of(default_extent(kind).moved(piece.figure.points[0]))
                                           : std::move(line));
            require_within_limits(outlines[0], *piece.object);
        } else if (kind != ZoneKind::hazard) {
            outlines.resize(1); // A coin that crosses itself is still one coin.
        }
        for (Outline& outline : outlines) {
            level_.zones.emplace_back(zone).outline = std::move(outline);
        }
    }

    void add_solid(const Piece& piece) {
        if (piece.figure.closed()) {
            solids_[piece.surface()].push_back(piece.figure.points);
        } else {
            add_ledge({.points = piece.figure.points}, piece);
        }
    }

    void add_one_way(const Piece& piece) {
        if (piece.figure.kind == FigureKind::rectangle) {
            add_ledge(top_of(piece.figure.points), piece);
            return;
        }
        const std::vector<Outline> outlines = outlines_of(piece);
        if (outlines.empty()) {
            add_ledge({.points = piece.figure.points, .one_way = true}, piece);
        }
        for (const Outline& outline : outlines) {
            for (Outline& side : upward_sides(outline)) {
                add_ledge({.points = std::move(side), .one_way = true}, piece);
            }
        }
    }

    void add_ledge(Ledge ledge, const Piece& piece) {
        if (ledge.points.back().x < ledge.points.front().x) {
            std::ranges::reverse(ledge.points);
        }
        ledge.points = tidied_line(ledge.points);
        ledge.surface = piece.surface();
        if (!ledge.points.empty()) {
            level_.ledges.push_back(std::move(ledge));
        }
    }

    void add_platform(const Piece& piece) {
        if (piece.figure.kind == FigureKind::line) {
            throw tiled::mistake(*piece.object, "a platform must be a rectangle or a polygon, not a polyline");
        }
        Platform platform{.name = piece.object->name,
                          .centre = bounds_of(piece.figure.points).centre(),
                          .route = route_of(piece),
                          .spin = piece.values.number(property::spin),
                          .one_way = piece.values.flag(property::oneway),
                          .surface = piece.surface()};
        for (Outline& outline : outlines_of(piece)) {
            for (Vec2& corner : outline) {
                corner -= platform.centre;
            }
            platform.outline = std::move(outline);
            require_within_limits(corners_of(reach_of(platform)), *piece.object);
            level_.platforms.push_back(platform);
            platform.name.clear(); // The parts of one that crosses itself move together, under the largest's name.
        }
    }

    void add_crumble(const Piece& piece) {
        for (Outline& outline : outlines_of(piece)) {
            level_.crumbles.push_back(
                {std::move(outline), piece.values.number(property::delay), piece.values.number(property::back_after)});
        }
    }

    void add_prop(PropKind kind, const Piece& piece) {
        constexpr double smallest = 0.05;
        constexpr double largest = 200;
        const Outline& corners = piece.figure.points;
        const auto fits = [&](Vec2 side) { return length(side) >= smallest && length(side) <= largest; };
        if (piece.figure.kind != FigureKind::rectangle || !fits(corners[1] - corners[0]) ||
            !fits(corners[3] - corners[0])) {
            throw tiled::mistake(*piece.object,
                                 fmt::format("it must be a rectangle with sides from {} to {} m", smallest, largest));
        }
        const Ledge top = top_of(corners);
        const Vec2 along = (top.points[1] - top.points[0]) * sign(top.points[1].x - top.points[0].x);
        level_.props.push_back({.kind = kind,
                                .name = piece.object->name,
                                .pose = {bounds_of(corners).centre(), std::atan2(along.y, along.x)},
                                .size = {length(along), top.depth},
                                .density = piece.values.number(property::density),
                                .sag = kind == PropKind::bridge ? piece.values.number(property::sag) : 0});
    }

    void lock_moves() {
        const PropertyValues values{*map_};
        for (std::size_t index = 0; index < move_names.size(); ++index) {
            if (const auto move = static_cast<Move>(index); !values.flag(property::allows(move))) {
                level_.locked_moves.push_back(move);
            }
        }
    }

    Route route_of(const Piece& piece) const {
        const PropertyValues& values = piece.values;
        Figure path{FigureKind::line, {{}, {values.number(property::dx), values.number(property::dy)}}};
        if (const tiled::ObjectId id = values.object(property::path); id != tiled::no_object) {
            path = path_for(*piece.object, id);
        }
        Route route{.loop = path.closed(),
                    .speed = values.number(property::speed),
                    .wait = values.number(property::wait),
                    .ease = values.flag(property::ease)};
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

    Figure path_for(const tiled::Object& platform, tiled::ObjectId id) const {
        const auto found = objects_by_id_.find(id);
        if (found == objects_by_id_.end()) {
            throw tiled::mistake(platform, fmt::format("its path is object {}, which is not in the map", id));
        }
        const auto [object, layer] = found->second;
        Figure path = figure_of(*object, *layer, pixels_per_metre_);
        if (path.kind == FigureKind::point || object == &platform) {
            throw tiled::mistake(platform,
                                 fmt::format("its path must be another object, a polyline or a polygon, not {}",
                                             tiled::describe(*object)));
        }
        return path;
    }

    void merge_solids() {
        for (const auto& [surface, polygons] : solids_) {
            for (Terrain& mass : masses_of(polygons, map_->source, "the map's solids")) {
                mass.surface = surface;
                level_.terrain.push_back(std::move(mass));
            }
        }
    }

    const tiled::Map* map_;
    double pixels_per_metre_;
    std::map<tiled::ObjectId, std::pair<const tiled::Object*, const tiled::Layer*>> objects_by_id_;
    std::map<Surface, std::vector<Outline>> solids_;
    Level level_;
};

} // namespace

Level build_level(const tiled::Map& map) {
    return LevelBuilder{map}.build();
}

} // namespace coyote
