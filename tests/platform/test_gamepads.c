// Controllers, played by SDL's virtual joysticks.
#include <stdlib.h>

#include "harness.h"
#include "platform/gamepads.h"
#include "platform/library.h"

#define VIRTUAL_FUNCTIONS(X)   \
    X(JoystickAttachVirtualEx) \
    X(JoystickDetachVirtual)   \
    X(JoystickSetVirtualAxis) X(JoystickSetVirtualButton) X(JoystickOpen) X(JoystickClose)

static struct Virtual {
#define X(name) __typeof__(SDL_##name) *name;
    VIRTUAL_FUNCTIONS(X)
#undef X
} virtual;

static Sdl sdl;
static Gamepads gamepads = {&sdl};
static uint16_t motors[2];

static int feel(void *context, uint16_t low, uint16_t high) {
    (void)context;
    motors[0] = low, motors[1] = high;
    return 0;
}

static void begin(void) {
    static const LibraryFunction functions[] = {
#define X(name) {"SDL_" #name, offsetof(struct Virtual, name)},
        VIRTUAL_FUNCTIONS(X)
#undef X
    };
    Error error;
    if (!sdl_load(&sdl, &error) ||
        !library_load((Library){SDL_LIBRARY_FILE, "", functions, COUNT_OF(functions)}, &virtual,
                      &error))
        test_skip("SDL 2.24 or later is not installed");
    sdl.SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    gamepads_start(&gamepads);
    CHECK(gamepads.has_started);
    if (sdl.NumJoysticks() > 0) test_skip("a real controller is plugged in");
}

static void end(void) {
    while (sdl.NumJoysticks() > 0) virtual.JoystickDetachVirtual(0);
    gamepads_stop(&gamepads);
}

static int plug(void) {
    return virtual.JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, .Rumble = feel});
}

// The last waiting event of a kind; its slot is -1 if there is none.
static WindowEvent last(WindowEventKind kind) {
    WindowEvent found = {.slot = -1}, event;
    for (int round = 0; round < 2; round++)
        for (SDL_Event from; sdl.PollEvent(&from);)
            if (gamepads_translate(&gamepads, &from, &event) && event.kind == kind) found = event;
    return found;
}

TEST(four_controllers_take_the_lowest_slots_and_a_fifth_waits_for_one) {
    begin();
    for (int slot = 0; slot < 5; slot++) {
        plug();
        CHECK_INT(last(WINDOW_GAMEPAD_ADDED).slot, slot < 4 ? slot : -1);
    }
    virtual.JoystickDetachVirtual(1);
    CHECK_INT(last(WINDOW_GAMEPAD_ADDED).slot, 1);
    virtual.JoystickDetachVirtual(1);
    CHECK_INT(last(WINDOW_GAMEPAD_REMOVED).slot, 2);
    end();
}

TEST(a_controllers_buttons_axes_and_motors_work) {
    begin();
    SDL_Joystick *joystick = virtual.JoystickOpen(plug());
    virtual.JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_START, 1);
    CHECK_INT(last(WINDOW_GAMEPAD_ADDED).held, 1u << INPUT_BUTTON_Start);
    virtual.JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_X, 1);
    CHECK_INT(last(WINDOW_GAMEPAD_DOWN).button, INPUT_BUTTON_West);
    virtual.JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_RIGHTY, -SDL_JOYSTICK_AXIS_MAX);
    WindowEvent pushed = last(WINDOW_GAMEPAD_AXIS);
    CHECK(pushed.axis == WINDOW_RIGHT_Y && pushed.value == 1);

    gamepads_rumble(&gamepads, (InputRumble){0, 1, 0.5, 10});
    CHECK(motors[0] == UINT16_MAX && motors[1] == UINT16_MAX / 2);
    gamepads_rumble(&gamepads, (InputRumble){1, 0.25, 0.25, 10}); // an empty slot
    gamepads_rumble(&gamepads, (InputRumble){0, 1, 1, 0});
    CHECK(motors[0] == 0 && motors[1] == 0);
    virtual.JoystickClose(joystick);
    end();
}
