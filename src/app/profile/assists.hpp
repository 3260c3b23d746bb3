#pragma once

#include "session/session.hpp"

namespace coyote {

/// What a player can turn on to make the game easier. Any of them marks a run.
struct Assists {
    static constexpr double slowest = 0.5;
    static constexpr int most_air_jumps = 3;

    double game_speed = 1; ///< For Workbench::set_game_speed. It is no part of a tape.
    bool longer_windows = false;
    int air_jumps = 0;
    bool no_damage = false;
    bool safe_hazards = false;
    bool one_button_specials = false;

    bool operator==(const Assists&) const = default;
};

/// `tuning` with these assists in place of any that it had.
Tuning with_assists(Tuning tuning, const Assists& assists);

/// Changes the assists of a play under way. They go in as inputs, so its tape replays them.
void send_assists(Session& session, const Assists& assists);

} // namespace coyote
