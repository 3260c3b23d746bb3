#include "workbench/panel/question.hpp"

#include "workbench/panel/theme.hpp"
#include "workbench/panel/widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace coyote {
namespace {

constexpr float question_ems = 31;
constexpr const char* question_name = "Unsaved work";

/// In the order of Question::Answer.
constexpr std::array answer_labels{"Save (Enter)",      "Discard (Del)",   "New file (Enter)", "Merge",       "Replace",
                                   "Keep mine (Enter)", "Take the file's", "Restore (Enter)",  "Cancel (Esc)"};

} // namespace

void Question::ask(Wording wording) {
    open_ = true;
    wording_ = std::move(wording);
    wording_.answers.push_back(Answer::cancel);
}

void Question::handle(const SDL_Event& event) {
    if (answer_) {
        return;
    }
    const SDL_Keycode key =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDL_Keycode{SDLK_UNKNOWN};
    const auto pressed = [&](SDL_GameControllerButton button) {
        return event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == button;
    };
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER || pressed(SDL_CONTROLLER_BUTTON_A)) {
        answer_ = wording_.answers.front();
    } else if ((key == SDLK_DELETE || key == SDLK_BACKSPACE) &&
               std::ranges::count(wording_.answers, Answer::discard) > 0) {
        answer_ = Answer::discard;
    } else if (key == SDLK_ESCAPE || pressed(SDL_CONTROLLER_BUTTON_B)) {
        answer_ = Answer::cancel;
    }
}

void Question::draw() {
    if (!begin_dialog(question_name, open_, question_ems)) {
        return;
    }
    const ImVec2 corner = ImGui::GetWindowPos();
    ImGui::GetForegroundDrawList()->AddRectFilled(
        corner, {corner.x + ImGui::GetWindowWidth(), corner.y + std::round(em(0.18F))}, colour_of(Ink::violet));
    ImGui::Spacing();
    put_bold(wording_.heading);
    put_wrapped(wording_.detail, Ink::faint);
    put_wrapped(wording_.problem, Ink::red);
    const auto count = static_cast<float>(wording_.answers.size());
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 size{(ImGui::GetContentRegionAvail().x + gap) / count - gap, em(1.9F)};
    for (const Answer answer : wording_.answers) {
        if (ImGui::Button(answer_labels.at(static_cast<std::size_t>(answer)), size)) {
            answer_ = answer;
        }
        ImGui::SameLine();
    }
    end_dialog(open_);
}

std::optional<Question::Answer> Question::take_answer() {
    open_ = open_ && !answer_;
    return std::exchange(answer_, std::nullopt);
}

} // namespace coyote
