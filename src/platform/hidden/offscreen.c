// Windows and macOS have no EGL, so a picture with no window is made in one that is never shown.
#include "platform/offscreen.h"

#include "platform/window.h"

Offscreen *offscreen_open(Error *error) {
    return (Offscreen *)window_open((WindowOptions){.width = 16, .height = 16, .is_hidden = true},
                                    error);
}

void offscreen_close(Offscreen *offscreen) { window_close((Window *)offscreen); }

GraphicsLoader offscreen_loader(Offscreen *offscreen) { return window_loader((Window *)offscreen); }
