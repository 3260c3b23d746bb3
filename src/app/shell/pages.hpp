#pragma once

#include "app/shell/menus.hpp"
#include "ui/menu/page_layout.hpp"

// Each page is made afresh from the state whenever it is needed. Its items keep a reference to that.

namespace coyote {

Page title_page(MenuState& state);
Page pause_page(MenuState& state);
Page results_page(MenuState& state);
Page ending_page(MenuState& state);

Page levels_page(MenuState& state);
Page own_levels_page(MenuState& state);
Page packs_page(MenuState& state);
Page pack_page(MenuState& state);

/// Which page of cards shows that one of the files. The first, if it is not among them.
std::size_t cards_page_of(const Catalogue::Files& files, const std::filesystem::path& file);

Page options_page(MenuState& state);
Page assists_page(MenuState& state);
Page controls_page(MenuState& state);

// Buttons, with no place yet.
Item action_button(MenuState& state, std::string label, MenuAction menu_action);
Item page_button(MenuState& state, std::string label, PageKind page);
Item back_button(MenuState& state, std::string label = "Back");

/// Minutes, seconds and hundredths: "1:07.35".
std::string time_text(Micros time);

/// The coins that were ever brought to the goal of the level as it is now, the secret apart.
int coins_won(const LevelRecord& record, const LevelCard& level);

} // namespace coyote
