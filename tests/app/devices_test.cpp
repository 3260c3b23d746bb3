#include "app/devices.hpp"
#include "app/stick.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

namespace coyote {
namespace {

using Inputs = std::vector<Input>;

constexpr double dead_zone = 0.25;

Input pressed(Button button) {
    return ButtonChange{button, true};
}
Input released(Button button) {
    return ButtonChange{button, false};
}

struct Hands {
    std::optional<Devices> devices{std::in_place};
    bool typing = false;

    ~Hands() {
        devices.reset();
        SDL_Quit();
    }

    std::optional<Request> key(SDL_EventType type, SDL_Scancode code, bool repeat = false) {
        return devices->handle({.key = {.type = type, .repeat = static_cast<Uint8>(repeat), .keysym = {code}}}, typing);
    }

    /// The inputs of one frame.
    Inputs frame() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            devices->handle(event, typing);
        }
        return devices->take_inputs(dead_zone);
    }

    SDL_Joystick* plug_in_gamepad() {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(index);
        REQUIRE(pad != nullptr);
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
            SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);
        }
        REQUIRE(frame().empty());
        return pad;
    }
};

TEST_CASE_FIXTURE(Hands, "a tap inside one frame is kept, and repeats are dropped") {
    key(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    key(SDL_KEYDOWN, SDL_SCANCODE_SPACE, true);
    key(SDL_KEYUP, SDL_SCANCODE_SPACE);
    CHECK(frame() == Inputs{pressed(Button::jump), released(Button::jump)});
    CHECK(key(SDL_KEYDOWN, SDL_SCANCODE_R) == Request::restart);
    CHECK_FALSE(key(SDL_KEYDOWN, SDL_SCANCODE_R, true));
}

TEST_CASE_FIXTURE(Hands, "a direction is held until its last key is up") {
    key(SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    key(SDL_KEYDOWN, SDL_SCANCODE_A);
    key(SDL_KEYUP, SDL_SCANCODE_LEFT);
    CHECK(frame() == Inputs{pressed(Button::left)});
    key(SDL_KEYUP, SDL_SCANCODE_A);
    CHECK(frame() == Inputs{released(Button::left)});
}

TEST_CASE_FIXTURE(Hands, "a second key for jump is a second press") {
    key(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    key(SDL_KEYUP, SDL_SCANCODE_SPACE);
    CHECK(frame() == Inputs{pressed(Button::jump), released(Button::jump), pressed(Button::jump)});
}

TEST_CASE_FIXTURE(Hands, "losing the focus releases the keys, once") {
    key(SDL_KEYDOWN, SDL_SCANCODE_D);
    devices->handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}, typing);
    CHECK(frame() == Inputs{pressed(Button::right), released(Button::right)});
    key(SDL_KEYUP, SDL_SCANCODE_D);
    CHECK(frame().empty());
}

TEST_CASE_FIXTURE(Hands, "a new session hears of held directions, but not of a held jump") {
    key(SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    key(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    devices->repeat_directions();
    CHECK(frame() == Inputs{pressed(Button::right)});
}

TEST_CASE_FIXTURE(Hands, "typing takes the keyboard from the game, but not the gamepad or F1") {
    SDL_Joystick* pad = plug_in_gamepad();
    typing = true;
    key(SDL_KEYDOWN, SDL_SCANCODE_A);
    CHECK_FALSE(key(SDL_KEYDOWN, SDL_SCANCODE_R));
    CHECK(key(SDL_KEYDOWN, SDL_SCANCODE_F1) == Request::toggle_panel);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    CHECK(frame() == Inputs{pressed(Button::jump)});
}

TEST_CASE_FIXTURE(Hands, "a gamepad's stick is sent when it changes, and a trigger is a button") {
    SDL_Joystick* pad = plug_in_gamepad();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 5000);
    CHECK(frame().empty());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 31000);
    CHECK(frame() == Inputs{StickChange{{0, -1}}});
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 32000);
    CHECK(frame().empty());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    CHECK(frame() == Inputs{pressed(Button::dash)});
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    CHECK(frame() == Inputs{released(Button::dash)});
}

TEST_CASE_FIXTURE(Hands, "unplugging a gamepad lets go of all it held, and of nothing else") {
    SDL_Joystick* pad = plug_in_gamepad();
    key(SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    CHECK(frame() == Inputs{pressed(Button::left), pressed(Button::jump), StickChange{{1, 0}}});
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    CHECK(frame() == Inputs{released(Button::jump), StickChange{}});
}

TEST_CASE("the dead zone is round, and the tilt rises from nothing at its edge") {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Vec2 direction = rotated({1, 0}, to_radians(degrees));
        CHECK(shaped_tilt(direction * (dead_zone - 0.001), dead_zone) == Vec2{});
        CHECK(length(shaped_tilt(direction * (dead_zone + 0.02), dead_zone)) > 0);
        CHECK(length(shaped_tilt(direction * (dead_zone + 0.02), dead_zone)) < 0.1);
    }
}

TEST_CASE("a worn stick reaches full speed, on a diagonal too, and straight down does not creep") {
    for (int degrees = -45; degrees <= 45; degrees += 5) {
        CHECK(shaped_tilt(rotated({0.86, 0}, to_radians(degrees)), dead_zone).x == 1);
    }
    CHECK(shaped_tilt({1, 0}, tunable_named("stick.dead_zone").max).x == 1);
    CHECK(shaped_tilt({0.15, -0.98}, dead_zone) == Vec2{0, -1});
}

} // namespace
} // namespace coyote
