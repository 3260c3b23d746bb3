#include "game/step.hpp"

#include "base/error.hpp"
#include "game/enemies.hpp"
#include "game/entities.hpp"
#include "game/fights.hpp"
#include "game/lasso.hpp"
#include "game/nudges.hpp"
#include "game/powers.hpp"
#include "game/respawn.hpp"
#include "game/signals.hpp"
#include "game/spacing.hpp"
#include "game/timing_assist.hpp"

namespace coyote {
namespace {

std::optional<PlayerPresence> presence_of(const StepContext& context, const Intent& intent) {
    const GameState& state = context.state;
    const Mover& player = state.player;
    if (state.died_at) {
        return std::nullopt;
    }
    PlayerPresence presence{.box = box_of(player),
                            .landing_speed = player.landing_speed(),
                            .pushed = player.pushed_part(),
                            .push = intent.direction,
                            .rope = rope_pull_of(context)};
    if (player.on_ground()) {
        presence.carried_at = player.ground()->velocity;
        presence.ground = player.ground()->part;
        presence.contact = player.ground()->point;
    }
    return presence;
}

template <typename AnyEvent>
void report(const AnyEvent& event, Events& events) {
    std::visit([&](const auto& happened) { events.emplace_back(happened); }, event);
}

CombatContext combat_context_of(const StepContext& context) {
    return {context.world.moves(), context.setting.tuning, context.setting.span,
            [&events = context.events](const CombatEvent& event) { report(event, events); }};
}

/// An enemy weighs as much as the player for its size. Only counterweights feel that.
FixedVector<Load, 32> loads_of(const StepContext& context) {
    FixedVector<Load, 32> loads;
    const Tuning& tuning = context.setting.tuning;
    for (const Enemy& enemy : context.state.enemies) {
        const Mover& body = enemy.body;
        if (!enemy.gone && context.world.stands_on(body, PartKind::piece)) {
            const PropPiece& piece = context.world.map().pieces()[context.world.part_under(body)->index];
            if (context.world.level().props[piece.prop].kind == PropKind::counterweight) {
                loads.push_back({piece.part, tuning.player_mass * body.size.x * body.size.y /
                                                 (tuning.body_width * tuning.body_height)});
            }
        }
    }
    return loads;
}

void move_the_level(StepContext& context, Props& props, const Intent& intent) {
    MoveSetting& setting = context.setting;
    setting.frame.pieces = props.motions();
    update_entities(context);
    update_signals(context);
    if (setting.frame.pieces.empty()) {
        props.advance({setting.tuning, setting.frame.seconds_after, setting.span.seconds, &context.state});
    } else {
        props.advance({setting.tuning, setting.frame.seconds_after, setting.span.seconds, &context.state,
                       presence_of(context, intent), loads_of(context)});
        setting.frame.pieces = props.motions(); // A look-ahead's props get a list of their own when they first move.
    }
}

void surround_player(StepContext& context, const Controls& controls, const Intent& intent) {
    GameState& state = context.state;
    const bool up = controls.vertical(context.setting.tuning.stick_down) > 0;
    context.up_pressed =
        up && (!state.up_held || controls.pressed(Button::up)) && state.fighter.condition == Condition::free;
    state.up_held = up;
    context.setting.environment = environment_of(context, state.player);
    context.setting.environment.shove = shove_on_player(context);
    context.setting.environment.anchor = work_lasso(context, controls, intent);
}

void move_player(StepContext& context, const Intent& intent, const CombatContext& combat) {
    const MoveReport moved = move_without_harm(context, intent);
    for (const MoveEvent& event : moved.events) {
        report(event, context.events);
    }
    if (intent.frozen) {
        thaw(context.state.fighter, combat.span);
    } else {
        follow_body(context.actor(player_actor), context.state.commands, moved, combat);
    }
    if (moved.crushed) {
        context.kill(DeathCause::crush);
    }
    touch_entities(context, moved.path);
    settle_respawn_point(context);
    if (context.below_the_level(context.state.player)) {
        context.kill(DeathCause::fall);
    }
}

} // namespace

GameState initial_state(const World& world, const Tuning& tuning) {
    if (!world.level().spawn) {
        throw InputError("the level has no object of class 'spawn'");
    }
    GameState state{.player = player_at_spawn(world, tuning)};
    const std::vector<PartMotion> pieces = starting_motions(world.map());
    Events unheard;
    StepContext context{world, {world.map(), tuning, {}, {.pieces = pieces, .level = &state}}, state, unheard};
    settle_signals(context);
    reset_fighters(state, world, context.setting);
    return state;
}

void step(const World& world, const Tuning& tuning, const Controls& controls, GameState& state, Props& props,
          Events& events, int steps) {
    expire_powers(state);
    Tuning in_force = zoned_tuning(world, tuning, state, props.motions());
    const bool has_a_run_button = !in_force.dash_enabled; // Locking the dash must not hand one out.
    put_in_force(in_force, world.level(), state);
    static constexpr Controls untouched;
    const Controls& obeyed = state.finished_at ? untouched : controls;
    Intent intent = intent_from(obeyed, in_force);
    intent.high_jump = in_force.high_jump_enabled && state.grant(Power::high_jump);
    intent.run_held = intent.run_held && has_a_run_button;
    if (wants_timing_assist(state, intent, in_force)) {
        intent.jump_not_before = best_takeoff(world, tuning, controls, state, props);
    }
    const double seconds_before = state.clock.seconds();
    const StepSpan span = state.clock.advance(in_force.hz, steps);
    StepContext context{
        world, {world.map(), in_force, span, {seconds_before, state.clock.seconds(), {}, &state}}, state, events};
    const CombatContext combat = combat_context_of(context);

    move_the_level(context, props, intent);
    if (controls.retry()) {
        context.kill(DeathCause::retry);
    }
    if (state.died_at) {
        respawn_when_due(context, props);
        return;
    }
    command_player(context, obeyed, intent, combat);
    surround_player(context, obeyed, intent);
    move_player(context, intent, combat);
    move_enemies(context, combat);
    resolve_hits(context, combat);
    press_entities(context);
}

} // namespace coyote
