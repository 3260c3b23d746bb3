#pragma once

#include "app/profile/profile.hpp"
#include "app/shell/campaign.hpp"
#include "scene/theme.hpp"
#include "ui/menu/page_cursor.hpp"

namespace coyote {

/// What a menu asks of the game.
struct MenuAction {
    enum class Kind : std::uint8_t {
        play,
        edit,
        restart,
        retry,
        skip_level,
        title,
        levels,
        opening, ///< The scene, and then `level` or else the level select.
        ending,  ///< The campaign's scene, and then the credits.
        end_scene,
        credits,
        open_pack,
        note,
        export_plays,
        quit
    };

    Kind kind = Kind::play;
    std::filesystem::path level; ///< To play or edit, or a pack to open. With none, the editor starts a new one.

    bool operator==(const MenuAction&) const = default;
};

/// How a level was finished.
struct Results {
    Micros time{};
    RunFlags run_flags;
    RunOutcome outcome;
    int coins = 0;
    int secrets = 0;
    int deaths = 0;
    Prizes prizes; ///< Those that it opened.
};

/// All that the pages are made from, and that their items change.
struct MenuState {
    /// One of an action's keys or buttons.
    struct Slot {
        Button action = Button::jump;
        Hardware hardware = Hardware::keyboard;
        std::size_t index = 0;

        bool operator==(const Slot&) const = default;
    };

    struct Place {
        PageKind page = PageKind::title;
        PageCursor cursor;
    };

    Catalogue& catalogue;
    const Themes& themes;
    const PlayerProgress& progress;
    Settings settings;
    Wardrobe wardrobe;
    Device gamepad = Device::xbox;
    bool one_level = false;           ///< `coyote play` has no title and no level select.
    LevelCard level;                  ///< The one being played, or last played.
    const pack::Pack* pack = nullptr; ///< Whose page was last open, or whose level was last played. Not the campaign.
    bool recording = false;           ///< The attempt under way is kept for a pack's designer.
    bool practising = false;
    std::function<Page()> practice_page; ///< Of the room being played.
    std::function<Page()> moves_page;    ///< Of the level being played.
    Results results;

    std::vector<Place> trail;      ///< The pages that lead to the open one, which is last.
    std::size_t cards_page = 0;    ///< Of the user's own levels, or of a pack's.
    bool choosing_to_edit = false; ///< A press on one of the user's levels edits it.
    std::optional<Slot> listening;
    std::string news; ///< What came of the last rebinding or export.
    std::optional<MenuAction> menu_action;

    void go_to(PageKind page);
    void go_back();
    LevelRecord record_of(const std::filesystem::path& file) const;

    /// For a level of the campaign. The opening comes before the first try at the first.
    MenuAction action_to_play(const std::filesystem::path& file) const;

    /// Where to go on in `pack`: its first level that is not finished, or else its first.
    std::size_t next_in_pack() const;
};

/// The game's pages, and the way from one to the next. It knows nothing of drawing.
class Menus {
public:
    explicit Menus(MenuState state) : state_(std::move(state)) {}

    MenuState& state() { return state_; }
    bool is_open() const { return !state_.trail.empty(); }
    bool is_on(PageKind page) const { return is_open() && state_.trail.back().page == page; }

    /// Whether what is open was opened over a level, to which closing it goes back.
    bool pauses_play() const;

    /// The last of `trail` shows, and going back leads through the rest. With none, the menus close.
    void open(std::initializer_list<PageKind> trail);

    /// The page of `state().pack`, reached through the list of packs if there is any to list.
    void open_pack_page();

    // These two need an open menu. The page's items work on `state()`.
    Page page();
    std::size_t cursor(const Page& page) const;

    void press(MenuKey key);

    // The mouse or a finger.
    void point(Vec2 at);
    void touch(Vec2 at);
    void lift(Vec2 at);
    bool dragging() const { return is_open() && state_.trail.back().cursor.dragging(); }

    /// While `state().listening`. A control of the other hardware, or a key of the menus' own, gives up.
    void offer(Control control);

    std::optional<MenuSound> take_sound() { return std::exchange(sound_, std::nullopt); }

private:
    PageCursor& page_cursor() { return state_.trail.back().cursor; }
    void play(std::optional<MenuSound> sound) { sound_ = sound ? sound : sound_; }
    void close();
    void back_out();

    MenuState state_;
    std::optional<MenuSound> sound_;
};

} // namespace coyote
