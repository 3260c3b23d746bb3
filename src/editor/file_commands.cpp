#include "editor/file_commands.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"
#include "tiled/edit/relocation.hpp"

#include <fmt/format.h>

#include <utility>

namespace coyote::editor {

using Answer = Question::Answer;

FileCommands::FileCommands(Folders folders, Tell tell)
    : folders_(std::move(folders)), tell_(std::move(tell)), recovery_(folders_.user / "unsaved-levels") {
    const auto files = [this] {
        Paths paths;
        if (document_) {
            const tiled::Map& map = document_->map();
            paths = map.files;
            paths.push_back(document_->file());
            std::ranges::copy(map.project.files, std::back_inserter(paths));
            std::ranges::transform(map.images, std::back_inserter(paths),
                                   [](const tiled::Image& image) { return image.picture.file; });
        }
        return paths;
    };
    watcher_.watch(files, [this](const Paths& /*changed*/) { reload(); });
}

void FileCommands::ask(Question::Wording wording, Answered answered) {
    dialog_.close();
    question_.ask(std::move(wording));
    answered_ = std::move(answered);
}

void FileCommands::open(const std::filesystem::path& file) {
    if (std::error_code ignored;
        document_ && (file == document_->file() || equivalent(file, document_->file(), ignored))) {
        return;
    }
    when_settled([this, file, next = document_for(file, folders_)] {
        take(next);
        if (std::error_code ignored; !next.is_on_disk() && exists(file, ignored)) {
            tell_({"This level came with the game, so you are editing a copy. Save puts it in Your levels."});
        }
    });
}

void FileCommands::take(LevelDocument document) {
    document_ = std::move(document);
    ++generation_;
    offer_recovery();
}

void FileCommands::offer_recovery() {
    const std::optional<Recovery::Work> work = recovery_.work_for(document_->file());
    if (!work || work->bytes == document_->version()->bytes) {
        recovery_.discard(document_->file());
        return;
    }
    const auto answered = [this, work](Answer answer) {
        const std::filesystem::path& file = document_->file();
        if (answer == Answer::restore) {
            document_->replace(read_version(work->bytes, file));
            if (work->base_hash != document_->base_hash()) {
                document_->doubt_the_file();
                ask_about_conflict();
            }
            return;
        }
        if (answer == Answer::cancel) { // The next edit would take its place.
            const std::filesystem::path kept =
                unused_file(file.parent_path(), file.stem().string() + "-recovered", file.extension().string());
            write_atomically(kept, work->bytes);
            tell_({"The unsaved work is kept in " + kept.filename().string()});
        }
        recovery_.discard(file);
    };
    ask({.heading = "Restore your unsaved work?",
         .detail = fmt::format("{} had changes that were never saved. Cancel keeps them in a file of their own.",
                               document_->file().filename().string()),
         .answers = {Answer::restore, Answer::discard}},
        answered);
}

void FileCommands::reload() {
    const LevelDocument::Reload result = document_->reload();
    if (result == LevelDocument::Reload::taken_up) {
        tell_({"Reloaded " + document_->file().filename().string()});
    } else if (result == LevelDocument::Reload::conflict) {
        ask_about_conflict();
    }
}

void FileCommands::ask_about_conflict(const std::function<void()>& next) {
    ask({.heading = "The file has changed too",
         .detail = fmt::format("Another program saved {} while you had changes here. Choose the version to go on with. "
                               "The other is kept in a file beside it.",
                               document_->file().filename().string()),
         .answers = {Answer::keep_mine, Answer::take_theirs}},
        [this, next](Answer answer) {
            if (answer != Answer::cancel) {
                const auto kept = answer == Answer::keep_mine ? LevelDocument::Side::mine : LevelDocument::Side::theirs;
                tell_({"The other version is kept in " + document_->resolve(kept).filename().string()});
                if (next) {
                    next();
                }
            }
        });
}

bool FileCommands::save() {
    if (!document_->save()) {
        ask_about_conflict([this] { document_->save(); });
        return false;
    }
    recovery_.discard(document_->file());
    tell_({"Saved " + document_->file().string()});
    return true;
}

void FileCommands::when_settled(std::function<void()> next) {
    if (question_.is_open()) {
        return; // That answer comes first.
    }
    if (!document_ || !document_->has_changes()) {
        next();
        return;
    }
    ask({.heading = "Save your level first?",
         .detail = "It has changes that are in no file. Save writes it to " + document_->file().string(),
         .answers = {Answer::save, Answer::discard}},
        [this, next = std::move(next)](Answer answer) {
            if (answer == Answer::discard) {
                recovery_.discard(document_->file());
            }
            if (answer == Answer::discard || (answer == Answer::save && save())) {
                next();
            }
        });
}

void FileCommands::close() {
    document_.reset();
}

void FileCommands::ask_to_open() {
    std::vector<FileDialog::Shortcut> shortcuts{{"Your levels", folders_.own_levels()},
                                                {"The game's levels", folders_.data / "levels"}};
    for (const std::filesystem::path& level : recovery_.levels_with_work()) {
        if (level != document_->file()) {
            shortcuts.push_back({"Unsaved work on " + level.string(), level});
        }
    }
    std::error_code ignored;
    create_directories(folders_.own_levels(), ignored);
    dialog_.ask(FileDialog::Purpose::open, document_->file(), std::move(shortcuts));
}

void FileCommands::ask_to_save_as() {
    std::error_code ignored;
    create_directories(folders_.own_levels(), ignored);
    dialog_.ask(FileDialog::Purpose::save, document_->file(), {{"Your levels", folders_.own_levels()}});
}

void FileCommands::save_as(std::filesystem::path file) {
    if (!file.has_extension()) {
        file += tiled::ending_for(document_->version()->bytes);
    }
    const auto write = [this, file](Answer answer) {
        if (answer != Answer::cancel) {
            const std::filesystem::path old = document_->file();
            document_->save_as(file);
            recovery_.discard(old);
            tell_({"Saved " + document_->file().string()});
        }
    };
    if (std::error_code ignored; equivalent(file, document_->file(), ignored)) {
        save();
    } else if (exists(file, ignored)) {
        ask({.heading = "Replace that file?",
             .detail = file.string() + " is there already. New file saves beside it, under a free name.",
             .answers = {Answer::new_file, Answer::replace}},
            [this, file, write](Answer answer) {
                answer == Answer::new_file
                    ? save_as(unused_file(file.parent_path(), file.stem().string(), file.extension().string()))
                    : write(answer);
            });
    } else {
        write(Answer::save);
    }
}

void FileCommands::handle(const SDL_Event& event) {
    if (question_.is_open()) {
        question_.handle(event);
    } else if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) {
        dialog_.close();
    }
}

void FileCommands::update(double frame_seconds) {
    if (const std::optional<Answer> answer = question_.take_answer()) {
        std::exchange(answered_, nullptr)(*answer);
    }
    if (!question_.is_open()) {
        watcher_.poll(frame_seconds);
    }
    if (document_ && !question_.is_open()) {
        recovery_.keep(*document_);
    }
    if (const std::string trouble = recovery_.take_trouble(); !trouble.empty()) {
        tell_({trouble, Ink::red});
    }
}

void FileCommands::draw() {
    question_.draw();
    if (const std::optional<std::filesystem::path> file = dialog_.draw();
        file && dialog_.purpose() == FileDialog::Purpose::save) {
        save_as(*file);
    } else if (file) {
        open(*file);
    }
}

void FileCommands::keep_work() {
    if (document_ && document_->has_changes()) {
        recovery_.finish();
        recovery_.keep(*document_);
    }
    recovery_.finish();
}

} // namespace coyote::editor
