#include "app/shell/menu_keys.hpp"

#include "app/devices/devices.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace coyote {
namespace {

constexpr double first_repeat_seconds = 0.4;
constexpr double repeat_seconds = 0.11;

// Shares of the stick's travel, apart so that it cannot chatter.
constexpr double stick_press = 0.6;
constexpr double stick_release = 0.4;

std::optional<MenuKey> key_for(Control control) {
    // clang-format off
    static const std::map<Control, MenuKey> keys{
        {SDL_SCANCODE_LEFT, MenuKey::left},       {SDL_SCANCODE_A, MenuKey::left},
        {SDL_SCANCODE_RIGHT, MenuKey::right},     {SDL_SCANCODE_D, MenuKey::right},
        {SDL_SCANCODE_UP, MenuKey::up},           {SDL_SCANCODE_W, MenuKey::up},
        {SDL_SCANCODE_DOWN, MenuKey::down},       {SDL_SCANCODE_S, MenuKey::down},
        {SDL_SCANCODE_RETURN, MenuKey::confirm},  {SDL_SCANCODE_KP_ENTER, MenuKey::confirm},
        {SDL_SCANCODE_SPACE, MenuKey::confirm},   {SDL_SCANCODE_Z, MenuKey::confirm},
        {SDL_SCANCODE_ESCAPE, MenuKey::back},
        {SDL_SCANCODE_DELETE, MenuKey::erase},    {SDL_SCANCODE_BACKSPACE, MenuKey::erase},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, MenuKey::left}, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, MenuKey::right},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, MenuKey::up},     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, MenuKey::down},
        {SDL_CONTROLLER_BUTTON_A, MenuKey::confirm},      {SDL_CONTROLLER_BUTTON_B, MenuKey::back},
        {SDL_CONTROLLER_BUTTON_X, MenuKey::erase},        {SDL_CONTROLLER_BUTTON_START, MenuKey::pause},
    };
    // clang-format on
    const auto found = keys.find(control);
    return found == keys.end() ? std::nullopt : std::optional{found->second};
}

} // namespace

std::optional<MenuKey> MenuKeys::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return change(event.key.repeat == 0 ? key_for(event.key.keysym.scancode) : std::nullopt,
                      event.type == SDL_KEYDOWN);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return change(key_for(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                      event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION:
        return tilt(event.caxis);
    case SDL_CONTROLLERDEVICEREMOVED:
        *this = {};
        return std::nullopt;
    case SDL_MOUSEBUTTONDOWN:
        return event.button.button == SDL_BUTTON_RIGHT ? std::optional{MenuKey::back} : std::nullopt;
    case SDL_MOUSEWHEEL:
        return event.wheel.y == 0 ? std::nullopt : std::optional{event.wheel.y > 0 ? MenuKey::up : MenuKey::down};
    default:
        return std::nullopt;
    }
}

std::optional<MenuKey> MenuKeys::change(std::optional<MenuKey> key, bool down) {
    if (key && down) {
        held_ = *key <= MenuKey::down ? key : std::nullopt;
        until_repeat_ = first_repeat_seconds;
        return key;
    }
    if (key == held_) {
        held_.reset();
    }
    return std::nullopt;
}

std::optional<MenuKey> MenuKeys::tilt(const SDL_ControllerAxisEvent& event) {
    const double travel = static_cast<double>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    stick_.x = event.axis == SDL_CONTROLLER_AXIS_LEFTX ? travel : stick_.x;
    stick_.y = event.axis == SDL_CONTROLLER_AXIS_LEFTY ? -travel : stick_.y;
    if (stick_key_ && length(stick_) < stick_release) {
        return change(std::exchange(stick_key_, std::nullopt), false);
    }
    if (stick_key_ || length(stick_) < stick_press) {
        return std::nullopt;
    }
    const MenuKey across = stick_.x < 0 ? MenuKey::left : MenuKey::right;
    const MenuKey along = stick_.y < 0 ? MenuKey::down : MenuKey::up;
    stick_key_ = std::abs(stick_.x) > std::abs(stick_.y) ? across : along;
    return change(stick_key_, true);
}

std::optional<MenuKey> MenuKeys::repeat(double seconds) {
    until_repeat_ -= seconds;
    if (until_repeat_ > 0) {
        return std::nullopt;
    }
    until_repeat_ = repeat_seconds;
    return held_;
}

std::optional<Pointing> pointing_of(const SDL_Event& event, SDL_Window* window) {
    using Act = Pointing::Act;
    const auto mouse = [&](Act act, Uint32 which, int x, int y) -> std::optional<Pointing> {
        if (which == SDL_TOUCH_MOUSEID) {
            return std::nullopt; // SDL's echo of a finger.
        }
        SDL_Point size{};
        SDL_GetWindowSize(window, &size.x, &size.y);
        return Pointing{act, {1.0 * x / size.x, 1.0 * y / size.y}};
    };
    const auto finger = [&](Act act) -> std::optional<Pointing> {
        if (!is_touch_screen(event.tfinger.touchId)) {
            return std::nullopt;
        }
        return Pointing{act, {event.tfinger.x, event.tfinger.y}};
    };
    switch (event.type) {
    case SDL_MOUSEMOTION:
        return mouse(Act::move, event.motion.which, event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button != SDL_BUTTON_LEFT) {
            return std::nullopt;
        }
        return mouse(event.type == SDL_MOUSEBUTTONDOWN ? Act::press : Act::release, event.button.which, event.button.x,
                     event.button.y);
    case SDL_FINGERDOWN:
        return finger(Act::press);
    case SDL_FINGERMOTION:
        return finger(Act::move);
    case SDL_FINGERUP:
        return finger(Act::release);
    default:
        return std::nullopt;
    }
}

std::string hint_for(PageKind page, Device device) {
    if (device == Device::touch || page == PageKind::scene) {
        return {};
    }
    const auto name = [device](const char* key, SDL_GameControllerButton button) {
        return device == Device::keyboard ? std::string(key) : display_name(button, device);
    };
    std::string hint = fmt::format("{}: choose", name("Enter", SDL_CONTROLLER_BUTTON_A));
    if (page == PageKind::controls) {
        hint += fmt::format("   ·   {}: clear", name("Delete", SDL_CONTROLLER_BUTTON_X));
    }
    if (page != PageKind::title && page != PageKind::ending) {
        hint += fmt::format("   ·   {}: back", name("Esc", SDL_CONTROLLER_BUTTON_B));
    }
    return hint;
}

} // namespace coyote
