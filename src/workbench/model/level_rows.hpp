#pragma once

#include "workbench/model/level_test.hpp"

namespace coyote {

/// How a level stands after a change of tuning, the worst first.
enum class Standing : std::uint8_t {
    broke,
    error,
    blocked,
    unknown,
    tightened,
    maybe_tighter,
    harder,
    beatable,
    easier,
    loosened,
    opened,
    pending
};
constexpr std::array<std::string_view, 12> standing_names{"broke",     "error",    "blocked", "unknown",
                                                          "tightened", "tighter?", "harder",  "beatable",
                                                          "easier",    "loosened", "opened",  "pending"};
constexpr std::string_view name_of(Standing standing) {
    return standing_names[static_cast<std::size_t>(standing)];
}

struct LevelRow {
    const LevelTest* test = nullptr;
    Standing standing = Standing::pending;
    bool stale = false; ///< It is from before the last change.
};

/// Worst first, and then the deadliest. A level with no goal has none.
std::vector<LevelRow> rows_of(std::span<const LevelTest> tests);

/// The place that best explains the standing.
std::optional<Vec2> spot_of(const LevelRow& row);

/// "2 broke, 3 tightened; 4 to go"
std::string tally_text(std::span<const LevelRow> rows);

/// All that is known of the level, a line for each thing.
std::string details_text(const LevelRow& row);

} // namespace coyote
