// GoScript on its own, for embedding in a C program. docs/embedding.md has a complete example.
// A script belongs to one thread at a time; any number may exist side by side.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pawl_script pawl_script;

// The kinds of value that cross between C and a script: Go's bool, int, float64 and string.
typedef enum pawl_kind { PAWL_NOTHING, PAWL_BOOL, PAWL_INT, PAWL_FLOAT, PAWL_STRING } pawl_kind;

typedef struct pawl_value {
    pawl_kind kind;
    union {
        bool boolean;
        int64_t integer;
        double real;
        // Ended by a NUL. One that a script gives lasts until the callback returns or, for the
        // result of a call, until the next call.
        const char *string;
    };
} pawl_value;

enum { PAWL_MOST_ARGUMENTS = 8 };

// A C function that the script calls as host.NAME, after `import "host"`. It must not call back
// into the same script. A result of another kind than `result` makes the script panic.
typedef struct pawl_function {
    const char *name;                          // starts with a capital, as Go's exported names do
    pawl_kind parameters[PAWL_MOST_ARGUMENTS]; // up to the first PAWL_NOTHING
    pawl_kind result;
    pawl_value (*call)(void *context, const pawl_value *arguments);
} pawl_function;

// Zero is the default for every field but `source`. Only `context` has to outlive the call.
typedef struct pawl_script_desc {
    const char *source; // package main, which needs no func main
    const char *name;   // for errors; "main.go". One that ends in .gos may omit its imports.
    const pawl_function *functions;
    size_t function_count;
    void *context;       // given to the functions
    uint64_t seed;       // of math/rand
    uint64_t budget;     // jumps and calls in one pawl_script_call; 500 million
    uint32_t heap_limit; // bytes; 512 MB, which is reserved but used only as needed
} pawl_script_desc;

// Compiles the source and initialises its variables. It never returns NULL: if pawl_script_error
// then has something to say, the script can only be reloaded or closed.
pawl_script *pawl_script_open(const pawl_script_desc *desc);
void pawl_script_close(pawl_script *script);

// Why the latest open, call or reload failed, with file, line and cause; NULL if it did not.
const char *pawl_script_error(const pawl_script *script);

// Calls a function of the script. `result` may be NULL. After a panic the script is still usable.
bool pawl_script_call(pawl_script *script, const char *function, const pawl_value *arguments,
                      size_t argument_count, pawl_value *result);

// Swaps in new source and keeps the package's variables. If it fails, the old code stays.
bool pawl_script_reload(pawl_script *script, const char *source);

#ifdef __cplusplus
}
#endif
