// Checks a project, packs it, and has its target's file put that with the runtime.
#include "ship/ship.h"

#include <ctype.h>
#include <inttypes.h>

#include "platform/file_chores.h"
#include "runtime/cargo.h"
#include "script/translate/translate.h"
#include "ship/runtimes.h"
#include "ship/shipment.h"
#include "sim/packing.h"

enum { MOST_ID_BYTES = 150, MOST_ICON_BYTES = 4 << 20 };

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

bool ship_is_id(const char *id) {
    if (!strchr(id, '.') || strlen(id) > MOST_ID_BYTES) return false;
    for (const char *part = id; strspn(part, LETTERS) > 0; part++) {
        part += strspn(part, LETTERS "0123456789_");
        if (*part != '.') return *part == 0;
    }
    return false;
}

// Two names that would lose different letters still get different ids.
static const char *id_from_name(const char *name, Arena *arena) {
    char *word = text_copy(arena, (Text){name, MIN(strlen(name), MOST_ID_BYTES / 2)});
    bool is_lossy = false;
    for (char *at = word; *at; at++) {
        is_lossy |= (unsigned char)*at >= 0x80;
        *at = strchr(LETTERS "0123456789", *at) ? (char)tolower(*at) : '_';
    }
    const char *id = text_format(arena, "games.pawl.%s%s", strspn(word, LETTERS) ? "" : "g", word);
    return is_lossy ? text_format(arena, "%s%08" PRIx32, id, (uint32_t)input_tag(text_of(name)))
                    : id;
}

static bool check(Shipment *self, ErrorList *errors) {
    const Project *project = &self->order->project;
    Project translated = *project;
    if (self->order->is_native) translated.translation = self->translation = translation_create();
    Game *game = self->game = game_compile(translated, GAME_PLAYABLE, errors);
    if (!game) return false;
    game_check_sounds(game, errors);
    bool is_sound = errors->count == 0;
    ARRAY_EACH (warning, game->warnings) ARRAY_PUSH(*errors, *warning);

    self->settings = game_settings(*project, self->arena);
    self->title = self->settings.title ? self->settings.title : self->name;
    ARRAY_EACH (name, self->settings.plugins)
        if (strchr(*name, '.') && strcmp(*name, "main.c") != 0)
            ARRAY_PUSH_IN(self->arena, self->plugins, *name);
    if (file_system_find(project->files, "main.c", self->arena))
        ARRAY_PUSH_IN(self->arena, self->plugins, "main.c");
    return is_sound;
}

// C is shipped compiled. Only its files' names stay in the pack, since they say what to load.
static bool read_without_c(const void *context, const char *path, size_t limit, Arena *arena,
                           Text *contents, Error *error) {
    const FileSystem *files = context;
    *contents = TEXT("");
    return text_ends_with_any_case(text_of(path), ".c") ||
           text_ends_with_any_case(text_of(path), ".h") ||
           files->read(files->context, path, limit, arena, contents, error);
}

// A project may hold its own earlier builds.
static bool is_earlier_build(Shipment *self, const char *path) {
    const char *full = path_join(self->arena, self->order->project.root, path);
    return strstr(path, ".app/Contents/") || shipment_is_of_page(full) ||
           (!text_starts_with(text_of(path), "assets/") && shipment_is_build(full));
}

static bool load_cargo(Shipment *self, ErrorList *warnings, Error *error) {
    const ShipOrder *order = self->order;
    const FileSystem *files = &order->project.files;
    NameList all = packing_choose(*files, self->arena), paths = {0};
    ARRAY_EACH (path, all)
        if (!is_earlier_build(self, *path)) ARRAY_PUSH_IN(self->arena, paths, *path);
    self->paths = paths;
    Buffer pack = {0}, cargo = {0};
    bool succeeded = packing_write((FileSystem){files, read_without_c}, order->project.folder,
                                   paths, order->key, &pack, warnings, error);
    Error unusable;
    const char *saves = order->id || !pack_check_path(text_of(self->name), &unusable)
                            ? self->shipped->id
                            : self->name;
    cargo_append(&(Cargo){buffer_view(&pack), order->key, saves, self->name}, &cargo);
    self->cargo = (Text){arena_copy(self->arena, cargo.data, cargo.size), cargo.size};
    buffer_free(&pack);
    buffer_free(&cargo);
    return succeeded;
}

static bool load_icon(Shipment *self, Error *error) {
    const Project *project = &self->order->project;
    const char *path = file_system_find(project->files, "icon.png", self->arena);
    if (!path) return true;
    bool is_png =
        project->files.read(project->files.context, path, MOST_ICON_BYTES, self->arena, &self->icon,
                            error) &&
        (text_starts_with(self->icon, "\x89PNG") || error_set(error, "this is not a PNG picture"));
    return is_png || error_in_file(error, text_format(self->arena, "%s%s", project->folder, path));
}

static bool give_form(Shipment *self, Error *error) {
    switch (self->order->target->kind) {
    case TARGET_WEB: return ship_page(self, error);
    case TARGET_ANDROID: return ship_package(self, error);
#ifdef __APPLE__
    case TARGET_DESKTOP: return ship_bundle(self, error);
#endif
    default: return ship_program(self, error);
    }
}

// Without the tools to make it smaller, a page is still worth having.
static bool can_trim(Shipment *self, ErrorList *warnings) {
    const ShipOrder *order = self->order;
    if (order->target->kind != TARGET_WEB || order->is_whole) return false;
    Error lack;
    if (target_require(order->target, NEED_FOR_TRIM, self->arena, &lack)) return true;
    ARRAY_PUSH(*warnings, {0});
    return error_set(&ARRAY_LAST(*warnings),
                     "warning: this page has all of the engine; for a smaller one, %s", lack.cause);
}

static bool assemble(Shipment *self, ErrorList *warnings, Error *error) {
    const ShipOrder *order = self->order;
    if (!(self->runtime = runtime_obtain(order->target, self->arena, error)) ||
        !target_require(order->target, NEED_FOR_GAME, self->arena, error) ||
        !(self->work = folder_create_temporary(self->arena, error)))
        return false;
    folder_remove_drafts(order->out, self->arena);
    self->is_trimmed = can_trim(self, warnings);
    bool succeeded =
        shipment_link(self, error) && folder_create(order->out, error) && give_form(self, error);
    Error left_behind;
    path_remove(self->work, &left_behind);
    return succeeded;
}

bool ship(const ShipOrder *order, Arena *arena, Shipped *shipped, ErrorList *errors) {
    Shipment self = {order, arena, .name = path_name(order->project.root), .shipped = shipped};
    *shipped = (Shipped){.id = order->id ? order->id : id_from_name(self.name, arena)};
    Error error;
    bool is_sound = check(&self, errors);
    bool succeeded = is_sound && load_cargo(&self, errors, &error) && load_icon(&self, &error) &&
                     assemble(&self, errors, &error);
    if (is_sound && !succeeded) ARRAY_PUSH(*errors, error);
    game_free(self.game);
    translation_free(self.translation);
    return succeeded;
}
