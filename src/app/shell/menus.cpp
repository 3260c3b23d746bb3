#include "app/shell/menus.hpp"

#include "app/shell/pages.hpp"

namespace coyote {

void MenuState::go_to(PageKind page) {
    news.clear();
    if (page == PageKind::own_levels) {
        catalogue.list_own();
        cards_page = cards_page_of(catalogue.own(), level.file);
    } else if (page == PageKind::packs) {
        catalogue.list_packs();
    } else if (page == PageKind::pack) {
        cards_page = cards_page_of(pack->levels(), pack->levels()[next_in_pack()]);
    }
    trail.push_back({page});
}

void MenuState::go_back() {
    trail.pop_back();
}

LevelRecord MenuState::record_of(const std::filesystem::path& file) const {
    return progress.of(catalogue.key_of(file));
}

MenuAction MenuState::action_to_play(const std::filesystem::path& file) const {
    const bool sets_out = file == catalogue.campaign().front() && record_of(file) == LevelRecord{};
    return {sets_out ? MenuAction::Kind::opening : MenuAction::Kind::play, file};
}

std::size_t MenuState::next_in_pack() const {
    const Catalogue::Files& levels = pack->levels();
    const auto next = std::ranges::find_if(levels, [this](const auto& file) { return !record_of(file).finished(); });
    return static_cast<std::size_t>(next - levels.begin()) % levels.size();
}

void Menus::open(std::initializer_list<PageKind> trail) {
    state_.trail.clear();
    state_.listening.reset();
    for (const PageKind page : trail) {
        state_.go_to(page);
    }
}

void Menus::open_pack_page() {
    open({PageKind::title});
    if (state_.catalogue.has_packs()) {
        state_.go_to(PageKind::packs);
    }
    state_.go_to(PageKind::pack);
}

bool Menus::pauses_play() const {
    return is_open() &&
           (state_.trail.front().page == PageKind::pause || state_.trail.front().page == PageKind::practice);
}

void Menus::close() {
    open({});
    sound_ = MenuSound::back;
}

Page Menus::page() {
    // In the order of PageKind.
    constexpr std::array makers{title_page,   levels_page,  own_levels_page, pause_page,    results_page,
                                options_page, assists_page, comfort_page,    controls_page, wardrobe_page,
                                scene_page,   ending_page,  packs_page,      pack_page};
    const PageKind kind = state_.trail.back().page;
    const auto index = static_cast<std::size_t>(kind);
    const std::function<Page()>& of_the_level = kind == PageKind::practice ? state_.practice_page : state_.moves_page;
    Page page = index < makers.size() ? makers.at(index)(state_) : of_the_level();
    page.kind = kind;
    return page_cursor().scrolled(std::move(page));
}

std::size_t Menus::cursor(const Page& page) const {
    return state_.trail.back().cursor.index(page);
}

void Menus::press(MenuKey key) {
    if (!is_open() || state_.listening) {
        return;
    }
    if (key == MenuKey::back) {
        back_out();
    } else if (key == MenuKey::pause && pauses_play()) {
        close();
    } else {
        play(page_cursor().press(page(), key));
    }
}

void Menus::back_out() {
    if (is_on(PageKind::results)) {
        state_.menu_action = {MenuAction::Kind::levels};
    } else if (is_on(PageKind::ending)) {
        state_.menu_action = {state_.pack != nullptr ? MenuAction::Kind::levels : MenuAction::Kind::title};
    } else if (is_on(PageKind::scene)) {
        state_.menu_action = {MenuAction::Kind::end_scene};
    } else if (is_on(PageKind::title)) {
        page_cursor().set_index(page().items.size() - 1); // To Quit, so that one press too many ends nothing.
    } else {
        state_.go_back();
    }
    sound_ = MenuSound::back;
}

void Menus::point(Vec2 at) {
    if (is_open() && !state_.listening) {
        play(page_cursor().point(page(), at));
    }
}

void Menus::touch(Vec2 at) {
    if (is_open() && !std::exchange(state_.listening, std::nullopt)) {
        play(page_cursor().touch(page(), at));
    }
}

void Menus::lift(Vec2 at) {
    if (!is_open()) {
        return;
    }
    const Page shown = page();
    if (shown.kind == PageKind::practice && page_cursor().touched_beside(shown)) {
        close();
    } else {
        play(page_cursor().lift(shown, at));
    }
}

void Menus::offer(Control control) {
    const std::optional<MenuState::Slot> slot = std::exchange(state_.listening, std::nullopt);
    const bool gives_up = control == Control{SDL_SCANCODE_ESCAPE} || control == Control{SDL_CONTROLLER_BUTTON_START};
    if (!slot || gives_up || hardware_of(control) != slot->hardware) {
        sound_ = MenuSound::back;
        return;
    }
    const Rebound rebound = state_.settings.bindings.rebind(slot->action, slot->index, control);
    state_.news = describe(rebound, control, state_.gamepad);
    sound_ = rebound.refused() ? MenuSound::refuse : MenuSound::confirm;
}

} // namespace coyote
