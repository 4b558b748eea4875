// The graphics device: buffers, textures, targets, programs and draws. Only this folder calls GL,
// and it keeps to what GLES 3.0, WebGL 2 and GL 3.3 core have in common.
// The zero value of every Gpu type is "none", and freeing none is allowed.
#pragma once

#include "render/render.h"

enum {
    DEVICE_BLOCK_SLOTS = 6,
    DEVICE_TEXTURE_SLOTS = 13,
    DEVICE_COLOR_LAYERS = 4,
    DEVICE_STREAM_ATTRIBUTES = 8
};

typedef struct Device Device;

typedef struct DeviceLimits {
    int texture_size, samples;
    bool draws_to_half_floats;
} DeviceLimits;

Device *device_create(GraphicsLoader loader, Error *error);
void device_destroy(Device *device);
DeviceLimits device_limits(const Device *device);
const char *device_driver(const Device *device);
// Counts every draw. The caller may zero it.
RenderStatistics *device_statistics(Device *device);

typedef enum BufferKind {
    BUFFER_VERTICES,
    BUFFER_INDICES,
    BUFFER_UNIFORMS,
    BUFFER_READBACK
} BufferKind;

typedef struct GpuBuffer {
    uint32_t handle;
} GpuBuffer;

// Replaces the contents, without waiting for draws that use the old ones, and makes the buffer if
// there is none. With NULL `data` it only makes room. Indices are 32-bit.
void device_fill_buffer(Device *device, GpuBuffer *buffer, BufferKind kind, const void *data,
                        size_t size);
// Changes part of a vertex buffer.
void device_write_buffer(Device *device, GpuBuffer buffer, size_t offset, const void *data,
                         size_t size);
void device_free_buffer(Device *device, GpuBuffer *buffer);

typedef enum PixelFormat {
    PIXELS_NONE,
    PIXELS_R8,
    PIXELS_RGBA8,
    PIXELS_SRGBA8,
    PIXELS_RGBA16F,
    PIXELS_DEPTH, // sampled as a sampler2DShadow
    // These and the rest are not filtered.
    PIXELS_DEPTH_VALUES,
    PIXELS_RGBA32F,
    PIXELS_R32UI,
    PIXELS_RGBA32UI,
} PixelFormat;

// The best format for drawing linear light into. Without half floats its range ends at 1.
static inline PixelFormat device_light_format(const Device *device) {
    return device_limits(device).draws_to_half_floats ? PIXELS_RGBA16F : PIXELS_SRGBA8;
}

typedef enum EdgeMode { EDGE_CLAMP, EDGE_REPEAT, EDGE_MIRROR } EdgeMode;

typedef struct TextureOptions {
    int width, height;
    PixelFormat format;
    const void *pixels; // rows with no padding; may be NULL
    EdgeMode edges[2];
    bool nearest; // when magnified
    bool mipmaps;
    bool is_never_slanted; // so it needs no anisotropic filter
    bool from_floats;      // whether `pixels` has floats for a format that stores halves
} TextureOptions;

typedef struct GpuTexture {
    uint32_t handle;
} GpuTexture;

GpuTexture device_make_texture(Device *device, TextureOptions options);
// Replaces `options.height` whole rows, starting at `first_row`.
void device_write_rows(Device *device, GpuTexture texture, int first_row, TextureOptions options);
void device_free_texture(Device *device, GpuTexture *texture);

typedef struct TargetOptions {
    int width, height;
    PixelFormat color;
    PixelFormat depth;
    int more_colors; // further layers of the same format
    int samples;     // above 1, the target has no textures and is read with device_resolve
} TargetOptions;

// Something to draw into. One that has only a size is the window.
typedef struct GpuTarget {
    TargetOptions options;
    GpuTexture colors[DEVICE_COLOR_LAYERS], depth;
    int left, bottom; // of a part of a target, whose size is in `options`
    uint32_t framebuffer, multisampled[2];
} GpuTarget;

// Makes the target anew, unless it already has these options.
bool device_fit_target(Device *device, GpuTarget *target, TargetOptions options, Error *error);
void device_free_target(Device *device, GpuTarget *target);
// Averages the colour samples of `from` into `to`, which has the same size and format.
void device_resolve(Device *device, const GpuTarget *from, const GpuTarget *to);
// Reads an RGBA8 target, bottom row first.
void device_read(Device *device, const GpuTarget *target, void *pixels);

// Starts to copy one pixel of an RGBA32UI target into a buffer, and does not wait for it.
void device_start_read(Device *device, const GpuTarget *target, GpuBuffer *buffer);
// Waits, if the copy is not yet done.
void device_finish_read(Device *device, GpuBuffer buffer, uint32_t pixel[4]);

static inline GpuTarget device_part(GpuTarget whole, int left, int bottom, int width, int height) {
    whole.left += left, whole.bottom += bottom;
    whole.options.width = width, whole.options.height = height;
    return whole;
}

typedef struct ProgramOptions {
    // Files under render/shaders. They have no #version, and may `#include "another.glsl"`.
    const char *vertex, *fragment;
    const char *defines;
    // The names that the shaders give to each slot of a DrawCall.
    const char *blocks[DEVICE_BLOCK_SLOTS], *textures[DEVICE_TEXTURE_SLOTS];
    // A game's own source, which `#include "custom"` stands for, and its path for errors.
    Text custom;
    const char *custom_path;
} ProgramOptions;

typedef struct GpuProgram {
    uint32_t handle;
} GpuProgram;

// Does nothing if `program` is already made.
bool device_need_program(Device *device, GpuProgram *program, const ProgramOptions *options,
                         Error *error);
void device_free_program(Device *device, GpuProgram *program);

typedef struct StreamFormat {
    uint32_t stride;
    uint32_t first_location; // the attributes take this location and those that follow
    struct {
        uint8_t floats, offset; // 0 floats ends the list
        bool as_bytes;          // each is stored as a byte, with 255 for 1
    } attributes[DEVICE_STREAM_ATTRIBUTES];
} StreamFormat;

typedef struct Stream {
    const StreamFormat *format; // NULL for no stream
    GpuBuffer buffer;
    size_t first; // counted in vertices or instances
} Stream;

typedef enum DrawShape { DRAW_TRIANGLES, DRAW_LINES, DRAW_POINTS } DrawShape;
typedef enum DepthMode { DEPTH_IGNORE, DEPTH_TEST, DEPTH_TEST_AND_WRITE } DepthMode;

// Colours are premultiplied.
typedef enum BlendMode { BLEND_NONE, BLEND_OVER, BLEND_ADD } BlendMode;

typedef struct DrawState {
    DepthMode depth;
    bool cull_back, clockwise;
    BlendMode blend;
} DrawState;

// Everything one draw depends on: nothing carries over from the draw before.
typedef struct DrawCall {
    GpuProgram program;
    DrawState state;
    GpuBuffer blocks[DEVICE_BLOCK_SLOTS];
    GpuTexture textures[DEVICE_TEXTURE_SLOTS];
    Stream vertices, instances;
    GpuBuffer indices; // or none
    DrawShape shape;
    uint32_t first, count; // indices if there are any, else vertices
    uint32_t instance_count;
} DrawCall;

// Sends the draws that follow to `target`.
void device_begin(Device *device, const GpuTarget *target);
// Fills the target with a colour, and its depth with the farthest value.
void device_clear(Device *device, const float color[4]);
void device_draw(Device *device, const DrawCall *call);
// Waits until all that has been asked for is drawn.
void device_wait(Device *device);
