// Native plugins, and games written in C. docs/plugins.md has complete examples.
//
// A plugin is a shared library that defines `pawl_plugin_entry`. It links against nothing: the
// engine's functions come through the pawl_world that each callback is given. Keep all state in
// components, resources or the game's state, never in C variables, so that it rewinds and reloads.
#pragma once

#include <pawl/script.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PAWL_PLUGIN_VERSION 1

typedef int64_t pawl_entity; // 0 is none
typedef const char *pawl_string;
typedef struct pawl_vec3 {
    double x, y, z;
} pawl_vec3;
typedef struct pawl_quat {
    double x, y, z, w;
} pawl_quat;
typedef struct pawl_color {
    double r, g, b, a;
} pawl_color; // linear; an `a` of 0 means opaque

// Types
//
// A list of fields yields both a struct and its description, NAME_type:
//
//   #define SPIN_FIELDS(F, S) F(S, double, Speed, ) F(S, pawl_vec3, Trail, [8])
//   PAWL_STRUCT(Spin, SPIN_FIELDS);
//
// A field is a bool, uint8_t, int32_t, uint32_t, int64_t, uint64_t, float, double, pawl_entity,
// pawl_vec3, pawl_quat, or another of the plugin's structs. Scripts see the same struct.

typedef struct pawl_field {
    const char *name, *type;
    size_t offset, size, element_size;
} pawl_field;

typedef struct pawl_type {
    const char *name;
    size_t size;
    const pawl_field *fields;
    size_t field_count;
    const char *engine_type; // set by PAWL_ENGINE_STRUCT
} pawl_type;

#define PAWL_MEMBER(S, type, name, length) type name length;
#define PAWL_FIELD(S, type, name, length) \
    {#name, #type, offsetof(S, name), sizeof(((S *)0)->name), sizeof(type)},
#define PAWL_STRUCT(S, FIELDS) PAWL_ENGINE_STRUCT(S, NULL, FIELDS)

// Some of the fields of one of the engine's own types, which may also be pawl_string or pawl_color.
// It is copied in and out by field name, so it stays valid however that type grows.
#define PAWL_ENGINE_STRUCT(S, engine_type, FIELDS)                  \
    typedef struct S {                                              \
        FIELDS(PAWL_MEMBER, S)                                      \
    } S;                                                            \
    static const pawl_field S##_fields[] = {FIELDS(PAWL_FIELD, S)}; \
    __attribute__((unused)) static const pawl_type S##_type = {     \
        #S, sizeof(S), S##_fields, sizeof S##_fields / sizeof(pawl_field), engine_type}

// clang-format off
#define PAWL_TRANSFORM_FIELDS(F, S) F(S, pawl_vec3, Pos, ) F(S, pawl_quat, Rot, ) F(S, pawl_vec3, Scale, )
#define PAWL_DRAW_FIELDS(F, S) \
    F(S, int64_t, ID, ) F(S, pawl_string, Mesh, ) PAWL_TRANSFORM_FIELDS(F, S) F(S, pawl_color, Tint, )
#define PAWL_CAMERA_FIELDS(F, S) F(S, pawl_vec3, Eye, ) F(S, pawl_vec3, Target, ) F(S, double, FovY, )
#define PAWL_AMBIENT_FIELDS(F, S) F(S, pawl_color, Color, )
#define PAWL_SUN_FIELDS(F, S) F(S, pawl_vec3, Dir, ) F(S, pawl_color, Color, ) F(S, bool, Shadow, )
#define PAWL_LABEL_FIELDS(F, S) F(S, pawl_string, Text, ) F(S, double, Size, ) F(S, pawl_color, Color, )
// clang-format on
PAWL_ENGINE_STRUCT(pawl_transform, "world.Transform", PAWL_TRANSFORM_FIELDS);
PAWL_ENGINE_STRUCT(pawl_draw, "scene.Draw", PAWL_DRAW_FIELDS);
PAWL_ENGINE_STRUCT(pawl_camera, "scene.Camera", PAWL_CAMERA_FIELDS);
PAWL_ENGINE_STRUCT(pawl_ambient, "scene.AmbientLight", PAWL_AMBIENT_FIELDS);
PAWL_ENGINE_STRUCT(pawl_sun, "scene.DirectionalLight", PAWL_SUN_FIELDS);
PAWL_ENGINE_STRUCT(pawl_label, "ui.Text", PAWL_LABEL_FIELDS);
__attribute__((unused)) static const pawl_type pawl_child_of_type = {"pawl_child_of", 0, NULL, 0,
                                                                     "world.ChildOf"};

// The world
//
// Each function does what its namesake in package world does, changes of structure waiting in the
// same way. One that is misused makes the game panic once the callback returns; until then the rest
// do nothing and return zero. A NULL value stands for the type's zero value.

typedef enum pawl_term_kind { PAWL_WITH, PAWL_WITHOUT, PAWL_OPTIONAL, PAWL_ACROSS } pawl_term_kind;

typedef struct pawl_term {
    const pawl_type *type;
    pawl_term_kind kind;
    const pawl_type *relation; // for PAWL_ACROSS
} pawl_term;

enum { PAWL_MOST_TERMS = 16 };

// A run of matching entities. columns[i] is an array of `count` values for term i, or NULL if they
// have none or it is one of the engine's types.
typedef struct pawl_batch {
    size_t count;
    void *columns[PAWL_MOST_TERMS];
    const uint32_t *rows; // for entity_in
} pawl_batch;

typedef struct pawl_world pawl_world;
typedef void pawl_visitor(pawl_world *world, const pawl_batch *batch, void *context);

struct pawl_world {
    pawl_entity (*spawn)(pawl_world *);
    void (*destroy)(pawl_world *, pawl_entity);
    bool (*alive)(pawl_world *, pawl_entity);
    void (*add)(pawl_world *, pawl_entity, const pawl_type *, const void *value);
    void (*remove)(pawl_world *, pawl_entity, const pawl_type *);
    // These two point into the world, so they are for the plugin's own types.
    void *(*get)(pawl_world *, pawl_entity, const pawl_type *);
    void *(*resource)(pawl_world *, const pawl_type *);
    // These two copy, and return false if the entity has no such component. `write` changes only
    // the fields that the type lists. A string that is read lasts until the callback returns.
    bool (*read)(pawl_world *, pawl_entity, const pawl_type *, void *value);
    bool (*write)(pawl_world *, pawl_entity, const pawl_type *, const void *value);

    void (*relate)(pawl_world *, pawl_entity from, pawl_entity to, const pawl_type *,
                   const void *value);
    void (*unrelate)(pawl_world *, pawl_entity from, pawl_entity to, const pawl_type *);
    // Fills in up to `room` of an entity's targets, or its sources, and returns how many it has.
    size_t (*related)(pawl_world *, pawl_entity, const pawl_type *, bool sources,
                      pawl_entity *found, size_t room);

    void (*each)(pawl_world *, const pawl_term *terms, size_t term_count, pawl_visitor *visit,
                 void *context);
    pawl_entity (*entity_in)(pawl_world *, const pawl_batch *batch, size_t index);

    // A key is named as in package input: "Space", "Left", "A".
    bool (*held)(pawl_world *, const char *key);
    bool (*pressed)(pawl_world *, const char *key);
    // In a game's `view`: adds a node, the camera, the environment or a line of the UI to the
    // Scene.
    void (*show)(pawl_world *, const pawl_type *, const void *value);
    void (*panic)(pawl_world *, const char *message);
};

// The plugin. Lists of names end with NULL; arrays of structs, with a zeroed one. Any may be NULL.

#define PAWL_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct pawl_system {
    const char *name;
    void (*run)(pawl_world *world, double dt);
    const char *const *tags, *const *before, *const *after;
} pawl_system;

typedef enum pawl_event {
    PAWL_ON_ADD,
    PAWL_ON_REMOVE,
    PAWL_ON_RELATE,
    PAWL_ON_UNRELATE,
    PAWL_ON_DESTROY
} pawl_event;

typedef struct pawl_observer {
    void (*call)(pawl_world *world, pawl_entity entity, pawl_entity target);
    pawl_event event;
    const pawl_type *type; // NULL for PAWL_ON_DESTROY
} pawl_observer;

// The three calls. `state` starts as zeros.
typedef struct pawl_game {
    const pawl_type *state;
    void (*init)(pawl_world *world, void *state);
    void (*step)(pawl_world *world, void *state, double dt);
    void (*view)(pawl_world *world, const void *state);
} pawl_game;

typedef struct pawl_plugin {
    int version;      // PAWL_PLUGIN_VERSION
    const char *name; // lower-case letters, digits and _; scripts import "pawl/plugins/NAME"
    const char *const *depends, *const *includes;
    const pawl_type *const *types; // every one it defines, ended by NULL
    const pawl_system *systems;
    const pawl_observer *observers;
    const pawl_function *functions; // their `context` is the pawl_world
    pawl_game game;                 // if the project has no main.go
} pawl_plugin;

extern const pawl_plugin pawl_plugin_entry;

#ifdef __cplusplus
}
#endif
