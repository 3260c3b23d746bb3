#include "overlay/messages.hpp"

#include "overlay/theme.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coyote {
namespace {

constexpr float widest_message_ems = 36;
constexpr float counters_share = 0.1F; ///< Of the height, left to the coins and the clock.
constexpr float question_ems = 25;
constexpr const char* question_name = "Unsaved work";

} // namespace

void draw_messages(std::span<const Message> messages, float width) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const float pad = std::round(em(0.6F));
    const float wrap = std::min(em(widest_message_ems), width - 4 * pad);
    float top = std::round(ImGui::GetIO().DisplaySize.y * counters_share);
    for (const Message& message : messages) {
        const ImVec2 size = ImGui::CalcTextSize(message.text.c_str(), nullptr, false, wrap);
        const float left = std::round((width - size.x) / 2) - pad;
        const ImVec2 end{left + size.x + 2 * pad, top + size.y + 2 * pad};
        list.AddRectFilled({left, top}, end, colour_of(Ink::panel));
        list.AddRectFilled({left, top}, {end.x, top + std::round(em(0.18F))}, colour_of(message.ink));
        list.AddText(nullptr, 0, {left + pad, top + pad + 1}, colour_of(Ink::text), message.text.c_str(), nullptr,
                     wrap);
        top = end.y + pad / 2;
    }
}

void QuitQuestion::ask(std::string work, std::string file, std::string problem) {
    open_ = true;
    work_ = std::move(work);
    file_ = std::move(file);
    problem_ = std::move(problem);
}

void QuitQuestion::handle(const SDL_Event& event) {
    if (answer_) {
        return;
    }
    const SDL_Keycode key =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDL_Keycode{SDLK_UNKNOWN};
    const auto pressed = [&](SDL_GameControllerButton button) {
        return event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == button;
    };
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER || pressed(SDL_CONTROLLER_BUTTON_A)) {
        answer_ = Answer::save;
    } else if (key == SDLK_DELETE || key == SDLK_BACKSPACE) {
        answer_ = Answer::discard;
    } else if (key == SDLK_ESCAPE || pressed(SDL_CONTROLLER_BUTTON_B)) {
        answer_ = Answer::cancel;
    }
}

void QuitQuestion::draw() {
    if (open_ && !ImGui::IsPopupOpen(question_name)) {
        ImGui::OpenPopup(question_name);
    }
    const ImVec2 output = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({output.x / 2, output.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(question_ems), 0});
    if (!ImGui::BeginPopupModal(question_name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) {
        return;
    }
    const ImVec2 corner = ImGui::GetWindowPos();
    ImGui::GetForegroundDrawList()->AddRectFilled(
        corner, {corner.x + ImGui::GetWindowWidth(), corner.y + std::round(em(0.18F))}, colour_of(Ink::violet));
    ImGui::Spacing();
    put_bold("Save your " + work_ + " before you go?");
    put_wrapped("It has changes that are in no file. Save writes it to " + file_, Ink::faint);
    put_wrapped(problem_, Ink::red);
    const ImVec2 size{(ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3, em(1.9F)};
    for (const auto& [label, answer] :
         {std::pair{"Save (Enter)", Answer::save}, std::pair{"Discard (Del)", Answer::discard},
          std::pair{"Cancel (Esc)", Answer::cancel}}) {
        if (ImGui::Button(label, size)) {
            answer_ = answer;
        }
        ImGui::SameLine();
    }
    if (!open_) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

std::optional<QuitQuestion::Answer> QuitQuestion::take_answer() {
    open_ = open_ && !answer_;
    return std::exchange(answer_, std::nullopt);
}

} // namespace coyote
