// Numbers and names for the functions a program needs. Generic ones get an instance for each list
// of type arguments. Names stay the same across unrelated edits, since a reload matches by them.
#include "script/lower/compiler.h"
#include "script/natives/natives.h"

uint32_t function_add(Compiler *compiler, ScriptFunction function, Type *type) {
    Program *program = compiler->program;
    uint32_t id = program->functions.count;
    function.name = text_copy(&program->arena, text_of(function.name));
    function.value_type = type ? type_underlying(compiler->unit, type)->id + 1 : 0;
    ARRAY_PUSH(program->functions, function);
    ARRAY_PUSH_IN(&compiler->arena, compiler->ir.functions,
                  ir_function_create(&compiler->arena, id));
    compiler_spend(compiler, STEPS_OF_AN_INSTANCE);
    return id;
}

static uint32_t queue(Compiler *compiler, Job job, ScriptFunction function, Type *type) {
    job.id = function_add(compiler, function, type);
    ARRAY_PUSH_IN(&compiler->arena, compiler->jobs, job);
    return job.id;
}

// "main.Init", "main.(*Game).Step", "main.Stack[int].Len", "slices.Sort[[]int,int]"
static const char *instance_name(Compiler *compiler, Function *function, TypeList arguments) {
    Buffer *name = &compiler->spelling;
    name->size = 0;
    buffer_format(name, "%s.", function->package->path);
    Type *receiver = function->receiver ? function->receiver->type : NULL;
    bool is_pointer = receiver && receiver->kind == TYPE_POINTER;
    if (is_pointer) buffer_string(name, "(*");
    Symbol *first = is_pointer ? receiver->element->symbol
                    : receiver ? receiver->symbol
                               : function->symbol;
    buffer_text(name, first->name->text);
    for (uint32_t i = 0; i < arguments.count; i++) {
        buffer_byte(name, i ? ',' : '[');
        compiler_write_type(compiler, arguments.items[i], SPELL_UNIQUELY);
    }
    if (arguments.count) buffer_byte(name, ']');
    if (is_pointer) buffer_byte(name, ')');
    if (receiver) buffer_format(name, ".%s", function->symbol->name->text.data);
    for (uint32_t i = 0; i < function->package->inits.count; i++)
        if (function->package->inits.items[i] == function) buffer_format(name, ".%u", i);
    return text_copy(&compiler->arena, buffer_view(name));
}

uint32_t function_instance(Compiler *compiler, Function *function, TypeList arguments) {
    Buffer *key = &compiler->spelling;
    key->size = 0;
    buffer_append(key, &function, sizeof(Function *));
    buffer_append(key, arguments.items, arguments.count * sizeof(Type *));
    TableValue *known = table_add(&compiler->instances, &compiler->arena, buffer_view(key));
    if (known->number) return (uint32_t)known->number;
    if (!unit_check_body(compiler->unit, function)) {
        compiler->failed = true;
        return 0;
    }
    arguments.items =
        arena_copy(&compiler->arena, arguments.items, arguments.count * sizeof(Type *));
    Type *type =
        type_substitute(compiler->unit, function->type, function->type_parameters, arguments);
    ScriptFunction description = {.name = instance_name(compiler, function, arguments),
                                  .position = function->position,
                                  .is_library = function->package->is_library};
    Job job = {.kind = JOB_FUNCTION, .function = function, .type_arguments = arguments};
    return (uint32_t)(known->number =
                          queue(compiler, job, description, function->receiver ? NULL : type));
}

uint32_t method_wrapper(Compiler *compiler, JobKind kind, Type *receiver, const Member *member) {
    bool is_pointer = receiver->kind == TYPE_POINTER;
    if (is_pointer) kind = JOB_METHOD_EXPRESSION; // an interface holds a pointer as it is
    if (member->function && member->path_length == 0 && member->pointer_receiver == is_pointer &&
        kind == JOB_METHOD_EXPRESSION)
        return function_instance(compiler, member->function,
                                 (is_pointer ? receiver->element : receiver)->arguments);

    uintptr_t key[] = {kind, (uintptr_t)receiver, (uintptr_t)member->name,
                       (uintptr_t)member->package};
    TableValue *known = table_add(&compiler->instances, &compiler->arena, TABLE_KEY(key));
    if (known->number) return (uint32_t)known->number;
    ScriptFunction description = {
        .name = text_format(&compiler->arena, "(%s).%s%s",
                            compiler_spell(compiler, receiver, SPELL_UNIQUELY),
                            member->name->text.data, kind == JOB_DYNAMIC_METHOD ? "-boxed" : ""),
        .position = member->function ? member->function->position : compiler->position,
        .is_wrapper = true};
    Job job = {.kind = kind, .receiver = receiver, .member = member};
    return (uint32_t)(known->number = queue(compiler, job, description, NULL));
}

uint32_t initialisers_function(Compiler *compiler, Package *package, const Initialiser *first,
                               uint32_t count) {
    ScriptFunction description = {.name = text_format(&compiler->arena, "%s.init", package->path),
                                  .position = first->value->position,
                                  .is_library = package->is_library};
    Job job = {.kind = JOB_INITIALISERS, .initialisers = first, .initialiser_count = count};
    return queue(compiler, job, description, NULL);
}

uint32_t native_number(Compiler *compiler, NativeFunction *function) {
    Program *program = compiler->program;
    TableValue *known = table_add(&compiler->natives, &compiler->arena, TABLE_KEY(function));
    if (!known->number) {
        ARRAY_PUSH_IN(&program->arena, program->natives, function);
        known->number = program->natives.count;
    }
    return (uint32_t)known->number - 1;
}

static NativeFunction *find_native(const Native *natives, const char *name) {
    for (; natives && natives->name; natives++)
        if (strcmp(natives->name, name) == 0) return natives->function;
    return NULL;
}

NativeFunction *native_named(Compiler *compiler, const char *name) {
    NativeFunction *found = find_native(compiler->desc->natives, name);
    for (const Native *const *table = library_natives; *table && !found; table++)
        found = find_native(*table, name);
    return found;
}
