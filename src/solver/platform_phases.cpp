#include "solver/platform_phases.hpp"

#include "game/touching.hpp"
#include "physics/collision_query.hpp"
#include "solver/facts.hpp"
#include "solver/hashing.hpp"

namespace coyote::solver {
namespace {

/// A platform moves about this far from one phase to the next, and a whole turn has this many.
constexpr double metres_a_phase = 1.5;
constexpr int phases_a_turn = 15;
/// While the player rides one platform, another's cycle is cut into only this many phases.
constexpr int phases_of_a_rival = 4;
constexpr int phases_of_a_watched_rival = 24;
constexpr int all_phases = std::numeric_limits<int>::max();
/// Joint time is cut into about this many phases, within these bounds in seconds.
constexpr double joint_phases = 160;
constexpr double shortest_joint_phase = 0.025;
constexpr double longest_joint_phase = 0.35;
/// A jump with a dash crosses this many ranges.
constexpr double ranges_a_jump = 2.5;
/// In metres. From higher up a platform cannot be seen, and so is not aimed for.
constexpr double longest_fall = 40;
/// A hazard whose diagonal is longer than this many metres is taken to fill the way.
constexpr double size_of_a_pursuer = 20;
/// A longer lead on one than this many seconds is no better, or every quicker way would have the rest searched anew.
constexpr double ample_lead = 2;

bool repeats_after(const PlatformPhases::Traveller& traveller, double seconds) {
    const auto divides = [&](double period) { return std::abs(std::remainder(seconds, period)) < 1e-3; };
    return (traveller.period == 0 || divides(traveller.period)) &&
           (traveller.spin == 0 || divides(360 / traveller.spin));
}

double distance_to(const PlatformPhases::Traveller& traveller, Vec2 point) {
    double metres = distance_between(traveller.reach, point);
    for (const Bounds& entrance : traveller.entrances) {
        metres = std::min(metres, distance_between(entrance, point));
    }
    return metres;
}

/// A round saw kills in the same place however it is turned, so its spin makes no moment differ from another.
double spin_that_matters(const Platform& platform) {
    constexpr double out_of_round = 0.06;
    double nearest = Bounds::far;
    double furthest = 0;
    for (std::size_t index = 0; index < platform.outline.size(); ++index) {
        const Vec2 corner = platform.outline[index];
        const Vec2 next = platform.outline[(index + 1) % platform.outline.size()];
        nearest = std::min({nearest, length(corner), length((corner + next) / 2)});
        furthest = std::max(furthest, length(corner));
    }
    return !platform.solid && furthest - nearest < out_of_round ? 0 : platform.spin;
}

} // namespace

bool rides_a_moving_platform(const World& world, const Entity& entity) {
    return entity.carrier && entity.carrier->kind == CarrierKind::platform &&
           world.map().platform_moves(entity.carrier->index);
}

bool is_ever_swept(const World& world, Bounds box) {
    if (world.level().platforms.empty()) {
        return false;
    }
    constexpr double above_a_flush_platform = 0.05;
    box.min.y += above_a_flush_platform;
    bool exposed = world.map().swept_by_a_platform(box);
    world.triggers().query(box, [&](EntityId id) {
        const Entity& entity = world.level().entities[id];
        exposed = exposed || (entity.kind != ObjectKind::coin && rides_a_moving_platform(world, entity) &&
                              ever_touches(world, box, entity));
    });
    return exposed;
}

PlatformPhases::PlatformPhases(const World& world, const Tuning& tuning, const std::vector<bool>& in_joint_time,
                               std::span<const FarWatch> watched_from_afar)
    : world_(world), wall_reach_(tuning.wall_reach), range_(std::max(tuning.run_speed, 6.0) * 0.7) {
    const std::vector<Platform>& platforms = world.level().platforms;
    for (std::size_t index = 0; index < platforms.size(); ++index) {
        const Platform& platform = platforms[index];
        const double spin = spin_that_matters(platform);
        if (const PlatformMotion& motion = world.map().platform_motion(index); motion.period() > 0 || spin != 0) {
            const double seconds = std::clamp(metres_a_phase / platform.route.speed, 0.25, 0.7);
            travellers_.push_back({.platform = index,
                                   .reach = reach_of(platform),
                                   .shape = reach_of(Platform{.outline = platform.outline, .spin = platform.spin}),
                                   .period = motion.period(),
                                   .phases = static_cast<int>(std::clamp(motion.period() / seconds, 4.0, 1000.0)),
                                   .spin = spin,
                                   .in_joint_time = index < in_joint_time.size() && in_joint_time[index]});
        }
    }
    for (const FarWatch& watch : watched_from_afar) {
        Bounds& region = std::ranges::find(travellers_, watch.platform, &Traveller::platform)->watched_from;
        region = region.including(watch.region);
    }
    std::ranges::for_each(world.level().entities, [&](const Entity& entity) { add_rider(entity); });
    for (const Entity& entity : world.level().entities) {
        if (entity.destination) {
            add_entrance(entity);
        }
        add_if_it_stops_any(static_cast<EntityId>(&entity - world.level().entities.data()));
    }
    for (std::uint32_t item = 0; item < travellers_.size(); ++item) {
        const Traveller& each = travellers_[item];
        index_.insert(each.reach.grown(range_).including(each.watched_from), item);
        for (const Bounds& entrance : each.entrances) {
            index_.insert(entrance.grown(range_), item);
        }
    }
    index_.finish();
    std::ranges::for_each(travellers_, [&](Traveller& traveller) { find_rivals(traveller); });
}

double PlatformPhases::longest_jump() const {
    return range_ * ranges_a_jump;
}

Bounds PlatformPhases::far_range_of(const Traveller& traveller) const {
    return traveller.reach.grown(longest_jump()).including(traveller.reach.max + upward * longest_fall);
}

void PlatformPhases::add_rider(const Entity& entity) {
    constexpr double close_by = 2; // What rides this near is within the platform's own range.
    const Level& level = world_.level();
    const auto carrier_of = [&](const Entity& rider) -> Traveller* {
        const auto found = rider.carrier && rider.carrier->kind == CarrierKind::platform
                               ? std::ranges::find(travellers_, rider.carrier->index, &Traveller::platform)
                               : travellers_.end();
        return found == travellers_.end() ? nullptr : &*found;
    };
    if (Traveller* ridden = carrier_of(entity)) {
        const Platform& platform = level.platforms[ridden->platform];
        Platform rider{.outline = entity.outline, .spin = platform.spin};
        std::ranges::for_each(rider.outline, [&](Vec2& corner) { corner -= platform.centre; });
        ridden->shape = ridden->shape.including(reach_of(rider));
        ridden->pursues =
            ridden->pursues || (entity.kind == ObjectKind::hazard && !ridden->in_joint_time && ridden->period > 0 &&
                                length(reach_of(rider).size()) > size_of_a_pursuer &&
                                !world_.map().wiring().of_platform(ridden->platform).when.empty());
        if (!ridden->reach.grown(close_by).contains(reach_of(entity, level))) {
            ridden->reach = ridden->reach.including(reach_of(entity, level));
        }
    }
}

void PlatformPhases::add_entrance(const Entity& passage) {
    const Level& level = world_.level();
    const Bounds exit = reach_of(level.entities[*passage.destination], level);
    const std::optional<Hit> ground =
        first_wall(world_.map(), {}, exit.centre(), exit.centre() - upward * longest_fall);
    const Bounds fall = exit.including(exit.centre() - upward * (ground ? ground->share : 1) * longest_fall);
    for (Traveller& traveller : travellers_) {
        // From further off one can stand and wait for it, unless there is a fall.
        if (gap_between(fall, traveller.reach) < (fall.min.y < exit.min.y - 1 ? range_ : 1)) {
            traveller.entrances.push_back(reach_of(passage, level));
        }
    }
}

/// The moment at which a key or a switch is touched decides where such a platform stays.
void PlatformPhases::add_if_it_stops_any(EntityId entity) {
    const WiringTable& wiring = world_.map().wiring();
    const auto is_ended_by_it = [&](const Wiring::Term& term) {
        return !term.on && std::ranges::count(wiring.of_entity(entity).sends, term.signal) > 0;
    };
    if (wiring.of_entity(entity).sends.empty()) {
        return;
    }
    for (Traveller& traveller : travellers_) {
        if (world_.level().platforms[traveller.platform].solid &&
            std::ranges::any_of(wiring.of_platform(traveller.platform).when, is_ended_by_it)) {
            traveller.entrances.push_back(reach_of(world_.level().entities[entity], world_.level()));
        }
    }
}

bool PlatformPhases::is_running(const Traveller& traveller, const GameState& state) const {
    return world_.map().wiring().of_platform(traveller.platform).holds(state.signals);
}

double PlatformPhases::lead_of(const GameState& state) const {
    double lead = Bounds::far;
    index_.query({state.player.position, state.player.position}, [&](std::uint32_t item) {
        if (const Traveller& each = travellers_[item]; each.pursues && is_running(each, state)) {
            const auto distance_after = [&](double seconds) {
                const Pose pose = world_.platform_pose(each.platform, state.clock.seconds() + seconds, state);
                return distance_between(each.shape.moved(pose.position), state.player.position);
            };
            // One that draws away gives no lead, or each moment of waiting would have all the ground searched anew.
            constexpr double moment = 0.1;
            const double distance = distance_after(0);
            const double speed = world_.level().platforms[each.platform].route.speed;
            lead = std::min(lead, distance_after(moment) > distance ? 0 : distance / speed);
        }
    });
    return lead < Bounds::far ? std::min(lead, ample_lead) : 0;
}

void PlatformPhases::find_rivals(Traveller& traveller) const {
    const auto is_gated = [&](const Traveller& each) {
        return !world_.map().wiring().of_platform(each.platform).when.empty();
    };
    index_.query(traveller.reach.grown(longest_jump()), [&](std::uint32_t item) {
        const Traveller& other = travellers_[item];
        if (&other != &traveller && gap_between(other.reach, traveller.reach) < longest_jump() &&
            (other.period != traveller.period || other.spin != traveller.spin || is_gated(other) ||
             is_gated(traveller))) {
            traveller.rivals.push_back(item);
        }
    });
    const double cycle = traveller.period > 0 ? traveller.period : std::abs(360 / traveller.spin);
    traveller.joint_period = Bounds::far;
    for (int cycles = 1; cycles * cycle <= longest_meeting && traveller.joint_period == Bounds::far; ++cycles) {
        const auto repeats = [&](std::uint32_t rival) { return repeats_after(travellers_[rival], cycles * cycle); };
        if (repeats_after(traveller, cycles * cycle) && std::ranges::all_of(traveller.rivals, repeats)) {
            traveller.joint_period = cycles * cycle;
        }
    }
}

bool PlatformPhases::is_crossed(const Bounds& region, const LevelState& state, double from_seconds,
                                double to_seconds) const {
    constexpr double seconds_apart = 0.2;
    bool crossed = false;
    index_.query(region, [&](std::uint32_t item) {
        const Traveller& each = travellers_[item];
        const Bounds near =
            region.grown(world_.level().platforms[each.platform].route.speed * seconds_apart + wall_reach_);
        for (int look = 0;
             !crossed && each.reach.overlaps(near) && (look - 1) * seconds_apart < to_seconds - from_seconds; ++look) {
            const Pose pose = world_.platform_pose(each.platform, from_seconds + look * seconds_apart, state);
            crossed = each.shape.moved(pose.position).overlaps(near);
        }
    });
    return crossed;
}

bool PlatformPhases::is_in_reach_of_any(const Bounds& region) const {
    bool found = false;
    index_.query(region, [&](std::uint32_t item) { found = found || travellers_[item].reach.overlaps(region); });
    return found;
}

PlatformPhases::Phase PlatformPhases::own_phase(const Traveller& traveller, const GameState& state, int most) const {
    const double now = world_.map().platform_seconds(traveller.platform, state.clock.seconds(), &state);
    Phase phase{.hash = traveller.platform + 1, .seconds_in = Bounds::far};
    const auto add_cycle = [&](double period, int phases) {
        const double cycles = now / period;
        const double count = (cycles - std::floor(cycles)) * phases;
        phase.hash = mixed(phase.hash, static_cast<int>(count));
        phase.seconds_in = std::min(phase.seconds_in, (count - std::floor(count)) * period / phases);
    };
    if (traveller.period > 0) {
        add_cycle(traveller.period, std::min(traveller.phases, most));
    }
    if (traveller.spin != 0) {
        add_cycle(360 / std::abs(traveller.spin), std::min(phases_a_turn, most));
    }
    return phase;
}

PlatformPhases::Phase PlatformPhases::joint_phase(const Traveller& traveller, const GameState& state) const {
    const double now = std::fmod(state.clock.seconds() - to_seconds(state.platform_lag), traveller.joint_period);
    const double seconds = std::clamp(traveller.joint_period / joint_phases, shortest_joint_phase, longest_joint_phase);
    Phase phase{mixed(traveller.platform + 1, static_cast<int>(now / seconds)), true,
                traveller.joint_period == Bounds::far, std::fmod(now, seconds)};
    const auto add_if_gated = [&](const Traveller& each) {
        phase.hash +=
            world_.map().wiring().of_platform(each.platform).when.empty() ? 0 : own_phase(each, state, all_phases).hash;
    };
    add_if_gated(traveller);
    std::ranges::for_each(traveller.rivals, [&](std::uint32_t rival) { add_if_gated(travellers_[rival]); });
    return phase;
}

PlatformPhases::Phase PlatformPhases::phase_of(const GameState& state, Cycles cycles) const {
    if (travellers_.empty()) {
        return {};
    }
    const Mover& player = state.player;
    const Part* ground = world_.part_under(player);
    const Traveller* ridden = nullptr;
    bool pursued = false;
    std::pair<double, std::uint32_t> nearest{Bounds::far, 0};
    index_.query({player.position, player.position}, [&](std::uint32_t item) {
        const Traveller& each = travellers_[item];
        if (!is_running(each, state)) {
            return;
        }
        if (each.pursues) {
            pursued = true;
        } else if (ground != nullptr && ground->kind == PartKind::platform && ground->index == each.platform) {
            ridden = &each;
        } else {
            const double metres = distance_to(each, player.position);
            nearest = metres < range_ || !each.watched_from.empty() ? std::min(nearest, {metres, item}) : nearest;
        }
    });
    const Traveller* other = nearest.first < Bounds::far ? &travellers_[nearest.second] : nullptr;
    const Traveller* first = ridden != nullptr ? ridden : other;
    if (first == nullptr) {
        return {.hash = pursued ? 1U : 0U};
    }
    const bool is_far = ridden == nullptr && nearest.first >= range_;
    if (first->in_joint_time && !is_far && (cycles == Cycles::as_marked || !first->rivals.empty())) {
        return joint_phase(*first, state);
    }
    const bool has_rival =
        ridden != nullptr && other != nullptr && std::ranges::count(ridden->rivals, nearest.second) > 0;
    const int phases = has_rival && !other->watched_from.empty() ? phases_of_a_watched_rival : phases_of_a_rival;
    Phase phase = own_phase(*first, state, all_phases);
    phase.hash += has_rival ? own_phase(*other, state, phases).hash : 0;
    return phase;
}

} // namespace coyote::solver
