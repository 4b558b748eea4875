// The targets that feed a running game. Each input starts from the same moment of it.
#include <xxhash.h>

#include "base/bytes.h"
#include "host/bridge_ops.h"
#include "host/mcp/mcp.h"
#include "rig.h"
#include "sim/state/save.h"
#include "targets.h"

enum { MOST_STEPS = 60 };

// A request may name any path, so these are linked in place of the real ones, and no input can
// touch a file or start a GL context.
#define REFUSED(name, ...)                         \
    bool __wrap_##name(__VA_ARGS__, Error *error); \
    bool __wrap_##name(__VA_ARGS__, Error *error) { return error_set(error, "refused"); }
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN
REFUSED(file_read, const char *path, size_t limit, Arena *arena, Text *contents)
REFUSED(file_write, const char *path, Text contents)
REFUSED(file_write_as, const char *path, const char *extension, Text contents)
REFUSED(file_append, const char *path, Text contents)
REFUSED(folder_create, const char *path)
void *__wrap_offscreen_open(Error *error);
void *__wrap_offscreen_open(Error *error) { return error_set(error, "refused"), NULL; }
// NOLINTEND

typedef struct Stage {
    const char *folder;
    Arena arena;
    HostOptions options;
    Session session;
    Moment start;
} Stage;

static Stage tangle = {"tests/e2e/games/tangle"}, form = {"tests/e2e/games/form"};

static Run *reset(Stage *stage) {
    Run *run = &stage->session.run;
    if (!stage->options.root) {
        stage->options = host_default_options();
        stage->options.project = rig_project(&stage->arena, stage->folder);
        stage->options.root = stage->folder;
        stage->options.step_limit = MOST_STEPS;
        stage->options.headless = stage->options.is_driven = stage->options.survives_errors = true;
        stage->options.is_silent = stage->options.reports_nothing = true;
    }
    if (!stage->start.snapshot.size) {
        stage->session = (Session){stage->options, .is_open = true};
        run_open(run, &stage->session.options);
        timeline_keep(run->timeline, &stage->start);
    }
    bool has_returned = run_return(run, &stage->start, &(Error){0});
    assert(has_returned);
    ARRAY_EACH (moment, run->moments) moment_free(moment);
    run->moments.count = 0;
    run->is_over = false;
    return run;
}

// The checksums are put right, so that what lies behind them is reached.
static void mend_save(Text save) {
    size_t size = save.size - MIN(save.size, sizeof(uint64_t));
    if (size)
        memcpy((char *)save.data + size, &(uint64_t){XXH3_64bits(save.data, size)},
               sizeof(uint64_t));
}

void fuzz_save(Text bytes, Arena *arena) {
    (void)arena;
    Run *run = reset(&tangle);
    ErrorList notes = {0};
    Event answer = {EVENT_ANSWER, .number = INPUT_LOADED, .data = bytes};
    mend_save(bytes);
    if (timeline_apply(run->timeline, &answer, &notes, &(Error){0})) {
        state_hash(state_of(run->timeline->sim));
        run_step(run);
    }
    ARRAY_FREE(notes);
}

void fuzz_replay(Text bytes, Arena *arena) {
    ByteReader chunks = {bytes};
    for (bytes_take(&chunks, strlen("PAWLPLAY") + sizeof(uint32_t)); chunks.rest.size;) {
        uint64_t size = bytes_take_number(&chunks);
        Text checksum = bytes_take(&chunks, sizeof(uint32_t)), contents = bytes_take(&chunks, size);
        if (!chunks.has_failed)
            memcpy((char *)checksum.data,
                   &(uint32_t){(uint32_t)XXH3_64bits(contents.data, contents.size)}, checksum.size);
    }
    Replay replay;
    if (!replay_parse(bytes, arena, &replay, &(Error){0})) return;
    replay.path = "a.replay";
    Run *run = reset(replay.seed % 2 ? &form : &tangle);
    playback_start(&run->playback, &replay, run->timeline, &run->notes);
    while (run_can_step(run) && playback_is_active(&run->playback)) run_step(run);
    playback_stop(&run->playback, run->timeline);
    run->playback = (Playback){0};
}

// Every reply must be JSON.
static void converse(Text bytes, Arena *arena, bool is_mcp) {
    static Stage agents = {"tests/e2e/games/form"};
    Stage *stage = is_mcp ? &agents : &form;
    Run *run = reset(stage);
    Buffer reply = {0};
    for (size_t at = 0, size; at < bytes.size && !run->is_over; at += size + 1) {
        const char *end = memchr(bytes.data + at, '\n', bytes.size - at);
        size = end ? (size_t)(end - bytes.data) - at : bytes.size - at;
        reply.size = 0;
        if (is_mcp)
            mcp_answer(&stage->session, (Text){bytes.data + at, size}, arena, &reply);
        else
            bridge_answer(run, (Text){bytes.data + at, size}, arena, &reply);
        Error error;
        bool is_json = !reply.size || json_parse(buffer_view(&reply), arena, &error) ||
                       strstr(error.cause, "deep");
        assert(is_json);
    }
    buffer_free(&reply);
    if (stage->session.is_open && run->timeline &&
        run->timeline->version == stage->start.own.version)
        return;
    moment_free(&stage->start); // the game was started or compiled again
    stage->start = (Moment){0};
    session_close(&stage->session);
}

void fuzz_bridge(Text bytes, Arena *arena) { converse(bytes, arena, false); }

void fuzz_mcp(Text bytes, Arena *arena) { converse(bytes, arena, true); }
