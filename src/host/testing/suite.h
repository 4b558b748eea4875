// A project's tests: the functions in its _test.go files, and its replays.
#pragma once

#include "sim/game.h"

typedef enum TestStatus { TEST_PASSED, TEST_FAILED, TEST_SKIPPED = 3 } TestStatus;

typedef struct TestCase {
    const char *name;     // "TestServe", "rules.TestScore" or "replays/win.replay"
    const char *function; // that starts it; NULL for a replay
    const char *path;     // of a function: its file, the text of that, and where its name is
    Text source;
    size_t offset;
} TestCase;

typedef struct Suite {
    Arena arena;
    Project project;
    const char *root;
    ARRAY(TestCase) cases;
    Buffer starters; // the source of the functions that start the tests
    Game *game;      // with the tests in it
} Suite;

// Finds the tests and compiles them. Always pair it with suite_close.
bool suite_open(Suite *suite, Project project, const char *root, ErrorList *errors);
void suite_close(Suite *suite);
// Prints whatever the test has to say.
TestStatus suite_run(const Suite *suite, const TestCase *test);
