#include "app/shell/pages.hpp"
#include "gfx/prompts.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

Item counter(std::string label, int& value, int most, std::string help) {
    return choice_item(std::move(label), value == 0 ? "None" : std::to_string(value), std::move(help),
                       [&value, most](int way) { value = (value + way + most + 1) % (most + 1); });
}

Item hold_or_toggle(std::string label, bool& toggle, std::string help) {
    return choice_item(std::move(label), toggle ? "Toggle" : "Hold", std::move(help),
                       [&toggle](int /*way*/) { toggle = !toggle; });
}

/// In whole notches of `notch` per cent, coming round at the ends.
Item percentage(std::string label, double& share, double least, double most, int notch, std::string help) {
    const auto turn = [&share, least, most, notch](int way) {
        const double next = (std::round(share * 100 / notch) + way) * notch / 100;
        const double from_the_top = next < least ? most : next;
        share = next > most ? least : from_the_top;
    };
    return choice_item(std::move(label), fmt::format("{:.0f}%", share * 100), std::move(help), turn);
}

Item binding(MenuState& state, MenuState::Slot slot) {
    const std::vector<Control>& controls = state.settings.bindings.of(slot.action, slot.hardware);
    const bool listening = state.listening == slot;
    Item item{.kind = ItemKind::binding, .share = listening ? 1.0 : 0.0};
    if (listening) {
        const bool keys = slot.hardware == Hardware::keyboard;
        item.label = keys ? "Press a key" : "Press a button";
        item.help = fmt::format("Press the new {} for {}. Esc, {} or a tap leaves it as it is.",
                                keys ? "key" : "button", button_names.at(static_cast<std::size_t>(slot.action)),
                                display_name(SDL_CONTROLLER_BUTTON_START, state.gamepad));
    } else if (slot.index < controls.size()) {
        item.label = display_name(controls[slot.index], state.gamepad);
    }
    item.press = [&state, slot] {
        state.news.clear();
        state.listening = slot;
    };
    item.erase = [&state, slot, bound = slot.index < controls.size()] {
        const bool refused = bound && !state.settings.bindings.unbind(slot.action, slot.hardware, slot.index);
        state.news = refused ? "Each action needs at least one key and one button." : "";
    };
    return item;
}

} // namespace

Page options_page(MenuState& state) {
    Settings& settings = state.settings;
    return list_page(
        "Options",
        {slider_item("Volume", settings.volumes.master), slider_item("Music", settings.volumes.music),
         slider_item("Effects", settings.volumes.effects), toggle_item("Full screen", settings.full_screen),
         toggle_item("Vsync", settings.vsync, "Off may answer a little sooner, but can tear the picture."),
         toggle_item("Rumble", settings.rumble), toggle_item("Timer", settings.show_timer),
         toggle_item("Ghost", settings.show_ghost, "Your best run plays beside you.")},
        52, 0,
        {page_button(state, "Comfort", PageKind::comfort), page_button(state, "Assists", PageKind::assists),
         page_button(state, "Controls", PageKind::controls), back_button(state)});
}

Page comfort_page(MenuState& state) {
    Settings& settings = state.settings;
    Comfort& comfort = settings.comfort;
    return list_page(
        "Comfort",
        {percentage("Text size", comfort.text_size, 1, Settings::largest_text, 25,
                    "In menus, signs, speech and the HUD."),
         toggle_item("High contrast", comfort.high_contrast, "Darkens the background and brightens the ground."),
         toggle_item("Less shake", comfort.less_shake), toggle_item("Less flash", comfort.less_flash),
         hold_or_toggle("Guard", settings.toggles.guard,
                        "As a toggle, a tap raises your guard and the next lowers it."),
         hold_or_toggle("Sprint", settings.toggles.sprint, "As a toggle, you sprint after a dash until you stop."),
         hold_or_toggle("Lasso", settings.toggles.lasso, "As a toggle, a tap throws the rope and the next lets go."),
         percentage("Stick dead zone", settings.dead_zone, 0, Settings::widest_dead_zone, 5,
                    "Raise it if the coyote drifts by himself.")},
        52, 0, {back_button(state)});
}

Page assists_page(MenuState& state) {
    Assists& assists = state.settings.assists;
    const auto all_off = [&settings = state.settings] {
        settings.assists = {};
        settings.offer_skip = false;
    };
    Page page = list_page(
        "Assists",
        {slider_item("Game speed", assists.game_speed, Assists::slowest, "Slows the whole game down."),
         toggle_item("Longer windows", assists.longer_windows, "More time for late jumps, early presses and parries."),
         counter("Extra air jumps", assists.air_jumps, Assists::most_air_jumps, "Jump again in mid-air."),
         toggle_item("No damage", assists.no_damage, "Blows cost you no health."),
         toggle_item("Safe hazards", assists.safe_hazards,
                     "Thorns and blades do no harm. A fall or a crush still does."),
         toggle_item("One-button specials", assists.one_button_specials, "Special moves need no motion of the stick."),
         toggle_item("Level skip", state.settings.offer_skip,
                     "The pause menu offers to skip a level. You can come back to it.")},
        52, 72, {{.label = "All off", .press = all_off}, back_button(state)});
    const double y = page.panel.min.y + buttons_room + 48;
    page.captions = {{"Play it your way: levels, coins and medals all count.", {0, y}, Caption::Style::faint},
                     {"Runs with assists have best times of their own.", {0, y - 28}, Caption::Style::faint}};
    return page;
}

Page controls_page(MenuState& state) {
    constexpr double pitch = 39;
    constexpr Vec2 cell{146, 34};
    constexpr double cell_pitch = cell.x + 6;
    Page page{.heading = "Controls", .panel = centred({0, 20}, {1140, 636})};
    const double top = page.panel.max.y - heading_room - 42;
    for (std::size_t row = 0; row < button_names.size(); ++row) {
        const double y = top - pitch * static_cast<double>(row);
        page.captions.push_back({readable_name(button_names[row]), {-530, y}, Caption::Style::plain, 0, 110});
        for (const auto& [hardware, left] : {std::pair{Hardware::keyboard, -335.0}, {Hardware::gamepad, 151.0}}) {
            for (std::size_t index = 0; index < Bindings::most_controls; ++index) {
                lay_out(page, {binding(state, {static_cast<Button>(row), hardware, index})},
                        {left + cell_pitch * static_cast<double>(index), y}, {}, cell);
            }
        }
    }
    page.captions.push_back({"Keyboard", {-335 + cell_pitch, top + 36}, Caption::Style::faint});
    page.captions.push_back({"Gamepad", {151 + cell_pitch, top + 36}, Caption::Style::faint});
    page.captions.push_back({state.news, {0, page.panel.min.y + 104}, Caption::Style::news, 0.5, 1060});
    const auto reset = [&state](const char* label, Hardware hardware) {
        return Item{.label = label, .press = [&state, hardware] {
                        state.settings.bindings.reset(hardware);
                        state.news.clear();
                    }};
    };
    lay_out_row(
        page,
        {reset("Reset keyboard", Hardware::keyboard), reset("Reset gamepad", Hardware::gamepad), back_button(state)},
        page.panel.min.y + 48, {240, 46});
    return page;
}

} // namespace coyote
