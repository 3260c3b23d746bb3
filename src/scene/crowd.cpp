#include "scene/crowd.hpp"

#include "gfx/shapes.hpp"
#include "scene/ghost.hpp"

#include <bit>

namespace coyote {
namespace {

/// Software paints each figure afresh in each frame, so the rest are plain shapes there.
constexpr std::size_t most_figures_in_software = 5;

constexpr double crowd_opacity = 0.6;

/// A path's velocity and acceleration are taken over this long, on each side of a moment.
constexpr double sampled_seconds = 1.0 / 15;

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

} // namespace

Crowd::Crowd(RigCache& rigs, const std::vector<Path>& paths) : files_(&rigs.of(player_rig)) {
    std::ranges::transform(paths, std::back_inserter(members_), [](const Path& path) { return Member{path}; });
}

void Crowd::animate(const Frame& frame, double frame_seconds) {
    std::size_t figures_left = frame.compositor.in_software() ? most_figures_in_software : members_.size();
    for (Member& member : members_) {
        const std::optional<Vec2> feet = member.path(frame.seconds);
        member.feet = feet && frame.shows(around(*feet, 3)) ? feet : std::nullopt;
        member.posed = member.feet && figures_left > 0;
        if (member.posed) {
            --figures_left;
            pose(member, frame, files_->art->rig(), frame_seconds);
        } else {
            member.skeleton = {};
        }
    }
}

void Crowd::pose(Member& member, const Frame& frame, const Rig& rig, double frame_seconds) {
    const Vec2 feet = *member.feet;
    const Vec2 came = (feet - member.path(frame.seconds - sampled_seconds).value_or(feet)) / sampled_seconds;
    const Vec2 goes = (member.path(frame.seconds + sampled_seconds).value_or(feet) - feet) / sampled_seconds;
    const Vec2 carried = platform_velocity_at(frame, feet);
    const Vec2 velocity = (came + goes) / 2 - carried;
    const bool grounded =
        (came.y - goes.y) / sampled_seconds < least_gravity && std::abs(velocity.y) < std::abs(velocity.x) + 1;
    if (std::abs(velocity.x) > 0.5) {
        member.facing = velocity.x < 0 ? -1 : 1;
    }
    member.blender.observe(rig,
                           {.locomotion = grounded ? Locomotion::run : Locomotion::fall,
                            .grounded = grounded,
                            .jumped = true,
                            .speed = std::abs(velocity.x),
                            .rising = velocity.y},
                           {});
    member.blender.advance(rig, frame_seconds);
    member.skeleton.pose(
        rig, member.blender.mixer().layers(rig),
        {feet, velocity, carried, member.facing, frame.session.tuning().body_height, grounded},
        [&](Vec2) { return std::optional{Foothold{feet.y}}; }, [](Vec2) { return 0.0; }, frame_seconds);
}

void Crowd::draw(const Frame& frame) const {
    const Vec2 size{frame.session.tuning().body_width, frame.session.tuning().body_height};
    const Bounds body = box_at({}, size);
    const auto paint = [&](Canvas& canvas) { canvas.fill_box(body, std::min(size.x, size.y) / 2, ghost_colour); };
    for (const Member& member : members_) {
        if (member.posed) {
            RigArt& art = *files_->art;
            member.skeleton.draw(frame.compositor, frame.view, art.rig(), art.sprites(), {ghost_colour, crowd_opacity});
        } else if (member.feet) {
            const auto name = std::bit_cast<std::uint64_t>(size.x) * 3 + std::bit_cast<std::uint64_t>(size.y);
            frame.compositor.draw(frame.view, *member.feet, {ArtKind::ghost, name, body, paint, crowd_opacity});
        }
    }
}

} // namespace coyote
