// The linker takes this from the runtime's library only if the game brought no table of its own.
#include "runtime/linked.h"

const LinkedPlugin linked_plugins[] = {{0}};
