// Game controllers, on SDL. Each takes the lowest free slot, and keeps it until it is unplugged.
#pragma once

#include "platform/sdl.h"
#include "platform/window.h"

// Start with `sdl` set and the rest zero.
typedef struct Gamepads {
    const Sdl *sdl;
    bool has_started, has_failed;
    SDL_GameController *slots[INPUT_GAMEPAD_COUNT];
} Gamepads;

// Starts looking for controllers, if it has not. Where SDL cannot, there are none.
void gamepads_start(Gamepads *gamepads);
void gamepads_stop(Gamepads *gamepads);
// False for an event that is no controller's, or means nothing to a game.
bool gamepads_translate(Gamepads *gamepads, const SDL_Event *from, WindowEvent *event);
void gamepads_rumble(Gamepads *gamepads, InputRumble rumble);
