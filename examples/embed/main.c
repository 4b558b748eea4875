// Runs a script from C, gives it a function, and reloads it without losing its state.
#include <pawl/script.h>
#include <stdio.h>

#define PRELUDE "package main\nimport \"host\"\nvar score int\n"

static pawl_value announce(void *context, const pawl_value *arguments) {
    fprintf(context, "%s\n", arguments[0].string);
    return (pawl_value){PAWL_NOTHING};
}

int main(void) {
    pawl_script *script = pawl_script_open(&(pawl_script_desc){
        .source = PRELUDE "func Add(n int) int { host.Say(\"one\"); score += n; return score }",
        .functions = &(pawl_function){"Say", {PAWL_STRING}, PAWL_NOTHING, announce},
        .function_count = 1,
        .context = stdout,
    });
    const char *edited =
        PRELUDE "func Add(n int) int { host.Say(\"two\"); score += 2 * n; return score }";
    pawl_value five = {PAWL_INT, .integer = 5}, score;
    bool ok = pawl_script_call(script, "Add", &five, 1, NULL) &&
              pawl_script_reload(script, edited) &&
              pawl_script_call(script, "Add", &five, 1, &score);
    if (ok) printf("score %d\n", (int)score.integer);
    if (!ok) fputs(pawl_script_error(script), stderr);
    pawl_script_close(script);
    return !ok;
}
