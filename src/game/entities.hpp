#pragma once

#include "game/step_context.hpp"
#include "game/touching.hpp"

namespace coyote {

// What all entities share. Each kind's own rules are in kinds/.

/// The player's box has met a trigger, or their feet stand on a block.
struct Touch {
    double progress = 0; ///< Along the path: 1.5 is halfway through its second stretch.
    EntityId entity = 0;
    std::span<const Vec2> path; ///< Of the feet, through the whole step.
};

/// A kind gives those that it needs.
struct KindRules {
    void (*touch)(StepContext& context, const Touch& touch) = nullptr;

    /// At the start of each step, for as long as the entity is not as it was drawn.
    void (*update)(StepContext& context, EntityState& state) = nullptr;

    /// A crate or an enemy is in it, and it is one of `World::plates`.
    void (*press)(StepContext& context, EntityId id) = nullptr;

    /// The player's blow or shot has met it, once for each swing. Returns whether that counts as a hit.
    bool (*hit)(StepContext& context, EntityId id, const CombatMove& move) = nullptr;

    /// Adds what it means for the movement of a body near it.
    void (*surround)(const StepContext& context, EntityId id, const Mover& body, Environment& environment) = nullptr;

    /// Its state once it sends for good, if it can. A reload puts senders back by this.
    std::optional<EntityState> (*sent)(const Entity& entity, EntityId id) = nullptr;
};

#define ENTITY(name, ...) extern const KindRules name##_rules;
#include "level/kinds.def"

const KindRules& rules_of(ObjectKind kind);

void update_entities(StepContext& context);

/// Touches the blocks under the player's feet, and then every trigger on their way, in the order that they met them.
void touch_entities(StepContext& context, std::span<const Vec2> path);

/// Lets crates and enemies press what they are in.
void press_entities(StepContext& context);

/// The ladder, water and wind about a body.
Environment environment_of(const StepContext& context, const Mover& body);

/// Whether nobody and no prop is where a block would be solid.
bool place_is_clear(const StepContext& context, const Entity& block);

/// The settings of the tuning zones that hold the player's middle, the smallest zone's last.
void for_each_zone_setting(const World& world, const GameState& state, std::span<const PartMotion> pieces,
                           const std::function<void(const Setting&)>& visit);

/// A tuning with those settings, but for the zones that only the camera heeds.
Tuning zoned_tuning(const World& world, const Tuning& tuning, const GameState& state,
                    std::span<const PartMotion> pieces);

/// The smallest camera zone that holds the player's middle.
std::optional<EntityId> camera_zone_of(const World& world, const GameState& state);

/// What a talker is saying, if anything.
std::string_view speech_of(const Entity& talker, const EntityState& state);

/// Throws a body that has touched a spring, unless it is thrown already. Returns whether it did.
bool throw_from_spring(const StepContext& context, const MoveSetting& setting, const Touch& touch, Mover& body);

/// Whether an enemy that keeps the goal shut has yet to be beaten.
bool goal_is_guarded(const World& world, const GameState& state);

} // namespace coyote
