#include "editor/level_preview.hpp"

#include <utility>

namespace coyote::editor {

void LevelPreview::update(const BuildOrder& order, const Tuning& tuning, const MoveList& moves, bool at_once) {
    if (!moves_ || moves_->hash != moves.hash) {
        moves_ = std::make_shared<const MoveList>(moves);
        builder_.forget();
    }
    if (at_once || picture_.is_ready()) {
        take(at_once);
    }
    builder_.order(order, tuning, moves_);
    if (at_once) {
        take(true);
    }
}

void LevelPreview::take(bool at_once) {
    std::optional<BuiltLevel> built = builder_.take(at_once);
    if (!built) {
        return;
    }
    builder_.discard(picture_.show(std::move(built->look), at_once));
    if (built->order.purpose == BuildOrder::Purpose::settled) {
        problems_ = built->problems;
    }
    auto level = std::make_shared<BuiltLevel>(std::move(*built));
    builder_.discard(level->order.purpose == BuildOrder::Purpose::proposal ? level : std::exchange(tested_, level));
}

Version LevelPreview::version_after(const Version& base, const std::shared_ptr<const MapEdit>& edit) const {
    return tested_ && edit && tested_->order.base == base && tested_->order.edit == edit ? tested_->version : nullptr;
}

} // namespace coyote::editor
