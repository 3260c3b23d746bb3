#include "analysis/jump_measures.hpp"
#include "support/play.hpp"

using namespace coyote;
using namespace coyote::test;

TEST_CASE("the measures of a jump with no hang are those of two parabolas") {
    const Tuning tuning{.apex_multiplier = 1, .max_fall_speed = 200};
    const double up = std::sqrt(2 * tuning.jump_height / tuning.gravity);
    const double air = up + up / std::sqrt(tuning.fall_multiplier);
    const JumpMeasures measures = measure_jumps(tuning);
    CHECK(measures.launch_speed == near(tuning.gravity * up));
    CHECK(measures.time_to_apex == near(up));
    CHECK(measures.air_time == near(air));
    CHECK(measures.highest_jump == near(tuning.jump_height));
    CHECK(measures.lowest_jump == near(tuning.jump_height / tuning.low_jump_multiplier));
    CHECK(measures.widest_gap == near(tuning.run_speed * air + tuning.body_width));
}

TEST_CASE("coyote time widens the widest gap by a little less than it lets the player run") {
    const Tuning tuning;
    const JumpMeasures measures = measure_jumps(tuning);
    const double gain = measures.widest_late_gap - measures.widest_gap;
    CHECK(gain < tuning.run_speed * tuning.coyote_time);
    CHECK(gain > 0.7 * tuning.run_speed * tuning.coyote_time);
    const JumpMeasures without = measure_jumps({.coyote_time = 0});
    CHECK(without.widest_late_gap == without.widest_gap);
    CHECK(measure_jumps({.window_scale = 2}).widest_late_gap ==
          measure_jumps({.coyote_time = 2 * tuning.coyote_time}).widest_late_gap);
}
