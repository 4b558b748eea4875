// Prints results in the manner of `go test`, and gathers them as JUnit XML.
#include "cli/test_report.h"

#include <stdio.h>

#include "platform/files.h"

// XML has no way to write most control characters, or bytes that are not UTF-8.
static void write_escaped(Buffer *out, Text text) {
    while (text.size > 0) {
        uint32_t character;
        size_t size = (size_t)utf8_decode(text, &character);
        if ((character < ' ' && character != '\n' && character != '\t') ||
            (character >= UTF8_REPLACEMENT && character <= 0xFFFF))
            buffer_string(out, "&#xFFFD;");
        else if (character < 128 && strchr("<>&\"", (int)character))
            buffer_format(out, "&#%u;", character);
        else
            buffer_append(out, text.data, size);
        text = text_after(text, size);
    }
}

static Text take_line(Text *text) {
    const char *end = memchr(text->data, '\n', text->size);
    Text line = {text->data, end ? (size_t)(end - text->data) : text->size};
    size_t taken = line.size + (end != NULL);
    *text = (Text){text->data + taken, text->size - taken};
    return line;
}

static void write_case(TestReport *report, const char *name, const JobResult *result) {
    Buffer *out = &report->cases;
    buffer_string(out, "    <testcase classname=\"");
    write_escaped(out, text_of(report->name));
    buffer_string(out, "\" name=\"");
    write_escaped(out, text_of(name));
    buffer_format(out, "\" time=\"%.3f\"", result->seconds);
    if (result->status == TEST_PASSED) {
        buffer_string(out, "/>\n");
        return;
    }
    const char *element = result->status == TEST_SKIPPED ? "skipped" : "failure";
    Text rest = buffer_view(&result->output), message = take_line(&rest);
    while (text_starts_with(message, "=== RUN")) message = take_line(&rest);
    buffer_format(out, ">\n      <%s message=\"", element);
    write_escaped(out, message);
    buffer_string(out, "\">");
    write_escaped(out, buffer_view(&result->output));
    buffer_format(out, "</%s>\n    </testcase>\n", element);
}

void test_report_add(TestReport *report, const char *name, const JobResult *result) {
    bool has_passed = result->status == TEST_PASSED, is_skipped = result->status == TEST_SKIPPED;
    ++*(has_passed ? &report->passed : is_skipped ? &report->skipped : &report->failed);
    report->seconds += result->seconds;
    write_case(report, name, result);
    printf("--- %s: %s (%.2fs)\n",
           has_passed   ? "PASS"
           : is_skipped ? "SKIP"
                        : "FAIL",
           name, result->seconds);
    for (Text rest = buffer_view(&result->output);
         rest.size > 0 && (!has_passed || report->is_verbose);) {
        Text line = take_line(&rest);
        printf("    %.*s\n", TEXT_ARGUMENTS(line));
    }
    if (result->status > 128) printf("    the test was ended by signal %d\n", result->status - 128);
    fflush(stdout);
}

bool test_report_finish(TestReport *report, const char *junit_path, Error *error) {
    printf("%u passed, %u failed, %u skipped\n", report->passed, report->failed, report->skipped);
    Buffer xml = {0};
    buffer_string(&xml,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"");
    write_escaped(&xml, text_of(report->name));
    buffer_format(&xml,
                  "\" tests=\"%u\" failures=\"%u\" errors=\"0\" skipped=\"%u\" time=\"%.3f\">\n%s",
                  report->passed + report->failed + report->skipped, report->failed,
                  report->skipped, report->seconds, buffer_view(&report->cases).data);
    buffer_string(&xml, "  </testsuite>\n</testsuites>\n");
    bool succeeded = !junit_path || file_write_as(junit_path, ".xml", buffer_view(&xml), error);
    buffer_free(&xml);
    buffer_free(&report->cases);
    return succeeded;
}
