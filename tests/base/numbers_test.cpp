#include "base/fixed_vector.hpp"
#include "base/geometry.hpp"
#include "base/random.hpp"
#include "base/time.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

using namespace std::chrono_literals;

TEST_CASE("steps meet with no gap, and an hour of them ends on the hour") {
    for (const int hz : {30, 59, 120, 480}) {
        StepClock clock;
        bool seamless = true;
        for (int step = 0; step < hz * 3600; ++step) {
            const StepSpan span = clock.next(hz);
            seamless = seamless && span.start == clock.now();
            clock.advance(hz);
            seamless = seamless && span.end == clock.now();
        }
        CHECK(seamless);
        CHECK(clock.now() == 1h);
        CHECK(clock.seconds() == 3600);
    }
}

TEST_CASE("a step covers exactly the stamps before its true end") {
    CHECK(StepClock{}.next(120).end == 8334us); // The true end is 8333.3.
    CHECK(StepClock{}.next(100).end == 10'000us);
}

TEST_CASE("a new rate goes on from where the old one stopped") {
    StepClock clock{2s, 100};
    clock.advance(100);
    CHECK(clock.next(50).start == 2010ms);
    clock.advance(50);
    CHECK(clock.now() == 2030ms);
}

TEST_CASE("seconds round to the nearest microsecond") {
    CHECK(to_micros(0.0000019) == 2us);
    CHECK(to_micros(-0.0000019) == -2us);
    CHECK(to_seconds(1500ms) == 1.5);
}

TEST_CASE("bounds start empty and grow, and touching counts as overlap") {
    CHECK(Bounds{}.empty());
    const Bounds box = Bounds{}.including(Vec2{1, 4}).including(Vec2{3, 2});
    CHECK(box == Bounds{{1, 2}, {3, 4}});
    CHECK(box.including(Bounds{}) == box);
    CHECK(box.overlaps(box.moved({2, 0})));
    CHECK_FALSE(box.overlaps(box.moved({0, 2.1})));
    CHECK(box.grown(1).contains(box));
    CHECK_FALSE(box.contains(box.grown(1)));
}

TEST_CASE("area is signed by the winding, and a notch is outside") {
    Outline notched{{0, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}};
    CHECK(signed_area(notched) == 12);
    std::ranges::reverse(notched);
    CHECK(signed_area(notched) == -12);
    CHECK(polygon_contains(notched, {1, 2}));
    CHECK_FALSE(polygon_contains(notched, {2, 3}));
    CHECK_FALSE(polygon_contains(notched, {-1, 2}));
}

TEST_CASE("a pose turns anticlockwise, and back") {
    const Pose pose{{10, 0}, to_radians(90)};
    CHECK(length(pose.to_world({2, 0}) - Vec2{10, 2}) < 1e-12);
    CHECK(length(pose.to_local({10, 2}) - Vec2{2, 0}) < 1e-12);
}

TEST_CASE("approach never overshoots, and zero has no direction") {
    CHECK(approach(0, -5, 2) == -2);
    CHECK(approach(4, 5, 2) == 5);
    CHECK(normalised({}) == Vec2{});
}

TEST_CASE("a seed gives SplitMix64's numbers") {
    Random random{0};
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
}

TEST_CASE("a full list keeps its first items and the newest") {
    FixedVector<int, 2> list;
    for (const int item : {1, 2, 3}) {
        list.push_back(item);
    }
    CHECK(std::vector<int>{list.begin(), list.end()} == std::vector{1, 3});
}

} // namespace
} // namespace coyote
