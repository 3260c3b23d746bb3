#include "workbench/panel/overlay.hpp"

#include "analysis/zone_settings.hpp"
#include "base/text.hpp"
#include "game/powers.hpp"
#include "workbench/moves/moves_pane.hpp"
#include "workbench/panel/blend_pane.hpp"
#include "workbench/panel/file_pane.hpp"
#include "workbench/panel/jump_log_pane.hpp"
#include "workbench/panel/shortcut_keys.hpp"
#include "workbench/panel/theme.hpp"

#include <utility>

namespace coyote {
namespace {

constexpr float panel_ems = 23.5F;
constexpr float largest_share = 0.5F; ///< Of the width for the panel, and of its height for the tabs.
constexpr float tabs_ems = 16.5F;
constexpr float tab_padding_ems = 0.3F; ///< Less than a button's, so that all the titles fit.
constexpr float least_tabs_share = 0.33F;
constexpr float tall_tab_share = 0.55F;

float panel_width() {
    return std::round(std::min(em(panel_ems), ImGui::GetIO().DisplaySize.x * largest_share));
}

Message message_of(const FileOutcome& notice) {
    if (notice.message.empty()) {
        return {"F1 closes the panel.", Ink::faint};
    }
    return {notice.message, notice.failed ? Ink::red : Ink::green};
}

ImVec2 tab_padding() {
    return {std::floor(em(tab_padding_ems)), ImGui::GetStyle().FramePadding.y};
}

template <typename Content>
bool tab(const char* title, const Content& draw_content) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, tab_padding());
    const bool open = ImGui::BeginTabItem(title);
    ImGui::PopStyleVar();
    if (open) {
        ImGui::BeginChild("content");
        draw_content();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
    return open;
}

} // namespace

Overlay::Overlay(SDL_Window* window, SDL_Renderer* renderer, const std::filesystem::path& tuning_file,
                 const std::filesystem::path& presets_folder)
    : gui_(window, renderer), editor_(as_typed(tuning_file)), bar_(presets_folder) {}

void Overlay::back_out() {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        ImGui::SetWindowFocus(nullptr);
    } else {
        open_ = false;
    }
}

void Overlay::handle(const SDL_Event& event) {
    gui_.handle(event);
    if (!open_ || event.type != SDL_KEYDOWN || event.key.repeat != 0 ||
        (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) {
        return;
    }
    for (const SDL_Keycode letter : {SDLK_s, SDLK_b, SDLK_f, SDLK_z, SDLK_y}) {
        const bool for_the_field = gui_.typing() && (letter == SDLK_z || letter == SDLK_y); // It has its own undo.
        if (event.key.keysym.scancode == shortcut_key(letter) && !for_the_field) {
            shortcuts_.push_back({.sym = letter, .mod = event.key.keysym.mod});
        }
    }
}

void Overlay::forget_textures() {
    gui_.forget_textures();
    if (moves_ != nullptr) {
        moves_->forget_textures();
    }
}

void Overlay::observe(const Session& session) {
    if (!session.events().empty()) {
        jump_log_.observe(session.events(),
                          tuning_at_player(session.tuning(), session.world(), session.state(), session.prop_motions()));
    }
    jump_.observe(session);
    if (moves_ != nullptr) {
        moves_->observe(session);
    }
}

void Overlay::take_shortcuts(Session& session) {
    if (gui_.typing()) {
        if (!shortcuts_.empty() && gui_.caught_up()) {
            ImGui::SetWindowFocus(nullptr); // The field hands in its value first.
        }
        return;
    }
    for (const SDL_Keysym& key : std::exchange(shortcuts_, {})) {
        if (key.sym == SDLK_y || (key.sym == SDLK_z && (key.mod & KMOD_SHIFT) != 0)) {
            on_moves_tab_ ? moves_->redo() : editor_.redo(session);
        } else if (key.sym == SDLK_z) {
            on_moves_tab_ ? moves_->undo() : editor_.undo(session);
        } else if (key.sym == SDLK_b) {
            editor_.switch_side(session);
        } else if (key.sym == SDLK_s && on_moves_tab_) {
            moves_->save();
        } else if (key.sym == SDLK_s) {
            editor_.save(session);
        } else if (key.sym == SDLK_f) {
            bar_.focus_search();
        }
    }
}

void Overlay::draw(Session& session, const std::optional<Viewport>& viewport, double blend, double frame_seconds,
                   const OverlayHooks& hooks) {
    gui_.begin_frame(frame_seconds);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) { // So that a whole drag is one step of undo.
        editor_.settle(session);
        if (moves_ != nullptr && !gui_.typing()) {
            moves_->settle();
        }
        take_shortcuts(session);
    }
    if (!open_ && !hooks.need_pointer) {
        ImGui::SetWindowFocus(nullptr);
    }
    if (!open_ && !hooks.need_pointer && !hooks.menu_needs_pointer) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    }
    // A panel closed in mid-typing stays for one more frame, in which the field hands in its value.
    const bool was_drawn = std::exchange(covered_share_, 0) > 0;
    if (open_ || (was_drawn && gui_.typing())) {
        if (viewport) {
            debug_.draw_over_scene(session, *viewport, blend);
            jump_.draw_over_scene(session, editor_, *viewport, ImGui::GetIO().DisplaySize.x - panel_width());
        }
        draw_panel(session, hooks);
    }
    if (hooks.over_game) {
        hooks.over_game();
    }
    gui_.end_frame();
}

void Overlay::draw_panel(Session& session, const OverlayHooks& hooks) {
    const ImVec2 output = ImGui::GetIO().DisplaySize;
    const float width = panel_width();
    covered_share_ = width / std::max(output.x, 1.0F);
    ImGui::SetNextWindowPos({output.x - width, 0});
    ImGui::SetNextWindowSize({width, output.y});
    ImGui::Begin("Panel", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    bar_.draw(editor_, session);
    ImGui::Spacing();

    // The sliders scroll and the tabs stay, so that any slider can be seen together with what it does.
    if (!on_moves_tab_ || !trimmed(bar_.query()).empty()) {
        const float usual = std::clamp(em(tabs_ems), output.y * least_tabs_share, output.y * largest_share);
        ImGui::BeginChild("sliders", {0, on_level_tab_ && hooks.tall_level_tab ? -output.y * tall_tab_share : -usual});
        sliders_.draw(session, editor_.saved(), bar_.query());
        ImGui::EndChild();
        ImGui::Spacing();
    }

    const auto [line, ink] = on_moves_tab_ ? moves_->notice() : message_of(editor_.notice(session));
    const float line_height = ImGui::CalcTextSize(line.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::BeginChild("tabs", {0, -(line_height + ImGui::GetStyle().ItemSpacing.y)});
    draw_tabs(session, hooks);
    ImGui::EndChild();
    put_wrapped(line, ink);
    ImGui::End();
}

void Overlay::draw_tabs(Session& session, const OverlayHooks& hooks) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, tab_padding());
    const bool shown = ImGui::BeginTabBar("tabs");
    ImGui::PopStyleVar();
    if (shown) {
        tab("Jump", [&] { jump_.draw(session, editor_); });
        tab("Chart", [&] { chart_.draw(session); });
        tab("Timing", [&] {
            draw_near_misses(tester_plays_, session.world().level());
            draw_jump_log(jump_log_, with_scaled_windows(session.upcoming_tuning()));
        });
        on_level_tab_ = hooks.level_tab && tab("Level", hooks.level_tab);
        tab("Debug", [&] {
            debug_.draw(session);
            ImGui::Separator();
            put_text("Pose", Ink::faint);
            draw_blend_weights(blend_weights_);
        });
        tab("File", [&] { draw_file_pane(editor_, session); });
        on_moves_tab_ = moves_ != nullptr && tab("Moves", [&] { moves_->draw(session); });
        ImGui::EndTabBar();
    }
}

} // namespace coyote
