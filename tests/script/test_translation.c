// Native code beside the interpreter, on the cases of translated.gos.
#include "platform/files.h"
#include "runner.h"
#include "script/program.h"
#include "script/translate/translate.h"

static void open_cases(Runner *runner, RunnerDesc desc) {
    Arena arena = {0};
    Text source;
    Error error;
    CHECK(file_read(PAWL_SOURCE_DIR "/tests/script/translated.gos", 1 << 20, &arena, &source,
                    &error));
    desc.heap_limit = 16 << 20;
    runner_open(runner, source.data, desc);
    arena_free(&arena);
    CHECK_STRING(runner->printed.data, "");
}

// What one case prints, once the Vm has shown that it still works.
static const char *outcome(Runner *runner, const char *name) {
    runner->printed.size = 0;
    runner_call(runner, name);
    CHECK(text_ends_with(text_of(runner_call(runner, "After")), "alive"));
    return runner->printed.data;
}

// Each case is a function's name, and something that it prints.
static void compare(const char *const (*cases)[2], size_t count, bool torture) {
    Runner interpreted, native;
    open_cases(&interpreted, (RunnerDesc){0});
    open_cases(&native, (RunnerDesc){.is_native = true, .torture = torture});
    for (size_t i = 0; i < count; i++) {
        CHECK_STRING(outcome(&native, cases[i][0]), outcome(&interpreted, cases[i][0]));
        CHECK_CONTAINS(native.printed.data, cases[i][1]);
    }
    runner_close(&interpreted);
    runner_close(&native);
}

TEST(native_code_panics_with_the_same_line_and_trace) {
    static const char *const cases[][2] = {{"Index", "[3] with length 1"},
                                           {"Negative", "range [-3]"},
                                           {"Bounds", "[3:2]"},
                                           {"Shift", "negative shift"},
                                           {"Division", "divide by zero"},
                                           {"NilLoad", "nil pointer"},
                                           {"NilStore", "nil pointer"},
                                           {"NilCall", "nil pointer"},
                                           {"NilMethod", "nil pointer"},
                                           {"NilMap", "entry in nil map"},
                                           {"BadKey", "hash of unhashable"},
                                           {"Repanic", "again: runtime error: index"}};
    compare(cases, COUNT_OF(cases), true);
}

TEST(native_code_meets_the_same_limits_of_stack_and_heap) {
    static const char *const cases[][2] = {{"Overflow", "calls nest deeper"},
                                           {"Reentry", "called back into the script"},
                                           {"Memory", "out of memory"}};
    compare(cases, COUNT_OF(cases), false);
}

TEST(values_panics_and_recovery_cross_from_native_code_to_the_interpreter) {
    static const char *const cases[][2] = {{"DeepValues", "dddd ccc abbcccdddd 250000"},
                                           {"DeepRecovery", "20001"},
                                           {"DeepPanic", "unwound"}};
    compare(cases, COUNT_OF(cases), false);
}

TEST(native_code_has_the_same_bits_where_c_leaves_them_open) {
    static const char *const cases[][2] = {{"Floats", "0 0 -9223372036854775808 0"},
                                           {"Quotes", "abort()"}};
    compare(cases, COUNT_OF(cases), false);
}

TEST(every_kind_of_endless_native_loop_meets_the_budget) {
    static const char *const cases[] = {"Spin",      "SpinText",  "SpinKeys",
                                        "SpinClear", "SpinCalls", "SpinRecovering"};
    Runner runner;
    open_cases(&runner, (RunnerDesc){.is_native = true, .budget = 100000});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_CONTAINS(outcome(&runner, cases[i]), "budget of 100000 ticks");
        CHECK_CONTAINS(runner.printed.data, "    in main.Spin");
    }
    runner_close(&runner);
}

// Jumps forwards cost the interpreter ticks, and native code none.
TEST(native_code_is_what_runs) {
    const char *source = "var n int\nfunc main() {\n\tfor i := range 1000 {\n"
                         "\t\tif i < 0 { n++ }\n\t\tif n != 0 { n-- }\n\t}\n}";
    for (int is_native = 0; is_native < 2; is_native++) {
        Runner runner;
        runner_open(&runner, source, (RunnerDesc){.is_native = is_native, .budget = 1100});
        CHECK_INT(strstr(runner_call(&runner, "main"), "budget") == NULL, is_native);
        runner_close(&runner);
    }
}

TEST(a_function_too_long_to_compile_is_interpreted_between_two_that_are_not) {
    Buffer source = {0};
    buffer_string(&source, "var n uint32\nfunc long(a, b, c, d string) (string, string) {\n");
    for (int i = 0; i < 12000; i++) buffer_format(&source, "n = n*3 + %d\n", i);
    buffer_string(&source, "return a + d, fmt.Sprint(b, c, 1/len(a))\n}\n"
                           "func main() {\nfmt.Println(long(\"a\", \"b\", \"c\", \"d\"))\n"
                           "defer fmt.Println(n)\nlong(\"\", \"\", \"\", \"\")\n}");
    Runner interpreted, native;
    runner_open(&interpreted, source.data, (RunnerDesc){0});
    runner_open(&native, source.data, (RunnerDesc){.is_native = true, .torture = true});
    buffer_free(&source);
    CHECK_STRING(runner_call(&native, "main"), runner_call(&interpreted, "main"));
    CHECK_CONTAINS(native.printed.data, "ad bc1\n");
    CHECK_CONTAINS(native.printed.data, "in main.long at main.gos:12003\n    in main.main");
    runner_close(&interpreted);
    runner_close(&native);
}

TEST(a_snapshot_passes_between_native_code_and_the_interpreter) {
    Runner runners[2];
    Buffer snapshot = {0};
    Error error;
    for (int i = 0; i < 2; i++) open_cases(&runners[i], (RunnerDesc){.is_native = i});
    for (int turn = 0; turn < 4; turn++) {
        runner_call(&runners[turn % 2], "Count");
        heap_snapshot(vm_heap(runners[turn % 2].vm), &snapshot);
        CHECK(heap_restore(vm_heap(runners[1 - turn % 2].vm), buffer_view(&snapshot), &error));
    }
    CHECK_STRING(runners[1].printed.data, "map[0:a 1:aa] map[0:a 1:aa 2:aaa 3:aaaa] ");
    buffer_free(&snapshot);
    for (int i = 0; i < 2; i++) runner_close(&runners[i]);
}

TEST(the_native_code_of_another_program_is_refused) {
    Runner cases, other;
    open_cases(&cases, (RunnerDesc){.is_native = true});
    runner_open(&other, "func main() {}", (RunnerDesc){0});
    CHECK(!program_use_compiled(other.program, cases.program->compiled));
    runner_close(&cases);
    runner_close(&other);
}

static void translate_main(const char *source, Buffer *out) {
    EmbeddedFile file = {"main.gos", text_of(source)};
    ErrorList errors = {0};
    Translation *translation = translation_create();
    Program *program =
        program_compile(&(ProgramDesc){embedded_file_system(&(EmbeddedFolder){&file, 1}),
                                       .folder = "", .translation = translation},
                        &errors);
    CHECK(program);
    translation_write(translation, program, &(uint32_t){program_find_function(program, "main")}, 1,
                      out);
    translation_free(translation);
    program_free(program);
}

TEST(a_translation_has_only_what_is_reached_and_none_of_the_scripts_text) {
    Buffer out = {0};
    translate_main("var peculiar = 123456789\n"
                   "func unreached() { peculiar = 987654321 }\n"
                   "func main() { println(\"peculiar\", peculiar) }",
                   &out);
    CHECK_CONTAINS(out.data, "123456789");
    CHECK(!strstr(out.data, "987654321"));
    CHECK(!strstr(out.data, "peculiar"));
    buffer_free(&out);
}
