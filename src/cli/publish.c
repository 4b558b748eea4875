// `pawl publish`: copies one app from dev to staging, says where it came from, and commits it.
#include <stdio.h>
#include <time.h>

#include "cli/channels.h"
#include "cli/project.h"
#include "cli/sums.h"
#include "platform/file_chores.h"
#include "platform/files.h"
#include "platform/process.h"
#include "sim/packing.h"

enum { CHANNELS, APP };

typedef struct Publisher {
    Arena *arena;
    Project project;
    const char *channels, *app;
    const char *dev, *staging; // the app's two folders, the second from `channels`
    Buffer output, provenance;
} Publisher;

bool channels_check_committed(const char *folder, const char *path, Error *error) {
    Buffer changes = {0};
    bool is_tracked =
        tool_run(TOOL_WORDS("git", "-C", folder, "--literal-pathspecs", "status", "--porcelain",
                            "--ignored", "--untracked-files=all", "--", path),
                 &changes, error);
    if (!is_tracked)
        error_set(error, "%s must be inside a git repository; run git init", folder);
    else if (changes.size)
        error_set(error,
                  "%s/%s has changes that are not committed, such as %.*s; commit or discard them",
                  folder, path, (int)strcspn(changes.data + 3, "\n"), changes.data + 3);
    bool is_clean = is_tracked && changes.size == 0;
    buffer_free(&changes);
    return is_clean;
}

static double newest(const char *root, NameList paths, Arena *arena, const char **which) {
    double latest = 0;
    ARRAY_EACH (path, paths) {
        double time = file_written_at(path_join(arena, root, *path));
        if (time > latest) latest = time, *which = *path;
    }
    return latest;
}

// Otherwise the sums would be of sources that the build never saw.
static bool check_fresh(const Publisher *self, NameList sources, Error *error) {
    const char *dev = path_resolve(self->arena, self->dev), *source = "", *output;
    NameList built = {0};
    if (dev) file_system_walk(folder_file_system(dev), "", self->arena, &built);
    if (built.count == 0)
        return error_set(error, "%s has no build; run pawl build first", self->dev);
    return newest(self->project.root, sources, self->arena, &source) <=
               newest(dev, built, self->arena, &output) ||
           error_set(error, "%s%s has changed since %s was built; run pawl build again",
                     self->project.folder, source, self->dev);
}

static const char *describe_commit(Publisher *self) {
    const char *root = self->project.root;
    Error ignored;
    if (!tool_run(TOOL_WORDS("git", "-C", root, "rev-parse", "--quiet", "--verify", "HEAD"),
                  &self->output, &ignored))
        return "none";
    const char *commit =
        text_format(self->arena, "%.*s", (int)strcspn(self->output.data, "\n"), self->output.data);
    bool is_clean = tool_run(TOOL_WORDS("git", "-C", root, "status", "--porcelain", "--", ".",
                                        (":!" CHANNELS_FOLDER), (":!" HOST_OWN_FOLDER)),
                             &self->output, &ignored) &&
                    self->output.size == 0;
    return is_clean ? commit : text_format(self->arena, "%s+uncommitted", commit);
}

static bool write_provenance(Publisher *self, Error *error) {
    NameList paths = packing_choose(self->project.files, self->arena);
    Text sources, built;
    if (!check_fresh(self, paths, error) ||
        !sums_of_files(self->project.files, paths, self->arena, &sources, error) ||
        !sums_of_folder(self->dev, "PROVENANCE", self->arena, &built, error))
        return false;
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    buffer_format(&self->provenance,
                  "app: %s\npublished: %s\nengine: pawl " PAWL_VERSION
                  "\ncommit: %s\n\nsources:\n%s\nbuilt:\n%s",
                  self->app, date, describe_commit(self), sources.data, built.data);
    return true;
}

static bool publish(Publisher *self, Error *error) {
    Arena *arena = self->arena;
    if (!write_provenance(self, error) ||
        !channels_check_committed(self->channels, self->staging, error))
        return false;
    const char *channels = path_resolve(arena, self->channels),
               *staging = path_join(arena, channels, self->staging);
    const char *provenance = path_join(arena, staging, "PROVENANCE");
    return folder_create(staging, error) &&
           tool_run(TOOL_WORDS("rsync", "--recursive", "--copy-links", "--perms", "--checksum",
                               "--delete", text_format(arena, "%s/dev/%s/", channels, self->app),
                               staging),
                    &self->output, error) &&
           file_write(provenance, buffer_view(&self->provenance), error) &&
           tool_run(TOOL_WORDS("git", "-C", channels, "--literal-pathspecs", "add", "--all",
                               "--force", "--", self->staging),
                    &self->output, error) &&
           tool_run(
               TOOL_WORDS(
                   "git", "-C", channels, "--literal-pathspecs", "commit", "--quiet", "--message",
                   text_format(arena, "Publish %s", self->app), "--message",
                   text_format(arena, "%.*s",
                               (int)(strstr(self->provenance.data, "\n\n") - self->provenance.data),
                               self->provenance.data),
                   "--", self->staging),
               &self->output, error);
}

static Status perform(Arguments *arguments) {
    Publisher self = {&arguments->arena, .channels = arguments->values[CHANNELS]
                                                         ? arguments->values[CHANNELS]
                                                         : CHANNELS_FOLDER};
    const char *root;
    Error error;
    if (!project_open(arguments->operand, self.arena, &self.project, &root, &error))
        return command_failed(&error);
    self.app = arguments->values[APP] ? arguments->values[APP] : path_name(root);
    if (!*self.app || self.app[0] == '.' || strpbrk(self.app, "/\\\n"))
        return command_misused(arguments->command,
                               "an app's name must be that of a folder in dev; give --app");
    self.dev = text_format(self.arena, "%s/dev/%s", self.channels, self.app);
    self.staging = text_format(self.arena, "staging/%s", self.app);
    bool succeeded = publish(&self, &error);
    buffer_free(&self.output);
    buffer_free(&self.provenance);
    if (!succeeded) return command_failed(&error);
    printf("published and committed %s/%s\n", self.channels, self.staging);
    return STATUS_DONE;
}

const Command command_publish = {
    .name = "publish",
    .operand = "[DIR]",
    .summary = "Copy a project's build from dev to staging with a PROVENANCE, and commit it.",
    .example = "pawl build quest --target web && pawl publish quest",
    .options = {[CHANNELS] = CHANNELS_OPTION,
                [APP] = {"--app", "NAME", "its folder in dev; named as the project if omitted"}},
    .perform = perform,
};
