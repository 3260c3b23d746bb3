#include "physics/bridge.hpp"

#include "tuning/tuning.hpp"

namespace coyote {
namespace {

/// More planks would let Box2D's joints stretch under a load.
constexpr int most_planks = 20;
constexpr double plank_length = 0.6;

struct Hang {
    double drop = 0;    ///< Of the middle.
    double stretch = 0; ///< Of the rope at each end.
};

/// Where the ropes, stretched by the planks' weight in the shipped gravity, give the slack that this drop needs.
Hang hang_of(const Prop& bridge, int planks) {
    constexpr int halvings = 40;
    const double span = bridge.size.x;
    const double weight = planks * plank_kilograms * Tuning{}.gravity * std::abs(maths::cos(bridge.pose.radians));
    const auto slack_for = [&](double drop) { return 8 * drop * drop / (3 * span); };
    const auto stretch_at = [&](double drop) { return weight * span / (8 * drop * rope_stiffness); };
    const double unstretched = bridge.sag * span;
    double least = unstretched;
    double most = span;
    for (int n = 0; n < halvings; ++n) {
        const double drop = (least + most) / 2;
        (slack_for(drop) - slack_for(unstretched) < 2 * stretch_at(drop) ? least : most) = drop;
    }
    return {most, stretch_at(most)};
}

} // namespace

std::vector<PropPiece> planks_of(const Prop& bridge) {
    const int count = std::clamp(static_cast<int>(std::lround(bridge.size.x / plank_length)), 3, most_planks);
    const Hang hang = hang_of(bridge, count);
    const auto joint = [&](int n) {
        const double share = static_cast<double>(n) / count;
        const double drop = 4 * share * (1 - share) * hang.drop;
        return bridge.pose.to_world({(share - 0.5) * (bridge.size.x - 2 * hang.stretch), bridge.size.y / 2}) -
               upward * drop;
    };
    std::vector<PropPiece> planks;
    for (int n = 0; n < count; ++n) {
        const Vec2 along = joint(n + 1) - joint(n);
        const Vec2 centre = joint(n) + along / 2 + turned_right(normalised(along)) * (bridge.size.y / 2);
        planks.push_back({.size = {length(along), bridge.size.y}, .start = {centre, maths::atan2(along.y, along.x)}});
    }
    return planks;
}

} // namespace coyote
