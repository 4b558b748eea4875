// Choosing a project's files, minifying its scripts and checking the letter case of its paths.
#include "sim/packing.h"

#include <stdlib.h>

#include "base/encoding.h"
#include "base/table.h"
#include "base/unicode.h"
#include "script/minify.h"

enum { MOST_WARNINGS = 50 };

typedef struct Packer {
    const char *folder;
    Arena arena;
    Table spellings; // of every file and folder, by its folded path
    Buffer folded;
    ErrorList *warnings;
} Packer;

static bool has_extension(const char *path, const char *extension) {
    return text_ends_with_any_case(text_of(path), extension);
}

NameList packing_choose(FileSystem files, Arena *arena) {
    static const char *const unwanted[] = {"_test.go", "_test.gos", ".replay", ".pack", ".gpak"};
    NameList all = {0}, chosen = {0};
    file_system_walk(files, "", arena, &all);
    ARRAY_EACH (path, all) {
        bool is_wanted = !text_starts_with(text_of(*path), "channels/");
        for (size_t i = 0; i < COUNT_OF(unwanted); i++)
            is_wanted &= !has_extension(*path, unwanted[i]);
        if (is_wanted) ARRAY_PUSH_IN(arena, chosen, *path);
    }
    return chosen;
}

// The result lasts until the next call.
static Text fold(Packer *self, Text path) {
    self->folded.size = 0;
    for (size_t at = 0; at < path.size;) {
        uint32_t character;
        char bytes[4];
        at += (size_t)utf8_decode(text_after(path, at), &character);
        buffer_append(&self->folded, bytes,
                      (size_t)utf8_encode(unicode_map(&unicode_least_fold, character), bytes));
    }
    return buffer_view(&self->folded);
}

static bool note_spelling(Packer *self, const char *path, Error *error) {
    for (Text part = {path}; part.size == 0 || path[part.size];) {
        part.size += 1 + strcspn(path + part.size + 1, "/");
        TableValue *known = table_add(&self->spellings, &self->arena, fold(self, part));
        if (!known->pointer) known->pointer = text_copy(&self->arena, part);
        if (text_is(part, known->pointer)) continue;
        error_set(error,
                  "this differs from %s only in letter case, and Windows and macOS cannot hold "
                  "both; rename one",
                  (const char *)known->pointer);
        return error_in_file(
            error, text_format(&self->arena, "%s%.*s", self->folder, TEXT_ARGUMENTS(part)));
    }
    return true;
}

// A name may start from assets/, from the project, or from its own file's folder.
static const char *misspelt_file(Packer *self, const char *owner, Text name) {
    const char *other = NULL;
    const Text bases[] = {TEXT("assets"), TEXT(""), path_folder(owner)};
    if (name.size > PACK_MOST_PATH_BYTES || !memchr(name.data, '.', name.size)) return NULL;
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        const char *path = file_system_follow(&self->arena, bases[i], name);
        const TableValue *known =
            path ? table_find(&self->spellings, fold(self, text_of(path))) : NULL;
        if (known && strcmp(known->pointer, path) == 0) return NULL;
        if (known) other = known->pointer;
    }
    return other;
}

static void check_names(Packer *self, const char *path, Text source) {
    for (const char *at = source.data;
         (at = strchr(at, '"')) && self->warnings->count < MOST_WARNINGS;) {
        Text name = {at + 1, strcspn(at + 1, "\"\n")};
        const char *file = misspelt_file(self, path, name);
        if (file) {
            Error warning;
            error_set(
                &warning,
                "the file is spelled %s; use its letter case, which other systems and tools need",
                file);
            error_at(&warning, text_format(&self->arena, "%s%s", self->folder, path), source,
                     (size_t)(at - source.data));
            ARRAY_PUSH(*self->warnings, warning);
        }
        at = name.data + name.size + (name.data[name.size] != 0);
    }
}

static bool load(Packer *self, FileSystem files, EmbeddedFile *file, Error *error) {
    const char *path = file->path;
    if (!files.read(files.context, path, PACK_MOST_FILE_BYTES, &self->arena, &file->contents,
                    error))
        return error_in_file(error, text_format(&self->arena, "%s%s", self->folder, path));
    bool is_script = has_extension(path, ".go") || has_extension(path, ".gos");
    if (!is_script && !has_extension(path, ".ron") && !has_extension(path, ".gltf")) return true;
    Text source = encoding_decode(&self->arena, file->contents);
    check_names(self, path, source);
    if (is_script) file->contents = script_minify(source, &self->arena);
    return true;
}

bool packing_write(FileSystem files, const char *folder, NameList paths, const char *key,
                   Buffer *out, ErrorList *warnings, Error *error) {
    Packer self = {folder, .warnings = warnings};
    EmbeddedFile *loaded = ARENA_ARRAY(&self.arena, EmbeddedFile, paths.count + 1);
    bool succeeded = true;
    for (uint32_t i = 0; i < paths.count && succeeded; i++)
        succeeded = note_spelling(&self, loaded[i].path = paths.items[i], error);
    if (succeeded) embedded_sort(loaded, paths.count);
    for (uint32_t i = 0; i < paths.count && succeeded; i++)
        succeeded = load(&self, files, &loaded[i], error);
    succeeded = succeeded && pack_write((EmbeddedFolder){loaded, paths.count}, key, out, error);
    buffer_free(&self.folded);
    arena_free(&self.arena);
    return succeeded;
}
