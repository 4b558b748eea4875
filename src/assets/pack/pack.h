// A pack: files in one archive, each compressed and sealed with its own nonce. docs/packs.md has
// the format. Groot's .gpak archives open the same way.
#pragma once

#include "base/file_system.h"

#define PACK_KEY_VARIABLE "PAWL_ENCRYPTION_KEY"

enum {
    PACK_VERSION = 1,
    PACK_MOST_FILES = 1 << 18,
    PACK_MOST_PATH_BYTES = 1024,
    PACK_MOST_FILE_BYTES = 1 << 29,
    PACK_MOST_BYTES = 0x7FFFFFFF,
};

typedef struct PackEntry {
    const char *path;
    uint32_t size;
    Text sealed;
    const uint8_t *nonce;
} PackEntry;

typedef struct Pack {
    bool is_groots;
    uint8_t key[32];
    ARRAY(PackEntry) entries; // in byte order of their paths
    const char *mount;        // the folder that they appear in: "" or "assets/"
} Pack;

bool pack_is_one(Text file);
// `key` is any text, or NULL for the built-in one. The Pack refers to `file` and `arena`. This
// checks the index; each entry is checked when it is read.
bool pack_open(Text file, const char *key, Arena *arena, Pack *pack, Error *error);
// `contents` is followed by a NUL.
bool pack_read(const Pack *pack, const PackEntry *entry, Arena *arena, Text *contents,
               Error *error);
// The Pack as a project. One that was made from an assets folder alone appears as `assets/`. Names
// match as they do in a folder: with either slash, and failing an exact match in any letter case.
FileSystem pack_file_system(const Pack *pack);

// Whether a path can be an entry's: one that stays inside its folder on every system.
bool pack_check_path(Text path, Error *error);
// Replaces the contents of `out`. The files are in byte order of their paths. The same files and
// key always give the same bytes.
bool pack_write(EmbeddedFolder files, const char *key, Buffer *out, Error *error);
