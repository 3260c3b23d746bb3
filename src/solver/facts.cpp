#include "solver/facts.hpp"

#include "level/kinds.hpp"
#include "physics/collision_query.hpp"
#include "solver/hashing.hpp"
#include "solver/repertoire.hpp"

namespace coyote::solver {
namespace {

/// A prop's place is kept in steps of this size, in metres.
constexpr Vec2 prop_step{1, 0.75};
/// A seesaw's tilt is kept in steps of this size, so that the last is close to its limit.
constexpr double degrees_between_tilts = 11;
/// More than it costs to move a prop by a metre.
constexpr double seconds_a_metre_of_prop = 1.5;
/// A platform's stop is kept to this far along its route.
constexpr double metres_between_stops = 0.5;

bool is_timed(const Grant& grant) {
    return grant.until != Micros::max();
}

} // namespace

void put_in(std::vector<Enemy>& enemies, const Enemy& enemy) {
    const auto place = std::ranges::lower_bound(enemies, enemy.spawn, {}, &Enemy::spawn);
    place != enemies.end() && place->spawn == enemy.spawn ? void(*place = enemy) : void(enemies.insert(place, enemy));
}

void FactsHash::add(const Fact& fact) {
    (fact.kind == FactKind::prop ? props : level) += static_cast<std::uint32_t>(with_fact(0, fact));
}

std::uint64_t with_fact(std::uint64_t hash, const Fact& fact) {
    hash = mixed(hash, 2 * static_cast<int>(fact.kind) + (fact.is_at_a_wall ? 1 : 0));
    return mixed(mixed(mixed(hash, fact.id), fact.x), fact.y);
}

FactsHash hash_of(const Facts& facts) {
    FactsHash hash;
    std::ranges::for_each(facts, [&](const Fact& fact) { hash.add(fact); });
    return hash;
}

Facts difference(const Facts& one, const Facts& other) {
    Facts facts;
    std::ranges::set_symmetric_difference(one, other, std::back_inserter(facts));
    return facts;
}

FactReader::FactReader(const World& world, MoveNeeds needs, std::span<const PartMotion> rest, bool with_enemies,
                       EnumSet<PropKind> movable, std::vector<EntityId> timed_blocks)
    : world_(world), needs_(needs), with_enemies_(with_enemies), timed_blocks_(std::move(timed_blocks)),
      listeners_(world.map().wiring().names().size()), has_phases_(listeners_.size()),
      runs_a_platform_(listeners_.size()) {
    const Level& level = world.level();
    const WiringTable& wiring = world.map().wiring();
    const auto listen = [&](const Wiring& listener, const Bounds& where) {
        for (const Wiring::Term& term : listener.when) {
            // Where one thing goes as another comes, the last second before a signal ends is a moment to act.
            has_phases_[term.signal] = !listeners_[term.signal].empty() || listener.when.size() > 1;
            listeners_[term.signal].push_back(where);
        }
    };
    for (EntityId id = 0; id < level.entities.size(); ++id) {
        const Entity& entity = level.entities[id];
        if (entity.kind != ObjectKind::camera && entity.kind != ObjectKind::sign) {
            listen(wiring.of_entity(id), reach_of(entity, level));
        }
        if (entity.kind == ObjectKind::goal) {
            goals_.push_back(reach_of(entity, level));
        }
    }
    for (const std::uint32_t platform : wiring.gated_platforms()) {
        listen(wiring.of_platform(platform), reach_of(level.platforms[platform]));
        for (const Wiring::Term& term : wiring.of_platform(platform).when) {
            runs_a_platform_[term.signal] = true;
        }
    }
    for (const std::uint32_t enemy : wiring.wired_enemies()) {
        listen(wiring.of_enemy(enemy), Bounds{}.including(level.enemies[enemy].feet));
    }
    for (std::uint32_t piece = 0; piece < rest.size(); ++piece) {
        const Prop& prop = level.props[world.map().pieces()[piece].prop];
        // One counterweight stands for both.
        if (prop.kind == PropKind::crate || (prop.kind == PropKind::seesaw && movable.has(prop.kind)) ||
            (prop.kind == PropKind::counterweight && prop.partner.value_or(0) >= world.map().pieces()[piece].prop)) {
            const double apart =
                prop.partner ? length(level.props[*prop.partner].pose.position - prop.pose.position) : 0;
            loose_.push_back({piece, rest[piece].after.position, length(prop.size) / 2 + apart, prop.kind,
                              rest[piece].after.radians});
        }
    }
}

std::vector<std::uint32_t> FactReader::crates_near(Vec2 point, double metres, std::span<const PartMotion> props) const {
    std::vector<std::uint32_t> ids;
    for (std::uint32_t id = 0; id < loose_.size(); ++id) {
        if (const LooseProp& prop = loose_[id];
            prop.kind == PropKind::crate && length(props[prop.piece].after.position - point) < metres + prop.radius) {
            ids.push_back(id);
        }
    }
    return ids;
}

SkillSet FactReader::skill_of(const Grant& grant) const {
    return needs_.skills == 0
               ? 0
               : needs_.skills & world_.moves().skill_named(world_.level().entities[grant.from].properties->skill);
}

bool FactReader::counts(std::uint32_t enemy) const {
    // A checkpoint keeps the defeat of one who sends, even if nothing listens.
    return with_enemies_ || world_.defeat_matters(enemy) ||
           (is_springboard(world_.moves().kinds[world_.enemy_kind(enemy)]) &&
            !world_.map().wiring().of_enemy(enemy).sends.empty());
}

std::int32_t FactReader::gauge_moves_spent(const GameState& state) const {
    const auto moves_in = [&](double gauge) { return static_cast<std::int32_t>(gauge / needs_.gauge); };
    return needs_.gauge > 0 ? moves_in(world_.moves().kinds[player_kind].gauge) - moves_in(state.fighter.gauge) : 0;
}

std::int32_t FactReader::phase_of_signal(const GameState& state, SignalId signal) const {
    constexpr int phases_a_second = 4;
    const auto sends_it = [&](const EntityState& each) {
        return each.on && std::ranges::count(world_.map().wiring().of_entity(each.entity).sends, signal) > 0;
    };
    const auto sender = has_phases_[signal] ? std::ranges::find_if(state.entities, sends_it) : state.entities.end();
    if (sender == state.entities.end() || sender->lasts() || sender->until == sender->since) {
        return 0;
    }
    return std::max(phases_a_second - static_cast<int>(to_seconds(sender->until - state.clock.now()) * phases_a_second),
                    0);
}

template <typename Visit>
void FactReader::for_each_gain(const GameState& state, const Visit& visit) const {
    for (std::uint32_t power = 0; power < state.powers.size(); ++power) {
        if (state.powers[power]) {
            visit({FactKind::power, power});
        }
    }
    SkillSet skills = 0;
    std::ranges::for_each(state.skills, [&](const Grant& grant) { skills |= skill_of(grant); });
    for (; skills != 0; skills &= skills - 1) {
        visit({FactKind::skill, static_cast<std::uint32_t>(std::countr_zero(skills))});
    }
    if (const std::int32_t spent = gauge_moves_spent(state); spent > 0) {
        visit({FactKind::gauge, 0, spent});
    }
    for (const SignalId signal : state.signals) {
        if (!listeners_[signal].empty()) {
            visit({FactKind::signal, signal, phase_of_signal(state, signal)});
        }
    }
    for (const EntityState& each : state.entities) {
        const Entity& entity = world_.level().entities[each.entity];
        if (is_block(entity) &&
            (each.lasts() || entity.properties->back_after > longest_wait || is_a_timed_block(each.entity))) {
            visit({FactKind::entity, each.entity, each.gone ? 0 : 1});
        }
    }
}

template <typename Visit>
void FactReader::for_each_fact(const GameState& state, std::span<const PartMotion> props, const Visit& visit) const {
    for_each_gain(state, visit);
    const auto visit_if_moved = [&](FactKind kind, std::uint32_t id, Vec2 steps, bool at_a_wall = false) {
        const Fact fact{kind, id, static_cast<std::int32_t>(std::lround(steps.x)),
                        static_cast<std::int32_t>(std::lround(steps.y)), at_a_wall};
        if (fact.x != 0 || fact.y != 0 || at_a_wall) {
            visit(fact);
        }
    };
    const bool may_stop = may_stop_a_platform(state);
    for (std::size_t slot = 0; slot < state.platform_clocks.size(); ++slot) {
        const std::uint32_t platform = world_.map().wiring().gated_platforms()[slot];
        // A hazard that has stopped is not there.
        if (const PlatformClock& clock = state.platform_clocks[slot];
            (!clock.running || may_stop) && world_.level().platforms[platform].solid) {
            const auto tip_at = [&](double seconds) {
                return world_.platform_pose(platform, seconds).to_world({1, 0});
            };
            visit_if_moved(FactKind::platform, platform,
                           (tip_at(clock.at(state.clock.seconds())) - tip_at(0)) / metres_between_stops);
        }
    }
    for (const Enemy& enemy : state.enemies) {
        if (enemy.fighter.condition == Condition::dead && counts(enemy.spawn)) {
            visit({FactKind::enemy, enemy.spawn});
        }
    }
    for (std::uint32_t index = 0; index < loose_.size(); ++index) {
        visit_if_moved(FactKind::prop, index, steps_moved(loose_[index], props),
                       is_pushed_to_a_wall(loose_[index], props));
    }
}

Vec2 FactReader::steps_moved(const LooseProp& prop, std::span<const PartMotion> props) const {
    if (prop.kind == PropKind::seesaw) {
        return {0, (props[prop.piece].after.radians - prop.rest_radians) / to_radians(degrees_between_tilts)};
    }
    const double bottom = world_.level().bounds.min.y;
    const Vec2 at = props[prop.piece].after.position;
    const Vec2 away = (at.y < bottom ? Vec2{prop.rest.x, bottom} : at) - prop.rest;
    return {away.x / prop_step.x, away.y / prop_step.y};
}

bool FactReader::is_pushed_to_a_wall(const LooseProp& prop, std::span<const PartMotion> props) const {
    constexpr double slack = 0.02;
    const Pose& pose = props[prop.piece].after;
    const double away = pose.position.x - prop.rest.x;
    if (prop.kind != PropKind::crate || std::abs(away) < prop_step.x / 4) {
        return false;
    }
    const Vec2 axis = rotated({1, 0}, pose.radians);
    const Vec2 half = world_.map().pieces()[prop.piece].size / 2;
    const Vec2 look{sign(away) * (half.x * std::abs(axis.x) + half.y * std::abs(axis.y) + slack), 0};
    return std::abs(axis.x * axis.y) < slack / 2 && first_wall(world_.map(), {}, pose.position, pose.position + look);
}

bool FactReader::may_stop_a_platform(const GameState& state) const {
    constexpr double at_a_lever = 2;
    const auto is_held_on = [&](const EntityState& each) {
        const Entity& entity = world_.level().entities[each.entity];
        const auto runs_a_platform = [&](SignalId signal) { return runs_a_platform_[signal]; };
        return each.on && std::ranges::any_of(world_.map().wiring().of_entity(each.entity).sends, runs_a_platform) &&
               (!each.lasts() || entity.properties->toggle) &&
               distance_between(bounds_of(entity.outline), state.player.position) < at_a_lever;
    };
    return std::ranges::any_of(state.platform_clocks, &PlatformClock::running) &&
           std::ranges::any_of(state.entities, is_held_on);
}

Facts FactReader::facts_of(const GameState& state, std::span<const PartMotion> props) const {
    Facts facts;
    for_each_fact(state, props, [&](const Fact& fact) { facts.push_back(fact); });
    return facts;
}

FactsHash FactReader::hash_of(const GameState& state, std::span<const PartMotion> props) const {
    FactsHash hash;
    for_each_fact(state, props, [&](const Fact& fact) { hash.add(fact); });
    return hash;
}

double FactReader::distance(const Fact& fact, const Bounds& box) const {
    const Level& level = world_.level();
    const auto nearest = [&](std::span<const Bounds> places) {
        double least = Bounds::far;
        for (const Bounds& place : places) {
            least = std::min(least, gap_between(place, box));
        }
        return least;
    };
    switch (fact.kind) {
    case FactKind::signal:
        return nearest(listeners_[fact.id]);
    case FactKind::entity:
        return gap_between(bounds_of(level.entities[fact.id].outline), box);
    case FactKind::platform:
        return gap_between(reach_of(level.platforms[fact.id]), box);
    case FactKind::enemy:
        return std::min(level.enemies[fact.id].guards_goal ? nearest(goals_) : Bounds::far,
                        with_enemies_ ? distance_between(box, level.enemies[fact.id].feet) : Bounds::far);
    case FactKind::prop: {
        const LooseProp& prop = loose_[fact.id];
        const Vec2 now = prop.rest + Vec2{fact.x * prop_step.x, fact.y * prop_step.y};
        return std::max(std::min(distance_between(box, prop.rest), distance_between(box, now)) - prop.radius, 0.0);
    }
    case FactKind::power:
    case FactKind::skill:
    case FactKind::gauge:
        break;
    }
    return Bounds::far;
}

bool FactReader::is_on_a_plate(const Fact& fact) const {
    return fact.kind == FactKind::prop && std::ranges::any_of(world_.level().entities, [&](const Entity& entity) {
               return entity.properties->by == Trigger::weight && distance(fact, bounds_of(entity.outline)) < cell_size;
           });
}

std::uint64_t FactReader::placed_crates(const Facts& facts) const {
    const std::vector<Entity>& entities = world_.level().entities;
    const auto is_a_plate = [](const Entity& entity) { return entity.properties->by == Trigger::weight; };
    std::uint64_t hash = 0;
    std::ptrdiff_t placed = 0;
    std::ptrdiff_t astray = 0;
    for (const Fact& fact : facts) {
        if (!is_a(PropKind::crate, fact)) {
            continue;
        }
        const Vec2 at = loose_[fact.id].rest + Vec2{fact.x * prop_step.x, fact.y * prop_step.y};
        const auto plate = std::ranges::find_if(entities, [&](const Entity& entity) {
            return is_a_plate(entity) && distance_between(bounds_of(entity.outline), at) < loose_[fact.id].radius;
        });
        ++(plate != entities.end() ? placed : astray);
        hash += plate != entities.end() ? mixed(fact.id + 1, plate - entities.begin()) : 0;
    }
    const bool has_more_to_place = placed > 0 && placed < std::ranges::count_if(entities, is_a_plate) &&
                                   placed < std::ranges::count(loose_, PropKind::crate, &LooseProp::kind);
    return has_more_to_place && astray <= 1 ? hash : 0;
}

double mismatch(const Facts& held, const Facts& wanted) {
    const auto between = [](const Fact& one, const Fact& other) {
        const Vec2 steps{static_cast<double>(one.x - other.x), static_cast<double>(one.y - other.y)};
        return one.kind == FactKind::prop
                   ? seconds_a_metre_of_prop * length({steps.x * prop_step.x, steps.y * prop_step.y})
                   : length(steps);
    };
    const auto has_a_place = [](const Fact& fact) {
        return fact.kind == FactKind::prop || fact.kind == FactKind::platform;
    };
    double seconds = 0;
    for (const Fact& fact : wanted) {
        const auto own = std::ranges::find_if(held, [&](const Fact& other) { return other.is_about(fact); });
        if (own == held.end() && !has_a_place(fact) && fact.kind != FactKind::gauge) {
            return Bounds::far;
        }
        seconds += between(fact, own != held.end() ? *own : Fact{});
    }
    for (const Fact& fact : held) {
        if (!fact.is_a_means() && !tells_of(wanted, fact)) {
            seconds += has_a_place(fact) ? between(fact, {}) : 1;
        }
    }
    return seconds;
}

double FactReader::seconds_left(const GameState& state) const {
    Micros first = Micros::max();
    for (const std::optional<Grant>& grant : state.powers) {
        first = grant ? std::min(first, grant->until) : first;
    }
    for (const Grant& grant : state.skills) {
        first = is_timed(grant) && skill_of(grant) != 0 ? std::min(first, grant.until) : first;
    }
    for (const EntityState& each : state.entities) {
        first = each.on || is_a_timed_block(each.entity) ? std::min(first, each.until) : first;
    }
    return first == Micros::max() ? 0 : std::clamp(to_seconds(first - state.clock.now()), 0.0, longest_wait);
}

} // namespace coyote::solver
