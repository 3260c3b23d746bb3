#pragma once

#include "scene/art/level_art.hpp"
#include "ui/speech_bubble.hpp"

namespace coyote {

/// The words that belong to things in the level: a sign's, the nearest talker's, and a passage's prompt.
class SpeechView {
public:
    explicit SpeechView(const InterfaceStyle& style)
        : sign_(style, BubbleSide::below), speech_(style, BubbleSide::above) {}

    /// After the level was drawn in this frame. `body` is the player's.
    void draw(const UiContext& ui, const Frame& frame, const LevelArt& level, const Bounds& body);

private:
    void draw_sign(const UiContext& ui, const Frame& frame, const LevelArt& level, const Bounds& body);
    void draw_speech(const UiContext& ui, const Frame& frame, const LevelArt& level, const Bounds& body);

    SpeechBubble sign_;
    SpeechBubble speech_;
};

} // namespace coyote
