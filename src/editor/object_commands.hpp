#pragma once

#include "editor/level_document.hpp"

namespace coyote::editor {

/// An edit, and what is selected after it.
struct Change {
    MapEdit edit;
    std::optional<Selection> selected; ///< None leaves it as it is.
};

/// Calls `change` with each selected object.
MapEdit edit_of_each(const LevelDocument& document,
                     const std::function<void(const tiled::LayerGeometry&, tiled::Object&)>& change);

/// Round the selected objects.
Bounds box_of_selection(const LevelDocument& document);

/// Of the selected corners, or else the objects.
MapEdit move_of_selection(const LevelDocument& document, Vec2 by);
Change removal_of_selection(const LevelDocument& document);

/// About the selection's middle, anticlockwise.
MapEdit turn_of_selection(const LevelDocument& document, double radians);

Selection every_object(const LevelDocument& document);

/// The room that a template takes, with the middle of its bottom at the origin. A point takes none.
Bounds box_of_template(const ObjectTemplate& pattern);

/// It comes with no links, which are made by dragging. A second spawn would not count, so the first is moved.
Change placing_of(const LevelDocument& document, const ObjectTemplate& pattern, const Bounds& box,
                  std::optional<std::size_t> layer);

/// Gives a traveller a polyline to follow, and selects that.
Change new_route_for(const LevelDocument& document, ObjectRef traveller);

/// Objects that have been copied, which may be pasted into any level.
class Clipboard {
public:
    void copy(const LevelDocument& document);
    bool empty() const { return objects_.empty(); }
    const Bounds& box() const { return box_; }

    /// Into another file go only the shapes and the properties, so no tile objects.
    Change paste(const LevelDocument& document, Vec2 shift, std::optional<std::size_t> layer) const;

private:
    Version source_;
    std::vector<ObjectRef> refs_;
    std::vector<tiled::WrittenObject> objects_;
    Bounds box_;
};

} // namespace coyote::editor
