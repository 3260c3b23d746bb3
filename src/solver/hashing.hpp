#pragma once

#include "base/random.hpp"

namespace coyote::solver {

/// Folds one more number into a hash.
inline std::uint64_t mixed(std::uint64_t hash, std::int64_t value) {
    return Random{hash * 31 + static_cast<std::uint64_t>(value)}.next();
}

} // namespace coyote::solver
