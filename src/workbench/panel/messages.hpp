#pragma once

#include "workbench/panel/palette.hpp"

#include <span>
#include <string>
#include <vector>

namespace coyote {

struct Message {
    std::string text;
    Ink ink = Ink::green;
};

/// Shows a message for about as long as it takes to read, in place of the last.
class News {
public:
    void tell(Message message);

    /// Call once in each frame.
    void add_to(std::vector<Message>& shown, double frame_seconds);

private:
    Message message_;
    double seconds_left_ = 0;
};

/// Stacks messages at the top of the output's left `width`. They let the mouse through.
void draw_messages(std::span<const Message> messages, float width);

} // namespace coyote
