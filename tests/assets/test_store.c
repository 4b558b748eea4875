// Names, ids and hashes, and the built-in meshes.
#include "assets/shelf.h"

static Shelf shelf;

static void stock(void) {
    shelf_clear(&shelf);
    shelf_put_square(&shelf);
    shelf_put_gltf(&shelf, "square.gltf", SQUARE_DATA SQUARE_MESH ONE_NODE);
    shelf_put_gltf(
        &shelf, "Crate/Crate.gltf",
        "'buffers':[{'uri':'../square.bin','byteLength':156}]," SQUARE_VIEW SQUARE_ACCESSORS_AND("")
            SQUARE_MESH ONE_NODE);
}

TEST(built_ins_have_fixed_ids_and_files_follow) {
    stock();
    const char *names[] = {"cube", "sphere", "plane", "capsule", "cylinder", "square.gltf"};
    for (AssetId id = 1; id <= COUNT_OF(names); id++) {
        CHECK_INT(shelf_load(&shelf, names[id - 1]), id);
        CHECK_STRING(assets_name(shelf.assets, id), names[id - 1]);
    }
    CHECK_INT(assets_end(shelf.assets), 7);
    CHECK(!assets_model(shelf.assets, 0) && !assets_model(shelf.assets, 7));
}

TEST(built_ins_are_a_metre_across_and_face_outward) {
    const double pi = 3.14159265, volumes[] = {1, pi / 6, 0, pi * 5 / 96, pi / 4};
    stock();
    for (AssetId id = ASSET_CUBE; id < ASSET_FIRST_LOADED; id++) {
        const Model *model = assets_model(shelf.assets, id);
        Float3 reach = bounds_reach(model->bounds);
        CHECK_NEAR(fmaxf(reach.x, reach.y), 0.5, 1e-6);
        CHECK_NEAR(float3_length(bounds_center(model->bounds)), 0, 1e-6);
        double volume = 0;
        for (uint32_t i = 0; i < model->indices.count; i += 3) {
            const Vertex *corners[3];
            for (int k = 0; k < 3; k++)
                corners[k] = &model->vertices.items[model->indices.items[i + k]];
            Float3 a = corners[0]->position;
            Float3 face = float3_cross(float3_subtract(corners[1]->position, a),
                                       float3_subtract(corners[2]->position, a));
            CHECK(float3_dot(float3_normalize(face), corners[0]->normal) > 0.98);
            volume += float3_dot(a, face) / 6;
        }
        CHECK_NEAR(volume, volumes[id - 1], 0.005);
    }
}

TEST(every_spelling_of_a_path_is_one_asset) {
    stock();
    AssetId id = shelf_load(&shelf, "./Crate//Crate.gltf");
    CHECK_INT(shelf_load(&shelf, "Crate/Crate.gltf"), id);
    CHECK_INT(shelf_load(&shelf, "Crate\\Crate.gltf"), id);
    CHECK_INT(shelf_load(&shelf, "Other/../Crate/Crate.gltf"), id);
    CHECK_STRING(assets_name(shelf.assets, id), "Crate/Crate.gltf");
}

TEST(the_hash_covers_linked_files_and_a_loaded_asset_stays_as_it_was) {
    stock();
    uint64_t before = assets_content_hash(shelf.assets, shelf_load(&shelf, "square.gltf"));
    shelf_reopen(&shelf);
    CHECK(assets_content_hash(shelf.assets, shelf_load(&shelf, "square.gltf")) == before);
    ((char *)shelf.files[0].contents.data)[150] ^= 1;
    CHECK(assets_content_hash(shelf.assets, shelf_load(&shelf, "square.gltf")) == before);
    shelf_reopen(&shelf);
    CHECK(assets_content_hash(shelf.assets, shelf_load(&shelf, "square.gltf")) != before);
}

TEST(a_wrong_name_gets_a_suggestion) {
    const char *cases[][2] = {
        {"cueb", "cube"},
        {"Sphere", "sphere"},
        {"square", "square.gltf"},
        {"sqare.glb", "square.gltf"},
        {"assets/square.gltf", "square.gltf"},
        {"Crate.gltf", "Crate/Crate.gltf"},
        {"crate/Crate.gltf", "Crate/Crate.gltf"},
        {"Crate/crates.gltf", "Crate/Crate.gltf"},
    };
    stock();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_CONTAINS(shelf_refusal(&shelf, cases[i][0]),
                       text_format(&shelf.arena, "did you mean \"%s\"?", cases[i][1]));
    for (int again = 0; again < 2; again++) {
        shelf.error = (Error){0};
        CHECK_CONTAINS(shelf_refusal(&shelf, "dragon.glb"),
                       "there is no mesh \"dragon.glb\"; name");
        CHECK_STRING(shelf.error.file, "assets/dragon.glb");
    }
    CHECK_INT(assets_end(shelf.assets), ASSET_FIRST_LOADED);
}

TEST(no_name_leads_out_of_the_assets_folder) {
    const char *names[] = {"", ".", "../main.go", "a/../../b.glb", "/a.glb", "C:\\a.glb"};
    stock();
    for (size_t i = 0; i < COUNT_OF(names); i++)
        CHECK_CONTAINS(shelf_refusal(&shelf, names[i]), "cannot name an asset");
    CHECK_CONTAINS(shelf_refusal(&shelf, text_format(&shelf.arena, "%05000d", 0)), "at most 400");
}
