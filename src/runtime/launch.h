// What every target's main does: turns cargo and a command line into a run.
#pragma once

#include "host/run.h"

typedef enum LaunchStatus { LAUNCH_DONE, LAUNCH_FAULT, LAUNCH_USAGE, LAUNCH_READY } LaunchStatus;

// The zero value is ready for launch_prepare.
typedef struct Launch {
    Arena arena;
    HostOptions options;
    Run run; // only for a system that owns the loop
} Launch;

// `file` holds the cargo, and must outlive the Launch. `words` are options, ended by NULL. Saves go
// under `data_folder`, unless it is NULL. Any status but LAUNCH_READY is the one to exit with, and
// the reason has been printed.
LaunchStatus launch_prepare(Launch *launch, Text file, char **words, const char *data_folder);
// Plays to the end.
LaunchStatus launch_play(Launch *launch);

// For a system that owns the loop, and calls host_frame.
// After a time with no frames: that time is not made up.
void launch_resume(Launch *launch);
// Call the first when the GL context is lost, and the second once there is another.
void launch_lose_graphics(Launch *launch);
void launch_regain_graphics(Launch *launch);
