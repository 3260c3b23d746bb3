#include "editor/pack_draft.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

TEST_CASE("a pack is made of a folder, remembered for the next time, and replaces no manifest of the designer's") {
    const ScratchFolder folder;
    for (const char* name : {"a.tmx", "b.tmx", "c.tmx"}) {
        write_atomically(folder / name, flat_map({spawn_object, goal_object}));
    }
    const Tuning springy{.jump_height = 9};
    editor::PackDraft draft{folder.path()};
    draft.title = "../Up, and up!";
    std::swap(draft.levels.at(0), draft.levels.at(2));
    draft.levels.at(1).included = false;
    const std::filesystem::path zip = draft.write(springy, test::shipped_moves());
    CHECK(zip == folder / "Up-and-up-pack.zip");
    CHECK(pack::Pack{zip}.manifest().levels == std::vector<std::string>{"c.tmx", "a.tmx"});
    CHECK(pack::Pack{zip}.plain_tuning() == springy);

    const std::string own = "# Mine\n" + read_text(folder / "pack.toml", mebibyte);
    write_atomically(folder / "pack.toml", own);
    editor::PackDraft again{folder.path()};
    CHECK(again.title == draft.title);
    again.levels.at(2).included = again.keeps_earlier_tuning = true;
    const pack::Pack second{again.write({}, test::shipped_moves())};
    CHECK(second.levels().size() == 3);
    CHECK(second.plain_tuning() == springy);
    CHECK(read_text(folder / "pack.toml", mebibyte) == own);
}

} // namespace

} // namespace coyote
