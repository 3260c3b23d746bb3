#include "solver/windows/arrival.hpp"

#include "solver/grid.hpp"
#include "solver/windows/steering.hpp"
#include "solver/windows/window_search.hpp"

namespace coyote::solver {
namespace {

/// Whether a leg is a plain flight from a spring or a bounce to the ground.
bool is_thrown_on(std::span<const Leg> legs, std::size_t leg) {
    const auto is_pressed = [](const TimedInput& input) {
        return is_button(input.id.control) && input.kind != InputKind::jump_release;
    };
    return EnumSet{Hold::spring, Hold::bounce}.has(legs[leg - 1].arrival.hold) && !legs[leg].walks() &&
           std::ranges::none_of(legs[leg].inputs, is_pressed) &&
           EnumSet{Hold::ground, Hold::goal}.has(legs[leg].arrival.hold);
}

/// Whether the follower's leg arrives with its first press or release made sooner or later.
bool arrives_at_some_moment(const Rollout& caught, const Follower& follower) {
    constexpr double stride = 0.04;
    constexpr int most_strides = 12;
    const std::vector<TimedInput>& inputs = follower.leg().inputs;
    const auto first = std::ranges::find_if(inputs, [](const TimedInput& each) { return is_button(each.id.control); });
    const auto arrives = [&](int strides) {
        Rollout game = caught;
        Follower shifted = follower;
        if (strides != 0) {
            shifted.script().move(first->id, strides * stride, Later::move_too);
        }
        return follow(game, shifted, follower.index() + 1);
    };
    return nearest_success(arrives, 0, first != inputs.end() ? most_strides : 0, 1).has_value();
}

/// Whether one who has caught a rope can hang on it, or else get on as the route did.
bool swings_on(const Rollout& caught, const Follower& follower) {
    constexpr double seconds_to_hang = 1.5;
    const auto hangs_safely = [&](const Pad& pad) {
        Rollout game = caught;
        return survives(game, seconds_to_hang, holding(pad, Button::lasso));
    };
    // A swing can be worked up again, but that need not bring back a key that this one would have passed.
    return (follower.leg().effects.empty() && (hangs_safely({}) || hangs_safely(holding({}, Button::up)))) ||
           arrives_at_some_moment(caught, follower);
}

/// Height that was lost on the way to a wall is made up by another kick, unless a hazard leaves no room for one.
bool kicks_on(const Rollout& caught, const Follower& follower) {
    const Vec2 own = follower.legs()[follower.index() - 1].arrival.at;
    const Bounds body = box_of(caught.player());
    const Bounds climb = body.including(body.moved(upward * caught.tuning().jump_height)).grown(cell_size);
    return caught.player().position.y > own.y - cell_size / 2 || !touches_hazard(caught.world(), climb) ||
           arrives_at_some_moment(caught, follower) ||
           steering_that_arrives(caught, follower, easy_correction).has_value();
}

/// A spring is no arrival if no steering gets from that part of it to where the route came down, and nor is an anchor
/// or a wall if the swing or the kick from there cannot be saved.
bool flies_on(const Rollout& game, const Follower& follower) {
    const std::size_t leg = follower.index();
    if (follower.legs()[leg - 1].arrival.hold == Hold::rope && !follower.leg().walks()) {
        return swings_on(game, follower);
    }
    if (follower.legs()[leg - 1].arrival.hold == Hold::wall && !follower.leg().walks()) {
        return kicks_on(game, follower);
    }
    if (!is_thrown_on(follower.legs(), leg)) {
        return true;
    }
    Rollout as_before = game;
    Follower unchanged = follower;
    return follow(as_before, unchanged, leg + 1) || steering_that_arrives(game, follower, easy_correction).has_value();
}

/// The run after a landing may need the speed that the flight brought, where running gives less, or gives it slowly.
bool runs_on(const Replay& route, const Rollout& game, const Follower& follower) {
    constexpr double much_slower = 0.8;
    const Leg& leg = follower.leg();
    const double own = route.log()[leg.begin].speed * leg.walk.heading;
    const bool runs_up_soon = leg.walk.speed * much_slower < game.tuning().run_speed &&
                              !is_slow_to_speed_up(game.world(), game.tuning(), game.state());
    if (leg.walk.sprints || !leg.flies || runs_up_soon ||
        game.player().velocity.x * leg.walk.heading >= own * much_slower) {
        return true;
    }
    const auto arrives_from = [&](Rollout from) {
        Follower running{follower.legs(), follower.index(), from};
        return follow(from, running, follower.index() + 1);
    };
    return arrives_from(game) || !arrives_from(route.game_at(leg.begin));
}

/// Whether, with these signals on as well, something bars the route from `first` on or is no longer there for it.
bool would_spoil(const Replay& route, std::size_t first, EntityId listener, std::span<const SignalId> more) {
    const RouteLog& log = route.log();
    const Entity& entity = log.world().level().entities[listener];
    const Bounds reach = reach_of(entity, log.world().level()).grown(2 * skin);
    const Vec2 size{log.tuning().body_width, log.tuning().body_height};
    std::size_t step = first;
    while (step < log.steps() && !reach.overlaps(box_at(log[step].feet, size))) {
        ++step;
    }
    if (step >= log.steps() || entity.kind == ObjectKind::coin) {
        return false;
    }
    const Rollout game = route.game_at(step);
    std::vector<SignalId> signals{game.state().signals.begin(), game.state().signals.end()};
    signals.insert(signals.end(), more.begin(), more.end());
    std::ranges::sort(signals);
    const bool was_there = log.world().map().signals_allow(listener, game.state().signals);
    const bool is_in_the_way = entity.kind == ObjectKind::door || entity.kind == ObjectKind::hazard;
    return was_there != log.world().map().signals_allow(listener, signals) && !(was_there && is_in_the_way);
}

/// Whether it has worked a switch for good that the route left alone, and had to.
bool has_tripped_a_switch(const Replay& route, const GameState& state, std::size_t step) {
    const RouteLog& log = route.log();
    const WiringTable& wiring = log.world().map().wiring();
    return std::ranges::any_of(state.entities, [&](const EntityState& each) {
        const ObjectProperties& properties = *log.world().level().entities[each.entity].properties;
        const std::span<const SignalId> sends = wiring.of_entity(each.entity).sends;
        const auto spoils = [&](SignalId signal) {
            return std::ranges::any_of(wiring.listeners(signal),
                                       [&](EntityId listener) { return would_spoil(route, step, listener, sends); });
        };
        return each.on && each.lasts() && !sends.empty() && !properties.toggle && properties.by != Trigger::weight &&
               std::ranges::count(log.effects(0, step + 1), each.entity, &Effect::entity) == 0 &&
               std::ranges::any_of(sends, spoils);
    });
}

} // namespace

bool can_go_on(const Replay& route, const Rollout& game, const Follower& follower) {
    return follower.index() == follower.legs().size() ||
           (!has_tripped_a_switch(route, game.state(), follower.leg().begin) && flies_on(game, follower) &&
            runs_on(route, game, follower));
}

} // namespace coyote::solver
