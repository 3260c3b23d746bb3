#include "view/sparks.hpp"

namespace coyote {
namespace {

constexpr double life_seconds = 0.45;
constexpr double sparks_per_metre = 10;
constexpr double spark_length = 0.4;

/// Steps may run with no frames between them, and then nothing ages.
constexpr std::size_t most_sparks = 400;

} // namespace

void Sparks::burst(Vec2 at, double radius, Colour colour) {
    const int count = static_cast<int>(radius * sparks_per_metre);
    for (int index = 0; index < count && sparks_.size() < most_sparks; ++index) {
        const double angle = 2 * std::numbers::pi * (index + random_.between(0, 0.6)) / count;
        sparks_.push_back({at, rotated(upward, angle) * radius * random_.between(0.55, 1), colour});
    }
}

void Sparks::animate(double seconds) {
    for (Spark& spark : sparks_) {
        spark.age += seconds / life_seconds;
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= 1; });
}

void Sparks::draw(Compositor& compositor, const Viewport& view) const {
    std::vector<Triangle> triangles;
    for (const Spark& spark : sparks_) {
        const double left = 1 - spark.age;
        const Vec2 at = spark.from + spark.flight * (1 - left * left * left);
        const Vec2 along = normalised(spark.flight) * spark_length * left;
        const Vec2 across = turned_left(along) * 0.4;
        triangles.push_back({at + across, at - across, at + along * 0.6, spark.colour});
        triangles.push_back({at + across, at - across, at - along, spark.colour});
    }
    compositor.draw(view, triangles);
}

} // namespace coyote
