#pragma once

#include "base/vec2.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace coyote {

// A figure as data, in metres, radians and seconds. It faces right, with the origin between its feet.

using BoneIndex = std::size_t;

/// Makes a bone that points backward lag behind its pose, like a tail.
struct Trailing {
    double lag = 0;     ///< Seconds.
    double drag = 0;    ///< How far each m/s of wind bends it.
    double flutter = 0; ///< Radians, in a full wind.
};

struct Bone {
    std::string name;
    std::optional<BoneIndex> parent; ///< Always an earlier bone.
    Vec2 offset;
    double radians = 0;
    double size = 1; ///< Of its pictures. At 0 they are hidden until a clip grows them.
    std::optional<Trailing> trail;
};

/// A picture that is fixed to a bone.
struct Skin {
    std::string sprite;
    BoneIndex bone = 0;
    Vec2 pivot; ///< From the picture's top left, with y down.
};

/// A foot whose two parent bones bend so that it reaches `target`.
struct Leg {
    BoneIndex foot = 0;
    BoneIndex target = 0;
    double phase = 0; ///< When in a gait's cycle it lands, from 0 to 1.
    double bend = 1;  ///< The knee points forward (1) or back (-1).
};

enum class Channel : std::uint8_t { x, y, turn, width, height };
constexpr std::array<std::string_view, 5> channel_names{"x", "y", "turn", "width", "height"};

/// How one channel of one bone departs from rest.
struct ChannelKeys {
    BoneIndex bone = 0;
    Channel channel = Channel::turn;
    std::vector<double> keys; ///< A single key is a still pose.
};

/// Steps that keep a foot still on the ground while the body covers `stride` in each cycle.
struct Gait {
    double stride = 0;
    double contact = 0; ///< The share of the cycle that a foot is down.
    double centre = 0;  ///< The middle of a foot's travel on the ground.

    // The foot's way through the air, between lifting and landing.
    std::vector<double> swing_x;
    std::vector<double> swing_y;
    std::vector<double> swing_turn;
};

struct Clip {
    std::vector<ChannelKeys> tracks;
    std::vector<double> times; ///< Of the keys, from 0 to 1. Empty if they are evenly spaced.
    std::optional<Gait> gait;
    double cycle = 0; ///< If it follows the distance covered and not the time: the metres in each cycle.
    double seconds = 1;
    double fade = 0;  ///< Seconds that it takes to come in.
    double speed = 0; ///< Where it lies on the axis that it is blended along, in m/s.
    bool loops = false;
    bool adds = false; ///< Played once, it adds to the pose instead of replacing it.
};

struct Rig {
    double height = 1; ///< Of the box that it was drawn for.
    std::vector<Bone> bones;
    std::vector<Skin> skins; ///< From back to front.
    std::vector<Leg> legs;
    std::map<std::string, Clip> clips;
};

} // namespace coyote
