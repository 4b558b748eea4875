// One request to the Bridge, as the files of ops see it. An op checks all of its request before it
// changes anything.
#pragma once

#include "base/json.h"
#include "host/run.h"

typedef struct Call {
    Run *run;
    const Json *request;
    JsonWriter *reply; // an open object, after "ok":true
    Arena *arena;
    Error *error;
} Call;

// Carries out the op with this name.
bool bridge_perform(const Call *call, Text op);

// Fails with the first of these errors, as `file:line:column: cause`.
bool call_fail(const Call *call, const ErrorList *errors);
// These leave the result alone if the field is absent.
bool call_read_number(const Call *call, const char *field, uint64_t least, uint64_t *number);
bool call_read_text(const Call *call, const char *field, Text *text);
// The "path" of a file to write, which starts from the game's folder.
bool call_read_file(const Call *call, Text *typed, const char **path);
void call_write_steps(const Call *call);

// A Play command, as `step` lists it.
void call_write_play(const Call *call, const SoundCue *cue);

// These need a game that has started.
bool op_sound(const Call *call);
// Scrolls the control with this tag or text into sight, and gives a point on it.
bool call_find_click(const Call *call, Text name, Vector2 *at);

bool op_step(const Call *call), op_scene(const Call *call), op_ui(const Call *call);
bool op_snapshot(const Call *call), op_restore(const Call *call), op_rewind(const Call *call),
    op_hash(const Call *call), op_state(const Call *call), op_set(const Call *call),
    op_record(const Call *call);
// These do not.
bool op_logs(const Call *call), op_reload(const Call *call);
