#include "physics/props.hpp"

#include "base/random.hpp"
#include "physics/box2d_scene.hpp"

namespace coyote {

std::vector<PartMotion> starting_motions(const CollisionMap& map) {
    std::vector<PartMotion> motions;
    for (const PropPiece& piece : map.pieces()) {
        motions.push_back({piece.start, piece.start});
    }
    return motions;
}

std::uint64_t presence_hash(const LevelState* state) {
    std::uint64_t hash = 0;
    if (state != nullptr) {
        for (const SignalId signal : state->signals) {
            hash += Random{signal}.next();
        }
        for (const EntityState& each : state->entities) {
            hash += each.gone ? Random{~std::uint64_t{each.entity}}.next() : 0;
        }
    }
    return hash;
}

struct LiveProps::Scene {
    std::unique_ptr<Box2dScene> bodies;
    double step_seconds = 0; ///< Of its last step, which Box2D compares with the next.
    bool moved = true;       ///< In that step.
};

LiveProps::LiveProps(const Level& level, const CollisionMap& map, double seconds, const LevelState* state)
    : level_(level), map_(map) {
    build(seconds, state);
}

LiveProps::~LiveProps() = default;

/// Box2D visits every body of a world in each step, asleep or not. So bridges that nothing loose can meet are kept in
/// small worlds, which take a step only while one of them is in use.
void LiveProps::build(double seconds, const LevelState* state) {
    constexpr std::size_t bridges_in_a_world = 4;
    const bool apart = std::ranges::none_of(level_.props, meets_ground, &Prop::kind);
    std::vector<std::vector<std::uint32_t>> groups(1);
    for (std::uint32_t prop = 0; prop < level_.props.size(); ++prop) {
        const bool goes_apart = apart && level_.props[prop].kind == PropKind::bridge;
        if (goes_apart && (groups.size() == 1 || groups.back().size() == bridges_in_a_world)) {
            groups.emplace_back();
        }
        (goes_apart ? groups.back() : groups.front()).push_back(prop);
    }
    scenes_.clear();
    for (const std::vector<std::uint32_t>& props : groups) {
        using enum Box2dScene::Surroundings;
        scenes_.push_back(
            {std::make_unique<Box2dScene>(level_, map_, seconds, state, props, scenes_.empty() ? whole : nearby)});
    }
    motions_ = starting_motions(map_);
}

void LiveProps::advance(const PropStep& step) {
    for (Scene& scene : scenes_) {
        if (&scene != scenes_.data() && !scene.moved && scene.step_seconds == step.seconds &&
            !scene.bodies->works_a_bridge(step)) {
            continue;
        }
        scene.bodies->step(step);
        scene.step_seconds = step.seconds;
        scene.moved = false;
        for (const std::uint32_t piece : scene.bodies->pieces()) {
            motions_[piece] = {motions_[piece].after, scene.bodies->piece_pose(piece)};
            scene.moved = scene.moved || motions_[piece].moved();
        }
    }
}

void LiveProps::rebuild(double seconds, const LevelState& state) {
    if (!level_.props.empty()) {
        build(seconds, &state);
    }
}

std::vector<DebugShape> LiveProps::debug_shapes(const LevelState* state) const {
    std::vector<DebugShape> shapes = scenes_.front().bodies->debug_shapes(state);
    for (const Scene& scene : std::span{scenes_}.subspan(1)) {
        std::ranges::copy_if(scene.bodies->debug_shapes(state), std::back_inserter(shapes),
                             [](const DebugShape& shape) { return shape.type != BodyType::kinematic; });
    }
    return shapes;
}

} // namespace coyote
