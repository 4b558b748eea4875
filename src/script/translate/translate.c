// Puts the file together: the headers, the functions that can be reached, and their tables.
#include <inttypes.h>

#include "script/translate/translator.h"

extern const EmbeddedFolder translation_headers;

typedef struct Writer {
    const Translation *translation;
    const Program *program;
    Arena arena;
    bool *is_reached, *is_selected, *is_called; // by function, and the last two by selector
    NumberList pending;
    NameList included;
    Buffer *out;
} Writer;

Translation *translation_create(void) {
    Translation *translation = memory_allocate(sizeof *translation);
    translation->listener.hear = translate_function;
    return translation;
}

void translation_free(Translation *translation) {
    if (translation) arena_free(&translation->arena);
    memory_free(translation);
}

// Our own headers go in whole, so that the file needs nothing beside it and can be cached alone.
static void include(Writer *self, const char *path) {
    static const char directive[] = "#include \"";
    ARRAY_EACH (known, self->included)
        if (strcmp(*known, path) == 0) return;
    ARRAY_PUSH_IN(&self->arena, self->included, path);
    const char *line = embedded_find(&translation_headers, path).data;
    assert(line);
    for (const char *end; (end = strchr(line, '\n')); line = end + 1) {
        Text text = {line, (size_t)(end + 1 - line)};
        const char *name = line + strlen(directive);
        if (text_starts_with(text, directive))
            include(self, text_copy(&self->arena, (Text){name, strcspn(name, "\"")}));
        else if (!text_starts_with(text, "#pragma once"))
            buffer_text(self->out, text);
    }
}

static void reach(Writer *self, uint32_t function) {
    if (!function || self->is_reached[function]) return;
    self->is_reached[function] = true;
    ARRAY_PUSH_IN(&self->arena, self->pending, function);
}

static uint32_t method_of(const Program *program, uint32_t type, uint32_t selector) {
    const uint32_t *methods = program_script_type(program, type)->methods;
    return methods ? methods[selector] : 0;
}

static void reach_methods(Writer *self, uint32_t selector) {
    if (self->is_selected[selector]) return;
    self->is_selected[selector] = true;
    for (uint32_t type = HEAP_FIRST_OWN_TYPE; type < self->program->types.count; type++)
        reach(self, method_of(self->program, type, selector));
}

static void reach_all(Writer *self) {
    const Program *program = self->program;
    ARRAY_EACH (function, program->initialisers) reach(self, *function);
    for (uint32_t id = 1; id < program->functions.count; id++)
        if (program->functions.items[id].has_static_value) reach(self, id);
    for (uint32_t selector = 0; selector <= SELECTOR_GO_STRING; selector++)
        reach_methods(self, selector);
    while (self->pending.count) {
        const Translated *translated =
            &self->translation->functions.items[self->pending.items[--self->pending.count]];
        ARRAY_EACH (callee, translated->callees) reach(self, *callee);
        ARRAY_EACH (selector, translated->selectors) {
            self->is_called[*selector] = true;
            reach_methods(self, *selector);
        }
    }
}

static void write_declarations(Writer *self) {
    const Program *program = self->program;
    for (uint32_t id = 1; id < program->functions.count; id++)
        if (self->is_reached[id]) buffer_format(self->out, "static CompiledFunction f%u;\n", id);
    buffer_string(self->out, "static CompiledFunction *const functions[] = {\n");
    for (uint32_t id = 0; id < program->functions.count; id++)
        buffer_format(self->out, self->is_reached[id] ? "f%u,\n" : "interpret,\n", id);
    buffer_format(self->out,
                  "};\nconst CompiledCode " TRANSLATION_SYMBOL " = {%" PRIu64 "ull, functions};\n",
                  program_fingerprint(program));
}

// A method is found by a switch on its receiver's type, so that the C compiler can inline it.
static void write_dispatch(Writer *self, uint32_t selector) {
    buffer_format(self->out, "static inline FUNCTION(method%u) {\nswitch (first >> 32) {\n",
                  selector);
    for (uint32_t type = HEAP_FIRST_OWN_TYPE; type < self->program->types.count; type++) {
        uint32_t method = method_of(self->program, type, selector);
        if (method) buffer_format(self->out, "METHOD(%u, f%u)\n", type, method);
    }
    buffer_string(self->out, "}\n__builtin_trap();\n}\n");
}

void translation_write(const Translation *translation, const Program *program,
                       const uint32_t *entries, uint32_t entry_count, Buffer *out) {
    Writer self = {translation, program, .out = out};
    self.is_reached = ARENA_ARRAY(&self.arena, bool, program->functions.count);
    self.is_selected = ARENA_ARRAY(&self.arena, bool, program->selectors.count);
    self.is_called = ARENA_ARRAY(&self.arena, bool, program->selectors.count);
    for (uint32_t i = 0; i < entry_count; i++) reach(&self, entries[i]);
    reach_all(&self);
    include(&self, "script/translate/support.h");
    write_declarations(&self);
    for (uint32_t selector = 0; selector < program->selectors.count; selector++)
        if (self.is_called[selector]) write_dispatch(&self, selector);
    for (uint32_t id = 1; id < program->functions.count; id++) {
        if (!self.is_reached[id]) continue;
        Text body = translation->functions.items[id].body;
        buffer_format(out, "static FUNCTION(f%u) {\n", id);
        buffer_text(out, body);
        if (body.size == 0) buffer_format(out, "INTERPRET(%u)\n", id);
        buffer_string(out, "}\n");
    }
    arena_free(&self.arena);
}
