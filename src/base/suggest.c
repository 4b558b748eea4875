// Edit distance with transpositions, in which a change of letter case costs little.
#include "base/suggest.h"

enum { LONGEST_NAME = 128, MOST_EDITS = 3, EDIT_COST = 256, CASE_COST = 1 };

static int change_cost(char a, char b) {
    return a == b ? 0 : byte_lower(a) == byte_lower(b) ? CASE_COST : EDIT_COST;
}

static int edit_cost(Text a, Text b) {
    int rows[3][LONGEST_NAME + 1];
    for (size_t j = 0; j <= b.size; j++) rows[0][j] = (int)j * EDIT_COST;
    for (size_t i = 1; i <= a.size; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = (int)i * EDIT_COST;
        for (size_t j = 1; j <= b.size; j++) {
            int cost = above[j - 1] + change_cost(a.data[i - 1], b.data[j - 1]);
            cost = MIN(cost, MIN(above[j], row[j - 1]) + EDIT_COST);
            bool swapped = i > 1 && j > 1 &&
                           byte_lower(a.data[i - 1]) == byte_lower(b.data[j - 2]) &&
                           byte_lower(a.data[i - 2]) == byte_lower(b.data[j - 1]);
            row[j] = swapped ? MIN(cost, two_above[j - 2] + EDIT_COST) : cost;
        }
    }
    return rows[a.size % 3][b.size];
}

void suggestion_consider(Suggestion *suggestion, Text candidate) {
    Text wanted = suggestion->wanted;
    size_t longer = MAX(wanted.size, candidate.size), shorter = MIN(wanted.size, candidate.size);
    size_t allowed = MIN(wanted.size / 3, MOST_EDITS);
    if (longer > LONGEST_NAME || longer - shorter > allowed) return;
    int cost = edit_cost(wanted, candidate);
    if (cost == 0 || (size_t)(cost / EDIT_COST) > allowed) return;
    if (suggestion->best.data && cost >= suggestion->cost) return;
    suggestion->best = candidate;
    suggestion->cost = cost;
}
