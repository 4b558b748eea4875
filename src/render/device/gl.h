// What the device's own files share: the table of GL functions, and the Device itself.
#pragma once

#include <GLES3/gl3.h>

#include "render/device/device.h"

// clang-format off
#define GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindBufferBase) X(BindFramebuffer) \
    X(BindRenderbuffer) X(BindTexture) X(BindVertexArray) X(BlendFunc) X(BlitFramebuffer) \
    X(BufferData) X(BufferSubData) X(CheckFramebufferStatus) X(Clear) X(ClearColor) \
    X(CompileShader) X(CreateProgram) X(CreateShader) X(DeleteBuffers) X(DeleteFramebuffers) \
    X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteShader) X(DeleteTextures) \
    X(DeleteVertexArrays) X(DepthFunc) X(DepthMask) X(Disable) X(DisableVertexAttribArray) \
    X(DrawArraysInstanced) X(DrawBuffers) X(DrawElementsInstanced) X(Enable) \
    X(EnableVertexAttribArray) X(FramebufferRenderbuffer) X(FramebufferTexture2D) X(FrontFace) \
    X(GenBuffers) X(GenFramebuffers) X(GenRenderbuffers) X(GenTextures) X(GenVertexArrays) \
    X(GenerateMipmap) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) \
    X(GetShaderiv) X(GetString) X(GetStringi) X(GetUniformBlockIndex) X(GetUniformLocation) \
    X(LinkProgram) X(PixelStorei) X(ReadBuffer) X(ReadPixels) X(RenderbufferStorageMultisample) \
    X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform1i) \
    X(UniformBlockBinding) X(UseProgram) X(VertexAttribDivisor) X(VertexAttribPointer) X(Viewport) \
    X(ClearBufferuiv) X(Finish) X(MapBufferRange) X(Scissor) X(UnmapBuffer)
// clang-format on

typedef struct Gl {
#define X(name) __typeof__(gl##name) *name;
    GL_FUNCTIONS(X)
#undef X
} Gl;

struct Device {
    Gl gl;
    bool is_es, has_anisotropy;
    DeviceLimits limits;
    char driver[256];
    RenderStatistics statistics;
    GLuint vertex_array;
    bool draws_integers;         // whether the current target holds them
    uint32_t enabled_attributes; // a bit for each location
    // A draw sets only what differs from the last one. Whatever else binds something in GL clears
    // `last_is_bound`.
    DrawCall last;
    bool last_is_bound;
};
