// As much of files.h as a shipped game needs, on Windows.
#include "platform/files.h"

#include "platform/windows/wide.h"

static bool describe(const char *path, WIN32_FILE_ATTRIBUTE_DATA *facts) {
    Arena arena = {0};
    bool exists = GetFileAttributesExW(wide_from_text(&arena, path), GetFileExInfoStandard, facts);
    arena_free(&arena);
    return exists;
}

PathKind path_kind(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!describe(path, &facts)) return PATH_MISSING;
    return facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

FileStamp file_stamp(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!describe(path, &facts)) return (FileStamp){0, true};
    facts.ftLastAccessTime = facts.ftLastWriteTime;
    return (FileStamp){hash_bytes(&facts, sizeof facts) | 1,
                       !facts.nFileSizeLow && !facts.nFileSizeHigh};
}

const char *path_resolve(Arena *arena, const char *path) {
    if (path_kind(path) == PATH_MISSING) return NULL;
    const wchar_t *wide = wide_from_text(arena, path);
    DWORD count = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = ARENA_ARRAY(arena, wchar_t, (size_t)count + 1);
    return GetFullPathNameW(wide, count, full, NULL) ? wide_to_text(arena, full) : NULL;
}

static bool fail(const char *path, Error *error) {
    wide_fail(GetLastError(), error);
    return error_in_file(error, path);
}

bool folder_create(const char *path, Error *error) {
    Arena arena = {0};
    // A drive or a server cannot be made, so only the last failure counts.
    for (size_t size = 1; path[size - 1]; size++)
        if (strchr("/\\", path[size]))
            CreateDirectoryW(wide_from_text(&arena, text_copy(&arena, (Text){path, size})), NULL);
    DWORD reason = GetLastError();
    arena_free(&arena);
    return path_kind(path) == PATH_FOLDER || wide_fail(reason, error) || error_in_file(error, path);
}

static HANDLE open_file(const char *path, DWORD access, DWORD disposition) {
    Arena arena = {0};
    HANDLE file = CreateFileW(wide_from_text(&arena, path), access,
                              FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, disposition, 0, NULL);
    DWORD reason = GetLastError();
    arena_free(&arena);
    SetLastError(reason);
    return file;
}

bool file_map(const char *path, Text *contents, Error *error) {
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) return fail(path, error);
    LARGE_INTEGER size = {0};
    bool is_empty = GetFileSizeEx(file, &size) && size.QuadPart == 0;
    HANDLE mapping = is_empty ? NULL : CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    const char *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    bool succeeded = is_empty || bytes || fail(path, error);
    if (mapping) CloseHandle(mapping);
    CloseHandle(file);
    *contents = bytes ? (Text){bytes, (size_t)size.QuadPart} : TEXT("");
    return succeeded;
}

void file_unmap(Text contents) {
    if (contents.size) UnmapViewOfFile(contents.data);
}

bool file_read(const char *path, size_t limit, Arena *arena, Text *contents, Error *error) {
    Text mapped;
    if (!file_map(path, &mapped, error)) return false;
    if (mapped.size <= limit) *contents = (Text){text_copy(arena, mapped), mapped.size};
    file_unmap(mapped);
    if (mapped.size <= limit) return true;
    error_set(error, "the file is larger than the limit of %zu bytes", limit);
    return error_in_file(error, path);
}

static bool write_and_close(HANDLE file, Text contents, bool durably) {
    if (file == INVALID_HANDLE_VALUE) return false;
    size_t done = 0;
    for (DWORD wrote; done < contents.size; done += wrote)
        if (!WriteFile(file, contents.data + done, (DWORD)MIN(contents.size - done, 1 << 30),
                       &wrote, NULL))
            break;
    bool succeeded = done == contents.size && (!durably || FlushFileBuffers(file));
    return CloseHandle(file) && succeeded;
}

bool file_write(const char *path, Text contents, Error *error) {
    Arena arena = {0};
    const char *temporary = text_format(&arena, "%s.%lu.tmp", path, GetCurrentProcessId());
    const wchar_t *from = wide_from_text(&arena, temporary), *to = wide_from_text(&arena, path);
    bool succeeded =
        (write_and_close(open_file(temporary, GENERIC_WRITE, CREATE_ALWAYS), contents, true) &&
         MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) ||
        fail(path, error);
    if (!succeeded) DeleteFileW(from);
    arena_free(&arena);
    return succeeded;
}

bool file_append(const char *path, Text contents, Error *error) {
    return write_and_close(open_file(path, FILE_APPEND_DATA, OPEN_EXISTING), contents, false) ||
           fail(path, error);
}
