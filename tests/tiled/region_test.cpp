#include "base/error.hpp"
#include "os/files.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/load.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

TEST_CASE("a region is the name of a theme file, and any other is refused with its place and the likely one") {
    const ScratchFolder folder;
    const auto region_read_from = [&](const std::string& name) {
        write_atomically(folder / "cave.tmx", "<map tilewidth='8'><properties>\n<property name='region' value='" +
                                                  name + "'/></properties></map>");
        return load_level(folder / "cave.tmx").region;
    };
    CHECK(region_read_from(" Moonlit ") == "moonlit");
    CHECK(region_read_from("") == "dusk");
    CHECK_THROWS_WITH_AS(region_read_from("moonlt"), doctest::Contains("cave.tmx:2: "), InputError);
    CHECK_THROWS_WITH_AS(region_read_from("moonlt"), doctest::Contains("did you mean 'moonlit'?"), InputError);
    CHECK_THROWS_AS(region_read_from("fights"), InputError);
}

TEST_CASE("a map can name its music, and an unknown piece is a warning with its place and the likely one") {
    const ScratchFolder folder;
    const auto read_with = [&](const std::string& name) {
        write_atomically(folder / "run.tmx", "<map tilewidth='8'><properties>\n<property name='music' value='" + name +
                                                 "'/></properties></map>");
        return load_level_with_warnings(folder / "run.tmx");
    };
    CHECK(read_with(" Chase ").level.music == "chase");
    CHECK(read_with("chase").warnings.empty());
    CHECK(read_with("chase").level.hash == read_with("").level.hash);
    const std::vector<std::string> warnings = read_with("chsae").warnings;
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].find("run.tmx:2: ") != std::string::npos);
    CHECK(warnings[0].ends_with("did you mean 'chase'?"));
}

} // namespace
} // namespace coyote
