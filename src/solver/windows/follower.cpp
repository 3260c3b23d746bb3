#include "solver/windows/follower.hpp"

#include "solver/strides.hpp"

#include <utility>

namespace coyote::solver {
namespace {

/// A walk may take this much longer than it should.
constexpr double spare_seconds = 1.5;

/// A stop within this many metres of its place is there.
constexpr double stop_tolerance = 0.1;

/// An airborne body has flown, or fallen from its walk, after these many seconds.
constexpr double shortest_flight = 0.15;
constexpr double longest_stumble = 0.45;

double seconds_in_air(const Rollout& game) {
    const Mover& player = game.player();
    return support_of(player) == Hold::none ? game.seconds() - to_seconds(player.takeoff_time()) : 0;
}

double grip_under(const Mover& body) {
    return body.on_ground() ? std::max(body.ground()->grip, 0.01) : 1;
}

/// To the right, with nothing held.
double stopping_distance(const Rollout& game) {
    const Tuning& tuning = game.tuning();
    const double speed = game.player().velocity.x;
    return speed *
           (std::abs(speed) * tuning.decel_time / (tuning.run_speed * grip_under(game.player())) + 1.0 / tuning.hz) / 2;
}

double dash_length(const Tuning& tuning) {
    return tuning.dash_enabled ? tuning.dash_speed * tuning.dash_time : 0;
}

bool is_blocked(const Rollout& game) {
    constexpr double slowest_push = 0.05;
    const Mover& player = game.player();
    return player.pushed_part() && std::abs(player.velocity.x) < slowest_push &&
           game.world().map().part(*player.pushed_part()).kind != PartKind::piece;
}

/// Whether a hop on a ferry has cleared what it was for, and has not just come down before it.
bool rides_past(Rollout& game, const Ride& ride) {
    const double seconds = ride.seconds_until(ride.boards_at, game);
    return survives(game, seconds < std::min(spare_seconds, ride.period / 2) ? seconds : 0) &&
           game.player().on_ground();
}

/// A landing is no arrival if it slides straight off the other side.
bool can_stay(Rollout& game, const Leg& last, const Leg& next) {
    if (next.walk.ride && next.walk.frame == last.walk.frame && last.flies) {
        return rides_past(game, *next.walk.ride);
    }
    const int side = sign(game.player().velocity.x);
    if (!next.walk.waiting_place || (next.walk.speed > 0 && next.walk.heading == side)) {
        return true;
    }
    const double deadline = game.seconds() + spare_seconds;
    while (game.player().velocity.x * side > 1 && game.state().in_play() && game.seconds() < deadline) {
        advance(game, towards(-side));
    }
    return !game.state().died_at && seconds_in_air(game) < 1.5 / game.tuning().hz;
}

/// The side to hold so as to come to rest `gap` metres to the right.
int side_to_stop_at(const Rollout& game, double gap) {
    const double left_over = gap - stopping_distance(game);
    return std::abs(left_over) < stop_tolerance ? 0 : sign(left_over);
}

} // namespace

double drift_of(const Rollout& game) {
    const Mover& player = game.player();
    return player.felt_wind().x + (player.on_ground() ? game.world().part_under(player)->surface.speed : 0);
}

Vec2 in_frame(const Rollout& game, Frame frame) {
    return game.player().position - origin_of(frame, game.world(), game.state(), game.props().motions());
}

Follower::Follower(std::span<const Leg> legs, std::size_t leg, const Rollout& game)
    : legs_(legs), side_(sign(game.controls().horizontal())) {
    enter(leg, game);
}

void Follower::enter(std::size_t leg, const Rollout& game) {
    index_ = leg;
    stage_ = Stage::walking;
    if (leg == legs_.size()) {
        return;
    }
    const Leg& next = legs_[leg];
    script_ = next.script;
    effects_due_ = next.effects;
    aim_ = next.aim;
    set_off_at_ = 0;
    if (next.walk.waiting_place) {
        const double here = in_frame(game, next.walk.frame).x;
        const double by_way_of = errand(game).value_or(here);
        const double metres = std::abs(here - by_way_of) + std::abs(by_way_of - *next.walk.waiting_place);
        deadline_ = game.seconds() + next.walk.seconds + metres / game.tuning().run_speed + spare_seconds;
        if (const std::optional<Ride>& ride = next.walk.ride) {
            // A rider sets off where the route did, or at once if that is just past.
            const double seconds = ride->seconds_until(ride->sets_off_at, game);
            set_off_at_ = seconds < (ride->period + next.walk.seconds) / 2 ? game.seconds() + seconds : 0;
        }
    } else if (next.walks()) {
        set_off(game);
    } else {
        act(game);
    }
}

void Follower::take_over(const Rollout& game, Script script, std::size_t step, double lead) {
    script_ = std::move(script);
    std::erase_if(effects_due_, [&](const Effect& effect) { return effect.step < step; });
    act(game);
    act_begins_ += lead;
}

void Follower::set_off(const Rollout& game) {
    const Walk& walk = leg().walk;
    const Tuning& tuning = game.tuning();
    const double ahead = (mark(game) - in_frame(game, walk.frame).x) * walk.heading;
    const double needed = run_up(game);
    stage_ = Stage::approaching;
    backs_up_to_.reset();
    if (walk.waiting_place && needed > std::max(ahead, 0.0)) {
        backs_up_to_ =
            std::clamp(mark(game) - walk.heading * (needed + 2 * stop_tolerance), walk.safe.low, walk.safe.high);
    }
    deadline_ = game.seconds() + std::min(walk.moving_seconds, std::abs(ahead) / (0.1 * tuning.run_speed)) +
                (std::abs(ahead) + 2 * needed) / tuning.run_speed + 2 * tuning.accel_time + spare_seconds;
}

void Follower::act(const Rollout& game) {
    stage_ = Stage::acting;
    has_flown_ = false;
    script_began_ = act_begins_ = game.seconds();
}

double Follower::mark(const Rollout& game) const {
    const Walk& walk = leg().walk;
    return walk.mark + aim_ * walk.heading * (walk.speed > 0 ? walk.speed : game.tuning().run_speed);
}

/// The metres that it takes from now to get up to the route's speed.
double Follower::run_up(const Rollout& game) const {
    constexpr double fast_enough = 0.93;
    const Walk& walk = leg().walk;
    const Tuning& tuning = game.tuning();
    const double speed = std::max(game.player().velocity.x * walk.heading, 0.0);
    const double wanted = std::min(walk.speed, tuning.run_speed * (walk.sprints ? tuning.sprint_multiplier : 1));
    if (speed >= fast_enough * wanted) {
        return 0;
    }
    const double by_running = wanted * wanted * tuning.accel_time / (2 * tuning.run_speed * grip_under(game.player()));
    return by_running + (walk.sprints && !game.player().is_sprinting() ? dash_length(tuning) : 0);
}

double Follower::seconds_past_mark(const Rollout& game) const {
    const Walk& walk = leg().walk;
    return (in_frame(game, walk.frame).x - walk.mark) * walk.heading /
           (walk.speed > 0 ? walk.speed : game.tuning().run_speed);
}

/// A place of the walk that must be touched, and that is not on the way to the mark.
std::optional<double> Follower::errand(const Rollout& game) const {
    const auto due = std::ranges::find_if(effects_due_, [&](const Effect& effect) {
        return effect.step < leg().set_off && !effect.holds_in(game.state());
    });
    if (due == effects_due_.end()) {
        return std::nullopt;
    }
    const Interval way = Interval{}.including(in_frame(game, leg().walk.frame).x).including(leg().walk.mark);
    return way.holds(due->x, stop_tolerance) ? std::nullopt : std::optional{due->x};
}

/// Where to steer after a miss. A wall or a rope may have been only one of the ways to what lies beyond it.
const Arrival& Follower::destination() const {
    std::size_t leg = index_;
    const auto is_in_mid_air = [](Hold hold) {
        return hold == Hold::wall || hold == Hold::rope || hold == Hold::bounce;
    };
    while (leg + 1 < legs_.size() && is_in_mid_air(legs_[leg].arrival.hold) && leg < index_ + most_skipped) {
        ++leg;
    }
    return legs_[leg].arrival;
}

bool Follower::is_at_waiting_place(const Rollout& game) const {
    const Walk& walk = leg().walk;
    return stage_ == Stage::walking && !errand(game) &&
           Interval{}
               .including(*walk.waiting_place)
               .including(mark(game))
               .holds(in_frame(game, walk.frame).x, std::abs(stopping_distance(game)) + 1);
}

Pad Follower::walk_to(const Rollout& game, double x, bool stops) const {
    const Walk& walk = leg().walk;
    const Mover& player = game.player();
    const double here = in_frame(game, walk.frame).x;
    Pad pad = towards(stops ? side_to_stop_at(game, x - here) : sign(x - here));
    if (walk.crawl.size() > stop_tolerance &&
        walk.crawl.holds(here, 2 * stop_tolerance + std::abs(stopping_distance(game)))) {
        return holding(pad, Button::down);
    }
    if (!walk.sprints || stops) {
        return pad;
    }
    if (player.is_sprinting()) {
        return game.controls().held(Button::dash) ? holding(pad, Button::dash) : pad;
    }
    const bool has_room = (x - here) * player.facing > dash_length(game.tuning());
    return has_room && game.state().clock.now() >= player.dash_ready_at() ? pressing(pad, Button::dash) : pad;
}

/// Nothing once it is at the mark.
std::optional<Pad> Follower::approach(const Rollout& game) {
    const Walk& walk = leg().walk;
    const Mover& player = game.player();
    const double here = in_frame(game, walk.frame).x;
    if (backs_up_to_ && (here - *backs_up_to_) * walk.heading > 1.5 * stop_tolerance && !is_blocked(game)) {
        return walk_to(game, *backs_up_to_, true);
    }
    backs_up_to_.reset();
    const double ahead = (mark(game) - here) * walk.heading;
    const bool held_up = is_blocked(game) && (walk.mark - here) * walk.heading < 1;
    if (walk.speed > 0) {
        const bool there = ahead <= std::abs(player.velocity.x) / game.tuning().hz / 2 + 1e-6;
        return there || held_up ? std::nullopt : std::optional{walk_to(game, mark(game), false)};
    }
    // Nobody stands quite still on a belt or in a wind.
    const double drift = std::abs(drift_of(game));
    const bool there = std::abs(ahead) < (1.5 + drift / 2) * stop_tolerance &&
                       std::abs(player.velocity.x) <= game.tuning().run_speed / 4 + drift;
    if (!there && (!is_blocked(game) || std::abs(walk.mark - here) >= std::abs(walk.mark - mark(game)) + 1)) {
        return walk_to(game, mark(game), true);
    }
    if (player.facing != walk.heading && !leg().flies) {
        return towards(walk.heading);
    }
    // The last tap of the walk must not become part of a motion.
    const bool pauses = leg().begins_with_a_motion() && game.seconds() < turned_at_ + game.tuning().motion_step_time;
    return pauses ? std::optional{Pad{}} : std::nullopt;
}

Pad Follower::home(const Rollout& game) const {
    const Vec2 gap = destination().at - in_frame(game, destination().frame);
    const Hold support = support_of(game.player());
    const bool climbs = support == Hold::ladder || (destination().hold == Hold::ladder && std::abs(gap.x) < 1);
    const bool leaves_ladder = destination().hold != Hold::ladder && std::abs(gap.y) < stop_tolerance;
    const Pad pad =
        towards(std::abs(gap.x) > stop_tolerance / 2 && (support != Hold::ladder || leaves_ladder) ? sign(gap.x) : 0);
    return (climbs || support == Hold::water) && !leaves_ladder ? holding(pad, gap.y > 0 ? Button::up : Button::down)
                                                                : pad;
}

Pad Follower::pad(const Rollout& game) {
    const double half_a_step = 0.5 / game.tuning().hz;
    if (stage_ == Stage::walking) {
        const Walk& walk = leg().walk;
        const bool stands_at_mark = walk.speed == 0 && leg().set_off == leg().act;
        const bool waits = is_waiting(game);
        if (waits || !is_at_waiting_place(game)) {
            return walk_to(game, errand(game).value_or(stands_at_mark ? mark(game) : *walk.waiting_place), waits);
        }
        set_off(game);
    }
    if (stage_ == Stage::approaching) {
        if (const std::optional<Pad> pad = approach(game)) {
            return *pad;
        }
        act(game);
    }
    return stage_ == Stage::homing && support_of(game.player()) != Hold::none
               ? home(game)
               : script_.play(seconds_into_script(game) + half_a_step, game.controls());
}

void Follower::play(Rollout& game, double seconds) {
    const Pad next = pad(game);
    if (!takes_strides_ || (stage_ != Stage::acting && stage_ != Stage::homing)) {
        seconds = 0;
    } else if (!script_.pending().empty()) {
        seconds = std::min(seconds, script_.pending().front().at - seconds_into_script(game));
    }
    advance_up_to(game, next, seconds);
}

void Follower::observe(const Rollout& game) {
    const GameState& state = game.state();
    if (const int side = sign(game.controls().horizontal()); std::exchange(side_, side) != side && side != 0) {
        turned_at_ = game.seconds();
    }
    if (state.finished_at) {
        enter(legs_.size(), game);
        return;
    }
    std::erase_if(effects_due_, [&](const Effect& effect) { return effect.holds_in(state); });
    if (state.died_at) {
        stage_ = leg().arrival.hold == Hold::respawn ? Stage::acting : Stage::lost;
    } else if (stage_ == Stage::acting || stage_ == Stage::homing) {
        watch_act(game);
    } else if (leg().arrival.hold == Hold::spring && is_caught(game)) {
        enter(index_ + 1, game);
    } else if (seconds_in_air(game) > longest_stumble ||
               game.seconds() > std::max(deadline_, stage_ == Stage::walking ? set_off_at_ + spare_seconds : 0)) {
        stage_ = Stage::lost;
    }
}

void Follower::watch_act(const Rollout& game) {
    constexpr double longest_buffer = 0.25;
    constexpr double hopeless_drop = 4;
    const double now = game.seconds() + 0.5 / game.tuning().hz;
    if (now < act_begins_) {
        return;
    }
    has_flown_ = has_flown_ || seconds_in_air(game) > shortest_flight;
    const double overtime = now - script_began_ - script_.seconds();
    const Hold support = support_of(game.player());
    const bool at_ease = support != Hold::none && !is_busy(game.world(), game.state());
    const std::optional<std::size_t> next = at_ease && (overtime > 0 || has_flown_) ? leg_reached(game) : std::nullopt;
    if (effects_due_.empty() && (next || is_caught(game))) {
        enter(next.value_or(index_ + 1), game);
        return;
    }
    const Vec2 off = in_frame(game, destination().frame) - destination().at;
    if (stage_ == Stage::acting && at_ease && (overtime > 0 || (has_flown_ && now > act_begins_ + longest_buffer))) {
        // What a blow or a turn has missed would need another try, and not just a walk.
        const bool can_walk_there =
            (effects_due_.empty() || leg().flies) &&
            (support != Hold::ground || -off.y < std::abs(off.x) + 1 || destination().hold == Hold::ladder);
        stage_ = can_walk_there ? Stage::homing : Stage::lost;
        deadline_ = now + spare_seconds + std::min(length(off) / game.tuning().run_speed, spare_seconds);
    } else if (stage_ == Stage::homing ? now > deadline_ || (is_blocked(game) && !leg().meets_platforms)
                                       : overtime > 2 * spare_seconds) {
        stage_ = Stage::lost;
    }
    if ((overtime > 0 || stage_ == Stage::homing) && support == Hold::none && game.player().velocity.y < 0 &&
        std::max(off.y, in_frame(game, leg().arrival.frame).y - leg().arrival.at.y) < -hopeless_drop &&
        leg().arrival.hold != Hold::respawn) {
        stage_ = Stage::lost;
    }
}

/// Whether a wall, a spring or the like has the body as it had the route's.
bool Follower::is_caught(const Rollout& game) const {
    const Arrival& arrival = leg().arrival;
    const Vec2 off = in_frame(game, arrival.frame) - arrival.at;
    if (arrival.hold == Hold::wall) {
        return game.seconds() - act_begins_ > arrival.soonest && std::abs(off.x) < wall_leeway &&
               off.y > -wall_leeway && wall_touched(game.world(), game.tuning(), game.state()) == arrival.wall;
    }
    return catch_in(game.world(), game.events()) == arrival.hold &&
           length(off) < (arrival.hold == Hold::rope ? game.tuning().lasso_reach : 2 * wall_leeway);
}

/// The next leg, or one soon after it, if the body is on its way.
std::optional<std::size_t> Follower::leg_reached(const Rollout& game) const {
    constexpr double near = 0.5;
    const Mover& player = game.player();
    const Arrival& arrival = leg().arrival;
    if (!player.on_ground() || index_ + 1 == legs_.size()) {
        const bool there =
            support_of(player) == arrival.hold && length(in_frame(game, arrival.frame) - arrival.at) < near;
        return there ? std::optional{index_ + 1} : std::nullopt;
    }
    const Frame frame = frame_under(game.world(), player);
    const Vec2 here = in_frame(game, frame);
    for (std::size_t next = index_ + 1; next < std::min(index_ + 2 + most_skipped, legs_.size()); ++next) {
        const Walk& walk = legs_[next].walk;
        const bool can_still_take_off =
            walk.speed > 0 && frame == walk.frame && std::abs(here.y - walk.footing.back().y) < near &&
            Interval{0, legs_[next].mark_window.high}.holds((here.x - walk.mark) * walk.heading / walk.speed);
        if (can_still_take_off || legs_[next].holds_to(frame, here)) {
            return next;
        }
        if (!legs_[next].effects.empty() || legs_[next].moves_props || (walk.ride && walk.frame == frame)) {
            break;
        }
    }
    return std::nullopt;
}

bool follow(Rollout& game, Follower& follower, std::size_t until, const std::function<void()>& after_step) {
    while (follower.index() < until && follower.stage() != Follower::Stage::lost) {
        follower.play(game);
        if (after_step) {
            after_step();
        }
        follower.observe(game);
    }
    return follower.index() >= until &&
           (follower.index() == follower.legs().size() || can_stay(game, follower.legs()[until - 1], follower.leg()));
}

} // namespace coyote::solver
