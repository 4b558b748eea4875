// All that a program needs to give its runs the editor.
#pragma once

#include "host/panels.h"

// For HostOptions.panels.
extern const PanelHooks editor_hooks;
