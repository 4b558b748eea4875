// The tone pass: brings the shaded surfaces into a display's range, lays them over the background
// and writes sRGB to the output.
#include "render/passes/pass.h"

typedef struct TonePass {
    GpuProgram program;
    GpuBuffer block;
} TonePass;

static const ProgramOptions program = {"full_screen.vert.glsl", "tone.frag.glsl",
                                       .blocks = {"Tone"}, .textures = {"surfaces"}};

static bool draw(void *state, Drawing *drawing, Error *error) {
    TonePass *pass = state;
    Device *device = drawing->device;
    float background[4] = {0, 0, 0, 1};
    for (int i = 0; i < 3; i++) background[i] = fminf(fmaxf(drawing->frame->background[i], 0), 1);
    device_begin(device, drawing->output);
    if (!drawing->surfaces.handle) {
        for (int i = 0; i < 3; i++) background[i] = picture_encode_srgb(background[i]);
        device_clear(device, background);
        return true;
    }
    if (!device_need_program(device, &pass->program, &program, error)) return false;
    device_fill_buffer(device, &pass->block, BUFFER_UNIFORMS, background, sizeof background);
    device_draw(device, &(DrawCall){.program = pass->program,
                                    .blocks = {pass->block},
                                    .textures = {drawing->surfaces},
                                    .count = 3,
                                    .instance_count = 1});
    return true;
}

static void release(void *state, Device *device) {
    TonePass *pass = state;
    device_free_program(device, &pass->program);
    device_free_buffer(device, &pass->block);
}

const RenderPass tone_pass = {sizeof(TonePass), draw, release};
