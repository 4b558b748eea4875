// The SDL functions that the platform layer uses, as a table filled in on first need.
#pragma once

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>

#include "base/error.h"

#define SDL_FUNCTIONS(X)     \
    X(CloseAudioDevice)      \
    X(CreateWindow)          \
    X(DestroyWindow)         \
    X(GL_CreateContext)      \
    X(GL_DeleteContext)      \
    X(GL_GetDrawableSize)    \
    X(GL_GetProcAddress)     \
    X(GL_SetAttribute)       \
    X(GL_SetSwapInterval)    \
    X(GL_SwapWindow)         \
    X(GetAudioDeviceStatus)  \
    X(GetCurrentVideoDriver) \
    X(GetError)              \
    X(GetNumAudioDevices)    \
    X(GetWindowSize)         \
    X(InitSubSystem)         \
    X(OpenAudioDevice)       \
    X(PauseAudioDevice)      \
    X(PollEvent)             \
    X(Quit)                  \
    X(QuitSubSystem)         \
    X(SetHint)               \
    X(SetRelativeMouseMode)  \
    X(StopTextInput)         \
    X(WasInit)

typedef struct Sdl {
#define X(name) __typeof__(SDL_##name) *name;
    SDL_FUNCTIONS(X)
#undef X
} Sdl;

bool sdl_load(Sdl *sdl, Error *error);
