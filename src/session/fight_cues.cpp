#include "session/fight_cues.hpp"

namespace coyote {
namespace {

/// The blow that a `hit` or `guard` cue belongs to is the next to be reported.
const Struck* next_blow(std::span<const Event> events) {
    const auto found =
        std::ranges::find_if(events, [](const Event& event) { return std::holds_alternative<Struck>(event); });
    return found == events.end() ? nullptr : std::get_if<Struck>(&*found);
}

const Fighter& fighter_of(const GameState& state, ActorId actor) {
    return actor == player_actor ? state.fighter : state.enemies[actor - 1].fighter;
}

bool ends_a_boss(const Overcome& fall, const Session& session) {
    return fall.condition == Condition::dead &&
           !session.world().moves().kinds[fighter_of(session.state(), fall.actor).kind].title.empty();
}

std::string_view cue_of(const Struck& blow) {
    const bool wounds = blow.target == player_actor && blow.result == HitResult::hit && blow.damage > 0;
    return wounds ? "wound" : name_of(blow.result);
}

} // namespace

std::vector<FightCue> fight_cues(const Session& session) {
    const GameState& state = session.state();
    const std::span<const Event> events = session.events();
    std::vector<FightCue> cues;
    const auto add = [&](std::string_view name, Vec2 at, ActorId actor, const Struck* blow) {
        const Mover& body = body_of(state, actor);
        cues.push_back({std::string(name), at, box_of(body), blow != nullptr ? blow->direction : body.facing});
    };
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (const auto* cued = std::get_if<Cued>(&events[index])) {
            const bool on_contact = cued->moment == CueMoment::hit || cued->moment == CueMoment::guard;
            const Struck* blow = on_contact ? next_blow(events.subspan(index)) : nullptr;
            // A deflect is told from a plain guard at once, so it borrows nothing of one.
            if (blow == nullptr || blow->result == HitResult::hit || blow->result == HitResult::guard) {
                add(session.world().moves().moves[cued->move].cue(cued->moment), cued->at, cued->actor, blow);
            }
        } else if (const auto* blow = std::get_if<Struck>(&events[index])) {
            add(cue_of(*blow), blow->at, blow->target, blow);
        } else if (const auto* fall = std::get_if<Overcome>(&events[index])) {
            if (fall->actor != player_actor || fall->condition != Condition::dead) { // That is a death like any other.
                add(condition_names[static_cast<std::size_t>(fall->condition)],
                    box_of(body_of(state, fall->actor)).centre(), fall->actor, nullptr);
            }
            if (ends_a_boss(*fall, session)) {
                add("finish", box_of(body_of(state, fall->actor)).centre(), fall->actor, nullptr);
            }
        }
    }
    return cues;
}

const Mover& body_of(const GameState& state, ActorId actor) {
    return actor == player_actor ? state.player : state.enemies[actor - 1].body;
}

const Fighter* boss_of(const Session& session) {
    const GameState& state = session.state();
    const MoveList& list = session.world().moves();
    const Fighter* boss = nullptr;
    double nearest = Bounds::far;
    for (const Enemy& enemy : state.enemies) {
        const double distance = length(enemy.body.position - state.player.position);
        if (enemy.alert && !enemy.gone && !list.kinds[enemy.fighter.kind].title.empty() && distance < nearest) {
            boss = &enemy.fighter;
            nearest = distance;
        }
    }
    return boss;
}

std::optional<Action> action_between(const Session& session, ActorId actor, double blend) {
    std::optional<Action> action = fighter_of(session.state(), actor).action;
    if (action && actor <= session.previous_state().enemies.size()) {
        const std::optional<Action>& before = fighter_of(session.previous_state(), actor).action;
        const bool goes_on = before && before->move == action->move && before->seconds <= action->seconds;
        action->seconds = std::lerp(goes_on ? before->seconds : 0, action->seconds, blend);
    }
    return action;
}

} // namespace coyote
