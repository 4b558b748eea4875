// Carries out a game's Save and Load commands in a folder. NAME is kept as NAME.save, and the one
// that it replaced as NAME.previous.save.
#pragma once

#include "host/time/timeline.h"

// Answers the commands of the last step, if it had any, and journals the answers. With no folder,
// saves are forgotten at once. What went wrong is added to `notes`.
void saves_answer(const char *folder, Timeline *timeline, ErrorList *notes);
