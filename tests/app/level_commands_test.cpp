#include "app/commands/json_line.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

/// The spawn is at 0, on a floor that ends at 4 m. Sizes are in pixels, of which a metre has 32.
std::string map_with(const std::string& objects) {
    return R"(<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32"><objectgroup id="1" name="level">
        <object id="1" type="solid" x="-64" y="0" width="192" height="32"/>)" +
           std::string(spawn_object) + objects + "</objectgroup></map>";
}

std::string gap_map(int pixels) {
    return map_with(fmt::format(R"(<object id="7" type="solid" x="{}" y="0" width="200" height="32"/>
        <object id="8" type="goal" x="{}" y="-64" width="32" height="64"/>)",
                                128 + pixels, 280 + pixels));
}

struct LevelCommands {
    ScratchFolder folder;

    LevelCommands() {
        write_atomically(folder / "easy.tmx", gap_map(64));
        write_atomically(folder / "hard.tmx", gap_map(250));
    }

    Finished run(Words arguments) const {
        for (const char* setting :
             {"wall.enabled=false", "dash.enabled=false", "sprint.enabled=false", "crouch.enabled=false"}) {
            arguments.insert(arguments.end(), {"--set", setting});
        }
        return run_coyote(folder.path(), arguments);
    }
};

TEST_CASE_FIXTURE(LevelCommands, "--min-window holds an input that is no jump") {
    write_atomically(folder / "door.tmx",
                     map_with(R"(<object id="7" type="solid" x="128" y="0" width="600" height="32"/>
        <object id="9" type="switch" x="32" y="-32" width="32" height="32"><properties>
        <property name="sends" value="open"/><property name="seconds" type="float" value="1.7"/></properties></object>
        <object id="10" type="door" x="480" y="-600" width="32" height="600"><properties>
        <property name="when" value="open"/></properties></object>
        <object id="8" type="goal" x="600" y="-64" width="32" height="64"/>)"));
    const Finished done = run({"solve", "door.tmx", "--min-window", "500", "--json"});
    CHECK(done.status == 1);
    Json line = Json::parse(done.output);
    CHECK(line["too_tight"][0]["kind"] == "timer");
    CHECK(line["too_tight"][0]["window_ms"] == line["window_ms"]);
    CHECK(line["inputs"][0]["window_ms"] == line["window_ms"]);
    CHECK(run({"solve", "door.tmx", "--jumps"}).output.find("  timer at (") != std::string::npos);
}

TEST_CASE_FIXTURE(LevelCommands, "--against does not call a search that ran out of time broken") {
    write_atomically(folder / "old.toml", "[jump]\nheight = 4\n");
    const Finished done = run({"solve", "hard.tmx", "--against", "old.toml", "--budget", "0", "--json"});
    CHECK(done.status == 3);
    CHECK(Json::parse(done.output)["against"]["change"] == "unknown");
}

TEST_CASE_FIXTURE(LevelCommands, "--traps-out refuses to replace a tape of the designer's") {
    write_atomically(folder / "easy.trap-1.tape", "0 +right\n");
    CHECK(run({"solve", "easy.tmx", "--traps-out", "."}).status == 2);
    CHECK(content_of(folder / "easy.trap-1.tape") == "0 +right\n");
}

TEST_CASE_FIXTURE(LevelCommands, "a playtest ranks a folder, and draws it") {
    const Finished done = run({"playtest", ".", "--players", "40", "--skill", "Novice", "--report", "page.html"});
    CHECK(done.status == 0);
    CHECK(done.output.find("40 simulated novice players") != std::string::npos);
    CHECK(done.output.rfind("hard.tmx") < done.output.rfind("easy.tmx"));
    CHECK(content_of(folder / "page.html").find("jumped") != std::string::npos);
}

TEST_CASE_FIXTURE(LevelCommands, "a playtest's line of JSON says how a tuning moved the level") {
    write_atomically(folder / "old.toml", "[jump]\nheight = 6\n");
    Json line = Json::parse(run({"playtest", "hard.tmx", "--json", "--against", "old.toml", "--spread", "80"}).output);
    CHECK(line["players"] == 200);
    CHECK(line["first_try"] < line["against"]["first_try"]);
    CHECK(line["against"]["change"] == "harder");
    CHECK(line["spots"][0]["deaths"] > 0);
    CHECK(line["time"] > 1);
}

TEST_CASE_FIXTURE(LevelCommands, "a playtest with no route, or with bad options, ends as a solve does") {
    write_atomically(folder / "wide.tmx", gap_map(900));
    const Finished blocked = run({"playtest", "wide.tmx", "--json"});
    CHECK(blocked.status == 1);
    CHECK(Json::parse(blocked.output)["finished"].is_null());
    CHECK(run({"playtest", "easy.tmx", "--budget", "0"}).status == 3);
    for (const auto& [option, value] : {std::pair{"--skill", "wizard"},
                                        {"--players", "0"},
                                        {"--players", "1.5"},
                                        {"--spread", "-1"},
                                        {"--report", "easy.tmx"}}) {
        const Finished refused = run({"playtest", "easy.tmx", option, value});
        CHECK(refused.status == 2);
        CHECK(refused.errors.find(value) != std::string::npos);
    }
}

} // namespace
} // namespace coyote
