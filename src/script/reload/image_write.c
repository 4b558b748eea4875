// Writing an image. Objects are numbered as they are met, and types once all of them are known.
#include "base/bytes.h"
#include "script/reload/digest.h"
#include "script/reload/image.h"

typedef struct Found {
    ImageObjectKind kind;
    Ref start;
    uint32_t type, count;
} Found;

typedef struct Writing {
    const Vm *vm;
    Arena arena;
    ARRAY(Found) objects;
    Table by_place;
    uint32_t *type_numbers, *function_numbers; // in the image; 0 if not yet given
    ARRAY(uint32_t) types, functions;          // the other way
    Buffer contents;
} Writing;

static uint32_t number_type(Writing *self, const ReflectType *type) {
    uint32_t id = script_type(type)->id;
    if (id == HEAP_TYPE_BYTE || self->type_numbers[id]) return self->type_numbers[id];
    if (type->kind == REFLECT_ARRAY) number_type(self, type->element);
    for (uint32_t i = 0; i < type->field_count; i++) number_type(self, type->fields[i].type);
    ARRAY_PUSH_IN(&self->arena, self->types, id);
    return self->type_numbers[id] = HEAP_FIRST_OWN_TYPE + self->types.count - 1;
}

static uint32_t number_object(Writing *self, Found object) {
    TableValue *known = table_add(&self->by_place, &self->arena, TABLE_KEY(object));
    if (!known->number) {
        ARRAY_PUSH(self->objects, object);
        known->number = IMAGE_FIRST_OBJECT + self->objects.count - 1;
    }
    return (uint32_t)known->number;
}

static void put_object(Writing *self, Found object, Ref ref) {
    bytes_put_number(&self->contents, number_object(self, object));
    bytes_put_number(&self->contents, ref - object.start);
}

// Constants have no header to say what they are, so they are what the reference says.
static void put_reference(Writing *self, Ref ref, const ReflectType *type, uint32_t count) {
    if (!ref || count == 0 || type->size == 0) {
        bytes_put_number(&self->contents, ref ? IMAGE_EMPTY : IMAGE_NIL);
        return;
    }
    HeapObject object = {ref, script_type(type)->id, count};
    if (!heap_is_static(self->vm->heap, ref)) object = heap_object(self->vm->heap, ref);
    put_object(self, (Found){IMAGE_VALUES, object.start, object.type, object.count}, ref);
}

static void put_value(Writing *self, const ReflectType *type, Ref at);

static void put_values(Writing *self, const ReflectType *type, Ref at, uint32_t count) {
    if (type->kind < REFLECT_STRING)
        buffer_append(&self->contents, space_at(self->vm->space, at), (size_t)count * type->size);
    else
        for (uint32_t i = 0; i < count && type->size; i++)
            put_value(self, type, at + i * type->size);
}

static void put_fields(Writing *self, const ReflectType *type, Ref at, uint32_t first) {
    for (uint32_t i = first; i < type->field_count; i++)
        put_values(self, type->fields[i].type, at + type->fields[i].offset, 1);
}

static void put_value(Writing *self, const ReflectType *type, Ref at) {
    Space space = self->vm->space;
    const Slice *value = space_at(space, at);
    Buffer *out = &self->contents;
    if (type->kind == REFLECT_STRUCT) {
        put_fields(self, type, at, 0);
    } else if (type->kind == REFLECT_ARRAY) {
        put_values(self, type->element, at, type->length);
    } else if (type->kind == REFLECT_STRING) {
        bytes_put_number(out, value->count);
        put_reference(self, value->data, space.types[HEAP_TYPE_BYTE], value->count);
    } else if (type->kind == REFLECT_SLICE) {
        bytes_put_number(out, value->capacity);
        bytes_put_number(out, value->count);
        put_reference(self, value->data, type->element, value->capacity);
    } else if (type->kind == REFLECT_INTERFACE) {
        const ReflectType *held = space.types[((const Interface *)value)->type];
        bytes_put_number(out, number_type(self, held));
        if (reflect_is_reference(held))
            put_value(self, held, at);
        else if (held != space.types[0])
            put_reference(self, value->data, held, 1);
    } else if (type->kind == REFLECT_POINTER || !value->data) {
        put_reference(self, value->data, type->element, 1);
    } else if (type->kind == REFLECT_MAP) {
        uint32_t count = ((const Map *)space_at(space, value->data))->count;
        // Named map types share an object, and each has the entry type of the same key and value.
        TableValue *known = table_add(&self->by_place, &self->arena, TABLE_KEY(value->data));
        if (!known->number) known->number = script_type(type)->id;
        put_object(self, (Found){IMAGE_MAP, value->data, (uint32_t)known->number, count},
                   value->data);
    } else {
        uint32_t function = *(const uint32_t *)space_at(space, value->data);
        put_object(self, (Found){IMAGE_CLOSURE, value->data, function, 1}, value->data);
    }
}

static const ReflectType *closure_type(const Writing *self, uint32_t function) {
    return self->vm->space.types[self->vm->program->functions.items[function].closure_type];
}

static void put_contents(Writing *self, Found object) {
    Space space = self->vm->space;
    if (object.kind == IMAGE_CLOSURE) {
        put_fields(self, closure_type(self, object.type), object.start, 1);
        return;
    }
    const ReflectType *type = space.types[object.type];
    const MapShape *shape = &script_type(type)->map;
    if (object.kind == IMAGE_VALUES) put_values(self, type, object.start, object.count);
    MapCursor cursor = {0};
    for (Ref entry; object.kind == IMAGE_MAP &&
                    (entry = map_next(space, shape, object.start, &cursor, UINT32_MAX));) {
        put_values(self, type->key, entry + sizeof(MapEntry), 1);
        put_values(self, type->element, entry + shape->value_offset, 1);
    }
}

static uint32_t number_function(Writing *self, uint32_t id, Buffer *table) {
    if (self->function_numbers[id]) return self->function_numbers[id];
    ARRAY_PUSH_IN(&self->arena, self->functions, id);
    bytes_put_text(table, text_of(self->vm->program->functions.items[id].name));
    bytes_put_number(table, number_type(self, closure_type(self, id)));
    return self->function_numbers[id] = self->functions.count;
}

static void put_type(Writing *self, const ScriptType *script, Buffer *out) {
    const ReflectType *type = &script->reflect;
    bytes_put_number(out, type->kind);
    bytes_put_text(out, text_of(type->name));
    bool is_named_alike = strcmp(type->name, script->unique_name) == 0;
    bytes_put_text(out, is_named_alike ? TEXT("") : text_of(script->unique_name));
    bytes_put_number(out, script->underlying);
    bytes_put_number(out, type->size);
    bytes_put_number(out, type->alignment);
    if (type->element) bytes_put_number(out, number_type(self, type->element));
    if (type->key) bytes_put_number(out, number_type(self, type->key));
    if (type->kind == REFLECT_ARRAY) bytes_put_number(out, type->length);
    if (type->kind == REFLECT_STRUCT) bytes_put_number(out, type->field_count);
    for (uint32_t i = 0; i < type->field_count; i++) {
        bytes_put_text(out, text_of(type->fields[i].name));
        bytes_put_number(out, number_type(self, type->fields[i].type));
        bytes_put_number(out, type->fields[i].offset);
        bytes_put_number(out, type->fields[i].embedded);
    }
}

static void put_table(Buffer *out, uint32_t count, Buffer *table) {
    bytes_put_number(out, count);
    buffer_text(out, buffer_view(table));
    buffer_free(table);
}

static void put_variables(const Vm *vm, Buffer *out) {
    uint64_t *digests = digest_variables(vm);
    uint32_t count = vm->space.types[vm->program->instance_type]->field_count +
                     vm->space.types[vm->program->shared_type]->field_count;
    for (uint32_t i = 0; i < count; i++)
        buffer_byte(out, (char)(digests[i] && digests[i] == vm->first_digests[i]));
    memory_free(digests);
}

void image_write(const Vm *vm, Ref root, const ReflectType *root_type, Buffer *out) {
    const Program *program = vm->program;
    Writing self = {vm};
    self.type_numbers = ARENA_ARRAY(&self.arena, uint32_t, program->types.count);
    self.function_numbers = ARENA_ARRAY(&self.arena, uint32_t, program->functions.count);
    const Ref roots[IMAGE_ROOTS] = {root, vm->instance, vm->shared};
    const ReflectType *root_types[IMAGE_ROOTS] = {
        root_type, vm->space.types[program->instance_type], vm->space.types[program->shared_type]};
    for (int i = 0; i < IMAGE_ROOTS; i++) {
        bytes_put_number(&self.contents, number_type(&self, root_types[i]));
        put_reference(&self, roots[i], root_types[i], 1);
    }
    for (uint32_t i = 0; i < self.objects.count; i++) put_contents(&self, self.objects.items[i]);

    Buffer objects = {0}, functions = {0}, types = {0};
    ARRAY_EACH (object, self.objects) {
        bytes_put_number(&objects, object->kind);
        bytes_put_number(&objects, object->kind == IMAGE_CLOSURE
                                       ? number_function(&self, object->type, &functions)
                                       : number_type(&self, vm->space.types[object->type]));
        bytes_put_number(&objects, object->count);
    }
    for (uint32_t i = 0; i < self.types.count; i++)
        put_type(&self, vm_type(vm, self.types.items[i]), &types);
    put_table(out, self.types.count, &types);
    put_table(out, self.functions.count, &functions);
    put_table(out, self.objects.count, &objects);
    buffer_text(out, buffer_view(&self.contents));
    put_variables(vm, out);
    buffer_free(&self.contents);
    ARRAY_FREE(self.objects);
    arena_free(&self.arena);
}
