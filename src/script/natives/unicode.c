// The natives of packages unicode and unicode/utf8.
#include "base/unicode.h"

#include "script/natives/natives.h"

#define DEFINE(name, result)                          \
    static bool name(Vm *vm, Slot *slots) {           \
        (void)vm;                                     \
        uint32_t character = (uint32_t)slots[0].bits; \
        slots[0].integer = (int32_t)(result);         \
        return true;                                  \
    }

DEFINE(is_in, unicode_is_in(&unicode_numbered[slots[1].bits], character))
DEFINE(is_letter, character < 0x80 ? (character | 0x20) - 'a' < 26 : unicode_is_letter(character))
DEFINE(is_digit, character < 0x80 ? character - '0' < 10 : unicode_is_digit(character))
DEFINE(is_space, unicode_is_space(character))
DEFINE(is_printable, unicode_is_printable(character))
DEFINE(is_graphic,
       unicode_is_printable(character) || unicode_is_in(&unicode_space_separators, character))
DEFINE(to_upper, unicode_map(&unicode_to_upper, character))
DEFINE(to_lower, unicode_map(&unicode_to_lower, character))
DEFINE(to_title, unicode_map(&unicode_to_title, character))
DEFINE(next_fold, unicode_map(&unicode_next_fold, character))

static bool decode(Vm *vm, Slot *slots, uint32_t (*take)(Text *)) {
    Text text = vm_text(vm, slots[0]), rest = text;
    slots[0].bits = text.size ? take(&rest) : UTF8_REPLACEMENT;
    slots[1].bits = text.size - rest.size;
    return true;
}

static bool decode_first(Vm *vm, Slot *slots) { return decode(vm, slots, native_next_character); }
static bool decode_last(Vm *vm, Slot *slots) { return decode(vm, slots, native_last_character); }

static bool count_characters(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    vm->ticks -= (int64_t)text.size / 8;
    for (slots[0].bits = 0; text.size; slots[0].bits++) native_next_character(&text);
    return true;
}

static bool is_valid(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    vm->ticks -= (int64_t)text.size / 8;
    for (slots[0].bits = true; slots[0].bits && text.size;) {
        const char *start = text.data;
        slots[0].bits = native_next_character(&text) != UTF8_REPLACEMENT || text.data > start + 1;
    }
    return true;
}

// Those for a []byte find it in the same slot as a string.
const Native unicode_natives[] = {
    {"unicode.isIn", is_in},
    {"unicode.IsLetter", is_letter},
    {"unicode.IsDigit", is_digit},
    {"unicode.IsSpace", is_space},
    {"unicode.IsPrint", is_printable},
    {"unicode.IsGraphic", is_graphic},
    {"unicode.ToUpper", to_upper},
    {"unicode.ToLower", to_lower},
    {"unicode.ToTitle", to_title},
    {"unicode.SimpleFold", next_fold},
    {"strconv.IsPrint", is_printable},
    {"strconv.IsGraphic", is_graphic},
    {"fmt.isSpace", is_space},
    {"unicode/utf8.DecodeRune", decode_first},
    {"unicode/utf8.DecodeRuneInString", decode_first},
    {"unicode/utf8.DecodeLastRune", decode_last},
    {"unicode/utf8.DecodeLastRuneInString", decode_last},
    {"unicode/utf8.RuneCount", count_characters},
    {"unicode/utf8.RuneCountInString", count_characters},
    {"unicode/utf8.Valid", is_valid},
    {"unicode/utf8.ValidString", is_valid},
    {0},
};
