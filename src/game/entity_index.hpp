#pragma once

#include "level/level.hpp"
#include "physics/box_index.hpp"

namespace coyote {

/// Finds the entities that may be in a region, wherever they have been carried.
class EntityIndex {
public:
    void insert(EntityId id, const Level& level) {
        const Entity& entity = level.entities[id];
        if (!entity.carrier || entity.carrier->kind != CarrierKind::prop) {
            placed_.insert(reach_of(entity, level), id);
        } else if (const Prop& prop = level.props[entity.carrier->index]; prop.kind == PropKind::counterweight) {
            constexpr double give_of_a_rail = 1; // Metres. Box2D's limits are soft.
            placed_.insert(bounds_of(entity.outline).grown(prop.properties->travel + give_of_a_rail), id);
        } else {
            on_props_.push_back(id);
        }
        empty_ = false;
    }

    void finish() { placed_.finish(); }
    bool empty() const { return empty_; }

    template <typename Visit>
    void query(const Bounds& region, const Visit& visit) const {
        if (!empty_) {
            placed_.query(region, visit);
            std::ranges::for_each(on_props_, visit);
        }
    }

private:
    BoxIndex placed_;
    std::vector<EntityId> on_props_; ///< These may be anywhere.
    bool empty_ = true;
};

} // namespace coyote
