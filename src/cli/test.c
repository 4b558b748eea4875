// `pawl test`: runs a project's tests, its replays and the monkey, each in a process of its own.
#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "base/table.h"
#include "cli/command.h"
#include "cli/project.h"
#include "cli/test_report.h"
#include "host/testing/monkey.h"
#include "platform/files.h"
#include "sim/sim.h"

enum { RUN, SHARD, JUNIT, JOBS, VERBOSE, MONKEY, STEPS, SEED };

typedef struct Testing {
    Arena *arena;
    HostOptions host;
    Suite suite;
    TestReport report;
    uint64_t shard, shard_count, workers, monkeys, steps;
    ARRAY(const TestCase *) chosen;
    ARRAY(uint64_t) seeds, culprits; // the monkey's; the first to find each failure
    Table failures;
    JobResult survived; // the monkey's runs that did, together
    uint64_t survivor_count;
} Testing;

static int run_case(void *context, size_t job) {
    const Testing *self = context;
    return (int)suite_run(&self->suite, self->chosen.items[job]);
}

static void finish_case(void *context, size_t job, const JobResult *result) {
    Testing *self = context;
    test_report_add(&self->report, self->chosen.items[job]->name, result);
}

static int run_monkey(void *context, size_t job) {
    const Testing *self = context;
    Error error;
    if (monkey_play(&(MonkeyRun){self->host.project, self->seeds.items[job], (uint32_t)self->steps},
                    &error))
        return TEST_PASSED;
    printf("%s:%d", error.file, error.line);
    return TEST_FAILED;
}

static void finish_monkey(void *context, size_t job, const JobResult *result) {
    Testing *self = context;
    self->survived.seconds += result->seconds;
    if (result->status == TEST_PASSED)
        self->survivor_count++;
    else if (!table_add(&self->failures, self->arena, buffer_view(&result->output))->number++)
        ARRAY_PUSH_IN(self->arena, self->culprits, self->seeds.items[job]);
}

static int shrink_monkey(void *context, size_t job) {
    const Testing *self = context;
    const char *folder = text_format(self->arena, "%s" HOST_OWN_FOLDER, self->host.project.folder);
    MonkeyRun run = {self->host.project, self->culprits.items[job], (uint32_t)self->steps};
    run.replay = text_format(self->arena, "%s/monkey-%" PRIu64 ".replay", folder, run.seed);
    Error error;
    if (!folder_create(folder, &error)) error_print(&error);
    if (monkey_play(&run, &error))
        error_set(&error, "the run failed once, and passed when repeated");
    error_print(&error);
    if (run.steps) printf("%s reproduces it in %u steps\n", run.replay, run.steps);
    return TEST_FAILED;
}

static void finish_shrinking(void *context, size_t job, const JobResult *result) {
    Testing *self = context;
    test_report_add(&self->report,
                    text_format(self->arena, "monkey/seed-%" PRIu64, self->culprits.items[job]),
                    result);
}

static bool run_monkeys(Testing *self, Error *error) {
    for (uint64_t i = self->shard - 1; i < self->monkeys; i += self->shard_count)
        ARRAY_PUSH_IN(self->arena, self->seeds, self->host.seed + i);
    int workers = (int)self->workers;
    if (!jobs_run(&(Jobs){self->seeds.count, workers, self, run_monkey, finish_monkey}, error))
        return false;
    if (self->survivor_count)
        test_report_add(&self->report,
                        text_format(self->arena, "monkey/%" PRIu64 "-of-%u-runs",
                                    self->survivor_count, self->seeds.count),
                        &self->survived);
    return jobs_run(&(Jobs){self->culprits.count, workers, self, shrink_monkey, finish_shrinking},
                    error);
}

static bool run_all(Testing *self, const char *pattern, Error *error) {
    uint64_t count = 0;
    ARRAY_EACH (test, self->suite.cases)
        if ((!pattern || strstr(test->name, pattern)) &&
            count++ % self->shard_count == self->shard - 1)
            ARRAY_PUSH_IN(self->arena, self->chosen, test);
    if (count == 0 && pattern) return error_set(error, "no test has \"%s\" in its name", pattern);
    if (count == 0 && !self->monkeys)
        puts("There are no tests here: add a _test.go or a .replay file.");
    return jobs_run(&(Jobs){self->chosen.count, (int)self->workers, self, run_case, finish_case},
                    error) &&
           run_monkeys(self, error);
}

static Status read_shard(Arguments *arguments, Testing *self) {
    const char *shard = arguments->values[SHARD], *slash = shard ? strchr(shard, '/') : NULL;
    if (!shard ||
        (slash &&
         number_parse_unsigned((Text){shard, (size_t)(slash - shard)}, &self->shard) == NUMBER_OK &&
         number_parse_unsigned(text_of(slash + 1), &self->shard_count) == NUMBER_OK &&
         self->shard >= 1 && self->shard <= self->shard_count && self->shard_count <= UINT32_MAX))
        return STATUS_DONE;
    return command_refuse_value(arguments, SHARD, "like 2/4, counting from 1");
}

static Status test(Arguments *arguments) {
    Testing self = {&arguments->arena, .shard = 1, .shard_count = 1,
                    .steps = (uint64_t)30 * SIM_STEP_RATE};
    Status status = read_shard(arguments, &self);
    if (!status) status = command_read_number(arguments, JOBS, 1, 256, &self.workers);
    if (!status) status = command_read_number(arguments, MONKEY, 1, 1000000, &self.monkeys);
    if (!status) status = command_read_number(arguments, STEPS, 1, 10000000, &self.steps);
    if (!status) status = command_read_number(arguments, SEED, 0, UINT64_MAX, &self.host.seed);
    if (status != STATUS_DONE) return status;
    if (!project_open_for_host(arguments, &self.host)) return STATUS_FAULT;

    ErrorList errors = {0};
    Error error;
    self.report = (TestReport){self.host.title, arguments->values[VERBOSE]};
    if (suite_open(&self.suite, self.host.project, self.host.root, &errors)) {
        if (!run_all(&self, arguments->values[RUN], &error)) ARRAY_PUSH(errors, error);
        if (!test_report_finish(&self.report, arguments->values[JUNIT], &error))
            ARRAY_PUSH(errors, error);
    }
    ARRAY_EACH (each, errors) error_print(each);
    status = errors.count || self.report.failed ? STATUS_FAULT : STATUS_DONE;
    suite_close(&self.suite);
    ARRAY_FREE(errors);
    return status;
}

const Command command_test = {
    .name = "test",
    .operand = "[DIR]",
    .summary = "Run a game's _test.go files and its replays.",
    .example = "pawl test examples/pong --monkey 20 --junit results.xml",
    .options =
        {
            [RUN] = {"--run", "TEXT", "only the tests with this in their names"},
            [SHARD] = {"--shard", "I/N", "only the Ith of N equal shares, counting from 1"},
            [JUNIT] = {"--junit", "F.xml", "write the results as JUnit XML"},
            [JOBS] = {"--jobs", "N", "tests at once; one for each core if omitted"},
            [VERBOSE] = {"--verbose", NULL, "show what passing tests print too"},
            [MONKEY] = {"--monkey", "N",
                        "also play N random runs, and shrink any panic to a replay"},
            [STEPS] = {"--steps", "N", "the length of each random run; 3600 if omitted"},
            [SEED] = {"--seed", "N", "the seed of the first random run; 0 if omitted"},
        },
    .perform = test,
};
