#include "app/profile/profile.hpp"
#include "app/profile/save_file.hpp"
#include "base/text.hpp"
#include "combat/move_file.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "support/play.hpp"
#include "support/process.hpp"
#include "tiled/load.hpp"
#include "tuning/tuning_file.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace coyote::test {
namespace {

namespace fs = std::filesystem;

fs::path samples() {
    return fs::path(COYOTE_SOURCE_DIR) / "tests" / "app" / "samples";
}

/// A coin at each of `coins`, of which the one at 4 m is the secret, on the way to a goal.
Stage course(std::initializer_list<double> coins = {2, 4}, double goal = 6) {
    Stage stage = Stage{}.floor().entity(box(goal, 0, goal + 1, 9), ObjectKind::goal);
    for (const double x : coins) {
        stage.entity(box(x, 0, x + 0.5, 1), ObjectKind::coin, {.secret = x == 4});
    }
    return stage;
}

Play finish(double hesitation = 0, const Stage& stage = course()) {
    Play play{stage};
    play.wait(hesitation).hold(Button::right).until_next(EntityEventType::goal).wait(0.1);
    return play;
}

Micros time_of(Play play) {
    return play.session().state().finished_at.value_or(Micros{});
}

void put(const fs::path& file, std::string_view content) {
    std::ofstream(file, std::ios::binary) << content;
}

/// Does `work` in another process, and gives its id.
pid_t elsewhere(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    REQUIRE(child > 0);
    return child;
}

bool succeeded(pid_t child) {
    int status = -1;
    return waitpid(child, &status, 0) == child && status == 0;
}

bool told(Profile& profile, std::string_view words) {
    return std::ranges::any_of(profile.take_notices(),
                               [&](const Notice& notice) { return notice.text.find(words) != std::string::npos; });
}

Settings unusual_settings() {
    Settings settings{.volumes = {.music = 0.3}, .vsync = false, .assists = {.game_speed = 0.7, .air_jumps = 2}};
    settings.bindings = Bindings({{"keyboard.jump", {"Keypad 0", "#"}}});
    return settings;
}

struct Saves {
    ScratchFolder folder;
    Profile profile{folder.path()};
    Play first = finish(0.5);
    std::shared_ptr<const World> world = std::make_shared<World>(course().level());

    Profile reopened() const { return Profile(folder.path()); }

    void fill() {
        profile.set_settings(unusual_settings());
        profile.record("one", first.session(), {});
    }

    fs::path best_run_file() const {
        return std::ranges::min(std::vector<fs::path>(fs::directory_iterator(folder / "best-runs"), {}));
    }

    bool all_there(Profile& other) const {
        return other.settings() == profile.settings() && other.progress() == profile.progress() &&
               other.best_run("one", world).has_value();
    }
};

TEST_CASE_FIXTURE(Saves, "settings, progress and the best run are there at the next start") {
    CHECK(fs::is_empty(folder.path()));
    fill();
    Profile again = reopened();
    CHECK(all_there(again));
    CHECK(again.take_notices().empty());
    const LevelRecord record = again.progress().of("one");
    CHECK((record.finished() && record.secret && record.coins == 2));
    CHECK_FALSE(again.progress().of("two").finished());
}

TEST_CASE_FIXTURE(Saves, "only a faster plain run replaces the best time and its ghost") {
    fill();
    const auto best = [&] { return reopened().progress().of("one").plain.best(); };
    CHECK(profile.record("one", finish().session(), {RunFlag::assists}).new_best);
    CHECK_FALSE(profile.record("one", finish(1).session(), {}).new_best);
    CHECK_FALSE(profile.record("one", finish().session(), {RunFlag::tape}).new_best);
    CHECK(best() == time_of(finish(0.5)));
    CHECK(profile.best_run("one", world).value_or(Tape{}).length == best());
    CHECK(profile.record("one", finish(0.2).session(), {}).earlier_best == time_of(finish(0.5)));
    CHECK(best() == time_of(finish(0.2)));
    CHECK(profile.best_run("one", world).value_or(Tape{}).length == best());
}

TEST_CASE_FIXTURE(Saves, "a ghost that no longer finishes gives way to a slower run") {
    fill();
    const fs::path file = best_run_file();
    const Tape tape{.level_hash = world->level().hash, .length = std::chrono::milliseconds{10}};
    std::vector<Notice> notices;
    REQUIRE(SaveFile(file, {.what = "best run", .version = tape_version}, notices).write(tape_text(tape)));

    CHECK_FALSE(profile.best_run("one", world));
    profile.record("one", finish(1).session(), {});
    CHECK(reopened().best_run("one", world).value_or(Tape{}).length == time_of(finish(1)));
}

TEST_CASE_FIXTURE(Saves, "an edit to a level loses no record, and counts no coin twice") {
    fill();
    const Stage edited = course({4, 3}, 12);
    CHECK_FALSE(profile.best_run("one", std::make_shared<World>(edited.level())));
    CHECK(profile.record("one", finish(0.5, edited).session(), {}).new_best);
    const LevelRecord record = reopened().progress().of("one");
    CHECK(record.coins == 2);
    CHECK(record.plain.best() == time_of(finish(0.5, edited)));
    CHECK(record.plain.best_on(world->level().hash) == time_of(finish(0.5)));
}

TEST_CASE_FIXTURE(Saves, "after an edit is taken back, a slower run does not replace the best ghost") {
    fill();
    profile.record("one", finish(0, course({3})).session(), {});
    CHECK_FALSE(profile.record("one", finish(1).session(), {}).new_best);
    CHECK(reopened().best_run("one", world).value_or(Tape{}).length == time_of(finish(0.5)));
    CHECK(reopened().best_run("one", std::make_shared<World>(course({3}).level())).value_or(Tape{}).length ==
          time_of(finish()));
}

TEST_CASE("a level's key lasts wherever the game and the user's folder are, and no other level shares it") {
    CHECK(level_key("/usr/levels/01-a.tmx", "/usr/levels", "/me/levels") == "01-a");
    CHECK(level_key("/opt/x/../levels/01-a.tmx", "/opt/levels/", "") == "01-a");
    CHECK(level_key("/me/levels/01-a.tmx", "/usr/levels", "/me/levels") == "./levels/01-a.tmx");
    CHECK(level_key("/my maps/01-a.tmx", "/usr/levels", "/me/levels") == "/my%20maps/01-a.tmx");
}

TEST_CASE("version 1 records and ghosts of the user's own levels are found, also in a copy of the folder") {
    const ScratchFolder folder;
    const fs::path map = folder / "levels" / "my cave.tmx";
    fs::create_directory(folder / "levels");
    put(map, flat_map({spawn_object, goal_object}));
    const auto world = std::make_shared<const World>(load_level(map));
    const auto run_after = [&](Micros wait) {
        Session session(world, {}, {{wait, ButtonChange{Button::right, true}}});
        while (!session.state().finished_at) {
            session.step();
        }
        return session;
    };
    Tape ghost = run_after({}).recording();
    ghost.level_hash = LevelHash{world->level().hash.first};
    ghost.length = run_after({}).state().finished_at;

    LevelKey old_key;
    SUBCASE("in place") {
        old_key = level_key(map, "", "");
    }
    SUBCASE("copied") {
        old_key = "/home/old/.local/share/coyote/levels/my%20cave.tmx";
    }
    SUBCASE("copied from a link") {
        old_key = "/disk/maps/my%20cave.tmx";
    }
    std::vector<Notice> notices;
    const std::string record = fmt::format("deaths 3\nplain {:.6f} ", to_seconds(*ghost.length));
    REQUIRE(SaveFile(folder / "progress.txt", {}, notices)
                .write(fmt::format("level {}\n{}{}\nlevel /other/my%20cave.tmx\n{}1\n", old_key, record,
                                   hash_text(*ghost.level_hash), record)));
    REQUIRE(SaveFile(folder / "best-runs" / fmt::format("my%20cave-{:016x}.tape", hash_bytes(old_key)), {}, notices)
                .write(tape_text(ghost)));

    const LevelKey key = level_key(map, "", folder / "levels");
    const auto check_found = [&](const fs::path& saves) {
        Profile profile(saves);
        CHECK(profile.progress().of(key).deaths == 3);
        CHECK(profile.progress().of(key).plain.best_on(world->level().hash) == ghost.length);
        CHECK(profile.progress().of("/other/my%20cave.tmx").finished());
        CHECK(profile.best_run(key, world) == ghost);
        CHECK(profile.take_notices().empty());
    };
    check_found(folder.path());
    CHECK_FALSE(Profile(folder.path()).record(key, run_after(to_micros(1)), {}).new_best);
    CHECK(content_of(folder / "progress.txt").starts_with("version 3\n"));
    const ScratchFolder copy;
    fs::copy(folder.path(), copy.path(), fs::copy_options::recursive);
    CHECK(level_key(copy / "levels" / "my cave.tmx", "", copy / "levels") == key);
    check_found(copy.path());
}

TEST_CASE_FIXTURE(Saves, "a bad line of settings costs only itself, and a save changes only what was changed") {
    const std::string head = "# Mine.\nversion 1\nvolume.music 0,3\nvsync maybe\nvolme 1\n";
    const std::string binds = "bind keyboard.dash Nokey\nbind keyboard.guard X\nbind keyboard.jump Q # near\n";
    put(folder / "settings.txt", head + "  Rumble   off # at night\n" + binds + "# end\nshow_timer off");
    Profile again = reopened();
    Settings settings{.volumes = {.music = 0.3}, .show_timer = false, .rumble = false};
    settings.bindings = Bindings(StoredBindings{{"keyboard.jump", {"Q"}}});
    CHECK(again.settings() == settings);
    const std::vector<Notice> notices = again.take_notices();
    REQUIRE(notices.size() == 1);
    for (const char* place : {"settings.txt:4: ", "settings.txt:5: ", "settings.txt:7: ", "settings.txt:8: "}) {
        CHECK(notices[0].detail.find(place) != std::string::npos);
    }

    settings.rumble = settings.full_screen = true;
    settings.bindings = Bindings(StoredBindings{{"keyboard.jump", {"O", "#"}}});
    again.set_settings(settings);
    CHECK(content_of(folder / "settings.txt") ==
          head + "  Rumble   on # at night\nbind keyboard.dash Nokey\nbind keyboard.guard X\n"
                 "bind keyboard.jump O # near\nbind keyboard.jump #\n# end\nshow_timer off\nfull_screen on\n");
    CHECK(reopened().settings() == settings);

    settings.bindings =
        Bindings(StoredBindings{{"keyboard.attack", {"J"}}}); // That frees X, which the bad line asks for.
    again.set_settings(settings);
    CHECK(reopened().settings() == settings);
}

TEST_CASE_FIXTURE(Saves, "settings with no lasso keep every control, and the lasso gets free ones") {
    put(folder / "settings.txt", "version 1\nbind gamepad.dash b\nbind gamepad.dash rightshoulder\n"
                                 "bind gamepad.dash righttrigger\nbind keyboard.jump E\n# end\n");
    Profile again = reopened();
    CHECK(again.take_notices().empty());
    Settings settings = again.settings();
    const StoredBindings read = settings.bindings.stored();
    CHECK(read.at("gamepad.dash").size() == 3);
    CHECK(read.at("keyboard.jump") == std::vector<std::string>{"E"});
    CHECK(read.at("gamepad.lasso") == std::vector<std::string>{"leftstick"});
    CHECK(read.at("keyboard.lasso") == std::vector<std::string>{"Q", "I"});

    settings.bindings.rebind(Button::jump, 0, SDL_SCANCODE_SPACE); // That frees E, but the lasso stays where it was.
    again.set_settings(settings);
    CHECK(reopened().settings() == settings);
}

TEST_CASE_FIXTURE(Saves, "settings that were typed from nothing need no first or last line") {
    fill();
    put(folder / "settings.txt", "VSYNC Off\r\n");
    Profile again = reopened();
    CHECK(again.settings() == Settings{.vsync = false});
    CHECK(again.take_notices().empty());
}

TEST_CASE_FIXTURE(Saves, "settings read as people type them, and a save keeps their line ends and mark") {
    const auto typed = [](const std::string& ghost, const std::string& jump) {
        return "\xEF\xBB\xBFversion = 1\r\nvolume.music = 0.3\r\nvsync: off\r\nshow_ghost=" + ghost +
               "\r\nbind keyboard.jump " + jump +
               " #thumb\r\nbind keyboard.attack = Q\t# tab\r\nbind keyboard.dash Keypad # #far\r\n"
               "bind keyboard.guard = # sign\r\n# end\r\n";
    };
    put(folder / "settings.txt", typed("off", "space"));
    Profile again = reopened();
    StoredBindings keys{{"keyboard.jump", {"Space"}},
                        {"keyboard.attack", {"Q"}},
                        {"keyboard.dash", {"Keypad #"}},
                        {"keyboard.guard", {"="}}};
    Settings settings{.volumes = {.music = 0.3}, .vsync = false, .show_ghost = false, .bindings = Bindings(keys)};
    CHECK(again.settings() == settings);
    CHECK(again.take_notices().empty());

    keys["keyboard.jump"] = {"#"};
    settings.bindings = Bindings(keys);
    settings.show_ghost = true;
    again.set_settings(settings);
    CHECK(read_bytes(folder / "settings.txt", mebibyte) == typed("on", "#"));
    fs::remove(folder / "settings.txt");
    CHECK(reopened().settings() == settings);
    CHECK(read_bytes(folder / "settings.txt", mebibyte) == typed("on", "#"));
}

TEST_CASE_FIXTURE(Saves, "a file cut short at any byte is set aside, and the last good copy is used") {
    fill();
    for (const fs::path& file : {folder / "settings.txt", folder / "progress.txt", best_run_file()}) {
        const std::string whole = content_of(file);
        const fs::path aside = fs::path{file} += ".damaged";
        const auto cut_to = [&](std::size_t length) {
            put(file, whole.substr(0, length));
            Profile again = reopened();
            (void)again.best_run("one", world);
            REQUIRE(content_of(aside) == whole.substr(0, length));
            REQUIRE(fs::remove(aside));
            return again;
        };
        // Without the backup there is nothing to write, and so no wait for the disk at each byte.
        const fs::path backup = fs::path{file} += ".backup";
        fs::remove(backup);
        const bool has_checksum = file.filename() != "settings.txt"; // Only its backup shows that one to be cut.
        for (std::size_t length = 0; has_checksum && length + 1 < whole.size(); ++length) {
            cut_to(length);
        }
        put(backup, whole);
        for (const std::size_t length : {std::size_t{0}, whole.size() / 2, whole.size() - 2}) {
            Profile again = cut_to(length);
            CHECK(all_there(again));
            CHECK(told(again, "last good copy"));
        }
        CHECK(content_of(file) == whole);
    }
}

TEST_CASE_FIXTURE(Saves, "with no good copy the game starts afresh, and every damaged file is kept") {
    fill();
    std::string altered = content_of(folder / "progress.txt");
    altered.replace(altered.find("coins 2"), 7, "coins 3");
    put(folder / "progress.txt", altered);
    put(folder / "progress.txt.backup", std::string(99, '\0'));
    put(folder / "progress.txt.damaged", "from before");
    Profile again = reopened();
    CHECK(again.progress().levels.empty());
    CHECK(told(again, "no good copy"));
    again.record("two", first.session(), {});
    CHECK(reopened().progress().of("two").finished());
    CHECK(content_of(folder / "progress.txt.damaged") == "from before");
    CHECK(content_of(folder / "progress.txt.damaged-2") == altered);
    CHECK(fs::file_size(folder / "progress.txt.backup.damaged") == 99);
}

TEST_CASE_FIXTURE(Saves, "files from a newer version are left untouched, and the player is told once") {
    fill();
    const std::array files{folder / "settings.txt", folder / "progress.txt", best_run_file()};
    for (const fs::path& file : files) {
        put(file, "version 9\nunheard of");
    }
    Profile again = reopened();
    CHECK(told(again, "newer version"));
    again.set_settings({.rumble = false});
    CHECK(again.take_notices().empty());
    again.record("one", finish().session(), {});
    CHECK_FALSE(again.save());
    CHECK(again.progress().of("one").plain.best() == time_of(finish()));
    for (const fs::path& file : files) {
        CHECK(content_of(file) == "version 9\nunheard of");
    }
}

TEST_CASE_FIXTURE(Saves, "a full disk loses nothing that was saved, and the rest is saved once there is room") {
    fill();
    CHECK(succeeded(elsewhere([&] {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit full{40, limit.rlim_max};
        (void)std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        Profile cramped = reopened();
        cramped.set_settings({});
        cramped.record("one", finish().session(), {});
        Profile witness = reopened();
        const bool safe = told(cramped, "could not be saved") && all_there(witness) && witness.take_notices().empty();
        setrlimit(RLIMIT_FSIZE, &limit);
        return safe && cramped.save();
    })));
    CHECK(reopened().settings() == Settings{});
    CHECK(reopened().best_run("one", world).value_or(Tape{}).length == time_of(finish()));
}

TEST_CASE_FIXTURE(Saves, "killing the game while it saves loses nothing that was saved") {
    fill();
    for (int round = 0; round < 60; ++round) {
        const auto key = [&](std::uintmax_t number) { return std::to_string(round) + "/" + std::to_string(number); };
        const fs::path tally = folder / "tally";
        put(tally, "");
        const pid_t child = elsewhere([&] {
            for (unsigned saved = 0; saved < 1000; ++saved) {
                profile.record(key(saved), first.session(), {});
                fs::resize_file(tally, saved + 1);
            }
            return true;
        });
        while (fs::file_size(tally) == 0 && waitpid(child, nullptr, WNOHANG) == 0) {
            usleep(100);
        }
        usleep(round * 50); // Each round strikes at another point of the save.
        kill(child, SIGKILL);
        REQUIRE_FALSE(succeeded(child));
        Profile again = reopened();
        CHECK(again.progress().of(key(fs::file_size(tally) - 1)).finished());
        CHECK(again.best_run(key(fs::file_size(tally) - 1), world));
        CHECK(again.progress().of("one") == profile.progress().of("one"));
        CHECK(again.take_notices().empty());
    }
}

TEST_CASE_FIXTURE(Saves, "games that run at once keep each other's progress and settings") {
    const auto play = [&](const std::string& name, const Settings& settings) {
        return elsewhere([&] {
            profile.set_settings(settings);
            for (int level = 0; level < 20; ++level) {
                profile.record(name + std::to_string(level), first.session(), {RunFlag::tuning});
            }
            return profile.save();
        });
    };
    for (const pid_t game : {play("a", {.vsync = false}), play("b", {.rumble = false})}) {
        CHECK(succeeded(game));
    }
    CHECK(reopened().progress().levels.size() == 40);
    CHECK(reopened().settings() == Settings{.vsync = false, .rumble = false});
}

TEST_CASE("version 1 of each format still reads") {
    const ScratchFolder folder;
    fs::copy(samples() / "1", folder.path(), fs::copy_options::recursive);
    Profile profile(folder.path());
    CHECK(profile.settings().assists == unusual_settings().assists);
    CHECK(profile.settings().bindings.stored().at("keyboard.jump") == Words{"Keypad 0", "#"});
    const LevelRecord record = profile.progress().of("starter");
    CHECK((record.plain.best() && record.marked.best() && record.coins > 0));
    (void)profile.best_run("starter", std::make_shared<World>(course().level()));
    CHECK(profile.take_notices().empty());
    CHECK(load_tape(fs::directory_iterator(samples() / "1" / "best-runs")->path()).length == record.plain.best());
    CHECK(load_tape(folder / "play.tape").inputs.size() == 4);
    CHECK(load_tuning(folder / "tuning.toml").size() == 2);
    CHECK(load_moves(folder / "moves.toml").move_named("jab"));
}

TEST_CASE("version 2 of the progress still reads") {
    const ScratchFolder folder;
    fs::copy(samples() / "2", folder.path());
    Profile profile(folder.path());
    const BestTimes times = profile.progress().of("./levels/my%20cave.tmx").plain;
    CHECK(times.best_on({0xABC, 0}) == to_micros(7.5));
    CHECK(times.best_on({0xABC, 0xDEF}) == to_micros(9));
    CHECK(times.best_on({0x123, 0xDEF}) == to_micros(8));
    CHECK_FALSE(times.best_on({0xABC, 1}));
    CHECK(profile.take_notices().empty());
}

} // namespace
} // namespace coyote::test
