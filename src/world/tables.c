// Archetype tables: finding the one for a set of components, and moving entities between them.
#include "world/storage.h"

typedef struct TypeSet {
    const ReflectType *items[WORLD_MOST_COMPONENTS + 2];
    uint32_t count;
} TypeSet;

static void set_add(TypeSet *set, const ReflectType *type) {
    for (uint32_t i = 0; i < set->count; i++)
        if (set->items[i] == type) return;
    if (set->count <= WORLD_MOST_COMPONENTS) set->items[set->count++] = type;
}

static bool has_exactly(const World *world, const WorldTable *table, const TypeSet *set) {
    if (table->columns.count != set->count) return false;
    for (uint32_t i = 0; i < set->count; i++)
        if (!table_column(world, table, set->items[i])) return false;
    return true;
}

static uint32_t add_table(World *world, const TypeSet *set) {
    WorldState *state = world->state;
    if (set->count > WORLD_MOST_COMPONENTS)
        return world_fail(world, "an entity may have at most %d components", WORLD_MOST_COMPONENTS);
    if (state->tables.count == WORLD_MOST_TABLES)
        return world_fail(world, "entities have had more than %d different sets of components",
                          WORLD_MOST_TABLES);
    const ReflectType *tables = STATE_FIELD(world, tables);
    WorldTable *table = storage_push(world, &state->tables, tables);
    if (!table) return 0;
    bool is_made =
        storage_resize(world, &table->columns,
                       field_type(tables->element, offsetof(WorldTable, columns)), set->count);
    uint64_t shape = hash_mix(state->shape + 1);
    for (uint32_t i = 0; i < set->count && is_made; i++) {
        is_made = storage_resize_boxed(world, WORLD_ITEMS(world, Interface, table->columns) + i,
                                       set->items[i]->slice, 0);
        for (const char *at = set->items[i]->name; *at; at++)
            shape = (shape + (uint8_t)*at) * 1099511628211u;
    }
    if (!is_made) {
        *table = (WorldTable){0};
        state->tables.count--;
        return 0;
    }
    state->shape = shape;
    return WORLD_FIRST_TABLE + state->tables.count - 1;
}

static uint32_t find_table(World *world, uint32_t from, const WorldValue *added, uint32_t count,
                           const ReflectType *removed) {
    TypeSet set = {0};
    const ReflectType *transform = world->desc.transform, *global = world->desc.global;
    Slice columns = from >= WORLD_FIRST_TABLE ? table_at(world, from)->columns : (Slice){0};
    for (uint32_t i = 0; i < columns.count; i++) {
        const ReflectType *type = column_type(world, WORLD_ITEMS(world, Interface, columns)[i]);
        if (type != removed && !(removed == transform && type == global)) set_add(&set, type);
    }
    for (uint32_t i = 0; i < count; i++) set_add(&set, added[i].type);
    for (uint32_t i = 0; i < set.count; i++)
        if (set.items[i] == transform) set_add(&set, global);
    for (uint32_t number = WORLD_FIRST_TABLE;
         number < WORLD_FIRST_TABLE + world->state->tables.count; number++)
        if (has_exactly(world, table_at(world, number), &set)) return number;
    return add_table(world, &set);
}

static bool find_edge(World *world, Edge *edge, uint32_t from, const WorldValue *added,
                      uint32_t count, const ReflectType *removed) {
    *edge = (Edge){.table = find_table(world, from, added, count, removed)};
    for (uint32_t i = 0; edge->table && i < count; i++) {
        const Interface *columns =
            WORLD_ITEMS(world, Interface, table_at(world, edge->table)->columns);
        while (column_type(world, columns[edge->columns[i]]) != added[i].type) edge->columns[i]++;
        edge->is_watched |= is_watched(world, WORLD_ADD, added[i].type);
    }
    return edge->table != 0;
}

const Edge *table_after(World *world, uint32_t from, const WorldValue *added, uint32_t count,
                        const ReflectType *removed) {
    uint64_t shape = world->state->shape;
    uint64_t key = (shape + from) * 0x9e3779b97f4a7c15u + (removed ? removed->number : 0);
    for (uint32_t i = 0; i < count; i++) key = key * 0xff51afd7ed558ccdu + added[i].type->number;
    key = hash_mix(key) | 1;
    Edge *edge = &world->edges[(key >> 8) % WORLD_EDGE_CACHE];
    if (LIKELY(edge->key == key)) return edge;
    if (!find_edge(world, edge, from, added, count, removed)) return NULL;
    // A new table belongs to a new shape: a restore may bring back the old one without it.
    if (shape == world->state->shape) edge->key = key;
    return edge;
}

// The rows go last, since their length is the table's capacity.
static bool grow(World *world, WorldTable *table) {
    uint32_t capacity = MAX(table->rows.count * 2, 8);
    for (uint32_t i = 0; i < table->columns.count; i++) {
        Interface *column = WORLD_ITEMS(world, Interface, table->columns) + i;
        if (!storage_resize_boxed(world, column, world->space.types[column->type], capacity))
            return false;
    }
    return storage_resize(
        world, &table->rows,
        field_type(STATE_FIELD(world, tables)->element, offsetof(WorldTable, rows)), capacity);
}

void table_vacate(World *world, WorldRecord record) {
    if (record.table < WORLD_FIRST_TABLE) return;
    WorldTable *table = table_at(world, record.table);
    uint32_t *rows = WORLD_ITEMS(world, uint32_t, table->rows), last = --table->count;
    const Space space = world->space;
    const Interface *column = WORLD_ITEMS(world, Interface, table->columns),
                    *end = column + table->columns.count;
    for (; column < end; column++) {
        const ReflectType *type = space.types[column->type]->element;
        uint32_t size = type->size;
        Ref data = ((const Slice *)space_at(space, column->data))->data;
        bytes_copy(space_at(space, data + record.row * size), space_at(space, data + last * size),
                   size);
        bytes_clear(space_at(space, data + last * size), size);
        if (type->has_references) heap_touch(world->desc.heap, data + record.row * size, size);
    }
    WORLD_ITEMS(world, WorldRecord, world->state->records)[rows[last]].row = record.row;
    rows[record.row] = rows[last];
    rows[last] = 0;
}

bool table_move(World *world, uint32_t index, uint32_t number) {
    WorldRecord *record = WORLD_ITEMS(world, WorldRecord, world->state->records) + index;
    WorldTable *to = table_at(world, number);
    if (record->table == number) return true;
    if (to->count == to->rows.count && !grow(world, to)) return false;
    uint32_t row = to->count++;
    WORLD_ITEMS(world, uint32_t, to->rows)[row] = index;
    if (record->table >= WORLD_FIRST_TABLE) {
        const WorldTable *from = table_at(world, record->table);
        for (uint32_t i = 0; i < from->columns.count; i++) {
            Interface column = WORLD_ITEMS(world, Interface, from->columns)[i];
            const ReflectType *type = column_type(world, column);
            Ref data = table_column(world, to, type);
            if (data)
                component_write(
                    world, type, data + row * type->size,
                    space_at(world->space, column_data(world, column) + record->row * type->size));
        }
        table_vacate(world, *record);
    }
    record->table = (uint16_t)number;
    record->row = row;
    return true;
}
