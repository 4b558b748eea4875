// `pawl mcp`: lets an agent play a game.
#include "host/mcp/mcp.h"

#include "cli/command.h"
#include "cli/project.h"

enum { SIZE };

static Status mcp(Arguments *arguments) {
    HostOptions options = host_default_options();
    options.headless = options.is_driven = options.is_watched = true;
    options.is_silent = options.survives_errors = true;
    Status status = command_read_size(arguments, SIZE, &options.width, &options.height);
    if (status != STATUS_DONE) return status;
    if (!project_open_for_host(arguments, &options)) return STATUS_FAULT;
    mcp_serve(&options);
    return STATUS_DONE;
}

const Command command_mcp = {
    .name = "mcp",
    .operand = "[DIR]",
    .summary = "Serve the Model Context Protocol on standard input and output.",
    .example = "pawl mcp examples/pong",
    .options = {[SIZE] = {"--size", "WxH",
                          "the size of what look returns; else pawl.ron's, or 960x540"}},
    .perform = mcp,
};
