// The desktop window, on SDL.
#include "platform/window.h"

#include <stdlib.h>

#include "platform/sdl.h"

enum { DEFAULT_WIDTH = 960, DEFAULT_HEIGHT = 540 };

#ifdef PAWL_SANITIZE
#include <sanitizer/lsan_interface.h>
// SDL starts D-Bus, which leaks a little.
const char *__lsan_default_suppressions(void) { return "leak:libdbus-1\n"; }
#endif

struct Window {
    Sdl sdl;
    bool video_started, cursor_locked;
    SDL_Window *handle;
    SDL_GLContext context;
    float pointer_x, pointer_y;
};

static bool variable_is_set(const char *name) {
    const char *value = getenv(name);
    return value && value[0];
}

bool window_display_exists(void) {
#if defined(__APPLE__) || defined(_WIN32)
    return true;
#else
    return variable_is_set("DISPLAY") || variable_is_set("WAYLAND_DISPLAY");
#endif
}

static bool start_video(Window *window, Error *error) {
    const Sdl *sdl = &window->sdl;
    sdl->SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    sdl->SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    if (sdl->InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "cannot reach a display (%s); try --headless", sdl->GetError());
    window->video_started = true;
    // With no display SDL falls back on a driver whose windows nobody can see.
    Text driver = text_of(sdl->GetCurrentVideoDriver());
    bool is_invisible = text_is(driver, "offscreen") || text_is(driver, "dummy");
    if (is_invisible && !variable_is_set("SDL_VIDEODRIVER"))
        return error_set(error, "cannot reach a display; check DISPLAY, or try --headless");
    sdl->StopTextInput(); // or an input method would swallow keys
    return true;
}

static bool create_window(Window *window, WindowOptions options, SDL_GLprofile profile) {
    const Sdl *sdl = &window->sdl;
    sdl->GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, (int)profile);
    sdl->GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    sdl->GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION,
                         profile == SDL_GL_CONTEXT_PROFILE_ES ? 0 : 3);
    sdl->GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    sdl->GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    sdl->GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    sdl->GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the renderer has its own
    window->handle =
        sdl->CreateWindow(options.title ? options.title : "Pawl", SDL_WINDOWPOS_CENTERED,
                          SDL_WINDOWPOS_CENTERED, options.width ? options.width : DEFAULT_WIDTH,
                          options.height ? options.height : DEFAULT_HEIGHT,
                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) return false;
    window->context = sdl->GL_CreateContext(window->handle);
    if (window->context) return true;
    sdl->DestroyWindow(window->handle);
    window->handle = NULL;
    return false;
}

static bool start_window(Window *window, WindowOptions options, Error *error) {
    if (!sdl_load(&window->sdl, error) || !start_video(window, error)) return false;
    if (!create_window(window, options, SDL_GL_CONTEXT_PROFILE_CORE) &&
        !create_window(window, options, SDL_GL_CONTEXT_PROFILE_ES))
        return error_set(error, "cannot open a window with OpenGL 3.3 or OpenGL ES 3.0: %s",
                         window->sdl.GetError());
    window->sdl.GL_SetSwapInterval(options.no_vsync ? 0 : 1);
    return true;
}

Window *window_open(WindowOptions options, Error *error) {
    Window *window = memory_allocate(sizeof *window);
    if (start_window(window, options, error)) return window;
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (!window) return;
    if (window->context) window->sdl.GL_DeleteContext(window->context);
    if (window->handle) window->sdl.DestroyWindow(window->handle);
#ifndef PAWL_SANITIZE // stopping video unloads the driver, whose globals would then count as leaks
    if (window->video_started) {
        window->sdl.QuitSubSystem(SDL_INIT_VIDEO);
        if (!window->sdl.WasInit(0)) window->sdl.Quit();
    }
#endif
    memory_free(window);
}

GraphicsLoader window_loader(Window *window) {
    return (GraphicsLoader){window->sdl.GL_GetProcAddress};
}

// A scancode is a USB HID usage, and so is an InputKey.
static bool translate_key(SDL_Scancode scancode, InputKey *key) {
    if (scancode == SDL_SCANCODE_NONUSHASH) scancode = SDL_SCANCODE_BACKSLASH; // the same switch
    switch ((int)scancode) {
#define KEY_CASE(constant, ...) case constant:
        INPUT_KEY_CONSTANTS(KEY_CASE)
#undef KEY_CASE
        *key = (InputKey)scancode;
        return true;
    default: return false;
    }
}

static bool translate_button(const SDL_MouseButtonEvent *from, WindowEvent *event) {
    event->kind = from->state == SDL_PRESSED ? WINDOW_MOUSE_DOWN : WINDOW_MOUSE_UP;
    switch (from->button) {
    case SDL_BUTTON_LEFT: event->button = 0; return true;
    case SDL_BUTTON_RIGHT: event->button = 1; return true;
    case SDL_BUTTON_MIDDLE: event->button = 2; return true;
    default: return false;
    }
}

// False for an event that means nothing to a game.
static bool translate(Window *window, const SDL_Event *from, WindowEvent *event) {
    switch (from->type) {
    case SDL_QUIT: event->kind = WINDOW_CLOSE; return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        event->kind = from->type == SDL_KEYDOWN ? WINDOW_KEY_DOWN : WINDOW_KEY_UP;
        return translate_key(from->key.keysym.scancode, &event->key) && !from->key.repeat;
    case SDL_MOUSEMOTION:
        event->kind = WINDOW_MOUSE_MOVE;
        event->dx = (float)from->motion.xrel;
        event->dy = (float)from->motion.yrel;
        window->pointer_x = (float)from->motion.x;
        window->pointer_y = (float)from->motion.y;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_button(&from->button, event);
    case SDL_MOUSEWHEEL:
        event->kind = WINDOW_WHEEL;
        event->dx = from->wheel.preciseX;
        event->dy = from->wheel.preciseY;
        return true;
    case SDL_WINDOWEVENT:
        event->kind = WINDOW_FOCUS_LOST;
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default: return false;
    }
}

bool window_poll(Window *window, WindowEvent *event) {
    for (SDL_Event from; window->sdl.PollEvent(&from);) {
        *event = (WindowEvent){0};
        if (!translate(window, &from, event)) continue;
        event->x = window->pointer_x;
        event->y = window->pointer_y;
        return true;
    }
    return false;
}

Viewport window_viewport(Window *window) {
    int width, height, logical_width, logical_height;
    window->sdl.GL_GetDrawableSize(window->handle, &width, &height);
    window->sdl.GetWindowSize(window->handle, &logical_width, &logical_height);
    float scale = logical_width > 0 ? (float)width / (float)logical_width : 1;
    return (Viewport){MAX(width, 1), MAX(height, 1), scale};
}

void window_present(Window *window) { window->sdl.GL_SwapWindow(window->handle); }

void window_lock_cursor(Window *window, bool locked) {
    if (locked == window->cursor_locked) return;
    window->cursor_locked = locked;
    window->sdl.SetRelativeMouseMode(locked ? SDL_TRUE : SDL_FALSE);
}
