// Sound through AAudio, which every Android from 8 has. Debian has no header for it.
#include "platform/audio.h"

#include <stdatomic.h>

#include "platform/clock.h"
#include "platform/library.h"

enum { FORMAT_FLOAT = 2, MODE_LOW_LATENCY = 12, KEEP_CALLING = 0 };
static const double retry_period = 1; // seconds

typedef int32_t Fill(void *stream, void *context, void *samples, int32_t frames);
typedef void Fail(void *stream, void *context, int32_t reason);

#define AAUDIO_FUNCTIONS(X)                                               \
    X(int32_t, AAudio_createStreamBuilder, void **)                       \
    X(void, AAudioStreamBuilder_setChannelCount, void *, int32_t)         \
    X(void, AAudioStreamBuilder_setDataCallback, void *, Fill *, void *)  \
    X(void, AAudioStreamBuilder_setErrorCallback, void *, Fail *, void *) \
    X(void, AAudioStreamBuilder_setFormat, void *, int32_t)               \
    X(void, AAudioStreamBuilder_setPerformanceMode, void *, int32_t)      \
    X(void, AAudioStreamBuilder_setSampleRate, void *, int32_t)           \
    X(int32_t, AAudioStreamBuilder_openStream, void *, void **)           \
    X(int32_t, AAudioStreamBuilder_delete, void *)                        \
    X(int32_t, AAudioStream_requestStart, void *)                         \
    X(int32_t, AAudioStream_requestStop, void *)                          \
    X(int32_t, AAudioStream_close, void *)

struct AudioOut {
#define X(Result, name, ...) Result (*name)(__VA_ARGS__);
    AAUDIO_FUNCTIONS(X)
#undef X
    AudioOutDesc desc;
    void *stream;
    bool has_tried, is_loaded;
    atomic_bool has_gone; // as when headphones are unplugged
    double retry_at;
};

static int32_t fill(void *stream, void *context, void *samples, int32_t frames) {
    const AudioOut *self = context;
    self->desc.render(self->desc.context, samples, (uint32_t)frames);
    return (void)stream, KEEP_CALLING;
}

static void fail(void *stream, void *context, int32_t reason) {
    (void)stream, (void)reason;
    ((AudioOut *)context)->has_gone = true;
}

static void close_stream(AudioOut *self) {
    if (!self->stream) return;
    self->AAudioStream_requestStop(self->stream);
    self->AAudioStream_close(self->stream);
    self->stream = NULL;
    self->has_gone = false;
}

static bool open_stream(AudioOut *self, Error *error) {
    void *builder;
    self->retry_at = clock_seconds() + retry_period;
    int32_t status = self->AAudio_createStreamBuilder(&builder);
    if (status != 0) return error_set(error, "AAudio error %d", status);
    self->AAudioStreamBuilder_setChannelCount(builder, 2);
    self->AAudioStreamBuilder_setFormat(builder, FORMAT_FLOAT);
    self->AAudioStreamBuilder_setSampleRate(builder, (int32_t)self->desc.rate);
    self->AAudioStreamBuilder_setPerformanceMode(builder, MODE_LOW_LATENCY);
    self->AAudioStreamBuilder_setDataCallback(builder, fill, self);
    self->AAudioStreamBuilder_setErrorCallback(builder, fail, self);
    status = self->AAudioStreamBuilder_openStream(builder, &self->stream);
    self->AAudioStreamBuilder_delete(builder);
    if (status != 0) self->stream = NULL;
    if (status == 0 && (status = self->AAudioStream_requestStart(self->stream)) == 0) return true;
    close_stream(self);
    return error_set(error, "AAudio error %d", status);
}

AudioOut *audio_out_create(AudioOutDesc desc) {
    AudioOut *self = memory_allocate(sizeof *self);
    self->desc = desc;
    return self;
}

void audio_out_destroy(AudioOut *self) {
    if (self) close_stream(self);
    memory_free(self);
}

bool audio_out_attend(AudioOut *self, Error *error) {
    static const LibraryFunction functions[] = {
#define X(Result, name, ...) {#name, offsetof(AudioOut, name)},
        AAUDIO_FUNCTIONS(X)
#undef X
    };
    if (!self->has_tried) {
        self->has_tried = true;
        self->is_loaded = library_load(
            (Library){"libaaudio.so", "", functions, COUNT_OF(functions)}, self, error);
        return self->is_loaded && open_stream(self, error);
    }
    if (self->has_gone) close_stream(self);
    if (self->is_loaded && !self->stream && clock_seconds() >= self->retry_at)
        open_stream(self, error);
    return true;
}

bool audio_out_is_open(const AudioOut *self) { return self->stream; }
