// As much of files.h as a shipped game needs, in a page (files.js). There are no folders.
#include "platform/files.h"

#include "platform/web/page.h"

// Returns the file's size, or -1 if there is none. It is copied only if `bytes` is not NULL.
PAGE_IMPORT(readFile) int page_read_file(const char *path, char *bytes);
PAGE_IMPORT(writeFile) bool page_write_file(const char *path, const char *bytes, size_t size);

PathKind path_kind(const char *path) {
    return page_read_file(path, NULL) < 0 ? PATH_MISSING : PATH_FILE;
}

const char *path_resolve(Arena *arena, const char *path) {
    return path_kind(path) == PATH_FILE ? text_copy(arena, text_of(path)) : NULL;
}

bool folder_create(const char *path, Error *error) { return (void)path, (void)error, true; }

FileStamp file_stamp(const char *path) {
    int size = page_read_file(path, NULL);
    return (FileStamp){(uint64_t)size + 1, size <= 0};
}

static bool measure(const char *path, size_t limit, size_t *size, Error *error) {
    int found = page_read_file(path, NULL);
    *size = (size_t)found;
    if (found >= 0 && *size <= limit) return true;
    error_set(error, found < 0 ? "no such file" : "the file is larger than the limit of %zu bytes",
              limit);
    return error_in_file(error, path);
}

bool file_read(const char *path, size_t limit, Arena *arena, Text *contents, Error *error) {
    if (!measure(path, limit, &contents->size, error)) return false;
    char *bytes = arena_allocate(arena, contents->size + 1);
    page_read_file(path, bytes);
    contents->data = bytes;
    return true;
}

bool file_map(const char *path, Text *contents, Error *error) {
    if (!measure(path, SIZE_MAX, &contents->size, error)) return false;
    char *bytes = memory_allocate(contents->size);
    page_read_file(path, bytes);
    contents->data = bytes;
    return true;
}

void file_unmap(Text contents) { memory_free((char *)contents.data); }

bool file_write(const char *path, Text contents, Error *error) {
    if (page_write_file(path, contents.data, contents.size)) return true;
    error_set(error, "the browser's storage is full or turned off");
    return error_in_file(error, path);
}

// Only a recording is added to, and a page makes none.
bool file_append(const char *path, Text contents, Error *error) {
    (void)contents;
    error_set(error, "a page cannot add to a file");
    return error_in_file(error, path);
}
