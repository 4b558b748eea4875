// A game as a folder of static files. Each but the page has its hash in its name, so no cache can
// mix two builds, and replacing the page switches from one build to the next.
#include <inttypes.h>

#include "base/json.h"
#include "paint/stream.h"
#include "platform/file_chores.h"
#include "runtime/cargo.h"
#include "ship/shipment.h"

extern const EmbeddedFolder page_scripts;

#define PAGE "index.html"

// `paths` ends with NULL.
static Text join_scripts(Arena *arena, const char *first, const char *const *paths) {
    const char *whole = text_format(arena, "\"use strict\";\n%s", first);
    for (; *paths; paths++)
        whole = text_format(arena, "%s\n%s", whole, embedded_find(&page_scripts, *paths).data);
    return text_of(whole);
}

static const char *name_of(Arena *arena, EmbeddedFile file) {
    const char *extension = strrchr(file.path, '.');
    return text_format(arena, "%.*s-%08" PRIx32 "%s", (int)(extension - file.path), file.path,
                       (uint32_t)hash_bytes(file.contents.data, file.contents.size), extension);
}

bool shipment_is_of_page(const char *path) {
    const char *name = path_name(path), *dash = strchr(name, '-');
    bool is_page = strcmp(name, PAGE) == 0;
    const char *extension = dash ? dash + 1 + strspn(dash + 1, "0123456789abcdef") : NULL;
    if (!is_page && !(dash && extension == dash + strlen("-01234567") && *extension == '.'))
        return false;
    Arena arena = {0};
    EmbeddedFile file = {
        is_page ? PAGE : text_format(&arena, "%.*s%s", (int)(dash - name), name, extension)};
    Error unreadable;
    bool is_ours =
        file_read(path, PACK_MOST_BYTES, &arena, &file.contents, &unreadable) &&
        (is_page ? strstr(file.contents.data, "<meta name=\"generator\" content=\"Pawl ") != NULL
                 : strcmp(name, name_of(&arena, file)) == 0);
    arena_free(&arena);
    return is_ours;
}

static Text write_page(Shipment *self, FileList files) {
    Arena *arena = self->arena;
    const char *player = self->player.size ? "movie.js" : "engine.js";
    const char *scripts = "", *icon = "data:,";
    Buffer facts = {0};
    JsonWriter writer = {&facts};
    json_open(&writer, '{');
    ARRAY_EACH (file, files) {
        const char *name = name_of(arena, *file);
        json_open(json_key(&writer, file->path), '{');
        json_integer(json_key(&writer, "size"), (int64_t)file->contents.size);
        json_string(json_key(&writer, "address"), text_of(name));
        json_close(&writer, '}');
        if (strcmp(file->path, "page.js") == 0 || strcmp(file->path, player) == 0)
            scripts = text_format(arena, "%s<script src=\"%s\"></script>\n", scripts, name);
        if (strcmp(file->path, "icon.png") == 0) icon = name;
    }
    json_close(&writer, '}');
    Text page = shipment_fill(arena, PAGE,
                              (const char *[]){"title", shipment_escape(arena, self->title),
                                               "version", PAWL_VERSION, "icon", icon, "files",
                                               facts.data, "scripts", scripts, "start",
                                               self->player.size ? "playMovie" : "playGame", NULL});
    buffer_free(&facts);
    return page;
}

static void gather(Shipment *self, FileList *files) {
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
    if (self->icon.size) ARRAY_PUSH_IN(arena, *files, {"icon.png", self->icon});
    if (self->player.size == 0) return;
    ARRAY_PUSH_IN(arena, *files, {"movie.wasm", self->player});
    ARRAY_PUSH_IN(
        arena, *files,
        {"movie.js", join_scripts(arena, embedded_find(&paint_scripts, "canvas.js").data, movie)});
}

// Removes the files of builds that the folder's page does not name.
static void remove_unnamed(Shipment *self, const char *page_path) {
    Arena *arena = self->arena;
    const char *out = path_resolve(arena, self->order->out);
    Text page = TEXT("");
    Error ignored;
    if (!out || (path_kind(page_path) != PATH_MISSING &&
                 !file_read(page_path, PACK_MOST_BYTES, arena, &page, &ignored)))
        return;
    NameList names = {0};
    FileSystem files = folder_file_system(out);
    files.list(files.context, "", arena, &names);
    ARRAY_EACH (name, names) {
        const char *path = path_join(arena, out, *name);
        if (strcmp(*name, PAGE) != 0 && !strstr(page.data, *name) && shipment_is_of_page(path))
            path_remove(path, &ignored);
    }
}

static bool write_file(Shipment *self, const char *name, Text contents, Error *error) {
    self->shipped->path = path_join(self->arena, self->order->out, name);
    self->shipped->size += contents.size;
    return file_write(self->shipped->path, contents, error);
}

bool ship_page(Shipment *self, Error *error) {
    const char *page = path_join(self->arena, self->order->out, PAGE);
    if (path_kind(page) != PATH_MISSING && !shipment_is_of_page(page))
        return shipment_refuse(page, error);
    FileList files = {0};
    gather(self, &files);
    bool succeeded = true;
    ARRAY_EACH (file, files)
        succeeded =
            succeeded && write_file(self, name_of(self->arena, *file), file->contents, error);
    succeeded = succeeded && write_file(self, PAGE, write_page(self, files), error);
    remove_unnamed(self, page);
    return succeeded;
}
