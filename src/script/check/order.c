// What depends on what: the order of packages and of variables, and cycles of instantiation.
#include <stdlib.h>

#include "script/check/checker.h"

typedef ARRAY(uint32_t) Indices;

typedef struct Node {
    Indices edges;
    uint32_t number, lowest, next_edge; // of the search
    uint32_t component;                 // from 1
} Node;

// Numbers the strongly connected components, by Tarjan's method with no recursion.
static void find_components(Arena *arena, Node *nodes, uint32_t count) {
    Indices path = {0}, open = {0};
    uint32_t numbered = 0, components = 0;
    for (uint32_t root = 0; root < count; root++) {
        if (!nodes[root].number) ARRAY_PUSH_IN(arena, path, root);
        while (path.count) {
            uint32_t index = ARRAY_LAST(path);
            Node *node = &nodes[index];
            if (!node->number) {
                node->number = node->lowest = ++numbered;
                ARRAY_PUSH_IN(arena, open, index);
            }
            if (node->next_edge < node->edges.count) {
                uint32_t target = node->edges.items[node->next_edge];
                if (!nodes[target].number) {
                    ARRAY_PUSH_IN(arena, path, target);
                    continue;
                }
                if (!nodes[target].component)
                    node->lowest = MIN(node->lowest, nodes[target].lowest);
                node->next_edge++;
                continue;
            }
            path.count--;
            if (node->lowest != node->number) continue;
            for (components++; !node->component;)
                nodes[open.items[--open.count]].component = components;
        }
    }
}

static void report_cycle(Checker *c, Arena *arena, DeclarationList all, const Node *nodes,
                         uint32_t start) {
    enum { LONGEST_CHAIN = 600 };
    uint32_t *before = ARENA_ARRAY(arena, uint32_t, all.count); // one more than the index
    Indices queue = {0}, cycle = {0};
    ARRAY_PUSH_IN(arena, queue, start);
    for (uint32_t i = 0; !before[start]; i++) {
        ARRAY_EACH (target, nodes[queue.items[i]].edges) {
            if (before[*target]) continue;
            before[*target] = queue.items[i] + 1;
            ARRAY_PUSH_IN(arena, queue, *target);
        }
    }
    for (uint32_t at = before[start] - 1; at != start; at = before[at] - 1)
        ARRAY_PUSH_IN(arena, cycle, at);
    const Symbol *symbol = all.items[start]->symbol;
    Buffer chain = {0};
    while (cycle.count > 0 && chain.size < LONGEST_CHAIN)
        buffer_format(&chain, "%s, which refers to ",
                      all.items[cycle.items[--cycle.count]]->symbol->name->text.data);
    check_report(c, symbol->position, "initialization cycle: %N refers to %s%s", symbol->name,
                 buffer_view(&chain).data, chain.size ? symbol->name->text.data : "itself");
    buffer_free(&chain);
}

// A component of the graph of declarations: one variable, or functions that call each other.
typedef struct Group {
    Declaration *variable;
    Indices users;
    uint32_t waiting; // for this many uses
    bool is_reported;
} Group;

// A binary heap whose least item is first.
static void heap_push(Arena *arena, Indices *heap, uint32_t item) {
    ARRAY_PUSH_IN(arena, *heap, item);
    uint32_t at = heap->count - 1;
    for (; at > 0 && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

static uint32_t heap_pop(Indices *heap) {
    uint32_t least = heap->items[0], item = heap->items[--heap->count], at = 0;
    for (uint32_t child = 1; child < heap->count; at = child, child = 2 * child + 1) {
        if (child + 1 < heap->count && heap->items[child + 1] < heap->items[child]) child++;
        if (heap->items[child] >= item) break;
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = item;
    return least;
}

static void add_initialiser(Checker *c, Package *package, const Declaration *declaration) {
    ExprList values = declaration->spec->values;
    if (declaration->spec->kind == SPEC_VARIABLE && declaration->first == declaration &&
        declaration->index < values.count)
        ARRAY_PUSH_IN(&c->unit.arena, package->initialisers,
                      (Initialiser){declaration->variables, values.items[declaration->index]});
}

// The next variable is always the earliest that waits for nothing.
static void schedule(Checker *c, Arena *arena, Package *package, const Node *nodes, Group *groups) {
    uint32_t count = package->source->declarations.count;
    Indices finished = {0}, ready = {0};
    for (uint32_t i = 1; i <= count; i++) {
        if (groups[i].waiting) continue;
        if (groups[i].variable)
            heap_push(arena, &ready, groups[i].variable->node);
        else
            ARRAY_PUSH_IN(arena, finished, i);
    }
    while (finished.count || ready.count) {
        Group *group = &groups[finished.count ? finished.items[--finished.count]
                                              : nodes[heap_pop(&ready)].component];
        if (group->variable) add_initialiser(c, package, group->variable);
        ARRAY_EACH (user, group->users) {
            if (--groups[*user].waiting) continue;
            if (groups[*user].variable)
                heap_push(arena, &ready, groups[*user].variable->node);
            else
                ARRAY_PUSH_IN(arena, finished, *user);
        }
    }
}

void order_initialisers(Checker *c, Package *package) {
    DeclarationList all = package->source->declarations;
    if (package->is_library) {
        ARRAY_EACH (declaration, all) add_initialiser(c, package, *declaration);
        return;
    }
    Arena arena = {0};
    Node *nodes = ARENA_ARRAY(&arena, Node, all.count);
    for (uint32_t i = 0; i < all.count; i++)
        ARRAY_EACH (used, all.items[i]->uses) ARRAY_PUSH_IN(&arena, nodes[i].edges, (*used)->node);
    find_components(&arena, nodes, all.count);
    Group *groups = ARENA_ARRAY(&arena, Group, all.count + 1);
    for (uint32_t i = 0; i < all.count; i++)
        groups[nodes[i].component].is_reported |= all.items[i]->is_in_cycle;
    for (uint32_t i = 0; i < all.count && !c->is_halted; i++) {
        Group *group = &groups[nodes[i].component];
        bool is_variable = all.items[i]->spec->kind == SPEC_VARIABLE;
        if (is_variable) group->variable = all.items[i];
        ARRAY_EACH (target, nodes[i].edges) {
            if (nodes[*target].component != nodes[i].component) {
                ARRAY_PUSH_IN(&arena, groups[nodes[*target].component].users, nodes[i].component);
                group->waiting++;
            } else if (is_variable && !group->is_reported) {
                group->is_reported = true;
                report_cycle(c, &arena, all, nodes, i);
            }
        }
    }
    if (c->error_count == 0) schedule(c, &arena, package, nodes, groups);
    arena_free(&arena);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp((*(Package *const *)a)->path, (*(Package *const *)b)->path);
}

static bool is_ready(const Package *package) {
    ARRAY_EACH (import, package->source->imports)
        if (!(*import)->source->is_ordered) return false;
    return true;
}

static void add_package(Checker *c, Package *package) {
    if (package->source->is_ordered) return;
    package->source->is_ordered = true;
    ARRAY_EACH (import, package->source->imports) add_package(c, *import);
    ARRAY_PUSH_IN(&c->unit.arena, c->unit.packages, package);
}

void order_packages(Checker *c) {
    add_package(c, unit_find_package(&c->unit, "runtime"));
    qsort(c->loaded.items, c->loaded.count, sizeof *c->loaded.items, compare_paths);
    // The next package is always the first, by path, whose imports are done.
    for (uint32_t i = 0; i < c->loaded.count;) {
        Package *package = c->loaded.items[i++];
        if (package->source->is_ordered || !is_ready(package)) continue;
        add_package(c, package);
        i = 0;
    }
}

static Symbol *canonical(const Type *parameter) {
    return parameter->symbol->parameter.canonical ? parameter->symbol->parameter.canonical
                                                  : parameter->symbol;
}

static void note_flow(Checker *c, Instantiation flow, const Type *argument) {
    if (!argument->is_generic || !check_spend(c, 1)) return;
    if (argument->kind == TYPE_PARAMETER) {
        flow.from = canonical(argument);
        ARRAY_PUSH(c->instantiations, flow);
    }
    flow.grows = true;
    for (uint32_t i = 0, count = types_part_count(argument); i < count; i++)
        note_flow(c, flow, types_part(argument, i));
}

void order_note_instance(Checker *c, Type *parameter, Type *argument, Position position) {
    // A library cannot instantiate a project's code, so no cycle passes through it.
    if (!parameter->symbol->package->is_library)
        note_flow(c, (Instantiation){NULL, canonical(parameter), position}, argument);
}

void order_check_instances(Checker *c) {
    if (c->instantiations.count == 0 || c->error_count > 0) return;
    Arena arena = {0};
    Node *nodes = ARENA_ARRAY(&arena, Node, c->unit.symbol_count);
    ARRAY_EACH (flow, c->instantiations)
        ARRAY_PUSH_IN(&arena, nodes[flow->from->id].edges, flow->to->id);
    find_components(&arena, nodes, c->unit.symbol_count);
    ARRAY_EACH (flow, c->instantiations) {
        if (!flow->grows || nodes[flow->from->id].component != nodes[flow->to->id].component)
            continue;
        check_report(c, flow->to->position,
                     "instantiation cycle: %N is instantiated with a type that contains itself at "
                     "%P, so there would be no end of instances",
                     flow->to->name, flow->position);
        break;
    }
    c->instantiations.count = 0;
    arena_free(&arena);
}
