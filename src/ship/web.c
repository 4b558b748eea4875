// A game as a folder of static files. Each is asked for with its hash, so that no cache can mix two
// builds.
#include <inttypes.h>

#include "base/json.h"
#include "paint/stream.h"
#include "runtime/cargo.h"
#include "ship/shipment.h"

extern const EmbeddedFolder page_scripts;

typedef ARRAY(EmbeddedFile) FileList;

// `paths` ends with NULL.
static Text join_scripts(Arena *arena, const char *first, const char *const *paths) {
    const char *whole = text_format(arena, "\"use strict\";\n%s", first);
    for (; *paths; paths++)
        whole = text_format(arena, "%s\n%s", whole, embedded_find(&page_scripts, *paths).data);
    return text_of(whole);
}

static const char *version_of(Arena *arena, Text contents) {
    return text_format(arena, "%08" PRIx32, (uint32_t)hash_bytes(contents.data, contents.size));
}

static Text write_index(Shipment *self, FileList files, const char *player, const char *start) {
    Arena *arena = self->arena;
    Buffer facts = {0};
    JsonWriter writer = {&facts};
    const char *scripts = "";
    json_open(&writer, '{');
    ARRAY_EACH (file, files) {
        const char *version = version_of(arena, file->contents);
        json_open(json_key(&writer, file->path), '{');
        json_integer(json_key(&writer, "size"), (int64_t)file->contents.size);
        json_string(json_key(&writer, "version"), text_of(version));
        json_close(&writer, '}');
        if (strcmp(file->path, "page.js") == 0 || strcmp(file->path, player) == 0)
            scripts = text_format(arena, "%s<script src=\"%s?%s\"></script>\n", scripts, file->path,
                                  version);
    }
    json_close(&writer, '}');
    Text index = shipment_fill(
        arena, "index.html",
        (const char *[]){"title", shipment_escape(arena, self->title), "version", PAWL_VERSION,
                         "icon", self->icon.size ? "favicon.png" : "data:,", "files", facts.data,
                         "scripts", scripts, "start", start, NULL});
    buffer_free(&facts);
    return index;
}

static bool gather(Shipment *self, FileList *files, Error *error) {
    static const char *const page[] = {"platform/web/module.js", "runtime/web/page.js", NULL};
    static const char *const engine[] = {"platform/web/webgl.js", "platform/web/window.js",
                                         "platform/web/audio.js", "platform/web/files.js",
                                         "runtime/web/engine.js", NULL};
    static const char *const movie[] = {"runtime/web/movie.js", NULL};
    Arena *arena = self->arena;
    ARRAY_PUSH_IN(arena, *files, {CARGO_FILE, self->cargo});
    ARRAY_PUSH_IN(arena, *files, {"page.js", join_scripts(arena, "", page)});
    ARRAY_PUSH_IN(arena, *files, {"engine.js", join_scripts(arena, "", engine)});
    ARRAY_PUSH_IN(arena, *files, {"engine.wasm", self->program});
    if (self->icon.size) ARRAY_PUSH_IN(arena, *files, {"favicon.png", self->icon});
    bool has_player = self->settings.is_movie && self->plugins.count == 0;
    if (has_player) {
        Text player;
        if (!file_read(path_join(arena, self->runtime, "movie"), PACK_MOST_BYTES, arena, &player,
                       error))
            return false;
        ARRAY_PUSH_IN(arena, *files, {"movie.wasm", player});
        ARRAY_PUSH_IN(
            arena, *files,
            {"movie.js",
             join_scripts(arena, embedded_find(&paint_scripts, "canvas.js").data, movie)});
    }
    Text index = write_index(self, *files, has_player ? "movie.js" : "engine.js",
                             has_player ? "playMovie" : "playGame");
    ARRAY_PUSH_IN(arena, *files, {"index.html", index});
    return true;
}

// The cargo is written first, and marks the folder as a build's. The page is written last.
bool ship_page(Shipment *self, Error *error) {
    FileList files = {0};
    if (!gather(self, &files, error)) return false;
    ARRAY_EACH (file, files) file->path = path_join(self->arena, self->order->out, file->path);
    bool is_ours = shipment_is_build(files.items[0].path);
    ARRAY_EACH (file, files)
        if (!is_ours && path_kind(file->path) != PATH_MISSING)
            return shipment_refuse(file->path, error);
    ARRAY_EACH (file, files) {
        if (!file_write(file->path, file->contents, error)) return false;
        self->shipped->path = file->path;
        self->shipped->size += file->contents.size;
    }
    return true;
}
