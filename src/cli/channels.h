// A site's channels: builds write `dev`, `pawl publish` copies an app from there to `staging`,
// which git tracks, and `pawl deploy` copies all of that to where players get it.
#pragma once

#include "cli/command.h"

#define CHANNELS_FOLDER "channels"
#define CHANNELS_OPTION \
    { "--channels", "DIR", "holds dev and staging; ./" CHANNELS_FOLDER " if omitted", "CHANNELS" }

// Fails unless git has everything under `path`, in `folder`, just as it is.
bool channels_check_committed(const char *folder, const char *path, Error *error);
