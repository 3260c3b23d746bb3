#include "app/bench/unsaved_work.hpp"

#include "app/paths.hpp"
#include "app/report.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "overlay/model/tuning_store.hpp"
#include "tuning/tuning_file.hpp"

namespace coyote {
namespace {

void rescue_tuning(const Tuning& tuning) {
    try {
        const std::filesystem::path file = unused_file(user_folder(), "recovered-tuning", ".toml");
        save_tuning(file, tuning);
        report("the tuning had unsaved changes; they are kept in " + file.string() + ", for --tuning");
    } catch (const InputError& error) {
        std::string options;
        for (const Setting& change : changes_between({}, tuning)) {
            options += " --set " + assignment_text(change);
        }
        report(error.what() + ("; the unsaved tuning was" + options));
    }
}

void rescue_moves(const std::string& text) {
    try {
        const std::filesystem::path file = unused_file(user_folder(), "recovered-moves", ".toml");
        write_atomically(file, text);
        report("the move list had unsaved changes; they are kept in " + file.string() + ", for --moves");
    } catch (const InputError& error) {
        report(error.what() + ("; the unsaved move list was:\n" + text));
    }
}

} // namespace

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
        rescue_moves(moves_->text());
    }
    if (!tuning_discarded_) {
        for (const Tuning& tuning : overlay_->unsaved_tunings(session)) {
            rescue_tuning(tuning);
        }
    }
}

} // namespace coyote
