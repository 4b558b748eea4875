// Matches a plugin's structs with the program's types, and copies between the two.
#include "sim/native/native.h"

static bool is_string(const pawl_field *field) { return strcmp(field->type, "pawl_string") == 0; }

static const ReflectType *find_type(Binding *binding, const pawl_type *declared) {
    const Program *program = binding->vm->program;
    uint32_t type = declared->engine_type
                        ? program_find_type(program, text_format(&binding->arena, "pawl/%s",
                                                                 declared->engine_type))
                        : 0;
    ARRAY_EACH (plugin, binding->game->natives)
        if (!type && !declared->engine_type)
            type = program_find_type(program, text_format(&binding->arena, "pawl/plugins/%s.%s",
                                                          (*plugin)->name, declared->name));
    return type ? program_type(program, type) : NULL;
}

// A field may be the start of a longer one, as a pawl_vec3 is of a scene.Scaling.
static bool fits(const pawl_field *field, const ReflectType *type) {
    if (is_string(field)) return type->kind == REFLECT_STRING && field->size == field->element_size;
    bool is_real = strcmp(field->type, "double") == 0;
    if (type->kind == REFLECT_STRUCT) return !type->has_references && field->size <= type->size;
    return type->kind < REFLECT_STRING && field->size == type->size &&
           is_real == (type->kind == REFLECT_FLOAT);
}

static bool match_fields(Binding *binding, NativeType *native) {
    const pawl_type *declared = native->declared;
    const ReflectType *type = native->type;
    native->fields = ARENA_ARRAY(&binding->arena, const ReflectField *, declared->field_count);
    for (size_t i = 0; i < declared->field_count; i++) {
        const pawl_field *field = &declared->fields[i];
        const ReflectField *found = NULL;
        for (uint32_t j = 0; j < type->field_count; j++)
            if (strcmp(type->fields[j].name, field->name) == 0) found = &type->fields[j];
        if (!found ||
            !(declared->engine_type ? fits(field, found->type) : found->offset == field->offset))
            return vm_panic(binding->vm, "%s.%s matches no field of %s", declared->name,
                            field->name, type->name);
        native->fields[i] = found;
    }
    return declared->engine_type || declared->size == type->size ||
           vm_panic(binding->vm, "%s is not the same size as %s", declared->name, type->name);
}

const NativeType *native_type(Binding *binding, const pawl_type *declared) {
    const TableValue *known = table_find(&binding->native_types, TABLE_KEY(declared));
    if (known) return known->pointer;
    NativeType native = {declared, declared ? find_type(binding, declared) : NULL};
    if (!native.type) {
        vm_panic(binding->vm, "%s is not among the plugin's .types",
                 declared ? declared->name : "NULL");
        return NULL;
    }
    if (!match_fields(binding, &native)) return NULL;
    return table_add(&binding->native_types, &binding->arena, TABLE_KEY(declared))->pointer =
               arena_copy(&binding->arena, &native, sizeof native);
}

bool native_write(Binding *binding, const NativeType *native, Ref to, const void *from) {
    Vm *vm = binding->vm;
    for (size_t i = 0; from && i < native->declared->field_count; i++) {
        const pawl_field *field = &native->declared->fields[i];
        const void *value = (const char *)from + field->offset;
        Ref at = to + native->fields[i]->offset;
        if (!is_string(field)) {
            memmove(space_at(vm->space, at), value, field->size);
            continue;
        }
        const char *text = *(const pawl_string *)value;
        Slot string;
        if (!vm_new_string(vm, text_of(text ? text : ""), &string)) return false;
        slot_store(STORAGE_STRING, space_at(vm->space, at), string);
        heap_touch(vm->heap, at, sizeof(String));
    }
    return true;
}

void native_read(Binding *binding, const NativeType *native, Ref from, void *to) {
    Space space = binding->vm->space;
    for (size_t i = 0; i < native->declared->field_count; i++) {
        const pawl_field *field = &native->declared->fields[i];
        const void *value = space_at(space, from + native->fields[i]->offset);
        pawl_string text = is_string(field) ? text_copy(&binding->native_strings,
                                                        space_text(space, *(const String *)value))
                                            : NULL;
        memcpy((char *)to + field->offset, text ? (const void *)&text : value, field->size);
    }
}

Ref native_box(Binding *binding, const NativeType *native, const void *from) {
    Ref box = vm_new(binding->vm, native->type->number, 1);
    return box && native_write(binding, native, box, from) ? box : 0;
}
