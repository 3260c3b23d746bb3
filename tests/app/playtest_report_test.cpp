#include "app/commands/html/playtest_report.hpp"
#include "support/flat_map.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

playtest::Result result_with(double deaths, const std::string& cause) {
    return {.skill = "<hostile>",
            .players = 200,
            .finished = 1,
            .deaths = deaths,
            .spots = {{{1, 0}, deaths, cause}},
            .death_places = Outline(static_cast<std::size_t>(deaths * 200), {1, 0}),
            .along = {{{}, deaths, 1}},
            .complete = true};
}

TEST_CASE("the report of a playtest ranks its levels, draws their deaths, and keeps users' text as text") {
    const solver::Request level{world_of_map(R"(<map orientation="orthogonal" width="8" height="8" tilewidth="32"
        tileheight="32"><properties><property name="title" value="&lt;hostile>"/></properties><objectgroup id="1">
        <object id="1" type="solid" x="-16" y="0" width="144" height="32"/>)" +
                                             std::string(spawn_object) + "</objectgroup></map>")};
    const solver::Solution solution{.route = solver::Walkthrough{.path = {{0, 0}, {3, 0}}}};
    html::PlaytestReport report;
    report.add("gentle.tmx", level, solution, result_with(0.1, "jumped late"), {});
    report.add("<hostile>.tmx", level, solution, result_with(3, "beaten by a <hostile>"), {});
    report.add_unsearched("sealed.tmx", "blocked");
    const std::string page = report.page();
    CHECK(page.find("in 3 levels") != std::string::npos);
    CHECK(page.find("beaten by a &#60;hostile&#62;") < page.find("gentle.tmx"));
    CHECK(page.find("gentle.tmx") < page.find("sealed.tmx"));
    CHECK(page.find(R"(<g class="heat"><path)") != std::string::npos);
    CHECK(page.find("<hostile") == std::string::npos);
    CHECK(page.find("<script") == std::string::npos);
}

} // namespace
} // namespace coyote
