// Which name is offered for one that was not found.
#include "base/suggest.h"
#include "harness.h"

static const char *suggested(const char *wanted) {
    static const char *const names[] = {"y", "X", "Height", "weight", "position"};
    Suggestion suggestion = {.wanted = text_of(wanted)};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        suggestion_consider(&suggestion, text_of(names[i]));
    return suggestion.best.data ? suggestion.best.data : "";
}

TEST(a_slip_of_case_is_closer_than_any_edit) {
    CHECK_STRING(suggested("height"), "Height");
    CHECK_STRING(suggested("x"), "X");
}

TEST(longer_names_may_be_further_off) {
    CHECK_STRING(suggested("wieght"), "weight");
    CHECK_STRING(suggested("postoin"), "position");
    CHECK_STRING(suggested("z"), "");
    CHECK_STRING(suggested("rotation"), "");
}
