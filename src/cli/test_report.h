// The results of `pawl test`, as text while it runs and as JUnit XML at the end.
#pragma once

#include "host/testing/suite.h"
#include "platform/process.h"

// Start with the first two set and the rest zero.
typedef struct TestReport {
    const char *name;
    bool is_verbose;
    uint32_t passed, failed, skipped;
    double seconds;
    Buffer cases; // XML
} TestReport;

// A status that is not a TestStatus is a failure.
void test_report_add(TestReport *report, const char *name, const JobResult *result);
// Prints the totals, writes the XML if there is a path, and frees the report.
bool test_report_finish(TestReport *report, const char *junit_path, Error *error);
