#include "editor/panes/scene_marks.hpp"

#include "editor/object_gestures.hpp"
#include "editor/panes/pane.hpp"
#include "editor/tile_gestures.hpp"
#include "gfx/pixel_boxes.hpp"
#include "gfx/shapes.hpp"
#include "tiled/format/classes.hpp"
#include "workbench/panel/deaths_pane.hpp"
#include "workbench/panel/route_view.hpp"
#include "workbench/panel/trail_pen.hpp"

namespace coyote::editor {
namespace {

class MarkPainter {
public:
    explicit MarkPainter(const SceneMarks& marks)
        : marks_(marks), list_(*ImGui::GetBackgroundDrawList()), sight_(marks.view.visible().grown(metres(em(1)))),
          pen_(marks.view, marks.open) {}

    void paint() {
        paint_grid();
        paint_reach();
        paint_proposal();
        paint_test();
        for (const Outline& life : marks_.trail) {
            pen_.path(life, Ink::teal, TrailPen::Stroke::dotted);
            pen_.end_mark(life.back(), Ink::teal, &life != &marks_.trail.back());
        }
        paint_figures();
        paint_links();
        paint_travellers();
        paint_problems();
        paint_tool();
        pen_.paint_labels();
        paint_handles();
        paint_readout();
    }

private:
    double metres(float pixels) const { return pixels / marks_.view.pixels_per_metre; }
    ImVec2 at(Vec2 world) const { return as_point(marks_.view.to_screen(world)); }

    bool is_selected(ObjectRef ref) const {
        const std::optional<Selection>& boxed = marks_.input.outcome().selected;
        return (boxed && marks_.input.outcome().marquee ? *boxed : marks_.document.selection()).objects.contains(ref);
    }

    Figure shown_figure(ObjectRef ref) const {
        const auto changed = marks_.shown.changed.find(ref);
        return changed == marks_.shown.changed.end() ? figure_at(marks_.document.version()->figures, ref)
                                                     : figure_of(marks_.document.map(), ref, changed->second);
    }

    /// Cut to the view, since the software renderer cannot take far corners.
    void line(Outline points, bool closed, ImU32 colour, float width) {
        if (closed) {
            points.push_back(points.front());
        }
        for (const Outline& piece : pieces_within(points, sight_)) {
            for (std::size_t index = 1; index < piece.size(); ++index) {
                list_.AddLine(at(piece[index - 1]), at(piece[index]), colour, width);
            }
        }
    }

    void bold_line(const Outline& points, bool closed, Ink ink) {
        line(points, closed, colour_of(Ink::panel, 0.6F), em(0.25F));
        line(points, closed, colour_of(ink), em(0.125F));
    }

    void shade(const Bounds& box, ImU32 colour) {
        if (const Bounds part = intersection(box, sight_); has_area(part)) {
            list_.AddRectFilled(as_point(nearest_pixel(marks_.view, {part.min.x, part.max.y})),
                                as_point(nearest_pixel(marks_.view, {part.max.x, part.min.y})), colour);
        }
    }

    void paint_grid() {
        const TileGrid grid{marks_.document.map(), marks_.workspace.layer};
        const bool of_tiles = is_for_tiles(marks_.workspace.tool);
        const Vec2 step = of_tiles ? grid.cell : Vec2{1, 1};
        const Vec2 origin = of_tiles ? grid.origin : Vec2{};
        if ((of_tiles || marks_.workspace.snapping.grid > 0) && std::min(step.x, step.y) > metres(em(0.9F))) {
            const ImU32 colour = colour_of(Ink::text, of_tiles ? 0.18F : 0.07F);
            const double thin = metres(1);
            for_each_cell(sight_.min.x - origin.x, sight_.max.x - origin.x, step.x, [&](int column) {
                shade({{origin.x + column * step.x, sight_.min.y}, {origin.x + column * step.x + thin, sight_.max.y}},
                      colour);
            });
            for_each_cell(sight_.min.y - origin.y, sight_.max.y - origin.y, step.y, [&](int row) {
                shade({{sight_.min.x, origin.y + row * step.y}, {sight_.max.x, origin.y + row * step.y + thin}},
                      colour);
            });
        }
        if (const std::optional<Vec2>& counts = marks_.document.map().cell_counts; of_tiles && counts) {
            bold_line(corners_of(bounds_of(std::array{origin, origin + scaled(*counts, {step.x, -step.y})})), true,
                      Ink::faint);
        }
    }

    void paint_reach() {
        constexpr std::array inks{Ink::green, Ink::blue, Ink::pink}; // In the order of ReachBy.
        for (const ReachStrip& strip : marks_.live.reach()) {
            shade(strip.box, colour_of(inks.at(static_cast<std::size_t>(strip.by)), 0.3F));
        }
    }

    void paint_test() {
        const LevelTest* test = marks_.live.test();
        if (test != nullptr && test->now.deaths && marks_.live.options().shows_heat) {
            draw_heat_map(pen_, marks_.view, *test->now.deaths, !test->now.has_deaths());
        }
        if (test != nullptr && test->now.solution && marks_.live.options().shows_route) {
            draw_solution(pen_, *test->now.solution, !test->now.has_verdict());
            if (const auto& end = test->now.solution->dead_end;
                test->now.search == Trial::Search::no_plain_way && end && end->nearest_miss) {
                pen_.path({end->nearest_miss->feet, end->nearest_miss->target}, Ink::text, TrailPen::Stroke::dotted);
                pen_.label(end->nearest_miss->feet, "no way so far", Ink::faint);
            }
        }
    }

    /// The change itself may be only a few pixels.
    void paint_proposal() {
        if (const Workspace::Requests& asked = marks_.workspace.asked; asked.proposed) {
            list_.AddCircle(at(asked.proposed_at), em(1.8F), colour_of(Ink::panel, 0.6F), 0, em(0.35F));
            list_.AddCircle(at(asked.proposed_at), em(1.8F), colour_of(Ink::green), 0, em(0.18F));
            pen_.label(asked.proposed_at - upward * metres(em(3.9F)), "the repair", Ink::green);
        }
    }

    /// What has no art is always outlined, and the rest when it is selected or under the pointer.
    void paint_figures() {
        const std::vector<Figure>& figures = marks_.document.version()->figures;
        for (const Figure& figure : figures) {
            const bool is_changed = marks_.shown.changed.contains(figure.ref);
            if (is_changed || (figure.box.overlaps(sight_) && is_selected(figure.ref))) {
                const Figure shown = shown_figure(figure.ref);
                bold_line(shown.outline, shown.closed, is_selected(figure.ref) ? Ink::text : Ink::green);
            } else if (figure.visible && figure.box.overlaps(sight_) &&
                       (figure.is_backdrop() || figure.kind->colour == KindColour::signal)) {
                line(figure.outline, figure.closed, colour_of(ink_of_kind(*figure.kind), 0.8F), 1);
            }
        }
        for (const ObjectRef ref : marks_.shown.removed) {
            bold_line(figure_at(figures, ref).outline, figure_at(figures, ref).closed, Ink::red);
        }
        for (const tiled::NewObject& added : marks_.shown.added) {
            const Figure figure = figure_of(marks_.document.map(), {added.layer}, added.object);
            bold_line(figure.outline, figure.closed, Ink::green);
        }
    }

    void arrow(Vec2 from, Vec2 to, Ink ink, bool bold) {
        const Vec2 way = normalised(to - from) * metres(em(0.6F));
        const Vec2 tip = lerp(from, to, 0.5) + way / 2;
        for (const Outline& part : {Outline{from, to}, Outline{tip - way + turned_left(way) * 0.6, tip,
                                                               tip - way - turned_left(way) * 0.6}}) {
            bold ? bold_line(part, false, ink) : line(part, false, colour_of(ink, 0.85F), em(0.1F));
        }
    }

    void paint_links() {
        const std::vector<Figure>& figures = marks_.document.version()->figures;
        for (const LinkLine& link : marks_.document.version()->links) {
            const Figure& one = figure_at(figures, link.from);
            const Figure& other = figure_at(figures, link.to);
            if (!one.visible || !other.visible || !one.box.including(other.box).overlaps(sight_)) {
                continue;
            }
            const Vec2 from = shown_figure(link.from).box.centre();
            const Vec2 to = other.closed ? shown_figure(link.to).box.centre() : shown_figure(link.to).outline.front();
            const bool bold = is_selected(link.from) || is_selected(link.to);
            const Ink ink = link.is_signal ? Ink::pink : Ink::teal;
            arrow(from, to, ink, bold);
            if (bold && marks_.document.selection().only()) {
                pen_.label(lerp(from, to, 0.5), link.label, ink);
            }
        }
    }

    /// One that waits for a signal is shown as if it had had it from the start.
    void paint_travellers() {
        const World& world = *marks_.level.world;
        for (std::size_t index = 0; marks_.workspace.level_seconds > 0 && index < world.level().platforms.size();
             ++index) {
            const Pose pose = world.platform_pose(index, marks_.workspace.level_seconds);
            Outline outline = world.level().platforms[index].outline;
            std::ranges::for_each(outline, [&](Vec2& corner) { corner = pose.to_world(corner); });
            line(outline, true, colour_of(Ink::yellow), em(0.1F));
        }
    }

    void paint_problems() {
        const std::vector<Figure>& figures = marks_.document.version()->figures;
        for (const Problem& problem : marks_.problems) {
            if (!problem.object || !std::ranges::binary_search(figures, *problem.object, {}, &Figure::ref)) {
                continue;
            }
            const Figure figure = shown_figure(*problem.object);
            const Ink ink = problem.is_error ? Ink::red : Ink::accent;
            line(figure.outline, figure.closed, colour_of(ink), em(0.125F));
            if (const Vec2 top{figure.box.centre().x, figure.box.max.y + metres(em(1.6F))};
                distance_between(sight_, top) == 0) {
                pen_.label(top, problem.text.substr(0, problem.text.find(';')), ink);
            }
        }
    }

    void paint_tool() {
        const Outcome& outcome = marks_.input.outcome();
        if (outcome.marquee) {
            shade(*outcome.marquee, colour_of(Ink::blue, 0.15F));
            line(corners_of(*outcome.marquee), true, colour_of(Ink::blue), 1);
        }
        if (outcome.link) {
            arrow(outcome.link->first, outcome.link->second, outcome.choices.empty() ? Ink::faint : Ink::pink, true);
        }
        const std::optional<Pointer>& pointer = marks_.input.pointer();
        const Workspace& workspace = marks_.workspace;
        if (pointer && is_for_tiles(workspace.tool)) {
            paint_brush(*pointer);
        } else if (!pointer || marks_.input.is_in_a_gesture()) {
            return;
        } else if (workspace.tool == Tool::place) {
            const Bounds box = box_to_place(marks_.document, workspace.snapping, *workspace.pattern, *pointer);
            const tiled::Object object =
                tiled::LayerGeometry{marks_.document.map(), marks_.document.map().layers.size()}.new_object(
                    workspace.pattern->kind, box);
            bold_line(figure_of(marks_.document.map(), {marks_.document.map().layers.size()}, object).outline, true,
                      ink_of_kind(spec_of(workspace.pattern->kind)));
        } else if (const auto under = figures_under(marks_.document.version()->figures, pointer->at, pointer->reach);
                   !under.empty()) {
            line(under.front()->outline, under.front()->closed, colour_of(Ink::text, 0.7F), em(0.1F));
        }
    }

    void paint_brush(const Pointer& pointer) {
        const Workspace& workspace = marks_.workspace;
        const TileGrid grid{marks_.document.map(), workspace.layer};
        for (const auto& [layer, cells] : marks_.shown.cells) {
            for (const auto& [place, gid] : cells) {
                shade(grid.box_of(place), colour_of(gid == 0 ? Ink::red : Ink::text, 0.2F));
            }
        }
        const bool by_corner = workspace.tool == Tool::paint && workspace.brush.set && !workspace.brush.set->has_sides;
        const Vec2 spread = by_corner ? Vec2{0.5, 0.5} : Vec2{};
        const Vec2 place = grid.place_of(pointer.at);
        const Bounds box = grid.box_of(tiled::TileStroke::cell_of(place - spread))
                               .including(grid.box_of(tiled::TileStroke::cell_of(place + spread)));
        bold_line(corners_of(box), true, workspace.tool == Tool::erase ? Ink::red : Ink::text);
    }

    void paint_handles() {
        if (marks_.workspace.tool != Tool::select) {
            return;
        }
        const Selection& selection = marks_.document.selection();
        for (const Handle& handle : handles_of(marks_.document, marks_.shown, metres(em(0.5F)))) {
            if (handle.kind == Handle::Kind::travel) {
                const Figure figure = shown_figure(*selection.only());
                line(corners_of(figure.box.moved(handle.at - figure.box.centre())), true, colour_of(Ink::yellow), 1);
            }
            if (distance_between(sight_, handle.at) == 0) {
                paint_handle(handle, handle.kind == Handle::Kind::corner && selection.corners.contains(handle.index));
            }
        }
    }

    void paint_handle(const Handle& handle, bool chosen) {
        // In the order of Handle::Kind.
        constexpr std::array inks{Ink::text, Ink::blue, Ink::text, Ink::faint, Ink::yellow, Ink::pink};
        constexpr std::array radii{0.25F, 0.3F, 0.25F, 0.16F, 0.36F, 0.42F};
        const auto kind = static_cast<std::size_t>(handle.kind);
        const ImVec2 centre = at(handle.at);
        for (const auto& [ink, radius] : {std::pair{Ink::panel, em(radii.at(kind) + 0.1F)},
                                          {chosen ? Ink::accent : inks.at(kind), em(radii.at(kind))}}) {
            if (handle.kind == Handle::Kind::resize) {
                list_.AddRectFilled({std::round(centre.x - radius), std::round(centre.y - radius)},
                                    {std::round(centre.x + radius), std::round(centre.y + radius)}, colour_of(ink));
            } else {
                list_.AddCircleFilled(centre, radius, colour_of(ink));
            }
        }
        if (handle.kind == Handle::Kind::link || handle.kind == Handle::Kind::rotate) {
            list_.AddCircleFilled(centre, em(0.15F), colour_of(Ink::panel));
        }
    }

    void paint_readout() {
        constexpr std::array handle_words{"",
                                          "Drag to turn it",
                                          "",
                                          "Drag to add a corner",
                                          "Drag to set how far it travels",
                                          "Drag to link it to something"};
        std::string text = marks_.input.outcome().readout;
        if (const std::optional<Pointer>& pointer = marks_.input.pointer();
            pointer && !marks_.input.is_in_a_gesture() && marks_.workspace.tool == Tool::select) {
            const std::optional<Handle> handle = handle_under(marks_.document, *pointer);
            text = handle ? handle_words.at(static_cast<std::size_t>(handle->kind)) : "";
        }
        if (!text.empty()) {
            const ImVec2 corner{std::min(ImGui::GetMousePos().x + em(1),
                                         static_cast<float>(marks_.open.max.x) - width_of(text) - em(1)),
                                ImGui::GetMousePos().y + em(1.3F)};
            list_.AddRectFilled(corner, {corner.x + width_of(text) + em(0.75F), corner.y + em(1.3F)},
                                colour_of(Ink::panel, 0.9F), em(0.25F));
            list_.AddText({std::round(corner.x + em(0.375F)), std::round(corner.y + em(0.125F))}, colour_of(Ink::text),
                          text.c_str());
        }
    }

    const SceneMarks& marks_;
    ImDrawList& list_;
    Bounds sight_;
    TrailPen pen_;
};

} // namespace

void draw_scene_marks(const SceneMarks& marks) {
    MarkPainter{marks}.paint();
}

} // namespace coyote::editor
