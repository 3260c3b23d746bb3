#include "audio/audio_output.hpp"

#include "base/error.hpp"

#include <SDL_thread.h>

namespace coyote {
namespace {

/// SDL tells of new devices only while a driver runs, and a sound server that is down has none. So they are polled for.
constexpr double retry_seconds = 2;

} // namespace

AudioOutput::AudioOutput(CueSheet sheet, std::filesystem::path folder)
    : sheet_(std::move(sheet)), folder_(std::move(folder)) {
    try {
        mixer_ = std::make_unique<Mixer>(sheet_, folder_);
    } catch (const InputError& error) {
        warning_ = std::string(error.what()) + "; playing without sound";
        return;
    }
    if (const auto& faults = mixer_->faults(); !faults.empty()) {
        warning_ = faults.front() + "; playing without it" +
                   (faults.size() > 1 ? " and " + std::to_string(faults.size() - 1) + " more" : "");
    }
}

void AudioOutput::update(double frame_seconds) {
    seconds_since_try_ += frame_seconds;
    if (reopening_) {
        if (reopening_->ready()) {
            reopening_->collect();
            reopening_.reset();
            mixer_ = std::move(in_transit_);
            seconds_since_try_ = 0;
            apply_settings();
        }
    } else if ((!mixer_ || mixer_->lost()) && seconds_since_try_ >= retry_seconds) {
        in_transit_ = std::move(mixer_);
        reopening_ = worker_.order([this] {
            reopen();
            SDL_TLSCleanup(); // SDL frees its error text only for threads of its own.
        });
    }
}

void AudioOutput::reopen() {
    const bool just_lost = in_transit_ != nullptr; // Worth a try even if unlisted, as a default device can be.
    in_transit_.reset();
    try {
        if (just_lost || Mixer::device_listed()) {
            in_transit_ = std::make_unique<Mixer>(sheet_, folder_);
        }
    } catch (const InputError&) {
        return; // There will be another try.
    }
}

void AudioOutput::set_volumes(const Volumes& volumes) {
    volumes_ = volumes;
    apply_settings();
}

void AudioOutput::toggle_mute() {
    muted_ = !muted_;
    apply_settings();
}

void AudioOutput::apply_settings() {
    if (mixer_) {
        mixer_->set_volumes(volumes_);
        mixer_->set_muted(muted_);
    }
}

} // namespace coyote
