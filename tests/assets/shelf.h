// An assets/ folder in memory, stocked by a test with its own files or with the shared samples.
#pragma once

#include <stdio.h>

#include "assets/assets.h"
#include "assets/model.h"
#include "harness.h"

typedef struct Shelf {
    Arena arena;
    EmbeddedFile files[64];
    EmbeddedFolder folder;
    Assets *assets;
    Error error;
} Shelf;

// Forgets what has been loaded, but keeps the files.
static inline void shelf_reopen(Shelf *shelf) {
    assets_destroy(shelf->assets);
    shelf->folder.files = shelf->files;
    shelf->assets = assets_create(embedded_file_system(&shelf->folder));
}

static inline void shelf_clear(Shelf *shelf) {
    arena_reset(&shelf->arena);
    shelf->folder.count = 0;
    shelf_reopen(shelf);
}

// Adds or replaces a file, and returns its bytes.
static inline char *shelf_put(Shelf *shelf, const char *name, const void *data, size_t size) {
    const char *path = text_format(&shelf->arena, "assets/%s", name);
    size_t index = 0;
    while (index < shelf->folder.count && strcmp(shelf->files[index].path, path) != 0) index++;
    assert(index < COUNT_OF(shelf->files));
    shelf->folder.count = MAX(shelf->folder.count, index + 1);
    char *copy = text_copy(&shelf->arena, (Text){data, size});
    shelf->files[index] = (EmbeddedFile){path, {copy, size}};
    return copy;
}

// Adds a .gltf file with these members, in which ' stands for ".
static inline void shelf_put_gltf(Shelf *shelf, const char *name, const char *members) {
    char *json = text_format(&shelf->arena, "{'asset':{'version':'2.0'},\n%s}", members);
    for (char *quote = json; (quote = strchr(quote, '\''));) *quote = '"';
    shelf_put(shelf, name, json, strlen(json));
}

// Adds a file from the glTF samples, or skips the test if they are absent.
static inline Text shelf_put_sample(Shelf *shelf, const char *name) {
    enum { MOST_BYTES = 2 << 20 };
    FILE *file =
        fopen(text_format(&shelf->arena, PAWL_SOURCE_DIR "/../shared/samples/gltf/%s", name), "rb");
    if (!file) test_skip("../shared/samples/gltf is absent");
    char *bytes = memory_allocate(MOST_BYTES);
    size_t size = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    Text copy = {shelf_put(shelf, name, bytes, size), size};
    memory_free(bytes);
    return copy;
}

static inline AssetId shelf_load(Shelf *shelf, const char *name) {
    AssetId id = assets_load_model(shelf->assets, text_of(name), &shelf->error);
    if (!id) test_fail(shelf->error.file, shelf->error.line, "%s", shelf->error.cause);
    return id;
}

static inline const Model *shelf_model(Shelf *shelf, const char *name) {
    return assets_model(shelf->assets, shelf_load(shelf, name));
}

// Why a model does not load.
static inline const char *shelf_refusal(Shelf *shelf, const char *name) {
    CHECK_INT(assets_load_model(shelf->assets, text_of(name), &shelf->error), 0);
    return shelf->error.cause;
}

// A square from -1 to 1 that faces +Z, in "square.bin". Its accessors are: 0 positions, 1 indices,
// 2 texture coordinates, 3 normals, and 4 colours (red, green, blue, white) in bytes.
#define SQUARE_BUFFER "'buffers':[{'uri':'square.bin','byteLength':156}],"
#define SQUARE_VIEW "'bufferViews':[{'buffer':0,'byteLength':156}],"
#define SQUARE_ACCESSORS_AND(more)                                                     \
    "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"      \
    "{'bufferView':0,'byteOffset':48,'componentType':5123,'count':6,'type':'SCALAR'}," \
    "{'bufferView':0,'byteOffset':60,'componentType':5126,'count':4,'type':'VEC2'},"   \
    "{'bufferView':0,'byteOffset':92,'componentType':5126,'count':4,'type':'VEC3'},"   \
    "{'bufferView':0,'byteOffset':140,'componentType':5121,'normalized':true,"         \
    "'count':4,'type':'VEC4'}" more "],"
#define SQUARE_DATA SQUARE_BUFFER SQUARE_VIEW SQUARE_ACCESSORS_AND("")
#define ONE_MESH(primitive) "'meshes':[{'primitives':[{" primitive "}]}],"
#define SQUARE_MESH ONE_MESH("'attributes':{'POSITION':0},'indices':1")
#define ONE_NODE "'nodes':[{'mesh':0}]"

static inline void shelf_put_square(Shelf *shelf) {
    static const struct {
        float positions[12];
        uint16_t indices[6];
        float uvs[8], normals[12];
        uint8_t colors[16];
    } square = {
        {-1, 1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0},
        {0, 1, 2, 2, 1, 3},
        {0, 0, 0, 1, 1, 0, 1, 1},
        {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
        {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255},
    };
    shelf_put(shelf, "square.bin", &square, sizeof square);
}
