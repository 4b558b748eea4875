// A claim on a folder that other processes can see. It writes nothing, and ends with its process.
#pragma once

enum { FOLDER_LOCK_TAKEN = -2, FOLDER_LOCK_UNKNOWN = -1 };

// A handle, or one of the above: another holds it; the folder is missing, or its disk has no locks.
int folder_lock(const char *path);
// It takes whatever folder_lock gave.
void folder_unlock(int lock);
