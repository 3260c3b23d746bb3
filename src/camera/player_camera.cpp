#include "camera/player_camera.hpp"

#include "camera/ground_ahead.hpp"
#include "game/entities.hpp"

#include <utility>

namespace coyote {
namespace {

/// No camera zone shows fewer metres than this from top to bottom, which the player would fill.
constexpr double closest_view = 2;

/// The sliders as they stand, under the tuning zones that hold the player.
Tuning tuning_in_view(const Session& session) {
    Tuning tuning = session.upcoming_tuning();
    for_each_zone_setting(session.world(), session.state(), session.prop_motions(),
                          [&](const Setting& setting) { setting.tunable->set(tuning, setting.value); });
    return tuning;
}

std::optional<CameraZone> zone_round_player(const Session& session) {
    const std::optional<EntityId> id = camera_zone_of(session.world(), session.state());
    if (!id) {
        return std::nullopt;
    }
    const Entity& zone = session.world().level().entities[*id];
    const double height = zone.properties->view_height;
    return CameraZone{bounds_of(zone.outline),
                      height > 0 ? std::optional{std::max(height, closest_view)} : std::nullopt};
}

Subject subject_of(const Session& session, double blend, bool off_wall) {
    const GameState& before = session.previous_state();
    const GameState& now = session.state();
    const bool moved_at_once =
        (before.died_at && !now.died_at) || has_event(session.events(), EntityEventType::passage);
    const Vec2 behind = moved_at_once ? Vec2{} : (before.player.position - now.player.position) * (1 - blend);
    const Mover& player = now.player;
    const Locomotion doing = locomotion_of(player);
    const bool thrown = player.flight() == Flight::launch && player.velocity.y > 0;
    const bool on_wall = !player.on_ground() && player.is_wall_sliding();
    const bool sinking = (doing == Locomotion::slide || on_wall) && player.position.y < player.takeoff_y();
    return {.body = box_of(player).moved(behind),
            .velocity = now.died_at ? Vec2{} : world_velocity(player),
            .grounded = player.on_ground(),
            .looking_down = sinking || (player.is_crouched() && player.on_ground() && player.velocity.x == 0),
            .climbing = !player.on_ground() &&
                        (thrown || player.is_climbing() || player.is_swimming() || (off_wall && player.velocity.y > 0)),
            .swinging = !player.on_ground() && player.is_roped()};
}

} // namespace

void PlayerCamera::observe(const Session& session) {
    const Events& events = session.events();
    cut_due_ = cut_due_ || has_event(events, EntityEventType::passage) || find_event<Respawned>(events) != nullptr;
    if (const auto* jumped = find_event<Jumped>(events)) {
        off_wall_ = jumped->kind == JumpKind::wall;
    }
}

void PlayerCamera::follow(const Session& session, const CameraOutput& output, double blend, double seconds) {
    const Tuning tuning = tuning_in_view(session);
    const CameraLimits limits{session.world().level().bounds, output.aspect, output.covered_share,
                              zone_round_player(session).value_or(output.zone)};
    Subject subject = subject_of(session, blend, off_wall_);
    body_ = subject.body;
    camera_.set_tuning(tuning);
    if (std::exchange(cut_due_, false)) {
        camera_.cut_to(subject, limits);
        return;
    }
    if (!subject.climbing && !subject.swinging) {
        subject.next_ground = next_ground(session, tuning, body_.bottom_middle(), camera_.heading());
    }
    if (!subject.grounded && subject.velocity.y < 0) {
        subject.floor = ground_in_a_fall(session, tuning, body_.bottom_middle(), subject.velocity);
    }
    camera_.follow(subject, limits, seconds);
}

} // namespace coyote
