#include "app/shell/pages.hpp"
#include "combat/move_file.hpp"
#include "os/files.hpp"
#include "session/setup.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace coyote {
namespace {

/// With 20 coins and a secret.
std::string treasure_map(std::string_view properties) {
    std::string coins;
    for (int coin = 0; coin <= 20; ++coin) {
        coins += fmt::format(R"(<object id="{}" type="coin" x="{}" y="-400"><point/><properties>
                                <property name="secret" type="bool" value="{}"/></properties></object>)",
                             10 + coin, 64 * coin, coin == 20);
    }
    std::string map = flat_map({spawn_object, goal_object, coins});
    return map.insert(map.find("<objectgroup"), fmt::format("<properties>{}</properties>", properties));
}

constexpr std::string_view par_of_a_minute = R"(<property name="par" type="float" value="60"/>)";
constexpr std::string_view as_a_remix = R"(<property name="remix" type="bool" value="true"/>)";

/// Levels a, b and d, with a remix after b and another after d.
struct Trail {
    static std::filesystem::path with_maps(const ScratchFolder& folder) {
        for (const std::string name : {"a", "b", "c", "d", "e"}) {
            write_atomically(folder / (name + ".tmx"),
                             treasure_map(name == "c" || name == "e" ? as_a_remix : par_of_a_minute));
        }
        write_atomically(folder / "campaign.toml", "levels = ['*']");
        return folder.path();
    }

    std::filesystem::path file(const std::string& name) const { return folder / (name + ".tmx"); }

    void finish(const std::string& name, double seconds = 500, int coins = 0, bool secret = false) {
        LevelRecord& record = progress.levels[name];
        record.plain.add({catalogue.card(file(name)).edition, to_micros(seconds)});
        record.coins = coins + (secret ? 1 : 0);
        record.secret = secret;
    }

    Item item_on(PageKind page, std::string_view label) {
        menus.open({page});
        const std::vector<Item> items = menus.page().items;
        const auto found = std::ranges::find(items, label, &Item::label);
        REQUIRE(found != items.end());
        return *found;
    }

    MenuAction after(const std::string& name) {
        menus.state().level = catalogue.card(file(name));
        menus.open({PageKind::results});
        menus.press(MenuKey::confirm);
        return menus.state().menu_action.value();
    }

    ScratchFolder folder;
    Catalogue catalogue{with_maps(folder), {}, test::shipped_moves};
    PlayerProgress progress;
    Themes themes{COYOTE_SOURCE_DIR "/assets"};
    Menus menus{{.catalogue = catalogue,
                 .themes = themes,
                 .progress = progress,
                 .wardrobe = load_wardrobe(COYOTE_SOURCE_DIR "/assets/outfits.toml")}};
};

TEST_CASE_FIXTURE(Trail, "par and remix leave a level's hash alone") {
    CHECK(catalogue.card(file("a")).par == 60);
    CHECK(catalogue.card(file("c")).remix);
    CHECK(catalogue.card(file("a")).edition == catalogue.card(file("c")).edition);
}

TEST_CASE_FIXTURE(Trail, "a remix blocks neither the way nor the ending, and finishing one opens nothing") {
    finish("e");
    CHECK(level_to_continue(catalogue, progress) == 0);
    finish("a");
    finish("b");
    CHECK(level_to_continue(catalogue, progress) == 3);
    CHECK(item_on(PageKind::levels, "d").badge == "3");
    CHECK(item_on(PageKind::levels, "c").locked);
    CHECK(after("b") == MenuAction{MenuAction::Kind::play, file("d")});
    CHECK(after("d") == MenuAction{MenuAction::Kind::ending});
    finish("d");
    CHECK_FALSE(level_to_continue(catalogue, progress));
}

TEST_CASE_FIXTURE(Trail, "a remix says what it still needs, and opens with half the coins and two secrets") {
    finish("a", 500, 20, true);
    CHECK(item_on(PageKind::levels, "c").help.find("10 more coins and 1 more secret") != std::string::npos);
    CHECK(item_on(PageKind::levels, "c").counts.at(0).text == "20 / 30");
    finish("b", 500, 9, true);
    CHECK(item_on(PageKind::levels, "c").locked);
    finish("b", 500, 10, true);
    CHECK(item_on(PageKind::levels, "c").press);
    CHECK(prizes_in(campaign_of(catalogue, progress), {}).remixes == std::vector<std::string>{"c", "e"});
}

TEST_CASE_FIXTURE(Trail, "each medal has its own picture, and the results name the time for the next") {
    for (const auto& [seconds, award] : {std::pair{120.01, "menu/tick"},
                                         {120, "menu/bronze"},
                                         {84, "menu/silver"},
                                         {60.01, "menu/silver"},
                                         {60, "menu/gold"}}) {
        finish("a", seconds);
        CHECK(item_on(PageKind::levels, "a").award == award);
    }
    menus.state().level = catalogue.card(file("a"));
    menus.state().results.time = to_micros(70);
    menus.open({PageKind::results});
    CHECK(menus.page().tallies.at(2).value == "Silver");
    CHECK(menus.page().tallies.at(2).praise == "Next: Gold 1:00");
}

TEST_CASE_FIXTURE(Trail, "the results name only the prizes that are new, and have room for all that they can say") {
    const auto prizes = [&] { return prizes_in(campaign_of(catalogue, progress), menus.state().wardrobe); };
    finish("a", 500, 20, true);
    const Prizes before = prizes();
    finish("b", 500, 20, true);
    finish("d", 500, 20, true);
    menus.state().level = catalogue.card(file("d"));
    menus.state().results = {.run_flags = {RunFlag::assists}, .prizes = prizes().without(before)};
    menus.open({PageKind::results});
    const Page page = menus.page();
    CHECK(page.captions.at(0).text == "A remix has opened: c, e");
    CHECK(page.captions.at(1).text == "New in the wardrobe: Chilli bandana, Ember coat");
    CHECK(page.captions.at(2).at.y > page.items.at(0).box.max.y);
    CHECK(centred({}, sheet_size).contains(page.panel));
}

TEST_CASE_FIXTURE(Trail, "the last page counts coins, secrets and gold medals") {
    finish("a", 60, 7, true);
    menus.open({PageKind::ending});
    std::string counts;
    for (const Tally& tally : menus.page().tallies) {
        counts += tally.value + ", ";
    }
    CHECK(counts == "1:00.00, 7 / 100, 1 / 5, 1 / 3, 0, ");
}

TEST_CASE_FIXTURE(Trail, "a garment is worn once it has been earned") {
    finish("a", 500, 20);
    finish("b", 500, 20);
    CHECK_FALSE(item_on(PageKind::wardrobe, "Chilli").press);
    CHECK(item_on(PageKind::wardrobe, "Chilli").help == "It takes 10 more coins.");
    finish("d", 500, 10);
    item_on(PageKind::wardrobe, "Chilli").press();
    CHECK(menus.state().settings.outfit == Outfit{.bandana = 1});
}

TEST_CASE_FIXTURE(Trail, "a level that was skipped is offered again at the end") {
    progress.levels["b"].opened = true;
    CHECK(level_to_continue(catalogue, progress) == 1);
    finish("b");
    finish("d");
    CHECK(level_to_continue(catalogue, progress) == 0);
}

TEST_CASE("nobody loses a level that the twelve of 0.1.0 had opened, and a new player passes none over") {
    const std::array<std::string, 12> old_order{"01-dusk-trail",      "02-ferry-canyon",     "03-scorpion-slot",
                                                "04-broken-crossing", "05-headlong",         "06-the-stamp-mill",
                                                "07-glass-hollow",    "08-the-main-shaft",   "09-borrowed-wings",
                                                "10-sky-bridges",     "11-the-great-hoodoo", "12-the-pumas-crown"};
    Catalogue catalogue{COYOTE_SOURCE_DIR "/levels", {}, test::shipped_moves};
    const auto place_of = [&](const std::string& name) {
        return catalogue.place_of(COYOTE_SOURCE_DIR "/levels/" + name + ".tmx").value().number;
    };
    std::string text;
    for (std::size_t done = 0; done + 1 < old_order.size(); ++done) {
        CAPTURE(done);
        text += fmt::format("level {}\ndeaths 3\ncoins 7\nplain 61.5 e3fb5f808614f09e\n", old_order[done]);
        for (const int version : {1, 2, 3}) {
            const ScratchFolder saves;
            std::vector<Notice> notices;
            SaveFile file(saves / "progress.txt", {.what = "progress", .version = version}, notices);
            file.read([](std::string_view, const std::string&) {});
            REQUIRE(file.write(text));
            Profile(saves.path()).open_level(old_order[0]); // That writes it in today's form.
            const Profile profile(saves.path());
            CHECK(profile.progress().of(old_order[done]).coins == 7);
            CHECK(furthest_open(catalogue, profile.progress()) ==
                  (version < 3 ? place_of(old_order[done + 1]) : place_of(old_order[done]) + 1));
        }
    }
}

TEST_CASE("the scenes play to their last word in their time, and the spring follows the stone") {
    const MoveList moves = load_moves(COYOTE_SOURCE_DIR "/assets/scenes/moves.toml");
    for (const auto& [name, seconds] : {std::pair{"opening", 10}, {"ending", 20}}) {
        CAPTURE(name);
        const std::string stem = fmt::format("{}/assets/scenes/{}", COYOTE_SOURCE_DIR, name);
        const Tape tape = load_tape(stem + ".tape");
        Session session = replay_of(load_world(stem + ".tmx", moves), tape);
        int speeches = 0;
        while (session.state().clock.now() < natural_end(tape)) {
            session.step();
            speeches += has_event(session.events(), EntityEventType::speech) ? 1 : 0;
        }
        const bool ending = std::string_view{name} == "ending";
        CHECK(to_seconds(natural_end(tape)) <= seconds);
        CHECK(speeches == (ending ? 4 : 3));
        CHECK(std::ranges::all_of(session.state().enemies, &Enemy::gone));
        const Level& level = session.world().level();
        int waters = 0;
        int stones = 0;
        for (EntityId id = 0; id < level.entities.size(); ++id) {
            if (session.world().map().is_there(id, &session.state())) {
                waters += level.entities[id].kind == ObjectKind::water ? 1 : 0;
                stones += level.entities[id].properties->look == "rain_stone" ? 1 : 0;
            }
        }
        CHECK(waters == (ending ? 1 : 0));
        CHECK(stones == waters);
    }
}

} // namespace
} // namespace coyote
