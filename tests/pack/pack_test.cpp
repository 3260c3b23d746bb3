#include "base/error.hpp"
#include "os/files.hpp"
#include "pack/packing.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/load.hpp"
#include "tuning/tuning_file.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

using namespace pack;
namespace fs = std::filesystem;

std::string refusal_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "nothing was refused";
}

struct Packs {
    fs::path zip(const ZipFiles& contents) const {
        write_atomically(folder / "given.zip", zipped(contents));
        return folder / "given.zip";
    }

    ScratchFolder folder;
    ZipFiles files{{"pack.toml", "title = 'Two'\nlevels = ['b.tmx', 'a.tmx']\ntuning = 'feel.toml'\n"},
                   {"feel.toml", "[jump]\nheight = 9\n[assist]\nno_damage = true\n"},
                   {"a.tmx", flat_map()},
                   {"b.tmx", flat_map({spawn_object, goal_object})}};
};

TEST_CASE_FIXTURE(Packs, "a pack has its levels in its own order, and its tuning without the player's settings") {
    fs::path copy;
    {
        const Pack opened{zip(files)};
        REQUIRE(opened.levels().size() == 2);
        CHECK(opened.name_of(opened.levels().front()) == "b.tmx");
        CHECK(opened.plain_tuning() == Tuning{.jump_height = 9});
        CHECK(opened.shown(opened.levels().front().string()) == (folder / "given.zip" / "b.tmx").string());
        copy = opened.folder();
        CHECK(exists(copy));
    }
    CHECK_FALSE(exists(copy));
}

TEST_CASE("a star stands for the maps that begin so, in the order of their names") {
    const ScratchFolder folder;
    for (const char* name : {"1-10.tmx", "1-b.TMX", "playground.tmx", "1-a.tape", "1-a.tmx", "1-2.tmx"}) {
        write_atomically(folder / name, "");
    }
    write_atomically(folder / "pack.toml", "levels = ['1-b.TMX', '1*', '2*']");
    CHECK(Pack{folder.path()}.levels() ==
          std::vector{folder / "1-b.TMX", folder / "1-2.tmx", folder / "1-10.tmx", folder / "1-a.tmx"});
    write_atomically(folder / "pack.toml", "levels = ['Playground.tmx']");
    CHECK(refusal_of([&] { std::ignore = Pack{folder.path()}; }).ends_with("letter case of 'playground.tmx'"));
}

TEST_CASE("a manifest reads back as it was written, whatever its words") {
    const Manifest manifest{R"(A "title" \ <b>)", "Ж", {"one.tmx", "in here/two.tmx"}, "t.toml", "m.toml"};
    CHECK(parse_manifest(manifest_text(manifest), "pack.toml") == manifest);
}

TEST_CASE_FIXTURE(Packs, "a stranger's pack can neither write nor read outside itself") {
    for (const char* name : {"../out.txt", "/out.txt", "in/../../out.txt", "..\\out.txt", "C:/out.txt"}) {
        ZipFiles hostile = files;
        hostile[name] = "text";
        CHECK(refusal_of([&] { const Pack opened{zip(hostile)}; }).find("out.txt") != std::string::npos);
    }
    write_atomically(folder / "secret.tx", R"(<template><object type="goal" width="9" height="9"/></template>)");
    const std::string object = R"(<object id="9" x="99" y="0" template=")" + (folder / "secret.tx").string() + R"("/>)";
    files["b.tmx"] = flat_map({spawn_object, object});
    write_atomically(folder / "own.tmx", files["b.tmx"]);
    CHECK(load_level(folder / "own.tmx").entities.size() == 1);
    const Pack opened{zip(files)};
    CHECK(refusal_of([&] { load_level(opened.levels().front()); }).find("outside") != std::string::npos);
}

TEST_CASE_FIXTURE(Packs, "a zip that packs too well is refused") {
    files["zeros"] = std::string((mebibytes_of_any_ratio + 1) * mebibyte, '0');
    CHECK(refusal_of([&] { const Pack opened{zip(files)}; }).find(std::to_string(most_packing_ratio)) !=
          std::string::npos);
}

TEST_CASE_FIXTURE(Packs, "a new edition takes the place of the one that was kept") {
    const fs::path first = install(zip(files), folder / "packs");
    files["a.tmx"] = files["b.tmx"];
    CHECK(install(zip(files), folder / "packs") == first);
    CHECK(packs_in(folder / "packs") == std::vector{first});
    CHECK(read_zip(first).at("a.tmx") == files["b.tmx"]);
}

TEST_CASE_FIXTURE(Packs, "packing takes along what lies outside, and tells nothing of where that was") {
    fs::create_directories(folder / "private/levels");
    write_atomically(folder / "private/goal.tx", R"(<template><object type="goal" width="9" height="9"/></template>)");
    const std::string path = (folder / "private/goal.tx").string();
    write_atomically(folder / "private/levels/a.tmx",
                     flat_map({spawn_object, R"(<object id="9" x="99" y="0" template=")" + path + R"("/>)"}));
    const ZipFiles packed = packed_files(folder / "private/levels", {.levels = {"a.tmx"}});
    fs::remove_all(folder / "private");
    for (const auto& [name, content] : packed) {
        CHECK((name + content).find("private") == std::string::npos);
    }
    CHECK(load_level(Pack{zip(packed)}.levels().front()).entities.size() == 1);
}

} // namespace

} // namespace coyote
