// The public embedding API.
#include <pawl/script.h>

#include "harness.h"

static pawl_value choose(void *context, const pawl_value *arguments) {
    ++*(int *)context;
    return arguments[0].boolean ? arguments[1] : arguments[2];
}

static pawl_value halve(void *context, const pawl_value *arguments) {
    (void)context;
    return (pawl_value){PAWL_FLOAT, .real = arguments[0].real / 2};
}

static pawl_script *open_script(const char *source, int *calls) {
    pawl_function functions[] = {
        {"Choose", {PAWL_BOOL, PAWL_STRING, PAWL_INT}, PAWL_STRING, choose},
        {"Halve", {PAWL_FLOAT}, PAWL_FLOAT, halve}};
    return pawl_script_open(
        &(pawl_script_desc){source, "rules.gos", functions, 2, calls, .budget = 10000});
}

TEST(every_kind_of_value_crosses_both_ways) {
    int calls = 0;
    pawl_script *script =
        open_script("func F(b bool, s string, n int, x float64) string {\n"
                    "return fmt.Sprint(host.Choose(b, s+\"é\", 0), n, host.Halve(x)) }",
                    &calls);
    pawl_value arguments[] = {{PAWL_BOOL, .boolean = true},
                              {PAWL_STRING, .string = "caf"},
                              {PAWL_INT, .integer = -7},
                              {PAWL_FLOAT, .real = 3}},
               result;
    CHECK(pawl_script_call(script, "F", arguments, 4, &result));
    CHECK_STRING(result.string, "café-7 1.5");
    CHECK(!pawl_script_error(script));
    CHECK_INT(calls, 1);

    arguments[0].boolean = false;
    CHECK(!pawl_script_call(script, "F", arguments, 4, &result));
    CHECK_CONTAINS(pawl_script_error(script),
                   "rules.gos:2:30: panic: Choose returned int, but is declared to return string");
    pawl_script_close(script);
}

TEST(a_wrong_call_is_explained) {
    pawl_script *script =
        open_script("func F(n int) {}\nfunc G() []int { return nil }\nfunc H() { for {} }", NULL);
    CHECK(!pawl_script_call(script, "Missing", NULL, 0, NULL));
    CHECK_CONTAINS(pawl_script_error(script), "there is no function Missing");
    CHECK(!pawl_script_call(script, "F", NULL, 0, NULL));
    CHECK_CONTAINS(pawl_script_error(script), "F takes 1 arguments");
    CHECK(!pawl_script_call(script, "F", &(pawl_value){PAWL_FLOAT}, 1, NULL));
    CHECK_CONTAINS(pawl_script_error(script), "argument 1 of F must be int, not float64");
    CHECK(!pawl_script_call(script, "G", NULL, 0, NULL));
    CHECK_CONTAINS(pawl_script_error(script), "G must return nothing, or one");
    CHECK(!pawl_script_call(script, "H", NULL, 0, NULL));
    CHECK_CONTAINS(pawl_script_error(script), "budget of 10000");
    pawl_script_close(script);
}

TEST(a_broken_source_can_be_mended_and_never_replaces_a_good_one) {
    const char *good = "var n int\nfunc Next() int { n++; return n }";
    pawl_script *script = open_script("func Next() int { return nope }", NULL);
    pawl_value result;
    CHECK(!pawl_script_call(script, "Next", NULL, 0, &result));
    CHECK_CONTAINS(pawl_script_error(script), "rules.gos:1:26: undefined: nope");
    CHECK(pawl_script_reload(script, good) && pawl_script_call(script, "Next", NULL, 0, &result));
    CHECK(!pawl_script_reload(script, "var n = []int{}[0]"));
    CHECK(pawl_script_reload(script, good) && pawl_script_call(script, "Next", NULL, 0, &result));
    CHECK_INT(result.integer, 2);
    pawl_script_close(script);
}
