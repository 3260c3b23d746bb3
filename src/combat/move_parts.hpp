#pragma once

#include "combat/move_list.hpp"

// Reads the tables of a move list that name nothing else in it. All of it throws InputError.

namespace coyote {

class TomlEntry;

/// The most that a move list may give in each unit.
namespace move_limits {
constexpr double seconds = 60;
constexpr double metres = 100;
constexpr double speed = 200;
constexpr double points = 1e6;
} // namespace move_limits

TimeWindow window_of(const TomlEntry& entry);
Hitbox hitbox_of(const TomlEntry& entry);
Thrust thrust_of(const TomlEntry& entry);

} // namespace coyote
