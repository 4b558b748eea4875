// The world through its script package. Each program in worlds/ says in its own comments, those
// indented and not ending in a full stop, what it prints.
#include "base/heap.h"
#include "harness.h"
#include "rig.h"

static void keep(void *host, Text text) { buffer_text(host, text); }

static void expected_output(Text source, Buffer *out) {
    for (const char *at = source.data; (at = strstr(at, "\n\t// "));) {
        Text line = {at + strlen("\n\t// "), strcspn(at + strlen("\n\t// "), "\n") + 1};
        if (!text_ends_with(line, ".\n")) buffer_text(out, line);
        at++;
    }
}

static void check_program(const char *name, bool torture) {
    Arena arena = {0};
    Project project = rig_project(&arena, "tests/sim/worlds");
    project.file = name;
    ErrorList errors = {0};
    Buffer printed = {0}, expected = {0};
    Error error;
    Text source;
    CHECK(project.files.read(project.files.context, name, 1 << 20, &arena, &source, &error));
    expected_output(source, &expected);
    Game *game = game_compile(project, GAME_SCRIPT, &errors);
    ARRAY_EACH (each, errors) error_write(each, &printed);
    Vm *vm = game
                 ? vm_create(game->program,
                             &(VmDesc){.host = &printed, .print = keep, .torture = torture}, &error)
                 : NULL;
    if (game && (!vm || !vm_call(vm, game->main, NULL, &error))) error_write(&error, &printed);
    CHECK_STRING(printed.data, expected.data);
    vm_destroy(vm);
    game_free(game);
    buffer_free(&printed);
    buffer_free(&expected);
    arena_free(&arena);
}

TEST(random_changes_agree_with_a_model) { check_program("storage.gos", true); }
TEST(changes_wait_for_a_query_to_end_and_ids_never_return) {
    check_program("deferring.gos", false);
}
TEST(observers_run_at_once_and_expand_bundles) { check_program("observers.gos", true); }
TEST(transforms_compose_down_the_tree) { check_program("transforms.gos", true); }
