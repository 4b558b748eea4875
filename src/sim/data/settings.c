// Reads pawl.ron.
#include "sim/data/settings.h"

enum { SETTINGS_VERSION = 1 };

static bool read_size(const Ron *size, Settings *settings, Error *error) {
    if (!size) return true;
    if (size->kind != RON_TUPLE || size->count != 2)
        return ron_mismatch(size, "(width, height)", error);
    int64_t width, height;
    if (!ron_get_integer(size->first, 1, SETTINGS_MOST_SIDE, &width, error) ||
        !ron_get_integer(size->first->next, 1, SETTINGS_MOST_SIDE, &height, error))
        return false;
    settings->width = (int)width;
    settings->height = (int)height;
    return true;
}

static bool read_plugins(const Ron *list, Arena *arena, NameList *names, Error *error) {
    if (!list) {
        ARRAY_PUSH_IN(arena, *names, "defaults");
        return true;
    }
    if (list->kind != RON_LIST) return ron_mismatch(list, "a list, as in [\"defaults\"]", error);
    RON_EACH (item, list) {
        const char *name = NULL;
        if (!ron_get_text(item, &name, error)) return false;
        ARRAY_PUSH_IN(arena, *names, name);
    }
    return true;
}

bool settings_read(const Ron *document, Arena *arena, Settings *settings, Error *error) {
    static const char *const fields[] = {"version", "title", "size",  "rate",
                                         "plugins", "scene", "movie", NULL};
    int64_t rate = SETTINGS_DEFAULT_RATE;
    const char *scene;
    const Ron *movie = ron_field(document, "movie");
    *settings = (Settings){.scene = ron_field(document, "scene")};
    bool succeeded =
        ron_check_version(document, SETTINGS_VERSION, error) &&
        (!document || ron_check_fields(document, fields, error)) &&
        ron_get_text(ron_field(document, "title"), &settings->title, error) &&
        read_size(ron_field(document, "size"), settings, error) &&
        ron_get_integer(ron_field(document, "rate"), 1, SETTINGS_MOST_RATE, &rate, error) &&
        (!movie || movie->kind == RON_BOOL || ron_mismatch(movie, "true or false", error)) &&
        read_plugins(ron_field(document, "plugins"), arena, &settings->plugins, error) &&
        ron_get_text(settings->scene, &scene, error);
    settings->rate = (int)rate;
    settings->is_movie = movie && movie->magnitude;
    return succeeded;
}
