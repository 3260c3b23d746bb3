#include "app/commands/html/solve_report.hpp"

#include "app/commands/html/level_map.hpp"
#include "app/commands/html/markup.hpp"
#include "os/report.hpp"
#include "solver/solution_text.hpp"
#include "workbench/model/route_marks.hpp"

#include <fmt/core.h>

namespace coyote::html {
namespace {

std::string route_lists(const SolvedLevel& solved, const solver::Walkthrough& route, const std::string& id) {
    std::vector<std::string> inputs;
    for (const TimedMark& mark : timed_marks(route)) {
        const bool too_tight = inputs.size() < solved.too_tight.size() + solved.others_too_tight.size();
        inputs.push_back(band_icon(band_of(mark.seconds)) + link(anchor(id, MapMark::input, inputs.size()), mark.text) +
                         (too_tight ? R"( <span class="badge blocked">too tight</span>)" : ""));
    }
    std::vector<std::string> findings = links(solved.solution.findings, id, MapMark::finding, solver::finding_text);
    if (!solved.solution.finished) {
        findings.insert(findings.begin(), "The search was stopped before it had looked everywhere.");
    } else if (findings.empty()) {
        findings.emplace_back("No traps or shortcuts, and every coin and checkpoint can be reached.");
    }
    for (const solver::SettledStretch& stretch : route.settled) {
        findings.push_back(escaped(solver::stretch_text(stretch)));
    }
    return list("Timed inputs, the tightest first", inputs) + list("Findings", findings) +
           list("Landings seen late", links(solved.late_landings, id, MapMark::landing, late_landing_text));
}

std::string lists(const SolvedLevel& solved, const Deaths& deaths, const std::string& id) {
    const solver::Solution& solution = solved.solution;
    std::string text;
    if (solution.route) {
        text = route_lists(solved, *solution.route, id);
    } else if (solution.dead_end && solution.dead_end->nearest_miss) {
        text = list("How far it got", {link(anchor(id, MapMark::miss), solver::dead_end_text(*solution.dead_end))});
    }
    if (const auto& earlier = solved.earlier) {
        std::vector<std::string> changes = links(earlier->comparison.windows, id, MapMark::change, solver::change_text);
        changes.insert(changes.begin(), "It was " + escaped(solver::verdict_text(earlier->solution)));
        text += list("Since the earlier tuning", changes);
    }
    return text + play_lists(deaths, solved.world->level(), id);
}

/// A bar for each timed input in the order of play, the taller the tighter.
std::string profile(std::vector<TimedMark> marks) {
    std::ranges::sort(marks, {}, &TimedMark::step);
    std::string bars;
    for (const TimedMark& mark : marks) {
        bars +=
            fmt::format(R"(<i class="band{}" style="height:{:.0f}%" title="{}"></i>)", band_of(mark.seconds),
                        100 - 85 * std::sqrt(std::min(mark.seconds / solver::widest_window, 1.0)), escaped(mark.text));
    }
    return R"(<div class="profile">)" + bars + "</div>";
}

std::string change_badge(const SolvedLevel& solved) {
    if (!solved.earlier) {
        return {};
    }
    return solved.earlier->comparison.level ? badge(name_of(*solved.earlier->comparison.level)) : "none";
}

std::string row(const SolvedLevel& solved, const Deaths& deaths, const std::string& id) {
    const solver::Solution& solution = solved.solution;
    const std::optional<solver::Walkthrough>& route = solution.route;
    const std::vector<TimedMark> marks = route ? timed_marks(*route) : std::vector<TimedMark>{};
    return fmt::format(
        R"(<tr><th scope="row"><a href="#{}">{}</a><small>{}</small></th><td>{}{}</td><td class="changes">{}</td>)"
        R"(<td class="number">{}</td><td class="number">{}</td><td>{}</td><td class="number">{}</td>)"
        R"(<td class="number deaths">{}</td></tr>)",
        id, escaped(solved.world->level().title), escaped(solved.file.filename().string()),
        badge(name_of(solution.verdict)),
        solved.is_too_tight() ? R"( <span class="badge blocked">too tight</span>)" : "", change_badge(solved),
        route ? fmt::format("{:.1f} s", route->seconds) : "",
        marks.empty() ? "" : solver::window_text(marks.front().seconds) + band_icon(band_of(marks.front().seconds)),
        profile(marks), route && solution.finished ? std::to_string(solution.findings.size()) : "",
        deaths.tapes > 0 ? std::to_string(deaths.count) : "");
}

std::string legend() {
    std::string text;
    double from = 0;
    for (std::size_t index = 0; const WindowBand& band : window_bands) {
        const std::string range = band.under_seconds < Bounds::far ? "under " + solver::window_text(band.under_seconds)
                                                                   : solver::window_text(from) + " or more";
        text += fmt::format("<li>{}{} <small>{}</small></li>", band_icon(index++), band.name, range);
        from = band.under_seconds;
    }
    return text + legend_key(R"(<g class="route"><polyline points="-9,0 9,0"/></g>)", "route") +
           legend_key(R"(<polyline class="reached" points="-9,0 9,0"/>)", "reached") +
           legend_key(R"(<polygon class="unreached" points="-9,-7 9,-7 9,7 -9,7"/>)", "not reached") +
           legend_key(R"(<polygon class="found" points="-7,-7 7,-7 7,7 -7,7"/>)", "finding") +
           legend_key(R"(<use href="#death"/>)", "death", "deaths");
}

} // namespace

void SolveReport::add(const SolvedLevel& solved, const Deaths& deaths) {
    const std::string id = next_id();
    sections_ += fmt::format(R"(<section id="{}"><h2>{} {}</h2><p class="lead"><code>{}</code> {}</p>{})"
                             R"(<div class="lists">{}</div></section>)",
                             id, escaped(solved.world->level().title), badge(name_of(solved.solution.verdict)),
                             escaped(solved.file.string()), escaped(solver::verdict_text(solved.solution)),
                             level_map(solved, deaths, id), lists(solved, deaths, id));
    rows_ += row(solved, deaths, id) + "\n";
    beatable_ += solved.solution.route ? 1 : 0;
    has_deaths_ = has_deaths_ || deaths.tapes > 0;
    has_changes_ = has_changes_ || solved.earlier;
}

std::string SolveReport::page() const {
    return page_of(
        {.kind = "level report",
         .heading = fmt::format("{} of {} can be beaten", beatable_, counted(level_count(), "level")),
         .classes = fmt::format("{} {}", has_deaths_ ? "" : "no-deaths", has_changes_ ? "" : "no-changes"),
         .columns = R"(<th>Level</th><th>Verdict</th><th class="changes">Change</th><th class="number">Route</th>
<th class="number">Tightest window</th><th>Inputs (taller is tighter)</th>
<th class="number">Findings</th><th class="number deaths">Deaths</th>)",
         .rows = rows_,
         .hint = "An input's window is the time in which it can come and still work. Places are in metres.",
         .legend = legend(),
         .sections = sections_});
}

} // namespace coyote::html
