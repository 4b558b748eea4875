// What a command is: one row that drives its parsing and its help.
#pragma once

#include "base/error.h"

typedef enum Status { STATUS_DONE, STATUS_FAULT, STATUS_USAGE } Status;

enum { COMMAND_MOST_OPTIONS = 16 };

typedef struct Option {
    const char *name;  // "--steps"
    const char *value; // "N", or its choices as "cpu|gl"; NULL for a switch
    const char *help;
    const char *variable; // optional: "SEED" reads PAWL_SEED, or else ROCCO_SEED
} Option;

// A command line, parsed. Options are numbered as in Command.options.
typedef struct Arguments {
    const struct Command *command;
    const char *kind;
    const char *operand, *extra;               // NULL if omitted
    const char *values[COMMAND_MOST_OPTIONS];  // NULL if omitted; "1" for a switch
    const char *sources[COMMAND_MOST_OPTIONS]; // the flag or variable that gave each
    Arena arena;                               // lasts as long as the command
} Arguments;

typedef struct Command {
    const char *name;
    const char *alias;   // optional: a shorter name
    const char *kind;    // optional: what to call a word that must come before the operand
    const char *operand; // in brackets if optional
    const char *extra;   // optional: what to call a word that may follow the operand
    const char *summary, *example;
    Option options[COMMAND_MOST_OPTIONS + 1]; // ended by a zeroed row
    Status (*perform)(Arguments *arguments);
} Command;

// Every command, in the order of the help, and then NULL.
extern const Command *const command_table[];
#define COMMAND_EACH(command) \
    for (const Command *const *row = command_table, *command; (command = *row); row++)

// Fills in `arguments` from the words after the command's name and from the environment.
Status command_parse(const Command *command, char **words, Arguments *arguments);
void command_write_help(const Command *command, Buffer *out);

// Prints a complaint, with a pointer to the help of `command` (or the general help, if NULL).
Status command_misused(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);
// Prints the error.
Status command_failed(const Error *error);
// Finds a word among choices such as "list|add|remove", or complains of `what` it should be.
Status command_choose(Arguments *arguments, const char *what, const char *choices, const char *word,
                      int *choice);
// Text as one word for a POSIX shell.
const char *command_quote(const char *text, Arena *arena);
// Complains that an option's value is not what is `wanted`.
Status command_refuse_value(const Arguments *arguments, int option, const char *wanted);
// Reads an option as a whole number within a range. If it was omitted, `number` keeps its value.
Status command_read_number(Arguments *arguments, int option, uint64_t least, uint64_t most,
                           uint64_t *number);
// The same for WxH.
Status command_read_size(Arguments *arguments, int option, int *width, int *height);
