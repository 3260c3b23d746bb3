#include "scene/rig/local_pose.hpp"

namespace coyote {
namespace {

/// A Catmull-Rom curve through evenly spaced keys. A loop's last key leads back to its first.
double curve_at(std::span<const double> keys, double progress, bool loops) {
    const int count = static_cast<int>(keys.size());
    const double place = progress * (loops ? count : count - 1);
    const double t = fraction_of(place);
    const auto key = [&](int ahead) {
        const int index = static_cast<int>(place) + ahead;
        return keys[loops ? (index + count) % count : std::clamp(index, 0, count - 1)];
    };
    const double rise = key(1) - key(0);
    const double slope_out = (key(1) - key(-1)) / 2;
    const double slope_in = (key(2) - key(0)) / 2;
    if (rise == 0 && !loops) {
        return key(0); // Two equal keys are a hold.
    }
    return key(0) + t * (slope_out + t * (3 * rise - 2 * slope_out - slope_in + t * (slope_out + slope_in - 2 * rise)));
}

/// The progress that would reach the same place among evenly spaced keys.
double evened(const Clip& clip, double progress) {
    const std::vector<double>& times = clip.times;
    for (std::size_t next = 1; next < times.size(); ++next) {
        if (progress < times[next]) {
            const double to_go = (times[next] - progress) / (times[next] - times[next - 1]);
            return (static_cast<double>(next) - to_go) / static_cast<double>(times.size() - 1);
        }
    }
    return progress;
}

void add_layer(const Rig& rig, const Clip& clip, const Layer& layer, LocalPose& local_pose) {
    const double progress = evened(clip, layer.progress);
    for (const ChannelKeys& track : clip.tracks) {
        const double value = curve_at(track.keys, progress, clip.loops);
        // A somersault that has come full circle must not unwind as it fades.
        local_pose[track.bone][track.channel] +=
            layer.weight * (track.channel == Channel::turn ? shortest_turn(value) : value);
    }
    if (!clip.gait) {
        return;
    }
    for (const Leg& leg : rig.legs) {
        const Pose step = step_at(*clip.gait, layer.progress - leg.phase);
        local_pose[leg.target][Channel::x] += layer.weight * step.position.x;
        local_pose[leg.target][Channel::y] += layer.weight * step.position.y;
        local_pose[leg.target][Channel::turn] += layer.weight * step.radians;
    }
}

double heading_of(Vec2 direction) {
    return std::atan2(direction.y, direction.x);
}

} // namespace

Pose step_at(const Gait& gait, double phase) {
    const double cycle = fraction_of(phase);
    const double front = gait.centre + gait.stride * gait.contact / 2;
    if (cycle <= gait.contact) {
        return {{front - gait.stride * cycle, 0}};
    }
    const auto swing = [&](double first, std::vector<double> keys, double last) {
        keys.insert(keys.begin(), first);
        keys.push_back(last);
        return curve_at(keys, (cycle - gait.contact) / (1 - gait.contact), false);
    };
    return {{swing(front - gait.stride * gait.contact, gait.swing_x, front), std::max(swing(0, gait.swing_y, 0), 0.0)},
            swing(0, gait.swing_turn, 0)};
}

LocalPose local_pose_of(const Rig& rig, std::span<const Layer> layers) {
    LocalPose local_pose(rig.bones.size());
    for (const Layer& layer : layers) {
        if (const auto found = rig.clips.find(layer.clip); found != rig.clips.end()) {
            add_layer(rig, found->second, layer, local_pose);
        }
    }
    return local_pose;
}

std::vector<Pose> place_bones(const Rig& rig, const LocalPose& local_pose) {
    std::vector<Pose> placed;
    placed.reserve(rig.bones.size());
    for (const Bone& bone : rig.bones) {
        const BoneDelta& delta = local_pose[placed.size()];
        const Pose parent = bone.parent ? placed[*bone.parent] : Pose{};
        placed.push_back({parent.to_world(bone.offset + Vec2{delta[Channel::x], delta[Channel::y]}),
                          parent.radians + bone.radians + delta[Channel::turn]});
    }
    return placed;
}

void reach(const Rig& rig, const Leg& leg, const Pose& target, std::span<Pose> bones) {
    constexpr double slack = 1e-4; // Keeps the triangle from collapsing.
    const BoneIndex lower = rig.bones[leg.foot].parent.value_or(0);
    const BoneIndex upper = rig.bones[lower].parent.value_or(0);
    const Vec2 thigh = rig.bones[lower].offset;
    const Vec2 shin = rig.bones[leg.foot].offset;
    const Vec2 hip = bones[upper].position;
    const Vec2 wanted = target.position - hip;
    const double span = std::max(std::min(length(wanted), length(thigh) + length(shin)),
                                 std::abs(length(thigh) - length(shin)) + slack);
    const double cosine = (dot(thigh, thigh) + span * span - dot(shin, shin)) / (2 * length(thigh) * span);
    const double opening = leg.bend * std::acos(std::clamp(cosine, -1.0, 1.0));

    bones[upper].radians = heading_of(wanted) + opening - heading_of(thigh);
    const Vec2 knee = bones[upper].to_world(thigh);
    const Vec2 ankle = hip + normalised(wanted) * span;
    bones[lower] = {knee, heading_of(ankle - knee) - heading_of(shin)};
    bones[leg.foot] = {ankle, target.radians};
}

} // namespace coyote
