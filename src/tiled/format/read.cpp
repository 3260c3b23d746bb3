#include "tiled/format/read.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "tiled/format/inheritance.hpp"
#include "tiled/format/library.hpp"
#include "tiled/format/objects.hpp"
#include "tiled/format/project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coyote::tiled {
namespace {

constexpr std::int64_t farthest_cell = 1'000'000'000;
constexpr double widest_cell = 100'000;

/// In the order of LayerKind.
constexpr std::array<std::string_view, 4> layer_tags{"layer", "objectgroup", "imagelayer", "group"};

bool is_layer(std::string_view kind) {
    return std::ranges::count(layer_tags, kind) > 0;
}

std::string subject_of(Node layer) {
    return describe(Layer{.name = layer.attribute("name").value()});
}

/// A rectangle of cells: a whole layer, or one chunk of an infinite map's.
struct Block {
    Node data;
    std::int64_t column = 0;
    std::int64_t row = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
};

std::vector<Gid> gids_of(const Block& block, Node format) {
    const std::string encoding = folded(format.attribute("encoding").value());
    const auto count = static_cast<std::size_t>(block.width * block.height);
    std::string text;
    for (const Node part : block.data.children()) { // A comment splits the text in two.
        text += encoding.empty() && part.name() == std::string_view{"tile"}
                    ? std::string{part.attribute("gid").as_string("0")} + ','
                    : part.value();
    }
    if (encoding == "base64") {
        return gids_from_base64(text, folded(format.attribute("compression").value()), count);
    }
    if (!encoding.empty() && encoding != "csv") {
        throw InputError(fmt::format("its encoding must be csv or base64, not {}", in_quotes(encoding)));
    }
    return gids_from_csv(text, count);
}

class MapReader {
public:
    MapReader(const Document& document, Enums& enums)
        : document_(&document), enums_(&enums), map_(read_header()), library_(map_, enums) {}

    Map read() && {
        check_limits(document_->root(), 0);
        map_.project = read_project_of(map_.source.file, *enums_);
        read_properties(*document_, document_->root(), map_.properties);
        numbering_ = library_.read_tilesets(*document_);
        read_layers(document_->root(), {}, std::nullopt);
        library_.link_frames();
        inherit_properties(map_, library_.object_bytes());
        return std::move(map_);
    }

private:
    Map read_header() const {
        const Node root = document_->root();
        const std::string subject = "the map";
        Map map{.class_name = std::string{trimmed(root.attribute("class").value())},
                .source = document_->source_of(root)};
        const std::string_view orientation = root.attribute("orientation").as_string("orthogonal");
        if (folded(orientation) != "orthogonal") {
            throw Mistake(map.source, subject,
                          fmt::format("it is {}, and only orthogonal maps can be played", in_quotes(orientation)));
        }
        map.cell_size.x = document_->number(root, "tilewidth", subject);
        map.cell_size.y = document_->number(root, "tileheight", subject, map.cell_size.x);
        if (std::min(map.cell_size.x, map.cell_size.y) < 1 ||
            std::max(map.cell_size.x, map.cell_size.y) > widest_cell) {
            throw Mistake(map.source, subject,
                          fmt::format("it needs a tilewidth and a tileheight from 1 to {:g}", widest_cell));
        }
        const std::string order = folded(root.attribute("renderorder").value());
        map.paint_leftwards = order.starts_with("left");
        map.paint_upwards = order.ends_with("up");
        map.parallax_origin = document_->pair(root, "parallaxoriginx", "parallaxoriginy", subject);
        map.next_object_id = std::max(1U, root.attribute("nextobjectid").as_uint());
        if (!document_->flag(root, "infinite", subject)) {
            map.cell_counts = {root.attribute("width").as_double(), root.attribute("height").as_double()};
        }
        map.background = document_->colour(root, "backgroundcolor", subject);
        return map;
    }

    /// Holds the map to the limits before any of it is unpacked.
    void check_limits(Node parent, std::size_t depth) {
        for (const Node node : parent.children()) {
            const std::string_view kind = node.name();
            if (kind == "group" && depth == max_group_depth) {
                throw Mistake(document_->source_of(node), subject_of(node),
                              fmt::format("groups are nested deeper than the limit of {}", max_group_depth));
            }
            if (kind == "group") {
                check_limits(node, depth + 1);
            } else if (kind == "objectgroup") {
                const auto objects = node.children("object");
                count(objects_, std::distance(objects.begin(), objects.end()), max_objects, "objects", node);
            } else if (kind == "layer") {
                for (const Block& block : blocks_of(node)) {
                    count(cells_, block.width * block.height, max_cells, "cells", node);
                }
            }
        }
    }

    void count(std::size_t& total, std::int64_t more, std::size_t limit, std::string_view what, Node node) const {
        total += static_cast<std::size_t>(more);
        if (total > limit) {
            throw Mistake(document_->source_of(node), "the map",
                          fmt::format("it has more than the limit of {} {}", limit, what));
        }
    }

    std::vector<Block> blocks_of(Node layer) const {
        const std::string subject = subject_of(layer);
        const auto whole = [&](Node node, const char* name, std::int64_t min) {
            return document_->whole(node, name, subject, min, farthest_cell);
        };
        const Node data = layer.child("data");
        std::vector<Block> blocks;
        for (const Node chunk : data.children("chunk")) {
            blocks.push_back({chunk, whole(chunk, "x", -farthest_cell), whole(chunk, "y", -farthest_cell),
                              whole(chunk, "width", 0), whole(chunk, "height", 0)});
        }
        if (blocks.empty() && !data.empty() &&
            (map_.cell_counts || !data.child("tile").empty() || !trimmed(data.child_value()).empty())) {
            const Node sized = layer.attribute("width").empty() ? document_->root() : layer;
            blocks.push_back({.data = data, .width = whole(sized, "width", 0), .height = whole(sized, "height", 0)});
        }
        return blocks;
    }

    void read_layers(Node parent, const Layer& around, std::optional<std::size_t> group) {
        for (const Node node : parent.children()) {
            const std::string_view kind = node.name();
            if (!is_layer(kind)) {
                continue;
            }
            Layer layer = read_settings(node, around);
            layer.group = group;
            if (kind == "group") {
                map_.groups.push_back(layer);
                read_layers(node, layer, map_.groups.size() - 1);
                continue;
            }
            if (kind == "layer") {
                read_cells(node, layer);
            } else if (kind == "objectgroup") {
                read_objects(node, layer);
            } else {
                read_backdrop(node, layer);
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    /// Old files place a layer by `x` and `y`: an image in pixels, and tiles in cells.
    Vec2 offset_of(Node layer, const std::string& subject) const {
        const std::string_view kind = layer.name();
        const bool old_image = kind == "imagelayer" && layer.attribute("offsetx").empty();
        const Vec2 pixels = old_image ? document_->pair(layer, "x", "y", subject) : Vec2{};
        const Vec2 cells = kind == "layer" ? document_->pair(layer, "x", "y", subject) : Vec2{};
        return document_->pair(layer, "offsetx", "offsety", subject, pixels) + scaled(cells, map_.cell_size);
    }

    Layer read_settings(Node node, const Layer& around) const {
        const std::string subject = subject_of(node);
        const Vec2 parallax = document_->pair(node, "parallaxx", "parallaxy", subject, {1, 1});
        Layer layer{.name = node.attribute("name").value(),
                    .class_name = class_name_of(node),
                    .offset = around.offset + offset_of(node, subject),
                    .parallax = scaled(around.parallax, parallax),
                    .opacity = around.opacity * std::clamp(document_->number(node, "opacity", subject, 1), 0.0, 1.0),
                    .visible = document_->flag(node, "visible", subject, true) && around.visible,
                    .draws_top_down = folded(node.attribute("draworder").value()) != "index",
                    .source = document_->source_of(node)};
        layer.kind = *index_in<LayerKind>(layer_tags, node.name());
        layer.own = {document_->flag(node, "visible", subject, true), node.attribute("locked").as_bool()};
        layer.locked = layer.own.locked || around.locked;
        const bool within_reach = length(layer.offset) <= farthest_cell && length(layer.parallax) <= farthest_cell;
        if (!within_reach) {
            throw Mistake(layer.source, subject,
                          fmt::format("its offset or parallax is past the limit of {}", farthest_cell));
        }
        const Tint tint = document_->colour(node, "tintcolor", subject).value_or(layer.tint);
        std::ranges::transform(around.tint, tint, layer.tint.begin(), std::multiplies{});
        read_properties(*document_, node, layer.properties);
        // Layers have no class before Tiled 1.9, so a property stands in.
        if (const Property* given = find_property(layer.properties, "class");
            given != nullptr && layer.class_name.empty()) {
            layer.class_name = trimmed(given->value);
        }
        layer.class_name = layer.class_name.empty() ? around.class_name : layer.class_name;
        return layer;
    }

    void read_cells(Node node, Layer& layer) {
        for (const Block& block : blocks_of(node)) {
            std::vector<Gid> gids;
            try {
                gids = gids_of(block, node.child("data"));
            } catch (const InputError& error) {
                throw Mistake(document_->source_of(block.data), describe(layer), error.what());
            }
            for (std::int64_t i = 0; i < std::ssize(gids); ++i) {
                if (const std::optional<std::uint32_t> tile = library_.tile_for(gids[i], numbering_)) {
                    map_.tiles[*tile].gid = without_flips(gids[i]);
                    layer.cells.push_back({static_cast<std::int32_t>(block.column + i % block.width),
                                           static_cast<std::int32_t>(block.row + i / block.width), *tile,
                                           flips_of(gids[i])});
                }
            }
        }
        const auto place = [](const Cell& cell) { return std::pair{cell.row, cell.column}; };
        if (!std::ranges::is_sorted(layer.cells, {}, place)) {
            std::ranges::stable_sort(layer.cells, {}, place);
        }
    }

    void read_objects(Node node, Layer& layer) {
        for (const Node object : node.children("object")) {
            layer.objects.push_back(library_.read_instance(*document_, object, numbering_));
            map_.next_object_id = std::max(map_.next_object_id, layer.objects.back().id + 1);
        }
    }

    void read_backdrop(Node node, Layer& layer) {
        const Node image = node.child("image");
        if (!trimmed(image.attribute("source").value()).empty() || !image.child("data").empty()) {
            layer.backdrop = {library_.add_image(*document_, image), document_->flag(node, "repeatx", describe(layer)),
                              document_->flag(node, "repeaty", describe(layer))};
        }
    }

    const Document* document_;
    Enums* enums_; ///< Those that the document and the library read by.
    Map map_;
    Library library_;
    Library::Numbering numbering_;
    std::size_t cells_ = 0;
    std::size_t objects_ = 0;
};

} // namespace

Map read_map(std::string text, const std::filesystem::path& file) {
    Enums enums;
    const Document document{std::move(text), file, "map", &enums};
    return MapReader{document, enums}.read();
}

Map read_map(const std::filesystem::path& file) {
    return read_map(read_text(file, max_file_mebibytes * mebibyte), file);
}

bool looks_like_map(const std::filesystem::path& file) {
    const std::string extension = folded(file.extension().string());
    if (extension != ".json" && extension != ".xml") {
        return extension == ".tmx" || extension == ".tmj";
    }
    std::string text;
    try {
        text = read_text(file, max_file_mebibytes * mebibyte);
        const Document map{text, file, "map"};
        return !map.root().attribute("tilewidth").empty();
    } catch (const InputError&) { // Only a map has these words, so this one is broken.
        return text.find("\"tilelayer\"") != std::string::npos || text.find("\"nextobjectid\"") != std::string::npos;
    }
}

} // namespace coyote::tiled
