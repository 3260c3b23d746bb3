#include "workbench/panel/deaths_pane.hpp"

#include "base/error.hpp"
#include "gfx/pixel_boxes.hpp"
#include "os/paths.hpp"
#include "playtest/result_text.hpp"
#include "ui/scene_view.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

constexpr std::size_t most_spots_shown = 12;

/// How long the ring round a ghost's death spreads. Its cross stays.
constexpr double ring_seconds = 0.6;

std::span<const playtest::Spot> worst_spots(const playtest::Result& result) {
    return std::span{result.spots}.first(std::min(result.spots.size(), most_spots_shown));
}

ImU32 colour_of_heat(double deaths, double opacity) {
    const HeatColour colour = heat_colour(deaths);
    return colour_of(colour.ink, static_cast<float>(colour.opacity * opacity));
}

void draw_heat_legend() {
    put_text("Deaths each", Ink::faint);
    for (const double deaths : heat_steps) {
        ImGui::SameLine(0, em(0.8F));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + em(0.35F), corner.y + em(0.55F)}, em(0.35F),
                                                    colour_of(heat_colour(deaths).ink));
        ImGui::Dummy({em(0.9F), em(1)});
        ImGui::SameLine(0, 0);
        put_text(fmt::format("{}", deaths), Ink::faint);
    }
}

std::string_view why_no_deaths(const LevelTest* test) {
    if (test == nullptr) {
        return "Simulated players need a goal, and the Route page's search.";
    }
    if (test->failed) {
        return test->trouble;
    }
    return test->now.has_verdict() && !test->now.has_route() ? "Simulated players need a route, and none was found."
                                                             : "Simulated players are on their way.";
}

} // namespace

std::optional<playtest::Skill> DeathsPane::skill() {
    if (skills_.empty() && skills_error_.empty()) {
        try {
            skills_ = playtest::load_skills(data_folder() / "assets" / playtest::skills_file_name);
        } catch (const InputError& error) {
            skills_error_ = error.what();
        }
    }
    const auto chosen = std::ranges::find(skills_, skill_, &playtest::Skill::name);
    return chosen == skills_.end() ? std::nullopt : std::optional{*chosen};
}

void DeathsPane::draw_skill_list(float width) {
    ImGui::SetNextItemWidth(width);
    if (begin_list("##skill", skill_)) {
        for (const playtest::Skill& each : skills_) {
            const bool chosen = each.name == skill_;
            skill_ = list_entry(&each, each.name, chosen ? Ink::accent : Ink::text, chosen) ? each.name : skill_;
        }
        ImGui::EndCombo();
    }
    explain("The skill of the simulated players.");
}

void DeathsPane::draw(const LevelTest* test, CameraGuide& camera, BenchCommands& commands) {
    draw_switches(test, camera, commands);
    if (!skills_error_.empty()) {
        put_wrapped(skills_error_, Ink::red);
        return;
    }
    if (test == nullptr || !test->now.deaths || test->failed) {
        put_wrapped(why_no_deaths(test), Ink::faint);
        return;
    }
    const playtest::Result& result = test->now.deaths->result;
    const bool stale = !test->now.has_deaths();
    put_wrapped((stale ? "Were " : "") + playtest::result_text(result), stale ? Ink::faint : Ink::text);
    draw_heat_legend();
    ImGui::Separator();
    ImGui::BeginChild("spots");
    for (const playtest::Spot& spot : worst_spots(result)) {
        if (barred_entry(playtest::spot_text(spot), heat_colour(spot.deaths).ink, stale)) {
            camera.show(spot.at);
        }
    }
    ImGui::EndChild();
}

void DeathsPane::draw_switches(const LevelTest* test, CameraGuide& camera, BenchCommands& commands) {
    draw_skill_list(em(5.8F));
    ImGui::SameLine();
    ImGui::Checkbox("Heat", &shows_heat_);
    explain("Lay a heat map of the simulated deaths over the level.");
    ImGui::SameLine();
    ImGui::Checkbox("Pin", &pinned_);
    explain("Keep the heat map in the level on other tabs, and with the panel closed.");
    ImGui::SameLine();
    ImGui::BeginDisabled(test == nullptr || !test->now.has_deaths());
    if (ImGui::Button("Watch", {ImGui::GetContentRegionAvail().x, 0})) {
        crowd_asked_ = true;
        camera.watch(CameraGuide::Subject::crowd, commands);
    }
    ImGui::EndDisabled();
    explain("Restart the level and follow a crowd of simulated players.");
}

void DeathsPane::show_crowd(SceneView& scene, const LevelTest* test) {
    const bool fresh = test != nullptr && test->now.has_deaths();
    if (std::exchange(crowd_asked_, false) && fresh) {
        crowd_ = test->now.deaths;
        crowd_level_ = test->file;
        crowd_deaths_ = deaths_of(crowd_->result.ghosts, test->world->level().bounds);
        std::vector<std::function<std::optional<Vec2>(double)>> paths;
        for (const playtest::Ghost& ghost : crowd_->result.ghosts) {
            paths.emplace_back([kept = crowd_, &ghost](double seconds) { return feet_at(ghost, seconds); });
        }
        scene.show_crowd(paths);
    } else if (crowd_ && (!fresh || test->file != crowd_level_)) {
        crowd_.reset();
        crowd_deaths_.clear();
        scene.show_crowd({});
    }
}

std::optional<Vec2> DeathsPane::crowd_middle(double level_seconds) const {
    return crowd_ ? middle_of(crowd_->result.ghosts, level_seconds) : std::nullopt;
}

void DeathsPane::draw_crowd_deaths(const TrailPen& pen, double level_seconds) const {
    for (const auto& [at, seconds] : crowd_deaths_) {
        const auto age = static_cast<float>((level_seconds - seconds) / ring_seconds);
        if (age >= 0) {
            pen.end_mark(at, Ink::red, true);
        }
        if (age >= 0 && age < 1) {
            ImGui::GetBackgroundDrawList()->AddCircle(pen.at(at), em(0.5F + 2 * std::sqrt(age)),
                                                      colour_of(Ink::red, 1 - age), 0, em(0.2F));
        }
    }
}

void draw_heat_map(TrailPen& pen, const Viewport& view, const SimulatedDeaths& deaths, bool stale) {
    const double opacity = stale ? 0.35 : 1;
    const auto pixel = [&](Vec2 world) { return as_point(nearest_pixel(view, world)); };
    for (const auto& [box, near] : deaths.heat) {
        if (box.overlaps(view.visible())) {
            ImGui::GetBackgroundDrawList()->AddRectFilledMultiColor(
                pixel({box.min.x, box.max.y}), pixel({box.max.x, box.min.y}), colour_of_heat(near[3], opacity),
                colour_of_heat(near[2], opacity), colour_of_heat(near[1], opacity), colour_of_heat(near[0], opacity));
        }
    }
    for (const playtest::Spot& spot : worst_spots(deaths.result)) {
        pen.label(spot.at + upward, fmt::format("{:.2f} deaths: {}", spot.deaths, spot.cause),
                  stale ? Ink::faint : Ink::text);
    }
}

} // namespace coyote
