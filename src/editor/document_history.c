// Changing a Document's bytes, and taking changes back.
#include <stdio.h>

#include "editor/document.h"
#include "editor/recode.h"
#include "platform/clock.h"

static void apply(Document *self, Change *change, bool is_forward) {
    size_t inserted = change->bytes.size - change->removed;
    size_t leaving = is_forward ? change->removed : inserted;
    Text old = buffer_view(&self->bytes), both = buffer_view(&change->bytes);
    Buffer bytes = {0};
    buffer_append(&bytes, old.data, change->start);
    buffer_text(&bytes, is_forward ? (Text){both.data + change->removed, inserted}
                                   : (Text){both.data, change->removed});
    buffer_append(&bytes, old.data + change->start + leaving, old.size - change->start - leaving);
    buffer_free(&self->bytes);
    self->bytes = bytes;
    self->version++;
    change->when = clock_nanoseconds();
}

static void forget_undone(Document *self) {
    while (self->changes.count > self->done)
        buffer_free(&self->changes.items[--self->changes.count].bytes);
}

void document_cancel_gesture(Document *self) {
    if (!self->is_mid_gesture) return;
    document_undo(self);
    forget_undone(self);
}

void document_replace(Document *self, Text bytes, const char *label) {
    if (text_equal(bytes, buffer_view(&self->bytes))) return;
    document_cancel_gesture(self);
    Text old = buffer_view(&self->bytes);
    if (text_equal(bytes, old)) return;
    size_t head, tail;
    text_find_common(old, bytes, &head, &tail);
    Change change = {head, old.size - head - tail};
    snprintf(change.label, sizeof change.label, "%s", label);
    buffer_append(&change.bytes, old.data + head, change.removed);
    buffer_append(&change.bytes, bytes.data + head, bytes.size - head - tail);
    forget_undone(self);
    ARRAY_PUSH(self->changes, change);
    document_redo(self);
    self->is_mid_gesture = true;
}

void document_replace_text(Document *self, Text text, const char *label) {
    Buffer bytes = {0};
    recode_text(buffer_view(&self->bytes), text, &bytes);
    document_replace(self, buffer_view(&bytes), label);
    buffer_free(&bytes);
}

const char *document_undo(Document *self) {
    self->is_mid_gesture = false;
    if (!self->done) return NULL;
    Change *change = &self->changes.items[--self->done];
    apply(self, change, false);
    return change->label;
}

const char *document_redo(Document *self) {
    self->is_mid_gesture = false;
    if (self->done == self->changes.count) return NULL;
    Change *change = &self->changes.items[self->done++];
    apply(self, change, true);
    return change->label;
}

const Change *document_next_change(const Document *self, bool redoes) {
    return self->done == (redoes ? self->changes.count : 0)
               ? NULL
               : &self->changes.items[self->done - !redoes];
}

void document_forget_history(Document *self) {
    self->done = 0;
    self->is_mid_gesture = false;
    forget_undone(self);
}
