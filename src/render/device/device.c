// Starting the device, and drawing.
#include <stdio.h>

#include "render/device/gl.h"

// Names that the GLES 3.0 header lacks.
enum { DESKTOP_PROGRAM_POINT_SIZE = 0x8642 };

static bool load_functions(Gl *gl, GraphicsLoader loader, Error *error) {
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define X(name) {"gl" #name, offsetof(Gl, name)},
        GL_FUNCTIONS(X)
#undef X
    };
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *address = loader.find(functions[i].name);
        if (!address)
            return error_set(error,
                             "the graphics driver has no %s; Pawl needs OpenGL 3.3 or "
                             "OpenGL ES 3.0",
                             functions[i].name);
        memcpy((char *)gl + functions[i].offset, &address, sizeof address);
    }
    return gl->GetString(GL_VERSION) || error_set(error, "no graphics context is current");
}

static int get_integer(const Gl *gl, GLenum name) {
    GLint value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}

static bool has_extension(const Gl *gl, const char *name) {
    for (int i = get_integer(gl, GL_NUM_EXTENSIONS); i-- > 0;)
        if (strcmp((const char *)gl->GetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0) return true;
    return false;
}

static void describe_driver(Device *device) {
    const Gl *gl = &device->gl;
    const char *version = (const char *)gl->GetString(GL_VERSION);
    snprintf(device->driver, sizeof device->driver, "%s, %s",
             (const char *)gl->GetString(GL_RENDERER), version);
    device->is_es = text_starts_with(text_of(version), "OpenGL ES");
    device->has_anisotropy = has_extension(gl, "GL_EXT_texture_filter_anisotropic");
    device->limits = (DeviceLimits){
        .texture_size =
            MIN(get_integer(gl, GL_MAX_TEXTURE_SIZE), get_integer(gl, GL_MAX_RENDERBUFFER_SIZE)),
        .samples = get_integer(gl, GL_MAX_SAMPLES),
        .draws_to_half_floats = !device->is_es || has_extension(gl, "GL_EXT_color_buffer_float") ||
                                has_extension(gl, "GL_EXT_color_buffer_half_float"),
    };
}

Device *device_create(GraphicsLoader loader, Error *error) {
    Gl gl;
    if (!load_functions(&gl, loader, error)) return NULL;
    Device *device = memory_allocate(sizeof *device);
    device->gl = gl;
    describe_driver(device);
    gl.GenVertexArrays(1, &device->vertex_array);
    gl.BindVertexArray(device->vertex_array);
    gl.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl.DepthFunc(GL_LEQUAL);
    gl.Disable(GL_DITHER);
    if (!device->is_es) gl.Enable(DESKTOP_PROGRAM_POINT_SIZE);
    return device;
}

void device_destroy(Device *device) {
    if (!device) return;
    device->gl.DeleteVertexArrays(1, &device->vertex_array);
    memory_free(device);
}

DeviceLimits device_limits(const Device *device) { return device->limits; }
const char *device_driver(const Device *device) { return device->driver; }
RenderStatistics *device_statistics(Device *device) { return &device->statistics; }

void device_begin(Device *device, const GpuTarget *target) {
    device->gl.BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    device->gl.Viewport(target->left, target->bottom, target->options.width,
                        target->options.height);
    device->gl.Scissor(target->left, target->bottom, target->options.width, target->options.height);
    device->draws_integers = target->options.color == PIXELS_RGBA32UI;
    device->last_is_bound = false;
}

void device_clear(Device *device, const float color[4]) {
    device->gl.DepthMask(GL_TRUE);
    device->gl.ClearColor(color[0], color[1], color[2], color[3]);
    device->gl.Enable(GL_SCISSOR_TEST);
    if (device->draws_integers) device->gl.ClearBufferuiv(GL_COLOR, 0, (GLuint[4]){0});
    device->gl.Clear((device->draws_integers ? 0 : GL_COLOR_BUFFER_BIT) | GL_DEPTH_BUFFER_BIT);
    device->gl.Disable(GL_SCISSOR_TEST);
    device->last_is_bound = false;
}

static void set_switch(const Gl *gl, GLenum name, bool on) {
    (on ? gl->Enable : gl->Disable)(name);
}

static void bind_state(const Gl *gl, DrawState state, const DrawState *last) {
    if (!last || state.depth != last->depth) {
        set_switch(gl, GL_DEPTH_TEST, state.depth != DEPTH_IGNORE);
        gl->DepthMask(state.depth == DEPTH_TEST_AND_WRITE);
    }
    if (!last || state.cull_back != last->cull_back) set_switch(gl, GL_CULL_FACE, state.cull_back);
    if (!last || state.clockwise != last->clockwise)
        gl->FrontFace(state.clockwise ? GL_CW : GL_CCW);
    if (!last || state.blend != last->blend) {
        set_switch(gl, GL_BLEND, state.blend != BLEND_NONE);
        gl->BlendFunc(GL_ONE, state.blend == BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    }
}

static void bind_resources(const Gl *gl, const DrawCall *call, const DrawCall *last) {
    if (!last || call->program.handle != last->program.handle) gl->UseProgram(call->program.handle);
    if (!last || call->indices.handle != last->indices.handle)
        gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, call->indices.handle);
    for (GLuint i = 0; i < DEVICE_BLOCK_SLOTS; i++)
        if (!last || call->blocks[i].handle != last->blocks[i].handle)
            gl->BindBufferBase(GL_UNIFORM_BUFFER, i, call->blocks[i].handle);
    for (GLuint i = 0; i < DEVICE_TEXTURE_SLOTS; i++) {
        if (last && call->textures[i].handle == last->textures[i].handle) continue;
        gl->ActiveTexture(GL_TEXTURE0 + i);
        gl->BindTexture(GL_TEXTURE_2D, call->textures[i].handle);
    }
}

// Returns a bit for each location that the stream feeds.
static uint32_t bind_stream(const Gl *gl, Stream stream, const Stream *last, GLuint divisor) {
    const StreamFormat *format = stream.format;
    if (!format) return 0;
    bool is_bound = last && last->format == format && last->first == stream.first &&
                    last->buffer.handle == stream.buffer.handle;
    if (!is_bound) gl->BindBuffer(GL_ARRAY_BUFFER, stream.buffer.handle);
    uint32_t locations = 0;
    for (GLuint i = 0; i < DEVICE_STREAM_ATTRIBUTES && format->attributes[i].floats; i++) {
        GLuint location = format->first_location + i;
        locations |= 1u << location;
        if (is_bound) continue;
        uintptr_t offset = stream.first * format->stride + format->attributes[i].offset;
        bool as_bytes = format->attributes[i].as_bytes;
        gl->VertexAttribPointer(location, format->attributes[i].floats,
                                as_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, as_bytes,
                                (GLsizei)format->stride, (const void *)offset);
        gl->VertexAttribDivisor(location, divisor);
    }
    return locations;
}

static void enable_attributes(Device *device, uint32_t wanted) {
    const Gl *gl = &device->gl;
    for (uint32_t changed = wanted ^ device->enabled_attributes; changed; changed &= changed - 1) {
        GLuint location = (GLuint)__builtin_ctz(changed);
        if (wanted >> location & 1)
            gl->EnableVertexAttribArray(location);
        else
            gl->DisableVertexAttribArray(location);
    }
    device->enabled_attributes = wanted;
}

void device_draw(Device *device, const DrawCall *call) {
    static const GLenum modes[] = {
        [DRAW_TRIANGLES] = GL_TRIANGLES, [DRAW_LINES] = GL_LINES, [DRAW_POINTS] = GL_POINTS};
    if (call->count == 0 || call->instance_count == 0) return;
    const Gl *gl = &device->gl;
    const DrawCall *last = device->last_is_bound ? &device->last : NULL;
    bind_state(gl, call->state, last ? &last->state : NULL);
    bind_resources(gl, call, last);
    uint32_t locations = bind_stream(gl, call->vertices, last ? &last->vertices : NULL, 0);
    locations |= bind_stream(gl, call->instances, last ? &last->instances : NULL, 1);
    enable_attributes(device, locations);
    device->last = *call;
    device->last_is_bound = true;

    if (call->indices.handle)
        gl->DrawElementsInstanced(modes[call->shape], (GLsizei)call->count, GL_UNSIGNED_INT,
                                  (const void *)(call->first * sizeof(uint32_t)),
                                  (GLsizei)call->instance_count);
    else
        gl->DrawArraysInstanced(modes[call->shape], (GLint)call->first, (GLsizei)call->count,
                                (GLsizei)call->instance_count);
    device->statistics.draw_calls++;
    device->statistics.instances += call->instance_count;
    if (call->shape == DRAW_TRIANGLES)
        device->statistics.triangles += call->count / 3 * call->instance_count;
}

void device_wait(Device *device) { device->gl.Finish(); }
