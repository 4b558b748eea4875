// A Document's history, its file, and the draft that outlives a kill. A draft is a line that gives
// the format, the hash of what the work started from and the path, and then the bytes.
#include "editor/document.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "host/host.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/folder_lock.h"
#include "sim/data/prefabs.h"

#define DRAFT_FOLDER HOST_OWN_FOLDER "/unsaved"
#define DRAFT_START "pawl draft 1 "

enum { HASH_DIGITS = 16, MOST_SHELVES = 16 };

static void assign(Buffer *buffer, Text text) {
    buffer->size = 0;
    buffer_text(buffer, text);
}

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

// How many bytes two texts share at their starts, and then at their ends.
static void find_common(Text a, Text b, size_t *head, size_t *tail) {
    size_t most = MIN(a.size, b.size);
    for (*head = 0; *head < most && a.data[*head] == b.data[*head];) ++*head;
    for (*tail = 0;
         *tail < most - *head && a.data[a.size - 1 - *tail] == b.data[b.size - 1 - *tail];)
        ++*tail;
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
    find_common(old, bytes, &head, &tail);
    Change change = {head, old.size - head - tail};
    snprintf(change.label, sizeof change.label, "%s", label);
    buffer_append(&change.bytes, old.data + head, change.removed);
    buffer_append(&change.bytes, bytes.data + head, bytes.size - head - tail);
    forget_undone(self);
    ARRAY_PUSH(self->changes, change);
    document_redo(self);
    self->is_mid_gesture = true;
}

typedef struct Encoding {
    size_t unit, low; // a code unit's size, and which of its bytes is the least
    size_t mark;      // the size of the byte-order mark
    const char *line_end;
} Encoding;

static uint32_t unit_at(Encoding encoding, Text bytes, size_t at) {
    if (at + encoding.unit > bytes.size) return 0;
    const uint8_t *unit = (const uint8_t *)bytes.data + at;
    return encoding.unit == 1 ? unit[0]
                              : unit[encoding.low] | (uint32_t)unit[1 - encoding.low] << 8;
}

// By the rules of encoding_decode. New lines end as the first does.
static Encoding encoding_of(Text bytes) {
    Encoding encoding = {1, 0, text_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0, "\n"};
    for (size_t low = 0; low < 2; low++) {
        uint32_t first = unit_at((Encoding){2, low}, bytes, 0);
        if (first == 0xFEFF || (bytes.size % 2 == 0 && first && first < 0x80))
            encoding = (Encoding){2, low, first == 0xFEFF ? 2 : 0, "\n"};
    }
    for (size_t at = 0; at < bytes.size; at += encoding.unit) {
        uint32_t unit = unit_at(encoding, bytes, at);
        if (unit == '\r') encoding.line_end = "\r";
        if (unit != '\n') continue;
        encoding.line_end =
            at && unit_at(encoding, bytes, at - encoding.unit) == '\r' ? "\r\n" : "\n";
        break;
    }
    return encoding;
}

// Where the bytes that decode to `text` end, if they start at `at`.
static size_t skip_encoded(Encoding encoding, Text bytes, size_t at, Text text) {
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = (uint8_t)text.data[i];
        if (byte == '\n' && unit_at(encoding, bytes, at) == '\r' &&
            unit_at(encoding, bytes, at + encoding.unit) == '\n')
            at += encoding.unit;
        at += encoding.unit == 1 ? 1 : (byte & 0xC0) == 0x80 ? 0 : byte >= 0xF0 ? 4 : 2;
    }
    return MIN(at, bytes.size);
}

static void put_unit(Encoding encoding, uint32_t unit, Buffer *out) {
    char *bytes = buffer_extend(out, encoding.unit);
    bytes[encoding.low] = (char)unit;
    if (encoding.unit == 2) bytes[1 - encoding.low] = (char)(unit >> 8);
}

static void encode(Encoding encoding, Text text, Buffer *out) {
    for (size_t at = 0, size = 1; at < text.size; at += size) {
        uint32_t character = (uint8_t)text.data[at];
        if (encoding.unit == 2)
            size = (size_t)utf8_decode((Text){text.data + at, text.size - at}, &character);
        if (character == '\n') {
            for (const char *end = encoding.line_end; *end; end++)
                put_unit(encoding, (uint32_t)*end, out);
        } else if (character > 0xFFFF) {
            put_unit(encoding, 0xD800 | (character - 0x10000) >> 10, out);
            put_unit(encoding, 0xDC00 | (character & 0x3FF), out);
        } else {
            put_unit(encoding, character, out);
        }
    }
}

static Text line_at(Text text, size_t at) {
    const char *end = memchr(text.data + at, '\n', text.size - at);
    return (Text){text.data + at, end ? (size_t)(end + 1 - text.data) - at : text.size - at};
}

// Encodes `text`, which replaces `old`, whose bytes start at `at`. In a file whose lines end in
// more than one way, a line that both have keeps its end.
static void encode_over(Encoding encoding, Text bytes, size_t at, Text old, Text text,
                        Buffer *out) {
    Arena arena = {0};
    Table odd_lines = {0}; // to how they end
    for (Text line = line_at(old, 0); text_ends_with(line, "\n");
         line = line_at(old, (size_t)(line.data - old.data) + line.size)) {
        size_t last = skip_encoded(encoding, bytes, at, (Text){line.data, line.size - 1});
        at = skip_encoded(encoding, bytes, last, TEXT("\n"));
        const char *end = at - last > encoding.unit ? "\r\n" : "\n";
        if (unit_at(encoding, bytes, at - encoding.unit) == '\n' &&
            strcmp(end, encoding.line_end) != 0)
            table_add(&odd_lines, &arena, line)->pointer = (void *)end;
    }
    for (size_t done = 0; done < text.size;) {
        Text line = line_at(text, done);
        const TableValue *odd = table_find(&odd_lines, line);
        Encoding own = encoding;
        if (odd) own.line_end = odd->pointer;
        encode(own, line, out);
        done += line.size;
    }
    arena_free(&arena);
}

void document_replace_text(Document *self, Text text, const char *label) {
    Arena arena = {0};
    Text bytes = buffer_view(&self->bytes), old = encoding_decode(&arena, bytes);
    size_t head, tail;
    find_common(old, text, &head, &tail);
    while (head && head < old.size && (old.data[head] & 0xC0) == 0x80) head--;
    while (tail && (old.data[old.size - tail] & 0xC0) == 0x80) tail--;
    Encoding encoding = encoding_of(bytes);
    size_t start = skip_encoded(encoding, bytes, encoding.mark, (Text){old.data, head});
    size_t end =
        skip_encoded(encoding, bytes, start, (Text){old.data + head, old.size - head - tail});
    Buffer out = {0};
    buffer_append(&out, bytes.data, start);
    encode_over(encoding, bytes, start, (Text){old.data + head, old.size - head - tail},
                (Text){text.data + head, text.size - head - tail}, &out);
    buffer_append(&out, bytes.data + end, bytes.size - end);
    // A lone CR that has come to stand before an LF would join it.
    if (!text_equal(encoding_decode(&arena, buffer_view(&out)), text)) {
        out.size = encoding.mark;
        encode(encoding, text, &out);
    }
    document_replace(self, buffer_view(&out), label);
    buffer_free(&out);
    arena_free(&arena);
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

static void replace_whole(Document *self, Text bytes, const char *label) {
    self->is_mid_gesture = false;
    document_replace(self, bytes, label);
    self->is_mid_gesture = false;
}

// `contents->data` is NULL if there is no file.
static bool read_disk(Document *self, Arena *arena, Text *contents, Error *error) {
    const char *path = folder_locate(arena, self->shelf->root, self->path);
    *contents = (Text){0};
    self->stamp = file_stamp(path).mark;
    FileSystem files = folder_file_system(self->shelf->root);
    return path_kind(path) == PATH_MISSING ||
           files.read(files.context, self->path, DOCUMENT_MOST_BYTES, arena, contents, error) ||
           error_in_file(error, self->path);
}

static void agree_with_disk(Document *self, Text contents) {
    assign(&self->saved, contents.data ? contents : TEXT(""));
    self->is_on_disk = contents.data;
    self->has_conflict = false;
    self->drafted = UINT64_MAX;
}

static const char *draft_path(const Document *self, Arena *arena) {
    return text_format(arena, "%s/%s/%016" PRIx64 ".draft", self->shelf->root, self->shelf->folder,
                       prefab_hash(0, text_of(self->path)));
}

typedef struct StoredDraft {
    uint64_t base;
    const char *path;
    Text bytes;
} StoredDraft;

static bool read_draft(const char *file, Arena *arena, StoredDraft *draft) {
    Error error;
    Text contents;
    const size_t start = strlen(DRAFT_START), name = start + HASH_DIGITS + 1;
    if (!file_read(file, 2 * (size_t)DOCUMENT_MOST_BYTES, arena, &contents, &error) ||
        !text_starts_with(contents, DRAFT_START) || contents.size <= name)
        return false;
    const char *end = memchr(contents.data + name, '\n', contents.size - name);
    if (!end) return false;
    size_t head = (size_t)(end + 1 - contents.data);
    *draft = (StoredDraft){
        strtoull(contents.data + start, NULL, 16),
        file_system_follow(arena, TEXT(""), (Text){contents.data + name, head - 1 - name}),
        {end + 1, contents.size - head}};
    return draft->path;
}

void shelf_list_drafts(const Shelf *self, Arena *arena, NameList *paths) {
    NameList names = {0};
    FileSystem files = folder_file_system(self->root);
    files.list(files.context, self->folder, arena, &names);
    StoredDraft draft;
    ARRAY_EACH (name, names)
        if (text_ends_with(text_of(*name), ".draft") &&
            read_draft(text_format(arena, "%s/%s/%s", self->root, self->folder, *name), arena,
                       &draft))
            ARRAY_PUSH_IN(arena, *paths, draft.path);
}

// The first's lock is on the project itself, so that a lone editor writes nothing until an edit.
Shelf shelf_take(const char *root, Arena *arena) {
    Shelf shelf = {root};
    Error error;
    for (int turn = 0; turn < 2 * MOST_SHELVES; turn++) {
        int number = turn % MOST_SHELVES + 1;
        Arena scratch = {0};
        NameList drafts = {0};
        shelf.folder = number > 1 ? text_format(arena, DRAFT_FOLDER "-%d", number) : DRAFT_FOLDER;
        shelf_list_drafts(&shelf, &scratch, &drafts);
        arena_free(&scratch);
        if (turn < MOST_SHELVES && !drafts.count) continue;
        const char *locked = number > 1 ? path_join(arena, root, shelf.folder) : root;
        folder_create(locked, &error);
        if ((shelf.lock = folder_lock(locked)) != FOLDER_LOCK_TAKEN) break;
    }
    return shelf;
}

void shelf_release(Shelf *self) { folder_unlock(self->lock); }

Document *document_open(const Shelf *shelf, const char *path, Error *error) {
    Document *self = memory_allocate(sizeof *self);
    self->shelf = shelf;
    self->path = text_copy(&self->arena, text_of(path));
    Arena arena = {0};
    Text contents;
    StoredDraft draft;
    if (!read_disk(self, &arena, &contents, error)) {
        arena_free(&arena);
        document_close(self);
        return NULL;
    }
    agree_with_disk(self, contents);
    assign(&self->bytes, buffer_view(&self->saved));
    const char *file = draft_path(self, &arena);
    if (read_draft(file, &arena, &draft)) {
        replace_whole(self, draft.bytes, "Recover unsaved work");
        self->has_conflict =
            document_is_dirty(self) && draft.base != prefab_hash(0, buffer_view(&self->saved));
    } else if (path_kind(file) != PATH_MISSING) { // damaged, or from a later Pawl
        for (int i = 1; !self->set_aside || path_kind(self->set_aside) != PATH_MISSING; i++)
            self->set_aside = text_format(&self->arena, "%s.%d", file, i);
        if (rename(file, self->set_aside) != 0)
            self->set_aside = text_copy(&self->arena, text_of(file));
    }
    arena_free(&arena);
    return self;
}

void document_close(Document *self) {
    document_forget_history(self);
    ARRAY_FREE(self->changes);
    buffer_free(&self->bytes);
    buffer_free(&self->saved);
    arena_free(&self->arena);
    memory_free(self);
}

// A file that has been deleted is unsaved work, which a save would bring back.
static void compare_with_disk(Document *self, Text contents) {
    if (!contents.data) {
        if (self->is_on_disk) agree_with_disk(self, contents);
    } else if (text_equal(contents, buffer_view(&self->bytes))) {
        agree_with_disk(self, contents);
    } else if (!document_is_dirty(self)) {
        replace_whole(self, contents, "Load from disk");
        agree_with_disk(self, contents);
    } else if (!text_equal(contents, buffer_view(&self->saved))) {
        self->has_conflict = true;
        self->drafted = UINT64_MAX;
    }
}

void document_attend(Document *self) {
    Arena arena = {0};
    Text contents;
    Error error;
    FileStamp stamp = file_stamp(folder_locate(&arena, self->shelf->root, self->path));
    // An empty file is most likely a save that is under way.
    if (stamp.mark != self->stamp && !(stamp.mark && stamp.is_empty) &&
        read_disk(self, &arena, &contents, &error))
        compare_with_disk(self, contents);
    arena_free(&arena);
}

static bool write_file(const char *path, Text contents, Arena *arena, Error *error) {
    if (folder_create(text_copy(arena, (Text){path, (size_t)(strrchr(path, '/') - path)}), error) &&
        file_write(path, contents, error))
        return true;
    return error_in_file(error, path);
}

bool document_keep_draft(Document *self, Error *error) {
    if (self->drafted == self->version || self->is_mid_gesture) return true;
    Arena arena = {0};
    Buffer draft = {0};
    const char *path = draft_path(self, &arena);
    bool succeeded = true;
    if (document_is_dirty(self)) {
        // A conflict must still be one after a restart.
        uint64_t base = self->has_conflict ? 0 : prefab_hash(0, buffer_view(&self->saved));
        buffer_format(&draft, DRAFT_START "%016" PRIx64 " %s\n", base, self->path);
        buffer_text(&draft, buffer_view(&self->bytes));
        succeeded = write_file(path, buffer_view(&draft), &arena, error);
    } else {
        remove(path);
    }
    if (succeeded) self->drafted = self->version;
    buffer_free(&draft);
    arena_free(&arena);
    return succeeded;
}

bool document_save(Document *self, bool forced, Error *error) {
    Arena arena = {0};
    Text contents;
    self->is_mid_gesture = false;
    bool succeeded = read_disk(self, &arena, &contents, error);
    if (succeeded) compare_with_disk(self, contents);
    if (succeeded && self->has_conflict && !forced) {
        error_set(error, "the file has changed on disk since it was opened");
        succeeded = error_in_file(error, self->path);
    }
    if (succeeded && (document_is_dirty(self) || self->has_conflict)) {
        const char *path = folder_locate(&arena, self->shelf->root, self->path);
        succeeded = self->bytes.size ? write_file(path, buffer_view(&self->bytes), &arena, error)
                                     : remove(path) == 0 || error_set(error, "%s", strerror(errno));
        if (succeeded)
            agree_with_disk(self, self->bytes.size ? buffer_view(&self->bytes) : (Text){0});
    }
    arena_free(&arena);
    return succeeded && document_keep_draft(self, error);
}

bool document_revert(Document *self, Error *error) {
    Arena arena = {0};
    Text contents;
    bool succeeded = read_disk(self, &arena, &contents, error);
    if (succeeded) {
        agree_with_disk(self, contents);
        replace_whole(self, buffer_view(&self->saved), "Load from disk");
    }
    arena_free(&arena);
    return succeeded;
}
