// An advisory lock on the folder's own descriptor.
#include "platform/folder_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

int folder_lock(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return FOLDER_LOCK_UNKNOWN;
    if (flock(folder, LOCK_EX | LOCK_NB) == 0) return folder;
    int outcome = errno == EWOULDBLOCK ? FOLDER_LOCK_TAKEN : FOLDER_LOCK_UNKNOWN;
    close(folder);
    return outcome;
}

void folder_unlock(int lock) {
    if (lock >= 0) close(lock);
}
