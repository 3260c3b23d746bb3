#pragma once

#include "analysis/late_landings.hpp"
#include "repair/repair.hpp"
#include "solver/compare.hpp"

#include <filesystem>

namespace coyote {

/// One level's answer from `coyote solve`.
struct SolvedLevel {
    std::filesystem::path file;
    std::shared_ptr<const World> world;
    Tuning tuning;
    solver::Solution solution;
    std::vector<solver::RouteJump> too_tight;         ///< For --min-window: the jumps,
    std::vector<solver::Timing> others_too_tight;     ///< and the inputs of other kinds.
    std::vector<std::filesystem::path> finding_tapes; ///< For --traps-out: one for each finding, empty if it has none.
    std::vector<LateLanding> late_landings;           ///< On the route. They fail nothing.

    std::vector<repair::Repair> repairs; ///< For --repair-out: those in the copy, in their order.

    /// For --against.
    struct Earlier {
        solver::Solution solution;
        solver::Comparison comparison;
    };
    std::optional<Earlier> earlier;

    bool is_too_tight() const { return !too_tight.empty() || !others_too_tight.empty(); }
};

/// "the landing at (12.5, -3.0), at 30.1 s, is in view for only 200 ms"
std::string late_landing_text(const LateLanding& landing);

void print_json(const SolvedLevel& solved);
void print_text(const SolvedLevel& solved, bool every_jump);

/// The line for a level that could not be read, or took too much memory.
void print_json_error(const std::filesystem::path& file, const std::string& error);

} // namespace coyote
