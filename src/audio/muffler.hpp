#pragma once

#include "audio/output_stage.hpp"

#include <array>

namespace coyote {

/// A low-pass filter that can be faded in, for what is heard under water.
class Muffler {
public:
    /// `amount` is from 0, which changes nothing, to 1. `samples` are left and right by turns.
    void process(std::span<float> samples, float amount);

private:
    struct Poles {
        float first = 0;
        float second = 0;
    };

    std::array<Poles, speaker_count> poles_;
    float amount_ = 0;
};

} // namespace coyote
