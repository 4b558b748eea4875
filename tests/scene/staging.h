// Stands in for a script's heap, so that tests can build Scenes in C and capture them.
#pragma once

#include "scene/capture.h"

// Source types: the variants, then these.
enum { STAGE_DRAW_POINTER = SCENE_VARIANT_COUNT, STAGE_ENEMY, STAGE_HOLDER, STAGE_TYPE_COUNT };

typedef struct Enemy {
    double health;
    SceneDraw draw; // embedded
} Enemy;

typedef struct Stage {
    _Alignas(8) uint8_t memory[1 << 16];
    uint32_t used;
    const ReflectType *types[STAGE_TYPE_COUNT];
    Capturer *capturer;
    int lookups; // of mesh names; a mesh's id is the length of its name
    Error error;
} Stage;

Stage *stage_create(void);
void stage_destroy(Stage *stage);
Ref stage_put(Stage *stage, const void *data, size_t size);
String stage_string(Stage *stage, const char *text);
Interface stage_node(Stage *stage, uint32_t type, const void *value);
Slice stage_list(Stage *stage, const Interface *items, size_t size);
bool stage_capture(Stage *stage, Scene scene, CapturedScene *out);

#define DRAW(...) stage_node(stage, SCENE_DRAW, &(SceneDraw){__VA_ARGS__})
#define GROUP(...) stage_node(stage, SCENE_GROUP, &(SceneGroup){__VA_ARGS__})
#define LIST(...) stage_list(stage, (Interface[]){__VA_ARGS__}, sizeof((Interface[]){__VA_ARGS__}))
