#include "audio/muffler.hpp"

#include <utility>

namespace coyote {
namespace {

constexpr float pole_share = 0.12F; ///< Each pole is at 900 Hz.

/// Far too quiet to hear. It keeps silence from decaying into denormal numbers, which are slow.
constexpr float pole_bias = 1e-20F;

} // namespace

void Muffler::process(std::span<float> samples, float amount) {
    float now = std::exchange(amount_, amount);
    if (now == 0 && amount == 0) {
        poles_ = {};
        return;
    }
    const float change = (amount - now) / static_cast<float>(samples.size());
    for (std::size_t at = 0; at < samples.size(); ++at) {
        Poles& poles = poles_[at % speaker_count];
        poles.first += pole_share * (samples[at] + pole_bias - poles.first);
        poles.second += pole_share * (poles.first - poles.second);
        now += change;
        samples[at] += now * (poles.second - samples[at]);
    }
}

} // namespace coyote
