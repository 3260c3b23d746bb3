#include "base/error.hpp"
#include "os/files.hpp"
#include "scene/shipped_art.hpp"
#include "scene/theme.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/tiled_project.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// The shipped themes, and the list of music.
struct ThemeCopy {
    ThemeCopy() {
        fs::copy(fs::path{assets} / "themes", folder / "themes");
        fs::create_directory(folder / "sounds");
        fs::copy(fs::path{assets} / "sounds/sounds.toml", folder / "sounds");
    }

    Themes with(const std::string& file, const std::string& text) const {
        write_atomically(folder / "themes" / file, text);
        return Themes{folder.path()};
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(ThemeCopy, "a new theme file is another region, in Tiled's list too") {
    const Themes themes = with("Glacier.toml", "like = 'mine.toml'\n[region]\ntitle = 'The glacier'\norder = 1.5\n"
                                               "[wood]\nlight = '#ff0000'\nbody = '#ff0000'\nshade = '#ff0000'\n");
    REQUIRE(themes.all().size() == 5);
    const Theme& glacier = themes.of("glacier");
    CHECK(glacier.region.title == "The glacier");
    CHECK(glacier.region.order == 1.5);
    CHECK(glacier.region.music == "mine");
    CHECK(glacier.wood.body.green == 0);
    CHECK(glacier.sky.orb == Orb::none);
    CHECK(glacier.ice.body.blue == themes.usual().ice.body.blue);
    CHECK(tiled_project(folder / "themes").front().content.find(R"(["dusk", "glacier", "mine", "moonlit", "river"])") !=
          std::string::npos);
}

TEST_CASE_FIXTURE(ThemeCopy, "a theme with no [region] is named after its file, and so is its music") {
    const RegionInfo region = with("mine.toml", "like = 'dusk.toml'").of("mine").region;
    CHECK(region.title == "Mine");
    CHECK(region.music == "mine");
    CHECK_FALSE(region.order.has_value());
    CHECK(with("plain.toml", "").of("plain").region.music == "dusk");
    CHECK(with("self.toml", "like = 'self.toml'").of("self").region.title == "Self");
}

TEST_CASE_FIXTURE(ThemeCopy, "a mistake in a new region is reported with its line") {
    CHECK_THROWS_WITH_AS(with("new.toml", "[region]\nmusic = 'polka'"),
                         doctest::Contains("new.toml:2: region.music must be one of 'boss', 'chase', 'dusk'"),
                         InputError);
    CHECK_THROWS_WITH_AS(with("new.toml", "[region]\ntitel = 'New'"), doctest::Contains("did you mean 'title'?"),
                         InputError);
    CHECK_THROWS_WITH_AS(with("new.toml", "like = 'mnie.toml'"), doctest::Contains("new.toml:1: like must be"),
                         InputError);
}

} // namespace
} // namespace coyote
