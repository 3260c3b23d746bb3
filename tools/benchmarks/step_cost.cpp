// Prints what a step costs while running over hills at 8 m/s with a jump each second.

#include "movement/controller.hpp"
#include "session/session.hpp"

#include <fmt/core.h>

namespace {

using namespace coyote;

constexpr Tuning tuning{.run_speed = 8};
constexpr int seconds_each_way = 100;
constexpr int steps = 4 * seconds_each_way * tuning.hz;
constexpr int rounds = 21;

/// Rolling ground of half-metre segments, up to 38 degrees steep, with the spawn near its left end.
std::shared_ptr<World> hills(int segments) {
    const auto height = [](double x) { return 2 * std::sin(x / 5) + 0.5 * std::sin(x / 1.3); };
    Outline outline{{0, -10}, {segments / 2.0, -10}};
    for (int i = segments; i >= 0; --i) {
        outline.push_back({i / 2.0, height(i / 2.0)});
    }
    Level level{.spawn = Vec2{50, height(50)}, .terrain = {{.outline = outline}}};
    seal(level);
    return std::make_shared<World>(level);
}

std::vector<StampedInput> there_and_back() {
    std::vector<StampedInput> inputs;
    for (int second = 0; second < steps / tuning.hz; ++second) {
        const bool rightward = second / seconds_each_way % 2 == 0;
        inputs.push_back({to_micros(second), ButtonChange{Button::right, rightward}});
        inputs.push_back({to_micros(second), ButtonChange{Button::left, !rightward}});
        inputs.push_back({to_micros(second), ButtonChange{Button::jump, true}});
        inputs.push_back({to_micros(second + 0.3), ButtonChange{Button::jump, false}});
    }
    return inputs;
}

/// The median over the rounds, each of which times what `prepare` returns.
template <typename Prepare>
double microseconds_a_step(const Prepare& prepare) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        auto take_step = prepare();
        const auto start = std::chrono::steady_clock::now();
        for (int step = 0; step < steps; ++step) {
            take_step(step);
        }
        times.push_back(std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    return times[rounds / 2] / steps;
}

void measure(int segments) {
    const std::shared_ptr<World> world = hills(segments);
    Session reference{world, tuning, there_and_back()};
    const Mover start = reference.state().player;
    std::vector<Intent> intents;
    for (int step = 0; step < steps; ++step) {
        reference.step();
        intents.push_back(intent_from(reference.controls(), tuning));
    }

    const double mover = microseconds_a_step([&] {
        return [&, body = start, clock = StepClock{}](int step) mutable {
            move_body(body, intents[step], {world->map(), tuning, clock.next(tuning.hz)});
            clock.advance(tuning.hz);
        };
    });
    const double whole = microseconds_a_step(
        [&] { return [session = Session{world, tuning, there_and_back()}](int) mutable { session.step(); }; });
    fmt::print("{:>6} segments: the mover {:.2f} µs, the whole step {:.2f} µs ({} deaths)\n", segments, mover, whole,
               reference.state().deaths);
}

} // namespace

int main() {
    fmt::print("The median of {} rounds of {} steps.\n", rounds, steps);
    measure(2'000);
    measure(20'000);
}
