#pragma once

#include "playtest/playtest.hpp"
#include "workbench/panel/palette.hpp"

namespace coyote {

/// A square of a heat map.
struct HeatCell {
    Bounds box;
    std::array<double, 4> deaths{}; ///< For a player, near each corner in the order of `corners_of`.
};

/// Where simulated players died, smoothed over about a metre.
std::vector<HeatCell> heat_map_of(const playtest::Result& result);

struct HeatColour {
    Ink ink = Ink::text;
    double opacity = 1;
};

/// The deaths for a player that a legend names. The scale is fixed, so that any two maps can be compared.
constexpr std::array heat_steps{0.01, 0.1, 1.0, 10.0};

/// It grows lighter with the deaths, and fades out below the first step.
HeatColour heat_colour(double deaths);

} // namespace coyote
