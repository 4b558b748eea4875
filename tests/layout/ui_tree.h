// Builds a UI tree as a captured Scene would hold it, for tests and benchmarks.
#pragma once

#include "scene/scene.h"

typedef struct UiTree {
    _Alignas(8) uint8_t bytes[1 << 20];
    uint32_t size;
} UiTree;

static inline Space tree_space(UiTree *tree) { return (Space){tree->bytes, NULL}; }

static inline Ref tree_add(UiTree *tree, const void *data, size_t size) {
    Ref ref = (Ref)align_up(tree->size + 1, 8);
    assert(ref + size <= sizeof tree->bytes);
    memcpy(tree->bytes + ref, data, size);
    tree->size = ref + (uint32_t)size;
    return ref;
}

static inline UiElements tree_list(UiTree *tree, const UiElement *elements, uint32_t count) {
    return (UiElements){tree_add(tree, elements, count * sizeof *elements), count, count};
}

static inline UiElement tree_box(UiTree *tree, UiBox box) {
    double radius = box.radius;
    if (radius) box.corners = (UiCorners){radius, radius, radius, radius};
    return (UiElement){tree_add(tree, &box, sizeof box), SCENE_UI_BOX};
}

static inline UiElement tree_text(UiTree *tree, const char *string, UiText text) {
    text.text = (String){tree_add(tree, string, strlen(string)), (uint32_t)strlen(string)};
    if (text.size == 0) text.size = 24;
    if (!text.color.set) text.color = (Color){1, 1, 1, 1, true};
    return (UiElement){tree_add(tree, &text, sizeof text), SCENE_UI_TEXT};
}

// These add to a UiTree named `tree`.
#define BOX(...) tree_box(&tree, (UiBox){__VA_ARGS__})
#define LABEL(string, ...) tree_text(&tree, string, (UiText){.text = {0}, __VA_ARGS__})
#define CHILDREN(...) \
    .children = tree_list(&tree, (UiElement[]){__VA_ARGS__}, COUNT_OF(((UiElement[]){__VA_ARGS__})))

#define FIXED(pixels) \
    { UI_FIXED, pixels }
#define PERCENT(fraction) \
    { UI_PERCENT, fraction }
#define GROW \
    { UI_GROW }
#define PADDING(pixels) \
    { pixels, pixels, pixels, pixels }
#define RGBA(r, g, b, a) \
    { r, g, b, a, true }
