// `pawl doctor`: says what each target lacks on this machine, and the command that mends it.
#include <stdio.h>

#include "cli/command.h"
#include "platform/offscreen.h"
#include "platform/window.h"
#include "ship/targets.h"

enum { TARGET };

// Returns whether nothing is lacking.
static bool report(const char *subject, const char *purpose, NeedList lacking, Arena *arena) {
    if (lacking.count == 0) return true;
    printf("%-8s %s, it lacks", subject, purpose);
    ARRAY_EACH (need, lacking) printf("%s %s", need == lacking.items ? "" : ",", (*need)->what);
    printf("\n%-8s   %s\n", "", needs_remedy(lacking, arena));
    return false;
}

// Returns whether a game with no C in it can be built.
static bool examine(const Target *target, Arena *arena) {
    unsigned building =
        NEED_FOR_GAME | (target_has_installed_runtime(target, arena) ? 0 : NEED_FOR_RUNTIME);
    bool can_build = report(target->name, "to build", target_lacks(target, building, arena), arena);
    if (can_build) {
        printf("%-8s ready to build %s\n", target->name, target->product);
        report("", "for smaller pages", target_lacks(target, NEED_FOR_TRIM, arena), arena);
        report("", "for games with C", target_lacks(target, NEED_FOR_C, arena), arena);
    }
    report("", "for pawl run --target", target_lacks(target, NEED_FOR_RUN, arena), arena);
    return can_build;
}

static void report_tool(const char *subject, const char *purpose, const char *what,
                        const char *package, Arena *arena) {
    const Need needs[] = {{what, package, NEED_FOR_RUN}, {0}};
    NeedList lacking = target_lacks(&(Target){.needs = needs}, NEED_FOR_RUN, arena);
    if (report(subject, purpose, lacking, arena)) printf("%-8s ready %s\n", subject, purpose);
}

static void examine_commands(Arena *arena) {
#ifndef __APPLE__
    report_tool("run", "for a window", "/usr/lib/*/libSDL2-2.0.so.0", "libsdl2-2.0-0", arena);
#endif
    if (!window_display_exists()) printf("%-8s there is no display; --headless needs none\n", "");
    Error error;
    Offscreen *offscreen = offscreen_open(&error);
    printf("%-8s %s\n", "run", offscreen ? "ready for headless pictures" : error.cause);
    if (offscreen) offscreen_close(offscreen);
    report_tool("record", "for MP4", "ffmpeg", "ffmpeg", arena);
    report_tool("publish", "to commit", "git", "git", arena);
    report_tool("deploy", "to copy", "rsync", "rsync", arena);
}

static Status perform(Arguments *arguments) {
    int chosen;
    if (!arguments->values[TARGET]) {
        examine_commands(&arguments->arena);
        for (int i = 0; i < TARGET_COUNT; i++) examine(&targets[i], &arguments->arena);
        return STATUS_DONE;
    }
    Status status =
        command_choose(arguments, "--target", TARGET_NAMES, arguments->values[TARGET], &chosen);
    return status != STATUS_DONE                          ? status
           : examine(&targets[chosen], &arguments->arena) ? STATUS_DONE
                                                          : STATUS_FAULT;
}

const Command command_doctor = {
    .name = "doctor",
    .operand = "",
    .summary = "Say what this machine lacks for each target, and how to get it.",
    .example = "pawl doctor --target web",
    .options = {[TARGET] = {"--target", TARGET_NAMES,
                            "only this one; the status is 1 if it cannot be built"}},
    .perform = perform,
};
