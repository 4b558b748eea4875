// Text, UTF-8, tables, arenas and errors.
#include "base/error.h"
#include "base/table.h"
#include "harness.h"

TEST(every_character_survives_encoding) {
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        char bytes[4];
        uint32_t decoded;
        int length = utf8_encode(character, bytes);
        CHECK_INT(utf8_decode((Text){bytes, (size_t)length}, &decoded), length);
        bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
        CHECK_INT(decoded, is_surrogate ? UTF8_REPLACEMENT : character);
    }
}

TEST(malformed_utf8_reads_one_byte_at_a_time) {
    const char *cases[] = {"\x80", "\xC0\x80", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t decoded;
        CHECK_INT(utf8_decode(text_of(cases[i]), &decoded), 1);
        CHECK_INT(decoded, UTF8_REPLACEMENT);
    }
}

TEST(a_table_keeps_its_keys_as_it_grows) {
    Arena arena = {0};
    Table table = {0};
    for (uint32_t i = 0; i < 5000; i++) table_add(&table, &arena, TABLE_KEY(i))->number = i + 1;
    for (uint32_t i = 0; i < 5000; i++) CHECK_INT(table_find(&table, TABLE_KEY(i))->number, i + 1);
    CHECK(!table_find(&table, TEXT("absent")));
    arena_free(&arena);
}

TEST(a_reset_arena_hands_out_the_same_memory_zeroed) {
    Arena arena = {0};
    char *before = memset(arena_allocate(&arena, 100), 1, 100);
    arena_reset(&arena);
    char *after = arena_allocate(&arena, 100);
    CHECK(after == before);
    CHECK_INT(after[99], 0);
    arena_free(&arena);
}

TEST(an_error_points_at_its_column_past_tabs_and_accents) {
    Error error;
    Buffer out = {0};
    error_set(&error, "undefined: %s", "y");
    error_at(&error, "main.go", TEXT("a\r\n\té = y\r\nb"), 9);
    error_write(&error, &out);
    CHECK_STRING(out.data, "main.go:2:7: undefined: y\n    \té = y\n    \t    ^\n");
    buffer_free(&out);
}
