// Memory for module.js to pass bytes in. The one file that has a module's entry includes this.
#pragma once

#include "base/memory.h"
#include "platform/web/page.h"

PAGE_EXPORT(allocate) void *export_allocate(size_t size) { return memory_allocate(size); }

PAGE_EXPORT(release) void export_release(void *memory) { memory_free(memory); }
