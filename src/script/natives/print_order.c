// The order in which package fmt prints a map: by key. Go orders pointers by address, which no
// script may observe, so those keep the order they were inserted in.
#include <math.h>

#include "script/natives/printer.h"

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_floats(uint32_t size, const void *a, const void *b) {
    Storage storage = size == 4 ? STORAGE_FLOAT32 : STORAGE_FLOAT64;
    double x = slot_load(storage, a).real, y = slot_load(storage, b).real;
    return isnan(x) || isnan(y) ? !isnan(x) - !isnan(y) : ORDER(x, y);
}

// A key was hashed, so it is no deeper than VALUE_DEEPEST.
static int compare(Space space, const ReflectType *type, const char *a, const char *b) {
    int order = 0;
    switch (type->kind) {
    case REFLECT_BOOL: return *a - *b;
    case REFLECT_INT: return ORDER(reflect_read_integer(type, a), reflect_read_integer(type, b));
    case REFLECT_UINT:
        return ORDER((uint64_t)reflect_read_integer(type, a),
                     (uint64_t)reflect_read_integer(type, b));
    case REFLECT_FLOAT: return compare_floats(type->size, a, b);
    case REFLECT_COMPLEX: {
        uint32_t half = type->size / 2;
        order = compare_floats(half, a, b);
        return order ? order : compare_floats(half, a + half, b + half);
    }
    case REFLECT_STRING:
        return text_compare(space_text(space, slot_load(STORAGE_STRING, a).string),
                            space_text(space, slot_load(STORAGE_STRING, b).string));
    case REFLECT_ARRAY:
        for (uint32_t at = 0; !order && at < type->size; at += type->element->size)
            order = compare(space, type->element, a + at, b + at);
        return order;
    case REFLECT_STRUCT:
        for (const ReflectField *field = type->fields;
             !order && type->size && field < type->fields + type->field_count; field++)
            order = compare(space, field->type, a + field->offset, b + field->offset);
        return order;
    case REFLECT_INTERFACE: {
        Slot x = slot_load(STORAGE_INTERFACE, a), y = slot_load(STORAGE_INTERFACE, b);
        if (!x.interface.type || x.interface.type != y.interface.type)
            return ORDER(x.interface.type, y.interface.type);
        return compare(space, space.types[x.interface.type],
                       value_in_interface(space, &x.interface),
                       value_in_interface(space, &y.interface));
    }
    default:
        return (slot_load(STORAGE_REFERENCE, a).ref != 0) -
               (slot_load(STORAGE_REFERENCE, b).ref != 0);
    }
}

static void merge_sort(Vm *vm, const ReflectType *key, Ref *entries, Ref *spare, uint32_t count) {
    if (count < 2) return;
    uint32_t half = count / 2;
    merge_sort(vm, key, entries, spare, half);
    merge_sort(vm, key, entries + half, spare, count - half);
    memcpy(spare, entries, half * sizeof *entries);
    const char *keys = space_at(vm->space, sizeof(MapEntry));
    for (uint32_t left = 0, right = half, to = 0; left < half; to++) {
        bool takes_right =
            right < count && compare(vm->space, key, keys + entries[right], keys + spare[left]) < 0;
        entries[to] = takes_right ? entries[right++] : spare[left++];
    }
    vm->ticks -= count;
}

const Ref *print_order(Vm *vm, const ScriptType *type, Ref map) {
    const Map *header = space_at(vm->space, map);
    Ref memory = vm_new(vm, HEAP_TYPE_BYTE, (uint64_t)header->count * 2 * sizeof(Ref));
    if (!memory) return NULL;
    vm_keep(vm, header->entries); // a String method may make the map move to new ones
    Ref *entries = space_at(vm->space, memory);
    MapCursor cursor = {0};
    for (uint32_t i = 0; i < header->count; i++)
        entries[i] = map_next(vm->space, &type->map, map, &cursor, header->inserted);
    merge_sort(vm, type->reflect.key, entries, entries + header->count, header->count);
    return entries;
}
