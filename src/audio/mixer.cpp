#include "audio/mixer.hpp"

#include "base/error.hpp"

#include <SDL.h>

#include <cmath>

namespace coyote {
namespace {

constexpr int buffer_frames = 512; ///< 12 ms.
constexpr int forever = -1;
constexpr double loop_fade_seconds = 0.04;

std::span<float> samples_in(void* bytes, int length) {
    return {static_cast<float*>(bytes), static_cast<std::size_t>(length) / sizeof(float)};
}

} // namespace

Mixer::Device::Device() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        throw InputError("the sound device", SDL_GetError());
    }
    SDL_AddEventWatch(watch, this);
    Mix_Init(MIX_INIT_OGG); // If this fails, each file that needs it is reported.
    // Mixed as floats, a sum can pass full scale unharmed until the output stage brings it down.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, speaker_count, buffer_frames, nullptr, 0) != 0) {
        const std::string cause = Mix_GetError();
        SDL_DelEventWatch(watch, this);
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        throw InputError("the sound device", cause);
    }
}

Mixer::Device::~Device() {
    Mix_CloseAudio();
    SDL_DelEventWatch(watch, this);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

int Mixer::Device::watch(void* device, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0 && event->adevice.which != 0) {
        static_cast<Device*>(device)->lost = true;
    }
    return 0;
}

bool Mixer::device_listed() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    const bool listed = SDL_GetNumAudioDevices(0) != 0;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return listed;
}

Mixer::Mixer(const CueSheet& sheet, const std::filesystem::path& folder)
    : music_(sheet.music, folder, TrackPlayer::Timing::in_step, faults_),
      ambience_(sheet.ambience, folder, TrackPlayer::Timing::free, faults_),
      buses_(std::size_t{buffer_frames} * speaker_count) {
    for (std::size_t index = 0; index < cue_names.size(); ++index) {
        chunks_.values[index] = load(sheet.cues.values[index], folder);
    }
    for (const auto& [name, sounds] : sheet.fight) {
        fight_chunks_[name] = load(sounds, folder);
    }
    Mix_AllocateChannels(Buses::channel_count);
    Mix_SetPostMix(finish_mix, this);
    for (int channel = 0; const Cue cue : loops) {
        start(channel++, chunks_[cue].front(), forever);
    }
}

Mixer::~Mixer() {
    Mix_HaltChannel(-1);
    Mix_SetPostMix(nullptr, nullptr);
}

std::vector<Mixer::Chunk> Mixer::load(const CueSounds& sounds, const std::filesystem::path& folder) {
    std::vector<Chunk> takes;
    for (const std::string& file : sounds.files) {
        if (!takes.emplace_back(Mix_LoadWAV((folder / file).string().c_str()), Mix_FreeChunk)) {
            faults_.push_back((folder / file).string() + ": " + cause_of_fault(folder / file));
        }
    }
    return takes;
}

void Mixer::set_volumes(const Volumes& volumes) {
    music_.set_gain(volumes.music_gain());
    ambience_.set_gain(volumes.effects_gain());
    buses_.set_effects_gain(volumes.effects_gain());
}

void Mixer::start(int channel, const Chunk& chunk, int repeats) {
    if (chunk) {
        // SDL_mixer drops the effect when the sound ends.
        Mix_RegisterEffect(channel, take_channel, nullptr, this);
        if (Mix_PlayChannel(channel, chunk.get(), repeats) < 0) {
            Mix_UnregisterAllEffects(channel);
        }
    }
}

void Mixer::play(const Sound& sound) {
    const std::vector<Chunk>& takes = sound.fight_cue.empty() ? chunks_[sound.cue] : fight_chunks_.at(sound.fight_cue);
    // The volume is set before the sound starts, or its first buffer could be mixed at the last one's.
    for (int channel = static_cast<int>(loops.size()); channel < Buses::channel_count; ++channel) {
        if (Mix_Playing(channel) == 0) {
            buses_.set_channel_gain(channel, sound.volume);
            start(channel, takes[sound.take], 0);
            return;
        }
    }
}

void Mixer::sustain(const std::optional<Sound>& sound, double frame_seconds) {
    for (int channel = 0; const Cue cue : loops) {
        double& volume = loop_volumes_[cue];
        volume = std::lerp(sound && sound->cue == cue ? sound->volume : 0, volume,
                           std::exp(-frame_seconds / loop_fade_seconds));
        buses_.set_channel_gain(channel++, volume);
    }
}

void Mixer::play_ambience(const TrackChoice& choice) {
    ambience_.play(choice);
    muffling_ = static_cast<float>(choice.levels[Stem::under_water]);
}

void Mixer::take_channel(int channel, void* bytes, int length, void* mixer) {
    static_cast<Mixer*>(mixer)->buses_.take(channel, samples_in(bytes, length));
}

void Mixer::finish_mix(void* mixer, Uint8* bytes, int length) {
    Mixer& self = *static_cast<Mixer*>(mixer);
    const std::span<float> mix = samples_in(bytes, length);
    self.music_.add_to(mix);
    self.ambience_.add_to(mix);
    self.muffler_.process(mix, self.muffling_);
    self.buses_.finish(mix);
    self.output_.process(mix, self.muted_);
}

} // namespace coyote
