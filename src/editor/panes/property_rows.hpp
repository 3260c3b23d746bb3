#pragma once

#include "level/kinds.hpp"
#include "tiled/format/map.hpp"
#include "workbench/panel/widgets.hpp"

#include <map>
#include <utility>

namespace coyote::editor {

/// Rows of a name and a value that can be changed. It keeps what is being typed.
class PropertyRows {
public:
    struct Entry {
        std::optional<std::string> value; ///< None goes back to the default.
        bool is_dragged = false;          ///< It is only to be shown for now.
    };

    /// `given` is null at the default. `offers` are words that a free text is likely to be.
    std::optional<Entry> draw(const PropertySpec& spec, const tiled::Property* given,
                              std::span<const std::string> offers = {});

    /// A number that always has a value.
    std::optional<Entry> draw_number(const PropertySpec& spec, double value);

    /// Why what was last typed was refused, once.
    std::string take_complaint() { return std::exchange(complaint_, {}); }

private:
    std::optional<Entry> label(const PropertySpec& spec, double number, bool is_set);
    std::optional<Entry> number_field(const PropertySpec& spec, const std::string& shown);
    std::optional<Entry> text_field(const PropertySpec& spec, const std::string& shown,
                                    std::span<const std::string> offers);

    std::map<ImGuiID, NumberField> fields_;
    ImGuiID typing_in_ = 0;
    std::string typed_;
    double drag_start_ = 0;
    std::string complaint_;
};

} // namespace coyote::editor
