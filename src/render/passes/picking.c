// The picking pass: draws the few instances that may cover one pixel into a target of that pixel
// alone, and starts reading it back. The answer is collected a frame later, so nothing waits.
#include "render/passes/pass.h"

static Projection magnify_pixel(const Drawing *drawing) {
    Projection projection = drawing->view.to_clip;
    float places[] = {drawing->pick->x, drawing->pick->y};
    int sizes[] = {drawing->viewport.width, drawing->viewport.height};
    for (int i = 0; i < 2; i++)
        projection.rows[i] =
            plane_scale(plane_add(projection.rows[i], plane_scale(projection.rows[3], -places[i])),
                        (float)sizes[i]);
    return projection;
}

static BatchList find_candidates(const Drawing *drawing, BatchList from,
                                 const Plane sides[VIEW_SIDES]) {
    BatchList batches = batches_select(from, sides, VIEW_SIDES, drawing->stock, drawing->arena);
    ARRAY_EACH (batch, batches) {
        for (uint32_t i = 0; i < batch->seen; i++) {
            uint32_t number = (uint32_t)batch->instances[0][i].number;
            ARRAY_PUSH(drawing->pick->candidates,
                       {number, drawing->frame->draws.items[number - 1].id});
        }
    }
    return batches;
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    (void)state;
    PickQuestion *question = drawing->pick;
    if (!question) return true;
    question->view = drawing->view;
    question->candidates.count = 0;
    question->has_pixel = false;
    question->sprite = sprites_pick(drawing, question->x, question->y);
    if (question->sprite.hit) return true;

    Projection projection = magnify_pixel(drawing);
    Plane sides[VIEW_SIDES];
    view_find_sides(&projection, sides);
    BatchList opaque = find_candidates(drawing, drawing->batches->opaque, sides);
    BatchList translucent = find_candidates(drawing, drawing->batches->translucent, sides);
    if (question->candidates.count == 0) return true;
    GpuTarget target;
    if (!stock_target(drawing->stock, (TargetOptions){1, 1, PIXELS_RGBA32UI, PIXELS_DEPTH}, &target,
                      error))
        return false;
    device_begin(drawing->device, &target);
    device_clear(drawing->device, (float[4]){0});
    if (!drawing_depth(drawing, opaque, &projection, DEPTH_AND_NUMBERS, error) ||
        !drawing_depth(drawing, translucent, &projection, DEPTH_AND_NUMBERS, error))
        return false;
    device_start_read(drawing->device, &target, &question->pixel);
    question->has_pixel = true;
    return true;
}

// The pixel is as shaders/depth.frag.glsl writes it.
InputPick picking_answer(PickQuestion *question, Device *device) {
    question->is_open = false;
    if (!question->has_pixel) return question->sprite;
    uint32_t pixel[4];
    device_finish_read(device, question->pixel, pixel);
    ARRAY_EACH (candidate, question->candidates) {
        if (candidate->number != pixel[0]) continue;
        float depth, parts[3];
        memcpy(&depth, &pixel[1], sizeof depth);
        for (int i = 0; i < 3; i++) parts[i] = (float)(pixel[2] >> 10 * i & 1023) - 511;
        Float3 eye = question->view.eye,
               point = view_unproject(&question->view, question->x, question->y, depth);
        return (InputPick){
            true,
            candidate->id,
            {(double)eye.x + point.x, (double)eye.y + point.y, (double)eye.z + point.z},
            vector_normalize((Vector3){parts[0], parts[1], parts[2]})};
    }
    return (InputPick){0};
}

const RenderPass picking_pass = {.draw = draw};
