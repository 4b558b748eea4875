// The runs of instructions that the VM fuses; instructions.h says how.
#pragma once

#define FUSED_INSTRUCTIONS(TWO, THREE, FOUR) \
    TWO(MOVE, MOVE)                          \
    TWO(ADD_K, IF_LESS)
