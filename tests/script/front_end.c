// The in-memory projects of the front end's tests.
#include "front_end.h"

enum { MOST_FILES = 16 };

static Unit *unit;
static ErrorList errors;
static Buffer report;
static EmbeddedFile project_files[MOST_FILES], host_files[MOST_FILES];
static EmbeddedFolder project = {project_files}, host = {host_files};

static const char *load(void) {
    unit_free(unit);
    errors.count = 0;
    report.size = 0;
    unit = unit_load(&(ProgramDesc){.project = embedded_file_system(&project),
                                    .packages = embedded_file_system(&host)},
                     &errors);
    CHECK(!unit == (errors.count > 0));
    ARRAY_EACH (error, errors)
        buffer_format(&report, "%s:%d:%d: %s\n", error->file, error->line, error->column,
                      error->cause);
    return buffer_view(&report).data;
}

const char *front_end_errors(const char *const *files) {
    project.count = host.count = 0;
    for (; *files; files += 2) {
        CHECK(project.count < MOST_FILES && host.count < MOST_FILES);
        if (text_starts_with(text_of(files[0]), "host/"))
            host_files[host.count++] =
                (EmbeddedFile){files[0] + strlen("host/"), text_of(files[1])};
        else
            project_files[project.count++] = (EmbeddedFile){files[0], text_of(files[1])};
    }
    return load();
}

const char *front_end_errors_in(const char *path, Text source) {
    project_files[0] = (EmbeddedFile){path, source};
    project.count = 1;
    host.count = 0;
    return load();
}

Unit *front_end_accept(const char *const *files) {
    CHECK_STRING(front_end_errors(files), "");
    return unit;
}

const ErrorList *front_end_error_list(void) { return &errors; }
