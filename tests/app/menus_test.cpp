#include "app/shell/input_gate.hpp"
#include "app/shell/menu_keys.hpp"
#include "app/shell/menus.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

fs::path with_levels(const ScratchFolder& folder) {
    fs::create_directory(folder / "levels");
    for (const char* name : {"1-a.tmx", "2-b.tmx", "3-c.tmx"}) {
        write_atomically(folder / "levels" / name, flat_map({spawn_object, goal_object}));
    }
    write_atomically(folder / "levels/campaign.toml", "levels = ['*']");
    return folder / "levels";
}

/// The menus of a campaign of three levels, at the title.
struct Game {
    Game() { menus.open({PageKind::title}); }

    MenuState& state() { return menus.state(); }
    fs::path level(std::size_t number) const { return catalogue.campaign().at(number); }
    void finish(std::size_t number) {
        progress.levels[catalogue.key_of(level(number))].plain.add(
            {catalogue.card(level(number)).edition, to_micros(61.5)});
    }
    std::optional<MenuAction> menu_action() { return std::exchange(state().menu_action, std::nullopt); }

    Item item(std::string_view label) {
        for (const Item& each : menus.page().items) {
            if (each.label == label) {
                return each;
            }
        }
        throw std::runtime_error("no item " + std::string(label));
    }

    void tap(Vec2 at) {
        menus.touch(at);
        menus.lift(at);
    }
    void tap(std::string_view label) { tap(item(label).box.centre()); }

    void press(std::initializer_list<MenuKey> keys) {
        for (const MenuKey key : keys) {
            menus.press(key);
        }
    }

    ScratchFolder folder;
    Catalogue catalogue{with_levels(folder), folder / "user", test::shipped_moves};
    PlayerProgress progress;
    Themes themes{COYOTE_SOURCE_DIR "/assets"};
    Menus menus{{.catalogue = catalogue, .themes = themes, .progress = progress}};
};

TEST_CASE_FIXTURE(Game, "levels open in order, and the title goes on from the first that is unfinished") {
    press({MenuKey::confirm});
    CHECK(menu_action() == MenuAction{MenuAction::Kind::opening, level(0)});
    finish(0);
    tap("Continue");
    CHECK(menu_action() == MenuAction{MenuAction::Kind::play, level(1)});

    tap("Levels");
    CHECK(item("1-a").value == "1:01.50");
    press({MenuKey::right, MenuKey::confirm});
    CHECK_FALSE(menu_action());
    CHECK(menus.take_sound() == MenuSound::refuse);
    press({MenuKey::left, MenuKey::confirm});
    CHECK(menu_action() == MenuAction{MenuAction::Kind::play, level(1)});
}

TEST_CASE_FIXTURE(Game,
                  "results lead to the next level, or after the last to the ending, and say why a run is marked") {
    state().level = catalogue.card(level(1));
    menus.open({PageKind::results});
    CHECK(menus.page().captions.empty());
    press({MenuKey::confirm});
    CHECK(menu_action() == MenuAction{MenuAction::Kind::play, level(2)});

    state().level = catalogue.card(level(2));
    state().results.run_flags.add(RunFlag::assists);
    CHECK(menus.page().captions.at(0).text == "Played your way, with assists. It all counts.");
    press({MenuKey::confirm});
    CHECK(menu_action() == MenuAction{MenuAction::Kind::ending});
}

TEST_CASE_FIXTURE(Game, "the last page counts no coins, secrets or medals where the levels have none") {
    menus.open({PageKind::ending});
    const std::vector<Tally> tallies = menus.page().tallies;
    REQUIRE(tallies.size() == 2);
    CHECK(tallies[0].label == "Best times");
    CHECK(tallies[1].label == "Deaths");
}

TEST_CASE_FIXTURE(Game, "a broken level of the user's shows its error, and the rest play, however many") {
    catalogue.list_own();
    write_atomically(folder / "user/levels" / "broken.tmx", "<map");
    for (int number = 10; number < 22; ++number) {
        write_atomically(folder / "user/levels" / ("good-" + std::to_string(number) + ".tmx"), flat_map());
    }
    write_atomically(folder / "user/levels" / "alien.tmx",
                     flat_map({spawn_object, R"(<object id="9" type="enemy" x="64" y="0"><point/><properties>
                                                <property name="kind" value="yeti"/></properties></object>)"}));
    menus.open({PageKind::own_levels});
    CHECK(item("alien.tmx").help.find("'yeti'") != std::string::npos);
    CHECK(item("broken.tmx").help.find("broken.tmx:") != std::string::npos);
    tap("broken.tmx");
    CHECK_FALSE(menu_action());
    tap("Page 1 of 2");
    tap("good-21");
    CHECK(menu_action() == MenuAction{MenuAction::Kind::play, folder / "user/levels" / "good-21.tmx"});
}

TEST_CASE_FIXTURE(Game, "on every page the keys and the pointer each reach every item, and all lie on the sheet") {
    for (int kind = 0; kind <= static_cast<int>(PageKind::ending); ++kind) {
        CAPTURE(kind);
        menus.open({static_cast<PageKind>(kind)});
        const Page page = menus.page();
        std::vector<std::size_t> reached{page.first};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
                if (const std::size_t to = neighbour(page, reached[next], way); std::ranges::count(reached, to) == 0) {
                    reached.push_back(to);
                }
            }
            const Bounds box = page.items[reached[next]].box;
            CHECK(item_at(page, box.centre()) == reached[next]);
            CHECK(centred({}, sheet_size).contains(box));
        }
        CHECK(reached.size() == page.items.size());
    }
}

TEST_CASE_FIXTURE(Game, "options answer to keys, drags and taps, and a press that slides off does nothing") {
    tap("Options");
    press({MenuKey::right, MenuKey::left, MenuKey::left});
    CHECK(state().settings.volumes.master == 0.8);
    tap({item("Music").box.min.x + 30, item("Music").box.centre().y});
    CHECK(state().settings.volumes.music == 1);
    menus.touch(track_of(item("Music")).centre());
    CHECK(state().settings.volumes.music == 0.5);
    menus.point({-600, 0});
    menus.lift({-600, 0});
    CHECK(state().settings.volumes.music == 0);

    menus.touch(item("Vsync").box.centre());
    menus.lift(item("Timer").box.centre());
    CHECK(state().settings.vsync);
    CHECK(state().settings.show_timer);
    tap("Assists");
    tap("No damage");
    CHECK(state().settings.assists.no_damage);
    press({MenuKey::back, MenuKey::back, MenuKey::back});
    CHECK(menus.is_on(PageKind::title));
    CHECK_FALSE(menu_action());
}

TEST_CASE_FIXTURE(Game, "rebinding tells of a conflict, can be given up, and can be reset") {
    menus.open({PageKind::controls});
    const Bindings& bindings = state().settings.bindings;
    for (const Control control : {Control{SDL_SCANCODE_ESCAPE}, Control{SDL_CONTROLLER_BUTTON_A}}) {
        press({MenuKey::confirm});
        menus.offer(control);
        CHECK_FALSE(state().listening);
        CHECK(bindings == Bindings{});
    }
    press({MenuKey::confirm});
    menus.offer(SDL_SCANCODE_SPACE);
    CHECK(bindings.action_of(SDL_SCANCODE_SPACE) == Button::left);
    CHECK_FALSE(state().news.empty());
    tap("Reset keyboard");
    CHECK(bindings == Bindings{});
}

TEST_CASE("a tilted stick moves a menu once, and again only when it has been held") {
    MenuKeys keys;
    const auto tilt = [&](Sint16 value) {
        return keys.handle(
            {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTY, .value = value}});
    };
    CHECK_FALSE(tilt(9000));
    CHECK(tilt(25000) == MenuKey::down);
    CHECK_FALSE(tilt(30000));
    CHECK_FALSE(keys.repeat(0.1));
    CHECK(keys.repeat(0.5) == MenuKey::down);
    tilt(0);
    CHECK_FALSE(keys.repeat(1));
}

/// A play whose inputs come through the gate.
struct Gated {
    void fake(const std::vector<Input>& inputs) {
        for (const Input& input : gate.pass(inputs)) {
            session.send(input);
        }
        for (int step = 0; step < 4; ++step) {
            session.step();
            events.insert(events.end(), session.events().begin(), session.events().end());
        }
    }

    void tap_in_menu(Button button) {
        gate.withhold(std::vector<Input>{ButtonChange{button, true}, ButtonChange{button, false}});
    }

    Session session{std::make_shared<const World>(world_of_map(flat_map())->level(), test::shipped_moves()), Tuning{}};
    InputGate gate;
    std::vector<Event> events;
};

TEST_CASE_FIXTURE(Gated, "the press that closes a menu does nothing in the game, but held directions carry over") {
    fake({ButtonChange{Button::guard, true}});
    gate.withhold(std::vector<Input>{ButtonChange{Button::guard, false}, ButtonChange{Button::right, true},
                                     ButtonChange{Button::jump, true}});
    CHECK(gate.pass({}) == std::vector<Input>{ButtonChange{Button::right, true}, ButtonChange{Button::guard, false}});
    CHECK(gate.pass(std::vector<Input>{ButtonChange{Button::jump, false}}).empty());
    gate.begin();
    CHECK(gate.pass({}) == std::vector<Input>{ButtonChange{Button::right, true}});
}

TEST_CASE_FIXTURE(Gated, "a motion begun before a pause can be finished after it") {
    fake({ButtonChange{Button::down, true}});
    fake({ButtonChange{Button::right, true}});
    gate.withhold(std::vector<Input>{ButtonChange{Button::down, false}, ButtonChange{Button::right, false}});
    for (int round = 0; round < 20; ++round) {
        tap_in_menu(Button::up);
    }
    tap_in_menu(Button::jump);
    fake({ButtonChange{Button::right, true}});
    fake({ButtonChange{Button::attack, true}});
    const auto started =
        std::ranges::find_if(events, [](const Event& event) { return std::holds_alternative<MoveStarted>(event); });
    REQUIRE(started != events.end());
    CHECK(session.world().moves().moves[std::get<MoveStarted>(*started).move].name == "wave");
}

} // namespace
} // namespace coyote
