#include "base/random.hpp"
#include "physics/box_index.hpp"

#include <doctest/doctest.h>

using namespace coyote;

TEST_CASE("a finished index gives the same items in the same order") {
    Random random{1};
    const auto any_box = [&](double largest) {
        const Vec2 corner{random.between(-120, 120), random.between(-60, 60)};
        return Bounds{corner, corner + Vec2{random.between(0, largest), random.between(0, largest)}};
    };
    BoxIndex plain;
    BoxIndex finished;
    for (std::uint32_t item = 0; item < 400; ++item) {
        const Bounds box = any_box(15);
        plain.insert(box, item);
        finished.insert(box, item);
    }
    finished.finish();
    std::vector<std::uint32_t> from_plain;
    std::vector<std::uint32_t> from_finished;
    for (int query = 0; query < 5000; ++query) {
        const Bounds region = any_box(5).moved({random.between(-40, 40), 0});
        plain.query(region, [&](std::uint32_t item) { from_plain.push_back(item); });
        finished.query(region, [&](std::uint32_t item) { from_finished.push_back(item); });
    }
    CHECK(from_plain.size() > 1000);
    CHECK((from_plain == from_finished));
}
