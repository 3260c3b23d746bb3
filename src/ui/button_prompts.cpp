#include "ui/button_prompts.hpp"

#include "audio/body_cues.hpp"
#include "game/habits.hpp"
#include "game/lasso.hpp"

namespace coyote {
namespace {

/// Above a point of the world, or below it where that would be off the screen.
void draw_button_by(const UiContext& ui, const Viewport& view, Button button, Vec2 point) {
    constexpr double metres_above = 1.1;
    constexpr double half_height = 17;
    const auto place = [&](double metres) { return ui.view.to_world(view.to_screen(point + upward * metres)); };
    constexpr double highest = UiContext::height - UiContext::margin - half_height;
    Vec2 at = place(place(metres_above).y < highest ? metres_above : -metres_above);
    at.y = std::min(at.y, highest);

    UiDrawList measured{ui.text_renderer};
    const double half_width = ui.control(measured, {}, button) / 2;
    UiDrawList card = ui.card({{-half_width - 4, -half_height}, {half_width + 4, half_height}});
    ui.control(card, {-half_width, 0}, button);
    ui.show(card, at);
}

} // namespace

void draw_button_prompts(const UiContext& ui, const Session& session, const Viewport& view, double blend) {
    constexpr double within_sight = 6;
    const GameState& state = session.state();
    if (!state.in_play()) {
        return;
    }
    if (state.lasso.marked && !state.lasso.held) {
        draw_button_by(ui, view, Button::lasso,
                       anchor_point(session.world(), last_step_of(session), *state.lasso.marked, blend));
    }
    for (const Enemy& enemy : state.enemies) {
        const Mover& body = enemy.body;
        if (learnt_button(enemy, session.world()) && length(body.position - state.player.position) < within_sight) {
            // Behind its head, clear of its bars and its telegraph.
            draw_button_by(ui, view, button_against(enemy, session.world()),
                           body.position + Vec2{-body.facing * (body.size.x / 2 + 0.8), body.size.y - 0.4});
        }
    }
}

} // namespace coyote
