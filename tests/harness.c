// Runs the registered tests: one line each, then the totals.
#include "harness.h"

#include <inttypes.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PASSED, FAILED, SKIPPED };

static Test *first;
static Test **last = &first;
static jmp_buf escape;

void test_register(Test *test) {
    *last = test;
    last = &test->next;
}

void test_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("  %s:%d: ", file, line);
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
    longjmp(escape, FAILED);
}

void test_skip(const char *reason) {
    printf("  %s\n", reason);
    longjmp(escape, SKIPPED);
}

void test_check_int(const char *file, int line, const char *what, int64_t got, int64_t want) {
    if (got != want) test_fail(file, line, "%s is %" PRId64 ", want %" PRId64, what, got, want);
}

void test_check_near(const char *file, int line, const char *what, double got, double want,
                     double tolerance) {
    if (!(fabs(got - want) <= tolerance))
        test_fail(file, line, "%s is %.17g, want %.17g within %g", what, got, want, tolerance);
}

void test_check_string(const char *file, int line, const char *got, const char *want, bool whole) {
    if (whole ? strcmp(got, want) != 0 : !strstr(got, want))
        test_fail(file, line, "got \"%s\", want %s\"%s\"", got, whole ? "" : "a part ", want);
}

static int run(const Test *test) {
    switch (setjmp(escape)) {
    case FAILED: return FAILED;
    case SKIPPED: return SKIPPED;
    default: test->run(); return PASSED;
    }
}

int main(int argc, char **argv) {
    static const char *const words[] = {"ok", "FAIL", "skip"};
    int totals[3] = {0};
    for (const Test *test = first; test; test = test->next) {
        if (argc > 1 && !strstr(test->name, argv[1])) continue;
        int outcome = run(test);
        totals[outcome]++;
        printf("%s %s\n", words[outcome], test->name);
        fflush(stdout);
    }
    printf("%d passed, %d failed, %d skipped\n", totals[PASSED], totals[FAILED], totals[SKIPPED]);
    fflush(stdout); // a leak report ends the process without flushing
    return totals[FAILED] > 0;
}
