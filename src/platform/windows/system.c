// The conventions of Windows.
#include "platform/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/windows/wide.h"

enum { LONGEST_PATH = 32768 };

wchar_t *wide_from_text(Arena *arena, const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = ARENA_ARRAY(arena, wchar_t, (size_t)count + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *wide_to_text(Arena *arena, const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = arena_allocate(arena, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

bool wide_fail(DWORD code, Error *error) {
    if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND)
        return error_set(error, "no such file");
    wchar_t message[256] = L"an unknown error";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, code, 0,
                   message, COUNT_OF(message), NULL);
    Arena arena = {0};
    const char *text = wide_to_text(&arena, message);
    error_set(error, "%.*s", (int)strcspn(text, "\r\n"), text);
    arena_free(&arena);
    return false;
}

static bool is_heard(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

char **system_start(Arena *arena, char **argv) {
    (void)argv; // which is in the user's code page
    bool has_output = is_heard(STD_OUTPUT_HANDLE), has_errors = is_heard(STD_ERROR_HANDLE);
    if (!(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) freopen("CONOUT$", "w", stdout);
        if (!has_errors) freopen("CONOUT$", "w", stderr);
    }
    if (has_output) _setmode(_fileno(stdout), _O_BINARY);
    if (has_errors) _setmode(_fileno(stderr), _O_BINARY);

    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **words = ARENA_ARRAY(arena, char *, (size_t)count + 1);
    for (int i = 1; i < count; i++) words[i - 1] = wide_to_text(arena, wide[i]);
    LocalFree((void *)wide);
    return words;
}

const char *system_program_path(Arena *arena) {
    wchar_t *path = ARENA_ARRAY(arena, wchar_t, LONGEST_PATH);
    return GetModuleFileNameW(NULL, path, LONGEST_PATH) ? wide_to_text(arena, path) : NULL;
}

static const char *variable(Arena *arena, const wchar_t *name) {
    const wchar_t *value = _wgetenv(name);
    return value && *value ? wide_to_text(arena, value) : NULL;
}

const char *system_data_folder(Arena *arena) { return variable(arena, L"APPDATA"); }

const char *system_cache_folder(Arena *arena) { return variable(arena, L"LOCALAPPDATA"); }

void system_alert(const char *title, const Error *error) {
    if (is_heard(STD_ERROR_HANDLE)) return;
    Arena arena = {0};
    MessageBoxW(NULL, wide_from_text(&arena, error->cause), wide_from_text(&arena, title),
                MB_OK | MB_ICONERROR);
    arena_free(&arena);
}
