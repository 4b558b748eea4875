// Changing a RON document as text, so that all that is not touched stays as it was written.
//
// Each change may parse any of the text again, which outdates every Ron from before it. A value is
// found again by where it starts, which only a change before it can move.
#pragma once

#include "base/ron.h"

typedef struct Rewrite {
    Arena arena;
    const Ron *root;
    Text text;
    Buffer bytes;          // of `text`
    ARRAY(uint32_t) marks; // offsets, which follow the text that they point at
    bool has_failed;       // the text no longer parses, and further changes do nothing
    Error error;
} Rewrite;

// Pair it with rewrite_free, even if it fails.
bool rewrite_begin(Rewrite *self, const char *name, Text contents);
void rewrite_free(Rewrite *self);

// The value that starts at an offset, and the one that holds it. NULL if there is none.
const Ron *rewrite_at(const Rewrite *self, uint32_t start);
const Ron *rewrite_holder(const Rewrite *self, const Ron *item);
// A struct's field as it is written, be that None or Some(...).
const Ron *rewrite_field(const Ron *holder, const char *name);
// A value's text, with its later lines indented as though it began a line. With `has_comments`,
// those on the lines just above it come first.
const char *rewrite_copy(Rewrite *self, const Ron *value, bool has_comments);

void rewrite_replace(Rewrite *self, const Ron *value, const char *text);
// Adds an item, with its key if it needs one, after another, or first if that is NULL. It is laid
// out like its neighbours, or with `breaks` on a line of its own. Returns its value.
const Ron *rewrite_insert(Rewrite *self, const Ron *holder, const Ron *after, const char *text,
                          bool breaks);
const Ron *rewrite_append(Rewrite *self, const Ron *holder, const char *text, bool breaks);
// Takes its comma and any line that it leaves empty, and with `has_comments` those just above it.
void rewrite_remove(Rewrite *self, const Ron *item, bool has_comments);
// Replaces or adds a struct's field, or removes it if `text` is NULL.
void rewrite_set_field(Rewrite *self, const Ron *holder, const char *name, const char *text);

// Text in double quotes.
const char *rewrite_quote(Arena *arena, Text text);
