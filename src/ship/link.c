// Links a game's C with its target's runtime, by the command in the runtime's link.txt.
#include "platform/code_cache.h"
#include "runtime/cargo.h"
#include "script/translate/translate.h"
#include "ship/shipment.h"

// Each plugin defines the same name, so each is compiled under another.
static bool write_sources(Shipment *self, NameList *sources, Error *error) {
    Arena *arena = self->arena;
    const char *declarations = "", *rows = "";
    for (uint32_t i = 0; i < self->plugins.count; i++) {
        const char *plugin = self->plugins.items[i], *number = text_format(arena, "%u", i);
        if (!text_ends_with(text_of(plugin), ".c") || strpbrk(plugin, "\"\\\n")) {
            error_set(error, "only a plugin's source can be shipped; name its .c file in pawl.ron, "
                             "with no quote or backslash in the path");
            return error_in_file(error,
                                 text_format(arena, "%s%s", self->order->project.folder, plugin));
        }
        const char *source = text_format(arena, "%s/pawl_plugin_%u.c", self->work, i);
        const char *spelled = folder_locate(arena, self->order->project.root, plugin) +
                              strlen(self->order->project.root) + 1;
        Text text = shipment_fill(arena, "plugin.c.txt",
                                  (const char *[]){"number", number, "path", spelled, NULL});
        if (!file_write(source, text, error)) return false;
        ARRAY_PUSH_IN(arena, *sources, source);
        declarations =
            text_format(arena, "%sextern const pawl_plugin pawl_linked_%u;\n", declarations, i);
        rows = text_format(arena, "%s{\"%s\", &pawl_linked_%u},\n", rows, plugin, i);
    }
    ARRAY_PUSH_IN(arena, *sources, path_join(arena, self->work, "pawl_linked.c"));
    return file_write(
        ARRAY_LAST(*sources),
        shipment_fill(arena, "linked.c.txt",
                      (const char *[]){"declarations", declarations, "rows", rows, NULL}),
        error);
}

static bool read_command(Shipment *self, NameList *words, Error *error) {
    Text command;
    if (!file_read(path_join(self->arena, self->runtime, "link.txt"), PACK_MOST_BYTES, self->arena,
                   &command, error))
        return false;
    for (const char *at = command.data, *end; (end = strchr(at, '\n')); at = end + 1)
        ARRAY_PUSH_IN(self->arena, *words, text_copy(self->arena, (Text){at, (size_t)(end - at)}));
    return true;
}

// The words before the game's files are the target's compiler and its flags.
static bool compile_scripts(Shipment *self, NameList *inputs, Error *error) {
    static const char *const flags[] = {TRANSLATION_FLAGS, "-c", NULL};
    Arena *arena = self->arena;
    NameList command = {0}, words = {0};
    if (!read_command(self, &command, error)) return false;
    ARRAY_EACH (word, command) {
        if (strcmp(*word, "@GAME@") == 0) break;
        if (!strstr(*word, "@RUNTIME@")) ARRAY_PUSH_IN(arena, words, *word);
    }
    for (size_t i = 0; i < COUNT_OF(flags); i++) ARRAY_PUSH_IN(arena, words, flags[i]);
    Buffer source = {0};
    uint32_t count;
    const uint32_t *entries = game_entries(self->game, arena, &count);
    translation_write(self->translation, self->game->program, entries, count, &source);
    const char *object = code_cache_compile(buffer_view(&source), words.items, arena, error);
    buffer_free(&source);
    if (object) ARRAY_PUSH_IN(arena, *inputs, object);
    return object;
}

// `inputs` are sources, objects and options.
static bool link_game(Shipment *self, const char *main, NameList inputs, Text *program,
                      Error *error) {
    static const char marker[] = "@RUNTIME@";
    Arena *arena = self->arena;
    NameList command = {0}, words = {0};
    if (!read_command(self, &command, error)) return false;
    if (!self->order->has_bridge)
        ARRAY_PUSH_IN(arena, inputs, path_join(arena, self->runtime, "no_bridge.o"));
    if (self->order->target->kind == TARGET_WEB)
        ARRAY_PUSH_IN(arena, inputs, path_join(arena, self->runtime, "without.o"));
    ARRAY_EACH (each, command) {
        const char *word = *each, *gap = strstr(word, marker);
        if (strcmp(word, "@RUNTIME@/main.o") == 0)
            word = path_join(arena, self->runtime, main);
        else if (gap)
            word = text_format(arena, "%.*s%s%s", (int)(gap - word), word, self->runtime,
                               gap + strlen(marker));
        if (strcmp(word, "@GAME@") != 0)
            ARRAY_PUSH_IN(arena, words, word);
        else
            ARRAY_EACH (input, inputs) ARRAY_PUSH_IN(arena, words, *input);
    }
    // Without an extension, mingw-w64 would add its own.
    const char *linked = path_join(arena, self->work, "game.linked");
    const char *const ending[] = {"-iquote", self->order->project.root, "-o", linked, NULL};
    for (size_t i = 0; i < COUNT_OF(ending); i++) ARRAY_PUSH_IN(arena, words, ending[i]);
    if (shipment_run(words.items, error))
        return file_read(linked, PACK_MOST_BYTES, arena, program, error);
    return error_set(error, "the game did not link for %s: %s", self->order->target->name,
                     error->cause);
}

// A movie that builds a mesh is handed to the engine.
static bool link_player(Shipment *self, NameList inputs, Error *error) {
    shipment_leave_out(self, &inputs, "assets_build_geometry");
    shipment_leave_out(self, &inputs, "assets_build_grid");
    return link_game(self, "movie.o", inputs, &self->player, error);
}

bool shipment_link(Shipment *self, Error *error) {
    const ShipOrder *order = self->order;
    if (self->plugins.count == 0 && !self->is_trimmed && !order->is_native)
        return file_read(
            path_join(self->arena, self->runtime, order->has_bridge ? "game-bridge" : "game"),
            PACK_MOST_BYTES, self->arena, &self->program, error);
    NameList inputs = {0};
    return target_require(order->target, NEED_FOR_C, self->arena, error) &&
           (self->plugins.count == 0 || write_sources(self, &inputs, error)) &&
           (!order->is_native || compile_scripts(self, &inputs, error)) &&
           (!self->is_trimmed || shipment_trim(self, &inputs, error)) &&
           link_game(self, "main.o", inputs, &self->program, error) &&
           (!self->is_trimmed || !self->settings.is_movie || link_player(self, inputs, error));
}
