// A stand-in for a script's heap.
#include "staging.h"

static const ReflectType draw_pointer = {REFLECT_POINTER, "*scene.Draw", 4, 4, &reflect_SceneDraw};
static const ReflectField enemy_fields[] = {
    {"Health", &reflect_double}, {"Draw", &reflect_SceneDraw, offsetof(Enemy, draw), true}};
static const ReflectType enemy = {REFLECT_STRUCT, "main.Enemy", sizeof(Enemy),
                                  .fields = enemy_fields, .field_count = 2};
static const ReflectField holder_field = {"Draw", &draw_pointer, 0, true};
static const ReflectType holder = {REFLECT_STRUCT, "main.Holder", 4, .fields = &holder_field,
                                   .field_count = 1};

static bool find_asset(void *context, SceneAssetKind kind, Text name, uint32_t *id, Error *error) {
    (void)kind;
    ((Stage *)context)->lookups++;
    *id = (uint32_t)name.size;
    return !text_is(name, "absent") || error_set(error, "no such mesh");
}

Stage *stage_create(void) {
    Stage *stage = memory_allocate(sizeof *stage);
    stage->used = 8;
    memcpy((void *)stage->types, (const void *)scene_variants, sizeof scene_variants);
    stage->types[STAGE_DRAW_POINTER] = &draw_pointer;
    stage->types[STAGE_ENEMY] = &enemy;
    stage->types[STAGE_HOLDER] = &holder;
    stage->capturer =
        capturer_create(&(CapturerDesc){stage->types, STAGE_TYPE_COUNT, stage, find_asset});
    return stage;
}

void stage_destroy(Stage *stage) {
    capturer_destroy(stage->capturer);
    memory_free(stage);
}

Ref stage_put(Stage *stage, const void *data, size_t size) {
    Ref ref = stage->used;
    stage->used += (uint32_t)align_up(size, 8);
    assert(stage->used <= sizeof stage->memory);
    memcpy(stage->memory + ref, data, size);
    return ref;
}

String stage_string(Stage *stage, const char *text) {
    return (String){stage_put(stage, text, strlen(text)), (uint32_t)strlen(text)};
}

Interface stage_node(Stage *stage, uint32_t type, const void *value) {
    return (Interface){stage_put(stage, value, stage->types[type]->size), type};
}

Slice stage_list(Stage *stage, const Interface *items, size_t size) {
    uint32_t count = (uint32_t)(size / sizeof *items);
    return (Slice){stage_put(stage, items, size), count, count};
}

bool stage_capture(Stage *stage, Scene scene, CapturedScene *out) {
    return capturer_capture(stage->capturer, stage->memory, &scene, out, &stage->error);
}
