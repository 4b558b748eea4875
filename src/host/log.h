// The newest lines that a game printed, and the host's notes and errors, for whoever drives it.
#pragma once

#include "base/text.h"

enum { LOG_MOST_LINES = 1000, LOG_LONGEST_LINE = 1000 };

typedef struct LogLine {
    const char *kind; // "print", "note" or "error"
    uint64_t step;
    uint32_t size;
    char text[LOG_LONGEST_LINE];
} LogLine;

// The zero value is empty.
typedef struct Log {
    LogLine *lines; // a ring
    uint64_t count; // of all lines ever
    bool is_open;   // the last line has not ended
} Log;

// `kind` is a literal. A longer line than the limit is cut.
void log_add(Log *log, const char *kind, uint64_t step, Text text);
void log_free(Log *log);

static inline uint64_t log_first(const Log *log) {
    return log->count - MIN(log->count, LOG_MOST_LINES);
}
static inline LogLine *log_line(const Log *log, uint64_t number) {
    return &log->lines[number % LOG_MOST_LINES];
}
