// The renderer: prepares each of a Frame's views, and runs the chosen passes over it.
#include "render/render.h"

#include "render/plugins.h"
#include "scene/areas.h"

struct Renderer {
    Device *device;
    Arena frame_arena;
    Stock stock;
    Programs programs;
    GpuImages images;
    Batches batches;
    GpuTarget capture, view_picture;
    bool is_chosen[PASS_COUNT];
    void *pass_states[PASS_COUNT];
    double (*clock)(void);
    PickQuestion questions[3]; // two that frames take in turn, and one for renderer_pick
    uint64_t frame_count;
    InputPick last_pick;
};

// One frame's work.
typedef struct Job {
    Renderer *renderer;
    const Frame *frame;
    FrameView views[FRAME_MOST_VIEWS + 1];
    Area areas[FRAME_MOST_VIEWS + 1];
    uint32_t view_count;
    PickQuestion *question; // or NULL
    Vector2 at;             // of the question, in logical pixels
    const RenderPass *only; // if not NULL, no other pass is run
    Error *error;
} Job;

static const RenderPass *pass_at(int index) { return pass_plugins[index].data; }

Renderer *renderer_create(GraphicsLoader loader, Assets *assets, Error *error) {
    Device *device = device_create(loader, error);
    if (!device) return NULL;
    Renderer *renderer = memory_allocate(sizeof *renderer);
    *renderer = (Renderer){device, .stock = {device}, .programs = {device, assets},
                           .images = {device, assets}};
    for (int i = 0; i < PASS_COUNT; i++) {
        renderer->pass_states[i] = memory_allocate(pass_at(i)->state_size);
        renderer->is_chosen[i] = pass_at(i) != &deferred_pass;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    Device *device = renderer->device;
    for (int i = 0; i < PASS_COUNT; i++) {
        if (pass_at(i)->release) pass_at(i)->release(renderer->pass_states[i], device);
        memory_free(renderer->pass_states[i]);
    }
    for (size_t i = 0; i < COUNT_OF(renderer->questions); i++) {
        device_free_buffer(device, &renderer->questions[i].pixel);
        ARRAY_FREE(renderer->questions[i].candidates);
    }
    gpu_images_free(&renderer->images);
    programs_free(&renderer->programs);
    stock_free(&renderer->stock);
    batches_free(&renderer->batches, device);
    device_free_target(device, &renderer->capture);
    device_free_target(device, &renderer->view_picture);
    device_destroy(device);
    arena_free(&renderer->frame_arena);
    memory_free(renderer);
}

void renderer_choose_passes(Renderer *renderer, PluginList chosen) {
    for (int i = 0; i < PASS_COUNT; i++)
        renderer->is_chosen[i] = plugins_find(chosen, pass_plugins[i].name);
}

void renderer_set_clock(Renderer *renderer, double (*clock)(void)) { renderer->clock = clock; }

static bool runs(const Job *job, const RenderPass *pass) {
    for (int i = 0; i < PASS_COUNT; i++)
        if (pass_at(i) == pass)
            return job->renderer->is_chosen[i] && (!job->only || job->only == pass);
    return false;
}

static RenderStage begin_stage(const Renderer *renderer, const char *name) {
    if (renderer->clock) device_wait(renderer->device);
    return (RenderStage){name, device_statistics(renderer->device)->draw_calls,
                         renderer->clock ? renderer->clock() : 0};
}

static void end_stage(const Renderer *renderer, RenderStage start, bool had_work) {
    RenderStatistics *statistics = device_statistics(renderer->device);
    if (!had_work && statistics->draw_calls == start.draw_calls) return;
    RenderStage end = begin_stage(renderer, start.name), *stage = statistics->stages;
    while (stage->name && stage->name != start.name) stage++;
    statistics->stage_count += !stage->name;
    *stage = (RenderStage){start.name, stage->draw_calls + end.draw_calls - start.draw_calls,
                           stage->seconds + end.seconds - start.seconds};
}

static bool run_pass(const Job *job, int index, Drawing *drawing) {
    if (!runs(job, pass_at(index))) return true;
    uint32_t features = drawing->features;
    RenderStage start = begin_stage(job->renderer, pass_plugins[index].name);
    bool succeeded = pass_at(index)->draw(job->renderer->pass_states[index], drawing, job->error);
    end_stage(job->renderer, start, features != drawing->features);
    return succeeded;
}

static Drawing begin_drawing(const Job *job, const GpuTarget *output, float scale) {
    Renderer *renderer = job->renderer;
    return (Drawing){renderer->device,
                     &renderer->frame_arena,
                     &renderer->stock,
                     &renderer->programs,
                     &renderer->images,
                     job->frame,
                     {output->options.width, output->options.height, scale},
                     .batches = &renderer->batches,
                     .output = output};
}

static void prepare_view(const Job *job, Drawing *drawing, const FrameCamera *camera) {
    const Frame *frame = job->frame;
    RenderStage start = begin_stage(job->renderer, "batching");
    stock_begin_view(drawing->stock);
    drawing->view = view_from_camera(camera, drawing->viewport);
    drawing->flat_view = view_from_camera(frame->camera_2d.height > 0 ? &frame->camera_2d : camera,
                                          drawing->viewport);
    drawing->lights = lighting_choose(frame, &drawing->view, drawing->arena);
    bool casts = lighting_sun(frame) && runs(job, &sun_shadows_pass);
    for (uint32_t i = 0; i < drawing->lights.count && !casts; i++)
        casts = drawing->lights.sources[i]->shadow && runs(job, &light_shadows_pass);
    batches_build(&job->renderer->batches,
                  &(BatchInput){drawing->stock, drawing->images, drawing->arena, frame,
                                &drawing->view, casts});

    ViewBlock block = lighting_pack_view(frame, &drawing->view, drawing->viewport);
    drawing->shared.blocks[BLOCK_VIEW] = STOCK_BLOCK(drawing->stock, block);
    drawing->features = frame->environment.fog_density > 0 ? FEATURE_FOG : 0;
    // Deferred shading has one sample in a pixel, so its edges can only be filtered.
    SceneEdges edges = frame->environment.edges;
    drawing->smooths_edges = runs(job, &anti_aliasing_pass) &&
                             (edges == SCENE_EDGES_FILTERED ||
                              (edges == SCENE_EDGES_MULTISAMPLED && runs(job, &deferred_pass)));
    end_stage(job->renderer, start, frame->draws.count > 0);
}

// Where views overlap, the last is on top, and asks last.
static PickQuestion *aim_question(const Job *job, Area area, float scale) {
    double x = floor(job->at.x * scale) - area.left, y = floor(job->at.y * scale) - area.top;
    if (!job->question || !(x >= 0 && x < area.width && y >= 0 && y < area.height) ||
        !runs(job, &picking_pass))
        return NULL;
    job->question->is_open = true;
    job->question->x = (float)((2 * x + 1) / area.width - 1);
    job->question->y = (float)(1 - (2 * y + 1) / area.height);
    return job->question;
}

// Draws all the views of an image, or of the window if that is 0.
static bool draw_target(Job *job, AssetId image, const GpuTarget *target, float scale) {
    Drawing whole = begin_drawing(job, target, scale);
    areas_lay_out(job->views, job->view_count, image,
                  (Area){0, 0, whole.viewport.width, whole.viewport.height}, job->areas);
    if (job->frame->views.count && !job->only) drawing_open_output(&whole);
    for (uint32_t i = 0; i < job->view_count; i++) {
        Area area = job->areas[i];
        if (job->views[i].image != image || area.width <= 0 || area.height <= 0) continue;
        GpuTarget part =
            device_part(*target, area.left, whole.viewport.height - area.top - area.height,
                        area.width, area.height);
        Drawing drawing = begin_drawing(job, &part, scale);
        drawing.pick = image ? NULL : aim_question(job, area, scale);
        if (job->only && !drawing.pick) continue;
        prepare_view(job, &drawing, &job->views[i].camera);
        for (int pass = 0; pass < VIEW_PASS_COUNT; pass++)
            if (!run_pass(job, pass, &drawing)) return false;
        if (!job->only) drawing_open_output(&drawing);
    }
    for (int pass = VIEW_PASS_COUNT; !image && pass < PASS_COUNT; pass++)
        if (!run_pass(job, pass, &whole)) return false;
    return true;
}

// The picture is drawn aside and then copied, since the camera may be able to see it.
static bool draw_image(Job *job, const FrameView *view) {
    static const Shader copies[] = {{"copy.frag.glsl"},
                                    {"copy.frag.glsl", .defines = "#define DECODE\n"}};
    Renderer *renderer = job->renderer;
    GpuTarget *picture = &renderer->view_picture;
    // One picture serves all images, so it only grows.
    TargetOptions options = {MAX(view->width, picture->options.width),
                             MAX(view->height, picture->options.height), PIXELS_RGBA8};
    if (!device_fit_target(renderer->device, picture, options, job->error)) return false;
    GpuTarget part = device_part(*picture, 0, 0, view->width, view->height);
    const GpuImage *image =
        gpu_images_claim(&renderer->images, view->image, view->width, view->height, job->error);
    if (!image) return false;
    GpuImage claimed = *image; // drawing may move the original
    if (!draw_target(job, view->image, &part, 1)) return false;
    float size[4] = {(float)view->width, (float)view->height};
    DrawCall call = {.textures = {picture->colors[0]},
                     .blocks[BLOCK_PASS] = STOCK_BLOCK(&renderer->stock, size)};
    for (int i = 0; i < 2; i++) {
        Drawing drawing = begin_drawing(job, &claimed.drawn[i], 1);
        device_begin(renderer->device, drawing.output);
        if (!drawing_cover(&drawing, &copies[i], 0, call, job->error)) return false;
    }
    return true;
}

static bool draw_among_panels(Job *job, const GpuTarget *output, float scale) {
    int edges[4], height = output->options.height;
    for (int i = 0; i < 4; i++) edges[i] = (int)lroundf(job->frame->inset[i] * scale);
    GpuTarget part =
        device_part(*output, edges[0], height - edges[1] - edges[3], edges[2], edges[3]);
    Drawing whole = begin_drawing(job, output, scale);
    whole.frame = job->frame->panels;
    if (!job->only) drawing_open_output(&whole);
    if (!draw_target(job, 0, &part, scale)) return false;
    for (int pass = VIEW_PASS_COUNT; !job->only && pass < PASS_COUNT; pass++)
        if (!pass_at(pass)->draw(job->renderer->pass_states[pass], &whole, job->error))
            return false;
    return true;
}

static bool run_job(Job *job, const GpuTarget *output, float scale) {
    Renderer *renderer = job->renderer;
    arena_reset(&renderer->frame_arena);
    stock_begin_frame(&renderer->stock);
    bool has_window = false;
    ARRAY_EACH (view, job->frame->views) {
        job->views[job->view_count++] = *view;
        has_window |= !view->image;
    }
    if (!has_window) job->views[job->view_count++] = (FrameView){job->frame->camera};
    for (const FrameView *view = job->views; view < job->views + job->view_count && !job->only;
         view++) {
        const FrameView *first = job->views;
        while (first->image != view->image) first++;
        if (view->image && first == view && !draw_image(job, view)) return false;
    }
    return job->frame->panels ? draw_among_panels(job, output, scale)
                              : draw_target(job, 0, output, scale);
}

static bool draw_frame(Renderer *renderer, const Frame *frame, Viewport viewport,
                       const GpuTarget *output, Error *error) {
    *device_statistics(renderer->device) = (RenderStatistics){0};
    PickQuestion *older = &renderer->questions[renderer->frame_count % 2];
    PickQuestion *newer = &renderer->questions[++renderer->frame_count % 2];
    renderer->last_pick = older->is_open ? picking_answer(older, renderer->device) : (InputPick){0};
    Job job = {renderer, frame, .question = frame->pick.set ? newer : NULL, .at = frame->pick.at,
               .error = error};
    return run_job(&job, output, viewport.scale);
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

bool renderer_pick(Renderer *renderer, const Frame *frame, Viewport viewport, Vector2 at,
                   InputPick *pick, Error *error) {
    PickQuestion *question = &renderer->questions[2];
    if (frame->panels) at = (Vector2){at.x - frame->inset[0], at.y - frame->inset[1]};
    Job job = {renderer,      frame, .question = question, .at = at, .only = &picking_pass,
               .error = error};
    GpuTarget nowhere = {.options = {viewport.width, viewport.height}};
    if (!check_viewport(renderer, &viewport, error) || !run_job(&job, &nowhere, viewport.scale))
        return false;
    *pick = question->is_open ? picking_answer(question, renderer->device) : (InputPick){0};
    return true;
}

InputPick renderer_last_pick(const Renderer *renderer) { return renderer->last_pick; }

bool renderer_take_fault(Renderer *renderer, Error *fault) {
    ErrorList *faults = &renderer->programs.faults;
    if (faults->count == 0) return false;
    *fault = faults->items[--faults->count];
    return true;
}

bool renderer_draw(Renderer *renderer, const Frame *frame, Viewport viewport, Error *error) {
    GpuTarget window = {.options = {viewport.width, viewport.height}};
    return check_viewport(renderer, &viewport, error) &&
           draw_frame(renderer, frame, viewport, &window, error);
}

bool renderer_capture(Renderer *renderer, const Frame *frame, Viewport viewport, Picture *picture,
                      Error *error) {
    TargetOptions options = {viewport.width, viewport.height, PIXELS_RGBA8};
    if (!check_viewport(renderer, &viewport, error) ||
        !device_fit_target(renderer->device, &renderer->capture, options, error) ||
        !draw_frame(renderer, frame, viewport, &renderer->capture, error))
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
