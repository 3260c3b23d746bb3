#pragma once

#include "base/enum_set.hpp"
#include "session/session.hpp"

namespace coyote {

/// The player's, in the order in which they are told of.
enum class Meter : std::uint8_t { health, stamina, posture, gauge };
using Meters = EnumSet<Meter>;

struct MeterNote {
    Meter meter;
    std::string_view name;
    std::string_view words;
};

/// In the order of Meter.
constexpr std::array<MeterNote, 4> meter_notes{
    {{Meter::health, "Health", "Run out, and you go back to the checkpoint."},
     {Meter::stamina, "Stamina", "Guarding spends it. Run out, and your guard breaks."},
     {Meter::posture, "Posture", "Blows fill it from the middle. When it is full, you stagger."},
     {Meter::gauge, "Gauge", "Your hits and deflects fill it. Counters and howls spend it."}}};

constexpr Meters all_meters{Meter::health, Meter::stamina, Meter::posture, Meter::gauge};

/// Brings each meter into the HUD when it is first needed, one at a time, with a note on what it is.
class MeterGuide {
public:
    /// Those that show. It starts with all.
    Meters known() const { return known_; }
    void set_known(Meters known);

    /// Call for each frame, with the level time that it took.
    void update(const Session& session, double seconds);

    /// The one whose note shows.
    std::optional<Meter> introduced() const { return introduced_; }

private:
    Meters known_ = all_meters;
    Meters needed_;
    std::optional<Meter> introduced_;
    double seconds_left_ = 0;
};

} // namespace coyote
