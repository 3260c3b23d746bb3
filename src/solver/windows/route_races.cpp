// How a RouteLog notices what the route has set going or stopped. races.cpp measures it.
#include "solver/windows/route_log.hpp"

namespace coyote::solver {

void RouteLog::add_aftermath(const GameState& state, std::span<const PartMotion> pieces, const Events& events) {
    note_races(state, pieces, events);
    entities_ = state.entities;
}

void RouteLog::note_races(const GameState& state, std::span<const PartMotion> pieces, const Events& events) {
    const std::size_t now = steps_in(state.clock.seconds());
    const std::size_t last_second = now - std::min(now, steps_in(1));
    note_crumbling_and_talk(state, now);
    note_plates_and_defeats(state, events, last_second, now);
    note_crates(pieces, last_second, now);
}

void RouteLog::note_crates(std::span<const PartMotion> pieces, std::size_t last_second, std::size_t now) {
    constexpr double near = 25; // Metres, which no second of a route covers.
    const auto trail = std::span{samples_}.subspan(std::min(last_second, steps()));
    for (const std::uint32_t piece : crates_) {
        const PartMotion& motion = pieces[piece];
        if (!motion.moved() || length(motion.after.position - trail.back().feet) > near) {
            continue;
        }
        const PropPiece& crate = world_.map().pieces()[piece];
        const Bounds core = Bounds{-crate.size / 2, crate.size / 2}.grown(-crate.size.x / 10);
        const auto is_in_the_way = [&](const Pose& pose) {
            return std::ranges::any_of(trail, [&](const Sample& each) {
                const Bounds body = box_at(
                    each.feet, {tuning_.body_width, each.crouched ? tuning_.crouch_height : tuning_.body_height});
                return distance_between(body, pose.position) < length(core.max) &&
                       polygon_overlaps(corners_of(body), core, pose);
            });
        };
        const auto handles_it = [&](const Sample& each) { return each.pushing || each.frame == crate.part; };
        if (std::ranges::none_of(trail, handles_it) && is_in_the_way(motion.after) && !is_in_the_way(motion.before)) {
            races_.push_back({last_second, now, ArrivedCrate{piece, motion}});
        }
    }
}

void RouteLog::note_crumbling_and_talk(const GameState& state, std::size_t now) {
    for (const EntityState& each : state.entities) {
        const Entity& entity = world_.level().entities[each.entity];
        if (entity.kind == ObjectKind::crumble && each.until != state_of(entities_, each.entity).until) {
            races_.push_back({now, steps_in(to_seconds(each.until)), each.entity});
        } else if (entity.kind == ObjectKind::talker && each.on && !entity.properties->sends.empty()) {
            if (const EntityState before = state_of(entities_, each.entity); !before.on && before.phase != 0) {
                races_.push_back({steps_in(to_seconds(before.since)), now, each.entity});
            }
        }
    }
}

std::optional<std::size_t> RouteLog::last_start_of(std::size_t clock) const {
    const auto start = std::ranges::find_if(races_.rbegin(), races_.rend(), [&](const Race& race) {
        const auto* clocks = std::get_if<std::vector<std::size_t>>(&race.what);
        return clocks != nullptr && std::ranges::count(*clocks, clock) > 0;
    });
    return start != races_.rend() ? std::optional{start->step} : std::nullopt;
}

void RouteLog::note_platforms(const GameState& state) {
    if (samples_.back().support == Hold::none) {
        return;
    }
    std::vector<std::size_t> started;
    for (std::size_t slot = 0; slot < std::min(clocks_.size(), state.platform_clocks.size()); ++slot) {
        if (state.platform_clocks[slot].running && !clocks_[slot].running) {
            started.push_back(slot);
            for (Halt& halt : halts_) {
                halt.ends = halt.clock == slot ? std::min(halt.ends, steps()) : halt.ends;
            }
        } else if (const PlatformClock& clock = state.platform_clocks[slot]; !clock.running && clocks_[slot].running) {
            const std::size_t step = std::min(steps_in(clock.since), steps());
            const auto ran_out = [&](const Timer& timer) {
                return std::abs(to_seconds(timer.until) - clock.since) < 0.05;
            };
            if (!samples_[step - std::min(step, steps_in(0.1))].carried && std::ranges::none_of(timers_, ran_out)) {
                halts_.push_back({.step = step, .clock = slot, .started = last_start_of(slot)});
            }
        }
    }
    clocks_ = state.platform_clocks;
    if (!started.empty()) {
        races_.push_back({.step = steps(), .what = std::move(started)});
    }
}

void RouteLog::note_plates_and_defeats(const GameState& state, const Events& events, std::size_t last_second,
                                       std::size_t now) {
    const auto note_plate = [&](const EntityState& each, bool pressed) {
        const Entity& entity = world_.level().entities[each.entity];
        if (entity.properties->by == Trigger::weight && each.on && !samples_.back().pushing &&
            !state_of(pressed ? entities_ : state.entities, each.entity).on &&
            (pressed || entity.properties->seconds == 0) &&
            distance_between(reach_of(entity, world_.level()), state.player.position) > tuning_.body_height + 1) {
            // One that is gone cannot be pressed.
            races_.push_back({last_second, now, EntityState{.entity = each.entity, .gone = !pressed, .on = pressed}});
        }
    };
    std::ranges::for_each(state.entities, [&](const EntityState& each) { note_plate(each, true); });
    std::ranges::for_each(entities_, [&](const EntityState& each) { note_plate(each, false); });
    for (const Enemy& enemy : state.enemies) {
        const bool dead = enemy.fighter.condition == Condition::dead;
        if (dead && !beaten_[enemy.spawn] && world_.defeat_matters(enemy.spawn) &&
            find_event<Struck>(events) == nullptr) {
            races_.push_back({last_second, now, enemy});
        }
        beaten_[enemy.spawn] = dead;
    }
}

} // namespace coyote::solver
