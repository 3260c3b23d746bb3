#include "editor/object_commands.hpp"

#include "tiled/format/classes.hpp"

#include <algorithm>
#include <ranges>

namespace coyote::editor {

using tiled::LayerGeometry;

MapEdit edit_of_each(const LevelDocument& document,
                     const std::function<void(const LayerGeometry&, tiled::Object&)>& change) {
    MapEdit edit;
    for (const ObjectRef ref : document.selection().objects) {
        change({document.map(), ref.layer}, edit.changed[ref] = object_at(document.map(), ref));
    }
    return edit;
}

Bounds box_of_selection(const LevelDocument& document) {
    Bounds box;
    for (const ObjectRef ref : document.selection().objects) {
        box = box.including(figure_at(document.version()->figures, ref).box);
    }
    return box;
}

MapEdit move_of_selection(const LevelDocument& document, Vec2 by) {
    const std::set<std::size_t>& corners = document.selection().corners;
    return edit_of_each(document, [&](const LayerGeometry& geometry, tiled::Object& object) {
        if (corners.empty()) {
            geometry.move(object, by);
            return;
        }
        Outline outline = geometry.outline_of(object);
        std::ranges::for_each(corners, [&](std::size_t corner) { outline[corner] += by; });
        geometry.set_corners(object, outline);
    });
}

Change removal_of_selection(const LevelDocument& document) {
    const Selection& selection = document.selection();
    if (!selection.corners.empty()) {
        tiled::Object object = object_at(document.map(), *selection.only());
        for (const std::size_t corner : std::views::reverse(selection.corners)) {
            object.points.erase(object.points.begin() + static_cast<std::ptrdiff_t>(corner));
        }
        if (object.points.size() >= (object.shape == tiled::Shape::polygon ? 3U : 2U)) {
            return {{.changed = {{*selection.only(), object}}}, Selection{selection.objects}};
        }
    }
    return {{.removed = {selection.objects.begin(), selection.objects.end()}}};
}

MapEdit turn_of_selection(const LevelDocument& document, double radians) {
    const Vec2 pivot = box_of_selection(document).centre();
    return edit_of_each(
        document, [&](const LayerGeometry& geometry, tiled::Object& object) { geometry.turn(object, pivot, radians); });
}

Selection every_object(const LevelDocument& document) {
    Selection all;
    for (const Figure& figure : document.version()->figures) {
        if (figure.editable) {
            all.objects.insert(all.objects.end(), figure.ref);
        }
    }
    return all;
}

Bounds box_of_template(const ObjectTemplate& pattern) {
    const Vec2 size = Vec2{1.0 * pattern.width, 1.0 * pattern.height} / kit_pixels_per_metre;
    return {{-size.x / 2, 0}, {size.x / 2, size.y}};
}

Change placing_of(const LevelDocument& document, const ObjectTemplate& pattern, const Bounds& box,
                  std::optional<std::size_t> layer) {
    const KindSpec& kind = spec_of(pattern.kind);
    const std::vector<Figure>& figures = document.version()->figures;
    if (const auto spawn = std::ranges::find(figures, &kind, &Figure::kind);
        kind.form == Form::spawn && spawn != figures.end()) {
        tiled::Object object = object_at(document.map(), spawn->ref);
        LayerGeometry{document.map(), spawn->ref.layer}.move(object, box.bottom_middle() - spawn->box.bottom_middle());
        return {{.changed = {{spawn->ref, object}}}, Selection{{spawn->ref}}};
    }
    MapEdit edit;
    const ObjectRef ref = add_object(edit, document.map(), layer, [&](const LayerGeometry& geometry) {
        tiled::Object object = geometry.new_object(pattern.kind, box);
        for (const auto& [name, value] : pattern.properties) {
            if (const PropertySpec& spec = *std::ranges::find(kind.properties, name, &PropertySpec::name);
                !is_a_link(spec)) {
                set_property(object.properties, name, spec.type, std::string{value});
            }
        }
        return tiled::NewObject{.object = object};
    });
    return {edit, Selection{{ref}}};
}

Change new_route_for(const LevelDocument& document, ObjectRef traveller) {
    tiled::Object object = object_at(document.map(), traveller);
    const Vec2 start = figure_at(document.version()->figures, traveller).box.centre();
    const PropertyValues values{object.properties};
    const Vec2 given{values.number(property::dx), values.number(property::dy)};
    const Vec2 travel = given == Vec2{} ? Vec2{6, 0} : given;
    MapEdit edit;
    const ObjectRef ref = add_object(edit, document.map(), traveller.layer, [&](const LayerGeometry& geometry) {
        tiled::Object route = geometry.new_object(ObjectKind::scenery, {start, start});
        route.shape = tiled::Shape::polyline;
        geometry.set_corners(route, {start, start + travel / 2 + turned_left(normalised(travel)), start + travel});
        return tiled::NewObject{.object = route};
    });
    erase_property(object.properties, property::dx.name);
    erase_property(object.properties, property::dy.name);
    set_property(object.properties, property::path.name, PropertyType::object, std::to_string(edit.added[0].object.id));
    edit.changed[traveller] = object;
    return {edit, Selection{{ref}}};
}

void Clipboard::copy(const LevelDocument& document) {
    if (!document.selection().objects.empty()) {
        source_ = document.version();
        refs_.assign(document.selection().objects.begin(), document.selection().objects.end());
        objects_ = written_objects(source_->bytes, source_->map, refs_);
        box_ = box_of_selection(document);
    }
}

Change Clipboard::paste(const LevelDocument& document, Vec2 shift, std::optional<std::size_t> layer) const {
    const tiled::Map& from = source_->map;
    const bool same_file = from.source.file == document.map().source.file;
    Change change{.selected = Selection{}};
    std::vector<tiled::ObjectId> old_ids;
    for (std::size_t index = 0; index < objects_.size(); ++index) {
        tiled::Object object = objects_[index].object;
        if (!same_file && object.shape == tiled::Shape::tile) {
            continue;
        }
        const LayerGeometry old{from, refs_[index].layer};
        const auto copy = [&](const LayerGeometry& geometry) {
            const Vec2 place = old.pose_of(object).position + shift;
            const double scale = geometry.pixels_per_metre() / old.pixels_per_metre();
            if (!same_file || &geometry.kind_of(object) != &old.kind_of(object)) { // It had its class from its layer.
                object.class_name = object.class_name.empty() ? old.kind_of(object).name : object.class_name;
            }
            object.size = object.size * scale;
            std::ranges::for_each(object.points, [&](Vec2& point) { point = point * scale; });
            geometry.move(object, place - geometry.pose_of(object).position);
            return tiled::NewObject{.object = object,
                                    .copy_of = same_file ? std::optional{objects_[index]} : std::nullopt};
        };
        old_ids.push_back(object.id);
        change.selected->objects.insert(
            add_object(change.edit, document.map(), same_file ? refs_[index].layer : layer, copy));
    }
    relink_copies(change.edit.added, old_ids, document.map());
    return change;
}

} // namespace coyote::editor
