#pragma once

#include "editor/level_builder.hpp"
#include "editor/workspace.hpp"

#include <SDL.h>

namespace coyote::editor {

/// The left pane: every template, and the map's tiles.
class PalettePane {
public:
    /// The rigs must outlive it.
    PalettePane(SDL_Renderer* renderer, std::shared_ptr<ArtFiles> art, RigCache& rigs)
        : renderer_(renderer), art_(std::move(art)), rigs_(&rigs) {}

    /// `kit` holds the tilesets that can be added.
    void draw(const Bounds& box, const LevelDocument& document, Workspace& workspace, const MoveList& moves,
              const std::filesystem::path& kit);

    /// Those of the document. Empty if they cannot be read.
    std::span<const tiled::TilesetChoices> tilesets(const LevelDocument& document);

    void forget_textures();

private:
    using OwnedTexture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;

    void draw_templates(Workspace& workspace, const MoveList& moves);
    void draw_template(const ObjectTemplate& pattern, Workspace& workspace, float width);
    OwnedTexture picture_of(const ObjectTemplate& pattern, int side, const MoveList& moves) const;
    void draw_tiles(const LevelDocument& document, Workspace& workspace, const std::filesystem::path& kit);
    static void draw_terrains(const tiled::TilesetChoices& tileset, Workspace& workspace);
    void draw_tile_grid(const tiled::TilesetChoices& tileset, Workspace& workspace);
    void paint_tile(const tiled::TileChoice& tile, ImVec2 corner, float side);

    SDL_Renderer* renderer_;
    std::shared_ptr<ArtFiles> art_;
    RigCache* rigs_;
    bool shows_tiles_ = false;
    Tool last_tool_ = Tool::select;
    std::map<const ObjectTemplate*, OwnedTexture> pictures_;
    std::map<std::filesystem::path, OwnedTexture> sheets_;
    Version tilesets_of_;
    std::vector<tiled::TilesetChoices> tilesets_;
};

} // namespace coyote::editor
