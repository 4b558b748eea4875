// Times the renderer off screen: the engine's own work for many cubes, and whole pictures.
#include <stdio.h>
#include <stdlib.h>

#include "mesher.h"
#include "platform/clock.h"
#include "platform/offscreen.h"
#include "render/render.h"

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

static double stage_seconds(Renderer *renderer, const char *name) {
    RenderStatistics statistics = renderer_statistics(renderer);
    for (uint32_t i = 0; i < statistics.stage_count; i++)
        if (strcmp(statistics.stages[i].name, name) == 0) return statistics.stages[i].seconds;
    return INFINITY;
}

// Prints the best time of a whole picture and of one stage, and returns the first.
static double measure(Renderer *renderer, Frame *frame, const char *title, const char *stage) {
    Picture picture = {0};
    double best = INFINITY, best_stage = INFINITY;
    double end = clock_seconds() + 1;
    for (int run = 0; run < 4 || clock_seconds() < end; run++) {
        double start = clock_seconds();
        require(renderer_capture(renderer, frame, viewport, &picture, &error));
        best = fmin(best, clock_seconds() - start);
        best_stage = fmin(best_stage, stage_seconds(renderer, stage));
    }
    printf("%-22s %8.2f ms in %2u draw calls; %s %.2f ms (%.1f%%)\n", title, best * 1e3,
           renderer_statistics(renderer).draw_calls, stage, best_stage * 1e3,
           100 * best_stage / best);
    picture_free(&picture);
    frame_free(frame);
    return best;
}

// The lights are spread over the field, each reaching a few cubes.
static double time_lights(Renderer *renderer, int count, const char *title) {
    Frame frame = make_field(1024);
    for (int i = 0; i < count; i++) {
        float radius = 18 * sqrtf(((float)i + 0.5f) / (float)count), angle = 2.4f * (float)i;
        ARRAY_PUSH(
            frame.point_lights,
            (FramePointLight){{radius * cosf(angle), 0.4f, radius * sinf(angle)}, 1, {1, 1, 1}});
    }
    return measure(renderer, &frame, title, "clusters");
}

int main(void) {
    static const EmbeddedFolder no_files;
    Assets *assets = assets_create(embedded_file_system(&no_files));
    Offscreen *offscreen = offscreen_open(&error);
    require(offscreen);
    Renderer *renderer = renderer_create(offscreen_loader(offscreen), assets, &error);
    require(renderer);
    printf("driver: %s\n", renderer_driver(renderer));
    renderer_set_clock(renderer, clock_seconds);
    Frame frame = make_field(100);
    measure(renderer, &frame, "100 cubes", "batching");
    frame = make_field(8192);
    frame.pick = (ScenePick){{640, 360}, true};
    measure(renderer, &frame, "8,192 cubes, picked", "picking");
    frame = make_field(100000);
    measure(renderer, &frame, "100,000 cubes", "batching");
    double few = time_lights(renderer, 8, "8 lights"),
           many = time_lights(renderer, 1000, "1,000 lights");
    printf("1,000 lights take %.2f times as long as 8\n", many / few);
    renderer_choose_passes(renderer, (PluginList){0});
    frame = make_field(100000);
    measure(renderer, &frame, "100,000 cubes, no pass", "batching");
    measure_mesher();
    printf("targets: 100,000 cubes in under 20 calls and 4 ms of batching; lights 2 times; picking "
           "3%%; a chunk 0.5 ms\n");
    renderer_destroy(renderer);
    offscreen_close(offscreen);
    assets_destroy(assets);
    return 0;
}
