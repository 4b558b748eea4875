// Panics and budgets: each ends the call with the line at fault, and leaves the Vm usable.
#include "runner.h"

// Runs main, then checks that the Vm still works. The text lasts until the next call.
static const char *outcome(const char *source, RunnerDesc desc) {
    static char text[4096];
    Runner runner;
    Buffer whole = {0};
    buffer_format(&whole, "%s\nfunc After() { defer fmt.Print(\"alive\") }", source);
    bool opened = runner_open(&runner, whole.data, desc);
    buffer_free(&whole);
    strncpy(text, runner_call(&runner, "main"), sizeof text - 1);
    runner.printed.size = 0;
    bool is_alive = !opened || strcmp(runner_call(&runner, "After"), "alive") == 0;
    runner_close(&runner);
    CHECK(is_alive);
    return text;
}

TEST(a_panic_shows_its_line_and_the_stack_through_inlined_calls) {
    const char *source = "type T struct{ items []int }\n"
                         "func (t *T) At(i int) int { return t.items[i] }\n"
                         "func main() {\n"
                         "\tdefer fmt.Println(\"deferred\")\n"
                         "\tfunc() { (&T{[]int{1}}).At(3) }()\n"
                         "}";
    for (int unoptimised = 0; unoptimised < 2; unoptimised++)
        CHECK_STRING(outcome(source, (RunnerDesc){.unoptimised = unoptimised}),
                     "deferred\n"
                     "main.gos:2:43: panic: runtime error: index out of range [3] with length 1\n"
                     "    func (t *T) At(i int) int { return t.items[i] }\n"
                     "                                              ^\n"
                     "    in main.(*T).At at main.gos:2\n"
                     "    in main.main.func1 at main.gos:5\n"
                     "    in main.main at main.gos:5\n");
}

TEST(a_panic_inside_the_library_blames_the_project) {
    const char *text =
        outcome("func main() {\n\t_ = strings.Repeat(\"a\", -1)\n}", (RunnerDesc){0});
    CHECK_CONTAINS(text, "main.gos:2:");
    CHECK_CONTAINS(text, "negative Repeat count");
}

TEST(a_panic_prints_its_value_as_go_does) {
    CHECK_CONTAINS(outcome("func main() { panic(errors.New(\"boom\")) }", (RunnerDesc){0}),
                   "panic: boom\n");
    CHECK_CONTAINS(outcome("func main() { panic(42) }", (RunnerDesc){0}), "panic: 42\n");
    CHECK_CONTAINS(
        outcome(
            "type E struct{}\nfunc (E) Error() string { panic(E{}) }\nfunc main() { panic(E{}) }",
            (RunnerDesc){0}),
        "panic: (main.E)");
}

TEST(a_panic_while_initialising_names_the_variable) {
    CHECK_CONTAINS(outcome("var m map[int]*int\nvar x = *m[1]\nfunc main() {}", (RunnerDesc){0}),
                   "main.gos:2:9: panic: runtime error: invalid memory address");
}

TEST(every_kind_of_endless_loop_meets_the_budget_at_its_line) {
    const char *loops[] = {
        "for {}",
        "again: goto again",
        "a := strings.Repeat(\"x\", 1<<19); b := strings.Clone(a); for a == b && a <= b {}",
        "m, k := map[any]int{}, strings.Repeat(\"x\", 1<<20); for { m[k]++ }",
        "m := map[float64]int{}; for { m[math.NaN()]++ }",
        "for i := 0; i < 10; i *= 2 {}",
        "for range func(y func() bool) { for y() {} } {}",
        "s := make([]int, 1<<20); for { clear(s) }",
        "defer func() { recover() }(); for { _ = fmt.Sprint(1) }",
        "var f func(int); f = func(n int) { if n > 0 { f(n-1); f(n-1) } }; f(99)"};
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        Buffer source = {0};
        buffer_format(&source, "func main() {\n%s\n}", loops[i]);
        const char *text = outcome(source.data, (RunnerDesc){.budget = 100000});
        buffer_free(&source);
        CHECK_CONTAINS(text, "main.gos:2:");
        CHECK_CONTAINS(text, "budget of 100000 ticks");
    }
}

TEST(runaway_recursion_overflows_the_stack_with_a_short_trace) {
    const char *text = outcome("func f(n int) int {\n\treturn f(n+1) + 1\n}\nfunc main() { f(0) }",
                               (RunnerDesc){0});
    CHECK_CONTAINS(text, "main.gos:2:10: stack overflow");
    CHECK_CONTAINS(text, "    in main.f at main.gos:2\n    ... ");
    CHECK(strlen(text) < 400);
}

TEST(a_string_method_that_prints_itself_overflows_the_stack) {
    CHECK_CONTAINS(outcome("type T int\nfunc (t T) String() string { return fmt.Sprint(t) }\n"
                           "func main() { fmt.Println(T(1)) }",
                           (RunnerDesc){0}),
                   "stack overflow");
}

TEST(every_kind_of_runaway_allocation_meets_the_limit_at_its_line) {
    const char *loops[] = {"var s []int; for { s = append(s, 1) }",
                           "s := \"x\"; for { s += s }",
                           "m := map[int]int{}; for i := 0; ; i++ { m[i] = i }",
                           "type N struct{ n *N }; var n *N; for { n = &N{n} }",
                           "n := 1 << 40; _ = make([]byte, n)",
                           "fmt.Sprint(new([1 << 26]int))"};
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        Buffer source = {0};
        buffer_format(&source, "func main() {\n%s\n}", loops[i]);
        const char *text = outcome(source.data, (RunnerDesc){.heap_limit = 8 << 20});
        buffer_free(&source);
        CHECK_CONTAINS(text, "main.gos:2:");
        CHECK_CONTAINS(text, "out of memory: the heap's limit is 8 MB");
    }
}

TEST(comparing_a_very_deep_value_is_a_fault_and_not_a_crash) {
    CHECK_CONTAINS(outcome("type B struct{ v any }\nfunc main() {\n\tvar a any\n"
                           "\tfor range 100000 { a = B{a} }\n\tfmt.Println(a == a)\n}",
                           (RunnerDesc){0}),
                   "main.gos:5:16: cannot compare values nested more than 2000 deep");
}

TEST(a_type_too_large_for_any_heap_is_refused) {
    CHECK_CONTAINS(outcome("var grid [1 << 20][1 << 20]int\nfunc main() {}", (RunnerDesc){0}),
                   "main.gos:1:5: type [1048576][1048576]int is too large");
}

TEST(maps_iterate_in_insertion_order) {
    CHECK_STRING(outcome("func main() {\n\tm := map[string]int{\"z\": 1, \"a\": 2, \"m\": 3}\n"
                         "\tdelete(m, \"z\"); m[\"z\"] = 4; m[\"a\"] = 5\n"
                         "\tfor k, v := range m { fmt.Print(k, v); m[k+k] = 0 }\n}",
                         (RunnerDesc){0}),
                 "a5m3z4");
}

static uint64_t counting_clock(void) {
    static uint64_t now;
    return now += 1000;
}

TEST(the_profile_puts_the_busiest_function_first_even_when_inlined) {
    Runner runner;
    CHECK(runner_open(&runner,
                      "var n int\nfunc light() { for range 100 { n++ } }\n"
                      "func heavy() { for range 10000 { n++ } }\n"
                      "func main() { for range 20 { light(); heavy() } }",
                      (RunnerDesc){0}));
    vm_start_profile(runner.vm, counting_clock);
    runner_call(&runner, "main");
    vm_write_profile(runner.vm, &runner.printed);
    const char *heavy = strstr(runner.printed.data, "main.heavy  main.gos:3\n");
    const char *light = strstr(runner.printed.data, "main.light  main.gos:2\n");
    CHECK(heavy && light && heavy < light);
    runner_close(&runner);
}
