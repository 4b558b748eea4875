// How each type lies in memory and in slots. base/reflect.h states the rules.
#include "script/lower/compiler.h"

typedef struct ScalarLayout {
    uint8_t size, alignment, go_size, go_alignment, leaf_count;
    Leaf leaves[2];
} ScalarLayout;

#define NUMBER(bytes, storage)           \
    {                                    \
        bytes, bytes, bytes, bytes, 1, { \
            { 0, storage }               \
        }                                \
    }
#define REFERENCE                    \
    {                                \
        4, 4, 8, 8, 1, {             \
            { 0, STORAGE_REFERENCE } \
        }                            \
    }

static const ScalarLayout scalars[] = {
    [TYPE_BOOL] = NUMBER(1, STORAGE_UINT8),
    [TYPE_INT] = NUMBER(8, STORAGE_INT64),
    [TYPE_INT8] = NUMBER(1, STORAGE_INT8),
    [TYPE_INT16] = NUMBER(2, STORAGE_INT16),
    [TYPE_INT32] = NUMBER(4, STORAGE_INT32),
    [TYPE_INT64] = NUMBER(8, STORAGE_INT64),
    [TYPE_UINT] = NUMBER(8, STORAGE_INT64),
    [TYPE_UINT8] = NUMBER(1, STORAGE_UINT8),
    [TYPE_UINT16] = NUMBER(2, STORAGE_UINT16),
    [TYPE_UINT32] = NUMBER(4, STORAGE_UINT32),
    [TYPE_UINT64] = NUMBER(8, STORAGE_INT64),
    [TYPE_UINTPTR] = NUMBER(8, STORAGE_INT64),
    [TYPE_FLOAT32] = NUMBER(4, STORAGE_FLOAT32),
    [TYPE_FLOAT64] = NUMBER(8, STORAGE_FLOAT64),
    [TYPE_COMPLEX64] = {8, 4, 8, 4, 2, {{0, STORAGE_FLOAT32}, {4, STORAGE_FLOAT32}}},
    [TYPE_COMPLEX128] = {16, 8, 16, 8, 2, {{0, STORAGE_FLOAT64}, {8, STORAGE_FLOAT64}}},
    [TYPE_STRING] = {8, 4, 16, 8, 1, {{0, STORAGE_STRING}}},
    [TYPE_UNTYPED_NIL] = REFERENCE,
    [TYPE_POINTER] = REFERENCE,
    [TYPE_SLICE] = {12, 4, 24, 8, 2, {{0, STORAGE_SLICE}, {8, STORAGE_CAPACITY}}},
    [TYPE_MAP] = REFERENCE,
    [TYPE_FUNCTION] = REFERENCE,
    [TYPE_INTERFACE] = {8, 4, 16, 8, 1, {{0, STORAGE_INTERFACE}}},
};

static Layout scalar_layout(TypeKind kind) {
    assert(kind < COUNT_OF(scalars) && scalars[kind].size);
    const ScalarLayout *scalar = &scalars[kind];
    return (Layout){.size = scalar->size,
                    .alignment = scalar->alignment,
                    .go_size = scalar->go_size,
                    .go_alignment = scalar->go_alignment,
                    .has_references = storage_has_reference(scalar->leaves[0].storage),
                    .leaf_count = scalar->leaf_count,
                    .leaves = scalar->leaves};
}

static void add_leaves(Layout *whole, Leaf *leaves, const Layout *part, uint32_t offset,
                       bool is_blank) {
    whole->is_large |= part->is_large || whole->leaf_count + part->leaf_count > SCRIPT_MOST_SLOTS;
    for (uint32_t i = 0; i < part->leaf_count && !whole->is_large; i++) {
        Leaf leaf = part->leaves[i];
        leaves[whole->leaf_count++] =
            (Leaf){leaf.offset + offset, leaf.storage, leaf.is_blank || is_blank};
    }
}

static void finish(Compiler *compiler, Type *type, Layout *layout, const Leaf *leaves,
                   uint64_t size, uint64_t go_size) {
    if (size > TYPE_LARGEST_SIZE) {
        compiler_error(compiler, "type %s is too large: the limit is %d bytes",
                       compiler_spell(compiler, type, SPELL_FOR_ERRORS), TYPE_LARGEST_SIZE);
        size = go_size = 8;
        layout->is_large = true;
    }
    if (layout->field_count > TYPE_MOST_FIELDS)
        compiler_error(compiler, "type %s has more than %d fields, counting those of its fields",
                       compiler_spell(compiler, type, SPELL_FOR_ERRORS), TYPE_MOST_FIELDS);
    layout->size = (uint32_t)align_up(size, layout->alignment);
    layout->go_size = (uint32_t)MIN(align_up(go_size, layout->go_alignment), UINT32_MAX);
    if (layout->is_large) layout->leaf_count = 0;
    layout->leaves =
        arena_copy(&compiler->program->arena, leaves, layout->leaf_count * sizeof *leaves);
}

static Layout array_layout(Compiler *compiler, Type *type) {
    const Layout *element = layout_of(compiler, type->element);
    Layout layout = {.alignment = element->alignment,
                     .go_alignment = element->go_alignment,
                     .field_count = element->field_count,
                     .has_array = true,
                     .has_references = element->has_references && type->length > 0};
    uint64_t length = (uint64_t)MIN(type->length, TYPE_LARGEST_SIZE + 1);
    Leaf leaves[SCRIPT_MOST_SLOTS];
    for (uint32_t i = 0; i < length && element->size && !layout.is_large; i++)
        add_leaves(&layout, leaves, element, i * element->size, false);
    uint64_t size = length > TYPE_LARGEST_SIZE ? length : length * element->size;
    finish(compiler, type, &layout, leaves, size, length * element->go_size);
    return layout;
}

static Layout struct_layout(Compiler *compiler, Type *type) {
    Layout layout = {.alignment = 1,
                     .go_alignment = 1,
                     .offsets = ARENA_ARRAY(&compiler->arena, uint32_t, type->field_count),
                     .first_leaves = ARENA_ARRAY(&compiler->arena, uint32_t, type->field_count)};
    Leaf leaves[SCRIPT_MOST_SLOTS];
    uint64_t size = 0, go_size = 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Layout *field = layout_of(compiler, type->fields[i].type);
        size = align_up(size, field->alignment);
        layout.offsets[i] = (uint32_t)size;
        layout.first_leaves[i] = layout.leaf_count;
        add_leaves(&layout, leaves, field, (uint32_t)size,
                   text_is(type->fields[i].name->text, "_"));
        size += field->size;
        layout.field_count = MIN(layout.field_count + 1 + field->field_count, TYPE_MOST_FIELDS + 1);
        go_size = align_up(go_size, field->go_alignment) + field->go_size;
        if (i + 1 == type->field_count && field->size == 0 && size > 0) go_size++; // Go pads here
        layout.alignment = MAX(layout.alignment, field->alignment);
        layout.go_alignment = MAX(layout.go_alignment, field->go_alignment);
        layout.has_array |= field->has_array;
        layout.has_references |= field->has_references;
    }
    finish(compiler, type, &layout, leaves, size, go_size);
    return layout;
}

const Layout *layout_of(Compiler *compiler, Type *type) {
    while (compiler->layouts.count <= type->id)
        ARRAY_PUSH_IN(&compiler->arena, compiler->layouts, NULL);
    if (compiler->layouts.items[type->id]) return compiler->layouts.items[type->id];
    Layout layout;
    switch (type->kind) {
    case TYPE_NAMED: layout = *layout_of(compiler, type_underlying(compiler->unit, type)); break;
    case TYPE_ARRAY: layout = array_layout(compiler, type); break;
    case TYPE_STRUCT: layout = struct_layout(compiler, type); break;
    default: layout = scalar_layout(type->kind);
    }
    layout.runtime = NULL;
    return compiler->layouts.items[type->id] = arena_copy(&compiler->arena, &layout, sizeof layout);
}
