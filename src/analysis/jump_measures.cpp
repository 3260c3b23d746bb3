#include "analysis/jump_measures.hpp"

#include "game/step.hpp"
#include "movement/gravity.hpp"

namespace coyote {
namespace {

/// How many take-off moments are tried across the coyote window.
constexpr int late_takeoffs = 12;

/// A ledge whose top ends at the origin, with nothing beyond it.
Level lone_ledge() {
    Level level{.spawn = Vec2{-5, 0}, .terrain = {{.outline = corners_of({{-10, -1}, {0, 0}})}}};
    seal(level);
    return level;
}

struct Arc {
    double peak = 0;
    double time_to_apex = 0;
    double air_time = 0;
    double end_x = 0; ///< Where the feet come back down to the height of the ledge.
};

/// A player on the last hair of the ledge, who can be made to run on and to jump.
class Trial {
public:
    Trial(const World& world, const Tuning& tuning, double speed)
        : world_(world), tuning_(tuning), state_(initial_state(world, tuning)) {
        state_.player.position.x = tuning.body_width / 2 - skin;
        state_.player.velocity.x = speed;
        state_.player.recent_speeds.fill(speed);
        controls_.apply({}, {Button::right, speed > 0});
    }

    void run_until(double seconds) {
        while (state_.clock.seconds() + 1.0 / tuning_.hz <= seconds && !state_.died_at) {
            advance();
        }
    }

    /// Jumps now, and leaves this trial as it is.
    Arc jump(bool held) const { return Trial{*this}.fly(held); }

private:
    void advance() {
        FrozenProps props;
        Events events;
        step(world_, tuning_, controls_, state_, props, events);
        controls_.begin_step();
    }

    Arc fly(bool held) {
        const double start = state_.clock.seconds();
        controls_.apply(state_.clock.now(), {Button::jump, true});
        controls_.apply(state_.clock.now(), {Button::jump, held});
        Arc arc;
        Mover before;
        const Mover& now = state_.player;
        do {
            before = now;
            advance();
            arc.peak = std::max(arc.peak, now.position.y - skin);
            if (before.velocity.y > 0 && now.velocity.y <= 0) {
                const double share = before.velocity.y / (before.velocity.y - now.velocity.y);
                arc.time_to_apex = state_.clock.seconds() - start - (1 - share) / tuning_.hz;
            }
        } while (!now.ground && !state_.died_at && (now.velocity.y > 0 || now.position.y > skin));

        if (before.position.y > skin) {
            const double share = (before.position.y - skin) / (before.position.y - now.position.y);
            arc.air_time = state_.clock.seconds() - start - (1 - share) / tuning_.hz;
            arc.end_x = lerp(before.position, now.position, share).x;
        }
        return arc;
    }

    const World& world_;
    const Tuning& tuning_;
    GameState state_;
    Controls controls_;
};

} // namespace

JumpMeasures measure_jumps(const Tuning& tuning) {
    const World world{lone_ledge()};
    const double half_width = tuning.body_width / 2;
    Trial running{world, tuning, tuning.run_speed};
    const Arc held = running.jump(true);
    JumpMeasures measures{.launch_speed = launch_speed(tuning.jump_height, gravity_for(tuning, JumpHold::held)),
                          .time_to_apex = held.time_to_apex,
                          .air_time = held.air_time,
                          .lowest_jump = running.jump(false).peak,
                          .highest_jump = held.peak,
                          .running_length = held.end_x - (half_width - skin),
                          .widest_gap = held.end_x + half_width};
    measures.widest_late_gap = measures.widest_gap;
    for (int n = 1; n <= late_takeoffs; ++n) {
        running.run_until(tuning.coyote_time * n / late_takeoffs);
        measures.widest_late_gap = std::max(measures.widest_late_gap, running.jump(true).end_x + half_width);
    }
    return measures;
}

} // namespace coyote
