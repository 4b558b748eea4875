// Programs that Go runs. tools/record_corpus.py puts what each prints in a .out file beside it.
#include <stdio.h>
#include <stdlib.h>

#include "platform/files.h"
#include "runner.h"

// Skips the lines that agree.
static void show_difference(const char *name, const char *got, const char *want) {
    size_t start = 0;
    for (size_t i = 0; got[i] && got[i] == want[i]; i++)
        if (got[i] == '\n') start = i + 1;
    printf("%s: got\n%.300s\nwant\n%.300s\n", name, got + start, want + start);
}

// The C compiler is slow, so it gets a sample unless PAWL_TEST_ALL is set.
static void run_corpus(RunnerDesc desc) {
    int stride = desc.is_native && !getenv("PAWL_TEST_ALL") ? 40 : 1;
    desc.heap_limit = 32 << 20; // under ASan, making a heap takes time in proportion to its limit
    FileSystem corpus = folder_file_system(PAWL_SOURCE_DIR "/tests/script/programs");
    Arena arena = {0};
    NameList names = {0};
    corpus.list(corpus.context, "", &arena, &names);
    int count = 0, disagreements = 0;
    ARRAY_EACH (name, names) {
        if (!text_ends_with(text_of(*name), ".go") || count++ % stride) continue;
        const char *expected = text_format(&arena, "%.*s.out", (int)strlen(*name) - 3, *name);
        Text source, want;
        Error error;
        CHECK(corpus.read(corpus.context, *name, 1 << 20, &arena, &source, &error));
        CHECK(corpus.read(corpus.context, expected, 1 << 20, &arena, &want, &error));
        Runner runner;
        runner_open(&runner, source.data, desc);
        runner_call(&runner, "main");
        if (!text_equal(buffer_view(&runner.printed), want)) {
            show_difference(*name, runner.printed.data, want.data);
            disagreements++;
        }
        runner_close(&runner);
    }
    arena_free(&arena);
    CHECK(count >= 160);
    CHECK_INT(disagreements, 0);
}

TEST(each_program_prints_what_go_prints) { run_corpus((RunnerDesc){.is_strict = true}); }

TEST(each_program_prints_the_same_with_a_collection_at_every_allocation) {
    run_corpus((RunnerDesc){.is_strict = true, .torture = true});
}

TEST(each_program_prints_the_same_unoptimised) {
    run_corpus((RunnerDesc){.is_strict = true, .unoptimised = true, .torture = true});
}

TEST(each_program_prints_the_same_as_native_code) {
    run_corpus((RunnerDesc){.is_strict = true, .is_native = true});
    run_corpus((RunnerDesc){.is_strict = true, .is_native = true, .torture = true});
}

// main.out is what `go run .` prints in that folder.
TEST(a_project_with_packages_prints_what_go_prints) {
    FileSystem folder = folder_file_system(PAWL_SOURCE_DIR "/tests/script/project");
    Arena arena = {0};
    Text want;
    Error error;
    CHECK(folder.read(folder.context, "main.out", 1 << 20, &arena, &want, &error));
    Runner runner;
    runner_open_project(&runner, folder, (RunnerDesc){.torture = true});
    CHECK_STRING(runner_call(&runner, "main"), want.data);
    runner_close(&runner);
    arena_free(&arena);
}

TEST(a_gos_file_finds_nested_packages_by_their_last_name) {
    Runner runner;
    runner_open(&runner,
                "type Pile struct{ sort.IntSlice }\n"
                "func (p *Pile) Push(v any) { p.IntSlice = append(p.IntSlice, v.(int)) }\n"
                "func (p *Pile) Pop() any { return nil }\n"
                "func main() {\n"
                "\tvar pile Pile\n"
                "\theap.Push(&pile, 9)\n"
                "\theap.Push(&pile, utf8.RuneLen('世'))\n"
                "\tfmt.Print(pile.IntSlice, rand.Intn(1), bits.OnesCount(7))\n"
                "}",
                (RunnerDesc){0});
    CHECK_STRING(runner_call(&runner, "main"), "[3 9] 0 3");
    runner_close(&runner);
}
