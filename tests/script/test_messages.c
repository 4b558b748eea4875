// How the front end words, orders and limits its errors.
#include "front_end.h"
#include "script/syntax/limits.h"

static const char *errors_of(const char *source) {
    return front_end_errors(FILES("main.gos", source));
}

TEST(an_error_shows_its_line_with_a_caret) {
    errors_of("func main() {\n\tvar hp int = \"full\"\n}\n");
    Buffer out = {0};
    error_write(&front_end_error_list()->items[0], &out);
    CHECK_STRING(out.data, "main.gos:2:15: cannot use \"full\" (untyped string constant) as int "
                           "value in variable declaration\n"
                           "    \tvar hp int = \"full\"\n"
                           "    \t             ^\n");
    buffer_free(&out);
}

TEST(a_misspelt_name_gets_a_suggestion) {
    CHECK_CONTAINS(errors_of("func f(speed int) int { return sped }"),
                   "undefined: sped (did you mean speed?)");
    CHECK_CONTAINS(errors_of("var x flaot64"), "(did you mean float64?)");
    CHECK_CONTAINS(errors_of("type A struct{ Pos int }; type B struct{ A }; var _ = B{}.pos"),
                   "(did you mean Pos?)");
    CHECK_CONTAINS(errors_of("type T int; func (T) Update() {}; var _ = T(0).Updte"),
                   "(did you mean Update?)");
    CHECK_CONTAINS(errors_of("type T struct{ Width int }; var _ = T{Widht: 1}"),
                   "(did you mean Width?)");
    CHECK_CONTAINS(errors_of("func f() { outer: for { break outre } }"), "(did you mean outer?)");
    CHECK_STRING(errors_of("var _ = zebra"), "main.gos:1:9: undefined: zebra\n");
}

TEST(a_misspelt_or_forgotten_package_gets_a_suggestion) {
    static const char path[] = "host/pawl/widget/w.go", widget[] = "package widget; func Spin()";
    CHECK_CONTAINS(
        front_end_errors(FILES("main.go", "package main; var _ = widget.Spin", path, widget)),
        "undefined: widget (did you mean to import \"pawl/widget\"?)");
    CHECK_CONTAINS(
        front_end_errors(FILES("main.go", "package main; import \"widget\"", path, widget)),
        "cannot find package widget (did you mean pawl/widget?)");
    CHECK_CONTAINS(front_end_errors(FILES("main.gos", "var _ = widget.spin", path, widget)),
                   "undefined: widget.spin (did you mean Spin?)");
}

TEST(what_goscript_leaves_out_says_what_to_do_instead) {
    CHECK_CONTAINS(errors_of("func f() { go f() }"),
                   "1:12: goroutines are not available in GoScript: call");
    CHECK_CONTAINS(errors_of("var c chan int"), "1:7: channels are not available in GoScript");
    CHECK_CONTAINS(errors_of("func f() { x := <-c }"), "channels are not available");
    CHECK_CONTAINS(errors_of("func f() { c <- 1 }"), "channels are not available");
    CHECK_CONTAINS(errors_of("func f() { close(c) }"), "channels are not available");
    CHECK_CONTAINS(errors_of("func f() { select {} }"), "select is not available");
    CHECK_CONTAINS(errors_of("import \"unsafe\""),
                   "package unsafe is not available in GoScript: copy");
    CHECK_CONTAINS(errors_of("import \"C\""), "cgo is not available");
    CHECK_CONTAINS(errors_of("import \"os/exec\""),
                   "package os/exec is not available in GoScript; the standard packages are");
}

TEST(errors_come_in_source_order_without_their_consequences) {
    CHECK_STRING(
        errors_of(
            "func f() {\n\tx := missing\n\tx.y[1] = x + 1\n}\nvar v Absent\nvar w int = v.z\n"),
        "main.gos:2:7: undefined: missing\nmain.gos:5:7: undefined: Absent\n");
}

TEST(the_parser_goes_on_after_a_syntax_error) {
    CHECK_STRING(errors_of("func f() {\n\tx := )\n\tif x {\n\t\tg(1 2)\n\t}\n\ty := 1\n}\ntype T "
                           "struct {\n\ta int,\n}\n"),
                 "main.gos:2:7: syntax error: unexpected ), expected expression\n"
                 "main.gos:4:7: syntax error: unexpected literal 2 in argument list; possibly "
                 "missing comma or )\n"
                 "main.gos:9:7: syntax error: unexpected comma in struct type; possibly missing "
                 "semicolon or newline or }\n");
}

TEST(a_run_reports_only_its_first_errors) {
    const char *lines[] = {"var _ = missing\n", "var _ = )\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Buffer source = {0};
        for (int line = 0; line < 1000; line++) buffer_string(&source, lines[i]);
        errors_of(source.data);
        buffer_free(&source);
        CHECK_INT(front_end_error_list()->count, LIMIT_ERRORS);
        CHECK_INT(ARRAY_LAST(*front_end_error_list()).line, LIMIT_ERRORS);
    }
}

// Checks `prefix`, `count` of `open`, `middle`, as many of `close`, and `suffix`.
static const char *errors_of_nested(int count, const char *const parts[5]) {
    Buffer source = {0};
    for (int part = 0; part < 5; part++)
        for (int i = 0; i < (part % 2 ? count : 1); i++) buffer_string(&source, parts[part]);
    const char *errors = errors_of(source.data);
    buffer_free(&source);
    return errors;
}

TEST(nesting_and_chains_are_accepted_up_to_a_limit) {
    static const char *const shapes[][5] = {
        {"var _ = ", "(", "1", ")", ""},
        {"var _ = ", "- ", "1", "", ""},
        {"var x int; var _ = ", "x + ", "1", "", ""},
        {"type T struct{ n *T }; var t T; var _ = t", ".n", "", "", ""},
        {"type T []T; var _ = T", "{", "", "}", ""},
        {"func f() ", "{", "", "}", ""},
        {"func f(b bool) { ", "if b {} else ", "{}", "", "}"},
        {"func f() { ", "_: ", "f()", "", "}"},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        CHECK_STRING(errors_of_nested(LIMIT_NESTING - 10, shapes[i]), "");
        CHECK_CONTAINS(errors_of_nested(LIMIT_NESTING + 10, shapes[i]), "levels deep");
        CHECK_CONTAINS(errors_of_nested(100000, shapes[i]), "levels deep");
    }
    const char *slices[] = {"var _ ", "[]", "int", "", ""};
    CHECK_STRING(errors_of_nested(LIMIT_TYPE_NESTING, slices), "");
    CHECK_CONTAINS(errors_of_nested(LIMIT_TYPE_NESTING + 1, slices), "this type is too complex");
    CHECK_CONTAINS(
        errors_of_nested(LIMIT_NUMBER_LENGTH, (const char *[]){"const _ = 0.", "1", "", "", ""}),
        "excessively long constant");
    CHECK_CONTAINS(
        errors_of_nested(LIMIT_FILE_SIZE / 8, (const char *[]){"\n", "        ", "", "", ""}),
        "larger than the limit");
}

// `format` declares link %1$d in terms of link %2$d, the next; `last` declares the final one.
static const char *errors_of_chain(int count, const char *format, const char *last) {
    Buffer source = {0};
    for (int i = 0; i < count; i++) buffer_format(&source, format, i, i + 1);
    buffer_format(&source, last, count);
    const char *errors = errors_of(source.data);
    buffer_free(&source);
    return errors;
}

TEST(declarations_that_would_explode_are_refused) {
    CHECK_STRING(errors_of_chain(500, "const c%1$d = c%2$d + 1\n", "const c%d = 0"), "");
    CHECK_CONTAINS(errors_of_chain(20000, "var v%1$d = v%2$d\n", "var v%d = 0"),
                   "depend on later ones");
    CHECK_CONTAINS(errors_of_chain(20000, "type T%1$d T%2$d\n", "type T%d int"),
                   "depend on later ones");
    CHECK_CONTAINS(errors_of_chain(20000, "type T%1$d struct{ T%2$d }\n", "type T%d int"),
                   "nested more than");
    CHECK_CONTAINS(errors_of_chain(60, "type A%1$d = struct{ a, b A%2$d }\n", "type A%d = int"),
                   "too complex");
    CHECK_CONTAINS(errors_of_chain(60, "const s%1$d = s%2$d + s%2$d\n", "const s%d = \"ab\""),
                   "constant strings add up");
    CHECK_CONTAINS(errors_of_chain(60, "const f%1$d = f%2$d * f%2$d\n", "const f%d = 1e300"),
                   "constant multiplication overflow");
    CHECK_CONTAINS(errors_of_chain(60, "type G%1$d[T any] struct{ a G%2$d[[]T]; b G%2$d[*T] }\n",
                                   "type G%d[T any] int"),
                   "too complex");
}
