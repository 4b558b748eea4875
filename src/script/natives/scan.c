// How fmt's Sscan functions read one operand.
#include "base/unicode.h"
#include "script/natives/literal.h"
#include "script/natives/natives.h"

enum { LONGEST_QUOTED = 1000 }; // bytes of a bad number that an error repeats

// Those of its functions that return a bool fail after writing why in the scratch buffer.
typedef struct Scanner {
    Vm *vm;
    Text rest;
    uint32_t verb;
    const ScriptType *type;
    Ref target;
} Scanner;

static bool fail(Scanner *scanner, const char *cause) {
    buffer_string(&scanner->vm->scratch, cause);
    return false;
}

static bool is_one_of(uint32_t character, const char *set) {
    return character && character < 0x80 && strchr(set, (int)character);
}

static bool check_verb(Scanner *scanner, const char *verbs, const char *kind) {
    if (is_one_of(scanner->verb, verbs)) return true;
    fail(scanner, "bad verb '%");
    native_write_character(&scanner->vm->scratch, scanner->verb);
    fail(scanner, "' for ");
    return fail(scanner, kind);
}

static bool accept(Scanner *scanner, const char *set) {
    if (!scanner->rest.size || !is_one_of((uint8_t)scanner->rest.data[0], set)) return false;
    native_next_character(&scanner->rest);
    return true;
}

static bool accept_run(Scanner *scanner, const char *set) {
    bool has_any = false;
    while (accept(scanner, set)) has_any = true;
    return has_any;
}

static Text since(const Scanner *scanner, Text start) {
    return (Text){start.data, start.size - scanner->rest.size};
}

static bool store(Scanner *scanner, Slot value) {
    slot_store(scanner->type->leaves[0].storage, space_at(scanner->vm->space, scanner->target),
               value);
    return true;
}

static bool fail_parsing(Scanner *scanner, const char *function, Text token, NumberStatus status) {
    token.size = MIN(token.size, LONGEST_QUOTED);
    buffer_format(&scanner->vm->scratch, "strconv.%s: parsing \"%.*s\": %s", function,
                  TEXT_ARGUMENTS(token),
                  status == NUMBER_MALFORMED ? "invalid syntax" : "value out of range");
    return false;
}

static bool scan_bool(Scanner *scanner) {
    if (!check_verb(scanner, "tv", "boolean")) return false;
    uint32_t first = native_next_character(&scanner->rest);
    bool is_proper = true;
    if (is_one_of(first, "tT") && accept(scanner, "rR"))
        is_proper = accept(scanner, "uU") && accept(scanner, "eE");
    if (is_one_of(first, "fF") && accept(scanner, "aA"))
        is_proper = accept(scanner, "lL") && accept(scanner, "sS") && accept(scanner, "eE");
    if (!is_proper) return fail(scanner, "syntax error scanning boolean");
    return store(scanner, (Slot){.bits = is_one_of(first, "1tT")});
}

static const char *digits_of(unsigned base, bool has_underscore) {
    const char *set = base == 2    ? "_01"
                      : base == 8  ? "_01234567"
                      : base == 16 ? "_0123456789abcdefABCDEF"
                                   : "_0123456789";
    return set + !has_underscore;
}

static bool scan_integer(Scanner *scanner) {
    uint32_t verb = scanner->verb;
    if (verb == 'c') return store(scanner, (Slot){.bits = native_next_character(&scanner->rest)});
    if (!check_verb(scanner, "bdoxXv", "integer")) return false;
    bool is_signed = scanner->type->reflect.kind == REFLECT_INT;
    unsigned base = verb == 'v' ? 0 : verb == 'b' ? 2 : verb == 'o' ? 8 : verb == 'd' ? 10 : 16;
    Text start = scanner->rest;
    if (is_signed) accept(scanner, "+-");
    unsigned prefix = literal_prefix_base(scanner->rest);
    if (!base && accept(scanner, "0")) {
        accept(scanner, "bBoOxX");
        accept_run(scanner, digits_of(prefix ? prefix : 8, true));
    } else if (!accept_run(scanner, digits_of(base, !base))) {
        return fail(scanner, scanner->rest.size ? "expected integer" : "EOF");
    }
    Text token = since(scanner, start);
    Slot value;
    NumberStatus status = literal_read_integer(token, base, 64, is_signed, &value.bits);
    if (status) return fail_parsing(scanner, is_signed ? "ParseInt" : "ParseUint", token, status);
    if (!literal_read_integer(token, base, (int)scanner->type->reflect.size * 8, is_signed,
                              &value.bits))
        return store(scanner, value);
    token.size = MIN(token.size, LONGEST_QUOTED);
    buffer_format(&scanner->vm->scratch, "%sinteger overflow on token %.*s",
                  is_signed ? "" : "unsigned ", TEXT_ARGUMENTS(token));
    return false;
}

static bool scan_float(Scanner *scanner) {
    if (!check_verb(scanner, "beEfFgGv", scanner->type->reflect.size == 4 ? "float32" : "float64"))
        return false;
    Text start = scanner->rest;
    accept(scanner, "+-");
    bool is_word = (accept(scanner, "nN") && accept(scanner, "aA") && accept(scanner, "nN")) ||
                   (accept(scanner, "iI") && accept(scanner, "nN") && accept(scanner, "fF"));
    if (!is_word) {
        unsigned base = accept(scanner, "0") && accept(scanner, "xX") ? 16 : 10;
        accept_run(scanner, digits_of(base, true));
        if (accept(scanner, ".")) accept_run(scanner, digits_of(base, true));
        if (accept(scanner, base == 16 ? "pP" : "eE")) {
            accept(scanner, "+-");
            accept_run(scanner, digits_of(10, true));
        }
    }
    Slot value;
    NumberStatus status =
        literal_read_float(since(scanner, start), (int)scanner->type->reflect.size * 8,
                           &scanner->vm->scratch, &value.real);
    return status ? fail_parsing(scanner, "ParseFloat", since(scanner, start), status)
                  : store(scanner, value);
}

// Into a string or a []byte.
static bool scan_word(Scanner *scanner) {
    if (!check_verb(scanner, "sv", "string")) return false;
    Vm *vm = scanner->vm;
    Text start = scanner->rest;
    for (Text rest = start; rest.size && !unicode_is_space(native_next_character(&rest));)
        scanner->rest = rest;
    Slot word[2] = {[1].bits = since(scanner, start).size};
    if (!vm_new_string(vm, since(scanner, start), word)) return false;
    slots_store(scanner->type, space_at(vm->space, scanner->target), word);
    heap_touch(vm->heap, scanner->target, scanner->type->reflect.size);
    return true;
}

static bool scan_target(Scanner *scanner, const ReflectType *pointer) {
    if (pointer->kind != REFLECT_POINTER) {
        fail(scanner, "type not a pointer: ");
        return fail(scanner, pointer == &heap_byte_type ? "nil" : pointer->name);
    }
    const ReflectType *type = pointer->element;
    scanner->type = script_type(type);
    if (type->kind == REFLECT_BOOL) return scan_bool(scanner);
    if (type->kind == REFLECT_INT || type->kind == REFLECT_UINT) return scan_integer(scanner);
    if (type->kind == REFLECT_FLOAT) return scan_float(scanner);
    if (type->kind == REFLECT_STRING ||
        (type->kind == REFLECT_SLICE && strcmp(type->element->name, "uint8") == 0))
        return scan_word(scanner);
    fail(scanner, "can't scan type: ");
    return fail(scanner, pointer->name);
}

// The text is not empty.
static bool scan_operand(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    Interface target = slots[2].interface;
    const ReflectType *pointer = vm->space.types[target.type];
    if (pointer->kind == REFLECT_POINTER && !target.data)
        return vm_panic(vm, "runtime error: invalid memory address or nil pointer dereference");
    Scanner scanner = {vm, text, (uint32_t)slots[1].bits, .target = target.data};
    size_t start = vm->scratch.size;
    scan_target(&scanner, pointer);
    slots[0].bits = text.size - scanner.rest.size;
    vm->ticks -= slots[0].integer;
    return !vm->has_fault && native_take_string(vm, start, slots + 1);
}

const Native scan_natives[] = {{"fmt.scanOperand", scan_operand}, {0}};
