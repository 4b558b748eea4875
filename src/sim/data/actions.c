// Reads assets/input.ron.
#include "sim/data/actions.h"

enum { ACTIONS_VERSION = 1 };

const ReflectType *actions_control_type(ControlKind kind) {
    return kind == CONTROL_KEY     ? &reflect_InputKey
           : kind == CONTROL_MOUSE ? &reflect_InputMouseButton
                                   : &reflect_InputButton;
}

static bool read_control(const Ron *name, Arena *arena, BoundControl *control, Error *error) {
    if (name->kind != RON_NAME && name->kind != RON_STRING)
        return ron_mismatch(name, "a key or button, as in Space, MouseLeft or South", error);
    NameList known = {0};
    for (ControlKind kind = 0; kind < CONTROL_KINDS; kind++) {
        const ReflectType *type = actions_control_type(kind);
        for (uint32_t i = 0; i < type->constant_count; i++) {
            *control = (BoundControl){kind, (uint8_t)type->constants[i].value};
            if (ron_names_match(name->text, text_of(type->constants[i].name))) return true;
        }
    }
    for (ControlKind kind = 0; kind < CONTROL_KINDS; kind++)
        for (uint32_t i = 0; i < actions_control_type(kind)->constant_count; i++)
            ARRAY_PUSH_IN(arena, known, actions_control_type(kind)->constants[i].name);
    return ron_unknown(name, "key or button", known, error);
}

static bool read_controls(const Ron *list, Arena *arena, InputAction *action, Error *error) {
    if (list->kind != RON_LIST) return ron_mismatch(list, "a list, as in [Space, South]", error);
    if (list->count > ACTIONS_MOST_CONTROLS)
        return ron_fail(list, error, "an action may have at most %d controls",
                        ACTIONS_MOST_CONTROLS);
    RON_EACH (item, list) {
        BoundControl control = {0};
        if (!read_control(item, arena, &control, error)) return false;
        ARRAY_PUSH_IN(arena, action->controls, control);
    }
    return true;
}

static bool read_half(const Ron *name, Arena *arena, const InputActions *actions, const char **half,
                      Error *error) {
    NameList known = {0};
    if (!ron_get_text(name, half, error)) return false;
    ARRAY_EACH (action, *actions)
        if (!action->positive && strcmp(action->name, *half) == 0) return true;
    ARRAY_EACH (action, *actions)
        if (!action->positive) ARRAY_PUSH_IN(arena, known, action->name);
    return ron_unknown(name, "action", known, error);
}

static bool read_halves(const Ron *pair, Arena *arena, const InputActions *actions,
                        InputAction *axis, Error *error) {
    if (pair->kind != RON_TUPLE || pair->count != 2)
        return ron_mismatch(pair, "two actions, as in (\"left\", \"right\")", error);
    return read_half(pair->first, arena, actions, &axis->negative, error) &&
           read_half(pair->first->next, arena, actions, &axis->positive, error);
}

static bool read_map(const Ron *map, bool of_axes, Arena *arena, InputActions *actions,
                     Error *error) {
    if (!map) return true;
    if (map->kind != RON_MAP) return ron_mismatch(map, "a map, as in {\"name\": ...}", error);
    RON_EACH (item, map) {
        InputAction action = {0};
        if (actions->count == ACTIONS_MOST)
            return ron_fail(item->key, error, "a game may have at most %d actions and axes",
                            ACTIONS_MOST);
        if (!ron_get_text(item->key, &action.name, error)) return false;
        if (!*action.name) return ron_fail(item->key, error, "an action needs a name");
        ARRAY_EACH (other, *actions)
            if (strcmp(other->name, action.name) == 0)
                return ron_fail(item->key, error, "\"%.200s\" is declared twice", action.name);
        if (!(of_axes ? read_halves(item, arena, actions, &action, error)
                      : read_controls(item, arena, &action, error)))
            return false;
        ARRAY_PUSH_IN(arena, *actions, action);
    }
    return true;
}

bool actions_load(FileSystem files, const char *folder, Arena *arena, InputActions *actions,
                  Error *error) {
    static const char *const fields[] = {"version", "actions", "axes", NULL};
    const char *path = file_system_find(files, ACTIONS_FILE, arena);
    if (!path) return true;
    const Ron *document = ron_load(files, folder, path, arena, error);
    return document && ron_check_version(document, ACTIONS_VERSION, error) &&
           ron_check_fields(document, fields, error) &&
           read_map(ron_field(document, "actions"), false, arena, actions, error) &&
           read_map(ron_field(document, "axes"), true, arena, actions, error);
}
