// Hashing files, and comparing the lists.
#include "cli/sums.h"

#include <crypto_hash_sha256.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "platform/files.h"

enum { PATH_COLUMN = 2 * crypto_hash_sha256_BYTES + 2, MOST_FILE_BYTES = 0x7FFFFFFF };

static const char *path_in(const char *line) { return line + strnlen(line, PATH_COLUMN); }

static int compare_lines(const void *a, const void *b) {
    return strcmp(path_in(*(const char *const *)a), path_in(*(const char *const *)b));
}

static NameList sorted_lines(Text text, Arena *arena) {
    NameList lines = {0};
    for (const char *at = encoding_decode(arena, text).data; *at;) {
        Text line = {at, strcspn(at, "\n")};
        ARRAY_PUSH_IN(arena, lines, text_copy(arena, line));
        at += line.size + (at[line.size] != 0);
    }
    if (lines.count) qsort((void *)lines.items, lines.count, sizeof *lines.items, compare_lines);
    return lines;
}

static bool add_sum(FileSystem files, const char *path, Buffer *out, Error *error) {
    if (strpbrk(path, "\\\n\r"))
        return error_set(error, "a file's name has a line end or a backslash in it; rename it");
    Arena arena = {0};
    Text contents;
    uint8_t sum[crypto_hash_sha256_BYTES];
    bool succeeded = files.read(files.context, path, MOST_FILE_BYTES, &arena, &contents, error);
    if (succeeded) crypto_hash_sha256(sum, (const uint8_t *)contents.data, contents.size);
    for (size_t i = 0; succeeded && i < sizeof sum; i++) buffer_format(out, "%02x", sum[i]);
    buffer_format(out, "  %s\n", path);
    arena_free(&arena);
    return succeeded;
}

bool sums_of_files(FileSystem files, NameList paths, Arena *arena, Text *sums, Error *error) {
    Buffer out = {0};
    bool succeeded = true;
    for (uint32_t i = 0; i < paths.count && succeeded; i++)
        succeeded = add_sum(files, paths.items[i], &out, error);
    NameList lines = sorted_lines(buffer_view(&out), arena);
    out.size = 0;
    ARRAY_EACH (line, lines) buffer_format(&out, "%s\n", *line);
    *sums = (Text){text_copy(arena, buffer_view(&out)), out.size};
    buffer_free(&out);
    return succeeded;
}

bool sums_of_folder(const char *folder, const char *left_out, Arena *arena, Text *sums,
                    Error *error) {
    const char *root = path_resolve(arena, folder);
    if (!root) return error_set(error, "%s is not there", folder);
    FileSystem files = folder_file_system(root);
    NameList folders = {0}, paths = {0};
    ARRAY_PUSH_IN(arena, folders, "");
    for (uint32_t i = 0; i < folders.count; i++) {
        const char *prefix = folders.items[i];
        NameList names = {0}, inner = {0};
        files.list(files.context, prefix, arena, &names);
        files.list_folders(files.context, prefix, arena, &inner);
        ARRAY_EACH (name, names)
            if (i > 0 || strcmp(*name, left_out) != 0)
                ARRAY_PUSH_IN(arena, paths, text_format(arena, "%s%s", prefix, *name));
        ARRAY_EACH (name, inner)
            ARRAY_PUSH_IN(arena, folders, text_format(arena, "%s%s/", prefix, *name));
    }
    return sums_of_files(files, paths, arena, sums, error);
}

const char *sums_difference(Text first, Text second, Arena *arena) {
    NameList a = sorted_lines(first, arena), b = sorted_lines(second, arena);
    for (uint32_t i = 0; i < MAX(a.count, b.count); i++) {
        if (i >= a.count || i >= b.count) return path_in((i < a.count ? a : b).items[i]);
        if (strcmp(a.items[i], b.items[i]) != 0)
            return path_in((compare_lines(&a.items[i], &b.items[i]) < 0 ? a : b).items[i]);
    }
    return NULL;
}
