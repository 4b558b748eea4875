// Layout in three walks of the tree. `measure` finds each element's natural and least width.
// `settle_width` hands widths down, wraps text, and brings heights back up. `place` hands heights
// down, and emits commands. An anchored Box is the root of a tree of its own, drawn afterwards.
#include "layout/layout.h"

#include <math.h>

#include "layout/lines.h"

typedef enum Axis { ACROSS, DOWN } Axis;

enum { MOST_SHARING_ROUNDS = 32 };

// An element along one axis.
typedef struct Extent {
    float size;
    float least, most; // what it may shrink and grow to
    float fraction;    // of the parent; negative unless sized by percentage
} Extent;

typedef struct Node {
    Extent extents[2];
    bool is_text;
    uint32_t count; // of children or lines; 0 for a Text that is plainly one line
    union {
        struct {
            const UiBox *box;
            struct Node *children; // those in its flow
            float padding_before[2], padding[2], gap;
        };
        struct {
            const UiText *text;
            uint32_t first_line;
            float font_size, line_height, natural_width;
            bool has_newline;
        };
    };
} Node;

typedef struct Pass {
    Space space;
    Font *font;
    Arena *arena;
    ARRAY(const UiBox *) anchored;
    Lines lines;
    uint32_t node_count;
    LayoutCommands commands;
} Pass;

// These take any number from a game. NaN gives the lower bound.
static inline float clamp(double value, float low, float high) {
    float raised = (float)value > low ? (float)value : low;
    return raised < high ? raised : high;
}
static inline float length_of(double value) { return clamp(value, 0, LAYOUT_MOST_PIXELS); }
static inline float offset_of(double value) {
    return isnan(value) ? 0 : clamp(value, -LAYOUT_MOST_PIXELS, LAYOUT_MOST_PIXELS);
}

// The share of spare room that goes before a thing with this alignment.
static inline float lead_of(UiAlign align) { return (float)align / 2; }
static inline Axis flow_of(const UiBox *box) { return box->direction == UI_ROW ? ACROSS : DOWN; }

static inline float gaps_of(const Node *node) {
    return node->count > 1 ? node->gap * (float)(node->count - 1) : 0;
}

// Rounded up, so that a Box around text has edges on whole pixels.
static inline float text_width(const Pass *pass, const Node *node, int64_t units) {
    float width = length_of((float)units * node->font_size / pass->font->em);
    float whole = (float)(int)width;
    return whole < width ? whole + 1 : whole;
}

// Sizes a Box along an axis from what its children need.
static inline void fit_box(Node *node, Axis axis) {
    const UiSize *rule = axis == ACROSS ? &node->box->width : &node->box->height;
    Extent *extent = &node->extents[axis];
    if (rule->sizing == UI_FIXED) {
        float size = length_of(rule->value);
        *extent = (Extent){size, size, size, -1};
        return;
    }
    if (rule->sizing == UI_PERCENT) {
        *extent = (Extent){.fraction = length_of(rule->value)};
        return;
    }
    bool is_flow = axis == flow_of(node->box);
    float size = 0, least = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        const Extent *child = &node->children[i].extents[axis];
        size = is_flow ? size + child->size : MAX(size, child->size);
        least = is_flow ? least + child->least : MAX(least, child->least);
    }
    float extra = node->padding[axis] + (is_flow ? gaps_of(node) : 0);
    float low = length_of(rule->min);
    float high = rule->max > 0 ? MAX(length_of(rule->max), low) : LAYOUT_MOST_PIXELS;
    size = clamp(size + extra, low, high);
    *extent =
        (Extent){size, clamp(least + extra, low, high), rule->sizing == UI_GROW ? high : size, -1};
}

static void measure_text(Pass *pass, Node *node, const UiText *text) {
    TextMeasure measure = lines_measure(pass->font, space_text(pass->space, text->text));
    node->is_text = true;
    node->text = text;
    node->font_size = clamp(text->size, 0, LAYOUT_MOST_TEXT_SIZE);
    node->line_height = (float)(int)(node->font_size * pass->font->line_height + 0.5f);
    node->has_newline = measure.has_newline;
    float width = text_width(pass, node, measure.widest_line);
    node->natural_width = width;
    float least = text->wrap == UI_WRAP_WORDS ? text_width(pass, node, measure.widest_word) : width;
    node->extents[ACROSS] = (Extent){width, least, width, -1};
}

static void measure_box(Pass *pass, Node *node, const UiBox *box);

// Returns false for an element that is not in its parent's flow.
static inline bool measure(Pass *pass, Node *node, UiElement element) {
    const void *value = space_at(pass->space, element.data);
    const UiBox *box = value;
    if (element.type == SCENE_UI_TEXT) {
        measure_text(pass, node, value);
    } else if (element.type != SCENE_UI_BOX) {
        return false;
    } else if (box->anchor == UI_IN_FLOW) {
        measure_box(pass, node, box);
    } else {
        ARRAY_PUSH_IN(pass->arena, pass->anchored, box);
        return false;
    }
    return true;
}

static void measure_box(Pass *pass, Node *node, const UiBox *box) {
    node->box = box;
    if (box->children.count) {
        const UiElement *elements = space_at(pass->space, box->children.data);
        node->children = ARENA_ARRAY(pass->arena, Node, box->children.count);
        for (uint32_t i = 0; i < box->children.count; i++)
            node->count += measure(pass, &node->children[node->count], elements[i]);
        pass->node_count += node->count;
    }
    node->padding_before[ACROSS] = length_of(box->padding.left);
    node->padding_before[DOWN] = length_of(box->padding.top);
    node->padding[ACROSS] = node->padding_before[ACROSS] + length_of(box->padding.right);
    node->padding[DOWN] = node->padding_before[DOWN] + length_of(box->padding.bottom);
    node->gap = length_of(box->gap);
    fit_box(node, ACROSS);
}

// Gives an element as much of `room` as it will take, with no sibling to share with.
static inline void fill(Extent *extent, float room) {
    extent->size = extent->fraction >= 0 ? length_of(extent->fraction * room)
                                         : clamp(room, extent->least, extent->most);
}

// Brings siblings as near to one size as each one's `least` and `most` allow, so that together they
// fill `room`. Each round tries a size, and learns which children are certain to be at a limit.
static void level(Node *children, uint32_t count, Axis axis, float room) {
    float below = 0, above = INFINITY, size = 0; // the answer lies between `below` and `above`
    for (int round = 0; round < MOST_SHARING_ROUNDS; round++) {
        float left = room, sharers = 0, total = 0;
        for (uint32_t i = 0; i < count; i++) {
            const Extent *extent = &children[i].extents[axis];
            if (extent->least >= above || extent->least == extent->most)
                left -= extent->least;
            else if (extent->most <= below)
                left -= extent->most;
            else
                sharers++;
        }
        if (sharers == 0) return;
        size = left / sharers;
        for (uint32_t i = 0; i < count; i++) {
            Extent *extent = &children[i].extents[axis];
            extent->size = clamp(clamp(size, below, above), extent->least, extent->most);
            total += extent->size;
        }
        if (fabsf(total - room) <= 1e-3f + room * 1e-5f) return;
        if (size <= below && total > room) return; // all are as small as they can be
        if (total > room)
            above = MIN(above, size);
        else
            below = MAX(below, size);
    }
}

// Spare room goes to the smallest growing children first, and a shortfall comes out of the largest.
static void share(Node *children, uint32_t count, Axis axis, float room) {
    float total = 0;
    bool can_grow = false, can_shrink = false;
    for (uint32_t i = 0; i < count; i++) {
        Extent *extent = &children[i].extents[axis];
        if (extent->fraction >= 0)
            extent->size = extent->least = extent->most = length_of(extent->fraction * room);
        total += extent->size;
        can_grow |= extent->most > extent->size;
        can_shrink |= extent->least < extent->size;
    }
    bool grows = total < room;
    if (grows ? !can_grow : !can_shrink || total == room) return;
    for (uint32_t i = 0; i < count; i++) {
        Extent *extent = &children[i].extents[axis];
        *(grows ? &extent->least : &extent->most) = extent->size;
    }
    level(children, count, axis, room);
}

static inline void size_children(Node *node, Axis axis) {
    float room = node->extents[axis].size - node->padding[axis];
    if (axis == flow_of(node->box))
        share(node->children, node->count, axis, length_of(room - gaps_of(node)));
    else
        for (uint32_t i = 0; i < node->count; i++)
            fill(&node->children[i].extents[axis], length_of(room));
}

static void wrap_text(Pass *pass, Node *node, bool is_narrowed) {
    Extent *across = &node->extents[ACROSS];
    int64_t limit = INT64_MAX, widest = 0;
    if (is_narrowed)
        limit = (int64_t)MIN(across->size * pass->font->em / node->font_size, 1e18f) + 1;
    node->first_line = pass->lines.count;
    lines_break(pass->font, space_text(pass->space, node->text->text), limit, pass->arena,
                &pass->lines);
    node->count = pass->lines.count - node->first_line;
    for (uint32_t i = node->first_line; i < pass->lines.count; i++)
        widest = MAX(widest, pass->lines.items[i].width);
    across->size = text_width(pass, node, widest);
}

static inline void settle_text(Pass *pass, Node *node) {
    bool is_narrowed = node->extents[ACROSS].size < node->natural_width;
    if (is_narrowed || node->has_newline) wrap_text(pass, node, is_narrowed);
    float height = length_of(node->line_height * (float)MAX(node->count, 1));
    node->extents[DOWN] = (Extent){height, height, height, -1};
}

static void settle_width(Pass *pass, Node *node) {
    if (node->is_text) {
        settle_text(pass, node);
        return;
    }
    if (node->count) size_children(node, ACROSS);
    for (uint32_t i = 0; i < node->count; i++) settle_width(pass, &node->children[i]);
    fit_box(node, DOWN);
}

static inline void convert_color(const Color *color, float out[4]) {
    out[0] = clamp(color->r, 0, 1);
    out[1] = clamp(color->g, 0, 1);
    out[2] = clamp(color->b, 0, 1);
    out[3] = clamp(color->a, 0, 1);
}

// There is always room: see add_tree.
static inline LayoutCommand *add_command(Pass *pass, LayoutKind kind, const float at[2],
                                         float width, float height, const Color *color) {
    LayoutCommand *command = &pass->commands.items[pass->commands.count++];
    command->kind = kind;
    command->x = at[ACROSS];
    command->y = at[DOWN];
    command->width = width;
    command->height = height;
    convert_color(color, command->color);
    return command;
}

static inline void emit_box(Pass *pass, const Node *node, const float at[2]) {
    const UiBox *box = node->box;
    float width = node->extents[ACROSS].size, height = node->extents[DOWN].size;
    bool has_border = box->border.width > 0 && box->border.color.a > 0;
    if (!(box->background.a > 0 || has_border) || width == 0 || height == 0) return;
    LayoutCommand *command = add_command(pass, LAYOUT_BOX, at, width, height, &box->background);
    float half = MIN(width, height) / 2;
    command->box.radii[0] = clamp(box->corners.left_top, 0, half);
    command->box.radii[1] = clamp(box->corners.right_top, 0, half);
    command->box.radii[2] = clamp(box->corners.right_bottom, 0, half);
    command->box.radii[3] = clamp(box->corners.left_bottom, 0, half);
    command->box.border_width = clamp(box->border.width, 0, half);
    convert_color(&box->border.color, command->box.border_color);
}

static inline void emit_line(Pass *pass, const Node *node, Text text, const float at[2],
                             float width) {
    if (text.size == 0 || node->font_size == 0 || !(node->text->color.a > 0)) return;
    LayoutCommand *command =
        add_command(pass, LAYOUT_LINE, at, width, node->line_height, &node->text->color);
    float leading = node->line_height - node->font_size * pass->font->line_height;
    command->line.text = text;
    command->line.size = node->font_size;
    command->line.baseline = at[DOWN] + leading / 2 + node->font_size * pass->font->ascent;
}

static inline void emit_text(Pass *pass, const Node *node, const float at[2]) {
    float whole = node->extents[ACROSS].size;
    if (node->count == 0)
        emit_line(pass, node, space_text(pass->space, node->text->text), at, whole);
    for (uint32_t i = 0; i < node->count; i++) {
        Line line = pass->lines.items[node->first_line + i];
        float width = text_width(pass, node, line.width);
        float line_at[2] = {at[ACROSS] + (whole - width) * lead_of(node->text->align),
                            at[DOWN] + node->line_height * (float)i};
        emit_line(pass, node, line.text, line_at, width);
    }
}

static void place(Pass *pass, Node *node, const float at[2]) {
    if (node->is_text) {
        emit_text(pass, node, at);
        return;
    }
    emit_box(pass, node, at);
    if (node->count == 0) return;
    size_children(node, DOWN);

    Axis flow = flow_of(node->box), cross = !flow;
    float leads[2] = {lead_of(node->box->align_x), lead_of(node->box->align_y)};
    float child_at[2];
    child_at[flow] = at[flow] + node->padding_before[flow];
    if (leads[flow] > 0) {
        float spare = node->extents[flow].size - node->padding[flow] - gaps_of(node);
        for (uint32_t i = 0; i < node->count; i++) spare -= node->children[i].extents[flow].size;
        child_at[flow] += spare * leads[flow];
    }
    float cross_start = at[cross] + node->padding_before[cross];
    float cross_room = node->extents[cross].size - node->padding[cross];
    for (uint32_t i = 0; i < node->count; i++) {
        Node *child = &node->children[i];
        child_at[cross] = cross_start + (cross_room - child->extents[cross].size) * leads[cross];
        place(pass, child, child_at);
        child_at[flow] += child->extents[flow].size + node->gap;
    }
}

// Lays out a measured tree whose parent is the window.
static void add_tree(Pass *pass, Node *root, const float window[2]) {
    fill(&root->extents[ACROSS], window[ACROSS]);
    settle_width(pass, root);
    fill(&root->extents[DOWN], window[DOWN]);

    float at[2] = {0, 0};
    if (!root->is_text && root->box->anchor != UI_IN_FLOW) {
        const UiBox *box = root->box;
        UiAlign across = (UiAlign)((box->anchor - 1) / 3), down = (UiAlign)((box->anchor - 1) % 3);
        at[ACROSS] = (window[ACROSS] - root->extents[ACROSS].size) * lead_of(across) +
                     offset_of(box->offset.x);
        at[DOWN] =
            (window[DOWN] - root->extents[DOWN].size) * lead_of(down) + offset_of(box->offset.y);
    }
    pass->node_count++;
    ARRAY_RESERVE_IN(pass->arena, pass->commands, (size_t)pass->node_count + pass->lines.count);
    place(pass, root, at);
}

LayoutCommands layout_run(const LayoutInput *input, Arena *arena) {
    Pass pass = {.space = input->space, .font = input->font, .arena = arena};
    float window[2] = {length_of(input->width), length_of(input->height)};
    Node root = {0};
    if (input->root.type != SCENE_NIL && measure(&pass, &root, input->root))
        add_tree(&pass, &root, window);
    for (uint32_t i = 0; i < pass.anchored.count; i++) {
        root = (Node){0};
        measure_box(&pass, &root, pass.anchored.items[i]);
        add_tree(&pass, &root, window);
    }
    return pass.commands;
}
