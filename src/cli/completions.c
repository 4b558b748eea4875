// `pawl completions`: writes a shell's completion script from the table of commands.
#include <stdio.h>

#include "cli/command.h"

// A placeholder such as "cpu|gl" lists its choices. NULL for any other.
static const char *choices_of(const char *placeholder, Arena *arena) {
    if (!placeholder || !strchr(placeholder, '|')) return NULL;
    char *choices = text_copy(arena, text_of(placeholder));
    for (char *bar = choices; (bar = strchr(bar, '|'));) *bar = ' ';
    return choices;
}

// For the inside of single quotes. Each of the `special` characters gets a backslash.
static const char *quoted(const char *text, const char *special, Arena *arena) {
    char *start = arena_allocate(arena, 4 * strlen(text) + 1), *out = start;
    for (; *text; text++) {
        if (strchr(special, *text)) *out++ = '\\';
        if (*text == '\'') out = stpcpy(out, "'\\'");
        *out++ = *text;
    }
    return start;
}

static const char *names_of(const Command *command, const char *between, Arena *arena) {
    return command->alias ? text_format(arena, "%s%s%s", command->name, between, command->alias)
                          : command->name;
}

static const char *first_word_of(const Command *command) {
    return command->kind ? command->kind : command->operand;
}

static void write_bash(Arena *arena) {
    printf("_pawl() {\n    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - "
           "1]} words=\n"
           "    if ((COMP_CWORD == 1)); then\n        words='");
    COMMAND_EACH (command) printf("%s ", command->name);
    printf("--help --version'\n    else\n        case ${COMP_WORDS[1]} in\n");
    COMMAND_EACH (command) {
        printf("        %s)\n            [[ $word == -* ]] && words='--help",
               names_of(command, " | ", arena));
        for (const Option *option = command->options; option->name; option++)
            printf(" %s", option->name);
        printf("'\n");
        const char *choices = choices_of(first_word_of(command), arena);
        if (choices)
            printf("            [[ $COMP_CWORD == 2 && $word != -* ]] && words='%s'\n", choices);
        for (const Option *option = command->options; option->name; option++)
            if ((choices = choices_of(option->value, arena)))
                printf("            [[ $before == %s ]] && words='%s'\n", option->name, choices);
        printf("            ;;\n");
    }
    printf("        esac\n    fi\n    # shellcheck disable=SC2207 # none of the words has a space\n"
           "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\ncomplete -o default -F _pawl "
           "pawl\n");
}

static const char *zsh_action(const char *placeholder, Arena *arena) {
    const char *choices = choices_of(placeholder, arena);
    return choices ? text_format(arena, "(%s)", choices) : "_files";
}

static void write_zsh(Arena *arena) {
    printf("#compdef pawl\n\n_pawl() {\n    if ((CURRENT == 2)); then\n        local -a names=(\n");
    COMMAND_EACH (command)
        printf("            '%s:%s'\n", command->name, quoted(command->summary, "", arena));
    printf("        )\n        _describe command names\n        return\n    fi\n    shift words\n"
           "    ((CURRENT--))\n    case $words[1] in\n");
    COMMAND_EACH (command) {
        printf("    %s) _arguments '--help[list the options]'", names_of(command, "|", arena));
        for (const Option *option = command->options; option->name; option++) {
            printf(" \\\n        '%s[%s]", option->name, quoted(option->help, "[]:", arena));
            if (option->value) printf(":value:%s", zsh_action(option->value, arena));
            printf("'");
        }
        printf(" \\\n        '1:first:%s' '*:file:_files' ;;\n",
               zsh_action(first_word_of(command), arena));
    }
    printf("    esac\n}\n\nif [[ $funcstack[1] == _pawl ]]; then _pawl \"$@\"; else compdef _pawl "
           "pawl; fi\n");
}

static void write_fish(Arena *arena) {
    COMMAND_EACH (command) {
        printf("complete -c pawl -f -n __fish_use_subcommand -a %s -d '%s'\n", command->name,
               quoted(command->summary, "\\", arena));
        const char *start =
            text_format(arena, "complete -c pawl -n 'contains -- (commandline -opc)[2] %s",
                        names_of(command, " ", arena));
        const char *choices = choices_of(first_word_of(command), arena);
        if (choices)
            printf("%s; and test (count (commandline -opc)) = 2' -f -a '%s'\n", start, choices);
        for (const Option *option = command->options; option->name; option++) {
            bool is_long = option->name[1] == '-';
            printf("%s' -%c %s -d '%s'", start, is_long ? 'l' : 's', option->name + 1 + is_long,
                   quoted(option->help, "\\", arena));
            if ((choices = choices_of(option->value, arena))) printf(" -f -a '%s'", choices);
            printf("%s\n", option->value ? " -r" : "");
        }
    }
}

static Status complete(Arguments *arguments) {
    static void (*const writers[])(Arena *) = {write_bash, write_zsh, write_fish};
    int shell;
    Status status = command_choose(arguments, "the shell", arguments->command->operand,
                                   arguments->operand, &shell);
    if (status == STATUS_DONE) writers[shell](&arguments->arena);
    return status;
}

const Command command_completions = {
    .name = "completions",
    .operand = "bash|zsh|fish",
    .summary = "Print a script that completes these commands in a shell.",
    .example = "source <(pawl completions bash)",
    .perform = complete,
};
