#pragma once

#include "editor/figures.hpp"
#include "editor/linking.hpp"

#include <memory>
#include <set>

namespace coyote::editor {

/// A level's file at one moment, and what it holds. It never changes, so any thread may read it.
struct MapVersion {
    std::string bytes;
    tiled::Map map;
    std::vector<Figure> figures;
    std::vector<LinkLine> links;
};

using Version = std::shared_ptr<const MapVersion>;

/// As if `file` held the bytes. Throws InputError if they are no map.
Version read_version(std::string bytes, const std::filesystem::path& file);

struct Selection {
    std::set<ObjectRef> objects;
    std::set<std::size_t> corners; ///< Of the one object, if it is a polygon or a polyline.

    std::optional<ObjectRef> only() const {
        return objects.size() == 1 ? std::optional{*objects.begin()} : std::nullopt;
    }
};

/// The level being edited. Its state is the bytes of its file, so undo brings every one of them back.
/// Whatever throws InputError has changed nothing.
class LevelDocument {
public:
    static LevelDocument open(const std::filesystem::path& file);

    /// One that is in no file yet. It has nothing to lose until it is edited.
    static LevelDocument unsaved(const std::filesystem::path& file, std::string bytes);

    const std::filesystem::path& file() const { return file_; }
    const Version& version() const { return version_; }
    const tiled::Map& map() const { return version_->map; }
    bool has_changes() const { return version_->bytes != clean_; }
    bool is_on_disk() const { return on_disk_; }

    /// The hash of the bytes that the changes were made to.
    std::uint64_t base_hash() const;

    Selection& selection() { return selection_; }
    const Selection& selection() const { return selection_; }

    /// One step of undo, unless it changes nothing. Without `selected`, the selection stays if it can.
    void apply(const MapEdit& edit, std::optional<Selection> selected = {});
    void replace(Version version, Selection selected = {});

    bool can_undo() const { return !undo_.empty(); }
    bool can_redo() const { return !redo_.empty(); }
    void undo() { take_step(undo_, redo_); }
    void redo() { take_step(redo_, undo_); }

    enum class Reload : std::uint8_t { unchanged, taken_up, conflict };

    /// Reads its files again. An outside change is taken up as a step of undo, unless there are changes here too.
    Reload reload();

    /// What the file holds, while both sides have changed.
    const std::optional<std::string>& conflict() const { return conflict_; }

    /// Makes what the file now holds a conflict, for changes that were made to an older version of it.
    void doubt_the_file() { conflict_ = clean_; }

    enum class Side : std::uint8_t { mine, theirs };

    /// Keeps one side, and writes the other to a file beside the level, which it names.
    std::filesystem::path resolve(Side kept);

    /// False, with nothing written, if there is a conflict.
    bool save();

    /// Its paths are changed to lead to the same files from there.
    void save_as(const std::filesystem::path& file);

private:
    /// Other bytes, compressed against those of the step next to it.
    struct Step {
        std::string delta;
        Selection selection;
    };

    LevelDocument(const std::filesystem::path& file, std::string bytes, bool on_disk);

    void take_step(std::vector<Step>& from, std::vector<Step>& to);
    std::optional<std::string> outside_change() const;

    std::filesystem::path file_;
    Version version_;
    std::string clean_; ///< What the file held when it was last read or written.
    bool on_disk_;
    std::optional<std::string> conflict_;
    Selection selection_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
};

} // namespace coyote::editor
