// The functions of pawl_world.
#include "sim/native/native.h"

static NativeCall *call_of(pawl_world *api) { return (NativeCall *)api; }

static World *world_of(pawl_world *api) { return call_of(api)->binding->world; }

// Notes a failure whose panic has begun. Returns whether all is well.
static bool note(pawl_world *api, bool succeeded) {
    return !(call_of(api)->has_failed |= !succeeded);
}

static bool check(pawl_world *api, bool succeeded) {
    return note(api, binding_check(call_of(api)->binding, succeeded));
}

// NULL if this or anything before it has failed.
static const NativeType *resolve(pawl_world *api, const pawl_type *type) {
    const NativeType *native =
        call_of(api)->has_failed ? NULL : native_type(call_of(api)->binding, type);
    return note(api, native) ? native : NULL;
}

static void panic(pawl_world *api, const char *message) {
    if (!call_of(api)->has_failed) note(api, vm_panic(call_of(api)->binding->vm, "%s", message));
}

static const NativeType *resolve_own(pawl_world *api, const pawl_type *type) {
    if (type && type->engine_type)
        panic(api,
              "get and resource are for a plugin's own types; use read and write for the engine's");
    return resolve(api, type);
}

static void *pointer_to(pawl_world *api, Ref ref) {
    return ref ? space_at(call_of(api)->binding->vm->space, ref) : NULL;
}

static bool make_value(pawl_world *api, const pawl_type *type, const void *from,
                       WorldValue *value) {
    const NativeType *native = resolve(api, type);
    if (!native) return false;
    *value = (WorldValue){native->type, from};
    if (!type->engine_type) return true;
    value->value = pointer_to(api, native_box(call_of(api)->binding, native, from));
    return note(api, value->value);
}

static pawl_entity spawn(pawl_world *api) {
    Entity entity = call_of(api)->has_failed ? 0 : world_spawn(world_of(api), NULL, 0);
    if (!call_of(api)->has_failed) check(api, entity);
    return entity;
}

static void destroy(pawl_world *api, pawl_entity entity) {
    if (!call_of(api)->has_failed) check(api, world_destroy(world_of(api), entity));
}

static bool alive(pawl_world *api, pawl_entity entity) {
    return world_is_alive(world_of(api), entity);
}

static void add(pawl_world *api, pawl_entity entity, const pawl_type *type, const void *from) {
    WorldValue value;
    if (make_value(api, type, from, &value))
        check(api, world_add(world_of(api), entity, &value, 1));
}

static void remove_component(pawl_world *api, pawl_entity entity, const pawl_type *type) {
    const NativeType *native = resolve(api, type);
    if (native) check(api, world_remove(world_of(api), entity, native->type));
}

static void *get(pawl_world *api, pawl_entity entity, const pawl_type *type) {
    const NativeType *native = resolve_own(api, type);
    return native ? pointer_to(api, world_get(world_of(api), entity, native->type)) : NULL;
}

static void *resource(pawl_world *api, const pawl_type *type) {
    const NativeType *native = resolve_own(api, type);
    Ref ref = native ? world_resource(world_of(api), native->type) : 0;
    if (native) check(api, ref);
    return pointer_to(api, ref);
}

static bool read_component(pawl_world *api, pawl_entity entity, const pawl_type *type,
                           void *value) {
    const NativeType *native = resolve(api, type);
    Ref ref = native ? world_get(world_of(api), entity, native->type) : 0;
    if (ref) native_read(call_of(api)->binding, native, ref, value);
    return ref != 0;
}

static bool write_component(pawl_world *api, pawl_entity entity, const pawl_type *type,
                            const void *value) {
    const NativeType *native = resolve(api, type);
    Ref ref = native ? world_get(world_of(api), entity, native->type) : 0;
    return ref && note(api, native_write(call_of(api)->binding, native, ref, value));
}

static void relate(pawl_world *api, pawl_entity from, pawl_entity to, const pawl_type *type,
                   const void *data) {
    WorldValue value;
    if (make_value(api, type, data, &value))
        check(api, world_relate(world_of(api), from, to, value));
}

static void unrelate(pawl_world *api, pawl_entity from, pawl_entity to, const pawl_type *type) {
    const NativeType *native = resolve(api, type);
    if (native) check(api, world_unrelate(world_of(api), from, to, native->type));
}

static size_t related(pawl_world *api, pawl_entity entity, const pawl_type *type, bool sources,
                      pawl_entity *found, size_t room) {
    const NativeType *native = resolve(api, type);
    size_t count = 0;
    if (!native) return 0;
    for (WorldNeighbours walk = {native->type, entity, sources ? WORLD_TO : WORLD_FROM};
         world_next_neighbour(world_of(api), &walk); count++)
        if (count < room) found[count] = walk.other;
    return count;
}

static bool resolve_terms(pawl_world *api, const pawl_term *given, size_t count, WorldTerm *terms) {
    if (count > PAWL_MOST_TERMS) panic(api, "a query may have PAWL_MOST_TERMS terms");
    for (size_t i = 0; i < count && !call_of(api)->has_failed; i++) {
        const NativeType *type = resolve(api, given[i].type);
        const NativeType *relation =
            given[i].kind == PAWL_ACROSS ? resolve(api, given[i].relation) : NULL;
        terms[i] = (WorldTerm){(WorldTermKind)given[i].kind, type ? type->type : NULL,
                               relation ? relation->type : NULL};
    }
    return !call_of(api)->has_failed;
}

static void each(pawl_world *api, const pawl_term *given, size_t count, pawl_visitor *visit,
                 void *context) {
    WorldTerm terms[WORLD_MOST_TERMS];
    if (!resolve_terms(api, given, count, terms)) return;
    uint32_t query = world_open(world_of(api), terms, (uint32_t)count);
    for (const WorldBatch *found;
         !call_of(api)->has_failed && (found = world_next(world_of(api), query));) {
        pawl_batch batch = {found->count, .rows = pointer_to(api, found->rows)};
        for (size_t i = 0; i < count; i++)
            batch.columns[i] =
                given[i].type->engine_type ? NULL : pointer_to(api, found->columns[i]);
        visit(api, &batch, context);
    }
    if (!call_of(api)->has_failed) check(api, world_close(world_of(api), query));
}

static pawl_entity entity_in(pawl_world *api, const pawl_batch *batch, size_t index) {
    return index < batch->count ? world_entity_at(world_of(api), batch->rows[index]) : 0;
}

static bool has_key(pawl_world *api, const InputKeys *keys, const char *name) {
    const ReflectConstant *key = reflect_constant_keyed(&reflect_InputKey, text_of(name));
    if (!key)
        panic(api, text_format(&call_of(api)->binding->native_strings,
                               "there is no key named \"%s\"", name));
    return key && keys->words[key->value / 64] >> key->value % 64 & 1;
}

static bool held(pawl_world *api, const char *key) {
    return has_key(api, &call_of(api)->input->held, key);
}

static bool pressed(pawl_world *api, const char *key) {
    return has_key(api, &call_of(api)->input->pressed, key);
}

static void show(pawl_world *api, const pawl_type *type, const void *value) {
    NativeCall *call = call_of(api);
    if (!call->show) panic(api, "show is for a game's view");
    const NativeType *native = resolve(api, type);
    if (!native) return;
    Slot shown = {.interface = {native_box(call->binding, native, value), native->type->number}};
    note(api, shown.ref && vm_invoke(call->binding->vm, 0, call->show, &shown, 1, 0));
}

const pawl_world native_api = {
    spawn,          destroy,         alive,  add,      remove_component, get,  resource,
    read_component, write_component, relate, unrelate, related,          each, entity_in,
    held,           pressed,         show,   panic};
