#pragma once

#include "overlay/messages.hpp"
#include "overlay/model/move_editor.hpp"
#include "overlay/overlay.hpp"

namespace coyote {

/// Sees that quitting loses neither an edited move list nor a changed tuning.
class UnsavedWork {
public:
    /// All three must outlive it.
    UnsavedWork(Overlay& overlay, MoveEditor& moves, QuitQuestion& question)
        : overlay_(&overlay), moves_(&moves), question_(&question) {}

    /// Asks about the move list first and then about the tuning, if there is anything to ask.
    void ask_to_quit(const Session& session);

    /// Acts on the answer, if one has been given.
    void settle(const Session& session);

    bool may_quit() const { return may_quit_; }

    /// For the ways out that cannot ask: writes what was neither saved nor discarded to recovery files.
    void rescue(const Session& session) const;

private:
    bool has_unsaved_moves() const { return !moves_->unsaved().empty() && !moves_discarded_; }
    void settle_moves(QuitQuestion::Answer answer, const Session& session);
    void settle_tuning(QuitQuestion::Answer answer, const Session& session);

    Overlay* overlay_;
    MoveEditor* moves_;
    QuitQuestion* question_;
    bool tuning_discarded_ = false;
    bool moves_discarded_ = false;
    bool may_quit_ = false;
};

} // namespace coyote
