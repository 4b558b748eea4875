// Watching by polling, which sees a save by rename, through a link or on a shared drive alike.
#include "platform/watch.h"

#include <strings.h>

#include "base/table.h"
#include "platform/clock.h"
#include "platform/files.h"

static const double shortest_period = 0.01, settling_pause = 0.004, longest_settling = 0.05;
static const double share_of_time = 0.02;

typedef struct Watched {
    const char *path, *place; // in the project; on disk
    bool is_folder, has_changed;
    FileStamp stamp;
    uint64_t names; // a folder's, hashed
} Watched;

struct Watch {
    const char *root;
    FileSystem files;
    Arena arena, scratch;
    Table by_path[2]; // of files, and of folders
    ARRAY(Watched *) watched;
    double due;
};

Watch *watch_create(const char *root) {
    Watch *watch = memory_allocate(sizeof *watch);
    watch->root = root;
    watch->files = folder_file_system(root);
    return watch;
}

void watch_destroy(Watch *watch) {
    if (!watch) return;
    arena_free(&watch->arena);
    arena_free(&watch->scratch);
    memory_free(watch);
}

static bool is_under_assets(const char *folder) {
    return strncasecmp(folder, "assets", strlen("assets")) == 0;
}

// Editors' backups, and screenshots or replays that land beside the source, are not changes.
static bool matters(const char *folder, const char *name) {
    const char *dot = strrchr(name, '.');
    if (name[0] == '.' || !dot || text_ends_with(text_of(name), "~")) return false;
    return is_under_assets(folder) || strcasecmp(dot, ".go") == 0 || strcasecmp(dot, ".gos") == 0 ||
           strcasecmp(dot, ".ron") == 0;
}

static uint64_t hash_names(Watch *watch, const char *folder, Arena *arena) {
    NameList names = {0};
    uint64_t hash = 0;
    watch->files.list(watch->files.context, folder, arena, &names);
    uint32_t file_count = names.count;
    if (is_under_assets(folder))
        watch->files.list_folders(watch->files.context, folder, arena, &names);
    ARRAY_EACH (name, names)
        if (name >= names.items + file_count || matters(folder, *name))
            hash = hash_mix(hash) + hash_bytes(*name, strlen(*name));
    return hash;
}

// This comes before the first read, so that a write during it is still seen. Later reads change
// nothing: another reader may hold what the file was before.
static void add(Watch *watch, const char *path, bool is_folder, Arena *scratch) {
    TableValue *known = table_add(&watch->by_path[is_folder], &watch->arena, text_of(path));
    if (known->number++) return;
    Watched *watched = ARENA_NEW(&watch->arena, Watched);
    *watched = (Watched){text_copy(&watch->arena, text_of(path)),
                         folder_locate(&watch->arena, watch->root, path), is_folder};
    watched->stamp = file_stamp(watched->place);
    if (is_folder) watched->names = hash_names(watch, path, scratch);
    ARRAY_PUSH_IN(&watch->arena, watch->watched, watched);
}

static bool read_watched(const void *context, const char *path, size_t limit, Arena *arena,
                         Text *contents, Error *error) {
    Watch *watch = (Watch *)context;
    add(watch, path, false, arena);
    return watch->files.read(watch->files.context, path, limit, arena, contents, error);
}

static void list_watched(const void *context, const char *folder, Arena *arena, NameList *names) {
    Watch *watch = (Watch *)context;
    add(watch, folder, true, arena);
    watch->files.list(watch->files.context, folder, arena, names);
}

static void list_watched_folders(const void *context, const char *folder, Arena *arena,
                                 NameList *names) {
    Watch *watch = (Watch *)context;
    add(watch, folder, true, arena);
    watch->files.list_folders(watch->files.context, folder, arena, names);
}

FileSystem watch_file_system(Watch *watch) {
    return (FileSystem){watch, read_watched, list_watched, list_watched_folders};
}

double watch_delay(const Watch *watch) {
    double delay = watch->due - clock_seconds();
    return MAX(delay, 0);
}

// Says whether a save may be under way: something is changing, or a file is empty or gone.
static bool take_stamps(Watch *watch) {
    bool is_unsettled = false;
    ARRAY_EACH (each, watch->watched) {
        Watched *watched = *each;
        FileStamp stamp = file_stamp(watched->place);
        bool differs = stamp.mark != watched->stamp.mark;
        watched->stamp = stamp;
        if (differs && watched->is_folder) {
            uint64_t names = hash_names(watch, watched->path, &watch->scratch);
            differs = names != watched->names;
            watched->names = names;
        }
        watched->has_changed |= differs;
        is_unsettled |= differs || (watched->has_changed && !watched->is_folder && stamp.is_empty);
    }
    return is_unsettled;
}

NameList watch_look(Watch *watch) {
    arena_reset(&watch->scratch);
    double started = clock_seconds();
    bool is_unsettled = take_stamps(watch);
    double period = (clock_seconds() - started) / share_of_time;
    watch->due = started + (is_unsettled ? 0 : MIN(MAX(period, shortest_period), 0.05));
    for (; is_unsettled && clock_seconds() < started + longest_settling;
         is_unsettled = take_stamps(watch))
        clock_sleep(settling_pause);

    NameList changed = {0};
    ARRAY_EACH (watched, watch->watched) {
        if ((*watched)->has_changed) ARRAY_PUSH_IN(&watch->scratch, changed, (*watched)->path);
        (*watched)->has_changed = false;
    }
    return changed;
}
