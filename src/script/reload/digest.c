// Hashes values by content, so that the result is the same in any heap and any program.
#include "script/reload/digest.h"

enum { MOST_WORK = 1 << 18, DEEPEST = 64 };

typedef struct Digest {
    const Vm *vm;
    uint64_t hash;
    int64_t work; // left; negative once there is no digest to be had
    int depth;
} Digest;

static void add_bytes(Digest *self, const void *bytes, size_t size) {
    self->work -= (int64_t)(size / 16) + 1;
    if (self->work >= 0) self->hash = hash_mix(self->hash) + hash_bytes(bytes, size);
}

static void add_value(Digest *self, const ReflectType *type, const uint8_t *value);

static void add_elements(Digest *self, const ReflectType *element, const uint8_t *first,
                         uint32_t count) {
    add_bytes(self, &count, sizeof count);
    if (!script_type(element)->has_references)
        add_bytes(self, first, (size_t)count * element->size);
    else
        for (uint32_t i = 0; i < count && self->work >= 0; i++)
            add_value(self, element, first + (size_t)i * element->size);
}

static void add_map(Digest *self, const ScriptType *type, Ref map) {
    Space space = self->vm->space;
    MapCursor cursor = {0};
    add_bytes(self, &((const Map *)space_at(space, map))->count, sizeof(uint32_t));
    for (Ref entry;
         self->work >= 0 && (entry = map_next(space, &type->map, map, &cursor, UINT32_MAX));) {
        add_value(self, type->reflect.key, space_at(space, entry + sizeof(MapEntry)));
        add_value(self, type->reflect.element, space_at(space, entry + type->map.value_offset));
    }
}

static const ScriptFunction *function_at(const Vm *vm, Ref closure) {
    return &vm->program->functions.items[*(const uint32_t *)space_at(vm->space, closure)];
}

static void add_referring(Digest *self, const ReflectType *type, const uint8_t *value) {
    Space space = self->vm->space;
    const String *pair = (const String *)value;
    Ref ref = *(const Ref *)value;
    if (type->kind == REFLECT_STRING) {
        add_bytes(self, space_at(space, ref), pair->size);
    } else if (type->kind == REFLECT_SLICE) {
        add_elements(self, type->element, space_at(space, ref), pair->size);
    } else if (type->kind == REFLECT_MAP) {
        add_map(self, script_type(type), ref);
    } else if (type->kind == REFLECT_INTERFACE && pair->size) {
        const ReflectType *held = space.types[pair->size];
        add_bytes(self, held->name, strlen(held->name));
        add_value(self, held, value_in_interface(space, (const Interface *)value));
    } else if (type->kind == REFLECT_FUNCTION && ref && !function_at(self->vm, ref)->closure_type) {
        const char *name = function_at(self->vm, ref)->name;
        add_bytes(self, name, strlen(name));
    } else if (ref) {
        self->work = -1;
    }
}

static void add_value(Digest *self, const ReflectType *type, const uint8_t *value) {
    if (--self->work < 0 || self->depth == DEEPEST) {
        self->work = -1;
        return;
    }
    self->depth++;
    if (!script_type(type)->has_references)
        add_bytes(self, value, type->size);
    else if (type->kind == REFLECT_ARRAY)
        add_elements(self, type->element, value, type->length);
    else if (type->kind != REFLECT_STRUCT)
        add_referring(self, type, value);
    else
        for (uint32_t i = 0; i < type->field_count; i++)
            add_value(self, type->fields[i].type, value + type->fields[i].offset);
    self->depth--;
}

static uint64_t *digest_fields(const Vm *vm, uint32_t record, Ref object, uint64_t *digests) {
    const ReflectType *type = vm->space.types[record];
    for (uint32_t i = 0; i < type->field_count; i++) {
        Digest digest = {vm, .work = MOST_WORK};
        add_value(&digest, type->fields[i].type,
                  space_at(vm->space, object + type->fields[i].offset));
        *digests++ = digest.work < 0 ? 0 : digest.hash | 1;
    }
    return digests;
}

uint64_t *digest_variables(const Vm *vm) {
    uint32_t instance = vm->program->instance_type, shared = vm->program->shared_type;
    uint32_t count = vm->space.types[instance]->field_count + vm->space.types[shared]->field_count;
    uint64_t *digests = memory_allocate(count * sizeof *digests);
    digest_fields(vm, shared, vm->shared, digest_fields(vm, instance, vm->instance, digests));
    return digests;
}
