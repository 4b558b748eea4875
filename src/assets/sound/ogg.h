// The pages of an Ogg file.
#pragma once

#include "base/error.h"

// Whether it is an Ogg file whose first packet starts with these bytes.
bool ogg_holds(Text file, const char *signature);
// Every page must have its checksum, and one must hold sound. The last may be cut short.
bool ogg_check(Text file, Error *error);
