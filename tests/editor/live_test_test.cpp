#include "editor/live_test.hpp"
#include "editor/object_commands.hpp"
#include "os/files.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace coyote::editor {
namespace {

/// A new level, with its far ledge and goal selected.
struct UnderTest {
    LevelDocument document = LevelDocument::open(COYOTE_SOURCE_DIR "/assets/scenes/new-level.tmx");
    std::shared_ptr<ArtFiles> art = std::make_shared<ArtFiles>(COYOTE_SOURCE_DIR "/assets");
    BuiltLevel built;
    LiveTest live;
    std::optional<Vec2> ledge;

    UnderTest() {
        document.selection() = {{{0, 1}, {0, 4}}};
        apply({});
    }

    void frame() { live.update(built, {}, {}, ledge, 1.0 / 60); }

    void apply(const MapEdit& edit) {
        document.apply(edit);
        built = build_level({document.version()}, {}, {}, art);
        frame();
    }

    void until(const std::function<bool()>& done) {
        for (int frames = 0; frames < 20'000 && !done(); ++frames) {
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
            frame();
        }
        REQUIRE(done());
    }

    const solver::Timing& tightest() const { return *live.test()->now.solution->route->tightest_input(); }

    void ask_for_window(double seconds) {
        until([&] { return live.test()->now.search >= Trial::Search::routed; });
        live.ask_for_window(tightest(), seconds);
    }
};

TEST_CASE_FIXTURE(UnderTest, "the verdict after a repair is at once the one that it promised") {
    live.options().least_window_seconds = 0.4;
    apply(move_of_selection(document, {14.5, 0}));
    until([&] { return !live.repairs().empty(); });
    const repair::Repair repair = live.repairs().front();
    apply(repair.edit);
    REQUIRE(live.test()->now.search == Trial::Search::routed);
    CHECK(std::ranges::count(live.test()->now.solution->route->timings, repair.window_seconds,
                             &solver::Timing::seconds) > 0);
    CHECK(tightest().seconds == repair.proof->route->tightest_input()->seconds);
}

TEST_CASE_FIXTURE(UnderTest, "a break in a long level's route is listed before the level is searched again") {
    std::string bytes = document.version()->bytes;
    const auto replace = [&](std::string_view old, std::string_view text) {
        bytes.replace(bytes.find(old), old.size(), text);
    };
    replace(R"(width="576")", R"(width="32000")");
    replace(R"(x="1248")", R"(x="32000")");
    document = LevelDocument::unsaved(COYOTE_SOURCE_DIR "/assets/scenes/long-level.tmx", bytes);
    apply({});
    until([&] { return live.test()->now.search == Trial::Search::complete; });

    document.selection() = {{{0, 1}}};
    apply(move_of_selection(document, {22, 0}));
    until([&] { return !live.faults().empty(); });
    const repair::Fault fault = live.faults().front();
    CHECK(live.test()->now.search == Trial::Search::not_mended);
    CHECK(fault.kind == repair::Fault::Kind::blocked);
    CHECK_FALSE(fault.is_settled);
    CHECK(fault.from.x == doctest::Approx(9).epsilon(0.3));
    CHECK(fault.to.x == doctest::Approx(35).epsilon(0.05));

    until([&] { return !live.repairs().empty(); });
    const repair::Repair repair = live.repairs().front();
    apply(repair.edit);
    CHECK(live.test()->now.has_route());
}

TEST_CASE_FIXTURE(UnderTest, "what came of a wanted window is told until the next edit") {
    ask_for_window(0.15);
    until([&] { return !live.repairs().empty() || live.window_news() != nullptr; });
    REQUIRE(live.window_news() == nullptr);
    const MapEdit move = live.repairs().front().edit;
    live.stop_setting_window();
    apply(move);
    REQUIRE(live.window_news() != nullptr);
    CHECK(live.window_news()->was_set);
    CHECK(live.window_news()->text.ends_with("with a dash."));
    CHECK(tightest().seconds == doctest::Approx(0.18).epsilon(0.03));
    apply(move_of_selection(document, {-1, 0}));
    CHECK(live.window_news() == nullptr);

    ask_for_window(0.2);
    apply(move_of_selection(document, {-1, 0}));
    REQUIRE(live.window_news() != nullptr);
    CHECK(live.window_news()->text.starts_with("The level was edited"));
}

TEST_CASE_FIXTURE(UnderTest, "the reach of a ledge goes when the ledge changes") {
    ledge = {17, -11};
    until([&] { return !live.reach().empty(); });
    apply(move_of_selection(document, {1, 0}));
    CHECK(live.reach().empty());
    until([&] { return !live.reach().empty(); });
}

} // namespace
} // namespace coyote::editor
