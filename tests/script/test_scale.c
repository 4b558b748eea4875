// Programs that are huge, deep, or grow exponentially. Each must run or be refused; a compiler that
// takes more than linear time or memory over them does not finish.
#include "runner.h"

// In `repeated`, # is the number of the repetition and @ the next number.
static void repeat(Buffer *source, const char *repeated, int count) {
    for (int i = 0; i < count; i++)
        for (const char *at = repeated; *at; at++)
            if (*at == '#' || *at == '@')
                buffer_format(source, "%d", i + (*at == '@'));
            else
                buffer_byte(source, *at);
}

// Frees the source. The text lasts until the next call.
static const char *outcome(Buffer *source) {
    static char text[1024];
    Runner runner;
    runner_open(&runner, source->data, (RunnerDesc){0});
    strncpy(text, runner_call(&runner, "main"), sizeof text - 1);
    runner_close(&runner);
    buffer_free(source);
    return text;
}

static const char *run(const char *before, const char *repeated, int count, const char *after) {
    Buffer source = {0};
    buffer_string(&source, before);
    repeat(&source, repeated, count);
    buffer_string(&source, after);
    return outcome(&source);
}

TEST(a_function_may_have_thousands_of_statements_and_cases) {
    CHECK_STRING(run("var n = 1\nfunc main() {\n", "if n == @ { n++ }\n", 10000, "fmt.Print(n) }"),
                 "10001");
    CHECK_STRING(run("var n = 4321\nfunc main() { switch n {\n", "case #: n = @\n", 10000,
                     "}\nfmt.Print(n) }"),
                 "4322");
}

TEST(a_long_chain_of_calls_is_inlined_only_so_deep) {
    CHECK_STRING(run("func main() { fmt.Print(f0(1)) }\n",
                     "func f#(x int) int { return f@(x) + 1 }\n", 20000,
                     "func f20000(x int) int { return x }"),
                 "20001");
}

TEST(inlining_twice_at_every_level_does_not_double_the_work) {
    CHECK_STRING(run("func main() { fmt.Print(f0()) }\n",
                     "func f#() bool { for f@() {}; return false }\n", 200,
                     "func f200() bool { return false }"),
                 "false");
}

TEST(a_literal_may_hold_any_number_of_calls_however_it_is_nested) {
    Buffer source = {0}, row = {0};
    buffer_string(&row, "{");
    repeat(&row,
           "{f(), f(), f(), f(), f(), f(), f(), f(), f(), f(), f(), f(), f(), f(), f(), f()},", 16);
    buffer_string(&row, "},");
    buffer_string(&source, "var n int\nfunc f() int { n++; return n }\nvar table = [][][][]int{");
    for (int i = 0; i < 16; i++) {
        buffer_string(&source, "{");
        repeat(&source, row.data, 16);
        buffer_string(&source, "},\n");
    }
    buffer_string(&source, "}\nfunc main() { fmt.Print(table[15][15][15][15]) }");
    buffer_free(&row);
    CHECK_STRING(outcome(&source), "65536");
}

TEST(generic_code_that_multiplies_is_refused) {
    const char *start =
        "type A[T any] struct{}\ntype B[T, U any] struct{}\nfunc main() { f0[int]() }\n";
    const char *end = "func f50[T any]() {}", *refusal = "expands to too much code";
    CHECK_CONTAINS(run(start, "func f#[T any]() { f@[A[T]](); f@[[]T]() }\n", 50, end), refusal);
    CHECK_CONTAINS(run(start, "func f#[T any]() { f@[B[T, T]]() }\n", 50, end), refusal);
    CHECK_CONTAINS(run(start, "func f#[T any]() { f@[******T]() }\n", 50, end),
                   "nested more than 250 levels");
    CHECK_CONTAINS(run("var v T0[int]\nfunc main() {}\n",
                       "type T#[T any] struct{ a *T@[*T]; b *T@[[]T] }\n", 50,
                       "type T50[T any] int"),
                   refusal);
}

TEST(a_type_of_no_size_cannot_have_endless_fields) {
    CHECK_CONTAINS(run("type T0 struct{}\n", "type T@ struct{ a, b T# }\n", 60, "func main() {}"),
                   "has more than 1048576 fields");
}

TEST(a_value_that_shares_its_parts_cannot_take_for_ever_to_compare) {
    const char *start = "func main() {\nvar a any\n", *doubling = "a = [2]any{a, a}\n";
    CHECK_CONTAINS(run(start, doubling, 100, "fmt.Print(a == a) }"),
                   "more than 4194304 interfaces");
    CHECK_CONTAINS(run(start, doubling, 100, "fmt.Print(map[any]int{a: 1}) }"),
                   "more than 4194304 interfaces");
}
