// The renderer: prepares a Frame's view and batches, and runs the passes over them.
#include "render/render.h"

#include "render/lighting.h"
#include "render/passes/pass.h"

static const RenderPass *const passes[] = {&shadow_pass,  &surface_pass, &tone_pass,
                                           &sprites_pass, &gizmos_pass,  &ui_pass};

struct Renderer {
    Device *device;
    Assets *assets;
    Arena frame_arena;
    Batches batches;
    GpuImages images;
    GpuTarget capture;
    void *pass_states[COUNT_OF(passes)];
};

Renderer *renderer_create(GraphicsLoader loader, Assets *assets, Error *error) {
    Device *device = device_create(loader, error);
    if (!device) return NULL;
    Renderer *renderer = memory_allocate(sizeof *renderer);
    renderer->device = device;
    renderer->assets = assets;
    renderer->images = (GpuImages){device, assets};
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        renderer->pass_states[i] = memory_allocate(passes[i]->state_size);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        passes[i]->release(renderer->pass_states[i], renderer->device);
        memory_free(renderer->pass_states[i]);
    }
    gpu_images_free(&renderer->images);
    batches_free(&renderer->batches, renderer->device);
    device_free_target(renderer->device, &renderer->capture);
    device_destroy(renderer->device);
    arena_free(&renderer->frame_arena);
    memory_free(renderer);
}

static bool check_viewport(const Renderer *renderer, Viewport *viewport, Error *error) {
    int limit = MIN(VIEWPORT_LIMIT, device_limits(renderer->device).texture_size);
    if (MIN(viewport->width, viewport->height) < 1 ||
        MAX(viewport->width, viewport->height) > limit)
        return error_set(error, "cannot draw a picture of %dx%d; each side must be from 1 to %d",
                         viewport->width, viewport->height, limit);
    viewport->scale = viewport->scale > 0 ? fminf(fmaxf(viewport->scale, 1.0f / 16), 16) : 1;
    return true;
}

static bool run_passes(Renderer *renderer, const Frame *frame, Viewport viewport,
                       const GpuTarget *output, Error *error) {
    arena_reset(&renderer->frame_arena);
    *device_statistics(renderer->device) = (RenderStatistics){0};
    Drawing drawing = {
        .device = renderer->device,
        .arena = &renderer->frame_arena,
        .frame = frame,
        .viewport = viewport,
        .view = view_from_camera(&frame->camera, viewport),
        .flat_view = view_from_camera(
            frame->camera_2d.height > 0 ? &frame->camera_2d : &frame->camera, viewport),
        .images = &renderer->images,
        .batches = &renderer->batches,
        .sun = lighting_sun(frame),
        .output = output,
    };
    batches_build(&renderer->batches, &(BatchInput){drawing.device, renderer->assets, drawing.arena,
                                                    frame, &drawing.view, drawing.sun != NULL});
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        if (!passes[i]->draw(renderer->pass_states[i], &drawing, error)) return false;
    return true;
}

bool renderer_draw(Renderer *renderer, const Frame *frame, Viewport viewport, Error *error) {
    GpuTarget window = {.options = {viewport.width, viewport.height}};
    return check_viewport(renderer, &viewport, error) &&
           run_passes(renderer, frame, viewport, &window, error);
}

bool renderer_capture(Renderer *renderer, const Frame *frame, Viewport viewport, Picture *picture,
                      Error *error) {
    TargetOptions options = {viewport.width, viewport.height, PIXELS_RGBA8};
    if (!check_viewport(renderer, &viewport, error) ||
        !device_fit_target(renderer->device, &renderer->capture, options, error) ||
        !run_passes(renderer, frame, viewport, &renderer->capture, error))
        return false;
    size_t row_size = 4 * (size_t)viewport.width, size = row_size * (size_t)viewport.height;
    picture->width = viewport.width;
    picture->height = viewport.height;
    picture->pixels.size = 0;
    char *top = buffer_extend(&picture->pixels, size);
    device_read(renderer->device, &renderer->capture, top);

    char *spare = arena_allocate(&renderer->frame_arena, row_size);
    for (char *bottom = top + size - row_size; top < bottom; top += row_size, bottom -= row_size) {
        memcpy(spare, top, row_size);
        memcpy(top, bottom, row_size);
        memcpy(bottom, spare, row_size);
    }
    return true;
}

RenderStatistics renderer_statistics(const Renderer *renderer) {
    return *device_statistics(renderer->device);
}

const char *renderer_driver(const Renderer *renderer) { return device_driver(renderer->device); }
