#include "game/world.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/entities.hpp"
#include "level/kinds.hpp"

namespace coyote {

namespace {

template <typename Named>
std::string guess_among(std::span<const Named> all, const std::string& name) {
    std::vector<std::string_view> names;
    for (const Named& each : all) {
        names.emplace_back(each.name);
    }
    return did_you_mean(name, names);
}

/// Each enemy that guards the goal, or sends a signal that more than a camera or a sign listens to.
std::vector<bool> defeats_that_matter(const Level& level, const WiringTable& wiring) {
    std::vector<bool> heard(wiring.names().size());
    const auto listen = [&](const Wiring& listener) {
        std::ranges::for_each(listener.when, [&](const Wiring::Term& term) { heard[term.signal] = true; });
    };
    for (EntityId id = 0; id < level.entities.size(); ++id) {
        if (level.entities[id].kind != ObjectKind::camera && level.entities[id].kind != ObjectKind::sign) {
            listen(wiring.of_entity(id));
        }
    }
    std::ranges::for_each(wiring.gated_platforms(), [&](std::uint32_t each) { listen(wiring.of_platform(each)); });
    std::ranges::for_each(wiring.wired_enemies(), [&](std::uint32_t each) { listen(wiring.of_enemy(each)); });
    std::vector<bool> matter;
    matter.reserve(level.enemies.size());
    for (std::size_t enemy = 0; enemy < level.enemies.size(); ++enemy) {
        matter.push_back(
            level.enemies[enemy].guards_goal ||
            std::ranges::any_of(wiring.of_enemy(enemy).sends, [&](SignalId signal) -> bool { return heard[signal]; }));
    }
    return matter;
}

} // namespace

bool is_a_play_zone(const Entity& entity) {
    const auto changes_the_play = [](const Setting& setting) { return setting.tunable->section != Section::camera; };
    return entity.kind == ObjectKind::tuning && std::ranges::any_of(entity.properties->settings, changes_the_play);
}

Level without_fights(Level level) {
    level.enemies.clear();
    level.locked_attacks.clear();
    for (Entity& entity : level.entities) {
        entity.kind =
            entity.kind == ObjectKind::skill ? ObjectKind::pickup : entity.kind; // Pictures refer to entities by index.
    }
    return level;
}

std::vector<std::string> names_missing_from(const MoveList& moves, const Level& level) {
    std::vector<std::string> missing;
    const std::string file = level.sources.empty() ? level.title : level.sources.front().string();
    for (const EnemySpawn& enemy : level.enemies) {
        if (moves.kind_named(enemy.kind).value_or(player_kind) == player_kind) {
            missing.push_back(enemy.place + ", " + in_quotes(enemy.kind) + ", is not in the move list" +
                              guess_among(std::span{moves.kinds}.subspan(1), enemy.kind));
        }
    }
    for (const Entity& entity : level.entities) {
        if (entity.kind == ObjectKind::skill && moves.skill_named(entity.properties->skill) == 0) {
            const std::vector<std::string_view> skills{moves.skills.begin(), moves.skills.end()};
            missing.push_back(file + ": no move needs the skill " + in_quotes(entity.properties->skill) +
                              did_you_mean(entity.properties->skill, skills));
        }
    }
    for (const std::string& name : level.locked_attacks) {
        if (!moves.move_named(name)) {
            missing.push_back(file + ": property 'locked_attacks': there is no move " + in_quotes(name) +
                              guess_among(std::span{moves.moves}, name));
        }
    }
    return missing;
}

void require_names_in(const MoveList& moves, const Level& level) {
    if (const std::vector<std::string> missing = names_missing_from(moves, level); !missing.empty()) {
        throw InputError(missing.front());
    }
}

std::string World::name_of(ActorId actor) const {
    if (actor == player_actor) {
        return moves_.kinds[player_kind].name;
    }
    const EnemySpawn& enemy = level_.enemies[actor - 1];
    return enemy.name.empty() ? moves_.kinds[enemy_kinds_[actor - 1]].name + std::to_string(actor) : enemy.name;
}

World::World(Level level, MoveList moves)
    : level_(std::move(level)), map_(level_), all_moves_(moves), moves_(std::move(moves)),
      defeat_matters_(defeats_that_matter(level_, map_.wiring())) {
    require_names_in(moves_, level_);
    for (const EnemySpawn& enemy : level_.enemies) {
        enemy_kinds_.push_back(*moves_.kind_named(enemy.kind));
    }
    for (const std::string& name : level_.locked_attacks) {
        std::erase(moves_.moves[*moves_.move_named(name)].users, player_kind);
    }
    std::ranges::for_each(level_.entities, [&](const Entity& entity) { kinds_.add(entity.kind); });
    const auto fill = [&](EntityIndex& index, const auto& belongs) {
        for (EntityId id = 0; id < level_.entities.size(); ++id) {
            if (belongs(level_.entities[id])) {
                index.insert(id, level_);
            }
        }
        index.finish();
    };
    fill(triggers_, [](const Entity& each) { return !is_block(each); });
    fill(touchables_, [](const Entity& each) { return !is_block(each) && rules_of(each.kind).touch != nullptr; });
    fill(surroundings_, [](const Entity& each) { return rules_of(each.kind).surround != nullptr; });
    fill(play_zones_, is_a_play_zone);
    fill(hazards_, [](const Entity& each) { return each.kind == ObjectKind::hazard; });
    fill(anchors_, [](const Entity& each) { return each.kind == ObjectKind::anchor; });
    fill(plates_,
         [](const Entity& each) { return each.kind == ObjectKind::switch_ && each.properties->by == Trigger::weight; });
    fill(targets_, [](const Entity& each) {
        return each.kind == ObjectKind::breakable || each.properties->bouncy || each.properties->by == Trigger::hit;
    });
}

PartMotion World::travel_of(const Entity& entity, const CollisionFrame& frame, double share) const {
    if (!entity.carrier) {
        return {};
    }
    const std::uint32_t index = entity.carrier->index;
    if (entity.carrier->kind == CarrierKind::platform) {
        const double seconds = std::lerp(frame.seconds_before, frame.seconds_after, share);
        return {map_.platform_pose(index, 0), map_.platform_pose(index, seconds, frame.level)};
    }
    const std::size_t piece = map_.piece_of_prop(index);
    if (piece >= frame.pieces.size()) {
        return {};
    }
    return {level_.props[index].pose, lerp(frame.pieces[piece].before, frame.pieces[piece].after, share)};
}

Bounds World::bounds_now(const Entity& entity, const CollisionFrame& frame) const {
    if (!entity.carrier) {
        return bounds_of(entity.outline);
    }
    const auto carry = travel_of(entity, frame).carrier();
    Bounds bounds;
    for (const Vec2 corner : entity.outline) {
        bounds = bounds.including(carry(corner));
    }
    return bounds;
}

bool World::contains(const Entity& entity, const CollisionFrame& frame, Vec2 point) const {
    return entity.closed && polygon_contains(entity.outline, travel_of(entity, frame).reversed().carry(point));
}

} // namespace coyote
