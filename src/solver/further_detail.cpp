#include "solver/further_detail.hpp"

#include "solver/footholds.hpp"

#include <set>

namespace coyote::solver {
namespace {

/// One can drop through a bridge anyway.
bool covers_new_ground(const Prop& prop, std::span<const Foothold> ground) {
    const Bounds box = bounds_of(corners_of(prop));
    return prop.kind == PropKind::seesaw && std::ranges::any_of(ground, [&](const Foothold& foothold) {
               return !foothold.reached && foothold.left.y < box.max.y - 1 && foothold.right.x > box.min.x - 1 &&
                      foothold.left.x < box.max.x + 1;
           });
}

bool has_rider_or_roof(const Search& search, std::uint32_t index) {
    const Prop& prop = search.level().props[index];
    const Bounds box = bounds_of(corners_of(prop));
    const double inset = std::min(cell_size, box.size().x / 2);
    const Bounds headroom{{box.min.x + inset, box.min.y},
                          {box.max.x - inset, box.max.y + 2 * search.tuning().body_height}};
    bool found = false;
    search.world().map().query(headroom, [&](const Edge&) { found = true; }, [&](PartId) { found = true; });
    return found || std::ranges::any_of(search.level().entities, [&](const Entity& entity) {
               if (entity.carrier && entity.carrier->kind == CarrierKind::prop) {
                   return entity.carrier->index == index;
               }
               // A seesaw may also be the lid of a shaft that has no floor.
               const Bounds reach = reach_of(entity, search.level());
               return (entity.kind == ObjectKind::hazard && reach.overlaps(headroom)) ||
                      (prop.kind == PropKind::seesaw && entity.kind != ObjectKind::hazard &&
                       reach.overlaps({{box.min.x, -Bounds::far}, box.max}));
           });
}

/// Whether a signal's going off may take away something that bars the way, or bring something to go by.
bool may_help_by_ending(const World& world, SignalId signal) {
    const WiringTable& wiring = world.map().wiring();
    const auto term_of = [&](const Wiring& listener) {
        return std::ranges::find(listener.when, signal, &Wiring::Term::signal);
    };
    const auto listens = [&](const Wiring& listener) { return term_of(listener) != listener.when.end(); };
    const auto helps = [&](EntityId listener) {
        const Entity& entity = world.level().entities[listener];
        return EnumSet{ObjectKind::solid, ObjectKind::wind, ObjectKind::water}.has(entity.kind) ||
               is_a_play_zone(entity) || term_of(wiring.of_entity(listener))->on == (entity.kind == ObjectKind::hazard);
    };
    return std::ranges::any_of(wiring.listeners(signal), helps) ||
           std::ranges::any_of(wiring.gated_platforms(),
                               [&](std::uint32_t id) { return listens(wiring.of_platform(id)); }) ||
           std::ranges::any_of(wiring.wired_enemies(), [&](std::uint32_t id) { return listens(wiring.of_enemy(id)); });
}

} // namespace

std::vector<bool> platforms_worth_timing(const CoarseSearch& coarse_search, std::span<const Foothold> ground) {
    const Search& search = coarse_search.search();
    const PlatformPhases& platforms = search.grid().platforms();
    BoxIndex unreached;
    for (const Foothold& foothold : ground) {
        foothold.reached ? void() : unreached.insert(bounds_of(std::array{foothold.left, foothold.right}), 0);
    }
    std::vector<bool> boarded(search.level().platforms.size());
    BoxIndex reached;
    for (NodeId node = spawn_node; node < coarse_search.graph().size(); ++node) {
        const Node& each = coarse_search.graph()[node];
        if (const std::optional<std::size_t> platform = platform_under(each, search.world())) {
            boarded[*platform] = true;
        }
        if (each.cell.gait == Gait::standing && each.cell.scene != 0) {
            reached.insert(Bounds{}.including(each.feet), 0);
        }
    }
    const auto is_near = [&](const BoxIndex& index, const PlatformPhases::Traveller& traveller) {
        bool found = false;
        index.query(traveller.reach.grown(platforms.range()), [&](std::uint32_t) { found = true; });
        return found;
    };
    const auto leads_on = [&](const PlatformPhases::Traveller& traveller) {
        return is_near(unreached, traveller) ||
               (!boarded[traveller.platform] && search.level().platforms[traveller.platform].solid) ||
               coarse_search.distance_to_untouched({ObjectKind::goal}, traveller.reach.centre()) <
                   length(traveller.reach.size()) + platforms.range();
    };
    const auto bars_the_way = [&](const PlatformPhases::Traveller& traveller) {
        bool sweeps_ground = !search.level().platforms[traveller.platform].solid;
        for (const Foothold& foothold : ground) {
            sweeps_ground =
                sweeps_ground || distance_between(traveller.reach, foothold.left + upward * cell_size) < 2 * cell_size;
        }
        return sweeps_ground && is_near(unreached, traveller);
    };
    std::vector<bool> marked = search.grid().detail().in_joint_time;
    marked.resize(boarded.size());
    for (const PlatformPhases::Traveller& traveller : platforms.travellers()) {
        const auto rival_leads_on = [&](std::uint32_t rival) { return leads_on(platforms.travellers()[rival]); };
        if (is_near(reached, traveller) &&
            (traveller.rivals.empty() ? bars_the_way(traveller)
                                      : leads_on(traveller) || std::ranges::any_of(traveller.rivals, rival_leads_on))) {
            marked[traveller.platform] = true;
            std::ranges::for_each(traveller.rivals,
                                  [&](std::uint32_t rival) { marked[platforms.travellers()[rival].platform] = true; });
        }
    }
    return marked;
}

EnumSet<PropKind> props_worth_moving(const CoarseSearch& coarse_search, bool lacks_a_way) {
    const World& world = coarse_search.search().world();
    std::set<std::uint32_t> stood_on;
    for (const Node& node : std::span{coarse_search.graph().nodes()}.subspan(spawn_node)) {
        if (node.cell.on_ground() && world.map().part(node.cell.ground - 1).kind == PartKind::piece) {
            stood_on.insert(world.map().pieces()[world.map().part(node.cell.ground - 1).index].prop);
        }
    }
    std::erase_if(stood_on, [&](std::uint32_t prop) {
        return coarse_search.search().grid().detail().props.has(world.level().props[prop].kind);
    });
    const std::vector<Foothold> ground = stood_on.empty() ? std::vector<Foothold>{} : footholds_of(coarse_search);
    const bool all_is_touched = coarse_search.distance_to_untouched(
                                    {ObjectKind::goal, ObjectKind::coin, ObjectKind::checkpoint}) == Bounds::far;
    EnumSet<PropKind> kinds;
    for (const std::uint32_t index : stood_on) {
        const Prop& prop = world.level().props[index];
        const bool may_be_a_ramp = prop.kind == PropKind::seesaw && lacks_a_way;
        if (may_be_a_ramp || covers_new_ground(prop, ground) ||
            (!all_is_touched && has_rider_or_roof(coarse_search.search(), index))) {
            kinds.add(prop.kind);
        }
    }
    return kinds;
}

std::vector<EntityId> blocks_worth_timing(const CoarseSearch& coarse_search) {
    const Search& search = coarse_search.search();
    std::set<EntityId> touched;
    for (NodeId node = spawn_node; search.world().has(ObjectKind::crumble) && node < coarse_search.graph().size();
         ++node) {
        for (const EntityState& each : coarse_search.game_at(node).state().entities) {
            const Entity& entity = search.level().entities[each.entity];
            if (entity.kind == ObjectKind::crumble && entity.properties->back_after <= longest_wait) {
                touched.insert(each.entity);
            }
        }
    }
    const std::vector<Foothold> ground = touched.empty() ? std::vector<Foothold>{} : footholds_of(coarse_search);
    std::vector<EntityId> blocks;
    std::ranges::copy_if(touched, std::back_inserter(blocks), [&](EntityId block) {
        // What is level with its top is reached from that, and has no need of it to go.
        const Bounds box = bounds_of(search.level().entities[block].outline);
        return std::ranges::any_of(ground, [&](const Foothold& foothold) {
            return !foothold.reached && foothold.left.y < box.max.y - cell_size &&
                   distance_between(box, foothold.left) < search.tuning().body_height + cell_size;
        });
    });
    return blocks;
}

bool a_timer_is_worth_outlasting(const CoarseSearch& coarse_search) {
    const World& world = coarse_search.search().world();
    const WiringTable& wiring = world.map().wiring();
    std::set<SignalId> timed;
    for (NodeId node = spawn_node; !wiring.empty() && node < coarse_search.graph().size(); ++node) {
        for (const EntityState& each : coarse_search.game_at(node).state().entities) {
            if (each.on && world.level().entities[each.entity].properties->seconds > 0) {
                timed.insert(wiring.of_entity(each.entity).sends.begin(), wiring.of_entity(each.entity).sends.end());
            }
        }
    }
    return std::ranges::any_of(timed, [&](SignalId signal) { return may_help_by_ending(world, signal); });
}

} // namespace coyote::solver
