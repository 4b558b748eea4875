// A real window, on an X server that the test starts for itself, driven by xdotool.
#include <GLES3/gl3.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness.h"
#include "layout/ui_tree.h"
#include "platform/clock.h"
#include "platform/window.h"

static pid_t server;
static Error error;

static void stop_server(void) {
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
}

static void use_own_display(void) {
    static char display[16] = ":";
    if (system("command -v Xvfb >/dev/null && command -v xdotool >/dev/null") != 0)
        test_skip("Xvfb or xdotool is not installed");
    if (!server) {
        int ends[2];
        CHECK(pipe(ends) == 0);
        server = fork();
        CHECK(server >= 0);
        if (server == 0) {
            dup2(ends[1], STDOUT_FILENO);
            execlp("Xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten",
                   "tcp", "-noreset", (char *)NULL);
            _exit(127);
        }
        atexit(stop_server);
        close(ends[1]);
        FILE *number = fdopen(ends[0], "r");
        CHECK(fscanf(number, "%14s", display + 1) == 1);
        fclose(number);
    }
    CHECK(display[1]);
    unsetenv("WAYLAND_DISPLAY");
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
}

static Window *open_window(void) {
    use_own_display();
    Window *window = window_open((WindowOptions){"Under test", 200, 100}, &error);
    if (!window) test_fail(__FILE__, __LINE__, "%s", error.cause);
    for (WindowEvent event; window_poll(window, &event);) continue;
    return window;
}

static void act_on_window(const char *commands) {
    char line[256];
    snprintf(line, sizeof line, "timeout 20 xdotool search --sync --name 'Under test' %s",
             commands);
    CHECK_INT(system(line), 0);
}

static WindowEvent await(Window *window, WindowEventKind kind) {
    for (double end = clock_seconds() + 20; clock_seconds() < end; clock_sleep(0.002))
        for (WindowEvent event; window_poll(window, &event);)
            if (event.kind == kind) return event;
    test_fail(__FILE__, __LINE__, "no event of kind %d came", kind);
}

TEST(a_display_is_known_by_the_environment) {
    unsetenv("WAYLAND_DISPLAY");
    setenv("DISPLAY", "", 1);
    CHECK(!window_display_exists());
    use_own_display();
    CHECK(window_display_exists());
}

TEST(keys_the_mouse_and_focus_arrive_as_events) {
    Window *window = open_window();
    act_on_window("windowfocus --sync mousemove --window %1 30 40");
    WindowEvent moved = await(window, WINDOW_MOUSE_MOVE);
    CHECK(moved.x == 30 && moved.y == 40);

    CHECK_INT(system("xdotool key w Escape click 3 click 4"), 0);
    CHECK_INT(await(window, WINDOW_KEY_DOWN).key, INPUT_KEY_W);
    CHECK_INT(await(window, WINDOW_KEY_UP).key, INPUT_KEY_W);
    CHECK_INT(await(window, WINDOW_KEY_DOWN).key, INPUT_KEY_Escape);
    CHECK_INT(await(window, WINDOW_MOUSE_UP).button, 1);
    CHECK_NEAR(await(window, WINDOW_WHEEL).dy, 1, 0);

    window_set_cursor(window, SCENE_CURSOR_LOCKED);
    for (int i = 0; i < 3; i++) { // farther than the window is wide
        CHECK_INT(system("xdotool mousemove_relative 150 0"), 0);
        while (await(window, WINDOW_MOUSE_MOVE).dx != 150) continue;
    }
    window_set_cursor(window, SCENE_CURSOR_FREE);

    CHECK_INT(system("xdotool search --maxdepth 0 --name '' windowfocus"), 0); // the root window
    await(window, WINDOW_FOCUS_LOST);
    window_close(window);
}

// This is also what runs the shaders on desktop GL; the off-screen context is GLES.
TEST(a_resized_window_shows_the_same_picture_as_a_capture) {
    static const EmbeddedFolder no_files;
    Window *window = open_window();
    act_on_window("windowsize --sync 120 80");
    for (double end = clock_seconds() + 20; window_viewport(window).width != 120;) {
        CHECK(clock_seconds() < end);
        window_poll(window, &(WindowEvent){0});
    }
    Viewport viewport = window_viewport(window);
    CHECK(viewport.height == 80 && viewport.scale == 1);

    static UiTree tree;
    FrameDraw cube = {0, ASSET_CUBE, {0, 0.5f, -3}, {0, 0, 0, 1}, {1, 1, 1}, {1, 0, 0, 1}, -1, -1};
    FrameDirectionalLight sun = {{0, 0, -1}, {3, 3, 3}, true};
    Frame frame = {.camera = {{0}, {0, 0, -1}, {0, 1, 0}, 1},
                   .background = {0, 0, 1},
                   .draws = {(FrameDraw[]){cube, cube}, 2},
                   .directional_lights = {&sun, 1},
                   .space = tree_space(&tree),
                   .ui = LABEL("Hi")};
    Assets *assets = assets_create(embedded_file_system(&no_files));
    GraphicsLoader loader = window_loader(window);
    Renderer *renderer = renderer_create(loader, assets, &error);
    Picture picture = {0};
    if (!renderer || !renderer_capture(renderer, &frame, viewport, &picture, &error) ||
        !renderer_draw(renderer, &frame, viewport, &error))
        test_fail(__FILE__, __LINE__, "%s", error.cause);
    CHECK(picture_at(&picture, 60, 25)[0] > 200 && picture_at(&picture, 60, 25)[2] < 80);

    static uint8_t shown[80][120][4];
    ((PFNGLREADPIXELSPROC)loader.find("glReadPixels"))(0, 0, 120, 80, GL_RGBA, GL_UNSIGNED_BYTE,
                                                       shown);
    CHECK_INT(((PFNGLGETERRORPROC)loader.find("glGetError"))(), GL_NO_ERROR);
    for (int i = 0; i < 120 * 80; i++)
        for (int channel = 0; channel < 3; channel++)
            CHECK_NEAR(shown[79 - i / 120][i % 120][channel],
                       picture_at(&picture, i % 120, i / 120)[channel], 1);
    window_present(window);

    picture_free(&picture);
    renderer_destroy(renderer);
    assets_destroy(assets);
    window_close(window);
}
