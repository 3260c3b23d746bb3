#pragma once

#include "editor/object_commands.hpp"
#include "editor/snapping.hpp"
#include "tiled/edit/tile_painting.hpp"

namespace coyote::editor {

enum class Tool : std::uint8_t { select, link, place, paint, fill, erase, pick };

constexpr bool is_for_tiles(Tool tool) {
    return tool >= Tool::paint;
}

/// What a key or a button asks for.
enum class Command : std::uint8_t {
    new_level,
    open,
    save,
    save_as,
    make_pack,
    close,
    play,
    play_from_spawn,
    undo,
    redo,
    select_all,
    copy,
    cut,
    paste,
    duplicate,
    remove,
    turn_left,
    turn_right,
    cancel,
    show_level,
    show_selection,
    toggle_panes
};

/// What the panes show and change, beside the document.
struct Workspace {
    Tool tool = Tool::select;
    const ObjectTemplate* pattern = nullptr; ///< For Tool::place.
    tiled::TileBrush brush;
    std::optional<std::size_t> layer; ///< Chosen for what is added.
    Snapping snapping;
    double level_seconds = 0;
    bool time_runs = false;

    /// Asked for in this frame, and done once all the panes are drawn.
    struct Requests {
        std::vector<Command> commands;
        std::vector<Change> changes;
        std::optional<MapEdit> dragged;  ///< By a number that is being dragged.
        std::optional<MapEdit> proposed; ///< By a repair under the pointer.
        Vec2 proposed_at;
        std::optional<Vec2> look_at;
        std::optional<std::string> kit_tileset;
        std::string complaint;
    };

    Requests asked;
};

} // namespace coyote::editor
