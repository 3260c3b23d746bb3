#pragma once

#include "gfx/compositor.hpp"
#include "gfx/sprites.hpp"
#include "scene/art/level_art.hpp"
#include "scene/character.hpp"
#include "scene/enemies/enemy_views.hpp"
#include "scene/rig/rig_cache.hpp"
#include "scene/theme.hpp"
#include "session/session.hpp"

namespace coyote::editor {

/// Any thread may use them.
struct ArtFiles {
    explicit ArtFiles(const std::filesystem::path& assets) : themes(assets), sprites(assets / "sprites") {}

    Themes themes;
    Sprites sprites;
};

/// A level as it begins, with its art. Any thread may make it.
struct LevelLook {
    LevelLook(std::shared_ptr<const World> world, const Tuning& tuning, std::shared_ptr<ArtFiles> art_files,
              bool with_player);
    LevelLook(const LevelLook&) = delete;
    LevelLook& operator=(const LevelLook&) = delete;
    ~LevelLook() = default;

    std::shared_ptr<ArtFiles> files;
    std::uint64_t seed;
    Theme theme;
    Session session;
    LevelArt art;
    bool has_player;
};

/// Draws a level that may be replaced in every frame. The old ground stands in while the new is painted.
class LevelPicture {
public:
    /// All three must outlive it.
    LevelPicture(SDL_Renderer* renderer, const ArtFiles& files, RigCache& rigs);
    LevelPicture(const LevelPicture&) = delete;
    LevelPicture& operator=(const LevelPicture&) = delete;
    ~LevelPicture() { forget_textures(); }

    /// Whether the last look has been painted, so that another may be shown.
    bool is_ready() const { return !compositor_.is_repainting(); }

    /// Gives back the look that it had. With `at_once`, nothing stands in.
    std::shared_ptr<LevelLook> show(std::shared_ptr<LevelLook> look, bool at_once);

    /// Platforms and hazards are where they will be after `level_seconds`.
    void draw(const Viewport& view, double level_seconds, double frame_seconds, bool with_backdrop = true);

    /// Shows that play of the level in place of its beginning, until it is given null. Call after each of its steps.
    void follow(std::shared_ptr<const Session> play);

    void forget_textures() { compositor_.forget_all(); }

private:
    std::shared_ptr<LevelLook> look_;
    std::shared_ptr<const Session> play_;
    Compositor compositor_;
    Character character_;
    EnemyViews enemies_;
};

} // namespace coyote::editor
