// The files that are open, and the project as it would be if they were saved.
#include <strings.h>

#include "editor/editor.h"
#include "platform/files.h"

extern const EmbeddedFolder editor_templates;

static const double draft_retry_seconds = 1;

static Document *find_document(const Editor *self, const char *path) {
    ARRAY_EACH (document, self->documents)
        if (strcasecmp((*document)->path, path) == 0) return *document;
    return NULL;
}

static bool read_file(const void *context, const char *path, size_t limit, Arena *arena,
                      Text *contents, Error *error) {
    const Editor *self = context;
    const Document *document = find_document(self, path);
    if (!document || !document_is_dirty(document))
        return self->disk.read(self->disk.context, path, limit, arena, contents, error);
    if (document_is_removed(document)) return error_set(error, "it has been removed");
    *contents = (Text){text_copy(arena, buffer_view(&document->bytes)), document->bytes.size};
    return true;
}

// Adds the next name of each unsaved file that lies under a folder, in order.
static void add_unsaved(const Editor *self, const char *folder, bool wants_folders, Arena *arena,
                        NameList *names, uint32_t first) {
    size_t size = strlen(folder);
    ARRAY_EACH (document, self->documents) {
        const char *path = (*document)->path;
        if (!document_is_dirty(*document) || !(*document)->bytes.size ||
            strncasecmp(path, folder, size) != 0 || (size && path[size] != '/'))
            continue;
        path += size + (size > 0);
        if ((strchr(path, '/') != NULL) != wants_folders) continue;
        const char *name = text_copy(arena, (Text){path, strcspn(path, "/")});
        bool is_listed = false;
        for (uint32_t i = first; i < names->count; i++)
            is_listed |= strcasecmp(names->items[i], name) == 0;
        if (is_listed) continue;
        ARRAY_PUSH_IN(arena, *names, name);
        for (uint32_t i = names->count - 1; i > first && strcmp(names->items[i - 1], name) > 0; i--)
            names->items[i] = names->items[i - 1], names->items[i - 1] = name;
    }
}

static void list_files(const void *context, const char *folder, Arena *arena, NameList *names) {
    const Editor *self = context;
    uint32_t first = names->count;
    self->disk.list(self->disk.context, folder, arena, names);
    uint32_t kept = first;
    for (uint32_t i = first; i < names->count; i++) {
        const Document *document = find_document(
            self, text_format(arena, "%s%s%s", folder, *folder ? "/" : "", names->items[i]));
        if (!document || !document_is_removed(document)) names->items[kept++] = names->items[i];
    }
    names->count = kept;
    add_unsaved(self, folder, false, arena, names, first);
}

static void list_folders(const void *context, const char *folder, Arena *arena, NameList *names) {
    const Editor *self = context;
    uint32_t first = names->count;
    self->disk.list_folders(self->disk.context, folder, arena, names);
    add_unsaved(self, folder, true, arena, names, first);
}

FileSystem editor_file_system(Editor *self) {
    return (FileSystem){self, read_file, list_files, list_folders};
}

void editor_list_files(Editor *self) {
    arena_reset(&self->files_arena);
    self->files = (NameList){0};
    file_system_walk(self->run->project.files, "assets", &self->files_arena, &self->files);
    ARRAY_EACH (path, self->files) *path += strlen("assets/");
    self->needs_listing = false;
}

Document *editor_open_file(Editor *self, const char *path) {
    Document *document = find_document(self, path);
    Error error;
    if (document) return document;
    document = document_open(&self->shelf, path, &error);
    if (!document) {
        editor_complain(self, &error);
        return NULL;
    }
    ARRAY_PUSH(self->documents, document);
    if (document_is_dirty(document)) editor_tell(self, "Recovered unsaved work on %s", path);
    if (document->set_aside) {
        error_set(&error, "unsaved work on %s cannot be read; it is kept in %s", path,
                  document->set_aside);
        editor_complain(self, &error);
    }
    return document;
}

static bool is_scene(const Document *document) {
    return prefabs_is_file(document->path) && text_starts_with(text_of(document->path), "assets/");
}

static void show_scene(Editor *self, Document *document) {
    self->scene = document;
    self->needs_spawn = self->needs_framing = self->needs_listing = true;
    if (!self->is_live) self->selection.count = 0;
    thumbnails_outdate(&self->thumbnails);
}

void editor_open_scene(Editor *self, const char *path) {
    Document *document = editor_open_file(self, widget_format(&self->widgets, "assets/%s", path));
    if (!document) return;
    show_scene(self, document);
    if (self->is_live) editor_stop(self);
}

// Groot's files have the same names as ours, and another format.
static bool is_groot(const Editor *self) {
    Arena arena = {0};
    bool has_config = file_system_find(self->disk, "assets/config.ron", &arena);
    arena_free(&arena);
    return has_config;
}

static bool make_scene(Editor *self, Text name) {
    Arena *arena = &self->widgets.arena;
    const char *typed = text_copy(arena, name), *path = NULL;
    if (name.size && !strpbrk(typed, ":*?\"<>|") && !strstr(typed, "/.") && !strchr("./\\", *typed))
        path = file_system_follow(
            arena, TEXT(""),
            text_of(text_format(arena, "assets/%s%s%s", strchr(typed, '/') ? "" : "scenes/", typed,
                                prefabs_is_file(typed) ? "" : ".scene.ron")));
    Error error;
    if (is_groot(self))
        error_set(&error, "a Groot project's scenes cannot be edited");
    else if (!path || !text_starts_with(text_of(path), "assets/"))
        error_set(&error, "give a name such as forest, or a path such as prefabs/tree.prefab.ron");
    else if (file_system_find(self->run->project.files, path, arena))
        error_set(&error, "there is already a file %s", path);
    else {
        Document *document = editor_open_file(self, path);
        if (!document) return false;
        bool is_prefab = text_ends_with_any_case(text_of(path), ".prefab.ron");
        document_replace(
            document,
            embedded_find(&editor_templates, is_prefab ? "new.prefab.ron" : "new.scene.ron"),
            "New");
        document->is_mid_gesture = false;
        show_scene(self, document);
        return true;
    }
    editor_complain(self, &error);
    return false;
}

bool editor_new_scene(Editor *self, Text name) {
    if (!make_scene(self, name)) return false;
    if (self->is_live) editor_stop(self);
    return true;
}

static bool has_code(const Editor *self, Arena *arena) {
    NameList names = {0};
    self->disk.list(self->disk.context, "", arena, &names);
    ARRAY_EACH (name, names)
        if (text_ends_with_any_case(text_of(*name), ".go") ||
            text_ends_with_any_case(text_of(*name), ".gos") || strcasecmp(*name, "main.c") == 0)
            return true;
    return false;
}

// The one that pawl.ron names, by path or UUID; or else the first scene; or else the first prefab.
static const char *find_first_scene(Editor *self, Arena *arena) {
    Project project = self->run->project;
    const Ron *named = game_settings(project, arena).scene;
    Prefabs prefabs = {0};
    const char *first = NULL;
    Error error;
    ARRAY_EACH (path, self->files) {
        if (!prefabs_is_file(*path)) continue;
        if (named)
            prefabs_add_file(&prefabs, project.files, "", text_format(arena, "assets/%s", *path),
                             arena, &error);
        if (named && strcasecmp(*path, named->text.data) == 0) return *path;
        bool is_better = text_ends_with_any_case(text_of(*path), ".scene.ron") && first &&
                         !text_ends_with_any_case(text_of(first), ".scene.ron");
        if (!first || is_better) first = *path;
    }
    const Prefab *found = named ? prefabs_find(&prefabs, named->text, arena, &error) : NULL;
    return found ? found->path : first;
}

void editor_open_first_scene(Editor *self) {
    Arena *arena = &self->widgets.arena;
    NameList drafts = {0};
    if (is_groot(self) || self->run->project.file) return;
    shelf_list_drafts(&self->shelf, arena, &drafts);
    ARRAY_EACH (path, drafts) {
        Document *document = editor_open_file(self, *path);
        if (document && is_scene(document) && document->bytes.size) show_scene(self, document);
    }
    editor_list_files(self);
    const char *first = self->scene ? NULL : find_first_scene(self, arena);
    Document *document =
        first ? editor_open_file(self, text_format(arena, "assets/%s", first)) : NULL;
    if (document) show_scene(self, document);
    if (self->scene || first || !self->run->options->is_edited || has_code(self, arena)) return;
    // An empty folder becomes a game that starts with its scene.
    make_scene(self, TEXT("main"));
    Document *settings = editor_open_file(self, "pawl.ron");
    if (settings && !settings->bytes.size)
        document_replace(settings, embedded_find(&editor_templates, "pawl.ron"), "New");
    ARRAY_EACH (each, self->documents) document_forget_history(*each);
}

void editor_choose_start(const Editor *self, Game *game) {
    Prefabs *prefabs = game->prefabs;
    if (!self->scene || !prefabs ||
        !text_ends_with_any_case(text_of(self->scene->path), ".scene.ron"))
        return;
    Error error;
    const Prefab *open =
        prefabs_find(prefabs, text_of(editor_scene_path(self)), &game->arena, &error);
    ARRAY_EACH (prefab, prefabs->all) {
        bool is_loaded =
            prefab == prefabs->scene ||
            program_locate_string(game->program, text_of(prefab->path), &error) ||
            (prefab->uuid && program_locate_string(game->program, text_of(prefab->uuid), &error));
        if (is_loaded && stage_reaches(prefabs, prefab, open)) return;
    }
    if (open) prefabs->scene = open;
}

void editor_save(Editor *self) {
    Error error;
    uint32_t saved = 0;
    const char *last = NULL;
    ARRAY_EACH (document, self->documents) {
        if (!document_is_dirty(*document)) continue;
        if (!document_save(*document, false, &error)) {
            if ((*document)->has_conflict) self->conflict = *document;
            error_set(&error, "%s was not saved: %s", (*document)->path, error.cause);
            editor_complain(self, &error);
            return;
        }
        saved++, last = (*document)->path;
    }
    if (saved == 1)
        editor_tell(self, "Saved %s", last);
    else
        editor_tell(self, saved ? "Saved %u files" : "There is nothing to save", saved);
}

// What is undone is shown. If that is the making of a scene, an earlier one takes its place.
static void show_change(Editor *self, Document *document) {
    assets_forget(self->run->screen.assets, document->path);
    self->needs_spawn = self->needs_listing = true;
    if (!is_scene(document)) return;
    for (uint32_t i = self->documents.count; !(is_scene(document) && document->bytes.size);) {
        if (!i) {
            self->scene = NULL;
            editor_stop(self);
            return;
        }
        document = self->documents.items[--i];
    }
    if (document != self->scene) show_scene(self, document);
    if (self->is_live) editor_stop(self);
}

void editor_undo(Editor *self, bool redoes) {
    if (self->is_live && live_undo(self, redoes)) return;
    Document *document = NULL;
    ARRAY_EACH (each, self->documents) {
        const Change *change = document_next_change(*each, redoes);
        // While the game plays, a scene cannot be seen, and is left alone.
        if (!change || (self->is_live && self->scene && is_scene(*each))) continue;
        if (!document || change->when > document_next_change(document, redoes)->when)
            document = *each;
    }
    if (!document) {
        editor_tell(self, "There is nothing to %s", redoes ? "redo" : "undo");
        return;
    }
    editor_tell(self, "%s: %s", redoes ? "Redone" : "Undone",
                (redoes ? document_redo : document_undo)(document));
    show_change(self, document);
}

void editor_attend_files(Editor *self) {
    Error error;
    bool writes = self->draft_wait <= 0, was_unsafe = self->is_unsafe;
    if (writes) self->is_unsafe = false;
    ARRAY_EACH (document, self->documents) {
        bool had_conflict = (*document)->has_conflict;
        document_attend(*document);
        if ((*document)->has_conflict && !had_conflict) {
            error_set(&error, "%s has changed on disk; saving will ask which to keep",
                      (*document)->path);
            editor_complain(self, &error);
        }
        if (!writes || document_keep_draft(*document, &error)) continue;
        self->is_unsafe = true, self->draft_wait = draft_retry_seconds;
        if (was_unsafe) continue;
        error_set(&error, "unsaved work cannot be kept safe: %s", error.cause);
        editor_complain(self, &error);
    }
    self->has_refused_to_close &= self->is_unsafe;
}
