#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "support/process.hpp"
#include "workbench/model/jump_log.hpp"
#include "workbench/model/search.hpp"
#include "workbench/model/tuning_editor.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

TEST_CASE("editing a tuning") {
    const ScratchFolder folder;
    Session session(world_of_map(flat_map()), Tuning{});
    TuningEditor editor((folder / "feel.toml").string());
    editor.settle(session);
    CHECK_FALSE(editor.has_unsaved(session));
    session.send(parse_setting("jump.height=4"));
    session.step();
    session.send(parse_setting("jump.height=5"));
    const Tuning tuned = session.upcoming_tuning();
    CHECK(editor.has_unsaved(session));

    SUBCASE("a drag is one step of undo, and a new change ends redo") {
        editor.undo(session);
        CHECK(session.upcoming_tuning() == Tuning{});
        CHECK_FALSE(editor.can_undo());
        CHECK_FALSE(editor.has_unsaved(session));
        editor.redo(session);
        CHECK(session.upcoming_tuning() == tuned);
        editor.undo(session);
        session.send(parse_setting("run.speed=3"));
        editor.redo(session);
        CHECK(session.upcoming_tuning() == Tuning{.run_speed = 3});
    }
    SUBCASE("a pack's values come and go, and take none of the designer's with them") {
        editor.use_pack_values(session, std::array{parse_setting("jump.height=5"), parse_setting("run.speed=3")});
        CHECK(session.upcoming_tuning().run_speed == 3);
        editor.undo(session);
        CHECK(session.upcoming_tuning() == Tuning{.run_speed = 3});
        CHECK_FALSE(editor.has_unsaved(session));
        editor.redo(session);
        editor.use_pack_values(session, {});
        CHECK(session.upcoming_tuning() == tuned);
    }
    SUBCASE("a preset and a load each say that they can be undone, and can") {
        write_atomically(folder / "feel.toml", "run.speed = 4");
        editor.apply(session, {.name = "Slow", .tuning = {.run_speed = 2}});
        CHECK(editor.notice(session).message.find("Ctrl+Z") != std::string::npos);
        editor.load(session);
        CHECK(editor.notice(session).message.find("Ctrl+Z") != std::string::npos);
        CHECK(editor.saved() == Tuning{.run_speed = 4});
        editor.undo(session);
        editor.undo(session);
        CHECK(session.upcoming_tuning() == tuned);
    }
    SUBCASE("A and B keep their own values and undo") {
        editor.switch_side(session);
        CHECK(session.upcoming_tuning() == Tuning{});
        CHECK_FALSE(editor.can_undo());
        editor.switch_side(session);
        CHECK(session.upcoming_tuning() == tuned);
        CHECK(editor.can_undo());
    }
}

TEST_CASE("the shipped presets load, are described, and all differ") {
    const std::vector<Preset> presets = load_presets(COYOTE_SOURCE_DIR "/assets/tunings");
    REQUIRE(presets.size() >= 5);
    CHECK(presets.front().name == "Shipped");
    for (const Preset& preset : presets) {
        CAPTURE(preset.description);
        CHECK_FALSE(preset.broken);
        CHECK_FALSE(preset.description.empty());
        CHECK(std::ranges::count(presets, preset.tuning, &Preset::tuning) == 1);
    }
}

TEST_CASE("a broken preset is listed with its error") {
    const ScratchFolder folder;
    write_atomically(folder / "my-own.TOML", "jump.hieght = 3");
    const std::vector<Preset> presets = load_presets(folder.path());
    REQUIRE(presets.size() == 1);
    CHECK(presets[0].name == "My own");
    CHECK(presets[0].broken);
    CHECK(presets[0].description.find("jump.height") != std::string::npos);
}

TEST_CASE("a search wants every word, in the label, the key or the help") {
    const Tunable& gravity = tunable_named("gravity.base");
    for (const char* query : {"RISING", "gravity.base", " way  rising "}) {
        CHECK(matches(gravity, query));
    }
    CHECK_FALSE(matches(gravity, "rising crate"));
}

TEST_CASE("a histogram puts a miss at its whole age, and leaves out jumps that needed no window") {
    JumpLog log;
    log.observe({Jumped{}, Jumped{.kind = JumpKind::coyote, .ground_age = 0.05}, JumpMissed{Window::coyote, 0.03},
                 Jumped{.kind = JumpKind::buffered, .press_age = 9}},
                {.coyote_time = 0.1});
    const std::vector<AgeBin> ground = log.histogram(Window::coyote, 0.3, 3);
    CHECK(ground[0].jumps == 1);
    CHECK(ground[1].misses == 1);
    CHECK(ground[2].jumps == 0);
    CHECK(log.histogram(Window::buffer, 0.3, 3)[2].jumps == 1);
}

} // namespace
} // namespace coyote
