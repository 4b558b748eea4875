// Real time in a page, which may never wait.
#include "platform/clock.h"

#include "platform/web/page.h"

PAGE_IMPORT(milliseconds) double page_milliseconds(void);
PAGE_IMPORT(random) double page_random(void);

double clock_seconds(void) { return page_milliseconds() * 1e-3; }
uint64_t clock_nanoseconds(void) { return (uint64_t)(page_milliseconds() * 1e6); }
void clock_sleep(double seconds) { (void)seconds; }
void clock_yield(void) {}
uint64_t clock_fresh_seed(void) { return (uint64_t)(page_random() * 0x1p53); }
