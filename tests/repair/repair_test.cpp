#include "base/text.hpp"
#include "os/files.hpp"
#include "repair/repair.hpp"
#include "solver/rerouting.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/format/read.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace coyote::repair {
namespace {

/// In metres, with y up.
std::string box(std::string_view kind, const Bounds& where, std::string_view properties = "") {
    return fmt::format(R"(<object type="{}" x="{}" y="{}" width="{}" height="{}">{}</object>)", kind, where.min.x * 10,
                       -where.max.y * 10, where.size().x * 10, where.size().y * 10, properties);
}

std::string with(std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
    std::string text;
    for (const auto& [name, value] : values) {
        text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    return "<properties>" + text + "</properties>";
}

/// The player can only run and jump.
std::string map_of(const std::string& objects, const std::string& tiles = "") {
    return R"(<map tilewidth="10" width="40" height="2">)" + with({{"dash", "0"}, {"sprint", "0"}, {"wall", "0"}}) +
           tiles + "<objectgroup>\n" + box("spawn", {{1, 0}, {1, 0}}) + objects + "\n</objectgroup></map>\n";
}

std::string gap_of(double width) {
    return box("solid", {{-3, -3}, {8, 0}}) + box("solid", {{8 + width, -3}, {30, 0}}) +
           box("goal", {{26, 0}, {27, 2}});
}

solver::Solution solved(const std::string& bytes) {
    return solver::solve({.world = world_of(bytes, "level.tmx", {}), .seeks_fine_routes = false});
}

Request request_for(const std::string& bytes, double least_window_seconds) {
    Request request{.bytes = bytes,
                    .map = std::make_shared<const tiled::Map>(tiled::read_map(bytes, "level.tmx")),
                    .level = {.world = world_of(bytes, "level.tmx", {})},
                    .solution = solved(bytes),
                    .least_window_seconds = least_window_seconds};
    const std::vector<Fault> faults = faults_of(request.solution, least_window_seconds);
    request.fault = faults.empty() ? fault_of(request.solution.route->timings.at(0)) : faults.front();
    return request;
}

/// Each must hold in a fresh search of its own bytes.
std::vector<Repair> proved_repairs(const std::string& bytes, double least_window_seconds, Fault::Kind kind) {
    const Request request = request_for(bytes, least_window_seconds);
    REQUIRE(request.fault.kind == kind);
    std::vector<Repair> repairs = find_repairs(request);
    REQUIRE_FALSE(repairs.empty());
    for (const Repair& repair : repairs) {
        CAPTURE(repair.text());
        const solver::Solution after = solved(repair.bytes);
        CHECK(after.route.has_value());
        CHECK(faults_of(after, least_window_seconds).empty());
    }
    return repairs;
}

TEST_CASE("a gap that is too wide is closed by no more than the window needs") {
    const std::vector<Repair> repairs = proved_repairs(map_of(gap_of(10)), 0.15, Fault::Kind::blocked);
    CHECK(repairs.size() > 1);
    CHECK(std::ranges::any_of(repairs, [](const Repair& repair) {
        return repair.action.starts_with("extend this ledge by 2.") && *repair.window_seconds < 0.18;
    }));
    CHECK(std::ranges::is_sorted(repairs, {}, &Repair::size));
}

TEST_CASE("a tight jump is widened, on sculpted ground and on tiles") {
    const std::string sculpted =
        box("solid", {{-3, -3}, {8, 0}}) + box("goal", {{26, 0}, {27, 2}}) +
        R"(<object type="solid" x="160" y="0"><polygon points="0,0 140,0 140,30 4,30 -1,10"/></object>)";
    const std::vector<Repair> reshaped = proved_repairs(map_of(sculpted), 0.2, Fault::Kind::tight);
    CHECK(std::ranges::any_of(
        reshaped, [](const Repair& repair) { return repair.at.x > 15 && repair.edit.changed.size() == 1; }));

    std::string cells;
    for (int cell = 0; cell < 80; ++cell) {
        cells += cell % 40 < 8 || cell % 40 >= 16 ? "1," : "0,";
    }
    const std::string tiles = R"(<layer class="solid"><data encoding="csv">)" + cells + "</data></layer>";
    CHECK(proved_repairs(map_of(box("goal", {{26, 0}, {27, 2}}), tiles), 0.2, Fault::Kind::tight)
              .front()
              .edit.added.size() == 1);
}

TEST_CASE("a stretch is searched with the power and the signal that the player brings from far back") {
    const std::string ground =
        box("solid", {{-3, -3}, {38, 0}}) + box("solid", {{49.5, -3}, {70, 0}}) + box("goal", {{66, 0}, {67, 2}});
    const Request request =
        request_for(map_of(ground + box("pickup", {{4, 0}, {5, 1}}, with({{"power", "air_jump"}, {"duration", "0"}})) +
                           box("switch", {{6, 0}, {7, 1}}, with({{"sends", "gate"}})) +
                           box("door", {{42, -9}, {43, 20}}, with({{"when", "gate"}}))),
                    solver::widest_window);
    const solver::Rerouter rerouter{request.level, request.solution, request.fault.step};
    const auto all = [](const solver::Timing&) { return true; };
    CHECK_FALSE(rerouter.through_stretch(request.level, {solver::widest_window, all}));
    const auto stretch = rerouter.through_stretch(request.level, {0.05, all});
    REQUIRE(stretch);
    CHECK(rerouter.to_goal(request.level, *stretch));
}

TEST_CASE("the old inputs meet a demand once the landing is near enough") {
    const Request request = request_for(map_of(gap_of(7.6)), 0.2);
    const solver::Rerouter rerouter{request.level, request.solution, request.fault.step};
    const auto meet_it_over = [&](double width) {
        return rerouter.old_inputs_meet({.world = world_of(map_of(gap_of(width)), "level.tmx", {})},
                                        {0.2, [](const solver::Timing&) { return true; }});
    };
    CHECK(meet_it_over(6));
    CHECK_FALSE(meet_it_over(7.4));
    CHECK_FALSE(meet_it_over(10));
}

TEST_CASE("a tight input is settled only by the whole series of tries") {
    solver::Request level{.world = world_of(map_of(gap_of(7.6)), "level.tmx", {}), .least_window_seconds = 0.2};
    CHECK(faults_of(solver::solve(level), 0.2).at(0).is_settled);
    level.widening = solver::Widening::none;
    CHECK_FALSE(faults_of(solver::solve(level), 0.2).at(0).is_settled);
}

TEST_CASE("repairs are offered as they are proved, and the smallest stay") {
    Request request = request_for(map_of(gap_of(10)), 0.15);
    request.most = 1;
    const double smallest = find_repairs(request).at(0).size;
    std::vector<double> offered;
    request.on_repairs = [&](const std::vector<Repair>& repairs) {
        REQUIRE(repairs.size() == 1);
        offered.push_back(repairs.front().size);
    };
    CHECK(find_repairs(request).at(0).size == smallest);
    CHECK(offered.at(offered.size() - 1) == smallest);
    CHECK(std::ranges::is_sorted(offered, std::greater{}));
}

TEST_CASE("a door that shuts too soon is held longer") {
    const std::string level = box("solid", {{-3, -3}, {30, 0}}) + box("goal", {{26, 0}, {27, 2}}) +
                              box("switch", {{3, 0}, {4, 1}}, with({{"sends", "open"}, {"seconds", "1"}})) +
                              box("door", {{20, 0}, {21, 9}}, with({{"when", "open"}}));
    const Repair first = proved_repairs(map_of(level), 0.15, Fault::Kind::blocked).front();
    CHECK(first.action.starts_with("hold the door"));
    CHECK(first.size < 1.5);
}

TEST_CASE("a wall that is too high gets a step, and a pit a way out") {
    const std::string wall =
        box("solid", {{-3, -3}, {30, 0}}) + box("solid", {{12, 0}, {30, 4.2}}) + box("goal", {{26, 4.2}, {27, 6}});
    CHECK(proved_repairs(map_of(wall), 0.1, Fault::Kind::blocked).front().action.starts_with("add a"));
    const std::string pit = box("solid", {{-3, -8}, {8, 0}}) + box("solid", {{8, -8}, {12, -6}}) +
                            box("solid", {{12, -8}, {30, 0}}) + box("goal", {{26, 0}, {27, 2}});
    CHECK(proved_repairs(map_of(pit), 0.1, Fault::Kind::trap).front().outcome == "no trap");
}

TEST_CASE("a ledge that is moved takes along what stands on it, and never makes the next jump tighter still") {
    const auto gaps = [](double second) {
        return map_of(box("solid", {{-3, -3}, {8, 0}}) + box("solid", {{16.1, -3}, {21, 0}}) +
                      box("checkpoint", {{20, 0}, {21, 2}}) + box("solid", {{21 + second, -3}, {50, 0}}) +
                      box("goal", {{46, 0}, {47, 2}}));
    };
    const auto is_a_move = [](const Repair& repair) { return repair.action.starts_with("move this ledge"); };
    const std::vector<Repair> repairs = find_repairs(request_for(gaps(4), 0.1));
    const auto move = std::ranges::find_if(repairs, is_a_move);
    REQUIRE(move != repairs.end());
    CHECK(move->edit.changed.size() == 2);

    const Request request = request_for(gaps(8), 0.1);
    REQUIRE(faults_of(request.solution, 0.1).size() == 2);
    for (const Repair& repair : find_repairs(request)) {
        CAPTURE(repair.action);
        CHECK(solver::tightest_window(solved(repair.bytes).route->timings) >
              solver::tightest_window(request.solution.route->timings) - 0.01);
    }
}

TEST_CASE("a wanted window moves the landing nearer or away") {
    for (const double wanted : {0.12, 0.5}) {
        Request request = request_for(map_of(gap_of(6)), 0);
        request.least_window_seconds = wanted;
        request.aim = Aim::set_window;
        const std::vector<Repair> moves = find_repairs(request);
        REQUIRE(moves.size() == 1);
        CHECK(moves[0].action.starts_with("move this ledge"));
        CHECK(moves[0].action.ends_with(wanted < 0.3 ? "right" : "left"));
        CHECK(moves[0].edit.changed.size() == 2); // The goal goes along.
        CHECK(gives_window(moves[0], wanted));
        CHECK(solved(moves[0].bytes).route->tightest_input()->seconds == doctest::Approx(wanted + 0.015).epsilon(0.02));
    }
}

TEST_CASE("a landing that is joined to other ground has its edge moved") {
    Request request = request_for(map_of(gap_of(6) + box("solid", {{30, -3}, {32, 5}})), 0);
    request.least_window_seconds = 0.12;
    request.aim = Aim::set_window;
    CHECK(find_repairs(request).at(0).action.starts_with("shorten this ledge"));
}

TEST_CASE("the dead end is a wide gap before the goal, and not the top of a door behind the player") {
    const std::string level = box("solid", {{-3, -3}, {12, 0}}) + box("solid", {{27, -3}, {40, 0}}) +
                              box("goal", {{38, 0}, {39, 2}}) + box("door", {{-2, 0}, {-1, 6}});
    const solver::Solution solution = solved(map_of(level));
    CHECK_FALSE(solution.finished);
    CHECK(solution.dead_end.value().nearest_miss.value().target.x == doctest::Approx(27).epsilon(0.02));
}

TEST_CASE("solve --repair-out writes a copy that passes, and never over a person's file") {
    const ScratchFolder folder;
    const std::string level = map_of(gap_of(8) + R"(<object template="coin.tx" x="20" y="-10"/>)");
    write_atomically(folder / "coin.tx", R"(<template><object type="coin"/></template>)");
    write_atomically(folder / "level.tmx", level);
    std::filesystem::create_directory(folder / "out");
    const auto repair_to = [&](const std::string& file, const std::string& window) {
        return run_coyote(folder.path(),
                          {"solve", "level.tmx", "--json", "--min-window", window, "--repair-out", file});
    };
    for (int run = 0; run < 2; ++run) { // Its own output may be replaced.
        const Finished done = repair_to("out/fixed.tmx", "200");
        CHECK(done.status == 0);
        CHECK(nlohmann::json::parse(done.output)["repairs"][0]["window_ms"] >= 200);
    }
    CHECK(run_coyote(folder.path(), {"solve", "out/fixed.tmx", "--min-window", "200"}).status == 0);

    write_atomically(folder / "mine.tmx", level);
    for (const char* file : {"mine.tmx", "level.tmx", "fixed.tmj"}) {
        CHECK(repair_to(file, "200").status == 2);
    }
    CHECK(content_of(folder / "mine.tmx") == level);
    CHECK(content_of(folder / "level.tmx") == level);
    CHECK(repair_to("unneeded.tmx", "10").status == 0);
    CHECK_FALSE(std::filesystem::exists(folder / "unneeded.tmx"));
}

} // namespace
} // namespace coyote::repair
