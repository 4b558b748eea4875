// A game in a page. engine.js owns the loop, and calls these.
#include <stdio.h>

#include "platform/web/memory.h"
#include "runtime/launch.h"

PAGE_EXPORT(create) Launch *export_create(void) { return memory_allocate(sizeof(Launch)); }

// `line` has a newline after each option, and is kept. Returns a LaunchStatus: LAUNCH_READY if
// frames are wanted, and for frame as well.
PAGE_EXPORT(start)
LaunchStatus export_start(Launch *launch, const char *cargo, size_t size, char *line) {
    char **words = ARENA_ARRAY(&launch->arena, char *, strlen(line) + 1);
    for (char **word = words, *end; (end = strchr(line, '\n')); line = end + 1)
        *word++ = line, *end = 0;
    LaunchStatus status = launch_prepare(launch, (Text){cargo, size}, words, "");
    if (status != LAUNCH_READY) return status;
    if (launch->options.headless) return launch_play(launch);
    run_open(&launch->run, &launch->options);
    return LAUNCH_READY;
}

PAGE_EXPORT(frame) LaunchStatus export_frame(Launch *launch) {
    if (!launch->run.is_over) host_frame(&launch->run);
    if (!launch->run.is_over) return LAUNCH_READY;
    bool succeeded = host_finish(&launch->run);
    fflush(stdout);
    return succeeded ? LAUNCH_DONE : LAUNCH_FAULT;
}

// For a movie that the canvas player has begun.
PAGE_EXPORT(skipTo) void export_skip_to(Launch *launch, uint32_t step) {
    while (run_can_step(&launch->run) && run_now(&launch->run) < step) run_step(&launch->run);
}

PAGE_EXPORT(resume) void export_resume(Launch *launch) { launch_resume(launch); }

PAGE_EXPORT(loseGraphics) void export_lose_graphics(Launch *launch) {
    launch_lose_graphics(launch);
}

PAGE_EXPORT(regainGraphics) void export_regain_graphics(Launch *launch) {
    launch_regain_graphics(launch);
}
