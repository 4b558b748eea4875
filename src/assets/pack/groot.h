// Reading Groot's .gpak archives.
#pragma once

#include "assets/pack/pack.h"

#define GROOT_PACK_MAGIC "GPAK"

// Leaves the entries in the file's order, with any repeats.
bool groot_pack_open(Text file, const char *key, Arena *arena, Pack *pack, Error *error);
// `contents` has room for the entry's size. False if the checksum is wrong.
bool groot_pack_read(const Pack *pack, const PackEntry *entry, char *contents);
