// Loading a system library with dlopen.
#include "platform/library.h"

#include <dlfcn.h>

bool library_load(Library library, void *table, Error *error) {
    void *handle = dlopen(library.file, RTLD_LAZY | RTLD_LOCAL);
    if (!handle)
        return error_set(error, "%s; install it (on Debian or Ubuntu: apt-get install %s)",
                         dlerror(), library.package);
    for (size_t i = 0; i < library.function_count; i++) {
        LibraryFunction function = library.functions[i];
        void *address = dlsym(handle, function.name);
        if (!address)
            return error_set(error, "%s is too old: it has no %s", library.file, function.name);
        memcpy((char *)table + function.offset, &address, sizeof address);
    }
    return true;
}
