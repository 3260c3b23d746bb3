#pragma once

#include <cstdint>

namespace coyote {

enum class ReleaseMode : std::uint8_t { gravity, cut };

enum class DummyMode : std::uint8_t { stand, guard, hit_back };

/// The values of all tunables. Units, ranges and meanings are in tunables.def.
struct Tuning {
#define TUNABLE(section, type, field, key, initial, ...) type field = initial;
#include "tuning/tunables.def"
#undef TUNABLE

    bool operator==(const Tuning&) const = default;
};

} // namespace coyote
