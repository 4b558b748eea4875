// Puts the world into the Scene. Any kind of node can be a component, and so can a Camera or an
// Environment. Its fields are taken, by name, to be relative to its entity's transform.
#include "sim/world/binding.h"

typedef enum Role { ROLE_ID, ROLE_POINT, ROLE_DIRECTION, ROLE_ROTATION, ROLE_SCALE } Role;

static const struct {
    const char *name, *type;
    Role role;
} roles[] = {
    {"ID", "int", ROLE_ID},
    {"Pos", "vec.V3", ROLE_POINT},
    {"Eye", "vec.V3", ROLE_POINT},
    {"Target", "vec.V3", ROLE_POINT},
    {"Dir", "vec.V3", ROLE_DIRECTION},
    {"Up", "vec.V3", ROLE_DIRECTION},
    {"Rot", "vec.Quat", ROLE_ROTATION},
    {"Scale", "scene.Scaling", ROLE_SCALE},
};

struct NodeRule {
    const ReflectType *type;
    uint32_t offsets[COUNT_OF(roles)];
    Role roles[COUNT_OF(roles)];
    uint32_t count;
};

static const ReflectType *script_type_for(const Binding *binding, const ReflectType *engine_type,
                                          Arena *arena) {
    const Program *program = binding->vm->program;
    uint32_t type = program_find_type(program, text_format(arena, "pawl/%s", engine_type->name));
    return type && program_type(program, type)->slice ? program_type(program, type) : NULL;
}

static NodeRule make_rule(const ReflectType *type) {
    NodeRule rule = {type};
    for (uint32_t i = 0; type && i < type->field_count; i++) {
        for (size_t j = 0; j < COUNT_OF(roles); j++) {
            if (strcmp(type->fields[i].name, roles[j].name) != 0 ||
                strcmp(type->fields[i].type->name, roles[j].type) != 0)
                continue;
            rule.offsets[rule.count] = type->fields[i].offset;
            rule.roles[rule.count++] = roles[j].role;
        }
    }
    return rule;
}

enum { RULE_CAMERA, RULE_CAMERA_2D, RULE_ENVIRONMENT, RULE_FIRST_NODE };

static void make_rules(Binding *binding) {
    Arena *arena = &binding->arena;
    NodeRule *rules = binding->node_rules =
        ARENA_ARRAY(arena, NodeRule, RULE_FIRST_NODE + reflect_SceneNode.variant_count);
    rules[RULE_CAMERA] = make_rule(script_type_for(binding, &reflect_SceneCamera, arena));
    rules[RULE_CAMERA_2D] = make_rule(script_type_for(binding, &reflect_SceneCamera2D, arena));
    rules[RULE_ENVIRONMENT] = make_rule(script_type_for(binding, &reflect_SceneEnvironment, arena));
    binding->node_rule_count = RULE_FIRST_NODE;
    for (uint32_t i = 0; i < reflect_SceneNode.variant_count; i++) {
        const ReflectType *type =
            script_type_for(binding, reflect_SceneNode.variants[i].type, arena);
        if (type) rules[binding->node_rule_count++] = make_rule(type);
    }
}

// The world's ids are negative, to stay clear of those that a View gives.
static void place(const NodeRule *rule, uint8_t *node, Entity entity, const WorldGlobal *global) {
    for (uint32_t i = 0; i < rule->count; i++) {
        void *field = node + rule->offsets[i];
        Vector3 *vector = field;
        if (rule->roles[i] == ROLE_ID && *(int64_t *)field == 0) *(int64_t *)field = -entity;
        if (!global) continue;
        if (rule->roles[i] == ROLE_POINT)
            *vector = world_compose(global, (WorldGlobal){*vector}).position;
        if (rule->roles[i] == ROLE_DIRECTION)
            *vector = quaternion_rotate(global->rotation, *vector);
        if (rule->roles[i] == ROLE_ROTATION) {
            Quaternion *own = field;
            bool is_omitted = own->x == 0 && own->y == 0 && own->z == 0;
            *own = is_omitted ? global->rotation : quaternion_multiply(global->rotation, *own);
        }
        if (rule->roles[i] == ROLE_SCALE) {
            SceneScaling *own = field;
            reflect_SceneScaling.settle(own, NULL);
            *own = (SceneScaling){own->x * global->scale.x, own->y * global->scale.y,
                                  own->z * global->scale.z, true};
        }
    }
}

static uint32_t open_shown(const Binding *binding, const NodeRule *rule) {
    WorldTerm terms[] = {{WORLD_WITH, rule->type},
                         {WORLD_OPTIONAL, binding->global},
                         {WORLD_WITHOUT, binding->hidden}};
    return world_open(binding->world, terms, COUNT_OF(terms));
}

static void place_row(const Binding *binding, const NodeRule *rule, const WorldBatch *batch,
                      uint32_t row, void *node) {
    Space space = binding->vm->space;
    const WorldGlobal *globals = space_at(space, batch->columns[1]);
    uint32_t index = ((const uint32_t *)space_at(space, batch->rows))[row];
    place(rule, node, world_entity_at(binding->world, index),
          batch->columns[1] ? &globals[row] : NULL);
}

// The first such component stands in for a part of the Scene that View left out.
static void fill_part(const Binding *binding, const NodeRule *rule, void *part) {
    Space space = binding->vm->space;
    if (!rule->type || memcmp(part, space_at(space, HEAP_ZEROS), rule->type->size) != 0) return;
    uint32_t query = open_shown(binding, rule);
    const WorldBatch *batch = world_next(binding->world, query);
    if (batch) memcpy(part, space_at(space, batch->columns[0]), rule->type->size);
    if (batch && rule == &binding->node_rules[RULE_CAMERA]) {
        SceneCamera *camera = part; // by default it looks along its entity's -Z
        if (vector_length(vector_subtract(camera->eye, camera->target)) == 0) camera->target.z -= 1;
        if (vector_length(camera->up) == 0) camera->up.y = 1;
    }
    if (batch) place_row(binding, rule, batch, 0, part);
    world_close(binding->world, query);
}

static uint64_t count_nodes(const Binding *binding) {
    uint64_t count = 0;
    for (uint32_t i = RULE_FIRST_NODE; i < binding->node_rule_count; i++) {
        uint32_t query = open_shown(binding, &binding->node_rules[i]);
        for (const WorldBatch *batch; (batch = world_next(binding->world, query));)
            count += batch->count;
        world_close(binding->world, query);
    }
    return count;
}

// A batch's nodes are copied as one array, and the interfaces point into it.
static bool append_nodes(Binding *binding, const NodeRule *rule, Slice *nodes) {
    Vm *vm = binding->vm;
    uint32_t query = open_shown(binding, rule), size = rule->type->size;
    for (const WorldBatch *batch; (batch = world_next(binding->world, query));) {
        Ref copy = vm_new(vm, rule->type->number, batch->count);
        if (!copy) return false;
        memcpy(space_at(vm->space, copy), space_at(vm->space, batch->columns[0]),
               (size_t)batch->count * size);
        for (uint32_t row = 0; row < batch->count; row++, copy += size) {
            place_row(binding, rule, batch, row, space_at(vm->space, copy));
            ((Interface *)space_at(vm->space, nodes->data))[nodes->count++] =
                (Interface){copy, rule->type->number};
        }
    }
    return world_close(binding->world, query);
}

static bool add_nodes(Vm *vm, Slot *slots) {
    Binding *binding = binding_of(vm);
    Scene *scene = space_at(vm->space, slots[0].ref);
    if (!binding->node_rules) make_rules(binding);
    fill_part(binding, &binding->node_rules[RULE_CAMERA], &scene->camera);
    fill_part(binding, &binding->node_rules[RULE_CAMERA_2D], &scene->camera_2d);
    fill_part(binding, &binding->node_rules[RULE_ENVIRONMENT], &scene->environment);
    heap_touch(vm->heap, slots[0].ref, sizeof *scene);

    uint64_t count = scene->nodes.count + count_nodes(binding);
    Slice nodes = {vm_new(vm, binding_kind(vm, slots[1])->number, count), scene->nodes.count,
                   (uint32_t)count};
    if (!nodes.data) return false;
    memcpy(space_at(vm->space, nodes.data), space_at(vm->space, scene->nodes.data),
           nodes.count * sizeof(Interface));
    for (uint32_t i = RULE_FIRST_NODE; i < binding->node_rule_count; i++)
        if (!append_nodes(binding, &binding->node_rules[i], &nodes)) return false;
    scene->nodes = nodes;
    heap_touch(vm->heap, nodes.data, nodes.count * sizeof(Interface));
    heap_touch(vm->heap, slots[0].ref, sizeof *scene);
    return true;
}

const Native world_node_natives[] = {{"pawl/world.addNodes", add_nodes}, {0}};
