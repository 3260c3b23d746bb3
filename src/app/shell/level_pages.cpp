#include "app/shell/pages.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

constexpr Vec2 card_size{236, 142};
constexpr Vec2 card_pitch{254, 164};
constexpr double first_row = 194;
constexpr double cards_left = -425;
constexpr double buttons_row = -264;
constexpr Vec2 button_size{236, 46};
constexpr std::size_t columns = 4;
constexpr std::size_t rows = 3;
constexpr std::size_t each_page = columns * rows;

Item level_item(MenuState& state, const fs::path& file) {
    const LevelCard& level = state.catalogue.card(file);
    const LevelRecord record = state.record_of(file);
    Item item{.kind = ItemKind::level, .label = level.title, .help = level.error, .level = &level};
    if (!level.error.empty()) {
        return item;
    }
    item.press = [&state, file] { state.menu_action = {MenuAction::Kind::play, file}; };
    item.finished = record.finished();
    item.secret_found = record.secret;
    item.coins = level.coins > 0 ? fmt::format("{} / {}", coins_won(record, level), level.coins) : "";
    item.value = "–:––.––";
    if (const auto best = record.plain.best_on(level.edition)) {
        item.value = time_text(*best);
    } else if (const auto marked = record.marked.best_on(level.edition)) {
        item.value = time_text(*marked) + "*";
        item.help = "* This time is from a marked run: one with assists or changed tuning.";
    } else if (item.finished) {
        item.help = "The level has been edited since you set a time on it.";
    }
    return item;
}

Item campaign_item(MenuState& state, std::size_t number, bool locked) {
    Item item = level_item(state, state.catalogue.campaign()[number]);
    item.label = fmt::format("{}   {}", number + 1, item.label);
    if (locked) {
        item.locked = true;
        item.press = {};
        item.value.clear();
        item.help = fmt::format("Finish level {} to open this one.", number);
    }
    return item;
}

void start_on(Page& page, const fs::path& file) {
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        if (const LevelCard* level = page.items[index].level; level != nullptr && level->file == file) {
            page.first = index;
        }
    }
}

struct RegionLevels {
    std::string name;
    double order = 0;
    std::vector<Item> items;
};

/// The regions that the campaign visits, in their order.
std::vector<RegionLevels> campaign_by_region(MenuState& state) {
    const std::size_t unlocked = state.unlocked();
    std::vector<RegionLevels> regions;
    std::string name{default_region};
    double order = std::numeric_limits<double>::lowest();
    for (std::size_t number = 0; number < state.catalogue.campaign().size(); ++number) {
        Item item = campaign_item(state, number, number >= unlocked);
        name = item.level->error.empty() ? item.level->region : name; // A broken one stays by its neighbour.
        order = state.themes.of(name).region.order.value_or(order);
        auto region = std::ranges::find(regions, name, &RegionLevels::name);
        if (region == regions.end()) {
            region = regions.insert(region, {name, order});
        }
        region->items.push_back(std::move(item));
    }
    std::ranges::stable_sort(regions, {}, &RegionLevels::order);
    return regions;
}

/// To the left of `at`. Several words go on two lines, with half of them on each.
void add_region_title(Page& page, const std::string& title, Vec2 at, std::size_t row) {
    const std::vector<std::string_view> words = words_of(title);
    const auto half = words.begin() + (std::ssize(words) + 1) / 2;
    at.y += words.size() > 1 ? 16 : 1;
    for (const std::span<const std::string_view> line :
         {std::span{words.begin(), half}, std::span{half, words.end()}}) {
        if (!line.empty()) {
            page.captions.push_back({fmt::to_string(fmt::join(line, " ")), at, Caption::Style::heading, 1, 160, row});
        }
        at.y -= 30;
    }
}

/// Adds rows to the page's list: one, or as many as keep the cards wide enough to read.
void add_region(Page& page, const std::string& title, std::vector<Item> items) {
    constexpr std::size_t most_columns = 5;
    const std::size_t row_count = (items.size() + most_columns - 1) / most_columns;
    const std::size_t across = std::max(columns, (items.size() + row_count - 1) / row_count);
    const double pitch = card_pitch.x * columns / static_cast<double>(across);
    const Vec2 size{pitch * card_size.x / card_pitch.x, card_size.y};
    for (std::size_t first = 0; first < items.size(); first += across) {
        const std::size_t row = page.list.rows++;
        const double y = first_row - card_pitch.y * static_cast<double>(row);
        add_region_title(page, title, {cards_left - 26, y}, row);
        for (std::size_t column = 0; column < across && first + column < items.size(); ++column) {
            Item& item = page.items.emplace_back(std::move(items[first + column]));
            item.row = row;
            item.box = centred({cards_left + size.x / 2 + pitch * static_cast<double>(column), y}, size);
        }
    }
}

/// A short list goes in the middle of the room that a long one fills.
void centre_rows(Page& page) {
    const Vec2 shift = upward * card_pitch.y * -static_cast<double>(rows - page.list.shown) / 2;
    for (Item& item : page.items) {
        item.box = item.box.moved(shift);
    }
    for (Caption& caption : page.captions) {
        caption.at += shift;
    }
}

std::size_t page_count(const Catalogue::Files& files) {
    return std::max<std::size_t>(1, (files.size() + each_page - 1) / each_page);
}

/// Lays out the cards of the page that is showing. `item_for` is given a file's place among all.
void add_cards(Page& page, const MenuState& state, const Catalogue::Files& files,
               const std::function<Item(std::size_t)>& item_for) {
    const std::size_t first = state.cards_page % page_count(files) * each_page;
    const std::size_t count = std::min(each_page, files.size() - first);
    const double middle = (static_cast<double>(std::min(count, columns)) - 1) / 2;
    for (std::size_t place = 0; place < count; ++place) {
        const std::size_t row = place / columns;
        const Vec2 at{card_pitch.x * (static_cast<double>(place % columns) - middle),
                      first_row - card_pitch.y * static_cast<double>(row)};
        lay_out(page, {item_for(first + place)}, at, {}, card_size);
    }
}

/// It comes third from the end of the page's items, and the cursor stays on it.
void add_paging(std::vector<Item>& buttons, MenuState& state, const Catalogue::Files& files, Page (*make)(MenuState&)) {
    if (const std::size_t pages = page_count(files); pages > 1) {
        buttons.push_back(
            {.label = fmt::format("Page {} of {}", state.cards_page % pages + 1, pages), .press = [&state, make] {
                 ++state.cards_page;
                 state.trail.back().cursor.set_index(make(state).items.size() - 3);
             }});
    }
}

/// A long title is cut, so that it leaves room for the author.
std::string byline(const std::string& title, const std::string& author) {
    const std::string shown = pack::plain_line(title, 48);
    return author.empty() ? title : fmt::format("{}{}, by {}", shown, shown == title ? "" : "…", author);
}

} // namespace

std::size_t cards_page_of(const Catalogue::Files& files, const fs::path& file) {
    const auto found = std::ranges::find(files, file);
    return found == files.end() ? 0 : static_cast<std::size_t>(found - files.begin()) / each_page;
}

Page levels_page(MenuState& state) {
    Page page{.heading = "Choose a trail",
              .list = {.bar_top = {604, first_row + card_pitch.y / 2}, .pitch = card_pitch.y}};
    for (RegionLevels& region : campaign_by_region(state)) {
        add_region(page, state.themes.of(region.name).region.title, std::move(region.items));
    }
    page.list.shown = std::min(page.list.rows, rows);
    centre_rows(page);
    start_on(page, state.catalogue.campaign()[state.unlocked() - 1]);
    start_on(page, state.level.file);

    std::vector<Item> more;
    for (const fs::path& room : state.catalogue.practice()) {
        more.insert(more.begin(),
                    action_button(state, state.catalogue.card(room).title, {MenuAction::Kind::play, room}));
    }
    more.push_back(page_button(state, "Your levels", PageKind::own_levels));
    more.push_back(back_button(state));
    lay_out(page, std::move(more), {cards_left + button_size.x / 2, buttons_row}, {card_pitch.x, 0}, button_size);
    return page;
}

Page own_levels_page(MenuState& state) {
    const Catalogue::Files& files = state.catalogue.own();
    Page page{.heading = state.choosing_to_edit ? "Edit which level?" : "Your levels"};
    add_cards(page, state, files, [&](std::size_t number) {
        Item item = level_item(state, files[number]);
        if (state.choosing_to_edit) {
            item.help = item.help.empty() ? "Open it in the editor." : item.help;
            item.press = [&state, file = files[number]] {
                state.choosing_to_edit = false;
                state.menu_action = {MenuAction::Kind::edit, file};
            };
        }
        return item;
    });
    start_on(page, state.level.file);
    const std::string folder = state.catalogue.own_folder().string();
    if (files.empty()) {
        page.captions = {{"Nothing here yet", {0, 110}, Caption::Style::heading},
                         {"Start a new level, or save a map from Tiled in this folder:", {0, 50}, {}, 0.5, 1100},
                         {folder, {0, 10}, Caption::Style::faint, 0.5, 1100},
                         {"Or drop a map or a pack on the window to play it at once.", {0, -50}, {}, 0.5, 1100}};
    }
    std::vector<Item> buttons{action_button(state, "New level", {MenuAction::Kind::edit})};
    if (!files.empty()) {
        buttons.push_back({.label = state.choosing_to_edit ? "Play one" : "Edit one", .press = [&state] {
                               state.choosing_to_edit = !state.choosing_to_edit;
                               state.trail.back().cursor.set_index(0);
                           }});
    }
    add_paging(buttons, state, files, own_levels_page);
    buttons.push_back(
        {.label = "Look again", .help = "In " + folder, .press = [&state] { state.catalogue.list_own(); }});
    buttons.push_back(back_button(state));
    lay_out_row(page, std::move(buttons), buttons_row, {button_size.x * 0.88, button_size.y});
    return page;
}

Page packs_page(MenuState& state) {
    std::vector<Item> items;
    for (const Catalogue::ListedPack& each : state.catalogue.packs()) {
        const pack::Manifest& manifest = each.manifest;
        const std::string label =
            each.error.empty() ? byline(manifest.title, manifest.author) : manifest.title + " cannot be opened";
        Item item = action_button(state, label, {MenuAction::Kind::open_pack, each.path});
        item.help = each.error.empty() ? each.path.string() : each.error;
        item.press = each.error.empty() ? item.press : nullptr;
        items.push_back(std::move(item));
    }
    return list_page("Packs", std::move(items), 60, 0,
                     {{.label = "Look again",
                       .help = "In " + state.catalogue.packs_folder().string(),
                       .press = [&state] { state.catalogue.list_packs(); }},
                      back_button(state)});
}

Page pack_page(MenuState& state) {
    const Catalogue::Files& files = state.pack->levels();
    Page page{.heading = byline(state.pack->title(), state.pack->manifest().author)};
    add_cards(page, state, files, [&](std::size_t number) {
        Item item = level_item(state, files[number]);
        item.label = fmt::format("{}   {}", number + 1, item.label);
        if (item.help.empty()) {
            item.help =
                "Your attempts are recorded, on this machine only. In a level, N leaves a note for the designer.";
        }
        return item;
    });
    page.list.shown = std::min(rows, (page.items.size() + columns - 1) / columns);
    centre_rows(page);
    page.list = {};
    start_on(page, files[state.next_in_pack()]);
    std::vector<Item> buttons;
    add_paging(buttons, state, files, pack_page);
    buttons.push_back(action_button(state, "Export my plays", {MenuAction::Kind::export_plays}));
    buttons.back().help =
        state.news.empty() ? "One file for the designer: your buttons, paths, deaths and notes. No user name or path."
                           : state.news;
    buttons.push_back(back_button(state));
    lay_out_row(page, std::move(buttons), buttons_row, button_size);
    return page;
}

} // namespace coyote
