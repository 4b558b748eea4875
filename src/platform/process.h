// Other processes: copies of this one that share out jobs, and a program that is fed through a
// pipe.
#pragma once

#include "base/error.h"

typedef struct JobResult {
    int status;    // what the job returned, or 128 and a signal's number
    Buffer output; // its standard output and error together
    double seconds;
} JobResult;

typedef struct Jobs {
    size_t count;
    int workers; // at once; 0 for one to each core
    void *context;
    int (*perform)(void *context, size_t job);                          // in a process of its own
    void (*finish)(void *context, size_t job, const JobResult *result); // here, in order of job
} Jobs;

bool jobs_run(const Jobs *jobs, Error *error);

typedef struct Child {
    int id, input;
} Child;

// `words` is a program on PATH and its arguments, ended by NULL. No shell sees them.
bool child_start(const char *const *words, Child *child, Error *error);
// False if it has stopped reading.
bool child_feed(const Child *child, Text bytes);
// Ends its input, waits, and says whether it succeeded.
bool child_finish(Child *child);

bool standard_error_is_terminal(void);
