#include "app/shell/pages.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

/// `slot` is the member of Outfit that they go in.
std::vector<Item> garment_items(MenuState& state, const std::vector<Garment>& garments, int Outfit::* slot,
                                const Winnings& won) {
    std::vector<Item> items;
    for (int place = 0; const Garment& garment : garments) {
        const bool worn = state.settings.outfit.*slot == place;
        Item item{.kind = ItemKind::garment,
                  .label = garment.name,
                  .value = worn ? "Worn" : "",
                  .share = worn ? 1.0 : 0.0,
                  .locked = !worn && !won.covers(garment.price),
                  .colours = garment.colours};
        if (item.locked) {
            item.counts = counts_towards(won, garment.price);
            item.help = fmt::format("It takes {}.", shortfall_text(won, garment.price));
        } else {
            item.press = [&state, slot, place] { state.settings.outfit.*slot = place; };
        }
        items.push_back(std::move(item));
        ++place;
    }
    return items;
}

} // namespace

Outfit outfit_tried_on(const MenuState& state, std::size_t item) {
    Outfit outfit = state.settings.outfit;
    const std::size_t bandanas = state.wardrobe.bandanas.size();
    if (item < bandanas) {
        outfit.bandana = static_cast<int>(item);
    } else if (item - bandanas < state.wardrobe.coats.size()) {
        outfit.coat = static_cast<int>(item - bandanas);
    }
    return outfit;
}

Page wardrobe_page(MenuState& state) {
    constexpr double x = -262;
    constexpr double list_height = 396;
    const Wardrobe& wardrobe = state.wardrobe;
    const Winnings won = campaign_of(state.catalogue, state.progress).score.won;
    const double pitch =
        list_height / static_cast<double>(std::max({wardrobe.bandanas.size(), wardrobe.coats.size(), std::size_t{6}}));
    Page page{.heading = "Wardrobe", .panel = centred({x, 22}, {690, 636})};
    const double top = page.panel.max.y - heading_room - 46;
    const auto add_column = [&](const char* title, double middle, std::vector<Item> items) {
        page.captions.push_back({title, {middle, top + 26}, Caption::Style::faint, 0.5, 300});
        lay_out(page, std::move(items), {middle, top - pitch / 2}, {0, -pitch}, {312, pitch - 6});
    };
    add_column("Bandanas", x - 162, garment_items(state, wardrobe.bandanas, &Outfit::bandana, won));
    add_column("Coats", x + 162, garment_items(state, wardrobe.coats, &Outfit::coat, won));
    lay_out(page, {back_button(state)}, {x, page.panel.min.y + 48}, {}, {200, 46});
    page.first = std::min(static_cast<std::size_t>(state.settings.outfit.bandana), wardrobe.bandanas.size() - 1);
    return page;
}

} // namespace coyote
