// The activity's window, on EGL. The context outlives each surface, and so does what it holds.
#define EGL_NO_X11
#include <EGL/egl.h>

#include "platform/android/activity.h"

struct Window {
    Activity *activity;
    EGLDisplay display;
    EGLConfig config;
    EGLContext context;
    EGLSurface surface;
    bool has_failed; // to show a frame, so the surface or the context is no good
    Buffer clipboard;
};

bool window_display_exists(void) { return true; }

static void drop_surface(Window *window) {
    if (!window->surface) return;
    eglMakeCurrent(window->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroySurface(window->display, window->surface);
    window->surface = EGL_NO_SURFACE;
}

static bool make_current(const Window *window) {
    return window->context &&
           eglMakeCurrent(window->display, window->surface, window->surface, window->context);
}

static bool renew_context(Window *window) {
    static const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (window->context) eglDestroyContext(window->display, window->context);
    window->context = eglCreateContext(window->display, window->config, EGL_NO_CONTEXT, wanted);
    return make_current(window);
}

bool window_follow_activity(Window *window, bool *is_renewed) {
    ANativeWindow *native = window->activity->native_window;
    if (!native || window->has_failed) drop_surface(window);
    window->has_failed = false;
    if (!native || window->surface) return window->surface;
    window->surface =
        eglCreateWindowSurface(window->display, window->config, (EGLNativeWindowType)native, NULL);
    if (!window->surface || make_current(window)) return window->surface;
    *is_renewed = true;
    if (!renew_context(window)) drop_surface(window);
    return window->surface;
}

Window *window_open(WindowOptions options, Error *error) {
    static const EGLint wanted[] = {EGL_RENDERABLE_TYPE,
                                    EGL_OPENGL_ES3_BIT,
                                    EGL_SURFACE_TYPE,
                                    EGL_WINDOW_BIT,
                                    EGL_RED_SIZE,
                                    8,
                                    EGL_GREEN_SIZE,
                                    8,
                                    EGL_BLUE_SIZE,
                                    8,
                                    EGL_NONE};
    assert(options.activity && options.activity->native_window);
    Window *window = memory_allocate(sizeof *window);
    *window = (Window){options.activity, eglGetDisplay(EGL_DEFAULT_DISPLAY)};
    EGLint count = 0;
    bool is_new;
    if (eglInitialize(window->display, NULL, NULL) &&
        eglChooseConfig(window->display, wanted, &window->config, 1, &count) && count > 0 &&
        window_follow_activity(window, &is_new))
        return window;
    error_set(error, "this device cannot draw with OpenGL ES 3.0 (EGL error 0x%x)",
              (unsigned)eglGetError());
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (!window) return;
    drop_surface(window);
    if (window->context) eglDestroyContext(window->display, window->context);
    buffer_free(&window->clipboard);
    memory_free(window);
}

GraphicsLoader window_loader(Window *window) {
    return (void)window, (GraphicsLoader){(void *(*)(const char *))eglGetProcAddress};
}

bool window_poll(Window *window, WindowEvent *event) {
    return event_queue_take(&window->activity->queue, event);
}

Viewport window_viewport(Window *window) {
    EGLint width = 1, height = 1;
    eglQuerySurface(window->display, window->surface, EGL_WIDTH, &width);
    eglQuerySurface(window->display, window->surface, EGL_HEIGHT, &height);
    return (Viewport){MAX(width, 1), MAX(height, 1), window->activity->density};
}

bool window_show_picture(Window *window, const Picture *picture, Error *error) {
    (void)window, (void)picture;
    return error_set(error, "the CPU painter cannot draw on Android");
}

void window_present(Window *window) {
    window->has_failed = !eglSwapBuffers(window->display, window->surface);
}

void window_set_typing(Window *window, bool is_typing) {
    Activity *activity = window->activity;
    if (is_typing == activity->is_typing) return;
    activity->is_typing = is_typing;
    if (is_typing)
        ANativeActivity_showSoftInput(activity->native, ANATIVEACTIVITY_SHOW_SOFT_INPUT_FORCED);
    else
        ANativeActivity_hideSoftInput(activity->native, 0);
}

// Only Java can reach the cursor, a gamepad's motors and the system's clipboard.
void window_set_cursor(Window *window, SceneCursor cursor) { (void)window, (void)cursor; }

void window_rumble(Window *window, InputRumble rumble) { (void)window, (void)rumble; }

void window_copy(Window *window, Text text) {
    window->clipboard.size = 0;
    buffer_text(&window->clipboard, text);
}

void window_paste(Window *window, Buffer *text) {
    text->size = 0;
    buffer_text(text, buffer_view(&window->clipboard));
}
