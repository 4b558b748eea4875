// The SDL functions that the platform layer uses, as a table filled in on first need.
#pragma once

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>

#include "base/error.h"

#ifdef __APPLE__
#define SDL_LIBRARY_FILE "libSDL2-2.0.0.dylib"
#else
#define SDL_LIBRARY_FILE "libSDL2-2.0.so.0"
#endif

#define SDL_FUNCTIONS(X)            \
    X(CloseAudioDevice)             \
    X(ConvertPixels)                \
    X(CreateWindow)                 \
    X(DestroyWindow)                \
    X(GL_CreateContext)             \
    X(GL_DeleteContext)             \
    X(GL_GetDrawableSize)           \
    X(GL_GetProcAddress)            \
    X(GL_SetAttribute)              \
    X(GL_SetSwapInterval)           \
    X(GL_SwapWindow)                \
    X(GameControllerClose)          \
    X(GameControllerFromInstanceID) \
    X(GameControllerGetButton)      \
    X(GameControllerOpen)           \
    X(GameControllerRumble)         \
    X(GameControllerUpdate)         \
    X(GetAudioDeviceStatus)         \
    X(GetClipboardText)             \
    X(GetCurrentVideoDriver)        \
    X(GetError)                     \
    X(GetNumAudioDevices)           \
    X(GetTouchDeviceType)           \
    X(GetWindowSize)                \
    X(GetWindowSurface)             \
    X(InitSubSystem)                \
    X(JoystickGetDeviceInstanceID)  \
    X(NumJoysticks)                 \
    X(OpenAudioDevice)              \
    X(PauseAudioDevice)             \
    X(PollEvent)                    \
    X(PushEvent)                    \
    X(Quit)                         \
    X(QuitSubSystem)                \
    X(SetClipboardText)             \
    X(SetHint)                      \
    X(SetRelativeMouseMode)         \
    X(ShowCursor)                   \
    X(StartTextInput)               \
    X(StopTextInput)                \
    X(UpdateWindowSurface)          \
    X(WasInit)                      \
    X(free)

typedef struct Sdl {
#define X(name) __typeof__(SDL_##name) *name;
    SDL_FUNCTIONS(X)
#undef X
} Sdl;

bool sdl_load(Sdl *sdl, Error *error);
