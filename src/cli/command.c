// Parses a command line, and writes help, from a Command's row.
#include "cli/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/suggest.h"
#include "render/render.h"

Status command_misused(const Command *command, const char *format, ...) {
    Buffer out = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&out, format, arguments);
    va_end(arguments);
    fprintf(stderr, "pawl: %s\nSee pawl %s%s--help.\n", out.data, command ? command->name : "",
            command ? " " : "");
    buffer_free(&out);
    return STATUS_USAGE;
}

Status command_failed(const Error *error) {
    error_print(error);
    return STATUS_FAULT;
}

Status command_choose(Arguments *arguments, const char *what, const char *choices, const char *word,
                      int *choice) {
    Suggestion suggestion = {.wanted = text_of(word)};
    *choice = 0;
    for (const char *at = choices; *at; ++*choice) {
        Text name = {at, strcspn(at, "|")};
        if (text_is(name, word)) return STATUS_DONE;
        suggestion_consider(&suggestion, name);
        at += name.size + (at[name.size] != 0);
    }
    const char *hint = suggestion.best.data ? text_format(&arguments->arena, "; did you mean %.*s?",
                                                          TEXT_ARGUMENTS(suggestion.best))
                                            : "";
    return command_misused(arguments->command, "%s must be one of %s, not \"%s\"%s", what, choices,
                           word, hint);
}

const char *command_quote(const char *text, Arena *arena) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
    if (*text && !text[strspn(text, plain)]) return text;
    char *start = arena_allocate(arena, 4 * strlen(text) + 3), *out = start;
    for (*out++ = '\''; *text; *out++ = *text++)
        if (*text == '\'') out = stpcpy(out, "'\\'");
    *out = '\'';
    return start;
}

Status command_refuse_value(const Arguments *arguments, int option, const char *wanted) {
    const char *source = arguments->sources[option];
    command_misused(arguments->command, "%s must be %s, not \"%s\"", source, wanted,
                    arguments->values[option]);
    return source[0] == '-' ? STATUS_USAGE : STATUS_FAULT; // the Bridge's protocol asks for 1
}

Status command_read_number(Arguments *arguments, int option, uint64_t least, uint64_t most,
                           uint64_t *number) {
    const char *value = arguments->values[option];
    if (!value || (number_parse_unsigned(text_of(value), number) == NUMBER_OK && *number >= least &&
                   *number <= most))
        return STATUS_DONE;
    return command_refuse_value(
        arguments, option,
        text_format(&arguments->arena, "a whole number from %" PRIu64 " to %" PRIu64, least, most));
}

static bool read_side(Text text, int *side) {
    uint64_t number;
    if (number_parse_unsigned(text, &number) != NUMBER_OK || number < 1 || number > VIEWPORT_LIMIT)
        return false;
    *side = (int)number;
    return true;
}

Status command_read_size(Arguments *arguments, int option, int *width, int *height) {
    const char *size = arguments->values[option], *cross = size ? strpbrk(size, "xX") : NULL;
    if (!size || (cross && read_side((Text){size, (size_t)(cross - size)}, width) &&
                  read_side(text_of(cross + 1), height)))
        return STATUS_DONE;
    return command_refuse_value(
        arguments, option,
        text_format(&arguments->arena, "like 1280x720, each from 1 to %d", VIEWPORT_LIMIT));
}

static void read_environment(Arguments *arguments) {
    static const char *const prefixes[] = {"PAWL", "ROCCO"};
    const Option *options = arguments->command->options;
    for (int i = 0; options[i].name; i++) {
        for (size_t k = 0; k < COUNT_OF(prefixes) && options[i].variable && !arguments->values[i];
             k++) {
            const char *name =
                text_format(&arguments->arena, "%s_%s", prefixes[k], options[i].variable);
            const char *value = getenv(name);
            if (!value || !*value || (!options[i].value && strcmp(value, "0") == 0)) continue;
            arguments->values[i] = value;
            arguments->sources[i] = name;
        }
    }
}

static Status refuse_option(const Command *command, Text name) {
    Suggestion suggestion = {.wanted = name};
    for (const Option *option = command->options; option->name; option++)
        suggestion_consider(&suggestion, text_of(option->name));
    if (!suggestion.best.data)
        return command_misused(command, "unknown option %.*s", TEXT_ARGUMENTS(name));
    return command_misused(command, "unknown option %.*s; did you mean %s?", TEXT_ARGUMENTS(name),
                           suggestion.best.data);
}

// Takes `--name`, `--name=value` or `--name value`, leaving `words` at the last word used.
static Status take_option(Arguments *arguments, char ***words) {
    const Command *command = arguments->command;
    Text name = {**words, strcspn(**words, "=")};
    const Option *option = command->options;
    while (option->name && !text_is(name, option->name)) option++;
    if (!option->name) return refuse_option(command, name);

    const char *value = name.data[name.size] ? name.data + name.size + 1 : NULL;
    if (value && !option->value) return command_misused(command, "%s takes no value", option->name);
    if (!value) value = option->value ? *++*words : "1";
    if (!value || !*value || text_starts_with(text_of(value), "--"))
        return command_misused(command, "%s needs a value: %s %s", option->name, option->name,
                               option->value);
    arguments->values[option - command->options] = value;
    arguments->sources[option - command->options] = option->name;
    return STATUS_DONE;
}

Status command_parse(const Command *command, char **words, Arguments *arguments) {
    *arguments = (Arguments){command};
    for (bool takes_options = true; *words; words++) {
        if (takes_options && strcmp(*words, "--") == 0) {
            takes_options = false;
        } else if (takes_options && **words == '-') {
            Status status = take_option(arguments, &words);
            if (status != STATUS_DONE) return status;
        } else if (command->kind && !arguments->kind) {
            arguments->kind = *words;
        } else if (arguments->operand && command->extra && !arguments->extra) {
            arguments->extra = *words;
        } else if (arguments->operand || !*command->operand) {
            return command_misused(command, "unexpected argument \"%s\"", *words);
        } else {
            arguments->operand = *words;
        }
    }
    if (command->kind && !arguments->kind)
        return command_misused(command, "%s needs %s%s", command->name,
                               strchr(command->kind, '|') ? "one of " : "a ", command->kind);
    if (!arguments->operand && *command->operand && *command->operand != '[')
        return command_misused(command, "%s needs %s%s", command->name,
                               strchr(command->operand, '|') ? "one of " : "a ", command->operand);
    read_environment(arguments);
    return STATUS_DONE;
}

void command_write_help(const Command *command, Buffer *out) {
    buffer_format(out, "%s\n\nUsage: pawl %s ", command->summary, command->name);
    if (command->kind) buffer_format(out, "%s ", command->kind);
    buffer_format(out, "%s%s%s%s\n", command->operand, command->extra ? " " : "",
                  command->extra ? command->extra : "",
                  command->options->name ? " [options]\n" : "");
    for (const Option *option = command->options; option->name; option++) {
        buffer_format(out, "  %s %-*s %s", option->name, 24 - (int)strlen(option->name),
                      option->value ? option->value : "", option->help);
        if (option->variable) buffer_format(out, " [PAWL_%s]", option->variable);
        buffer_byte(out, '\n');
    }
    buffer_format(out, "\nExample: %s\n", command->example);
}
