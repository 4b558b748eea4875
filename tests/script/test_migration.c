// Carrying state from old code to new. Each test runs Play under the old code, migrates, and
// checks what Show prints under the new, with a collection at every allocation.
#include "runner.h"

// What Show printed, then the notes.
static const char *after_reload(const char *old_source, const char *new_source) {
    static char text[4096];
    Runner old, new;
    ErrorList notes = {0};
    Error error;
    runner_open(&old, old_source, (RunnerDesc){0});
    CHECK_STRING(runner_call(&old, "Play"), "");
    if (!runner_open(&new, new_source, (RunnerDesc){.torture = true}))
        CHECK_STRING(new.printed.data, "");
    CHECK(vm_migrate(old.vm, new.vm, NULL, 0, &notes, &error));
    runner_close(&old);
    runner_call(&new, "Show");
    ARRAY_EACH (note, notes) buffer_format(&new.printed, "\n! %s", note->cause);
    strncpy(text, new.printed.data, sizeof text - 1);
    ARRAY_FREE(notes);
    runner_close(&new);
    return text;
}

#define SHOW(...) "\nfunc Show() { fmt.Printf(" #__VA_ARGS__ ") }"

TEST(fields_follow_their_names_through_every_container) {
    CHECK_STRING(
        after_reload(
            "type P struct{ A int8; Gone string; B float32; Name string }\n"
            "var one P\nvar list []P\nvar byName map[string]P\nvar keyed map[P]int\n"
            "var boxed any\nvar row [2]P\n"
            "func Play() { one = P{-3, \"x\", 1.5, fmt.Sprint(7)}; list = []P{{}, one}\n"
            "byName = map[string]P{\"k\": one}; keyed = map[P]int{one: 9}; boxed = one; row[1] = "
            "one }",
            "type P struct{ Name string; Added bool; B float64; A int64 }\n"
            "var boxed any\nvar row [3]P\nvar keyed map[P]int\nvar byName map[string]P\nvar list "
            "[]P\nvar one P" SHOW("%v %v %v %v %v %v", one, list, byName, keyed[one], boxed, row)),
        "{7 false 1.5 -3} [{ false 0 0} {7 false 1.5 -3}] map[k:{7 false 1.5 -3}] 9 {7 false 1.5 "
        "-3} "
        "[{ false 0 0} {7 false 1.5 -3} { false 0 0}]");
}

TEST(cycles_and_sharing_survive_a_renamed_type) {
    CHECK_STRING(
        after_reload(
            "type Node struct{ Next *Node; N int32 }\nvar ring, same *Node\nvar index "
            "map[*Node]string\n"
            "func Play() { ring = &Node{N: 1}; ring.Next = &Node{ring, 2}; same = ring.Next\n"
            "index = map[*Node]string{same: \"two\"} }",
            "type Link struct{ N int; Next *Link }\nvar ring, same *Link\nvar index "
            "map[*Link]string" SHOW("%v %v %v %v", ring.Next.Next == ring, ring.Next == same,
                                    same.N, index[ring.Next])),
        "true true 2 two");
}

TEST(references_into_objects_still_point_into_them) {
    CHECK_STRING(
        after_reload(
            "type V struct{ X, Y int32 }\ntype U struct{ Pos V; Path [4]int32 }\n"
            "var units []U\nvar second *U\nvar y, total *int32\nvar tail []int32\nvar view "
            "[]U\nvar sum int32\n"
            "func Play() { units = make([]U, 3, 8); second = &units[1]; y = &units[2].Pos.Y\n"
            "tail = units[0].Path[2:]; view = units[1:2]; total = &sum }",
            "type V struct{ Z, Y, X int }\ntype U struct{ Name string; Path [5]int; Pos V }\n"
            "var sum int\nvar units []U\nvar second *U\nvar y, total *int\nvar tail []int\nvar "
            "view []U\n"
            "func Show() { second.Name = \"b\"; *y = 5; tail[1] = 6; *total = 7; view[0].Pos.X = "
            "8\n"
            "fmt.Print(units, cap(units), cap(view), len(tail), sum) }"),
        "[{ [0 0 0 6 0] {0 0 0}} {b [0 0 0 0 0] {0 0 8}} { [0 0 0 0 0] {0 5 0}}] 8 7 2 7");
}

TEST(a_slice_into_an_array_that_shrank_is_cut_to_fit) {
    CHECK_STRING(after_reload("var g struct{ A [8]int; B int }\nvar s []int\nfunc Play() { g.A[2] "
                              "= 1; g.B = 9; s = g.A[2:] }",
                              "var g struct{ A [4]int; B int }\nvar s []int" SHOW("%v %v %v", s,
                                                                                  cap(s), g.B)),
                 "[1 0] 2 9");
}

TEST(fields_may_move_into_or_out_of_an_embedded_struct) {
    const char *flat =
        "var p struct{ X, HP int }\nfunc Play() { p.X, p.HP = 1, 2 }" SHOW("%v %v", p.X, p.HP);
    const char *nested = "type Body struct{ X int }\nvar p struct{ HP int; Body }\nfunc Play() { "
                         "p.X, p.HP = 1, 2 }" SHOW("%v %v", p.X, p.HP);
    CHECK_STRING(after_reload(flat, nested), "1 2");
    CHECK_STRING(after_reload(nested, flat), "1 2");
}

#define STORED_FUNCTIONS(word)                                                                     \
    "type T struct{ N int }\nfunc (t *T) Name() string { return fmt.Sprint(\"" word "\", t.N) }\n" \
    "func plain() string { return \"" word "\" }\ntype Namer interface{ Name() string }\n"         \
    "var calls []func() string\nvar namer Namer\n"                                                 \
    "func Play() { n, t := 0, &T{5}; count := func() string { n++; return fmt.Sprint(\"" word      \
    "\", n) }\n"                                                                                   \
    "count(); calls = append(calls, plain, t.Name, count, func() string { return fmt.Sprint(n) "   \
    "}); namer = t }\n"                                                                            \
    "func Show() { for _, f := range calls { fmt.Print(f(), \" \") }; fmt.Print(namer.Name()) }"

TEST(stored_functions_run_the_new_code_with_their_captures) {
    CHECK_STRING(after_reload(STORED_FUNCTIONS("old"), "func first() {}\n" STORED_FUNCTIONS("new")),
                 "new new5 new2 2 new5");
}

TEST(a_capture_may_become_shared_or_stop_being_so) {
    const char *copied =
        "var f func() int\nfunc Play() { n := 4; f = func() int { return n } }" SHOW("%v %v", f(),
                                                                                     f());
    const char *shared =
        "var f func() int\nfunc Play() { n := 4; f = func() int { n++; return n } }" SHOW("%v %v",
                                                                                          f(), f());
    CHECK_STRING(after_reload(copied, shared), "5 6");
    CHECK_STRING(after_reload(shared, copied), "4 4");
}

TEST(what_cannot_be_matched_is_named) {
    const char *text = after_reload(
        "type Old struct{}\nvar gone, changed, grown func() int\nvar held any\nvar kind []int\nvar "
        "big int\n"
        "func f() int { return 1 }\nfunc g() int { return 2 }\n"
        "func Play() { gone, changed, held, kind, big = f, g, Old{}, []int{1}, 300; grown = func() "
        "int { return 3 } }",
        "var gone, changed, grown func() int\nvar held any\nvar kind = \"fresh\"\nvar big "
        "uint8\nfunc g(int) {}\n"
        "func Play() { extra := 1; grown = func() int { extra++; return extra } }" SHOW(
            "%v %v %v %v %v %v", gone == nil, changed == nil, grown(), held, kind, big));
    CHECK_CONTAINS(text, "true true 1 <nil> fresh 44\n");
    CHECK_CONTAINS(text, "gone held main.f, which the new code does not have; it is now nil");
    CHECK_CONTAINS(text, "changed held main.g, which now has another signature");
    CHECK_CONTAINS(text, "main.Play.func1 now uses extra");
    CHECK_CONTAINS(text, "held held a main.Old, which the new code has no place for");
    CHECK_CONTAINS(text, "kind changed from []int to string, so it starts afresh");
    CHECK_CONTAINS(text, "big changed from int to uint8, which cannot hold its value exactly");
}

TEST(a_value_that_no_longer_has_the_methods_leaves_its_interface) {
    CHECK_CONTAINS(
        after_reload(
            "type T int\nfunc (T) M() {}\nvar v interface{ M() }\nfunc Play() { v = T(1) }",
            "type T int\nvar v interface{ M() }" SHOW("%v", v == nil)),
        "true\n! v held a main.T");
}

TEST(an_edited_initialiser_shows_only_if_the_game_left_the_variable_alone) {
    CHECK_STRING(
        after_reload(
            "var speed, lives = 5, 3\nvar levels, seen = []string{\"a\"}, []string{\"a\"}\n"
            "func Play() { lives--; seen[0] = \"played\" }",
            "var speed, lives, added = 6, 9, 1\nvar levels, seen = []string{\"a\", \"b\"}, "
            "[]string{\"c\"}" SHOW("%v %v %v %v %v", speed, lives, added, levels, seen)),
        "6 2 1 [a b] [played]");
}

TEST(the_random_sequence_goes_on) {
    const char *drawn = "func Play() { rand.Int() }" SHOW("%v", rand.Int());
    char second[64] = {0};
    strncpy(second,
            after_reload("func Play() {}", "func Show() { rand.Int(); fmt.Print(rand.Int()) }"),
            sizeof second - 1);
    CHECK_STRING(after_reload(drawn, drawn), second);
}

TEST(a_very_long_list_needs_no_deep_recursion) {
    const char *source = "type N struct{ Next any }\nvar head *N\n"
                         "func Play() { for range 300000 { head = &N{head} } }\n"
                         "func Show() { n := 0; for at := head; at != nil; at = at.Next.(*N) { n++ "
                         "}; fmt.Print(n) }";
    CHECK_STRING(after_reload(source, source), "300000");
}
