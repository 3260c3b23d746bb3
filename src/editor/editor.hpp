#pragma once

#include "editor/level_files.hpp"
#include "game/world.hpp"
#include "gfx/viewport.hpp"
#include "pack/play_store.hpp"
#include "tuning/tuning.hpp"

#include <SDL.h>

#include <variant>

namespace coyote {
class Gui;
}

namespace coyote::editor {

/// Play the level as it is now.
struct PlayRequest {
    enum class From : std::uint8_t { spawn, point, where_it_was_left };

    std::shared_ptr<const World> world; ///< Null if the play that was left can simply go on.
    From from = From::spawn;
    Vec2 point;
};

struct CloseRequest {};
struct QuitRequest {};

using EditorRequest = std::variant<PlayRequest, CloseRequest, QuitRequest>;

/// The play from which the editor is entered.
struct LeftPlay {
    Viewport view;
    std::vector<Outline> trail; ///< A line for each life.
};

/// The level editor. It keeps its level, unsaved work and undo while the game is played.
class Editor {
public:
    /// The first three must outlive it. Throws InputError if the art cannot be read.
    Editor(SDL_Renderer* renderer, Gui& gui, pack::TesterPlays& plays, Folders folders);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// Shows a level: the one that it has, or else once that is settled. An empty path is a new level.
    /// Throws InputError if it cannot be read.
    void open(const std::filesystem::path& file, std::optional<LeftPlay> left = {});

    bool is_open() const;

    /// Whether it holds a version of this level that is in no file.
    bool has_unsaved(const std::filesystem::path& file);

    /// Whether nothing could be lost. If it could, the editor opens and asks, and may then make a QuitRequest.
    bool may_quit();

    void handle(const SDL_Event& event);

    /// Does a frame's work, and draws it.
    std::optional<EditorRequest> frame(const Tuning& tuning, const MoveList& moves, double frame_seconds);

    /// Of the level that it has, if any.
    std::filesystem::path folder();

    /// For the window, as "cave.tmx *".
    std::string title();

    /// For the ways out that cannot ask.
    void keep_work();

    void forget_textures();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace coyote::editor
