// Times the renderer off screen: the engine's own work for many cubes, and whole pictures.
#include <stdio.h>
#include <stdlib.h>

#include "platform/clock.h"
#include "platform/offscreen.h"
#include "render/batches.h"

static const Viewport viewport = {1280, 720};
static Error error;

static void require(bool succeeded) {
    if (succeeded) return;
    error_print(&error);
    exit(1);
}

// A square field of turned cubes on a floor, all in the picture, under a sun that casts shadows.
static Frame make_field(int count) {
    int side = (int)ceil(sqrt(count));
    float width = (float)side;
    Frame frame = {
        .camera = {{0, width, 0.75f * width}, {0, -0.8f, -0.6f}, {0, 0.6f, -0.8f}, 1.047f},
        .ambient = {0.2f, 0.25f, 0.35f}};
    ARRAY_PUSH(frame.directional_lights,
               (FrameDirectionalLight){{-0.6f, -0.8f, 0}, {3, 3, 3}, true});
    FrameDraw draw = {
        0,  ASSET_PLANE, {0, -0.25f, 0}, {0, 0, 0, 1}, {9 * width, 1, 9 * width}, {1, 1, 1, 1},
        -1, -1};
    ARRAY_PUSH(frame.draws, draw);
    for (int i = 0; i < count; i++) {
        float x = (float)(i % side) - width / 2, z = (float)(i / side) - width / 2;
        ARRAY_PUSH(frame.draws, (FrameDraw){i,
                                            ASSET_CUBE,
                                            {x, 0, z},
                                            {0, sinf(x), 0, cosf(x)},
                                            {0.5f, 0.5f, 0.5f},
                                            {1, 0.3f, 0.2f, 1},
                                            -1,
                                            -1});
    }
    return frame;
}

static void time_batches(Offscreen *offscreen, Assets *assets, int count) {
    Device *device = device_create(offscreen_loader(offscreen), &error);
    require(device);
    Frame frame = make_field(count);
    View view = view_from_camera(&frame.camera, viewport);
    Batches batches = {0};
    Arena arena = {0};
    double best = INFINITY;
    for (int run = 0; run < 50; run++) {
        double start = clock_seconds();
        arena_reset(&arena);
        batches_build(&batches, &(BatchInput){device, assets, &arena, &frame, &view, true});
        best = fmin(best, clock_seconds() - start);
    }
    printf("cull, group and upload %6d cubes  %8.2f ms\n", count, best * 1e3);
    arena_free(&arena);
    batches_free(&batches, device);
    frame_free(&frame);
    device_destroy(device);
}

static void time_picture(Renderer *renderer, int count) {
    Frame frame = make_field(count);
    Picture picture = {0};
    double best = INFINITY;
    for (int run = 0; run < 5; run++) {
        double start = clock_seconds();
        require(renderer_capture(renderer, &frame, viewport, &picture, &error));
        best = fmin(best, clock_seconds() - start);
    }
    printf("draw and read 720p of  %6d cubes  %8.2f ms  (%u draw calls)\n", count, best * 1e3,
           renderer_statistics(renderer).draw_calls);
    picture_free(&picture);
    frame_free(&frame);
}

int main(void) {
    static const EmbeddedFolder no_files;
    Assets *assets = assets_create(embedded_file_system(&no_files));
    Offscreen *offscreen = offscreen_open(&error);
    require(offscreen);
    Renderer *renderer = renderer_create(offscreen_loader(offscreen), assets, &error);
    require(renderer);
    printf("driver: %s\n", renderer_driver(renderer));
    time_picture(renderer, 100);
    time_picture(renderer, 8192);
    renderer_destroy(renderer);
    time_batches(offscreen, assets, 8192);
    time_batches(offscreen, assets, 100000);
    offscreen_close(offscreen);
    assets_destroy(assets);
    return 0;
}
