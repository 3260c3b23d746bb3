#include "audio/buses.hpp"

#include <algorithm>
#include <utility>

namespace coyote {

void Buses::take(int channel, std::span<float> samples) {
    Channel& source = channels_.at(channel);
    const float gain = source.gain;
    for (float& sample : samples.first(std::min(samples.size(), effects_.size() - source.taken))) {
        effects_[source.taken++] += gain * std::exchange(sample, 0.0F);
    }
}

void Buses::finish(std::span<float> mix) {
    const float effects_gain = effects_gain_;
    for (std::size_t at = 0; at < std::min(mix.size(), effects_.size()); ++at) {
        mix[at] += effects_gain * std::exchange(effects_[at], 0.0F);
    }
    for (Channel& channel : channels_) {
        channel.taken = 0;
    }
}

} // namespace coyote
