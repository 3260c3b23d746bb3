#include "movement/jump_windows.hpp"

#include <doctest/doctest.h>

using namespace coyote;
using namespace std::chrono_literals;

namespace {

StepSpan step_from(Micros start) {
    return {start, start + 10ms, 0.01};
}

} // namespace

TEST_CASE("new windows allow nothing, however long they are") {
    const JumpWindows windows;
    CHECK_FALSE(windows.press_waits(step_from(0ms), 0ms, 1));
    CHECK_FALSE(windows.within_coyote_time(step_from(0ms), 1));
}

TEST_CASE("a press waits for the buffer's length to the microsecond") {
    JumpWindows windows;
    windows.press(1s);
    CHECK(windows.press_waits(step_from(1115ms), 1120ms, 0.12));
    CHECK_FALSE(windows.press_waits(step_from(1115ms), 1120ms + 1us, 0.12));
}

TEST_CASE("with no buffer a press counts through its own step and no further") {
    JumpWindows windows;
    windows.press(1002ms);
    CHECK(windows.press_waits(step_from(1s), 1009ms, 0));
    CHECK_FALSE(windows.press_waits(step_from(1010ms), 1010ms, 0));
}

TEST_CASE("coyote time is judged by the press's stamp, not by the step that takes it") {
    JumpWindows windows;
    windows.leave_ground(1005ms);
    windows.press(1105ms);
    CHECK(windows.within_coyote_time(step_from(1100ms), 0.1));
    windows.press(1105ms + 1us);
    CHECK_FALSE(windows.within_coyote_time(step_from(1100ms), 0.1));
}

TEST_CASE("a jump spends both windows") {
    JumpWindows windows;
    windows.leave_ground(1s);
    windows.press(1010ms);
    windows.spend();
    CHECK_FALSE(windows.press_waits(step_from(1020ms), 1020ms, 1));
    windows.press(1030ms);
    CHECK_FALSE(windows.within_coyote_time(step_from(1030ms), 1));
}
