// The device's memory: buffers, textures and targets.
#include "render/device/gl.h"

enum { TEXTURE_MAX_ANISOTROPY = 0x84FE, ANISOTROPY = 8 };

static const struct {
    GLenum stored, channels, type;
} pixel_formats[] = {
    [PIXELS_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    [PIXELS_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [PIXELS_SRGBA8] = {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [PIXELS_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
    [PIXELS_DEPTH] = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
    [PIXELS_DEPTH_VALUES] = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
    [PIXELS_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT},
    [PIXELS_R32UI] = {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
    [PIXELS_RGBA32UI] = {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
};

// The GL functions, for code that is about to change what is bound.
static const Gl *disturb(Device *device) {
    device->last_is_bound = false;
    return &device->gl;
}

void device_fill_buffer(Device *device, GpuBuffer *buffer, BufferKind kind, const void *data,
                        size_t size) {
    static const GLenum bindings[] = {[BUFFER_VERTICES] = GL_ARRAY_BUFFER,
                                      [BUFFER_INDICES] = GL_ELEMENT_ARRAY_BUFFER,
                                      [BUFFER_UNIFORMS] = GL_UNIFORM_BUFFER,
                                      [BUFFER_READBACK] = GL_PIXEL_PACK_BUFFER};
    const Gl *gl = disturb(device);
    GLenum usage = buffer->handle ? GL_STREAM_DRAW : GL_STATIC_DRAW; // refilled once, then often
    if (kind == BUFFER_READBACK) usage = GL_STREAM_READ;
    if (!buffer->handle) gl->GenBuffers(1, &buffer->handle);
    gl->BindBuffer(bindings[kind], buffer->handle);
    gl->BufferData(bindings[kind], (GLsizeiptr)size, data, usage);
}

void device_write_buffer(Device *device, GpuBuffer buffer, size_t offset, const void *data,
                         size_t size) {
    const Gl *gl = disturb(device);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer.handle);
    gl->BufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)size, data);
}

void device_free_buffer(Device *device, GpuBuffer *buffer) {
    disturb(device)->DeleteBuffers(1, &buffer->handle);
    *buffer = (GpuBuffer){0};
}

static void set_sampling(Device *device, TextureOptions options) {
    static const GLint edges[] = {[EDGE_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [EDGE_REPEAT] = GL_REPEAT,
                                  [EDGE_MIRROR] = GL_MIRRORED_REPEAT};
    const Gl *gl = &device->gl;
    GLint filter =
        options.nearest || options.format >= PIXELS_DEPTH_VALUES ? GL_NEAREST : GL_LINEAR;
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, edges[options.edges[0]]);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, edges[options.edges[1]]);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                      options.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
    if (options.mipmaps && !options.nearest && !options.is_never_slanted && device->has_anisotropy)
        gl->TexParameteri(GL_TEXTURE_2D, TEXTURE_MAX_ANISOTROPY, ANISOTROPY);
    if (options.format == PIXELS_DEPTH)
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

GpuTexture device_make_texture(Device *device, TextureOptions options) {
    const Gl *gl = disturb(device);
    GpuTexture texture;
    gl->GenTextures(1, &texture.handle);
    gl->BindTexture(GL_TEXTURE_2D, texture.handle);
    gl->TexImage2D(GL_TEXTURE_2D, 0, (GLint)pixel_formats[options.format].stored, options.width,
                   options.height, 0, pixel_formats[options.format].channels,
                   options.from_floats ? GL_FLOAT : pixel_formats[options.format].type,
                   options.pixels);
    set_sampling(device, options);
    if (options.mipmaps) gl->GenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void device_write_rows(Device *device, GpuTexture texture, int first_row, TextureOptions options) {
    const Gl *gl = disturb(device);
    gl->BindTexture(GL_TEXTURE_2D, texture.handle);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, options.width, options.height,
                      pixel_formats[options.format].channels, pixel_formats[options.format].type,
                      options.pixels);
}

void device_free_texture(Device *device, GpuTexture *texture) {
    disturb(device)->DeleteTextures(1, &texture->handle);
    *texture = (GpuTexture){0};
}

static void attach(Device *device, GpuTarget *target, PixelFormat format, int layer) {
    const Gl *gl = &device->gl;
    TargetOptions options = target->options;
    bool is_depth = format == options.depth;
    GLenum attachment = is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0 + (GLenum)layer;
    if (options.samples > 1) {
        GLuint *storage = &target->multisampled[is_depth];
        gl->GenRenderbuffers(1, storage);
        gl->BindRenderbuffer(GL_RENDERBUFFER, *storage);
        gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, options.samples,
                                           pixel_formats[format].stored, options.width,
                                           options.height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, *storage);
        return;
    }
    GpuTexture *texture = is_depth ? &target->depth : &target->colors[layer];
    *texture = device_make_texture(device, (TextureOptions){options.width, options.height, format});
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture->handle, 0);
}

bool device_fit_target(Device *device, GpuTarget *target, TargetOptions options, Error *error) {
    if (target->framebuffer && memcmp(&target->options, &options, sizeof options) == 0) return true;
    device_free_target(device, target);
    const Gl *gl = disturb(device);
    target->options = options;
    gl->GenFramebuffers(1, &target->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (options.depth) attach(device, target, options.depth, 0);
    if (options.color) {
        GLenum layers[DEVICE_COLOR_LAYERS];
        for (int layer = 0; layer <= options.more_colors; layer++) {
            attach(device, target, options.color, layer);
            layers[layer] = GL_COLOR_ATTACHMENT0 + (GLenum)layer;
        }
        gl->DrawBuffers(1 + options.more_colors, layers);
    } else {
        gl->DrawBuffers(1, &(GLenum){GL_NONE});
        gl->ReadBuffer(GL_NONE);
    }
    GLenum status = gl->CheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status == GL_FRAMEBUFFER_COMPLETE) return true;
    device_free_target(device, target);
    return error_set(error, "the graphics driver cannot make a picture of %dx%d (status 0x%x)",
                     options.width, options.height, status);
}

void device_free_target(Device *device, GpuTarget *target) {
    device->gl.DeleteFramebuffers(1, &target->framebuffer);
    device->gl.DeleteRenderbuffers(COUNT_OF(target->multisampled), target->multisampled);
    for (int i = 0; i < DEVICE_COLOR_LAYERS; i++) device_free_texture(device, &target->colors[i]);
    device_free_texture(device, &target->depth);
    *target = (GpuTarget){0};
}

void device_resolve(Device *device, const GpuTarget *from, const GpuTarget *to) {
    const Gl *gl = &device->gl;
    int width = from->options.width, height = from->options.height;
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    gl->BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void device_read(Device *device, const GpuTarget *target, void *pixels) {
    device->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    device->gl.ReadPixels(0, 0, target->options.width, target->options.height, GL_RGBA,
                          GL_UNSIGNED_BYTE, pixels);
}

void device_start_read(Device *device, const GpuTarget *target, GpuBuffer *buffer) {
    device_fill_buffer(device, buffer, BUFFER_READBACK, NULL, sizeof(uint32_t[4]));
    device->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    device->gl.ReadPixels(0, 0, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, NULL);
    device->gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void device_finish_read(Device *device, GpuBuffer buffer, uint32_t pixel[4]) {
    const Gl *gl = &device->gl;
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, buffer.handle);
    const void *mapped =
        gl->MapBufferRange(GL_PIXEL_PACK_BUFFER, 0, sizeof(uint32_t[4]), GL_MAP_READ_BIT);
    memcpy(pixel, mapped ? mapped : (uint32_t[4]){0}, sizeof(uint32_t[4]));
    if (mapped) gl->UnmapBuffer(GL_PIXEL_PACK_BUFFER);
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}
