// Other processes: copies of this one that share out jobs, and programs that are heard or fed
// through a pipe.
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

// Runs a program from PATH to its end. `words` are its name and arguments, ended by NULL, and no
// shell sees them. Its standard output goes to `output`, and its standard error is ours. False,
// with an error, if it cannot be started or fails.
bool tool_run(const char *const *words, Buffer *output, Error *error);
#define TOOL_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Child {
    int id, input;
} Child;

// Starts a program that reads what it is fed. `words` are as for tool_run.
bool child_start(const char *const *words, Child *child, Error *error);
// False if it has stopped reading.
bool child_feed(const Child *child, Text bytes);
// Ends its input, waits, and says whether it succeeded.
bool child_finish(Child *child);

bool standard_error_is_terminal(void);
