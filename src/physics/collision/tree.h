// A tree of bounding boxes over numbered items. Changes only mark the branches above them, and a
// refresh rebuilds those, so its cost follows what moved. It holds no pointers, and can be copied.
#pragma once

#include "base/memory.h"
#include "physics/placement.h"

enum { TREE_MOST_ITEMS = 1 << 22 };

// Node 0 is the root. The rest come in pairs of siblings, from node 2.
typedef struct TreeNode {
    Bounds bounds;
    uint32_t child : 25; // twice an item plus one, or the first of a pair; 0 in an empty root
    uint32_t height : 7;
    uint32_t parent : 30;
    uint32_t is_stale : 1; // to be rebuilt
    uint32_t has_moved : 1;
} TreeNode;

typedef struct TreeHeader {
    uint32_t pairs, unused; // how many there have been; the first that is free again
    uint32_t count, added;  // items; those added since it was last built whole
} TreeHeader;

typedef ARRAY(TreeNode) TreeNodes;

typedef struct Tree {
    TreeHeader *header;
    TreeNode *nodes;  // with room for tree_room of the most items it has had
    uint32_t *leaves; // each item's node; NULL in a tree that never changes
    TreeNodes *scratch;
} Tree;

static inline uint32_t tree_room(uint32_t items) { return 2 * items + 2; }

void tree_add(Tree tree, uint32_t item, Bounds bounds);
void tree_move(Tree tree, uint32_t item, Bounds bounds);
void tree_remove(Tree tree, uint32_t item);
// Searches are right at any time, and quickest after this.
void tree_refresh(Tree tree);
// Makes a tree of the leaves in its scratch.
void tree_build(Tree tree);
static inline TreeNode tree_leaf(uint32_t item, Bounds bounds) {
    return (TreeNode){bounds, .child = item * 2 + 1};
}

// Returning false ends the search.
typedef bool TreeVisitor(void *context, uint32_t item);
void tree_search(const TreeNode *nodes, Bounds bounds, TreeVisitor *visit, void *context);

// A box that goes from `origin` to `origin + way * limit`. A ray has no reach.
typedef struct TreeSweep {
    Float3 origin, way, reach;
    float limit;
} TreeSweep;

// Visits the nearer items first. The visitor returns the limit for the rest of the sweep.
typedef float TreeSweepVisitor(void *context, uint32_t item, float limit);
float tree_sweep(const TreeNode *nodes, TreeSweep sweep, TreeSweepVisitor *visit, void *context);

// Visits the overlapping pairs in which an item has been added or moved since the last call: those
// within `moving`, and those between it and `still`.
typedef void TreePairVisitor(void *context, uint32_t a, uint32_t b);
void tree_new_pairs(TreeNode *moving, TreeNode *still, TreePairVisitor *visit, void *context);
