#include "editor/panes/inspector.hpp"

#include "base/text.hpp"
#include "editor/panes/pane.hpp"
#include "level/regions.hpp"
#include "tiled/format/classes.hpp"

#include <fmt/format.h>

#include <ranges>
#include <utility>

namespace coyote::editor {
namespace {

using tiled::LayerGeometry;

void submit(Workspace& workspace, const PropertyRows::Entry& entry, MapEdit edit) {
    if (entry.is_dragged) {
        workspace.asked.dragged = std::move(edit);
    } else {
        workspace.asked.changes.push_back({std::move(edit)});
    }
}

void enter(tiled::Properties& properties, const PropertySpec& spec, const PropertyRows::Entry& entry) {
    entry.value && !entry.value->empty() ? set_property(properties, spec.name, spec.type, *entry.value)
                                         : erase_property(properties, spec.name);
}

PropertySpec spec_of_tunable(const Tunable& tunable) {
    const bool is_toggle = tunable.kind == ValueKind::toggle;
    const PropertyType type = is_toggle ? PropertyType::flag : PropertyType::number;
    return {tunable.key,
            tunable.kind == ValueKind::choice ? PropertyType::text : type,
            tunable.get({}),
            tunable.help,
            tunable.min,
            tunable.max,
            symbol_of(tunable.unit),
            is_toggle ? std::span<const std::string_view>{} : tunable.choices};
}

constexpr PropertySpec measure(std::string_view name, std::string_view help, double min = -farthest_coordinate) {
    return {.name = name, .help = help, .min = min, .max = farthest_coordinate, .unit = "m"};
}

/// The palette's name for an object, where that is not its class. A template's first property tells it from the others.
std::optional<std::string_view> palette_name_of(const tiled::Object& object, const KindSpec& kind) {
    std::optional<std::string_view> name;
    for (const ObjectTemplate& pattern : object_templates()) {
        const auto is_alike = [&](const auto& own) {
            const tiled::Property* given = find_property(object.properties, own.first);
            return given != nullptr &&
                   (parse_number(own.second) ? parse_number(given->value) != 0 : given->value == own.second);
        };
        if (pattern.kind == kind.id && (pattern.properties.empty() || is_alike(pattern.properties.front()))) {
            name = pattern.name;
        }
    }
    return name == kind.name ? std::nullopt : name;
}

void draw_selection_buttons(const LevelDocument& document, Workspace& workspace) {
    ImGui::Spacing();
    for (const auto& [label, command, help] :
         {std::tuple{"Duplicate", Command::duplicate, "Ctrl+D"}, {"Delete", Command::remove, "Delete"}}) {
        if (switch_button(label, false, help)) {
            workspace.asked.commands.push_back(command);
        }
        ImGui::SameLine();
    }
    if (const std::optional<ObjectRef> only = document.selection().only();
        only && figure_at(document.version()->figures, *only).kind->takes(property::path) &&
        PropertyValues{object_at(document.map(), *only).properties}.object(property::path) == tiled::no_object &&
        switch_button("Add a route", false, "A line with corners for it to follow, in place of 'dx' and 'dy'.")) {
        workspace.asked.changes.push_back(new_route_for(document, *only));
    }
    ImGui::NewLine();
}

} // namespace

void Inspector::draw(const LevelDocument& document, Workspace& workspace, const MoveList& moves) {
    if (std::exchange(last_selected_, document.selection().objects) != last_selected_ && !last_selected_.empty()) {
        page_ = Page::object;
    }
    gather_offers(document, moves);
    pick_one("page", {"Object", "Map", "Layers"}, &page_);
    ImGui::BeginChild("page");
    if (page_ == Page::object) {
        draw_selection(document, workspace);
    } else if (page_ == Page::map) {
        draw_map(document, workspace);
    } else {
        draw_layers(document, workspace);
    }
    ImGui::EndChild();
    workspace.asked.complaint = rows_.take_complaint();
}

void Inspector::gather_offers(const LevelDocument& document, const MoveList& moves) {
    if (std::exchange(offers_of_, document.version()) == offers_of_) {
        return;
    }
    offers_.clear();
    std::ranges::copy(signals_in(document.map()), std::back_inserter(offers_[property::when.name]));
    offers_[property::sends.name] = offers_[property::when.name];
    offers_[property::skill.name] = moves.skills;
    std::ranges::transform(moves.kinds | std::views::drop(1), std::back_inserter(offers_[property::kind.name]),
                           &FighterKind::name);
    std::ranges::copy(std::views::keys(region_files(assets_ / "themes")),
                      std::back_inserter(offers_[property::region.name]));
    offers_[property::music.name] = music_names(assets_);
    std::error_code error;
    for (std::filesystem::directory_iterator entry{assets_ / "sprites" / "talkers", error}, end; !error && entry != end;
         entry.increment(error)) {
        offers_[property::look.name].push_back(entry->path().stem().string());
    }
}

void Inspector::draw_selection(const LevelDocument& document, Workspace& workspace) {
    const std::set<ObjectRef>& selected = document.selection().objects;
    if (selected.empty()) {
        put_wrapped("Select an object to see its properties, or pick one from the palette to place it.", Ink::faint);
        return;
    }
    const std::vector<Figure>& figures = document.version()->figures;
    const Figure& first = figure_at(figures, *selected.begin());
    ImGui::PushID(static_cast<int>(first.ref.layer));
    ImGui::PushID(static_cast<int>(first.ref.index));
    std::set<const KindSpec*> kinds;
    std::ranges::transform(selected, std::inserter(kinds, kinds.end()),
                           [&](ObjectRef ref) { return figure_at(figures, ref).kind; });
    if (selected.size() == 1) {
        draw_identity(document, workspace, first);
    } else {
        put_bold(fmt::format("{} objects", selected.size()));
    }
    for (const PropertySpec& spec : first.kind->properties) {
        if (std::ranges::all_of(kinds, [&](const KindSpec* kind) { return kind->takes(spec); })) {
            draw_property(document, workspace, spec, object_at(document.map(), first.ref));
        }
    }
    if (selected.size() == 1) {
        draw_other_properties(document, workspace, first);
        draw_place(document, workspace, first);
    }
    draw_selection_buttons(document, workspace);
    ImGui::PopID();
    ImGui::PopID();
}

void Inspector::draw_identity(const LevelDocument& document, Workspace& workspace, const Figure& figure) {
    const tiled::Object& object = object_at(document.map(), figure.ref);
    ImGui::SetNextItemWidth(em(9));
    if (begin_list("##class", object.class_name.empty() ? figure.kind->name : object.class_name,
                   ImGuiComboFlags_HeightLarge)) {
        for (const KindSpec& kind : all_kinds()) {
            if (list_entry(&kind, kind.name, ink_of_kind(kind), &kind == figure.kind)) {
                submit(workspace, {},
                       edit_of_each(document, [&](const LayerGeometry& /*geometry*/, tiled::Object& each) {
                           each.class_name = kind.name;
                       }));
            }
        }
        ImGui::EndCombo();
    }
    hint(figure.kind->help);
    ImGui::SameLine();
    put_text(fmt::format("{} {}", palette_name_of(object, *figure.kind).value_or("object"), object.id), Ink::faint);
}

void Inspector::draw_place(const LevelDocument& document, Workspace& workspace, const Figure& figure) {
    const tiled::Object& object = object_at(document.map(), figure.ref);
    const Bounds local = LayerGeometry{document.map(), figure.ref.layer}.local_box_of(object);
    const auto row = [&](const PropertySpec& spec, double value,
                         const std::function<void(const LayerGeometry&, tiled::Object&, double)>& set) {
        if (const std::optional<PropertyRows::Entry> entry = rows_.draw_number(spec, value)) {
            submit(workspace, *entry, edit_of_each(document, [&](const LayerGeometry& geometry, tiled::Object& each) {
                       set(geometry, each, *parse_number(*entry->value));
                   }));
        }
    };
    ImGui::Separator();
    const Vec2 at = figure.origin;
    row(measure("x", "Of its position, to the right."), at.x,
        [&](auto& geometry, auto& each, double x) { geometry.move(each, {x - at.x, 0}); });
    row(measure("y", "Of its position, upward."), at.y,
        [&](auto& geometry, auto& each, double y) { geometry.move(each, {0, y - at.y}); });
    if (!figure.is_point) {
        row(measure("width", "Its left side stays.", shortest_edge), local.size().x,
            [&](auto& geometry, auto& each, double width) {
                geometry.fit(each, {local.min, {local.min.x + width, local.max.y}});
            });
        ImGui::PushID("size"); // A spring has a height too.
        row(measure("height", "Its top stays.", shortest_edge), local.size().y,
            [&](auto& geometry, auto& each, double height) {
                geometry.fit(each, {{local.min.x, local.max.y - height}, local.max});
            });
        ImGui::PopID();
        row({.name = "rotation", .help = "Clockwise, as in Tiled.", .min = -360, .max = 360, .unit = "°"},
            object.rotation, [&](auto& geometry, auto& each, double degrees) {
                geometry.turn(each, figure.box.centre(), to_radians(object.rotation - degrees));
            });
    }
    const tiled::Property name{.name = "name", .value = object.name};
    if (const auto entry = rows_.draw(
            {.name = "name", .type = PropertyType::text, .help = "For you, and for what names it."}, &name)) {
        submit(workspace, *entry, edit_of_each(document, [&](const LayerGeometry& /*geometry*/, tiled::Object& each) {
                   each.name = entry->value.value_or("");
               }));
    }
}

void Inspector::draw_property(const LevelDocument& document, Workspace& workspace, const PropertySpec& spec,
                              const tiled::Object& shown) {
    if (const auto entry = rows_.draw(spec, find_property(shown.properties, spec.name), offers_[spec.name])) {
        submit(workspace, *entry, edit_of_each(document, [&](const LayerGeometry& /*geometry*/, tiled::Object& each) {
                   enter(each.properties, spec, *entry);
               }));
    }
}

/// A zone's tuning keys, and what the game makes nothing of.
void Inspector::draw_other_properties(const LevelDocument& document, Workspace& workspace, const Figure& figure) {
    const tiled::Object& object = object_at(document.map(), figure.ref);
    for (const tiled::Property& given : object.properties) {
        const std::string name = folded(given.name);
        const auto tunable = std::ranges::find(tunables(), name, &Tunable::key);
        if (figure.kind->takes({name}) || find_property(object.properties, name) != &given) {
            continue;
        }
        if (figure.kind->takes_tunables && tunable != tunables().end()) {
            draw_property(document, workspace, spec_of_tunable(*tunable), object);
        } else {
            put_text(fmt::format("{}: {}", given.name, in_quotes(given.value)), Ink::faint);
            hint("This class makes nothing of it, and it is kept as it is.");
        }
    }
    ImGui::SetNextItemWidth(-em(1.6F));
    if (figure.kind->takes_tunables && begin_list("##tunable", "Add a tuning key", ImGuiComboFlags_HeightLarge)) {
        for (const Tunable& tunable : tunables()) {
            if (tunable.section < Section::controls && list_entry(&tunable, tunable.key, Ink::text, false)) {
                submit(workspace, {},
                       edit_of_each(document, [&](const LayerGeometry& /*geometry*/, tiled::Object& each) {
                           enter(each.properties, spec_of_tunable(tunable), {value_text({&tunable, tunable.get({})})});
                       }));
            }
        }
        ImGui::EndCombo();
    }
}

void Inspector::draw_map(const LevelDocument& document, Workspace& workspace) {
    for (PropertySpec spec : map_properties()) {
        spec.fallback = spec.name == property::pixels_per_metre.name ? document.map().cell_size.x : spec.fallback;
        if (const auto entry =
                rows_.draw(spec, find_property(document.map().properties, spec.name), offers_[spec.name])) {
            MapEdit edit{.map_properties = document.map().properties};
            enter(*edit.map_properties, spec, *entry);
            submit(workspace, *entry, std::move(edit));
        }
    }
}

} // namespace coyote::editor
