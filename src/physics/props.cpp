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

LiveProps::LiveProps(const Level& level, const CollisionMap& map, double seconds, const LevelState* state)
    : level_(level), map_(map), scene_(std::make_unique<Box2dScene>(level, map, seconds, state)),
      motions_(starting_motions(map)) {}

LiveProps::~LiveProps() = default;

void LiveProps::advance(const PropStep& step) {
    scene_->step(step);
    for (std::size_t i = 0; i < motions_.size(); ++i) {
        motions_[i] = {motions_[i].after, scene_->piece_pose(i)};
    }
}

void LiveProps::rebuild(double seconds, const LevelState& state) {
    if (!level_.props.empty()) {
        scene_ = std::make_unique<Box2dScene>(level_, map_, seconds, &state);
        motions_ = starting_motions(map_);
    }
}

std::vector<DebugShape> LiveProps::debug_shapes(const LevelState* state) const {
    return scene_->debug_shapes(state);
}

} // namespace coyote
