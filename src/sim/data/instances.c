// Spawns prefabs, and after a reload gives the running ones what the edit changed.
#include "sim/data/prefabs.h"
#include "sim/world/binding.h"

enum { BYTES_OF_A_PART = 2048 }; // what reading one costs, in the budget

// The layout of world.origin.
typedef struct Origin {
    uint64_t file, node;
    Entity root;
} Origin;

// One spawning of a prefab.
typedef struct Instance {
    Binding *binding;
    PartReader reader;
    Entity *entities; // by node; 0 for those that are gone
} Instance;

static Instance instance_of(Binding *binding, const Prefab *prefab) {
    Entity *entities = ARENA_ARRAY(&binding->scratch, Entity, prefab->nodes.count);
    return (Instance){
        binding,
        {binding->game->prefabs, prefab, entities, NULL, binding->vm->heap, &binding->scratch},
        entities};
}

// The value is kept alive until the native returns, or drops what it has kept.
static Ref read_part(const Instance *instance, uint32_t node, const Part *part,
                     const ReflectType *type) {
    Vm *vm = instance->binding->vm;
    Error error;
    Ref value = vm_new(vm, type->number, 1);
    vm_charge(vm, BYTES_OF_A_PART);
    return !value || part_read(&instance->reader, node, part, type, value, &error) ||
                   vm_out_of_memory(vm)
               ? value
               : 0;
}

static Entity target_of(const Instance *instance, uint32_t node, const Part *part) {
    uint32_t target;
    Error error;
    return prefab_resolve(instance->reader.prefab, node, part->layers.items[0].scope, part->target,
                          &target, &error)
               ? instance->entities[target]
               : 0;
}

static bool give_part(const Instance *instance, uint32_t node, const Part *part) {
    Binding *binding = instance->binding;
    uint32_t kept = binding->vm->kept.count;
    Ref ref = read_part(instance, node, part, part->type);
    WorldValue value = {part->type, space_at(binding->vm->space, ref)};
    Entity entity = instance->entities[node];
    bool succeeded =
        ref &&
        binding_check(binding, part->target ? world_relate(binding->world, entity,
                                                           target_of(instance, node, part), value)
                                            : world_add(binding->world, entity, &value, 1));
    binding->vm->kept.count = kept;
    return succeeded;
}

static bool give_parts(const Instance *instance, uint32_t node, bool relations) {
    ARRAY_EACH (part, instance->reader.prefab->nodes.items[node].parts)
        if ((part->target != NULL) == relations && !give_part(instance, node, part)) return false;
    return true;
}

// The entity is already spawned, so that others could refer to it.
static bool furnish(const Instance *instance, uint32_t index) {
    Binding *binding = instance->binding;
    const Prefab *prefab = instance->reader.prefab;
    const PrefabNode *node = &prefab->nodes.items[index];
    const Entity *entities = instance->entities;
    Origin origin = {prefab->key, node->key, entities[0]};
    return binding_check(
               binding,
               (!index || world_relate(binding->world, entities[index], entities[node->parent],
                                       (WorldValue){binding->child_of})) &&
                   world_add(binding->world, entities[index],
                             &(WorldValue){instance->reader.prefabs->origin, &origin}, 1)) &&
           give_parts(instance, index, false);
}

static bool reserve(const Instance *instance, uint32_t node) {
    return binding_check(instance->binding, (instance->entities[node] = world_spawn(
                                                 instance->binding->world, NULL, 0)) != 0);
}

// Changes are deferred.
static Entity spawn(Binding *binding, const Prefab *prefab, Slot extras) {
    Instance instance = instance_of(binding, prefab);
    for (uint32_t node = 0; node < prefab->nodes.count; node++)
        if (!reserve(&instance, node)) return 0;
    for (uint32_t node = 0; node < prefab->nodes.count; node++)
        if (!furnish(&instance, node) ||
            (node == 0 && !binding_add(binding, instance.entities[0], extras)))
            return 0;
    for (uint32_t node = 0; node < prefab->nodes.count; node++)
        if (!give_parts(&instance, node, true)) return 0;
    return instance.entities[0];
}

static bool end_deferral(Binding *binding, bool succeeded) {
    arena_reset(&binding->scratch);
    return succeeded ? binding_check(binding, world_resume(binding->world))
                     : world_abandon(binding->world);
}

static bool load(Vm *vm, Slot *slots) {
    Binding *binding = binding_of(vm);
    Error error;
    const Prefab *prefab =
        prefabs_find(binding->game->prefabs, vm_text(vm, slots[0]), &binding->scratch, &error);
    if (!prefab) return vm_panic(vm, "world: %s", error.cause);
    world_defer(binding->world);
    Entity root = spawn(binding, prefab, slots[1]);
    if (!end_deferral(binding, root != 0)) return false;
    slots[0].integer = root;
    return true;
}

static bool load_scene(Vm *vm, Slot *slots) {
    (void)slots;
    Binding *binding = binding_of(vm);
    const Prefabs *prefabs = binding->game->prefabs;
    if (!prefabs || !prefabs->scene) return true;
    world_defer(binding->world);
    return end_deferral(binding, spawn(binding, prefabs->scene, (Slot){0}) != 0);
}

static bool are_equal(Binding *binding, const ReflectType *type, Ref a, Ref b) {
    Space space = binding->vm->space;
    if (memcmp(space_at(space, a), space_at(space, b), type->size) == 0) return true;
    if (!type->has_references) return false;
    Buffer texts[2] = {0};
    Error error;
    for (int i = 0; i < 2; i++) {
        const Ron *ron =
            ron_from_value(space, type, space_at(space, i ? b : a), &binding->scratch, &error);
        if (ron) ron_write(ron, &texts[i]);
    }
    bool is_same = texts[0].size && text_equal(buffer_view(&texts[0]), buffer_view(&texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return is_same;
}

// Copies to `live` the fields in which `after` differs from `before`.
static void patch(Binding *binding, const ReflectType *type, Ref before, Ref after, Ref live) {
    Space space = binding->vm->space;
    bool is_whole = ron_set_flag(type) || same_underlying(type, binding->game->prefabs->rotation);
    if (type->kind == REFLECT_STRUCT && !is_whole) {
        for (const ReflectField *field = type->fields; field < type->fields + type->field_count;
             field++)
            patch(binding, field->type, before + field->offset, after + field->offset,
                  live + field->offset);
    } else if (!are_equal(binding, type, before, after)) {
        memcpy(space_at(space, live), space_at(space, after), type->size);
        heap_touch(binding->vm->heap, live, type->size);
    }
}

// One node, as the old files had it and as the new ones do.
typedef struct Edit {
    const Instance *old, *new;
    uint32_t old_node, new_node;
} Edit;

static const ReflectType *renewed_type(const Binding *binding, const ReflectType *old) {
    uint32_t type = program_find_type(binding->vm->program, script_type(old)->unique_name);
    return type ? program_type(binding->vm->program, type) : NULL;
}

static bool is_same_part(Edit edit, const Part *old, const Part *new) {
    if (renewed_type(edit.new->binding, old->type) != new->type || !old->target != !new->target)
        return false;
    return !new->target ||
           target_of(edit.old, edit.old_node, old) == target_of(edit.new, edit.new_node, new);
}

static bool update_part(Edit edit, const Part *old, const Part *new) {
    Binding *binding = edit.new->binding;
    Entity entity = edit.new->entities[edit.new_node];
    Ref live = new->target ? world_relation(binding->world, entity,
                                            target_of(edit.new, edit.new_node, new), new->type)
                           : world_get(binding->world, entity, new->type);
    if (!live) return true;
    Ref before = read_part(edit.old, edit.old_node, old, new->type),
        after = before ? read_part(edit.new, edit.new_node, new, new->type) : 0;
    if (!after) return false;
    if (new->type != binding->script) {
        patch(binding, new->type, before, after, live);
        return true;
    }
    return are_equal(binding, new->type, before, after) ||
           (binding_check(binding, world_remove(binding->world, entity, new->type)) &&
            give_part(edit.new, edit.new_node, new));
}

static bool drop_part(Edit edit, const Part *old) {
    Binding *binding = edit.new->binding;
    const ReflectType *type = renewed_type(binding, old->type);
    Entity entity = edit.new->entities[edit.new_node];
    return !type ||
           binding_check(binding,
                         old->target ? world_unrelate(binding->world, entity,
                                                      target_of(edit.old, edit.old_node, old), type)
                                     : world_remove(binding->world, entity, type));
}

static bool update_node(Edit edit) {
    const PrefabNode *old = &edit.old->reader.prefab->nodes.items[edit.old_node],
                     *new = &edit.new->reader.prefab->nodes.items[edit.new_node];
    bool is_kept[PREFAB_MOST_PARTS + 4] = {0};
    ARRAY_EACH (before, old->parts) {
        uint32_t i = 0;
        while (i < new->parts.count && !is_same_part(edit, before, &new->parts.items[i])) i++;
        if (i < new->parts.count) is_kept[i] = true;
        if (!(i < new->parts.count ? update_part(edit, before, &new->parts.items[i])
                                   : drop_part(edit, before)))
            return false;
    }
    for (uint32_t i = 0; i < new->parts.count; i++)
        if (!is_kept[i] && !give_part(edit.new, edit.new_node, &new->parts.items[i])) return false;
    return true;
}

// Gives the new instance the old one's entities, and spawns those that the edit added. `was` gets
// one more than each node's old index, or 0.
static bool match_nodes(const Instance *old, const Instance *new, uint32_t *was) {
    Binding *binding = new->binding;
    const Prefab *before = old->reader.prefab, *after = new->reader.prefab;
    Table places = {0};
    for (uint32_t i = 0; i < before->nodes.count; i++)
        table_add(&places, &binding->scratch, TABLE_KEY(before->nodes.items[i].key))->number =
            i + 1;
    bool *is_kept = ARENA_ARRAY(&binding->scratch, bool, before->nodes.count + 1);
    for (uint32_t i = 0; i < after->nodes.count; i++) {
        const TableValue *place = table_find(&places, TABLE_KEY(after->nodes.items[i].key));
        was[i] = place ? (uint32_t)place->number : 0;
        is_kept[was[i]] = true;
        if (place)
            new->entities[i] = old->entities[was[i] - 1];
        else if (new->entities[after->nodes.items[i].parent] && !reserve(new, i))
            return false;
    }
    for (uint32_t i = 0; i < before->nodes.count; i++)
        if (!is_kept[i + 1] &&
            !binding_check(binding, world_destroy(binding->world, old->entities[i])))
            return false;
    return true;
}

static bool update_instance(Binding *binding, const Prefab *before, const Prefab *after,
                            const Table *members, Entity root) {
    Instance old = instance_of(binding, before), new = instance_of(binding, after);
    old.reader.skips_faults = true; // the old values are read as the new types
    for (uint32_t i = 0; i < before->nodes.count; i++) {
        Origin origin = {0, before->nodes.items[i].key, root};
        const TableValue *member = table_find(members, TABLE_KEY(origin));
        old.entities[i] = member ? (Entity)member->number : 0;
    }
    uint32_t *was = ARENA_ARRAY(&binding->scratch, uint32_t, after->nodes.count),
             kept = binding->vm->kept.count;
    if (!match_nodes(&old, &new, was)) return false;
    for (uint32_t i = 0; i < after->nodes.count; i++, binding->vm->kept.count = kept) {
        if (!new.entities[i]) continue;
        if (was[i] ? !update_node((Edit){&old, &new, was[i] - 1, i})
                   : !furnish(&new, i) || !give_parts(&new, i, true))
            return false;
    }
    return true;
}

// A file that moved is known by its UUID.
static const Prefab *successor(Binding *binding, const Prefab *old) {
    Error error;
    const Prefabs *prefabs = binding->game->prefabs;
    const Prefab *moved =
        old->uuid ? prefabs_find(prefabs, text_of(old->uuid), &binding->scratch, &error) : NULL;
    return moved ? moved : prefabs_find(prefabs, text_of(old->path), &binding->scratch, &error);
}

typedef ARRAY(Origin) OriginList;

// Maps each Origin, less its file, to its entity, and lists those of the roots.
static void gather_members(Binding *binding, Table *members, OriginList *roots) {
    uint32_t query =
        world_open(binding->world, &(WorldTerm){WORLD_WITH, binding->game->prefabs->origin}, 1);
    for (const WorldBatch *batch; (batch = world_next(binding->world, query));) {
        const Origin *origins = space_at(binding->vm->space, batch->columns[0]);
        const uint32_t *rows = space_at(binding->vm->space, batch->rows);
        for (uint32_t row = 0; row < batch->count; row++) {
            Origin key = {0, origins[row].node, origins[row].root};
            Entity entity = world_entity_at(binding->world, rows[row]);
            table_add(members, &binding->scratch, TABLE_KEY(key))->number = (uint64_t)entity;
            if (entity == key.root) ARRAY_PUSH_IN(&binding->scratch, *roots, origins[row]);
        }
    }
    world_close(binding->world, query);
}

static bool update_instances(Binding *binding) {
    Table members = {0};
    OriginList roots = {0};
    gather_members(binding, &members, &roots);
    ARRAY_EACH (before, binding->previous->prefabs->all) {
        const Prefab *after = successor(binding, before);
        if (!after || (after->digest == before->digest && after->key == before->key)) continue;
        ARRAY_EACH (root, roots) {
            if (root->file != before->key) continue;
            Origin *live = space_at(binding->vm->space, world_get(binding->world, root->root,
                                                                  binding->game->prefabs->origin));
            live->file = after->key;
            if (!update_instance(binding, before, after, &members, root->root)) return false;
        }
    }
    return true;
}

static bool renew(Vm *vm, Slot *slots) {
    (void)slots;
    Binding *binding = binding_of(vm);
    if (!binding->previous->prefabs || !binding->game->prefabs ||
        !binding->game->prefabs->all.count)
        return true;
    world_defer(binding->world);
    return end_deferral(binding, update_instances(binding));
}

const Native prefab_natives[] = {{"pawl/world.Load", load},
                                 {"pawl/world.loadScene", load_scene},
                                 {"pawl/world.renewPrefabs", renew},
                                 {0}};
