#pragma once

#include "base/time.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace coyote {

struct PixelSize {
    int width = 1280;
    int height = 720;
};

struct SolveOptions {
    std::filesystem::path tape_out;
    std::filesystem::path repair_out;
    std::filesystem::path traps_out; ///< A folder.
    std::filesystem::path against;   ///< An earlier tuning.
    std::filesystem::path report;
    std::vector<std::filesystem::path> deaths; ///< Tapes, testers' plays, and folders of them.
    double budget_seconds = 60;                ///< For each level.
    double least_window_seconds = 0;
    std::optional<unsigned> threads;
    bool every_jump = false;
    bool strict = false;
};

struct PlaytestOptions {
    std::optional<std::size_t> players;
    std::optional<std::string> skill;
    std::optional<double> spread_seconds;
    std::optional<std::uint64_t> seed;
};

/// What the command line asked for. An empty path was not given.
struct Options {
    std::filesystem::path level;
    std::vector<std::filesystem::path> paths; ///< Levels, folders of them, and packs.
    std::filesystem::path tuning;
    std::vector<std::string> assignments; ///< Each as "jump.height=4".
    std::filesystem::path moves;
    std::filesystem::path tape;
    std::filesystem::path tapes; ///< A folder for the tapes of a move list's findings.
    std::filesystem::path record;
    std::filesystem::path trace;
    std::filesystem::path picture;
    std::filesystem::path zip;    ///< To write.
    std::optional<Micros> length; ///< Of level time.
    std::optional<Micros> from;   ///< When a run of pictures begins.
    double fps = 60;
    PixelSize size;
    bool overlay = false;
    bool edit = false; ///< The window opens in the editor.
    bool whole = false;
    bool json = false;
    SolveOptions solving;
    PlaytestOptions playtesting;
};

} // namespace coyote
