#include "base/error.hpp"
#include "os/files.hpp"
#include "playtest/result_text.hpp"
#include "playtest/situation.hpp"
#include "playtest/way_finding.hpp"
#include "session/start.hpp"
#include "solver/solving.hpp"
#include "solver/windows/measure.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/load.hpp"

using namespace coyote;
using namespace coyote::test;
using playtest::Result;

namespace {

const std::filesystem::path project{COYOTE_SOURCE_DIR};

playtest::Skill skill(std::string_view name) {
    const std::vector<playtest::Skill> skills = playtest::load_skills(project / "assets" / playtest::skills_file_name);
    return *std::ranges::find(skills, name, &playtest::Skill::name);
}

playtest::Request playtest_of(const Stage& stage, std::optional<double> spread = {}, const Tuning& tuning = plain) {
    playtest::Request request{.level = request_for(stage, tuning), .skill = skill("average"), .spread = spread};
    request.solution = solver::solve(request.level);
    REQUIRE(request.solution.route);
    return request;
}

Result played_by(playtest::Request request, std::string_view name, std::size_t players = 200) {
    request.skill = skill(name);
    request.players = players;
    return playtest::play(request);
}

} // namespace

TEST_CASE("simulated players miss a jump as often as its window says") {
    const playtest::Request request = playtest_of(gap(7.5), 0.08);
    const double window = request.solution.route->tightest_input()->seconds;
    const Result result = played_by(request, "average", 400);
    CHECK(result.first_try == near(std::erf(window / (2 * std::numbers::sqrt2 * 0.08)), 0.07));
    CHECK(result.finished == 1);
    CHECK(result.deaths == near(1 / result.first_try - 1, 0.25));
    REQUIRE(!result.spots.empty());
    CHECK(result.spots[0].at.x == near(6.3, 0.5)); // Where they left the ground, and not where they fell to.
    CHECK(result.spots[0].at.y == near(0, 0.05));
    CHECK(result.spots[0].cause.starts_with("jumped"));
    CHECK(result.death_places.size() == static_cast<std::size_t>(std::lround(result.deaths * 400)));
    CHECK(result.along[0].deaths + result.along[1].deaths == near(result.deaths));
}

TEST_CASE("an easy jump kills a few novices, a walk nobody, and better players die less") {
    const Result easy = played_by(playtest_of(gap(5.5)), "novice", 600);
    CHECK(easy.deaths > 0);
    CHECK(easy.deaths < 0.15);
    const Result walk = played_by(playtest_of(with_goal(Stage{}.floor(), 20)), "novice", 20);
    CHECK(walk.first_try == 1);
    const playtest::Request hard = playtest_of(gap(8));
    CHECK(played_by(hard, "novice").deaths > 1.5 * played_by(hard, "expert").deaths);
}

TEST_CASE("the seed decides a playtest, and the threads do not") {
    playtest::Request request = playtest_of(gap(8));
    request.ghosts = 3;
    const Result first = playtest::play(request);
    request.level.threads = 1;
    const Result alone = playtest::play(request);
    CHECK((alone.death_places == first.death_places));
    REQUIRE(alone.ghosts.size() == 3);
    CHECK((alone.ghosts[2].feet == first.ghosts[2].feet));
    request.seed = 2;
    CHECK((playtest::play(request).death_places != first.death_places));
}

TEST_CASE("a player gives up after 50 deaths at one checkpoint") {
    const playtest::Request request = playtest_of(gap(8), 100);
    const Result result = played_by(request, "average", 6);
    CHECK(result.finished < 1);
    CHECK(result.deaths <= playtest::most_deaths_at_a_checkpoint);
    CHECK(result.deaths >= (1 - result.finished) * playtest::most_deaths_at_a_checkpoint);
}

TEST_CASE("after a death, players wait for a ferry that is in another phase") {
    Stage stage = with_goal(Stage{}.floor(-3, 6).floor(13.8, 20).floor(46, 56), 52);
    stage.platform(box(40, -0.5, 43, 0), {.route = shuttle({-19, 0}, 4, 0.5)});
    const Result result = played_by(playtest_of(stage, 0.06), "expert", 60);
    CHECK(result.finished == 1);
    CHECK(result.restarts == 0);
    REQUIRE(!result.spots.empty());
    CHECK(result.spots[0].at.x < 8);
    CHECK(result.spots[0].deaths > 0.75 * result.deaths);
}

TEST_CASE("one who falls somewhere harmless finds the way back") {
    // The way out of the pit is by steps that the route never touches.
    Stage stage = with_goal(Stage{}.floor(-1, 6).floor(13.6, 24).floor(-12, 14, -6.5), 20);
    stage.solid(-6, -7, -3.5, -4).solid(-12, -7, -6, -1.5).solid(-13, -7, -12, 9);
    const playtest::Request request = playtest_of(stage, 0.1);
    const Result result = played_by(request, "average", 30);
    CHECK(result.finished == 1);
    CHECK(result.restarts < 0.2);
    CHECK(*result.seconds < 4 * request.solution.route->seconds + 10);
    const auto slowest = std::ranges::max(result.along, {}, &playtest::Stretch::seconds);
    CHECK(slowest.seconds > 1.5);
}

TEST_CASE("one who got by without a switch takes up the route beyond it") {
    Stage stage = with_goal(Stage{}.floor(-9, 12).floor(17, 24).floor(29, 40), 36);
    stage.entity(box(-8, 0, -7, 1), ObjectKind::switch_, {.sends = "open"})
        .entity(box(4, 0, 5, 20), ObjectKind::door, {.when = "open"});
    const playtest::Request request = playtest_of(stage);
    const playtest::WayFinder ways{request, plain};
    const World world{stage.level(), shipped_moves()};
    const Rollout beyond{
        world, plain, starting_state(world, plain, Start{.position = {21, 0}}),
        RolloutProps{world.level(), world.map(), starting_motions(world.map()), 1.0 / plain.hz, all_prop_kinds}};
    CHECK_FALSE(ways.rejoin(beyond, 0, 0).has_value());
    CHECK(ways.skip_ahead(beyond, 0).has_value());
    CHECK_FALSE(ways.skip_ahead(beyond, ways.route().size()).has_value());
}

TEST_CASE("a checkpoint that is reached while a timer runs sends nobody back to a switch that has done its work") {
    Stage stage = with_goal(Stage{}.floor(-1, 56).floor(63, 70), 68);
    stage.entity(box(1, 0, 2, 1), ObjectKind::switch_, {.sends = "open", .seconds = 8})
        .entity(box(6, 0, 7, 20), ObjectKind::door, {.when = "open"})
        .entity(box(48, 0, 49, 9), ObjectKind::checkpoint);
    playtest::Request request = playtest_of(stage);
    request.solution.graph.reset(); // As where the search's own ways do not cover the state.
    const Result result = played_by(request, "novice", 40);
    REQUIRE(result.deaths > 0.1);
    CHECK(result.finished == 1);
    CHECK(result.restarts == 0);
}

TEST_CASE("players shoot a switch with a move that takes a motion") {
    const Result result = played_by(playtest_of(shooting_range(10)), "average", 40);
    CHECK(result.finished == 1);
    CHECK(result.restarts < 0.5);
}

TEST_CASE("one who is trapped starts again, which is no death") {
    Stage stage = with_goal(Stage{}.floor(-1, 6).floor(13.6, 24).floor(5, 14, -9), 20);
    stage.solid(4, -9, 6, 0).solid(13.6, -9, 15, 0);
    const Result result = played_by(playtest_of(stage, 0.1), "average", 30);
    CHECK(result.restarts > 0.1);
    CHECK(result.deaths == 0);
    CHECK(result.finished > 0.9);
}

TEST_CASE("one who is swept to their death has died, and not started again") {
    Stage stage = with_goal(Stage{}.floor(-1, 6).floor(13.6, 24), 20);
    stage.entity(box(-9, -16, 30, -5), ObjectKind::water).entity(box(-9, -16, 30, -5), ObjectKind::wind, {.vy = -14});
    const Result result =
        played_by(playtest_of(stage.entity(box(-9, -17, 30, -16), ObjectKind::hazard), 0.1), "average", 30);
    CHECK(result.deaths > 0.1);
    CHECK(result.restarts == 0);
}

TEST_CASE("situations differ by the time that it takes to make up the difference") {
    const solver::Request level = request_for(gap(12)
                                                  .platform(box(6, -0.5, 8, 0), {.route = shuttle({8, 0}, 4)})
                                                  .entity(box(2, 0, 3, 1), ObjectKind::switch_, {.sends = "open"}));
    const Rollout start{*level.world, level.tuning, initial_state(*level.world, level.tuning)};
    const auto after = [&](double seconds, int side = 0) {
        Rollout game = start;
        while (game.seconds() < seconds) {
            solver::advance(game, solver::towards(side));
        }
        return game;
    };
    const auto situation = [](const Rollout& game) {
        return playtest::Situation{game, 0, {}, box_of(game.player()), true};
    };
    const playtest::Situation first = situation(after(0.5));
    const double period = solver::period_of(*level.world, 0);
    CHECK(situation(after(0.5 + period)).from(first, 0).seconds < 0.01);
    CHECK(situation(after(1.5)).from(first, 0).seconds == near(1, 0.01));

    const playtest::Situation::Difference joined = situation(after(1.5)).from(first, 2);
    CHECK(joined.seconds < 0.01);
    CHECK(joined.later == near(1, 0.01));

    Rollout moved = after(0.5);
    moved.edit_state().player.position.x += 0.1 * level.tuning.run_speed;
    CHECK(situation(moved).kind() == first.kind());
    CHECK(situation(moved).from(first, 0).seconds == near(0.1, 0.001));
    CHECK(situation(after(0.5, 1)).kind() != first.kind()); // The switch is on.
}

TEST_CASE("players correct a jump in the air") {
    const playtest::Request request =
        playtest_of(with_goal(Stage{}.floor(-1, 6).floor(9.5, 10.5).floor(14, 24), 20), 0.09);
    playtest::Request heedless = request;
    heedless.skill.attention = heedless.skill.learning = 0;
    CHECK(played_by(request, "expert").deaths < 0.8 * playtest::play(heedless).deaths);
}

TEST_CASE("a playtest that is stopped keeps the players who are done") {
    playtest::Request request = playtest_of(gap(5));
    request.level.threads = 1;
    request.go_on = [](double share) { return share < 0.25; };
    const Result result = playtest::play(request);
    CHECK(result.players == 50);
    CHECK(result.finished == 1);
    CHECK_FALSE(result.complete);
}

TEST_CASE("a comparison finds what a tuning made harder, and takes no chance for a change") {
    playtest::Request request = playtest_of(gap(6.5));
    const Result before = playtest::play(request);
    request.seed = 2;
    CHECK_FALSE(playtest::compare(before, playtest::play(request)).level);
    Tuning low = plain;
    low.jump_height = 2.2;
    const Result after = playtest::play(playtest_of(gap(6.5), {}, low));
    const playtest::Comparison comparison = playtest::compare(before, after);
    CHECK(comparison.level == playtest::Shift::harder);
    REQUIRE(!comparison.spots.empty());
    CHECK(comparison.spots[0].spot.deaths > comparison.spots[0].old_deaths);
    CHECK(playtest::compare(after, before).level == playtest::Shift::easier);
    CHECK(playtest::is_harder(after, before));
}

TEST_CASE("with no errors, an expert gets through the machines and the boss by their tapes") {
    for (const std::string name : {"machines", "02-ferry-canyon", "12-the-pumas-crown"}) {
        CAPTURE(name);
        playtest::Request request{
            .level = {std::make_shared<const World>(load_level(project / "levels" / (name + ".tmx")), shipped_moves())},
            .spread = 0};
        request.solution.route = solver::walk_through(request.level, load_tape(project / "levels" / (name + ".tape")));
        REQUIRE(request.solution.route);
        const Result result = played_by(request, "expert", 3);
        CHECK(result.finished == 1);
        if (!name.starts_with("12")) {
            CHECK(result.deaths + result.restarts < 1);
        } else { // The puma can beat even an expert, who still sees his attacks late.
            request.spread.reset();
            CHECK(played_by(request, "novice", 4).spots.at(0).cause == "beaten by The Mesa Puma");
        }
    }
}

TEST_CASE("a mistake in the file of skills is named") {
    const ScratchFolder folder;
    const auto error_in = [&](std::string_view text) -> std::string {
        write_atomically(folder / "players.toml", text);
        try {
            (void)playtest::load_skills(folder / "players.toml");
        } catch (const InputError& error) {
            return error.what();
        }
        return {};
    };
    CHECK(error_in("\xEF\xBB\xBF[Child]\r\nSPREAD_MS = 90\r\nreaction_ms = 400\r\n").empty());
    CHECK(error_in("[child]\nspread_ms = 90\n").ends_with("child.reaction_ms is missing"));
    CHECK(error_in("[child]\nspread_ms = -1\nreaction_ms = 400\n")
              .ends_with(":2: child.spread_ms must be a number from 0 to 1000"));
    CHECK(error_in("[child]\nspread = 90\n").find("has no key") != std::string::npos);
    CHECK(error_in("child = 3\n").ends_with("child must be a table"));
    CHECK(error_in("").ends_with("it has no skill, such as [average]"));
}

TEST_CASE("players wait for what comes by itself, and shoot what shuts the way and cannot be walked up to") {
    const auto check_easy = [](const Stage& stage) {
        const Result result = played_by(playtest_of(stage), "expert", 12);
        CHECK(result.finished == 1);
        CHECK(result.deaths + result.restarts < 0.5);
    };
    const Stage corridor = with_goal(room(), 18).solid(-3, 3, 20, 4);
    SUBCASE("a fire that goes out for a second") {
        check_easy(Stage{corridor}
                       .entity(box(2, 0, 2.5, 3), ObjectKind::switch_, {.sends = "short", .seconds = 2})
                       .entity(box(2, 0, 2.5, 3), ObjectKind::switch_, {.sends = "long", .seconds = 3})
                       .entity(box(10, 0, 10.5, 3), ObjectKind::hazard, {.when = "short"})
                       .entity(box(10, 0, 10.5, 3), ObjectKind::hazard, {.when = "not long"}));
    }
    SUBCASE("a rattler behind a fire") {
        Stage stage = Stage{corridor}.moves(shipped_moves()).enemy("rattler", 11);
        stage.contents().enemies[0].properties = {{.sends = "beaten"}};
        check_easy(stage.entity(box(6, 0, 9, 3), ObjectKind::hazard, {.when = "not beaten"}));
    }
    SUBCASE("a crate that would plug a crawlway") {
        check_easy(Stage{corridor}.solid(12, 1, 16, 3).crate(box(5, 0, 6.2, 1.2)));
    }
}

TEST_CASE("players who have had to restart stay on a counterweight for as long as the route did") {
    // The pan is the only way across, and its partner carries a door out of a fire.
    Stage stage = with_goal(Stage{}.floor(-4, 4).floor(7, 17).floor(44, 54).solid(4, -7, 7, -5), 51);
    stage.solid(-4, 6, 17, 7).solid(16, 0, 17, 6).entity(box(39, -5, 44, -0.8), ObjectKind::hazard);
    stage = with_passage(with_counterweights(stage, {5.5, -0.25}, {41.5, -3.25}), {13, 0}, {41.5, -3});
    stage.contents().entities.back().carrier = Carrier{CarrierKind::prop, 1};
    CHECK(played_by(playtest_of(stage, {}, Tuning{}), "expert", 12).finished > 0.9);
}

TEST_CASE("players hold a platform's plate for as long as the route did") {
    const Stage stage =
        with_goal(Stage{}.floor(-9, 24).floor(38, 46), 43)
            .entity(box(-5, 0, -3, 0.3), ObjectKind::switch_, {.sends = "w", .by = Trigger::weight})
            .platform(box(30, -9.5, 32, -9), {.route = shuttle({0, 18}, 3), .properties = {{.when = "w"}}});
    CHECK(played_by(playtest_of(stage), "expert", 12).finished > 0.5);
}
