// Digests tell a reload which package variables the game has left as they began. Those are settings
// and tables rather than state, so an edit to their initialisers should show.
#pragma once

#include "script/vm/vm.h"

// A hash of each variable's contents, those of package main first; the caller frees them. It is 0
// for one that is too large, or that holds a pointer or closure, whose identity may matter.
uint64_t *digest_variables(const Vm *vm);
