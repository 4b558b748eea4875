// Which files make a program: packages, imports, .gos files and encodings.
#include "front_end.h"

static const char widget_path[] = "host/pawl/widget/widget.go";
static const char widget[] =
    "package widget\nimport \"internal/gear\"\nvar Teeth = gear.Count\nfunc Native(int) int\nfunc "
    "Broken() int { return \"\" }\nfunc Sound() int { return 1 }\n";
static const char gear_path[] = "host/internal/gear/gear.go",
                  gear[] = "package gear; const Count = 9";

static const char *package_order(Unit *unit) {
    const char *order = "";
    ARRAY_EACH (package, unit->packages)
        if (!(*package)->is_library)
            order = text_format(&unit->arena, "%s%s ", order, (*package)->path);
    return order;
}

TEST(a_package_is_all_its_source_files_but_tests_and_hidden_ones) {
    Unit *unit = front_end_accept(
        FILES(".swap.go", "?", "_old.go", "?", "a.go", "package main; var A = B", "a_test.go", "?",
              "b.GOS", "var B = 1", "notes.txt", "?", "tool.go", "//go:build ignore\n\n?"));
    CHECK_INT(unit->main->symbols.count, 2);
    CHECK_STRING(unit->packages.items[0]->path, "runtime");
    CHECK_CONTAINS(front_end_errors(FILES("notes.txt", "")), "no .go or .gos files");
    CHECK_CONTAINS(front_end_errors(FILES("a.go", "package main", "b.go", "package game")),
                   "b.go:1:9: package game; expected package main");
    CHECK_CONTAINS(front_end_errors(FILES("a.go", "func f() {}")),
                   "package statement must be first");
}

TEST(imports_belong_to_one_file) {
    CHECK_CONTAINS(front_end_errors(FILES("a.go", "package main; import \"lib\"; var _ = lib.X",
                                          "b.go", "package main; var _ = lib.X", "lib/l.go",
                                          "package lib; var X int")),
                   "b.go:1:23: undefined: lib");
}

TEST(without_go_mod_a_folder_is_one_package_under_any_prefix) {
    Unit *unit = front_end_accept(FILES("main.go",
                                        "package main; import (a \"ai\"; b \"game/ai\"; "
                                        "\"x/ai/path\"); var _ a.T = b.T{}; var _ = path.N",
                                        "ai/ai.go", "package ai; import _ \"zoo\"; type T struct{}",
                                        "ai/path/p.go", "package path; const N = 1", "zoo/z.go",
                                        "package zoo"));
    CHECK_STRING(package_order(unit), "main/ai/path main/zoo main/ai main ");
}

TEST(with_go_mod_no_other_module_path_imports_a_folder) {
    static const char module[] =
        "\xEF\xBB\xBF// a game\r\nmodule example.com/pong\r\n\r\ngo 1.26\r\n";
    Unit *unit = front_end_accept(FILES("go.mod", module, "main.go",
                                        "package main; import . \"example.com/pong/ai\"; var _ T",
                                        "ai/ai.go", "package ai; type T int"));
    CHECK_STRING(package_order(unit), "main/ai main ");
    CHECK_CONTAINS(
        front_end_errors(FILES("go.mod", module, "main.go", "package main; import \"x/ai\"",
                               "ai/ai.go", "package ai")),
        "imported as \"example.com/pong/FOLDER\"");
}

TEST(an_import_cycle_is_spelled_out) {
    CHECK_STRING(front_end_errors(FILES("main.gos", "import \"a\"", "a/a.gos", "import \"b\"",
                                        "b/b.gos", "import \"a\"")),
                 "b/b.gos:1:8: import cycle not allowed: main/a imports main/b imports main/a\n");
}

TEST(an_import_cannot_leave_the_project) {
    CHECK_CONTAINS(front_end_errors(FILES("main.gos", "import \"../other\"")),
                   "invalid import path");
    CHECK_CONTAINS(front_end_errors(FILES("main.gos", "import \"a/../../other\"")),
                   "invalid import path");
    CHECK_CONTAINS(front_end_errors(FILES("main.gos", "import \"/other\"")), "invalid import path");
}

TEST(a_package_keeps_its_unexported_names) {
    static const char lib[] = "package lib; type T struct{ hp int }; func (T) heal() {}; var n "
                              "int; type I interface{ heal() }";
    CHECK_CONTAINS(
        front_end_errors(FILES("main.gos", "import \"lib\"; var _ = lib.n", "lib/l.go", lib)),
        "name n not exported by package lib");
    CHECK_CONTAINS(
        front_end_errors(FILES("main.gos", "import \"lib\"; var _ = lib.T{}.hp", "lib/l.go", lib)),
        "cannot refer to unexported field hp");
    CHECK_CONTAINS(
        front_end_errors(FILES("main.gos", "import \"lib\"; var _ = lib.T{1}", "lib/l.go", lib)),
        "implicit assignment to unexported field hp");
    CHECK_CONTAINS(
        front_end_errors(FILES("main.gos",
                               "import \"lib\"; type U int; func (U) heal() {}; var _ lib.I = U(0)",
                               "lib/l.go", lib)),
        "missing method heal");
    front_end_accept(FILES("main.gos", "import \"lib\"; type U struct{ lib.T }; var _ lib.I = U{}",
                           "lib/l.go", lib));
}

TEST(only_libraries_import_internal_library_packages) {
    CHECK_CONTAINS(front_end_errors(FILES("main.gos", "import \"internal/gear\"", gear_path, gear)),
                   "use of internal package");
    front_end_accept(FILES("main.gos", "import \"game/internal/ai\"", "internal/ai/a.gos", ""));
    CHECK_CONTAINS(
        front_end_errors(FILES("main.gos", "import \"ai/internal\"", "ai/internal/a.gos", "")),
        "use of internal package");
}

TEST(a_library_body_is_checked_only_when_asked_for) {
    Unit *unit = front_end_accept(
        FILES("main.gos", "import \"pawl/widget\"", widget_path, widget, gear_path, gear));
    Package *package = unit_find_package(unit, "pawl/widget");
    CHECK_INT(constant_bits(package->initialisers.items[0].value->constant), 9);
    CHECK(unit_check_body(unit, unit_find_symbol(unit, package, "Sound")->function));
    CHECK(unit_check_body(unit, unit_find_symbol(unit, package, "Native")->function));
    CHECK_INT(unit->errors->count, 0);
    CHECK(!unit_check_body(unit, unit_find_symbol(unit, package, "Broken")->function));
    CHECK_INT(unit->errors->items[0].line, 5);
}

TEST(a_gos_file_may_omit_imports_and_leave_names_unused) {
    static const char source[] = "package main\nfunc f() {\n\tunused := widget.Teeth\nidle:\n}\n";
    Unit *unit = front_end_accept(FILES("main.gos", source, widget_path, widget, gear_path, gear));
    CHECK(ARRAY_LAST(unit->packages) == unit->main);
    CHECK(unit_find_package(unit, "pawl/widget"));
    CHECK_CONTAINS(front_end_errors(FILES("main.go", source, widget_path, widget, gear_path, gear)),
                   "label idle defined and not used");
    unit = front_end_accept(
        FILES("main.gos", "var widget struct{ N int }; var _ = widget.N", widget_path, widget));
    CHECK(!unit_find_package(unit, "pawl/widget"));
}

static Text as_utf16(Buffer *out, Text text, bool big_endian) {
    out->size = 0;
    for (size_t at = 0; at < text.size;) {
        uint32_t character;
        at += (size_t)utf8_decode((Text){text.data + at, text.size - at}, &character);
        uint32_t units[] = {character > 0xFFFF ? 0xD7C0 + (character >> 10) : character,
                            0xDC00 + (character & 0x3FF)};
        for (int i = 0; i < (character > 0xFFFF ? 2 : 1); i++) {
            buffer_byte(out, (char)(units[i] >> (big_endian ? 8 : 0)));
            buffer_byte(out, (char)(units[i] >> (big_endian ? 0 : 8)));
        }
    }
    return buffer_view(out);
}

TEST(every_encoding_reads_like_clean_utf8) {
    static const char expected[] = "main.go:4:16: cannot use été (untyped string constant "
                                   "\"🎮\\n\") as int value in variable declaration\n";
    Text marked = TEXT("\xEF\xBB\xBFpackage main\r\nconst été = `🎮\r\n`\r\nvar 速 int =  été\r\n");
    Text bare = {marked.data + 3, marked.size - 3};
    CHECK_STRING(front_end_errors_in("main.go", marked), expected);
    CHECK_STRING(front_end_errors_in("main.go", bare), expected);
    Buffer wide = {0};
    for (int form = 0; form < 4; form++)
        CHECK_STRING(
            front_end_errors_in("main.go", as_utf16(&wide, form & 1 ? marked : bare, form & 2)),
            expected);
    buffer_free(&wide);
    CHECK_CONTAINS(front_end_errors_in("main.gos", TEXT("// caf\xE9\n")),
                   "1:7: invalid UTF-8 encoding");
    CHECK_CONTAINS(front_end_errors_in("main.gos", TEXT("var x\0")), "1:6: invalid NUL character");
}

TEST(a_name_is_exported_by_any_upper_case_letter) {
    static const char lib[] = "var Ωmega, ωmega, 速 int";
    front_end_accept(FILES("main.gos", "import \"lib\"; var _ = lib.Ωmega", "lib/l.gos", lib));
    CHECK_CONTAINS(
        front_end_errors(FILES("main.gos", "import \"lib\"; var _ = lib.ωmega", "lib/l.gos", lib)),
        "not exported");
    CHECK_CONTAINS(
        front_end_errors(FILES("main.gos", "import \"lib\"; var _ = lib.速", "lib/l.gos", lib)),
        "not exported");
}
