// The passes as host plugins.
#pragma once

#include "render/passes/pass.h"

enum { PASS_COUNT = 16 };

// In the order in which they run, then the group "host". The `data` of each is its RenderPass.
extern const Plugin pass_plugins[PASS_COUNT + 1];
