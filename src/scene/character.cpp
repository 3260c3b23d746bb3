#include "scene/character.hpp"

#include "audio/body_cues.hpp"
#include "base/error.hpp"
#include "game/lasso.hpp"
#include "movement/controller.hpp"
#include "scene/foot_probes.hpp"
#include "session/fight_cues.hpp"

namespace coyote {
namespace {

constexpr double lightest_footfall = 0.1;
constexpr double lean_seconds = 0.12;

/// While he cannot be hurt he is hidden for the last part of each period. The blow itself is seen whole.
bool blinked_out(const Fighter& fighter) {
    constexpr double period = 0.16;
    constexpr double hidden_share = 0.3;
    return fighter.invulnerable > 0 && !fighter.in_hit_stop() &&
           fraction_of(fighter.invulnerable / period) < hidden_share;
}

/// Sliding down a wall or a slope, he has his back to it.
int facing_of(const Mover& mover) {
    if (mover.is_wall_sliding()) {
        return -mover.wall_side();
    }
    if (mover.slide_normal() && locomotion_of(mover) == Locomotion::slide) {
        return mover.slide_normal()->x < 0 ? -1 : 1;
    }
    return mover.facing;
}

/// From the middle of the body to the anchor that it is roped to, or else zero.
Vec2 way_to_anchor(const Session& session) {
    const std::optional<EntityId> held = session.state().lasso.held;
    return held ? anchor_point(session.world(), last_step_of(session), *held) - box_of(session.state().player).centre()
                : Vec2{};
}

/// He hangs along a taut rope, but never head down. A blow is struck upright, as its hitbox is.
double lean_of(const Session& session) {
    constexpr double slack_share = 0.4;
    const Mover& mover = session.state().player;
    if (locomotion_of(mover) != Locomotion::swing || session.state().fighter.condition != Condition::free) {
        return 0;
    }
    const Vec2 way = way_to_anchor(session);
    return std::atan2(-way.x, std::abs(way.y)) * (mover.rope_is_taut() ? 1 : slack_share);
}

Stance stance_of(const Session& session, Vec2 feet, double lean) {
    const Mover& mover = session.state().player;
    return {.feet = feet,
            .velocity = mover.velocity - mover.felt_wind(), // So the scarf streams in a wind.
            .ground_velocity = mover.ground_velocity(),
            .facing = facing_of(mover),
            .height = session.tuning().body_height,
            .grounded = mover.on_ground(),
            .lean = lean};
}

} // namespace

Character::Character(RigCache& rigs) : files_(&rigs.of(player_rig)) {
    if (!files_->art) {
        throw InputError(files_->error);
    }
}

void Character::dress(const std::filesystem::path& assets, const ColourSwaps& swaps) {
    auto sprites = swaps.empty() ? nullptr : std::make_unique<Sprites>(assets / "sprites", swaps);
    for (std::size_t index = 0; sprites && index < rig().skins.size(); ++index) {
        sprites->size_of(rig().skins[index].sprite); // Read now, so that drawing cannot fail.
    }
    dressed_ = std::move(sprites);
}

void Character::begin() {
    blender_ = {};
    fight_ = {};
    skeleton_ = {};
    rope_ = {};
    lean_ = 0;
    deflecting_ = false;
}

void Character::observe(const Session& session) {
    const GameState& before = session.previous_state();
    const GameState& now = session.state();
    if (now.died_at || before.died_at) {
        begin();
        return;
    }
    Motion motion = motion_of(before.player, now.player, now.clock.seconds() - before.clock.seconds());
    motion.diving = session.tuning().fast_fall_enabled && intent_from(session.controls(), session.tuning()).down;
    motion.cheering = now.finished_at.has_value();
    if (now.player.is_roped()) {
        motion.reeling = intent_from(session.controls(), session.tuning()).vertical != 0;
        motion.tugging = now.player.rope_is_taut() && way_to_anchor(session).x * now.player.facing > 0;
    }
    blender_.observe(rig(), motion, session.events());
    rope_.observe(session);
    if (const double jerk = rope_jerk(session); jerk > 0) {
        blender_.mixer().play(rig(), "jerk", 0, jerk);
    }
    if (took_stroke(session)) {
        blender_.mixer().play(rig(), "stroke");
    }

    deflecting_ = deflecting_ && now.fighter.in_hit_stop();
    for (const Event& event : session.events()) {
        if (const auto* blow = std::get_if<Struck>(&event); blow != nullptr && blow->target == player_actor) {
            deflecting_ = blow->result == HitResult::just_guard || blow->result == HitResult::parry;
        }
    }
}

void Character::animate(const Session& session, Vec2 feet, double seconds, double blend) {
    const GameState& state = session.state();
    std::vector<std::size_t> landed = blender_.advance(rig(), seconds);
    const std::optional<Action> action = action_between(session, player_actor, blend);
    const FightPoseInput pose_input{.condition = state.fighter.condition,
                                    .seconds = action ? action->seconds : state.fighter.condition_age,
                                    .move = action ? &session.world().moves().moves[action->move] : nullptr,
                                    .deflecting = deflecting_,
                                    .grounded = state.player.on_ground()};
    const std::vector<Layer> layers = fight_.over(rig(), blender_.mixer().layers(rig()), pose_input, seconds);
    blinked_out_ = blinked_out(state.fighter);
    invulnerable_ = state.fighter.invulnerable > 0;
    if (state.fighter.condition != Condition::free) {
        landed.clear(); // He lunges or is pushed, and takes no strides.
    }

    FootProbes footing(session, state.player, feet);
    const auto probe = [&](Vec2 point) { return footing.ground_near(point); };
    const auto walls = [&](Vec2 point) { return footing.depth_in_wall(point); };
    lean_ = std::lerp(lean_, lean_of(session), eased_share(seconds, lean_seconds));
    skeleton_.pose(rig(), layers, stance_of(session, feet, lean_), probe, walls, seconds);
    const Vec2 middle = box_at(feet, state.player.size).centre();
    rope_.animate(session, grip(middle), middle, seconds, blend);

    footfalls_.clear();
    const Motion& motion = blender_.motion();
    const double effort =
        length({motion.speed, motion.grounded ? 0 : motion.rising}) / std::max(rig().clips.at("sprint").speed, 1.0);
    for (const std::size_t index : landed) {
        const Leg& leg = rig().legs[index];
        const Vec2 ankle = skeleton_.position_of(leg.foot);
        footfalls_.push_back({{ankle.x, probe({ankle.x, skeleton_.origin().y}).value_or(Foothold{feet.y}).height},
                              index % 2 == 0 ? Foot::near : Foot::far,
                              std::clamp(effort, lightest_footfall, 1.0)});
    }
    weights_.clear();
    for (const Layer& layer : layers) {
        weights_.push_back({layer.clip, layer.weight});
    }
}

Vec2 Character::grip(Vec2 middle) const {
    const auto bone = std::ranges::find(rig().bones, "grip", &Bone::name);
    return bone == rig().bones.end() ? middle
                                     : skeleton_.position_of(static_cast<BoneIndex>(bone - rig().bones.begin()));
}

void Character::draw(Compositor& compositor, const Viewport& view, const std::optional<FigureTint>& figure_tint) {
    constexpr double veiled = 0.6;
    Sprites& sprites = dressed_ ? *dressed_ : files_->art->sprites();
    rope_.draw(compositor, view, figure_tint.value_or(FigureTint{}));
    if (figure_tint || !invulnerable_) {
        skeleton_.draw(compositor, view, rig(), sprites, figure_tint.value_or(FigureTint{}));
    } else if (less_flash_) {
        skeleton_.draw(compositor, view, rig(), sprites, {.opacity = veiled});
    } else if (!blinked_out_) {
        skeleton_.draw(compositor, view, rig(), sprites);
    }
}

} // namespace coyote
