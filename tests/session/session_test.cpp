#include "session/frame_clock.hpp"
#include "session/trace.hpp"
#include "support/play.hpp"

#include <nlohmann/json.hpp>

using namespace coyote;
using namespace coyote::test;
using namespace std::chrono_literals;

namespace {

std::shared_ptr<World> hills() {
    Stage stage = Stage{}.terrain({{-9, 0}, {4, 0}, {8, 3}, {12, 0}, {99, 0}});
    return std::make_shared<World>(
        stage.platform(box(14, 0, 16, 1), {"a \"lift\"\n", {}, {}, shuttle({2, 3}, 2)}).level());
}

std::string trace_until(Session& session, Micros end) {
    std::string trace;
    while (session.state().clock.now() < end) {
        session.step();
        append_trace_line(trace, session);
    }
    return trace;
}

} // namespace

TEST_CASE("an input acts in the step that its stamp falls in") {
    for (const auto& [stamp, step] : {std::pair{999'999us, 120}, {1'000'000us, 121}, {8333us, 1}, {8334us, 2}}) {
        Session session{hills(), {}, {{stamp, ButtonChange{Button::jump, true}}}};
        int steps = 0;
        for (; session.events().empty(); ++steps) {
            session.step();
        }
        CHECK(steps == step);
    }
}

TEST_CASE("a recording with slider changes, the step rate's too, replays to the same trace") {
    Session live{hills(), {.jump_height = 2}};
    std::string trace;
    const std::vector<Input> inputs{ButtonChange{Button::right, true}, parse_setting("physics.hz=47"),
                                    ButtonChange{Button::jump, true},  parse_setting("gravity.base=21.7"),
                                    parse_setting("physics.hz=333"),   ButtonChange{Button::right, false},
                                    StickChange{{-1.0 / 3, 0}}};
    for (const Input& input : inputs) {
        live.send(input);
        trace += trace_until(live, live.state().clock.now() + 310ms);
    }

    const Tape tape = parse_tape(tape_text(live.recording()), "recording");
    Tuning tuning;
    apply_settings(tuning, tape.tuning);
    Session replay{hills(), tuning, tape.inputs};
    CHECK(trace_until(replay, natural_end(tape)) == trace);
    CHECK(replay.state() == live.state());
}

TEST_CASE("a slider shows its new value before the step that takes it") {
    Session session{hills(), {}};
    session.send(parse_setting("jump.height=7"));
    CHECK(session.upcoming_tuning().jump_height == 7);
    CHECK(session.tuning() == Tuning{});
}

TEST_CASE("a trace line is JSON, whatever a body is called") {
    Session session{hills(), {}, {{0us, ButtonChange{Button::jump, true}}}};
    const auto line = nlohmann::json::parse(trace_until(session, 1us));
    CHECK(line["events"][0]["kind"] == "ground");
    CHECK(line["bodies"]["a \"lift\"\n"]["x"].get<double>() == near(15, 0.02));
}

TEST_CASE("the picture keeps to the frame clock, between the last two steps") {
    for (const double fps : {30.0, 59.94, 120.0, 144.0}) {
        Session session{hills(), {}};
        FrameClock clock;
        for (int frame = 1; frame <= 200; ++frame) {
            clock.advance(1 / fps);
            while (clock.step_due(session)) {
                session.step();
            }
            const double shown = std::lerp(session.previous_state().clock.seconds(), session.state().clock.seconds(),
                                           clock.blend(session));
            REQUIRE(shown == near(frame / fps, 1e-6));
        }
    }
}

TEST_CASE("catch-up after a stall is capped") {
    Session session{hills(), {}};
    FrameClock clock;
    clock.advance(30);
    while (clock.step_due(session)) {
        session.step();
    }
    CHECK(session.state().clock.seconds() == near(FrameClock::longest_frame_seconds, 1e-6));
}
