#pragma once

#include "analysis/jump_measures.hpp"

#include <optional>

namespace coyote {

/// What the numbers mean in play, beside what the shipped ones give.
class MeasuresPane {
public:
    void draw(const Tuning& tuning);

private:
    std::optional<Tuning> measured_; ///< Measuring plays many jumps, so it waits for a change.
    JumpMeasures measures_;
    JumpMeasures shipped_;
};

} // namespace coyote
