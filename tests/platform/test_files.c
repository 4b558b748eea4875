// A project's folder, and atomic writes.
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness.h"
#include "platform/files.h"

// A temporary folder that holds `secret` and the project, `game`.
typedef struct Sandbox {
    Arena arena;
    const char *top;
    NameList made;
    FileSystem project;
} Sandbox;

static const char *made(Sandbox *box, const char *name) {
    ARRAY_PUSH_IN(&box->arena, box->made, path_join(&box->arena, box->top, name));
    return ARRAY_LAST(box->made);
}

static void sandbox_open(Sandbox *box) {
    Error error;
    *box = (Sandbox){0};
    box->top = mkdtemp(text_copy(&box->arena, TEXT("/tmp/pawl-files-XXXXXX")));
    CHECK(mkdir(made(box, "game"), 0777) == 0 && mkdir(made(box, "game/Art"), 0777) == 0);
    box->project = folder_file_system(path_resolve(&box->arena, box->made.items[0]));
    CHECK(file_write(made(box, "game-secret"), TEXT("secret"), &error));
    CHECK(file_write(made(box, "game/Art/Fox é.txt"), TEXT("fox"), &error));
}

// Fails if anything was left behind, such as a temporary file.
static void sandbox_close(Sandbox *box) {
    while (box->made.count) CHECK(remove(box->made.items[--box->made.count]) == 0);
    CHECK(remove(box->top) == 0);
    arena_free(&box->arena);
}

// The contents, or the cause of the error.
static const char *attempt(Sandbox *box, const char *path, size_t limit) {
    Text contents;
    Error error;
    if (box->project.read(box->project.context, path, limit, &box->arena, &contents, &error))
        return contents.data;
    CHECK_STRING(error.file, path);
    return text_copy(&box->arena, text_of(error.cause));
}

TEST(paths_are_read_as_windows_would_read_them) {
    Sandbox box;
    sandbox_open(&box);
    CHECK_STRING(attempt(&box, "Art/Fox é.txt", 3), "fox");
    CHECK_STRING(attempt(&box, "art\\FOX é.TXT", 3), "fox");
    CHECK_STRING(attempt(&box, "./Art/../ART//fox é.txt", 3), "fox");
    CHECK_STRING(attempt(&box, "Art/Owl.txt", 3), "no such file");
    CHECK_CONTAINS(attempt(&box, "Art/Fox é.txt", 2), "limit of 2 bytes");
    sandbox_close(&box);
}

TEST(nothing_outside_the_folder_is_read) {
    Sandbox box;
    sandbox_open(&box);
    CHECK(symlink("../game-secret", made(&box, "game/out")) == 0);
    CHECK(symlink("Art", made(&box, "game/in")) == 0);
    CHECK(mkfifo(made(&box, "game/pipe"), 0666) == 0);
    const char *escapes[] = {"../game-secret", "Art/../../game-secret", "..\\game-secret", "out",
                             box.made.items[2]};
    for (size_t i = 0; i < COUNT_OF(escapes); i++)
        CHECK_CONTAINS(attempt(&box, escapes[i], 99), "outside");
    CHECK_STRING(attempt(&box, "in/Fox é.txt", 99), "fox");
    CHECK_CONTAINS(attempt(&box, "pipe", 99), "not an ordinary file");
    sandbox_close(&box);
}

TEST(a_listing_has_files_only_in_byte_order) {
    Sandbox box;
    Error error;
    NameList names = {0};
    sandbox_open(&box);
    CHECK(file_write(made(&box, "game/a.go"), TEXT(""), &error) &&
          file_write(made(&box, "game/B.go"), TEXT(""), &error));
    box.project.list(box.project.context, "", &box.arena, &names);
    box.project.list(box.project.context, "..", &box.arena, &names);
    CHECK_INT(names.count, 2);
    CHECK_STRING(names.items[0], "B.go");
    sandbox_close(&box);
}

TEST(a_write_replaces_the_file_or_says_why_not) {
    Sandbox box;
    Error error;
    sandbox_open(&box);
    CHECK(file_write(ARRAY_LAST(box.made), TEXT("vixen"), &error));
    CHECK_STRING(attempt(&box, "Art/Fox é.txt", 99), "vixen");
    CHECK(!file_write(path_join(&box.arena, box.top, "absent/file"), TEXT("x"), &error));
    CHECK_CONTAINS(error.cause, "No such file");
    CHECK(!file_write(box.top, TEXT("x"), &error));
    CHECK_CONTAINS(error.cause, "directory");
    sandbox_close(&box);
}
