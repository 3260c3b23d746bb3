#pragma once

#include "tuning/table.hpp"

namespace coyote {

/// With the camera as shipped. Two tunings that are then equal play the same.
inline Tuning gameplay_tuning(Tuning tuning) {
    static const Tuning shipped;
    for (const Tunable& tunable : tunables()) {
        if (tunable.section == Section::camera) {
            tunable.set(tuning, tunable.get(shipped));
        }
    }
    return tuning;
}

} // namespace coyote
