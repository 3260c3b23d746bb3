#include "view/sound/soundtrack.hpp"

#include "base/error.hpp"
#include "view/sound/mixer.hpp"

namespace coyote {

struct Soundtrack::Parts {
    explicit Parts(const std::filesystem::path& folder)
        : chooser(load_cue_sheet(folder / "sounds.toml")), mixer(chooser.sheet(), folder) {}

    void keep_music(double frame_seconds) {
        if (const std::optional<Music> piece = asked_music ? asked_music : level_music) {
            mixer.play_music(*piece, frame_seconds);
        }
    }

    SoundChooser chooser;
    Mixer mixer;
    std::optional<Music> asked_music;
    std::optional<Music> level_music;
};

Soundtrack::Soundtrack(const std::filesystem::path& folder) {
    try {
        parts_ = std::make_unique<Parts>(folder);
    } catch (const InputError& error) {
        warning_ = std::string(error.what()) + "; playing without sound";
        return;
    }
    if (const auto& faults = parts_->mixer.faults(); !faults.empty()) {
        warning_ = faults.front() + "; playing without it" +
                   (faults.size() > 1 ? " and " + std::to_string(faults.size() - 1) + " more" : "");
    }
}

Soundtrack::~Soundtrack() = default;

void Soundtrack::begin() {
    if (parts_) {
        parts_->chooser.begin();
    }
}

void Soundtrack::observe(const Session& session) {
    if (!parts_) {
        return;
    }
    for (const Sound& sound : parts_->chooser.sounds_of_step(session)) {
        parts_->mixer.play(sound);
    }
}

void Soundtrack::animate(const Session& session, std::span<const Footfall> footfalls, double frame_seconds) {
    if (!parts_) {
        return;
    }
    for (const Footfall& footfall : footfalls) {
        parts_->mixer.play(parts_->chooser.footstep(session, footfall.strength));
    }
    parts_->mixer.sustain(parts_->chooser.loop(session), frame_seconds);
    parts_->level_music = music_of(session);
    parts_->keep_music(frame_seconds);
}

void Soundtrack::rest(double frame_seconds) {
    if (parts_) {
        parts_->mixer.sustain(std::nullopt, frame_seconds);
        parts_->keep_music(frame_seconds);
    }
}

void Soundtrack::set_music(std::optional<Music> piece) {
    if (parts_) {
        parts_->asked_music = piece;
    }
}

void Soundtrack::play(Cue cue) {
    if (parts_) {
        parts_->mixer.play({cue, 0, parts_->chooser.sheet().cues[cue].volume});
    }
}

void Soundtrack::count(bool last) {
    if (parts_) {
        const CueSounds& notes = parts_->chooser.sheet().cues[Cue::coin];
        parts_->mixer.play({Cue::coin, last ? notes.files.size() - 1 : 0, notes.volume});
    }
}

void Soundtrack::set_volumes(const Volumes& volumes) {
    if (parts_) {
        parts_->mixer.set_volumes(volumes);
    }
}

void Soundtrack::toggle_mute() {
    if (parts_) {
        parts_->mixer.toggle_mute();
    }
}

} // namespace coyote
