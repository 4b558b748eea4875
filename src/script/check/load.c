// Finding packages, and reading and parsing their files.
#include <strings.h>

#include "base/encoding.h"
#include "base/suggest.h"
#include "script/check/checker.h"

extern const EmbeddedFolder script_library;

// Where a package's files are.
typedef struct Folder {
    FileSystem files;
    const char *path;
    bool is_library;
    NameList sources;
    const char *fallback; // the one of those that is no file, or NULL
} Folder;

static bool is_test_name(const char *name) {
    return text_ends_with_any_case(text_of(name), "_test.go") ||
           text_ends_with_any_case(text_of(name), "_test.gos");
}

static bool is_source_name(const char *name, bool has_tests) {
    if (name[0] == '.' || name[0] == '_' || (is_test_name(name) && !has_tests)) return false;
    return text_ends_with_any_case(text_of(name), ".go") ||
           text_ends_with_any_case(text_of(name), ".gos");
}

static bool open_folder(Checker *c, Folder *folder, FileSystem files, const char *path,
                        bool is_library) {
    *folder = (Folder){files, path, is_library};
    NameList names = {0};
    if (files.list) files.list(files.context, path, &c->unit.arena, &names);
    ARRAY_EACH (name, names)
        if (is_source_name(*name, c->desc.has_tests))
            ARRAY_PUSH_IN(&c->unit.arena, folder->sources,
                          *path ? text_format(&c->unit.arena, "%s/%s", path, *name) : *name);
    return folder->sources.count > 0;
}

static bool open_library(Checker *c, Folder *folder, const char *path) {
    return open_folder(c, folder, embedded_file_system(&script_library), path, true) ||
           open_folder(c, folder, c->desc.packages, path, true);
}

// Whether the comments that open a file ask for it to be left out of the build.
static bool is_ignored(Text text) {
    for (const char *line = text.data; line && (*line == '/' || *line == '\n');) {
        if (strncmp(line, "//go:build ignore\n", strlen("//go:build ignore\n")) == 0) return true;
        line = strchr(line, '\n');
        if (line) line++;
    }
    return false;
}

static void report_file(Checker *c, Error *error, const char *name) {
    error_in_file(error, name);
    ARRAY_PUSH(*c->unit.errors, *error);
    c->is_halted = true;
}

static void read_file(Checker *c, Package *package, const Folder *folder, const char *path) {
    Arena *arena = &c->unit.arena;
    const char *name = text_format(
        arena, "%s%s", folder->is_library || !c->desc.folder ? "" : c->desc.folder, path);
    Text text = path == folder->fallback ? text_of(c->desc.fallback) : (Text){0};
    Error error;
    bool is_read = text.data || folder->files.read(folder->files.context, path, LIMIT_FILE_SIZE,
                                                   arena, &text, &error);
    if (is_read && (c->source_size += text.size) > LIMIT_SOURCE_SIZE)
        is_read = error_set(&error, "the program's source is larger than the limit of %d bytes",
                            LIMIT_SOURCE_SIZE);
    if (!is_read) {
        report_file(c, &error, name);
        return;
    }
    text = encoding_decode(arena, text);
    if (path != c->desc.file && is_ignored(text)) return;
    const SourceFile *last = c->unit.files.count ? &ARRAY_LAST(c->unit.files) : NULL;
    Position start = last ? last->start + (Position)last->text.size + 1 : 1;
    ARRAY_PUSH_IN(arena, c->unit.files, (SourceFile){name, text, start, folder->is_library});
    File *file = ARENA_NEW(arena, File);
    file->package = package;
    file->start = start;
    file->is_lenient =
        text_ends_with_any_case(text_of(path), ".gos") || (c->desc.dialect && !folder->is_library);
    uint32_t reported = c->syntax.diagnostics.count;
    file->syntax = syntax_parse(&c->syntax, text, start, !file->is_lenient);
    package->source->is_faulty |= c->syntax.diagnostics.count > reported;
    ARRAY_PUSH_IN(arena, package->source->files, file);
}

static void name_package(Checker *c, Package *package) {
    if (package == c->unit.main || package->module)
        package->name = unit_name(&c->unit, TEXT("main"));
    ARRAY_EACH (file, package->source->files) {
        const Expr *clause = (*file)->syntax.package_name;
        if (!clause ||
            (c->desc.dialect && (package->name || text_is(clause->name.name->text, "main"))))
            continue;
        if (!package->name) package->name = clause->name.name;
        if (clause->name.name == c->blank)
            check_report(c, clause->start, "invalid package name _");
        else if (clause->name.name != package->name)
            check_report(c, clause->start, "package %N; expected package %N", clause->name.name,
                         package->name);
    }
    Text stem = text_of(path_name(package->path));
    if (c->desc.dialect) stem.size = strcspn(stem.data, ".");
    if (!package->name) package->name = unit_name(&c->unit, stem);
}

static Package *new_package(Checker *c, const char *path, bool is_library) {
    Package *package = ARENA_NEW(&c->unit.arena, Package);
    package->path = package->printed_path = path;
    package->is_library = is_library;
    package->source = ARENA_NEW(&c->unit.arena, PackageSource);
    ARRAY_PUSH_IN(&c->unit.arena, c->loaded, package);
    return package;
}

static void load_package(Checker *c, Package *package, const Folder *folder) {
    package->source->progress = PROGRESS_UNDER_WAY;
    for (uint32_t i = 0; i < folder->sources.count && !c->is_halted; i++)
        read_file(c, package, folder, folder->sources.items[i]);
    // As in Go, a program with syntax errors gets no other errors.
    c->is_halted |= package->source->is_faulty;
    if (!c->is_halted) name_package(c, package);
    if (!c->is_halted) check_package(c, package);
    package->source->progress = PROGRESS_DONE;
}

Package *unit_find_package(Unit *unit, const char *path) {
    ARRAY_EACH (package, checker_of(unit)->loaded)
        if (strcmp((*package)->path, path) == 0) return *package;
    return NULL;
}

static bool is_within(const char *path, Text folder) {
    return strncmp(path, folder.data, folder.size) == 0 &&
           (path[folder.size] == '/' || !path[folder.size]);
}

static bool open_file(Checker *c, Folder *folder, const char *path) {
    const char *name = path_name(path);
    if (!open_folder(c, folder, c->desc.project,
                     text_copy(&c->unit.arena, (Text){path, (size_t)MAX(name - path - 1, 0)}),
                     false))
        return false;
    ARRAY_EACH (source, folder->sources) {
        if (strcasecmp(*source, path) != 0) continue;
        folder->path = *source;
        folder->sources = (NameList){source, 1, 1};
        return true;
    }
    return false;
}

// The dialect imports a file or a folder, by its path from the importer or from a usual place.
static bool open_in_dialect(Checker *c, Folder *folder, const Package *importer, const char *path) {
    const char *own =
        importer->path + (importer->module || importer == c->unit.main ? 0 : strlen("main/"));
    const Text starts[] = {
        {own, (size_t)(path_name(own) - own)}, TEXT(""), TEXT("assets/"), TEXT("assets/scripts/")};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const char *whole = file_system_follow(&c->unit.arena, starts[i], text_of(path));
        if (whole && *whole &&
            (open_file(c, folder, whole) || open_folder(c, folder, c->desc.project, whole, false)))
            return true;
    }
    return false;
}

// Its own package of this name; or NULL.
static const char *dialect_package(Checker *c, const char *path) {
    if (!c->desc.dialect) return NULL;
    if (strcmp(path, path_name(c->desc.dialect)) == 0) return c->desc.dialect;
    const char *own = text_format(&c->temporary, "%s/%s", c->desc.dialect,
                                  strcmp(path, "math/rand") == 0 ? "rand" : path);
    return open_library(c, &(Folder){0}, own) ? own : NULL;
}

static bool open_project_folder(Checker *c, Folder *folder, const Package *importer,
                                const char *path) {
    if (c->desc.dialect) return open_in_dialect(c, folder, importer, path);
    if (c->module && is_within(path, text_of(c->module)) && path[strlen(c->module)] &&
        open_folder(c, folder, c->desc.project, path + strlen(c->module) + 1, false))
        return true;
    const char *slash = c->module ? NULL : strchr(path, '/');
    return open_folder(c, folder, c->desc.project, path, false) ||
           (slash && open_folder(c, folder, c->desc.project, slash + 1, false));
}

// The import paths of the built-in library that a project may use.
static NameList list_library(Checker *c) {
    NameList paths = {0};
    Table listed = {0};
    for (size_t i = 0; i < script_library.count; i++) {
        const char *file = script_library.files[i].path;
        Text path = {file, (size_t)MAX(path_name(file) - file - 1, 0)};
        if (is_within(file, TEXT("internal")) || text_is(path, "runtime") ||
            table_add(&listed, &c->temporary, path)->number++)
            continue;
        ARRAY_PUSH_IN(&c->temporary, paths, text_copy(&c->temporary, path));
    }
    return paths;
}

const char *load_find_package_named(Checker *c, const Name *name) {
    const char *own = dialect_package(c, name->text.data);
    if (own) return own;
    const char *paths[] = {name->text.data, text_format(&c->temporary, "pawl/%s", name->text.data)};
    Folder folder;
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (!name->is_exported && open_library(c, &folder, paths[i])) return paths[i];
    NameList library = list_library(c);
    ARRAY_EACH (path, library)
        if (text_is(name->text, path_name(*path))) return *path;
    return NULL;
}

static bool is_standard(const char *path) {
    static const char *const roots[] = {
        "archive", "bufio",  "bytes",    "compress", "container", "context", "crypto", "database",
        "debug",   "embed",  "encoding", "expvar",   "flag",      "go",      "hash",   "html",
        "image",   "index",  "io",       "log",      "math",      "mime",    "net",    "os",
        "path",    "plugin", "reflect",  "regexp",   "runtime",   "structs", "sync",   "syscall",
        "testing", "text",   "time",     "unicode",  "unique",    "weak"};
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        if (is_within(path, text_of(roots[i]))) return true;
    return false;
}

static void report_missing(Checker *c, const char *path, Position position) {
    Suggestion suggestion = {text_of(path)};
    Buffer available = {0};
    NameList library = list_library(c);
    ARRAY_EACH (known, library) {
        suggestion_consider(&suggestion, text_of(*known));
        buffer_format(&available, "%s%s", available.size ? ", " : "", *known);
    }
    const char *namesake =
        load_find_package_named(c, unit_name(&c->unit, text_of(path_name(path))));
    const char *hint =
        check_hint(c, namesake && !is_standard(path) ? text_of(namesake) : suggestion.best);
    if (strcmp(path, "unsafe") == 0)
        check_report(c, position,
                     "package unsafe is not available in GoScript: copy the value instead, or use "
                     "math.Float64bits and its kin");
    else if (strcmp(path, "C") == 0)
        check_report(c, position,
                     "cgo is not available in GoScript: have the host program offer the C function "
                     "as a native");
    else if (is_standard(path))
        check_report(c, position,
                     "package %s is not available in GoScript%s; the standard packages are %s",
                     path, hint, buffer_view(&available).data);
    else if (*hint || c->desc.dialect)
        check_report(c, position, "cannot find package %s%s", path, hint);
    else
        check_report(c, position,
                     "cannot find package %s: it is not built in, and a folder of this project "
                     "that holds .go files is imported as \"%s/FOLDER\"",
                     path, c->module ? c->module : "game");
    buffer_free(&available);
}

static bool is_valid_path(const char *path) {
    for (const char *at = path;; at++) {
        bool starts_element = at == path || at[-1] == '/';
        if (starts_element && (*at == '/' || *at == '.' || !*at)) return false;
        if (!*at) return true;
        if ((uint8_t)*at <= ' ' || strchr("!\"#$%&'()*,:;<=>?[\\]^`{|}", *at)) return false;
    }
}

static Package *find_or_load(Checker *c, const Package *importer, const char *path,
                             Position position) {
    Folder folder;
    if (!open_library(c, &folder, path) &&
        (importer->is_library || !open_project_folder(c, &folder, importer, path))) {
        report_missing(c, path, position);
        return NULL;
    }
    // A folder has one path, whatever the module is called: saves know its names by that path.
    if (!folder.is_library) path = text_format(&c->unit.arena, "main/%s", folder.path);
    Package *package = unit_find_package(&c->unit, path);
    if (package) return package;
    if (c->loaded.count >= LIMIT_PACKAGES) {
        check_report(c, position, "the program has more than %d packages", LIMIT_PACKAGES);
        return NULL;
    }
    package = new_package(c, path, folder.is_library);
    if (c->module && !folder.is_library)
        package->printed_path = text_format(&c->unit.arena, "%s/%s", c->module, folder.path);
    load_package(c, package, &folder);
    return package;
}

static bool may_import(const Package *importer, const Package *package) {
    const char *path = package->path, *internal = NULL;
    for (const char *at = path; *at; at++)
        if ((at == path || at[-1] == '/') && is_within(at, TEXT("internal"))) internal = at;
    if (!internal || package->is_library) return !internal || importer->is_library;
    return internal == path ||
           is_within(importer->path, (Text){path, (size_t)(internal - path - 1)});
}

static void report_cycle(Checker *c, const Package *package, Position position) {
    Buffer chain = {0};
    ARRAY_EACH (each, c->loaded)
        if ((*each)->source->progress == PROGRESS_UNDER_WAY && (chain.size || *each == package))
            buffer_format(&chain, "%s imports ", (*each)->path);
    check_report(c, position, "import cycle not allowed: %s%s", chain.data, package->path);
    buffer_free(&chain);
}

Package *load_import(Checker *c, Package *importer, const char *path, Position position) {
    bool is_in_dialect = c->desc.dialect && !importer->is_library;
    const char *own = is_in_dialect ? dialect_package(c, path) : NULL;
    if (own) path = own;
    if (!is_in_dialect && !is_valid_path(path)) {
        check_report(
            c, position, "invalid import path%s",
            *path == '.'
                ? ": a folder of this project is imported by its path from the root, with no dots"
                : "");
        return NULL;
    }
    TableValue *known = is_in_dialect ? NULL : table_find(&c->import_paths, text_of(path));
    Package *package =
        known ? known->pointer
              : find_or_load(c, importer, text_copy(&c->unit.arena, text_of(path)), position);
    if (!package || c->is_halted) return NULL;
    table_add(&c->import_paths, &c->unit.arena, text_of(path))->pointer = package;
    if (package->source->progress != PROGRESS_DONE) {
        report_cycle(c, package, position);
        return NULL;
    }
    if (text_is(package->name->text, "main")) {
        check_report(c, position, "import \"%s\" is a program, not an importable package", path);
        return NULL;
    }
    if (!may_import(importer, package))
        check_report(c, position, "use of internal package %s not allowed", path);
    if (!pair_add(c, &c->seen, importer, package)->number++)
        ARRAY_PUSH_IN(&c->unit.arena, importer->source->imports, package);
    return package;
}

Symbol *load_implicit_import(Checker *c, const Name *name, Position position) {
    const char *path = load_find_package_named(c, name);
    if (!path) return NULL;
    File *file = c->context.file;
    Symbol *symbol = scope_new_symbol(c, SYMBOL_PACKAGE, name, position);
    symbol->owner = NULL;
    symbol->imported = load_import(c, file->package, path, position);
    scope_declare_global(c, file, name, symbol, position);
    return symbol;
}

static const char *read_module_name(Checker *c) {
    const FileSystem *project = &c->desc.project;
    Text text;
    Error error;
    if (!project->read(project->context, "go.mod", LIMIT_FILE_SIZE, &c->unit.arena, &text, &error))
        return NULL;
    for (const char *line = encoding_decode(&c->unit.arena, text).data; line;
         line = strchr(line, '\n')) {
        line += strspn(line, " \t\n");
        if (strncmp(line, "module", strlen("module")) != 0) continue;
        line += strlen("module");
        line += strspn(line, " \t\"");
        size_t size = strcspn(line, " \t\n\"");
        if (size) return text_copy(&c->unit.arena, (Text){line, size});
    }
    return NULL;
}

// A project with no code of its own, tests apart, gets the fallback as its main.go.
static void add_fallback(Checker *c, Folder *folder) {
    ARRAY_EACH (source, folder->sources)
        if (!is_test_name(*source)) return;
    folder->fallback = "main.go";
    ARRAY_PUSH_IN(&c->unit.arena, folder->sources, folder->fallback);
}

static void load_modules(Checker *c) {
    for (uint32_t i = 0; i < c->desc.modules.count && !c->is_halted; i++) {
        Folder folder = {c->desc.project, ""};
        ARRAY_PUSH_IN(&c->unit.arena, folder.sources, c->desc.modules.items[i]);
        Package *package =
            new_package(c, text_copy(&c->unit.arena, text_of(folder.sources.items[0])), false);
        package->module = i + 1;
        load_package(c, package, &folder);
    }
}

Package *load_main(Checker *c) {
    Package *main = c->unit.main = new_package(c, "main", false);
    if (!load_import(c, main, "runtime", 0)) return NULL;
    c->module = c->desc.dialect ? NULL : read_module_name(c);
    ARRAY_EACH (path, c->desc.imports) load_import(c, main, *path, 0);
    load_modules(c);
    Folder folder = {c->desc.project, ""};
    if (c->desc.file)
        ARRAY_PUSH_IN(&c->unit.arena, folder.sources, c->desc.file);
    else
        open_folder(c, &folder, c->desc.project, "", false);
    if (!c->desc.file && c->desc.fallback) add_fallback(c, &folder);
    load_package(c, main, &folder);
    if (main->source->files.count == 0 && !c->is_halted) {
        Error error;
        error_set(&error, "there are no .go or .gos files here: a project starts with main.go");
        report_file(c, &error, c->desc.folder && *c->desc.folder ? c->desc.folder : ".");
    }
    return main;
}
