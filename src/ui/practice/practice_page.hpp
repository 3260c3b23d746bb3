#pragma once

#include "gfx/prompts.hpp"
#include "ui/menu/page.hpp"
#include "ui/practice/practice.hpp"

namespace coyote {

/// A practice room's options, and under the training room's the move list. Its items work on the first two.
Page practice_page(Practice& practice, Session& session, const Prompts& prompts, std::function<void()> play_on);

/// What the player can do in this level, and what the meters are. Its items refer to the session's move list.
Page moves_page(const Session& session, const Prompts& prompts, Item back);

} // namespace coyote
