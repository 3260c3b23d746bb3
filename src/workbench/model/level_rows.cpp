#include "workbench/model/level_rows.hpp"

#include "playtest/result_text.hpp"
#include "solver/solution_text.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

Standing standing_of(const LevelTest& test) {
    if (!test.world || test.failed) {
        return Standing::error;
    }
    if (!test.now.solution) {
        return Standing::pending;
    }
    if (test.now.solution->doubt) {
        return Standing::unknown;
    }
    const auto has = [&](solver::Change change) { return test.comparison && test.comparison->level == change; };
    if (!test.now.solution->route) {
        return has(solver::Change::broke) ? Standing::broke : Standing::blocked;
    }
    const bool sure = test.now.search != Trial::Search::mended;
    if (has(solver::Change::tightened)) {
        return sure && test.compared ? Standing::tightened : Standing::maybe_tighter;
    }
    const std::optional<playtest::Shift> shift = test.deaths_moved ? test.deaths_moved->level : std::nullopt;
    if (shift == playtest::Shift::harder) {
        return Standing::harder;
    }
    if ((has(solver::Change::loosened) && sure) || has(solver::Change::opened)) {
        return has(solver::Change::opened) ? Standing::opened : Standing::loosened;
    }
    return shift ? Standing::easier : Standing::beatable;
}

double deaths_in(const LevelRow& row) {
    return row.test->now.deaths ? row.test->now.deaths->result.deaths : 0;
}

} // namespace

std::vector<LevelRow> rows_of(std::span<const LevelTest> tests) {
    std::vector<LevelRow> rows;
    for (const LevelTest& test : tests) {
        if (!test.world || test.world->has(ObjectKind::goal)) {
            rows.push_back({&test, standing_of(test), test.can_be_tested() && !test.compared});
        }
    }
    std::ranges::sort(rows, {}, [](const LevelRow& row) {
        return std::make_tuple(row.standing, -deaths_in(row), std::cref(row.test->file));
    });
    return rows;
}

std::optional<Vec2> spot_of(const LevelRow& row) {
    const Trial& now = row.test->now;
    if (!now.solution) {
        return std::nullopt;
    }
    if (!now.solution->route) {
        return now.solution->dead_end ? std::optional{place_of(*now.solution->dead_end)} : std::nullopt;
    }
    if (const auto& moved = row.test->deaths_moved;
        (row.standing == Standing::harder || row.standing == Standing::easier) && moved && !moved->spots.empty()) {
        return moved->spots.front().spot.at;
    }
    if (row.standing == Standing::beatable && now.deaths && !now.deaths->result.spots.empty()) {
        return now.deaths->result.spots.front().at;
    }
    const std::vector<TimedMark>& marks = now.solution->marks;
    return marks.empty() ? std::nullopt : std::optional{marks.front().at};
}

std::string tally_text(std::span<const LevelRow> rows) {
    std::string text;
    for (std::size_t index = 0; index < standing_names.size(); ++index) {
        const auto standing = static_cast<Standing>(index);
        const auto count =
            std::ranges::count_if(rows, [&](const LevelRow& row) { return !row.stale && row.standing == standing; });
        if (count > 0) {
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, name_of(standing));
        }
    }
    const auto to_go = std::ranges::count(rows, true, &LevelRow::stale);
    return to_go == 0 ? text : fmt::format("{}{}{} to go", text, text.empty() ? "" : "; ", to_go);
}

std::string details_text(const LevelRow& row) {
    const LevelTest& test = *row.test;
    std::string text = test.file.filename().string() + (row.stale ? " is still being tested." : "");
    if (!test.trouble.empty()) {
        text += "\n" + test.trouble;
    }
    if (const auto& solution = test.now.solution; test.now.has_verdict()) {
        text += "\nNow " + solver::verdict_text(*solution);
        text += solution->dead_end ? "; " + solver::dead_end_text(*solution->dead_end) : "";
    }
    if (test.change_is_unsure()) {
        text += "\nThat is the old route, mended. A search follows, to settle its window.";
    }
    if (test.before.has_verdict() && test.before.solution != test.now.solution) {
        text += "\nWas " + solver::verdict_text(*test.before.solution);
    }
    if (test.now.has_deaths()) {
        text += "\n" + playtest::result_text(test.now.deaths->result);
    }
    if (const auto& moved = test.deaths_moved; moved && !moved->spots.empty()) {
        text += "\nMost of all " + playtest::change_text(moved->spots.front());
    }
    return text;
}

} // namespace coyote
