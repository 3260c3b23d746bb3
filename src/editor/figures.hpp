#pragma once

#include "tiled/edit/geometry.hpp"

namespace coyote::editor {

using tiled::MapEdit;
using tiled::ObjectRef;

/// An object as the editor shows it, in metres.
struct Figure {
    ObjectRef ref;
    const KindSpec* kind = nullptr;
    Outline outline; ///< A point has the box that it takes up.
    bool closed = true;
    bool is_point = false;
    Bounds box;
    Vec2 origin; ///< Its position.
    bool visible = true;
    bool editable = true;

    /// A door is solid too, but it stands on the ground and is no ledge.
    bool is_ground() const {
        return kind->form == Form::terrain || kind->form == Form::platform ||
               (kind->form == Form::block && kind->colour != KindColour::signal);
    }

    /// It lies behind or round other things, so a drag that begins inside it is not meant for it.
    bool is_backdrop() const { return kind->colour == KindColour::area || kind->colour == KindColour::scenery; }

    std::size_t edge_count() const { return outline.size() - (closed ? 0 : 1); }
    Vec2 end_of_edge(std::size_t edge) const { return outline[(edge + 1) % outline.size()]; }

    /// The edge that passes nearest to a point, if one is within `reach`.
    std::optional<std::size_t> edge_near(Vec2 point, double reach) const;
};

Figure figure_of(const tiled::Map& map, ObjectRef ref, const tiled::Object& object);

/// Of all objects, in the order of their refs.
std::vector<Figure> figures_of(const tiled::Map& map);

const Figure& figure_at(std::span<const Figure> figures, ObjectRef ref);

/// The editable ones at a point: the smallest first, and backdrops last.
std::vector<const Figure*> figures_under(std::span<const Figure> figures, Vec2 point, double reach);

} // namespace coyote::editor
