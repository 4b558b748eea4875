// RON's grammar, its errors and limits, and writing it back.
#include <stdio.h>

#include "base/ron.h"
#include "harness.h"

// What a document is written back as, or its error.
static const char *rewritten(Arena *arena, Text source) {
    Error error;
    const Ron *ron = ron_parse("f", source, arena, &error);
    if (!ron) return text_format(arena, "%d:%d: %s", error.line, error.column, error.cause);
    Buffer out = {0};
    ron_write(ron, &out);
    const char *text = text_copy(arena, buffer_view(&out));
    buffer_free(&out);
    return text;
}

static const char *const accepted[][2] = {
    {"[0x1F, -0b1_01, +0o17, 1_000u16, -128i8, b'a', 0xffu8]", "[31, -5, 15, 1000, -128, 97, 255]"},
    {"[18446744073709551615, -9223372036854775808i64]",
     "[18446744073709551615, -9223372036854775808]"},
    {"100000000000000000000000u128", "1e+23"},
    {"[1., .5, 1e3, 1_0.2_5E-1, 2f32, 0.1f32, -0.0]", "[1.0, 0.5, 1000.0, 1.025, 2.0, 0.1, -0.0]"},
    {"[inf, -inf, +inff32, NaN, NaNf64, info]", "[inf, -inf, inf, NaN, NaN, info]"},
    {"\"a\\n\\t\\\\\\\"\\x41\\u{e9}\\u00e9\\0\n\"", "\"a\\n\\t\\\\\\\"Aéé\\u{0}\\n\""},
    {"[r\"a\\b\", r##\"a\"#b\"##]", "[\"a\\\\b\", \"a\\\"#b\"]"},
    {"[b\"\\xff\\n\", br#\"\\\"#]", "[b\"\\xff\\n\", b\"\\\\\"]"},
    {"\"\\b\\f\"", "\"\\u{8}\\u{c}\""},
    {"['a', '\\'', 'é', '\"']", "['a', '\\'', 'é', '\"']"},
    {"/* a /* nested */ one */ ( // line\n a /**/ : Some (1,), b: None, ) // end",
     "(a: Some(1), b: None)"},
    {"{1: (), \"k\": Unit, (1, 2): [],}", "{1: (), \"k\": Unit, (1, 2): []}"},
    {"r#scene.Text(r#true: true, inf: false, größe: r#2d)",
     "r#scene.Text(r#true: true, r#inf: false, größe: r#2d)"},
    {"#![enable(implicit_some, unwrap_newtypes,)]\n# ! [type = \"a::B\"] ()", "()"},
    {"\xEF\xBB\xBF(\r\n a: \"x\r\ny\"\r\n)", "(a: \"x\\ny\")"},
};

TEST(every_form_of_the_grammar_is_read_and_written_back) {
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(accepted); i++) {
        CHECK_STRING(rewritten(&arena, text_of(accepted[i][0])), accepted[i][1]);
        CHECK_STRING(rewritten(&arena, text_of(accepted[i][1])), accepted[i][1]);
    }
    CHECK_STRING(rewritten(&arena, TEXT("\xFF\xFE[\0001\0]\0")), "[1]");
    arena_free(&arena);
}

TEST(errors_give_line_column_and_cause) {
    static const char *const cases[][2] = {
        {"", "1:1: expected a value, found the end of the file"},
        {"(a: 1\n b: 2)", "2:2: expected `,` or `)`, found `b`"},
        {"(a: 1, 2)", "1:8: expected a field"},
        {"\n [1, 2", "2:2: this bracket has no closing `]`"},
        {"\"abc", "1:1: this has no closing \""},
        {"\"a\\q\"", "1:3: unknown escape"},
        {"\"\\xff\"", "not UTF-8"},
        {"\"\\u{d800}\"", "U+D800 is not a character"},
        {"'ab'", "single quotes hold one character"},
        {"128i8", "does not fit in i8"},
        {"-1u8", "does not fit in u8"},
        {"0b12", "expected the end of the file"},
        {"1.5px", "1:4: a number cannot end in `px`"},
        {"1 /* /* */", "1:3: this comment has no closing */"},
        {"scene.Text()", "starts with r#"},
        {"#![enable(implicit_sum)] 1", "(did you mean implicit_some?)"},
        {"// \xE9\n1", "1:4: this is not UTF-8 text"},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_CONTAINS(rewritten(&arena, text_of(cases[i][0])), cases[i][1]);
    arena_free(&arena);
}

TEST(a_value_knows_where_it_was_written) {
    Arena arena = {0};
    Error error;
    const Ron *ron = ron_parse("f", TEXT("( Fov_Y : Some( Left ) /**/, b: [1] )"), &arena, &error);
    const Ron *left = ron_field(ron, "fovy"), *list = ron_field(ron, "b");
    CHECK(text_is((Text){ron->file->text.data + left->start, left->end - left->start}, "Left"));
    CHECK(text_is((Text){ron->file->text.data + list->start, list->end - list->start}, "[1]"));
    CHECK_INT(ron->first->key->start, 2);
    arena_free(&arena);
}

TEST(depth_and_the_number_of_values_are_limited) {
    Arena arena = {0};
    Buffer text = {0};
    memset(buffer_extend(&text, 100000), '[', 100000);
    CHECK_CONTAINS(rewritten(&arena, buffer_view(&text)), "1:129: values are nested more than 128");
    text.size = 1;
    for (int i = 0; i < RON_MOST_VALUES; i++) buffer_string(&text, "0,");
    CHECK_CONTAINS(rewritten(&arena, buffer_view(&text)), "more than 1048576 values");
    buffer_free(&text);
    arena_free(&arena);
}

TEST(whatever_a_damaged_document_parses_as_is_written_stably) {
    Arena arena = {0};
    Error error;
    int parsed = 0;
    for (uint64_t seed = 1; seed < 20000; seed++, arena_reset(&arena)) {
        uint64_t roll = hash_mix(hash_mix(seed));
        Text source = text_of(accepted[seed % COUNT_OF(accepted)][0]);
        char *damaged = arena_copy(&arena, source.data, source.size);
        damaged[roll % source.size] = source.data[(roll >> 32) % source.size];
        source = (Text){damaged, source.size - (seed % 7 ? 0 : (roll >> 16) % source.size)};
        if (!ron_parse("f", source, &arena, &error)) continue;
        const char *once = rewritten(&arena, source);
        CHECK_STRING(rewritten(&arena, text_of(once)), once);
        parsed++;
    }
    CHECK(parsed > 2000);
    arena_free(&arena);
}

TEST(the_samples_of_the_ron_crate_are_read) {
    static const char *const names[] = {"example", "preserve_sequence_ex1",
                                        "preserve_sequence_ex2"};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char bytes[4096];
        FILE *file = fopen(
            text_format(&arena, PAWL_SOURCE_DIR "/../shared/samples/ron/%s.ron", names[i]), "rb");
        if (!file) arena_free(&arena);
        if (!file) test_skip("../shared/samples/ron is absent");
        Text source = {bytes, fread(bytes, 1, sizeof bytes, file)};
        fclose(file);
        CHECK_CONTAINS(rewritten(&arena, source),
                       "(\n    boolean: true,\n    float: 8.2,\n    map: {1: '1'");
        CHECK_CONTAINS(rewritten(&arena, source),
                       "(a: \"Decode me!\", b: 'z'),\n    tuple: (3, 7),\n");
    }
    arena_free(&arena);
}
