// The linker takes this from the runtime's library only if the game brought no native code.
#include "runtime/linked.h"
#include "script/vm/compiled.h"

const CompiledCode pawl_compiled_code = {0};
