// Writing and reading the journal's records.
#include "host/time/journal.h"

enum { HASHED_STEP = 128 };

static void gather(Arena *arena, InputLeaves *leaves, InputLeaf whole) {
    const ReflectType *type = whole.type;
    if (type->kind <= REFLECT_FLOAT) {
        ARRAY_PUSH_IN(arena, *leaves, whole);
        return;
    }
    assert(type->kind == REFLECT_ARRAY || type->kind == REFLECT_STRUCT); // Input stands alone
    for (uint32_t i = 0; i < type->length; i++)
        gather(arena, leaves,
               (InputLeaf){text_format(arena, "%s[%u]", whole.name, i), type->element,
                           whole.offset + i * type->element->size});
    for (const ReflectField *field = type->fields;
         (size_t)(field - type->fields) < type->field_count; field++) {
        const char *name =
            text_format(arena, "%s%s%s", whole.name, *whole.name ? "." : "", field->name);
        if (field->key) // the simulation works out the rest
            gather(arena, leaves, (InputLeaf){name, field->type, whole.offset + field->offset});
    }
}

InputLeaves journal_input_leaves(Arena *arena) {
    InputLeaves leaves = {0};
    gather(arena, &leaves, (InputLeaf){"", &reflect_InputState});
    return leaves;
}

// A float's bytes are reversed, since the simple ones end in zeros.
static uint64_t ordered(const InputLeaf *leaf, uint64_t bits) {
    if (leaf->type->kind != REFLECT_FLOAT) return bits;
    return leaf->type->size == 8 ? __builtin_bswap64(bits) : __builtin_bswap32((uint32_t)bits);
}

static inline uint64_t bits_of(const InputLeaf *leaf, const InputState *input) {
    const char *at = (const char *)input + leaf->offset;
    switch (leaf->type->size) {
    case 1: return *(const uint8_t *)at;
    case 2: return *(const uint16_t *)at;
    case 4: return *(const uint32_t *)at;
    default: return *(const uint64_t *)at;
    }
}

void journal_put_input(Buffer *journal, const InputLeaves *leaves, const InputState *before,
                       const InputState *after) {
    if (memcmp((const char *)before, (const char *)after, sizeof *after) == 0) return;
    uint32_t count = 0;
    ARRAY_EACH (leaf, *leaves) count += bits_of(leaf, before) != bits_of(leaf, after);
    if (count == 0) return;
    buffer_byte(journal, EVENT_INPUT);
    bytes_put_number(journal, count);
    for (const InputLeaf *leaf = leaves->items; count > 0; leaf++) {
        uint64_t change = bits_of(leaf, before) ^ bits_of(leaf, after);
        if (!change) continue;
        bytes_put_number(journal, (uint64_t)(leaf - leaves->items));
        bytes_put_number(journal, ordered(leaf, change));
        count--;
    }
}

void journal_put(Buffer *journal, const Event *event) {
    buffer_byte(journal, (char)(event->has_hash ? HASHED_STEP | event->number : event->kind));
    if (event->kind == EVENT_STEP || event->kind == EVENT_END) return;
    if (event->kind == EVENT_ANSWER) buffer_byte(journal, (char)event->number);
    if (event->kind != EVENT_CHECK) bytes_put_text(journal, event->name);
    bytes_put_text(journal, event->data);
}

static void read_input(JournalReader *reader) {
    ByteReader *bytes = &reader->bytes;
    for (uint32_t count = bytes_take_below(bytes, reader->leaves->count + 1); count > 0; count--) {
        const InputLeaf *leaf =
            &reader->leaves->items[bytes_take_below(bytes, reader->leaves->count)];
        uint64_t change = bytes_take_number(bytes);
        if (!leaf->type) continue; // no game on this engine can read it
        uint64_t bits = bits_of(leaf, &reader->input) ^ ordered(leaf, change);
        if (bytes_require(bytes, leaf->type->kind != REFLECT_BOOL || bits <= 1))
            memcpy((char *)&reader->input + leaf->offset, &bits, leaf->type->size);
    }
}

bool journal_read(JournalReader *reader, Event *event) {
    ByteReader *bytes = &reader->bytes;
    uint8_t tag;
    do {
        if (bytes->rest.size == 0) return false;
        tag = (uint8_t)bytes_take_fixed(bytes, 1);
        if (tag == EVENT_INPUT) read_input(reader);
    } while (tag == EVENT_INPUT);
    *event = tag >= HASHED_STEP ? (Event){EVENT_STEP, true, tag & JOURNAL_STEP_HASH_MASK}
                                : (Event){(EventKind)tag};
    if (tag == EVENT_ANSWER) event->number = (uint8_t)bytes_take_fixed(bytes, 1);
    if (tag == EVENT_SET || tag == EVENT_ANSWER) event->name = bytes_take_text(bytes);
    if (tag >= EVENT_SET && tag <= EVENT_CHECK) event->data = bytes_take_text(bytes);
    return bytes_require(bytes, event->kind >= EVENT_STEP && event->kind <= EVENT_END);
}

bool journal_is_between_steps(const JournalReader *reader) {
    Text rest = reader->bytes.rest;
    return rest.size > 0 && (uint8_t)rest.data[0] >= EVENT_SET &&
           (uint8_t)rest.data[0] <= EVENT_END;
}
