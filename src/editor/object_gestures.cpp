#include "editor/object_gestures.hpp"

#include "tiled/edit/markup.hpp"
#include "tiled/format/classes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coyote::editor {
namespace {

using tiled::LayerGeometry;

constexpr double smallest_side = 0.05;
constexpr double turn_step_degrees = 15;

/// Handles stand this many times the pointer's reach off what they belong to.
constexpr double stand_off = 2.6;

std::string size_text(Vec2 size) {
    return fmt::format("{:.2f} by {:.2f} m", size.x, size.y);
}

Vec2 place_in(const Bounds& box, Vec2 sides) {
    return box.centre() + scaled(box.size() / 2, sides);
}

Vec2 travel_of(const tiled::Object& object) {
    const PropertyValues values{object.properties};
    return {values.number(property::dx), values.number(property::dy)};
}

void add_corner_handles(const Figure& figure, double reach, std::vector<Handle>& handles) {
    for (std::size_t index = 0; index < figure.outline.size(); ++index) {
        handles.push_back({Handle::Kind::corner, figure.outline[index], {}, index});
    }
    for (std::size_t edge = 0; edge < figure.edge_count(); ++edge) {
        if (length(figure.end_of_edge(edge) - figure.outline[edge]) > 8 * reach) {
            handles.push_back(
                {Handle::Kind::new_corner, lerp(figure.outline[edge], figure.end_of_edge(edge), 0.5), {}, edge});
        }
    }
}

/// A shape with corners has only four, which stand clear of those. So does a side that is too short for three.
void add_resize_handles(const Pose& pose, const Bounds& box, bool has_corners, double reach,
                        std::vector<Handle>& handles) {
    const Vec2 room{std::max(0.0, 1.8 * reach - box.size().x / 2), std::max(0.0, 1.8 * reach - box.size().y / 2)};
    const Bounds frame = has_corners ? box.grown(stand_off * reach) : Bounds{box.min - room, box.max + room};
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            const bool is_corner = x != 0 && y != 0;
            if (is_corner ? has_corners || room == Vec2{} : !has_corners && x != y) {
                handles.push_back({Handle::Kind::resize, pose.to_world(place_in(frame, {x, y})), {x, y}});
            }
        }
    }
}

Gesture resizing(const LevelDocument& document, const Snapping& snapping, const Handle& handle, Vec2 pressed) {
    const ObjectRef ref = *document.selection().only();
    const LayerGeometry geometry{document.map(), ref.layer};
    const Pose pose = geometry.pose_of(object_at(document.map(), ref));
    const Bounds old = geometry.local_box_of(object_at(document.map(), ref));
    const Vec2 grip = pose.to_world(place_in(old, handle.sides)) - pressed;
    return [=, &document](const Pointer& pointer, bool dragged) {
        const Vec2 wanted = pose.to_local(snapping.snapped(pointer.at + grip, pointer, document));
        Bounds box = old;
        for (double Vec2::* const axis : {&Vec2::x, &Vec2::y}) {
            if (dragged && handle.sides.*axis < 0) {
                box.min.*axis = std::min(wanted.*axis, old.max.*axis - smallest_side);
            } else if (dragged && handle.sides.*axis > 0) {
                box.max.*axis = std::max(wanted.*axis, old.min.*axis + smallest_side);
            }
        }
        const auto fit = [&](const LayerGeometry& layer, tiled::Object& object) { layer.fit(object, box); };
        return Outcome{.change = Change{edit_of_each(document, fit)}, .readout = size_text(box.size())};
    };
}

Gesture turning(const LevelDocument& document, Vec2 pressed) {
    return [pressed, pivot = box_of_selection(document).centre(), &document](const Pointer& pointer, bool /*dragged*/) {
        const Vec2 from = pressed - pivot;
        const Vec2 to = pointer.at - pivot;
        const double step = pointer.free ? 1 : turn_step_degrees;
        const double degrees = std::round(to_degrees(std::atan2(cross(from, to), dot(from, to))) / step) * step;
        return Outcome{.change = Change{turn_of_selection(document, to_radians(degrees))},
                       .readout = fmt::format("{:+.0f}°", degrees + 0.0)};
    };
}

/// `grabbed` is the point of the selection that snaps. Shift keeps the move level or upright.
Gesture moving(const LevelDocument& document, const Snapping& snapping, Vec2 pressed, Vec2 grabbed, bool stands,
               const Outcome& click) {
    return [=, &document](const Pointer& pointer, bool dragged) {
        if (!dragged) {
            return click;
        }
        const Vec2 raw = pointer.at - pressed;
        Vec2 by = (stands ? snapping.feet_snapped(grabbed + raw, pointer, document)
                          : snapping.snapped(grabbed + raw, pointer, document)) -
                  grabbed;
        if (pointer.shift) {
            (std::abs(raw.x) > std::abs(raw.y) ? by.y : by.x) = 0;
        }
        return Outcome{.change = Change{move_of_selection(document, by)},
                       .readout = fmt::format("{:+.2f}, {:+.2f} m", by.x + 0.0, by.y + 0.0)};
    };
}

Gesture adding_a_corner(const LevelDocument& document, const Snapping& snapping, std::size_t edge, Vec2 at) {
    return [=, &document](const Pointer& pointer, bool dragged) {
        const Vec2 corner = dragged ? snapping.snapped(pointer.at, pointer, document) : at;
        const auto add = [&](const LayerGeometry& geometry, tiled::Object& object) {
            if (!has_corners(object)) {
                geometry.make_polygon(object);
            }
            Outline outline = geometry.outline_of(object);
            outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(edge + 1), corner);
            geometry.set_corners(object, outline);
        };
        return Outcome{.change =
                           Change{edit_of_each(document, add), Selection{document.selection().objects, {edge + 1}}}};
    };
}

Gesture setting_travel(const LevelDocument& document, const Snapping& snapping, const Handle& handle) {
    const ObjectRef ref = *document.selection().only();
    const Vec2 start = figure_at(document.version()->figures, ref).box.centre();
    return [=, &document](const Pointer& pointer, bool dragged) {
        const Vec2 raw = (dragged ? pointer.at : handle.at) - start;
        const Vec2 travel = pointer.free ? raw : snapping.to_grid(raw);
        const auto set = [&](const LayerGeometry& /*geometry*/, tiled::Object& object) {
            for (const auto& [spec, value] : {std::pair{property::dx, travel.x}, {property::dy, travel.y}}) {
                if (dragged && value != PropertyValues{object.properties}.number(spec)) {
                    set_property(object.properties, spec.name, spec.type, tiled::number_text(value));
                }
            }
        };
        return Outcome{.change = Change{edit_of_each(document, set)},
                       .readout = fmt::format("travels {:+.2f}, {:+.2f} m", travel.x + 0.0, travel.y + 0.0)};
    };
}

template <typename Item>
void toggle(std::set<Item>& items, const Item& item) {
    if (!items.insert(item).second) {
        items.erase(item);
    }
}

Gesture gesture_of(LevelDocument& document, const Snapping& snapping, const Handle& handle, const Pointer& press) {
    Selection& selection = document.selection();
    switch (handle.kind) {
    case Handle::Kind::resize:
        return resizing(document, snapping, handle, press.at);
    case Handle::Kind::rotate:
        return turning(document, press.at);
    case Handle::Kind::new_corner:
        return adding_a_corner(document, snapping, handle.index, handle.at);
    case Handle::Kind::travel:
        return setting_travel(document, snapping, handle);
    case Handle::Kind::link:
        return linking_gesture(document, *selection.only());
    case Handle::Kind::corner:
        break;
    }
    Selection after_click{selection.objects, press.shift ? selection.corners : std::set<std::size_t>{}};
    toggle(after_click.corners, handle.index);
    if (!selection.corners.contains(handle.index)) {
        selection = after_click;
    }
    return moving(document, snapping, press.at, handle.at, false, {.selected = after_click});
}

/// A box takes the objects that are wholly in it, or some of the corners of the selected shape.
Selection selection_within(const LevelDocument& document, const Bounds& box, Selection chosen) {
    const std::vector<Figure>& figures = document.version()->figures;
    if (const std::optional<ObjectRef> only = document.selection().only();
        only && has_corners(object_at(document.map(), *only)) && !box.contains(figure_at(figures, *only).box)) {
        const Outline& outline = figure_at(figures, *only).outline;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            if (distance_between(box, outline[index]) == 0) {
                chosen.corners.insert(index);
            }
        }
        if (!chosen.corners.empty()) {
            return {{*only}, chosen.corners};
        }
    }
    for (const Figure& figure : figures) {
        if (figure.editable && box.contains(figure.box)) {
            chosen.objects.insert(figure.ref);
        }
    }
    return {chosen.objects};
}

/// A second click in one place takes the next thing under it.
Selection selection_after_click(const Selection& before, std::span<const Figure* const> under, bool shift) {
    Selection after{shift ? before.objects : std::set<ObjectRef>{}};
    if (!under.empty()) {
        const auto last =
            std::ranges::find(under, before.only(), [](const Figure* each) { return std::optional{each->ref}; });
        const bool goes_on = !shift && before.corners.empty() && last != under.end() && last + 1 != under.end();
        toggle(after.objects, (goes_on ? *(last + 1) : under.front())->ref);
    }
    return after;
}

/// A drag of the selected shape's edge moves the two corners, and a double click on it adds one.
std::optional<Gesture> edge_gesture(LevelDocument& document, const Snapping& snapping, const Pointer& press) {
    const std::optional<ObjectRef> only = document.selection().only();
    if (!only) {
        return std::nullopt;
    }
    const Figure& figure = figure_at(document.version()->figures, *only);
    const tiled::Object& object = object_at(document.map(), *only);
    const std::optional<std::size_t> edge =
        figure.is_point ? std::nullopt : figure.edge_near(press.at, press.reach * 0.7);
    if (edge && press.second &&
        (has_corners(object) || (object.shape == tiled::Shape::rectangle && figure.kind->form != Form::prop))) {
        const Vec2 way = normalised(figure.end_of_edge(*edge) - figure.outline[*edge]);
        const Vec2 on_it = figure.outline[*edge] + way * dot(snapping.to_grid(press.at) - figure.outline[*edge], way);
        return adding_a_corner(document, snapping, *edge, on_it);
    }
    if (!edge || object.shape != tiled::Shape::polygon) {
        return std::nullopt;
    }
    const std::set<std::size_t> ends{*edge, (*edge + 1) % figure.outline.size()};
    if (!std::ranges::includes(document.selection().corners, ends)) {
        document.selection().corners = ends;
    }
    return moving(document, snapping, press.at, figure.outline[*edge], false, {});
}

} // namespace

std::vector<Handle> handles_of(const LevelDocument& document, const MapEdit& shown, double reach) {
    std::vector<Handle> handles;
    const std::optional<ObjectRef> only = document.selection().only();
    if (!only) {
        if (const Bounds box = box_of_selection(document); !box.empty() && shown.changed.empty()) {
            handles.push_back({Handle::Kind::rotate, place_in(box.grown(stand_off * reach), {0, 1})});
        }
        return handles;
    }
    const tiled::Object& object =
        shown.changed.contains(*only) ? shown.changed.at(*only) : object_at(document.map(), *only);
    const Figure figure = figure_of(document.map(), *only, object);
    if (figure.kind->takes(property::dx) &&
        PropertyValues{object.properties}.object(property::path) == tiled::no_object && travel_of(object) != Vec2{}) {
        handles.push_back({Handle::Kind::travel, figure.box.centre() + travel_of(object)});
    }
    if (can_link(*figure.kind) && figure.kind->form != Form::terrain) {
        handles.push_back(
            {Handle::Kind::link, figure.box.max + Vec2{1, 1} * stand_off * reach * (has_corners(object) ? 2 : 1)});
    }
    // They would hide a thing that is this small on the screen.
    if (!figure.is_point && std::max(figure.box.size().x, figure.box.size().y) > 2 * reach) {
        const LayerGeometry geometry{document.map(), only->layer};
        const Bounds box = geometry.local_box_of(object);
        if (has_corners(object)) {
            add_corner_handles(figure, reach, handles);
        }
        add_resize_handles(geometry.pose_of(object), box, has_corners(object), reach, handles);
        handles.push_back({Handle::Kind::rotate,
                           geometry.pose_of(object).to_world(place_in(box.grown(1.5 * stand_off * reach), {0, 1}))});
    }
    return handles;
}

std::optional<Handle> handle_under(const LevelDocument& document, const Pointer& pointer) {
    const std::vector<Handle> handles = handles_of(document, {}, pointer.reach);
    const auto distance = [&](const Handle& handle) { return length(handle.at - pointer.at); };
    const auto nearest = std::ranges::min_element(handles, {}, distance);
    return nearest != handles.end() && distance(*nearest) <= pointer.reach ? std::optional{*nearest} : std::nullopt;
}

Gesture selecting_gesture(LevelDocument& document, const Snapping& snapping, const Pointer& press) {
    if (const std::optional<Handle> handle = handle_under(document, press)) {
        return gesture_of(document, snapping, *handle, press);
    }
    const std::vector<const Figure*> under = figures_under(document.version()->figures, press.at, press.reach);
    Selection& selection = document.selection();
    const bool on_another = !under.empty() && !selection.objects.contains(under.front()->ref) &&
                            !under.front()->is_ground() && !under.front()->is_backdrop();
    if (std::optional<Gesture> gesture = on_another ? std::nullopt : edge_gesture(document, snapping, press)) {
        return std::move(*gesture);
    }
    const Outcome click{.selected = selection_after_click(selection, under, press.shift)};
    const auto selected =
        std::ranges::find_if(under, [&](const Figure* each) { return selection.objects.contains(each->ref); });
    // What is selected wins over a neighbour, but not over a smaller thing that stands on it.
    const Figure* held =
        selected != under.end() && !(on_another && ((*selected)->is_ground() || (*selected)->is_backdrop())) ? *selected
                                                                                                             : nullptr;
    if (held == nullptr && !under.empty() && !(under.front()->is_backdrop() && under.front()->closed) && !press.shift) {
        held = under.front();
        selection = {{held->ref}};
    }
    if (held == nullptr) {
        return [=, &document, kept = press.shift ? selection : Selection{}](const Pointer& pointer, bool dragged) {
            const Bounds box = bounds_of(std::array{press.at, pointer.at});
            return dragged ? Outcome{.selected = selection_within(document, box, kept), .marquee = box} : click;
        };
    }
    selection.corners.clear();
    const bool stands = !held->is_ground() && !held->is_backdrop() && held->closed;
    const Vec2 corner = std::ranges::min(held->outline, {}, [&](Vec2 each) { return length(each - press.at); });
    const Vec2 grabbed = stands ? Vec2{held->origin.x, held->box.min.y} : corner;
    const bool floats = held->is_point && held->origin.y != held->box.min.y;
    return moving(document, snapping, press.at, floats ? held->origin : grabbed, stands && !floats, click);
}

Gesture linking_gesture(const LevelDocument& document, ObjectRef from) {
    const Vec2 start = figure_at(document.version()->figures, from).box.centre();
    return [=, &document](const Pointer& pointer, bool /*dragged*/) {
        Outcome outcome{.readout = "Drop it on what it should work, lead to or ride", .link = {{start, pointer.at}}};
        for (const Figure* figure : figures_under(document.version()->figures, pointer.at, pointer.reach)) {
            outcome.choices = link_choices(document.map(), from, figure->ref);
            if (!outcome.choices.empty()) {
                outcome.readout = outcome.choices.front().words + (outcome.choices.size() > 1 ? ", or..." : "");
                outcome.link->second = figure->box.centre();
                break;
            }
        }
        return outcome;
    };
}

Bounds box_to_place(const LevelDocument& document, const Snapping& snapping, const ObjectTemplate& pattern,
                    const Pointer& pointer) {
    const KindSpec& kind = spec_of(pattern.kind);
    const Bounds box = box_of_template(pattern);
    if (kind.form == Form::terrain || kind.form == Form::platform) { // It is held by its top, which is what counts.
        const Vec2 corner{box.min.x, box.max.y};
        return box.moved(snapping.snapped(pointer.at + Vec2{box.min.x, 0}, pointer, document) - corner);
    }
    const bool floats = pattern.width == 0 && kind.point_box.min.y < 0;
    return box.moved(floats ? snapping.snapped(pointer.at, pointer, document)
                            : snapping.feet_snapped(pointer.at, pointer, document));
}

Gesture placing_gesture(LevelDocument& document, const Snapping& snapping, const ObjectTemplate& pattern,
                        std::optional<std::size_t> layer, const Pointer& press) {
    document.selection() = {};
    return [=, &document, &pattern](const Pointer& pointer, bool dragged) {
        Bounds box = box_to_place(document, snapping, pattern, pattern.width == 0 ? pointer : press);
        if (dragged && pattern.width > 0) {
            const Bounds drawn = bounds_of(std::array{snapping.snapped(press.at, press, document),
                                                      snapping.snapped(pointer.at, pointer, document)});
            // A side that was not dragged out keeps the template's length.
            for (double Vec2::* const axis : {&Vec2::x, &Vec2::y}) {
                if (drawn.size().*axis > smallest_side) {
                    box.min.*axis = drawn.min.*axis;
                    box.max.*axis = drawn.max.*axis;
                }
            }
        }
        return Outcome{.change = placing_of(document, pattern, box, layer),
                       .readout = pattern.width > 0 ? size_text(box.size()) : ""};
    };
}

} // namespace coyote::editor
