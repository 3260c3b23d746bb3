#pragma once

#include "playtest/skills.hpp"
#include "solver/solve.hpp"

// Simulated players, who follow a level's route with a person's errors. docs/simulated-players.md has the model.

namespace coyote::playtest {

/// A player gives up after this many deaths at one checkpoint.
constexpr int most_deaths_at_a_checkpoint = 50;

struct Request {
    solver::Request level;     ///< Its world, tuning and threads. The result does not depend on the threads.
    solver::Solution solution; ///< It must have a route.
    Skill skill;
    std::size_t players = 200;
    std::uint64_t seed = 1;
    std::optional<double> spread; ///< In seconds: the standard deviation of every timing, in place of the skill's.
    std::size_t ghosts = 0;       ///< How many of the first players' paths to keep.

    /// Asked many times a second, on the caller's thread, with the share that has played. Returning false ends the
    /// playtest, which keeps the players who are done.
    std::function<bool(double)> go_on;
};

/// Deaths that lie close together.
struct Spot {
    Vec2 at;                  ///< Where they died, or for a fall where they left the ground.
    double deaths = 0;        ///< The mean for a player.
    std::string cause;        ///< The commonest, as "jumped early" or "beaten by a scorpion".
    double route_seconds = 0; ///< When the route passes it.
};

/// A second of the route, for a chart of the difficulty along it. The figures are means for a player.
struct Stretch {
    Vec2 at; ///< Where it begins.
    double deaths = 0;
    double seconds = 0; ///< Spent in it, over all tries.
};

/// One player's feet, `Ghost::hz` times a second from the start. Nothing while they are dead.
struct Ghost {
    static constexpr int hz = 15;
    std::vector<std::optional<Vec2>> feet;
    bool finished = false;
};

struct Result {
    std::string skill;
    std::size_t players = 0; ///< Who played; fewer than were asked for if it was stopped.
    double finished = 0;     ///< The share who reached the goal,
    double first_try = 0;    ///< and who did so with no death.
    double deaths = 0;       ///< The mean for a player.
    double restarts = 0;     ///< The mean of the times that a player found no way on, and went back to the checkpoint.
    std::optional<double> seconds;  ///< The median of those who finished, deaths included.
    std::vector<Spot> spots;        ///< The worst first.
    std::vector<Vec2> death_places; ///< Of every death, placed as a spot is.
    std::vector<Stretch> along;     ///< One for each second of the route.
    std::vector<Ghost> ghosts;
    bool complete = false; ///< False if it was stopped.
};

Result play(const Request& request);

enum class Shift : std::uint8_t { harder, easier };
constexpr std::string_view name_of(Shift shift) {
    return shift == Shift::harder ? "harder" : "easier";
}

struct SpotChange {
    Spot spot; ///< With its deaths now, which may be none.
    double old_deaths = 0;
};

/// What has changed by more than chance would explain.
struct Comparison {
    std::optional<Shift> level;
    std::vector<SpotChange> spots; ///< The largest change first.
};

Comparison compare(const Result& before, const Result& after);

/// For ranking levels: fewer who finish, and then more deaths.
bool is_harder(const Result& one, const Result& other);

} // namespace coyote::playtest
