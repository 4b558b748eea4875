// Capturing copies the Scene that View returned out of the simulation heap, into a block that
// stands alone and may be moved. On the way it fills in defaults, turns asset names into ids,
// follows pointers to nodes and drops nil ones.
#pragma once

#include "base/error.h"
#include "scene/scene.h"

enum {
    SCENE_MOST_DEPTH = 128,     // of Groups within Groups, or Boxes within Boxes
    SCENE_MOST_NODES = 1 << 21, // nodes, shapes and UI elements together
    SCENE_MOST_BYTES = 1 << 28,
};

// The zero value is ready to capture into, and capturing into it again reuses its memory.
typedef struct CapturedScene {
    uint8_t *bytes;
    uint32_t size, space;
} CapturedScene;

enum { SCENE_ROOT = 8 }; // the Ref of the Scene itself

static inline Space captured_space(const CapturedScene *captured) {
    return (Space){captured->bytes, scene_variants};
}
static inline const Scene *captured_scene(const CapturedScene *captured) {
    return space_at(captured_space(captured), SCENE_ROOT);
}
// Makes it a Scene with nothing in it.
void captured_clear(CapturedScene *captured);
// Makes it a copy of the bytes of another.
void captured_assign(CapturedScene *captured, Text bytes);
void captured_free(CapturedScene *captured);

typedef struct CapturerDesc {
    // Space.types of the Scenes to be captured. A type stands for the variant with its name and
    // layout; so does a pointer to it, and a struct that embeds it.
    const ReflectType *const *types;
    uint32_t type_count;
    void *context;
    // Called once for each distinct name. Returning false fails the capture with that error.
    bool (*find_asset)(void *context, SceneAssetKind kind, Text name, uint32_t *id, Error *error);
    // Optional: whether the bytes at a Ref never change, so that a name there need not be read.
    bool (*is_static)(void *context, Ref ref);
    // Gives the asset ids that show the value at `ref`, a SceneGeometry or a SceneGrid.
    bool (*build)(void *context, const ReflectType *type, Ref ref, const uint32_t **ids,
                  uint32_t *count, Error *error);
} CapturerDesc;

// Which of an interface's variants a type stands for, and where in it that is; or SCENE_NIL.
SceneVariant capture_variant_of(const ReflectType *interface, const ReflectType *held,
                                uint32_t *offset);

typedef struct Capturer Capturer;

Capturer *capturer_create(const CapturerDesc *desc);
void capturer_destroy(Capturer *capturer);
// False if no Scene so far has held such a node, which spares a search for one.
bool capturer_has_met(const Capturer *capturer, SceneVariant variant);
// `scene` refers into the memory at `base`. After a failure `out` holds an empty Scene.
bool capturer_capture(Capturer *capturer, const uint8_t *base, const Scene *scene,
                      CapturedScene *out, Error *error);
