#include "combat/commands.hpp"

#include "combat/shortcuts.hpp"

namespace coyote {
namespace {

void drop_first(Commands& commands, PressFate why, const CombatContext& combat) {
    combat.report(PressLeft{commands.buffer.queue[0], why, commands.last_tried});
    commands.buffer.queue.drop_first(1);
}

bool leads_on(const CombatMove& move) {
    return std::ranges::any_of(move.cancels, [](const Cancel& cancel) { return !cancel.moves.empty(); });
}

bool is_strike(Button button) {
    return button == Button::attack || button == Button::heavy;
}

/// One step of the player's commands.
class CommandStep {
public:
    CommandStep(const Combatant& player, Commands& commands, const CommandContext& command_context, Intent& intent,
                const CombatContext& combat)
        : player_(player), fighter_(player.fighter), commands_(commands), queue_(commands.buffer.queue),
          command_context_(command_context), intent_(intent), combat_(combat) {}

    /// Ends what is over. Presses made during the last move of a chain do not begin a new one.
    void let_time_pass() {
        const std::optional<Action> was_running = fighter_.action;
        recover(player_, combat_);
        if (was_running && !fighter_.action && !combat_.move_of(*was_running).needs.after.empty() &&
            !leads_on(combat_.move_of(*was_running))) {
            clear_presses(commands_, PressFate::chain_ended, combat_);
        }
        for (Press& press : queue_) {
            press.age += combat_.span.seconds;
        }
        while (!queue_.empty() && queue_[0].age > combat_.tuning.combat_buffer_time) {
            drop_first(commands_, PressFate::too_old, combat_);
        }
    }

    void take(const Press& press) {
        if (press.button == Button::guard && !combat_.list.moves.empty()) {
            press_guard(fighter_, to_seconds(combat_.span.end - press.stamp), combat_.tuning);
        }
        if (fighter_.in_hit_stop() && is_overcome(fighter_.condition)) {
            // A press in the freeze of a blow never escapes the stun that follows.
            intent_.jump_pressed = intent_.dash_pressed = std::nullopt;
            combat_.report(PressLeft{press, PressFate::struck, situation()});
            return;
        }
        if (completes_chord(press)) {
            return;
        }
        if (!is_strike(press.button)) {
            // Its own work may change the stance or the condition before the rest of a chord arrives.
            commands_.opener = press;
            commands_.opened_in = situation();
        }
        if (!belongs_in_queue(press)) {
            return;
        }
        if (queue_.full()) {
            drop_first(commands_, PressFate::pushed_out, combat_);
        }
        queue_.push_back(press);
        queue_.back().age = to_seconds(combat_.span.start - press.stamp);
        commands_.last_tried = situation();
    }

    /// The oldest press that can start a move does, and those before it are dropped, so that the order holds.
    void start_what_waits() {
        // A jump and an attack pressed together are an attack in the air, one step on.
        const bool taking_off =
            intent_.jump_pressed && player_.body.on_ground() && fighter_.condition == Condition::free;
        if (queue_.empty() || (taking_off && queue_[0].with.has(Button::jump) && !chord_resolves(queue_[0]))) {
            return;
        }
        commands_.last_tried = situation();
        for (std::size_t i = 0; i < queue_.size(); ++i) {
            const Press press = combat_.tuning.one_button_specials
                                    ? expand_shortcut(combat_.list, commands_.last_tried, queue_[i])
                                    : queue_[i];
            if (const std::optional<MoveId> move = resolve(combat_.list, commands_.last_tried, press)) {
                for (; i > 0; --i) {
                    drop_first(commands_, PressFate::overtaken, combat_);
                }
                queue_.drop_first(1);
                start(*move, press, commands_.last_tried);
                return;
            }
        }
    }

    void narrow_intent() {
        if (fighter_.condition == Condition::free) {
            return;
        }
        const Situation now = situation();
        intent_.jump_allowed = may_escape(combat_.list, now, Escape::jump);
        intent_.dash_allowed = may_escape(combat_.list, now, Escape::dash);
        if (fighter_.condition == Condition::guarding && intent_.direction != 0) {
            player_.body.facing = sign(intent_.direction);
        }
        if (intent_.dash_allowed && intent_.direction != 0) {
            intent_.dash_towards = sign(intent_.direction);
        }
        if (!steers()) {
            intent_.direction = intent_.vertical = 0;
        }
        intent_.down = fighter_.action && combat_.move_of(*fighter_.action).needs.only_in(FightStance::crouching);
    }

private:
    /// Neither a guard nor a swing at nothing spoils a jump.
    bool steers() const {
        const std::optional<Action>& action = fighter_.action;
        const bool swinging_on = action && action->outcome == Outcome::miss &&
                                 intent_.direction * player_.body.facing > 0 &&
                                 combat_.move_of(*action).needs.only_in(FightStance::air);
        return (action && combat_.move_of(*action).steers) ||
               (!player_.body.on_ground() && (fighter_.condition == Condition::guarding || swinging_on));
    }

    Situation situation() const {
        Situation now = situation_of(player_, combat_);
        now.skills = command_context_.skills;
        now.staggered_foe = command_context_.staggered_foe_side.has_value();
        if (intent_.down && combat_.tuning.crouch_enabled && now.stance <= FightStance::running) {
            now.stance = FightStance::crouching; // The body follows later in this step.
        }
        return now;
    }

    /// Jump, dash and guard have their own work, and wait here only when they are meant as a move.
    bool belongs_in_queue(const Press& press) const {
        Situation now = situation();
        now.stunned = false;
        return is_strike(press.button) || resolve(combat_.list, now, press);
    }

    bool is_chord(std::optional<MoveId> move) const { return move && combat_.list.moves[*move].input->with; }
    bool chord_resolves(const Press& press) const { return is_chord(resolve(combat_.list, situation(), press)); }

    /// A single press starts its move at once. If the rest of a chord follows, the chord takes that move's place.
    bool completes_chord(Press press) {
        const std::optional<Press>& opener = commands_.opener;
        const std::optional<Action>& action = fighter_.action;
        const bool struck_since = is_shaken(fighter_.condition) && fighter_.condition != commands_.opened_in.condition;
        if ((action && action->outcome != Outcome::miss) || struck_since || fighter_.in_hit_stop() || !opener ||
            !press.with.has(opener->button) || press.stamp - opener->stamp > to_micros(combat_.tuning.chord_time)) {
            return false;
        }
        // The first button's move may have used up the motion.
        press.motions_right |= opener->motions_right;
        press.motions_left |= opener->motions_left;
        const std::optional<MoveId> chord = resolve(combat_.list, commands_.opened_in, press);
        if (!is_chord(chord) || (action && is_chord(action->move))) {
            return false;
        }
        fighter_.gauge = commands_.opened_in.gauge;
        fighter_.air_uses = commands_.opened_in.air_uses;
        start(*chord, press, commands_.opened_in);
        return true;
    }

    void start(MoveId move, const Press& press, const Situation& situation) {
        const CombatMove& data = combat_.list.moves[move];
        const MoveInput& input = *data.input;
        Mover& body = player_.body;
        // A held direction leaves the choice of side to the player, and stays held for the next press.
        if (const std::optional<int> side = side_of(data, press, body.facing);
            side && combat_.list.motions[*input.motion].steps.size() > 1) {
            body.facing = *side;
            commands_.buffer.directions.use_up(press.stamp);
        } else if (data.needs.staggered_foe) {
            body.facing = command_context_.staggered_foe_side.value_or(body.facing);
        } else if (intent_.direction != 0) {
            body.facing = sign(intent_.direction);
        }
        for (const std::optional<Button> button : {std::optional{input.button}, input.with}) {
            use_up(button, press);
        }
        commands_.opener = press;
        commands_.opened_in = situation;
        combat_.report(PressLeft{press, PressFate::started_move, situation});
        start_move(player_, move, combat_);
    }

    /// A button that has gone into a move does nothing else.
    void use_up(std::optional<Button> button, const Press& press) {
        if (button == Button::jump) {
            intent_.jump_pressed.reset();
            forget_jump_press(player_.body);
        } else if (button == Button::dash) {
            intent_.dash_pressed.reset();
            forget_dash_press(player_.body);
        }
        if (button != press.button && !queue_.empty() && queue_[0].button == button) {
            queue_.drop_first(1);
        }
    }

    const Combatant& player_;
    Fighter& fighter_;
    Commands& commands_;
    decltype(PressBuffer::queue)& queue_;
    const CommandContext& command_context_;
    Intent& intent_;
    const CombatContext& combat_;
};

} // namespace

void command(const Combatant& player, Commands& commands, const Controls& controls,
             const CommandContext& command_context, Intent& intent, const CombatContext& combat) {
    CommandStep command_step{player, commands, command_context, intent, combat};
    intent.frozen = player.fighter.in_hit_stop();
    if (!intent.frozen) {
        command_step.let_time_pass();
    }
    if (has_news(controls)) { // Few steps have, and an empty list of presses is dear to make.
        for (const Press& press : read_presses(commands.buffer, controls, combat.list, combat.tuning)) {
            command_step.take(press);
        }
    }
    if (intent.frozen) {
        return;
    }
    keep_guard(player, controls.held(Button::guard) && !combat.list.moves.empty(), combat);
    command_step.start_what_waits();
    command_step.narrow_intent();
    advance_move(player, combat);
}

void follow_body(const Combatant& player, Commands& commands, const MoveReport& report, const CombatContext& combat) {
    for (const MoveEvent& event : report.events) {
        const bool dashed = std::holds_alternative<Dashed>(event);
        if (std::holds_alternative<Landed>(event)) {
            player.fighter.air_uses.clear();
            clear_presses(commands, PressFate::landed, combat);
        } else if ((dashed || std::holds_alternative<Jumped>(event)) && player.fighter.condition != Condition::free) {
            set_condition(player, Condition::free, 0, combat);
        }
        if (dashed) {
            player.fighter.swaying = combat.tuning.sway_time;
        }
    }
    react_to_ground(player, combat);
}

void clear_presses(Commands& commands, PressFate why, const CombatContext& combat) {
    while (!commands.buffer.queue.empty()) {
        drop_first(commands, why, combat);
    }
}

} // namespace coyote
