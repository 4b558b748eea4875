// A Document's file, and the draft that outlives a kill. A draft is a line that gives
// the format, the hash of what the work started from and the path, and then the bytes.
#include "editor/document.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/host.h"
#include "platform/file_chores.h"
#include "platform/files.h"
#include "platform/folder_lock.h"
#include "sim/data/prefabs.h"

#define DRAFT_FOLDER HOST_OWN_FOLDER "/unsaved"
#define DRAFT_START "pawl draft 1 "

enum { HASH_DIGITS = 16, MOST_SHELVES = 16 };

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
    buffer_assign(&self->saved, contents.data ? contents : TEXT(""));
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
    buffer_assign(&self->bytes, buffer_view(&self->saved));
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

static bool write_file(const char *path, Text contents, Error *error) {
    if (folder_create_above(path, error) && file_write(path, contents, error)) return true;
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
        succeeded = write_file(path, buffer_view(&draft), error);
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
        succeeded = self->bytes.size ? write_file(path, buffer_view(&self->bytes), error)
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
