#pragma once

#include "base/vec2.hpp"

#include <optional>
#include <string>
#include <utility>

namespace coyote {

/// Where a tester types a note, in the middle of the window.
class NoteBox {
public:
    void open() {
        open_ = true;
        text_.clear();
    }
    bool is_open() const { return open_; }
    void close() { open_ = false; }

    void set_text_size(double share) { text_size_ = static_cast<float>(share); }

    /// The scale of the theme at which it is lettered as large as the game's menus.
    float scale_for(Vec2 output) const;

    void draw();

    /// Gives a note once.
    std::optional<std::string> take_note() { return std::exchange(note_, std::nullopt); }

private:
    bool open_ = false;
    float text_size_ = 1;
    std::string text_;
    std::optional<std::string> note_;
};

} // namespace coyote
