#pragma once

#include "session/session.hpp"
#include "ui/ui_context.hpp"

namespace coyote {

/// The lasso's button, beside the anchor that a throw would catch, and over an enemy who has learnt a button, the one
/// that gets through. `view` is the world's.
void draw_button_prompts(const UiContext& ui, const Session& session, const Viewport& view, double blend);

} // namespace coyote
