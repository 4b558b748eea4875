// The gizmos pass: draws debugging lines over the output, smooth and of one width, in one draw.
#include "render/passes/pass.h"

static const float line_width = 1.5f, nearest = 0.01f;

// As shaders/gizmo.vert.glsl reads it.
typedef struct Segment {
    float ends[4]; // two points, in pixels from the picture's centre
    float color[4];
} Segment;

typedef struct GizmosPass {
    GpuProgram program;
    GpuBuffer block, segments;
} GizmosPass;

static const ProgramOptions program = {"gizmo.vert.glsl", "gizmo.frag.glsl", .blocks = {"Gizmos"}};
static const StreamFormat segment_format = {
    sizeof(Segment), 0, {{4, offsetof(Segment, ends)}, {4, offsetof(Segment, color)}}};

// Cuts off the part that is behind the eye. Returns false if that is all of it.
static bool project(const Drawing *drawing, const FrameLine *line, Segment *segment) {
    const View *view = line->flat ? &drawing->flat_view : &drawing->view;
    Float3 ends[] = {view_project(view, float3_of(line->from)),
                     view_project(view, float3_of(line->to))};
    if (ends[0].z < nearest && ends[1].z < nearest) return false;
    for (int i = 0; i < 2; i++) {
        Float3 end = ends[i], way = float3_subtract(ends[1 - i], end);
        if (end.z < nearest) end = float3_add(end, float3_scale(way, (nearest - end.z) / way.z));
        segment->ends[2 * i] = end.x / end.z * (float)drawing->viewport.width / 2;
        segment->ends[2 * i + 1] = end.y / end.z * (float)drawing->viewport.height / 2;
    }
    memcpy(segment->color, line->color, sizeof segment->color);
    return true;
}

static bool draw(void *state, Drawing *drawing, Error *error) {
    GizmosPass *pass = state;
    Device *device = drawing->device;
    Segment *segments = ARENA_ARRAY(drawing->arena, Segment, drawing->frame->lines.count);
    uint32_t count = 0;
    ARRAY_EACH (line, drawing->frame->lines) count += project(drawing, line, &segments[count]);
    if (count == 0) return true;
    if (!device_need_program(device, &pass->program, &program, error)) return false;
    Viewport viewport = drawing->viewport;
    float block[4] = {(float)viewport.width / 2, (float)viewport.height / 2,
                      line_width * viewport.scale / 2};
    device_fill_buffer(device, &pass->block, BUFFER_UNIFORMS, block, sizeof block);
    device_fill_buffer(device, &pass->segments, BUFFER_VERTICES, segments,
                       count * sizeof *segments);
    drawing_open_output(drawing);
    device_draw(device, &(DrawCall){.program = pass->program,
                                    .state = {.blend = BLEND_OVER},
                                    .blocks = {pass->block},
                                    .instances = {&segment_format, pass->segments},
                                    .count = 6,
                                    .instance_count = count});
    return true;
}

static void release(void *state, Device *device) {
    GizmosPass *pass = state;
    device_free_program(device, &pass->program);
    device_free_buffer(device, &pass->block);
    device_free_buffer(device, &pass->segments);
}

const RenderPass gizmos_pass = {sizeof(GizmosPass), draw, release};
