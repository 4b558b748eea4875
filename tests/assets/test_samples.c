// The public sample models: whole, cut off, and damaged at random.
#include "assets/shelf.h"

typedef struct Sample {
    const char *files[3]; // the model first
    uint64_t triangles;   // as the samples' credits give them
} Sample;

#define MODE(number, triangles)                              \
    {                                                        \
        {"PrimitiveMode/Mesh_PrimitiveMode_" number ".gltf", \
         "PrimitiveMode/Mesh_PrimitiveMode_" number ".bin"}, \
            triangles                                        \
    }

static const Sample samples[] = {
    {{"AnimatedMorphCube/AnimatedMorphCube.gltf", "AnimatedMorphCube/AnimatedMorphCube.bin"}, 12},
    {{"Box.glb"}, 12},
    {{"Fox/Fox.gltf", "Fox/Fox.bin", "Fox/Texture.png"}, 576},
    {{"InterpolationTest/InterpolationTest.gltf", "InterpolationTest/interpolation.bin",
      "InterpolationTest/l.jpg"},
     110},
    {{"Mirror/one_face_123_mirror.gltf", "Mirror/one_face_123_buffer0.bin"}, 1},
    MODE("00", 0),
    MODE("01", 0),
    MODE("02", 0),
    MODE("03", 0),
    MODE("04", 2),
    MODE("05", 2),
    MODE("06", 2),
    MODE("13", 2),
    {{"SimpleSparseAccessor/SimpleSparseAccessor.gltf",
      "SimpleSparseAccessor/SimpleSparseAccessor.bin"},
     12},
    {{"robot.glb"}, 3238},
    {{"simple_skin.gltf"}, 8},
};

static Shelf shelf;

static void stock(const Sample *sample) {
    shelf_clear(&shelf);
    for (size_t i = 0; i < COUNT_OF(sample->files) && sample->files[i]; i++)
        shelf_put_sample(&shelf, sample->files[i]);
}

TEST(every_sample_loads_with_its_triangles) {
    for (const Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        stock(sample);
        const Model *model = shelf_model(&shelf, sample->files[0]);
        CHECK_INT(model_triangle_count(model), sample->triangles);
        CHECK_INT(model->images.count, sample->files[2] != NULL);
        CHECK(float3_length(bounds_reach(model->bounds)) > 0.5f);
    }
}

TEST(a_sample_with_any_file_cut_off_is_refused_by_name) {
    for (const Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        stock(sample);
        for (size_t file = 0; file < shelf.folder.count; file++) {
            Text whole = shelf.files[file].contents;
            for (size_t eighths = 0; eighths < 8; eighths++) {
                shelf_put(&shelf, sample->files[file], whole.data, whole.size * eighths / 8);
                shelf_reopen(&shelf);
                const char *cause = shelf_refusal(&shelf, sample->files[0]);
                CHECK_CONTAINS(shelf.error.file, sample->files[0]);
                if (file > 0) CHECK_CONTAINS(cause, strchr(sample->files[file], '/') + 1);
            }
            shelf.files[file].contents = whole;
        }
    }
}

static void check_sound(const Model *model) {
    ARRAY_EACH (index, model->indices) CHECK(*index < model->vertices.count);
    ARRAY_EACH (part, model->parts) CHECK(part->primitive < model->primitives.count);
    ARRAY_EACH (primitive, model->primitives) CHECK(primitive->material < model->materials.count);
    ARRAY_EACH (texture, model->textures) CHECK(texture->image < model->images.count);
}

// Changing digits keeps the JSON well formed, so the damage reaches the checks behind the parser.
TEST(a_damaged_sample_is_refused_or_sound) {
    enum { ROUNDS = 60, JSON_BYTES = 60000 };
    uint64_t random = 1;
    int refused = 0;
    for (const Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        stock(sample);
        Text whole = shelf.files[0].contents;
        for (int round = 0; round < ROUNDS; round++) {
            char *bytes = shelf_put(&shelf, sample->files[0], whole.data, whole.size);
            for (int changes = 0; changes < 3;) {
                random = hash_mix(random + 1);
                char *byte = &bytes[(random >> 8) % MIN(whole.size, JSON_BYTES)];
                bool wants_digit = round % 4 != 0;
                if (wants_digit && (*byte < '0' || *byte > '9')) continue;
                *byte = wants_digit ? "0123456789-"[random % 11] : (char)random;
                changes++;
            }
            shelf_reopen(&shelf);
            AssetId id = assets_load_model(shelf.assets, text_of(sample->files[0]), &shelf.error);
            if (id)
                check_sound(assets_model(shelf.assets, id));
            else
                CHECK_CONTAINS(shelf.error.file, sample->files[0]);
            refused += !id;
        }
    }
    CHECK(refused > 100 && refused < ROUNDS * (int)COUNT_OF(samples) - 100);
}
