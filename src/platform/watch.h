// Notices when a project's files change. It watches exactly what has been read or listed through
// its FileSystem, so scripts, packages and every kind of asset need no list of their own.
#pragma once

#include "base/file_system.h"

typedef struct Watch Watch;

// `root` is as for folder_file_system.
Watch *watch_create(const char *root);
void watch_destroy(Watch *watch);
FileSystem watch_file_system(Watch *watch);

// Seconds until a look is due: 10 ms after the last, or longer if there are thousands of files.
double watch_delay(const Watch *watch);
// Looks now, and returns the files and folders that have changed since they were last read or
// reported. It first waits a moment for a save that is under way. The list lasts until the next.
NameList watch_look(Watch *watch);
