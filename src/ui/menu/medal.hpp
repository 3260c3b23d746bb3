#pragma once

#include "base/time.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace coyote {

enum class Medal : std::uint8_t { bronze, silver, gold };

struct MedalSpec {
    Medal medal;
    std::string_view name;
    std::string_view sprite; ///< Each has a shape of its own.
    double times_par;
};

/// In the order of Medal.
constexpr std::array<MedalSpec, 3> medal_specs{{{Medal::bronze, "Bronze", "menu/bronze", 2},
                                                {Medal::silver, "Silver", "menu/silver", 1.4},
                                                {Medal::gold, "Gold", "menu/gold", 1}}};

constexpr const MedalSpec& spec_of(Medal medal) {
    return medal_specs.at(static_cast<std::size_t>(medal));
}

/// The slowest time that wins it, rounded up to a second.
inline Micros time_for(Medal medal, double par) {
    return std::chrono::ceil<std::chrono::seconds>(to_micros(par * spec_of(medal).times_par));
}

/// A level with a par of 0 has none.
inline std::optional<Medal> medal_for(Micros time, double par) {
    std::optional<Medal> best;
    for (const MedalSpec& spec : medal_specs) {
        best = par > 0 && time <= time_for(spec.medal, par) ? spec.medal : best;
    }
    return best;
}

} // namespace coyote
