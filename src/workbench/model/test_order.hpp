#pragma once

#include "workbench/model/level_test.hpp"

namespace coyote {

/// What is wanted beyond the open level's search.
struct TestWishes {
    bool folder = false;
    bool heat_map = false;
    bool folder_players = false;
    bool first_look = false;
};

struct NextTask {
    const LevelTest* test = nullptr;
    TestTask task;
};

/// What the designer is most likely waiting for. The first test is the open level's. `in_hand` may be empty.
std::optional<NextTask> next_task(std::span<const LevelTest> tests, TestWishes wishes,
                                  const std::function<bool(const LevelTest&)>& in_hand);

} // namespace coyote
