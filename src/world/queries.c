// Cached queries, and cursors over their matches.
#include "world/storage.h"

static bool has_terms(const Query *query, const WorldTerm *terms, uint32_t count) {
    if (query->term_count != count) return false;
    for (uint32_t i = 0; i < count; i++)
        if (query->terms[i].type != terms[i].type || query->terms[i].kind != terms[i].kind ||
            query->terms[i].relation != terms[i].relation)
            return false;
    return true;
}

static Query *find_query(World *world, const WorldTerm *terms, uint32_t count) {
    ARRAY_EACH (query, world->queries)
        if (has_terms(query, terms, count)) return query;
    Query query = {.term_count = count};
    for (uint32_t i = 0; i < count; i++) {
        query.terms[i] = terms[i];
        query.crosses |= terms[i].kind == WORLD_ACROSS;
    }
    ARRAY_RESERVE(query.tables, 16);
    ARRAY_PUSH(world->queries, query);
    return &ARRAY_LAST(world->queries);
}

static void match_tables(const World *world, Query *query) {
    query->tables.count = 0;
    for (uint32_t number = WORLD_FIRST_TABLE;
         number < WORLD_FIRST_TABLE + world->state->tables.count; number++) {
        bool matches = true;
        for (const WorldTerm *term = query->terms;
             term < query->terms + query->term_count && matches; term++)
            if (term->kind == WORLD_WITH || term->kind == WORLD_WITHOUT)
                matches = !table_column(world, table_at(world, number), term->type) ==
                          (term->kind == WORLD_WITHOUT);
        if (matches) ARRAY_PUSH(query->tables, number);
    }
    query->shape = world->state->shape;
    query->is_matched = true;
}

uint32_t world_open(World *world, const WorldTerm *terms, uint32_t count) {
    assert(count <= WORLD_MOST_TERMS);
    Query *query = find_query(world, terms, count);
    if (!query->is_matched || query->shape != world->state->shape) match_tables(world, query);
    ARRAY_RESERVE(world->cursors, world->cursors.count + 1);
    Cursor *cursor = &world->cursors.items[world->cursors.count++];
    cursor->query = (uint32_t)(query - world->queries.items);
    cursor->next_table = cursor->row = 0;
    cursor->is_walking = false;
    cursor->deferrals = world->deferrals++;
    return world->cursors.count;
}

bool world_close(World *world, uint32_t query) {
    if (query > world->cursors.count) return true;
    world->cursors.count = query - 1;
    world->deferrals = world->cursors.items[query - 1].deferrals + 1;
    return --world->deferrals > 0 || world_perform_waiting(world);
}

static void fill_batch(const World *world, const Query *query, const WorldTable *table,
                       uint32_t row, uint32_t count, WorldBatch *batch) {
    batch->count = count;
    batch->rows = table->rows.data + row * (uint32_t)sizeof(uint32_t);
    for (uint32_t i = 0; i < query->term_count; i++) {
        if (query->terms[i].kind == WORLD_ACROSS) continue;
        Ref first = table_column(world, table, query->terms[i].type);
        batch->columns[i] = first ? first + row * query->terms[i].type->size : 0;
    }
}

// Moves one term on to its next target that has the component.
static bool turn(World *world, const Query *query, Cursor *cursor, uint32_t term) {
    while (world_next_neighbour(world, &cursor->walks[term]))
        if ((cursor->batch.columns[term] =
                 world_get(world, cursor->walks[term].other, query->terms[term].type)))
            return true;
    return false;
}

static bool rewind_from(World *world, const Query *query, Cursor *cursor, Entity entity,
                        uint32_t first) {
    for (uint32_t term = first; term < query->term_count; term++) {
        if (query->terms[term].kind != WORLD_ACROSS) continue;
        cursor->walks[term] = (WorldNeighbours){query->terms[term].relation, entity, WORLD_FROM};
        if (!turn(world, query, cursor, term)) return false;
    }
    return true;
}

// The next combination of targets for one entity.
static bool next_targets(World *world, const Query *query, Cursor *cursor, Entity entity) {
    if (!cursor->is_walking)
        return cursor->is_walking = rewind_from(world, query, cursor, entity, 0);
    for (uint32_t term = query->term_count; term-- > 0;)
        if (query->terms[term].kind == WORLD_ACROSS && turn(world, query, cursor, term))
            return rewind_from(world, query, cursor, entity, term + 1);
    return cursor->is_walking = false;
}

const WorldBatch *world_next(World *world, uint32_t number) {
    if (number > world->cursors.count) return NULL;
    Cursor *cursor = &world->cursors.items[number - 1];
    const Query *query = &world->queries.items[cursor->query];
    for (; cursor->next_table < query->tables.count; cursor->next_table++, cursor->row = 0) {
        const WorldTable *table = table_at(world, query->tables.items[cursor->next_table]);
        if (!query->crosses && cursor->row < table->count) {
            fill_batch(world, query, table, 0, cursor->row = table->count, &cursor->batch);
            return &cursor->batch;
        }
        for (; cursor->row < table->count; cursor->row++) {
            Entity entity =
                world_entity_at(world, WORLD_ITEMS(world, uint32_t, table->rows)[cursor->row]);
            if (!next_targets(world, query, cursor, entity)) continue;
            fill_batch(world, query, table, cursor->row, 1, &cursor->batch);
            return &cursor->batch;
        }
    }
    return NULL;
}
