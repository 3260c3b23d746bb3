#include "pack/play_recorder.hpp"

#include "analysis/last_jump.hpp"
#include "pack/manifest.hpp"

#include <algorithm>

namespace coyote::pack {
namespace {

/// The path stops there, so that a game left running fills nothing up.
constexpr std::size_t longest_path = std::size_t{2} * 3600 * PlayRecord::path_hz;

/// A press that missed the buffer is only known to have on landing, and what it costs comes just after.
constexpr double seconds_until_safe = 0.5;

/// The last seconds are played again, with the window just long enough.
bool would_have_saved(const JumpMissed& miss, const Session& session) {
    const std::optional<LastJump> jump = LastJump::of(session);
    if (!jump) {
        return false;
    }
    Tuning longer = jump->tuning();
    (miss.window == Window::coyote ? longer.coyote_time : longer.buffer_time) += miss.by / longer.window_scale + 1e-4;
    const Trail trail = jump->replayed(session.world(), longer, Replay::last_seconds);
    return !trail.died && trail.takeoff;
}

} // namespace

void PlayRecorder::observe(const Session& session) {
    const GameState& state = session.state();
    const double seconds = state.clock.seconds();
    if (record_.finished) {
        return;
    }
    // A rewind takes back what came after.
    const auto samples = std::min(static_cast<std::size_t>(seconds * PlayRecord::path_hz) + 1, longest_path);
    record_.path.resize(samples, state.died_at ? std::nullopt : std::optional{state.player.position});
    std::erase_if(record_.deaths, [&](const RecordedDeath& death) { return death.seconds >= seconds; });

    const bool supported = !state.died_at && is_supported(state.player);
    safe_seconds_ = supported ? safe_seconds_ + 1.0 / session.tuning().hz : 0;
    last_ground_ = supported ? state.player.position : last_ground_;
    missed_ = safe_seconds_ > seconds_until_safe ? std::nullopt : missed_;
    for (const Event& event : session.events()) {
        if (const auto* miss = std::get_if<JumpMissed>(&event)) {
            missed_ = missed_.value_or(*miss);
        } else if (std::holds_alternative<Jumped>(event)) {
            missed_.reset();
        } else if (const auto* death = std::get_if<Died>(&event)) {
            const bool saved = missed_ && would_have_saved(*missed_, session);
            record_.deaths.push_back({death->cause == DeathCause::fall ? last_ground_ : death->at, seconds,
                                      death->cause, saved ? missed_ : std::nullopt});
            missed_.reset();
        }
    }
    record_.finished = state.finished_at.has_value();
    record_.seconds = seconds;
    record_.ended_at = last_ground_;
}

void PlayRecorder::add_note(const Session& session, std::string_view text) {
    const GameState& state = session.state();
    record_.notes.push_back(
        {state.died_at ? last_ground_ : state.player.position, state.clock.seconds(), plain_line(text, longest_note)});
}

std::optional<PlayRecord> PlayRecorder::record(const Session& session, std::string marks) const {
    const auto is_played = [](const StampedInput& each) { return !std::holds_alternative<Setting>(each.input); };
    if (record_.notes.empty() && std::ranges::none_of(session.recorded_inputs(), is_played)) {
        return std::nullopt;
    }
    PlayRecord record = record_;
    record.marks = std::move(marks);
    record.tape = tape_text(session.recording());
    return record;
}

} // namespace coyote::pack
