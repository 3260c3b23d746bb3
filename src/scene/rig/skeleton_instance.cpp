#include "scene/rig/skeleton_instance.hpp"

#include <algorithm>

namespace coyote {
namespace {

constexpr double stair_seconds = 0.16;
constexpr double slope_seconds = 0.1;
constexpr double foot_seconds = 0.04;
constexpr double most_stair_lag = 0.45;
constexpr double most_foot_step = 0.26;

/// A figure gives way to a wall almost at once, and returns to the middle of its box more slowly.
constexpr double give_way_seconds = 0.015;
constexpr double return_seconds = 0.12;

/// The share of a slope's angle by which the body leans towards the hill.
constexpr double slope_lean = 0.22;

/// The share of its height that it sinks for each radian of slope, so that the downhill foot reaches the ground.
constexpr double slope_dip = 0.16;

constexpr double full_wind = 9;          ///< m/s.
constexpr double least_wind_share = 0.2; ///< A breeze keeps a still figure alive.
constexpr double flutter_rate = 24;      ///< Radians a second, in a full wind.
constexpr double flutter_delay = 1.3;    ///< Radians from each bone to the next, so that a wave runs down a chain.

/// A figure that spins is never narrower than this share of its width.
constexpr double least_width = 0.6;

} // namespace

void SkeletonInstance::pose(const Rig& rig, std::span<const Layer> layers, const Stance& stance,
                            const GroundProbe& probe, const WallProbe& walls, double seconds) {
    settle(stance, probe, seconds);
    local_pose_ = local_pose_of(rig, layers);
    scale_ = stance.height / rig.height;
    const double width = 1 + local_pose_[0][Channel::width];
    stretch_ = Vec2{stance.facing * std::copysign(std::max(std::abs(width), least_width), width),
                    1 + local_pose_[0][Channel::height]} *
               scale_;
    stretch_.y = std::max(stretch_.y, scale_ / 10);
    local_pose_[0][Channel::turn] += stance.lean * sign(stretch_.x);
    keep_nose_clear(rig, walls, seconds);
    const std::vector<Pose> on_the_level = place_bones(rig, local_pose_);
    const double tilt = std::atan(shown_slope_) * sign(stretch_.x);
    if (rig.legs.size() == 2) {
        local_pose_[0][Channel::turn] -= tilt * slope_lean;
        local_pose_[0][Channel::y] -= std::abs(tilt) * slope_dip * rig.height;
    } else {
        local_pose_[0][Channel::turn] += tilt; // What does not stand on two legs lies along the slope.
    }
    bones_ = place_bones(rig, local_pose_);
    plant_feet(rig, on_the_level, probe, seconds);
    drag_trails(rig, seconds);
}

void SkeletonInstance::settle(const Stance& stance, const GroundProbe& probe, double seconds) {
    const std::optional<Foothold> ground = stance.grounded ? probe(stance.feet) : std::nullopt;
    const double sink = ground ? ground->height - stance.feet.y : 0;
    const double slope = ground ? ground->slope : 0;
    double jump = sink - sink_;
    if (stance.grounded && stance_.grounded) {
        // Whatever the slope and the ground's own motion do not explain is a stair.
        const Vec2 moved = stance.feet - stance_.feet - stance.ground_velocity * seconds;
        jump += moved.y - moved.x * (slope + ground_slope_) / 2;
    }
    const bool first = bones_.empty();
    stair_lag_ = first ? 0 : std::clamp(stair_lag_ - jump, -most_stair_lag, most_stair_lag);
    stair_lag_ *= 1 - eased_share(seconds, stair_seconds);
    shown_slope_ = std::lerp(shown_slope_, slope, first ? 1 : eased_share(seconds, slope_seconds));
    planted_ = std::lerp(planted_, stance.grounded ? 1 : 0, eased_share(seconds, foot_seconds));
    ground_slope_ = slope;
    sink_ = sink;
    stance_ = stance;
}

void SkeletonInstance::keep_nose_clear(const Rig& rig, const WallProbe& walls, double seconds) {
    const auto nose = std::ranges::find(rig.bones, "nose", &Bone::name);
    if (nose == rig.bones.end()) {
        return;
    }
    const Pose tip = place_bones(rig, local_pose_)[static_cast<BoneIndex>(nose - rig.bones.begin())];
    const double wanted = -walls(to_world(tip.position));
    const bool giving_way = std::abs(wanted) > std::abs(set_back_);
    set_back_ = std::lerp(set_back_, wanted, eased_share(seconds, giving_way ? give_way_seconds : return_seconds));
    local_pose_[0][Channel::x] += set_back_ * sign(stretch_.x) / std::max(std::abs(stretch_.x), scale_ / 2);
}

void SkeletonInstance::plant_feet(const Rig& rig, std::span<const Pose> on_the_level, const GroundProbe& probe,
                                  double seconds) {
    foot_steps_.resize(rig.legs.size());
    const double tilt = std::atan(shown_slope_) * sign(stretch_.x);
    for (std::size_t index = 0; index < rig.legs.size(); ++index) {
        const Pose& level = on_the_level[rig.legs[index].target];
        Pose target{rotated(level.position, tilt), level.radians + tilt};
        const double x = to_world(target.position).x;
        const double plane = origin().y + (x - origin().x) * shown_slope_;
        const std::optional<Foothold> ground = stance_.grounded ? probe({x, plane}) : std::nullopt;
        const double step = ground ? std::clamp(ground->height - plane, -most_foot_step, most_foot_step) : 0;
        foot_steps_[index] = std::lerp(foot_steps_[index], step, eased_share(seconds, foot_seconds));
        target.position.y += foot_steps_[index] * planted_ / stretch_.y;
        // Squash and stretch must not drag a planted foot along the ground.
        target.position.x /= std::lerp(1, std::max(std::abs(stretch_.x) / scale_, 0.5), planted_);
        reach(rig, rig.legs[index], target, bones_);
    }
}

void SkeletonInstance::drag_trails(const Rig& rig, double seconds) {
    const bool first = trail_angles_.size() != bones_.size();
    trail_angles_.resize(bones_.size());
    const Vec2 velocity{stance_.velocity.x * stance_.facing, stance_.velocity.y};
    const double wind = std::clamp(length(velocity) / full_wind, least_wind_share, 1.0);
    flutter_phase_ = shortest_turn(flutter_phase_ + flutter_rate * wind * seconds);
    for (BoneIndex index = 0; index < bones_.size(); ++index) {
        const Bone& bone = rig.bones[index];
        if (!bone.trail || !bone.parent) {
            continue;
        }
        const Pose& parent = bones_[*bone.parent];
        const BoneDelta& delta = local_pose_[index];
        const double posed = parent.radians + bone.radians + delta[Channel::turn];
        const Vec2 ahead = rotated({1, 0}, posed) + velocity * bone.trail->drag;
        const double wave = std::sin(flutter_phase_ - flutter_delay * static_cast<double>(index));
        const double wanted = std::atan2(ahead.y, ahead.x) + wave * wind * bone.trail->flutter;
        double& angle = trail_angles_[index];
        angle += shortest_turn(wanted - angle) * (first ? 1 : eased_share(seconds, bone.trail->lag));
        bones_[index] = {parent.to_world(bone.offset + Vec2{delta[Channel::x], delta[Channel::y]}), angle};
    }
}

void SkeletonInstance::draw(Compositor& compositor, const Viewport& view, const Rig& rig, Sprites& sprites,
                            const FigureTint& figure_tint) const {
    if (bones_.size() != rig.bones.size()) {
        return;
    }
    if (const auto [extent, sketch] = figure(rig, sprites, figure_tint.tint); !extent.empty()) {
        compositor.sketch(view, extent, sketch, figure_tint.opacity);
    }
}

SkeletonInstance::Figure SkeletonInstance::figure(const Rig& rig, Sprites& sprites, Colour tint) const {
    std::vector<std::pair<const Skin*, Placement>> shown;
    Bounds extent;
    for (const Skin& skin : rig.skins) {
        const Pose& bone = bones_[skin.bone];
        const BoneDelta& delta = local_pose_[skin.bone];
        const double rest = rig.bones[skin.bone].size;
        const Vec2 grown{rest + delta[Channel::width], rest + delta[Channel::height]};
        constexpr double too_thin = 0.15;
        if (std::min(grown.x, grown.y) < too_thin) {
            continue;
        }
        const Vec2 size = sprites.size_of(skin.sprite);
        const Vec2 anchor{skin.pivot.x / size.x, 1 - skin.pivot.y / size.y};
        shown.emplace_back(&skin, Placement{bone.position, anchor, grown / (oversampling * scale_), bone.radians});
        for (const Vec2 corner : corners_of({-anchor, Vec2{1, 1} - anchor})) {
            extent = extent.including(to_world(bone.to_world(scaled(scaled(corner, size), grown))));
        }
    }
    auto draw = [this, &sprites, tint, shown = std::move(shown)](Pen& pen) {
        pen.posed({origin()}, stretch_, [&] {
            for (const auto& [skin, placement] : shown) {
                sprites.draw(pen, skin->sprite, placement, oversampling * scale_);
            }
        });
        pen.tint(tint);
    };
    return {extent, std::move(draw)};
}

} // namespace coyote
