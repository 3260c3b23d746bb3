#include "app/unsaved_work.hpp"

#include "app/paths.hpp"
#include "app/reloading.hpp"
#include "base/error.hpp"
#include "overlay/model/tuning_store.hpp"

namespace coyote {

void UnsavedWork::ask_to_quit(const Session& session) {
    if (has_unsaved_moves()) {
        question_->ask("move list", as_typed(moves_->file()));
    } else if (overlay_->has_unsaved_tuning(session)) {
        question_->ask("tuning", as_typed(overlay_->tuning_file()));
    } else {
        may_quit_ = true;
    }
}

void UnsavedWork::settle(const Session& session) {
    const std::optional<QuitQuestion::Answer> answer = question_->take_answer();
    if (!answer) {
        return;
    }
    if (answer == QuitQuestion::Answer::cancel) {
        moves_discarded_ = false;
    } else if (has_unsaved_moves()) {
        settle_moves(*answer, session);
    } else {
        settle_tuning(*answer, session);
    }
}

void UnsavedWork::settle_moves(QuitQuestion::Answer answer, const Session& session) {
    moves_discarded_ = answer == QuitQuestion::Answer::discard;
    try {
        if (!moves_discarded_) {
            moves_->save();
        }
        ask_to_quit(session);
    } catch (const InputError& error) {
        question_->ask("move list", as_typed(moves_->file()), error.what());
    }
}

void UnsavedWork::settle_tuning(QuitQuestion::Answer answer, const Session& session) {
    tuning_discarded_ = answer == QuitQuestion::Answer::discard;
    may_quit_ = tuning_discarded_;
    if (answer == QuitQuestion::Answer::save) {
        const FileOutcome outcome = overlay_->save_tuning(session);
        may_quit_ = !outcome.failed;
        if (outcome.failed) {
            question_->ask("tuning", as_typed(overlay_->tuning_file()), outcome.message);
        }
    }
}

void UnsavedWork::rescue(const Session& session) const {
    if (has_unsaved_moves()) {
        rescue_moves(moves_->text(), user_folder());
    }
    if (!tuning_discarded_) {
        for (const Tuning& tuning : overlay_->unsaved_tunings(session)) {
            rescue_tuning(tuning, user_folder());
        }
    }
}

} // namespace coyote
