#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace coyote {

// A level as plain data, in metres with y up. Its outlines are clean: finite, with no edge shorter than
// `shortest_edge`, and polygons neither flat nor self-crossing.

/// Box2D aborts on edges under 5 mm.
constexpr double shortest_edge = 0.01;

/// Nothing in a level lies further from the origin, where Box2D's floats still resolve `shortest_edge`.
constexpr double farthest_coordinate = 16'000;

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
};

/// Ground with no thickness: an open line that is solid from both sides, or only from above.
struct Ledge {
    Outline points;
    bool one_way = false;
    Surface surface;
    double depth = 0; ///< How thick it was drawn, for the view.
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
};

enum class ZoneKind : std::uint8_t { goal, checkpoint, hazard, coin, sign };

/// A place that does something when touched.
struct Zone {
    ZoneKind kind = ZoneKind::hazard;
    Outline outline;    ///< Anticlockwise if closed.
    bool closed = true; ///< A polyline is only its line.
    std::string text;   ///< A sign's.
};

struct Level {
    std::string title;
    std::uint64_t hash = 0; ///< Of all that bears on play, so that a tape can tell when its level was edited.
    Bounds bounds;          ///< Around everything, the platforms' whole routes included.
    std::optional<Vec2> spawn;
    std::vector<Terrain> terrain;
    std::vector<Ledge> ledges;
    std::vector<Platform> platforms;
    std::vector<Zone> zones;
};

/// All that a platform covers on its way, turning included.
Bounds reach_of(const Platform& platform);

/// Sets `bounds` and `hash` from the rest.
void seal(Level& level);

} // namespace coyote
