#include "editor/level_files.hpp"
#include "editor/object_commands.hpp"
#include "os/files.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/load.hpp"

#include <doctest/doctest.h>

namespace coyote::editor {
namespace {

namespace fs = std::filesystem;

struct OnDisk {
    ScratchFolder folder;
    Folders folders{COYOTE_SOURCE_DIR, folder / "user"};
    fs::path file = folder / "level.tmx";
    std::string original = content_of(COYOTE_SOURCE_DIR "/assets/scenes/new-level.tmx");
    LevelDocument document = (write_atomically(file, original), LevelDocument::open(file));

    const std::string& bytes() const { return document.version()->bytes; }

    void nudge() {
        document.selection() = every_object(document);
        document.apply(move_of_selection(document, {1, 0}));
    }

    std::string change_outside() const {
        std::string theirs = original + "<!-- theirs -->\n";
        write_atomically(file, theirs);
        return theirs;
    }
};

TEST_CASE_FIXTURE(OnDisk, "undo and redo go through every step, to the byte") {
    std::vector<std::string> steps{bytes()};
    for (int step = 0; step < 300; ++step) {
        nudge();
        steps.push_back(bytes());
    }
    document.apply({}); // It is no step.
    for (std::size_t step = steps.size() - 1; step-- > 0;) {
        document.undo();
        REQUIRE(bytes() == steps[step]);
    }
    CHECK_FALSE(document.can_undo());
    CHECK_FALSE(document.has_changes());
    document.redo();
    CHECK(bytes() == steps[1]);
    nudge();
    CHECK_FALSE(document.can_redo());
}

TEST_CASE_FIXTURE(OnDisk, "an outside change is taken up, and can be undone") {
    const std::string theirs = change_outside();
    CHECK(document.reload() == LevelDocument::Reload::taken_up);
    CHECK((bytes() == theirs && !document.has_changes()));
    document.undo();
    CHECK((bytes() == original && document.has_changes()));

    write_atomically(file, original.substr(0, 200));
    CHECK_THROWS_AS(document.reload(), InputError);
    CHECK(bytes() == original);
}

TEST_CASE_FIXTURE(OnDisk, "when both sides have changed, neither is lost") {
    nudge();
    const std::string mine = bytes();
    const std::string theirs = change_outside();
    CHECK_FALSE(document.save()); // Even before the change has been noticed.
    CHECK(content_of(file) == theirs);
    CHECK(document.reload() == LevelDocument::Reload::conflict);
    SUBCASE("keeping mine") {
        CHECK(content_of(document.resolve(LevelDocument::Side::mine)) == theirs);
        CHECK(document.save());
        CHECK(content_of(file) == mine);
    }
    SUBCASE("taking theirs") {
        CHECK(content_of(document.resolve(LevelDocument::Side::theirs)) == mine);
        CHECK((bytes() == theirs && !document.has_changes()));
    }
}

TEST_CASE_FIXTURE(OnDisk, "a level whose file is deleted counts as unsaved") {
    fs::remove(file);
    document.reload();
    CHECK(document.has_changes());
    CHECK(document.save());
    CHECK(content_of(file) == original);
}

TEST_CASE_FIXTURE(OnDisk, "a shipped level is edited as a copy, which needs nothing of the installation") {
    const fs::path shipped = COYOTE_SOURCE_DIR "/levels/starter.tmx";
    LevelDocument copy = document_for(shipped, folders);
    CHECK(copy.file().parent_path() == folders.own_levels());
    CHECK(copy.save());
    const Level level = load_level(copy.file());
    CHECK(level.hash == load_level(shipped).hash);
    CHECK(std::ranges::all_of(
        level.sources, [&](const fs::path& source) { return source.string().starts_with(folder.path().string()); }));
    folders.shipped_levels_are_copied = false;
    CHECK(document_for(shipped, folders).file() == shipped);
}

TEST_CASE_FIXTURE(OnDisk, "save as keeps the level's files in reach, also after an undo") {
    document = LevelDocument::open(COYOTE_SOURCE_DIR "/levels/starter.tmx");
    nudge();
    CHECK_THROWS_AS(document.save_as(folder / "other.tmj"), InputError);
    document.save_as(folder / "other.tmx");
    document.undo();
    CHECK(document.save());
    CHECK(load_level(folder / "other.tmx").hash == load_level(COYOTE_SOURCE_DIR "/levels/starter.tmx").hash);
}

TEST_CASE_FIXTURE(OnDisk, "a new level is the same in both syntaxes, and is not written until it is saved") {
    std::vector<LevelHash> hashes;
    for (const char* name : {"new.tmx", "new.TMJ"}) {
        LevelDocument fresh = document_for(folder / name, folders);
        CHECK_FALSE(fs::exists(folder / name));
        CHECK(fresh.save());
        hashes.push_back(load_level(folder / name).hash);
    }
    CHECK(hashes[0] == hashes[1]);
    CHECK_THROWS_AS(document_for(folder / "new.txt", folders), InputError);
}

TEST_CASE_FIXTURE(OnDisk, "unsaved work is kept for the next start, until it is saved") {
    nudge();
    Recovery{folder / "kept"}.keep(document);
    Recovery next{folder / "kept"};
    CHECK(next.levels_with_work() == std::vector{file});
    CHECK(next.work_for(file)->bytes == bytes());
    CHECK(next.work_for(file)->base_hash == document.base_hash());
    next.keep(document);
    next.finish();
    document.save();
    next.keep(document);
    CHECK_FALSE(next.work_for(file));
}

} // namespace
} // namespace coyote::editor
