#pragma once

#include <cstdint>

namespace coyote {

/// Seeded chance (SplitMix64). Unlike the standard distributions it gives the same numbers everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// From `low` up to, but not including, `high`.
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }
    int below(int count) { return static_cast<int>(between(0, count)); }
    bool chance(double probability) { return between(0, 1) < probability; }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

} // namespace coyote
