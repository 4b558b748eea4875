// Opening an image: builds its types and objects in a heap of their own, trusting nothing.
#include "base/bytes.h"
#include "script/reload/digest.h"
#include "script/reload/image.h"

enum { DEEPEST_TYPE = 255, MOST_TYPES = 1 << 18 };
// A byte of an image stands for fewer than this many in a heap, even as part of a sparse map.
enum { MOST_GROWTH = 128, SMALLEST_HEAP = 1 << 20 };

typedef struct Made {
    ImageObjectKind kind;
    Ref start;
    const ReflectType *type; // of a value, the map or the closure
    uint32_t count;
} Made;

typedef struct Reading {
    ByteReader in;
    Image *image;
    Arena *arena;
    ScriptType *types;
    uint32_t type_count; // of those that the image has; the entries of maps come after them
    uint8_t *depths;
    ARRAY(Made) objects;
    Space space;
} Reading;

static bool require(Reading *self, bool condition) { return bytes_require(&self->in, condition); }

static const char *take_name(Reading *self) {
    return text_copy(self->arena, bytes_take_text(&self->in));
}

static const ScriptType *take_type(Reading *self, uint32_t end) {
    uint32_t id = bytes_take_below(&self->in, end);
    return &self->types[require(self, id >= HEAP_FIRST_OWN_TYPE) ? id : HEAP_TYPE_BYTE];
}

// A type that another holds by value comes before it, so there are no cycles.
static const ReflectType *take_part(Reading *self, ScriptType *whole) {
    const ScriptType *part = take_type(self, whole->id);
    whole->has_references |= part->has_references && part->reflect.size;
    self->depths[whole->id] = MAX(self->depths[whole->id], self->depths[part->id] + 1);
    require(self, self->depths[whole->id] < DEEPEST_TYPE &&
                      part->reflect.alignment <= whole->reflect.alignment);
    return &part->reflect;
}

static void take_fields(Reading *self, ScriptType *type) {
    uint32_t count = bytes_take_below(&self->in, self->in.rest.size / 4 + 1);
    ReflectField *fields = ARENA_ARRAY(self->arena, ReflectField, count);
    uint64_t end = 0;
    for (ReflectField *field = fields; field < fields + count; field++) {
        field->name = take_name(self);
        field->type = take_part(self, type);
        field->offset = bytes_take_below(&self->in, UINT32_MAX);
        field->embedded = bytes_take_below(&self->in, 2) && field->type->size;
        require(self, field->offset >= end && field->offset % field->type->alignment == 0);
        end = (uint64_t)field->offset + field->type->size;
    }
    require(self, end <= type->reflect.size && type->reflect.size - end <= 8);
    type->reflect.fields = fields;
    type->reflect.field_count = count;
}

static bool describe_number(Reading *self, ScriptType *type) {
    static const Storage integers[] = {
        [1] = STORAGE_INT8, [2] = STORAGE_INT16, [4] = STORAGE_INT32, [8] = STORAGE_INT64};
    ReflectKind kind = type->reflect.kind;
    type->leaf_count = kind == REFLECT_COMPLEX ? 2 : 1;
    uint32_t size = type->reflect.size / type->leaf_count;
    if (size != type->reflect.alignment || (kind == REFLECT_BOOL && size != 1) ||
        (kind >= REFLECT_FLOAT && size < 4))
        return false;
    Leaf *leaves = ARENA_ARRAY(self->arena, Leaf, 2);
    Storage storage = kind >= REFLECT_FLOAT ? (size == 4 ? STORAGE_FLOAT32 : STORAGE_FLOAT64)
                                            : integers[size] + (kind != REFLECT_INT && size < 8);
    for (uint32_t i = 0; i < 2; i++) leaves[i] = (Leaf){i * size, (uint8_t)storage};
    type->leaves = leaves;
    return true;
}

static void take_shape(Reading *self, ScriptType *script) {
    static const uint32_t sizes[] = {
        [REFLECT_STRING] = sizeof(String), [REFLECT_POINTER] = sizeof(Ref),
        [REFLECT_SLICE] = sizeof(Slice),   [REFLECT_MAP] = sizeof(Ref),
        [REFLECT_FUNCTION] = sizeof(Ref),  [REFLECT_INTERFACE] = sizeof(Interface)};
    ReflectType *type = &script->reflect;
    if (type->kind < REFLECT_STRING) {
        require(self, describe_number(self, script));
    } else if (type->kind == REFLECT_STRUCT) {
        take_fields(self, script);
    } else if (type->kind == REFLECT_ARRAY) {
        type->element = take_part(self, script);
        type->length = bytes_take_below(&self->in, (uint64_t)UINT32_MAX + 1);
        require(self, (uint64_t)type->length * type->element->size == type->size);
    } else {
        script->has_references = true;
        require(self, type->size == sizes[type->kind] && type->alignment >= sizeof(Ref));
        if (type->kind >= REFLECT_POINTER && type->kind <= REFLECT_MAP)
            type->element = &take_type(self, self->type_count)->reflect;
        if (type->kind == REFLECT_MAP) type->key = &take_type(self, self->type_count)->reflect;
    }
}

static bool is_shaped_alike(const ReflectType *a, const ReflectType *b) {
    if (a->kind != b->kind || a->size != b->size || a->element != b->element || a->key != b->key ||
        a->field_count != b->field_count || a->alignment != b->alignment || a->length != b->length)
        return false;
    for (uint32_t i = 0; i < a->field_count; i++)
        if (a->fields[i].type != b->fields[i].type || a->fields[i].offset != b->fields[i].offset)
            return false;
    return true;
}

static void take_description(Reading *self, ScriptType *script, Table *by_underlying) {
    ReflectType *type = &script->reflect;
    type->kind = (ReflectKind)bytes_take_below(&self->in, REFLECT_FUNCTION + 1);
    type->name = take_name(self);
    script->unique_name = take_name(self);
    if (!*script->unique_name) script->unique_name = type->name;
    script->underlying = bytes_take_below(&self->in, UINT32_MAX);
    type->size = bytes_take_below(&self->in, HEAP_DEFAULT_LIMIT);
    type->alignment = bytes_take_below(&self->in, 9);
    if (!require(self,
                 __builtin_popcount(type->alignment) == 1 && type->size % type->alignment == 0))
        return;
    take_shape(self, script);
    TableValue *first = table_add(by_underlying, self->arena, TABLE_KEY(script->underlying));
    if (!first->pointer) first->pointer = type;
    require(self, !script->underlying || is_shaped_alike(first->pointer, type));
}

static void add_type(Reading *self, const ScriptType *type) {
    ARRAY_PUSH_IN(self->arena, self->image->program.types, &type->reflect);
    if (type->unique_name && *type->unique_name)
        table_add(&self->image->program.types_by_name, self->arena, text_of(type->unique_name))
            ->number = type->id;
}

// This heap is never collected, so a map's entries need only the right size.
static void shape_map(Reading *self, ScriptType *map) {
    ScriptType *entry = ARENA_NEW(self->arena, ScriptType);
    map->map = map_shape(&map->reflect);
    entry->reflect = heap_byte_type;
    entry->reflect.size = map->map.entry_size;
    entry->id = map->map.entry_type = self->image->program.types.count;
    add_type(self, entry);
}

static bool take_types(Reading *self) {
    self->type_count =
        HEAP_FIRST_OWN_TYPE + bytes_take_below(&self->in, MIN(self->in.rest.size / 6, MOST_TYPES));
    self->types = ARENA_ARRAY(self->arena, ScriptType, self->type_count);
    self->depths = ARENA_ARRAY(self->arena, uint8_t, self->type_count);
    Table by_underlying = {0};
    for (uint32_t id = 0; id < self->type_count && !self->in.has_failed; id++) {
        ScriptType *type = &self->types[id];
        *type = (ScriptType){.id = id, .unique_name = ""};
        if (id < HEAP_FIRST_OWN_TYPE)
            type->reflect = id == HEAP_TYPE_BYTE ? heap_byte_type : heap_map_type;
        else
            take_description(self, type, &by_underlying);
        add_type(self, type);
    }
    for (uint32_t id = 0; id < self->type_count && !self->in.has_failed; id++)
        if (self->types[id].reflect.kind == REFLECT_MAP) shape_map(self, &self->types[id]);
    return !self->in.has_failed;
}

static void take_functions(Reading *self) {
    Program *program = &self->image->program;
    ARRAY_PUSH_IN(self->arena, program->functions, {.name = ""});
    for (uint32_t count = bytes_take_below(&self->in, self->in.rest.size); count > 0; count--) {
        const char *name = take_name(self);
        uint32_t closure = bytes_take_below(&self->in, self->type_count);
        const ReflectType *type = &self->types[closure].reflect;
        if (!require(self, !closure || (closure != HEAP_TYPE_MAP && type->field_count > 0 &&
                                        type->fields[0].offset == 0 &&
                                        type->fields[0].type->kind < REFLECT_STRING &&
                                        type->fields[0].type->size == sizeof(uint32_t))))
            return;
        for (uint32_t i = 1; i < type->field_count; i++)
            require(self, type->fields[i].name[0] != '&' ||
                              type->fields[i].type->kind == REFLECT_POINTER);
        ARRAY_PUSH_IN(self->arena, program->functions, {.name = name, .closure_type = closure});
    }
}

static void take_object(Reading *self) {
    const Program *program = &self->image->program;
    Heap *heap = self->image->vm.heap;
    Made made = {(ImageObjectKind)bytes_take_below(&self->in, IMAGE_OBJECT_KINDS)};
    bool is_closure = made.kind == IMAGE_CLOSURE;
    uint32_t number =
        bytes_take_below(&self->in, is_closure ? program->functions.count : self->type_count);
    uint32_t id = is_closure ? program->functions.items[number].closure_type : number;
    made.type = &self->types[id].reflect;
    made.count = bytes_take_below(&self->in, self->in.rest.size + 1);
    if (!require(self, id != HEAP_TYPE_MAP && made.type->size > 0)) return;
    if (made.kind == IMAGE_VALUES && made.count) made.start = heap_allocate(heap, id, made.count);
    if (made.kind == IMAGE_MAP && made.type->kind == REFLECT_MAP)
        made.start = map_create(heap, &self->types[id].map, made.count);
    if (is_closure && made.count == 1) made.start = heap_allocate(heap, id, id ? 1 : sizeof number);
    if (!require(self, made.start != 0)) return;
    if (is_closure) memcpy(space_at(self->space, made.start), &number, sizeof number);
    ARRAY_PUSH(self->objects, made);
}

// Whether `count` values of type `wanted` lie at `offset` among `room` values of `type`.
static bool holds(const ReflectType *type, uint64_t room, uint32_t offset,
                  const ReflectType *wanted, uint64_t count) {
    if (type->size == 0 || offset / type->size >= room) return false;
    bool is_text = script_type(wanted)->id == HEAP_TYPE_BYTE;
    if (is_text ? !script_type(type)->has_references : same_underlying(type, wanted))
        return offset % wanted->size == 0 && offset + count * wanted->size <= room * type->size;
    if (wanted->kind == REFLECT_ARRAY &&
        holds(type, room, offset, wanted->element, count * wanted->length))
        return true;
    offset %= type->size;
    if (type->kind == REFLECT_ARRAY)
        return holds(type->element, type->length, offset, wanted, count);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ReflectField *field = &type->fields[i];
        if (offset >= field->offset && offset - field->offset < field->type->size)
            return holds(field->type, 1, offset - field->offset, wanted, count);
    }
    return false;
}

static Ref take_reference(Reading *self, ImageObjectKind kind, const ReflectType *wanted,
                          uint32_t count) {
    uint32_t number = bytes_take_below(&self->in, self->objects.count + IMAGE_FIRST_OBJECT);
    bool is_empty = kind == IMAGE_VALUES && (count == 0 || wanted->size == 0);
    if (number == IMAGE_NIL) return 0;
    if (!require(self, is_empty == (number == IMAGE_EMPTY))) return 0;
    if (is_empty) return HEAP_ZEROS;
    const Made *made = &self->objects.items[number - IMAGE_FIRST_OBJECT];
    uint32_t offset = bytes_take_below(&self->in, kind == IMAGE_VALUES ? UINT32_MAX : 1);
    bool fits = made->kind == kind;
    if (fits && kind == IMAGE_MAP) fits = is_shaped_alike(made->type, wanted);
    if (fits && kind == IMAGE_VALUES) fits = holds(made->type, made->count, offset, wanted, count);
    return require(self, fits) ? made->start + offset : 0;
}

static void take_values(Reading *self, const ReflectType *type, Ref at, uint32_t count);

static void take_members(Reading *self, const ReflectType *type, Ref at, uint32_t first) {
    for (uint32_t i = first; i < type->field_count; i++)
        take_values(self, type->fields[i].type, at + type->fields[i].offset, 1);
}

static void take_interface(Reading *self, Ref at) {
    Interface *value = space_at(self->space, at);
    value->type = bytes_take_below(&self->in, self->type_count);
    const ReflectType *held = &self->types[value->type].reflect;
    if (!value->type || !require(self, value->type != HEAP_TYPE_MAP)) return;
    if (reflect_is_reference(held))
        take_values(self, held, at, 1);
    else
        require(self, (value->data = take_reference(self, IMAGE_VALUES, held, 1)) != 0);
}

static void take_value(Reading *self, const ReflectType *type, Ref at) {
    Slice *value = space_at(self->space, at);
    switch (type->kind) {
    case REFLECT_STRUCT: take_members(self, type, at, 0); break;
    case REFLECT_ARRAY: take_values(self, type->element, at, type->length); break;
    case REFLECT_INTERFACE: take_interface(self, at); break;
    case REFLECT_POINTER: value->data = take_reference(self, IMAGE_VALUES, type->element, 1); break;
    case REFLECT_MAP: value->data = take_reference(self, IMAGE_MAP, type, 1); break;
    case REFLECT_FUNCTION: value->data = take_reference(self, IMAGE_CLOSURE, type, 1); break;
    case REFLECT_STRING:
        value->count = bytes_take_below(&self->in, UINT32_MAX);
        value->data = take_reference(self, IMAGE_VALUES, &self->types->reflect, value->count);
        require(self, value->data || !value->count);
        break;
    default:
        value->capacity = bytes_take_below(&self->in, (uint64_t)INT32_MAX + 1);
        value->count = bytes_take_below(&self->in, (uint64_t)value->capacity + 1);
        value->data = take_reference(self, IMAGE_VALUES, type->element, value->capacity);
        require(self, value->data || !value->capacity);
    }
}

static void take_values(Reading *self, const ReflectType *type, Ref at, uint32_t count) {
    if (type->kind >= REFLECT_STRING) {
        for (uint32_t i = 0; i < count && type->size && !self->in.has_failed; i++)
            take_value(self, type, at + i * type->size);
        return;
    }
    Text bytes = bytes_take(&self->in, (uint64_t)count * type->size);
    for (size_t i = 0; type->kind == REFLECT_BOOL && i < bytes.size; i++)
        require(self, (uint8_t)bytes.data[i] <= 1);
    memcpy(space_at(self->space, at), bytes.data, bytes.size);
}

static void take_contents(Reading *self, const Made *made) {
    if (made->kind == IMAGE_VALUES) take_values(self, made->type, made->start, made->count);
    if (made->kind == IMAGE_CLOSURE) take_members(self, made->type, made->start, 1);
    const MapShape *shape = &script_type(made->type)->map;
    for (uint32_t i = 0; made->kind == IMAGE_MAP && i < made->count; i++) {
        Ref entry = map_add_entry(self->space, shape, made->start);
        if (!require(self, entry != 0)) return;
        ((Map *)space_at(self->space, made->start))->count++;
        take_values(self, made->type->key, entry + sizeof(MapEntry), 1);
        take_values(self, made->type->element, entry + shape->value_offset, 1);
    }
}

static uint32_t take_root(Reading *self, Ref *root) {
    const ScriptType *type = take_type(self, self->type_count);
    require(self, (*root = take_reference(self, IMAGE_VALUES, &type->reflect, 1)) != 0);
    return type->id;
}

static bool take_variables(Reading *self) {
    Vm *vm = &self->image->vm;
    uint32_t count = self->space.types[vm->program->instance_type]->field_count +
                     self->space.types[vm->program->shared_type]->field_count;
    Text is_untouched = bytes_take(&self->in, count);
    if (!require(self, self->in.rest.size == 0)) return false;
    vm->first_digests = digest_variables(vm);
    for (uint32_t i = 0; i < count; i++)
        if (!is_untouched.data[i]) vm->first_digests[i] = 0;
    return true;
}

static bool take_state(Reading *self, Error *error) {
    Image *image = self->image;
    Program *program = &image->program;
    uint64_t limit = SMALLEST_HEAP + (uint64_t)self->in.rest.size * MOST_GROWTH;
    HeapDesc heap = {program->types.items, program->types.count,
                     .limit = (uint32_t)MIN(limit, HEAP_LARGEST_LIMIT)};
    image->vm.heap = heap_create(&heap, error);
    if (!image->vm.heap) return false;
    heap_pause(image->vm.heap);
    image->vm.space = self->space = heap_space(image->vm.heap);
    take_functions(self);
    for (uint32_t count = bytes_take_below(&self->in, self->in.rest.size);
         count > 0 && !self->in.has_failed; count--)
        take_object(self);
    image->root_type = self->space.types[take_root(self, &image->root)];
    program->instance_type = take_root(self, &image->vm.instance);
    program->shared_type = take_root(self, &image->vm.shared);
    ARRAY_EACH (made, self->objects)
        if (!self->in.has_failed) take_contents(self, made);
    return take_variables(self);
}

Image *image_open(Text bytes, Error *error) {
    Image *image = memory_allocate(sizeof *image);
    image->vm.program = &image->program;
    Reading self = {{bytes}, image, &image->program.arena};
    bool succeeded = take_types(&self) && take_state(&self, error);
    ARRAY_FREE(self.objects);
    if (succeeded) return image;
    if (self.in.has_failed) error_set(error, "the state in it is malformed");
    image_close(image);
    return NULL;
}

void image_close(Image *image) {
    if (!image) return;
    if (image->vm.heap) heap_destroy(image->vm.heap);
    memory_free(image->vm.first_digests);
    arena_free(&image->program.arena);
    memory_free(image);
}
