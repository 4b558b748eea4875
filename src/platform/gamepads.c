// Opening controllers as they arrive, and naming their buttons by position.
#include "platform/gamepads.h"

// By InputButton.
static const SDL_GameControllerButton buttons[] = {SDL_CONTROLLER_BUTTON_A,
                                                   SDL_CONTROLLER_BUTTON_B,
                                                   SDL_CONTROLLER_BUTTON_X,
                                                   SDL_CONTROLLER_BUTTON_Y,
                                                   SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                   SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                   SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                                   SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                                   SDL_CONTROLLER_BUTTON_START,
                                                   SDL_CONTROLLER_BUTTON_BACK,
                                                   SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                   SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                   SDL_CONTROLLER_BUTTON_DPAD_RIGHT};

_Static_assert(WINDOW_RIGHT_TRIGGER == (int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
               "axes are in SDL's order");

void gamepads_start(Gamepads *self) {
    if (self->has_started || self->has_failed) return;
    self->sdl->SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"); // Nintendo's A is East
    self->has_started = self->sdl->InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    self->has_failed = !self->has_started;
}

void gamepads_stop(Gamepads *self) {
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++)
        if (self->slots[slot]) self->sdl->GameControllerClose(self->slots[slot]);
    if (self->has_started) self->sdl->QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *self = (Gamepads){self->sdl};
}

static int find_slot(const Gamepads *self, const SDL_GameController *controller) {
    for (int slot = 0; slot < INPUT_GAMEPAD_COUNT; slot++)
        if (self->slots[slot] == controller) return slot;
    return -1;
}

static int slot_of(const Gamepads *self, SDL_JoystickID id) {
    const SDL_GameController *controller = self->sdl->GameControllerFromInstanceID(id);
    return controller ? find_slot(self, controller) : -1;
}

static bool add(Gamepads *self, int device, WindowEvent *event) {
    const Sdl *sdl = self->sdl;
    int slot = find_slot(self, NULL);
    if (slot < 0 || slot_of(self, sdl->JoystickGetDeviceInstanceID(device)) >= 0 ||
        !(self->slots[slot] = sdl->GameControllerOpen(device)))
        return false;
    sdl->GameControllerUpdate();
    *event = (WindowEvent){WINDOW_GAMEPAD_ADDED, .slot = slot};
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        event->held |= (uint32_t)sdl->GameControllerGetButton(self->slots[slot], buttons[i]) << i;
    return true;
}

// A controller that found no room is offered the slot.
static void vacate(Gamepads *self, int slot) {
    self->sdl->GameControllerClose(self->slots[slot]);
    self->slots[slot] = NULL;
    for (int device = 0; device < self->sdl->NumJoysticks(); device++)
        self->sdl->PushEvent(&(SDL_Event){.cdevice = {SDL_CONTROLLERDEVICEADDED, .which = device}});
}

bool gamepads_translate(Gamepads *self, const SDL_Event *from, WindowEvent *event) {
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED: return add(self, from->cdevice.which, event);
    case SDL_CONTROLLERDEVICEREMOVED:
        *event = (WindowEvent){WINDOW_GAMEPAD_REMOVED, .slot = slot_of(self, from->cdevice.which)};
        if (event->slot >= 0) vacate(self, event->slot);
        return event->slot >= 0;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *event = (WindowEvent){from->cbutton.state ? WINDOW_GAMEPAD_DOWN : WINDOW_GAMEPAD_UP,
                               .slot = slot_of(self, from->cbutton.which)};
        for (; event->button < (int)COUNT_OF(buttons); event->button++)
            if (buttons[event->button] == from->cbutton.button) return event->slot >= 0;
        return false;
    case SDL_CONTROLLERAXISMOTION:
        *event = (WindowEvent){WINDOW_GAMEPAD_AXIS, .slot = slot_of(self, from->caxis.which),
                               .axis = from->caxis.axis,
                               .value = (float)from->caxis.value / SDL_JOYSTICK_AXIS_MAX};
        if (event->axis == WINDOW_LEFT_Y || event->axis == WINDOW_RIGHT_Y)
            event->value = -event->value;
        return event->slot >= 0 && event->axis < WINDOW_AXIS_COUNT;
    default: return false;
    }
}

void gamepads_rumble(Gamepads *self, InputRumble rumble) {
    // To SDL, no time at all means for ever.
    uint32_t milliseconds = (uint32_t)(rumble.seconds * 1000);
    double scale = milliseconds ? UINT16_MAX : 0;
    if (self->slots[rumble.slot])
        self->sdl->GameControllerRumble(self->slots[rumble.slot], (uint16_t)(rumble.low * scale),
                                        (uint16_t)(rumble.high * scale), milliseconds);
}
