// The natives of package strconv, which checks bases and sizes before it calls them.
#include "script/natives/literal.h"
#include "script/natives/natives.h"

static bool format_integer(Vm *vm, Slot *slots) {
    bool is_negative = slots[2].bits && slots[0].integer < 0;
    char text[65], *end = text + sizeof text;
    char *first = literal_digits(end, is_negative ? 0 - slots[0].bits : slots[0].bits,
                                 (unsigned)slots[1].bits, false);
    if (is_negative) *--first = '-';
    return vm_new_string(vm, (Text){first, (size_t)(end - first)}, slots);
}

static bool format_float(Vm *vm, Slot *slots) {
    int64_t precision = MAX(slots[2].integer, -1);
    size_t start = vm->scratch.size;
    if (!native_has_room(vm, (uint64_t)precision + 1)) return false;
    literal_write_float(&vm->scratch, slots[0].real, (char)slots[1].bits, (int)precision,
                        (int)slots[3].integer);
    return native_take_string(vm, start, slots);
}

static bool parse_integer(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    vm->ticks -= (int64_t)text.size / 8;
    slots[1].bits = literal_read_integer(text, (unsigned)slots[1].bits, (int)slots[2].integer,
                                         slots[3].bits, &slots[0].bits);
    return true;
}

static bool parse_float(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    vm->ticks -= (int64_t)text.size / 8;
    slots[1].bits =
        literal_read_float(text, slots[1].integer == 32 ? 32 : 64, &vm->scratch, &slots[0].real);
    return true;
}

static bool quote(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    size_t start = vm->scratch.size;
    if (!native_has_room(vm, (uint64_t)text.size * QUOTE_MOST_GROWTH)) return false;
    literal_write_string(&vm->scratch, text, (Quoting)slots[1].bits);
    return native_take_string(vm, start, slots);
}

static bool quote_character(Vm *vm, Slot *slots) {
    size_t start = vm->scratch.size;
    literal_write_character(&vm->scratch, (uint32_t)slots[0].bits, (Quoting)slots[1].bits);
    return native_take_string(vm, start, slots);
}

static bool can_be_raw(Vm *vm, Slot *slots) {
    vm->ticks -= slots[0].string.size / 8;
    slots[0].bits = literal_can_be_raw(vm_text(vm, slots[0]));
    return true;
}

const Native strconv_natives[] = {
    {"strconv.formatInteger", format_integer},
    {"strconv.formatFloat", format_float},
    {"strconv.parseInteger", parse_integer},
    {"strconv.parseFloat", parse_float},
    {"strconv.quote", quote},
    {"strconv.quoteRune", quote_character},
    {"strconv.CanBackquote", can_be_raw},
    {0},
};
