// The conventions of Android, where what is printed goes nowhere unless it is sent to the log.
#include "platform/system.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "platform/library.h"

enum { PRIORITY_INFO = 4 };

static void *copy_to_log(void *lines) {
    static const LibraryFunction function = {"__android_log_write"};
    int (*write_log)(int priority, const char *tag, const char *text);
    Error missing;
    bool has_log =
        library_load((Library){"liblog.so", "", &function, 1}, (void *)&write_log, &missing);
    for (char line[1024]; fgets(line, sizeof line, lines);) {
        line[strcspn(line, "\n")] = 0;
        if (has_log) write_log(PRIORITY_INFO, "pawl", line);
    }
    return NULL;
}

static void start_logging(void) {
    int ends[2];
    pthread_t thread;
    if (pipe(ends) != 0 || pthread_create(&thread, NULL, copy_to_log, fdopen(ends[0], "r")) != 0)
        return;
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
}

// One process may start many activities.
char **system_start(Arena *arena, char **argv) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_logging);
    return (void)arena, argv;
}

// The log has it.
void system_alert(const char *title, const Error *error) { (void)title, (void)error; }
