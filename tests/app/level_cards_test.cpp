#include "app/shell/menus.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

TEST_CASE("a level's card shows the time of the edition that is saved now") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder / "1-a.tmx";
    const auto save = [&](const std::string& map) { write_atomically(file, map); };
    save(flat_map({spawn_object, goal_object}));
    write_atomically(folder / "campaign.toml", "levels = ['*']");
    Catalogue catalogue{folder.path(), {}, test::shipped_moves};
    PlayerProgress progress;
    const Themes themes{COYOTE_SOURCE_DIR "/assets"};
    Menus menus{{.catalogue = catalogue, .themes = themes, .progress = progress}};
    menus.open({PageKind::levels});
    const auto shown = [&] { return menus.page().items.at(0).value; };
    const std::string no_time = shown();

    progress.levels["1-a"].plain.add({catalogue.card(file).edition, to_micros(61.5)});
    CHECK(shown() == "1:01.50");
    save(flat_map());
    CHECK(shown() == no_time);
    progress.levels["1-a"].plain.add({catalogue.card(file).edition, to_micros(62)});
    CHECK(shown() == "1:02.00");
    save(flat_map({spawn_object, goal_object}));
    CHECK(shown() == "1:01.50");
}

TEST_CASE("the level select has each region's levels under its title, in the themes' order, however many") {
    const ScratchFolder folder;
    std::filesystem::copy(COYOTE_SOURCE_DIR "/assets/themes", folder / "themes");
    write_atomically(folder / "themes/mine.toml", "[region]\ntitle = 'Glacier'\norder = 0\n");
    for (int number = 10; number < 24; ++number) {
        std::string map = flat_map({spawn_object, goal_object});
        if (number >= 22) {
            map.insert(map.find("<objectgroup"), "<properties><property name='region' value='mine'/></properties>");
        }
        write_atomically(folder / (std::to_string(number) + ".tmx"), map);
    }
    write_atomically(folder / "campaign.toml", "levels = ['*']");
    Catalogue catalogue{folder.path(), {}, test::shipped_moves};
    const PlayerProgress progress;
    const Themes themes{folder.path()};
    Menus menus{{.catalogue = catalogue, .themes = themes, .progress = progress}};
    menus.open({PageKind::levels});
    CHECK(menus.page().list.rows == 3);
    menus.state().settings.comfort.text_size = 1.5; // Three to a row, which scroll.
    CHECK(menus.page().captions.at(0).text == "Glacier");
    CHECK(menus.page().items.at(0).badge == "13");
    REQUIRE(menus.page().list.rows == 5);
    for (const char* label : {"10", "13", "16", "19", "Your levels", "22"}) {
        const Page page = menus.page();
        const Item& chosen = page.items[menus.cursor(page)];
        CHECK(chosen.label == label);
        CHECK(item_at(page, chosen.box.centre()) == menus.cursor(page));
        CHECK(centred({}, sheet_size).contains(chosen.box));
        menus.press(MenuKey::down);
    }
}

} // namespace
} // namespace coyote
