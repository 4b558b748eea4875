// The two names of Android's C library that glibc lacks.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
int *__errno(void);
void __assert2(const char *file, int line, const char *function, const char *condition);

int *__errno(void) { return &errno; }

void __assert2(const char *file, int line, const char *function, const char *condition) {
    fprintf(stderr, "%s:%d: %s: %s\n", file, line, function, condition);
    abort();
}
// NOLINTEND(bugprone-reserved-identifier)
