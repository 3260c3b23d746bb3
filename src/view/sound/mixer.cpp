#include "view/sound/mixer.hpp"

#include "base/error.hpp"

#include <SDL.h>

#include <cmath>

namespace coyote {
namespace {

constexpr int buffer_frames = 512; ///< 12 ms.
constexpr int channel_count = 32;
constexpr int forever = -1;
constexpr int music_fade_milliseconds = 1500;
constexpr double loop_fade_seconds = 0.04;

int mixer_volume(double volume) {
    return static_cast<int>(std::lround(volume * MIX_MAX_VOLUME));
}

} // namespace

Mixer::Device::Device() {
    // Mixed as floats, a sum can pass full scale unharmed until the output stage brings it down.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, speaker_count, buffer_frames, nullptr, 0) != 0) {
        const std::string cause = Mix_GetError();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        throw InputError("the sound device", cause);
    }
}

Mixer::Device::~Device() {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Mixer::Mixer(const CueSheet& sheet, const std::filesystem::path& folder) {
    for (std::size_t index = 0; index < cue_names.size(); ++index) {
        if (const auto cue = static_cast<Cue>(index); cue != Cue::music) {
            chunks_[cue] = load(sheet.cues[cue], folder);
        }
    }
    for (const auto& [name, sounds] : sheet.fight) {
        fight_chunks_[name] = load(sounds, folder);
    }
    const std::filesystem::path music = folder / sheet.cues[Cue::music].files.front();
    music_.reset(Mix_LoadMUS(music.string().c_str()));
    if (!music_) {
        note_fault(music);
    }
    Mix_AllocateChannels(channel_count);
    Mix_SetPostMix(finish_mix, this);
    for (int channel = 0; const Cue cue : loops) {
        Mix_Volume(channel, 0);
        Mix_PlayChannel(channel++, chunks_[cue].front().get(), forever);
    }
    music_volume_ = sheet.cues[Cue::music].volume;
    set_volumes(volumes_);
    Mix_FadeInMusic(music_.get(), forever, music_fade_milliseconds);
}

Mixer::~Mixer() {
    Mix_HaltMusic();
    Mix_HaltChannel(-1);
    Mix_SetPostMix(nullptr, nullptr);
}

std::vector<Mixer::Chunk> Mixer::load(const CueSounds& sounds, const std::filesystem::path& folder) {
    std::vector<Chunk> takes;
    for (const std::string& file : sounds.files) {
        if (!takes.emplace_back(Mix_LoadWAV((folder / file).string().c_str()), Mix_FreeChunk)) {
            note_fault(folder / file);
        }
    }
    return takes;
}

void Mixer::note_fault(const std::filesystem::path& file) {
    faults_.push_back(file.string() + ": " + (std::filesystem::exists(file) ? Mix_GetError() : "no such file"));
}

void Mixer::set_volumes(const Volumes& volumes) {
    volumes_ = volumes;
    Mix_VolumeMusic(mixer_volume(music_volume_ * volumes.music_gain()));
}

void Mixer::play(const Sound& sound) {
    const std::vector<Chunk>& takes = sound.fight_cue.empty() ? chunks_[sound.cue] : fight_chunks_.at(sound.fight_cue);
    // The volume is set before the sound starts, or its first buffer could be mixed at the last one's.
    for (int channel = static_cast<int>(loops.size()); channel < channel_count; ++channel) {
        if (Mix_Playing(channel) == 0) {
            Mix_Volume(channel, mixer_volume(sound.volume * volumes_.effects_gain()));
            Mix_PlayChannel(channel, takes[sound.take].get(), 0);
            return;
        }
    }
}

void Mixer::sustain(const std::optional<Sound>& sound, double frame_seconds) {
    for (int channel = 0; const Cue cue : loops) {
        double& volume = loop_volumes_[cue];
        volume = std::lerp(sound && sound->cue == cue ? sound->volume : 0, volume,
                           std::exp(-frame_seconds / loop_fade_seconds));
        Mix_Volume(channel++, mixer_volume(volume * volumes_.effects_gain()));
    }
}

void Mixer::finish_mix(void* mixer, Uint8* bytes, int length) {
    Mixer& self = *static_cast<Mixer*>(mixer);
    self.output_.process({reinterpret_cast<float*>(bytes), static_cast<std::size_t>(length) / sizeof(float)},
                         self.muted_);
}

} // namespace coyote
