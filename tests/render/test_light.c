// Light, shadow and tone, checked by what pixels must be. Most compare two ways of making the same
// amount of light, so they hold under any tone curve.
#include "render/studio.h"

static void add_wall(void) { studio_add(ASSET_CUBE, AT(0, 0, -0.5f), AT(4, 4, 1)); }

static int middle_brightness(void) {
    studio_shoot();
    return studio_pixel(MIDDLE, MIDDLE).g;
}

// How a surface that gives off this much light looks.
static int brightness_of(float light) {
    studio_open();
    studio_add_glowing(ASSET_CUBE, AT(0), SIZE(1), SIZE(light));
    return middle_brightness();
}

TEST(the_background_keeps_its_exact_colour) {
    Studio *studio = studio_open();
    memcpy(studio->frame.background, (float[]){1, 0.216f, 0}, sizeof(float[3]));
    for (int meshes = 0; meshes < 2; meshes++) {
        studio_shoot();
        CHECK_PIXEL(studio_pixel(2, 2), 255, 128, 0, 0);
        studio_add(ASSET_CUBE, AT(0), SIZE(1));
    }
    CHECK_PIXEL(studio_pixel(MIDDLE, MIDDLE), 0, 0, 0, 0); // no lights
}

TEST(a_directional_light_follows_the_cosine_and_is_divided_by_pi) {
    int expected = brightness_of(0.25f);
    for (int slanted = 0; slanted < 2; slanted++) {
        studio_open();
        add_wall();
        studio_sun(slanted ? AT(0.866f, 0, -0.5f) : AT(0, 0, -1), slanted ? 1.57f : 0.785f, false);
        CHECK_NEAR(middle_brightness(), expected, 3);
    }
}

TEST(white_keeps_all_of_an_ambient_light_at_any_finish) {
    int expected = brightness_of(0.4f);
    for (int finish = 0; finish < 4; finish++) {
        studio_open();
        studio_ambient(0.4f);
        FrameDraw *ball = studio_add(ASSET_SPHERE, AT(0), SIZE(3));
        ball->roughness = (float)(finish % 2);
        ball->metallic = (float)(finish / 2);
        CHECK_NEAR(middle_brightness(), expected, 1);
        CHECK_NEAR(studio_pixel_of(AT(1.45f, 0, 0)).g, expected, 1);
    }
}

static int lit_by_point(float distance, float strength, float range) {
    Studio *studio = studio_open();
    add_wall();
    ARRAY_PUSH(studio->frame.point_lights,
               (FramePointLight){{0, 0, distance}, range, {strength, strength, strength}});
    return middle_brightness();
}

TEST(a_point_light_falls_with_the_inverse_square_and_ends_at_its_range) {
    int expected = brightness_of(0.25f);
    CHECK_NEAR(lit_by_point(1, 0.785f, 100), expected, 3);
    CHECK_NEAR(lit_by_point(2, 4 * 0.785f, 100), expected, 3);
    CHECK_NEAR(lit_by_point(8, 64 * 0.785f, 100), expected, 3);
    CHECK_INT(lit_by_point(2, 1000, 2), 0);
}

TEST(of_too_many_point_lights_the_nearest_shine) {
    Studio *studio = studio_open();
    add_wall();
    for (int i = 0; i < 200; i++)
        ARRAY_PUSH(studio->frame.point_lights, (FramePointLight){{0, 0, -50}, 1, {1, 1, 1}});
    ARRAY_PUSH(studio->frame.point_lights, (FramePointLight){{0, 0, 1}, 10, {2, 2, 2}});
    CHECK(middle_brightness() > 150);
}

TEST(red_stays_red_and_brighter_stays_brighter) {
    int before = 0;
    for (float strength = 1; strength <= 16; strength *= 2) {
        studio_open();
        studio_sun(AT(0.3f, -0.5f, -1), strength, false);
        memcpy(studio_add(ASSET_CUBE, AT(0), SIZE(2))->tint, (float[]){1, 0.02f, 0.02f}, 12);
        studio_shoot();
        Pixel pixel = studio_pixel(MIDDLE, MIDDLE);
        CHECK(pixel.r > before && pixel.r > 3 * pixel.g && pixel.g == pixel.b);
        before = pixel.r;
    }
}

TEST(a_smooth_metal_has_a_small_highlight_of_its_own_colour) {
    studio_open();
    studio_sun(AT(0, 0, -1), 0.05f, false);
    FrameDraw *ball = studio_add(ASSET_SPHERE, AT(0), SIZE(3));
    ball->roughness = 0.3f, ball->metallic = 1, ball->tint[2] = 0;
    studio_shoot();
    CHECK(studio_pixel(MIDDLE, MIDDLE).r > 120 && studio_pixel(MIDDLE, MIDDLE).b < 3);
    CHECK(studio_pixel_of(AT(1, 0, 0)).r < 25);
}

// Seen from above, with the sun at 45 degrees, so that a height h throws a shadow h along +X.
static void set_up_floor(Float3 center, float floor_size, bool shadow) {
    studio_open();
    studio_look(float3_add(center, AT(0, 10, 0)), AT(0, -1, 0), AT(0, 0, -1));
    studio_sun(AT(0, -1, 1), 0, false); // the one with a shadow need not be the first
    studio_sun(AT(1, -1, 0), 2, shadow);
    studio_add(ASSET_PLANE, center, SIZE(floor_size));
}

TEST(a_shadow_falls_where_geometry_says_on_any_floor) {
    const Float3 centers[] = {{0}, {0}, {5000, 300, -5000}};
    const float sizes[] = {10, 2000, 10};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        set_up_floor(centers[i], sizes[i], true);
        studio_add(ASSET_CUBE, float3_add(centers[i], AT(-1, 2, 0)), AT(1, 0.02f, 1));
        studio_shoot();
        CHECK_INT(studio_pixel_of(float3_add(centers[i], AT(0.65f, 0, 0))).g, 0);
        CHECK_INT(studio_pixel_of(float3_add(centers[i], AT(1.35f, 0, 0.35f))).g, 0);
        CHECK(studio_pixel_of(float3_add(centers[i], AT(0.35f, 0, 0))).g > 150);
        CHECK(studio_pixel_of(float3_add(centers[i], AT(1, 0, 0.65f))).g > 150);
    }
}

TEST(a_thing_out_of_the_picture_casts_a_shadow_into_it) {
    for (int shadow = 0; shadow < 2; shadow++) {
        set_up_floor(AT(0), 10, shadow);
        studio_add(ASSET_SPHERE, AT(-20, 20, 0), SIZE(2));
        CHECK_INT(middle_brightness() == 0, shadow);
    }
}

TEST(a_shadows_edge_is_soft) {
    set_up_floor(AT(0), 10, true);
    studio_add(ASSET_CUBE, AT(-1, 1, 0), AT(1, 0.02f, 1));
    studio_shoot_at((Viewport){400, 400});
    int lit = studio_pixel(200, 240).g, between = 0;
    for (int y = 200; y < 240; y++) {
        int value = studio_pixel(200, y).g;
        CHECK(value <= studio_pixel(200, y + 1).g + 1);
        between += value > 5 && value < lit - 5;
    }
    CHECK(between >= 3 && between <= 12);
}

TEST(a_surface_does_not_shade_itself_at_any_slant) {
    for (float height = 0.2f; height < 8; height *= 2) {
        int rows[2][SIDE];
        for (int shadow = 0; shadow < 2; shadow++) {
            studio_open();
            studio_sun(AT(1, 0.3f, -height), 2, shadow);
            add_wall();
            studio_add(ASSET_CUBE, AT(0, 0, -2), AT(3, 3, 1)); // draws the map over the wall
            studio_shoot();
            for (int i = 0; i < SIDE; i++) rows[shadow][i] = studio_pixel(i, i / 2 + 20).g;
        }
        for (int i = 0; i < SIDE; i++) CHECK_NEAR(rows[1][i], rows[0][i], 1);
    }
}

TEST(edges_are_smoothed_even_when_very_bright) {
    studio_open();
    FrameDraw *bar = studio_add_glowing(ASSET_CUBE, AT(0), AT(2, 8, 0.01f), SIZE(50));
    bar->rotation[2] = sinf(0.05f), bar->rotation[3] = cosf(0.05f);
    studio_shoot();
    int soft_rows = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = MIDDLE; x < SIDE; x++)
            soft_rows += studio_pixel(x, y).g > 60 && studio_pixel(x, y).g < 230;
    CHECK(soft_rows > SIDE / 2);
}
