#include "workbench/panel/bench_controls.hpp"

#include "workbench/panel/theme.hpp"
#include "workbench/panel/transport_bar.hpp"
#include "workbench/panel/widgets.hpp"

namespace coyote {

void BenchControls::draw(Overlay& overlay, Session& session, const BenchFrame& frame) {
    testing_.update(session, overlay.tuning_editor(), overlay.is_open(), frame.seconds);
    // With the panel closed, the bar is what explains a game that stands still or crawls.
    const bool with_bar = overlay.is_open() || (!frame.status.at_full_speed() && !frame.aside);
    const auto over_game = [&] {
        const float width = std::round(ImGui::GetIO().DisplaySize.x * static_cast<float>(1 - overlay.covered_share()));
        testing_.draw_over_scene(session, frame.view, frame.blend, width, tools_);
        bar_pixels_ = with_bar ? draw_transport_bar(session, frame.status, width, commands_) : 0;
        if (overlay.is_open()) {
            tools_.draw(session.world().level(), frame.view, commands_);
        }
        draw_messages(messages(frame), width);
        question_.draw();
        note_box_.draw();
    };
    overlay.draw(session, frame.view, frame.blend, frame.seconds,
                 {.level_tab = [&] { draw_level_tab(session, frame.view); },
                  .over_game = over_game,
                  .tall_level_tab = page_ == LevelPage::levels,
                  .need_pointer = with_bar || question_.is_open() || note_box_.is_open(),
                  .menu_needs_pointer = frame.menu_needs_pointer});
}

void BenchControls::draw_level_tab(const Session& session, const Viewport& view) {
    pick_one("page", {"Route", "Deaths", "Levels", "Map"}, &page_);
    ImGui::SameLine();
    picker_.draw(session.world().level().sources.front(), commands_);
    if (page_ != LevelPage::map) {
        testing_.draw_page(static_cast<TestingPages::Page>(page_), commands_);
        return;
    }
    tools_.draw_switches(view);
    if (ImGui::Button("Save this attempt as a tape (B)")) {
        commands_.emplace_back(SaveAttempt{});
    }
    ImGui::Separator();
    findings_.draw(session);
}

std::vector<Message> BenchControls::messages(const BenchFrame& frame) {
    std::vector<Message> shown;
    std::string errors;
    for (const std::string& error : frame.errors) {
        errors += error + "\n";
    }
    if (!errors.empty()) {
        shown.push_back({errors + "The last good version plays on until this is mended.", Ink::red});
    }
    if (tools_.free_view()) {
        shown.push_back({"Free camera. F follows the player again.", Ink::blue});
    }
    news_.add_to(shown, frame.seconds);
    return shown;
}

} // namespace coyote
