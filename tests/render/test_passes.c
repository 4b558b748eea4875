// Lights, shadows, the environment and the choice of passes, checked by what pixels must be.
#include "render/studio.h"

// Runs the usual passes with these changes, as pawl.ron would give them.
static void choose(Studio *studio, const char *const *wanted) {
    PluginList known = {0}, chosen = {0};
    renderer_offer_plugins(&known, &studio->shelf.arena);
    CHECK(plugins_resolve(known, "test", wanted, &studio->shelf.arena, &chosen,
                          &studio->shelf.error));
    renderer_choose_passes(studio->renderer, chosen);
}

static void check_same_under(Studio *studio, const char *const *wanted, int tolerance) {
    studio_shoot();
    Text pixels = buffer_view(&studio->picture.pixels);
    const uint8_t *before = arena_copy(&studio->shelf.arena, pixels.data, pixels.size);
    choose(studio, wanted);
    studio_shoot();
    int lit = 0;
    for (size_t i = 0; i < pixels.size; i++) {
        CHECK_NEAR((uint8_t)studio->picture.pixels.data[i], before[i], tolerance);
        lit += i % 4 == 1 && before[i] > 30;
    }
    CHECK(lit > SIDE * SIDE / 10);
}

static float scatter(uint64_t *random) {
    return (float)((*random = hash_mix(*random + 1)) % 1000) / 500 - 1;
}

static Studio *open_lit_room(int lights) {
    Studio *studio = studio_open();
    studio_add(ASSET_PLANE, AT(0, -1, 0), SIZE(40));
    studio_add(ASSET_SPHERE, AT(0), SIZE(1.5f))->roughness = 0.5f;
    uint64_t random = 1;
    for (int i = 0; i < lights; i++) {
        FramePointLight light = {.range = 1 + (float)(i % 3) / 2,
                                 {0.1f, 0.15f, 0.1f},
                                 .is_spot = i % 4 == 0,
                                 {0, -1, 0},
                                 0.3f,
                                 1};
        for (int axis = 0; axis < 3; axis++)
            light.position[axis] = scatter(&random) * (axis == 1 ? 0.7f : 6);
        ARRAY_PUSH(studio->frame.point_lights, light);
    }
    return studio;
}

TEST(a_thousand_clustered_lights_equal_brute_force) {
    for (int orthographic = 0; orthographic < 2; orthographic++) {
        Studio *studio = open_lit_room(1000);
        if (orthographic) studio_look(AT(0, 3, 4), AT(0, -0.6f, -0.8f), AT(0, 0.8f, -0.6f));
        studio->frame.camera.height = (float)(8 * orthographic);
        check_same_under(studio, PLUGIN_NAMES("host", "-clusters"), 1);
    }
}

TEST(deferred_equals_forward) {
    Studio *studio = open_lit_room(100);
    studio_sun(AT(1, -2, -1), 1, true);
    studio_add(ASSET_CUBE, AT(1, 0, 1), SIZE(1))->tint[3] = 0.5f;
    studio->frame.environment = (FrameEnvironment){true,
                                                   .sky = {{0, 0, 0.5f}, {0.3f, 0.3f, 0.3f}},
                                                   .sky_intensity = 1,
                                                   .fog_density = 0.03f,
                                                   .occlusion = 1,
                                                   .edges = SCENE_EDGES_JAGGED};
    check_same_under(studio, PLUGIN_NAMES("host", "-forward", "deferred"), 3);
}

TEST(forward_with_deferred_is_an_error) {
    Studio *studio = studio_open();
    PluginList known = {0}, chosen = {0};
    renderer_offer_plugins(&known, &studio->shelf.arena);
    CHECK(!plugins_resolve(known, "test", PLUGIN_NAMES("host", "deferred"), &studio->shelf.arena,
                           &chosen, &studio->shelf.error));
    CHECK_CONTAINS(studio->shelf.error.cause, "forward");
}

TEST(white_vanishes_against_an_even_sky) {
    for (int finish = 0; finish < 4; finish++) {
        Studio *studio = studio_open();
        studio->frame.environment = (FrameEnvironment){
            true, .sky = {{0.4f, 0.4f, 0.4f}, {0.4f, 0.4f, 0.4f}, {0.4f, 0.4f, 0.4f}},
            .sky_intensity = 1};
        FrameDraw *ball = studio_add(ASSET_SPHERE, AT(0), SIZE(3));
        ball->roughness = (float)(finish & 1), ball->metallic = (float)(finish >> 1);
        studio_shoot();
        CHECK(studio_pixel(0, 0).g > 100);
        for (int i = 0; i < SIDE; i++) CHECK_NEAR(studio_pixel(i, i).g, studio_pixel(0, 0).g, 2);
    }
}

TEST(a_panorama_lights_each_side_with_what_it_faces) {
    Studio *studio = studio_open();
    Buffer file = {0};
    buffer_string(&file, "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 32 +X 64\n");
    for (int i = 0; i < 64 * 32; i++) // red above and blue below, each of 0.5
        buffer_append(&file, i < 64 * 16 ? "\x80\0\0\x80" : "\0\0\x80\x80", 4);
    shelf_put(&studio->shelf, "sky.hdr", file.data, file.size);
    buffer_free(&file);
    AssetId sky =
        assets_load(studio->shelf.assets, SCENE_ASSET_IMAGE, TEXT("sky.hdr"), &studio->shelf.error);
    studio->frame.environment =
        (FrameEnvironment){.sky_image = sky, .sky_intensity = 1, .tone = SCENE_TONE_CLIPPED};
    studio_add(ASSET_SPHERE, AT(0), SIZE(2));
    studio_shoot();
    CHECK_PIXEL(studio_pixel(0, 0), 188, 0, 0, 2);
    CHECK_PIXEL(studio_pixel(MIDDLE, MIDDLE), 137, 0, 137, 6);
    CHECK(studio_pixel_of(AT(0, 0.9f, 0)).r > 160 && studio_pixel_of(AT(0, -0.9f, 0)).b > 160);
}

TEST(point_and_spot_shadows_fall_where_geometry_says) {
    for (int is_spot = 0; is_spot < 2; is_spot++) {
        Studio *studio = studio_open();
        studio_look(AT(0, 10, 0), AT(0, -1, 0), AT(0, 0, -1));
        studio_add(ASSET_PLANE, AT(0), SIZE(20));
        studio_add(ASSET_CUBE, AT(1, 1, 0), AT(0.5f, 0.02f, 0.5f)); // shades x from 1.5 to 2.5
        ARRAY_PUSH(
            studio->frame.point_lights,
            (FramePointLight){{0, 2, 0}, 20, {30, 30, 30}, true, is_spot, {0, -1, 0}, 0.9f, 1.05f});
        studio_shoot();
        CHECK_INT(studio_pixel_of(AT(1.7f, 0, 0)).g, 0);
        CHECK_INT(studio_pixel_of(AT(2.3f, 0, 0)).g, 0);
        CHECK(studio_pixel_of(AT(2, 0, 0.8f)).g > 100 && studio_pixel_of(AT(-2, 0, 0)).g > 100);
        CHECK_INT(studio_pixel_of(AT(-3.5f, 0, 2)).g == 0, is_spot);
    }
}

TEST(cascades_shade_both_near_and_far) {
    studio_open();
    studio_look(AT(0, 4, 0), AT(0, -0.28f, -0.96f), AT(0, 0.96f, -0.28f));
    studio_sun(AT(1, -1, 0), 2, true);
    studio_add(ASSET_PLANE, AT(0), SIZE(500));
    studio_add(ASSET_CUBE, AT(-2, 2, -7), AT(0.2f, 0.02f, 1));
    studio_add(ASSET_CUBE, AT(-60, 60, -40), AT(8, 0.02f, 12));
    studio_shoot_at((Viewport){400, 400});
    CHECK_INT(studio_pixel_of(AT(0, 0, -7)).g, 0);
    CHECK_INT(studio_pixel_of(AT(0, 0, -40)).g, 0);
    CHECK(studio_pixel_of(AT(0.25f, 0, -7)).g > 150 && studio_pixel_of(AT(0, 0, -20)).g > 150);
}

TEST(fog_takes_its_share_and_exposure_gives_it_back) {
    Studio *studio = studio_open();
    studio->frame.environment = (FrameEnvironment){
        .has_fog_color = true, .fog_density = logf(2) / 4, .tone = SCENE_TONE_CLIPPED};
    studio_add_glowing(ASSET_CUBE, AT(0), SIZE(2), SIZE(0.432f));
    studio_shoot();
    CHECK_NEAR(studio_pixel(MIDDLE, MIDDLE).g, 128, 1);
    studio->frame.environment.exposure = 1;
    studio_shoot();
    CHECK_NEAR(studio_pixel(MIDDLE, MIDDLE).g, 176, 1);
}

TEST(only_what_is_bright_blooms_and_only_when_asked) {
    for (int i = 0; i < 3; i++) {
        Studio *studio = studio_open();
        studio->frame.environment.bloom = i > 0;
        studio_add_glowing(ASSET_CUBE, AT(0), SIZE(1), SIZE(i == 1 ? 0.5f : 10));
        studio_shoot();
        CHECK_INT(studio_pixel_of(AT(0.9f, 0, 0)).g > 20, i == 2);
        CHECK_INT(renderer_statistics(studio->renderer).draw_calls == 2, i == 0);
    }
}

TEST(occlusion_darkens_a_corner_and_not_open_floor) {
    Studio *studio = studio_open();
    studio_look(AT(0, 3, 4), AT(0, -0.6f, -0.8f), AT(0, 0.8f, -0.6f));
    studio_ambient(0.5f);
    studio_add(ASSET_PLANE, AT(0), SIZE(20));
    studio_add(ASSET_CUBE, AT(0, 1, -1), AT(8, 2, 2));
    studio_shoot();
    int open = studio_pixel_of(AT(0, 0, 0.1f)).g;
    studio->frame.environment.occlusion = 0.7f;
    studio_shoot();
    CHECK(studio_pixel_of(AT(0, 0, 0.1f)).g < open - 10);
    CHECK_NEAR(studio_pixel_of(AT(0, 0, 1.8f)).g, open, 2);
}

TEST(a_pick_is_answered_a_frame_later_with_the_nearest_surface) {
    Studio *studio = studio_open();
    studio_add(ASSET_CUBE, AT(0), SIZE(1))->id = -(1LL << 40);
    studio_add(ASSET_CUBE, AT(0, 0, -3), SIZE(3))->id = 2;
    studio->frame.pick = (ScenePick){{MIDDLE, MIDDLE}, true};
    studio_shoot();
    CHECK(!renderer_last_pick(studio->renderer).hit);
    studio->frame.pick.at = (Vector2){1, 1};
    studio_shoot();
    InputPick pick = renderer_last_pick(studio->renderer);
    CHECK(pick.hit && pick.id == -(1LL << 40));
    CHECK_NEAR(pick.point.z, 0.5, 1e-3);
    CHECK_NEAR(pick.normal.z, 1, 1e-2);
    studio_shoot();
    CHECK(!renderer_last_pick(studio->renderer).hit);
}

TEST(a_shader_colours_a_surface_and_a_fault_is_at_its_own_line) {
    const char *sources[] = {"void surface(inout Surface s) {\n s.emissive = params.rgb;\n}",
                             "void surface(inout Surface s) {\n s.emissive = nonsense;\n}"};
    for (int is_broken = 0; is_broken < 2; is_broken++) {
        Studio *studio = studio_open();
        shelf_put(&studio->shelf, "own.glsl", sources[is_broken], strlen(sources[is_broken]));
        Error fault;
        AssetId shader =
            assets_load(studio->shelf.assets, SCENE_ASSET_SHADER, TEXT("own.glsl"), &fault);
        ARRAY_PUSH(studio->frame.looks, (FrameLook){.shader = shader, .params = {0, 1, 0}});
        studio_add(ASSET_CUBE, AT(0), SIZE(1))->look = 1;
        studio_shoot();
        CHECK_PIXEL(studio_pixel(MIDDLE, MIDDLE), 227 * is_broken, 227 * !is_broken,
                    227 * is_broken, 8);
        CHECK_INT(renderer_take_fault(studio->renderer, &fault), is_broken);
        if (!is_broken) continue;
        CHECK_CONTAINS(fault.file, "assets/own.glsl");
        CHECK_CONTAINS(fault.cause, "nonsense");
        CHECK_INT(fault.line, 2);
    }
}

static FrameSprite *add_sprite(Studio *studio, float x, int layer, Float3 tint) {
    ARRAY_PUSH(studio->frame.sprites, (FrameSprite){layer,
                                                    {{x}, {1, 0, 0}, {0, 1, 0}, layer},
                                                    .tint = {tint.x, tint.y, tint.z, 1}});
    return &ARRAY_LAST(studio->frame.sprites);
}

TEST(sprites_keep_their_colours_and_layers_in_one_draw) {
    Studio *studio = studio_open();
    studio->frame.camera.height = 4;
    add_sprite(studio, 0, 3, AT(1, 0.216f, 0));
    add_sprite(studio, 0.5f, -1, AT(1, 1, 1));
    studio_shoot();
    CHECK_PIXEL(studio_pixel(MIDDLE + 11, MIDDLE), 255, 128, 0, 0);
    CHECK_PIXEL(studio_pixel(MIDDLE + 12, MIDDLE), 255, 255, 255, 0);
    CHECK_INT(renderer_statistics(studio->renderer).draw_calls, 1);
    InputPick pick;
    CHECK(renderer_pick(studio->renderer, &studio->frame, (Viewport){SIDE, SIDE},
                        (Vector2){MIDDLE + 6, MIDDLE}, &pick, &studio->shelf.error));
    CHECK_INT(pick.id, 3);
}

TEST(views_split_the_window_and_draw_upright_images) {
    Studio *studio = studio_open();
    AssetId image =
        assets_load(studio->shelf.assets, SCENE_ASSET_IMAGE, TEXT("view:a"), &studio->shelf.error);
    FrameView near = {studio->frame.camera}, far = near;
    far.camera.eye[0] = 100;
    ARRAY_PUSH(studio->frame.views, near);
    ARRAY_PUSH(studio->frame.views, far);
    ARRAY_PUSH(studio->frame.views, (FrameView){far.camera, .image = image, 32, 32});
    studio_add_glowing(ASSET_CUBE, AT(100, 1.2f, 0), AT(8, 2, 0.1f), AT(1, 0, 0));
    FrameSprite *screen = add_sprite(studio, 0, 0, SIZE(1));
    screen->image = image, screen->size[0] = 4;
    studio_shoot();
    for (int top = 0; top < SIDE; top += MIDDLE)
        CHECK(studio_pixel(MIDDLE, top + 12).r > 200 && studio_pixel(MIDDLE, top + 36).r == 0);
    CHECK(studio_pixel(10, 12).r == 0 && studio_pixel(10, MIDDLE + 12).r > 200);
}

TEST(a_clip_bends_a_skin_and_its_shadow) {
    Studio *studio = studio_open();
    shelf_put_sample(&studio->shelf, "simple_skin.gltf");
    AssetId skin =
        assets_load_model(studio->shelf.assets, TEXT("simple_skin.gltf"), &studio->shelf.error);
    studio_sun(AT(0, -2, -1), 4, true);
    studio_add(ASSET_CUBE, AT(0, 0, -1.5f), AT(9, 9, 1));
    studio_add_glowing(skin, AT(0), SIZE(1), AT(9, 0, 0))->pose = 1;
    ARRAY_PUSH(studio->frame.poses, (FramePose){{"0", ""}, {1}}); // a quarter turn to the left
    for (int is_faded = 0; is_faded < 2; is_faded++) {
        studio->frame.poses.items[0].fade = (float)is_faded;
        studio_shoot();
        CHECK_INT(studio_pixel_of(AT(0.25f, 1.85f, 0)).r > 240, is_faded);
        CHECK_INT(studio_pixel_of(AT(0.25f, -0.15f, -1)).g == 0, is_faded);
    }
}
