// Entity scripts. Each is a module of the program, and an entity's Script holds an instance of it.
#include <strings.h>

#include "base/suggest.h"
#include "sim/world/binding.h"

// The layout of world.Script.
typedef struct Script {
    String path;
    Interface variables; // nil until it has started
} Script;

static uint32_t find_hook(const Program *program, const char *path, const char *name,
                          const char *parameter, const char *spelling, Arena *arena,
                          ErrorList *errors) {
    uint32_t function = program_find_function(program, text_format(arena, "%s.%s", path, name));
    Signature signature = program_signature(program, function);
    if (!function ||
        (signature.result_count == 0 && signature.parameter_count == (parameter != NULL) &&
         (!parameter || strcmp(signature.parameters[0]->name, parameter) == 0)))
        return function;
    Error error;
    error_set(&error, "%s has the wrong signature; it must be: func %s(%s)", name, name, spelling);
    program_locate_function(program, function, &error);
    ARRAY_PUSH(*errors, error);
    return 0;
}

ScriptHooks *scripts_find_hooks(const Program *program, Arena *arena, ErrorList *errors) {
    ScriptHooks *hooks = ARENA_ARRAY(arena, ScriptHooks, program->module_count);
    for (uint32_t i = 0; i < program->module_count; i++) {
        const char *path = program->modules[i].path;
        hooks[i].start = find_hook(program, path, "OnStart", NULL, "", arena, errors);
        hooks[i].update =
            find_hook(program, path, "OnUpdate", "float64", "dt float64", arena, errors);
        hooks[i].message =
            find_hook(program, path, "OnMessage", "interface {}", "message any", arena, errors);
        hooks[i].destroy = find_hook(program, path, "OnDestroy", NULL, "", arena, errors);
        for (int has_ended = 0; has_ended < 2; has_ended++)
            hooks[i].collision[has_ended] =
                find_hook(program, path, has_ended ? "OnCollisionEnd" : "OnCollision",
                          "physics.Collision", "c physics.Collision", arena, errors);
    }
    return hooks;
}

const ProgramModule *scripts_find(const Program *program, Text path, Error *error) {
    Suggestion suggestion = {path};
    for (const ProgramModule *module = program->modules;
         module < program->modules + program->module_count; module++) {
        const char *own = module->path + strlen("assets/");
        if (strlen(own) == path.size && strncasecmp(own, path.data, path.size) == 0) return module;
        suggestion_consider(&suggestion, text_of(own));
    }
    if (suggestion.best.size)
        error_set(error, "there is no script \"%.*s\" (did you mean \"%.*s\"?)",
                  TEXT_ARGUMENTS(path), TEXT_ARGUMENTS(suggestion.best));
    else
        error_set(error,
                  "there is no script \"%.*s\": a script is a .go or .gos file in assets/scripts/, "
                  "named as \"scripts/FILE\"",
                  TEXT_ARGUMENTS(path));
    return NULL;
}

// The types of the modules' instances were made in a row, each followed by its pointer.
static const ProgramModule *module_of(const Program *program, Interface variables) {
    return &program->modules[(variables.type - program->modules[0].pointer_type) / 2];
}

static const ScriptHooks *hooks_of(const Vm *vm, Interface variables) {
    return &binding_of(vm)
                ->game->script_hooks[module_of(vm->program, variables) - vm->program->modules];
}

static void write_interface(Vm *vm, Ref at, Interface value) {
    memcpy(space_at(vm->space, at), &value, sizeof value);
    heap_dirty_card(vm->space.base, at);
}

// Who is running: an entity, and its instance of a module.
typedef struct Turn {
    Entity entity;
    Interface variables;
    Ref self; // the variable behind world.Self
} Turn;

ALWAYS_INLINE bool call_with(Vm *vm, Turn turn, uint32_t function, Slot *slots, uint32_t count) {
    if (!function) return true;
    Ref current = vm->shared + module_of(vm->program, turn.variables)->current;
    Interface outer = *(Interface *)space_at(vm->space, current);
    Entity *self = space_at(vm->space, turn.self), outer_entity = *self;
    if (outer.data) vm_keep(vm, outer.data);
    write_interface(vm, current, turn.variables);
    *self = turn.entity;
    bool succeeded = vm_invoke(vm, function, 0, slots, count, 0);
    write_interface(vm, current, outer);
    *self = outer_entity;
    return succeeded;
}

static bool call_as(Vm *vm, Turn turn, uint32_t function, Slot argument) {
    return call_with(vm, turn, function, &argument, 1);
}

static bool make_instance(Vm *vm, const ProgramModule *module, Turn *turn) {
    turn->variables =
        (Interface){vm_new(vm, vm->space.types[module->pointer_type]->element->number, 1),
                    module->pointer_type};
    if (!turn->variables.data) return false;
    ARRAY_EACH (initialiser, module->initialisers)
        if (!call_as(vm, *turn, *initialiser, (Slot){0})) return false;
    return true;
}

// Fills in the turn's variables, which the script gets, with its OnStart, when first needed.
static bool start(Vm *vm, Ref component, Turn *turn) {
    const Script *script = space_at(vm->space, component);
    turn->variables = script->variables;
    if (LIKELY(turn->variables.type)) return true;
    Error error;
    const ProgramModule *module =
        scripts_find(vm->program, space_text(vm->space, script->path), &error);
    if (!module) return vm_panic(vm, "world: %s", error.cause);
    if (!make_instance(vm, module, turn)) return false;
    write_interface(vm, component + offsetof(Script, variables), turn->variables);
    return call_as(vm, *turn, hooks_of(vm, turn->variables)->start, (Slot){0});
}

// Calls `visit` for each entity with a Script, with changes deferred.
ALWAYS_INLINE bool each_script(Vm *vm, Ref self, bool (*visit)(Vm *, Ref, Turn, const void *),
                               const void *context) {
    Binding *binding = binding_of(vm);
    uint32_t query = world_open(binding->world, &(WorldTerm){WORLD_WITH, binding->script}, 1),
             kept = vm->kept.count;
    for (const WorldBatch *batch; (batch = world_next(binding->world, query));) {
        const uint32_t *rows = space_at(vm->space, batch->rows), count = batch->count,
                       first = batch->columns[0];
        for (uint32_t row = 0; row < count; row++, vm->kept.count = kept)
            if (!visit(vm, first + row * (Ref)sizeof(Script),
                       (Turn){world_entity_at(binding->world, rows[row]), .self = self}, context))
                return false;
    }
    return binding_check(binding, world_close(binding->world, query));
}

static bool update(Vm *vm, Ref component, Turn turn, const void *dt) {
    return start(vm, component, &turn) &&
           call_as(vm, turn, hooks_of(vm, turn.variables)->update, *(const Slot *)dt);
}

static bool run_scripts(Vm *vm, Slot *slots) {
    return each_script(vm, slots[1].ref, update, &slots[0]);
}

static bool end_script(Vm *vm, Slot *slots) {
    Binding *binding = binding_of(vm);
    const Script *script =
        space_at(vm->space, world_get(binding->world, slots[0].integer, binding->script));
    Turn turn = {slots[0].integer, script->variables, slots[1].ref};
    return !turn.variables.type ||
           call_as(vm, turn, hooks_of(vm, turn.variables)->destroy, (Slot){0});
}

static bool send(Vm *vm, Slot *slots) {
    Binding *binding = binding_of(vm);
    Turn turn = {slots[0].integer, .self = slots[2].ref};
    Ref component = world_get(binding->world, turn.entity, binding->script);
    slots[0].bits = false;
    if (!component) return true;
    vm_keep(vm, component);
    world_defer(binding->world);
    bool succeeded = start(vm, component, &turn) &&
                     call_as(vm, turn, hooks_of(vm, turn.variables)->message, slots[1]);
    slots[0].bits = succeeded && hooks_of(vm, turn.variables)->message;
    if (!succeeded) return world_abandon(binding->world);
    return binding_check(binding, world_resume(binding->world));
}

bool scripts_collide(Vm *vm, Entity entity, bool has_ended, Slot *collision, uint32_t slot_count) {
    const Binding *binding = binding_of(vm);
    Turn turn = {entity, .self = binding->self};
    Ref component = world_get(binding->world, entity, binding->script);
    return !component || (start(vm, component, &turn) &&
                          call_with(vm, turn, hooks_of(vm, turn.variables)->collision[has_ended],
                                    collision, slot_count));
}

static bool was_carried_over(const ReflectType *type, const ReflectField *field) {
    for (uint32_t i = 0; i < type->field_count; i++)
        if (strcmp(type->fields[i].name, field->name) == 0)
            return vm_can_migrate(type->fields[i].type, field->type);
    return false;
}

static bool add_variables(Vm *vm, Ref component, Turn turn, const void *old_program) {
    Interface running = ((const Script *)space_at(vm->space, component))->variables;
    if (!running.type) return true;
    const ProgramModule *module = module_of(vm->program, running);
    const ReflectType *new = vm->space.types[running.type]->element;
    const ReflectType *old =
        program_type(old_program, program_find_type(old_program, module->path));
    for (const ReflectField *field = new->fields; field < new->fields + new->field_count; field++) {
        if (was_carried_over(old, field)) continue;
        if (!turn.variables.type && !make_instance(vm, module, &turn)) return false;
        memcpy(space_at(vm->space, running.data + field->offset),
               space_at(vm->space, turn.variables.data + field->offset), field->type->size);
        heap_touch(vm->heap, running.data + field->offset, field->type->size);
    }
    return true;
}

static bool renew_scripts(Vm *vm, Slot *slots) {
    return each_script(vm, slots[0].ref, add_variables, binding_of(vm)->previous->program);
}

static bool drop_if_lost(Vm *vm, Ref component, Turn turn, const void *unused) {
    (void)unused;
    Binding *binding = binding_of(vm);
    const Script *script = space_at(vm->space, component);
    return script->variables.type ||
           scripts_find(vm->program, space_text(vm->space, script->path), &(Error){0}) ||
           binding_check(binding, world_remove(binding->world, turn.entity, binding->script));
}

// After a reload a missing script is a panic, which its author can mend. A save's player cannot.
static bool drop_lost_scripts(Vm *vm, Slot *slots) {
    return !binding_of(vm)->previous->is_of_save ||
           each_script(vm, slots[0].ref, drop_if_lost, NULL);
}

const Native world_script_natives[] = {{"pawl/world.runScripts", run_scripts},
                                       {"pawl/world.endScript", end_script},
                                       {"pawl/world.send", send},
                                       {"pawl/world.renewScripts", renew_scripts},
                                       {"pawl/world.dropLostScripts", drop_lost_scripts},
                                       {0}};
