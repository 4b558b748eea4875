// The one table of commands, from which parsing, help and completions all come.
#include "cli/command.h"

extern const Command command_new, command_run, command_edit, command_script, command_check,
    command_test, command_record, command_inspect, command_generate, command_plugin, command_mcp,
    command_pack, command_build, command_publish, command_deploy, command_doctor,
    command_completions;

const Command *const command_table[] = {
    &command_new,    &command_run,         &command_edit,
    &command_check,  &command_test,        &command_script,
    &command_record, &command_inspect,     &command_generate,
    &command_plugin, &command_mcp,         &command_pack,
    &command_build,  &command_publish,     &command_deploy,
    &command_doctor, &command_completions, NULL,
};
