// The page shows the last error that was printed (page.js).
#include "platform/system.h"

void system_alert(const char *title, const Error *error) { (void)title, (void)error; }
