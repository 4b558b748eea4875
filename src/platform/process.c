// Processes on POSIX systems.
#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/clock.h"

extern char **environ;

enum { MOST_WORKERS = 256, MOST_OUTPUT = 4 << 20 };

typedef struct Pool {
    const Jobs *jobs;
    JobResult *results; // `status` is -1 while one runs
    size_t started, finished;
    int running;
    struct pollfd pipes[MOST_WORKERS];
    struct {
        pid_t id;
        size_t job;
    } workers[MOST_WORKERS];
} Pool;

// Whoever started this program may have left SIGCHLD ignored, which discards children's statuses.
static void keep_statuses(void) { signal(SIGCHLD, SIG_DFL); }

static int wait_for(pid_t id) {
    int status = -1;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static bool start_worker(Pool *pool) {
    int ends[2];
    if (pipe(ends) != 0) return false;
    fflush(NULL);
    pid_t id = fork();
    if (id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        close(ends[0]);
        close(ends[1]);
        int status = pool->jobs->perform(pool->jobs->context, pool->started);
        fflush(NULL);
        _exit(status);
    }
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return false;
    }
    pool->results[pool->started] = (JobResult){-1, .seconds = clock_seconds()};
    pool->pipes[pool->running] = (struct pollfd){ends[0], POLLIN};
    pool->workers[pool->running].id = id;
    pool->workers[pool->running++].job = pool->started++;
    return true;
}

static void hear_worker(Pool *pool, int worker) {
    JobResult *result = &pool->results[pool->workers[worker].job];
    char bytes[1 << 14];
    ssize_t size = read(pool->pipes[worker].fd, bytes, sizeof bytes);
    if (size > 0) buffer_append(&result->output, bytes, (size_t)size);
    if (result->output.size > MOST_OUTPUT) { // the end is what explains a failure
        memmove(result->output.data, result->output.data + MOST_OUTPUT / 2,
                result->output.size - MOST_OUTPUT / 2 + 1);
        result->output.size -= MOST_OUTPUT / 2;
    }
    if (size > 0 || (size < 0 && errno == EINTR)) return;
    close(pool->pipes[worker].fd);
    result->status = wait_for(pool->workers[worker].id);
    result->seconds = clock_seconds() - result->seconds;
    pool->pipes[worker] = pool->pipes[--pool->running];
    pool->workers[worker] = pool->workers[pool->running];
}

bool jobs_run(const Jobs *jobs, Error *error) {
    long workers = jobs->workers ? jobs->workers : sysconf(_SC_NPROCESSORS_ONLN);
    Pool pool = {jobs, memory_allocate((jobs->count + 1) * sizeof(JobResult))};
    keep_statuses();
    while (pool.finished < jobs->count) {
        while (pool.started < jobs->count && pool.running < MIN(MAX(workers, 1), MOST_WORKERS) &&
               start_worker(&pool))
            continue;
        if (pool.running == 0) break;
        if (poll(pool.pipes, (nfds_t)pool.running, -1) < 0) continue;
        for (int worker = pool.running; worker-- > 0;)
            if (pool.pipes[worker].revents) hear_worker(&pool, worker);
        for (; pool.finished < pool.started && pool.results[pool.finished].status >= 0;
             pool.finished++) {
            jobs->finish(jobs->context, pool.finished, &pool.results[pool.finished]);
            buffer_free(&pool.results[pool.finished].output);
        }
    }
    int reason = errno;
    memory_free(pool.results);
    return pool.finished == jobs->count ||
           error_set(error, "cannot start a worker: %s", strerror(reason));
}

// Gives the program a pipe as its standard input or output, and sets `own_end` to the other end.
// Returns 0, or the system's reason for failing.
static int spawn(const char *const *words, int stream, pid_t *id, int *own_end) {
    int ends[2];
    if (pipe(ends) != 0) return errno;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    int given = ends[stream == STDOUT_FILENO];
    *own_end = ends[stream != STDOUT_FILENO];
    keep_statuses();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, given, stream);
    int reason = posix_spawnp(id, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(given);
    if (reason) close(*own_end);
    return reason;
}

bool tool_run(const char *const *words, Buffer *output, Error *error) {
    pid_t id = 0;
    int heard = -1, reason = spawn(words, STDOUT_FILENO, &id, &heard);
    output->size = 0;
    if (reason)
        return error_set(error, "cannot run %s (%s); install it", words[0], strerror(reason));
    char chunk[4096];
    for (ssize_t size;
         (size = read(heard, chunk, sizeof chunk)) != 0 && (size > 0 || errno == EINTR);)
        if (size > 0) buffer_append(output, chunk, (size_t)size);
    close(heard);
    return wait_for(id) == 0 || error_set(error, "%s failed", words[0]);
}

bool child_start(const char *const *words, Child *child, Error *error) {
    signal(SIGPIPE, SIG_IGN);
    pid_t id = 0;
    int reason = spawn(words, STDIN_FILENO, &id, &child->input);
    child->id = reason ? 0 : id;
    return !reason || error_set(error, "%s", strerror(reason));
}

bool child_feed(const Child *child, Text bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t wrote = write(child->input, bytes.data + done, bytes.size - done);
        if (wrote < 0 && errno != EINTR) return false;
        done += (size_t)MAX(wrote, 0);
    }
    return true;
}

bool child_finish(Child *child) {
    close(child->input);
    return wait_for(child->id) == 0;
}

bool standard_error_is_terminal(void) { return isatty(STDERR_FILENO); }
