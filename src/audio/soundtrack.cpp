#include "audio/soundtrack.hpp"

#include "audio/audio_output.hpp"
#include "audio/track_chooser.hpp"
#include "base/error.hpp"

namespace coyote {

struct Soundtrack::Parts {
    explicit Parts(const std::filesystem::path& folder)
        : chooser(load_cue_sheet(folder / "sounds.toml")), tracks(chooser.sheet()), output(chooser.sheet(), folder) {}

    void play(const Sound& sound) const {
        if (Mixer* mixer = output.mixer()) {
            mixer->play(sound);
        }
    }

    void keep_playing(const std::optional<Sound>& loop, double frame_seconds) {
        output.update(frame_seconds);
        Mixer* mixer = output.mixer();
        if (mixer == nullptr) {
            return;
        }
        mixer->sustain(loop, frame_seconds);
        TrackChoice music = tracks.music();
        music.name = asked_music.value_or(music.name);
        mixer->play_music(music);
        mixer->play_ambience(tracks.ambience());
    }

    SoundChooser chooser;
    TrackChooser tracks;
    AudioOutput output;
    std::optional<Music> asked_music;
};

Soundtrack::Soundtrack(const std::filesystem::path& folder) {
    try {
        parts_ = std::make_unique<Parts>(folder);
        warning_ = parts_->output.warning();
    } catch (const InputError& error) {
        warning_ = std::string(error.what()) + "; playing without sound";
    }
}

Soundtrack::~Soundtrack() = default;

void Soundtrack::begin() {
    if (parts_) {
        parts_->chooser.begin();
        parts_->tracks.begin();
    }
}

void Soundtrack::observe(const Session& session) {
    if (!parts_) {
        return;
    }
    for (const Sound& sound : parts_->chooser.sounds_of_step(session)) {
        parts_->play(sound);
    }
}

void Soundtrack::animate(const Session& session, const Music& of_region, std::span<const Footfall> footfalls,
                         double frame_seconds) {
    if (!parts_) {
        return;
    }
    for (const Footfall& footfall : footfalls) {
        parts_->play(parts_->chooser.footstep(session, footfall.strength));
    }
    parts_->tracks.follow(session, of_region, frame_seconds);
    parts_->keep_playing(parts_->chooser.loop(session), frame_seconds);
}

void Soundtrack::rest(double frame_seconds) {
    if (parts_) {
        parts_->tracks.rest(frame_seconds);
        parts_->keep_playing(std::nullopt, frame_seconds);
    }
}

void Soundtrack::set_music(std::optional<Music> piece) {
    if (parts_) {
        parts_->asked_music = std::move(piece);
    }
}

void Soundtrack::play(Cue cue) {
    if (parts_) {
        parts_->play({cue, 0, parts_->chooser.sheet().cues[cue].volume});
    }
}

void Soundtrack::count(bool last) {
    if (parts_) {
        const CueSounds& notes = parts_->chooser.sheet().cues[Cue::coin];
        parts_->play({Cue::coin, last ? notes.files.size() - 1 : 0, notes.volume});
    }
}

void Soundtrack::set_volumes(const Volumes& volumes) {
    if (parts_) {
        parts_->output.set_volumes(volumes);
    }
}

void Soundtrack::toggle_mute() {
    if (parts_) {
        parts_->output.toggle_mute();
    }
}

} // namespace coyote
