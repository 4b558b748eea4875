// Migrating one value: numbers, structs, arrays and interfaces.
#include "script/reload/migration.h"
#include "script/vm/runtime.h"

static bool is_real_number(const ReflectType *type) {
    return type->kind == REFLECT_INT || type->kind == REFLECT_UINT || type->kind == REFLECT_FLOAT;
}

static Slot convert(Slot value, ReflectKind from, ReflectKind to) {
    if (from == REFLECT_FLOAT && to == REFLECT_INT)
        return (Slot){.integer = float_to_int(value.real)};
    if (from == REFLECT_FLOAT && to == REFLECT_UINT)
        return (Slot){.bits = float_to_uint(value.real)};
    if (from == REFLECT_INT && to == REFLECT_FLOAT) return (Slot){.real = (double)value.integer};
    if (from == REFLECT_UINT && to == REFLECT_FLOAT) return (Slot){.real = (double)value.bits};
    return value;
}

// Converts as Go would, and says so if an integer or a fraction did not survive.
static void migrate_number(Migration *self, Transfer number) {
    const ScriptType *old = script_type(number.old_type), *new = script_type(number.new_type);
    ReflectKind from = old->reflect.kind, to = new->reflect.kind;
    Slot before[2], after[2] = {0};
    slots_load(old, old_at(self, number.from), before);
    for (uint32_t i = 0; i < new->leaf_count; i++) after[i] = convert(before[i], from, to);
    slots_store(new, new_at(self, number.to), after);
    if (to != REFLECT_INT && to != REFLECT_UINT) return;
    slots_load(new, new_at(self, number.to), after);
    bool is_kept = from == REFLECT_FLOAT
                       ? convert(after[0], to, from).real == before[0].real
                       : after[0].bits == before[0].bits && (from == to || after[0].integer >= 0);
    if (!is_kept)
        migration_note(self, "%s changed from %s to %s, which cannot hold its value exactly",
                       number.what, old->reflect.name, new->reflect.name);
}

// Finds a field by name, among the promoted ones too, and adds up its offset.
static const ReflectField *find_field(const ReflectType *type, const char *name, uint32_t *offset) {
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (strcmp(type->fields[i].name, name) != 0) continue;
        *offset += type->fields[i].offset;
        return &type->fields[i];
    }
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ReflectField *found =
            type->fields[i].embedded ? find_field(type->fields[i].type, name, offset) : NULL;
        if (!found) continue;
        *offset += type->fields[i].offset;
        return found;
    }
    return NULL;
}

static void plan_fields(Migration *self, FieldMoves *plan, const ReflectType *old,
                        const ReflectType *new, uint32_t at) {
    for (uint32_t i = 0; i < new->field_count; i++) {
        const ReflectField *to = &new->fields[i];
        if (to->type->size == 0 || strcmp(to->name, "_") == 0) continue;
        uint32_t offset = 0;
        const ReflectField *from = find_field(old, to->name, &offset);
        if (from)
            ARRAY_PUSH_IN(&self->arena, *plan,
                          {from->type, to->type, offset, at + to->offset,
                           text_format(&self->arena, "%s.%s", new->name, to->name)});
        else if (to->embedded) // its fields may have been moved there from this struct
            plan_fields(self, plan, old, to->type, at + to->offset);
    }
}

const FieldMoves *migration_plan(Migration *self, const ReflectType *old_type,
                                 const ReflectType *new_type) {
    const ReflectType *key[] = {old_type, new_type};
    TableValue *known = table_add(&self->plans, &self->arena, TABLE_KEY(key));
    if (!known->pointer)
        plan_fields(self, known->pointer = ARENA_NEW(&self->arena, FieldMoves), old_type, new_type,
                    0);
    return known->pointer;
}

static void migrate_struct(Migration *self, Transfer whole) {
    const FieldMoves *plan = migration_plan(self, whole.old_type, whole.new_type);
    ARRAY_EACH (field, *plan)
        migrate_value(self, (Transfer){field->old_type, field->new_type, whole.from + field->from,
                                       whole.to + field->to, 1, field->what});
}

// Whether a value of the new program's type may be held by the interface type.
static bool fits(const Migration *self, const ReflectType *type, const ReflectType *interface) {
    return type && type->kind != REFLECT_INTERFACE &&
           runtime_missing_method(self->new, script_type(type)->id, script_type(interface)->id) < 0;
}

static void migrate_interface(Migration *self, Transfer value) {
    Interface old = *(const Interface *)old_at(self, value.from), *new = new_at(self, value.to);
    *new = (Interface){0};
    if (!old.type) return;
    Transfer held = value;
    held.old_type = self->old->space.types[old.type];
    held.new_type = migration_renamed(self, held.old_type);
    if (!fits(self, held.new_type, value.new_type) ||
        reflect_is_reference(held.old_type) != reflect_is_reference(held.new_type)) {
        migration_note(self, "%s held a %s, which the new code has no place for; it is now nil",
                       value.what, held.old_type->name);
        return;
    }
    new->type = script_type(held.new_type)->id;
    if (reflect_is_reference(held.old_type)) {
        migrate_value(self, held);
        return;
    }
    held.from = old.data;
    held.count = 1;
    new->data = migrate_object(self, held);
}

bool vm_can_migrate(const ReflectType *old, const ReflectType *new) {
    return old->kind == new->kind || (is_real_number(old) && is_real_number(new));
}

void migrate_value(Migration *self, Transfer value) {
    const ReflectType *old = value.old_type, *new = value.new_type;
    if (!vm_can_migrate(old, new)) {
        migration_note(self, "%s changed from %s to %s, so it starts afresh", value.what, old->name,
                       new->name);
        return;
    }
    switch (new->kind) {
    case REFLECT_STRING: migrate_string(self, value); break;
    case REFLECT_POINTER:
    case REFLECT_SLICE: migrate_reference(self, value, false); break;
    case REFLECT_MAP: migrate_map(self, value); break;
    case REFLECT_STRUCT: migrate_struct(self, value); break;
    case REFLECT_INTERFACE: migrate_interface(self, value); break;
    case REFLECT_FUNCTION: migrate_function(self, value); break;
    case REFLECT_ARRAY:
        if (new->size)
            ARRAY_PUSH(self->pending, {old->element, new->element, value.from, value.to,
                                       MIN(old->length, new->length), value.what});
        break;
    default: migrate_number(self, value);
    }
}
