// Without the NDK, Pawl is compiled against glibc's headers and runs on Android's C library. On
// arm64 the two agree on the structs and constants that Pawl uses (glibc's mutex is only larger).
// These are the names that glibc's headers call and Android lacks.
#include <stdarg.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
int *__errno(void);
_Noreturn void __assert2(const char *file, int line, const char *function, const char *condition);
int vsscanf(const char *text, const char *format, va_list values);

int *__errno_location(void);
_Noreturn void __assert_fail(const char *condition, const char *file, unsigned line,
                             const char *function);
int __isoc99_sscanf(const char *text, const char *format, ...);

int *__errno_location(void) { return __errno(); }

void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
    __assert2(file, (int)line, function, condition);
}

int __isoc99_sscanf(const char *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int count = vsscanf(text, format, values);
    va_end(values);
    return count;
}
// NOLINTEND(bugprone-reserved-identifier)
