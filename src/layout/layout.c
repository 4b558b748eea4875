// Layout in three walks of the tree. `measure` finds each element's natural and least width.
// `settle_width` hands widths down, wraps text, and brings heights back up. `place` hands heights
// down, and emits commands. An anchored Box is the root of a tree of its own, drawn afterwards.
#include "layout/layout.h"

#include <math.h>

#include "layout/controls.h"
#include "layout/lines.h"

enum { MOST_SHARING_ROUNDS = 32 };

// An element along one axis.
typedef struct Extent {
    float size;
    float least, most; // what it may shrink and grow to
    float fraction;    // of the parent; negative unless sized by percentage
} Extent;

typedef struct Node {
    Extent extents[2];
    UiElement element;
    uint32_t count; // of children or lines; 0 for a Text that is plainly one line
    union {
        struct {
            const UiBox *box;
            struct Node *children; // those in its flow
            const Look *look;      // a control has this too
            float padding_before[2], padding[2], gap;
        };
        struct {
            const UiText *text;
            Font *font;
            uint32_t first_line;
            float font_size, line_height, natural_width;
            bool has_newline;
        };
    };
} Node;

typedef struct Anchored {
    UiElement element;
    const Look *look; // its parent's
} Anchored;

typedef struct Pass {
    Sheet sheet;
    Space space;
    ARRAY(Anchored) anchored;
    Lines lines;
    uint32_t node_count;
} Pass;

static inline float offset_of(double value) {
    return isnan(value) ? 0 : clamp(value, -LAYOUT_MOST_PIXELS, LAYOUT_MOST_PIXELS);
}

// The share of spare room that goes before a thing with this alignment.
static inline float lead_of(UiAlign align) { return (float)align / 2; }
static inline LayoutAxis flow_of(const UiBox *box) {
    return box->direction == UI_ROW ? ACROSS : DOWN;
}

static inline float gaps_of(const Node *node) {
    return node->count > 1 ? node->gap * (float)(node->count - 1) : 0;
}

static inline bool scrolls(const UiBox *box, LayoutAxis axis) {
    return box->overflow == UI_SCROLL && axis == flow_of(box);
}

// Applies a Size to what the contents need.
static inline Extent extent_of(const UiSize *rule, float size, float least) {
    if (rule->sizing == UI_FIXED) {
        size = length_of(rule->value);
        return (Extent){size, size, size, -1};
    }
    if (rule->sizing == UI_PERCENT) return (Extent){.fraction = length_of(rule->value)};
    float low = length_of(rule->min);
    float high = rule->max > 0 ? MAX(length_of(rule->max), low) : LAYOUT_MOST_PIXELS;
    size = clamp(size, low, high);
    return (Extent){size, clamp(least, low, high), rule->sizing == UI_GROW ? high : size, -1};
}

// Sizes a Box along an axis from what its children need.
static inline void fit_box(Node *node, LayoutAxis axis) {
    const UiSize *rule = axis == ACROSS ? &node->box->width : &node->box->height;
    bool is_flow = axis == flow_of(node->box);
    float size = 0, least = 0;
    for (uint32_t i = 0; i < node->count && rule->sizing <= UI_GROW; i++) {
        const Extent *child = &node->children[i].extents[axis];
        size = is_flow ? size + child->size : MAX(size, child->size);
        least = is_flow ? least + child->least : MAX(least, child->least);
    }
    float gaps = is_flow ? gaps_of(node) : 0, padding = node->padding[axis];
    bool can_cut = node->box->overflow == UI_CLIP || scrolls(node->box, axis);
    node->extents[axis] =
        extent_of(rule, size + (gaps + padding), can_cut ? padding : least + (gaps + padding));
}

static void measure_text(Pass *pass, Node *node, const UiText *text, const Look *look) {
    Font *font = text->font.id ? sheet_font(&pass->sheet, look->style, text->font.id) : look->font;
    TextMeasure measure = lines_measure(font, space_text(pass->space, text->text));
    float size = clamp(text->size, 0, LAYOUT_MOST_TEXT_SIZE);
    node->text = text;
    node->font = font;
    node->font_size = size;
    node->line_height = line_height_of(font, size);
    node->has_newline = measure.has_newline;
    float width = node->natural_width = text_width(font, size, measure.widest_line);
    float least = text->wrap == UI_WRAP_WORDS ? text_width(font, size, measure.widest_word) : width;
    node->extents[ACROSS] = (Extent){width, least, width, -1};
}

static void measure_image(Pass *pass, Node *node, const UiImage *image) {
    float own[2], given[2] = {length_of(image->width), length_of(image->height)};
    sheet_image_size(&pass->sheet, image, own);
    for (LayoutAxis axis = ACROSS; axis <= DOWN; axis++) {
        float size = given[axis] > 0    ? given[axis]
                     : given[!axis] > 0 ? length_of(given[!axis] * own[axis] / own[!axis])
                                        : own[axis];
        node->extents[axis] = (Extent){size, size, size, -1};
    }
}

static void measure_control(Pass *pass, Node *node, const UiControl *control, const Look *look) {
    ControlSize size = control_measure(pass->space, node->element, *look);
    const UiSize *rules[2] = {&control->width, node->element.type == SCENE_UI_LIST
                                                   ? &((const UiList *)control)->height
                                                   : &(UiSize){UI_FIT}};
    node->look = look;
    for (LayoutAxis axis = ACROSS; axis <= DOWN; axis++)
        node->extents[axis] = extent_of(rules[axis], size.natural[axis], size.least[axis]);
}

static const Look *look_of(Pass *pass, const UiStyle *style) {
    Look look = {style, sheet_font(&pass->sheet, style, 0)};
    return arena_copy(pass->sheet.arena, &look, sizeof look);
}

static void measure_box(Pass *pass, Node *node, const Look *look);

// Returns false for an element that is not in its parent's flow.
static inline bool measure(Pass *pass, Node *node, UiElement element, const Look *look) {
    const void *value = space_at(pass->space, element.data);
    node->element = element;
    if (element.type == SCENE_UI_TEXT) {
        measure_text(pass, node, value, look);
    } else if (element.type == SCENE_UI_IMAGE) {
        measure_image(pass, node, value);
    } else if (element.type != SCENE_UI_BOX) {
        measure_control(pass, node, value, look);
    } else if (((const UiBox *)value)->anchor == UI_IN_FLOW) {
        measure_box(pass, node, look);
    } else {
        ARRAY_PUSH_IN(pass->sheet.arena, pass->anchored, {element, look});
        return false;
    }
    return true;
}

static void measure_box(Pass *pass, Node *node, const Look *look) {
    const UiBox *box = node->box = space_at(pass->space, node->element.data);
    node->look = look = box->style ? look_of(pass, space_at(pass->space, box->style)) : look;
    if (box->children.count) {
        const UiElement *elements = space_at(pass->space, box->children.data);
        node->children = ARENA_ARRAY(pass->sheet.arena, Node, box->children.count);
        for (uint32_t i = 0; i < box->children.count; i++)
            node->count += measure(pass, &node->children[node->count], elements[i], look);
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
static void level(Node *children, uint32_t count, LayoutAxis axis, float room) {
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
static void share(Node *children, uint32_t count, LayoutAxis axis, float room, bool may_shrink) {
    float total = 0;
    bool can_grow = false, can_shrink = false;
    for (uint32_t i = 0; i < count; i++) {
        Extent *extent = &children[i].extents[axis];
        if (extent->fraction >= 0)
            extent->size = extent->least = extent->most = length_of(extent->fraction * room);
        total += extent->size;
        can_grow |= extent->most > extent->size;
        can_shrink |= may_shrink && extent->least < extent->size;
    }
    bool grows = total < room;
    if (grows ? !can_grow : !can_shrink || total == room) return;
    for (uint32_t i = 0; i < count; i++) {
        Extent *extent = &children[i].extents[axis];
        *(grows ? &extent->least : &extent->most) = extent->size;
    }
    level(children, count, axis, room);
}

static inline void size_children(Node *node, LayoutAxis axis) {
    float room = node->extents[axis].size - node->padding[axis];
    if (axis == flow_of(node->box))
        share(node->children, node->count, axis, length_of(room - gaps_of(node)),
              !scrolls(node->box, axis));
    else
        for (uint32_t i = 0; i < node->count; i++)
            fill(&node->children[i].extents[axis], length_of(room));
}

static void wrap_text(Pass *pass, Node *node, bool is_narrowed) {
    Extent *across = &node->extents[ACROSS];
    int64_t limit = INT64_MAX, widest = 0;
    if (is_narrowed)
        limit = (int64_t)MIN(across->size * node->font->em / node->font_size, 1e18f) + 1;
    node->first_line = pass->lines.count;
    lines_break(node->font, space_text(pass->space, node->text->text), limit, pass->sheet.arena,
                &pass->lines);
    node->count = pass->lines.count - node->first_line;
    for (uint32_t i = node->first_line; i < pass->lines.count; i++)
        widest = MAX(widest, pass->lines.items[i].width);
    across->size = text_width(node->font, node->font_size, widest);
}

static inline void settle_text(Pass *pass, Node *node) {
    bool is_narrowed = node->extents[ACROSS].size < node->natural_width;
    if (is_narrowed || node->has_newline) wrap_text(pass, node, is_narrowed);
    float height = length_of(node->line_height * (float)MAX(node->count, 1));
    node->extents[DOWN] = (Extent){height, height, height, -1};
}

static void settle_width(Pass *pass, Node *node) {
    if (node->element.type == SCENE_UI_TEXT) settle_text(pass, node);
    if (node->element.type != SCENE_UI_BOX) return;
    if (node->count) size_children(node, ACROSS);
    for (uint32_t i = 0; i < node->count; i++) settle_width(pass, &node->children[i]);
    fit_box(node, DOWN);
}

static inline void place_text(Pass *pass, const Node *node, LayoutRect rect) {
    const Color *color = &node->text->color;
    if (node->count == 0)
        sheet_line(&pass->sheet, rect, space_text(pass->space, node->text->text), node->font,
                   node->font_size, color);
    for (uint32_t i = 0; i < node->count; i++) {
        Line line = pass->lines.items[node->first_line + i];
        float width = text_width(node->font, node->font_size, line.width);
        LayoutRect part = {
            {rect.at[ACROSS] + (rect.size[ACROSS] - width) * lead_of(node->text->align),
             rect.at[DOWN] + node->line_height * (float)i},
            {width, node->line_height}};
        sheet_line(&pass->sheet, part, line.text, node->font, node->font_size, color);
    }
}

// Along its flow, with its padding and gaps.
static inline float contents_of(const Node *node) {
    LayoutAxis flow = flow_of(node->box);
    float size = node->padding[flow] + gaps_of(node);
    for (uint32_t i = 0; i < node->count; i++) size += node->children[i].extents[flow].size;
    return size;
}

static inline void place(Pass *pass, Node *node, const float at[2]);

static void place_children(Pass *pass, Node *node, const float at[2], float scrolled) {
    LayoutAxis flow = flow_of(node->box), cross = !flow;
    float leads[2] = {lead_of(node->box->align_x), lead_of(node->box->align_y)};
    float child_at[2];
    child_at[flow] = at[flow] + node->padding_before[flow] - scrolled;
    if (leads[flow] > 0) {
        float spare = node->extents[flow].size - contents_of(node);
        if (spare > 0 || !scrolls(node->box, flow)) child_at[flow] += spare * leads[flow];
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

// For a Box that clips, scrolls, is a button or gives the focus.
static void place_lively_children(Pass *pass, Node *node, LayoutRect rect) {
    Sheet *sheet = &pass->sheet;
    const UiBox *box = node->box;
    const LayoutRect *clip = sheet->clip;
    int32_t scroller = sheet->scroller;
    bool is_scroller = box->overflow == UI_SCROLL;
    LayoutRegion region = {0};
    sheet->autofocus |= box->autofocus;
    if (is_scroller) {
        LayoutRegion *added = sheet_region(sheet, node->element, rect, false);
        sheet_scroll(sheet, added, flow_of(box), contents_of(node));
        sheet->scroller = (int32_t)sheet->layout.regions.count - 1;
        region = *added;
    } else if (box->tag.size) {
        region = *sheet_region(sheet, node->element, rect, true);
    }
    if (box->overflow != UI_VISIBLE) sheet_narrow(sheet, rect);
    place_children(pass, node, rect.at, roundf(region.scroll.offset));
    sheet_scroll_bar(sheet, &region.scroll, node->look->style);
    sheet->clip = clip;
    sheet->scroller = scroller;
    sheet->autofocus &= !box->autofocus;
    sheet_feedback(sheet, &region, node->look->style, &box->corners);
}

static void place_box(Pass *pass, Node *node, LayoutRect rect) {
    const UiBox *box = node->box;
    sheet_box(&pass->sheet, rect, &box->background, &box->corners, &box->border);
    if (box->backdrop)
        sheet_image(&pass->sheet, rect, space_at(pass->space, box->backdrop), &box->corners);
    if (node->count) size_children(node, DOWN);
    if (UNLIKELY(box->overflow || box->tag.size || box->autofocus))
        place_lively_children(pass, node, rect);
    else if (node->count)
        place_children(pass, node, rect.at, 0);
}

static inline void place(Pass *pass, Node *node, const float at[2]) {
    LayoutRect rect = {{at[ACROSS], at[DOWN]},
                       {node->extents[ACROSS].size, node->extents[DOWN].size}};
    if (node->element.type == SCENE_UI_TEXT)
        place_text(pass, node, rect);
    else if (node->element.type == SCENE_UI_BOX)
        place_box(pass, node, rect);
    else if (node->element.type == SCENE_UI_IMAGE)
        sheet_image(&pass->sheet, rect, space_at(pass->space, node->element.data), &(UiCorners){0});
    else
        control_place(&pass->sheet, node->element, *node->look, rect);
}

// An anchored Box that can be seen keeps the pointer from what is under it. One that fills the
// window keeps the focus away too, which is what makes a dialogue.
static void add_cover(Sheet *sheet, const Node *root, LayoutRect rect, const float window[2]) {
    if (!(root->box->background.a > 0 || root->box->backdrop) || !sheet->layout.regions.count)
        return;
    LayoutRect seen = layout_rect_clip(rect, &(LayoutRect){.size = {window[ACROSS], window[DOWN]}});
    if (seen.size[ACROSS] >= window[ACROSS] && seen.size[DOWN] >= window[DOWN])
        ARRAY_EACH (region, sheet->layout.regions) region->is_covered = true;
    sheet_region(sheet, root->element, rect, false)->name = (Text){0};
}

// Lays out a measured tree whose parent is the window.
static void add_tree(Pass *pass, Node *root, const float window[2]) {
    fill(&root->extents[ACROSS], window[ACROSS]);
    settle_width(pass, root);
    fill(&root->extents[DOWN], window[DOWN]);

    LayoutRect rect = {.size = {root->extents[ACROSS].size, root->extents[DOWN].size}};
    if (root->element.type == SCENE_UI_BOX && root->box->anchor != UI_IN_FLOW) {
        const UiBox *box = root->box;
        UiAlign across = (UiAlign)((box->anchor - 1) / 3), down = (UiAlign)((box->anchor - 1) % 3);
        rect.at[ACROSS] =
            (window[ACROSS] - rect.size[ACROSS]) * lead_of(across) + offset_of(box->offset.x);
        rect.at[DOWN] = (window[DOWN] - rect.size[DOWN]) * lead_of(down) + offset_of(box->offset.y);
        add_cover(&pass->sheet, root, rect, window);
    }
    pass->node_count++;
    ARRAY_RESERVE_IN(pass->sheet.arena, pass->sheet.layout.commands,
                     (size_t)pass->node_count + pass->lines.count);
    place(pass, root, rect.at);
}

Layout layout_run(const LayoutInput *input, Arena *arena) {
    static const UiState untouched;
    Pass pass = {{{input->space},
                  arena,
                  input->fonts,
                  input->state ? input->state : &untouched,
                  .scroller = -1},
                 input->space};
    float window[2] = {length_of(input->width), length_of(input->height)};
    Node root = {0};
    if (input->root.type != SCENE_NIL &&
        measure(&pass, &root, input->root, look_of(&pass, &ui_default_style)))
        add_tree(&pass, &root, window);
    for (uint32_t i = 0; i < pass.anchored.count; i++) {
        root = (Node){.element = pass.anchored.items[i].element};
        measure_box(&pass, &root, pass.anchored.items[i].look);
        add_tree(&pass, &root, window);
    }
    return pass.sheet.layout;
}

bool layout_is_operable(Space space, UiElement root) {
    if (root.type != SCENE_UI_BOX)
        return root.type != SCENE_NIL && root.type != SCENE_UI_TEXT && root.type != SCENE_UI_IMAGE;
    const UiBox *box = space_at(space, root.data);
    const UiElement *children = space_at(space, box->children.data);
    for (uint32_t i = 0; i < box->children.count; i++)
        if (layout_is_operable(space, children[i])) return true;
    return box->tag.size || box->overflow == UI_SCROLL;
}
