// Walks the world's own tables and links, since a list may have a hundred thousand rows.
#include "editor/hierarchy.h"

#include "base/ron_value.h"
#include "editor/widgets.h"
#include "world/storage.h"

enum { MOST_TERMS = 8 };

static const ReflectType *find_type(const Binding *binding, const char *name) {
    uint32_t type = program_find_type(binding->vm->program, name);
    return type && binding->vm->space.types[type]->slice ? binding->vm->space.types[type] : NULL;
}

Ref entity_component(const Binding *binding, Entity entity, const char *type) {
    const ReflectType *found = find_type(binding, type);
    return found ? world_get(binding->world, entity, found) : 0;
}

Text entity_name(const Binding *binding, Entity entity) {
    Ref name = entity_component(binding, entity, "pawl/world.Name");
    Space space = binding->vm->space;
    return name ? space_text(space, *(const String *)space_at(space, name)) : TEXT("");
}

bool hierarchy_is_turned(const Hierarchy *self, uint64_t key) {
    const TableValue *turned = table_find(&self->turned, TABLE_KEY(key));
    return turned && turned->number;
}

void hierarchy_turn(Hierarchy *self, uint64_t key) {
    table_add(&self->turned, &self->arena, TABLE_KEY(key))->number ^= 1;
    self->stamp = 0;
}

static void build_tree(Hierarchy *self, World *world, const ReflectType *child_of,
                       HierarchyKey *key, const void *context) {
    const WorldRelation *tree = relation_of(world, child_of);
    const WorldRecord *records = WORLD_ITEMS(world, WorldRecord, world->state->records);
    const WorldEnds *oldest = tree ? WORLD_ITEMS(world, WorldEnds, tree->oldest) : NULL;
    const WorldLink *links = tree ? WORLD_ITEMS(world, WorldLink, tree->links) : NULL;
    uint32_t linked = tree ? tree->oldest.count : 0;
    for (uint32_t root = 1; root < world->state->records.count; root++) {
        if (records[root].table < WORLD_FIRST_TABLE ||
            (root < linked && oldest[root].at[WORLD_FROM]))
            continue;
        ARRAY_PUSH(self->stack, {root});
        while (self->stack.count) {
            HierarchyRow row = self->stack.items[--self->stack.count];
            uint32_t index = (uint32_t)row.entity,
                     first = index < linked ? oldest[index].at[WORLD_TO] : 0;
            row.entity |= (Entity)records[index].generation << 32;
            row.has_children = first;
            if (first) {
                uint64_t known = key(context, row.entity, &row.is_folded);
                row.is_folded ^= hierarchy_is_turned(self, known);
            }
            ARRAY_PUSH(self->rows, row);
            for (uint32_t link = first; first && !row.is_folded;) {
                link = links[link].previous.at[WORLD_TO];
                ARRAY_PUSH(self->stack, {links[link].entity.at[WORLD_FROM],
                                         (uint16_t)MIN(row.depth + 1, UINT16_MAX)});
                if (link == first) break;
            }
        }
    }
}

typedef struct Terms {
    Text words[MOST_TERMS], components[MOST_TERMS];
    uint32_t word_count, component_count;
} Terms;

static bool table_has(const World *world, const WorldTable *table, Text component) {
    const Interface *columns = WORLD_ITEMS(world, Interface, table->columns);
    for (uint32_t i = 0; i < table->columns.count; i++)
        if (text_is(component, ron_type_name(column_type(world, columns[i])))) return true;
    return false;
}

static Terms read_terms(const World *world, Text search) {
    Terms terms = {0};
    for (size_t at = 0;
         at < search.size && terms.word_count + terms.component_count < MOST_TERMS;) {
        Text term = {search.data + at, strcspn(search.data + at, ",")};
        at += term.size + 1;
        while (text_starts_with(term, " ")) term.data++, term.size--;
        while (text_ends_with(term, " ")) term.size--;
        bool is_component = false;
        for (uint32_t i = 0; i < world->state->tables.count; i++)
            is_component |= table_has(world, table_at(world, WORLD_FIRST_TABLE + i), term);
        if (is_component && !(term.data[0] >= 'a' && term.data[0] <= 'z'))
            terms.components[terms.component_count++] = term;
        else if (term.size)
            terms.words[terms.word_count++] = term;
    }
    return terms;
}

static void add_matches(Hierarchy *self, const Binding *binding, const WorldTable *table,
                        const Terms *terms) {
    const World *world = binding->world;
    const ReflectType *name_type = find_type(binding, "pawl/world.Name");
    Ref names = name_type ? table_column(world, table, name_type) : 0;
    for (uint32_t i = 0; i < terms->component_count; i++)
        if (!table_has(world, table, terms->components[i])) return;
    for (uint32_t row = 0; row < table->count && (names || !terms->word_count); row++) {
        bool matches = true;
        for (uint32_t i = 0; i < terms->word_count && matches; i++)
            matches = text_mentions(
                space_text(world->space, ((const String *)space_at(world->space, names))[row]),
                terms->words[i]);
        if (matches)
            ARRAY_PUSH(self->rows,
                       {world_entity_at(world, WORLD_ITEMS(world, uint32_t, table->rows)[row])});
    }
}

void hierarchy_build(Hierarchy *self, const Binding *binding, HierarchyKey *key,
                     const void *context) {
    self->rows.count = 0;
    if (!binding) return;
    World *world = binding->world;
    Terms terms = read_terms(world, (Text){buffer_view(&self->search).data, self->search.size});
    if (terms.word_count + terms.component_count == 0) {
        build_tree(self, world, binding->child_of, key, context);
        return;
    }
    for (uint32_t i = 0; i < world->state->tables.count; i++)
        add_matches(self, binding, table_at(world, WORLD_FIRST_TABLE + i), &terms);
}

void hierarchy_free(Hierarchy *self) {
    ARRAY_FREE(self->rows);
    ARRAY_FREE(self->stack);
    buffer_free(&self->search);
    arena_free(&self->arena);
}
