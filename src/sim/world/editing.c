// What an editor needs of a running world: changes of structure, and the time in each system.
#include <stdio.h>

#include "base/json.h"
#include "sim/world/binding.h"

static bool lap(Vm *vm, Slot *slots) {
    Laps *laps = binding_of(vm)->laps;
    if (!laps) return true;
    Lap ended = {.nanoseconds = laps->clock() - laps->started}, *known = laps->list.items;
    snprintf(ended.system, sizeof ended.system, "%.*s", TEXT_ARGUMENTS(vm_text(vm, slots[0])));
    uint32_t i = 0;
    while (i < laps->list.count && strcmp(known[i].system, ended.system) != 0) i++;
    if (i < laps->list.count)
        known[i].nanoseconds += ended.nanoseconds;
    else if (*ended.system)
        ARRAY_PUSH(laps->list, ended);
    laps->started = laps->clock();
    return true;
}

const Native world_editing_natives[] = {{"pawl/world.lap", lap}, {0}};

static Entity read_entity(const Json *request, const char *key) {
    const Json *json = json_member(request, key);
    uint64_t entity = 0;
    return json && json_whole_number(json, &entity) ? (Entity)entity : 0;
}

bool binding_edit(Binding *binding, const Json *request, Error *error) {
    static const char *const verbs[] = {"add", "relate", "remove", "unrelate", "destroy"};
    enum { FIRST_REMOVAL = 2, DESTROY = 4 };
    const Json *verb = json_member(request, "do"), *name = json_member(request, "type");
    int64_t number = 0;
    while (verb && number <= DESTROY && !text_is(verb->text, verbs[number])) number++;
    if (!binding || !verb || number > DESTROY)
        return error_set(error, "this is not a change to a world");
    Vm *vm = binding->vm;
    Interface value = {0};
    if (number != DESTROY) {
        uint32_t found =
            name && name->kind == JSON_STRING ? program_find_type(vm->program, name->text.data) : 0;
        const ReflectType *type = vm->space.types[found];
        if (!found || !type->slice || !script_type(type)->is_declared)
            return error_set(error, "the game has no such component or relation");
        value = number >= FIRST_REMOVAL ? (Interface){HEAP_ZEROS, type->slice->number}
                : reflect_is_reference(type)
                    ? (Interface){0, found}
                    : (Interface){heap_allocate(vm->heap, found, 1), found};
        if (!value.data && !reflect_is_reference(type))
            return error_set(error, "the game's heap is full");
    }
    Entity entity = read_entity(request, "entity"), other = read_entity(request, "other");
    return vm_call_values(vm, binding->game->hooks[HOOK_EDIT],
                          (const void *[]){&number, &entity, &other, &value}, NULL, error);
}
