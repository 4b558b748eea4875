// Programs that Go runs. tools/record_corpus.py puts what each prints in a .out file beside it.
#include <stdio.h>

#include "platform/files.h"
#include "runner.h"

// Skips the lines that agree.
static void show_difference(const char *name, const char *got, const char *want) {
    size_t start = 0;
    for (size_t i = 0; got[i] && got[i] == want[i]; i++)
        if (got[i] == '\n') start = i + 1;
    printf("%s: got\n%.300s\nwant\n%.300s\n", name, got + start, want + start);
}

static void run_corpus(RunnerDesc desc) {
    FileSystem corpus = folder_file_system(PAWL_SOURCE_DIR "/tests/script/programs");
    Arena arena = {0};
    NameList names = {0};
    corpus.list(corpus.context, "", &arena, &names);
    int count = 0, disagreements = 0;
    ARRAY_EACH (name, names) {
        if (!text_ends_with(text_of(*name), ".go")) continue;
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
        count++;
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
