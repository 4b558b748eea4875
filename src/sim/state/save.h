// Saves: a game's whole state in a file that later code can load. The file is "PAWLSAVE", a
// version of four bytes, the step of eight, an image (script/reload/image.h), and XXH3 of all that.
#pragma once

#include "script/reload/image.h"
#include "sim/sim.h"

enum { SAVE_VERSION = 1, SAVE_MOST_BYTES = 512 << 20 };

bool save_is_one(Text file);
// Replaces the contents of `file`.
void save_write(const Sim *sim, Buffer *file);
// Checks the version and the checksum.
bool save_check(Text file, uint64_t *step, Error *error);
// Returns NULL for a file that is damaged. Close the result with image_close.
Image *save_open(Text file, uint64_t *step, Error *error);
// Gives a Sim the saved state by the rules of a reload, and redraws; its step count stays. If
// `fields` names some of the Game's, each ended by a space, only they are taken. A failure changes
// nothing.
bool save_load(Sim *sim, Text file, Text fields, ErrorList *notes, Error *error);
