#pragma once

#include "app/shell/menus.hpp"
#include "ui/menu/page_layout.hpp"

// Each page is made afresh from the state whenever it is needed. Its items keep a reference to that.

namespace coyote {

Page title_page(MenuState& state);
Page pause_page(MenuState& state);
Page results_page(MenuState& state);
Page scene_page(MenuState& state);
Page ending_page(MenuState& state);
Page wardrobe_page(MenuState& state);

/// What is worn, but for the garment at that place among the wardrobe's items.
Outfit outfit_tried_on(const MenuState& state, std::size_t item);

Page levels_page(MenuState& state);
Page own_levels_page(MenuState& state);
Page packs_page(MenuState& state);
Page pack_page(MenuState& state);

/// A card, with no place yet.
Item level_item(MenuState& state, const LevelCard& level);

/// Puts the cursor on that level's card, if the page has one.
void start_on(Page& page, const std::filesystem::path& file);

/// Which page of cards shows that one of the files. The first, if it is not among them.
std::size_t cards_page_of(const Catalogue::Files& files, const std::filesystem::path& file);

Page options_page(MenuState& state);
Page assists_page(MenuState& state);
Page comfort_page(MenuState& state);
Page controls_page(MenuState& state);

// Buttons, with no place yet.
Item action_button(MenuState& state, std::string label, MenuAction menu_action);
Item page_button(MenuState& state, std::string label, PageKind page);
Item back_button(MenuState& state, std::string label = "Back");

/// Minutes, seconds and hundredths: "1:07.35".
std::string time_text(Micros time);

/// "Gold 1:25".
std::string medal_time_text(Medal medal, double par);

struct WinningsKind {
    int Winnings::* count;
    const char* icon;
    const char* label;
};

constexpr std::array<WinningsKind, 3> winnings_kinds{{{&Winnings::coins, "props/coin", "Coins"},
                                                      {&Winnings::secrets, "props/secret", "Secrets"},
                                                      {&Winnings::golds, "menu/gold", "Gold medals"}}};

/// Of each thing that `goal` has any of, as "12 / 50".
std::vector<IconCount> counts_towards(const Winnings& won, const Winnings& goal);

} // namespace coyote
