// Chooses the parts of a state, and finds those that another version of the game chose.
#include "sim/state/parts.h"

#include <stdlib.h>

enum { MOST_GAME_PARTS = 32, LONGEST_DIVIDED_ARRAY = 4, LARGEST_BRIEF_VARIABLE = 32 };

static int compare_fields(const void *a, const void *b) {
    return strcmp(((const ReflectField *)a)->name, ((const ReflectField *)b)->name);
}

const ReflectField *state_sorted_fields(Arena *arena, const ReflectType *type) {
    if (type->field_count == 0) return NULL;
    ReflectField *fields = arena_copy(arena, type->fields, type->field_count * sizeof *fields);
    qsort(fields, type->field_count, sizeof *fields, compare_fields);
    return fields;
}

bool state_is_open(const ReflectType *type) {
    Text name = text_of(script_type(type)->unique_name);
    return type->kind == REFLECT_STRUCT && text_starts_with(name, "pawl/") &&
           !text_starts_with(name, "pawl/vec.") && !text_starts_with(name, "pawl/color.");
}

// Adds a part's fields or elements to a list, or the part itself if it has none.
static void divide(Arena *arena, Part part, PartList *list) {
    const ReflectType *type = part.place.type;
    const ReflectField *fields = state_sorted_fields(arena, type);
    uint32_t before = list->count;
    for (uint32_t i = 0; i < type->field_count && !state_is_open(type); i++) {
        const char *name =
            text_format(arena, "%s%s%s", part.name, *part.name ? "." : "", fields[i].name);
        if (strcmp(fields[i].name, "_") != 0)
            ARRAY_PUSH_IN(arena, *list,
                          {name, part.root, {fields[i].type, part.place.at + fields[i].offset}});
    }
    for (uint32_t i = 0; type->length <= LONGEST_DIVIDED_ARRAY && i < type->length; i++)
        ARRAY_PUSH_IN(arena, *list,
                      {text_format(arena, "%s[%u]", part.name, i),
                       part.root,
                       {type->element, part.place.at + i * type->element->size}});
    if (list->count == before) ARRAY_PUSH_IN(arena, *list, part);
}

static void choose_variables(Arena *arena, const Vm *vm, Root root, PartList *parts,
                             PartList *rest) {
    const ReflectType *record = state_variables(vm, root == ROOT_SHARED).type;
    const ReflectField *fields = state_sorted_fields(arena, record);
    for (uint32_t i = 0; i < record->field_count; i++) {
        const ReflectType *type = fields[i].type;
        bool is_brief = type->size <= LARGEST_BRIEF_VARIABLE && !script_type(type)->has_references;
        Part part = {text_format(arena, "var %s", fields[i].name), root, {type, fields[i].offset}};
        PartList *list = is_brief ? parts : rest;
        if (state_owns_variable(vm, fields[i].name)) ARRAY_PUSH_IN(arena, *list, part);
    }
}

// Divides the Game a level at a time, for as long as the parts stay few.
uint32_t state_choose_parts(Arena *arena, State state, PartList *parts) {
    divide(arena, (Part){"", ROOT_GAME, {state.game.type}}, parts);
    for (int level = 0; level < 4; level++) {
        PartList finer = {0};
        for (uint32_t i = 0; i < parts->count; i++) {
            uint32_t before = finer.count;
            divide(arena, parts->items[i], &finer);
            if (finer.count + parts->count - i - 1 <= MOST_GAME_PARTS) continue;
            finer.items[before] = parts->items[i];
            finer.count = before + 1;
        }
        *parts = finer;
    }
    PartList rest = {0};
    choose_variables(arena, state.vm, ROOT_INSTANCE, parts, &rest);
    choose_variables(arena, state.vm, ROOT_SHARED, parts, &rest);
    uint32_t brief_count = parts->count;
    ARRAY_EACH (part, rest) ARRAY_PUSH_IN(arena, *parts, *part);
    return brief_count;
}

Part state_find_part(State state, const char *name) {
    if (text_starts_with(text_of(name), "var ")) {
        Root root = strchr(name, '.') ? ROOT_SHARED : ROOT_INSTANCE;
        Place record = {state_variables(state.vm, root == ROOT_SHARED).type};
        return (Part){name, root, state_field(record, text_of(name + strlen("var ")))};
    }
    Place place;
    Error error;
    if (!state_find(state, text_of(name), false, &place, &error) || place.at < state.game.at ||
        place.at + place.type->size > state.game.at + state.game.type->size)
        return (Part){name};
    return (Part){name, ROOT_GAME, {place.type, place.at - state.game.at}};
}
