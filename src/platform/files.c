// Files on POSIX systems.
#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char outside[] = "the path leads outside the project's folder";

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return PATH_MISSING;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_FILE;
}

const char *path_resolve(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? text_copy(arena, text_of(resolved)) : NULL;
}

static bool fail_with_errno(Error *error) {
    bool is_missing = errno == ENOENT || errno == ENOTDIR;
    return error_set(error, "%s", is_missing ? "no such file" : strerror(errno));
}

// `path` ends in `/name`. If nothing is there, respells the name as the folder has it.
static void forgive_case(char *path, char *name) {
    if (access(path, F_OK) == 0) return;
    name[-1] = 0;
    DIR *folder = opendir(path);
    name[-1] = '/';
    if (!folder) return;
    bool found = false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcasecmp(entry->d_name, name) != 0) continue;
        if (!found || strcmp(entry->d_name, name) < 0) memcpy(name, entry->d_name, strlen(name));
        found = true;
    }
    closedir(folder);
}

// Finds the real path of a project's file, which must be under the root.
static bool locate(const char *root, const char *path, char resolved[PATH_MAX], Error *error) {
    char full[PATH_MAX];
    size_t root_size = strlen(root), size = root_size;
    if (strspn(path, "/\\") > 0) return error_set(error, outside);
    if (root_size + strlen(path) + 2 > sizeof full) return error_set(error, "the path is too long");
    memcpy(full, root, root_size + 1);
    while (*path) {
        Text name = {path, strcspn(path, "/\\")};
        path += name.size + (path[name.size] != 0);
        if (text_is(name, "..")) {
            if (size == root_size) return error_set(error, outside);
            while (full[size] != '/') size--;
            full[size] = 0;
        } else if (name.size > 0 && !text_is(name, ".")) {
            snprintf(full + size, sizeof full - size, "/%.*s", TEXT_ARGUMENTS(name));
            forgive_case(full, full + size + 1);
            size += name.size + 1;
        }
    }
    if (!realpath(full, resolved)) return fail_with_errno(error);
    bool is_inside = strncmp(resolved, root, root_size) == 0 &&
                     (resolved[root_size] == '/' || resolved[root_size] == 0 || root_size == 1);
    return is_inside || error_set(error, "%s through a link; copy the file into it", outside);
}

static bool read_whole(int file, size_t limit, Arena *arena, Text *contents, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) return fail_with_errno(error);
    if (!S_ISREG(status.st_mode)) return error_set(error, "this is not an ordinary file");
    size_t size = (size_t)status.st_size, done = 0;
    if (size > limit)
        return error_set(error, "the file is larger than the limit of %zu bytes", limit);
    char *bytes = arena_allocate(arena, size + 1);
    while (done < size) {
        ssize_t got = read(file, bytes + done, size - done);
        if (got < 0 && errno != EINTR) return fail_with_errno(error);
        if (got == 0) break;
        done += (size_t)MAX(got, 0);
    }
    *contents = (Text){bytes, done};
    return true;
}

bool file_read(const char *path, size_t limit, Arena *arena, Text *contents, Error *error) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); // a pipe must not make us wait
    bool succeeded =
        file < 0 ? fail_with_errno(error) : read_whole(file, limit, arena, contents, error);
    if (file >= 0) close(file);
    return succeeded || error_in_file(error, path);
}

bool file_map(const char *path, Text *contents, Error *error) {
    struct stat status;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const void *bytes = MAP_FAILED;
    if (file >= 0 && fstat(file, &status) == 0)
        bytes = status.st_size ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0)
                               : "";
    if (bytes == MAP_FAILED)
        fail_with_errno(error);
    else
        *contents = (Text){bytes, (size_t)status.st_size};
    if (file >= 0) close(file);
    return bytes != MAP_FAILED || error_in_file(error, path);
}

void file_unmap(Text contents) {
    if (contents.size) munmap((void *)contents.data, contents.size);
}

static bool read_file(const void *root, const char *path, size_t limit, Arena *arena,
                      Text *contents, Error *error) {
    char resolved[PATH_MAX];
    return (locate(root, path, resolved, error) &&
            file_read(resolved, limit, arena, contents, error)) ||
           error_in_file(error, path);
}

const char *folder_locate(Arena *arena, const char *root, const char *path) {
    char resolved[PATH_MAX];
    Error ignored;
    const char *plain = text_format(arena, "%s/%s", root, path);
    bool is_respelled = path_kind(plain) == PATH_MISSING && locate(root, path, resolved, &ignored);
    return is_respelled ? text_copy(arena, text_of(resolved)) : plain;
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (FileStamp){0, true};
#ifdef __APPLE__
    struct timespec changed = status.st_ctimespec;
#else
    struct timespec changed = status.st_ctim;
#endif
    const int64_t parts[] = {(int64_t)status.st_ino, status.st_size, changed.tv_sec,
                             changed.tv_nsec};
    return (FileStamp){hash_bytes(parts, sizeof parts) | 1, status.st_size == 0};
}

static void list_names(const char *path, bool wants_folders, Arena *arena, NameList *names) {
    DIR *folder = opendir(path);
    if (!folder) return;
    uint32_t first = names->count;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        Text name = text_of(entry->d_name);
        if (text_is(name, ".") || text_is(name, "..") ||
            fstatat(dirfd(folder), name.data, &status, wants_folders ? AT_SYMLINK_NOFOLLOW : 0) !=
                0)
            continue;
        if (wants_folders ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode))
            ARRAY_PUSH_IN(arena, *names, text_copy(arena, name));
    }
    closedir(folder);
    names_sort(names, first);
}

static void list_files(const void *root, const char *path, Arena *arena, NameList *names) {
    char resolved[PATH_MAX];
    Error ignored;
    if (locate(root, path, resolved, &ignored)) list_names(resolved, false, arena, names);
}

void folder_list_folders(const char *path, Arena *arena, NameList *names) {
    list_names(path, true, arena, names);
}

static bool fail_to_write(const char *path, Error *error) {
    error_set(error, "%s", strerror(errno));
    return error_in_file(error, path);
}

bool folder_create(const char *path, Error *error) {
    char partial[PATH_MAX];
    for (size_t size = 1; path[size - 1]; size++) {
        if (path[size] != '/' && path[size] != 0) continue;
        snprintf(partial, sizeof partial, "%.*s", (int)size, path);
        if (mkdir(partial, 0777) != 0 && path_kind(partial) != PATH_FOLDER)
            return fail_to_write(path, error);
    }
    return true;
}

static void list_folders(const void *root, const char *path, Arena *arena, NameList *names) {
    char resolved[PATH_MAX];
    Error ignored;
    if (locate(root, path, resolved, &ignored)) folder_list_folders(resolved, arena, names);
}

FileSystem folder_file_system(const char *root) {
    return (FileSystem){root, read_file, list_files, list_folders};
}

static bool write_and_close(int file, Text contents, bool durably) {
    size_t done = 0;
    while (done < contents.size) {
        ssize_t wrote = write(file, contents.data + done, contents.size - done);
        if (wrote < 0 && errno != EINTR) break;
        done += (size_t)MAX(wrote, 0);
    }
    bool succeeded = done == contents.size && (!durably || fsync(file) == 0);
    return close(file) == 0 && succeeded;
}

static bool replace(const char *path, mode_t mode, Text contents) {
    char temporary[PATH_MAX + 32];
    snprintf(temporary, sizeof temporary, "%.*s.pawl-%d.tmp", (int)(path_name(path) - path), path,
             getpid());
    unlink(temporary); // left by a killed run that had this process id
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0) return false;
    if (write_and_close(file, contents, true) && rename(temporary, path) == 0) return true;
    int reason = errno;
    unlink(temporary);
    errno = reason;
    return false;
}

bool file_write(const char *path, Text contents, Error *error) {
    char resolved[PATH_MAX];
    struct stat old;
    bool succeeded;
    if (stat(path, &old) != 0) {
        succeeded = errno == ENOENT && replace(path, 0666, contents);
    } else if (S_ISREG(old.st_mode)) {
        succeeded = realpath(path, resolved) && replace(resolved, old.st_mode & 0777, contents);
    } else { // a device or a pipe is written to, never replaced
        int file = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
        if (file >= 0) fcntl(file, F_SETFL, 0);
        succeeded = file >= 0 && write_and_close(file, contents, false);
    }
    return succeeded || fail_to_write(path, error);
}

bool file_write_program(const char *path, Text contents, Error *error) {
    return replace(path, 0777, contents) || fail_to_write(path, error);
}

bool file_append(const char *path, Text contents, Error *error) {
    int file = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
    return (file >= 0 && write_and_close(file, contents, false)) || fail_to_write(path, error);
}
