// Chooses the fused instructions that run the code with the fewest dispatches.
#include "script/emit/emit.h"

typedef struct Fusion {
    uint16_t op, length, parts[4];
} Fusion;

#define TWO(a, b) {OP_##a##__##b, 2, {OP_##a, OP_##b}},
#define THREE(a, b, c) {OP_##a##__##b##__##c, 3, {OP_##a, OP_##b, OP_##c}},
#define FOUR(a, b, c, d) {OP_##a##__##b##__##c##__##d, 4, {OP_##a, OP_##b, OP_##c, OP_##d}},
static const Fusion fusions[] = {FUSED_INSTRUCTIONS(TWO, THREE, FOUR)};

void fuse_instructions(Code *code, uint32_t count) {
    // The fusions that start with each op, as lists of their indices plus one.
    uint16_t first[OP_COUNT] = {0}, next[COUNT_OF(fusions)];
    for (uint16_t i = 0; i < COUNT_OF(fusions); i++) {
        next[i] = first[fusions[i].parts[0]];
        first[fusions[i].parts[0]] = i + 1;
    }
    // Working backwards: the original ops of the next few instructions, and the dispatches that
    // running on from each of them takes.
    uint16_t ops[4] = {OP_HALT, OP_HALT, OP_HALT, OP_HALT};
    uint32_t costs[5] = {0};
    for (uint32_t at = count; at-- > 0;) {
        memmove(ops + 1, ops, 3 * sizeof *ops);
        memmove(costs + 1, costs, 4 * sizeof *costs);
        ops[0] = code[at].op;
        uint32_t best = 1;
        for (uint16_t link = first[ops[0]]; link; link = next[link - 1]) {
            const Fusion *fusion = &fusions[link - 1];
            uint32_t length = fusion->length;
            if (fusion->parts[1] != ops[1] || memcmp(fusion->parts, ops, length * sizeof *ops) != 0)
                continue;
            if (costs[length] > costs[best] || (costs[length] == costs[best] && length < best))
                continue;
            best = length;
            code[at].op = fusion->op;
        }
        costs[0] = costs[best] + 1;
    }
}
