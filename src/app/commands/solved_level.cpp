#include "app/commands/solved_level.hpp"

#include "app/commands/json_line.hpp"
#include "solver/solution_text.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

Json milliseconds(double seconds) {
    return std::round(seconds * 1e4) / 10;
}

Json window_of(const solver::Solution& solution) {
    const solver::Timing* tightest = solution.route ? solution.route->tightest_input() : nullptr;
    return tightest != nullptr ? milliseconds(tightest->seconds) : Json{};
}

Json jump_json(const solver::RouteJump& jump) {
    return {{"kind", name_of(jump.kind)},
            {"from", json_point(jump.from)},
            {"to", json_point(jump.to)},
            {"window_ms", milliseconds(jump.window.seconds)},
            {"coyote_time", name_of(jump.window.coyote_time)},
            {"buffer", name_of(jump.window.buffer)}};
}

Json input_json(const solver::Timing& timing) {
    return {{"kind", name_of(timing.kind)},
            {"from", json_point(timing.at)},
            {"to", json_point(timing.to)},
            {"window_ms", milliseconds(timing.seconds)}};
}

/// All have the fields of a jump.
Json too_tight_json(const SolvedLevel& solved) {
    Json all = json_list(solved.too_tight, jump_json);
    for (const solver::Timing& timing : solved.others_too_tight) {
        Json input = jump_json({});
        input.update(input_json(timing));
        all.push_back(std::move(input));
    }
    return all;
}

std::string tape_of(const SolvedLevel& solved, const solver::Finding& finding) {
    return solved.finding_tapes.at(static_cast<std::size_t>(&finding - solved.solution.findings.data())).string();
}

Json finding_json(const solver::Finding& finding, const std::string& tape) {
    return {{"kind", name_of(finding.kind)},
            {"at", json_point(finding.where.centre())},
            {"doubt", name_or_null(finding.doubt)},
            {"message", solver::finding_text(finding)},
            {"tape", tape.empty() ? Json{} : Json(tape)}};
}

Json late_landing_json(const LateLanding& landing) {
    return {{"at", json_point(landing.at)},
            {"time", rounded(landing.seconds)},
            {"in_view_ms", milliseconds(landing.seconds_in_view)},
            {"message", late_landing_text(landing)}};
}

Json stretch_json(const solver::SettledStretch& stretch) {
    return {{"tape", stretch.tape}, {"from", rounded(stretch.from_seconds)}, {"to", rounded(stretch.to_seconds)}};
}

Json repair_json(const repair::Repair& repair) {
    return {{"edit", repair.action},
            {"at", json_point(repair.at)},
            {"window_ms", repair.window_seconds ? milliseconds(*repair.window_seconds) : Json{}},
            {"message", repair.text()}};
}

Json change_json(const solver::WindowChange& jump) {
    return {{"change", name_of(jump.change)},
            {"kind", name_of(jump.kind)},
            {"from", json_point(jump.from)},
            {"to", json_point(jump.to)},
            {"old_window_ms", milliseconds(jump.old_seconds)},
            {"window_ms", milliseconds(jump.new_seconds)}};
}

} // namespace

std::string late_landing_text(const LateLanding& landing) {
    return fmt::format("the landing at {}, at {:.1f} s, is in view for only {}", solver::place_text(landing.at),
                       landing.seconds, solver::window_text(landing.seconds_in_view));
}

void print_json(const SolvedLevel& solved) {
    const solver::Solution& solution = solved.solution;
    const solver::Walkthrough none;
    const solver::Walkthrough& route = solution.route ? *solution.route : none;
    Json line{{"level", solved.file.string()},
              {"verdict", name_of(solution.verdict)},
              {"time", solution.route ? Json(rounded(route.seconds)) : Json{}},
              {"window_ms", window_of(solution)},
              {"doubt", name_or_null(solution.doubt)},
              {"finished", solution.finished},
              {"jumps", json_list(route.jumps, jump_json)},
              {"inputs", json_list(route.timings, input_json)},
              {"too_tight", too_tight_json(solved)},
              {"repairs", json_list(solved.repairs, repair_json)},
              {"settled", json_list(route.settled, stretch_json)},
              {"late_landings", json_list(solved.late_landings, late_landing_json)},
              {"findings", json_list(solution.findings, [&](const solver::Finding& finding) {
                   return finding_json(finding, tape_of(solved, finding));
               })}};
    if (const std::optional<solver::DeadEnd>& end = solution.dead_end) {
        line["furthest"] = json_point(end->furthest);
        if (const std::optional<solver::NearMiss>& miss = end->nearest_miss) {
            line["nearest_miss"] = {{"feet", json_point(miss->feet)},
                                    {"target", json_point(miss->target)},
                                    {"metres", rounded(miss->metres)}};
        }
    }
    if (const auto& earlier = solved.earlier) {
        std::vector<solver::WindowChange> jumps = earlier->comparison.windows;
        std::erase_if(jumps, [](const solver::WindowChange& change) { return change.kind != solver::InputKind::jump; });
        line["against"] = {{"verdict", name_of(earlier->solution.verdict)},
                           {"window_ms", window_of(earlier->solution)},
                           {"change", name_or_null(earlier->comparison.level)},
                           {"jumps", json_list(jumps, change_json)},
                           {"inputs", json_list(earlier->comparison.windows, change_json)}};
    }
    print_json_line(line);
}

void print_json_error(const std::filesystem::path& file, const std::string& error) {
    print_json_line({{"level", file.string()},
                     {"verdict", name_of(solver::Verdict::unknown)},
                     {"time", nullptr},
                     {"window_ms", nullptr},
                     {"error", error}});
}

void print_text(const SolvedLevel& solved, bool every_jump) {
    const solver::Solution& solution = solved.solution;
    const auto say_each = [](const auto& items, const auto& text_of, std::string_view before = {}) {
        for (const auto& item : items) {
            fmt::print("  {}{}\n", before, text_of(item));
        }
    };
    fmt::print("{}: {}\n", solved.file.string(), verdict_text(solution));
    if (solution.route) {
        say_each(solution.route->settled, solver::stretch_text);
        auto jump = solution.route->jumps.begin();
        say_each(every_jump ? std::span{solution.route->timings} : std::span<const solver::Timing>{},
                 [&](const solver::Timing& timing) {
                     return timing.kind == solver::InputKind::jump ? solver::jump_text(*jump++)
                                                                   : solver::timing_text(timing);
                 });
        say_each(solved.too_tight, solver::jump_text, "too tight: ");
        say_each(solved.others_too_tight, solver::timing_text, "too tight: ");
        if (solved.is_too_tight() && solution.route->may_be_wider) {
            fmt::print("  the search for an easier route was cut short, so there may be one\n");
        }
        say_each(solution.findings, [&](const solver::Finding& finding) {
            const std::string tape = tape_of(solved, finding);
            return solver::finding_text(finding) + (tape.empty() ? "" : "; " + tape + " walks into it");
        });
        if (!solution.finished) {
            fmt::print("  not every state was searched, so there may be more traps\n");
        }
        say_each(solved.late_landings, late_landing_text, "warning: ");
    } else if (solution.dead_end && solution.dead_end->nearest_miss) {
        fmt::print("  {}\n", dead_end_text(*solution.dead_end));
    }
    say_each(solved.repairs, [](const repair::Repair& repair) {
        return fmt::format("repaired at {}: {}", solver::place_text(repair.at), repair.text());
    });
    if (const auto& earlier = solved.earlier) {
        fmt::print("  the level {}; it was {}\n", level_change_text(earlier->comparison.level),
                   verdict_text(earlier->solution));
        say_each(earlier->comparison.windows, solver::change_text);
    }
}

} // namespace coyote
