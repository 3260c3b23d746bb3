#pragma once

#include <algorithm>
#include <array>
#include <numeric>

namespace coyote {

/// The horizontal speeds of the last few steps on the ground.
class RecentSpeeds {
public:
    static constexpr int capacity = 8;

    void fill(double speed) { speeds_.fill(speed); }
    void add(double speed) {
        std::copy_backward(speeds_.begin(), speeds_.end() - 1, speeds_.end());
        speeds_.front() = speed;
    }
    double mean(int steps) const {
        steps = std::clamp(steps, 1, capacity);
        return std::accumulate(speeds_.begin(), speeds_.begin() + steps, 0.0) / steps;
    }

    bool operator==(const RecentSpeeds&) const = default;

private:
    std::array<double, capacity> speeds_{}; ///< The latest first.
};

} // namespace coyote
