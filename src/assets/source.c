// Paths under assets/, and reading from them.
#include "assets/source.h"

#include <strings.h>
#include <xxhash.h>

static bool is_slash(char byte) { return byte == '/' || byte == '\\'; }

const char *source_resolve(Arena *arena, Text folder, Text relative) {
    if (relative.size && (is_slash(relative.data[0]) || memchr(relative.data, ':', relative.size) ||
                          memchr(relative.data, 0, relative.size)))
        return NULL;
    const char *path = file_system_follow(arena, folder, relative);
    return path && text_starts_with(text_of(path), ASSET_FOLDER "/") ? path : NULL;
}

NameList source_neighbours(const Source *source, const char *path) {
    NameList names = {0};
    source->files.list(source->files.context, text_copy(source->scratch, path_folder(path)),
                       source->scratch, &names);
    return names;
}

bool source_read(Source *source, const char *path, Text *contents, Error *error) {
    if (!source->files.read(source->files.context, path, source->allowance, source->scratch,
                            contents, error))
        return false;
    ARRAY_PUSH_IN(source->scratch, source->paths, path);
    source->allowance -= contents->size;
    source->hash = XXH3_64bits_withSeed(contents->data, contents->size, source->hash);
    return true;
}

bool source_read_linked(Source *source, Text relative, Text *contents, Error *error) {
    const char *path = source_resolve(source->scratch, path_folder(source->path), relative);
    if (!path)
        return error_set(error,
                         "it refers to \"%.*s\", which is not in " ASSET_FOLDER "/; copy "
                         "that file there and refer to it by a relative path",
                         (int)MIN(relative.size, ASSET_MOST_PATH_BYTES), relative.data);
    if (source_read(source, path, contents, error)) return true;
    NameList names = source_neighbours(source, path);
    ARRAY_EACH (name, names) {
        if (strcasecmp(*name, path_name(path)) != 0) continue;
        path = text_format(source->scratch, "%.*s/%s", TEXT_ARGUMENTS(path_folder(path)), *name);
        if (source_read(source, path, contents, error)) return true;
    }
    return error_set(error, "it needs %s: %s", path, error->cause);
}
