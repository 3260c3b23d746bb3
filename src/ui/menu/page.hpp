#pragma once

#include "base/geometry.hpp"
#include "gfx/colour.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

// A menu as plain data. Its units are those of a sheet of 1280 by 720, with the origin in the middle and y up.

namespace coyote {

class MenuPainter;
struct LevelCard;

constexpr Vec2 sheet_size{1280, 720};

enum class PageKind : std::uint8_t {
    title,
    levels,
    own_levels,
    pause,
    results,
    options,
    assists,
    comfort,
    controls,
    wardrobe,
    scene,
    ending,
    packs,
    pack,
    practice,
    moves
};

/// What any device can ask of a menu.
enum class MenuKey : std::uint8_t { left, right, up, down, confirm, back, erase, pause };

enum class ItemKind : std::uint8_t { button, toggle, choice, slider, binding, level, garment, text };

/// A sprite, and a figure beside it.
struct IconCount {
    std::string icon;
    std::string text;
};

struct Item {
    ItemKind kind = ItemKind::button;
    std::string label;
    std::string value;
    std::string help; ///< Shown while the cursor is on it.
    Bounds box;
    double share = 0; ///< How full a slider is; 1 for a toggle that is on, a binding that waits, or what is worn.

    std::function<void()> press;       ///< Without it or `turn`, the item refuses.
    std::function<void(int)> turn;     ///< By -1 or 1.
    std::function<void(double)> slide; ///< To a share.
    std::function<void()> erase;

    std::optional<std::size_t> row; ///< Of the page's list, if it scrolls with that.
    std::function<void(MenuPainter&, Vec2 centre)> draw_over;

    const LevelCard* level = nullptr;
    bool locked = false;
    std::string badge;             ///< In a card's corner: its number.
    std::string award;             ///< A sprite for the other corner.
    std::vector<IconCount> counts; ///< What was won in it, or what it takes to open.
    std::vector<Colour> colours;   ///< A garment's.
};

/// Words that cannot be chosen.
struct Caption {
    enum class Style : std::uint8_t { plain, faint, heading, news };

    std::string text;
    Vec2 at;
    Style style = Style::plain;
    double anchor = 0.5; ///< 0 sets it to the right of `at`, and 1 to the left.
    double width = 640;
    std::optional<std::size_t> row;
};

/// One line of a level's results, or of the campaign's.
struct Tally {
    std::string icon; ///< A sprite.
    std::string label;
    std::string value;
    std::string praise;
    Bounds box;
};

/// Rows of which only some show at a time. Any item outside the list lies below it.
struct ScrollList {
    Vec2 bar_top; ///< Level with the top of the rows.
    double pitch = 1;
    std::size_t rows = 0;
    std::size_t shown = 0;
    std::size_t first = 0;

    std::size_t hidden() const { return rows - shown; }
    double height() const { return pitch * static_cast<double>(shown); }
    bool shows(std::optional<std::size_t> row) const { return !row || (*row >= first && *row < first + shown); }
};

struct Page {
    PageKind kind = PageKind::title;
    std::string heading;
    Bounds panel; ///< Empty if the page lies straight on the scene.
    std::vector<Item> items;
    std::vector<Caption> captions;
    std::vector<Tally> tallies;
    std::vector<IconCount> totals; ///< At the top right.
    ScrollList list;
    std::size_t first = 0; ///< Where the cursor starts.
};

inline Bounds centred(Vec2 centre, Vec2 size) {
    return {centre - size / 2, centre + size / 2};
}

/// The part of a slider's or a choice's row that holds its value.
Bounds track_of(const Item& item);

std::optional<std::size_t> item_at(const Page& page, Vec2 point);

/// The nearest item that way from `from`, coming round from the far side if there is none.
std::size_t neighbour(const Page& page, std::size_t from, Vec2 way);

} // namespace coyote
