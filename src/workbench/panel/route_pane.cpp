#include "workbench/panel/route_pane.hpp"

#include "base/error.hpp"
#include "solver/solution_text.hpp"
#include "ui/scene_view.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

constexpr std::size_t most_timings_listed = 8;
constexpr std::size_t most_findings_listed = 50;

void draw_verdict(const Trial& trial) {
    if (!trial.solution) {
        put_wrapped("No verdict yet.", Ink::faint);
        return;
    }
    std::string text = solver::verdict_text(*trial.solution);
    if (trial.has_verdict()) {
        text.front() = static_cast<char>(std::toupper(text.front()));
        put_wrapped(text, ink_of(trial.solution->verdict));
    } else {
        put_wrapped("Was " + text, Ink::faint);
    }
}

} // namespace

void RoutePane::draw(const LevelTest* test, bool searching, CameraGuide& camera, BenchCommands& commands) {
    draw_switches(test, camera, commands);
    if (test == nullptr) {
        put_wrapped(searches_ ? "This level has no goal to search for." : "The search is off.", Ink::faint);
        return;
    }
    draw_verdict(test->now);
    if (!test->trouble.empty()) {
        put_wrapped(test->trouble, Ink::red);
    }
    ImGui::Separator();
    ImGui::BeginChild("places");
    if (const auto& solution = test->now.solution) {
        draw_places(test->now, camera, commands);
        if (solution->route && !searching && !solution->finished) {
            put_wrapped("The search for traps and coins did not finish.", Ink::faint);
        }
    }
    ImGui::EndChild();
}

void RoutePane::draw_switches(const LevelTest* test, CameraGuide& camera, BenchCommands& commands) {
    ImGui::Checkbox("Search", &searches_);
    explain("Test the level again after each change of a slider or a file.");
    ImGui::SameLine();
    ImGui::Checkbox("Ghost", &shows_ghost_);
    explain("It plays the route on the level's clock. Restart to race it.");
    ImGui::SameLine();
    ImGui::Checkbox("Pin", &pinned_);
    explain("Keep the route in the level on other tabs, and with the panel closed.");
    ImGui::SameLine();
    ImGui::BeginDisabled(test == nullptr || !test->now.has_route());
    if (ImGui::Button("Watch", {ImGui::GetContentRegionAvail().x, 0})) {
        watch({}, camera, commands);
    }
    ImGui::EndDisabled();
    explain("Restart the level and follow the ghost.");
}

void RoutePane::draw_places(const Trial& trial, CameraGuide& camera, BenchCommands& commands) {
    const MarkedSolution& solution = *trial.solution;
    const auto draw_place = [&](std::string_view text, Ink ink, Vec2 place) {
        if (barred_entry(text, ink, !trial.has_verdict())) {
            camera.show(place);
        }
    };
    if (const auto& end = solution.dead_end) {
        draw_place(solver::dead_end_text(*end), Ink::red, place_of(*end));
    }
    if (!solution.route) {
        return;
    }
    const std::size_t listed = std::min(solution.findings.size(), most_findings_listed);
    for (const solver::Finding& finding : std::span{solution.findings}.first(listed)) {
        draw_place(solver::finding_text(finding), Ink::violet, finding.where.centre());
        ImGui::PushID(&finding);
        if (finding.tape && trial.has_verdict() && ImGui::SmallButton("Watch the ghost walk into it")) {
            watch(finding.tape, camera, commands);
        }
        ImGui::PopID();
    }
    if (listed < solution.findings.size()) {
        put_text(fmt::format("'coyote solve' lists {} more.", solution.findings.size() - listed), Ink::faint);
    }
    for (const TimedMark& mark :
         std::span{solution.marks}.first(std::min(solution.marks.size(), most_timings_listed))) {
        draw_place(mark.text, mark.ink(), mark.at);
    }
    for (const solver::SettledStretch& stretch : solution.route->settled) {
        draw_place(solver::stretch_text(stretch), Ink::text, feet_at(*solution.route, stretch.from_seconds));
    }
}

void RoutePane::watch(std::optional<Tape> trap, CameraGuide& camera, BenchCommands& commands) {
    trap_tape_ = std::move(trap);
    shows_ghost_ = true;
    camera.watch(CameraGuide::Subject::ghost, commands);
}

void RoutePane::show_ghost(SceneView& scene, const Session& session, const Trial* trial, const CameraGuide& camera) {
    const bool wanted = shows_ghost_ && trial != nullptr && trial->has_route();
    if (!wanted || camera.subject() != CameraGuide::Subject::ghost) {
        trap_tape_.reset();
    }
    const Tape* tape = nullptr;
    if (wanted) {
        tape = trap_tape_ ? &*trap_tape_ : &trial->solution->route->tape;
    }
    if (tape != nullptr && *tape == ghost_tape_) {
        return;
    }
    // One that has long arrived would replay its whole tape, only to be unseen.
    if (tape == nullptr || session.state().clock.now() > natural_end(*tape)) {
        ghost_tape_.reset();
        scene.hide_route_ghost();
        return;
    }
    ghost_tape_ = *tape;
    try {
        scene.show_route_ghost(session.shared_world(), *tape);
    } catch (const InputError&) { // The rig is broken, which the window already says.
        scene.hide_route_ghost();
    }
}

} // namespace coyote
