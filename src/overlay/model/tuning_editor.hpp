#pragma once

#include "overlay/model/presets.hpp"
#include "overlay/model/tuning_store.hpp"

#include <array>

namespace coyote {

/// The tuning as a document: its file, its undo history, and a second copy to compare it with.
/// The values in play are the session's; this only watches them and sends changes.
class TuningEditor {
public:
    enum class Side : std::uint8_t { a, b };

    explicit TuningEditor(std::string typed_path) : typed_path_(std::move(typed_path)) {}

    /// Makes whatever has changed since the last call one step of undo. Call each frame, but not in mid-drag.
    /// The first call takes the session's tuning as the saved one.
    void settle(const Session& session);

    bool can_undo() const { return !copy().undo.empty(); }
    bool can_redo() const { return !copy().redo.empty(); }
    void undo(Session& session);
    void redo(Session& session);

    /// Each side has its own values and undo history. B starts as the saved tuning.
    Side side() const { return side_; }
    void switch_side(Session& session);

    void apply(Session& session, const Preset& preset);

    /// As last saved or loaded.
    const Tuning& saved() const { return saved_; }
    bool has_unsaved(const Session& session) const;
    std::vector<Tuning> unsaved(const Session& session) const;

    std::string& typed_path() { return typed_path_; }
    std::filesystem::path path() const { return from_typed(typed_path_); }
    const std::filesystem::path& file_in_use() const { return in_use_; }
    FileOutcome save(const Session& session);

    /// Saves the side that is not in play too, if it is unsaved, to a new file beside the first.
    FileOutcome save_both_sides(const Session& session);
    void load(Session& session);

    /// Takes in values that were edited in the file, and gives those that were news.
    std::vector<Setting> reload(Session& session, std::span<const Setting> edited);

    /// What the last action did. It lasts until the tuning next changes.
    FileOutcome notice(const Session& session) const;
    void tell(const Session& session, FileOutcome notice);

private:
    struct Copy {
        Tuning tuning;
        Tuning kept; ///< The last that it held which is also in a file, or was at the start.
        std::vector<Tuning> undo;
        std::vector<Tuning> redo;
    };

    const Copy& copy() const { return *copies_[static_cast<std::size_t>(side_)]; }
    Copy& copy() { return *copies_[static_cast<std::size_t>(side_)]; }
    Side other_side() const { return side_ == Side::a ? Side::b : Side::a; }
    bool other_side_unsaved() const;
    void travel(Session& session, std::vector<Tuning>& from, std::vector<Tuning>& to, std::string_view verb);
    void mark_saved(const Session& session);

    std::array<std::optional<Copy>, 2> copies_{Copy{}, std::nullopt};
    Side side_ = Side::a;
    bool begun_ = false;
    Tuning saved_;
    std::string typed_path_;
    std::filesystem::path in_use_;
    FileOutcome notice_;
    Tuning noticed_;
};

constexpr const char* name_of(TuningEditor::Side side) {
    return side == TuningEditor::Side::a ? "A" : "B";
}

} // namespace coyote
