#pragma once

#include "audio/cues.hpp"
#include "audio/sound_stream.hpp"

#include <atomic>

namespace coyote {

/// Streams one track at a time, each of its stems at a level of its own. One fades out before the next begins.
/// `add_to` belongs to the audio thread, and the rest to any other.
class TrackPlayer {
public:
    enum class Timing : std::uint8_t {
        in_step, ///< The stems are as long as each other, and run on even while silent.
        free,    ///< A silent stem waits.
    };

    static constexpr double fade_seconds = 0.6;

    /// Adds "file: cause" to `faults` for each stem that cannot be played. Those are silent.
    TrackPlayer(const std::map<std::string, Track>& tracks, const std::filesystem::path& folder, Timing timing,
                std::vector<std::string>& faults);

    /// An unknown track is silent.
    void play(const TrackChoice& choice);
    void set_gain(double gain) { gain_ = static_cast<float>(gain); }

    /// `mix` is left and right by turns.
    void add_to(std::span<float> mix);

private:
    struct OpenTrack {
        PerStem<std::unique_ptr<SoundStream>> streams;
        PerStem<std::atomic<float>> levels;
        float volume = 1;
        bool resumes = false;
    };

    void begin(OpenTrack* track);
    void add_block(std::span<float> mix);

    Timing timing_;
    std::map<std::string, OpenTrack> tracks_;
    std::atomic<OpenTrack*> wanted_ = nullptr;
    std::atomic<float> gain_ = 1;

    OpenTrack* playing_ = nullptr;
    float fade_ = 0;       ///< The share of its volume that it has.
    PerStem<float> gains_; ///< At the end of the last block.
    std::array<float, 1024> block_{};
};

} // namespace coyote
