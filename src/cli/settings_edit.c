// An edit is one splice into the text, at places that the parser found.
#include "cli/settings_edit.h"

#include "base/ron.h"
#include "platform/files.h"

typedef struct Splice {
    uint32_t start, end;
    const char *text;
} Splice;

static Splice plan_adding(const Ron *document, const Ron *list, const char *name, Arena *arena) {
    const Ron *last = list ? list->first : NULL;
    while (last && last->next) last = last->next;
    if (last) return (Splice){last->end, last->end, text_format(arena, ", \"%s\"", name)};
    if (list) return (Splice){list->start + 1, list->start + 1, text_format(arena, "\"%s\"", name)};
    const char *text = document->file->text.data;
    uint32_t at = (uint32_t)(strchr(text + document->start, '(') + 1 - text);
    bool has_lines = text[at] == '\n';
    return (Splice){at, at,
                    text_format(arena, "%splugins: [\"defaults\", \"%s\"],%s",
                                has_lines ? "\n    " : "", name, has_lines ? "" : " ")};
}

// An item goes with the comma just before it, or else with the one just after.
static Splice plan_removing(const Ron *item) {
    const char *text = item->file->text.data;
    uint32_t start = item->start, end = item->end + (uint32_t)strspn(text + item->end, " \n\t");
    while (text[start - 1] == ' ') start--;
    if (text[start - 1] == ',') return (Splice){start - 1, item->end, ""};
    return (Splice){item->start, text[end] == ',' ? end + 1 : item->end, ""};
}

bool settings_list_plugin(const Project *project, const char *name, bool is_listed, Arena *arena,
                          Error *error) {
    const char *found = file_system_find(project->files, "pawl.ron", arena);
    const char *path = text_format(arena, "%s%s", project->folder, found ? found : "pawl.ron");
    Text old = TEXT("(\n    version: 1,\n)\n");
    const Ron *document = !found || file_read(path, RON_MOST_BYTES, arena, &old, error)
                              ? ron_parse(path, old, arena, error)
                              : NULL;
    if (!document || !settings_read(document, arena, &(Settings){0}, error)) return false;
    const Ron *list = ron_field(document, "plugins"), *item = list ? list->first : NULL;
    while (item && !text_is(item->text, name)) item = item->next;
    if ((item != NULL) == is_listed) return true;

    Splice splice = item ? plan_removing(item) : plan_adding(document, list, name, arena);
    const char *text = document->file->text.data;
    Buffer edited = {0};
    bool has_returns = memchr(old.data, '\r', old.size);
    for (const char *at = text_format(arena, "%.*s%s%s", (int)splice.start, text, splice.text,
                                      text + splice.end);
         *at; at++) {
        if (*at == '\n' && has_returns) buffer_byte(&edited, '\r');
        buffer_byte(&edited, *at);
    }
    bool succeeded = file_write(path, buffer_view(&edited), error);
    buffer_free(&edited);
    return succeeded;
}
