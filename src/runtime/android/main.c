// A game as a NativeActivity. The game starts when the activity first has a window, and takes
// frames only while it has one and is in front. Its state outlasts any number of windows.
#include <android/choreographer.h>
#include <android/configuration.h>
#include <android/window.h>
#include <stdio.h>

#include "platform/android/activity.h"
#include "platform/system.h"
#include "runtime/cargo.h"
#include "runtime/launch.h"

#define EXPORTED __attribute__((visibility("default")))

typedef struct App {
    Activity activity;
    Launch launch;
    AAsset *cargo;
    AInputQueue *input;
    bool is_resumed, has_started, is_running;
    bool awaits_frame, is_destroyed; // a frame that has been asked for cannot be called off
} App;

static void measure_density(ANativeActivity *native) {
    AConfiguration *configuration = AConfiguration_new();
    AConfiguration_fromAssetManager(configuration, native->assetManager);
    int32_t dots = AConfiguration_getDensity(configuration);
    AConfiguration_delete(configuration);
    bool is_known = dots > 0 && dots < ACONFIGURATION_DENSITY_ANY;
    ((App *)native->instance)->activity.density =
        is_known ? (float)dots / ACONFIGURATION_DENSITY_MEDIUM : 1;
}

static void start(App *app) {
    ANativeActivity *native = app->activity.native;
    app->has_started = true;
    app->cargo = AAssetManager_open(native->assetManager, CARGO_FILE, AASSET_MODE_BUFFER);
    const char *bytes = app->cargo ? AAsset_getBuffer(app->cargo) : NULL;
    Text file = bytes ? (Text){bytes, (size_t)AAsset_getLength(app->cargo)} : TEXT("");
    app->is_running = launch_prepare(&app->launch, file, &(char *){NULL},
                                     native->internalDataPath) == LAUNCH_READY;
    app->launch.options.activity = &app->activity;
    if (app->is_running)
        run_open(&app->launch.run, &app->launch.options);
    else
        ANativeActivity_finish(native);
}

static void stop(App *app) {
    if (app->is_running) host_finish(&app->launch.run);
    app->is_running = false;
    fflush(stdout);
}

// Whether there is a surface to draw on.
static bool follow_window(App *app) {
    Window *window = app->is_running ? app->launch.run.screen.window : NULL;
    bool is_renewed = false, has_surface = window && window_follow_activity(window, &is_renewed);
    if (is_renewed) launch_lose_graphics(&app->launch);
    if (has_surface && !app->launch.run.screen.renderer) launch_regain_graphics(&app->launch);
    return has_surface;
}

static bool wants_frames(const App *app) {
    return app->is_resumed && app->activity.native_window && (app->is_running || !app->has_started);
}

static void take_frame(long nanoseconds, void *context);

static void ask_for_frame(App *app) {
    if (app->awaits_frame || !wants_frames(app)) return;
    app->awaits_frame = true;
    AChoreographer_postFrameCallback(AChoreographer_getInstance(), take_frame, app);
}

static void take_frame(long nanoseconds, void *context) {
    (void)nanoseconds;
    App *app = context;
    app->awaits_frame = false;
    if (app->is_destroyed) {
        memory_free(app);
        return;
    }
    if (!wants_frames(app)) return;
    if (!app->has_started) start(app);
    if (follow_window(app) && !app->launch.run.is_over) host_frame(&app->launch.run);
    if (app->is_running && app->launch.run.is_over) {
        stop(app);
        ANativeActivity_finish(app->activity.native);
    }
    ask_for_frame(app);
}

static void go_on(App *app) {
    launch_resume(&app->launch);
    ask_for_frame(app);
}

static void on_resume(ANativeActivity *native) {
    ((App *)native->instance)->is_resumed = true;
    go_on(native->instance);
}

static void on_focus(ANativeActivity *native, int has_focus) {
    App *app = native->instance;
    if (!has_focus) event_queue_push(&app->activity.queue, (WindowEvent){WINDOW_FOCUS_LOST});
}

// Speakers are part of the state, so they go on from their places when sound is next set up.
static void on_pause(ANativeActivity *native) {
    App *app = native->instance;
    app->is_resumed = false;
    on_focus(native, false);
    if (app->is_running) hearing_close(&app->launch.run.hearing);
}

static void on_window(ANativeActivity *native, ANativeWindow *window) {
    ((App *)native->instance)->activity.native_window = window;
    go_on(native->instance);
}

static void on_window_gone(ANativeActivity *native, ANativeWindow *window) {
    (void)window;
    ((App *)native->instance)->activity.native_window = NULL;
    follow_window(native->instance);
}

static int take_input(int descriptor, int events, void *context) {
    (void)descriptor, (void)events;
    App *app = context;
    for (AInputEvent *event; AInputQueue_getEvent(app->input, &event) >= 0;)
        if (!AInputQueue_preDispatchEvent(app->input, event))
            AInputQueue_finishEvent(app->input, event, activity_take_input(&app->activity, event));
    return 1; // go on listening
}

static void on_input(ANativeActivity *native, AInputQueue *queue) {
    ((App *)native->instance)->input = queue;
    AInputQueue_attachLooper(queue, ALooper_forThread(), ALOOPER_POLL_CALLBACK, take_input,
                             native->instance);
}

static void on_input_gone(ANativeActivity *native, AInputQueue *queue) {
    (void)native;
    AInputQueue_detachLooper(queue);
}

static void on_destroy(ANativeActivity *native) {
    App *app = native->instance;
    stop(app);
    if (app->cargo) AAsset_close(app->cargo);
    event_queue_free(&app->activity.queue);
    arena_free(&app->launch.arena);
    app->is_destroyed = true;
    if (!app->awaits_frame) memory_free(app);
}

EXPORTED void ANativeActivity_onCreate(ANativeActivity *native, void *saved, size_t saved_size) {
    (void)saved, (void)saved_size;
    App *app = memory_allocate(sizeof *app);
    system_start(&app->launch.arena, NULL);
    app->activity.native = native;
    native->instance = app;
    *native->callbacks = (ANativeActivityCallbacks){.onResume = on_resume,
                                                    .onPause = on_pause,
                                                    .onDestroy = on_destroy,
                                                    .onWindowFocusChanged = on_focus,
                                                    .onNativeWindowCreated = on_window,
                                                    .onNativeWindowDestroyed = on_window_gone,
                                                    .onInputQueueCreated = on_input,
                                                    .onInputQueueDestroyed = on_input_gone,
                                                    .onConfigurationChanged = measure_density};
    measure_density(native);
    ANativeActivity_setWindowFlags(native, AWINDOW_FLAG_KEEP_SCREEN_ON, 0);
}

// Runs cargo with a desktop game's options and no activity, as the tests of the arm64 code do.
EXPORTED int pawl_run_headless(const char *cargo, size_t size, char **words);

int pawl_run_headless(const char *cargo, size_t size, char **words) {
    Launch *launch = memory_allocate(sizeof *launch);
    LaunchStatus status = launch_prepare(launch, (Text){cargo, size}, words, NULL);
    launch->options.headless = true;
    if (status == LAUNCH_READY) status = launch_play(launch);
    arena_free(&launch->arena);
    memory_free(launch);
    return (int)status;
}
