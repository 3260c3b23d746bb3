#include "overlay/overlay.hpp"

#include "overlay/blend_pane.hpp"
#include "overlay/jump_log_pane.hpp"
#include "overlay/theme.hpp"

namespace coyote {
namespace {

constexpr float panel_ems = 23.5F;
constexpr float largest_share = 0.5F; ///< Of the width for the panel, and of its height for the tabs.
constexpr float tabs_ems = 12.5F;
constexpr float least_tabs_share = 0.275F;

template <typename Content>
void tab(const char* title, const Content& draw_content) {
    if (ImGui::BeginTabItem(title)) {
        ImGui::BeginChild("content");
        draw_content();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
}

} // namespace

Overlay::Overlay(SDL_Window* window, SDL_Renderer* renderer, const std::filesystem::path& tuning_file)
    : gui_(window, renderer), file_(as_typed(tuning_file)) {}

void Overlay::draw(Session& session, const std::optional<Viewport>& viewport, double blend,
                   const OverlayGuests& guests) {
    file_.begin_with(session.tuning());
    gui_.begin_frame();
    covered_share_ = 0;
    if (!open_ && !guests.need_pointer) {
        ImGui::SetWindowFocus(nullptr);
        ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    }
    // A panel closed in mid-typing stays for one more frame, in which the field hands in its value.
    if (open_ || gui_.typing()) {
        if (viewport) {
            debug_.draw_over_scene(session, *viewport, blend);
        }
        draw_panel(session, guests);
    }
    if (guests.over_game) {
        guests.over_game();
    }
    gui_.end_frame();
}

void Overlay::draw_panel(Session& session, const OverlayGuests& guests) {
    const ImVec2 output = ImGui::GetIO().DisplaySize;
    const float width = std::round(std::min(em(panel_ems), output.x * largest_share));
    covered_share_ = width / std::max(output.x, 1.0F);
    ImGui::SetNextWindowPos({output.x - width, 0});
    ImGui::SetNextWindowSize({width, output.y});
    ImGui::Begin("Panel", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    put_bold("Tuning", Ink::accent);
    ImGui::SameLine();
    put_right("F1 closes", Ink::faint);
    ImGui::Spacing();

    // The sliders scroll and the tabs stay, so that any slider can be seen together with what it does.
    ImGui::BeginChild("sliders", {0, -std::clamp(em(tabs_ems), output.y * least_tabs_share, output.y * largest_share)});
    sliders_.draw(session);
    ImGui::EndChild();
    ImGui::Spacing();
    draw_tabs(session, guests);
    ImGui::End();
}

void Overlay::draw_tabs(Session& session, const OverlayGuests& guests) {
    if (ImGui::BeginTabBar("tabs")) {
        tab("Measures", [&] { measures_.draw(session.upcoming_tuning()); });
        tab("Jump log", [&] { draw_jump_log(jump_log_); });
        if (guests.level_tab) {
            tab("Level", guests.level_tab);
        }
        tab("Debug", [&] { debug_.draw(session); });
        tab("File", [&] { file_.draw(session); });
        tab("Pose", [&] { draw_blend_weights(blend_weights_); });
        ImGui::EndTabBar();
    }
}

} // namespace coyote
