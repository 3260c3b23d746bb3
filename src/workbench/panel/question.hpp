#pragma once

#include <SDL_events.h>

#include <optional>
#include <string>
#include <vector>

namespace coyote {

/// A question in the middle of the window, about work that could be lost.
class Question {
public:
    enum class Answer : std::uint8_t {
        save,
        discard,
        new_file,
        merge,
        replace,
        keep_mine,
        take_theirs,
        restore,
        cancel
    };

    struct Wording {
        std::string heading;
        std::string detail;
        std::string problem;
        std::vector<Answer> answers; ///< Enter gives the first, so it must lose nothing. Cancel is always added.
    };

    void ask(Wording wording);
    bool is_open() const { return open_; }

    void handle(const SDL_Event& event);
    void draw();

    /// Gives an answer once, and closes the question with it.
    std::optional<Answer> take_answer();

private:
    bool open_ = false;
    Wording wording_;
    std::optional<Answer> answer_;
};

} // namespace coyote
