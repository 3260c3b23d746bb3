#pragma once

#include "combat/events.hpp"
#include "combat/move_list.hpp"
#include "game/entity_index.hpp"
#include "movement/mover.hpp"
#include "physics/collision_map.hpp"
#include "physics/collision_query.hpp"

namespace coyote {

/// A tuning zone that sets more than the camera.
bool is_a_play_zone(const Entity& entity);

/// A level made ready for play. It never changes, so any number of plays and threads can share it.
class World {
public:
    /// With no move list there is no fighting. Throws InputError if the level names an enemy or a move that it lacks.
    explicit World(Level level, MoveList moves = {});

    const Level& level() const { return level_; }
    const CollisionMap& map() const { return map_; }

    /// Less the player's moves that the level locks.
    const MoveList& moves() const { return moves_; }
    const MoveList& all_moves() const { return all_moves_; }
    KindId enemy_kind(std::size_t enemy) const { return enemy_kinds_[enemy]; }

    /// Whether the way to the goal may depend on beating one of the level's enemies.
    bool defeat_matters(std::size_t enemy) const { return defeat_matters_[enemy]; }

    /// "player", or an enemy's name in the level; one with none is called after its kind and number.
    std::string name_of(ActorId actor) const;

    bool has(ObjectKind kind) const { return kinds_.has(kind); }

    /// All entities but blocks. The smaller indexes are for what is asked in every step.
    const EntityIndex& triggers() const { return triggers_; }

    /// Those whose kinds have a `touch`, and a `surround`.
    const EntityIndex& touchables() const { return touchables_; }
    const EntityIndex& surroundings() const { return surroundings_; }

    const EntityIndex& play_zones() const { return play_zones_; }
    const EntityIndex& hazards() const { return hazards_; }
    const EntityIndex& anchors() const { return anchors_; }

    /// The switches that a crate or an enemy can press.
    const EntityIndex& plates() const { return plates_; }

    /// What a blow can act on.
    const EntityIndex& targets() const { return targets_; }

    /// How the platform or prop that an entity rides has moved it, from where it was drawn to `share` of a step.
    PartMotion travel_of(const Entity& entity, const CollisionFrame& frame, double share = 1) const;

    /// Round an entity at the end of a step.
    Bounds bounds_now(const Entity& entity, const CollisionFrame& frame) const;

    /// Whether an entity's shape holds a point at the end of a step.
    bool contains(const Entity& entity, const CollisionFrame& frame, Vec2 point) const;

    /// Null off the ground.
    const Part* part_under(const Mover& body) const {
        return body.on_ground() ? &map_.part(body.ground()->part) : nullptr;
    }
    bool stands_on(const Mover& body, PartKind kind) const {
        return body.on_ground() && part_under(body)->kind == kind;
    }

    Pose platform_pose(std::size_t platform, double level_seconds, const LevelState& state) const {
        return map_.platform_pose(platform, level_seconds, &state);
    }

    /// At its own time.
    Pose platform_pose(std::size_t platform, double seconds) const { return map_.platform_pose(platform, seconds); }

private:
    Level level_;
    CollisionMap map_;
    EnumSet<ObjectKind> kinds_;
    EntityIndex triggers_;
    EntityIndex touchables_;
    EntityIndex surroundings_;
    EntityIndex play_zones_;
    EntityIndex hazards_;
    EntityIndex anchors_;
    EntityIndex plates_;
    EntityIndex targets_;
    MoveList all_moves_;
    MoveList moves_;
    std::vector<KindId> enemy_kinds_;
    std::vector<bool> defeat_matters_;
};

/// The level with nothing in it that needs a move list, for a picture. Its skills become plain pick-ups.
Level without_fights(Level level);

/// What a level says that the move list cannot answer: an enemy's kind, a skill or a locked move. Each names its place.
std::vector<std::string> names_missing_from(const MoveList& moves, const Level& level);

/// Throws InputError with the first of those.
void require_names_in(const MoveList& moves, const Level& level);

} // namespace coyote
