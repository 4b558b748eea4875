// Programs that Go refuses. tools/record_corpus.py ends each with the lines that Go names.
#include <stdio.h>
#include <stdlib.h>

#include "front_end.h"
#include "platform/files.h"

static const char verdict[] = "// Go refuses lines:";

static bool lists_line(const char *list, int line) {
    for (char *rest; *list == ' '; list = rest)
        if (strtol(list, &rest, 10) == line) return true;
    return false;
}

static bool agrees_with_go(const char *name, Text source) {
    const char *list = strstr(source.data, verdict);
    CHECK(list);
    list += strlen(verdict);
    const char *report = front_end_errors_in(name, source);
    const ErrorList *errors = front_end_error_list();
    bool agrees = errors->count > 0 && errors->items[0].line == strtol(list, NULL, 10);
    ARRAY_EACH (error, *errors) agrees &= lists_line(list, error->line);
    if (!agrees) printf("%s: Go refuses lines%s%s", name, list, report);
    return agrees;
}

TEST(each_program_is_refused_first_where_go_refuses_it_and_nowhere_else) {
    FileSystem corpus = folder_file_system(PAWL_SOURCE_DIR "/tests/script/refused");
    Arena arena = {0};
    NameList names = {0};
    corpus.list(corpus.context, "", &arena, &names);
    int disagreements = 0;
    ARRAY_EACH (name, names) {
        Text source;
        Error error;
        CHECK(corpus.read(corpus.context, *name, 1 << 20, &arena, &source, &error));
        disagreements += !agrees_with_go(*name, source);
    }
    arena_free(&arena);
    CHECK(names.count >= 160);
    CHECK_INT(disagreements, 0);
}
