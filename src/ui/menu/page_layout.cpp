#include "ui/menu/page_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace coyote {

Item toggle_item(std::string label, bool& value, std::string help) {
    const auto flip = [&value] { value = !value; };
    return {.kind = ItemKind::toggle,
            .label = std::move(label),
            .value = value ? "On" : "Off",
            .help = std::move(help),
            .share = value ? 1.0 : 0.0,
            .press = flip,
            .turn = [flip](int /*way*/) { flip(); }};
}

Item slider_item(std::string label, double& value, double least, std::string help) {
    const auto set = [&value, least](double wanted) { value = std::clamp(std::round(wanted * 10) / 10, least, 1.0); };
    return {.kind = ItemKind::slider,
            .label = std::move(label),
            .value = fmt::format("{:.0f}%", value * 100),
            .help = std::move(help),
            .share = (value - least) / (1 - least),
            .turn = [set, &value](int way) { set(value + way * 0.1); },
            .slide = [set, least](double share) { set(std::lerp(least, 1.0, share)); }};
}

Item choice_item(std::string label, std::string value, std::string help, const std::function<void(int)>& turn) {
    return {.kind = ItemKind::choice,
            .label = std::move(label),
            .value = std::move(value),
            .help = std::move(help),
            .press = [turn] { turn(1); },
            .turn = turn};
}

void lay_out(Page& page, std::vector<Item> items, Vec2 first, Vec2 step, Vec2 size) {
    for (Item& item : items) {
        item.box = centred(first, size);
        page.items.push_back(std::move(item));
        first += step;
    }
}

void lay_out_row(Page& page, std::vector<Item> items, double y, Vec2 size) {
    const double pitch = size.x + 18;
    const Vec2 first{-pitch * (static_cast<double>(items.size()) - 1) / 2, y};
    lay_out(page, std::move(items), first, {pitch, 0}, size);
}

Page list_page(std::string heading, std::vector<Item> rows, double pitch, double spare, std::vector<Item> buttons) {
    constexpr double tallest_list = 456;
    const std::size_t shown = std::min(rows.size(), static_cast<std::size_t>((tallest_list - spare) / pitch));
    const double height = heading_room + pitch * static_cast<double>(shown) + spare + buttons_room;
    Page page{.heading = std::move(heading), .panel = centred({0, 20}, {720, height})};
    const double top = page.panel.max.y - heading_room;
    page.list = {.bar_top = {345, top}, .pitch = pitch, .rows = rows.size(), .shown = shown};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].row = row;
    }
    lay_out(page, std::move(rows), {0, top - pitch / 2}, {0, -pitch}, {650, pitch - 5});
    const double button_width = buttons.size() > 3 ? 149 : 200;
    lay_out_row(page, std::move(buttons), page.panel.min.y + 48, {button_width, 46});
    return page;
}

} // namespace coyote
