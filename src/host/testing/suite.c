// Finds tests, and compiles the project with one more file, which has a function to start each.
#include "host/testing/suite.h"

#include <stdio.h>

#include "base/encoding.h"
#include "host/host.h"
#include "platform/files.h"
#include "sim/sim.h"

#define STARTERS_FILE "zz_pawl_test.go"

enum { DEEPEST_FOLDER = 16, MOST_SOURCE_BYTES = 16 << 20 };

static const char *read_source(Suite *self, const char *path) {
    FileSystem files = self->project.files;
    Text text;
    Error left_to_the_compiler;
    if (!files.read(files.context, path, MOST_SOURCE_BYTES, &self->arena, &text,
                    &left_to_the_compiler))
        return "";
    return encoding_decode(&self->arena, text).data;
}

static const char *find_module(Suite *self) {
    const char *line =
        strstr(text_format(&self->arena, "\n%s", read_source(self, "go.mod")), "\nmodule");
    if (!line) return "game";
    line += strlen("\nmodule");
    line += strspn(line, " \t\"");
    return text_copy(&self->arena, (Text){line, strcspn(line, " \t\n\"")});
}

// The start of the next line that is not inside a comment or a raw string.
static const char *next_line(const char *at) {
    for (; at && *at && *at != '\n'; at += at && *at) {
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n") - 1;
        } else if (at[0] == '/' && at[1] == '*') {
            at = strstr(at + 2, "*/");
            at += at != NULL;
        } else if (*at == '`') {
            at = strchr(at + 1, '`');
        } else if (*at == '"' || *at == '\'') {
            for (char quote = *at++; *at && *at != quote;) at += at[0] == '\\' && at[1] ? 2 : 1;
        }
    }
    return at && *at ? at + 1 : NULL;
}

// As in Go, "Test" is not followed by a small letter.
static Text test_declared(const char *line) {
    if (strncmp(line, "func Test", strlen("func Test")) != 0) return (Text){0};
    Text name = {line + strlen("func "), strcspn(line + strlen("func "), " ([\n")};
    char next = name.data[strlen("Test")];
    return (next >= 'a' && next <= 'z') || text_is(name, "TestMain") ? (Text){0} : name;
}

static void add_tests(Suite *self, const char *folder, const char *path, Buffer *imports) {
    const char *source = read_source(self, path), *qualifier = "";
    if (strncmp(source, "//go:build ignore\n", strlen("//go:build ignore\n")) == 0) return;
    for (const char *line = source; line; line = next_line(line)) {
        Text name = test_declared(line);
        if (!name.size) continue;
        if (*folder && !*qualifier) {
            qualifier = text_format(&self->arena, "pawlPackage%u.", self->cases.count);
            buffer_format(imports, "import pawlPackage%u \"%s/%s\"\n", self->cases.count,
                          find_module(self), folder);
        }
        TestCase test = {
            text_format(&self->arena, "%s%s%.*s", folder, *folder ? "." : "", TEXT_ARGUMENTS(name)),
            text_format(&self->arena, "pawlTest%u", self->cases.count), path, text_of(source),
            (size_t)(name.data - source)};
        buffer_format(&self->starters,
                      "func %s() (bool, bool) { return pawlTesting.RunTest(\"%.*s\", %s%.*s) }\n",
                      test.function, TEXT_ARGUMENTS(name), qualifier, TEXT_ARGUMENTS(name));
        ARRAY_PUSH_IN(&self->arena, self->cases, test);
    }
}

static const char *under(Suite *self, const char *folder, const char *name) {
    return *folder ? text_format(&self->arena, "%s/%s", folder, name) : name;
}

static void search(Suite *self, const char *folder, int depth, Buffer *imports) {
    NameList files = {0}, folders = {0};
    self->project.files.list(self->project.files.context, folder, &self->arena, &files);
    bool may_hold_source = !strstr(folder, "testdata") && !self->project.file;
    ARRAY_EACH (file, files) {
        Text name = text_of(*file);
        if (strchr("._", name.data[0])) continue;
        if (may_hold_source &&
            (text_ends_with(name, "_test.go") || text_ends_with(name, "_test.gos")))
            add_tests(self, folder, under(self, folder, *file), imports);
        if (text_ends_with_any_case(name, ".replay"))
            ARRAY_PUSH_IN(&self->arena, self->cases, {under(self, folder, *file)});
    }
    folder_list_folders(path_join(&self->arena, self->root, folder), &self->arena, &folders);
    ARRAY_EACH (inner, folders)
        if (!strchr("._", **inner) && depth < DEEPEST_FOLDER)
            search(self, under(self, folder, *inner), depth + 1, imports);
}

static bool read_with_starters(const void *context, const char *path, size_t limit, Arena *arena,
                               Text *contents, Error *error) {
    const Suite *self = context;
    *contents = buffer_view(&self->starters);
    return strcmp(path, STARTERS_FILE) == 0 ||
           self->project.files.read(self->project.files.context, path, limit, arena, contents,
                                    error);
}

static void list_with_starters(const void *context, const char *folder, Arena *arena,
                               NameList *names) {
    const Suite *self = context;
    self->project.files.list(self->project.files.context, folder, arena, names);
    if (!*folder && self->starters.size) ARRAY_PUSH_IN(arena, *names, STARTERS_FILE);
}

static void list_folders(const void *context, const char *folder, Arena *arena, NameList *names) {
    FileSystem files = ((const Suite *)context)->project.files;
    if (files.list_folders) files.list_folders(files.context, folder, arena, names);
}

// Each starter is one line at the end of a file that the user never sees.
static void blame_signature(Suite *self, Error *error) {
    if (!text_ends_with(text_of(error->file), STARTERS_FILE) ||
        !text_starts_with(text_of(error->cause), "cannot use"))
        return;
    int line = 0;
    for (const char *at = self->starters.data; *at; at++) line += *at == '\n';
    for (uint32_t i = self->cases.count; i-- > 0;) {
        const TestCase *test = &self->cases.items[i];
        if (!test->function || line-- != error->line) continue;
        *error = (Error){0};
        error_set(error, "%s has the wrong signature; a test takes (t *testing.T)", test->name);
        error_at(error, text_format(&self->arena, "%s%s", self->project.folder, test->path),
                 test->source, test->offset);
        return;
    }
}

bool suite_open(Suite *self, Project project, const char *root, ErrorList *errors) {
    *self = (Suite){.project = project, .root = root};
    Buffer source = {0};
    buffer_string(&source, "package main\nimport pawlTesting \"testing\"\n");
    search(self, "", 0, &source);
    buffer_text(&source, buffer_view(&self->starters));
    if (self->starters.size == 0) source.size = 0;
    buffer_free(&self->starters);
    self->starters = source;
    project.files = (FileSystem){self, read_with_starters, list_with_starters, list_folders};
    project.has_tests = true;
    self->game = game_compile(project, GAME_EITHER, errors);
    ARRAY_EACH (error, *errors) blame_signature(self, error);
    return self->game;
}

void suite_close(Suite *self) {
    game_free(self->game);
    buffer_free(&self->starters);
    arena_free(&self->arena);
}

static TestStatus run_function(const Game *game, const char *name) {
    Error error;
    Assets *assets = assets_create(game_asset_files(&game->project));
    Sim *sim = sim_create_for_test(&(SimDesc){game, assets}, &error);
    bool has_failed = true, is_skipped = false;
    if (!sim || !vm_call_values(sim_vm(sim), program_find_function(game->program, name), NULL,
                                (void *[]){&has_failed, &is_skipped}, &error)) {
        char *own_frames = strstr(error.trace, "    in testing.(*T).run");
        if (own_frames) *own_frames = 0;
        fflush(stdout);
        error_print(&error);
    }
    sim_destroy(sim);
    assets_destroy(assets);
    return has_failed ? TEST_FAILED : is_skipped ? TEST_SKIPPED : TEST_PASSED;
}

TestStatus suite_run(const Suite *self, const TestCase *test) {
    if (test->function) return run_function(self->game, test->function);
    Arena arena = {0};
    HostOptions options = {self->project,
                           self->root,
                           .headless = true,
                           .step_limit = HOST_NO_LIMIT,
                           .frame_limit = HOST_NO_LIMIT,
                           .replay = text_format(&arena, "%s%s", self->project.folder, test->name)};
    bool succeeded = host_play(&options);
    arena_free(&arena);
    return succeeded ? TEST_PASSED : TEST_FAILED;
}
