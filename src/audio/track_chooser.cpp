#include "audio/track_chooser.hpp"

#include "audio/body_cues.hpp"
#include "session/fight_cues.hpp"

#include <cmath>

namespace coyote {
namespace {

const FighterKind& kind_of_enemy(const Session& session, const Enemy& enemy) {
    return session.world().moves().kinds[enemy.fighter.kind];
}

bool is_alive(const Enemy& enemy) {
    return !enemy.gone && enemy.fighter.condition != Condition::dead;
}

template <typename Test>
bool any_living_boss(const Session& session, const Test& test) {
    return std::ranges::any_of(session.state().enemies, [&](const Enemy& enemy) {
        return is_alive(enemy) && !kind_of_enemy(session, enemy).title.empty() && test(enemy);
    });
}

/// Metres from the player to the nearest entity that passes `test`, or `reach` if none is nearer.
template <typename Test>
double distance_to_nearest(const Session& session, const EntityIndex& index, double reach, const Test& test) {
    const World& world = session.world();
    const Vec2 player = box_of(session.state().player).centre();
    double nearest = reach;
    index.query(Bounds{player, player}.grown(reach), [&](EntityId id) {
        const Entity& entity = world.level().entities[id];
        if (test(entity) && world.map().is_there(id, &session.state())) {
            nearest = std::min(nearest, distance_between(world.bounds_now(entity, last_step_of(session)), player));
        }
    });
    return nearest;
}

double danger_in(const Session& session, const StemRules& rules) {
    const GameState& state = session.state();
    const auto fights = [&](const Enemy& enemy) {
        return enemy.alert && is_alive(enemy) && kind_of_enemy(session, enemy).brain == Brain::fighter &&
               length(enemy.body.position - state.player.position) < rules.enemy_reach;
    };
    if (std::ranges::any_of(state.enemies, fights)) {
        return 1;
    }
    // Hazards that stand still are everywhere, and would keep the drums going.
    const auto moves = [](const Entity& hazard) { return hazard.carrier.has_value(); };
    const double nearest = distance_to_nearest(session, session.world().hazards(), rules.hazard_reach, moves);
    return nearest < rules.hazard_reach ? rules.hazard_level : 0;
}

bool is_sheltered(const Session& session) {
    const Level& level = session.world().level();
    const Vec2 player = box_of(session.state().player).centre();
    const auto holds = [&](const Outline& outline) { return polygon_contains(outline, player); };
    return std::ranges::any_of(level.backwalls, holds) || std::ranges::any_of(level.covers, holds);
}

double nearness_of_water(const Session& session, double reach) {
    const auto is_water = [](const Entity& entity) { return entity.kind == ObjectKind::water; };
    return 1 - distance_to_nearest(session, session.world().triggers(), reach, is_water) / reach;
}

bool head_is_under_water(const Session& session) {
    const Mover& player = session.state().player;
    const Vec2 head = player.position + upward * player.size.y;
    const auto covers_head = [&](const Entity& entity) {
        return entity.kind == ObjectKind::water && session.world().contains(entity, last_step_of(session), head);
    };
    return distance_to_nearest(session, session.world().triggers(), player.size.y, covers_head) < player.size.y;
}

} // namespace

TrackChooser::TrackChooser(const CueSheet& sheet) : rules_(sheet.stems) {
    for (const auto& [name, track] : sheet.music) {
        pieces_.push_back(name);
    }
}

void TrackChooser::follow(const Session& session, const Music& of_region, double seconds) {
    const GameState& state = session.state();
    const Music& of_map = session.world().level().music;
    of_region_ = of_region;
    of_level_ = std::ranges::binary_search(pieces_, of_map) ? of_map : of_region;

    // A boss forgets a dead player, who is back in a moment. So its piece waits, for as long as it lives.
    const bool faces_boss = boss_of(session) != nullptr;
    const bool boss_lives = any_living_boss(session, [](const Enemy&) { return true; });
    boss_seconds_ = faces_boss ? rules_.boss_hold : boss_seconds_ - seconds;
    boss_seconds_ = boss_lives ? boss_seconds_ : 0;
    boss_heard_ = faces_boss || boss_seconds_ > 0;

    double danger = 0;
    if (boss_heard_) {
        danger = any_living_boss(session, [](const Enemy& boss) { return boss.phase > 0; }) ? 1 : 0;
    } else if (state.in_play()) {
        danger = danger_in(session, rules_);
    }
    const bool moves = state.in_play() && length(world_velocity(state.player)) > rules_.moving_speed;
    wanted_[Stem::danger] = danger;
    wanted_[Stem::moving] = moves || danger > 0 ? 1 : 0;
    wanted_[Stem::sheltered] = is_sheltered(session) ? 1 : 0;
    wanted_[Stem::near_water] = nearness_of_water(session, rules_.water_reach);
    wanted_[Stem::under_water] = head_is_under_water(session) ? 1 : 0;
    fade(seconds);
}

void TrackChooser::rest(double seconds) {
    wanted_[Stem::moving] = 0;
    wanted_[Stem::danger] = 0;
    fade(seconds);
}

void TrackChooser::fade(double seconds) {
    for (std::size_t stem = 0; stem < stem_names.size(); ++stem) {
        const StemFade& pace = rules_.fades.values[stem];
        const double wanted = wanted_.values[stem];
        double& level = levels_.values[stem];
        double& held = held_.values[stem];
        held = wanted >= level ? 0 : held + seconds;
        if (wanted > level) {
            level = std::min(level + seconds / pace.rise, wanted);
        } else if (held > pace.hold) {
            level = std::max(level - seconds / pace.fall, wanted);
        }
    }
}

TrackChoice TrackChooser::music() const {
    TrackChoice choice{boss_heard_ ? boss_music : of_level_, levels_};
    choice.levels[Stem::base] = 1;
    return choice;
}

TrackChoice TrackChooser::ambience() const {
    TrackChoice choice{of_region_, levels_};
    choice.levels[Stem::base] = std::lerp(1.0, rules_.open_air_in_shelter, levels_[Stem::sheltered]);
    return choice;
}

} // namespace coyote
