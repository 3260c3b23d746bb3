#pragma once

#include "pack/play_record.hpp"
#include "session/session.hpp"

namespace coyote::pack {

/// Follows one attempt as it is played. The session must keep its history.
class PlayRecorder {
public:
    /// `record` says whose attempt it is, and at what.
    explicit PlayRecorder(PlayRecord record) : record_(std::move(record)) {}

    /// Call after every step.
    void observe(const Session& session);

    void add_note(const Session& session, std::string_view text);

    /// Nothing if no button was pressed and no note left.
    std::optional<PlayRecord> record(const Session& session, std::string marks) const;

private:
    PlayRecord record_;
    Vec2 last_ground_;
    std::optional<JumpMissed> missed_; ///< The first since the feet were last safe.
    double safe_seconds_ = 0;          ///< How long they have been.
};

} // namespace coyote::pack
