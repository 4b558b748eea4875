// The public embedding API. The host's functions become package "host", whose generated Go passes
// every call through one native.
#include "script/foreign.h"

struct pawl_script {
    pawl_script_desc desc;
    Text host_source;
    Program *program;
    Vm *vm;
    Buffer error;
    Arena arena, strings; // `strings` lasts for one callback or result
    bool is_running;
};

static bool call_host(Vm *vm, Slot *slots) {
    pawl_script *script = vm_host(vm);
    arena_reset(&script->strings);
    return foreign_call(vm, slots, &script->desc.functions[slots[0].bits], script->desc.context,
                        &script->strings);
}

static Text write_host_package(pawl_script *script) {
    Buffer out = {0};
    buffer_string(&out, "package host\n" FOREIGN_PRELUDE);
    for (size_t i = 0; i < script->desc.function_count; i++)
        foreign_write_function(&out, &script->desc.functions[i], i);
    Text source = {text_copy(&script->arena, buffer_view(&out)), out.size};
    buffer_free(&out);
    return source;
}

static bool fail(pawl_script *script, const Error *error) {
    error_write(error, &script->error);
    return false;
}

static bool is_free(pawl_script *script) {
    script->error.size = 0;
    if (script->is_running)
        buffer_string(&script->error, "a host function cannot call back into its script\n");
    return !script->is_running;
}

static Program *compile(pawl_script *script, const char *source, ErrorList *errors) {
    static const Native natives[] = {{"host.call", call_host}, {0}};
    EmbeddedFolder project = {&(EmbeddedFile){script->desc.name, text_of(source ? source : "")}, 1};
    EmbeddedFolder packages = {&(EmbeddedFile){"host/host.go", script->host_source}, 1};
    return program_compile(&(ProgramDesc){.project = embedded_file_system(&project),
                                          .file = script->desc.name,
                                          .folder = "",
                                          .packages = embedded_file_system(&packages),
                                          .natives = natives},
                           errors);
}

bool pawl_script_reload(pawl_script *script, const char *source) {
    if (!is_free(script)) return false;
    ErrorList errors = {0}, notes = {0};
    Error error;
    VmDesc desc = {.host = script,
                   .seed = script->desc.seed,
                   .budget = script->desc.budget,
                   .heap_limit = script->desc.heap_limit};
    Program *program = compile(script, source, &errors);
    script->is_running = true;
    Vm *vm = program ? vm_create(program, &desc, &error) : NULL;
    script->is_running = false;
    bool succeeded = vm && (!script->vm || vm_migrate(script->vm, vm, NULL, 0, &notes, &error));
    script->error.size = 0;
    if (program && !succeeded) fail(script, &error);
    ARRAY_EACH (each, errors) fail(script, each);
    vm_destroy(succeeded ? script->vm : vm);
    program_free(succeeded ? script->program : program);
    if (succeeded) script->vm = vm, script->program = program;
    ARRAY_FREE(errors);
    ARRAY_FREE(notes);
    return succeeded;
}

pawl_script *pawl_script_open(const pawl_script_desc *desc) {
    pawl_script *script = memory_allocate(sizeof *script);
    pawl_function *functions =
        arena_copy(&script->arena, desc->functions, desc->function_count * sizeof *functions);
    for (size_t i = 0; i < desc->function_count; i++)
        functions[i].name = text_copy(&script->arena, text_of(functions[i].name));
    script->desc = *desc;
    script->desc.functions = functions;
    script->desc.name = text_copy(&script->arena, text_of(desc->name ? desc->name : "main.go"));
    script->host_source = write_host_package(script);
    pawl_script_reload(script, desc->source);
    return script;
}

void pawl_script_close(pawl_script *script) {
    if (!script) return;
    vm_destroy(script->vm);
    program_free(script->program);
    buffer_free(&script->error);
    arena_free(&script->arena);
    arena_free(&script->strings);
    memory_free(script);
}

const char *pawl_script_error(const pawl_script *script) {
    return script->error.size ? script->error.data : NULL;
}

static bool check_call(Signature signature, const char *name, const pawl_value *arguments,
                       size_t count, Error *error) {
    if (signature.parameter_count != count || count > PAWL_MOST_ARGUMENTS)
        return error_set(error, "%s takes %u arguments (C can give up to %d), and was given %zu",
                         name, signature.parameter_count, PAWL_MOST_ARGUMENTS, count);
    for (size_t i = 0; i < count; i++)
        if (!arguments[i].kind || arguments[i].kind != foreign_kind_of(signature.parameters[i]))
            return error_set(error, "argument %zu of %s must be %s, not %s", i + 1, name,
                             signature.parameters[i]->name, foreign_kind_name(arguments[i].kind));
    if (signature.result_count > 1 ||
        (signature.result_count && !foreign_kind_of(signature.results[0])))
        return error_set(error, "%s must return nothing, or one bool, int, float64 or string",
                         name);
    return true;
}

static bool call(pawl_script *script, uint32_t function, const pawl_value *arguments, size_t count,
                 Slot *slots, Error *error) {
    for (size_t i = 0; i < count; i++)
        if (!foreign_to_slot(script->vm, arguments[i], &slots[i]))
            return vm_fail_call(script->vm, error);
    script->vm->kept.count = 0;
    script->is_running = true;
    bool succeeded = vm_call(script->vm, function, slots, error);
    script->is_running = false;
    script->error.size = 0;
    return succeeded;
}

bool pawl_script_call(pawl_script *script, const char *name, const pawl_value *arguments,
                      size_t count, pawl_value *result) {
    if (!script->vm || !is_free(script)) return false;
    Error error;
    Slot slots[PAWL_MOST_ARGUMENTS];
    uint32_t function = program_find_function(script->program, name);
    Signature signature = program_signature(script->program, function);
    if (!function) error_set(&error, "there is no function %s", name);
    if (!function || !check_call(signature, name, arguments, count, &error)) {
        program_locate_function(script->program, function, &error);
        return fail(script, &error);
    }
    if (!call(script, function, arguments, count, slots, &error)) return fail(script, &error);
    arena_reset(&script->strings);
    if (result)
        *result = signature.result_count
                      ? foreign_from_slot(script->vm, foreign_kind_of(signature.results[0]),
                                          slots[0], &script->strings)
                      : (pawl_value){PAWL_NOTHING};
    return true;
}
