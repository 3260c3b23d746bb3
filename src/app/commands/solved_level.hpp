#pragma once

#include "solver/compare.hpp"

#include <filesystem>

namespace coyote {

/// One level's answer from `coyote solve`.
struct SolvedLevel {
    std::filesystem::path file;
    std::shared_ptr<const World> world;
    Tuning tuning;
    solver::Solution solution;
    std::vector<solver::RouteJump> too_tight; ///< For --min-window.

    /// For --against.
    struct Earlier {
        solver::Solution solution;
        solver::Comparison comparison;
    };
    std::optional<Earlier> earlier;
};

void print_json(const SolvedLevel& solved);
void print_text(const SolvedLevel& solved, bool every_jump);

/// The line for a level that could not be read.
void print_json_error(const std::filesystem::path& file, const std::string& error);

} // namespace coyote
