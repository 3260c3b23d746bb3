#include "game/fights.hpp"

#include "combat/blows.hpp"
#include "game/enemy_ai.hpp"
#include "game/habits.hpp"
#include "game/spacing.hpp"
#include "game/strikes.hpp"
#include "game/touching.hpp"

namespace coyote {
namespace {

struct Contact {
    ActorId attacker;
    ActorId target;
    Blow blow;
    HitResult result;
};

bool is_target(Targets targets, ActorId attacker, ActorId target) {
    const bool foes = (attacker == player_actor) != (target == player_actor);
    return attacker != target && (targets == Targets::all || foes == (targets == Targets::foes));
}

class HitResolver {
public:
    HitResolver(StepContext& context, const CombatContext& combat)
        : context_(context), combat_(combat), actors_(static_cast<ActorId>(context.state.enemies.size() + 1)) {}

    void find_blows() {
        for (ActorId id = 0; id < actors_; ++id) {
            if (const Combatant attacker = context_.actor(id);
                attacker.fighter.action && present(id) && attacker.fighter.action->fresh) {
                swing(attacker);
            }
        }
        std::erase_if(context_.state.projectiles, [&](Projectile& shot) { return !fly(shot); });
        stomp();
    }

    void land_blows() {
        for (Contact& contact : contacts_) {
            const Combatant target = context_.actor(contact.target);
            if (!can_be_struck(target.fighter, combat_)) {
                continue; // An earlier blow of this step has seen to it.
            }
            apply_habits(contact);
            land_blow(context_.actor(contact.attacker), target, contact.blow, contact.result, combat_);
            if (contact.target == player_actor && contact.result == HitResult::hit) {
                clear_presses(context_.state.commands, PressFate::struck, combat_);
            } else if (contact.target != player_actor) {
                provoke(context_.state.enemies[contact.target - 1], *contact.blow.hitbox);
            }
        }
        if (context_.state.fighter.condition == Condition::dead) {
            context_.kill(DeathCause::damage);
        }
    }

private:
    /// An enemy turns aside a blow that it expects, and forgets what it had learnt when its own is well answered.
    void apply_habits(Contact& contact) {
        std::vector<Enemy>& enemies = context_.state.enemies;
        if (contact.attacker == player_actor) {
            Enemy& enemy = enemies[contact.target - 1];
            contact.blow.expected = expects(enemy, contact.blow, context_.world);
            contact.result = contact.blow.expected ? HitResult::guard : contact.result;
            note_habit(enemy, contact.blow, context_.world);
        } else if (contact.result != HitResult::hit && contact.result != HitResult::guard) {
            enemies[contact.attacker - 1].habit = {};
        }
    }

    bool present(ActorId id) const {
        return id == player_actor ? context_.state.in_play() : !context_.state.enemies[id - 1].gone;
    }

    bool meets(const Bounds& box, const Hitbox& hitbox, ActorId attacker, const Combatant& target) const {
        return is_target(hitbox.targets, attacker, target.id) && present(target.id) &&
               box.overlaps(box_of(target.body)) && can_be_struck(target.fighter, combat_);
    }

    void swing(const Combatant& attacker) {
        Action& action = *attacker.fighter.action;
        action.fresh = false;
        const std::vector<Hitbox>& hitboxes = combat_.move_of(action).hitboxes;
        for (std::size_t index = 0; index < hitboxes.size(); ++index) {
            const Hitbox& hitbox = hitboxes[index];
            if (!hitbox.when.meets(action.before, action.seconds)) {
                continue;
            }
            const Bounds box = placed(hitbox.box, attacker.body.position, attacker.body.facing);
            if (!hitbox.shot) {
                sweep_targets(attacker, hitbox, box);
                if (attacker.id == player_actor && !context_.world.targets().empty()) {
                    strike_with_swing(context_, hitbox, box, combat_);
                }
            } else if (first_time(attacker, {attacker.id, static_cast<int>(index)})) {
                loose(attacker, index, box);
            }
        }
    }

    static bool first_time(const Combatant& attacker, SwingMark mark) {
        std::vector<SwingMark>& marks = attacker.fighter.swung_at;
        const bool first = std::ranges::find(marks, mark) == marks.end();
        if (first) {
            marks.push_back(mark);
        }
        return first;
    }

    void sweep_targets(const Combatant& attacker, const Hitbox& hitbox, const Bounds& box) {
        for (ActorId id = 0; id < actors_; ++id) {
            const Combatant target = context_.actor(id);
            if (!meets(box, hitbox, attacker.id, target) ||
                context_.walled_off(box_of(attacker.body).centre(), box_of(target.body).centre()) ||
                !first_time(attacker, {id, hitbox.swing})) {
                continue;
            }
            // A swing that reaches well behind its owner throws those there backwards.
            const bool behind = hitbox.box.min.x < -attacker.body.size.x &&
                                attacker.body.facing * (target.body.position.x - attacker.body.position.x) < 0;
            const Blow blow{attacker.fighter.action->move, &hitbox, common_part(box, box_of(target.body)).centre(),
                            behind ? -attacker.body.facing : attacker.body.facing};
            contacts_.push_back({attacker.id, id, blow, answer_to(hitbox, target.fighter, combat_)});
        }
    }

    void loose(const Combatant& attacker, std::size_t index, const Bounds& box) {
        const MoveId move = attacker.fighter.action->move;
        const Hitbox& hitbox = combat_.list.moves[move].hitboxes[index];
        Vec2 velocity{hitbox.shot->velocity.x * attacker.body.facing, hitbox.shot->velocity.y};
        double nearest = Bounds::far;
        for (ActorId id = 0; hitbox.shot->aimed && id < actors_; ++id) {
            const Vec2 way = box_of(context_.actor(id).body).centre() - box.centre();
            if (is_target(hitbox.targets, attacker.id, id) && present(id) && way.x * attacker.body.facing > 0 &&
                length(way) < nearest) {
                nearest = length(way);
                velocity = normalised(way) * length(velocity);
            }
        }
        if (!context_.walled_off(box_of(attacker.body).centre(), box.centre())) {
            context_.state.projectiles.push_back({attacker.id, move, index, box, velocity, hitbox.shot->life});
        }
    }

    /// Returns whether the shot flies on.
    bool fly(Projectile& shot) {
        const Hitbox& hitbox = combat_.list.moves[shot.move].hitboxes[shot.hitbox];
        const Vec2 move = shot.velocity * combat_.span.seconds;
        shot.life -= combat_.span.seconds;
        if (shot.life < 0 || (shot.owner == player_actor && strike_with_shot(context_, shot, move, combat_)) ||
            context_.walled_off(shot.box.centre(), shot.box.centre() + move)) {
            return false;
        }
        const Bounds swept = shot.box.including(shot.box.moved(move));
        shot.box = shot.box.moved(move);
        for (ActorId id = 0; id < actors_; ++id) {
            const Combatant target = context_.actor(id);
            if (shot.swayed_by == id || !meets(swept, hitbox, shot.owner, target)) {
                continue;
            }
            const HitResult result = answer_to(hitbox, target.fighter, combat_);
            const Blow blow{shot.move,
                            &hitbox,
                            common_part(swept, box_of(target.body)).centre(),
                            shot.velocity.x < 0 ? -1 : 1,
                            true,
                            hitbox.shot->life - shot.life};
            contacts_.push_back({shot.owner, id, blow, result});
            if (result == HitResult::sway) {
                shot.swayed_by = id;
            } else if (result == HitResult::just_guard || result == HitResult::parry) {
                shot = {id, shot.move, shot.hitbox, shot.box, -shot.velocity, hitbox.shot->life}; // Sent back.
                return true;
            } else {
                return false;
            }
        }
        return true;
    }

    /// Coming down on an enemy that can be jumped on.
    void stomp() {
        const Combatant player = context_.actor(player_actor);
        if (!context_.state.in_play() || player.body.on_ground() || player.body.velocity.y >= 0 ||
            player.fighter.condition != Condition::free) {
            return;
        }
        const double height_before = player.body.position.y - player.body.velocity.y * combat_.span.seconds;
        for (ActorId id = 1; id < actors_; ++id) {
            const Combatant target = context_.actor(id);
            const std::optional<MoveId> move = combat_.kind_of(target.fighter).stomp;
            const Bounds body = box_of(target.body);
            if (!move || combat_.list.moves[*move].hitboxes.empty() || height_before < body.centre().y) {
                continue;
            }
            if (const CombatMove& data = combat_.list.moves[*move];
                meets(box_of(player.body), data.hitboxes[0], player_actor, target)) {
                contacts_.push_back({player_actor,
                                     id,
                                     {*move, data.hitboxes.data(), player.body.position, player.body.facing},
                                     HitResult::hit});
                bounce(player, data);
                return;
            }
        }
    }

    void bounce(const Combatant& player, const CombatMove& stomp) const {
        player.body.velocity.y = 0;
        for (const Thrust& thrust : stomp.thrusts) {
            give_thrust(player.body, thrust, combat_);
        }
        restore_air_moves(player.body);
        player.fighter.air_uses.clear();
    }

    static constexpr std::size_t scratch_bytes = 64 * sizeof(Contact);

    StepContext& context_;
    const CombatContext& combat_;
    ActorId actors_;
    std::array<std::byte, scratch_bytes> scratch_; ///< Left unset, as most steps have no contact.
    std::pmr::monotonic_buffer_resource memory_{scratch_.data(), scratch_.size()};
    std::pmr::vector<Contact> contacts_{&memory_};
};

} // namespace

void command_player(StepContext& context, const Controls& controls, Intent& intent, const CombatContext& combat) {
    GameState& state = context.state;
    CommandContext command_context;
    for (const Grant& grant : state.skills) {
        command_context.skills |= combat.list.skill_named(context.world.level().entities[grant.from].properties->skill);
    }
    for (const Enemy& enemy : state.enemies) {
        if (enemy.fighter.condition == Condition::staggered &&
            box_of(state.player).grown(combat.tuning.deathblow_reach).overlaps(box_of(enemy.body))) {
            command_context.staggered_foe_side = enemy.body.position.x < state.player.position.x ? -1 : 1;
        }
    }
    const Combatant player = context.actor(player_actor);
    command(player, state.commands, controls, command_context, intent, combat);
    for (const Enemy& enemy : state.enemies) {
        if (enemy.fighter.condition != Condition::dead) {
            stop_short_of(box_of(enemy.body), player, combat);
        }
    }
}

void resolve_hits(StepContext& context, const CombatContext& combat) {
    const GameState& state = context.state;
    if (state.enemies.empty() && state.projectiles.empty() && state.fighter.condition == Condition::free) {
        return;
    }
    HitResolver exchange{context, combat};
    exchange.find_blows();
    exchange.land_blows();
}

} // namespace coyote
