// Finds the type that a file means by a name such as Sprite or scene.Text.
#include "script/program.h"
#include "sim/data/prefabs.h"

typedef struct Namesake {
    const ReflectType *type;
    struct Namesake *next;
} Namesake;

// Which of two namesakes a bare name stands for: the lower wins.
static int rank_of(const ReflectType *type) {
    const char *name = script_type(type)->unique_name;
    if (text_starts_with(text_of(name), "pawl/ui.") ||
        text_starts_with(text_of(name), "pawl/shape.") ||
        text_starts_with(text_of(name), "pawl/input.") || strcmp(name, "pawl/scene.Collider") == 0)
        return 3;
    if (text_starts_with(text_of(name), "pawl/")) return 2;
    return script_type(type)->is_library ? 4 : text_starts_with(text_of(name), "assets/");
}

static bool can_be_named(const ReflectType *type) {
    const char *name = ron_type_name(type);
    return script_type(type)->is_declared && type->slice && type->kind != REFLECT_INTERFACE &&
           type->kind != REFLECT_POINTER && !strchr(name, '[') &&
           (!script_type(type)->is_library ||
            (rank_of(type) < 4 && name[0] >= 'A' && name[0] <= 'Z'));
}

static const ReflectType *engine_type(const Prefabs *prefabs, const char *name) {
    return program_type(prefabs->program, program_find_type(prefabs->program, name));
}

void prefabs_index_types(Prefabs *prefabs, Arena *arena) {
    ARRAY_EACH (type, prefabs->program->types) {
        bool is_basic = (*type)->number >= HEAP_FIRST_OWN_TYPE && (*type)->kind <= REFLECT_STRING &&
                        !script_type(*type)->is_declared;
        const char *names[] = {(*type)->name, ron_type_name(*type)};
        for (int i = 0; i < (is_basic ? 1 : can_be_named(*type) ? 2 : 0); i++) {
            TableValue *entry = table_add(&prefabs->types, arena, text_of(names[i]));
            entry->pointer =
                arena_copy(arena, &(Namesake){*type, entry->pointer}, sizeof(Namesake));
        }
    }
    prefabs->entity = engine_type(prefabs, "pawl/world.Entity");
    prefabs->name = engine_type(prefabs, "pawl/world.Name");
    prefabs->tag = engine_type(prefabs, "pawl/world.Tag");
    prefabs->script = engine_type(prefabs, "pawl/world.Script");
    prefabs->transform = engine_type(prefabs, "pawl/world.Transform");
    prefabs->origin = engine_type(prefabs, "pawl/world.origin");
    prefabs->color = engine_type(prefabs, "pawl/color.Color");
    prefabs->rotation = engine_type(prefabs, "pawl/vec.Quat");
}

static bool implements(const ReflectType *type, const ReflectType *interface) {
    for (uint32_t i = 0; i < script_type(interface)->selector_count; i++)
        if (!script_type(type)->methods[script_type(interface)->selectors[i]]) return false;
    return true;
}

// The type, or a pointer to it, or NULL: whichever can go where it is wanted.
static const ReflectType *fitted(const Prefabs *prefabs, const ReflectType *type,
                                 const ReflectType *interface, Arena *scratch) {
    if (!interface) return script_type(type)->is_declared ? type : NULL;
    if (implements(type, interface)) return type;
    uint32_t pointer = program_find_type(
        prefabs->program, text_format(scratch, "*%s", script_type(type)->unique_name));
    return pointer && implements(program_type(prefabs->program, pointer), interface)
               ? program_type(prefabs->program, pointer)
               : NULL;
}

static void report_unknown(const Prefabs *prefabs, const Ron *value, const ReflectType *interface,
                           Arena *scratch, Error *error) {
    NameList known = {0};
    ARRAY_EACH (type, prefabs->program->types)
        if (can_be_named(*type) && fitted(prefabs, *type, interface, scratch))
            ARRAY_PUSH_IN(scratch, known,
                          strchr(value->text.data, '.') ? (*type)->name : ron_type_name(*type));
    ron_unknown(value,
                interface && script_type(interface)->selector_count ? interface->name : "type",
                known, error);
}

const ReflectType *prefabs_find_type(const Prefabs *prefabs, const Ron *value,
                                     const ReflectType *interface, Arena *scratch, Error *error) {
    static const char *const plain[RON_NAME] = {"bool",  "int",    "float64",
                                                "int32", "string", "string"};
    Text name = value->kind >= RON_NAME ? value->text
                : interface             ? text_of(plain[value->kind])
                                        : TEXT("");
    if (!name.size) {
        ron_mismatch(value, "a value with its type's name, as in Transform(pos: (0, 1, 0))", error);
        return NULL;
    }
    const TableValue *entry = table_find(&prefabs->types, name);
    const ReflectType *best = NULL, *rival = NULL;
    for (const Namesake *each = entry ? entry->pointer : NULL; each; each = each->next) {
        if (!fitted(prefabs, each->type, interface, scratch) ||
            (best && rank_of(each->type) > rank_of(best)))
            continue;
        rival = best && rank_of(each->type) == rank_of(best) ? best : NULL;
        best = each->type;
    }
    if (rival)
        ron_fail(value, error, "%s could be %s or %s; write its package, as in r#%s, or rename one",
                 name.data, script_type(best)->unique_name, script_type(rival)->unique_name,
                 best->name);
    else if (!best && value->kind < RON_NAME)
        ron_mismatch(value, interface->name, error);
    else if (!best)
        report_unknown(prefabs, value, interface, scratch, error);
    return best && !rival ? fitted(prefabs, best, interface, scratch) : NULL;
}
