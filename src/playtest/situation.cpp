#include "playtest/situation.hpp"

#include "solver/hashing.hpp"

namespace coyote::playtest {
namespace {

/// What is this many metres from where a plan begins its legs may come into it.
constexpr double reach_of_a_leg = 15;

/// A timer with more seconds left than this outlasts a plan.
constexpr double longest_plan = 10;

/// A wait of this many seconds is enough to come to rest in, however one arrived.
constexpr double time_to_settle = 0.4;

float seconds_until(Micros end, const Rollout& game) {
    const Micros now = game.state().clock.now();
    return static_cast<float>(to_seconds(std::clamp(end, now, now + to_micros(longest_plan)) - now));
}

void append(std::vector<float>& measures, Vec2 both) {
    measures.insert(measures.end(), {static_cast<float>(both.x), static_cast<float>(both.y)});
}

double largest_difference(std::span<const float> one, std::span<const float> other) {
    float largest = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        largest = std::max(largest, std::abs(one[index] - other[index]));
    }
    return largest;
}

} // namespace

std::vector<std::size_t> platforms_in(const World& world, const Bounds& region) {
    std::vector<std::size_t> platforms;
    world.map().query(
        region, [](const Edge&) {}, [&](PartId part) { platforms.push_back(world.map().part(part).index); });
    world.triggers().query(region, [&](EntityId id) {
        if (const std::optional<Carrier>& carrier = world.level().entities[id].carrier;
            carrier && carrier->kind == CarrierKind::platform) {
            platforms.push_back(carrier->index);
        }
    });
    std::ranges::sort(platforms);
    platforms.erase(std::ranges::unique(platforms).begin(), platforms.end());
    return platforms;
}

Situation::Situation(const Rollout& game, std::uint64_t question, solver::Frame frame, const Bounds& places,
                     bool minds_platforms)
    : kind_(question) {
    const Bounds around = places.grown(reach_of_a_leg);
    note_body(game, frame);
    note_level(game, around);
    note_fighters(game);
    for (const std::size_t platform :
         minds_platforms ? platforms_in(game.world(), around) : std::vector<std::size_t>{}) {
        if (const double period = solver::period_of(game.world(), platform); period > 0) {
            note(static_cast<std::int64_t>(platform));
            platforms_.push_back(
                {game.world().map().platform_seconds(platform, game.seconds(), &game.state()), period});
        }
    }
    std::ranges::stable_sort(platforms_, std::greater{}, &Phase::period);
    note(std::ssize(surroundings_));
}

void Situation::note(std::int64_t fact) {
    kind_ = solver::mixed(kind_, fact);
}

void Situation::note_body(const Rollout& game, solver::Frame frame) {
    const Mover& body = game.player();
    const Tuning& tuning = game.tuning();
    for (const bool fact : {body.on_ground(), body.is_wall_sliding(), body.is_dashing(), body.is_sprinting(),
                            body.is_climbing(), body.is_swimming(), body.is_crouched(), body.is_coasting(),
                            body.air_dash_used(), game.controls().held(Button::jump)}) {
        note(fact ? 1 : 0);
    }
    note(body.facing);
    note(body.air_jumps_used());
    note(game.state().lasso.held.value_or(-1));
    append(body_, solver::in_frame(game, frame) / tuning.run_speed);
    // Speed is soon made up on the ground, and in the air it is what gravity gives.
    append(body_, body.velocity * (body.on_ground() ? tuning.accel_time / tuning.run_speed : 1 / tuning.gravity));
    body_.push_back(seconds_until(body.dash_ready_at(), game));
    body_.push_back(seconds_until(body.jump_ready_at(), game));
}

void Situation::note_level(const Rollout& game, const Bounds& around) {
    const GameState& state = game.state();
    std::ranges::for_each(state.signals, [&](SignalId signal) { note(signal); });
    for (const EntityState& each : state.entities) {
        const Entity& entity = game.world().level().entities[each.entity];
        if (each.on || entity.carrier || bounds_of(entity.outline).overlaps(around)) {
            note(each.entity);
            note(each.phase * 2 + (each.gone ? 1 : 0));
            surroundings_.push_back(seconds_until(each.until, game));
        }
    }
    for (const std::optional<Grant>& grant : state.powers) {
        surroundings_.push_back(grant ? seconds_until(grant->until, game) : 0);
    }
    for (const Grant& skill : state.skills) {
        note(skill.from);
        surroundings_.push_back(seconds_until(skill.until, game));
    }
    const std::span<const PartMotion> motions = game.props().motions();
    for (std::size_t piece = 0; piece < motions.size(); ++piece) {
        if (around.overlaps(Bounds{}
                                .including(game.world().map().pieces()[piece].start.position)
                                .including(motions[piece].after.position))) {
            append(surroundings_, motions[piece].after.position / game.tuning().run_speed);
            surroundings_.push_back(
                static_cast<float>(motions[piece].after.radians * game.world().map().pieces()[piece].size.x / 2 /
                                   game.tuning().run_speed));
        }
    }
}

void Situation::note_fighters(const Rollout& game) {
    const auto note_fighter = [&](const Fighter& fighter) {
        note(static_cast<std::int64_t>(fighter.condition));
        if (fighter.action) {
            note(fighter.action->move);
            surroundings_.push_back(static_cast<float>(fighter.action->seconds));
        }
    };
    note_fighter(game.state().fighter);
    for (const Enemy& enemy : game.state().enemies) {
        if (!enemy.gone) {
            note(enemy.spawn);
            note(enemy.body.facing);
            note_fighter(enemy.fighter);
            append(surroundings_, enemy.body.position / game.tuning().run_speed);
        }
    }
}

Situation::Difference Situation::from(const Situation& earlier, double wait) const {
    const auto ahead = [&](std::size_t platform, double by) {
        const Phase& phase = platforms_[platform];
        return std::remainder(phase.seconds - earlier.platforms_[platform].seconds - by, phase.period);
    };
    Difference difference{largest_difference(surroundings_, earlier.surroundings_)};
    // One who comes during the other's wait joins it.
    const double later = platforms_.empty() ? 0 : ahead(0, wait / 2) + wait / 2;
    if (later >= 0 && later < wait - time_to_settle) {
        difference.later = later;
    } else {
        difference.seconds = std::max(difference.seconds, largest_difference(body_, earlier.body_));
    }
    for (std::size_t platform = 0; platform < platforms_.size(); ++platform) {
        difference.seconds = std::max(difference.seconds, std::abs(ahead(platform, difference.later)));
    }
    return difference;
}

} // namespace coyote::playtest
