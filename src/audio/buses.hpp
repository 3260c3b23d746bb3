#pragma once

#include <array>
#include <atomic>
#include <span>
#include <vector>

namespace coyote {

/// Applies every gain as a float. SDL_mixer's own volumes have 128 steps, and round a quiet sound to nothing.
/// Any thread may set a gain; the rest belongs to the audio thread.
class Buses {
public:
    static constexpr int channel_count = 32;

    /// `buffer_samples` is the most that one mix has.
    explicit Buses(std::size_t buffer_samples) : effects_(buffer_samples) {}

    void set_channel_gain(int channel, double gain) { channels_.at(channel).gain = static_cast<float>(gain); }
    void set_effects_gain(double gain) { effects_gain_ = static_cast<float>(gain); }

    /// Moves a channel's next samples to the effects bus, and leaves silence.
    void take(int channel, std::span<float> samples);

    /// `mix` holds the music and the ambience, and gets the effects that were taken since the last call.
    void finish(std::span<float> mix);

private:
    struct Channel {
        std::atomic<float> gain = 0;
        std::size_t taken = 0; ///< Samples of this mix. A loop comes in two parts where it starts again.
    };

    std::array<Channel, channel_count> channels_;
    std::vector<float> effects_;
    std::atomic<float> effects_gain_ = 1;
};

} // namespace coyote
