// A game's state as JSON, by the script's own field names and at full precision.
#pragma once

#include "base/json.h"
#include "sim/state/path.h"

enum { STATE_MOST_JSON_BYTES = 8 << 20, STATE_MOST_DEPTH = 48 };

// What lies more than `depth` levels down, or leads back to where it came from, is written as a
// string in angle brackets. Fails if the text would pass STATE_MOST_JSON_BYTES.
bool state_write_json(JsonWriter *writer, const Vm *vm, Place place, int depth, Error *error);
// Assigns the value in `json` to a path, and redraws. An object sets only the fields it names. A
// failure changes nothing.
bool state_set(Sim *sim, Text path, Text json, Error *error);

// A test of one value, such as `Scores[0] >= 5` or `Mode == "over"`.
typedef struct Condition {
    Text path, comparison;
    const Json *value;
} Condition;

bool condition_parse(Text text, Arena *arena, Condition *condition, Error *error);
// Fails if the path leads nowhere just now, or to another kind of value.
bool condition_test(const Condition *condition, State state, bool *holds, Error *error);
