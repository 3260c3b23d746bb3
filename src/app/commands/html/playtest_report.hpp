#pragma once

#include "app/commands/html/report_page.hpp"
#include "app/commands/recorded_deaths.hpp"
#include "playtest/playtest.hpp"

namespace coyote::html {

/// The page that `coyote playtest --report` writes.
class PlaytestReport : public ReportPage {
public:
    /// Draws the level now, so that it need not be kept. `level` has its world and tuning, and `solution` the route
    /// that the players followed. For --against, `before` is what they did under the earlier tuning.
    void add(const std::filesystem::path& file, const solver::Request& level, const solver::Solution& solution,
             const playtest::Result& result, const Deaths& deaths, const playtest::Result* before = nullptr);

    /// The hardest level first. A level with no route belongs in `add_unsearched`.
    std::string page() const;

private:
    struct Entry {
        playtest::Result result;
        std::string row;
        std::string section;
    };

    std::vector<Entry> entries_;
    bool has_changes_ = false;
};

} // namespace coyote::html
