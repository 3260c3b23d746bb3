#include "editor/panes/inspector.hpp"
#include "editor/panes/pane.hpp"

#include <fmt/format.h>

namespace coyote::editor {
namespace {

constexpr float column_ems = 2.9F;

std::size_t depth_of(const tiled::Layer& layer, const tiled::Map& map) {
    return layer.group ? 1 + depth_of(map.groups[*layer.group], map) : 0;
}

void draw_layer(const tiled::Map& map, bool is_group, std::size_t index, Workspace& workspace) {
    constexpr std::array kind_names{"tiles", "objects", "picture", "group"}; // In the order of LayerKind.
    const tiled::Layer& layer = (is_group ? map.groups : map.layers)[index];
    tiled::LayerSwitches switches = layer.own;
    ImGui::PushID(static_cast<int>(is_group ? map.layers.size() + index : index));
    ImGui::Checkbox("##shown", &switches.visible);
    hint("Shown. This is saved, as in Tiled: hidden tiles are unseen in the game, but all that is hidden still acts.");
    ImGui::SameLine(em(column_ems));
    ImGui::Checkbox("##locked", &switches.locked);
    hint("Locked against edits.");
    ImGui::SameLine(em(2 * column_ems + 0.7F * static_cast<float>(std::min<std::size_t>(depth_of(layer, map), 4))));
    const bool chosen = !is_group && workspace.layer == index;
    if (list_entry(nullptr, fmt::format("{}  ({})", layer.name, kind_names.at(static_cast<std::size_t>(layer.kind))),
                   chosen ? Ink::accent : Ink::text, chosen) &&
        !is_group) {
        workspace.layer = chosen ? std::nullopt : std::optional{index};
    }
    ImGui::PopID();
    if (switches != layer.own) {
        workspace.asked.changes.push_back({{.layers = {{is_group, index, switches, layer.name}}}});
    }
}

} // namespace

/// The front one first, as in Tiled, with each group above what it holds.
void Inspector::draw_layers(const LevelDocument& document, Workspace& workspace) {
    const tiled::Map& map = document.map();
    put_text("Show", Ink::faint);
    ImGui::SameLine(em(column_ems));
    put_text("Lock", Ink::faint);
    ImGui::SameLine(em(2 * column_ems));
    put_text("Click one to add to it", Ink::faint);
    std::set<std::size_t> groups_drawn;
    const std::function<void(std::optional<std::size_t>)> draw_group = [&](std::optional<std::size_t> group) {
        if (group && groups_drawn.insert(*group).second) {
            draw_group(map.groups[*group].group);
            draw_layer(map, true, *group, workspace);
        }
    };
    for (std::size_t index = map.layers.size(); index-- > 0;) {
        draw_group(map.layers[index].group);
        draw_layer(map, false, index, workspace);
    }
    if (const std::size_t index = workspace.layer.value_or(map.layers.size()); index < map.layers.size()) {
        const tiled::Property name{.name = "name", .value = map.layers[index].name};
        ImGui::PushID(static_cast<int>(index));
        if (const auto entry = rows_.draw({.name = "name", .type = PropertyType::text}, &name)) {
            workspace.asked.changes.push_back(
                {{.layers = {{false, index, map.layers[index].own, entry->value.value_or("")}}}});
        }
        ImGui::PopID();
    }
    for (const auto& [label, kind, name] : {std::tuple{"New for objects", tiled::LayerKind::objects, "Objects"},
                                            {"New for tiles", tiled::LayerKind::tiles, "Tiles"}}) {
        if (switch_button(label, false)) {
            workspace.layer = map.layers.size();
            workspace.asked.changes.push_back(
                {{.new_layers = {{kind, fmt::format("{} {}", name, map.layers.size() + 1)}}}});
        }
        ImGui::SameLine();
    }
}

} // namespace coyote::editor
