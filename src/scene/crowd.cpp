#include "scene/crowd.hpp"

#include "base/text.hpp"
#include "gfx/shapes.hpp"
#include "scene/ghost.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

constexpr double crowd_opacity = 0.7;

/// A path's velocity and acceleration are taken over this long, on each side of a moment.
constexpr double sampled_seconds = 1.0 / 15;

constexpr double standing_pace = 0.5;

/// A body that gains downward speed faster than this is in the air.
constexpr double least_gravity = 8;

Vec2 platform_velocity_at(const Frame& frame, Vec2 feet) {
    const World& world = frame.session.world();
    for (std::size_t index = 0; index < world.level().platforms.size(); ++index) {
        const auto pose_at = [&](double seconds) { return world.platform_pose(index, seconds, frame.session.state()); };
        const Vec2 local = pose_at(frame.seconds).to_local(feet - upward * 0.15);
        if (polygon_contains(world.level().platforms[index].outline, local)) {
            return (pose_at(frame.seconds + sampled_seconds).to_world(local) - pose_at(frame.seconds).to_world(local)) /
                   sampled_seconds;
        }
    }
    return {};
}

struct CrowdPose {
    Layer layer;
    Vec2 velocity; ///< Facing right. The scarf and the tail trail behind it.
    bool grounded = false;
};

CrowdPose crowd_pose(const Rig& rig, Vec2 velocity, bool grounded, double metres_run) {
    constexpr double run_pictures = 12;
    constexpr double pace = 7;
    constexpr double fastest_at_apex = 4;
    if (grounded && std::abs(velocity.x) < standing_pace) {
        return {{"idle", 1}, {}, true};
    }
    if (grounded) {
        const double cycles = metres_run / std::max(rig.clips.at("run").cycle, 0.1);
        return {{"run", 1, std::floor(fraction_of(cycles) * run_pictures) / run_pictures}, {pace, 0}, true};
    }
    if (std::abs(velocity.y) < fastest_at_apex) {
        return {{"apex_near", 1}, {pace, 0}};
    }
    return {{velocity.y > 0 ? "rise_near" : "fall_near", 1}, {pace, std::copysign(pace, velocity.y)}};
}

void draw_posed(const Frame& frame, RigArt& art, Vec2 feet, int facing, const CrowdPose& pose) {
    const double height = frame.session.tuning().body_height;
    const auto paint = [&](Canvas& canvas) {
        SkeletonInstance skeleton;
        skeleton.pose(
            art.rig(), {&pose.layer, 1},
            {.velocity = {pose.velocity.x * facing, pose.velocity.y},
             .facing = facing,
             .height = height,
             .grounded = pose.grounded},
            [](Vec2) { return std::optional<Foothold>{}; }, [](Vec2) { return 0.0; }, 1);
        skeleton.figure(art.rig(), art.sprites(), ghost_colour).sketch(canvas);
    };
    const std::uint64_t name =
        hash_bytes(fmt::format("{} {} {} {}", pose.layer.clip, pose.layer.progress, facing, height));
    frame.compositor.draw(frame.view, feet,
                          {ArtKind::ghost, name, around(upward * 0.6 * height, height), paint, crowd_opacity});
}

} // namespace

Crowd::Crowd(RigCache& rigs, const std::vector<Path>& paths) : files_(&rigs.of(player_rig)) {
    std::ranges::transform(paths, std::back_inserter(members_), [](const Path& path) { return Member{path}; });
}

void Crowd::draw(const Frame& frame) {
    const double passed = frame.seconds - std::exchange(seconds_, frame.seconds);
    for (Member& member : members_) {
        const std::optional<Vec2> feet = member.path(frame.seconds);
        if (!feet || !frame.shows(around(*feet, 3))) {
            continue;
        }
        const Vec2 came = (*feet - member.path(frame.seconds - sampled_seconds).value_or(*feet)) / sampled_seconds;
        const Vec2 goes = (member.path(frame.seconds + sampled_seconds).value_or(*feet) - *feet) / sampled_seconds;
        const Vec2 velocity = (came + goes) / 2 - platform_velocity_at(frame, *feet);
        const bool grounded =
            (came.y - goes.y) / sampled_seconds < least_gravity && std::abs(velocity.y) < std::abs(velocity.x) + 1;
        member.facing = std::abs(velocity.x) < standing_pace ? member.facing : sign(velocity.x);
        member.metres_run += std::abs(velocity.x) * passed;
        draw_posed(frame, *files_->art, *feet, member.facing,
                   crowd_pose(files_->art->rig(), velocity, grounded, member.metres_run));
    }
}

} // namespace coyote
