#include "tiled/format/library.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "tiled/format/objects.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>
#include <utility>

namespace coyote::tiled {
namespace {

namespace fs = std::filesystem;

constexpr Gid number_bits = 0x0FFF'FFFF;
constexpr std::uint32_t unset = std::numeric_limits<std::uint32_t>::max();
constexpr int most_pixels = 1'000'000;

int pixels(const Document& document, Node node, const char* name, const std::string& subject) {
    return static_cast<int>(document.whole(node, name, subject, 0, most_pixels));
}

Vec2 size_of(const PicturePart& part) {
    return {static_cast<double>(part.width), static_cast<double>(part.height)};
}

/// Tiled goes by a picture as it is now, whatever size it had when the tileset was saved.
void measure(Image& image) {
    PicturePart whole;
    if (stbi_info(image.picture.file.string().c_str(), &whole.width, &whole.height, nullptr) != 0) {
        // A bitmap that is stored from the top has a negative height.
        const Vec2 size = size_of(whole);
        image.size = {std::min<double>(std::abs(size.x), most_pixels), std::min<double>(std::abs(size.y), most_pixels)};
        image.measured = true;
    }
}

std::size_t bytes_in_object(const Object& object, const Map& map) {
    std::size_t bytes = object.name.size() + object.class_name.size() + object.text.size();
    for (const Property& property : object.properties) {
        bytes += bytes_in(property);
    }
    if (object.shape == Shape::tile) {
        for (const Object& shape : map.tiles[object.tile].shapes) {
            bytes += sizeof(shape) + bytes_in_object(shape, map);
        }
    }
    return bytes + object.points.size() * sizeof(Vec2);
}

bool has_template(Node object) {
    return !trimmed(object.attribute("template").value()).empty();
}

Fit read_fit(const Document& document, Node tileset, const std::string& subject) {
    Fit fit{.offset = document.pair(tileset.child("tileoffset"), "x", "y", subject),
            .fills_cell = folded(tileset.attribute("tilerendersize").value()) == "grid",
            .keeps_shape = folded(tileset.attribute("fillmode").value()) == "preserve-aspect-fit"};
    if (const std::string where = folded(tileset.attribute("objectalignment").value());
        !where.empty() && where != "unspecified") {
        const auto share = [](bool start, bool end) { return 0.5 + (end ? 0.5 : 0) - (start ? 0.5 : 0); };
        fit.anchor = {share(where.ends_with("left"), where.ends_with("right")),
                      share(where.starts_with("top"), where.starts_with("bottom"))};
    }
    return fit;
}

/// JSON names these lists in the plural, and has no element round the sets.
std::vector<Node> children_named(Node parent, std::string_view one, std::string_view other) {
    std::vector<Node> found;
    std::ranges::copy_if(parent.children(), std::back_inserter(found),
                         [&](Node child) { return child.name() == one || child.name() == other; });
    return found;
}

/// What is malformed in them is left out, since play does not depend on it.
std::vector<TerrainSet> read_terrain_sets(Node tileset) {
    std::map<std::uint32_t, double> probabilities;
    for (const Node tile : tileset.children("tile")) {
        probabilities[tile.attribute("id").as_uint()] = tile.attribute("probability").as_double(1);
    }
    std::vector<TerrainSet> sets;
    const Node holder = tileset.child("wangsets").child("wangset").empty() ? tileset : tileset.child("wangsets");
    for (const Node node : children_named(holder, "wangset", "wangsets")) {
        const std::string type = folded(node.attribute("type").value());
        TerrainSet set{node.attribute("name").value(), type != "edge", type != "corner"};
        for (const Node colour : children_named(node, "wangcolor", "colors")) {
            set.terrains.emplace_back(colour.attribute("name").value());
        }
        for (const Node tile : children_named(node, "wangtile", "wangtiles")) {
            const std::uint32_t id = tile.attribute("tileid").as_uint();
            TerrainSet::Entry entry{.gid = id, .probability = probabilities.try_emplace(id, 1).first->second};
            if (const auto parts = split(tile.attribute("wangid").value(), ','); parts.size() >= entry.pattern.size()) {
                std::ranges::transform(
                    std::span{parts}.first(entry.pattern.size()), entry.pattern.begin(),
                    [](std::string_view part) { return static_cast<std::uint8_t>(parse_object_id(part).value_or(0)); });
                set.entries.push_back(entry);
            }
        }
        if (!set.entries.empty() && !set.terrains.empty()) {
            sets.push_back(std::move(set));
        }
    }
    return sets;
}

} // namespace

Library::Library(Map& map, const Enums& enums)
    : map_(&map), enums_(&enums), tilesets_{{.plain = {.size = map.cell_size, .source = map.source}}} {}

Document Library::open(const fs::path& file, std::string_view kind, const Source& wanted_at) {
    map_->files.push_back(file);
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        throw InputError(
            wanted_at.file, wanted_at.line,
            fmt::format("the {0} {1} is missing; a map that is copied needs its {0}s copied too", kind, file.string()));
    }
    try {
        return {read_text(file, max_file_mebibytes * mebibyte), file, kind, enums_};
    } catch (const InputError& error) {
        throw InputError(wanted_at.file, wanted_at.line, error.what());
    }
}

Library::Numbering Library::read_tilesets(const Document& document) {
    Numbering numbering{{0, &tilesets_.front()}};
    for (const Node node : document.root().children("tileset")) {
        const auto first = static_cast<Gid>(document.whole(node, "firstgid", "a tileset", 1, number_bits));
        if (node.attribute("source").empty()) {
            numbering[first] = &read_tileset(document, node);
            continue;
        }
        const fs::path file = document.path_to(node.attribute("source").value());
        Tileset*& tileset = tileset_files_[file];
        if (tileset == nullptr) {
            const Document external = open(file, "tileset", document.source_of(node));
            tileset = &read_tileset(external, external.root());
        }
        numbering[first] = tileset;
    }
    return numbering;
}

Library::Tileset& Library::read_tileset(const Document& document, Node node) {
    Tileset& tileset = tilesets_.emplace_back();
    Tile& plain = tileset.plain;
    plain.tileset = node.attribute("name").value();
    const std::string subject = "tileset " + in_quotes(plain.tileset);
    plain.image = unset;
    plain.source = document.source_of(node);
    plain.fit = read_fit(document, node, subject);
    plain.part = {.width = pixels(document, node, "tilewidth", subject),
                  .height = pixels(document, node, "tileheight", subject)};
    const bool has_size = plain.part.width > 0 && plain.part.height > 0;
    plain.size = has_size ? size_of(plain.part) : map_->cell_size;
    if (const Node image = node.child("image")) {
        if (!has_size) {
            throw Mistake(plain.source, subject, "it needs a tilewidth and a tileheight");
        }
        tileset.is_sheet = true;
        plain.image = add_image(document, image);
        tileset.margin = pixels(document, node, "margin", subject);
        tileset.spacing = pixels(document, node, "spacing", subject);
        const Image& sheet = map_->images[plain.image];
        const auto fitting = [&](double side, int tile_side) -> std::int64_t {
            return std::max(0, (static_cast<int>(side) - tileset.margin + tileset.spacing) /
                                   (tile_side + tileset.spacing));
        };
        const std::int64_t columns = fitting(sheet.size.x, plain.part.width);
        tileset.columns =
            std::max(1, columns > 0 ? static_cast<int>(columns) : pixels(document, node, "columns", subject));
        if (sheet.measured) {
            tileset.count = columns * fitting(sheet.size.y, plain.part.height);
        } else if (const std::int64_t saved = document.whole(node, "tilecount", subject, 0, number_bits); saved > 0) {
            tileset.count = saved;
        }
    }
    for (const Node tile : node.children("tile")) {
        read_tile(document, tile, tileset);
    }
    tileset.terrain_sets = read_terrain_sets(node);
    return tileset;
}

std::vector<TilesetChoices> Library::choices_in(const Numbering& numbering) {
    std::vector<TilesetChoices> all;
    for (const auto& [first, tileset] : numbering | std::views::drop(1)) {
        TilesetChoices& choices = all.emplace_back(TilesetChoices{.name = tileset->plain.tileset,
                                                                  .first_gid = first,
                                                                  .columns = tileset->is_sheet ? tileset->columns : 0,
                                                                  .terrain_sets = tileset->terrain_sets});
        std::vector<std::uint32_t> ids(std::min<std::size_t>(tileset->count.value_or(0), max_tiles));
        std::iota(ids.begin(), ids.end(), 0);
        if (!tileset->is_sheet) {
            std::ranges::copy(std::views::keys(tileset->described), std::back_inserter(ids));
        }
        for (const std::uint32_t id : ids) {
            const Tile& tile = map_->tiles[use(*tileset, id)];
            choices.tiles.push_back({first + id, map_->images[tile.image].picture.file, tile.part});
        }
        for (TerrainSet& set : choices.terrain_sets) {
            std::ranges::for_each(set.entries, [&](TerrainSet::Entry& entry) { entry.gid += choices.first_gid; });
        }
    }
    return all;
}

void Library::read_tile(const Document& document, Node node, Tileset& tileset) {
    const auto id = static_cast<std::uint32_t>(document.whole(node, "id", "a tile", 0, number_bits));
    Tile& tile = tileset.described.try_emplace(id, tileset.plain).first->second;
    tile.id = id;
    tile.source = document.source_of(node);
    const std::string subject = describe(tile);
    if (std::string name = class_name_of(node); !name.empty()) {
        tile.class_name = std::move(name);
    }
    read_properties(document, node, tile.properties);
    if (const Node image = node.child("image"); !image.empty() && !tileset.is_sheet) {
        tile.image = add_image(document, image);
        tile.part = {pixels(document, node, "x", subject), pixels(document, node, "y", subject),
                     pixels(document, node, "width", subject), pixels(document, node, "height", subject)};
        for (const Vec2 size : {map_->images[tile.image].size, size_of(tile.part)}) {
            tile.size = size.x > 0 && size.y > 0 ? size : tile.size;
        }
    }
    for (const Node frame : node.child("animation").children("frame")) {
        tile.frames.push_back({static_cast<std::uint32_t>(document.whole(frame, "tileid", subject, 0, number_bits)),
                               std::max(0.0, document.number(frame, "duration", subject)) / 1000});
    }
    for (const Node shape : node.child("objectgroup").children("object")) {
        tile.shapes.push_back(read_shape_of_tile(document, shape));
    }
}

/// A collision shape is never a tile, so its template's tileset is not followed. That may be the one being read.
Object Library::read_shape_of_tile(const Document& document, Node node) {
    if (!has_template(node)) {
        return read_object(document, node);
    }
    const fs::path file = document.path_to(node.attribute("template").value());
    const auto [entry, is_new] = shape_templates_.try_emplace(file);
    if (is_new) {
        const Document pattern = open(file, "template", document.source_of(node));
        entry->second = read_object(pattern, pattern.root().child("object"));
    }
    Object shape = read_object(document, node, entry->second);
    count_bytes(shape);
    return shape;
}

std::uint32_t Library::add_image(const Document& document, Node node) {
    const std::string subject = "an image";
    Image image{.size = size_of({.width = pixels(document, node, "width", subject),
                                 .height = pixels(document, node, "height", subject)}),
                .source = document.source_of(node)};
    PictureFile& picture = image.picture;
    if (const std::string_view written = trimmed(node.attribute("source").value()); !written.empty()) {
        picture.file = document.path_to(written);
    }
    if (const std::optional<Tint> key = document.colour(node, "trans", subject)) {
        const auto byte = [&](std::size_t channel) {
            return static_cast<unsigned>(std::lround((*key)[channel] * 255));
        };
        picture.colour_key = (byte(0) << 16U) | (byte(1) << 8U) | byte(2);
    }
    if (picture.file.empty()) { // Embedded: it is not read, but it has a size of its own.
        picture.missing = true;
        map_->images.push_back(std::move(image));
        return static_cast<std::uint32_t>(map_->images.size() - 1);
    }
    const auto [entry, is_new] = images_.try_emplace({picture.file, picture.colour_key}, map_->images.size());
    if (is_new) {
        std::error_code ignored;
        picture.missing = !fs::is_regular_file(picture.file, ignored);
        if (!picture.missing) {
            measure(image);
        }
        map_->images.push_back(std::move(image));
    }
    return entry->second;
}

std::uint32_t Library::no_image() {
    const auto [entry, is_new] = images_.try_emplace({}, map_->images.size());
    if (is_new) {
        map_->images.push_back({.picture = {.missing = true}, .source = map_->source});
    }
    return entry->second;
}

std::optional<std::uint32_t> Library::tile_for(Gid gid, const Numbering& numbering) {
    const Gid number = without_flips(gid);
    if (number == 0) {
        return std::nullopt;
    }
    const auto& [first, tileset] = *std::prev(numbering.upper_bound(number));
    return use(*tileset, number - first);
}

std::uint32_t Library::use(Tileset& tileset, std::uint32_t id) {
    const auto [entry, is_new] = tileset.in_use.try_emplace(id, map_->tiles.size());
    if (!is_new) {
        return entry->second;
    }
    if (map_->tiles.size() == max_tiles) {
        throw Mistake(map_->source, "the map",
                      fmt::format("it uses more than the limit of {} different tiles", max_tiles));
    }
    const auto described = tileset.described.find(id);
    Tile& tile = map_->tiles.emplace_back(described == tileset.described.end() ? tileset.plain : described->second);
    owners_.push_back(&tileset);
    tile.id = id;
    tile.known = described != tileset.described.end() ||
                 (tileset.is_sheet && (!tileset.count || std::cmp_less(id, *tileset.count)));
    if (!tile.known || tile.image == unset) {
        tile.image = no_image();
        tile.part = {};
    } else if (tileset.is_sheet) {
        const auto start = [&](std::int64_t place, int side) {
            return static_cast<int>(
                std::min<std::int64_t>(tileset.margin + place * (side + tileset.spacing), most_pixels));
        };
        tile.part.x = start(id % tileset.columns, tile.part.width);
        tile.part.y = start(id / tileset.columns, tile.part.height);
    }
    return entry->second;
}

void Library::link_frames() {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t index = 0; index < map_->tiles.size(); ++index) {
        std::vector<TileFrame> frames = std::move(map_->tiles[index].frames);
        for (TileFrame& frame : frames) {
            frame.tile = use(*owners_[index], frame.tile);
        }
        map_->tiles[index].frames = std::move(frames);
    }
}

void Library::read_gid(const Document& document, Node node, const Numbering& numbering, Object& object) {
    if (node.attribute("gid").empty()) {
        return;
    }
    const auto gid =
        static_cast<Gid>(document.whole(node, "gid", describe(object), 0, std::numeric_limits<Gid>::max()));
    if (const std::optional<std::uint32_t> tile = tile_for(gid, numbering)) {
        object.shape = Shape::tile;
        object.tile = *tile;
        object.flips = flips_of(gid);
    }
}

const Object& Library::template_of(const Document& document, Node instance) {
    const fs::path file = document.path_to(instance.attribute("template").value());
    const auto [entry, is_new] = templates_.try_emplace(file);
    if (is_new) {
        const Document pattern = open(file, "template", document.source_of(instance));
        const Node node = pattern.root().child("object");
        entry->second = read_object(pattern, node);
        read_gid(pattern, node, read_tilesets(pattern), entry->second);
    }
    return entry->second;
}

Object Library::read_instance(const Document& document, Node node, const Numbering& numbering) {
    Object object = read_object(document, node, has_template(node) ? template_of(document, node) : Object{});
    read_gid(document, node, numbering, object);
    if (object.shape == Shape::tile) {
        const Tile& tile = map_->tiles[object.tile];
        object.class_is_tiles = object.class_name.empty();
        object.class_name = object.class_is_tiles ? tile.class_name : object.class_name;
        object.size = {object.size.x == 0 ? tile.size.x : object.size.x,
                       object.size.y == 0 ? tile.size.y : object.size.y};
        object.properties.insert(object.properties.begin(), tile.properties.begin(), tile.properties.end());
    }
    count_bytes(object);
    return object;
}

void Library::count_bytes(const Object& object) {
    object_bytes_ += bytes_in_object(object, *map_);
    if (object_bytes_ > max_object_mebibytes * mebibyte) {
        throw Mistake(object,
                      fmt::format("the map's objects unpack to more than the limit of {} MiB", max_object_mebibytes));
    }
}

} // namespace coyote::tiled
