#include "app/commands/html/playtest_report.hpp"
#include "app/commands/json_line.hpp"
#include "app/commands/level_survey.hpp"
#include "app/commands/progress_bar.hpp"
#include "app/setup.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"
#include "playtest/result_text.hpp"
#include "session/outputs.hpp"
#include "solver/solution_text.hpp"
#include "solver/witness_files.hpp"
#include "tiled/load.hpp"

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// The text leaves the rest to --json and the report.
constexpr std::size_t most_spots_listed = 5;

/// A level under one tuning. There is a result exactly when the search found a route.
struct Playtested {
    playtest::Request request;
    std::optional<playtest::Result> result;
};

playtest::Skill skill_named(const std::optional<std::string>& name) {
    const std::vector<playtest::Skill> skills =
        playtest::load_skills(data_folder() / "assets" / playtest::skills_file_name);
    std::vector<std::string_view> names;
    std::ranges::transform(skills, std::back_inserter(names),
                           [](const playtest::Skill& skill) -> std::string_view { return skill.name; });
    const std::string wanted = name.value_or(std::string{playtest::default_skill});
    const std::optional<std::size_t> index = index_in(names, wanted);
    if (!index) {
        throw InputError("--skill", fmt::format("it must be {}, not {}", one_of(names), in_quotes(wanted)));
    }
    return skills[*index];
}

Playtested playtest_level(playtest::Request request, const fs::path& file, const SolveOptions& options) {
    request.level.threads = options.threads.value_or(core_count());
    request.solution = search(request.level, file, options, Extent::route);
    if (!request.solution.route) {
        return {std::move(request)};
    }
    ProgressBar bar{file.filename().string()};
    request.go_on = [&](double share) {
        bar.show("simulating players", share);
        return !stop_signalled();
    };
    playtest::Result result = playtest::play(request);
    request.go_on = {};
    return {std::move(request), result.players > 0 ? std::optional{std::move(result)} : std::nullopt};
}

std::string why_unplayed(const Playtested& level) {
    const solver::Solution& solution = level.request.solution;
    return solution.route ? "stopped before any player was done"
                          : "no route to play; " + solver::verdict_text(solution);
}

Json spot_json(const playtest::Spot& spot) {
    Json json = json_point(spot.at);
    json["deaths"] = rounded(spot.deaths);
    json["cause"] = spot.cause;
    return json;
}

Json result_json(const Playtested& level) {
    const playtest::Result result = level.result.value_or(playtest::Result{});
    const auto figure = [&](std::optional<double> value) {
        return level.result && value ? Json(rounded(*value)) : Json{};
    };
    return {{"players", result.players},
            {"finished", figure(result.finished)},
            {"first_try", figure(result.first_try)},
            {"deaths", figure(result.deaths)},
            {"restarts", figure(result.restarts)},
            {"time", figure(result.seconds)},
            {"spots", json_list(result.spots, spot_json)},
            {"verdict", name_of(level.request.solution.verdict)},
            {"complete", result.complete}};
}

playtest::Comparison comparison_of(const Playtested& before, const Playtested& now) {
    return before.result && now.result ? playtest::compare(*before.result, *now.result) : playtest::Comparison{};
}

void print_playtest_json(const fs::path& file, const Playtested& now, const std::optional<Playtested>& before) {
    Json line{{"level", file.string()}, {"skill", now.request.skill.name}};
    line.update(result_json(now));
    if (before) {
        const playtest::Comparison comparison = comparison_of(*before, now);
        line["against"] = result_json(*before);
        line["against"]["change"] = name_or_null(comparison.level);
        line["against"]["changes"] = json_list(comparison.spots, [](const playtest::SpotChange& change) {
            Json json = spot_json(change.spot);
            json["old_deaths"] = rounded(change.old_deaths);
            return json;
        });
    }
    print_json_line(line);
}

void print_playtest(const fs::path& file, const Playtested& now, const std::optional<Playtested>& before) {
    const auto summary = [](const Playtested& level) {
        return level.result ? playtest::result_text(*level.result) : why_unplayed(level);
    };
    const auto say_first = [](const auto& items, const auto& text_of) {
        for (const auto& item : std::span{items}.first(std::min(items.size(), most_spots_listed))) {
            fmt::print("  {}\n", text_of(item));
        }
    };
    fmt::print("{}: {}\n", file.string(), summary(now));
    if (now.result) {
        say_first(now.result->spots, playtest::spot_text);
    }
    if (before && before->result && now.result) {
        const playtest::Comparison comparison = comparison_of(*before, now);
        fmt::print("  {}\n", playtest::shift_text(comparison, *before->result, *now.result));
        say_first(comparison.spots, playtest::change_text);
    } else if (before) {
        fmt::print("  before: {}\n", summary(*before));
    }
}

void print_ranking(std::vector<std::pair<fs::path, playtest::Result>> levels) {
    std::ranges::stable_sort(levels, playtest::is_harder, &std::pair<fs::path, playtest::Result>::second);
    fmt::print("\nFor simulated players, the hardest first:\n  finish  deaths\n");
    for (const auto& [file, result] : levels) {
        fmt::print("  {:>6}  {:6.2f}  {}\n", playtest::share_text(result.finished), result.deaths, file.string());
    }
}

ExitStatus playtest_status(const Playtested& level) {
    if (level.request.solution.verdict == solver::Verdict::blocked) {
        return ExitStatus::fault_found;
    }
    return level.result && level.result->complete ? ExitStatus::success : ExitStatus::undecided;
}

} // namespace

ExitStatus playtest_command(const Options& options) {
    const PlaytestOptions& asked = options.playtesting;
    const LevelRules rules{options};
    playtest::Request request{.skill = skill_named(asked.skill), .spread = asked.spread_seconds};
    request.players = asked.players.value_or(request.players);
    request.seed = asked.seed.value_or(request.seed);
    const std::optional<Tuning> old_tuning = earlier_tuning(options);
    const std::vector<NamedLevel> files = levels_to_search(options.paths);
    RecordedDeaths deaths{options.solving.deaths, files.size() == 1};
    const Output report{options.solving.report, OutputKind::report};
    check_outputs(std::span{&report, 1}, files_searched(options, files, deaths));
    auto page = report.file.empty() ? std::nullopt : std::optional{html::PlaytestReport{}};
    const auto pass_over = [&](const fs::path& file, const std::string& why) {
        if (page) {
            page->add_unsearched(file, why);
        }
    };

    std::vector<std::pair<fs::path, playtest::Result>> ranking;
    const auto test = [&](const NamedLevel& named) {
        const fs::path file = named.shown_file();
        playtest::Request level = request;
        level.level.tuning = rules.tuning_for(named.pack.get());
        level.level.world = load_world(named.file, rules.moves_for(named.pack.get()));
        level.level.witnesses = solver::load_witnesses(solver::tapes_beside(named.file));
        const Playtested now = playtest_level(level, file, options.solving);
        level.level.tuning = old_tuning.value_or(Tuning{});
        std::optional<Playtested> before;
        if (old_tuning && !stop_signalled()) {
            before.emplace(playtest_level(level, file, options.solving));
        }
        if (stop_signalled()) {
            before.reset();
        }
        options.json ? print_playtest_json(file, now, before) : print_playtest(file, now, before);
        if (!now.result) {
            pass_over(file, why_unplayed(now));
            return playtest_status(now);
        }
        if (page) {
            page->add(file, now.request.level, now.request.solution, *now.result, deaths.in(level.level.world),
                      before && before->result ? &*before->result : nullptr);
        }
        ranking.emplace_back(file, *now.result);
        return playtest_status(now);
    };
    const ExitStatus worst = for_each_level(files, options, test, pass_over);
    if (ranking.size() > 1 && !options.json) {
        print_ranking(std::move(ranking));
    }
    if (page) {
        add_notes(*page, options, deaths);
        if (stop_signalled()) {
            page->add_note("The playtest was stopped. This is what it had found.");
        }
        write_output(report, page->page());
    }
    return worst;
}

} // namespace coyote
