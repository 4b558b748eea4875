// The notice that covers a window when its game has failed.
#pragma once

#include "scene/capture.h"

// Captures a Scene whose UI shows the errors.
void notice_build(const ErrorList *errors, CapturedScene *out);
