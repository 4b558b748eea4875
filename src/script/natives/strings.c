// The natives of package strings, and those that package bytes shares with it.
#define _GNU_SOURCE // for memmem
#include "base/unicode.h"
#include "script/natives/natives.h"

#ifdef _WIN32
static const void *memmem(const char *text, size_t size, const char *part, size_t part_size) {
    for (const char *end = text + size; (size_t)(end - text) >= part_size; text++) {
        text = memchr(text, part[0], (size_t)(end - text) - part_size + 1);
        if (!text || memcmp(text, part, part_size) == 0) return text;
    }
    return NULL;
}
#endif

static int64_t find(Text text, Text part) {
    if (part.size == 0) return 0;
    const char *found = part.size == 1 ? memchr(text.data, part.data[0], text.size)
                                       : memmem(text.data, text.size, part.data, part.size);
    return found ? found - text.data : -1;
}

// The string for a text that lies in the heap.
static String string_of(const Vm *vm, Text text) {
    return (String){text.size ? (Ref)((const uint8_t *)text.data - vm->space.base) : 0,
                    (uint32_t)text.size};
}

// Sets a result to a new string, and returns its bytes for filling in.
static char *begin_string(Vm *vm, uint64_t size, Slot *result) {
    result->string = (String){vm_new(vm, HEAP_TYPE_BYTE, size), (uint32_t)size};
    return result->ref ? space_at(vm->space, result->ref) : NULL;
}

static char *put(char *to, Text text) {
    return (char *)memcpy(to, text.data, text.size) + text.size;
}

static bool give_position(Vm *vm, Slot *slots, int64_t position) {
    vm_charge(vm, position < 0 ? slots[0].string.size : (uint64_t)position);
    slots[0].integer = position;
    return true;
}

static bool first_index(Vm *vm, Slot *slots) {
    return give_position(vm, slots, find(vm_text(vm, slots[0]), vm_text(vm, slots[1])));
}

static bool index_byte(Vm *vm, Slot *slots) {
    return give_position(vm, slots,
                         find(vm_text(vm, slots[0]), (Text){&(char){(char)slots[1].bits}, 1}));
}

static bool last_index(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]), part = vm_text(vm, slots[1]);
    int64_t last = (int64_t)text.size - (int64_t)part.size, at = last;
    for (; at >= 0 && part.size; at--) {
        if (text.data[at] != part.data[0]) continue;
        if (memcmp(text.data + at, part.data, part.size) == 0) break;
        vm_charge(vm, part.size);
        if (vm->ticks < 0 && !vm_refill(vm)) return false;
    }
    vm_charge(vm, (uint64_t)(last - at));
    slots[0].integer = MAX(at, -1);
    return true;
}

// An empty part occurs before each character and at the end.
static uint64_t occurrences(Vm *vm, Text text, Text part, uint64_t most) {
    uint64_t count = part.size == 0 && most;
    size_t size = text.size;
    for (int64_t at; count < most && text.size && (at = find(text, part)) >= 0; count++) {
        text = text_after(text, (size_t)at + part.size);
        if (part.size == 0) native_next_character(&text);
    }
    vm_charge(vm, (count < most ? size : size - text.size) + count * BYTES_PER_TICK);
    return count;
}

static bool count_parts(Vm *vm, Slot *slots) {
    slots[0].bits = occurrences(vm, vm_text(vm, slots[0]), vm_text(vm, slots[1]), UINT64_MAX);
    return true;
}

static bool replace(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]), old = vm_text(vm, slots[1]), new = vm_text(vm, slots[2]);
    uint64_t count = occurrences(vm, text, old, slots[3].bits);
    if (count == 0) return true;
    char *to = begin_string(vm, text.size - count * old.size + count * new.size, slots);
    if (!to) return false;
    for (uint64_t i = 0; i < count; i++) {
        Text rest = text_after(text, (size_t)find(text, old));
        if (i && old.size == 0) native_next_character(&rest);
        to = put(put(to, (Text){text.data, text.size - rest.size}), new);
        text = text_after(rest, old.size);
    }
    put(to, text);
    return true;
}

static bool repeat(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    size_t size = text.size * MIN(slots[1].bits, UINT32_MAX);
    char *to = begin_string(vm, size, slots);
    if (!to || !size) return to != NULL;
    put(to, text);
    for (size_t done = text.size; done < size; done *= 2)
        memcpy(to + done, to, MIN(done, size - done));
    return true;
}

static bool join(Vm *vm, Slot *slots) {
    const String *parts = space_at(vm->space, slots[0].ref);
    uint32_t count = slots[0].string.size;
    Text separator = vm_text(vm, slots[2]);
    slots[0].string = count ? parts[0] : (String){0};
    if (count < 2) return true;
    uint64_t size = (uint64_t)separator.size * (count - 1);
    for (uint32_t i = 0; i < count; i++) size += parts[i].size;
    vm->ticks -= count;
    char *to = begin_string(vm, size, slots);
    for (uint32_t i = 0; to && size && i < count; i++)
        to = put(i ? put(to, separator) : to, space_text(vm->space, parts[i]));
    return to != NULL;
}

// Fills a slice, which is not empty and no longer than the number of pieces.
static bool fill_pieces(Vm *vm, Slot *slots) {
    String *pieces = space_at(vm->space, slots[0].ref);
    uint32_t count = slots[0].string.size;
    Text text = vm_text(vm, slots[2]), separator = vm_text(vm, slots[3]);
    for (uint32_t i = 0; i + 1 < count; i++) {
        Text rest = text_after(text, (size_t)find(text, separator) + separator.size);
        if (separator.size == 0) native_next_character(&rest);
        size_t size = text.size - rest.size - (slots[4].bits ? 0 : separator.size);
        pieces[i] = string_of(vm, (Text){text.data, size});
        text = rest;
    }
    pieces[count - 1] = string_of(vm, text);
    heap_touch(vm->heap, slots[0].ref, count * (uint32_t)sizeof *pieces);
    return true;
}

static Text skip_while_space_is(bool is_space, Text text) {
    for (Text rest = text; rest.size && unicode_is_space(native_next_character(&rest)) == is_space;)
        text = rest;
    return text;
}

// Counts the fields, and stores those that the slice has room for.
static bool fill_fields(Vm *vm, Slot *slots) {
    String *fields = space_at(vm->space, slots[0].ref);
    uint32_t room = slots[0].string.size, count = 0;
    Text text = vm_text(vm, slots[2]);
    vm->ticks -= (int64_t)text.size / 4;
    for (; (text = skip_while_space_is(true, text)).size; count++) {
        Text rest = skip_while_space_is(false, text);
        if (count < room) fields[count] = string_of(vm, (Text){text.data, text.size - rest.size});
        text = rest;
    }
    if (room) heap_touch(vm->heap, slots[0].ref, room * (uint32_t)sizeof *fields);
    slots[0].bits = count;
    return true;
}

static bool trim_space(Vm *vm, Slot *slots) {
    Text text = skip_while_space_is(true, vm_text(vm, slots[0]));
    for (Text rest = text; rest.size && unicode_is_space(native_last_character(&rest));)
        text = rest;
    vm->ticks -= (int64_t)(slots[0].string.size - text.size) / 4;
    slots[0].string = string_of(vm, text);
    return true;
}

static bool has_character(Text set, uint32_t character) {
    if (character < 0x80) return memchr(set.data, (int)character, set.size) != NULL;
    while (set.size)
        if (native_next_character(&set) == character) return true;
    return false;
}

// What is left after the characters at one end that are in a set, or that are not.
static bool skip(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]), set = vm_text(vm, slots[1]);
    for (Text rest = text; rest.size; text = rest) {
        uint32_t character =
            slots[3].bits ? native_last_character(&rest) : native_next_character(&rest);
        if (has_character(set, character) != slots[2].bits) break;
        if ((vm->ticks -= 1 + (int64_t)set.size / 4) < 0 && !vm_refill(vm)) return false;
    }
    slots[0].string = string_of(vm, text);
    return true;
}

static inline uint32_t in_case(const UnicodeTable *mapping, uint32_t character) {
    if (character >= 0x80) return unicode_map(mapping, character);
    if ((character | 0x20) - 'a' >= 26) return character;
    return mapping == &unicode_to_lower ? character | 0x20 : character & ~0x20u;
}

// For each of eight ASCII bytes, 0x20 if it is one of the 26 letters from `first` on.
static inline uint64_t case_bits(uint64_t word, uint8_t first) {
    const uint64_t ones = UINT64_MAX / 255;
    return ((word + ones * (0x80u - first)) & ~(word + ones * (0x80u - first - 26))) >> 2 &
           ones * 0x20;
}

static inline uint64_t word_from(Text text, size_t at) {
    uint64_t word = 0;
    if (text.size - at >= sizeof word)
        memcpy(&word, text.data + at, sizeof word);
    else
        memcpy(&word, text.data + at, text.size - at);
    return word;
}

static bool is_ascii(Text text) {
    uint64_t all = 0;
    for (size_t at = 0; at < text.size; at += sizeof all) all |= word_from(text, at);
    return !(all & UINT64_MAX / 255 * 0x80);
}

static bool change_ascii_case(Vm *vm, Slot *slots, uint8_t first) {
    Text text = vm_text(vm, slots[0]);
    size_t at = 0;
    while (at < text.size && !case_bits(word_from(text, at), first)) at += sizeof(uint64_t);
    if (at >= text.size) return true;
    char *to = begin_string(vm, text.size, slots);
    if (!to) return false;
    for (at = 0; at + sizeof(uint64_t) <= text.size; at += sizeof(uint64_t)) {
        uint64_t word = word_from(text, at);
        word ^= case_bits(word, first);
        memcpy(to + at, &word, sizeof word);
    }
    for (; at < text.size; at++)
        to[at] = (char)((uint8_t)text.data[at] ^ case_bits((uint8_t)text.data[at], first));
    return true;
}

static bool change_case(Vm *vm, Slot *slots, const UnicodeTable *mapping) {
    Text text = vm_text(vm, slots[0]);
    vm->ticks -= (int64_t)text.size / 4;
    if (is_ascii(text))
        return change_ascii_case(vm, slots, mapping == &unicode_to_lower ? 'A' : 'a');
    uint64_t size = 0;
    bool changes = false;
    char bytes[4];
    for (Text rest = text; rest.size;) {
        uint32_t character = native_next_character(&rest), mapped = in_case(mapping, character);
        changes |= mapped != character;
        size += mapped < 0x80 ? 1 : (uint64_t)utf8_encode(mapped, bytes);
    }
    if (!changes && size == text.size) return true;
    char *to = begin_string(vm, size, slots);
    while (to && text.size) {
        uint32_t mapped = in_case(mapping, native_next_character(&text));
        if (mapped < 0x80)
            *to++ = (char)mapped;
        else
            to += utf8_encode(mapped, to);
    }
    return to != NULL;
}

static bool to_upper(Vm *vm, Slot *slots) { return change_case(vm, slots, &unicode_to_upper); }
static bool to_lower(Vm *vm, Slot *slots) { return change_case(vm, slots, &unicode_to_lower); }
static bool to_title(Vm *vm, Slot *slots) { return change_case(vm, slots, &unicode_to_title); }

static bool equal_fold(Vm *vm, Slot *slots) {
    Text a = vm_text(vm, slots[0]), b = vm_text(vm, slots[1]);
    bool is_equal = true;
    for (; is_equal && a.size && b.size; vm->ticks--)
        is_equal = in_case(&unicode_least_fold, native_next_character(&a)) ==
                   in_case(&unicode_least_fold, native_next_character(&b));
    slots[0].bits = is_equal && !a.size && !b.size;
    return true;
}

// A slice's first slot is already the string of its bytes.
static bool view(Vm *vm, Slot *slots) {
    (void)vm;
    if (!slots[0].string.size) slots[0].bits = 0;
    return true;
}

static bool offset(Vm *vm, Slot *slots) {
    (void)vm;
    slots[0].bits = slots[2].ref - slots[0].ref;
    return true;
}

const Native strings_natives[] = {
    {"strings.Index", first_index},
    {"strings.IndexByte", index_byte},
    {"strings.LastIndex", last_index},
    {"strings.Count", count_parts},
    {"strings.Replace", replace},
    {"strings.repeat", repeat},
    {"strings.Join", join},
    {"strings.fillPieces", fill_pieces},
    {"strings.fillFields", fill_fields},
    {"strings.TrimSpace", trim_space},
    {"strings.skip", skip},
    {"strings.ToUpper", to_upper},
    {"strings.ToLower", to_lower},
    {"strings.ToTitle", to_title},
    {"strings.EqualFold", equal_fold},
    {"internal/text.View", view},
    {"internal/text.Offset", offset},
    {0},
};
