// Lists of files and their SHA-256 sums, as `sha256sum` prints them, in byte order of their paths.
#pragma once

#include "base/file_system.h"

bool sums_of_files(FileSystem files, NameList paths, Arena *arena, Text *sums, Error *error);
// Of every file under a folder, hidden ones too, but for one at its top that is `left_out`.
bool sums_of_folder(const char *folder, const char *left_out, Arena *arena, Text *sums,
                    Error *error);
// The path of a file that only one list has, or that differs; NULL if they agree. The lines may be
// in any order.
const char *sums_difference(Text first, Text second, Arena *arena);
