#include "app/profile/assists.hpp"

namespace coyote {

Tuning with_assists(Tuning tuning, const Assists& assists) {
    constexpr double longer = 2;
    tuning.window_scale = assists.longer_windows ? longer : 1;
    tuning.extra_air_jumps = assists.air_jumps;
    tuning.no_damage = assists.no_damage;
    tuning.safe_hazards = assists.safe_hazards;
    tuning.one_button_specials = assists.one_button_specials;
    return tuning;
}

void send_assists(Session& session, const Assists& assists) {
    const Tuning now = session.upcoming_tuning();
    for (const Setting& setting : changes_between(now, with_assists(now, assists))) {
        session.send(setting);
    }
}

} // namespace coyote
