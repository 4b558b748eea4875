// The page's canvas as a window. window.js listens to the page, and calls the exports here.
#include "platform/window.h"

#include "platform/event_queue.h"
#include "platform/web/page.h"

struct Window {
    EventQueue queue;
    uint32_t mouse_buttons;
};

PAGE_IMPORT(openWindow) bool page_open_window(Window *window);
PAGE_IMPORT(closeWindow) void page_close_window(void);
// Fits the canvas's pixels to its place in the page, and gives their width, height and density.
PAGE_IMPORT(fitCanvas) void page_fit_canvas(float figures[3], int limit);
PAGE_IMPORT(setCursor) void page_set_cursor(bool is_hidden, bool is_locked);
PAGE_IMPORT(setTyping) void page_set_typing(bool is_typing);
PAGE_IMPORT(rumble) void page_rumble(int slot, double low, double high, double seconds);
PAGE_IMPORT(copy) void page_copy(const char *text, size_t size);
// Returns the size of what was last pasted, which is copied only if `bytes` is not NULL.
PAGE_IMPORT(paste) size_t page_paste(char *bytes);

// Returns whether a key has that name.
PAGE_EXPORT(takeKey) bool export_take_key(Window *window, const char *name, bool is_down) {
    static const struct {
        const char *name;
        InputKey key;
    } keys[] = {
#define KEY_ROW(constant, usage, key_name, ...) {key_name, constant},
        INPUT_KEY_CONSTANTS(KEY_ROW)
#undef KEY_ROW
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(keys[i].name, name) != 0) continue;
        event_queue_push(&window->queue,
                         (WindowEvent){is_down ? WINDOW_KEY_DOWN : WINDOW_KEY_UP, keys[i].key});
        return true;
    }
    return false;
}

PAGE_EXPORT(takeText) void export_take_text(Window *window, const char *text) {
    event_queue_push_text(&window->queue, text_of(text));
}

// The bits of `buttons` are the DOM's, which are in the order of InputMouseButton.
PAGE_EXPORT(takeMouse)
void export_take_mouse(Window *window, float x, float y, float dx, float dy, uint32_t buttons) {
    event_queue_push(&window->queue, (WindowEvent){WINDOW_MOUSE_MOVE, .x = x, .y = y, dx, dy});
    for (int button = 0; button <= INPUT_MOUSE_Extra2; button++)
        if ((buttons ^ window->mouse_buttons) >> button & 1)
            event_queue_push(&window->queue, (WindowEvent){buttons >> button & 1 ? WINDOW_MOUSE_DOWN
                                                                                 : WINDOW_MOUSE_UP,
                                                           .button = button, x, y});
    window->mouse_buttons = buttons;
}

PAGE_EXPORT(takeMouseLeave) void export_take_mouse_leave(Window *window) {
    event_queue_push(&window->queue, (WindowEvent){WINDOW_MOUSE_LEAVE});
}

PAGE_EXPORT(takeWheel) void export_take_wheel(Window *window, float dx, float dy) {
    event_queue_push(&window->queue, (WindowEvent){WINDOW_WHEEL, .dx = dx, dy});
}

// `phase` is 0 as a finger comes down, 1 as it moves and 2 as it lifts.
PAGE_EXPORT(takeTouch)
void export_take_touch(Window *window, int phase, uint32_t finger, float x, float y) {
    event_queue_push(&window->queue,
                     (WindowEvent){WINDOW_TOUCH_DOWN + phase, .x = x, y, .finger = finger});
}

PAGE_EXPORT(takeFocusLost) void export_take_focus_lost(Window *window) {
    window->mouse_buttons = 0;
    event_queue_push(&window->queue, (WindowEvent){WINDOW_FOCUS_LOST});
}

// The bits of `held` and the axes are those of the Gamepad API's standard mapping.
PAGE_EXPORT(takeGamepad)
void export_take_gamepad(Window *window, int slot, bool is_connected, uint32_t held, float left_x,
                         float left_y, float right_x, float right_y, float left_trigger,
                         float right_trigger) {
    static const uint8_t places[] = {
        [INPUT_BUTTON_South] = 0,        [INPUT_BUTTON_East] = 1,
        [INPUT_BUTTON_West] = 2,         [INPUT_BUTTON_North] = 3,
        [INPUT_BUTTON_LeftShoulder] = 4, [INPUT_BUTTON_RightShoulder] = 5,
        [INPUT_BUTTON_Back] = 8,         [INPUT_BUTTON_Start] = 9,
        [INPUT_BUTTON_LeftStick] = 10,   [INPUT_BUTTON_RightStick] = 11,
        [INPUT_BUTTON_DpadUp] = 12,      [INPUT_BUTTON_DpadDown] = 13,
        [INPUT_BUTTON_DpadLeft] = 14,    [INPUT_BUTTON_DpadRight] = 15};
    GamepadState state = {
        is_connected, 0, {left_x, -left_y, right_x, -right_y, left_trigger, right_trigger}};
    for (size_t button = 0; button < COUNT_OF(places); button++)
        state.held |= (held >> places[button] & 1) << button;
    if (slot < INPUT_GAMEPAD_COUNT) event_queue_set_gamepad(&window->queue, slot, state);
}

bool window_display_exists(void) { return true; }

Window *window_open(WindowOptions options, Error *error) {
    (void)options; // the page has the title and the size
    Window *window = memory_allocate(sizeof *window);
    if (page_open_window(window)) return window;
    memory_free(window);
    error_set(error, "this browser has no WebGL2, or has it turned off");
    return NULL;
}

void window_close(Window *window) {
    if (!window) return;
    page_close_window();
    event_queue_free(&window->queue);
    memory_free(window);
}

bool window_poll(Window *window, WindowEvent *event) {
    return event_queue_take(&window->queue, event);
}

Viewport window_viewport(Window *window) {
    (void)window;
    float figures[3];
    page_fit_canvas(figures, VIEWPORT_LIMIT);
    return (Viewport){(int)figures[0], (int)figures[1], figures[2]};
}

bool window_show_picture(Window *window, const Picture *picture, Error *error) {
    (void)window, (void)picture;
    return error_set(error, "the CPU painter cannot draw in a page");
}

// The browser shows the canvas when the frame's callback returns.
void window_present(Window *window) { (void)window; }

void window_set_cursor(Window *window, SceneCursor cursor) {
    (void)window;
    page_set_cursor(cursor == SCENE_CURSOR_HIDDEN, cursor == SCENE_CURSOR_LOCKED);
}

void window_set_typing(Window *window, bool is_typing) { (void)window, page_set_typing(is_typing); }

void window_rumble(Window *window, InputRumble rumble) {
    (void)window;
    page_rumble((int)rumble.slot, rumble.low, rumble.high, rumble.seconds);
}

void window_copy(Window *window, Text text) { (void)window, page_copy(text.data, text.size); }

void window_paste(Window *window, Buffer *text) {
    (void)window;
    text->size = 0;
    page_paste(buffer_extend(text, page_paste(NULL)));
}
