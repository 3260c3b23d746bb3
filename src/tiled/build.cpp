#include "tiled/build.hpp"

#include "base/text.hpp"
#include "level/regions.hpp"
#include "tiled/format/confinement.hpp"
#include "tiled/links.hpp"
#include "tiled/painted_terrain.hpp"
#include "tiled/pieces.hpp"
#include "tiled/tile_visuals.hpp"
#include "tiled/zone_settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace coyote {
namespace {

/// What the map's own properties say.
void read_map_properties(const tiled::Map& map, Level& level) {
    const PropertyValues values{map.properties};
    const std::string title = values.text(property::title);
    level.title = title.empty() ? std::filesystem::path{map.source.file}.stem().string() : title;
    level.practice = values.choice<PracticeKind>(property::practice);
    level.music = folded(values.text(property::music));
    level.seed = static_cast<std::uint32_t>(values.number(property::seed));
    level.par = values.number(property::par);
    level.remix = values.flag(property::remix);
    for (std::size_t index = 0; index < ability_names.size(); ++index) {
        if (const auto ability = static_cast<Ability>(index); !values.flag(property::allows(ability))) {
            level.locked_abilities.push_back(ability);
        }
    }
    std::string attacks = folded(values.text(property::locked_attacks));
    std::ranges::replace(attacks, ',', ' ');
    const std::vector<std::string_view> names = words_of(attacks);
    level.locked_attacks.assign(names.begin(), names.end());
}

/// The theme of its region among those of the pack that it lies in. Empty if there is none.
std::filesystem::path pack_theme_of(const tiled::Map& map) {
    const std::string region = folded(PropertyValues{map.properties}.text(property::region));
    std::error_code ignored;
    std::filesystem::path folder = std::filesystem::absolute(map.source.file, ignored).lexically_normal();
    while (!region.empty() && folder.has_relative_path() && folder.extension() != tiled::confining_ending) {
        folder = folder.parent_path();
        if (exists(folder / pack_manifest_name, ignored)) {
            return region_files(folder / "themes")[region];
        }
    }
    return {};
}

/// Notes an error if it has no theme file.
std::string region_of(const tiled::Map& map, MistakeList& errors) {
    const tiled::Property* given = tiled::find_property(map.properties, property::region.name);
    std::string name = given == nullptr ? "" : folded(given->value);
    if (name.empty() || name == default_region) {
        return std::string{default_region};
    }
    if (const auto files = region_files(themes_folder()); !files.contains(name) && pack_theme_of(map).empty()) {
        std::vector<std::string_view> known;
        std::ranges::copy(std::views::keys(files), std::back_inserter(known));
        errors.add({given->source, "the map",
                    fmt::format("property 'region' must name a file in assets/themes, {}, not {}{}", one_of(known),
                                in_quotes(given->value), did_you_mean(name, known))});
    }
    return name;
}

/// Only a warning, since the region's music stands in.
void check_music(const tiled::Map& map, const std::string& name, MistakeList& warnings) {
    const std::vector<std::string> pieces =
        name.empty() ? std::vector<std::string>{} : music_names(themes_folder().parent_path());
    if (const std::vector<std::string_view> known{pieces.begin(), pieces.end()};
        !known.empty() && !index_in(known, name)) {
        warnings.add({tiled::find_property(map.properties, property::music.name)->source, "the map",
                      fmt::format("property 'music' should be {}, not {}{}", one_of(known), in_quotes(name),
                                  did_you_mean(name, known))});
    }
}

std::vector<std::filesystem::path> sources_of(const tiled::Map& map) {
    std::vector<std::filesystem::path> files{map.source.file};
    files.insert(files.end(), map.files.begin(), map.files.end());
    files.insert(files.end(), map.project.files.begin(), map.project.files.end());
    for (const tiled::Image& image : map.images) {
        if (!image.picture.file.empty()) {
            files.push_back(image.picture.file);
        }
    }
    if (std::filesystem::path theme = pack_theme_of(map); !theme.empty()) {
        files.push_back(std::move(theme));
    }
    return files;
}

/// The places that the next thing of each kind will take.
std::array<Owner, 3> next_owners(const Level& level) {
    const auto next = [](OwnerKind kind, const auto& things) {
        return Owner{kind, static_cast<std::uint32_t>(things.size())};
    };
    return {next(OwnerKind::entity, level.entities), next(OwnerKind::platform, level.platforms),
            next(OwnerKind::prop, level.props)};
}

/// Whether a tile of terrain has more to it than a surface: a `when`, a route or a bounce.
bool acts_alone(const tiled::Properties& properties, const KindSpec& kind) {
    ObjectProperties values = PropertyValues{properties}.of(kind);
    values.surface_speed = SharedProperties::defaults().surface_speed;
    values.grip = SharedProperties::defaults().grip;
    return values != SharedProperties::defaults();
}

class LevelBuilder {
public:
    explicit LevelBuilder(const tiled::Map& map)
        : map_(&map), pixels_per_metre_(pixels_per_metre_of(map)), solids_(map.cell_size / pixels_per_metre_),
          painted_(solids_, map.cell_size / pixels_per_metre_), links_(map) {
        for (const tiled::Layer& layer : map.layers) {
            for (const tiled::Object& object : layer.objects) {
                objects_by_id_.try_emplace(object.id, &object, &layer);
            }
        }
    }

    LevelDraft build() && {
        check_values(map_->properties, map_properties(), "the map", {}, findings_);
        read_map_properties(*map_, level_);
        level_.region = region_of(*map_, findings_.errors);
        check_music(*map_, level_.music, findings_.warnings);
        level_.sources = sources_of(*map_);
        level_.pictures = pictures_of(*map_, pixels_per_metre_);
        for (std::size_t index = 0; index < map_->layers.size(); ++index) {
            const bool had_spawn = level_.spawn.has_value();
            add_layer(map_->layers[index], level_.pictures.layers[index]);
            if (level_.spawn && !had_spawn) {
                level_.pictures.layers_behind = index + 1;
            }
        }
        std::move(painted_).finish(level_);
        noting_mistakes([&] { std::move(solids_).merge_into(level_, map_->source); });
        links_.resolve(level_, findings_);
        set_extents(level_.pictures, *map_);
        seal(level_);
        return {std::move(level_), std::move(findings_), std::move(spawns_)};
    }

private:
    /// What one tile, flipped one way, does on one layer.
    struct Paint {
        const KindSpec* spec = nullptr;
        PaintedTerrain::Brush brush;
        bool is_object = false; ///< Each cell acts by itself, and is not merged into the ground.
    };

    template <typename Work>
    void noting_mistakes(const Work& work) {
        try {
            work();
        } catch (const tiled::Mistake& mistake) {
            findings_.errors.add(mistake);
        }
    }

    void add_layer(const tiled::Layer& layer, PictureLayer& pictures) {
        noting_mistakes([&] { add_cells(layer, pictures); });

        std::vector<std::pair<double, TileObject>> tile_objects;
        for (const tiled::Object& object : layer.objects) {
            noting_mistakes([&] {
                const KindSpec& spec = class_of(object, layer, *map_);
                if (object.shape == tiled::Shape::tile) {
                    if (auto tile_object =
                            add_tile(object, spec, layer, corners_of(object, layer, *map_, pixels_per_metre_))) {
                        tile_objects.emplace_back(layer.draws_top_down ? object.position.y : 0, *tile_object);
                    }
                } else if (spec.id != ObjectKind::scenery) {
                    check_values(object.properties, spec.properties, tiled::describe(object), object.position,
                                 findings_);
                    add(object,
                        {spec.id, object_shape_of(object, layer, pixels_per_metre_), surface_of(object.properties)},
                        false);
                }
            });
        }
        std::ranges::stable_sort(tile_objects, {}, &std::pair<double, TileObject>::first);
        for (const auto& [order, tile_object] : tile_objects) {
            pictures.tile_objects.push_back(tile_object);
        }
    }

    void add_cells(const tiled::Layer& layer, PictureLayer& pictures) {
        std::unordered_map<std::uint32_t, Paint> paints;
        pictures.cells.reserve(layer.cells.size());
        for (const Cell& cell : layer.cells) {
            const Flips flips = cell.flips;
            Paint& paint = paints[cell.tile * 8 + (flips.diagonal ? 4 : 0) + (flips.horizontal ? 2 : 0) +
                                  (flips.vertical ? 1 : 0)];
            if (paint.spec == nullptr) {
                paint = paint_of(cell, layer, pictures);
            }
            if (paint.is_object) {
                add_painted_object(cell, *paint.spec, layer, pictures);
                continue;
            }
            if (paint.brush.corners > 0) {
                painted_.paint(paint.brush, cell, layer);
            }
            pictures.cells.push_back(cell);
        }
    }

    Paint paint_of(const Cell& cell, const tiled::Layer& layer, const PictureLayer& pictures) {
        const tiled::Tile& tile = map_->tiles[cell.tile];
        Paint paint{.spec = &class_of(tile, layer)};
        paint.is_object = paint.spec->id != ObjectKind::scenery &&
                          (!is_terrain(paint.spec->id) || acts_alone(layer.tile_properties.at(cell.tile), *paint.spec));
        if (is_terrain(paint.spec->id) && !paint.is_object) {
            const tiled::Object subject = object_for(cell, *paint.spec, layer);
            check_values(subject.properties, paint.spec->properties, tiled::describe(tile), {}, findings_);
            const Cell at_origin{.row = -1, .tile = cell.tile, .flips = cell.flips};
            const PictureCorners corners = corners_of(at_origin, pictures, level_.pictures);
            paint.brush =
                painted_.brush_of(shapes_of(tile, corners, paint.spec->id, surface_of(subject.properties)), subject);
        }
        return paint;
    }

    /// The object that a painted tile stands for.
    tiled::Object object_for(const Cell& cell, const KindSpec& spec, const tiled::Layer& layer) const {
        return {.class_name = std::string{spec.name},
                .shape = tiled::Shape::tile,
                .position = {cell.column * map_->cell_size.x, (cell.row + 1) * map_->cell_size.y},
                .tile = cell.tile,
                .properties = layer.tile_properties.at(cell.tile),
                .source = layer.source};
    }

    void add_painted_object(const Cell& cell, const KindSpec& spec, const tiled::Layer& layer, PictureLayer& pictures) {
        if (++painted_objects_ > tiled::max_objects) {
            throw tiled::Mistake(layer.source, tiled::describe(layer),
                                 fmt::format("more than the limit of {} tiles act as objects", tiled::max_objects));
        }
        noting_mistakes([&] {
            if (auto tile_object =
                    add_tile(object_for(cell, spec, layer), spec, layer, corners_of(cell, pictures, level_.pictures))) {
                pictures.tile_objects.push_back(*tile_object);
            }
        });
    }

    /// Gives the tile's picture, unless it is hidden or only marks a place.
    std::optional<TileObject> add_tile(const tiled::Object& object, const KindSpec& spec, const tiled::Layer& layer,
                                       const PictureCorners& corners) {
        require_within_limits(corners, object);
        TileObject tile_object{.tile = object.tile, .corners = corners, .opacity = object.opacity};
        if (spec.id != ObjectKind::scenery && spec.id != ObjectKind::backwall) {
            check_values(object.properties, spec.properties, tiled::describe(object), object.position, findings_);
            const bool pictured = is_terrain(spec.id) || (object.visible && layer.visible && !spec.marker);
            const std::array<Owner, 3> before = next_owners(level_);
            for (TileShape& shape :
                 shapes_of(map_->tiles[object.tile], corners, spec.id, surface_of(object.properties))) {
                shape.figure = checked(std::move(shape.figure), object);
                add(object, std::move(shape), pictured);
            }
            const std::array<Owner, 3> after = next_owners(level_);
            const auto* const grown = std::ranges::mismatch(before, after, {}, &Owner::index, &Owner::index).in1;
            tile_object.owner = grown == before.end() ? Owner{} : *grown;
        }
        return object.visible && !spec.marker ? std::optional{tile_object} : std::nullopt;
    }

    void add(const tiled::Object& object, TileShape shape, bool pictured) {
        ObjectProperties properties = PropertyValues{object.properties}.of(spec_of(shape.kind));
        links_.name_signals(object, properties);
        if (!spec_of(shape.kind).takes(property::sends)) {
            properties.sends.clear();
        }
        if (spec_of(shape.kind).takes_tunables) {
            properties.settings = zone_settings_of(object);
        }
        Piece piece{.kind = shape.kind,
                    .object = &object,
                    .figure = std::move(shape.figure),
                    .properties = properties,
                    .surface = shape.surface,
                    .pictured = pictured};
        if (piece.kind == ObjectKind::spawn) {
            spawns_.push_back(object);
        } else if (piece.properties->path != tiled::no_object) {
            piece.path = path_for(object, piece.properties->path);
        }
        const Form form = spec_of(piece.kind).form;
        const bool needs_size = form == Form::terrain || form == Form::platform || form == Form::block;
        if (needs_size && piece.figure.kind == ObjectShapeKind::point) {
            findings_.warnings.add({object, "it has no size, so it is left out"});
        }
        const Links::Counts before{level_};
        add_piece(piece, level_, solids_);
        links_.note(object, piece.kind, properties, before, level_);
    }

    ObjectShape path_for(const tiled::Object& platform, tiled::ObjectId id) const {
        const auto found = objects_by_id_.find(id);
        if (found == objects_by_id_.end()) {
            throw tiled::Mistake(platform, fmt::format("its path is object {}, which is not in the map", id));
        }
        const auto [object, layer] = found->second;
        ObjectShape path = object_shape_of(*object, *layer, pixels_per_metre_);
        if (path.kind == ObjectShapeKind::point || object == &platform) {
            throw tiled::Mistake(platform,
                                 fmt::format("its path must be another object, a polyline or a polygon, not {}",
                                             tiled::describe(*object)));
        }
        return path;
    }

    const tiled::Map* map_;
    double pixels_per_metre_;
    std::map<tiled::ObjectId, std::pair<const tiled::Object*, const tiled::Layer*>> objects_by_id_;
    Solids solids_;
    PaintedTerrain painted_;
    Links links_;
    std::size_t painted_objects_ = 0;
    Level level_;
    Findings findings_;
    std::vector<tiled::Object> spawns_;
};

} // namespace

LevelDraft draft_level(const tiled::Map& map) {
    return LevelBuilder{map}.build();
}

LevelDraft sound_draft(const tiled::Map& map) {
    LevelDraft draft = draft_level(map);
    if (const std::vector<tiled::Mistake>& errors = draft.findings.errors.kept(); !errors.empty()) {
        throw InputError(errors.front().what());
    }
    return draft;
}

Level build_level(const tiled::Map& map) {
    return sound_draft(map).level;
}

} // namespace coyote
