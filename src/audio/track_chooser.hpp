#pragma once

#include "audio/cues.hpp"
#include "session/session.hpp"

namespace coyote {

/// Decides which music and ambience play, and how loud each stem is. It knows nothing of the sound device.
class TrackChooser {
public:
    explicit TrackChooser(const CueSheet& sheet);

    /// For a new play: no boss is waited for.
    void begin() { boss_seconds_ = 0; }

    /// Call once a frame, with the frame's seconds.
    void follow(const Session& session, const Music& of_region, double seconds);

    /// Call in place of `follow` while level time stands still: the music calms down, and the place stays.
    void rest(double seconds);

    /// The boss's, or else the map's, or else the region's. It has no name before the first `follow`.
    TrackChoice music() const;

    /// The one that has the name of the region's music.
    TrackChoice ambience() const;

private:
    void fade(double seconds);

    StemRules rules_;
    std::vector<Music> pieces_;
    Music of_region_;
    Music of_level_;
    double boss_seconds_ = 0; ///< How much longer the boss's piece goes on.
    bool boss_heard_ = false;
    PerStem<double> wanted_;
    PerStem<double> levels_;
    PerStem<double> held_; ///< Seconds for which it has been louder than is wanted.
};

} // namespace coyote
