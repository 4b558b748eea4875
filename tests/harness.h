// The C test harness. TEST defines and registers a test; a failed CHECK reports and ends it.
// A test program runs the tests whose names contain its argument, or all of them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Test {
    const char *name;
    void (*run)(void);
    struct Test *next;
} Test;

void test_register(Test *test);
_Noreturn void test_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Ends the test as skipped, and prints why.
_Noreturn void test_skip(const char *reason);
void test_check_int(const char *file, int line, const char *what, int64_t got, int64_t want);
void test_check_near(const char *file, int line, const char *what, double got, double want,
                     double tolerance);
void test_check_string(const char *file, int line, const char *got, const char *want, bool whole);

#define TEST(name)                                                   \
    static void name(void);                                          \
    __attribute__((constructor)) static void register_##name(void) { \
        static Test test = {#name, name, 0};                         \
        test_register(&test);                                        \
    }                                                                \
    static void name(void)

#define CHECK(condition) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, "%s", #condition))
#define CHECK_INT(got, want) \
    test_check_int(__FILE__, __LINE__, #got, (int64_t)(got), (int64_t)(want))
#define CHECK_NEAR(got, want, tolerance) \
    test_check_near(__FILE__, __LINE__, #got, got, want, tolerance)
#define CHECK_STRING(got, want) test_check_string(__FILE__, __LINE__, got, want, true)
#define CHECK_CONTAINS(got, want) test_check_string(__FILE__, __LINE__, got, want, false)
