// The `pawl` program: finds the command and performs it.
#include <stdio.h>

#include "base/suggest.h"
#include "cli/command.h"

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static void print_overview(FILE *stream) {
    fputs(
        "Pawl is a game engine whose games are written in Go.\n\nUsage: pawl COMMAND [options]\n\n",
        stream);
    COMMAND_EACH (command) fprintf(stream, "  %-12s %s\n", command->name, command->summary);
    fputs("\npawl COMMAND --help lists a command's options; pawl --version prints the version.\n"
          "Exit status: 0 done, 1 the game or its files are at fault, 2 wrong usage.\n",
          stream);
}

static Status print_help(const Command *command) {
    Buffer help = {0};
    command_write_help(command, &help);
    fputs(help.data, stdout);
    buffer_free(&help);
    return STATUS_DONE;
}

static Status perform(const Command *command, char **words) {
    for (char **word = words; *word && strcmp(*word, "--") != 0; word++)
        if (asks_for_help(*word)) return print_help(command);
    Arguments arguments;
    Status status = command_parse(command, words, &arguments);
    if (status == STATUS_DONE) status = command->perform(&arguments);
    arena_free(&arguments.arena);
    return status;
}

static Status dispatch(char **words) {
    bool is_help = strcmp(words[0], "help") == 0 || asks_for_help(words[0]);
    if (is_help && !words[1]) {
        print_overview(stdout);
        return STATUS_DONE;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("pawl " PAWL_VERSION);
        return STATUS_DONE;
    }
    const char *name = words[is_help];
    Suggestion suggestion = {.wanted = text_of(name)};
    COMMAND_EACH (command) {
        if (strcmp(name, command->name) == 0 ||
            (command->alias && strcmp(name, command->alias) == 0))
            return is_help ? print_help(command) : perform(command, words + 1);
        suggestion_consider(&suggestion, text_of(command->name));
    }
    if (!suggestion.best.data) return command_misused(NULL, "unknown command \"%s\"", name);
    return command_misused(NULL, "unknown command \"%s\"; did you mean %s?", name,
                           suggestion.best.data);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_USAGE;
    }
    Status status = dispatch(argv + 1);
    if (fflush(stdout) == 0 || status != STATUS_DONE) return (int)status;
    perror("pawl: cannot write to standard output");
    return STATUS_FAULT;
}
