// Changing RON as text.
#include "editor/rewrite.h"

#include "base/table.h"
#include "harness.h"

static const char *const sample =
    "#![enable(implicit_some)]\n"
    "// Top.\n"
    "Level(\n"
    "    version: 1, // one\n"
    "    things: [\n"
    "        // The first.\n"
    "        (name: \"a)\", at: (1, 2 /* y */, 3), more: Bare),\n"
    "        (name: r#\"b\n  c\"#, bag: {\"k\": [1, 2], (1, 2): ()})\n"
    "    ],\n"
    "    empty: [ /* none */ ],\n"
    ")\n";

static const Ron *field(const Rewrite *rewrite, const char *name) {
    return rewrite_field(rewrite->root, name);
}

TEST(an_item_is_laid_out_like_its_neighbours) {
    Rewrite rewrite;
    CHECK(rewrite_begin(&rewrite, "", TEXT("(\n\ta: [1, 2], // two\n\tb: [],\n)")));
    rewrite_append(&rewrite, field(&rewrite, "a"), "3", false);
    rewrite_insert(&rewrite, rewrite.root, field(&rewrite, "a"), "c: 0", false);
    rewrite_append(&rewrite, field(&rewrite, "b"), "(x: 1)", true);
    CHECK_STRING(rewrite.text.data,
                 "(\n\ta: [1, 2, 3], // two\n\tc: 0,\n\tb: [\n\t\t(x: 1),\n\t],\n)");
    rewrite_free(&rewrite);
}

TEST(an_item_takes_its_comma_its_line_and_its_comments_with_it) {
    Rewrite rewrite;
    CHECK(rewrite_begin(&rewrite, "", TEXT("[\n  // A.\n  a,\n  // B.\n  b(1, 2),\n]")));
    rewrite_remove(&rewrite, rewrite.root->first, true);
    rewrite_remove(&rewrite, rewrite.root->first->first->next, true);
    CHECK_STRING(rewrite.text.data, "[\n  // B.\n  b(1),\n]");
    rewrite_free(&rewrite);
}

TEST(a_change_that_would_not_parse_changes_nothing) {
    Rewrite rewrite;
    CHECK(rewrite_begin(&rewrite, "", text_of(sample)));
    rewrite_replace(&rewrite, field(&rewrite, "things"), "[1 2");
    CHECK(rewrite.has_failed);
    CHECK_STRING(rewrite.text.data, sample);
    rewrite_free(&rewrite);
}

static void check_same(const Ron *got, const Ron *want, const RonFile *file) {
    for (; got && want; got = got->next, want = want->next) {
        CHECK_INT(got->kind, want->kind);
        CHECK_INT(got->start, want->start);
        CHECK_INT(got->end, want->end);
        CHECK_INT(got->count, want->count);
        CHECK_STRING(got->text.data, want->text.data);
        CHECK(got->file == file);
        check_same(got->key, want->key, file);
        check_same(got->first, want->first, file);
    }
    CHECK(!got && !want);
}

static uint32_t pick(uint64_t *seed, uint32_t count) {
    return (uint32_t)(hash_mix(++*seed) % count);
}

static void change_at_random(Rewrite *rewrite, uint64_t *seed) {
    static const char *const values[] = {"7",      "()",      "[]",          "{}",
                                         "(a: 1)", "T(1, 2)", "[\n    1,\n]"};
    const Ron *value = rewrite->root;
    while (value->count && pick(seed, 4)) {
        uint32_t index = pick(seed, value->count);
        for (value = value->first; index--;) value = value->next;
    }
    const char *text = values[pick(seed, COUNT_OF(values))];
    if (value->kind >= RON_TUPLE && (value == rewrite->root || pick(seed, 4))) {
        const char *key = value->kind == RON_MAP ? "\"k\": "
                          : value->kind == RON_STRUCT || (value->kind == RON_TUPLE && !value->count)
                              ? "k: "
                              : "";
        rewrite_insert(rewrite, value, pick(seed, 2) ? value->first : NULL,
                       text_format(&rewrite->arena, "%s%s", key, text), pick(seed, 2));
    } else if (pick(seed, 2)) {
        rewrite_replace(rewrite, value, text);
    } else {
        rewrite_remove(rewrite, value, pick(seed, 2));
    }
}

TEST(after_any_changes_the_tree_is_that_of_the_text) {
    for (uint64_t round = 0; round < 200; round++) {
        Rewrite rewrite;
        Error error;
        uint64_t seed = round << 32;
        CHECK(rewrite_begin(&rewrite, "", text_of(sample)));
        for (int i = 0; i < 30; i++) {
            change_at_random(&rewrite, &seed);
            CHECK_STRING(rewrite.has_failed ? rewrite.error.cause : "", "");
            check_same(rewrite.root, ron_parse("", rewrite.text, &rewrite.arena, &error),
                       rewrite.root->file);
        }
        rewrite_free(&rewrite);
    }
}
