#include "game/entities.hpp"

namespace coyote {
namespace {

using ZoneList = FixedVector<std::pair<double, EntityId>, 16>;

/// The zones of a kind that hold the player's middle, each after its area, the largest first.
ZoneList zones_round_player(const World& world, const GameState& state, ObjectKind kind, const EntityIndex& among,
                            std::span<const PartMotion> pieces) {
    ZoneList zones;
    if (!world.has(kind)) {
        return zones;
    }
    const CollisionFrame frame{state.clock.seconds(), state.clock.seconds(), pieces, &state};
    const Vec2 middle = box_of(state.player).centre();
    among.query({middle, middle}, [&](EntityId id) {
        const Entity& entity = world.level().entities[id];
        if (entity.kind == kind && world.contains(entity, frame, middle) && world.map().is_there(id, &state)) {
            zones.push_back({signed_area(entity.outline), id});
        }
    });
    std::ranges::sort(zones, std::greater{});
    return zones;
}

} // namespace

// These do nothing by themselves. Others ask which the player is in.
const KindRules tuning_rules{};
const KindRules camera_rules{};

void for_each_zone_setting(const World& world, const GameState& state, std::span<const PartMotion> pieces,
                           const std::function<void(const Setting&)>& visit) {
    for (const auto& [area, id] : zones_round_player(world, state, ObjectKind::tuning, world.triggers(), pieces)) {
        std::ranges::for_each(world.level().entities[id].properties->settings, std::cref(visit));
    }
}

Tuning zoned_tuning(const World& world, const Tuning& tuning, const GameState& state,
                    std::span<const PartMotion> pieces) {
    Tuning zoned = tuning;
    if (!world.play_zones().empty()) {
        for (const auto& [area, id] :
             zones_round_player(world, state, ObjectKind::tuning, world.play_zones(), pieces)) {
            apply_settings(zoned, world.level().entities[id].properties->settings);
        }
    }
    return zoned;
}

std::optional<EntityId> camera_zone_of(const World& world, const GameState& state) {
    const ZoneList zones = zones_round_player(world, state, ObjectKind::camera, world.triggers(), {});
    return zones.empty() ? std::nullopt : std::optional{zones.back().second};
}

} // namespace coyote
