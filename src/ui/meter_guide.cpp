#include "ui/meter_guide.hpp"

namespace coyote {
namespace {

constexpr double note_seconds = 6;

/// Posture and the gauge move with most blows, so they wait until they matter.
bool is_needed(Meter meter, const Session& session) {
    constexpr double worn_posture = 0.65;
    const GameState& state = session.state();
    const Fighter& fighter = state.fighter;
    const FighterKind& kind = session.world().moves().kinds[player_kind];
    switch (meter) {
    case Meter::health:
        return fighter.health < kind.health ||
               std::ranges::any_of(state.enemies, [](const Enemy& enemy) { return enemy.alert && !enemy.gone; });
    case Meter::stamina:
        return fighter.stamina < kind.stamina;
    case Meter::posture:
        return fighter.posture < worn_posture * kind.posture;
    case Meter::gauge:
        return fighter.gauge >= full_gauge || fighter.gauge < kind.gauge || !state.skills.empty();
    }
    return false;
}

} // namespace

void MeterGuide::set_known(Meters known) {
    *this = {};
    known_ = known;
}

void MeterGuide::update(const Session& session, double seconds) {
    seconds_left_ -= seconds;
    if (seconds_left_ <= 0) {
        introduced_.reset();
    }
    for (const MeterNote& note : meter_notes) {
        if (!known_.has(note.meter) && is_needed(note.meter, session)) {
            needed_.add({Meter::health, note.meter}); // The rest stand beside health.
        }
    }
    for (const MeterNote& note : meter_notes) {
        if (!introduced_ && needed_.has(note.meter) && !known_.has(note.meter)) {
            known_.add(note.meter);
            introduced_ = note.meter;
            seconds_left_ = note_seconds;
        }
    }
}

} // namespace coyote
