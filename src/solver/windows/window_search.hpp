#pragma once

#include <functional>
#include <optional>

namespace coyote::solver {

/// A gap of less than this many seconds in a window may be missed.
constexpr double usual_stride = 0.125;

/// Whether an input works if it is made that many steps later.
using ShiftTrial = std::function<bool(int shift)>;

/// The nearest shift to `guess` that works, looking `reach` to either side.
inline std::optional<int> nearest_success(const ShiftTrial& works, int guess, int reach, int stride) {
    for (int away = 0; away <= reach; away += stride) {
        if (works(guess + away)) {
            return guess + away;
        }
        if (away > 0 && works(guess - away)) {
            return guess - away;
        }
    }
    return std::nullopt;
}

/// How far it works from `good` towards `limit`. It strides out, and then halves the last stride down to `finest`.
inline int edge_of_window(const ShiftTrial& works, int good, int limit, int stride, int finest = 1) {
    const int side = limit < good ? -1 : 1;
    std::optional<int> bad;
    while (bad ? (*bad - good) * side > finest : good != limit) {
        const int next = bad ? (good + *bad) / 2 : good + side * std::min(stride, (limit - good) * side);
        if (works(next)) {
            good = next;
        } else {
            bad = next;
        }
    }
    return good;
}

} // namespace coyote::solver
