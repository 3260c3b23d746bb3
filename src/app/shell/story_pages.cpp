#include "app/shell/pages.hpp"

#include <fmt/core.h>

// The pages that a player meets on the way through the game.

namespace coyote {
namespace {

using Kind = MenuAction::Kind;

constexpr double story_heading_room = 104;
constexpr double tally_pitch = 54;

/// Gives the height under the last.
double add_tallies(Page& page, std::vector<Tally> tallies, double top) {
    for (Tally& tally : tallies) {
        tally.box =
            centred({page.panel.centre().x, top - tally_pitch / 2}, {page.panel.size().x - 80, tally_pitch - 8});
        page.tallies.push_back(std::move(tally));
        top -= tally_pitch;
    }
    return top;
}

std::vector<Tally> tallies_of(const Results& results, const LevelCard& level) {
    const RunOutcome& outcome = results.outcome;
    const bool plain = results.run_flags.empty();
    const bool beaten = outcome.new_best && outcome.earlier_best;
    const Micros best = std::min(results.time, outcome.earlier_best.value_or(results.time));
    std::vector<Tally> tallies{
        {"props/clock", "Time", time_text(results.time), beaten ? "New best!" : ""},
        {"menu/star", plain ? "Best" : "Marked best", time_text(best),
         beaten ? fmt::format("{:.2f} s faster", to_seconds(*outcome.earlier_best - best)) : ""}};
    if (level.coins > 0) {
        tallies.push_back({"props/coin", "Coins", fmt::format("{} / {}", results.coins, level.coins),
                           results.coins == level.coins ? "Every one!" : ""});
    }
    if (level.secrets > 0) {
        const bool found = results.secrets > 0;
        tallies.push_back({found ? "props/secret" : "props/secret_missing", "Secret", found ? "Found" : "Not found"});
    }
    tallies.push_back({"menu/skull", "Deaths", std::to_string(results.deaths), results.deaths == 0 ? "Unscathed" : ""});
    return tallies;
}

std::vector<std::string> credits_of(const pack::Pack* pack) {
    if (pack == nullptr) {
        return {"Code, art, music and levels by the Coyote project", "Built on Box2D, SDL, cairo and Dear ImGui",
                "Maps made for Tiled  ·  Lettering in Quicksand", "Free software, under the MIT licence"};
    }
    const std::string& author = pack->manifest().author;
    return {author.empty() ? "" : "Levels by " + author, "", "To show the designer how it went, choose",
            "Export my plays on the pack's page."};
}

} // namespace

Page title_page(MenuState& state) {
    const std::size_t next = state.unlocked() - 1;
    const std::filesystem::path& level = state.catalogue.campaign()[next];
    std::vector<Item> items;
    if (!state.record_of(level).finished()) {
        items.push_back(action_button(state, next == 0 ? "Play" : "Continue", {Kind::play, level}));
    }
    items.push_back(page_button(state, "Levels", PageKind::levels));
    if (state.catalogue.has_packs()) {
        items.push_back(page_button(state, "Packs", PageKind::packs));
    }
    items.push_back(page_button(state, "Options", PageKind::options));
    items.push_back(action_button(state, "Quit", {Kind::quit}));
    const double pitch = items.size() > 4 ? 60 : 68;
    Page page;
    lay_out(page, std::move(items), {-400, -20}, {-8, -pitch}, {280, pitch - 14});
    return page;
}

Page pause_page(MenuState& state) {
    constexpr double pitch = 64;
    std::vector<Item> items{back_button(state, "Resume")};
    if (state.practising) {
        items.push_back(page_button(state, "Practice options", PageKind::practice));
    }
    if (state.recording) {
        items.push_back(action_button(state, "Leave a note (N)", {Kind::note}));
    }
    items.push_back(action_button(state, "Restart", {Kind::restart}));
    items.push_back(page_button(state, "Options", PageKind::options));
    if (!state.one_level) {
        items.push_back(action_button(state, "Level select", {Kind::levels}));
    }
    items.push_back(action_button(state, "Quit the game", {Kind::quit}));
    Page page{.heading = "Paused",
              .panel = centred({}, {440, story_heading_room + 56 + pitch * static_cast<double>(items.size())})};
    const double top = page.panel.max.y - story_heading_room;
    page.captions.push_back({state.level.title, {0, top - 8}, Caption::Style::faint, 0.5, 380});
    lay_out(page, std::move(items), {0, top - 62}, {0, -pitch}, {330, 50});
    return page;
}

Page results_page(MenuState& state) {
    std::vector<Tally> tallies = tallies_of(state.results, state.level);
    const bool marked = !state.results.run_flags.empty();
    const double height = story_heading_room + tally_pitch * static_cast<double>(tallies.size()) + (marked ? 156 : 100);
    Page page{.heading = state.level.title, .panel = centred({}, {680, height})};
    const double bottom = add_tallies(page, std::move(tallies), page.panel.max.y - story_heading_room);
    if (marked) {
        page.captions = {
            {"Marked for " + run_flags_text(state.results.run_flags), {0, bottom - 18}, Caption::Style::news},
            {"It counts, but leaves your plain best time as it was.", {0, bottom - 44}, Caption::Style::faint}};
    }
    std::vector<Item> items;
    if (const std::optional<Catalogue::Place> place = state.catalogue.place_of(state.level.file)) {
        const Catalogue::Files& levels = place->pack->levels();
        items.push_back(place->number + 1 < levels.size()
                            ? action_button(state, "Next level", {Kind::play, levels[place->number + 1]})
                            : action_button(state, "Continue", {Kind::ending}));
    }
    items.push_back(action_button(state, "Play again", {Kind::restart}));
    items.push_back(action_button(state, "Level select", {Kind::levels}));
    lay_out_row(page, std::move(items), page.panel.min.y + 54, {188, 48});
    return page;
}

Page ending_page(MenuState& state) {
    Micros time{};
    int coins = 0;
    int all_coins = 0;
    int secrets = 0;
    int all_secrets = 0;
    int deaths = 0;
    for (const std::filesystem::path& file :
         state.pack != nullptr ? state.pack->levels() : state.catalogue.campaign()) {
        const LevelCard& level = state.catalogue.card(file);
        const LevelRecord record = state.record_of(file);
        time += record.plain.best_on(level.edition).value_or(record.marked.best_on(level.edition).value_or(Micros{}));
        coins += coins_won(record, level);
        all_coins += level.coins;
        secrets += record.secret && level.secrets > 0 ? 1 : 0;
        all_secrets += level.secrets > 0 ? 1 : 0;
        deaths += record.deaths;
    }
    constexpr double x = -290;
    Page page{.heading = "The End", .panel = centred({x, 16}, {580, 620})};
    const double top = page.panel.max.y - story_heading_room;
    page.captions.push_back({state.pack != nullptr ? state.pack->title() : "The mesa is quiet, and the night is yours.",
                             {x, top - 12},
                             {},
                             0.5,
                             520});
    double y = add_tallies(page,
                           {{"props/clock", "Best times", time_text(time)},
                            {"props/coin", "Coins", fmt::format("{} / {}", coins, all_coins)},
                            {"props/secret", "Secrets", fmt::format("{} / {}", secrets, all_secrets)},
                            {"menu/skull", "Deaths", std::to_string(deaths)}},
                           top - 42);
    y -= 30;
    page.captions.push_back({"Thank you for playing", {x, y}, Caption::Style::heading});
    y -= 12;
    for (const std::string& credit : credits_of(state.pack)) {
        y -= 25;
        page.captions.push_back({credit, {x, y}, Caption::Style::faint, 0.5, 520});
    }
    lay_out(page,
            {state.pack != nullptr ? action_button(state, "Back to the pack", {Kind::levels})
                                   : action_button(state, "Back to the title", {Kind::title})},
            {x, page.panel.min.y + 52}, {}, {280, 48});
    return page;
}

} // namespace coyote
