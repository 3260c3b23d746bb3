#pragma once

#include "view/sound/chooser.hpp"
#include "view/sound/output_stage.hpp"
#include "view/sound/volumes.hpp"

#include <SDL_mixer.h>

#include <atomic>

namespace coyote {

/// The sound device, through SDL2_mixer. There can be one at a time.
class Mixer {
public:
    /// Loads the sheet's files from `folder` and starts the music. Throws InputError if there is no device.
    Mixer(const CueSheet& sheet, const std::filesystem::path& folder);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// For each file that could not be read, "file: cause". Those sounds are silent.
    const std::vector<std::string>& faults() const { return faults_; }

    void play(const Sound& sound);

    /// Fades `sound` in and any other loop out. Call it every frame.
    void sustain(const std::optional<Sound>& sound, double frame_seconds);

    void set_volumes(const Volumes& volumes);
    void toggle_mute() { muted_ = !muted_; }

private:
    struct Device {
        Device();
        ~Device();
        Device(const Device&) = delete;
        Device& operator=(const Device&) = delete;
    };
    using Chunk = std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)>;

    /// Each has the channel of its own index, where it plays all the time, mostly at no volume.
    static constexpr std::array loops{Cue::wall_slide, Cue::crate_push};

    std::vector<Chunk> load(const CueSounds& sounds, const std::filesystem::path& folder);
    void note_fault(const std::filesystem::path& file);
    static void finish_mix(void* mixer, Uint8* bytes, int length);

    Device device_;
    PerCue<std::vector<Chunk>> chunks_;
    std::map<std::string, std::vector<Chunk>> fight_chunks_;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music_{nullptr, Mix_FreeMusic};
    PerCue<double> loop_volumes_;
    Volumes volumes_;
    double music_volume_ = 0; ///< The sheet's, before the player's sliders.
    std::vector<std::string> faults_;
    std::atomic<bool> muted_ = false;
    OutputStage output_; ///< Belongs to the audio thread.
};

} // namespace coyote
