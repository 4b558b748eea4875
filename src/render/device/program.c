// Building GPU programs from the embedded shader files.
#include <stdio.h>
#include <stdlib.h>

#include "render/device/gl.h"

// A game's own source has its lines numbered from here, since drivers differ in how they name
// files.
enum { CUSTOM_LINES = 100000 };

extern const EmbeddedFolder render_shaders;

static const char es_preamble[] = "#version 300 es\n"
                                  "precision highp float;\n"
                                  "precision highp int;\n"
                                  "precision highp sampler2D;\n"
                                  "precision highp usampler2D;\n"
                                  "precision highp sampler2DShadow;\n";
static const char desktop_preamble[] = "#version 330 core\n";

// Appends a shader file with its includes, keeping each file's own line numbers.
static void append_file(Buffer *out, const char *path, Text custom) {
    if (strcmp(path, "custom") == 0) {
        buffer_format(out, "#line %d\n%.*s\n", CUSTOM_LINES + 1, TEXT_ARGUMENTS(custom));
        return;
    }
    Text source = embedded_find(&render_shaders, path);
    assert(source.data);
    buffer_string(out, "#line 1\n");
    const char *line = source.data;
    for (int number = 1; *line; number++) {
        size_t size = strcspn(line, "\n");
        char included[64];
        if (sscanf(line, "#include \"%63[^\"]\"", included) == 1) {
            append_file(out, included, custom);
            buffer_format(out, "#line %d", number + 1);
        } else {
            buffer_append(out, line, size);
        }
        buffer_byte(out, '\n');
        line += size + (line[size] != 0);
    }
}

// Reports the first complaint about a line of the game's source, or else the whole log.
static void blame_custom(const char *log, const ProgramOptions *options, Error *error) {
    for (const char *at = log; *at; at++) {
        char *end;
        long line = strtol(at, &end, 10) - CUSTOM_LINES;
        const char *cause = strstr(end, ": ");
        if (line <= 0 || line >= CUSTOM_LINES || !cause) continue;
        cause += strspn(cause, ": ");
        if (text_starts_with(text_of(cause), "warning")) continue;
        if (text_starts_with(text_of(cause), "error: ")) cause += strlen("error: ");
        error_set(error, "%.*s", (int)strcspn(cause, "\n"), cause);
        size_t offset = 0;
        while (line > 1 && offset < options->custom.size)
            line -= options->custom.data[offset++] == '\n';
        error_at(error, options->custom_path, options->custom,
                 offset + strspn(options->custom.data + offset, " \t"));
        return;
    }
    error_set(error, "%.*s; a surface shader defines: void surface(inout Surface s)",
              (int)strcspn(log, "\n"), log);
    error_in_file(error, options->custom_path);
}

static bool attach_shader(Device *device, GLuint program, GLenum stage, const char *path,
                          const ProgramOptions *options, Error *error) {
    const Gl *gl = &device->gl;
    Buffer source = {0};
    buffer_string(&source, device->is_es ? es_preamble : desktop_preamble);
    if (options->defines) buffer_string(&source, options->defines);
    append_file(&source, path, options->custom);
    GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, 1, &(const GLchar *){source.data}, NULL);
    gl->CompileShader(shader);
    buffer_free(&source);

    GLint compiled = 0;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        gl->AttachShader(program, shader);
    } else {
        char log[900] = "";
        gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
        error_set(error, "%s cannot compile this shader: %s", device->driver, log);
        error_in_file(error, path);
        if (options->custom_path) blame_custom(log, options, error);
    }
    gl->DeleteShader(shader); // the program keeps it for as long as it needs to
    return compiled;
}

static bool link_program(Device *device, GLuint program, const char *path, Error *error) {
    GLint linked = 0;
    device->gl.LinkProgram(program);
    device->gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[512] = "";
    device->gl.GetProgramInfoLog(program, sizeof log, NULL, log);
    error_set(error, "%s cannot link this shader: %s", device->driver, log);
    return error_in_file(error, path);
}

static void assign_slots(const Gl *gl, GLuint program, const ProgramOptions *options) {
    gl->UseProgram(program);
    for (GLuint slot = 0; slot < DEVICE_BLOCK_SLOTS; slot++) {
        if (!options->blocks[slot]) continue;
        GLuint index = gl->GetUniformBlockIndex(program, options->blocks[slot]);
        if (index != GL_INVALID_INDEX) gl->UniformBlockBinding(program, index, slot);
    }
    for (GLint slot = 0; slot < DEVICE_TEXTURE_SLOTS; slot++)
        if (options->textures[slot])
            gl->Uniform1i(gl->GetUniformLocation(program, options->textures[slot]), slot);
}

bool device_need_program(Device *device, GpuProgram *program, const ProgramOptions *options,
                         Error *error) {
    if (program->handle) return true;
    device->last_is_bound = false;
    GLuint handle = program->handle = device->gl.CreateProgram();
    if (!attach_shader(device, handle, GL_VERTEX_SHADER, options->vertex, options, error) ||
        !attach_shader(device, handle, GL_FRAGMENT_SHADER, options->fragment, options, error) ||
        !link_program(device, handle,
                      options->custom_path ? options->custom_path : options->fragment, error)) {
        device_free_program(device, program);
        return false;
    }
    assign_slots(&device->gl, handle, options);
    return true;
}

void device_free_program(Device *device, GpuProgram *program) {
    device->last_is_bound = false;
    device->gl.DeleteProgram(program->handle);
    *program = (GpuProgram){0};
}
