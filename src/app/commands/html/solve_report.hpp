#pragma once

#include "app/commands/recorded_deaths.hpp"
#include "app/commands/solved_level.hpp"

namespace coyote::html {

/// The page that `coyote solve --report` writes. It needs no other file, no network and no script.
class SolveReport {
public:
    /// Reads the style sheet now, so that its loss costs no search. Throws InputError.
    SolveReport();

    /// Draws the level now, so that it need not be kept.
    void add(const SolvedLevel& solved, const Deaths& deaths);

    /// For a level that could not be read, or whose turn never came.
    void add_unsearched(const std::filesystem::path& file, std::string_view why);

    /// A line of text under the heading.
    void add_note(std::string_view text);

    std::string page() const;

private:
    std::string style_;
    std::string notes_;
    std::string rows_;
    std::string sections_;
    std::array<std::size_t, solver::verdict_names.size()> verdicts_{};
    std::size_t levels_ = 0;
    bool has_deaths_ = false;
    bool has_changes_ = false;
};

} // namespace coyote::html
