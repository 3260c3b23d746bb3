#include "app/commands/html/level_map.hpp"

#include "app/window/screen.hpp"
#include "gfx/pixel_boxes.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "playtest/result_text.hpp"
#include "solver/solution_text.hpp"
#include "ui/scene_view.hpp"
#include "workbench/model/heat_map.hpp"
#include "workbench/model/route_marks.hpp"

#include <fmt/core.h>

#include <numeric>

namespace coyote::html {
namespace {

// In the page's pixels.
constexpr double column_width = 1200;
constexpr double least_pixels_per_metre = 11;
constexpr double usual_pixels_per_metre = 14;
constexpr double most_pixels_per_metre = 32;
constexpr double tallest_wanted = 640;
constexpr double longest_side = 8192;
constexpr double shortest_side = 120;
constexpr double label_height = 18;
constexpr double letter_width = 6.8;

/// The picture has this many pixels to one of the page's, if it can.
constexpr double sharpness = 1.5;
constexpr double most_pixels = 16e6;

constexpr double shade_metres = 1.2;

Viewport view_of(const Level& level) {
    const Bounds all = whole_extent(level);
    const Vec2 metres = all.size();
    const double filling =
        std::min(std::max(column_width / metres.x, usual_pixels_per_metre), tallest_wanted / metres.y);
    const double scale = std::min(std::clamp(filling, least_pixels_per_metre, most_pixels_per_metre),
                                  longest_side / std::max(metres.x, metres.y));
    const Vec2 size{std::ceil(std::max(metres.x * scale, column_width)),
                    std::ceil(std::max(metres.y * scale, shortest_side))};
    return {all.centre(), size, std::min(size.x / metres.x, size.y / metres.y)};
}

std::string picture_of(const std::shared_ptr<const World>& world, const Tuning& tuning, Vec2 size) {
    size =
        size * std::min({sharpness, longest_side / std::max(size.x, size.y), std::sqrt(most_pixels / size.x / size.y)});
    const Screen screen(Screen::Kind::memory,
                        {static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y))});
    const Session session{world, tuning};
    SceneView scene(screen.renderer(), data_folder() / "assets");
    scene.begin(session);
    scene.draw_whole(session);
    return screen.picture(Screen::Format::jpeg);
}

/// Gathers SVG in two layers: lines, which the overview shows too, and marks, which only the large map does.
class MapPen {
public:
    MapPen(const Level& level, std::string_view level_id) : view_(view_of(level)), level_id_(level_id) {}

    /// Over the level's picture: whole, and then large enough to read.
    std::string finish(const std::shared_ptr<const World>& world, const Tuning& tuning) const {
        const auto [width, height] = view_.size;
        const std::string overview =
            width <= column_width + 1
                ? ""
                : fmt::format(
                      R"(<svg class="overview" viewBox="0 0 {} {}" aria-hidden="true"><use href="#{}-map"/></svg>)"
                      R"(<p class="hint">The same, larger. Scroll sideways, or follow a link below.</p>)",
                      width, height, level_id_);
        return fmt::format(
            R"({0}<div class="map" tabindex="0"><svg width="{1}" height="{2}" aria-label="Map of the level">)"
            R"(<g id="{3}-map"><image width="{1}" height="{2}" preserveAspectRatio="none" )"
            R"(href="data:image/jpeg;base64,{4}"/>{5}</g>{6}</svg></div>)",
            overview, width, height, level_id_, base64(picture_of(world, tuning, view_.size)), lines_, marks_);
    }

    /// So that a heat map stands out.
    void dim() { lines_ += fmt::format(R"(<rect class="dim" width="{}" height="{}"/>)", view_.size.x, view_.size.y); }

    /// Calls one of the functions below with each item and its index. The first get the best places for their labels.
    template <typename Item>
    void each(std::span<const std::type_identity_t<Item>> items, void (MapPen::*draw)(const Item&, std::size_t)) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            (this->*draw)(items[index], index);
        }
    }

    void ground(std::span<const solver::Foothold> footholds) {
        for (const GroundRun& run : runs_of(footholds)) {
            if (run.reached) {
                lines_ += shape("polyline", "reached", run.points);
                continue;
            }
            Outline above = run.points;
            std::ranges::reverse(above);
            std::ranges::for_each(above, [](Vec2& point) { point.y += shade_metres; });
            lines_ += fmt::format(R"(<polygon class="unreached" points="{}{}"><title>Not reached</title></polygon>)",
                                  points(run.points), points(above));
        }
    }

    void path(const solver::Walkthrough& route) { line(route.path, "route"); }

    void input(const TimedMark& input, std::size_t index) {
        const std::string style = fmt::format("band{}", band_of(input.seconds));
        const Vec2 top = input.flight.empty() ? input.at : std::ranges::max(input.flight, {}, &Vec2::y);
        if (!input.flight.empty()) {
            line(input.flight, "jump " + style);
        }
        mark(MapMark::input, index, style, input.text,
             shape("polyline", "grip", input.flight) + symbol(style, input.at) + label(top, input.label));
    }

    void heat(std::span<const HeatCell> cells) {
        lines_ += R"(<g class="heat">)";
        for (const auto& [box, deaths] : cells) {
            const HeatColour shade = heat_colour(std::reduce(deaths.begin(), deaths.end()) / 4);
            const Bounds pixels =
                Bounds{}.including(nearest_pixel(view_, box.min)).including(nearest_pixel(view_, box.max));
            lines_ +=
                fmt::format(R"(<path d="M{} {}H{}V{}H{}z" fill="{}" opacity="{:.2f}"/>)", pixels.min.x, pixels.min.y,
                            pixels.max.x, pixels.max.y, pixels.min.x, colour(shade.ink), shade.opacity);
        }
        lines_ += "</g>";
    }

    /// Only the worst are labelled, or the labels would hide the heat.
    void spot(const playtest::Spot& spot, std::size_t index) {
        constexpr std::size_t most_labelled = 12;
        // A line of no length, since only a stroke keeps its size in the overview.
        lines_ +=
            fmt::format(R"(<g class="dot" style="color:{};--size:{:.0f}px">{}{}</g>)",
                        colour(heat_colour(spot.deaths).ink), std::clamp(3 + 14 * std::sqrt(spot.deaths), 4.0, 20.0),
                        shape("polyline", "rim", {spot.at, spot.at}), shape("polyline", "", {spot.at, spot.at}));
        mark(MapMark::spot, index, "spot", playtest::spot_text(spot),
             shape("polyline", "grip", {spot.at, spot.at}) +
                 (index < most_labelled
                      ? label(spot.at + upward * 1.2, fmt::format("{:.2f} {}", spot.deaths, spot.cause))
                      : ""));
    }

    void spot_change(const playtest::SpotChange& change, std::size_t index) {
        const double more = change.spot.deaths - change.old_deaths;
        mark(MapMark::change, index, more > 0 ? "harder" : "easier", playtest::change_text(change),
             label(change.spot.at + upward * 1.2, fmt::format("{:+.2f}", more)));
    }

    void finding(const solver::Finding& finding, std::size_t index) {
        const Bounds box = finding.where.grown(0.4);
        lines_ += shape("polygon", "found", corners_of(box));
        mark(MapMark::finding, index, "finding", solver::finding_text(finding),
             label({box.centre().x, box.max.y}, caption_of(finding.kind)));
    }

    void late_landing(const LateLanding& landing, std::size_t index) {
        const Bounds box = Bounds{landing.at, landing.at}.grown(0.7);
        lines_ += shape("polygon", "found", corners_of(box));
        mark(MapMark::landing, index, "finding", late_landing_text(landing),
             label({landing.at.x, box.max.y}, "seen late"));
    }

    void dead_end(const solver::DeadEnd& end) {
        if (const std::optional<solver::NearMiss>& miss = end.nearest_miss) {
            line({miss->feet, miss->target}, "change blocked");
            const Vec2 feet = pixel(miss->feet);
            lines_ += fmt::format(R"(<circle class="ring blocked" cx="{:.1f}" cy="{:.1f}" r="34"/>)", feet.x, feet.y);
            mark(MapMark::miss, 0, "blocked", solver::dead_end_text(end),
                 symbol("band3", miss->target) + symbol("band0", miss->feet) +
                     label(miss->feet + upward * 34 / view_.pixels_per_metre,
                           fmt::format("nearest miss: {:.2f} m short", miss->metres)));
        }
    }

    void change(const solver::WindowChange& change, std::size_t index) {
        const std::string style{name_of(change.change)};
        line({change.from, change.to}, "change " + style);
        mark(MapMark::change, index, style, solver::change_text(change), label((change.from + change.to) / 2, style));
    }

    void death(const DeathSpot& spot, std::size_t index) {
        mark(MapMark::death, index, spot.earlier_edition ? "death earlier" : "death", death_text(spot),
             symbol("death", spot.at) + (spot.count > 1 ? label(spot.at, counted(spot.count, "death")) : ""));
    }

    /// In the order of `play_lists`.
    void plays(const Deaths& deaths, const Level& level) {
        constexpr std::size_t longest_label = 40;
        std::size_t notes = 0;
        for (std::size_t index = 0; const auto& attempt : deaths.attempts) {
            const std::string edition = is_of_this_edition(*attempt, level) ? "" : " earlier";
            std::string paths;
            for (const Outline& life : attempt->lives()) {
                paths += shape("polyline", "tester" + edition, life);
            }
            mark(MapMark::stop, index++, "attempt" + edition, attempt_text(*attempt, level),
                 paths + (attempt->finished ? "" : symbol("stop", attempt->ended_at)));
            for (const pack::Note& note : attempt->notes) {
                mark(MapMark::note, notes++, "note" + edition, note_text(note, *attempt, level),
                     label(note.at + upward, "“" + pack::plain_line(note.text, longest_label) + "”"));
            }
        }
        each(deaths.spots, &MapPen::death);
    }

private:
    /// A fall ends below the picture, and is shown at its edge.
    Vec2 pixel(Vec2 world) const {
        constexpr double edge = 10;
        const Vec2 at = view_.to_screen(world);
        return {std::clamp(at.x, edge, view_.size.x - edge), std::clamp(at.y, edge, view_.size.y - edge)};
    }

    std::string points(const Outline& outline) const {
        constexpr double spacing = 3;
        std::string text;
        std::optional<Vec2> last;
        for (const Vec2& point : outline) {
            if (const Vec2 at = pixel(point); !last || length(at - *last) >= spacing || &point == &outline.back()) {
                text += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
                last = at;
            }
        }
        return text;
    }

    std::string shape(std::string_view element, std::string_view style, const Outline& outline) const {
        return fmt::format(R"(<{} class="{}" points="{}"/>)", element, style, points(outline));
    }

    void line(const Outline& outline, std::string_view style) {
        lines_ += fmt::format(R"(<g class="{0}"><polyline class="casing" points="{1}"/><polyline points="{1}"/></g>)",
                              style, points(outline));
    }

    std::string symbol(std::string_view name, Vec2 world) const {
        return fmt::format(R"(<use href="#{}" x="{:.1f}" y="{:.1f}"/>)", name, pixel(world).x, pixel(world).y);
    }

    /// Above a point, or in the nearest place above or below it that no other label has.
    std::string label(Vec2 world, std::string_view text) {
        constexpr int tries = 8;
        const Vec2 size{letter_width * static_cast<double>(text.size()) + 10, label_height};
        const Vec2 at = pixel(world);
        Bounds box;
        for (int tried = 0; tried < tries; ++tried) {
            const int rows_up = tried % 2 == 0 ? tried / 2 : -2 - tried / 2;
            const Vec2 corner{std::clamp(at.x - size.x / 2, 0.0, view_.size.x - size.x),
                              std::clamp(at.y - 9 - size.y - rows_up * (size.y + 2), 0.0, view_.size.y - size.y)};
            box = {corner, corner + size};
            if (std::ranges::none_of(labels_, [&](const Bounds& other) { return other.overlaps(box); })) {
                break;
            }
        }
        labels_.push_back(box);
        return fmt::format(R"(<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" rx="4"/>)"
                           R"(<text x="{:.0f}" y="{:.0f}">{}</text>)",
                           box.min.x, box.min.y, size.x, size.y, box.centre().x, box.max.y - 5, escaped(text));
    }

    void mark(MapMark kind, std::size_t index, std::string_view style, std::string_view tip, std::string_view shapes) {
        marks_ += fmt::format(R"(<g id="{}" class="mark {}"><title>{}</title>{}</g>)", anchor(level_id_, kind, index),
                              style, escaped(tip), shapes);
        marks_ += '\n';
    }

    Viewport view_;
    std::string_view level_id_;
    std::string lines_;
    std::string marks_;
    std::vector<Bounds> labels_;
};

} // namespace

std::string anchor(std::string_view level_id, MapMark mark, std::size_t index) {
    constexpr std::array<std::string_view, 9> names{"input", "finding", "change", "death",  "miss",
                                                    "spot",  "note",    "stop",   "landing"};
    return fmt::format("{}-{}{}", level_id, names[static_cast<std::size_t>(mark)], index + 1);
}

std::string map_symbols() {
    return R"svg(<svg class="symbols" aria-hidden="true"><defs>
<path id="band0" class="shape" d="M0-8 7.5 6h-15z"/>
<path id="band1" class="shape" d="M0-7.5 7 0 0 7.5-7 0z"/>
<path id="band2" class="shape" d="M-5-5h10v10h-10z"/>
<circle id="band3" class="shape" r="5"/>
<rect id="stop" x="-5" y="-12" width="10" height="10" fill="#ff85dc" stroke="#000"/>
<g id="death"><circle r="8.5" fill="#000" stroke="#fff" stroke-width="1.5"/><path d="m-4-4 8 8m0-8-8 8" stroke="#fff" stroke-width="2"/></g>
<pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="7" height="7" fill="#171a26" opacity=".6"/><rect width="2" height="7" fill="#ff9d9d"/></pattern>
</defs></svg>
)svg";
}

std::string band_icon(std::size_t band) {
    return fmt::format(R"(<svg class="icon band{0}" viewBox="-10 -10 20 20"><use href="#band{0}"/></svg>)", band);
}

std::string death_text(const DeathSpot& spot) {
    return fmt::format("{} by {} at {}{}", counted(spot.count, "death"), name_of(spot.cause),
                       solver::place_text(spot.at), spot.earlier_edition ? " (earlier edition)" : "");
}

std::string play_lists(const Deaths& deaths, const Level& level, std::string_view level_id) {
    std::vector<std::string> notes;
    for (const auto& attempt : deaths.attempts) {
        for (const pack::Note& note : attempt->notes) {
            notes.push_back(link(anchor(level_id, MapMark::note, notes.size()), note_text(note, *attempt, level)));
        }
    }
    const auto text_of = [&](const auto& attempt) { return attempt_text(*attempt, level); };
    const std::string plays = counted(deaths.tapes, deaths.attempts.empty() ? "tape" : "attempt");
    return list(fmt::format("{} in {}", counted(deaths.count, "death"), plays),
                links(deaths.spots, level_id, MapMark::death, death_text)) +
           list("Testers' notes", notes) + list("Near misses", pack::near_miss_texts(deaths.attempts)) +
           list("Attempts; a square marks where one stopped", links(deaths.attempts, level_id, MapMark::stop, text_of));
}

std::string level_map(const SolvedLevel& solved, const Deaths& deaths, std::string_view level_id) {
    const solver::Solution& solution = solved.solution;
    MapPen pen{solved.world->level(), level_id};
    pen.ground(solution.ground);
    if (solution.route) {
        pen.path(*solution.route);
        pen.each(timed_marks(*solution.route), &MapPen::input);
        pen.each(solution.findings, &MapPen::finding);
        pen.each(solved.late_landings, &MapPen::late_landing);
    } else if (solution.dead_end) {
        pen.dead_end(*solution.dead_end);
    }
    if (solved.earlier) {
        pen.each(solved.earlier->comparison.windows, &MapPen::change);
    }
    pen.plays(deaths, solved.world->level());
    return pen.finish(solved.world, solved.tuning);
}

std::string level_map(const solver::Request& level, const solver::Solution& solution, const playtest::Result& result,
                      std::span<const playtest::SpotChange> changes, const Deaths& deaths, std::string_view level_id) {
    MapPen pen{level.world->level(), level_id};
    pen.dim();
    pen.path(*solution.route);
    pen.heat(heat_map_of(result));
    pen.each(result.spots, &MapPen::spot);
    pen.each(changes, &MapPen::spot_change);
    pen.plays(deaths, level.world->level());
    return pen.finish(level.world, level.tuning);
}

} // namespace coyote::html
