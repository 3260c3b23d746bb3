#include "app/shell/pages.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

constexpr Vec2 card_size{236, 142};
constexpr Vec2 card_pitch{254, 164};
constexpr double first_row = 194;
constexpr double buttons_row = -264;
constexpr Vec2 button_size{236, 46};
constexpr std::size_t columns = 4;
constexpr std::size_t rows = 3;
constexpr std::size_t each_page = columns * rows;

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

Item level_item(MenuState& state, const LevelCard& level) {
    const LevelRecord record = state.record_of(level.file);
    Item item{.kind = ItemKind::level, .label = level.title, .help = level.error, .level = &level};
    if (!level.error.empty()) {
        return item;
    }
    item.press = [&state, file = level.file] { state.menu_action = {MenuAction::Kind::play, file}; };
    if (level.coins > 0) {
        item.counts.push_back({"props/coin", fmt::format("{}/{}", coins_won(record, level), level.coins)});
    }
    if (level.secrets > 0) {
        item.counts.push_back({record.secret ? "props/secret" : "props/secret_missing"});
    }
    std::vector<std::string> notes;
    item.value = "–:––.––";
    if (const auto best = record.plain.best_on(level.edition)) {
        item.value = time_text(*best);
    } else if (const auto marked = record.marked.best_on(level.edition)) {
        item.value = time_text(*marked) + "*";
        notes.emplace_back("* With assists or your own tuning");
    } else if (record.finished()) {
        notes.emplace_back("Changed since you finished it");
    }
    const std::optional<Medal> medal = medal_won(record, level);
    if (record.finished()) {
        item.award = medal ? spec_of(*medal).sprite : "menu/tick";
    }
    for (const MedalSpec& spec : medal_specs) {
        if (level.par > 0) {
            notes.push_back(medal_time_text(spec.medal, level.par) + (medal == spec.medal ? ", won" : ""));
        }
    }
    item.help = fmt::to_string(fmt::join(notes, "   ·   "));
    return item;
}

void start_on(Page& page, const fs::path& file) {
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        if (const LevelCard* level = page.items[index].level; level != nullptr && level->file == file) {
            page.first = index;
        }
    }
}

Page own_levels_page(MenuState& state) {
    const Catalogue::Files& files = state.catalogue.own();
    Page page{.heading = state.choosing_to_edit ? "Edit which level?" : "Your levels"};
    add_cards(page, state, files, [&](std::size_t number) {
        Item item = level_item(state, state.catalogue.card(files[number]));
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
        Item item = level_item(state, state.catalogue.card(files[number]));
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
