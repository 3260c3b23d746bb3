#pragma once

#include "app/commands/commands.hpp"
#include "app/commands/html/report_page.hpp"
#include "app/commands/named_files.hpp"
#include "app/commands/recorded_deaths.hpp"
#include "solver/solve.hpp"

namespace coyote {

// What `solve` and `playtest` share: they search each of many levels, and one that fails does not stop the rest.

/// The levels that `paths` name. A practice room is not meant to be beaten, so it counts only if it is named.
std::vector<NamedLevel> levels_to_search(std::span<const std::filesystem::path> paths);

/// The files that a search reads, which none of its outputs may replace.
std::vector<std::filesystem::path> files_searched(const Options& options, std::span<const NamedLevel> levels,
                                                  const RecordedDeaths& deaths);

/// The designer's tapes beside a level.
std::vector<std::filesystem::path> witness_files(const std::filesystem::path& level, const SolveOptions& options);

/// The tuning of --against, if that was given.
std::optional<Tuning> earlier_tuning(const Options& options);

/// Whether a search ends at its route, or goes on to its findings.
enum class Extent : std::uint8_t { route, findings };

/// Within the budget, with a progress bar, until Ctrl+C.
solver::Solution search(solver::Request request, const std::filesystem::path& file, const SolveOptions& options,
                        Extent extent = Extent::findings);

/// Calls `work` for each level until Ctrl+C, and returns the worst status. A level that cannot be read, or that takes
/// more memory than there is, is reported. `passed_over` is told of those, and of the ones whose turn never came.
ExitStatus for_each_level(std::span<const NamedLevel> levels, const Options& options,
                          const std::function<ExitStatus(const NamedLevel&)>& work,
                          const std::function<void(const std::filesystem::path&, const std::string& why)>& passed_over);

/// Adds the tuning that was used, and which of the plays were left out.
void add_notes(html::ReportPage& page, const Options& options, const RecordedDeaths& deaths);

} // namespace coyote
