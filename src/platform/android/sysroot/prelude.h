// What Android's headers take from its C library's, which glibc's do not define.
#pragma once

// NOLINTBEGIN(bugprone-reserved-identifier)
#define __INTRODUCED_IN(level)
#define __DEPRECATED_IN(level)
#define __RENAME_IF_FILE_OFFSET64(name)
#define _LARGEFILE64_SOURCE 1
// NOLINTEND(bugprone-reserved-identifier)
