// The GL functions, each of which webgl.js supplies, and the contexts that have them.
#include "platform/offscreen.h"
#include "platform/web/page.h"
#include "platform/window.h"
#include "render/device/gl.h"

#define X(name) PAGE_IMPORT(gl##name) __typeof__(gl##name) webgl_##name;
GL_FUNCTIONS(X)
#undef X

static void *find_function(const char *wanted) {
    static const struct {
        const char *name;
        void *address;
    } functions[] = {
#define X(name) {"gl" #name, (void *)webgl_##name},
        GL_FUNCTIONS(X)
#undef X
    };
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (strcmp(functions[i].name, wanted) == 0) return functions[i].address;
    return NULL;
}

GraphicsLoader window_loader(Window *window) {
    return (void)window, (GraphicsLoader){find_function};
}

// A page has one canvas, so a headless run that must draw uses that.
Offscreen *offscreen_open(Error *error) {
    return (Offscreen *)window_open((WindowOptions){0}, error);
}

void offscreen_close(Offscreen *offscreen) { window_close((Window *)offscreen); }

GraphicsLoader offscreen_loader(Offscreen *offscreen) { return window_loader((Window *)offscreen); }
