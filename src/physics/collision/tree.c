// Keeping and searching a tree of bounding boxes.
#include "physics/collision/tree.h"

#include "physics/algebra.h"

// A build is at most EVEN_SPLIT_DEPTH + 22 high, so no node is deeper than STACK_DEPTH.
enum { EVEN_SPLIT_DEPTH = 30, TALLEST = 56, STACK_DEPTH = 128 };

static bool is_leaf(const TreeNode *node) { return node->child & 1; }

static uint32_t take_pair(Tree tree) {
    uint32_t pair = tree.header->unused;
    if (!pair) return 2 * ++tree.header->pairs;
    tree.header->unused = tree.nodes[pair].child;
    return pair;
}

static void give_pair(Tree tree, uint32_t pair) {
    tree.nodes[pair].child = tree.header->unused;
    tree.header->unused = pair;
}

// Puts a leaf or a whole branch at a node.
static void put(Tree tree, uint32_t at, uint32_t parent, TreeNode node) {
    node.parent = parent;
    tree.nodes[at] = node;
    if (!is_leaf(&node))
        tree.nodes[node.child].parent = tree.nodes[node.child + 1].parent = at;
    else if (tree.leaves)
        tree.leaves[node.child / 2] = at;
}

static void join(Tree tree, uint32_t at, uint32_t parent, uint32_t pair) {
    const TreeNode *a = &tree.nodes[pair], *b = a + 1;
    tree.nodes[at] = (TreeNode){bounds_join(a->bounds, b->bounds), .child = pair,
                                .height = MAX(a->height, b->height) + 1u, .parent = parent,
                                .has_moved = a->has_moved | b->has_moved};
}

static Float3 twice_center(const TreeNode *node) {
    return plus(node->bounds.low, node->bounds.high);
}

// Divides them at the middle of their widest spread, and returns how many come first.
static uint32_t split(TreeNode *parts, uint32_t count) {
    Bounds spread = BOUNDS_EMPTY;
    for (uint32_t i = 0; i < count; i++)
        spread = bounds_join(spread, (Bounds){twice_center(&parts[i]), twice_center(&parts[i])});
    int axis = greatest_axis(minus(spread.high, spread.low));
    float middle = on_axis(bounds_center(spread), axis);
    uint32_t first = 0;
    for (uint32_t i = 0; i < count; i++) {
        const float *sides = &parts[i].bounds.low.x;
        bool is_first = sides[axis] + sides[axis + 3] < middle;
        TreeNode part = parts[i];
        parts[i] = parts[first];
        parts[first] = part;
        first += is_first;
    }
    return first > 0 && first < count ? first : count / 2;
}

static void build(Tree tree, uint32_t at, uint32_t parent, TreeNode *parts, uint32_t count,
                  int depth) {
    if (count == 1) {
        put(tree, at, parent, parts[0]);
        return;
    }
    uint32_t first = count > 2 && depth < EVEN_SPLIT_DEPTH ? split(parts, count) : count / 2;
    uint32_t pair = take_pair(tree);
    build(tree, pair, at, parts, first, depth + 1);
    build(tree, pair + 1, at, parts + first, count - first, depth + 1);
    join(tree, at, parent, pair);
}

void tree_build(Tree tree) {
    *tree.header = (TreeHeader){.count = tree.scratch->count};
    tree.nodes[0] = (TreeNode){0};
    if (tree.scratch->count) build(tree, 0, 0, tree.scratch->items, tree.scratch->count, 0);
}

static void take_apart(Tree tree, uint32_t at, bool wholly) {
    TreeNode node = tree.nodes[at];
    if (is_leaf(&node) || !(wholly || node.is_stale)) {
        tree.scratch->items[tree.scratch->count++] = node;
        return;
    }
    take_apart(tree, node.child, wholly);
    take_apart(tree, node.child + 1, wholly);
    give_pair(tree, node.child);
}

void tree_refresh(Tree tree) {
    if (!tree.nodes[0].is_stale) return;
    ARRAY_RESERVE(*tree.scratch, tree.header->count);
    if (tree.header->added <= tree.header->count / 2) {
        tree.scratch->count = 0;
        take_apart(tree, 0, false);
        build(tree, 0, 0, tree.scratch->items, tree.scratch->count, 0);
        if (tree.nodes[0].height < TALLEST) return;
    }
    tree.scratch->count = 0;
    take_apart(tree, 0, true);
    tree_build(tree);
}

static void mark_above(Tree tree, uint32_t at, Bounds bounds, bool has_moved) {
    while (at) {
        at = tree.nodes[at].parent;
        TreeNode *node = &tree.nodes[at];
        if (node->is_stale && node->has_moved >= has_moved && bounds_hold(&node->bounds, &bounds))
            return;
        node->bounds = bounds_join(node->bounds, bounds);
        node->is_stale = true;
        node->has_moved |= has_moved;
    }
}

static float girth(Bounds bounds) { return dot(minus(bounds.high, bounds.low), all(1)); }

static float cost_of_joining(const TreeNode *node, Bounds bounds) {
    return girth(bounds_join(node->bounds, bounds)) - 0.9f * girth(node->bounds);
}

void tree_add(Tree tree, uint32_t item, Bounds bounds) {
    TreeNode leaf = tree_leaf(item, bounds);
    leaf.has_moved = true;
    uint32_t at = 0;
    for (int depth = 0; tree.header->count && !is_leaf(&tree.nodes[at]); depth++) {
        const TreeNode *pair = &tree.nodes[tree.nodes[at].child];
        at = tree.nodes[at].child +
             (cost_of_joining(pair + 1, bounds) < cost_of_joining(pair, bounds));
        if (depth < TALLEST) continue;
        tree_refresh(tree);
        at = 0, depth = -1;
    }
    tree.header->added++;
    if (tree.header->count++ == 0) {
        put(tree, 0, 0, leaf);
        return;
    }
    uint32_t pair = take_pair(tree);
    put(tree, pair, at, tree.nodes[at]);
    put(tree, pair + 1, at, leaf);
    join(tree, at, tree.nodes[at].parent, pair);
    mark_above(tree, pair + 1, bounds, true);
}

void tree_move(Tree tree, uint32_t item, Bounds bounds) {
    uint32_t at = tree.leaves[item];
    tree.nodes[at].bounds = bounds;
    tree.nodes[at].has_moved = true;
    mark_above(tree, at, bounds, true);
}

void tree_remove(Tree tree, uint32_t item) {
    uint32_t at = tree.leaves[item], parent = tree.nodes[at].parent;
    if (--tree.header->count == 0) {
        tree.nodes[0] = (TreeNode){0};
        return;
    }
    put(tree, parent, tree.nodes[parent].parent, tree.nodes[at ^ 1]);
    give_pair(tree, at & ~1u);
    mark_above(tree, parent, tree.nodes[parent].bounds, false);
}

void tree_search(const TreeNode *nodes, Bounds bounds, TreeVisitor *visit, void *context) {
    uint32_t stack[STACK_DEPTH], count = nodes->child && bounds_meet(&nodes->bounds, &bounds);
    for (stack[0] = nodes->child; count;) {
        uint32_t child = stack[--count];
        if (child & 1) {
            if (!visit(context, child / 2)) return;
            continue;
        }
        for (const TreeNode *node = nodes + child; node < nodes + child + 2; node++) {
            stack[count] = node->child;
            count += bounds_meet(&node->bounds, &bounds);
        }
    }
}

typedef struct Slabs {
    Float3 low, high, inverse; // the origin for each side of a box, and one over the way
} Slabs;

static float inverse_of(float way) { return fabsf(way) > 1e-20f ? 1 / way : 1e20f; }

// Where the sweep enters a box; infinity if it does not.
ALWAYS_INLINE float entry(const Slabs *slabs, const Bounds *bounds) {
    Float3 a = stretched(minus(bounds->low, slabs->low), slabs->inverse);
    Float3 b = stretched(minus(bounds->high, slabs->high), slabs->inverse);
    float enters = greatest(float3_min(a, b)), leaves = least(float3_max(a, b));
    enters = MAX(enters, 0);
    return enters <= leaves * 1.00001f ? enters : INFINITY;
}

float tree_sweep(const TreeNode *nodes, TreeSweep sweep, TreeSweepVisitor *visit, void *context) {
    Float3 reach = plus(sweep.reach, all(1e-4f));
    Slabs slabs = {plus(sweep.origin, reach),
                   minus(sweep.origin, reach),
                   {inverse_of(sweep.way.x), inverse_of(sweep.way.y), inverse_of(sweep.way.z)}};
    struct Waiting {
        uint32_t child;
        float entry;
    } stack[STACK_DEPTH];
    stack[0] = (struct Waiting){nodes->child, entry(&slabs, &nodes->bounds)};
    for (uint32_t count = nodes->child != 0; count;) {
        struct Waiting next = stack[--count];
        while (next.entry <= sweep.limit && !(next.child & 1)) {
            const TreeNode *pair = nodes + next.child;
            float a = entry(&slabs, &pair[0].bounds), b = entry(&slabs, &pair[1].bounds);
            next = (struct Waiting){pair[b < a].child, MIN(a, b)};
            stack[count] = (struct Waiting){pair[!(b < a)].child, MAX(a, b)};
            count += stack[count].entry <= sweep.limit;
        }
        if (next.entry <= sweep.limit) sweep.limit = visit(context, next.child / 2, sweep.limit);
    }
    return sweep.limit;
}

typedef struct Pairing {
    const TreeNode *left, *right;
    TreePairVisitor *visit;
    void *context;
} Pairing;

ALWAYS_INLINE bool may_pair(const TreeNode *a, const TreeNode *b) {
    return (a->has_moved | b->has_moved) & bounds_meet(&a->bounds, &b->bounds);
}

static void pair_between(const Pairing *self, const TreeNode *first, const TreeNode *second) {
    struct Couple {
        const TreeNode *a, *b;
    } stack[3 * STACK_DEPTH];
    stack[0] = (struct Couple){first, second};
    for (uint32_t count = may_pair(first, second); count;) {
        struct Couple next = stack[--count];
        if (is_leaf(next.a) && is_leaf(next.b)) {
            self->visit(self->context, next.a->child / 2, next.b->child / 2);
            continue;
        }
        const TreeNode *a = is_leaf(next.a) ? next.a : self->left + next.a->child;
        const TreeNode *b = is_leaf(next.b) ? next.b : self->right + next.b->child;
        uint32_t more_a = !is_leaf(next.a), more_b = !is_leaf(next.b);
        for (uint32_t i = 0; i < 4; i++) {
            uint32_t side_a = i & 1, side_b = i >> 1;
            stack[count] = (struct Couple){a + (side_a & more_a), b + (side_b & more_b)};
            count +=
                (side_a <= more_a) & (side_b <= more_b) & may_pair(stack[count].a, stack[count].b);
        }
    }
}

// Also clears the marks. With no Pairing, that is all it does.
static void pair_within(const Pairing *self, TreeNode *nodes, TreeNode *node) {
    if (!node->has_moved) return;
    node->has_moved = false;
    if (is_leaf(node)) return;
    TreeNode *pair = nodes + node->child;
    if (self) pair_between(self, pair, pair + 1);
    pair_within(self, nodes, pair);
    pair_within(self, nodes, pair + 1);
}

void tree_new_pairs(TreeNode *moving, TreeNode *still, TreePairVisitor *visit, void *context) {
    if (moving->child && still->child)
        pair_between(&(Pairing){still, moving, visit, context}, still, moving);
    pair_within(&(Pairing){moving, moving, visit, context}, moving, moving);
    pair_within(NULL, still, still);
}
