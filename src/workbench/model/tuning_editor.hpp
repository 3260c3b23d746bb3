#pragma once

#include "workbench/model/presets.hpp"
#include "workbench/model/tuning_store.hpp"

#include <array>

namespace coyote {

/// The tuning as a document: its file, its undo history, and a second copy to compare it with.
/// The values in play are the session's; this only watches them and sends changes.
class TuningEditor {
public:
    enum class Side : std::uint8_t { a, b };

    /// A save that was not made, because it would have lost something.
    struct Conflict {
        Side side = Side::a;
        std::filesystem::path file;
        std::string cause;
        std::vector<Setting> at_stake; ///< The file's values that would go. None if it must not be written at all.
    };

    enum class Resolution : std::uint8_t {
        new_file,
        merge,   ///< The file's values come into play, but for those that were edited here too.
        replace, ///< Its values, not its comments.
        cancel,
    };

    explicit TuningEditor(std::string typed_path) { copy().typed_path = std::move(typed_path); }

    /// Says that play began with the file at `path()`, which is followed from now on.
    void follow_file();

    /// Makes whatever has changed since the last call one step of undo. Call each frame, but not in mid-drag.
    /// The first call takes the session's tuning as the saved one.
    void settle(const Session& session);

    bool can_undo() const { return !copy().undo.empty(); }
    bool can_redo() const { return !copy().redo.empty(); }
    void undo(Session& session);
    void redo(Session& session);

    /// Each side has its own values, undo history and file. B starts as the saved tuning.
    Side side() const { return side_; }
    void switch_side(Session& session);

    void apply(Session& session, const Preset& preset);

    /// Puts a pack's values in play in place of the last pack's, except where the designer has set their own. They
    /// are no edit, and no step of undo.
    void use_pack_values(Session& session, std::span<const Setting> values);

    /// As last saved or loaded.
    const Tuning& saved() const { return copy().saved; }

    /// Whether `saved` was in a file, or is only how play began.
    bool has_file() const { return !copy().file.empty(); }

    /// The sides that differ from how they were last saved or loaded, or else from how they began.
    std::vector<Side> unsaved(const Session& session) const;
    bool has_unsaved(const Session& session) const { return !unsaved(session).empty(); }
    Tuning tuning_of(Side side, const Session& session) const;

    /// Where Save and Load point. The file may not exist.
    std::string& typed_path() { return copy().typed_path; }
    std::filesystem::path path(Side side) const { return from_typed(copy(side).typed_path); }

    /// Changes only the values that differ from the file's. It fails with a `conflict()` rather than lose anything.
    FileOutcome save(const Session& session);

    /// Saves each unsaved side, up to the first that fails.
    FileOutcome save_unsaved(const Session& session);

    const std::optional<Conflict>& conflict() const { return conflict_; }
    FileOutcome resolve(Session& session, Resolution resolution);

    /// Gives the session the tuning that --tuning would. A bad file changes nothing.
    void load(Session& session);

    /// Those that were last saved or loaded.
    std::vector<std::filesystem::path> followed_files() const;

    /// Takes in the values that were edited in one of those, and gives them. A key that has gone is back at its
    /// shipped value, and other sliders stay. Throws InputError.
    std::vector<Setting> reload(Session& session, const std::filesystem::path& file);

    /// What the last action did. It lasts until the tuning next changes.
    FileOutcome notice(const Session& session) const;
    void tell(const Session& session, FileOutcome notice);

private:
    struct Copy {
        Tuning tuning;
        Tuning saved;
        std::string typed_path;
        std::filesystem::path file; ///< Last saved or loaded, if any was.
        Tuning in_file;             ///< As last read or written. Unlike `saved`, it has nothing from --set or a tape.
        std::vector<Tuning> undo;
        std::vector<Tuning> redo;

        bool follows(const std::filesystem::path& other) const;

        /// What it takes `other` to hold.
        Tuning known_of(const std::filesystem::path& other) const { return follows(other) ? in_file : Tuning{}; }
    };

    const Copy& copy(Side side) const { return copies_[static_cast<std::size_t>(side)]; }
    Copy& copy(Side side) { return copies_[static_cast<std::size_t>(side)]; }
    const Copy& copy() const { return copy(side_); }
    Copy& copy() { return copy(side_); }
    void travel(Session& session, std::vector<Tuning>& from, std::vector<Tuning>& to, std::string_view verb);
    void take_in(Session& session, Side side, std::span<const Setting> settings);
    std::optional<Conflict> conflict_of(Side side) const;
    FileOutcome save(const Session& session, Side side, std::span<const Setting> may_go = {});
    void write(Side side);

    std::array<Copy, 2> copies_;
    std::vector<Setting> pack_values_;
    Side side_ = Side::a;
    bool begun_ = false;
    bool b_begun_ = false;
    std::optional<Conflict> conflict_;
    FileOutcome notice_;
    Tuning noticed_;
};

constexpr const char* name_of(TuningEditor::Side side) {
    return side == TuningEditor::Side::a ? "A" : "B";
}

constexpr TuningEditor::Side other_than(TuningEditor::Side side) {
    return side == TuningEditor::Side::a ? TuningEditor::Side::b : TuningEditor::Side::a;
}

} // namespace coyote
