// A web server for trying a page on this machine.
#pragma once

#include "base/error.h"

// Serves a folder's files on 127.0.0.1, having printed where. It returns only if it cannot.
bool preview_serve(const char *folder, Error *error);
