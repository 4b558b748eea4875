// A stand-in for Android, linked with the real activity and run on this machine's Mesa. It takes
// one command a line and answers each with what it sees, as JSON. It aborts if Android's rules are
// broken. The log goes to standard error.
#define _GNU_SOURCE
#define EGL_NO_X11
#include <EGL/egl.h>
#include <GLES3/gl3.h>
#include <android/choreographer.h>
#include <android/configuration.h>
#include <android/native_activity.h>
#include <assert.h>
#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "platform/files.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
// NOLINTBEGIN(misc-unused-parameters, bugprone-reserved-identifier)

enum { DENSITY = 2 };

struct ANativeWindow {
    int width, height;
};

// A key has its code in `values[0]`. A touch has each finger's x and y, and a stick its axes.
struct AInputEvent {
    int type, source, action, count;
    float values[8];
};

typedef int32_t Fill(void *stream, void *context, void *samples, int32_t frames);

// Android's functions have no argument to carry this.
static struct {
    ANativeActivity activity;
    ANativeActivityCallbacks callbacks;
    ANativeWindow window;
    AInputEvent event;
    Text cargo;
    int log;
    double time;
    AChoreographer_frameCallback frame;
    ALooper_callbackFunc listen;
    Fill *fill;
    void *frame_context, *listen_context, *fill_context;
    EGLContext lost;
    bool has_event, is_handled, is_finished, has_keyboard;
    int surfaces, contexts, swaps, streams;
    uint8_t left[4], centre[4];
} phone;

double __wrap_clock_seconds(void) { return phone.time; }

// The log and the sound are in this program.
void *__real_dlopen(const char *name, int flags);
void *__wrap_dlopen(const char *name, int flags) {
    bool is_here = strcmp(name, "liblog.so") == 0 || strcmp(name, "libaaudio.so") == 0;
    return __real_dlopen(is_here ? NULL : name, flags);
}

int __android_log_write(int priority, const char *tag, const char *text) {
    return dprintf(phone.log, "%s: %s\n", tag, text);
}

int32_t AAudio_createStreamBuilder(void **builder) { return *builder = &phone, 0; }
void AAudioStreamBuilder_setChannelCount(void *builder, int32_t count) { assert(count == 2); }
void AAudioStreamBuilder_setErrorCallback(void *builder, void *fail, void *context) {}
void AAudioStreamBuilder_setFormat(void *builder, int32_t format) {}
void AAudioStreamBuilder_setPerformanceMode(void *builder, int32_t mode) {}
void AAudioStreamBuilder_setSampleRate(void *builder, int32_t rate) {}
void AAudioStreamBuilder_setDataCallback(void *builder, Fill *fill, void *context) {
    phone.fill = fill, phone.fill_context = context;
}
int32_t AAudioStreamBuilder_openStream(void *builder, void **stream) {
    return *stream = &phone, phone.streams++, 0;
}
int32_t AAudioStreamBuilder_delete(void *builder) { return 0; }
int32_t AAudioStream_requestStart(void *stream) { return 0; }
int32_t AAudioStream_requestStop(void *stream) { return 0; }
int32_t AAudioStream_close(void *stream) { return phone.streams--, 0; }

// A window's surface is a pbuffer.
__typeof__(eglChooseConfig) __real_eglChooseConfig;
EGLBoolean __wrap_eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs,
                                  EGLint room, EGLint *count) {
    EGLint changed[32] = {wanted[0]};
    for (int i = 1; wanted[i - 1] != EGL_NONE; i++)
        changed[i] = wanted[i - 1] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wanted[i];
    return __real_eglChooseConfig(display, changed, configs, room, count);
}

EGLSurface __wrap_eglCreateWindowSurface(EGLDisplay display, EGLConfig config,
                                         const ANativeWindow *window, const EGLint *options) {
    assert(window == &phone.window && window->width && phone.surfaces == 0);
    phone.surfaces++;
    return eglCreatePbufferSurface(
        display, config,
        (EGLint[]){EGL_WIDTH, window->width, EGL_HEIGHT, window->height, EGL_NONE});
}

__typeof__(eglDestroySurface) __real_eglDestroySurface;
EGLBoolean __wrap_eglDestroySurface(EGLDisplay display, EGLSurface surface) {
    return phone.surfaces--, __real_eglDestroySurface(display, surface);
}

__typeof__(eglCreateContext) __real_eglCreateContext;
EGLContext __wrap_eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                                   const EGLint *options) {
    phone.contexts++, phone.lost = NULL;
    return __real_eglCreateContext(display, config, shared, options);
}

__typeof__(eglMakeCurrent) __real_eglMakeCurrent;
EGLBoolean __wrap_eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read,
                                 EGLContext context) {
    return !(context && context == phone.lost) &&
           __real_eglMakeCurrent(display, draw, read, context);
}

EGLBoolean __wrap_eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
    assert(phone.window.width && surface == eglGetCurrentSurface(EGL_DRAW));
    if (phone.lost) return false;
    PFNGLREADPIXELSPROC read = (PFNGLREADPIXELSPROC)eglGetProcAddress("glReadPixels");
    ((PFNGLBINDFRAMEBUFFERPROC)eglGetProcAddress("glBindFramebuffer"))(GL_READ_FRAMEBUFFER, 0);
    int width = phone.window.width, height = phone.window.height;
    read(10, height - 10, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, phone.left);
    read(width / 2, height / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, phone.centre);
    return ++phone.swaps > 0;
}

AAsset *AAssetManager_open(AAssetManager *manager, const char *name, int mode) {
    return strcmp(name, "game.pawl") == 0 ? (AAsset *)&phone : NULL;
}
const void *AAsset_getBuffer(AAsset *asset) { return phone.cargo.data; }
off_t AAsset_getLength(AAsset *asset) { return (off_t)phone.cargo.size; }
void AAsset_close(AAsset *asset) {}

AConfiguration *AConfiguration_new(void) { return NULL; }
void AConfiguration_fromAssetManager(AConfiguration *out, AAssetManager *manager) {}
int32_t AConfiguration_getDensity(AConfiguration *configuration) { return 160 * DENSITY; }
void AConfiguration_delete(AConfiguration *configuration) {}

AChoreographer *AChoreographer_getInstance(void) { return NULL; }
void AChoreographer_postFrameCallback(AChoreographer *self, AChoreographer_frameCallback callback,
                                      void *context) {
    assert(!phone.frame || phone.frame_context != context);
    if (phone.frame) phone.frame(0, phone.frame_context); // an earlier activity's
    phone.frame = callback, phone.frame_context = context;
}

void ANativeActivity_finish(ANativeActivity *activity) { phone.is_finished = true; }
void ANativeActivity_setWindowFlags(ANativeActivity *activity, uint32_t add, uint32_t remove) {}
void ANativeActivity_showSoftInput(ANativeActivity *activity, uint32_t flags) {
    phone.has_keyboard = true;
}
void ANativeActivity_hideSoftInput(ANativeActivity *activity, uint32_t flags) {
    phone.has_keyboard = false;
}

ALooper *ALooper_forThread(void) { return NULL; }
void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int id,
                              ALooper_callbackFunc callback, void *context) {
    phone.listen = callback, phone.listen_context = context;
}
void AInputQueue_detachLooper(AInputQueue *queue) { phone.listen = NULL; }
int32_t AInputQueue_getEvent(AInputQueue *queue, AInputEvent **event) {
    return *event = &phone.event, phone.has_event ? 0 : -1;
}
int32_t AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *event) { return 0; }
void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *event, int is_handled) {
    phone.has_event = false, phone.is_handled = is_handled;
}

int32_t AInputEvent_getType(const AInputEvent *event) { return event->type; }
int32_t AInputEvent_getSource(const AInputEvent *event) { return event->source; }
int32_t AInputEvent_getDeviceId(const AInputEvent *event) { return 5; }
int32_t AKeyEvent_getAction(const AInputEvent *event) { return event->action; }
int32_t AKeyEvent_getKeyCode(const AInputEvent *event) { return (int32_t)event->values[0]; }
int32_t AKeyEvent_getMetaState(const AInputEvent *event) { return (int32_t)event->values[1]; }
int32_t AKeyEvent_getRepeatCount(const AInputEvent *event) { return 0; }
int32_t AMotionEvent_getAction(const AInputEvent *event) { return event->action; }
size_t AMotionEvent_getPointerCount(const AInputEvent *event) { return (size_t)event->count / 2; }
int32_t AMotionEvent_getPointerId(const AInputEvent *event, size_t i) { return (int32_t)i; }
float AMotionEvent_getX(const AInputEvent *event, size_t i) { return event->values[2 * i]; }
float AMotionEvent_getY(const AInputEvent *event, size_t i) { return event->values[2 * i + 1]; }
float AMotionEvent_getAxisValue(const AInputEvent *event, int32_t axis, size_t i) {
    return axis < event->count ? event->values[axis] : 0;
}
// NOLINTEND(misc-unused-parameters, bugprone-reserved-identifier)

static void show_frames(int count) {
    for (int i = 0; i < count; i++) {
        AChoreographer_frameCallback frame = phone.frame;
        phone.frame = NULL;
        phone.time += 1.0 / 60;
        if (frame) frame(0, phone.frame_context);
    }
}

static void send_event(const float *numbers, int count) {
    phone.event = (AInputEvent){(int)numbers[0], (int)numbers[1], (int)numbers[2], count - 3};
    memcpy(phone.event.values, numbers + 3, sizeof phone.event.values);
    phone.has_event = true;
    phone.listen(0, ALOOPER_EVENT_INPUT, phone.listen_context);
    assert(!phone.has_event); // or Android says that the app is not responding
}

static void obey(Text command, const float *numbers, int count) {
    ANativeActivity *activity = &phone.activity;
    const ANativeActivityCallbacks *on = &phone.callbacks;
    if (text_is(command, "create")) {
        phone.is_finished = false;
        ANativeActivity_onCreate(activity, NULL, 0);
        on->onInputQueueCreated(activity, (AInputQueue *)&phone);
    } else if (text_is(command, "resume")) {
        on->onResume(activity);
    } else if (text_is(command, "pause")) {
        on->onPause(activity);
    } else if (text_is(command, "window")) {
        phone.window = (ANativeWindow){(int)numbers[0], (int)numbers[1]};
        on->onNativeWindowCreated(activity, &phone.window);
    } else if (text_is(command, "no-window")) {
        on->onNativeWindowDestroyed(activity, &phone.window);
        assert(phone.surfaces == 0);
        phone.window = (ANativeWindow){0};
    } else if (text_is(command, "lose-context")) {
        phone.lost = eglGetCurrentContext();
    } else if (text_is(command, "frames")) {
        show_frames((int)numbers[0]);
    } else if (text_is(command, "event")) {
        send_event(numbers, count);
    } else {
        assert(text_is(command, "destroy"));
        on->onInputQueueDestroyed(activity, (AInputQueue *)&phone);
        on->onDestroy(activity);
    }
}

static void answer(int out) {
    float samples[2 * 512] = {0}, loudest = 0;
    if (phone.streams) phone.fill(&phone, phone.fill_context, samples, COUNT_OF(samples) / 2);
    for (size_t i = 0; i < COUNT_OF(samples); i++) loudest = MAX(loudest, fabsf(samples[i]));
    dprintf(out,
            "{\"surfaces\":%d,\"contexts\":%d,\"swaps\":%d,\"streams\":%d,\"loudest\":%f,"
            "\"handled\":%d,\"finished\":%d,\"keyboard\":%d,\"left\":[%d,%d,%d],\"blue\":%d}\n",
            phone.surfaces, phone.contexts, phone.swaps, phone.streams, loudest, phone.is_handled,
            phone.is_finished, phone.has_keyboard, phone.left[0], phone.left[1], phone.left[2],
            phone.centre[2] - phone.centre[0]);
}

// phone CARGO DATA_FOLDER
int main(int argc, char **argv) {
    Error error;
    if (argc != 3 || !file_map(argv[1], &phone.cargo, &error)) return 2;
    phone.activity = (ANativeActivity){.callbacks = &phone.callbacks, .internalDataPath = argv[2]};
    phone.log = dup(STDERR_FILENO);
    int out = dup(STDOUT_FILENO);
    for (char line[256]; fgets(line, sizeof line, stdin); answer(out)) {
        Text command = {line, strcspn(line, " \n")};
        float numbers[11] = {0};
        int count = 0;
        for (char *at = line + command.size; *at == ' '; count++) numbers[count] = strtof(at, &at);
        obey(command, numbers, count);
    }
    return 0;
}
