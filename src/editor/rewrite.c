// Splices of a RON document's text, guided by its tree.
#include "editor/rewrite.h"

#include "base/encoding.h"

static void parse_all(Rewrite *self, const char *name) {
    const Ron *root = ron_parse(name, self->text, &self->arena, &self->error);
    self->has_failed = !root;
    if (root) self->root = root;
}

bool rewrite_begin(Rewrite *self, const char *name, Text contents) {
    *self = (Rewrite){0};
    buffer_text(&self->bytes, encoding_decode(&self->arena, contents));
    self->text = buffer_view(&self->bytes);
    parse_all(self, name);
    return self->root;
}

void rewrite_free(Rewrite *self) {
    arena_free(&self->arena);
    buffer_free(&self->bytes);
    ARRAY_FREE(self->marks);
}

const char *rewrite_quote(Arena *arena, Text text) {
    Buffer out = {0};
    ron_write_string(text, &out);
    const char *quoted = text_copy(arena, buffer_view(&out));
    buffer_free(&out);
    return quoted;
}

static uint32_t start_of(const Ron *item) { return item->key ? item->key->start : item->start; }

// Moves a value and those after it. `by` wraps round to move them back.
static void shift(Ron *value, const RonFile *file, uint32_t by) {
    for (; value; value = value->next) {
        value->file = file, value->start += by, value->end += by;
        if (value->key) shift(value->key, file, by);
        if (value->first) shift(value->first, file, by);
    }
}

// Brings the tree up to date with bytes from `start` to `end` having grown by `growth`. Only the
// items that they touched are parsed again, with one more at each side, so that changing many
// entities does not parse a long file once for each. False if that cannot be done within `holder`.
static bool mend(Rewrite *self, Ron *holder, uint32_t start, uint32_t end, uint32_t growth) {
    if (holder->kind < RON_TUPLE || start <= holder->start || end >= holder->end) return false;
    Ron **link = &holder->first, *before = NULL, *after = holder->first;
    uint32_t touched = 0;
    for (; after && after->end < start; before = after, after = after->next)
        if (before) link = &before->next;
    if (after && mend(self, after, start, end, growth)) {
        shift(after->next, holder->file, growth);
        holder->end += growth;
        return true;
    }
    for (; after && start_of(after) <= end; after = after->next) touched++;
    const char *brackets = holder->kind == RON_LIST ? "[]" : holder->kind == RON_MAP ? "{}" : "()";
    uint32_t from = before ? start_of(before) : holder->start,
             to = (after ? after->end : holder->end) + growth;
    const char *text =
        text_format(&self->arena, "%.*s%.*s%.*s", before != NULL, brackets, (int)(to - from),
                    self->text.data + from, after != NULL, brackets + 1);
    Error error;
    const Ron *fresh = ron_parse("", text_of(text), &self->arena, &error);
    if (!fresh || fresh->kind < RON_TUPLE || fresh->start || fresh->end != strlen(text) ||
        ((before || after) && fresh->kind != holder->kind))
        return false;
    Ron *rest = after ? after->next : NULL;
    shift(fresh->first, holder->file, from - (before != NULL));
    shift(rest, holder->file, growth);
    for (*link = fresh->first; *link;) link = &(*link)->next;
    *link = rest;
    holder->count += fresh->count - touched - (before != NULL) - (after != NULL);
    holder->kind = fresh->kind, holder->end += growth;
    if (!before) holder->text = fresh->text;
    return true;
}

static void replace_bytes(Rewrite *self, uint32_t start, uint32_t end, Text text) {
    size_t rest = self->text.size - end;
    buffer_extend(&self->bytes, text.size);
    memmove(self->bytes.data + start + text.size, self->bytes.data + end, rest);
    memcpy(self->bytes.data + start, text.data, text.size);
    self->bytes.size = start + text.size + rest;
    self->bytes.data[self->bytes.size] = 0;
    self->text = ((RonFile *)self->root->file)->text = buffer_view(&self->bytes);
}

// After a failure the text and its tree are as they were.
static void splice(Rewrite *self, uint32_t start, uint32_t end, const char *text) {
    if (self->has_failed) return;
    uint32_t size = (uint32_t)strlen(text), growth = size - (end - start);
    Text old = {text_copy(&self->arena, (Text){self->text.data + start, end - start}), end - start};
    replace_bytes(self, start, end, (Text){text, size});
    if (self->text.size > RON_MOST_BYTES || !mend(self, (Ron *)self->root, start, end, growth))
        parse_all(self, self->root->file->name);
    if (self->has_failed) replace_bytes(self, start, start + size, old);
    ARRAY_EACH (mark, self->marks)
        if (*mark >= end && !self->has_failed) *mark += growth;
}

static const Ron *item_over(const Ron *holder, uint32_t offset) {
    RON_EACH (item, holder)
        if (item->start <= offset && offset < item->end) return item;
    return NULL;
}

const Ron *rewrite_at(const Rewrite *self, uint32_t start) {
    const Ron *value = self->root;
    while (value && value->start != start) value = item_over(value, start);
    return value;
}

const Ron *rewrite_holder(const Rewrite *self, const Ron *item) {
    const Ron *holder = NULL;
    for (const Ron *value = self->root; value && value->start != item->start;
         value = item_over(value, item->start))
        holder = value;
    return holder;
}

const Ron *rewrite_field(const Ron *holder, const char *name) {
    if (!holder || holder->kind != RON_STRUCT) return NULL;
    RON_EACH (item, holder)
        if (ron_names_match(item->key->text, text_of(name))) return item;
    return NULL;
}

static uint32_t line_start(const Rewrite *self, uint32_t at) {
    while (at && self->text.data[at - 1] != '\n') at--;
    return at;
}

static uint32_t skip_blanks(const Rewrite *self, uint32_t at) {
    return at + (uint32_t)strspn(self->text.data + at, " \t");
}

static bool begins_line(const Rewrite *self, uint32_t at) {
    return skip_blanks(self, line_start(self, at)) == at;
}

static const char *indent_at(Rewrite *self, uint32_t at) {
    uint32_t start = line_start(self, at);
    return text_copy(&self->arena,
                     (Text){self->text.data + start, skip_blanks(self, start) - start});
}

// Past any comments, which may nest.
static uint32_t skip_space(const Rewrite *self, uint32_t at) {
    const char *text = self->text.data;
    for (int depth = 0; text[at];) {
        if (text[at] == '/' && text[at + 1] == '*')
            depth++, at += 2;
        else if (depth && text[at] == '*' && text[at + 1] == '/')
            depth--, at += 2;
        else if (!depth && text[at] == '/' && text[at + 1] == '/')
            at += (uint32_t)strcspn(text + at, "\n");
        else if (depth || strchr(" \t\n\r", text[at]))
            at++;
        else
            break;
    }
    return at;
}

// The offset after an item's comma, or 0 if it has none.
static uint32_t after_comma(const Rewrite *self, const Ron *item) {
    uint32_t at = skip_space(self, item->end);
    return self->text.data[at] == ',' ? at + 1 : 0;
}

// The end of the line if nothing but a comment is left on it, and otherwise `at`.
static uint32_t past_remark(const Rewrite *self, uint32_t at) {
    const char *next = self->text.data + skip_blanks(self, at);
    bool is_over = *next == '\n' || strncmp(next, "//", 2) == 0;
    return is_over ? at + (uint32_t)strcspn(self->text.data + at, "\n") : at;
}

// Where the comment lines just above an item start.
static uint32_t comments_start(const Rewrite *self, uint32_t at) {
    for (uint32_t start = at; begins_line(self, at) && line_start(self, at);) {
        uint32_t above = skip_blanks(self, line_start(self, line_start(self, at) - 1));
        // A line of a block comment or of a string can look like one.
        if (strncmp(self->text.data + above, "//", 2) != 0 || skip_space(self, above) != start)
            break;
        at = above;
    }
    return at;
}

static bool is_in_string(const Ron *value, uint32_t offset) {
    while (value && value->kind >= RON_TUPLE) value = item_over(value, offset);
    return value;
}

// Swaps the indentation of later lines, but not within the strings of `value`, in which the text
// starts at `offset`.
static const char *reindent(Rewrite *self, Text text, const Ron *value, uint32_t offset,
                            const char *old, const char *new) {
    Buffer out = {0};
    for (size_t at = 0; at < text.size; at++) {
        buffer_byte(&out, text.data[at]);
        if (text.data[at] != '\n' || is_in_string(value, offset + (uint32_t)at)) continue;
        Text rest = {text.data + at + 1, text.size - at - 1};
        if (text_starts_with(rest, old)) at += strlen(old);
        if (!text_starts_with(rest, "\n")) buffer_string(&out, new);
    }
    const char *result = text_copy(&self->arena, buffer_view(&out));
    buffer_free(&out);
    return result;
}

static const char *indented(Rewrite *self, const char *text, const char *indent) {
    Error error; // an item with a key does not parse, and has no string of several lines
    const Ron *value =
        strchr(text, '\n') ? ron_parse("", text_of(text), &self->arena, &error) : NULL;
    return reindent(self, text_of(text), value, 0, "", indent);
}

const char *rewrite_copy(Rewrite *self, const Ron *value, bool has_comments) {
    uint32_t start = has_comments ? comments_start(self, value->start) : value->start;
    return reindent(self, (Text){self->text.data + start, value->end - start}, value, start,
                    indent_at(self, value->start), "");
}

void rewrite_replace(Rewrite *self, const Ron *value, const char *text) {
    splice(self, value->start, value->end, indented(self, text, indent_at(self, value->start)));
}

static const char *deeper(Rewrite *self, const char *indent) {
    bool uses_tabs = *indent ? *indent == '\t' : strstr(self->text.data, "\n\t") != NULL;
    return text_format(&self->arena, "%s%s", indent, uses_tabs ? "\t" : "    ");
}

// Gives each item a line of its own, from the last to the first.
static const Ron *spread(Rewrite *self, const Ron *holder) {
    if (!holder->first || begins_line(self, start_of(holder->first))) return holder;
    const char *outer = indent_at(self, holder->start), *inner = deeper(self, outer);
    uint32_t start = holder->start;
    for (uint32_t left = holder->count + 1; left-- > 0 && !self->has_failed;) {
        const Ron *item = holder->first, *last = NULL;
        for (uint32_t i = 0; i < left; i++) last = item, item = item->next;
        uint32_t at = item ? start_of(item) : holder->end - 1, from = at;
        while (self->text.data[from - 1] == ' ') from--;
        if (!begins_line(self, at))
            splice(self, from, at,
                   text_format(&self->arena, "%s\n%s", !item && !after_comma(self, last) ? "," : "",
                               item ? inner : outer));
        holder = rewrite_at(self, start);
    }
    return holder;
}

static void insert_only(Rewrite *self, const Ron *holder, const char *text, bool breaks) {
    const char *outer = indent_at(self, holder->start), *inner = deeper(self, outer);
    uint32_t close = holder->end - 1;
    if (holder->kind == RON_NAME)
        splice(self, holder->end, holder->end, text_format(&self->arena, "(%s)", text));
    else if (begins_line(self, close))
        splice(self, line_start(self, close), line_start(self, close),
               text_format(&self->arena, "%s%s,\n", inner, indented(self, text, inner)));
    else if (breaks)
        splice(self, close, close,
               text_format(&self->arena, "\n%s%s,\n%s", inner, indented(self, text, inner), outer));
    else
        splice(self, close, close, indented(self, text, outer));
}

static void insert_beside(Rewrite *self, const Ron *holder, const Ron *after, const char *text) {
    uint32_t near = start_of(after ? after : holder->first);
    const char *indent = indent_at(self, near);
    bool has_lines = begins_line(self, near);
    const char *gap = has_lines ? text_format(&self->arena, "\n%s", indent) : " ";
    text = indented(self, text, indent);
    if (!after) {
        near = comments_start(self, near);
        splice(self, near, near, text_format(&self->arena, "%s,%s", text, gap));
        return;
    }
    uint32_t end = after->end, comma = after_comma(self, after), at = comma ? comma : end;
    if (!comma) splice(self, end, end, ","), at++;
    if (has_lines) at = past_remark(self, at);
    splice(self, at, at, text_format(&self->arena, "%s%s%s", gap, text, comma ? "," : ""));
}

static const Ron *item_at(const Ron *holder, uint32_t index) {
    const Ron *item = holder->first;
    while (item && index--) item = item->next;
    return item;
}

const Ron *rewrite_insert(Rewrite *self, const Ron *holder, const Ron *after, const char *text,
                          bool breaks) {
    uint32_t start = holder->start, index = 0;
    for (const Ron *item = holder->first; after && item != after->next; item = item->next) index++;
    breaks |= strchr(text, '\n') != NULL;
    if (breaks) holder = spread(self, holder);
    if (holder->first)
        insert_beside(self, holder, index ? item_at(holder, index - 1) : NULL, text);
    else
        insert_only(self, holder, text, breaks);
    return self->has_failed ? self->root : item_at(rewrite_at(self, start), index);
}

const Ron *rewrite_append(Rewrite *self, const Ron *holder, const char *text, bool breaks) {
    return rewrite_insert(self, holder, item_at(holder, holder->count - 1), text, breaks);
}

void rewrite_remove(Rewrite *self, const Ron *item, bool has_comments) {
    uint32_t start = start_of(item), comma = after_comma(self, item),
             end = comma ? comma : item->end;
    if (has_comments) start = comments_start(self, start);
    end = skip_blanks(self, end);
    if (begins_line(self, start) && self->text.data[end] == '\n') {
        start = line_start(self, start), end++;
    } else if (!item->next && !begins_line(self, start) && self->text.data[end] != '/') {
        while (self->text.data[start - 1] == ' ') start--;
        RON_EACH (before, rewrite_holder(self, item))
            if (before->next == item && after_comma(self, before) == start) start--;
    }
    splice(self, start, end, "");
}

void rewrite_set_field(Rewrite *self, const Ron *holder, const char *name, const char *text) {
    const Ron *field = rewrite_field(holder, name);
    if (field && text)
        rewrite_replace(self, field, text);
    else if (field)
        rewrite_remove(self, field, false);
    else if (text)
        rewrite_append(self, holder, text_format(&self->arena, "%s: %s", name, text), false);
}
