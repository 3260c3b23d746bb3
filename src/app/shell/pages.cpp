#include "app/shell/pages.hpp"

#include <fmt/core.h>

namespace coyote {

Item action_button(MenuState& state, std::string label, MenuAction menu_action) {
    return {.label = std::move(label),
            .press = [&state, menu_action = std::move(menu_action)] { state.menu_action = menu_action; }};
}

Item page_button(MenuState& state, std::string label, PageKind page) {
    return {.label = std::move(label), .press = [&state, page] { state.go_to(page); }};
}

Item back_button(MenuState& state, std::string label) {
    return {.label = std::move(label), .press = [&state] { state.go_back(); }};
}

std::string time_text(Micros time) {
    const auto hundredths = time / std::chrono::milliseconds{10};
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string medal_time_text(Medal medal, double par) {
    const auto seconds = time_for(medal, par) / std::chrono::seconds{1};
    return fmt::format("{} {}:{:02}", spec_of(medal).name, seconds / 60, seconds % 60);
}

std::vector<IconCount> counts_towards(const Winnings& won, const Winnings& goal) {
    std::vector<IconCount> counts;
    for (const auto& [count, icon, label] : winnings_kinds) {
        if (goal.*count > 0) {
            counts.push_back({icon, fmt::format("{} / {}", std::min(won.*count, goal.*count), goal.*count)});
        }
    }
    return counts;
}

} // namespace coyote
