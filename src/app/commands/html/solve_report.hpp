#pragma once

#include "app/commands/html/report_page.hpp"
#include "app/commands/recorded_deaths.hpp"
#include "app/commands/solved_level.hpp"

namespace coyote::html {

/// The page that `coyote solve --report` writes.
class SolveReport : public ReportPage {
public:
    /// Draws the level now, so that it need not be kept.
    void add(const SolvedLevel& solved, const Deaths& deaths);

    std::string page() const;

private:
    std::string rows_;
    std::string sections_;
    std::size_t beatable_ = 0;
    bool has_deaths_ = false;
    bool has_changes_ = false;
};

} // namespace coyote::html
