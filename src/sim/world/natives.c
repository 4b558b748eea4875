// Package pawl/world's natives for entities, relations and queries.
#include "sim/world/binding.h"

bool binding_check(Binding *binding, bool succeeded) {
    const char *cause = world_error(binding->world);
    if (succeeded || !*cause) return succeeded;
    if (text_starts_with(text_of(cause), "out of memory")) return vm_out_of_memory(binding->vm);
    return vm_panic(binding->vm, "world: %s", cause);
}

static World *world_of(const Vm *vm) { return binding_of(vm)->world; }

static bool observe(void *context, WorldNotice notice) {
    Binding *binding = context;
    Slot slots[] = {
        {notice.event}, {notice.type ? notice.type->number : 0}, {notice.entity}, {notice.other}};
    return vm_invoke(binding->vm, binding->game->hooks[HOOK_NOTIFY], 0, slots, COUNT_OF(slots), 0);
}

static void free_binding(void *extension) {
    Binding *binding = extension;
    mirror_free(binding->mirror);
    world_free(binding->world);
    arena_free(&binding->arena);
    arena_free(&binding->scratch);
    arena_free(&binding->native_strings);
    memory_free(binding);
}

static bool attach(Vm *vm, Slot *slots) {
    const Program *program = vm->program;
    Binding *binding = vm->extension = memory_allocate(sizeof *binding);
    vm->free_extension = free_binding;
    *binding = (Binding){.vm = vm,
                         .game = program->context,
                         .transform = binding_kind(vm, slots[1]),
                         .global = binding_kind(vm, slots[2]),
                         .child_of = binding_kind(vm, slots[3]),
                         .script = binding_kind(vm, slots[4]),
                         .hidden = binding_kind(vm, slots[5]),
                         .entity = binding_kind(vm, slots[6]),
                         .input = slots[7].ref,
                         .self = slots[8].ref};
    bool has_transforms = plugins_find(binding->game->plugins, "transforms");
    binding->world = world_create(&(WorldDesc){
        .heap = vm->heap,
        .type_count = program_type_count(program),
        .state_type = program_type(program, program_find_type(program, "pawl/world.state")),
        .state = slots[0].ref,
        .transform = has_transforms ? binding->transform : NULL,
        .global = has_transforms ? binding->global : NULL,
        .child_of = binding->child_of,
        .observe = observe,
        .context = binding});
    return true;
}

static bool read_value(Vm *vm, const Interface *held, WorldValue *value) {
    const ReflectType *type = vm->space.types[held->type];
    if (!held->type) return vm_panic(vm, "world: a component or relation cannot be nil");
    if (type->kind == REFLECT_POINTER)
        return vm_panic(
            vm, "world: give the %s itself rather than a pointer to it; the world keeps a copy",
            type->element->name);
    if (!type->slice || !script_type(type)->is_declared)
        return vm_panic(vm,
                        "world: a component or relation needs a type of its own, not %s: declare "
                        "one, as in type Speed %s",
                        type->name, type->name);
    *value = (WorldValue){type, value_in_interface(vm->space, held)};
    return true;
}

static bool read_values(Vm *vm, Slot list, WorldValue *values) {
    if (list.string.size > WORLD_MOST_COMPONENTS)
        return vm_panic(vm, "world: an entity may have at most %d components",
                        WORLD_MOST_COMPONENTS);
    for (uint32_t i = 0; i < list.string.size; i++)
        if (!read_value(vm, (const Interface *)space_at(vm->space, list.ref) + i, &values[i]))
            return false;
    return true;
}

static bool spawn(Vm *vm, Slot *slots) {
    WorldValue values[WORLD_MOST_COMPONENTS];
    if (!read_values(vm, slots[0], values)) return false;
    slots[0].integer = world_spawn(world_of(vm), values, slots[0].string.size);
    return binding_check(binding_of(vm), slots[0].integer != 0);
}

bool binding_add(Binding *binding, Entity entity, Slot components) {
    WorldValue values[WORLD_MOST_COMPONENTS];
    return read_values(binding->vm, components, values) &&
           binding_check(binding,
                         world_add(binding->world, entity, values, components.string.size));
}

static bool add(Vm *vm, Slot *slots) {
    return binding_add(binding_of(vm), slots[0].integer, slots[1]);
}

static bool remove_component(Vm *vm, Slot *slots) {
    return binding_check(binding_of(vm),
                         world_remove(world_of(vm), slots[0].integer, binding_kind(vm, slots[1])));
}

static bool destroy(Vm *vm, Slot *slots) {
    return binding_check(binding_of(vm), world_destroy(world_of(vm), slots[0].integer));
}

static bool get(Vm *vm, Slot *slots) {
    slots[0] = slot_ref(world_get(world_of(vm), slots[0].integer, binding_kind(vm, slots[1])));
    return true;
}

static bool alive(Vm *vm, Slot *slots) {
    slots[0].bits = world_is_alive(world_of(vm), slots[0].integer);
    return true;
}

static bool resource(Vm *vm, Slot *slots) {
    slots[0] = slot_ref(world_resource(world_of(vm), binding_kind(vm, slots[0])));
    return binding_check(binding_of(vm), slots[0].ref != 0);
}

static bool locate(Vm *vm, Slot *slots) {
    WorldGlobal global = world_locate(world_of(vm), slots[0].integer);
    memcpy(slots, &global, sizeof global); // all of its fields are float64
    return true;
}

static bool relate(Vm *vm, Slot *slots) {
    WorldValue value;
    return read_value(vm, &slots[2].interface, &value) &&
           binding_check(binding_of(vm),
                         world_relate(world_of(vm), slots[0].integer, slots[1].integer, value));
}

static bool unrelate(Vm *vm, Slot *slots) {
    return binding_check(binding_of(vm),
                         world_unrelate(world_of(vm), slots[0].integer, slots[1].integer,
                                        binding_kind(vm, slots[2])));
}

static bool relation(Vm *vm, Slot *slots) {
    slots[0] = slot_ref(world_relation(world_of(vm), slots[0].integer, slots[1].integer,
                                       binding_kind(vm, slots[2])));
    return true;
}

static bool neighbours(Vm *vm, Slot *slots) {
    const WorldNeighbours start = {binding_kind(vm, slots[1]), slots[0].integer,
                                   slots[2].bits ? WORLD_TO : WORLD_FROM};
    uint32_t count = 0;
    for (WorldNeighbours walk = start; world_next_neighbour(world_of(vm), &walk);) count++;
    Ref list = count ? vm_new(vm, binding_of(vm)->entity->number, count) : 0;
    if (count && !list) return false;
    Entity *next = space_at(vm->space, list);
    for (WorldNeighbours walk = start; world_next_neighbour(world_of(vm), &walk);)
        *next++ = walk.other;
    slots[0].string = (String){list, count};
    slots[1].bits = count;
    return true;
}

static bool first_target(Vm *vm, Slot *slots) {
    WorldNeighbours walk = {binding_kind(vm, slots[1]), slots[0].integer, WORLD_FROM};
    slots[0].integer = world_next_neighbour(world_of(vm), &walk) ? walk.other : 0;
    return true;
}

// The layout of world.Term.
typedef struct ScriptTerm {
    Interface component, relation;
    uint8_t kind;
} ScriptTerm;

// The query's own components come first. Optional and Across each change the last one they name.
static bool open_query(Vm *vm, Slot *slots) {
    WorldTerm terms[WORLD_MOST_TERMS];
    uint32_t own = 0;
    for (; own < 4 && slots[2 + own].bits; own++)
        terms[own] = (WorldTerm){WORLD_WITH, binding_kind(vm, slots[2 + own])};
    const ScriptTerm *given = space_at(vm->space, slots[0].ref);
    uint32_t count = own;
    if (own + slots[0].string.size > WORLD_MOST_TERMS)
        return vm_panic(vm, "world: a query may have %d terms", WORLD_MOST_TERMS);
    for (uint32_t i = 0; i < slots[0].string.size; i++) {
        WorldTerm term = {given[i].kind, binding_kind(vm, (Slot){.interface = given[i].component}),
                          binding_kind(vm, (Slot){.interface = given[i].relation})};
        if (!term.type)
            return vm_panic(vm, "world: a Term must come from With, Without, Optional or Across");
        uint32_t at = term.kind >= WORLD_OPTIONAL ? own : 0;
        while (at && (terms[at - 1].type != term.type || terms[at - 1].kind != WORLD_WITH)) at--;
        if (!at && term.kind == WORLD_OPTIONAL)
            return vm_panic(vm, "world: Optional[%s] names no component that this query visits",
                            term.type->name);
        terms[at ? at - 1 : count++] = term;
    }
    slots[0].bits = world_open(world_of(vm), terms, count);
    return true;
}

static bool next(Vm *vm, Slot *slots) {
    const WorldBatch *batch = binding_of(vm)->batch =
        world_next(world_of(vm), (uint32_t)slots[0].bits);
    slots[0].string = batch ? (String){batch->rows, batch->count} : (String){0};
    slots[1].bits = slots[0].string.size;
    return true;
}

static bool column(Vm *vm, Slot *slots) {
    const WorldBatch *batch = binding_of(vm)->batch;
    Ref first = batch->columns[slots[0].bits];
    slots[0].string = (String){first, first ? batch->count : 0};
    slots[1].bits = slots[0].string.size;
    return true;
}

static bool finish(Vm *vm, Slot *slots) {
    return binding_check(binding_of(vm), world_close(world_of(vm), (uint32_t)slots[0].bits));
}

static bool watch(Vm *vm, Slot *slots) {
    const ReflectType *type = binding_kind(vm, slots[1]);
    world_watch(world_of(vm), (WorldEvent)slots[0].bits, type);
    slots[0].bits = type ? type->number : 0;
    return true;
}

static bool enabled(Vm *vm, Slot *slots) {
    Text name = vm_text(vm, slots[0]);
    slots[0].bits = false;
    ARRAY_EACH (plugin, binding_of(vm)->game->plugins)
        slots[0].bits |= text_is(name, (*plugin)->name);
    return true;
}

// A native that only calls one of the world's functions.
#define FORWARD(name, function)             \
    static bool name(Vm *vm, Slot *slots) { \
        (void)slots;                        \
        function(world_of(vm));             \
        return true;                        \
    }
FORWARD(postpone, world_defer)
FORWARD(reset, world_reset)
FORWARD(propagate, world_propagate)

static bool resume(Vm *vm, Slot *slots) {
    (void)slots;
    return binding_check(binding_of(vm), world_resume(world_of(vm)));
}

static bool flush(Vm *vm, Slot *slots) {
    (void)slots;
    return binding_check(binding_of(vm), world_flush(world_of(vm)));
}

#define NATIVE(name, function) \
    { "pawl/world." name, function }
const Native world_natives[] = {
    NATIVE("attach", attach),
    NATIVE("Spawn", spawn),
    NATIVE("Add", add),
    NATIVE("remove", remove_component),
    NATIVE("Destroy", destroy),
    NATIVE("get", get),
    NATIVE("Alive", alive),
    NATIVE("resource", resource),
    NATIVE("Locate", locate),
    NATIVE("Relate", relate),
    NATIVE("unrelate", unrelate),
    NATIVE("relationOf", relation),
    NATIVE("neighbours", neighbours),
    NATIVE("firstTarget", first_target),
    NATIVE("open", open_query),
    NATIVE("next", next),
    NATIVE("column", column),
    NATIVE("finish", finish),
    NATIVE("watch", watch),
    NATIVE("enabled", enabled),
    NATIVE("postpone", postpone),
    NATIVE("reset", reset),
    NATIVE("propagate", propagate),
    NATIVE("resume", resume),
    NATIVE("Flush", flush),
    {0},
};
