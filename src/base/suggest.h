// "Did you mean": picks, from the names it is shown, the one closest to a name that was not found.
#pragma once

#include "base/text.h"

// Start with `Suggestion suggestion = {.wanted = name}`, then show it each candidate.
typedef struct Suggestion {
    Text wanted;
    Text best; // `data` is NULL until a candidate is close enough; the first of equals wins
    int cost;
} Suggestion;

// A candidate is close if it differs in letter case, and by at most one edit (a byte added,
// dropped, changed or swapped with its neighbour) for every three bytes. It must outlive the
// suggestion.
void suggestion_consider(Suggestion *suggestion, Text candidate);
