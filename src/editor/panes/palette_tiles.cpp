#include "base/text.hpp"
#include "editor/panes/palette_pane.hpp"
#include "editor/panes/pane.hpp"
#include "level/regions.hpp"
#include "tiled/format/gids.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

namespace coyote::editor {
namespace {

void use_brush(Workspace& workspace, tiled::TileBrush brush) {
    workspace.brush = std::move(brush);
    workspace.tool = workspace.tool == Tool::fill ? Tool::fill : Tool::paint;
}

void draw_kit_offers(const LevelDocument& document, std::span<const tiled::TilesetChoices> tilesets,
                     Workspace& workspace, const std::filesystem::path& kit) {
    if (document.map().cell_size != Vec2{kit_pixels_per_metre, kit_pixels_per_metre}) {
        put_wrapped(
            tilesets.empty()
                ? fmt::format("This map has no tileset, and the kit's need cells of {} pixels. Tiled can add another.",
                              kit_pixels_per_metre)
                : "",
            Ink::faint);
        return;
    }
    ImGui::SetNextItemWidth(-1);
    if (!begin_list("##kit", "Add a tileset")) {
        return;
    }
    std::set<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{kit, error}, end; !error && entry != end; entry.increment(error)) {
        if (const std::string name = entry->path().stem().string();
            entry->path().extension() == ".tsx" &&
            std::ranges::count(tilesets, name, &tiled::TilesetChoices::name) == 0) {
            names.insert(name);
        }
    }
    for (const std::string& name : names) {
        if (ImGui::Selectable(name.c_str())) {
            workspace.asked.kit_tileset = name;
        }
    }
    ImGui::EndCombo();
}

} // namespace

std::span<const tiled::TilesetChoices> PalettePane::tilesets(const LevelDocument& document) {
    if (tilesets_of_ != document.version()) {
        if (tilesets_of_ && tilesets_of_->bytes == document.version()->bytes) {
            sheets_.clear(); // Only the files that it uses have changed.
        }
        tilesets_of_ = document.version();
        tilesets_.clear();
        tilesets_ = tiled::read_tileset_choices(decode_text(tilesets_of_->bytes), document.file());
    }
    return tilesets_;
}

void PalettePane::draw_tiles(const LevelDocument& document, Workspace& workspace, const std::filesystem::path& kit) {
    // A brush that no tileset has, as after an undo, gives way to the first terrain.
    const tiled::Gid in_brush =
        workspace.brush.set ? workspace.brush.set->entries.front().gid : tiled::without_flips(workspace.brush.gid);
    if (std::ranges::none_of(tilesets_, [&](const tiled::TilesetChoices& each) {
            return std::ranges::binary_search(each.tiles, in_brush, {}, &tiled::TileChoice::gid);
        })) {
        workspace.brush = {};
        if (!tilesets_.empty() && !tilesets_.front().terrain_sets.empty()) {
            workspace.brush.set = tilesets_.front().terrain_sets.front();
        }
    }
    for (const tiled::TilesetChoices& tileset : tilesets_) {
        ImGui::PushID(static_cast<int>(tileset.first_gid));
        put_heading(tileset.name);
        draw_terrains(tileset, workspace);
        draw_tile_grid(tileset, workspace);
        ImGui::PopID();
    }
    ImGui::Spacing();
    draw_kit_offers(document, tilesets_, workspace, kit);
}

void PalettePane::draw_terrains(const tiled::TilesetChoices& tileset, Workspace& workspace) {
    for (const tiled::TerrainSet& set : tileset.terrain_sets) {
        for (std::uint8_t terrain = 1; terrain <= std::min<std::size_t>(set.terrains.size(), 254); ++terrain) {
            const std::string& name = set.terrains[terrain - 1U];
            const tiled::TileBrush& brush = workspace.brush;
            const bool chosen = brush.set && brush.set->name == set.name && brush.terrain == terrain &&
                                brush.set->entries.front().gid == set.entries.front().gid;
            if (list_entry(&name, name == set.name ? name : set.name + ": " + name, chosen ? Ink::accent : Ink::text,
                           chosen)) {
                use_brush(workspace, {.set = set, .terrain = terrain});
            }
            hint("A terrain: its edges and corners choose themselves.");
        }
    }
}

void PalettePane::draw_tile_grid(const tiled::TilesetChoices& tileset, Workspace& workspace) {
    constexpr int most_columns = 12;
    const int columns = tileset.columns > 0 && tileset.columns <= most_columns ? tileset.columns : 6;
    const float side = std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(columns));
    const int count = static_cast<int>(tileset.tiles.size());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper rows;
    rows.Begin((count + columns - 1) / columns, std::max(side, 1.0F));
    while (rows.Step()) {
        for (int index = rows.DisplayStart * columns; index < std::min(count, rows.DisplayEnd * columns); ++index) {
            const tiled::TileChoice& tile = tileset.tiles[static_cast<std::size_t>(index)];
            if (index % columns != 0) {
                ImGui::SameLine();
            }
            ImGui::PushID(index);
            if (ImGui::InvisibleButton("tile", {std::max(side, 1.0F), std::max(side, 1.0F)})) {
                use_brush(workspace, {.gid = tile.gid});
            }
            ImGui::PopID();
            paint_tile(tile, ImGui::GetItemRectMin(), side);
            if (!workspace.brush.set && tiled::without_flips(workspace.brush.gid) == tile.gid) {
                ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                    colour_of(Ink::text), 0, 0, 2);
            }
            if (ImGui::IsItemHovered()) {
                ImGui::BeginTooltip();
                paint_tile(tile, ImGui::GetCursorScreenPos(), em(4));
                ImGui::Dummy({em(4), em(4)});
                ImGui::EndTooltip();
            }
        }
    }
    ImGui::PopStyleVar();
}

void PalettePane::paint_tile(const tiled::TileChoice& tile, ImVec2 corner, float side) {
    const auto [entry, is_new] = sheets_.try_emplace(tile.picture, nullptr, SDL_DestroyTexture);
    if (is_new) {
        entry->second.reset(IMG_LoadTexture(renderer_, tile.picture.string().c_str()));
        SDL_SetTextureScaleMode(entry->second.get(), SDL_ScaleModeLinear);
    }
    SDL_Point whole{};
    if (SDL_QueryTexture(entry->second.get(), nullptr, nullptr, &whole.x, &whole.y) != 0) {
        return;
    }
    const PicturePart part = tile.part.width > 0 ? tile.part : PicturePart{0, 0, whole.x, whole.y};
    const auto share = [&](int x, int y) {
        return as_point({std::min(1.0 * x / whole.x, 1.0), std::min(1.0 * y / whole.y, 1.0)});
    };
    const Vec2 size = Vec2{1.0 * part.width, 1.0 * part.height} * (side - 1) / std::max(part.width, part.height);
    ImGui::GetWindowDrawList()->AddImage(entry->second.get(), corner, as_point(Vec2{corner.x, corner.y} + size),
                                         share(part.x, part.y), share(part.x + part.width, part.y + part.height));
}

} // namespace coyote::editor
