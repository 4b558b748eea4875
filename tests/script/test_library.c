// What the library does where Go would exhaust the machine, or would not repeat itself. The rest
// is compared with Go itself, in programs/library_*.go.
#include <stdio.h>

#include "runner.h"

// Runs statements as the body of main, and checks a part of what they print or fail with.
static void expect(const char *declarations, const char *body, const char *want) {
    char source[1024];
    snprintf(source, sizeof source, "%s\nfunc main() {\n%s\n}\n", declarations, body);
    Runner runner;
    runner_open(&runner, source, (RunnerDesc){.budget = 2000000, .heap_limit = 32 << 20});
    CHECK_CONTAINS(runner_call(&runner, "main"), want);
    runner_close(&runner);
}

TEST(a_value_that_contains_itself_is_not_printed_for_ever) {
    expect("", "s := []any{nil}; s[0] = s; fmt.Println(s)", "contains itself");
    expect("", "m := map[int]any{}; m[0] = m; _ = fmt.Sprint(m)", "contains itself");
    expect("type T int\nfunc (t T) String() string { return fmt.Sprint([][]T{{t}}) }",
           "fmt.Println(T(0))", "prints its own receiver");
}

TEST(printing_stops_at_the_budget) {
    expect("", "var v any; for range 60 { v = []any{v, v} }; _ = fmt.Sprint(v)", "budget");
    expect("", "fmt.Printf(strings.Repeat(\"%[\", 1<<20))", "budget");
}

TEST(huge_results_are_refused) {
    expect("", "_ = strings.Repeat(\"ab\", 1<<40)", "out of memory");
    expect("", "s := strings.Repeat(\"a\", 1<<17); _ = strings.ReplaceAll(s, \"\", s)",
           "out of memory");
    expect("", "_ = strings.Join(make([]string, 1<<17), strings.Repeat(\"a\", 1<<17))",
           "out of memory");
    expect("", "_ = strconv.FormatFloat(1, 'f', 1<<40, 64)", "128 MB of text");
    expect("", "_ = fmt.Sprintf(\"%1000000d\", make([]int, 1000))", "128 MB of text");
}

TEST(slow_searches_stop_at_the_budget) {
    expect("", "s := strings.Repeat(\"a\", 1<<20); _ = strings.LastIndex(s+s, s+\"b\")", "budget");
    expect("",
           "s := strings.Repeat(\"é\", 1<<20); _ = strings.Trim(s, strings.Repeat(\"ö\", "
           "1<<20)+\"é\")",
           "budget");
}

TEST(a_method_may_change_what_is_being_printed) {
    Runner runner;
    runner_open(&runner,
                "type T struct{ s string }\n"
                "var m = map[int]T{}\n"
                "func (t T) String() string {\n"
                "    for i := range 40 { m[i+9] = T{fmt.Sprint(i)} }\n"
                "    return t.s\n"
                "}\n"
                "func main() { m[2], m[1] = T{fmt.Sprint(22)}, T{fmt.Sprint(11)}; fmt.Println(m) }",
                (RunnerDesc){.torture = true});
    CHECK_STRING(runner_call(&runner, "main"), "map[1:11 2:22]\n");
    runner_close(&runner);
}

TEST(every_address_prints_the_same) {
    expect("", "fmt.Printf(\"%v %p %v\", new(int), []int{1}, main)",
           "0xc000010000 0xc000010000 0xc000010000");
}

TEST(pulling_past_the_limit_panics) {
    expect("",
           "next, _ := iter.Pull(func(yield func(int) bool) { for yield(1) {} })\n"
           "for range 65536 { next() }; fmt.Print(\"all\"); defer func() { fmt.Print(recover()) "
           "}(); next()",
           "alliter.Pull gives at most 65536 values");
}

TEST(sorting_what_is_no_slice_panics) {
    expect("", "sort.Slice(3, nil)", "the first argument is int, not a slice");
}

static int64_t draw(Vm *vm, const Program *program) {
    Slot result;
    Error error;
    CHECK(vm_call(vm, program_find_function(program, "draw"), &result, &error));
    return result.integer;
}

TEST(random_numbers_follow_the_seed_and_the_snapshot) {
    Runner runner;
    CHECK(runner_open(
        &runner, "import \"math/rand/v2\"\nfunc draw() int { return rand.Int() }\nfunc main() {}",
        (RunnerDesc){0}));
    Error error;
    Vm *same = vm_create(runner.program, &(VmDesc){0}, &error);
    Vm *other = vm_create(runner.program, &(VmDesc){.seed = 1}, &error);
    int64_t first = draw(runner.vm, runner.program);
    CHECK_INT(draw(same, runner.program), first);
    CHECK(draw(other, runner.program) != first);

    Buffer snapshot = {0};
    heap_snapshot(vm_heap(same), &snapshot);
    int64_t second = draw(same, runner.program);
    CHECK(second != first);
    CHECK(heap_restore(vm_heap(same), buffer_view(&snapshot), &error));
    CHECK_INT(draw(same, runner.program), second);
    buffer_free(&snapshot);
    vm_destroy(same);
    vm_destroy(other);
    runner_close(&runner);
}

TEST(ascii_changes_case_alike_a_word_and_a_character_at_a_time) {
    Runner runner;
    runner_open(&runner,
                "func main() {\n\twrong := 0\n"
                "\tfor c := range rune(128) { for at := range 18 {\n"
                "\t\ts := strings.Repeat(\"-\", at) + string(c) + \"@[`{\"\n"
                "\t\tif strings.ToUpper(s) != strings.Map(unicode.ToUpper, s) { wrong++ }\n"
                "\t\tif strings.ToLower(s) != strings.Map(unicode.ToLower, s) { wrong++ }\n"
                "\t} }\n\tfmt.Print(wrong)\n}",
                (RunnerDesc){0});
    CHECK_STRING(runner_call(&runner, "main"), "0");
    runner_close(&runner);
}
