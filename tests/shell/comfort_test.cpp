#include "app/shell/button_latches.hpp"
#include "support/play.hpp"

namespace coyote::test {
namespace {

/// A player whose held buttons are all toggles.
struct Tapping {
    explicit Tapping(const Stage& stage) : play{stage} {}

    Tapping& wait(double seconds, std::vector<Input> inputs = {}) {
        for (const double end = play.seconds() + seconds; play.seconds() < end; play.step()) {
            for (const Input& input : latches.pass(std::exchange(inputs, {}), {true, true, true}, play.session())) {
                play.session().send(input);
            }
        }
        return *this;
    }

    Tapping& tap(Button button) {
        return wait(0.05, {ButtonChange{button, true}}).wait(0.05, {ButtonChange{button, false}});
    }

    bool holds(Button button) { return play.session().controls().held(button); }

    Play play;
    ButtonLatches latches;
};

TEST_CASE("as a toggle, a tap raises the guard and the next lowers it") {
    Tapping player{Stage{}.floor().moves(shipped_moves())};
    CHECK(player.tap(Button::guard).wait(1).play.fighter().condition == Condition::guarding);
    CHECK(player.tap(Button::guard).wait(1).play.fighter().condition == Condition::free);
}

TEST_CASE("as a toggle, a sprint lasts until a stop, and each tap is still a dash") {
    Tapping player{Stage{}.floor()};
    player.wait(0.2, {ButtonChange{Button::right, true}}).tap(Button::dash).wait(1.5);
    CHECK(player.play.player().velocity.x > Tuning{}.run_speed + 1);
    CHECK(player.tap(Button::dash).play.count<Dashed>() == 2);
    CHECK_FALSE(player.wait(1, {ButtonChange{Button::right, false}}).holds(Button::dash));
}

TEST_CASE("as a toggle, the lasso holds until the next tap, and a throw at nothing is forgotten") {
    Tapping player{Stage{}.floor().entity(box(2, 5, 2.5, 5.5), ObjectKind::anchor)};
    CHECK(player.tap(Button::lasso).wait(1).play.state().lasso.held);
    CHECK_FALSE(player.tap(Button::lasso).play.state().lasso.held);
    CHECK(player.tap(Button::lasso).play.state().lasso.held);
    Tapping far_off{Stage{}.floor().entity(box(60, 5, 61, 6), ObjectKind::anchor)};
    CHECK_FALSE(far_off.tap(Button::lasso).wait(0.1).holds(Button::lasso));
}

TEST_CASE("safe hazards and a retry replay from the tape's text") {
    const Stage stage =
        Stage{}.floor().entity(box(2, 0, 3, 2), ObjectKind::checkpoint).entity(box(5, 0, 7, 1), ObjectKind::hazard);
    Play play{stage};
    send_assists(play.session(), {.safe_hazards = true});
    CHECK(play.hold(Button::right).wait(1.5).release(Button::right).wait(0.2).x() > 8);
    play.session().send(Retry{});
    play.until_next<Respawned>().wait(1);
    CHECK(play.x() == near(2.5));
    CHECK(play.state().deaths == 1);

    const Tape tape = parse_tape(tape_text(play.session().recording()), "retry.tape");
    Session replay = replay_of(play.session().shared_world(), tape);
    while (replay.state().clock.now() < natural_end(tape)) {
        replay.step();
    }
    CHECK((replay.state() == play.state()));
}

TEST_CASE("the options of comfort are saved") {
    const Settings settings{.comfort = {.high_contrast = true, .text_size = 1.25},
                            .assists = {.safe_hazards = true},
                            .offer_skip = true,
                            .toggles = {.guard = true, .lasso = true},
                            .dead_zone = 0.4,
                            .outfit = {2, 3},
                            .meters_known = {true, false, true, false}};
    CHECK(parse_settings(settings_text(settings), "settings.txt").settings == settings);
}

} // namespace
} // namespace coyote::test
