#pragma once

#include "solver/survey.hpp"

namespace coyote::solver {

/// What is amiss in a level that can be beaten. It combs wherever the survey alone would accuse the level.
std::vector<Finding> findings_of(Survey& survey);

/// The coins and checkpoints that the survey has not touched.
std::vector<Finding> untouched_prizes(const Survey& survey, std::optional<Doubt> doubt);

/// What the search leaves out that might open a way from the ground that it has reached in a region.
std::optional<Doubt> doubt_within(const Survey& survey, const Bounds& region);

} // namespace coyote::solver
