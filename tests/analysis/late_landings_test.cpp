#include "analysis/late_landings.hpp"
#include "support/play.hpp"

namespace coyote::test {
namespace {

Stage cliff_of(double height) {
    return Stage{}.floor(-40, 12).floor(12, 90, -height).solid(-60, -90, -59, 60);
}

std::vector<LateLanding> late_in_a_run(const Stage& stage, const Tuning& tuning = {}) {
    return late_landings(std::make_shared<const World>(stage.level()), tuning,
                         parse_tape("0 +right\n5 -right\n", "run"));
}

TEST_CASE("the usual camera shows the foot of a low or a high cliff in time, and of any other for 300 ms") {
    for (const double height : {1.0, 4.0, 7.0, 30.0, 50.0}) {
        CHECK_MESSAGE(late_in_a_run(cliff_of(height)).empty(), height);
    }
    for (const double height : {10.0, 13.0, 16.0, 20.0}) {
        const std::vector<LateLanding> late = late_in_a_run(cliff_of(height));
        CHECK_MESSAGE((late.empty() || late[0].seconds_in_view > 0.3), height);
    }
}

TEST_CASE("a landing is late where the camera's tuning or a zone hides it") {
    const std::vector<LateLanding> late = late_in_a_run(cliff_of(30), {.camera_fall_lead_time = 0});
    REQUIRE(late.size() == 1);
    CHECK(late[0].at.y == near(-30));
    CHECK(late[0].seconds_in_view == near((7.5 - Tuning{}.camera_eye_height - 0.25) / 20, 0.06));
    CHECK(late_in_a_run(cliff_of(8).entity(box(-40, -6, 90, 20), ObjectKind::camera)).size() == 1);
}

} // namespace
} // namespace coyote::test
