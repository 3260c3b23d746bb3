#pragma once

#include "base/geometry.hpp"
#include "level/entity.hpp"
#include "level/hash.hpp"
#include "level/pictures.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace coyote {

// A level as plain data, in metres with y up. Its outlines are clean: finite, with no edge shorter than
// `shortest_edge`, and polygons neither flat nor self-crossing. What is `pictured` is drawn by the map's own tiles, and
// the view need not dress it.

/// Box2D aborts on edges under 5 mm.
constexpr double shortest_edge = 0.01;

/// Nothing in a level lies further from the origin, where Box2D's floats still resolve `shortest_edge`.
constexpr double farthest_coordinate = 16'000;

/// Rounded at a point where no pixel grid falls, so that two ways of working out one place agree.
inline std::int64_t in_thousandths(double value) {
    constexpr double off_the_pixel_grid = 0.4321;
    return static_cast<std::int64_t>(std::floor(value * 1000 + off_the_pixel_grid));
}

struct Surface {
    double speed = 0; ///< A conveyor: m/s, clockwise round the shape, so to the right on its top.
    double grip = 1;  ///< Scales acceleration and braking; less is ice.

    auto operator<=>(const Surface&) const = default;
};

/// One connected mass of solid ground. Solids of one surface that touch are merged into one.
struct Terrain {
    Outline outline;            ///< Anticlockwise.
    std::vector<Outline> holes; ///< Clockwise.
    Surface surface;
    bool pictured = false;
};

/// Ground with no thickness: an open line that is solid from both sides, or only from above.
struct Ledge {
    Outline points;
    bool one_way = false;
    Surface surface;
    double depth = 0; ///< How thick it was drawn, for the view.
    bool pictured = false;
};

/// The way a platform travels.
struct Route {
    Outline points;    ///< Offsets from the platform's start, the first zero. Fewer than two: it stays there.
    bool loop = false; ///< Round and round rather than there and back.
    double speed = 2;  ///< m/s; the mean speed if eased.
    double wait = 0;   ///< Seconds at each end, the start included. A loop has one end.
    bool ease = false;
};

struct Platform {
    std::string name;
    Vec2 centre;
    Outline outline; ///< Anticlockwise, relative to `centre`.
    Route route;
    double spin = 0; ///< Degrees a second, anticlockwise.
    bool one_way = false;
    Surface surface;
    bool pictured = false;
    SharedProperties properties;
    bool solid = true; ///< If not, it is unseen too, and only carries a hazard along its route.
};

enum class PropKind : std::uint8_t { crate, seesaw, bridge, counterweight };

/// A rectangle that Box2D moves.
struct Prop {
    PropKind kind = PropKind::crate;
    std::string name;
    Pose pose;
    Vec2 size;
    double density = 30; ///< kg/m².
    double sag = 0;      ///< How far the middle of an empty bridge hangs, as a share of its length.
    bool pictured = false;
    SharedProperties properties;
    std::optional<std::uint32_t> partner; ///< A counterweight's, among the props.
};

struct EnemySpawn {
    std::string name;
    std::string kind;  ///< A fighter in the move list.
    std::string place; ///< "file:line: object: its kind", to begin a message.
    Vec2 feet;
    double period = 2;        ///< Seconds between a trainer's swings.
    bool guards_goal = false; ///< No goal counts while it lives.
    SharedProperties properties;
};

/// The ways of moving, and the assists, that a level can turn off, each by a map property of its name.
enum class Ability : std::uint8_t {
    air_jumps,
    wall,
    dash,
    sprint,
    crouch,
    fast_fall,
    high_jump,
    corner_correction,
    ledge_nudge,
    cooldown,
    timing_assist,
    platform_speed,
};
constexpr std::array<std::string_view, 12> ability_names{
    "air_jumps",         "wall",        "dash",     "sprint",        "crouch",        "fast_fall", "high_jump",
    "corner_correction", "ledge_nudge", "cooldown", "timing_assist", "platform_speed"};

/// The teaching aids that the view shows over a level.
enum class PracticeKind : std::uint8_t { none, training, parry };
constexpr std::array<std::string_view, 3> practice_names{"none", "training", "parry"};

/// A region gives a level its look and its music. Each is a file in assets/themes.
constexpr std::string_view default_region = "dusk";

struct Level {
    std::string title;
    LevelHash hash; ///< So that a tape or a record can tell of an edit.
    Bounds bounds;  ///< Around everything, the platforms' whole routes included.
    std::optional<Vec2> spawn;
    std::vector<Terrain> terrain;
    std::vector<Ledge> ledges;
    std::vector<Platform> platforms;
    std::vector<Entity> entities;
    std::vector<Prop> props;
    std::vector<EnemySpawn> enemies;
    std::vector<Ability> locked_abilities;
    std::vector<std::string> locked_attacks; ///< Names in the move list.
    std::vector<Outline> backwalls;          ///< Scenery behind a cave, anticlockwise. No part of `hash` or `bounds`.
    std::vector<Outline> covers;             ///< Rock in front of a secret place. Like `backwalls` otherwise.
    PracticeKind practice = PracticeKind::none;
    std::string region{default_region};
    std::string music;      ///< In place of the region's, unless it is empty. No part of `hash`.
    std::uint32_t seed = 0; ///< Chooses the skyline and the sky's tint. 0 leaves that to the title.
    double par = 0;         ///< Seconds for the gold medal, if it has medals. No part of `hash`.
    bool remix = false;     ///< No level waits for it to be finished. No part of `hash`.
    Pictures pictures;
    std::vector<Terrain> plain_ground; ///< The parts of `pictured` terrain that no tile draws, for the view to dress.
    std::vector<std::filesystem::path> sources; ///< The map, then its tilesets, templates and pictures, there or not.
};

/// All that a platform covers on its way, turning included.
Bounds reach_of(const Platform& platform);

/// All that an entity covers as a platform carries it. One on a prop may go anywhere.
Bounds reach_of(const Entity& entity, const Level& level);

Outline corners_of(const Prop& prop);

/// Sets `bounds` and `hash` from the rest, and makes the bodies' names distinct.
void seal(Level& level);

} // namespace coyote
