// `pawl generate`: finds the kind and makes it.
#include "cli/generate.h"

#include "base/suggest.h"

static const struct {
    const char *name;
    Status (*make)(Arguments *arguments);
} kinds[] = {{"stubs", generate_stubs}};

static Status generate(Arguments *arguments) {
    Suggestion suggestion = {.wanted = text_of(arguments->kind)};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(arguments->kind, kinds[i].name) == 0) return kinds[i].make(arguments);
        suggestion_consider(&suggestion, text_of(kinds[i].name));
    }
    if (!suggestion.best.data)
        return command_misused(arguments->command, "cannot generate \"%s\"", arguments->kind);
    return command_misused(arguments->command, "cannot generate \"%s\"; did you mean %s?",
                           arguments->kind, suggestion.best.data);
}

const Command command_generate = {
    .name = "generate",
    .alias = "g",
    .kind = "KIND",
    .operand = "[DIR]",
    .summary = "Add files to a project. KIND is stubs, for go vet and gopls.",
    .example = "pawl generate stubs examples/pong",
    .perform = generate,
};
