// A migration from its roots to its end.
#include "script/reload/digest.h"
#include "script/reload/migration.h"

enum { MOST_NOTES = 20 };

void migration_note(Migration *self, const char *format, ...) {
    if (self->noted.count == MOST_NOTES) return;
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    TableValue *seen = table_add(&self->noted, &self->arena, buffer_view(&text));
    if (!seen->number++) {
        Error note;
        error_set(&note, "%s", text.data);
        ARRAY_PUSH(*self->notes, note);
    }
    buffer_free(&text);
}

const ReflectType *migration_renamed(const Migration *self, const ReflectType *old_type) {
    uint32_t type = program_find_type(self->new->program, script_type(old_type)->unique_name);
    return type ? self->new->space.types[type] : NULL;
}

typedef struct Variables {
    const ReflectType *record;
    Ref object;
    const uint64_t *first_digests;
} Variables;

static Variables variables_of(const Vm *vm, bool is_shared) {
    const ReflectType *instance = vm->space.types[vm->program->instance_type];
    if (!is_shared) return (Variables){instance, vm->instance, vm->first_digests};
    return (Variables){vm->space.types[vm->program->shared_type], vm->shared,
                       vm->first_digests + instance->field_count};
}

static void migrate_variables(Migration *self, bool is_shared, const uint64_t *digests) {
    Variables old = variables_of(self->old, is_shared), new = variables_of(self->new, is_shared);
    digests += old.first_digests - self->old->first_digests;
    if (old.record->size)
        migration_remember(self, (Forward){old.object, new.object, 1, old.record, new.record});
    Table places = {0};
    for (uint32_t i = 0; i < new.record->field_count; i++)
        table_add(&places, &self->arena, text_of(new.record->fields[i].name))->number = i;
    for (uint32_t i = 0; i < old.record->field_count; i++) {
        const ReflectField *from = &old.record->fields[i];
        const TableValue *place = table_find(&places, text_of(from->name));
        // What a library gathers in a variable named setup is code rather than state.
        if (!place || (is_shared && text_starts_with(text_of(from->name), "pawl/") &&
                       text_ends_with(text_of(from->name), ".setup")))
            continue;
        bool is_untouched = digests[i] && digests[i] == old.first_digests[i];
        if (is_untouched && new.first_digests[place->number] != digests[i]) continue;
        const ReflectField *to = &new.record->fields[place->number];
        ARRAY_PUSH(self->pending, {from->type, to->type, old.object + from->offset,
                                   new.object + to->offset, 1, to->name});
    }
}

static void migrate_root(Migration *self, MigratedRoot root) {
    if (heap_is_static(self->old->heap, root.from) || heap_is_static(self->new->heap, root.to))
        return;
    ARRAY_PUSH(self->pending,
               {root.old_type, root.new_type, root.from, root.to, 1, root.new_type->name});
    migration_remember(self, (Forward){root.from, root.to, 1, root.old_type, root.new_type});
}

static void drain(Migration *self) {
    while (!self->is_full && (self->pending.count || self->interior.count)) {
        if (!self->pending.count) {
            migrate_reference(self, self->interior.items[--self->interior.count], true);
            continue;
        }
        Transfer values = self->pending.items[--self->pending.count];
        for (uint32_t i = 0; i < values.count; i++) {
            migrate_value(self, values);
            values.from += values.old_type->size;
            values.to += values.new_type->size;
        }
    }
}

bool vm_migrate(const Vm *from, Vm *to, const MigratedRoot *roots, size_t root_count,
                ErrorList *notes, Error *error) {
    Migration self = {.old = from, .new = to, .notes = notes};
    heap_pause(to->heap);
    uint64_t *digests = digest_variables(from);
    migrate_variables(&self, false, digests);
    migrate_variables(&self, true, digests);
    memory_free(digests);
    for (size_t i = 0; i < root_count; i++) migrate_root(&self, roots[i]);
    drain(&self);
    if (!self.is_full)
        ARRAY_EACH (map, self.maps)
            map_rehash(to->space, &script_type(map->new_type)->map, map->to);
    heap_resume(to->heap);

    ARRAY_FREE(self.pending);
    ARRAY_FREE(self.interior);
    ARRAY_FREE(self.maps);
    memory_free(self.forwards);
    arena_free(&self.arena);
    return !self.is_full || error_set(error,
                                      "out of memory: the game's state does not fit in the heap's "
                                      "%u MB with the new types",
                                      heap_statistics(to->heap).limit >> 20);
}
