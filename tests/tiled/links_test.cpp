#include "tiled/maps.hpp"

#include <doctest/doctest.h>

using namespace coyote;

namespace {

std::string thing(int id, const std::string& kind, const std::string& properties = "", const std::string& name = "") {
    return object("id='" + std::to_string(id) + "' name='" + name + "' type='" + kind + "' x='" +
                      std::to_string(50 * id) + "' width='20' height='10'",
                  settings(properties));
}

std::string named(const std::string& property, const std::string& name) {
    return setting(property, name, "string");
}

std::string refers(const std::string& property, int id) {
    return setting(property, std::to_string(id), "object");
}

std::string refusal_of_links(const std::string& objects) {
    try {
        level_of(objects);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

} // namespace

TEST_CASE("a link is a name in any letter case, or a reference") {
    for (const bool by_name : {true, false}) {
        const auto link = [&](const char* property, const char* name, int id) {
            return by_name ? named(property, name) : refers(property, id);
        };
        const Level level = level_of(
            thing(1, "coin", link("rides", " LIFT", 3)) + thing(2, "platform") + thing(3, "platform", "", "Lift") +
            thing(4, "passage", link("to", "cellar", 5)) + thing(5, "passage", "", "cellar") +
            thing(6, "counterweight", link("partner", "b", 7)) + thing(7, "counterweight", "", "b"));
        CHECK(level.entities[0].carrier->index == 1);
        CHECK(level.entities[1].destination == 2U);
        CHECK(level.props[0].partner == 1U);
        CHECK(level.props[1].partner == 0U);
    }
}

TEST_CASE("a reference from either end makes a signal") {
    for (const std::string& objects :
         {thing(1, "switch") + thing(2, "door", refers("when", 1)),
          thing(1, "switch", refers("sends", 2)) + thing(2, "door"),
          thing(1, "switch", named("sends", "Open")) + thing(2, "door", refers("when", 1))}) {
        const Level level = level_of(objects);
        CHECK_FALSE(level.entities[0].properties->sends.empty());
        CHECK(level.entities[0].properties->sends == level.entities[1].properties->when);
    }
}

TEST_CASE("a loose end names the object and the likely name") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {thing(1, "switch", named("sends", "open")) + thing(2, "door", named("when", "not opne")),
         "nothing sends 'opne'; did you mean 'open'?"},
        {thing(1, "passage", "", "cellar") + thing(2, "passage", named("to", "celar")),
         "no passage is named 'celar'; did you mean 'cellar'?"},
        {thing(1, "coin", "", "lift") + thing(2, "coin", named("rides", "lift")),
         "no platform or prop is named 'lift'"},
        {thing(1, "platform", "", "a") + thing(3, "platform", "", "a") + thing(2, "coin", named("rides", "a")),
         "more than one"},
        {thing(2, "coin", refers("rides", 9)), "object 9, which is not in the map"},
        {thing(2, "counterweight"), "needs a 'partner'"},
        {thing(2, "counterweight", named("partner", "a"), "a"), "another counterweight"},
        {thing(2, "tuning", setting("jump.hieght", "6")), "did you mean 'jump.height'?"},
        {thing(2, "tuning", setting("physics.hz", "60")), "no zone can set it"}};
    for (const auto& [objects, words] : cases) {
        const std::string message = refusal_of_links(objects);
        CAPTURE(message);
        CHECK(message.find("object 2") != std::string::npos);
        CHECK(message.find(words) != std::string::npos);
    }
}

TEST_CASE("ground with a signal stays apart from the rest, and a hazard with a route gets a carrier") {
    const Level level =
        level_of(thing(1, "key", named("sends", "a")) + thing(2, "solid", named("when", "a")) +
                 thing(3, "oneway", named("when", "a")) + thing(4, "hazard", setting("dx", "3"), "saw"));
    CHECK(level.terrain.empty());
    CHECK(level.ledges.empty());
    CHECK(level.entities.size() == 4);
    REQUIRE(level.platforms.size() == 1);
    CHECK_FALSE(level.platforms[0].solid);
    CHECK(level.platforms[0].name == "saw");
}

TEST_CASE("a hazard with a route and a signal travels only while it is there") {
    const Level level =
        level_of(thing(1, "key", named("sends", "a")) + thing(2, "hazard", setting("dx", "3") + named("when", "a")));
    REQUIRE(level.platforms.size() == 1);
    CHECK(level.platforms[0].properties->when == "a");
    CHECK(level.entities.back().properties->when == "a");
}

TEST_CASE("stacked ladders have one top") {
    const Level level = level_of(object("type='ladder' y='10' width='10' height='10'") +
                                 object("type='ladder' width='10' height='10'"));
    CHECK(level.entities[0].continues_above);
    CHECK_FALSE(level.entities[1].continues_above);
}

TEST_CASE("the hash notices what a link leads to, and a zone's settings") {
    const std::string lifts = thing(1, "platform", "", "a") + thing(2, "platform", "", "b");
    CHECK(level_of(lifts + thing(3, "coin", named("rides", "a"))).hash !=
          level_of(lifts + thing(3, "coin", named("rides", "b"))).hash);
    CHECK(level_of(lifts + thing(3, "coin", named("rides", "a"))).hash ==
          level_of(lifts + thing(3, "coin", refers("rides", 1))).hash);
    CHECK(level_of(thing(1, "tuning", setting("jump.height", "6"))).hash !=
          level_of(thing(1, "tuning", setting("jump.height", "5"))).hash);
    CHECK(level_of(thing(1, "ladder")).hash != level_of(thing(1, "water")).hash);
}
