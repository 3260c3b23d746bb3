#pragma once

#include "editor/level_document.hpp"
#include "editor/level_picture.hpp"
#include "os/worker.hpp"

namespace coyote::editor {

/// One of the check's findings.
struct Problem {
    std::string text;
    bool is_error = false;
    std::optional<ObjectRef> object;
};

struct BuildOrder {
    /// A drag's is tested like a saved one. A proposal, such as a repair under the pointer, is only shown.
    enum class Purpose : std::uint8_t { settled, drag, proposal };

    Version base;
    std::shared_ptr<const MapEdit> edit; ///< Null for `settled`.
    Purpose purpose = Purpose::settled;

    bool operator==(const BuildOrder&) const = default;
};

/// A level as far as it can be made: what is wrong with it is left out.
struct BuiltLevel {
    BuildOrder order;
    Version version; ///< With the order's edit.
    std::shared_ptr<const World> world;
    bool has_spawn = false;
    std::vector<Problem> problems; ///< Only of one that is settled.
    std::shared_ptr<LevelLook> look;
};

/// Throws InputError.
BuiltLevel build_level(const BuildOrder& order, const Tuning& tuning, const MoveList& moves,
                       std::shared_ptr<ArtFiles> art);

/// Builds on another thread, one level at a time, and frees there what is done with.
class LevelBuilder {
public:
    explicit LevelBuilder(std::shared_ptr<ArtFiles> art) : art_(std::move(art)) {}

    /// Begins it, unless it is busy or this is what it built last.
    void order(const BuildOrder& order, const Tuning& tuning, const std::shared_ptr<const MoveList>& moves);

    /// What it has finished, or with `wait` is about to. Throws InputError, once, if that failed.
    std::optional<BuiltLevel> take(bool wait);

    void discard(std::shared_ptr<const void> garbage) { garbage_.push_back(std::move(garbage)); }

    /// The next order is built even if it is the same.
    void forget() { last_ = {}; }

private:
    std::shared_ptr<ArtFiles> art_;
    BuildOrder last_;
    std::vector<std::shared_ptr<const void>> garbage_;
    Worker worker_;
    std::unique_ptr<Worker::Order<std::shared_ptr<BuiltLevel>>> building_;
};

} // namespace coyote::editor
