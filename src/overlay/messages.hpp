#pragma once

#include "overlay/palette.hpp"

#include <SDL_events.h>

#include <optional>
#include <span>
#include <string>

namespace coyote {

struct Message {
    std::string text;
    Ink ink = Ink::green;
};

/// Stacks messages at the top of the output's left `width`. They let the mouse through.
void draw_messages(std::span<const Message> messages, float width);

/// Asks what should become of unsaved work.
class QuitQuestion {
public:
    enum class Answer : std::uint8_t { save, discard, cancel };

    /// `problem` is why the last try at saving to `file` failed, if there was one.
    void ask(std::string work, std::string file, std::string problem = {});
    bool is_open() const { return open_; }

    void handle(const SDL_Event& event);
    void draw();

    /// Gives an answer once, and closes the question with it.
    std::optional<Answer> take_answer();

private:
    bool open_ = false;
    std::string work_;
    std::string file_;
    std::string problem_;
    std::optional<Answer> answer_;
};

} // namespace coyote
