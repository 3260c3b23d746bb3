#include "app/shell/pages.hpp"

#include <fmt/format.h>

// The pages that a player meets on the way through the game.

namespace coyote {
namespace {

using Kind = MenuAction::Kind;

constexpr double story_heading_room = 104;
constexpr double tally_pitch = 52;
constexpr double remark_pitch = 34;

/// Gives the height under the last.
double add_tallies(Page& page, std::vector<Tally> tallies, double top, double pitch) {
    for (Tally& tally : tallies) {
        tally.box = centred({page.panel.centre().x, top - pitch / 2}, {page.panel.size().x - 80, pitch - 6});
        page.tallies.push_back(std::move(tally));
        top -= pitch;
    }
    return top;
}

/// It names the time for the next medal up.
Tally medal_tally(Micros time, double par) {
    const std::optional<Medal> medal = medal_for(time, par);
    const auto next = static_cast<Medal>(medal ? static_cast<int>(*medal) + 1 : 0);
    return {medal ? std::string{spec_of(*medal).sprite} : "menu/tick", "Medal",
            medal ? std::string{spec_of(*medal).name} : "Not yet",
            medal == Medal::gold ? "Under par!" : "Next: " + medal_time_text(next, par)};
}

std::vector<Tally> tallies_of(const Results& results, const LevelCard& level) {
    const RunOutcome& outcome = results.outcome;
    const bool plain = results.run_flags.empty();
    const bool beaten = outcome.new_best && outcome.earlier_best;
    const Micros best = std::min(results.time, outcome.earlier_best.value_or(results.time));
    std::vector<Tally> tallies{
        {"props/clock", "Time", time_text(results.time), beaten ? "New best!" : ""},
        {"menu/tick", plain ? "Best" : "Best this way", time_text(best),
         beaten ? fmt::format("{:.2f} s faster", to_seconds(*outcome.earlier_best - best)) : ""}};
    if (level.par > 0) {
        tallies.push_back(medal_tally(results.time, level.par));
    }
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

/// With no places yet.
std::vector<Caption> remarks_on(const Results& results) {
    std::vector<Caption> remarks;
    for (const auto& [prizes, words] : {std::pair{&results.prizes.remixes, "A remix has opened"},
                                        {&results.prizes.garments, "New in the wardrobe"}}) {
        if (!prizes->empty()) {
            remarks.push_back({fmt::format("{}: {}", words, fmt::join(*prizes, ", ")), {}, Caption::Style::news});
        }
    }
    if (!results.run_flags.empty()) {
        remarks.push_back({fmt::format("Played your way, with {}. It all counts.", run_flags_text(results.run_flags)),
                           {},
                           Caption::Style::faint});
    }
    return remarks;
}

/// Of the pack, or else of the campaign. What its levels have none of is left out.
std::vector<Tally> final_tallies(MenuState& state) {
    Micros time{};
    Score score;
    int deaths = 0;
    for (const std::filesystem::path& file :
         state.pack != nullptr ? state.pack->levels() : state.catalogue.campaign()) {
        const LevelCard& level = state.catalogue.card(file);
        const LevelRecord record = state.record_of(file);
        time += record.plain.best_on(level.edition).value_or(record.marked.best_on(level.edition).value_or(Micros{}));
        score.add(record, level);
        deaths += record.deaths;
    }
    std::vector<Tally> tallies{{"props/clock", "Best times", time_text(time)}};
    for (const WinningsKind& kind : winnings_kinds) {
        if (const int all = score.all.*kind.count; all > 0) {
            tallies.push_back({kind.icon, kind.label, fmt::format("{} / {}", score.won.*kind.count, all)});
        }
    }
    tallies.push_back({"menu/skull", "Deaths", std::to_string(deaths)});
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
    std::vector<Item> items;
    if (const std::optional<std::size_t> next = level_to_continue(state.catalogue, state.progress)) {
        items.push_back(action_button(state, next == 0 ? "Play" : "Continue",
                                      state.action_to_play(state.catalogue.campaign()[*next])));
    }
    items.push_back(page_button(state, "Levels", PageKind::levels));
    if (state.catalogue.has_packs()) {
        items.push_back(page_button(state, "Packs", PageKind::packs));
    }
    items.push_back(page_button(state, "Wardrobe", PageKind::wardrobe));
    items.push_back(page_button(state, "Options", PageKind::options));
    items.push_back(action_button(state, "Quit", {Kind::quit}));
    const double pitch = items.size() > 5 ? 51 : 60;
    Page page;
    lay_out(page, std::move(items), {-400, -16}, {-8, -pitch}, {280, pitch - 12});
    return page;
}

Page pause_page(MenuState& state) {
    constexpr double pitch = 54;
    std::vector<Item> items{back_button(state, "Resume")};
    if (state.practising) {
        items.push_back(page_button(state, "Practice options", PageKind::practice));
    }
    if (state.recording) {
        items.push_back(action_button(state, "Leave a note (N)", {Kind::note}));
    }
    items.push_back(action_button(state, "Retry from checkpoint", {Kind::retry}));
    items.push_back(action_button(state, "Restart the level", {Kind::restart}));
    if (state.settings.offer_skip && !state.level.remix && state.catalogue.place_of(state.level.file)) {
        items.push_back(action_button(state, "Skip this level", {Kind::skip_level}));
    }
    items.push_back(page_button(state, "Moves", PageKind::moves));
    items.push_back(page_button(state, "Options", PageKind::options));
    if (!state.one_level) {
        items.push_back(action_button(state, "Level select", {Kind::levels}));
    }
    items.push_back(action_button(state, "Quit the game", {Kind::quit}));
    Page page{.heading = "Paused",
              .panel = centred({0, 24}, {470, story_heading_room + 46 + pitch * static_cast<double>(items.size())})};
    const double top = page.panel.max.y - story_heading_room;
    const std::string par = state.level.par > 0 ? "  ·  " + medal_time_text(Medal::gold, state.level.par) : "";
    page.captions.push_back({state.level.title + par, {0, top - 6}, Caption::Style::faint, 0.5, 420});
    lay_out(page, std::move(items), {0, top - 52}, {0, -pitch}, {370, 44});
    return page;
}

Page results_page(MenuState& state) {
    std::vector<Tally> tallies = tallies_of(state.results, state.level);
    std::vector<Caption> remarks = remarks_on(state.results);
    const double height = story_heading_room + tally_pitch * static_cast<double>(tallies.size()) +
                          remark_pitch * static_cast<double>(remarks.size()) + 100;
    Page page{.heading = state.level.title, .panel = centred({0, 16}, {720, height}), .captions = std::move(remarks)};
    double y = add_tallies(page, std::move(tallies), page.panel.max.y - story_heading_room, tally_pitch) +
               remark_pitch / 2 - 4;
    for (Caption& remark : page.captions) {
        remark.at.y = y -= remark_pitch;
    }
    std::vector<Item> items;
    if (const auto place = state.catalogue.place_of(state.level.file); place && !state.level.remix) {
        const Catalogue::Files& levels = place->pack->levels();
        const std::optional<std::size_t> next = next_main_level(state.catalogue, levels, place->number + 1);
        items.push_back(next ? action_button(state, "Next level", {Kind::play, levels[*next]})
                             : action_button(state, "Continue", {Kind::ending}));
    }
    items.push_back(action_button(state, "Play again", {Kind::restart}));
    items.push_back(action_button(state, "Level select", {Kind::levels}));
    lay_out_row(page, std::move(items), page.panel.min.y + 54, {188, 48});
    return page;
}

Page scene_page(MenuState& state) {
    Page page;
    lay_out(page, {action_button(state, "Skip", {Kind::end_scene})}, {560, -326}, {}, {110, 36});
    return page;
}

Page ending_page(MenuState& state) {
    constexpr double x = -290;
    constexpr double pitch = 46;
    std::vector<Tally> tallies = final_tallies(state);
    const double height = 402 + pitch * static_cast<double>(tallies.size());
    Page page{.heading = "The End", .panel = centred({x, 22}, {580, height})};
    const double top = page.panel.max.y - story_heading_room;
    page.captions.push_back({state.pack != nullptr ? state.pack->title() : "The spring runs, and the night is yours.",
                             {x, top - 12},
                             {},
                             0.5,
                             520});
    double y = add_tallies(page, std::move(tallies), top - 38, pitch) - 28;
    page.captions.push_back({"Thank you for playing", {x, y}, Caption::Style::heading});
    y -= 6;
    for (const std::string& credit : credits_of(state.pack)) {
        y -= 27;
        page.captions.push_back({credit, {x, y}, Caption::Style::faint, 0.5, 520});
    }
    lay_out(page,
            {state.pack != nullptr ? action_button(state, "Back to the pack", {Kind::levels})
                                   : action_button(state, "Back to the title", {Kind::title})},
            {x, page.panel.min.y + 52}, {}, {280, 48});
    return page;
}

} // namespace coyote
