// A file that is open for editing: its bytes, their history, and how they stand to the disk.
// Undoing works on the bytes, so it is exact whatever the edit meant.
#pragma once

#include "base/file_system.h"

enum { DOCUMENT_MOST_BYTES = 16 << 20 };

// `bytes` holds what was removed at `start`, and then what was put there.
typedef struct Change {
    size_t start, removed;
    Buffer bytes;
    char label[48];
    uint64_t when; // it was last done or undone, which orders it among other files' changes
} Change;

// Where one editor keeps its drafts. Each that has the project open has a shelf of its own.
typedef struct Shelf {
    const char *root;   // the project's folder
    const char *folder; // from there
    int lock;
} Shelf;

// One that no other editor is using, with drafts on it if there is such a one.
Shelf shelf_take(const char *root, Arena *arena);
void shelf_release(Shelf *self);
// Appends the paths that have unsaved work.
void shelf_list_drafts(const Shelf *self, Arena *arena, NameList *paths);

typedef struct Document {
    const Shelf *shelf; // which outlives it
    const char *path;   // from the project's folder
    Buffer bytes;
    Buffer saved;      // what the disk held when it was last read or written
    bool is_on_disk;   // likewise
    bool has_conflict; // the disk has changed since, under unsaved work
    uint64_t stamp;
    ARRAY(Change) changes;
    uint32_t done;         // how many of them are in force
    bool is_mid_gesture;   // the next change joins the last
    uint64_t version;      // counts every change of `bytes`
    uint64_t drafted;      // the version that would survive a kill
    const char *set_aside; // where a draft that could not be read now is, or NULL
    Arena arena;
} Document;

// A file that is not there opens empty. Unsaved work from an earlier run is taken up, as an edit.
Document *document_open(const Shelf *shelf, const char *path, Error *error);
void document_close(Document *self);

static inline bool document_is_dirty(const Document *self) {
    return !text_equal(buffer_view(&self->bytes), buffer_view(&self->saved));
}

// A Document with no bytes stands for no file.
static inline bool document_is_removed(const Document *self) {
    return !self->bytes.size && self->saved.size;
}

// One step of the history, or part of one while `is_mid_gesture`, which this sets.
void document_replace(Document *self, Text bytes, const char *label);
// The same, given all of the text as encoding_decode would give it. The file keeps its encoding,
// and its line ends.
void document_replace_text(Document *self, Text text, const char *label);
// Takes back the gesture that is under way, and leaves nothing to redo.
void document_cancel_gesture(Document *self);
// These give the label of the change, or NULL if there is none.
const char *document_undo(Document *self);
const char *document_redo(Document *self);
// The change that one of those would make, or NULL.
const Change *document_next_change(const Document *self, bool redoes);
void document_forget_history(Document *self);

// Looks at the disk. With no unsaved work, what is new there comes in as an edit.
void document_attend(Document *self);
// Writes the unsaved work aside, unless a gesture is under way or nothing has changed.
bool document_keep_draft(Document *self, Error *error);
// Fails, with `has_conflict` set, if that would lose a change on disk and it is not `forced`.
bool document_save(Document *self, bool forced, Error *error);
// Takes what is on disk, as an edit.
bool document_revert(Document *self, Error *error);
