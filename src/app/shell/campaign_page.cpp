#include "app/shell/pages.hpp"

#include <fmt/core.h>

// The level select: a row of cards for each region.

namespace coyote {
namespace {

constexpr double list_width = 1212;
constexpr double list_top = 292;
constexpr double list_height = 528;

/// How the list is laid out for a size of text.
struct CardGrid {
    explicit CardGrid(double text_size)
        : across(text_size > 1 ? 3 : 6), shown(text_size > 1 ? 3 : 4), title_room(8 + 24 * text_size) {}

    Vec2 pitch() const { return {list_width / static_cast<double>(across), list_height / static_cast<double>(shown)}; }

    std::size_t across;
    std::size_t shown;
    double title_room;
};

Item campaign_item(MenuState& state, const CampaignRegion& region, const CampaignLevel& level) {
    Item item = level_item(state, *level.card);
    item.badge = level.card->remix ? "Remix" : std::to_string(level.number);
    if (level.open) {
        if (level.number == 1 && item.press) {
            item.press = [&state, file = level.card->file] { state.menu_action = state.action_to_play(file); };
        }
        return item;
    }
    item.locked = true;
    item.press = {};
    item.counts.clear();
    if (level.card->remix) {
        item.counts = counts_towards(region.score.won, region.remix_price());
        item.help = fmt::format("A hard extra. To open it, bring {} to this region's goals.",
                                shortfall_text(region.score.won, region.remix_price()));
    } else {
        item.help = fmt::format("Finish level {} to open this one.", level.number - 1);
    }
    return item;
}

void add_region_rows(Page& page, MenuState& state, const CampaignRegion& region, const CardGrid& grid) {
    constexpr double gap = 14;
    const Vec2 pitch = grid.pitch();
    const Vec2 size{pitch.x - gap, pitch.y - grid.title_room - 2};
    for (std::size_t index = 0; index < region.levels.size(); ++index) {
        const std::size_t column = index % grid.across;
        page.list.rows += column == 0 ? 1 : 0;
        const std::size_t row = page.list.rows - 1;
        const Vec2 corner{(gap - list_width) / 2 + pitch.x * static_cast<double>(column),
                          list_top - pitch.y * static_cast<double>(row) - grid.title_room};
        if (column == 0) {
            page.captions.push_back({state.themes.of(region.name).region.title,
                                     corner + Vec2{2, grid.title_room / 2 + 1}, Caption::Style::news, 0, 600, row});
        }
        Item& item = page.items.emplace_back(campaign_item(state, region, region.levels[index]));
        item.row = row;
        item.box = {corner - upward * size.y, corner + Vec2{size.x, 0}};
    }
}

/// One whose theme gives no order stays after the one before it.
void sort_by_theme(std::vector<CampaignRegion>& regions, const Themes& themes) {
    std::map<std::string, double> orders;
    for (double order = std::numeric_limits<double>::lowest(); const CampaignRegion& region : regions) {
        orders[region.name] = order = themes.of(region.name).region.order.value_or(order);
    }
    std::ranges::stable_sort(regions, {}, [&](const CampaignRegion& region) { return orders[region.name]; });
}

} // namespace

Page levels_page(MenuState& state) {
    const CardGrid grid{state.settings.comfort.text_size};
    Campaign campaign = campaign_of(state.catalogue, state.progress);
    sort_by_theme(campaign.regions, state.themes);
    Page page{.heading = "Choose a trail", .list = {.bar_top = {620, list_top}, .pitch = grid.pitch().y}};
    for (const CampaignRegion& region : campaign.regions) {
        add_region_rows(page, state, region, grid);
    }
    page.list.shown = std::min(page.list.rows, grid.shown);
    page.totals = counts_towards(campaign.score.won, campaign.score.all);
    start_on(page, state.catalogue.campaign()[furthest_open(state.catalogue, state.progress)]);
    start_on(page, state.level.file);

    std::vector<Item> more;
    for (const std::filesystem::path& room : state.catalogue.practice()) {
        more.insert(more.begin(),
                    action_button(state, state.catalogue.card(room).title, {MenuAction::Kind::play, room}));
    }
    more.push_back(page_button(state, "Your levels", PageKind::own_levels));
    more.push_back(action_button(state, "The opening", {MenuAction::Kind::opening}));
    more.push_back(back_button(state));
    lay_out_row(page, std::move(more), -273, {225, 42});
    return page;
}

} // namespace coyote
