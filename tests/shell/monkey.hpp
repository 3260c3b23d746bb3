#pragma once

#include "base/random.hpp"
#include "base/vec2.hpp"

#include <SDL.h>

#include <deque>
#include <filesystem>
#include <functional>
#include <set>
#include <vector>

namespace coyote {

/// Works a window at random, with every device. It types no slash, so a file's name cannot leave the working folder.
class Monkey {
public:
    /// It drops `maps` on the window, and stamps `edited_files` as if they had been saved.
    Monkey(std::uint64_t seed, std::vector<std::filesystem::path> maps,
           std::vector<std::filesystem::path> edited_files);

    /// Sends one frame's events, and gives that frame's seconds.
    double act(SDL_Window* window);

    /// From play, heads for where chance alone would seldom lead: the options, or a map and a tab of the panel.
    void set_off();

    /// Ends every gesture, and unplugs its gamepads.
    void let_go();

private:
    using Act = std::function<void()>;

    template <typename Items>
    auto any_of(const Items& items) {
        return *std::next(items.begin(), random_.below(static_cast<int>(items.size())));
    }
    Vec2 any_place();
    Vec2 any_tab();

    void begin_gesture();
    void wait(int frames);
    void tap_key();
    void hold_key();
    void press_shortcut();
    void type();
    void click();
    void drag();
    void drag_between(Vec2 from, Vec2 to, Uint8 button, int frames);
    void turn_wheel();
    void touch();
    void work_gamepad();
    void plug_or_unplug();
    void unplug(SDL_JoystickID id);
    void disturb_window();
    void meddle_with_files();

    Random random_;
    std::vector<std::filesystem::path> maps_;
    std::vector<std::filesystem::path> edited_files_;
    SDL_Window* window_ = nullptr;
    std::deque<Act> coming_; ///< One for each frame.
    std::set<SDL_Scancode> held_;
    std::set<SDL_JoystickID> gamepads_;
};

} // namespace coyote
