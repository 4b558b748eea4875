// `pawl deploy`: copies staging to a folder or a host, proves the copy, and switches to it. What
// happens at the far end is in templates/site.sh.
#include <stdio.h>

#include "cli/channels.h"
#include "cli/generate.h"
#include "cli/sums.h"
#include "platform/files.h"
#include "platform/process.h"

enum { CHANNELS, ROLLBACK };

typedef struct Site {
    Arena *arena;
    const char *host; // NULL for this machine
    const char *folder;
    Buffer output;
} Site;

static bool ask(Site *site, const char *verb, const char *argument, Error *error) {
    const char *script = embedded_find(&cli_templates, "site.sh").data;
    Arena *arena = site->arena;
    if (!site->host)
        return tool_run(TOOL_WORDS("sh", "-c", script, "pawl", site->folder, verb, argument),
                        &site->output, error) ||
               error_set(error, "%s is unchanged", site->folder);
    const char *line =
        text_format(arena, "sh -c %s pawl %s %s %s", command_quote(script, arena),
                    command_quote(site->folder, arena), verb, command_quote(argument, arena));
    return tool_run(TOOL_WORDS("ssh", "--", site->host, line), &site->output, error);
}

static const char *answer(const Site *site) {
    Text output = buffer_view(&site->output);
    return text_copy(site->arena, (Text){output.data, strcspn(output.data, "\n")});
}

static bool deploy(Site *site, const char *channels, Error *error) {
    Arena *arena = site->arena;
    const char *staging = path_resolve(arena, path_join(arena, channels, "staging"));
    Text wanted = {0};
    if (staging && (!channels_check_committed(channels, "staging", error) ||
                    !sums_of_folder(staging, "", arena, &wanted, error)))
        return false;
    if (wanted.size == 0)
        return error_set(error, "%s/staging is empty; run pawl publish first", channels);
    if (!ask(site, "begin", "", error)) return false;
    const char *incoming = answer(site);
    const char *target = text_format(arena, "%s%s%s/releases/%s/", site->host ? site->host : "",
                                     site->host ? ":" : "", site->folder, incoming);
    if (!tool_run(TOOL_WORDS("rsync", "--recursive", "--copy-links", "--perms", "--chmod=a+rX",
                             "--protect-args", "--", text_format(arena, "%s/", staging), target),
                  &site->output, error) ||
        !ask(site, "list", incoming, error))
        return false;
    const char *wrong = sums_difference(wanted, buffer_view(&site->output), arena);
    if (wrong)
        return error_set(
            error, "the copy of %.500s is missing, extra or different, so the site is unchanged",
            wrong);
    return ask(site, "switch", incoming, error);
}

static Status perform(Arguments *arguments) {
    const char *place = arguments->operand, *channels = arguments->values[CHANNELS];
    Site site = {&arguments->arena, .folder = place};
    size_t host_size = strcspn(place, ":/");
    if (place[host_size] == ':') {
        site.host = text_copy(site.arena, (Text){place, host_size});
        site.folder = place + host_size + 1;
    }
    if (!*site.folder || (site.host && !*site.host))
        return command_misused(arguments->command, "DEST must be a folder, or HOST:FOLDER");
    if (text_starts_with(text_of(site.folder), "~/") && site.host)
        site.folder += 2; // ssh starts at home
    if (site.folder[0] != '/') site.folder = text_format(site.arena, "./%s", site.folder);
    Error error;
    bool succeeded = arguments->values[ROLLBACK]
                         ? ask(&site, "rollback", "", &error)
                         : deploy(&site, channels ? channels : CHANNELS_FOLDER, &error);
    if (succeeded) printf("%s/current is now release %s\n", place, answer(&site));
    buffer_free(&site.output);
    return succeeded ? STATUS_DONE : command_failed(&error);
}

const Command command_deploy = {
    .name = "deploy",
    .operand = "DEST",
    .summary = "Copy staging to a folder or HOST:FOLDER, prove the copy, and switch to it.",
    .example = "pawl deploy me@example.com:/srv/games",
    .options = {[CHANNELS] = CHANNELS_OPTION,
                [ROLLBACK] = {"--rollback", NULL, "go back to the release before"}},
    .perform = perform,
};
