#include "tiled/edit/cell_text.hpp"

#include "base/text.hpp"
#include "tiled/format/gids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace coyote::tiled {
namespace {

/// Tiled's own.
constexpr std::int32_t chunk_side = 16;

struct Encoding {
    std::string name;
    std::string compression;
};

/// A whole layer, or one of its chunks.
struct CellBlock {
    const Element* element = nullptr;
    CellPlace first;
    std::int64_t width = 0;
    std::int64_t height = 0;

    std::optional<std::size_t> index_of(CellPlace place) const {
        const std::int64_t row = std::int64_t{place.row} - first.row;
        const std::int64_t column = std::int64_t{place.column} - first.column;
        const bool inside = row >= 0 && row < height && column >= 0 && column < width;
        return inside ? std::optional{static_cast<std::size_t>(row * width + column)} : std::nullopt;
    }
};

using GidsByIndex = std::map<std::size_t, Gid>;

Encoding encoding_of(const Markup& layer) {
    const Element* holder = layer.is_json() ? &layer.root() : layer.root().child("data");
    const std::string name = folded(layer.value(*holder, "encoding"));
    return {name.empty() && layer.is_json() ? "csv" : name, folded(layer.value(*holder, "compression"))};
}

std::vector<CellBlock> cell_blocks_of(const Markup& layer, const Map& map) {
    const auto number = [&](const Element& element, std::string_view name, double fallback = 0) {
        return static_cast<std::int32_t>(parse_number(layer.value(element, name)).value_or(fallback));
    };
    std::vector<CellBlock> blocks;
    for (const Element* chunk : layer.items(layer.root(), chunk_list)) {
        blocks.push_back(
            {chunk, {number(*chunk, "y"), number(*chunk, "x")}, number(*chunk, "width"), number(*chunk, "height")});
    }
    if (blocks.empty() && map.cell_counts) {
        blocks.push_back({layer.is_json() ? &layer.root() : layer.root().child("data"),
                          {},
                          number(layer.root(), "width", map.cell_counts->x),
                          number(layer.root(), "height", map.cell_counts->y)});
    }
    return blocks;
}

/// Each number is replaced where it stands.
void splice_csv(std::string_view text, Span data, const GidsByIndex& gids, Splices& splices) {
    std::size_t at = data.begin;
    std::size_t index = 0;
    const auto skip_to_number = [&] {
        for (at = text.find_first_of("0123456789<", at); text.substr(at).starts_with('<');
             at = text.find_first_of("0123456789<", at)) {
            at = text.substr(at).starts_with("<!--") ? text.find("-->", at) : at + 1;
        }
    };
    for (const auto& [wanted, gid] : gids) {
        for (skip_to_number(); index < wanted; ++index) {
            at = text.find(',', at);
            skip_to_number();
        }
        splices.push_back({{at, text.find_first_not_of("0123456789.", at)}, std::to_string(gid)});
    }
}

void splice_base64(const Markup& layer, const CellBlock& block, const Encoding& encoding, const GidsByIndex& changes,
                   Splices& splices) {
    const std::string_view in_xml = trimmed(block.element->content.in(layer.text()));
    std::vector<Gid> gids =
        gids_from_base64(layer.is_json() ? layer.value(*block.element, "data") : in_xml, encoding.compression,
                         static_cast<std::size_t>(block.width * block.height));
    for (const auto& [index, gid] : changes) {
        gids[index] = gid;
    }
    std::string text = base64_of(gids, encoding.compression);
    if (layer.is_json()) {
        splices.push_back(layer.set(*block.element, "data", text));
    } else {
        const auto begin = static_cast<std::size_t>(in_xml.data() - layer.text().data());
        splices.push_back({{begin, begin + in_xml.size()}, std::move(text)});
    }
}

void splice_block(const Markup& layer, const CellBlock& block, const GidsByIndex& gids, Splices& splices) {
    const Encoding encoding = encoding_of(layer);
    if (encoding.name == "base64") {
        splice_base64(layer, block, encoding, gids, splices);
    } else if (encoding.name == "csv" || block.element->children.empty()) {
        splice_csv(layer.text(), (layer.is_json() ? block.element->child("data") : block.element)->content, gids,
                   splices);
    } else {
        for (const auto& [index, gid] : gids) {
            splices.push_back(layer.set(block.element->children.at(index), "gid", static_cast<double>(gid)));
        }
    }
}

std::string empty_cells(const Markup& layer, std::int64_t width, std::int64_t height) {
    const Encoding encoding = encoding_of(layer);
    if (encoding.name == "base64") {
        const std::string text =
            base64_of(std::vector<Gid>(static_cast<std::size_t>(width * height)), encoding.compression);
        return layer.is_json() ? '"' + text + '"' : text;
    }
    std::string text;
    for (std::int64_t index = 0; index < width * height; ++index) {
        text += index > 0 && !encoding.name.empty() ? "," : "";
        text += (index % width == 0 ? layer.line_end() : "") + (encoding.name.empty() ? "<tile/>" : "0");
    }
    return layer.is_json() ? '[' + text + ']' : text + layer.line_end();
}

/// Puts empty cells in the root of `holder`, which is a new chunk or a layer that has none.
void fill_with_empty_cells(Markup& holder, const Element& element, const std::string& cells) {
    holder.apply({holder.is_json() ? holder.set_raw(element, "data", cells)
                                   : Splice{{element.whole.end - 2, element.whole.end},
                                            fmt::format(">{}</{}>", cells, element.name)}});
}

void add_missing_chunks(Markup& layer, const Map& map, const CellGids& cells) {
    const std::vector<CellBlock> blocks = cell_blocks_of(layer, map);
    const std::int64_t width = blocks.empty() ? chunk_side : std::max<std::int64_t>(blocks.front().width, 1);
    const std::int64_t height = blocks.empty() ? chunk_side : std::max<std::int64_t>(blocks.front().height, 1);
    const auto floored = [](std::int64_t place, std::int64_t side) { return place - (place % side + side) % side; };
    std::set<std::pair<std::int64_t, std::int64_t>> missing;
    for (const auto& cell : cells) {
        if (cell.second != 0 && std::ranges::none_of(blocks, [&](const CellBlock& block) {
                return block.index_of(cell.first).has_value();
            })) {
            missing.emplace(floored(cell.first.row, height), floored(cell.first.column, width));
        }
    }
    std::vector<std::string> chunks;
    for (const auto& [row, column] : missing) {
        const auto number = [](std::int64_t value) { return Value{static_cast<double>(value)}; };
        Markup chunk = layer.new_item(
            layer.root(), chunk_list, "chunk",
            {{"x", number(column)}, {"y", number(row)}, {"width", number(width)}, {"height", number(height)}});
        fill_with_empty_cells(chunk, chunk.root(), empty_cells(layer, width, height));
        chunks.push_back(chunk.text());
    }
    if (!chunks.empty()) {
        layer.apply({layer.append(layer.root(), chunk_list, chunks)});
    }
}

/// A layer that has just been made has no data yet.
void give_data(Markup& layer, const Map& map) {
    const Element& root = layer.root();
    if (root.child("data") != nullptr || root.child("chunks") != nullptr || root.attribute("data") != nullptr) {
        return;
    }
    if (!layer.is_json()) {
        layer.apply({layer.append(root, {}, std::array<std::string, 1>{R"(<data encoding="csv"/>)"})});
    }
    if (map.cell_counts) {
        const CellBlock all = cell_blocks_of(layer, map).front();
        fill_with_empty_cells(layer, *all.element, empty_cells(layer, all.width, all.height));
    } else if (layer.is_json()) {
        layer.apply({layer.set_raw(layer.root(), "chunks", "[]")});
    }
}

} // namespace

void write_cells(Markup& layer, const Map& map, const CellGids& cells) {
    give_data(layer, map);
    if (!map.cell_counts) {
        add_missing_chunks(layer, map, cells);
    }
    Splices splices;
    for (const CellBlock& block : cell_blocks_of(layer, map)) {
        GidsByIndex gids;
        for (auto cell = cells.lower_bound(block.first);
             cell != cells.end() && cell->first.row < block.first.row + block.height; ++cell) {
            if (const std::optional<std::size_t> index = block.index_of(cell->first)) {
                gids[*index] = cell->second;
            }
        }
        if (!gids.empty()) {
            splice_block(layer, block, gids, splices);
        }
    }
    layer.apply(std::move(splices));
}

} // namespace coyote::tiled
