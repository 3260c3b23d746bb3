#include "audio/track_player.hpp"

#include "audio/output_stage.hpp"
#include "base/error.hpp"

#include <algorithm>
#include <utility>

namespace coyote {
namespace {

/// The gain moves evenly from one value to the other, since a jump would click.
void add_with_gain(std::span<const float> samples, float from, float to, std::span<float> mix) {
    const float change = (to - from) * speaker_count / static_cast<float>(samples.size());
    float gain = from;
    for (std::size_t at = 0; at + speaker_count <= samples.size(); at += speaker_count) {
        gain += change;
        mix[at] += gain * samples[at];
        mix[at + 1] += gain * samples[at + 1];
    }
}

} // namespace

TrackPlayer::TrackPlayer(const std::map<std::string, Track>& tracks, const std::filesystem::path& folder, Timing timing,
                         std::vector<std::string>& faults)
    : timing_(timing) {
    for (const auto& [name, track] : tracks) {
        OpenTrack& open = tracks_[name];
        open.volume = static_cast<float>(track.volume);
        open.resumes = track.resumes;
        for (const auto& [stem, file] : track.files) {
            try {
                auto stream = std::make_unique<SoundStream>(folder / file);
                const SoundStream* base = open.streams[Stem::base].get();
                if (timing == Timing::in_step && base != nullptr && stream->seconds() != base->seconds()) {
                    throw InputError((folder / file).string(),
                                     "it must be exactly as long as " + track.files.at(Stem::base));
                }
                open.streams[stem] = std::move(stream);
            } catch (const InputError& error) {
                faults.emplace_back(error.what());
            }
        }
    }
}

void TrackPlayer::play(const TrackChoice& choice) {
    const auto found = tracks_.find(choice.name);
    OpenTrack* track = found == tracks_.end() ? nullptr : &found->second;
    for (std::size_t stem = 0; track != nullptr && stem < stem_names.size(); ++stem) {
        track->levels.values[stem] = static_cast<float>(choice.levels.values[stem]);
    }
    wanted_ = track;
}

void TrackPlayer::add_to(std::span<float> mix) {
    for (std::size_t at = 0; at < mix.size(); at += block_.size()) {
        add_block(mix.subspan(at, std::min(block_.size(), mix.size() - at)));
    }
}

void TrackPlayer::begin(OpenTrack* track) {
    playing_ = track;
    if (track == nullptr || track->resumes) {
        return;
    }
    for (const std::unique_ptr<SoundStream>& stream : track->streams.values) {
        if (stream) {
            stream->rewind();
        }
    }
}

void TrackPlayer::add_block(std::span<float> mix) {
    OpenTrack* wanted = wanted_;
    if (playing_ != wanted && fade_ == 0) {
        begin(wanted);
    }
    if (playing_ == nullptr) {
        return;
    }
    const float change = static_cast<float>(mix.size()) / float{speaker_count * sample_rate * fade_seconds};
    fade_ = std::clamp(fade_ + (playing_ == wanted ? change : -change), 0.0F, 1.0F);
    const std::span samples = std::span{block_}.first(mix.size());
    for (std::size_t stem = 0; stem < stem_names.size(); ++stem) {
        const float to = playing_->levels.values[stem] * playing_->volume * fade_ * gain_;
        const float from = std::exchange(gains_.values[stem], to);
        SoundStream* stream = playing_->streams.values[stem].get();
        if (stream != nullptr && (timing_ == Timing::in_step || from > 0 || to > 0)) {
            stream->read(samples);
            add_with_gain(samples, from, to, mix);
        }
    }
}

} // namespace coyote
