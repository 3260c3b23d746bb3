#pragma once

#include "editor/object_commands.hpp"
#include "editor/snapping.hpp"

namespace coyote::editor {

/// What a gesture would do if the button came up now.
struct Outcome {
    std::optional<Change> change;
    std::optional<Selection> selected; ///< With no change.
    std::vector<LinkChoice> choices;
    std::string readout; ///< To show by the pointer.
    std::optional<Bounds> marquee;
    std::optional<std::pair<Vec2, Vec2>> link;
};

/// From the press of the button to its release. It starts afresh from the document at every move, so a whole drag is
/// one edit. `dragged` is whether the pointer has left the place of the press.
using Gesture = std::function<Outcome(const Pointer& pointer, bool dragged)>;

} // namespace coyote::editor
