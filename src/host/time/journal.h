// The journal: all that reached a game from outside, as bytes. A timeline keeps one in memory, and
// a replay is one in a file. Each record starts with a tag:
//
//   128-255  a step; the low bits are those of the brief hash after it
//   1        a step with no hash
//   2        the Input changes: a count, then a leaf's number and its changed bits for each
//   3        an edit: a path, and JSON
//   4        the answer to a Save or Load, then the fields and the save that were loaded
//   5        a check: four bytes of the whole hash, then one of each part's
//   6        the run ended here
#pragma once

#include "base/bytes.h"
#include "scene/input.h"

// One number of an InputState. A replay names its leaves, so Input may gain fields.
typedef struct InputLeaf {
    const char *name;        // "Gamepads[0].LeftStick.X"
    const ReflectType *type; // NULL for one that this engine does not have
    uint32_t offset;
} InputLeaf;

typedef ARRAY(InputLeaf) InputLeaves;

InputLeaves journal_input_leaves(Arena *arena);

typedef enum EventKind {
    EVENT_STEP = 1,
    EVENT_INPUT, // never returned: it is folded into the step that follows
    EVENT_SET,
    EVENT_ANSWER,
    EVENT_CHECK,
    EVENT_END,
} EventKind;

enum { JOURNAL_STEP_HASH_MASK = 127 };

typedef struct Event {
    EventKind kind;
    bool has_hash;
    uint8_t number; // a step's hash, or an InputAnswer
    Text name;      // an edit's path, or the fields loaded
    Text data;      // an edit's JSON, a save, or a check's hashes
} Event;

void journal_put(Buffer *journal, const Event *event);
// Writes nothing if the two are the same.
void journal_put_input(Buffer *journal, const InputLeaves *leaves, const InputState *before,
                       const InputState *after);

typedef struct JournalReader {
    ByteReader bytes;
    const InputLeaves *leaves;
    InputState input; // of the last step read
} JournalReader;

// False at the end, or with `bytes.has_failed` if the journal is malformed.
bool journal_read(JournalReader *reader, Event *event);
// Whether the next event is one that happens between steps.
bool journal_is_between_steps(const JournalReader *reader);
