// Compiles a project's types, and spawns one file with whatever of it is sound.
#include "editor/stage.h"

#include "sim/world/binding.h"

static bool find_asset(void *context, SceneAssetKind kind, Text name, uint32_t *id, Error *error) {
    Stage *self = context;
    *id = assets_load(self->assets, kind, name, error);
    if (!*id && self->problems.count < STAGE_MOST_PROBLEMS) ARRAY_PUSH(self->problems, *error);
    return true;
}

// No data file can hold a Grid or a Geometry.
static bool build_nothing(void *context, const ReflectType *type, Ref ref, const uint32_t **ids,
                          uint32_t *count, Error *error) {
    (void)context, (void)type, (void)ref, (void)error;
    static const uint32_t none[1];
    *ids = none, *count = 0;
    return true;
}

static void forget_game(Stage *self) {
    capturer_destroy(self->capturer);
    sim_destroy(self->sim);
    game_free(self->game);
    self->capturer = NULL, self->sim = NULL, self->game = NULL, self->prefab = NULL;
    self->prefabs = (Prefabs){0};
}

static void ignore_print(void *context, Text text) { (void)context, (void)text; }

void stage_compile(Stage *self, Project project) {
    Error error;
    forget_game(self);
    self->faults.count = 0;
    project.is_staged = true;
    Game *game = self->game = game_compile(project, GAME_PLAYABLE, &self->faults);
    if (!game) return;
    if (!game->prefabs)
        error_set(&error, "scenes need the plugin \"prefabs\"; add it to pawl.ron");
    else
        self->sim =
            sim_create_for_test(&(SimDesc){game, self->assets, .print = ignore_print}, &error);
    if (!self->sim) {
        ARRAY_PUSH(self->faults, error);
        forget_game(self);
        return;
    }
    Vm *vm = sim_vm(self->sim);
    self->typed = (Prefabs){.program = game->program};
    prefabs_index_types(&self->typed, &game->arena);
    game->prefabs = &self->prefabs;
    heap_snapshot(vm->heap, &self->empty);
}

static uint32_t offset_of(const Error *error, Text text) {
    uint32_t at = 0;
    for (int line = 1; line < error->line && at < text.size; at++) line += text.data[at] == '\n';
    return at + (uint32_t)error->column - 1;
}

// Drops from the tree the innermost field, or item of a list or map, that lies over an offset.
static bool prune(Ron *holder, uint32_t offset) {
    for (Ron **link = &holder->first; *link; link = &(*link)->next) {
        Ron *item = *link;
        if (offset < (item->key ? item->key->start : item->start) || offset >= item->end) continue;
        if (prune(item, offset)) return true;
        if (holder->kind == RON_TUPLE) return false;
        *link = item->next;
        holder->count--;
        return true;
    }
    return false;
}

// Returns whether it is worth trying again.
static bool take_problem(Stage *self, const Error *error) {
    ARRAY_PUSH(self->problems, *error);
    if (self->problems.count >= STAGE_MOST_PROBLEMS || !error->line) return false;
    ARRAY_EACH (prefab, self->prefabs.all) {
        const RonFile *file = prefab->document->file;
        if (strcmp(file->name, error->file) == 0)
            return prune((Ron *)prefab->document, offset_of(error, file->text));
    }
    return false;
}

static bool expand(Stage *self, Prefab *prefab, Error *error) {
    uint32_t allowance = PREFAB_MOST_ENTITIES;
    prefab->nodes.count = 0;
    prefab->descendants = (Table){0};
    if (!prefab_expand(&self->prefabs, prefab, &allowance, &self->arena, error)) return false;
    Arena scratch = {0};
    PartReader reader = {&self->prefabs,          prefab,  NULL, self->game,
                         sim_vm(self->sim)->heap, &scratch};
    bool succeeded = true;
    for (uint32_t node = 0; succeeded && node < prefab->nodes.count; node++) {
        ARRAY_EACH (part, prefab->nodes.items[node].parts)
            succeeded = succeeded && prefabs_check_part(&reader, node, part, error);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return succeeded;
}

static Prefab *read_files(Stage *self, Project project, const char *path) {
    Error error;
    NameList paths = {0};
    self->prefabs = self->typed;
    file_system_walk(project.files, "assets", &self->arena, &paths);
    ARRAY_EACH (each, paths)
        if (prefabs_is_file(*each) &&
            !prefabs_add_file(&self->prefabs, project.files, project.folder, *each, &self->arena,
                              &error))
            ARRAY_PUSH(self->problems, error);
    Prefab *prefab = (Prefab *)prefabs_find(&self->prefabs, text_of(path), &self->arena, &error);
    while (prefab && !expand(self, prefab, &error))
        if (!take_problem(self, &error)) return NULL;
    return prefab;
}

bool stage_capture(Stage *self, Error *error) {
    Vm *vm = sim_vm(self->sim);
    Scene scene = {0};
    void *value = &scene;
    world_propagate(binding_of(vm)->world);
    return vm_call_values(vm, self->game->hooks[HOOK_AFTER_VIEW], (const void *[]){value}, &value,
                          error) &&
           capturer_capture(self->capturer, vm->space.base, &scene, &self->scene, error);
}

static bool spawn(Stage *self, Error *error) {
    Vm *vm = sim_vm(self->sim);
    const uint32_t *hooks = self->game->hooks;
    World *world = binding_of(vm)->world;
    // A Capturer looks each asset up once, and any of them may have changed.
    capturer_destroy(self->capturer);
    self->capturer =
        capturer_create(&(CapturerDesc){vm->space.types, program_type_count(self->game->program),
                                        self, find_asset, NULL, build_nothing});
    if (!heap_restore(vm->heap, buffer_view(&self->empty), error)) return false;
    world_reset(world);
    if (!vm_call_values(vm, hooks[HOOK_AFTER_INIT], NULL, NULL, error)) return false;
    self->first = 1;
    while (world_is_alive(world, self->first) &&
           !world_get(world, self->first, self->prefabs.origin))
        self->first++;
    return stage_capture(self, error);
}

void stage_spawn(Stage *self, Project project, const char *path) {
    Error error;
    arena_reset(&self->arena);
    self->problems.count = 0;
    self->prefab = self->game ? read_files(self, project, path) : NULL;
    self->prefabs.scene = self->prefab;
    if (self->prefab && !spawn(self, &error)) {
        ARRAY_PUSH(self->problems, error);
        self->prefab = NULL;
    }
    if (!self->prefab) captured_clear(&self->scene);
}

void stage_free(Stage *self) {
    forget_game(self);
    buffer_free(&self->empty);
    captured_free(&self->scene);
    ARRAY_FREE(self->faults);
    ARRAY_FREE(self->problems);
    arena_free(&self->arena);
}

const PrefabNode *stage_node(const Stage *self, Entity entity) {
    return self->prefab && entity >= self->first && entity - self->first < self->prefab->nodes.count
               ? &self->prefab->nodes.items[entity - self->first]
               : NULL;
}

typedef struct Search {
    const Prefabs *prefabs;
    const Prefab *wanted;
    bool *is_seen; // by file
    Arena arena;
} Search;

static bool search_entity(Search *self, const Ron *entity);

static bool search_file(Search *self, const Prefab *file) {
    if (file == self->wanted) return true;
    if (!file || self->is_seen[file - self->prefabs->all.items]) return false;
    self->is_seen[file - self->prefabs->all.items] = true;
    return search_entity(self, file->document);
}

static bool search_entity(Search *self, const Ron *entity) {
    static const char *const imports[] = {"prefab", "scene"}, *const lists[] = {"children",
                                                                                "entities",
                                                                                "overrides"};
    Error error;
    for (size_t i = 0; i < COUNT_OF(imports); i++) {
        const Ron *name = ron_field(entity, imports[i]);
        if (name &&
            search_file(self, prefabs_find(self->prefabs, name->text, &self->arena, &error)))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Ron *list = ron_field(entity, lists[i]);
        for (const Ron *item = list ? list->first : NULL; item; item = item->next)
            if (search_entity(self, item)) return true;
    }
    return false;
}

bool stage_reaches(const Prefabs *prefabs, const Prefab *from, const Prefab *to) {
    Search search = {prefabs, to};
    search.is_seen = ARENA_ARRAY(&search.arena, bool, prefabs->all.count);
    bool reaches = to && search_file(&search, from);
    arena_free(&search.arena);
    return reaches;
}
