// The list of the library's tables of natives.
#include "script/natives/natives.h"

const Native *const library_natives[] = {NULL};
