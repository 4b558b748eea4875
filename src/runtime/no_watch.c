// Takes the place of platform/watch.c, since a shipped game's files never change.
#include "platform/watch.h"

Watch *watch_create(const char *root) { return (void)root, NULL; }
void watch_destroy(Watch *watch) { (void)watch; }
FileSystem watch_file_system(Watch *watch) { return (void)watch, (FileSystem){0}; }
double watch_delay(const Watch *watch) { return (void)watch, -1; }
NameList watch_look(Watch *watch) { return (void)watch, (NameList){0}; }
