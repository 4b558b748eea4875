// Carrying state from one program's heap into another's. The static types lead: each value is
// copied by name into the type that its place now has. An object is copied once, so sharing and
// cycles survive, and references are followed through a queue, so depth costs no C stack.
#pragma once

#include "script/vm/vm.h"

// One value, or `count` in a row, in each heap.
typedef struct Transfer {
    const ReflectType *old_type, *new_type;
    Ref from, to;
    uint32_t count;
    const char *what; // the field or variable it is in, for notes
} Transfer;

typedef ARRAY(Transfer) TransferList;

// What an object of the old heap became.
typedef struct Forward {
    Ref from, to;
    uint32_t count;
    const ReflectType *old_type, *new_type;
} Forward;

// Which new field each old one of a struct goes to.
typedef struct FieldMove {
    const ReflectType *old_type, *new_type;
    uint32_t from, to;
    const char *what;
} FieldMove;

typedef ARRAY(FieldMove) FieldMoves;

typedef struct Migration {
    const Vm *old;
    Vm *new;
    Arena arena;
    TransferList pending;  // objects that exist but are not filled in
    TransferList interior; // references into the middle of objects, which wait for the rest
    TransferList maps;     // to rehash once their keys are complete
    Forward *forwards;     // open addressing by `from`; one object may become several
    uint32_t forward_count, forward_space;
    Table plans, functions, noted;
    ErrorList *notes;
    bool is_full;
} Migration;

static inline void *old_at(const Migration *self, Ref ref) {
    return space_at(self->old->space, ref);
}
static inline void *new_at(const Migration *self, Ref ref) {
    return space_at(self->new->space, ref);
}

// migrate.c
void migration_note(Migration *self, const char *format, ...) PRINTF_LIKE(2, 3);
// The new program's type of the same name, or NULL.
const ReflectType *migration_renamed(const Migration *self, const ReflectType *old_type);

// values.c
void migrate_value(Migration *self, Transfer value);
const FieldMoves *migration_plan(Migration *self, const ReflectType *old_type,
                                 const ReflectType *new_type);

// objects.c
// What `from` became as `new_type`, or as anything if that is NULL; NULL if nothing yet.
const Forward *migration_find(const Migration *self, Ref from, const ReflectType *new_type);
void migration_remember(Migration *self, Forward forward);
// The copy of `value.count` values at `value.from`, made and queued if there is none yet.
Ref migrate_object(Migration *self, Transfer value);
void migrate_string(Migration *self, Transfer string);
// Of a pointer or slice. One into the middle of an object waits in `interior` unless `is_due`.
void migrate_reference(Migration *self, Transfer reference, bool is_due);
void migrate_map(Migration *self, Transfer map);

// functions.c
void migrate_function(Migration *self, Transfer function);
