// How package fmt walks a value of any type, and calls its methods. A value is held as an
// Interface would hold it, though its memory may change whenever a method runs.
#include "base/unicode.h"
#include "script/natives/printer.h"

// Every address prints as this, so that no script can see where the collector put an object.
static const uint64_t shown_address = 0xc000010000;

enum { DEEPEST = 1000 }; // values inside values

// Where a value lies: an argument itself, inside one, or behind an unexported field.
typedef enum Place { PLACE_TOP, PLACE_INSIDE, PLACE_HIDDEN } Place;

static void print_value(Printer *printer, Interface value, uint32_t verb, Place place);

static const ReflectType *type_of(const Printer *printer, Interface value) {
    return printer->vm->space.types[value.type];
}

static void write(Printer *printer, const char *text) { buffer_string(printer->out, text); }

// Bounds the time, memory and C stack that printing takes. A printer that another is waiting for
// shares that stack, and so may not go as deep.
static bool is_within_limits(Vm *vm, int depth) {
    if (depth > 16 && depth > DEEPEST / vm->entry_count)
        return vm_fault(vm,
                        "stack overflow: fmt is printing a value nested %d deep; check for a "
                        "slice or map that contains itself",
                        depth);
    return (--vm->ticks >= 0 || vm_refill(vm)) &&
           (vm->scratch.size <= NATIVE_MOST_TEXT || native_has_room(vm, 0));
}

static bool may_go_on(Printer *printer) {
    if (!printer->has_failed) printer->has_failed = !is_within_limits(printer->vm, printer->depth);
    return !printer->has_failed;
}

static void begin_complaint(Printer *printer, uint32_t verb) {
    write(printer, "%!");
    native_write_character(printer->out, verb);
    write(printer, "(");
}

static void complain(Printer *printer, Interface value, uint32_t verb) {
    begin_complaint(printer, verb);
    if (value.type) {
        write(printer, type_of(printer, value)->name);
        write(printer, "=");
        printer->in_complaint = true;
        print_argument(printer, value, 'v');
        printer->in_complaint = false;
    } else {
        write(printer, "<nil>");
    }
    write(printer, ")");
}

static void print_panic(Printer *printer, Interface receiver, uint32_t verb, const char *method) {
    Vm *vm = printer->vm;
    bool is_nil = type_of(printer, receiver)->kind == REFLECT_POINTER && !receiver.data;
    if (vm->has_fault || (printer->in_panic && !is_nil)) {
        printer->has_failed = true;
        return;
    }
    Interface value = vm->panic.value;
    vm_keep(vm, value.data);
    vm->panic.value = (Interface){0};
    if (is_nil) {
        write(printer, "<nil>");
        return;
    }
    Style style = printer->style;
    printer->style = (Style){0};
    begin_complaint(printer, verb);
    buffer_format(printer->out, "PANIC=%s method: ", method);
    printer->in_panic = true;
    print_argument(printer, value, 'v');
    printer->in_panic = false;
    write(printer, ")");
    printer->style = style;
}

static void call_formatter(Printer *printer, Interface value, uint32_t verb) {
    Style style = printer->style;
    Slot slots[] = {{.interface = value},
                    {.bits = verb},
                    {.bits = style.flags},
                    {.integer = style.width},
                    {.integer = style.precision}};
    if (!vm_invoke(printer->vm, 0, printer->call_format, slots, COUNT_OF(slots), 1)) {
        print_panic(printer, value, verb, "Format");
        return;
    }
    printer->style = (Style){0};
    print_string(printer, vm_text(printer->vm, slots[0]), 's');
    printer->style = style;
}

// Returns whether a method stands in for the value.
static bool print_by_method(Printer *printer, Interface value, uint32_t verb) {
    Vm *vm = printer->vm;
    const uint32_t *methods = vm_type(vm, value.type)->methods;
    if (verb == 'w' && !(printer->wraps_errors && methods[SELECTOR_ERROR])) {
        complain(printer, value, verb);
        return true;
    }
    if (verb == 'w') verb = 'v';
    if (methods[printer->format_selector]) {
        call_formatter(printer, value, verb);
        return true;
    }
    bool is_go_syntax = printer_has(printer, FLAG_GO_SYNTAX);
    uint32_t selector = is_go_syntax              ? SELECTOR_GO_STRING
                        : methods[SELECTOR_ERROR] ? SELECTOR_ERROR
                                                  : SELECTOR_STRING;
    if (!methods[selector]) return false;
    if (verb != 'v' && verb != 's' && verb != 'q' && verb != 'x' && verb != 'X') return false;
    Slot slot = slot_ref(value.data);
    if (vm_invoke(vm, methods[selector], 0, &slot, 1, 1))
        print_string(printer, vm_text(vm, slot), is_go_syntax ? 's' : verb);
    else
        print_panic(printer, value, verb, vm->program->selectors.items[selector]);
    return true;
}

static void print_at(Printer *printer, const ReflectType *type, Ref address, uint32_t verb,
                     Place place) {
    const void *memory = space_at(printer->vm->space, address);
    Interface value = {address, script_type(type)->id};
    if (reflect_is_reference(type)) memcpy(&value.data, memory, sizeof value.data);
    if (type->kind == REFLECT_INTERFACE) memcpy(&value, memory, sizeof value);
    if (value.type) {
        print_value(printer, value, verb, MAX(place, PLACE_INSIDE));
    } else if (printer_has(printer, FLAG_GO_SYNTAX)) {
        write(printer, type->name);
        write(printer, "(nil)");
    } else {
        write(printer, "<nil>");
    }
}

static bool print_address(Printer *printer, const ReflectType *type, bool is_nil, uint32_t verb) {
    uint64_t address = is_nil ? 0 : shown_address;
    Style style = printer->style;
    if (verb != 'v' && verb != 'p')
        return verb != 'c' && verb != 'q' && verb != 'U' && verb != 'O' &&
               print_integer(printer, address, false, verb);
    if (printer_has(printer, FLAG_GO_SYNTAX)) {
        buffer_format(printer->out, "(%s)(", type->name);
        if (is_nil)
            write(printer, "nil");
        else
            print_integer(printer, address, false, 'v');
        write(printer, ")");
    } else if (is_nil && verb == 'v') {
        print_padded(printer, TEXT("<nil>"));
    } else {
        printer->style.flags ^= FLAG_SHARP;
        print_integer(printer, address, false, 'x');
        printer->style = style;
    }
    return true;
}

// Opens a composite value. Returns false if that was all there is to it.
static bool open_composite(Printer *printer, const char *name, bool is_nil, const char *plain) {
    bool is_go_syntax = printer_has(printer, FLAG_GO_SYNTAX);
    write(printer, is_go_syntax ? name : plain);
    if (is_go_syntax) write(printer, is_nil ? "(nil)" : "{");
    return !(is_go_syntax && is_nil);
}

static void separate(Printer *printer, uint32_t index) {
    if (index) write(printer, printer_has(printer, FLAG_GO_SYNTAX) ? ", " : " ");
}

static void close_composite(Printer *printer, const char *plain) {
    write(printer, printer_has(printer, FLAG_GO_SYNTAX) ? "}" : plain);
}

static void print_struct(Printer *printer, Interface value, uint32_t verb, Place place) {
    const ReflectType *type = type_of(printer, value);
    open_composite(printer, type->name, false, "{");
    for (uint32_t i = 0; i < type->field_count && may_go_on(printer); i++) {
        const ReflectField *field = &type->fields[i];
        separate(printer, i);
        if (printer_has(printer, FLAG_FIELD_NAMES | FLAG_GO_SYNTAX)) {
            write(printer, field->name);
            write(printer, ":");
        }
        Text name = text_of(field->name);
        bool is_exported = unicode_is_upper(native_next_character(&name));
        // An unexported embedded struct hides itself, but not the fields that it promotes.
        Ref address = value.data + field->offset;
        if (!is_exported && field->embedded && field->type->kind == REFLECT_STRUCT)
            print_struct(printer, (Interface){address, script_type(field->type)->id}, verb, place);
        else
            print_at(printer, field->type, address, verb, is_exported ? place : PLACE_HIDDEN);
    }
    close_composite(printer, "}");
}

static void print_sequence(Printer *printer, Interface value, uint32_t verb, Place place) {
    const ReflectType *type = type_of(printer, value), *element = type->element;
    String items = {value.data, type->length};
    if (type->kind == REFLECT_SLICE)
        memcpy(&items, space_at(printer->vm->space, value.data), sizeof items);
    bool is_bytes = element->kind == REFLECT_UINT && element->size == 1;
    if (is_bytes && verb != 'v' &&
        print_string(printer, space_text(printer->vm->space, items), verb))
        return;
    bool is_plain_bytes = is_bytes && place == PLACE_TOP && strcmp(type->name, "[]uint8") == 0;
    if (!open_composite(printer, is_plain_bytes ? "[]byte" : type->name, !items.data, "[")) return;
    vm_keep(printer->vm, items.data);
    for (uint32_t i = 0; i < items.size && may_go_on(printer); i++) {
        separate(printer, i);
        print_at(printer, element, items.data + i * element->size, verb, place);
    }
    close_composite(printer, "]");
}

static void print_map(Printer *printer, Interface value, uint32_t verb, Place place) {
    Vm *vm = printer->vm;
    const ScriptType *type = vm_type(vm, value.type);
    if (!open_composite(printer, type->reflect.name, !value.data, "map[")) return;
    uint32_t count = value.data ? ((const Map *)space_at(vm->space, value.data))->count : 0;
    const Ref *entries = count ? print_order(vm, type, value.data) : NULL;
    if (count && !entries) printer->has_failed = true;
    for (uint32_t i = 0; i < count && may_go_on(printer); i++) {
        separate(printer, i);
        print_at(printer, type->reflect.key, entries[i] + (Ref)sizeof(MapEntry), verb, place);
        write(printer, ":");
        print_at(printer, type->reflect.element, entries[i] + type->map.value_offset, verb, place);
    }
    close_composite(printer, "]");
}

static bool print_scalar(Printer *printer, Interface value, uint32_t verb) {
    const ScriptType *type = vm_type(printer->vm, value.type);
    const char *memory = space_at(printer->vm->space, value.data);
    Storage storage = type->leaves[0].storage;
    Slot slot = slot_load(storage, memory);
    int bits = storage == STORAGE_FLOAT32 ? 32 : 64;
    switch (type->reflect.kind) {
    case REFLECT_BOOL:
        if (verb != 'v' && verb != 't') return false;
        print_padded(printer, slot.bits ? TEXT("true") : TEXT("false"));
        return true;
    case REFLECT_FLOAT: return print_float(printer, slot.real, bits, verb);
    case REFLECT_COMPLEX:
        return print_complex(printer, slot.real, slot_load(storage, memory + bits / 8).real, bits,
                             verb);
    case REFLECT_STRING: return print_string(printer, vm_text(printer->vm, slot), verb);
    default: return print_integer(printer, slot.bits, type->reflect.kind == REFLECT_INT, verb);
    }
}

static bool is_composite(const ReflectType *type) {
    return type->kind >= REFLECT_SLICE && type->kind <= REFLECT_STRUCT;
}

// Returns false if the verb does not apply.
static bool print_by_kind(Printer *printer, Interface value, uint32_t verb, Place place) {
    const ReflectType *type = type_of(printer, value);
    switch (type->kind) {
    case REFLECT_SLICE:
    case REFLECT_ARRAY: print_sequence(printer, value, verb, place); return true;
    case REFLECT_MAP: print_map(printer, value, verb, place); return true;
    case REFLECT_STRUCT: print_struct(printer, value, verb, place); return true;
    case REFLECT_POINTER:
    case REFLECT_FUNCTION:
        if (place != PLACE_TOP || !value.data || !type->element || !is_composite(type->element))
            return print_address(printer, type, !value.data, verb);
        write(printer, "&");
        print_at(printer, type->element, value.data, verb, place);
        return true;
    default: return print_scalar(printer, value, verb);
    }
}

static void print_value(Printer *printer, Interface value, uint32_t verb, Place place) {
    if (!may_go_on(printer)) return;
    uint32_t kept = printer->vm->kept.count;
    vm_keep(printer->vm, value.data);
    printer->depth++;
    bool asks_methods = place != PLACE_HIDDEN && !printer->in_complaint;
    if (!(asks_methods && print_by_method(printer, value, verb)) &&
        !print_by_kind(printer, value, verb, place))
        complain(printer, value, verb);
    printer->depth--;
    printer->vm->kept.count = kept;
}

void print_argument(Printer *printer, Interface value, uint32_t verb) {
    const ReflectType *type = type_of(printer, value);
    if (!value.type && (verb == 'v' || verb == 'T'))
        print_padded(printer, TEXT("<nil>"));
    else if (value.type && verb == 'T')
        print_string(printer, text_of(type->name), 's');
    else if (value.type && verb != 'p')
        print_value(printer, value, verb, PLACE_TOP);
    else if (reflect_is_reference(type))
        print_address(printer, type, !value.data, verb);
    else if (type->kind == REFLECT_SLICE)
        print_address(printer, type, !*(const Ref *)space_at(printer->vm->space, value.data), verb);
    else
        complain(printer, value, verb);
}
