// What the files of the targets share.
#define _GNU_SOURCE // for memmem
#include "ship/shipment.h"

#include "platform/file_chores.h"
#include "platform/process.h"
#include "runtime/cargo.h"

extern const EmbeddedFolder ship_templates;

bool shipment_write(const char *path, Text contents, Error *error) {
    return folder_create_above(path, error) && file_write(path, contents, error);
}

bool shipment_run(const char *const *words, Error *error) {
    Buffer output = {0};
    bool succeeded = tool_run(words, &output, error);
    buffer_free(&output);
    return succeeded;
}

bool shipment_refuse(const char *path, Error *error) {
    error_set(
        error,
        "this is not an earlier build, and is left as it is; move it, or build elsewhere with -o");
    return error_in_file(error, path);
}

bool shipment_is_build(const char *path) {
    static const char in_package[] = "assets/" CARGO_FILE;
    Text file;
    Error unreadable;
    if (path_kind(path) != PATH_FILE || !file_map(path, &file, &unreadable)) return false;
    bool is_build = text_ends_with(text_of(path), ".apk")
                        ? memmem(file.data, file.size, in_package, strlen(in_package)) != NULL
                        : cargo_is_in(file);
    file_unmap(file);
    return is_build;
}

static Text keep(Arena *arena, Buffer *buffer) {
    Text kept = {text_copy(arena, buffer_view(buffer)), buffer->size};
    buffer_free(buffer);
    return kept;
}

Text shipment_fill(Arena *arena, const char *template, const char *const *pairs) {
    Buffer out = {0};
    const char *at = embedded_find(&ship_templates, template).data;
    for (const char *gap; (gap = strstr(at, "{{"));) {
        Text name = {gap + 2, strcspn(gap + 2, "}")};
        const char *const *pair = pairs;
        while (!text_is(name, *pair)) pair += 2;
        buffer_append(&out, at, (size_t)(gap - at));
        buffer_string(&out, pair[1]);
        at = name.data + name.size + 2;
    }
    buffer_string(&out, at);
    return keep(arena, &out);
}

const char *shipment_escape(Arena *arena, const char *text) {
    Buffer out = {0};
    for (Text rest = text_of(text); rest.size;) {
        uint32_t character;
        char bytes[4];
        size_t size = (size_t)utf8_decode(rest, &character);
        rest = text_after(rest, size);
        if (character < ' ' || character == 0xFFFE || character == 0xFFFF) // which XML cannot hold
            buffer_byte(&out, ' ');
        else if (character < 0x80 && strchr("<>&\"'", (int)character))
            buffer_format(&out, "&#%u;", character);
        else
            buffer_append(&out, bytes, (size_t)utf8_encode(character, bytes));
    }
    return keep(arena, &out).data;
}
