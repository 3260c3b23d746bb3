#include "solver/windows/legs.hpp"

#include "game/touching.hpp"
#include <ranges>
#include <utility>

namespace coyote::solver {
namespace {

/// A flight with no input that is shorter than this is a bump in a walk.
constexpr double longest_bump = 0.2;

/// A swim or a climb is cut into legs of this many seconds.
constexpr double stroke_seconds = 0.5;

constexpr double footing_apart = 0.3;

/// One waits this many seconds of running before a mark, so that the take-off can be early as well as late.
constexpr double waiting_lead = 0.3;

/// Cuts a route into legs.
class LegCutter {
public:
    explicit LegCutter(const RouteLog& log) : log_(log), pads_(log.pads()) {}

    Leg leg_from(std::size_t begin, bool at_a_wall) const {
        const bool walks = log_[begin].support == Hold::ground && !log_[begin].busy;
        const auto [act, end] =
            walks ? end_of_walk(begin) : Steps{begin, end_of_act(begin, at_a_wall && !log_[begin + 1].jumped)};
        return leg_between(log_, begin, act, end);
    }

private:
    struct Steps {
        std::size_t act = 0;
        std::size_t end = 0;
    };

    int side_at(std::size_t step) const { return sign(value_of(pads_[step], Control::horizontal)); }
    bool turns_at(std::size_t step) const {
        return step > 0 && side_at(step - 1) != 0 && side_at(step) != side_at(step - 1);
    }

    bool presses_at(std::size_t step) const {
        const bool tilts_up = value_of(pads_[step], Control::vertical) > 0 &&
                              (step == 0 || value_of(pads_[step - 1], Control::vertical) <= 0);
        return tilts_up ||
               std::ranges::any_of(std::array{Button::jump, Button::dash, Button::attack, Button::heavy, Button::lasso},
                                   [&](Button button) { return pads_[step].pressed.has(button); });
    }

    bool stays_on(std::size_t step, Frame frame) const {
        return log_[step].support == Hold::ground && log_[step].frame == frame && log_[step].caught == Hold::none;
    }

    /// A belt or a wind carries on one who has let go, until they steer against it.
    bool brakes_at(std::size_t step) const {
        return step > 0 && side_at(step - 1) == 0 && side_at(step) * log_.side_of_drift(step) < 0;
    }

    /// Whether down is pressed or let go beside a hazard that only one who crouches gets under.
    bool ducks_or_rises_at(std::size_t step) const {
        constexpr double near = 1;
        const auto ducks = [&](std::size_t each) { return value_of(pads_[each], Control::vertical) < 0; };
        const Tuning& tuning = log_.tuning();
        const auto meets = [&](double height) {
            return touches_hazard(log_.world(), box_at(log_[step].feet, {tuning.body_width + 2 * near, height}));
        };
        return step > 0 && ducks(step) != ducks(step - 1) && meets(tuning.body_height) && !meets(tuning.crouch_height);
    }

    bool goes_on_alike(std::size_t first, std::size_t last) const {
        for (std::size_t step = first; step <= last; ++step) {
            if (presses_at(step) || !stays_on(step + 1, log_[first].frame) || side_at(step) != side_at(first)) {
                return false;
            }
        }
        return true;
    }

    /// The rest of a walk against a timer is a leg of its own, or one who takes it up there would go back to the
    /// switch.
    bool is_well_past_an_effect(std::size_t begin, std::size_t step) const {
        const std::size_t second = log_.steps_in(1);
        return step >= begin + second && step + second < log_.steps() && log_[step].safe() && log_[step].hurried &&
               !log_.effects(begin, step - second).empty() && goes_on_alike(step, step + second);
    }

    /// How long a platform runs decides where it stands, so a walk from starting to stopping one is timed.
    std::optional<std::size_t> halt_of_what_starts_at(std::size_t step) const {
        const auto halt = std::ranges::find(log_.halts(), step, &RouteLog::Halt::started);
        const auto walks = [&](std::size_t each) { return !presses_at(each) && stays_on(each, log_[step].frame); };
        return halt != log_.halts().end() && halt->step > step && halt->step < log_.steps() &&
                       std::ranges::all_of(std::views::iota(step, halt->step + 1), walks)
                   ? std::optional{halt->step}
                   : std::nullopt;
    }

    bool is_safe_ground(std::size_t step) const { return log_[step].safe() && log_[step].support == Hold::ground; }

    bool ends_a_crossing(std::size_t step, std::size_t last_safe) const {
        constexpr double shortest_crossing = 1;
        return is_safe_ground(step) && !log_[step - 1].safe() &&
               (!log_[last_safe].safe() || length(log_[step].feet - log_[last_safe].feet) > shortest_crossing);
    }

    Steps end_of_walk(std::size_t begin) const {
        const Frame frame = log_[begin].frame;
        std::size_t last_safe = begin;
        bool has_done_something = false;
        for (std::size_t step = begin; step < log_.steps(); ++step) {
            if (presses_at(step)) {
                return {std::max(log_.motion_begins(step), begin), end_of_act(step)};
            }
            if (const std::optional<std::size_t> last = ducks_or_rises_at(step) ? step : halt_of_what_starts_at(step)) {
                return {step, *last + 1};
            }
            const bool steers = turns_at(step) || brakes_at(step);
            if (has_done_something && steers) {
                return {step, step + 1};
            }
            // One who lets go just short of a switch slides onto it.
            if (const std::span<const Effect> soon = log_.effects(step, step + log_.steps_in(longest_bump));
                steers && !soon.empty() && goes_on_alike(step, soon.front().step)) {
                return {step, soon.front().step + 1};
            }
            if (is_well_past_an_effect(begin, step) || (step > begin && ends_a_crossing(step, last_safe))) {
                return {step, step};
            }
            last_safe = is_safe_ground(step) ? step : last_safe;
            if (log_[step].support == Hold::ground && !stays_on(step + 1, frame)) {
                if (const std::optional<std::size_t> act = act_that_leaves(begin, step)) {
                    return {*act, end_of_act(std::max(*act, step))};
                }
            }
            has_done_something = has_done_something || log_[step].pushing || !log_.effects(step, step + 1).empty();
        }
        return {log_.steps(), log_.steps()};
    }

    /// Where the inputs begin that matter once the ground is left at `last`. Nothing for a bump.
    std::optional<std::size_t> act_that_leaves(std::size_t begin, std::size_t last) const {
        std::size_t step = last + 1;
        bool steady = true;
        for (; step < log_.steps() && log_[step].support == Hold::none && log_[step].caught == Hold::none &&
               !presses_at(step);
             ++step) {
            steady = steady && side_at(step) == side_at(last);
        }
        if (stays_on(step, log_[last].frame) && log_.seconds_between(last, step) <= longest_bump) {
            return std::nullopt;
        }
        if (steady && step < log_.steps() && log_[step + 1].jumped == JumpKind::coyote) {
            return step;
        }
        // Letting go just before an edge decides where the fall ends.
        const std::size_t first = last - std::min(last - begin, log_.steps_in(longest_bump));
        for (step = last; step > first && log_[last + 1].support == Hold::none; --step) {
            if (turns_at(step)) {
                return step;
            }
        }
        return last;
    }

    /// Where a platform meets the floor, the feet may change from one to the other several times in a moment.
    bool is_between_grounds(std::size_t step) const {
        const std::size_t last = std::min(step + log_.steps_in(longest_bump / 2), log_.steps());
        for (std::size_t later = step; later < last && !presses_at(later); ++later) {
            if (log_[later + 1].support == Hold::ground && log_[later + 1].frame != log_[step].frame) {
                return true;
            }
        }
        return false;
    }

    std::size_t end_of_act(std::size_t act, bool owns_next_wall_jump = false) const {
        const Hold start = log_[act].support;
        std::size_t steered = act; // A climb lasts until it shows what its last change of direction does.
        for (std::size_t step = act + 1; step < log_.steps(); ++step) {
            const bool may_last = start == Hold::ladder && log_.seconds_between(act, step) < 2 * stroke_seconds;
            steered = may_last && step > act + 1 && pads_[step - 1].held != pads_[step - 2].held ? step - 1 : steered;
            const Sample& now = log_[step];
            const bool same_stroke = now.support == start && start != Hold::ground && !presses_at(step) &&
                                     log_.seconds_between(steered, step) < stroke_seconds;
            if (now.caught != Hold::none ||
                (now.support != Hold::none && !now.busy && !same_stroke && !is_between_grounds(step))) {
                return step;
            }
            if (log_[step + 1].jumped == JumpKind::wall && !std::exchange(owns_next_wall_jump, false)) {
                return first_touch_of_wall(act, step);
            }
        }
        return log_.steps();
    }

    std::size_t first_touch_of_wall(std::size_t act, std::size_t jump) const {
        std::size_t step = jump;
        while (2 * (step - 1) > act + jump && log_[step - 1].wall != 0 && log_[step - 1].wall == log_[jump].wall &&
               log_[step - 1].feet.y > log_[jump].feet.y - wall_leeway) {
            --step;
        }
        return step;
    }

    const RouteLog& log_;
    std::span<const Pad> pads_;
};

TimedInput change_of_direction(const RouteLog& log, InputId id) {
    const InputKind kind = id.control == Control::horizontal ? InputKind::turn : InputKind::press;
    return {id, value_of(log.pads()[id.step], id.control) == 0 ? InputKind::stop : kind};
}

bool changes_at(const RouteLog& log, std::size_t step, Control control) {
    return sign(value_of(log.pads()[step], control)) !=
           sign(value_of(step > 0 ? log.pads()[step - 1] : Pad{}, control));
}

/// A special move's directions and its press are one input, which is made with the first of them.
void add_input(Leg& leg, const RouteLog& log, TimedInput input) {
    const auto motion = std::ranges::lower_bound(leg.inputs, log.motion_begins(input.id.step), {},
                                                 [](const TimedInput& each) { return each.id.step; });
    if (motion != leg.inputs.end()) {
        input.id = motion->id;
        leg.inputs.erase(motion, leg.inputs.end());
    }
    leg.inputs.push_back(input);
}

void add_waiting_place(Walk& walk, const RouteLog& log, const Leg& leg) {
    const double edge = log[leg.set_off].local.x;
    const double place = leg.set_off < leg.act ? edge - sign(walk.mark - edge) * footing_apart
                                               : walk.mark - walk.heading * walk.speed * waiting_lead;
    walk.waiting_place = std::clamp(place, walk.safe.low, walk.safe.high);
    walk.waits_until =
        log.seconds_between(0, leg.set_off) - std::abs(edge - *walk.waiting_place) / log.tuning().run_speed;
    if (log[leg.begin].carried) {
        const std::size_t platform = log.world().map().part(*walk.frame).index;
        const double on_the_way =
            std::abs(edge - *walk.waiting_place) / log.tuning().run_speed + log.seconds_between(leg.set_off, leg.act);
        const double boards_at = log[leg.begin].platform_seconds;
        const double leaves_at = log[leg.act].carried ? log[leg.act].platform_seconds : boards_at + walk.seconds;
        walk.ride = {platform, period_of(log.world(), platform), boards_at, leaves_at - on_the_way};
    }
}

Walk walk_of(const RouteLog& log, const Leg& leg) {
    constexpr double standing_share = 0.25;
    const Sample& start = log[leg.act];
    const bool runs = std::abs(start.speed) > standing_share * log.tuning().run_speed ||
                      (start.support == Hold::none && start.speed != 0);
    Walk walk{.frame = log[leg.begin].frame,
              .mark = start.local.x,
              .speed = runs ? std::abs(start.speed) : 0,
              .heading = runs ? sign(start.speed) : start.facing,
              .sprints = runs && start.sprinting,
              .seconds = log.seconds_between(leg.begin, leg.act)};
    for (std::size_t step = leg.begin; step <= leg.act; ++step) {
        const Sample& now = log[step];
        if (now.support != Hold::ground) {
            continue;
        }
        if (walk.footing.empty() || step == leg.act || length(now.local - walk.footing.back()) > footing_apart) {
            walk.footing.push_back(now.local);
        }
        walk.safe = now.safe() && step <= leg.set_off ? walk.safe.including(now.local.x) : walk.safe;
        walk.crawl = now.crouched ? walk.crawl.including(now.local.x) : walk.crawl;
        walk.moving_seconds +=
            step < leg.act && (step >= leg.set_off || log.pads()[step].steers()) ? 1.0 / log.tuning().hz : 0;
    }
    if (walk.safe.size() >= 0) {
        add_waiting_place(walk, log, leg);
    }
    return walk;
}

/// Where a walk that is safe all the way goes on from its last rest, if a signal or the ground changed by itself during
/// that or soon after.
std::optional<std::size_t> end_of_wait(const RouteLog& log, const Leg& leg) {
    const std::size_t shortest = log.steps_in(shortest_rest);
    std::size_t end = leg.act;
    std::size_t begin = end;
    for (; begin > leg.begin && (!log.pads()[begin - 1].steers() || end - begin < shortest); --begin) {
        end = log.pads()[begin - 1].steers() ? begin - 1 : end;
    }
    if (end - begin < shortest || log[end].support != Hold::ground || !log.effects(end, leg.act).empty()) {
        return std::nullopt;
    }
    for (std::size_t step = begin + 1; step < std::min(leg.end, end + log.steps_in(widest_window)); ++step) {
        if (log[step + 1].presence != log[step].presence && log.effects(step - 1, step + 1).empty() &&
            !log[step].fighting) {
            return end;
        }
    }
    return std::nullopt;
}

Arrival arrival_of(const RouteLog& log, const Leg& leg) {
    const Sample& end = log[leg.end];
    if (end.caught != Hold::none) {
        const bool on_a_frame = end.support == Hold::ground;
        return {end.caught, on_a_frame ? end.frame : Frame{}, on_a_frame ? end.local : end.feet};
    }
    if (end.support != Hold::none) {
        return {end.support, end.frame, end.local};
    }
    std::size_t jump = leg.end;
    while (jump < log.steps() && !log[jump + 1].jumped) {
        ++jump;
    }
    const int side = jump < log.steps() ? -sign(log[jump + 1].speed) : end.wall;
    return {Hold::wall, {}, log[jump].feet, side, log.seconds_between(leg.act, jump) / 2};
}

} // namespace

std::optional<TimedInput> input_at(const RouteLog& log, std::size_t step) {
    const Pad& pad = log.pads()[step];
    const bool pogo = log[step].support == Hold::none && value_of(pad, Control::vertical) < 0;
    for (const auto& [control, kind] :
         {std::pair{Control::jump, log[step + 1].jumped ? InputKind::jump : InputKind::press},
          {Control::lasso, InputKind::lasso},
          {Control::dash, InputKind::dash},
          {Control::attack, pogo ? InputKind::pogo : InputKind::blow},
          {Control::heavy, InputKind::blow}}) {
        if (presses(pad, control)) {
            return TimedInput{{step, control}, kind};
        }
    }
    const auto changes = [&](Control control) { return changes_at(log, step, control); };
    if (changes(Control::lasso)) {
        return TimedInput{{step, Control::lasso}, InputKind::lasso_release};
    }
    if (changes(Control::vertical) && value_of(pad, Control::vertical) > 0 && log[step].support == Hold::ground) {
        return TimedInput{{step, Control::vertical}, InputKind::press};
    }
    // On the ground, a change of direction is moved with the duck that it goes with.
    const bool turns =
        changes(Control::horizontal) && (!changes(Control::vertical) || log[step].support != Hold::ground);
    if (const Control control = turns ? Control::horizontal : Control::vertical; changes(control)) {
        return change_of_direction(log, {step, control});
    }
    const bool cuts_a_rise = changes(Control::jump) && step > 0 && log[step].feet.y > log[step - 1].feet.y;
    return cuts_a_rise ? std::optional{TimedInput{{step, Control::jump}, InputKind::jump_release}} : std::nullopt;
}

double aim_within(const Interval& window) {
    constexpr double ample_room = 0.3;
    constexpr double nearly = 0.97;
    const double room = std::min(ample_room, window.size() / 2);
    // The widest windows are measured from their late end, and their early end is not known.
    const double early = window.size() < nearly * widest_window ? window.low : -Bounds::far;
    return window.size() < 0 ? 0 : std::min(std::max(early + room, 0.0), window.high - room);
}

double period_of(const World& world, std::size_t platform) {
    const double route = world.map().platform_motion(platform).period();
    const double spin = std::abs(world.level().platforms[platform].spin);
    return route > 0 || spin == 0 ? route : 360 / spin;
}

double Ride::seconds_until(double moment, const Rollout& game) const {
    const double seconds = moment - game.world().map().platform_seconds(platform, game.seconds(), &game.state());
    return seconds - period * std::floor(seconds / period);
}

bool Leg::holds_to(Frame frame, Vec2 local) const {
    constexpr double along = 0.4;
    const double up = frame ? wall_leeway : 0.6; // A frame may have turned.
    return frame == walk.frame && std::ranges::any_of(walk.footing, [&](Vec2 point) {
               return std::abs(point.x - local.x) < along && std::abs(point.y - local.y) < up;
           });
}

std::vector<TimedInput> directions_with(const RouteLog& log, const TimedInput& input) {
    const std::size_t step = input.id.step;
    const bool is_one_move = input.kind == InputKind::blow || input.kind == InputKind::pogo;
    const bool may_differ = EnumSet{Hold::none, Hold::water}.has(log[step].support) || is_button(input.id.control);
    std::vector<TimedInput> others;
    for (const Control control : {Control::horizontal, Control::vertical}) {
        if (may_differ && !is_one_move && control != input.id.control && changes_at(log, step, control)) {
            others.push_back(change_of_direction(log, {step, control}));
        }
    }
    return others;
}

Leg leg_between(const RouteLog& log, std::size_t begin, std::size_t act, std::size_t end) {
    const std::span<const Effect> effects = log.effects(begin, end);
    Leg leg{.begin = begin,
            .set_off = act,
            .act = act,
            .end = end,
            .from = log[act].feet,
            .script = {log.pads(), act, end, log.tuning().hz},
            .effects = {effects.begin(), effects.end()},
            .hurried = log[act].hurried};
    while (leg.set_off > begin && !(log[leg.set_off].safe() && log[leg.set_off - 1].safe())) {
        --leg.set_off;
    }
    if (log[begin].support == Hold::ground && !log[begin].busy) {
        const auto is_exposed = [&](std::size_t step) { return log[step].exposed || log[step].shooting; };
        const bool is_safe = leg.set_off == act && std::ranges::none_of(std::views::iota(act, end + 1), is_exposed);
        const std::optional<std::size_t> goes_on = is_safe ? end_of_wait(log, leg) : std::nullopt;
        leg.awaits_a_change = goes_on.has_value();
        leg.set_off = goes_on.value_or(leg.set_off);
        leg.walk = walk_of(log, leg);
    }
    leg.arrival = arrival_of(log, leg);
    for (std::size_t step = begin; step <= end; ++step) {
        const Sample& now = log[step];
        const bool on_a_prop = now.frame && !now.carried && now.support == Hold::ground;
        leg.moves_props = leg.moves_props || now.pushing || (on_a_prop && !log.world().map().part(*now.frame).one_way);
        leg.meets_platforms = leg.meets_platforms || (step >= leg.set_off && (now.exposed || now.shooting));
        leg.crossed = step >= leg.set_off ? leg.crossed.including(now.feet) : leg.crossed;
        leg.flies = leg.flies || (step > act && now.support == Hold::none);
        leg.bounces_off_a_foe = leg.bounces_off_a_foe || (step > act && now.support == Hold::none && now.struck_a_foe);
        if (const std::optional<TimedInput> input = step >= act && step < end ? input_at(log, step) : std::nullopt) {
            add_input(leg, log, *input);
        }
    }
    return leg;
}

std::vector<Leg> legs_of(const RouteLog& log) {
    const LegCutter cutter{log};
    std::vector<Leg> legs;
    for (std::size_t begin = 0; begin < log.steps(); begin = legs.back().end) {
        legs.push_back(cutter.leg_from(begin, begin > 0 && legs.back().arrival.hold == Hold::wall));
    }
    return legs;
}

Bounds crossed_by(std::span<const Leg> legs) {
    Bounds crossed;
    std::ranges::for_each(legs, [&](const Leg& leg) { crossed = crossed.including(leg.crossed); });
    return crossed;
}

std::size_t next_rest(std::span<const Leg> legs, std::size_t leg) {
    do {
        ++leg;
    } while (leg < legs.size() && !legs[leg].walk.waiting_place);
    return leg;
}

} // namespace coyote::solver
