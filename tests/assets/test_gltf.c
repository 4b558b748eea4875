// The glTF loader, on small files written here: each form it reads, and each fault it reports.
#include "assets/shelf.h"

static Shelf shelf;

static void put(const char *members) {
    shelf_clear(&shelf);
    shelf_put_square(&shelf);
    shelf_put_gltf(&shelf, "model.gltf", members);
}

static const Model *load(const char *members) {
    put(members);
    return shelf_model(&shelf, "model.gltf");
}

static const char *list_indices(const Model *model) {
    char *digits = arena_allocate(&shelf.arena, model->indices.count + 1);
    for (uint32_t i = 0; i < model->indices.count; i++)
        digits[i] = (char)('0' + model->indices.items[i]);
    return digits;
}

#define CHECK_POINT(got, ...) \
    CHECK_NEAR(float3_length(float3_subtract(got, (Float3){__VA_ARGS__})), 0, 1e-5)

TEST(every_primitive_mode_becomes_a_plain_list) {
    const char *lists[] = {"0123", "0123", "01122330", "011223", "012", "012132", "012023"};
    for (int mode = 0; mode < 7; mode++) {
        char members[1024];
        snprintf(members, sizeof members,
                 SQUARE_DATA ONE_MESH("'attributes':{'POSITION':0},'mode':%d") ONE_NODE, mode);
        const Model *model = load(members);
        CHECK_STRING(list_indices(model), lists[mode]);
        CHECK_INT(model->primitives.items[0].topology, mode == 0  ? TOPOLOGY_POINTS
                                                       : mode < 4 ? TOPOLOGY_LINES
                                                                  : TOPOLOGY_TRIANGLES);
    }
}

TEST(nodes_compose_and_share_their_mesh) {
    const Model *model = load(SQUARE_DATA SQUARE_MESH
                              "'scene':1,'scenes':[{'nodes':[3]},{'nodes':[0]}],'nodes':["
                              "{'translation':[10,0,0],'rotation':[0,0,0.70710678,0.70710678],"
                              "'children':[1,2]},{'mesh':0,'translation':[2,0,0],'scale':[3,1,1]},"
                              "{'mesh':0,'matrix':[-1,0,0,0,0,1,0,0,0,0,1,0,0,0,5,1]},{'mesh':0}]");
    CHECK_INT(model->parts.count, 2);
    CHECK_INT(model->vertices.count, 4);
    CHECK_POINT(matrix_point(&model->parts.items[0].transform, (Float3){1, 0, 0}), 10, 5, 0);
    CHECK(matrix_mirrors(&model->parts.items[1].transform));
    CHECK_POINT(model->bounds.high, 11, 5, 5);
}

TEST(quantised_interleaved_data_in_a_data_uri_is_read) {
    // Three vertices, 8 bytes apart: a position in signed bytes, then a colour in unsigned ones.
    const Model *model =
        load("'extensionsRequired':['KHR_mesh_quantization'],'buffers':[{'byteLength':24,'uri':"
             "'data:application\\/octet-stream;base64,gAAAAP8AAAB\\/AAAAADMAAAB/AAAAAP8A'}],"
             "'bufferViews':[{'buffer':0,'byteLength':24,'byteStride':8}],'accessors':["
             "{'bufferView':0,'componentType':5120,'normalized':true,'count':3,'type':'VEC3'},"
             "{'bufferView':0,'byteOffset':4,'componentType':5121,'normalized':true,'count':3,"
             "'type':'VEC3'}]," ONE_MESH("'attributes':{'POSITION':0,'COLOR_0':1}") ONE_NODE);
    const Vertex *vertices = model->vertices.items;
    CHECK_POINT(vertices[0].position, -1, 0, 0);
    CHECK_POINT(vertices[2].position, 0, 1, 0);
    CHECK_POINT(float3_of(vertices[1].color), 0, 0.2f, 0);
    CHECK_NEAR(vertices[1].color[3], 1, 0);
    CHECK_POINT(vertices[1].normal, 0, 0, 0);
}

TEST(a_sparse_morph_target_applies_at_its_default_weight) {
    // The target has no buffer view. It moves vertex 1 by the first normal, (0, 0, 1).
    // clang-format off
    const Model *model = load(
        SQUARE_BUFFER SQUARE_VIEW
        SQUARE_ACCESSORS_AND(",{'componentType':5126,'count':4,'type':'VEC3','sparse':{'count':1,"
                             "'indices':{'bufferView':0,'byteOffset':50,'componentType':5123},"
                             "'values':{'bufferView':0,'byteOffset':92}}}")
        "'meshes':[{'weights':[0.5],"
        "'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':5}]}]}]," ONE_NODE);
    // clang-format on
    CHECK_POINT(model->vertices.items[0].position, -1, 1, 0);
    CHECK_POINT(model->vertices.items[1].position, -1, -1, 0.5f);
}

TEST(a_skinned_mesh_follows_its_joints_and_not_its_node) {
    // Joints are all 0, and the colours serve as weights.
    // clang-format off
    const Model *model = load(
        SQUARE_BUFFER SQUARE_VIEW
        SQUARE_ACCESSORS_AND(",{'componentType':5121,'count':4,'type':'VEC4'}")
        ONE_MESH("'attributes':{'POSITION':0,'JOINTS_0':5,'WEIGHTS_0':4}")
        "'skins':[{'joints':[1]}],"
        "'nodes':[{'mesh':0,'skin':0,'translation':[9,0,0]},{'translation':[0,0,3]}]");
    // clang-format on
    CHECK_POINT(model->bounds.low, -1, -1, 3);
}

TEST(a_linked_file_is_found_through_escapes_and_letter_case) {
    const char *uris[] = {"m%C3%A5ne%20data.bin", "m\\u00e5ne data.bin", "./MåNE DATA.BIN"};
    for (size_t i = 0; i < COUNT_OF(uris); i++) {
        char members[1024];
        snprintf(members, sizeof members, "'buffers':[{'uri':'%s','byteLength':156}],%s", uris[i],
                 SQUARE_VIEW SQUARE_ACCESSORS_AND("") SQUARE_MESH ONE_NODE);
        put(members);
        shelf.files[0].path = "assets/måne data.bin";
        CHECK_STRING(list_indices(shelf_model(&shelf, "model.gltf")), "012213");
    }
}

TEST(a_file_saved_as_utf16_reads_the_same) {
    put(SQUARE_DATA SQUARE_MESH ONE_NODE);
    Text plain = shelf.files[1].contents;
    uint16_t *wide = ARENA_ARRAY(&shelf.arena, uint16_t, plain.size + 1);
    wide[0] = 0xFEFF;
    for (size_t i = 0; i < plain.size; i++) wide[i + 1] = (uint8_t)plain.data[i];
    shelf_put(&shelf, "model.gltf", wide, 2 * plain.size + 2);
    CHECK_STRING(list_indices(shelf_model(&shelf, "model.gltf")), "012213");
}

TEST(a_material_keeps_gltfs_defaults) {
    const Model *model = load(
        SQUARE_DATA "'materials':[{'emissiveFactor':[1,0.5,0],'alphaMode':'MASK','extensions':{"
                    "'KHR_materials_emissive_strength':{'emissiveStrength':4}}}]," ONE_MESH(
                        "'attributes':{'POSITION':0},'material':0") ONE_NODE);
    const Material *material = model->materials.items;
    CHECK(material->metallic == 1 && material->roughness == 1 && material->base_color[3] == 1);
    CHECK(material->alpha == ALPHA_MASK && material->alpha_cutoff == 0.5f);
    CHECK_POINT(float3_of(material->emissive), 4, 2, 0);
}

#define WITH_BUFFER(buffer) \
    "'buffers':[{" buffer "}]," SQUARE_VIEW SQUARE_ACCESSORS_AND("") SQUARE_MESH ONE_NODE
#define WITH_ACCESSOR(accessor, primitive) \
    SQUARE_BUFFER SQUARE_VIEW SQUARE_ACCESSORS_AND(",{" accessor "}") ONE_MESH(primitive) ONE_NODE
#define WITH_POSITIONS(accessor) \
    WITH_ACCESSOR("'componentType':5126," accessor, "'attributes':{'POSITION':5}")
#define WITH_IMAGE(image)                                                                  \
    SQUARE_DATA "'images':[{" image "}],'textures':[{'source':0}],'materials':[{"          \
                "'emissiveTexture':{'index':0}}]," ONE_MESH("'attributes':{'POSITION':0}," \
                                                            "'material':0") ONE_NODE

TEST(an_inconsistent_file_is_named_with_its_fault) {
    // clang-format off
    const char *cases[][2] = {
        {WITH_BUFFER("'uri':'gone.bin','byteLength':156"), "it needs assets/gone.bin: no such file"},
        {WITH_BUFFER("'uri':'square.bin','byteLength':999"), "(square.bin) is cut off: it has 156 of its 999"},
        {WITH_BUFFER("'uri':'square.bin','byteLength':100"), "buffer view 0 runs past the end"},
        {WITH_BUFFER("'uri':'../square.bin','byteLength':156"), "is not in assets/"},
        {WITH_BUFFER("'uri':'file:///square.bin','byteLength':156"), "is not in assets/"},
        {WITH_BUFFER("'uri':'data:;base64,!!!!','byteLength':156"), "not valid base64"},
        {WITH_BUFFER("'byteLength':156"), "buffer 0 has no data"},
        {WITH_POSITIONS("'bufferView':0,'count':14,'type':'VEC3'"), "accessor 5 runs past the end"},
        {WITH_POSITIONS("'bufferView':0,'byteOffset':-4,'count':3,'type':'VEC3'"), "accessor 5 runs past"},
        {WITH_POSITIONS("'bufferView':0,'count':3,'type':'VEC2'"), "accessor 5 has the wrong type"},
        {WITH_POSITIONS("'bufferView':0,'byteOffset':144,'count':1,'type':'VEC3'"), "not a finite number"},
        {WITH_POSITIONS("'count':2000000000,'type':'VEC3'"), "limit of 4194304 vertices"},
        {WITH_POSITIONS("'bufferView':7,'count':3,'type':'VEC3'"), "an index refers to nothing"},
        {WITH_POSITIONS("'count':1,'type':'VEC3','sparse':{'count':1,'values':{'bufferView':0},"
            "'indices':{'bufferView':0,'byteOffset':50,'componentType':5123}}"), "sparse index past"},
        {WITH_ACCESSOR("'componentType':5126,'count':3,'type':'VEC3'",
            "'attributes':{'POSITION':5},'indices':1"), "mesh 0 has an index past its last vertex"},
        {WITH_ACCESSOR("'componentType':5126,'count':3,'type':'VEC3'",
            "'attributes':{'POSITION':0,'NORMAL':5}"), "accessor 5 has too few elements"},
        {WITH_ACCESSOR("'componentType':5125,'count':2000000000,'type':'SCALAR'",
            "'attributes':{'POSITION':0},'indices':5"), "limit of 25165824 indices"},
        {SQUARE_DATA ONE_MESH("'attributes':{'POSITION':0},'indices':0") ONE_NODE, "whole numbers"},
        {SQUARE_DATA SQUARE_MESH "'nodes':[{'mesh':0,'children':[1]},{'children':[0]}]", "its own ancestor"},
        {SQUARE_DATA SQUARE_MESH "'nodes':[{'mesh':0,'scale':[1e99,1,1]}]", "node 0 has a transform"},
        {SQUARE_DATA SQUARE_MESH "'nodes':[{}]", "no mesh to draw"},
        {"'extensionsRequired':['KHR_draco_mesh_compression']", "requires the extension KHR_draco_mesh_compression"},
        {WITH_IMAGE("'uri':'gone.png'"), "it needs assets/gone.png"},
        {WITH_IMAGE("'uri':'square.bin'"), "image 0 (square.bin) is not a PNG or JPEG file"},
        {WITH_IMAGE("'uri':'data:,%89PNG%0D%0A%1A%0A%00%00%00%0DIHDR%00%00%23%28%00%00%00%01%08%06"
            "%00%00%00crc_%00%00%00%01IDAT'"), "is 9000x1; the limit is 8192"},
    };
    // clang-format on
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(cases[i][0]);
        CHECK_CONTAINS(shelf_refusal(&shelf, "model.gltf"), cases[i][1]);
        CHECK_STRING(shelf.error.file, "assets/model.gltf");
    }
}

TEST(broken_json_is_reported_at_its_line) {
    put("'nodes':[\n{'mesh':0]]");
    CHECK_STRING(shelf_refusal(&shelf, "model.gltf"), "expected '}' here");
    CHECK(shelf.error.line == 3 && shelf.error.column == 10);

    char deep[200] = "'extras':";
    memset(deep + strlen(deep), '[', 100);
    put(deep);
    CHECK_CONTAINS(shelf_refusal(&shelf, "model.gltf"), "nested more than 64 deep");

    shelf_put(&shelf, "model.obj", "v 0 0 0\n", 8);
    CHECK_CONTAINS(shelf_refusal(&shelf, "model.obj"), "not a glTF model");
    shelf_put(&shelf, "empty.glb", "", 0);
    CHECK_CONTAINS(shelf_refusal(&shelf, "empty.glb"), "the file is empty");
}
