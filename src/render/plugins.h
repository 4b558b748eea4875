// The passes as host plugins.
#pragma once

#include "render/passes/pass.h"

// The passes after a view's lie over all the views of the window.
enum { VIEW_PASS_COUNT = 16, PASS_COUNT = 18 };

// In the order in which they run, then the group "host". The `data` of each is its RenderPass.
extern const Plugin pass_plugins[PASS_COUNT + 1];
