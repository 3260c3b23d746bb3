#include "analysis/level_check.hpp"

#include "base/text.hpp"
#include "game/entities.hpp"
#include "game/respawn.hpp"
#include "movement/placing.hpp"
#include "tiled/build.hpp"
#include "tiled/format/classes.hpp"
#include "tiled/format/read.hpp"
#include "tiled/idle_properties.hpp"
#include "tiled/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace coyote {
namespace {

void check_pictures(const tiled::Map& map, const PictureFault& fault_of, MistakeList& warnings) {
    for (const tiled::Image& image : map.images) {
        if (image.picture.file.empty()) {
            continue;
        }
        const std::string subject = "the picture " + image.picture.file.string();
        if (image.picture.missing) {
            warnings.add({image.source, subject, "it is missing"});
        } else if (const std::optional<std::string> fault = fault_of ? fault_of(image.picture.file) : std::nullopt) {
            warnings.add({image.source, subject, *fault});
        }
    }
    for (const tiled::Tile& tile : map.tiles) {
        if (map.images[tile.image].picture.file.empty()) {
            warnings.add({tile.source, tiled::describe(tile),
                          tile.known ? "it has no picture file" : "the map uses it, but there is no such tile"});
        }
    }
}

/// Parallax moves the pictures and not the ground.
void check_parallax(const tiled::Map& map, MistakeList& warnings) {
    for (const tiled::Layer& layer : map.layers) {
        const auto cell_acts = [&](const Cell& cell) {
            return class_of(map.tiles[cell.tile], layer).id != ObjectKind::scenery;
        };
        const auto object_acts = [&](const tiled::Object& object) {
            return object.shape == tiled::Shape::tile && class_of(object, layer, map).id != ObjectKind::scenery;
        };
        if (layer.parallax != Vec2{1, 1} &&
            (std::ranges::any_of(layer.cells, cell_acts) || std::ranges::any_of(layer.objects, object_acts))) {
            warnings.add({layer.source, tiled::describe(layer),
                          "it has parallax, so its tiles act where they are not seen; give it the class 'scenery'"});
        }
    }
}

/// A designer may have typed the class into the name's field.
tiled::Mistake lack_of(const std::string& class_name, const std::string& remedy, const tiled::Map& map) {
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            if (object.class_name.empty() && folded(object.name) == class_name) {
                return {object, fmt::format("the level has no {0}; this has the name '{0}', but needs it as its class",
                                            class_name)};
            }
        }
    }
    return {map.source, "the map", fmt::format("it has no {0}; add {1} of class '{0}'", class_name, remedy)};
}

/// Only what can touch the body at the spawn, so that a vast level is as quick to check as a small one.
Level around_spawn(Level level, const Tuning& tuning) {
    const Bounds near = Bounds{*level.spawn, *level.spawn}.grown(4 * (tuning.body_width + tuning.body_height));
    const auto far = [&](const Outline& outline) { return !bounds_of(outline).overlaps(near); };
    std::erase_if(level.terrain, [&](const Terrain& terrain) { return far(terrain.outline); });
    for (Terrain& terrain : level.terrain) {
        std::erase_if(terrain.holes, far);
    }
    std::erase_if(level.ledges, [&](const Ledge& ledge) { return far(ledge.points); });
    std::erase_if(level.entities, [&](const Entity& entity) { return far(entity.outline); });
    return level;
}

void check_spawn(Level level, const tiled::Object& spawn, const Tuning& tuning, MistakeList& errors) {
    const World world{without_fights(around_spawn(std::move(level), tuning))};
    const std::vector<PartMotion> pieces = starting_motions(world.map());
    const std::optional<Mover> body =
        place_near(*world.level().spawn, world.level(), {world.map(), tuning, {}, {.pieces = pieces}});
    if (!body) {
        errors.add({spawn, fmt::format("the spawn is in a wall, or has no room for a body of {:g} by {:g} m",
                                       tuning.body_width, tuning.body_height)});
    } else if (touches_hazard(world, box_of(*body))) {
        errors.add({spawn, "the spawn is in a hazard"});
    }
}

} // namespace

LevelReport check_level(const std::filesystem::path& file, const Tuning& tuning, const MoveList& moves,
                        const PictureFault& picture_fault) {
    const tiled::Map map = tiled::read_map(file);
    return check_level(map, draft_level(map), tuning, moves, picture_fault);
}

LevelReport check_level(const tiled::Map& map, LevelDraft draft, const Tuning& tuning, const MoveList& moves,
                        const PictureFault& picture_fault) {
    auto& [level, findings, spawns] = draft;
    if (level.practice == PracticeKind::none &&
        std::ranges::find(level.entities, ObjectKind::goal, &Entity::kind) == level.entities.end()) {
        findings.errors.add(lack_of("goal", "a shape", map));
    }
    const std::vector<std::string> missing_names = names_missing_from(moves, level);
    if (level.spawn) {
        check_spawn(std::move(level), spawns.front(), tuning, findings.errors);
    } else {
        findings.errors.add(lack_of("spawn", "a point", map));
    }
    for (std::size_t extra = 1; extra < spawns.size(); ++extra) {
        findings.warnings.add({spawns[extra], "the level already has a spawn, and only the first counts"});
    }
    check_pictures(map, picture_fault, findings.warnings);
    check_parallax(map, findings.warnings);
    const auto is_trainer = [&](const std::string& kind) {
        const std::optional<KindId> id = moves.kind_named(kind);
        return id && moves.kinds[*id].brain == Brain::trainer;
    };
    check_idle_properties(map, is_trainer, findings.warnings);

    const UnusedNames names = unused_names(map);
    LevelReport report{.errors = findings.errors.messages(), .scenery = {names.scenery.begin(), names.scenery.end()}};
    report.mistakes = findings.errors.kept();
    for (const std::string& message : missing_names) {
        report.errors.push_back(message);
        report.mistakes.emplace_back(map.source, "the map", message);
    }
    for (const MistakeList* list : {&names.slips, &std::as_const(findings.warnings), &names.idle_properties}) {
        std::ranges::move(list->messages(), std::back_inserter(report.warnings));
        std::ranges::copy(list->kept(), std::back_inserter(report.mistakes));
    }
    for (const tiled::Layer& layer : map.layers) {
        report.tiles += layer.cells.size();
        report.objects += layer.objects.size();
    }
    return report;
}

} // namespace coyote
