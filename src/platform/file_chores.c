// Making and removing files, on POSIX systems.
#define _GNU_SOURCE // NOLINT: for nftw
#include "platform/file_chores.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "platform/files.h"

bool folder_create_above(const char *path, Error *error) {
    Arena arena = {0};
    Text folder = path_folder(path);
    bool succeeded = !folder.size || folder_create(text_copy(&arena, folder), error);
    arena_free(&arena);
    return succeeded;
}

// The name is claimed by an empty file, which the whole one then replaces.
bool file_write_new(const char *path, Text contents, Error *error) {
    if (!folder_create_above(path, error)) return false;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        error_set(error, "%s",
                  errno == EEXIST ? "this exists already, and is left as it is" : strerror(errno));
        return error_in_file(error, path);
    }
    close(file);
    if (file_write(path, contents, error)) return true;
    unlink(path);
    return false;
}

const char *folder_create_temporary(Arena *arena, Error *error) {
    const char *place = getenv("TMPDIR");
    if (!place || !*place) place = "/tmp";
    char *folder = text_copy(arena, text_of(path_join(arena, place, "pawl-XXXXXX")));
    if (mkdtemp(folder)) return path_resolve(arena, folder);
    error_set(error, "cannot make a temporary folder here: %s; set TMPDIR", strerror(errno));
    error_in_file(error, place);
    return NULL;
}

void folder_remove_drafts(const char *path, Arena *arena) {
    const char *root = path_resolve(arena, path);
    NameList names = {0};
    if (root) folder_file_system(root).list(root, "", arena, &names);
    ARRAY_EACH (name, names) {
        if (!text_starts_with(text_of(*name), ".pawl-")) continue;
        char *end;
        long writer = strtol(*name + strlen(".pawl-"), &end, 10);
        if (writer > 0 && strcmp(end, ".tmp") == 0 && kill((pid_t)writer, 0) != 0 && errno == ESRCH)
            unlink(path_join(arena, root, *name));
    }
}

double file_written_at(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
#ifdef __APPLE__
    struct timespec time = status.st_mtimespec;
#else
    struct timespec time = status.st_mtim;
#endif
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

bool path_remove(const char *path, Error *error) {
    if (nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0) return true;
    error_set(error, "cannot remove this: %s", strerror(errno));
    return error_in_file(error, path);
}
