#pragma once

#include "editor/level_files.hpp"
#include "editor/panes/file_dialog.hpp"
#include "workbench/file_watcher.hpp"
#include "workbench/panel/messages.hpp"
#include "workbench/panel/question.hpp"

namespace coyote::editor {

/// Opens, saves and follows the level's file, and asks before anything could be lost.
class FileCommands {
public:
    using Tell = std::function<void(Message)>;

    FileCommands(Folders folders, Tell tell);

    /// Null until a level has been opened.
    LevelDocument* document() { return document_ ? &*document_ : nullptr; }
    const Folders& folders() const { return folders_; }

    /// Counts the documents that have been opened.
    int generation() const { return generation_; }

    /// Throws InputError if it cannot be read.
    void open(const std::filesystem::path& file);

    void ask_to_open();
    void ask_to_save_as();

    /// Whether it is now saved. Throws InputError.
    bool save();

    /// Calls `next` once no unsaved work is left, which may be after a question, or never.
    void when_settled(std::function<void()> next);

    /// Forgets the document, which must be settled.
    void close();

    bool is_asking() const { return question_.is_open() || dialog_.is_open(); }
    void handle(const SDL_Event& event);

    /// Call in each frame, before anything uses the document. Throws InputError.
    void update(double frame_seconds);

    /// Throws InputError.
    void draw();

    /// Why the file, as it was last saved outside, could not be read.
    std::vector<std::string> errors() const { return watcher_.errors(); }

    /// Puts unsaved work on the disk before it returns.
    void keep_work();

private:
    using Answered = std::function<void(Question::Answer)>;

    void ask(Question::Wording wording, Answered answered);
    void take(LevelDocument document);
    void reload();
    void offer_recovery();
    void ask_about_conflict(const std::function<void()>& next = {});
    void save_as(std::filesystem::path file);

    Folders folders_;
    Tell tell_;
    std::optional<LevelDocument> document_;
    int generation_ = 0;
    Recovery recovery_;
    FileWatcher watcher_;
    Question question_;
    Answered answered_;
    FileDialog dialog_;
};

} // namespace coyote::editor
