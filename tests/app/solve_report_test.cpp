#include "app/commands/html/markup.hpp"
#include "input/tape.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace coyote {
namespace {

/// Four metres of floor, with a fall to the left of it.
std::string ledge_map(std::string_view title, std::string_view objects = goal_object) {
    return R"(<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32"><properties>
        <property name="title" value=")" +
           std::string(title) + R"("/></properties><objectgroup id="1" name="level">
        <object id="1" type="solid" x="-16" y="0" width="144" height="32"/>)" +
           std::string(spawn_object) + std::string(objects) + "</objectgroup></map>";
}

struct Reporting {
    ScratchFolder folder;

    Reporting() { write_atomically(folder / "ledge.tmx", ledge_map("Ledge")); }

    Finished solve(Words arguments) const {
        arguments.insert(arguments.begin(), {"solve", "--report", "page.html"});
        return run_coyote(folder.path(), arguments);
    }
    bool page_has(std::string_view text) const {
        return content_of(folder / "page.html").find(text) != std::string::npos;
    }

    void save_fall(const std::string& name, const LevelHash& level_hash) const {
        Tape tape = parse_tape("0 +left\n3 -left\n", name);
        tape.level_hash = level_hash;
        save_tape(folder / name, tape);
    }
};

TEST_CASE_FIXTURE(Reporting, "a landing that is seen late is a warning in the text, the JSON and the report") {
    write_atomically(folder / "drop.tmx", ledge_map("Drop", R"(
        <object id="7" type="solid" x="128" y="800" width="640" height="32"/>
        <object id="8" type="goal" x="736" y="736" width="32" height="64"/>)"));
    const Finished close = solve({"drop.tmx", "--strict", "--set", "camera.view_height=8"});
    CHECK(close.status == 0);
    CHECK(close.output.find("warning: the landing at (") != std::string::npos);
    CHECK(page_has("is in view for only"));
    CHECK(solve({"drop.tmx", "--json", "--set", "camera.view_height=8"}).output.find("in_view_ms") !=
          std::string::npos);
    CHECK(solve({"drop.tmx", "--json", "--set", "camera.view_height=40"}).output.find(R"("late_landings":[])") !=
          std::string::npos);
}

TEST_CASE("base64 pads each length") {
    CHECK(html::base64("") == "");
    CHECK(html::base64("\xff") == "/w==");
    CHECK(html::base64("fo") == "Zm8=");
    CHECK(html::base64("foobar") == "Zm9vYmFy");
}

TEST_CASE_FIXTURE(Reporting, "titles, file names and object names stay text in the report") {
    write_atomically(folder / "\"><hostile {}>.tmx", ledge_map("&lt;/title>&lt;hostile a='{0}'>&amp;amp;"));
    write_atomically(folder / "bad.tmx",
                     ledge_map("Bad", R"(<object id="9" name="&lt;hostile>" type="solid" x="wide" y="0"/>)"));
    CHECK(solve({"."}).status == 2);
    CHECK(page_has("2 of 3 levels can be beaten"));
    CHECK(page_has("&#60;/title&#62;&#60;hostile a=&#39;{0}&#39;&#62;&#38;amp;"));
    CHECK(page_has("&#34;&#62;&#60;hostile {}&#62;.tmx"));
    CHECK(page_has("&#60;hostile&#62;"));
    CHECK(!page_has("<hostile"));
    CHECK(page_has("data:image/jpeg;base64,/9j/"));
    CHECK(!page_has("<script"));
    CHECK(!page_has("://"));
}

TEST_CASE_FIXTURE(Reporting, "deaths come from the tapes of the same level, each counted once") {
    const LevelHash hash = world_of_map(ledge_map("Ledge"))->level().hash;
    std::filesystem::create_directory(folder / "plays");
    save_fall("plays/mine.tape", hash);
    save_fall("plays/other.tape", {hash.first, 1});
    const Finished done = solve({"ledge.tmx", "--deaths", "plays", "--deaths", "plays/mine.tape"});
    CHECK(done.status == 0);
    CHECK(done.errors.find("other.tape") != std::string::npos);
    CHECK(page_has(" in 1 tape<"));
    CHECK(page_has(" by fall at "));
}

TEST_CASE_FIXTURE(Reporting, "the report of a broken level shows the nearest miss and the change") {
    write_atomically(folder / "high.tmx",
                     ledge_map("High", R"(<object id="3" type="goal" x="32" y="-320" width="32" height="32"/>)"));
    write_atomically(folder / "old.toml", "[jump]\nheight = 10\n");
    CHECK(solve({"high.tmx", "--against", "old.toml", "--set", "jump.height=1"}).status == 1);
    CHECK(page_has("nearest miss: "));
    CHECK(page_has(R"(class="badge broke")"));
}

TEST_CASE_FIXTURE(Reporting, "the report never replaces a level that it reads") {
    CHECK(run_coyote(folder.path(), {"solve", ".", "--report", "ledge.tmx"}).status == 2);
    CHECK(content_of(folder / "ledge.tmx") == ledge_map("Ledge"));
}

TEST_CASE_FIXTURE(Reporting, "a stopped search still writes its report") {
    Words command{COYOTE_PROGRAM, "solve", "--report", "page.html"};
    command.insert(command.end(), 500, "ledge.tmx");
    Process solving{folder.path(), command};
    wait_until("the first verdict", [&] { return !solving.output().empty(); });
    solving.signal(SIGTERM);
    CHECK(solving.status() == 3);
    CHECK(page_has(" of 500 levels can be beaten"));
    CHECK(page_has(R"(class="badge beatable")"));
    CHECK(page_has("not tested"));
}

} // namespace
} // namespace coyote
