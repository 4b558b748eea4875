// A ring of lines.
#include "host/log.h"

void log_add(Log *log, const char *kind, uint64_t step, Text text) {
    if (!log->lines) log->lines = memory_allocate(LOG_MOST_LINES * sizeof(LogLine));
    while (text.size > 0) {
        if (!log->is_open || strcmp(log_line(log, log->count - 1)->kind, kind) != 0) {
            LogLine *fresh = log_line(log, log->count++);
            fresh->kind = kind;
            fresh->step = step;
            fresh->size = 0;
        }
        LogLine *line = log_line(log, log->count - 1);
        const char *end = memchr(text.data, '\n', text.size);
        size_t size = end ? (size_t)(end - text.data) : text.size;
        size_t kept = MIN(size, sizeof line->text - line->size);
        memcpy(line->text + line->size, text.data, kept);
        line->size += (uint32_t)kept;
        log->is_open = !end;
        size += end != NULL;
        text = text_after(text, size);
    }
}

void log_free(Log *log) { memory_free(log->lines); }
