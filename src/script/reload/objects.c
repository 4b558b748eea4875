// Migrating what refers to objects: strings, pointers, slices and maps.
#include "script/reload/migration.h"

static Forward *first_place(const Migration *self, Ref from) {
    return &self->forwards[(hash_mix(from) >> 16) & (self->forward_space - 1)];
}

static Forward *next_place(const Migration *self, const Forward *place) {
    return &self->forwards[(uint32_t)(place - self->forwards + 1) & (self->forward_space - 1)];
}

const Forward *migration_find(const Migration *self, Ref from, const ReflectType *new_type) {
    if (!self->forwards) return NULL;
    for (const Forward *place = first_place(self, from); place->from;
         place = next_place(self, place))
        if (place->from == from && (!new_type || same_underlying(place->new_type, new_type)))
            return place;
    return NULL;
}

void migration_remember(Migration *self, Forward forward) {
    if (self->forward_count * 2 >= self->forward_space) {
        Forward *old = self->forwards;
        uint32_t old_space = self->forward_space;
        self->forward_space = MAX(old_space * 4, 1024);
        self->forwards = memory_allocate(self->forward_space * sizeof *old);
        self->forward_count = 0;
        for (uint32_t i = 0; i < old_space; i++)
            if (old[i].from) migration_remember(self, old[i]);
        memory_free(old);
    }
    Forward *place = first_place(self, forward.from);
    while (place->from) place = next_place(self, place);
    *place = forward;
    self->forward_count++;
}

static bool is_same_number(const ReflectType *old, const ReflectType *new) {
    return old->kind == new->kind && old->kind < REFLECT_STRING && old->size == new->size;
}

Ref migrate_object(Migration *self, Transfer values) {
    bool has_identity = values.old_type->size > 0;
    const Forward *known = has_identity ? migration_find(self, values.from, values.new_type) : NULL;
    if (known && known->count >= values.count) return known->to;
    values.to = heap_allocate(self->new->heap, script_type(values.new_type)->id, values.count);
    self->is_full |= !values.to;
    if (!values.to || !has_identity) return values.to;
    migration_remember(
        self, (Forward){values.from, values.to, values.count, values.old_type, values.new_type});
    if (is_same_number(values.old_type, values.new_type))
        memcpy(new_at(self, values.to), old_at(self, values.from),
               (size_t)values.count * values.old_type->size);
    else
        ARRAY_PUSH(self->pending, values);
    return values.to;
}

void migrate_string(Migration *self, Transfer value) {
    String string = *(const String *)old_at(self, value.from);
    HeapObject object = {string.data, HEAP_TYPE_BYTE, string.size};
    if (string.size && !heap_is_static(self->old->heap, string.data))
        object = heap_object(self->old->heap, string.data);
    Transfer bytes = {self->old->space.types[HEAP_TYPE_BYTE],
                      self->new->space.types[HEAP_TYPE_BYTE], object.start,
                      .count = object.count * self->old->space.types[object.type]->size};
    Ref start = string.size ? migrate_object(self, bytes) : 0;
    *(String *)new_at(self, value.to) =
        start ? (String){start + (string.data - object.start), string.size} : (String){0};
}

// Where some values are in the new heap, and how many there is room for.
typedef struct Run {
    Ref first;
    uint32_t room;
} Run;

// Follows the fields and elements that lead to `target` within a value that has been given a copy.
static Run descend(Migration *self, Transfer whole, Transfer target) {
    uint32_t room = 1;
    while (!same_underlying(whole.old_type, target.old_type)) {
        const ReflectType *old = whole.old_type, *new = whole.new_type;
        uint32_t offset = target.from - whole.from;
        if (old->kind != new->kind) return (Run){0};
        if (old->kind == REFLECT_ARRAY) {
            uint32_t index = offset / old->element->size;
            if (index >= new->length) return (Run){0};
            whole = (Transfer){old->element, new->element, whole.from + index * old->element->size,
                               whole.to + index *new->element->size};
            room = new->length - index;
            continue;
        }
        const FieldMove *inside = NULL;
        const FieldMoves *plan = migration_plan(self, old, new);
        ARRAY_EACH (field, *plan)
            if (offset >= field->from && offset - field->from < field->old_type->size)
                inside = field;
        if (!inside) return (Run){0};
        whole = (Transfer){inside->old_type, inside->new_type, whole.from + inside->from,
                           whole.to + inside->to};
        room = 1;
    }
    bool is_there = whole.from == target.from && same_underlying(whole.new_type, target.new_type);
    return is_there ? (Run){whole.to, room} : (Run){0};
}

static Run find_inside(Migration *self, HeapObject object, Transfer target) {
    Transfer whole = {self->old->space.types[object.type], .from = object.start,
                      .count = object.count, .what = target.what};
    const Forward *known = migration_find(self, object.start, NULL);
    if (known)
        whole = (Transfer){known->old_type, known->new_type, known->from, known->to, known->count};
    if (!known) whole.new_type = migration_renamed(self, whole.old_type);
    if (!known && whole.new_type) whole.to = migrate_object(self, whole);
    uint32_t index = (target.from - whole.from) / whole.old_type->size;
    if (!whole.to || index >= whole.count) return (Run){0};
    whole.from += index * whole.old_type->size;
    whole.to += index * whole.new_type->size;
    return descend(self, whole, target);
}

// Fails only for an interior reference that is not yet due.
static bool find_target(Migration *self, Transfer target, bool is_due, Run *run) {
    const Forward *root =
        target.count == 1 ? migration_find(self, target.from, target.new_type) : NULL;
    if (root) *run = (Run){root->to, root->count};
    if (!root && target.count && target.old_type->size) {
        HeapObject object = heap_object(self->old->heap, target.from);
        const ReflectType *element = self->old->space.types[object.type];
        uint32_t count = object.count;
        for (; element->kind == REFLECT_ARRAY && !same_underlying(element, target.old_type);
             element = element->element)
            count *= element->length;
        if (same_underlying(element, target.old_type)) {
            uint32_t index = (target.from - object.start) / element->size;
            Ref start = migrate_object(
                self, (Transfer){element, target.new_type, object.start, 0, count, target.what});
            *run = (Run){start ? start + index * target.new_type->size : 0, count - index};
        } else if (is_due) {
            *run = find_inside(self, object, target);
        } else {
            return false;
        }
    }
    // What it pointed into is gone, so it gets a copy of its own.
    if (!run->first) *run = (Run){migrate_object(self, target), target.count};
    return true;
}

void migrate_reference(Migration *self, Transfer reference, bool is_due) {
    bool is_slice = reference.new_type->kind == REFLECT_SLICE;
    Slice slice = {.count = 1, .capacity = 1};
    memcpy(&slice, old_at(self, reference.from), reference.old_type->size);
    Transfer target = {reference.old_type->element, reference.new_type->element, slice.data,
                       .count = slice.capacity, .what = reference.what};
    // A pointer to an array is as good as a slice of it, and may share its elements with one.
    while (!is_slice && target.old_type->kind == REFLECT_ARRAY &&
           target.new_type->kind == REFLECT_ARRAY &&
           target.old_type->length == target.new_type->length && target.old_type->size) {
        target.count *= target.old_type->length;
        target.old_type = target.old_type->element;
        target.new_type = target.new_type->element;
    }
    Run run = {0};
    if (slice.data && !find_target(self, target, is_due, &run))
        ARRAY_PUSH(self->interior, reference);
    if (!is_slice && run.first && run.room < target.count) run.first = migrate_object(self, target);
    slice = run.first
                ? (Slice){run.first, MIN(slice.count, run.room), MIN(slice.capacity, run.room)}
                : (Slice){0};
    memcpy(new_at(self, reference.to), &slice, reference.new_type->size);
}

void migrate_map(Migration *self, Transfer value) {
    const MapShape *old = &script_type(value.old_type)->map,
                   *new = &script_type(value.new_type)->map;
    Ref from = *(const Ref *)old_at(self, value.from), *to = new_at(self, value.to);
    const Forward *known = from ? migration_find(self, from, value.new_type) : NULL;
    *to = known ? known->to : 0;
    if (!from || known) return;
    *to = map_create(self->new->heap, new, ((const Map *)old_at(self, from))->count);
    migration_remember(self, (Forward){from, *to, 1, value.old_type, value.new_type});
    ARRAY_PUSH(self->maps, {.new_type = value.new_type, .to = *to});
    self->is_full |= !*to;
    MapCursor cursor = {0};
    for (Ref entry;
         !self->is_full && (entry = map_next(self->old->space, old, from, &cursor, UINT32_MAX));) {
        Ref copy = map_add_entry(self->new->space, new, *to);
        self->is_full |= !copy;
        ARRAY_PUSH(self->pending, {old->key, new->key, entry + sizeof(MapEntry),
                                   copy + sizeof(MapEntry), 1, value.what});
        ARRAY_PUSH(self->pending,
                   {value.old_type->element, value.new_type->element, entry + old->value_offset,
                    copy + new->value_offset, 1, value.what});
    }
}
