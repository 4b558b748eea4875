// The painters agree on the gallery, which has every shape with every brush.
#include <stdlib.h>

#include "allocations.h"
#include "easel.h"
#include "paint/stream.h"
#include "platform/files.h"
#include "platform/offscreen.h"
#include "rig.h"

typedef struct Gallery {
    Rig rig;
    Frame frame;
    PaintWhole whole;
    Buffer pixels;
} Gallery;

static const Viewport viewports[] = {{640, 480, 1}, {1101, 777, 1}, {203, 311, 2}};

static void show(Gallery *gallery, Viewport viewport, Raster *raster) {
    if (!gallery->rig.sim) rig_open(&gallery->rig, "tests/paint/gallery", false);
    frame_build(&gallery->frame, NULL, sim_scene(gallery->rig.sim), 1);
    paint_whole(&gallery->whole, &gallery->frame, viewport.width, viewport.height, viewport.scale);
    gallery->pixels.size = 0;
    raster_paint(
        raster, &gallery->whole.list,
        buffer_extend(&gallery->pixels, 4 * (size_t)viewport.width * (size_t)viewport.height));
}

static void close_gallery(Gallery *gallery) {
    buffer_free(&gallery->pixels);
    paint_whole_free(&gallery->whole);
    frame_free(&gallery->frame);
    rig_close(&gallery->rig);
}

TEST(every_path_and_thread_count_gives_the_same_bytes) {
    Gallery gallery = {0};
    for (size_t i = 0; i < COUNT_OF(viewports); i++) {
        uint64_t first = 0;
        for (uint32_t way = 0; way < 2 * (raster_best_path() + 1); way++) {
            Workers *workers = workers_create(way % 2 ? 3 : 1);
            Raster *raster = raster_create((RasterPath)(way / 2), workers);
            show(&gallery, viewports[i], raster);
            uint64_t hash = hash_bytes(gallery.pixels.data, gallery.pixels.size);
            if (way == 0) first = hash;
            CHECK(hash == first);
            raster_destroy(raster);
            workers_destroy(workers);
        }
        rig_step(&gallery.rig, &(InputState){0});
    }
    close_gallery(&gallery);
}

TEST(gl_agrees_with_the_cpu_at_every_pixel) {
    Error error;
    Offscreen *offscreen = offscreen_open(&error);
    CHECK(offscreen);
    Gallery gallery = {0};
    Raster *raster = raster_create(raster_best_path(), NULL);
    show(&gallery, viewports[0], raster);
    Renderer *renderer = renderer_create(offscreen_loader(offscreen), gallery.rig.assets, &error);
    Picture picture = {0};
    for (size_t i = 0; i < COUNT_OF(viewports); i++) {
        show(&gallery, viewports[i], raster);
        CHECK(gallery.whole.list.figures.count > 100);
        CHECK(renderer_capture(renderer, &gallery.frame, viewports[i], &picture, &error));
        CHECK_INT(renderer_statistics(renderer).draw_calls, 2);
        for (size_t at = 0; at < picture.pixels.size; at++)
            CHECK_NEAR((uint8_t)picture.pixels.data[at], (uint8_t)gallery.pixels.data[at], 2);
        rig_step(&gallery.rig, &(InputState){0});
    }
    picture_free(&picture);
    renderer_destroy(renderer);
    raster_destroy(raster);
    close_gallery(&gallery);
    offscreen_close(offscreen);
}

TEST(painting_again_allocates_nothing) {
    Gallery gallery = {0};
    Raster *raster = raster_create(raster_best_path(), NULL);
    for (int i = 0; i < 2; i++) show(&gallery, viewports[1], raster);
    uint64_t before = allocations_so_far();
    show(&gallery, viewports[1], raster);
    CHECK_INT(allocations_so_far(), before);
    raster_destroy(raster);
    close_gallery(&gallery);
}

// tests/e2e/test_movies.py gives the same file to canvas.js.
TEST(the_word_stream_is_that_of_version_1) {
    Easel easel = {0};
    ShapeBrush glow = {SHAPE_MODE_GLOW, true,    0xff0000ff, 0xff00ff00, 0x00ff0000,
                       {8, 9},          {0, 20}, 0,          0,          1};
    ShapeBrush linear = {SHAPE_MODE_LINEAR, true, 0xff000000, 0, UINT32_MAX, {1, 2},
                         {0, 30},           0,    0,          1};
    ADD(&easel, SHAPE_POLYGON,
        (ShapePolygon){POINTS(&easel, {1, 2}, {30.5, 4}, {5, 60}), {0}, true, WHITE});
    ADD(&easel, SHAPE_DISC, (ShapeDisc){{20, 21}, 7, .brush = glow});
    ADD(&easel, SHAPE_RECT, (ShapeRect){60, 1, 10, 2, .brush = linear});
    easel_paint(&easel);
    Buffer stream = {0};
    paint_stream_write(&easel.whole.list, &stream);
    Arena arena = {0};
    Text fixture;
    Error error;
    CHECK(file_read(PAWL_SOURCE_DIR "/tests/paint/fixtures/v1.stream", 4096, &arena, &fixture,
                    &error));
    CHECK(text_equal(buffer_view(&stream), fixture));
    CHECK_CONTAINS(embedded_find(&paint_scripts, "canvas.js").data, "function pawlPaint(");
    arena_free(&arena);
    buffer_free(&stream);
    easel_free(&easel);
}
