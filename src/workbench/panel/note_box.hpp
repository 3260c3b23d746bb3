#pragma once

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

    void draw();

    /// Gives a note once.
    std::optional<std::string> take_note() { return std::exchange(note_, std::nullopt); }

private:
    bool open_ = false;
    std::string text_;
    std::optional<std::string> note_;
};

} // namespace coyote
