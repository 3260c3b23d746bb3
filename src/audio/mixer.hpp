#pragma once

#include "audio/buses.hpp"
#include "audio/chooser.hpp"
#include "audio/muffler.hpp"
#include "audio/output_stage.hpp"
#include "audio/track_player.hpp"
#include "audio/volumes.hpp"

#include <SDL_events.h>
#include <SDL_mixer.h>

#include <atomic>

namespace coyote {

/// The sound device, through SDL2_mixer. There can be one at a time.
class Mixer {
public:
    /// Loads the sheet's files from `folder`. Throws InputError if there is no device.
    Mixer(const CueSheet& sheet, const std::filesystem::path& folder);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// For each file that could not be read, "file: cause". Those sounds are silent.
    const std::vector<std::string>& faults() const { return faults_; }

    /// Whether the device has gone. This mixer is then silent for good.
    bool lost() const { return device_.lost; }

    /// Whether the system lists a device. Unlike trying to open one, this prints nothing.
    static bool device_listed();

    void play(const Sound& sound);

    /// Fades `sound` in and any other loop out. Call it every frame.
    void sustain(const std::optional<Sound>& sound, double frame_seconds);

    void set_volumes(const Volumes& volumes);

    /// Each fades any other track out, and then this one in. Call them every frame.
    void play_music(const TrackChoice& choice) { music_.play(choice); }
    void play_ambience(const TrackChoice& choice);

    void set_muted(bool muted) { muted_ = muted; }

private:
    struct Device {
        Device();
        ~Device();
        Device(const Device&) = delete;
        Device& operator=(const Device&) = delete;

        static int watch(void* device, SDL_Event* event);

        std::atomic<bool> lost = false;
    };
    using Chunk = std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)>;

    /// Each has the channel of its own index, where it plays all the time, mostly at no volume.
    static constexpr std::array loops{Cue::wall_slide, Cue::crate_push, Cue::wind};

    std::vector<Chunk> load(const CueSounds& sounds, const std::filesystem::path& folder);
    void start(int channel, const Chunk& chunk, int repeats);
    static void take_channel(int channel, void* bytes, int length, void* mixer);
    static void finish_mix(void* mixer, Uint8* bytes, int length);

    Device device_;
    PerCue<std::vector<Chunk>> chunks_;
    std::map<std::string, std::vector<Chunk>> fight_chunks_;
    PerCue<double> loop_volumes_;
    std::vector<std::string> faults_;
    TrackPlayer music_;
    TrackPlayer ambience_;
    std::atomic<float> muffling_ = 0;
    std::atomic<bool> muted_ = false;
    Buses buses_;
    Muffler muffler_; ///< This and the next belong to the audio thread.
    OutputStage output_;
};

} // namespace coyote
