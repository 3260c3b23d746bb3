#include "base/error.hpp"
#include "os/files.hpp"
#include "os/report.hpp"
#include "pack/play_recorder.hpp"
#include "pack/play_store.hpp"
#include "session/setup.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace coyote {
namespace {

/// A gap of 5 m, which begins 3 m from the spawn.
constexpr std::string_view gap_map =
    R"(<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">
<objectgroup><object id="1" type="spawn" x="0" y="0"><point/></object>
<object id="2" type="solid" x="-96" y="0" width="192" height="64"/>
<object id="3" type="solid" x="256" y="0" width="{}" height="64"/></objectgroup></map>)";

struct Playtest {
    Playtest() {
        write_atomically(folder / "pack.toml", "title = 'Gap'\nlevels = ['gap.tmx']");
        edit(3200);
    }

    void edit(int landing_width) {
        write_atomically(folder / "gap.tmx", fmt::format(gap_map, landing_width));
        world = load_world(folder / "gap.tmx", test::shipped_moves());
    }

    pack::PlayStore store() const { return {folder / "user", pack::Pack{folder.path()}}; }

    /// Until the first death, or for four seconds.
    std::optional<pack::PlayRecord> play(const std::string& tape, const std::string& note = "") const {
        Session session = replay_of(world, parse_tape(tape, "tape"));
        session.keep_history();
        pack::PlayRecorder recorder{store().new_record("gap.tmx", world->level().hash, 0xABC)};
        while (session.state().clock.seconds() < 4 && !session.state().died_at) {
            session.step();
            recorder.observe(session);
        }
        if (!note.empty()) {
            recorder.add_note(session, note);
        }
        return recorder.record(session, "");
    }

    std::filesystem::path exported() const {
        write_atomically(folder / "plays.zip", store().exported().zip);
        return folder / "plays.zip";
    }

    ScratchFolder folder;
    std::shared_ptr<const World> world;
};

TEST_CASE_FIXTURE(Playtest, "attempts come back with their deaths and notes, and no path of the tester's") {
    CHECK_FALSE(play(""));
    CHECK_THROWS_AS(store().exported(), InputError);
    store().keep(play("0 +right", "Too\nwide <b>").value());
    store().keep(play("0 +right\n0.35 +jump").value());
    CHECK(store().exported().summary == "2 attempts at 1 level, with 1 death and 1 note");
    for (const auto& [name, content] : pack::read_zip(exported())) {
        CHECK(content.find(folder.path().filename().string()) == std::string::npos);
    }
    pack::TesterPlays plays;
    CHECK(pack::holds_plays(exported()));
    CHECK(plays.add(exported()) == 2);
    CHECK(plays.add(exported()) == 0);
    const pack::PlayRecord& fell = *plays.of(world->level()).at(0);
    CHECK(fell.deaths.at(0).at.x == doctest::Approx(3).epsilon(0.2));
    CHECK(note_text(fell.notes.at(0), fell, world->level()) == "tester 000abc: Too wide <b>");

    edit(1600);
    CHECK(plays.of(world->level()).size() == 2);
    CHECK(attempt_text(fell, world->level()).ends_with("(earlier edition)"));
}

TEST_CASE_FIXTURE(Playtest, "a damaged attempt costs only itself") {
    store().keep(play("0 +right").value());
    pack::ZipFiles files = pack::read_zip(exported());
    files["attempts/2.json"] = files.at("attempts/1.json").substr(0, 40);
    write_atomically(folder / "plays.zip", pack::zipped(files));
    CHECK(pack::TesterPlays{}.add(folder / "plays.zip") == 1);
    CHECK(last_report().find("2.json: this attempt is damaged") != std::string::npos);
}

TEST_CASE_FIXTURE(Playtest, "a near miss counts only if the longer window would have saved the death") {
    const std::string late = "0 +right\n0.55 +jump\n";
    const pack::PlayRecords records{std::make_shared<const pack::PlayRecord>(play(late).value()),
                                    std::make_shared<const pack::PlayRecord>(play("0 +right").value()),
                                    std::make_shared<const pack::PlayRecord>(play(late + "0.56 -right").value())};
    const std::vector<std::string> lines = pack::near_miss_texts(records);
    REQUIRE(lines.size() == 1);
    CHECK(lines.front().ends_with(" s more coyote time would have saved 1 of these 3 deaths"));
    const double longer = Tuning{}.coyote_time + std::stod(lines.front());
    CHECK(play(fmt::format("tuning jump.coyote_time={}\n{}", longer, late)).value().deaths.empty());
}

TEST_CASE_FIXTURE(Playtest, "past the limit of size the oldest attempts go, but not those with notes") {
    for (const char* note : {"Keep me", "", "", ""}) {
        pack::PlayRecord record = play("0 +right", note).value();
        for (int line = 0; record.tape.size() < pack::most_kept_mebibytes * mebibyte * 3 / 10; ++line) {
            record.tape += "# " + std::to_string(line) + std::string(200, '.') + '\n';
        }
        store().keep(record);
    }
    const auto kept = pack::read_zip(exported());
    CHECK(kept.contains("attempts/1.json"));
    CHECK_FALSE(kept.contains("attempts/2.json"));
    CHECK(kept.contains("attempts/3.json"));
}

} // namespace

} // namespace coyote
