// How meshes and materials are drawn, and what a frame costs.
#include <float.h>

#include "allocations.h"
#include "layout/ui_tree.h"
#include "render/studio.h"

// A square with texture coordinates and normals, whose material may use texture 0: a 2 by 2 image.
static AssetId load_textured(Studio *studio, const char *material, const uint8_t texels[16]) {
    Buffer png = {0};
    picture_encode_png(&(Picture){2, 2, {(char *)texels, 16}}, &png);
    shelf_put(&studio->shelf, "map.png", png.data, png.size);
    buffer_free(&png);
    const char *members = text_format(
        &studio->shelf.arena,
        SQUARE_DATA "'images':[{'uri':'map.png'}],'samplers':[{'magFilter':9728}],"
                    "'textures':[{'source':0,'sampler':0}],'materials':[{%s}]," ONE_MESH(
                        "'attributes':{'POSITION':0,'TEXCOORD_0':2,'NORMAL':3},'indices':1,"
                        "'material':0") ONE_NODE,
        material);
    shelf_put_gltf(&studio->shelf, "textured.gltf", members);
    return shelf_load(&studio->shelf, "textured.gltf");
}

static Studio *show_textured(const char *material, const uint8_t texels[16]) {
    Studio *studio = studio_open();
    studio_add(load_textured(studio, material, texels), AT(0), SIZE(1));
    return studio;
}

// The pixel that shows a texel, counted row by row.
static Pixel texel(int index) {
    return studio_pixel_of(AT(index % 2 ? 0.5f : -0.5f, index / 2 ? -0.5f : 0.5f, 0));
}

#define BASE_MAP "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}"
// Red, green, blue, and a grey that is nearly clear.
static const uint8_t colors[16] = {255, 0, 0,   255, 0,   255, 0,   255,
                                   0,   0, 255, 255, 128, 128, 128, 64};

TEST(a_texture_is_upright_and_read_as_srgb) {
    show_textured(BASE_MAP ",'extensions':{'KHR_materials_unlit':{}}", colors);
    studio_add_glowing(ASSET_CUBE, AT(1.5f, 0, 0), SIZE(0.5f), SIZE(0.216f));
    studio_shoot();
    CHECK_PIXEL(texel(0), 227, 0, 0, 10);
    CHECK_PIXEL(texel(1), 0, 227, 0, 10);
    CHECK_PIXEL(texel(2), 0, 0, 227, 10);
    CHECK_NEAR(texel(3).g, studio_pixel_of(AT(1.5f, 0, 0)).g, 1);
}

TEST(emissive_occlusion_and_metal_maps_each_act) {
    show_textured("'emissiveFactor':[1,1,0],'emissiveTexture':{'index':0,'extensions':{"
                  "'KHR_texture_transform':{'offset':[0.5,0]}}}",
                  colors);
    studio_shoot();
    CHECK(texel(0).g > 200 && texel(1).r > 200 && texel(3).b == 0);

    show_textured("'occlusionTexture':{'index':0}", colors);
    studio_ambient(0.5f);
    studio_shoot();
    CHECK(texel(0).g > 150 && texel(1).g == 0);

    // Green is rough and blue is metal; smooth metal mirrors only a slanting light's dim sky.
    Studio *studio =
        show_textured("'pbrMetallicRoughness':{'metallicRoughnessTexture':{'index':0}}", colors);
    studio->frame.draws.items[0].roughness = studio->frame.draws.items[0].metallic = -1;
    studio_sun(AT(1, 0, -1), 2, false);
    studio_shoot();
    CHECK(texel(1).g > 150 && texel(2).g < texel(1).g - 20);
}

TEST(a_normal_map_tilts_the_surface_right_and_up) {
    // Toward +X, -X, +Y and -Y.
    const uint8_t normals[16] = {218, 128, 218, 255, 37,  128, 218, 255,
                                 128, 218, 218, 255, 128, 37,  218, 255};
    for (int from_above = 0; from_above < 2; from_above++) {
        show_textured("'normalTexture':{'index':0}", normals);
        studio_sun(from_above ? AT(0, -1, -1) : AT(-1, 0, -1), 2, false);
        studio_shoot();
        CHECK(texel(2 * from_above).g > 190 && texel(2 * from_above + 1).g < 20);
    }
}

TEST(a_masked_material_has_holes_in_it_and_in_its_shadow) {
    show_textured(BASE_MAP ",'alphaMode':'MASK'", colors);
    studio_add(ASSET_CUBE, AT(0, 0, -1), AT(9, 9, 1));
    studio_sun(AT(0, 0, -1), 2, true);
    studio_shoot();
    CHECK(texel(0).r > 150 && texel(0).g < 30);
    CHECK(texel(3).g > 190); // the wall, lit through the hole
}

TEST(vertex_colours_blend_across_a_face) {
    Studio *studio = studio_open();
    shelf_put_gltf(&studio->shelf, "colors.gltf",
                   SQUARE_DATA ONE_MESH("'attributes':{'POSITION':0,'COLOR_0':4},'indices':1")
                       ONE_NODE);
    studio_add(shelf_load(&studio->shelf, "colors.gltf"), AT(0), SIZE(1));
    studio_ambient(0.7f);
    studio_shoot();
    Pixel red = studio_pixel_of(AT(-0.9f, 0.9f, 0)), green = studio_pixel_of(AT(-0.9f, -0.9f, 0));
    CHECK(red.r > 2 * red.g && green.g > 2 * green.r);
}

TEST(mirrored_flat_and_two_sided_meshes_are_lit_like_plain_ones) {
    Studio *studio = studio_open();
    shelf_put_gltf(&studio->shelf, "flat.gltf", SQUARE_DATA SQUARE_MESH ONE_NODE);
    shelf_put_gltf(&studio->shelf, "mirror.gltf",
                   SQUARE_DATA SQUARE_MESH "'nodes':[{'mesh':0,'scale':[-1,1,1]}]");
    AssetId flat = shelf_load(&studio->shelf, "flat.gltf"),
            mirror = shelf_load(&studio->shelf, "mirror.gltf");
    AssetId two_sided = load_textured(studio, "'doubleSided':true", colors);
    const struct {
        AssetId mesh;
        Float3 scale;
    } cases[] = {{ASSET_CUBE, {-1, 1, 1}}, {ASSET_CUBE, {-1, -1, -1}}, {ASSET_CUBE, {1, 1, 1e-6f}},
                 {flat, {1, 1, 1}},        {mirror, {1, 1, 1}},        {mirror, {1, -1, 1}},
                 {two_sided, {1, 1, -1}},  {two_sided, {-1, 1, -1}}};
    studio_sun(AT(0.5f, -0.5f, -1), 2, false);
    studio_add(ASSET_CUBE, AT(0), SIZE(1));
    studio_shoot();
    int expected = studio_pixel(MIDDLE, MIDDLE).g;
    CHECK(expected > 150);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        studio->frame.draws.count = 0;
        studio_add(cases[i].mesh, AT(0), cases[i].scale);
        studio_shoot();
        CHECK_NEAR(studio_pixel(MIDDLE, MIDDLE).g, expected, 1);
    }
    studio->frame.draws.count = 0;
    studio->frame.background[1] = 1;
    studio_add(flat, AT(0), AT(1, 1, -1)); // now it faces away, and is culled
    studio_shoot();
    CHECK_PIXEL(studio_pixel(MIDDLE, MIDDLE), 0, 255, 0, 0);
}

TEST(translucent_things_blend_back_to_front_in_any_order) {
    for (int order = 0; order < 2; order++) {
        studio_open();
        for (int i = 0; i < 2; i++) {
            bool near = i == order;
            studio_add_glowing(ASSET_CUBE, AT(0, 0, near), AT(1, 1, 0.1f), AT(near, !near, 0))
                ->tint[3] = 0.5f;
        }
        studio_add_glowing(ASSET_CUBE, AT(0, 0, -1), SIZE(1), AT(0, 0, 1));
        studio_add_glowing(ASSET_CUBE, AT(1.5f, 0, 0), SIZE(0.5f), AT(0.5f, 0.25f, 0.25f));
        studio_shoot();
        Pixel expected = studio_pixel_of(AT(1.5f, 0, 0));
        CHECK_PIXEL(studio_pixel(MIDDLE, MIDDLE), expected.r, expected.g, expected.b, 1);
    }
}

TEST(the_fox_is_orange_and_white_and_the_robot_yellow) {
    Studio *studio = studio_open();
    const char *files[] = {"Fox/Fox.gltf", "Fox/Fox.bin", "Fox/Texture.png", "robot.glb"};
    for (size_t i = 0; i < COUNT_OF(files); i++) shelf_put_sample(&studio->shelf, files[i]);
    studio_add(shelf_load(&studio->shelf, files[0]), AT(-1, -1, 0), SIZE(0.025f));
    studio_add(shelf_load(&studio->shelf, files[3]), AT(1, -1, 0), SIZE(0.35f));
    studio_ambient(1);
    studio_shoot();
    int warm[2] = {0}, white = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Pixel pixel = studio_pixel(i % SIDE, i / SIDE);
        warm[i % SIDE >= MIDDLE] += pixel.r > 150 && pixel.b < pixel.r / 2;
        white += i % SIDE < MIDDLE && pixel.b > 190;
    }
    CHECK(warm[0] > 150 && white > 30 && warm[1] > 150);
}

TEST(many_draws_take_few_calls_and_unseen_ones_none) {
    Studio *studio = studio_open();
    for (int i = 0; i < 3000; i++) {
        Float3 position = {(float)(i % 50) / 25 - 1, (float)(i / 50) / 30 - 1, i < 2000 ? 0 : 50};
        studio_add(i % 2 ? ASSET_CUBE : ASSET_PLANE, position, SIZE(0.02f))->tint[0] =
            (float)i / 3000;
    }
    studio_shoot();
    RenderStatistics counts = renderer_statistics(studio->renderer);
    CHECK_INT(counts.draw_calls, 3); // cubes, planes, tone
    CHECK_INT(counts.instances, 2001);
    CHECK_INT(counts.triangles, 1000 * 12 + 1000 * 2 + 1);
}

TEST(an_unknown_mesh_is_a_magenta_cube) {
    studio_open();
    studio_ambient(1);
    studio_add(999, AT(0), SIZE(1));
    studio_shoot();
    CHECK_PIXEL(studio_pixel(MIDDLE, MIDDLE), 240, 30, 240, 15);
}

TEST(absurd_draws_and_lights_leave_the_rest_of_the_picture_alone) {
    const float numbers[] = {NAN, INFINITY, FLT_MAX, -FLT_MAX, 1e20f, 1e8f};
    Studio *studio = studio_open();
    studio_sun(AT(0, 0, -1), 2, true);
    studio_add(ASSET_CUBE, AT(0, 0, -1), AT(3, 3, 1));
    studio_add(ASSET_SPHERE, AT(1, 1, 0), SIZE(0.5f));
    studio_shoot();
    Pixel before = studio_pixel(MIDDLE, MIDDLE);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        float n = numbers[i];
        studio_add(ASSET_CUBE, AT(n, 0, 0), SIZE(1));
        studio_add(ASSET_CUBE, AT(0, -9, -9), AT(n, 1, 1));
        studio_add(ASSET_SPHERE, AT(0), SIZE(0));
        studio_add_glowing(ASSET_CUBE, AT(-1, 1, 0), SIZE(0.3f), SIZE(n))->tint[1] = n;
        ARRAY_PUSH(studio->frame.point_lights, (FramePointLight){{n, n, n}, 1, {1, 1, 1}});
        ARRAY_PUSH(studio->frame.point_lights, (FramePointLight){{-1, 1, 0.3f}, 0.5f, {n, n, n}});
        studio_shoot();
        CHECK_PIXEL(studio_pixel(MIDDLE, MIDDLE), before.r, before.g, before.b, 1);
    }
}

TEST(a_picture_can_change_size_within_its_limits) {
    Studio *studio = studio_open();
    studio_add_glowing(ASSET_CUBE, AT(0), SIZE(1), SIZE(1));
    const Viewport good[] = {{1, 1}, {301, 17}, {17, 301}}, bad[] = {{0, 9}, {9, -1}, {9000, 9}};
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        CHECK(!renderer_capture(studio->renderer, &studio->frame, bad[i], &studio->picture,
                                &studio->shelf.error));
        CHECK_CONTAINS(studio->shelf.error.cause, "each side must be from 1 to 8192");
        studio_shoot_at(good[i]);
        CHECK(i == 0 || studio_pixel(good[i].width / 2, good[i].height / 2).r > 200);
    }
}

#ifdef __linux__
TEST(a_steady_frame_allocates_nothing) {
    static UiTree tree;
    Studio *studio = studio_open();
    studio->frame.space = tree_space(&tree);
    studio->frame.ui = BOX(.background = RGBA(0, 0, 0, 0.5), CHILDREN(LABEL("Some words to wrap")));
    studio_sun(AT(1, -1, -1), 2, true);
    for (int i = 0; i < 500; i++)
        studio_add(ASSET_CUBE, AT(0, 0, (float)-i), SIZE(0.1f))->tint[3] = i % 2 ? 1 : 0.5f;
    uint64_t at_start = allocations_so_far();
    studio_shoot();
    uint64_t warmed_up = allocations_so_far();
    CHECK(warmed_up > at_start);
    for (int frame = 0; frame < 3; frame++) {
        ARRAY_EACH (draw, studio->frame.draws) draw->position[0] += 0.1f;
        studio_shoot();
    }
    CHECK_INT(allocations_so_far(), warmed_up);
}
#endif
