#include "workbench/panel/messages.hpp"

#include "workbench/panel/theme.hpp"

#include <algorithm>
#include <cmath>

namespace coyote {
namespace {

constexpr float widest_message_ems = 36;
constexpr float counters_share = 0.1F; ///< Of the height, left to the coins and the clock.

} // namespace

void News::tell(Message message) {
    constexpr double seconds_to_notice = 1.2;
    constexpr double seconds_per_letter = 0.05;
    seconds_left_ = seconds_to_notice + seconds_per_letter * static_cast<double>(message.text.size());
    message_ = std::move(message);
}

void News::add_to(std::vector<Message>& shown, double frame_seconds) {
    seconds_left_ -= frame_seconds;
    if (seconds_left_ > 0) {
        shown.push_back(message_);
    }
}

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

} // namespace coyote
