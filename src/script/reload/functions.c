// Migrating function values: the function by its name, and its captures by theirs.
#include "script/reload/migration.h"

static uint32_t find_function(Migration *self, const char *name) {
    const Program *program = self->new->program;
    for (uint32_t id = self->functions.count ? 0 : program->functions.count; id-- > 0;)
        if (program->functions.items[id].value_type || id == 0)
            table_add(&self->functions, &self->arena, text_of(program->functions.items[id].name))
                ->number = id;
    const TableValue *found = table_find(&self->functions, text_of(name));
    return found ? (uint32_t)found->number : 0;
}

static const char *variable_name(const ReflectField *capture) {
    return capture->name + (capture->name[0] == '&');
}

// An edit may turn a variable that was copied into the closure into one it points at, or back.
static void migrate_capture(Migration *self, const ReflectField *old, const ReflectField *new,
                            Transfer closure) {
    Transfer value = {old->type,
                      new->type,
                      closure.from + old->offset,
                      closure.to + new->offset,
                      1,
                      text_format(&self->arena, "%s in %s", variable_name(new), closure.what)};
    bool was_shared = old->name[0] == '&', is_shared = new->name[0] == '&';
    if (was_shared && !is_shared) {
        value.old_type = old->type->element;
        value.from = *(const Ref *)old_at(self, value.from);
    }
    if (is_shared && !was_shared) {
        value.new_type = new->type->element;
        *(Ref *)new_at(self, value.to) = migrate_object(self, value);
    } else {
        ARRAY_PUSH(self->pending, value);
    }
}

static void migrate_captures(Migration *self, Transfer closure) {
    // Field 0 is the function's number.
    for (uint32_t i = 1; i < closure.new_type->field_count; i++) {
        const ReflectField *new = &closure.new_type->fields[i], *old = NULL;
        for (uint32_t j = 1; j < closure.old_type->field_count; j++)
            if (strcmp(variable_name(&closure.old_type->fields[j]), variable_name(new)) == 0)
                old = &closure.old_type->fields[j];
        if (old) {
            migrate_capture(self, old, new, closure);
            continue;
        }
        migration_note(
            self, "%s now uses %s, which the closures already made did not capture; theirs is zero",
            closure.what, variable_name(new));
        if (new->name[0] != '&') continue;
        Ref variable = heap_allocate(self->new->heap, script_type(new->type->element)->id, 1);
        self->is_full |= !variable;
        *(Ref *)new_at(self, closure.to + new->offset) = variable;
    }
}

void migrate_function(Migration *self, Transfer value) {
    Ref from = *(const Ref *)old_at(self, value.from), *to = new_at(self, value.to);
    const Forward *known = from ? migration_find(self, from, value.new_type) : NULL;
    *to = known ? known->to : 0;
    if (!from || known) return;
    const ScriptFunction *old =
        &self->old->program->functions.items[*(const uint32_t *)old_at(self, from)];
    uint32_t id = find_function(self, old->name);
    const ScriptFunction *new = &self->new->program->functions.items[id];
    if (new->value_type != script_type(value.new_type)->underlying) {
        migration_note(self, "%s held %s, which %s; it is now nil", value.what, old->name,
                       id ? "now has another signature" : "the new code does not have");
        return;
    }
    // With no captures there is no type, which makes the closure plain bytes.
    *to = heap_allocate(self->new->heap, new->closure_type, new->closure_type ? 1 : sizeof id);
    self->is_full |= !*to;
    if (!*to) return;
    memcpy(new_at(self, *to), &id, sizeof id);
    migration_remember(self, (Forward){from, *to, 0, value.old_type, value.new_type});
    migrate_captures(self, (Transfer){self->old->space.types[old->closure_type],
                                      self->new->space.types[new->closure_type], from, *to, 1,
                                      new->name});
}
