#include "app/commands/command_line.hpp"

#include "app/commands/commands.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "input/tape.hpp"
#include "os/report.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace coyote {
namespace {

constexpr double lowest_fps = 0.1;
constexpr double highest_fps = 10'000;
constexpr int smallest_side = 16;
constexpr int largest_side = 8192;

constexpr const char* help_footer = R"(Examples:
  coyote                                 Play the game
  coyote play my-level.tmx --overlay     Play a Tiled map, with the tuning panel open
  coyote edit my-level.tmx               Build a level, or change one
  coyote check my-level.tmx              List its mistakes
  coyote solve my-level.tmx              Find out whether it can be beaten
  coyote playtest my-level.tmx           See where simulated players die
  coyote COMMAND --help                  List a command's options

Keys: the arrows move, Space jumps, Shift dashes, X attacks, F1 tunes, F2 edits.
Saves are in $XDG_DATA_HOME/coyote (~/.local/share/coyote), or %APPDATA%\Coyote.
Exit status: 0 all is well, 1 a check found a fault, 2 bad usage or a bad file,
3 a search could not decide.)";

double number_between(const std::string& option, const std::string& text, double min, double max) {
    const auto number = parse_number(text);
    if (!number || *number < min || *number > max) {
        throw InputError(option, fmt::format("{} is not a number from {} to {}", in_quotes(text), min, max));
    }
    return *number;
}

std::uint64_t whole_number_between(const std::string& option, const std::string& text, double min, double max) {
    const double number = number_between(option, text, min, max);
    if (number != std::floor(number)) {
        throw InputError(option, in_quotes(text) + " is not a whole number");
    }
    return static_cast<std::uint64_t>(number);
}

PixelSize parse_size(const std::string& text) {
    const std::string lower_case = folded(text);
    const auto sides = split(lower_case, 'x');
    const auto side = [&](std::size_t index) {
        const auto pixels = sides.size() == 2 ? parse_number(sides[index]) : std::nullopt;
        if (!pixels || *pixels != std::floor(*pixels) || *pixels < smallest_side || *pixels > largest_side) {
            throw InputError("--size", fmt::format("{} is not a size like 1280x720, with sides from {} to {}",
                                                   in_quotes(text), smallest_side, largest_side));
        }
        return static_cast<int>(*pixels);
    };
    return {side(0), side(1)};
}

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& form, const std::string& help,
                      const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(name, take, help)->type_name(form);
}

CLI::Option* add_file(CLI::App& command, const std::string& name, std::filesystem::path& file,
                      const std::string& help) {
    return add_text(command, name, "FILE", help, [name, &file](const std::string& text) {
        if (text.empty()) {
            throw InputError(name, "the file's name is empty");
        }
        file = text;
    });
}

void add_tuning_options(CLI::App& command, Options& options) {
    add_file(command, "--tuning", options.tuning, "A TOML tuning file");
    add_file(command, "--moves", options.moves, "A move list, in place of the shipped one");
    add_text(command, "--set", "KEY=VALUE", "One value over the tuning, as jump.height=4; may be repeated",
             [&options](const std::string& text) { options.assignments.push_back(text); })
        ->trigger_on_parse();
}

/// A command that plays one level.
CLI::App& add_command(CLI::App& program, Options& options, const std::string& name, const std::string& help) {
    CLI::App& command = *program.add_subcommand(name, help);
    add_file(command, "LEVEL", options.level, "A Tiled map")->type_name("")->required();
    add_tuning_options(command, options);
    add_file(command, "--tape", options.tape, "Take input from this tape");
    add_text(command, "--seconds", "S", "Stop after this much level time", [&options](const std::string& text) {
        options.length = to_micros(number_between("--seconds", text, 0, to_seconds(longest_play)));
    });
    return command;
}

void add_trace_option(CLI::App& command, Options& options) {
    add_file(command, "--trace", options.trace, "Write a line of JSON for each step; - is standard output");
}

void add_overlay_option(CLI::App& command, Options& options) {
    command.add_flag("--overlay", options.overlay, "Open the tuning panel, as F1 does");
}

void add_fps_option(CLI::App& command, Options& options) {
    add_text(
        command, "--fps", "N", "The virtual display's rate (60); it never changes the play",
        [&options](const std::string& text) { options.fps = number_between("--fps", text, lowest_fps, highest_fps); });
}

CLI::Option* add_deaths_option(CLI::App& command, Options& options) {
    return add_text(command, "--deaths", "PATH",
                    "Show the deaths of a tape, of a tester's plays, or of a folder of those; may be repeated",
                    [&options](const std::string& text) { options.solving.deaths.emplace_back(text); })
        ->trigger_on_parse();
}

void add_play(CLI::App& program, Options& options) {
    CLI::App& play = add_command(program, options, "play", "Play one level, or a pack, in a window");
    play.get_option("LEVEL")->description("A Tiled map, or a pack");
    add_file(play, "--record", options.record, "Write the tape of this play");
    add_trace_option(play, options);
    add_overlay_option(play, options);
    play.callback([&options] { play_command(options); });
}

void add_edit(CLI::App& program, Options& options) {
    CLI::App& edit = *program.add_subcommand("edit", "Open a level in the editor, or start a new one");
    add_file(edit, "LEVEL", options.level, "A Tiled map; it need not exist yet")->type_name("")->required();
    add_tuning_options(edit, options);
    add_deaths_option(edit, options)->description("Show a tester's plays, or a folder of them; may be repeated");
    edit.callback([&options] {
        options.edit = true;
        play_command(options);
    });
}

void add_run(CLI::App& program, Options& options) {
    CLI::App& run = add_command(program, options, "run", "Play a tape at full speed, with no window");
    add_trace_option(run, options);
    add_fps_option(run, options);
    run.callback([&options] { run_command(options); });
}

void add_shot(CLI::App& program, Options& options) {
    CLI::App& shot = add_command(program, options, "shot", "Draw one frame to a picture, with no display");
    add_file(shot, "--out", options.picture, "The PNG file to write")->required();
    add_text(shot, "--size", "WxH", "The picture's size in pixels (1280x720)",
             [&options](const std::string& text) { options.size = parse_size(text); });
    add_text(shot, "--from", "S", "Write every frame from this time on, as FILE-0001.png and so on",
             [&options](const std::string& text) {
                 options.from = to_micros(number_between("--from", text, 0, to_seconds(longest_play)));
             });
    add_fps_option(shot, options);
    shot.add_flag("--whole", options.whole, "Show the entire level");
    add_overlay_option(shot, options);
    shot.callback([&options] { shot_command(options); });
}

/// A command that reads any number of levels.
CLI::App& add_survey_command(CLI::App& program, Options& options, const std::string& name, const std::string& help) {
    CLI::App& command = *program.add_subcommand(name, help);
    command
        .add_option_function<std::vector<std::string>>(
            "PATH",
            [&options](const std::vector<std::string>& paths) { options.paths.assign(paths.begin(), paths.end()); },
            "Tiled maps, folders of them, or packs")
        ->type_name("")
        ->required();
    add_tuning_options(command, options);
    command.add_flag("--json", options.json, "Print a line of JSON for each level");
    return command;
}

/// A search that runs out of memory has not gone wrong. It has left the answer unknown.
ExitStatus run_search(ExitStatus (&command)(const Options&), const Options& options) {
    try {
        return command(options);
    } catch (const std::bad_alloc&) {
        report("unknown: there was not enough memory");
        return ExitStatus::undecided;
    }
}

/// A command that searches any number of levels for routes.
CLI::App& add_search_command(CLI::App& program, Options& options, const std::string& name, const std::string& help) {
    CLI::App& command = add_survey_command(program, options, name, help);
    SolveOptions& solving = options.solving;
    add_file(command, "--against", solving.against, "List what has changed since this tuning");
    add_file(command, "--report", solving.report, "Write an HTML page with a map of each level");
    add_deaths_option(command, options)->needs("--report");
    add_text(command, "--budget", "S", "Seconds of search allowed for each level (60)",
             [&solving](const std::string& text) {
                 solving.budget_seconds = number_between("--budget", text, 0, to_seconds(longest_play));
             });
    add_text(command, "--threads", "N", "How many cores to use (all); it never changes an answer",
             [&solving](const std::string& text) {
                 solving.threads = static_cast<unsigned>(number_between("--threads", text, 1, 256));
             });
    return command;
}

void add_solve(CLI::App& program, Options& options, ExitStatus& status) {
    CLI::App& solve =
        add_search_command(program, options, "solve", "Search levels for a route to the goal, and say how hard it is");
    SolveOptions& solving = options.solving;
    add_file(solve, "--tape-out", solving.tape_out, "Write the route here, for one level");
    add_file(solve, "--repair-out", solving.repair_out,
             "Write a copy of one level that fails, with the smallest edits found to make it pass");
    add_file(solve, "--traps-out", solving.traps_out, "Write a tape here that walks into each trap")
        ->type_name("FOLDER");
    add_text(solve, "--min-window", "MS", "Fail a level that needs any input timed more tightly than this",
             [&solving](const std::string& text) {
                 solving.least_window_seconds = number_between("--min-window", text, 0, 1000) / 1000;
             });
    solve.add_flag("--jumps", solving.every_jump, "List each jump and other timed input of the route with its window");
    solve.add_flag("--strict", solving.strict, "Fail a level with a trap, or a coin or checkpoint out of reach");
    solve.callback([&options, &status] { status = run_search(solve_command, options); });
}

void add_playtest(CLI::App& program, Options& options, ExitStatus& status) {
    constexpr double most_players = 100'000;
    constexpr double largest_seed = 1e15;
    CLI::App& playtest = add_search_command(program, options, "playtest",
                                            "Send simulated players through levels, and say where they die");
    PlaytestOptions& asked = options.playtesting;
    add_text(playtest, "--players", "N", "How many play each level (200)", [&asked](const std::string& text) {
        asked.players = whole_number_between("--players", text, 1, most_players);
    });
    add_text(playtest, "--skill", "NAME", "novice, average or expert (average)",
             [&asked](const std::string& text) { asked.skill = text; });
    add_text(
        playtest, "--spread", "MS", "The standard deviation of every timing, in place of the skill's",
        [&asked](const std::string& text) { asked.spread_seconds = number_between("--spread", text, 0, 1000) / 1000; });
    add_text(playtest, "--seed", "N", "Decides the players' errors (1)",
             [&asked](const std::string& text) { asked.seed = whole_number_between("--seed", text, 0, largest_seed); });
    playtest.callback([&options, &status] { status = run_search(playtest_command, options); });
}

void add_check(CLI::App& program, Options& options, ExitStatus& status) {
    CLI::App& check = add_survey_command(program, options, "check", "Load levels and report their mistakes");
    check.callback([&options, &status] { status = check_command(options); });
}

void add_moves(CLI::App& program, Options& options, ExitStatus& status) {
    CLI::App& moves = *program.add_subcommand("moves", "Check a move list");
    CLI::Option* file =
        add_file(moves, "FILE", options.moves, "A move list; by default the shipped one")->type_name("");
    add_tuning_options(moves, options);
    file->excludes("--moves");
    add_file(moves, "--tapes", options.tapes, "Write the findings' tapes here, with a level to play them in")
        ->type_name("FOLDER");
    moves.add_flag("--json", options.json, "Print the findings as a line of JSON");
    moves.callback([&options, &status] { status = moves_command(options); });
}

/// A command that reads one pack and writes one zip.
CLI::App& add_zip_command(CLI::App& program, Options& options, const std::string& name, const std::string& help) {
    CLI::App& command = *program.add_subcommand(name, help);
    add_text(command, "PACK", "", "A folder with a pack.toml, or a zip of one", [&options](const std::string& text) {
        options.paths = {text};
    })->required();
    add_file(command, "--out", options.zip, "The zip file to write")->required();
    return command;
}

/// CLI11 would only call a misspelt command "not expected".
void refuse_unknown_command(CLI::App& program, std::string_view first_argument) {
    std::vector<std::string_view> known;
    for (const CLI::App* command : program.get_subcommands({})) {
        known.emplace_back(command->get_name());
    }
    if (first_argument.starts_with('-') || std::ranges::find(known, first_argument) != known.end()) {
        return;
    }
    const std::string guess = did_you_mean(first_argument, known);
    throw InputError(fmt::format("there is no command {}{}", in_quotes(first_argument),
                                 guess.empty() ? "; to play a level, use: coyote play LEVEL" : guess));
}

int parse_and_run(int count, const char* const* arguments) {
    Options options;
    ExitStatus status = ExitStatus::success;
    CLI::App program("Coyote, a platformer with exact movement and live tuning.\n"
                     "With no command it starts the game, at its title screen.",
                     "coyote");
    program.set_version_flag("--version", "Coyote " COYOTE_VERSION);
    program.require_subcommand(0, 1);
    add_tuning_options(program, options);
    add_overlay_option(program, options);
    add_play(program, options);
    add_edit(program, options);
    add_run(program, options);
    add_shot(program, options);
    add_check(program, options, status);
    add_moves(program, options, status);
    add_solve(program, options, status);
    add_playtest(program, options, status);
    add_zip_command(program, options, "pack", "Check a pack, and zip it with all that its levels use").callback([&] {
        status = pack_command(options);
    });
    add_zip_command(program, options, "plays", "Export your attempts at a pack, for its designer").callback([&] {
        plays_command(options);
    });
    program.footer(help_footer); // Set last, or each command would inherit it.
    if (count > 1) {
        refuse_unknown_command(program, arguments[1]);
    }
    try {
        program.parse(count, arguments);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{}; --help lists the options", error.what()));
    }
    if (program.get_subcommands().empty()) {
        play_command(options);
    }
    return static_cast<int>(status);
}

} // namespace

int run_command_line(int count, const char* const* arguments) {
    try {
        // Windows starts the game so when a pack is dropped on its icon.
        if (count == 2 && folded(arguments[1]).ends_with(".zip")) {
            const std::array as_play{arguments[0], "play", arguments[1]};
            return parse_and_run(as_play.size(), as_play.data());
        }
        return parse_and_run(count, arguments);
    } catch (const InputError& error) {
        report(error.what());
        return static_cast<int>(ExitStatus::bad_input);
    } catch (const std::exception& error) {
        report(std::string("internal error: ") + error.what());
        return static_cast<int>(ExitStatus::internal_error);
    }
}

} // namespace coyote
