#pragma once

#include "editor/level_picture.hpp"
#include "pack/play_record.hpp"

namespace coyote::editor {

/// A tester's attempt as it is watched. Its tape is played if it fits the level; if not, only its path is followed.
class AttemptPlayback {
public:
    AttemptPlayback(std::shared_ptr<const pack::PlayRecord> record, std::shared_ptr<const World> world);

    const pack::PlayRecord& record() const { return *record_; }
    bool plays_the_tape() const { return session_ != nullptr; }
    double seconds() const { return seconds_; }

    /// Goes on to that moment, or back to it, and shows it. A far one takes several calls.
    void go_to(double seconds, const std::shared_ptr<const World>& world, LevelPicture& picture);

    /// Nothing while they are dead.
    std::optional<Vec2> feet() const;

private:
    void begin(std::shared_ptr<const World> world);

    std::shared_ptr<const pack::PlayRecord> record_;
    LevelHash edition_; ///< Of the level that it was begun on.
    std::shared_ptr<Session> session_;
    double seconds_ = 0;
};

} // namespace coyote::editor
