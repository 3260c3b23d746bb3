#pragma once

#include "combat/move_list.hpp"
#include "editor/panes/property_rows.hpp"
#include "editor/workspace.hpp"

namespace coyote::editor {

/// The properties of the selection and of the map, and the layers.
class Inspector {
public:
    explicit Inspector(std::filesystem::path assets) : assets_(std::move(assets)) {}

    /// Into the window that is open.
    void draw(const LevelDocument& document, Workspace& workspace, const MoveList& moves);

private:
    enum class Page : std::uint8_t { object, map, layers };

    void draw_selection(const LevelDocument& document, Workspace& workspace);
    static void draw_identity(const LevelDocument& document, Workspace& workspace, const Figure& figure);
    void draw_place(const LevelDocument& document, Workspace& workspace, const Figure& figure);
    void draw_property(const LevelDocument& document, Workspace& workspace, const PropertySpec& spec,
                       const tiled::Object& shown);
    void draw_other_properties(const LevelDocument& document, Workspace& workspace, const Figure& figure);
    void draw_map(const LevelDocument& document, Workspace& workspace);
    void draw_layers(const LevelDocument& document, Workspace& workspace);
    void gather_offers(const LevelDocument& document, const MoveList& moves);

    std::filesystem::path assets_;
    Page page_ = Page::object;
    PropertyRows rows_;
    std::set<ObjectRef> last_selected_;
    Version offers_of_;
    std::map<std::string_view, std::vector<std::string>> offers_; ///< By property.
};

} // namespace coyote::editor
