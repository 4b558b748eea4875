// The compiler from end to end: check, lower what main reaches, optimise, emit.
#include "script/emit/emit.h"
#include "script/lower/compiler.h"
#include "script/syntax/limits.h"

void compiler_error(Compiler *compiler, const char *format, ...) {
    if (compiler->failed) return;
    compiler->failed = true;
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    unit_error(compiler->unit, compiler->position, "%s", cause.data);
    buffer_free(&cause);
}

// The position itself if it is in the project, or else the start of the project's first file.
static Position within_project(const Unit *unit, Position position) {
    Position first = 0;
    ARRAY_EACH (file, unit->files) {
        if (file->is_library) continue;
        if (position >= file->start && position <= file->start + file->text.size) return position;
        if (!first) first = file->start;
    }
    return first;
}

bool compiler_spend(Compiler *compiler, uint64_t steps) {
    if (UNLIKELY((compiler->steps_left -= (int64_t)steps) < 0) && !compiler->failed) {
        compiler->position = within_project(compiler->unit, compiler->position);
        compiler_error(compiler, "the program expands to too much code; check for generic "
                                 "functions or types that each use several instances of the next");
    }
    return !compiler->failed;
}

void compiler_write_type(Compiler *compiler, Type *type, TypeSpelling spelling) {
    if (spelling != SPELL_FOR_ERRORS) {
        if (type->depth > LIMIT_TYPE_NESTING)
            compiler_error(compiler, "a type argument here is nested more than %d levels deep",
                           LIMIT_TYPE_NESTING);
        if (!compiler_spend(compiler, type->weight)) return;
    }
    type_write(compiler->unit, type, spelling, &compiler->spelling);
}

const char *compiler_spell(Compiler *compiler, Type *type, TypeSpelling spelling) {
    compiler->spelling.size = 0;
    compiler_write_type(compiler, type, spelling);
    return text_copy(&compiler->program->arena, buffer_view(&compiler->spelling));
}

static const ReflectType *const *reflect_list(Compiler *compiler, Type *first, TypeList rest) {
    const ReflectType **list =
        ARENA_ARRAY(&compiler->program->arena, const ReflectType *, rest.count + 1);
    uint32_t count = 0;
    if (first) list[count++] = &runtime_type(compiler, first)->reflect;
    for (uint32_t i = 0; i < rest.count; i++)
        list[count++] = &runtime_type(compiler, rest.items[i])->reflect;
    return list;
}

// Lets the host find a function by name.
static void publish(Compiler *compiler, const char *name, uint32_t id, Type *receiver, Type *type) {
    Program *program = compiler->program;
    Signature signature = {reflect_list(compiler, receiver, type->parameters),
                           reflect_list(compiler, NULL, type->results),
                           type->parameters.count + (receiver != NULL), type->results.count};
    program->functions.items[id].signature = signature;
    table_add(&program->functions_by_name, &program->arena, text_of(name))->number = id;
}

static void request_type(Compiler *compiler, Symbol *symbol) {
    Type *pointer = type_pointer(compiler->unit, symbol->type);
    runtime_type(compiler, pointer);
    MemberList methods = type_methods(compiler->unit, pointer);
    for (uint32_t i = 0; i < methods.count; i++) {
        const Member *method = &methods.items[i];
        uint32_t id = method_wrapper(compiler, JOB_METHOD_EXPRESSION, pointer, method);
        if (symbol->package != compiler->unit->main) continue;
        const char *name = text_format(&compiler->arena, "(*%s).%s", symbol->name->text.data,
                                       method->name->text.data);
        publish(compiler, name, id, pointer, method->type);
    }
}

// All of a project's declarations are compiled, used or not: the host may call them, and state
// carried over from earlier code may refer to them.
static void request_declaration(Compiler *compiler, Symbol *symbol) {
    compiler->position = symbol->position;
    if (text_is(symbol->name->text, "_") || !symbol->type || symbol->type->is_generic) return;
    if (symbol->kind == SYMBOL_VARIABLE) global_offset(compiler, symbol);
    if (symbol->kind == SYMBOL_TYPE && symbol->type->symbol == symbol &&
        type_underlying(compiler->unit, symbol->type)->kind != TYPE_INTERFACE)
        request_type(compiler, symbol);
    if (symbol->kind == SYMBOL_FUNCTION && symbol->function->type_parameters.count == 0) {
        uint32_t id = function_instance(compiler, symbol->function, (TypeList){0});
        if (symbol->package == compiler->unit->main)
            publish(compiler, symbol->name->text.data, id, NULL, symbol->type);
        if (symbol->package->module)
            publish(compiler,
                    text_format(&compiler->arena, "%s.%s", symbol->package->path,
                                symbol->name->text.data),
                    id, NULL, symbol->type);
    }
}

static void lower_reachable(Compiler *compiler) {
    uint32_t done = 0;
    do {
        while (done < compiler->jobs.count && !compiler->failed) {
            Job job = compiler->jobs.items[done++];
            arena_reset(&compiler->scratch);
            lower_job(compiler, &job);
        }
        runtime_types_close(compiler);
    } while (done < compiler->jobs.count && !compiler->failed);
}

static void add_initialiser(Compiler *compiler, const Package *package, uint32_t function) {
    Program *program = compiler->program;
    if (package->module)
        ARRAY_PUSH_IN(&program->arena, program->modules[package->module - 1].initialisers,
                      function);
    else
        ARRAY_PUSH_IN(&program->arena, program->initialisers, function);
}

static void request_export(Compiler *compiler, const char *name) {
    const char *dot = strrchr(name, '.');
    Package *package = unit_find_package(
        compiler->unit, text_copy(&compiler->arena, (Text){name, (size_t)(dot - name)}));
    Symbol *symbol = package ? unit_find_symbol(compiler->unit, package, dot + 1) : NULL;
    if (!symbol) return;
    compiler->wants_slices = true;
    publish(compiler, name, function_instance(compiler, symbol->function, (TypeList){0}), NULL,
            symbol->type);
}

static void request_host_types(Compiler *compiler) {
    const FileSystem *host = &compiler->desc->packages;
    ARRAY_EACH (package, compiler->unit->packages) {
        NameList files = {0};
        if ((*package)->is_library)
            host->list(host->context, (*package)->path, &compiler->arena, &files);
        for (uint32_t i = 0; files.count && i < (*package)->symbols.count; i++) {
            const Symbol *symbol = (*package)->symbols.items[i];
            if (symbol->kind > SYMBOL_TYPE || !symbol->name->is_exported) continue;
            Type *type = unit_find_symbol(compiler->unit, *package, symbol->name->text.data)->type;
            if (symbol->kind == SYMBOL_TYPE && !type->is_generic) runtime_type(compiler, type);
        }
    }
}

static void begin_modules(Compiler *compiler) {
    Program *program = compiler->program;
    program->module_count = compiler->desc->modules.count;
    program->modules = ARENA_ARRAY(&program->arena, ProgramModule, program->module_count);
    compiler->modules = ARENA_ARRAY(&compiler->arena, Record, program->module_count);
    for (uint32_t i = 0; i < program->module_count; i++) {
        const char *path = text_copy(&program->arena, text_of(compiler->desc->modules.items[i]));
        program->modules[i] =
            (ProgramModule){path, .current = record_add(compiler, &compiler->shared, path,
                                                        type_any(compiler->unit))};
        // So that no instance is empty, and each has an address of its own.
        record_add(compiler, &compiler->modules[i], "_", type_basic(compiler->unit, TYPE_BOOL));
    }
}

static void finish_variables(Compiler *compiler) {
    Program *program = compiler->program;
    program->instance_type = record_finish(compiler, &compiler->instance, "package main");
    program->shared_type = record_finish(compiler, &compiler->shared, "packages");
    for (uint32_t i = 0; i < program->module_count; i++)
        program->modules[i].pointer_type = record_pointer(
            compiler, record_finish(compiler, &compiler->modules[i], program->modules[i].path));
}

static void lower_program(Compiler *compiler) {
    Unit *unit = compiler->unit;
    begin_modules(compiler);
    ARRAY_EACH (name, compiler->desc->exports) request_export(compiler, *name);
    if (compiler->wants_slices) request_host_types(compiler);
    uint32_t *variables = ARENA_ARRAY(&compiler->arena, uint32_t, unit->packages.count);
    for (uint32_t i = 0; i < unit->packages.count; i++) {
        Package *package = unit->packages.items[i];
        ARRAY_EACH (init, package->inits) function_instance(compiler, *init, (TypeList){0});
        if (package->is_library) continue;
        ARRAY_EACH (symbol, package->symbols) request_declaration(compiler, *symbol);
        if (package->initialisers.count)
            variables[i] = initialisers_function(compiler, package, package->initialisers.items,
                                                 package->initialisers.count);
    }
    lower_reachable(compiler);
    for (uint32_t i = 0; i < unit->packages.count && !compiler->failed; i++) {
        Package *package = unit->packages.items[i];
        if (variables[i]) add_initialiser(compiler, package, variables[i]);
        ARRAY_EACH (initialiser, package->initialisers) {
            const TableValue *used =
                table_find(&compiler->library_initialisers, TABLE_KEY(initialiser));
            if (used) add_initialiser(compiler, package, (uint32_t)used->number);
        }
        ARRAY_EACH (init, package->inits)
            add_initialiser(compiler, package, function_instance(compiler, *init, (TypeList){0}));
    }
    if (compiler->failed) return;
    finish_variables(compiler);
    runtime_types_finish(compiler);
}

// Errors at run time quote the source, and snapshots must know the code they belong to.
static void keep_sources(Compiler *compiler) {
    Program *program = compiler->program;
    ARRAY_EACH (file, compiler->unit->files) {
        ProgramFile kept = {text_copy(&program->arena, text_of(file->name)),
                            {text_copy(&program->arena, file->text), file->text.size},
                            file->start,
                            file->is_library};
        ARRAY_PUSH_IN(&program->arena, program->files, kept);
        program->identity =
            hash_mix(program->identity) + hash_bytes(file->text.data, file->text.size);
        if (!file->is_library && !program->functions.items[0].position)
            program->functions.items[0].position = file->start;
    }
}

static void generate(Compiler *compiler) {
    IrProgram *ir = &compiler->ir;
    if (!compiler->desc->unoptimised) ir_optimise(ir);
    uint32_t too_large =
        emit_program(ir, !compiler->desc->unoptimised, (Listener *)compiler->desc->translation);
    if (!too_large) return;
    const ScriptFunction *function = &compiler->program->functions.items[too_large];
    compiler->position = function->position;
    compiler_error(compiler,
                   "%s has too many values alive at once; split it into smaller functions",
                   function->name);
}

bool program_check(const ProgramDesc *desc, ErrorList *errors) {
    Unit *unit = unit_load(desc, errors);
    bool is_sound = unit != NULL;
    unit_free(unit);
    return is_sound;
}

Program *program_compile(const ProgramDesc *desc, ErrorList *errors) {
    Unit *unit = unit_load(desc, errors);
    if (!unit) return NULL;
    Program *program = memory_allocate(sizeof *program);
    Compiler compiler = {.desc = desc, .unit = unit, .program = program, .ir.program = program};
    compiler.steps_left = MOST_STEPS;
    ARRAY_EACH (file, unit->files)
        compiler.steps_left += MOST_STEPS_PER_BYTE * (int64_t)file->text.size;
    program->context = desc->context;
    ARRAY_PUSH(program->sites, {0});
    function_add(&compiler, (ScriptFunction){.name = "", .is_wrapper = true}, NULL);
    runtime_types_begin(&compiler);
    lower_program(&compiler);
    if (!compiler.failed) generate(&compiler);
    if (!compiler.failed) keep_sources(&compiler);

    ARRAY_EACH (function, compiler.ir.functions) ir_function_free(*function);
    arena_free(&compiler.ir.scratch);
    arena_free(&compiler.scratch);
    arena_free(&compiler.arena);
    buffer_free(&compiler.spelling);
    unit_free(unit);
    if (!compiler.failed) return program;
    program_free(program);
    return NULL;
}
