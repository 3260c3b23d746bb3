#include "workbench/panel/route_view.hpp"

namespace coyote {
namespace {

using Stroke = TrailPen::Stroke;

/// Ground is marked just under its surface, clear of a route along it.
constexpr double ground_inset = 0.14;

void draw_ground(const TrailPen& pen, std::span<const solver::Foothold> ground) {
    for (GroundRun& run : runs_of(ground)) {
        std::ranges::for_each(run.points, [](Vec2& point) { point.y -= ground_inset; });
        pen.path(run.points, run.reached ? Ink::green : Ink::red, run.reached ? Stroke::thin : Stroke::dotted);
    }
}

void draw_route(TrailPen& pen, const MarkedSolution& solution) {
    pen.path(solution.route->path, Ink::text, Stroke::thin);
    for (const TimedMark& mark : solution.marks) {
        pen.path(mark.flight, mark.ink(), Stroke::bold);
    }
    for (const TimedMark& mark : solution.marks) {
        pen.end_mark(mark.at, mark.ink(), false);
        pen.label(mark.at, mark.label, mark.ink());
    }
}

} // namespace

void draw_solution(TrailPen& pen, const MarkedSolution& solution, bool stale) {
    if (stale) {
        pen.path(solution.route ? solution.route->path : Outline{}, Ink::faint, Stroke::dotted);
        return;
    }
    draw_ground(pen, solution.ground);
    if (solution.route) {
        draw_route(pen, solution);
    } else if (solution.dead_end && solution.dead_end->nearest_miss) {
        const solver::NearMiss& miss = *solution.dead_end->nearest_miss;
        pen.path({miss.feet, miss.target}, Ink::red, Stroke::thin);
        pen.end_mark(miss.feet, Ink::red, true);
        pen.end_mark(miss.target, Ink::text, false);
        pen.label(miss.feet, "nearest miss", Ink::red);
    }
    for (const solver::Finding& finding : solution.findings) {
        const Bounds box = finding.where.grown(0.2);
        ImGui::GetBackgroundDrawList()->AddRect(pen.at({box.min.x, box.max.y}), pen.at({box.max.x, box.min.y}),
                                                colour_of(Ink::violet), em(0.3F), 0, em(0.15F));
        pen.label({box.centre().x, box.max.y}, caption_of(finding.kind), Ink::violet);
    }
}

} // namespace coyote
