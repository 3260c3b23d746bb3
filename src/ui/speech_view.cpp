#include "ui/speech_view.hpp"

#include "game/entities.hpp"

namespace coyote {
namespace {

/// Metres from a sign or a talker at which its words are made ready.
constexpr double words_ahead = 2;

void draw_passage_prompt(const UiContext& ui, const Frame& frame, const LevelArt& level, const Bounds& body) {
    constexpr double over_the_lintel = 1.1;
    const std::optional<EntityId> id = level.shown_at(ObjectKind::passage, body);
    if (!id || !level.level().entities[*id].destination || !frame.session.state().in_play()) {
        return;
    }
    const Bounds& doorway = level.site_of(*id).bounds;
    const Vec2 over = frame.travel_of(level.level().entities[*id]).carry({doorway.centre().x, doorway.max.y});
    UiDrawList card = ui.card({Vec2{-62, -21} * ui.text_size, Vec2{62, 21} * ui.text_size});
    ui.hint(card, "{up} Enter", {}, 18 * ui.text_size, ui.style.paper);
    ui.show(card, ui.view.to_world(frame.view.to_screen(over + upward * over_the_lintel)));
}

} // namespace

void SpeechView::draw(const UiContext& ui, const Frame& frame, const LevelArt& level, const Bounds& body) {
    draw_sign(ui, frame, level, body);
    draw_passage_prompt(ui, frame, level, body);
    draw_speech(ui, frame, level, body);
}

void SpeechView::draw_sign(const UiContext& ui, const Frame& frame, const LevelArt& level, const Bounds& body) {
    constexpr double clearance = 0.55;
    const std::vector<Entity>& entities = level.level().entities;
    if (const std::optional<EntityId> read = frame.session.state().sign) {
        const Vec2 foot = frame.travel_of(entities[*read]).carry(level.site_of(*read).foot);
        sign_.draw(ui, entities[*read].properties->text, frame.view.to_screen(foot - upward * clearance));
    } else if (const std::optional<EntityId> next = level.shown_at(ObjectKind::sign, body.grown(words_ahead))) {
        sign_.prepare(ui, entities[*next].properties->text);
    }
}

void SpeechView::draw_speech(const UiContext& ui, const Frame& frame, const LevelArt& level, const Bounds& body) {
    const std::vector<Entity>& entities = level.level().entities;
    const GameState& game = frame.session.state();
    constexpr double over_the_player = 0.45;
    std::string_view words;
    Vec2 from;
    for (const EntityState& state : game.entities) {
        const Entity& talker = entities[state.entity];
        if (talker.kind != ObjectKind::talker || !frame.session.world().map().is_there(state.entity, &game)) {
            continue;
        }
        const Vec2 head = frame.travel_of(talker).carry(level.site_of(state.entity).speaks_from);
        const bool nearer = words.empty() || distance_between(body, head) < distance_between(body, from);
        if (nearer && frame.shows(Bounds{head, head}.grown(words_ahead)) && !speech_of(talker, state).empty()) {
            words = speech_of(talker, state);
            from = head;
        }
    }
    if (!words.empty()) {
        speech_.draw(ui, std::string{words}, frame.view.to_screen(from + upward * over_the_player));
    } else if (const std::optional<EntityId> next = level.shown_at(ObjectKind::talker, body.grown(words_ahead))) {
        speech_.prepare(ui, std::string{speech_of(entities[*next], {.phase = 1})});
    }
}

} // namespace coyote
