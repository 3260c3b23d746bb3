#pragma once

#include "audio/cues.hpp"
#include "base/random.hpp"
#include "session/session.hpp"

namespace coyote {

/// One file to play.
struct Sound {
    Cue cue = Cue::jump;
    std::size_t take = 0; ///< An index into the cue's files.
    double volume = 1;
    std::string fight_cue; ///< If there is one, it stands in place of `cue`.
};

/// Decides which effects are heard. It knows nothing of the sound device.
class SoundChooser {
public:
    explicit SoundChooser(CueSheet sheet) : sheet_(std::move(sheet)) {}

    const CueSheet& sheet() const { return sheet_; }

    /// For a new play: ends the streak of coins.
    void begin() { last_coin_.reset(); }

    /// The sounds of the session's last step. Many of one cue are heard as the loudest of them.
    std::vector<Sound> sounds_of_step(const Session& session);

    /// A step on whatever the player stands on or climbs, or a stroke in water. `strength` is a Footfall's.
    Sound footstep(const Session& session, double strength);

    /// The sound that goes on for as long as the player slides, pushes or is in a wind.
    std::optional<Sound> loop(const Session& session) const;

private:
    /// Any take but the one before.
    std::size_t next_take(std::optional<std::size_t>& last, const CueSounds& sounds);
    Sound vary(Cue cue, double strength);
    std::vector<Sound> sounds_of_fight(const Session& session);
    Sound next_coin(Micros now);

    CueSheet sheet_;
    Random random_{1};
    PerCue<std::optional<std::size_t>> last_take_;
    std::map<std::string, std::optional<std::size_t>> last_fight_take_;
    std::optional<Micros> last_coin_;
    std::size_t streak_ = 0;
};

} // namespace coyote
