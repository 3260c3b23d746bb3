#include "workbench/panel/testing_pages.hpp"

#include "solver/solution_text.hpp"
#include "ui/scene_view.hpp"
#include "workbench/panel/levels_pane.hpp"
#include "workbench/panel/route_view.hpp"
#include "workbench/panel/widgets.hpp"

namespace coyote {
namespace {

constexpr float badge_lift_ems = 2.9F; ///< Clear of the timeline.

} // namespace

void TestingPages::update(const Session& session, const TuningEditor& editor, bool panel_open, double frame_seconds) {
    follows_folder_ = route_.searches() && (follows_folder_ || page_ == Page::levels);
    const bool folder = follows_folder_ && panel_open;
    const bool heat_map = shows_deaths();
    active_ = route_.searches() && (panel_open || route_.pinned() || deaths_.pinned());
    before_is_saved_ = editor.has_file();
    if (active_) {
        watch_.update(
            {session.shared_world(), session.upcoming_tuning(), editor.saved(), deaths_.skill(), heat_map, folder},
            frame_seconds);
    } else {
        watch_.rest();
        camera_.stop();
    }
    camera_.update(frame_seconds);
    page_.reset();
}

const LevelTest* TestingPages::open_test() const {
    return active_ && watch_.tests().front().world->has(ObjectKind::goal) ? &watch_.tests().front() : nullptr;
}

bool TestingPages::shows_route() const {
    return page_ == Page::route || page_ == Page::levels || route_.pinned() ||
           camera_.subject() == CameraGuide::Subject::ghost;
}

bool TestingPages::shows_deaths() const {
    return page_ == Page::deaths || deaths_.pinned() || camera_.subject() == CameraGuide::Subject::crowd;
}

void TestingPages::draw_page(Page page, BenchCommands& commands) {
    page_ = page;
    if (page == Page::route) {
        route_.draw(open_test(), active_ && watch_.progress(), camera_, commands);
    } else if (page == Page::deaths) {
        deaths_.draw(open_test(), camera_, commands);
    } else if (active_) {
        draw_levels_page(commands);
    } else {
        put_wrapped("The search is off. The Route page turns it on.", Ink::faint);
    }
}

void TestingPages::draw_levels_page(BenchCommands& commands) {
    const std::vector<LevelRow> rows = rows_of(watch_.tests());
    const float list_width = em(5.8F);
    ImGui::AlignTextToFramePadding();
    put_text(before_is_saved_ ? "Against the saved tuning" : "Against the starting tuning", Ink::faint);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - list_width);
    deaths_.draw_skill_list(list_width);
    if (!watch_.has_folder() || rows.empty()) {
        put_text(watch_.has_folder() ? "No level of this folder has a goal." : "Reading the folder...", Ink::faint);
        return;
    }
    put_text(tally_text(rows), rows.front().stale ? Ink::faint : ink_of(rows.front().standing));
    const std::filesystem::path& open = watch_.tests().front().file;
    if (const LevelRow* row = draw_level_rows(rows, open)) {
        if (row->test->file != open) {
            commands.emplace_back(OpenLevel{row->test->file});
        }
        if (const std::optional<Vec2> spot = spot_of(*row)) {
            camera_.show_after_restart(*spot);
        }
    }
}

void TestingPages::draw_badge(float open_width) const {
    const Trial& trial = open_test()->now;
    const std::optional<double> progress = watch_.progress();
    std::string text = progress ? "searching..." : "no verdict";
    Ink ink = Ink::faint;
    if (trial.has_verdict()) {
        text = name_of(trial.solution->verdict);
        text += trial.solution->marks.empty() ? "" : ", " + solver::window_text(trial.solution->marks.front().seconds);
        ink = ink_of(trial.solution->verdict);
    }
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    const ImVec2 end{std::round(open_width - em(0.5F)), std::round(ImGui::GetIO().DisplaySize.y - em(badge_lift_ems))};
    const ImVec2 start{std::round(end.x - width_of(text) - em(1.2F)), std::round(end.y - em(1.6F))};
    draw.AddRectFilled(start, end, colour_of(Ink::panel, 0.9F), em(0.3F));
    draw.AddText({std::round(start.x + em(0.6F)), std::round(start.y + em(0.25F))}, colour_of(ink), text.c_str());
    if (progress) {
        const auto share = static_cast<float>(std::clamp(*progress, 0.05, 1.0));
        const float left = start.x + em(0.3F);
        draw.AddRectFilled({left, end.y - em(0.15F)}, {std::lerp(left, end.x - em(0.3F), share), end.y},
                           colour_of(Ink::blue));
    }
}

void TestingPages::draw_over_scene(const Session& session, const Viewport& view, double blend, float open_width,
                                   SceneTools& tools) {
    const double seconds = std::lerp(session.previous_state().clock.seconds(), session.state().clock.seconds(), blend);
    if (const LevelTest* test = open_test()) {
        const Trial& trial = test->now;
        TrailPen pen{view, open_width, box_of(session.state().player)};
        if (trial.deaths && shows_deaths() && deaths_.shows_heat()) {
            draw_heat_map(pen, view, *trial.deaths, !trial.has_deaths());
        }
        if (trial.solution && shows_route()) {
            draw_solution(pen, *trial.solution, !trial.has_verdict());
        }
        deaths_.draw_crowd_deaths(pen, seconds);
        pen.paint_labels();
        draw_badge(open_width);
    }
    camera_.move(tools, view, open_width,
                 camera_.subject() == CameraGuide::Subject::crowd ? deaths_.crowd_middle(seconds) : ghost_feet_);
}

void TestingPages::show_ghosts_in(SceneView& scene, const Session& session) {
    const LevelTest* test = open_test();
    const bool crowd_watched = camera_.subject() == CameraGuide::Subject::crowd;
    ghost_feet_ = scene.route_ghost_feet();
    route_.show_ghost(scene, session, test != nullptr && shows_route() && !crowd_watched ? &test->now : nullptr,
                      camera_);
    deaths_.show_crowd(scene, page_ == Page::deaths || crowd_watched ? test : nullptr);
}

} // namespace coyote
