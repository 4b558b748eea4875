// What the canvas player is linked without.
#include "base/error.h"
