#include "app/commands/html/playtest_report.hpp"

#include "app/commands/html/level_map.hpp"
#include "os/report.hpp"
#include "playtest/result_text.hpp"
#include "solver/solution_text.hpp"
#include "workbench/model/heat_map.hpp"

#include <fmt/core.h>

namespace coyote::html {
namespace {

std::string stretch_tip(const playtest::Stretch& stretch, std::size_t second) {
    return fmt::format("{} s along the route, at {}: {:.2f} deaths and {:.1f} s each", second,
                       solver::place_text(stretch.at), stretch.deaths, stretch.seconds);
}

/// On the heat map's scale, so that the rows can be compared.
std::string deaths_profile(const playtest::Result& result) {
    constexpr double least = heat_steps.front() / 2;
    std::string bars;
    for (const playtest::Stretch& stretch : result.along) {
        const double share = std::log(std::clamp(stretch.deaths, least, heat_steps.back()) / least) /
                             std::log(heat_steps.back() / least);
        bars += fmt::format(R"(<i style="height:{:.0f}%;color:{}"></i>)", std::lerp(4, 100, share),
                            colour(stretch.deaths > 0 ? heat_colour(stretch.deaths).ink : Ink::pressed));
    }
    return R"(<div class="profile along">)" + bars + "</div>";
}

/// 1, 2 or 5 times a power of ten, and no less than `value`.
double round_ceiling(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    constexpr std::array steps{1.0, 2.0, 5.0, 10.0};
    return power * *std::ranges::lower_bound(steps, std::min(value / power, steps.back()));
}

/// A bar for each second of the route. An earlier tuning's are outlined, stretched to the same length.
std::string deaths_chart(const playtest::Result& result, std::span<const playtest::Stretch> before) {
    constexpr Bounds plot{{44, 10}, {1150, 130}};
    double most = 0.05;
    for (const std::span<const playtest::Stretch> along : {std::span{result.along}, before}) {
        std::ranges::for_each(along, [&](const playtest::Stretch& each) { most = std::max(most, each.deaths); });
    }
    most = round_ceiling(most);
    const auto x_of = [&](std::size_t index, std::size_t count) {
        return std::lerp(plot.min.x, plot.max.x, static_cast<double>(index) / static_cast<double>(count));
    };
    const auto y_of = [&](double deaths) { return std::lerp(plot.max.y, plot.min.y, deaths / most); };
    std::string shapes;
    for (const double deaths : {0.0, most / 2, most}) {
        shapes += fmt::format(R"(<path class="rule" d="M{} {}H{}"/><text class="scale" x="{}" y="{}">{:g}</text>)",
                              plot.min.x, y_of(deaths), plot.max.x, plot.min.x - 8, y_of(deaths) + 4, deaths);
    }
    const std::size_t count = result.along.size();
    const auto tick = static_cast<std::size_t>(round_ceiling(std::max(static_cast<double>(count) / 16, 1.0)));
    for (std::size_t second = 0; second < count; ++second) {
        const playtest::Stretch& stretch = result.along[second];
        shapes += fmt::format(
            R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"><title>{}</title></rect>)",
            x_of(second, count), y_of(stretch.deaths), (x_of(1, count) - plot.min.x) * 0.9,
            plot.max.y - y_of(stretch.deaths), colour(heat_colour(stretch.deaths).ink), stretch_tip(stretch, second));
        if (second % tick == 0) {
            shapes +=
                fmt::format(R"(<text x="{:.1f}" y="{}">{} s</text>)", x_of(second, count), plot.max.y + 17, second);
        }
    }
    std::string outline;
    for (std::size_t second = 0; second < before.size(); ++second) {
        outline += fmt::format("{0:.1f},{2:.1f} {1:.1f},{2:.1f} ", x_of(second, before.size()),
                               x_of(second + 1, before.size()), y_of(before[second].deaths));
    }
    return fmt::format(R"(<div class="chart"><h3>Deaths for a simulated player, in each second of the route{}</h3>)"
                       R"(<svg viewBox="0 0 1164 154">{}<polyline points="{}"/></svg></div>)",
                       before.empty() ? "" : "; the line is the earlier tuning", shapes, outline);
}

std::string figures_of(const playtest::Result& result, const playtest::Result* before) {
    const auto cell = [&](const auto& text_of) {
        const bool moved = before != nullptr && text_of(*before) != text_of(result);
        return fmt::format(R"(<td class="number">{}{}</td>)", moved ? "<small>" + text_of(*before) + " → </small>" : "",
                           text_of(result));
    };
    return cell([](const playtest::Result& each) { return playtest::share_text(each.finished); }) +
           cell([](const playtest::Result& each) { return playtest::share_text(each.first_try); }) +
           cell([](const playtest::Result& each) { return fmt::format("{:.2f}", each.deaths); }) +
           cell([](const playtest::Result& each) {
               return each.seconds ? fmt::format("{:.0f} s", *each.seconds) : "none";
           });
}

std::string heat_legend() {
    std::string text = "<li>Deaths for a simulated player</li>";
    for (const double deaths : heat_steps) {
        text += legend_key(fmt::format(R"(<circle r="8" fill="{}"/>)", colour(heat_colour(deaths).ink)),
                           fmt::format("{}", deaths));
    }
    return text + legend_key(R"(<circle r="5" fill="none" stroke="#fff"/>)", "spot, larger if deadlier") +
           legend_key(R"(<g class="route"><polyline points="-9,0 9,0"/></g>)", "route");
}

} // namespace

void PlaytestReport::add(const std::filesystem::path& file, const solver::Request& level,
                         const solver::Solution& solution, const playtest::Result& result, const Deaths& deaths,
                         const playtest::Result* before) {
    const std::string id = next_id();
    const std::string title = escaped(level.world->level().title);
    const playtest::Comparison moved = before != nullptr ? playtest::compare(*before, result) : playtest::Comparison{};
    const std::string shift = moved.level ? badge(name_of(*moved.level)) : "";
    std::string cards = list("Spots, the worst first",
                             result.spots.empty() ? std::vector<std::string>{"No simulated player died."}
                                                  : links(result.spots, id, MapMark::spot, playtest::spot_text));
    if (before != nullptr) {
        std::vector<std::string> changes = links(moved.spots, id, MapMark::change, playtest::change_text);
        changes.insert(changes.begin(), escaped(playtest::shift_text(moved, *before, result)));
        cards += list("Since the earlier tuning", changes);
        has_changes_ = true;
    }
    cards += play_lists(deaths, level.world->level(), id);
    Entry& entry = entries_.emplace_back(Entry{result});
    entry.row = fmt::format(
        R"(<tr><th scope="row"><a href="#{}">{}</a><small>{}</small></th><td class="changes">{}</td>{}<td>{}</td><td class="cause">{}</td></tr>)",
        id, title, escaped(file.filename().string()), shift, figures_of(result, before), deaths_profile(result),
        result.spots.empty() ? "" : link(anchor(id, MapMark::spot), result.spots.front().cause));
    entry.section = fmt::format(
        R"(<section id="{}"><h2>{} {}</h2><p class="lead"><code>{}</code> {}</p>{}{}<div class="lists">{}</div></section>)",
        id, title, shift, escaped(file.string()), escaped(playtest::result_text(result)),
        level_map(level, solution, result, moved.spots, deaths, id),
        deaths_chart(result, before != nullptr ? std::span{before->along} : std::span<const playtest::Stretch>{}),
        cards);
}

std::string PlaytestReport::page() const {
    std::vector<const Entry*> ranked;
    std::ranges::transform(entries_, std::back_inserter(ranked), [](const Entry& entry) { return &entry; });
    std::ranges::stable_sort(ranked, playtest::is_harder, &Entry::result);
    Parts parts{.kind = "playtest report",
                .heading = fmt::format("Where simulated players die in {}", counted(level_count(), "level")),
                .classes = has_changes_ ? "" : "no-changes",
                .columns =
                    R"(<th>Level, the hardest first</th><th class="changes">Change</th><th class="number">Finish</th>
<th class="number">First try</th><th class="number">Deaths</th><th class="number">Time</th>
<th>Deaths along the route</th><th>Worst spot</th>)",
                .hint = "These players are simulated, and do not replace a test by people. Deaths are the mean for a "
                        "player, and time is "
                        "the median of those who finished. A fall is marked where it began. Places are in metres.",
                .legend = heat_legend()};
    for (const Entry* entry : ranked) {
        parts.rows += entry->row + "\n";
        parts.sections += entry->section;
    }
    return page_of(parts);
}

} // namespace coyote::html
