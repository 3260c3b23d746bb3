#pragma once

#include "editor/level_builder.hpp"

namespace coyote::editor {

/// Keeps a picture and a world up to date with the document, and with what is being dragged.
class LevelPreview {
public:
    /// The rigs must outlive it.
    LevelPreview(SDL_Renderer* renderer, const std::shared_ptr<ArtFiles>& art, RigCache& rigs)
        : builder_(art), picture_(renderer, *art, rigs) {}

    /// With `at_once` it waits for the result. Throws InputError, once, for an order that cannot be built.
    void update(const BuildOrder& order, const Tuning& tuning, const MoveList& moves, bool at_once);

    /// The last that was settled or dragged. Null before the first.
    const BuiltLevel* tested() const { return tested_.get(); }

    /// Of the last that was settled.
    std::span<const Problem> problems() const { return problems_; }

    /// The version that an edit of `base` gives, if that has been built.
    Version version_after(const Version& base, const std::shared_ptr<const MapEdit>& edit) const;

    LevelPicture& picture() { return picture_; }

private:
    void take(bool at_once);

    std::shared_ptr<const MoveList> moves_;
    LevelBuilder builder_;
    LevelPicture picture_;
    std::shared_ptr<BuiltLevel> tested_;
    std::vector<Problem> problems_;
};

} // namespace coyote::editor
