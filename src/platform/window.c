// The desktop window, on SDL.
#include "platform/window.h"

#include <stdlib.h>

#include "platform/gamepads.h"

enum { DEFAULT_WIDTH = 960, DEFAULT_HEIGHT = 540 };

#ifdef PAWL_SANITIZE
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
// SDL starts D-Bus, which leaks a little.
const char *__lsan_default_suppressions(void) { return "leak:libdbus-1\n"; }
// Up to GCC 13 and LLVM 16, the leak check can misread a GL driver's thread-local block, and crash.
const char *__asan_default_options(void) { return "intercept_tls_get_addr=0"; }
#endif

struct Window {
    Sdl sdl;
    Gamepads gamepads;
    bool video_started, is_typing;
    SceneCursor cursor;
    SDL_Window *handle;
    SDL_GLContext context;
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
    sdl->SetHint("SDL_TOUCH_MOUSE_EVENTS", "0"); // the simulation does that itself
    sdl->SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    sdl->SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    if (sdl->InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "cannot reach a display (%s); try --headless", sdl->GetError());
    window->video_started = true;
    // With no display SDL falls back on a driver whose windows nobody can see.
    Text driver = text_of(sdl->GetCurrentVideoDriver());
    bool is_invisible = text_is(driver, "offscreen") || text_is(driver, "dummy");
    if (is_invisible && !variable_is_set("SDL_VIDEODRIVER"))
        return error_set(error, "cannot reach a display; check DISPLAY, or try --headless");
    // Or SDL would use GL after all to show a picture from memory.
    if (text_is(driver, "x11")) sdl->SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0");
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
    window->handle = sdl->CreateWindow(
        options.title ? options.title : "Pawl", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        options.width ? options.width : DEFAULT_WIDTH,
        options.height ? options.height : DEFAULT_HEIGHT,
        (options.no_gl ? 0 : SDL_WINDOW_OPENGL) | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
            (options.is_hidden ? SDL_WINDOW_HIDDEN : 0));
    if (!window->handle || options.no_gl) return window->handle;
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
    if (window->context) window->sdl.GL_SetSwapInterval(options.no_vsync ? 0 : 1);
    return true;
}

Window *window_open(WindowOptions options, Error *error) {
    Window *window = memory_allocate(sizeof *window);
    window->gamepads.sdl = &window->sdl;
    if (start_window(window, options, error)) return window;
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (!window) return;
    gamepads_stop(&window->gamepads);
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

bool window_show_picture(Window *window, const Picture *picture, Error *error) {
    const Sdl *sdl = &window->sdl;
    SDL_Surface *surface = sdl->GetWindowSurface(window->handle);
    if (!surface ||
        sdl->ConvertPixels(MIN(picture->width, surface->w), MIN(picture->height, surface->h),
                           SDL_PIXELFORMAT_RGBA32, picture->pixels.data, 4 * picture->width,
                           surface->format->format, surface->pixels, surface->pitch) != 0)
        return error_set(error, "cannot paint in the window (%s); try --painter gl",
                         sdl->GetError());
    sdl->UpdateWindowSurface(window->handle); // fails during a resize, and the next frame follows
    return true;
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
    case SDL_BUTTON_LEFT: event->button = INPUT_MOUSE_Left; return true;
    case SDL_BUTTON_RIGHT: event->button = INPUT_MOUSE_Right; return true;
    case SDL_BUTTON_MIDDLE: event->button = INPUT_MOUSE_Middle; return true;
    case SDL_BUTTON_X1: event->button = INPUT_MOUSE_Extra1; return true;
    case SDL_BUTTON_X2: event->button = INPUT_MOUSE_Extra2; return true;
    default: return false;
    }
}

// A laptop's touchpad reports fingers too, which point at nothing.
static bool translate_finger(Window *window, const SDL_TouchFingerEvent *from, WindowEvent *event) {
    int width, height;
    window->sdl.GetWindowSize(window->handle, &width, &height);
    *event = (WindowEvent){from->type == SDL_FINGERDOWN ? WINDOW_TOUCH_DOWN
                           : from->type == SDL_FINGERUP ? WINDOW_TOUCH_UP
                                                        : WINDOW_TOUCH_MOVE,
                           .x = from->x * (float)width, .y = from->y * (float)height,
                           .finger = (uint64_t)from->fingerId};
    return window->sdl.GetTouchDeviceType(from->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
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
        event->x = (float)from->motion.x;
        event->y = (float)from->motion.y;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        event->x = (float)from->button.x;
        event->y = (float)from->button.y;
        return translate_button(&from->button, event);
    case SDL_TEXTINPUT:
        event->kind = WINDOW_TEXT;
        return input_add_text(&event->text, text_of(from->text.text)) > 0;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translate_finger(window, &from->tfinger, event);
    case SDL_MOUSEWHEEL:
        event->kind = WINDOW_WHEEL;
        event->dx = from->wheel.preciseX;
        event->dy = from->wheel.preciseY;
        return true;
    case SDL_WINDOWEVENT:
        event->kind =
            from->window.event == SDL_WINDOWEVENT_LEAVE ? WINDOW_MOUSE_LEAVE : WINDOW_FOCUS_LOST;
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->kind == WINDOW_MOUSE_LEAVE;
    default: return gamepads_translate(&window->gamepads, from, event);
    }
}

bool window_poll(Window *window, WindowEvent *event) {
    for (SDL_Event from; window->sdl.PollEvent(&from);) {
        *event = (WindowEvent){0};
        if (translate(window, &from, event)) return true;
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

// Looking for gamepads can be slow, so it waits until there is something to look at.
void window_present(Window *window) {
    window->sdl.GL_SwapWindow(window->handle);
    gamepads_start(&window->gamepads);
}

void window_set_cursor(Window *window, SceneCursor cursor) {
    if (cursor == window->cursor) return;
    window->cursor = cursor;
    window->sdl.SetRelativeMouseMode(cursor == SCENE_CURSOR_LOCKED ? SDL_TRUE : SDL_FALSE);
    window->sdl.ShowCursor(cursor != SCENE_CURSOR_HIDDEN);
}

void window_set_typing(Window *window, bool is_typing) {
    if (is_typing == window->is_typing) return;
    window->is_typing = is_typing;
    (is_typing ? window->sdl.StartTextInput : window->sdl.StopTextInput)();
}

void window_rumble(Window *window, InputRumble rumble) {
    gamepads_rumble(&window->gamepads, rumble);
}

void window_copy(Window *window, Text text) {
    Arena arena = {0};
    window->sdl.SetClipboardText(text_copy(&arena, text));
    arena_free(&arena);
}

void window_paste(Window *window, Buffer *text) {
    char *pasted = window->sdl.GetClipboardText();
    text->size = 0;
    if (pasted) buffer_string(text, pasted);
    window->sdl.free(pasted);
}
