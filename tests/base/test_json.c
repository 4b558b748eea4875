// Writing JSON from descriptions, and reading it strictly.
#include "base/json.h"
#include "base/vector.h"
#include "harness.h"

// clang-format off
#define MOOD_CONSTANTS(C) C(CALM, 0, "Calm", "calm", "") C(CROSS, 1, "Cross", "cross", "")
#define PET_FIELDS(F, S) \
    F(S, Mood, mood, "Mood", "mind.mood", "") \
    F(S, int64_t, legs, "Legs", "body.lower.legs", "", .json_then = "\"tail\":1") \
    F(S, Vector2, size, "Size", "body.size", "") \
    F(S, Bool, secret, "secret", NULL, "")
// clang-format on
DECLARE_ENUM(Mood, MOOD_CONSTANTS);
DECLARE_STRUCT(Pet, PET_FIELDS);
DESCRIBE_ENUM(Mood, MOOD_CONSTANTS, "test.Mood", "");
DESCRIBE_STRUCT(Pet, PET_FIELDS, "test.Pet", "");

TEST(a_struct_is_written_by_its_keys) {
    Buffer out = {0};
    JsonWriter writer = {.out = &out, .single_precision = true};
    json_value(&writer, &reflect_Pet, &(Pet){CROSS, -4, {0.1 + 0.2, 1e300}, true});
    CHECK_STRING(out.data, "{\"mind\":{\"mood\":\"cross\"},\"body\":{\"lower\":{\"legs\":-4,"
                           "\"tail\":1},\"size\":{\"x\":0.3,\"y\":null}}}");
    buffer_free(&out);
}

TEST(any_bytes_stay_one_string) {
    Buffer out = {0};
    json_string(&(JsonWriter){.out = &out}, TEXT("a\"\\\n\0é\xFFz"));
    CHECK_STRING(out.data, "\"a\\\"\\\\\\n\\u0000é\\ufffdz\"");
    buffer_free(&out);
}

TEST(reading_keeps_escapes_and_tells_whole_numbers_from_others) {
    Arena arena = {0};
    Error error;
    uint64_t whole;
    const Json *json = json_parse(
        TEXT(" {\"s\" : \"\\ud83d\\ude00\\ud83d\\t\", \"n\":[7,7.0,-2.5e1,true,null]}\r"), &arena,
        &error);
    CHECK_STRING(json_member(json, "s")->text.data, "😀\xEF\xBF\xBD\t");
    const Json *first = json_member(json, "n")->first;
    CHECK(json_whole_number(first, &whole) && whole == 7);
    CHECK(!json_whole_number(first->next, &whole));
    CHECK_NEAR(first->next->next->number, -25, 0);
    CHECK(!json_member(json, "absent"));
    arena_free(&arena);
}

TEST(malformed_json_is_refused_with_its_place) {
    const char *cases[] = {"",       "{",        "[1,]", "{\"a\"}", "{a:1}",   "01",
                           "1.",     "+1",       "\"a",  "\"\\",    "\"\\x\"", "\"\\u12\"",
                           "\"\t\"", "\"\xFF\"", "nul",  "NaN",     "{} {}"};
    Arena arena = {0};
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!json_parse(text_of(cases[i]), &arena, &error));
        CHECK_CONTAINS(error.cause, " at byte ");
    }
    char deep[1000];
    CHECK(!json_parse((Text){memset(deep, '[', sizeof deep), sizeof deep}, &arena, &error));
    CHECK_CONTAINS(error.cause, "nested too deeply");
    arena_free(&arena);
}
