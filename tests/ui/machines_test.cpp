#include "gfx/output.hpp"
#include "scene/art/level_art.hpp"
#include "scene/art/stamps.hpp"
#include "scene/effects/effects.hpp"
#include "scene/shipped_art.hpp"
#include "support/stage.hpp"
#include "ui/scene_view.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

using test::box;
using test::Stage;

/// A level in play, and a view of it.
struct Showing {
    explicit Showing(const Level& level) : session{std::make_shared<World>(level), Tuning{}} { begin(); }

    void begin() {
        view.set_hud_shown(HudShown::no_timer);
        view.begin(session);
    }

    Showing& play(double seconds) {
        for (const double end = session.state().clock.seconds() + seconds; session.state().clock.seconds() < end;) {
            session.step();
            view.observe(session);
            view.animate(session, 1, 1.0 / session.tuning().hz);
        }
        return *this;
    }

    Image picture() {
        view.draw(session);
        return output.read();
    }

    /// Whether this and another differ anywhere in a box of the world.
    bool differs(Showing& other, const Bounds& area) {
        const Image mine = picture();
        const Image theirs = other.picture();
        for (int index = 0; index < mine.width * mine.height; ++index) {
            const auto [row, column] = std::div(index, mine.width);
            const Vec2 at = view.viewport().to_world({column + 0.5, row + 0.5});
            if (area.contains({at, at}) && mine.pixels[index] != theirs.pixels[index]) {
                return true;
            }
        }
        return false;
    }

    Bounds visible() const { return view.viewport().visible(); }

    Output output;
    Session session;
    SceneView view{output.renderer.get(), assets};
};

/// With a high and distant rock, so that nothing that a test adds changes the camera's limits.
Stage country() {
    return Stage{}.floor().solid(-100, -30, -90, 40);
}

/// The player starts in a switch that sends `go`.
Stage with_go(ObjectProperties more = {}) {
    more.sends = "go";
    return country().entity(box(-0.5, 0, 0.5, 1), ObjectKind::switch_, more);
}

/// In the air, clear of plants and of the player.
const Bounds aloft = box(5, 4, 7, 6);

TEST_CASE("every kind but the zones shows in every region, and not while its `when` keeps it away") {
    const Themes themes{assets};
    for (const auto& [region, theme] : themes.all()) {
        Stage stage = country().entity(box(80, 0, 81, 1), ObjectKind::switch_, {.sends = "far"});
        stage.contents().region = region;
        Showing bare{stage.level()};
        Showing showing{stage.level()};
        const auto shows = [&](ObjectKind kind, const std::string& when) {
            const Level level = Stage{stage}.entity(aloft, kind, {.when = when, .skill = "howl", .vx = 8}).level();
            showing.session = Session{std::make_shared<World>(level, test::shipped_moves()), Tuning{}};
            showing.begin();
            return showing.differs(bare, aloft);
        };
        for (const KindSpec& kind : all_kinds()) {
            if (art_of(kind.id) == nullptr) {
                continue;
            }
            INFO(kind.name, " in ", region);
            const bool unseen = kind.id == ObjectKind::tuning || kind.id == ObjectKind::camera;
            CHECK(shows(kind.id, kind.takes(property::when) ? "not far" : "") == !unseen);
            if (kind.takes(property::when)) {
                CHECK(shows(kind.id, "far") == (kind.form != Form::trigger)); // Ground leaves its outline.
            }
        }
    }
}

TEST_CASE("a rider is drawn where it has been carried, and a hazard's own carrier is not drawn") {
    for (const ObjectKind kind : {ObjectKind::hazard, ObjectKind::coin, ObjectKind::passage, ObjectKind::talker}) {
        Stage stage = country().platform(aloft, {.route = test::shuttle({-12, 0}, 60, 0.3), .solid = false});
        Showing bare{stage.level()};
        stage.entity(aloft, kind).contents().entities.back().carrier = Carrier{};
        Showing carried{stage.level()};
        bare.play(0.6);
        carried.play(0.6);
        CHECK(carried.differs(bare, aloft.moved({-12, 0})));
        CHECK_FALSE(carried.differs(bare, aloft));
        Showing empty{country().level()};
        CHECK_FALSE(bare.differs(empty.play(0.6), box(-8, 5.3, -4, 6.5))); // Over its dots.
    }
}

TEST_CASE("a tuning zone shows if it lowers gravity") {
    Showing bare{country().level()};
    for (const double gravity : {15.0, 60.0}) {
        const Setting setting{&tunable_named("gravity.base"), gravity};
        Showing zoned{country().entity(aloft, ObjectKind::tuning, {.settings = {setting}}).level()};
        CHECK(zoned.differs(bare, aloft) == (gravity < Tuning{}.gravity));
    }
}

TEST_CASE("a thick platform that closes on rock is a stamp, and a lift or a free block is not") {
    const auto is_rock = [](Vec2 point) { return point.y < 0 || point.y > 8; };
    const auto stamp_for = [&](const Bounds& place, Vec2 travel) {
        return stamp_of(Stage{}.platform(place, {.route = test::shuttle(travel, 3)}).level().platforms[0], is_rock);
    };
    const std::optional<Stamp> stamp = stamp_for(box(0, 3, 3, 6), {0, -3});
    REQUIRE(stamp);
    REQUIRE(stamp->jaws.size() == 1);
    CHECK(stamp->jaws[0].outward() == -upward);
    CHECK(stamp->stem);
    CHECK_FALSE(stamp_for(box(0, 3, 3, 3.5), {0, -3}));
    CHECK_FALSE(stamp_for(box(0, 3, 3, 6), {0, -1}));
    CHECK_FALSE(stamp_for(box(0, 0, 3, 3), {9, 0}));
}

TEST_CASE("rock hides a hazard that moves through it, and a storm rolls even while it waits") {
    const auto with_hazard = [](const Bounds& place, Platform carrier) {
        carrier.solid = false;
        Stage stage = country().platform(place, carrier).entity(place, ObjectKind::hazard);
        stage.contents().entities.back().carrier = Carrier{};
        return stage.level();
    };
    Showing bare{country().level()};
    Showing saw{with_hazard(box(5, -1, 7, 1), {.spin = 90})};
    CHECK(saw.differs(bare, box(5, 0.2, 7, 1)));
    CHECK_FALSE(saw.differs(bare, box(5, -1, 7, -0.3)));

    const Level level = with_hazard(box(5, 0, 12, 9), {.route = test::shuttle({30, 0}, 1, 60)});
    Showing storm{level};
    Showing later{level};
    CHECK(storm.differs(later.play(0.2), box(8, 7, 8.5, 7.5)));
}

TEST_CASE("an event's effects are where the entity has been carried") {
    Stage stage = country().platform(aloft, {.route = test::shuttle({-12, 0}, 60, 0.3)});
    stage.entity(aloft, ObjectKind::coin).contents().entities.back().carrier = Carrier{};
    Showing showing{stage.level()};
    const Theme theme = load_theme(std::string{assets} + "/themes/dusk.toml");
    Effects effects{theme, {}};
    show_entity_event(effects, showing.play(0.6).session, {EntityEventType::coin, 0});
    effects.animate(0.1);
    const Output output;
    Compositor compositor{output.renderer.get()};
    const Image blank = output.read();
    effects.draw(compositor, {aloft.centre(), compositor.size(), 60});
    CHECK(output.read().pixels == blank.pixels);
    effects.draw(compositor, {aloft.centre() - Vec2{12, 0}, compositor.size(), 60});
    CHECK(output.read().pixels != blank.pixels);
}

TEST_CASE("signals differ in symbol as well as colour, and a colour's name gives that colour") {
    const Theme theme = load_theme(std::string{assets} + "/themes/dusk.toml");
    Stage stage = country().entity(aloft, ObjectKind::switch_, {.sends = "hidden", .unseen = true});
    for (int index = 0; index < 64; ++index) {
        stage.entity(aloft, ObjectKind::key, {.sends = index == 2 ? "red" : "key" + std::to_string(index)});
    }
    const SignalMarks marks{stage.level(), theme};
    CHECK_FALSE(marks.look_of(SignalId{0}).has_value());
    CHECK(marks.look_of(SignalId{3})->colour == std::ranges::find(theme.signals, "red", &SignalColour::name)->colour);
    for (SignalId one = 1; one <= 64; ++one) {
        for (SignalId other = 1; other < one; ++other) {
            REQUIRE(marks.look_of(one) != marks.look_of(other));
            REQUIRE((one > 8 || marks.look_of(one)->symbol != marks.look_of(other)->symbol));
        }
    }
}

TEST_CASE("a bouncy hazard looks unlike a plain one, and a spinning one unlike a still one") {
    Showing plain{country().entity(aloft, ObjectKind::hazard).level()};
    CHECK(Showing{country().entity(aloft, ObjectKind::hazard, {.bouncy = true}).level()}.differs(plain, aloft));
    Stage saw = country().platform(aloft, {.spin = 90, .solid = false}).entity(aloft, ObjectKind::hazard);
    saw.contents().entities.back().carrier = Carrier{};
    CHECK(Showing{saw.level()}.differs(plain, aloft.grown(-0.7)));
}

TEST_CASE("a door that opens out of sight says so at the edge of the view, for a while") {
    Showing bare{with_go().level()};
    Showing far{with_go().entity(box(40, 0, 41, 3), ObjectKind::door, {.when = "go"}).level()};
    const Bounds right = box(9, 3, 14, 6);
    CHECK(far.play(0.5).differs(bare.play(0.5), right));
    CHECK_FALSE(far.differs(bare, box(-14, -6, 0, 10)));
    CHECK_FALSE(far.play(3).differs(bare.play(3), right));
}

TEST_CASE("the HUD shows a key that is held, and a timer that runs") {
    const Bounds corner = box(-14, 6, -10, 9);
    Showing bare{with_go().level()};
    bare.play(0.1);
    CHECK(Showing{with_go({.seconds = 3}).level()}.play(0.1).differs(bare, corner));
    CHECK_FALSE(Showing{with_go({.seconds = 3, .unseen = true}).level()}.play(0.1).differs(bare, corner));
    CHECK(Showing{with_go().entity(box(0, 0, 1, 1), ObjectKind::key).level()}.play(0.1).differs(bare, corner));
    CHECK_FALSE(Showing{with_go().entity(aloft, ObjectKind::key).level()}.play(0.1).differs(bare, corner));
}

TEST_CASE("a talker speaks in a bubble, and one of an unknown look is the usual one") {
    const auto talker = [](const std::string& look, const std::string& text) {
        return country().entity(box(-1, 0, 4, 3), ObjectKind::talker, {.text = text, .look = look}).level();
    };
    const Bounds body = box(0.8, 0.2, 2.2, 1.4);
    Showing usual{talker("", "")};
    CHECK(Showing{talker("owl", "")}.differs(usual, body));
    CHECK_FALSE(Showing{talker("lobster", "")}.differs(usual, body));
    CHECK(Showing{talker("", "Mind the gap, stranger")}.play(0.2).differs(usual.play(0.2), box(3, 2, 4, 3)));
}

TEST_CASE("a passage prompts, and the view cuts to its far end under a wipe") {
    Stage stage =
        country().entity(box(-1, 0, 1, 2), ObjectKind::passage).entity(box(49, 0, 51, 2), ObjectKind::passage);
    Showing dead_end{stage.level()};
    stage.contents().entities.front().destination = 1;
    Showing showing{stage.level()};
    CHECK(showing.play(0.1).differs(dead_end.play(0.1), box(-1.5, 3.2, 1.5, 3.5)));
    showing.session.send(ButtonChange{Button::up, true});
    showing.session.step();
    REQUIRE(has_event(showing.session.events(), EntityEventType::passage));
    showing.view.observe(showing.session);
    showing.view.animate(showing.session, 0.1, 0.001);
    CHECK(showing.visible().centre().x == doctest::Approx(50).epsilon(0.002));
    const auto is_covered = [&] {
        const Image image = showing.picture();
        return std::ranges::count(image.pixels, image.pixels[image.pixels.size() / 2 + image.width / 2]) >
               std::ssize(image.pixels) * 9 / 10;
    };
    CHECK(is_covered());
    showing.play(0.4);
    CHECK_FALSE(is_covered());
}

TEST_CASE("a camera zone holds the view, and the camera follows its tunables in zones and on sliders") {
    const Bounds room = box(-3, -2, 13, 7);
    const Showing locked{country().entity(room, ObjectKind::camera).level()};
    CHECK(room.grown(0.05).contains(locked.visible()));
    CHECK(Showing{country().entity(box(-50, -20, 50, 30), ObjectKind::camera, {.view_height = 24}).level()}
              .visible()
              .size()
              .y == doctest::Approx(24));

    const Setting closer{&tunable_named("camera.view_height"), 10};
    CHECK(Showing{country().entity(room, ObjectKind::tuning, {.settings = {closer}}).level()}.visible().size().y ==
          doctest::Approx(10));
    Showing live{country().level()};
    live.session.send(closer);
    live.session.send(Setting{&tunable_named("camera.glide_time"), 0});
    live.session.send(Setting{&tunable_named("camera.lag_x"), 0});
    CHECK(live.play(0.05).visible().size().y == doctest::Approx(10));
    CHECK(live.visible().centre().x == doctest::Approx(0));
}

TEST_CASE("a counterweight hangs by a rope from a pulley") {
    Stage stage = country();
    Showing bare{stage.level()};
    for (const std::uint32_t partner : {1U, 0U}) {
        stage.contents().props.push_back({.kind = PropKind::counterweight,
                                          .pose = {{4.0 + 5 * partner, 1.5}},
                                          .size = {3, 0.5},
                                          .partner = partner});
    }
    Showing hung{stage.level()};
    CHECK(hung.differs(bare, box(3.8, 5, 4.2, 6)));
    CHECK(hung.differs(bare, box(8.8, 5, 9.2, 6)));
    CHECK(hung.differs(bare, box(8.4, 8, 8.8, 8.2)));
}

} // namespace
} // namespace coyote
