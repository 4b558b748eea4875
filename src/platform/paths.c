// The parts of files.h that are the same on every system.
#include "platform/files.h"

static bool is_absolute(const char *path) {
#ifdef _WIN32
    if (path[0] == '\\' || (path[0] && path[1] == ':')) return true;
#endif
    return path[0] == '/';
}

const char *path_join(Arena *arena, const char *folder, const char *path) {
    return is_absolute(path) ? path : text_format(arena, "%s/%s", folder, path);
}

static bool starts_otherwise(const char *path, Text contents) {
    enum { COMPARED_BYTES = 8 };
    Text old;
    Error unreadable;
    if (path_kind(path) != PATH_FILE || file_stamp(path).is_empty) return false;
    if (!file_map(path, &old, &unreadable)) return true;
    bool differs =
        contents.size == 0 ||
        memcmp(old.data, contents.data, MIN(COMPARED_BYTES, MIN(old.size, contents.size))) != 0;
    file_unmap(old);
    return differs;
}

bool file_write_as(const char *path, const char *extension, Text contents, Error *error) {
    if (text_ends_with_any_case(text_of(path), extension) || !starts_otherwise(path, contents))
        return file_write(path, contents, error);
    error_set(error, "it would replace another kind of file; choose a name that ends in %s",
              extension);
    return error_in_file(error, path);
}
