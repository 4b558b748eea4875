// Collecting a package's declarations, and checking them in turn.
#include "script/check/checker.h"

static void import_all(Checker *c, File *file, const Package *package, Position position) {
    check_spend(c, package->symbols.count);
    ARRAY_EACH (symbol, package->symbols)
        if ((*symbol)->name->is_exported)
            scope_declare_global(c, file, (*symbol)->name, *symbol, position);
}

static void collect_import(Checker *c, File *file, const Spec *spec) {
    bool is_text = !memchr(spec->path.data, 0, spec->path.size);
    const char *path = is_text ? text_copy(&c->unit.arena, spec->path) : "";
    Package *package = load_import(c, file->package, path, spec->position);
    // The names that a missing package would have declared are unknown, so every use would be an
    // error.
    file->package->source->lacks_import |= !package;
    if (!package) return;
    const Name *name = spec->names.count ? spec->names.items[0]->name.name : package->name;
    Position position = spec->names.count ? spec->names.items[0]->start : spec->position;
    Symbol *symbol = scope_new_symbol(c, SYMBOL_PACKAGE, name, position);
    symbol->imported = package;
    symbol->is_used = name == c->blank;
    ARRAY_PUSH_IN(&c->unit.arena, file->imports, (Import){spec, symbol});
    if (text_is(name->text, "."))
        import_all(c, file, package, position);
    else if (text_is(name->text, "init"))
        check_report(c, position, "cannot import package as init - init must be a func");
    else
        scope_declare_global(c, file, name, symbol, position);
}

static Declaration *new_declaration(Checker *c, File *file, const Spec *spec, uint32_t index) {
    static const SymbolKind kinds[] = {[SPEC_CONSTANT] = SYMBOL_CONSTANT,
                                       [SPEC_VARIABLE] = SYMBOL_VARIABLE,
                                       [SPEC_TYPE] = SYMBOL_TYPE,
                                       [SPEC_FUNCTION] = SYMBOL_FUNCTION};
    Expr *name = spec->names.items[index];
    PackageSource *source = file->package->source;
    Declaration *declaration = ARENA_NEW(&c->unit.arena, Declaration);
    Symbol *symbol = scope_new_symbol(c, kinds[spec->kind], name->name.name, name->start);
    *declaration = (Declaration){
        symbol, spec, index, file, .first = declaration, .node = source->declarations.count};
    symbol->declaration = declaration;
    ARRAY_PUSH_IN(&c->unit.arena, source->declarations, declaration);
    if (spec->function) {
        symbol->function = spec->function;
        symbol->function->symbol = symbol;
        symbol->function->package = file->package;
        symbol->function->declaration = declaration;
    }
    return declaration;
}

static void declare(Checker *c, Package *package, Symbol *symbol) {
    bool is_init = text_is(symbol->name->text, "init");
    if (is_init && symbol->function) {
        ARRAY_PUSH_IN(&c->unit.arena, package->inits, symbol->function);
        return;
    }
    if (is_init ||
        (!symbol->function && package == c->unit.main && text_is(symbol->name->text, "main")))
        check_report(c, symbol->position, "cannot declare %N - must be func", symbol->name);
    scope_declare_global(c, package, symbol->name, symbol, symbol->position);
    ARRAY_PUSH_IN(&c->unit.arena, package->symbols, symbol);
}

static void collect(Checker *c, File *file, const Spec *spec) {
    if (spec->kind == SPEC_CONSTANT || spec->kind == SPEC_VARIABLE) check_spec_counts(c, spec);
    Declaration *first = NULL;
    for (uint32_t i = 0; i < spec->names.count; i++) {
        Declaration *declaration = new_declaration(c, file, spec, i);
        if (i == 0) first = declaration;
        if (spec->kind == SPEC_VARIABLE) {
            if (spec->values.count == 1) declaration->first = first;
            ARRAY_PUSH_IN(&c->unit.arena, declaration->first->variables, declaration->symbol);
        }
        if (!spec->receiver) declare(c, file->package, declaration->symbol);
    }
}

// The type that a receiver names, through aliases; NULL if it is not one of this package.
static Symbol *base_of(Checker *c, Package *package, Expr *type) {
    for (int aliases = 0; aliases < LIMIT_TYPE_NESTING; aliases++) {
        type = syntax_unparen(type);
        if (type->kind == EXPR_DEREFERENCE) type = syntax_unparen(type->unary.operand);
        if (type->kind == EXPR_INDEX) type = type->index.operand;
        Symbol *symbol =
            type->kind == EXPR_NAME ? scope_find_global(c, package, type->name.name) : NULL;
        if (!symbol || symbol->kind != SYMBOL_TYPE) return NULL;
        if (!symbol->declaration->spec->is_alias) return symbol;
        type = symbol->declaration->spec->type;
    }
    return NULL;
}

static void attach_method(Checker *c, Package *package, Declaration *method) {
    Symbol *symbol = method->symbol, *base = base_of(c, package, method->spec->receiver->type);
    method->base = base;
    if (!base || symbol->name == c->blank) return;
    TableValue *entry = pair_add(c, &c->methods, base, symbol->name);
    if (entry->pointer) {
        check_report(c, symbol->position, "method %N.%N already declared at %P", base->name,
                     symbol->name, ((Function *)entry->pointer)->position);
        return;
    }
    entry->pointer = symbol->function;
    ARRAY_PUSH_IN(&c->unit.arena, base->declaration->methods, symbol->function);
    ARRAY_PUSH_IN(&c->unit.arena, package->methods, symbol->function);
}

static void check_import_conflict(Checker *c, const Package *package, const Name *name,
                                  const Import *import) {
    const Symbol *other = scope_find_global(c, package, name);
    if (other)
        check_report(c, other->position, "%N already declared through import of package %s", name,
                     import->symbol->imported->path);
}

static void check_imports(Checker *c, const File *file, bool may_be_unused) {
    ARRAY_EACH (import, file->imports) {
        const Symbol *symbol = import->symbol;
        bool is_dot = text_is(symbol->name->text, ".");
        check_import_conflict(c, file->package, symbol->name, import);
        for (uint32_t i = 0; is_dot && i < symbol->imported->symbols.count; i++) {
            const Name *name = symbol->imported->symbols.items[i]->name;
            if (name->is_exported) check_import_conflict(c, file->package, name, import);
        }
        if (symbol->is_used || may_be_unused || file->is_lenient) continue;
        const char *path = text_copy(&c->temporary, import->spec->path);
        if (is_dot || symbol->name == symbol->imported->name)
            check_report(c, symbol->position, "\"%s\" imported and not used", path);
        else
            check_report(c, symbol->position, "\"%s\" imported as %N and not used", path,
                         symbol->name);
    }
}

void check_note_use(Checker *c, Declaration *used) {
    Declaration *user = c->context.declaration;
    if (!user || user->file->package != used->file->package || user->file->package->is_library)
        return;
    used = used->first;
    if (used->last_user == user) return;
    used->last_user = user;
    ARRAY_PUSH_IN(&c->unit.arena, user->uses, used);
}

void check_rest(Checker *c) {
    if (c->depth > 0) return;
    check_delayed(c);
    arena_reset(&c->temporary);
}

static void check_whole_declaration(Checker *c, Declaration *declaration) {
    check_declaration(c, declaration);
    Type *type = declaration->symbol->type;
    if (declaration->spec->kind != SPEC_TYPE || !type) return;
    check_constraints(c, declaration);
    if (!declaration->spec->is_alias) types_check_finite(c, type);
}

static void check_contents(Checker *c, Package *package) {
    DeclarationList all = package->source->declarations;
    for (uint32_t i = 0; i < all.count && !c->is_halted; i++) {
        if (!package->is_library || all.items[i]->spec->kind == SPEC_VARIABLE)
            check_whole_declaration(c, all.items[i]);
        check_rest(c);
    }
    for (uint32_t i = 0; i < all.count && !c->is_halted && !package->is_library; i++) {
        if (all.items[i]->spec->function) check_body(c, all.items[i]);
        check_rest(c);
    }
    ARRAY_EACH (file, package->source->files) check_imports(c, *file, package->is_library);
    if (!c->is_halted) order_initialisers(c, package);
}

void check_package(Checker *c, Package *package) {
    Context saved = c->context;
    PackageSource *source = package->source;
    c->context = (Context){.first_binding = c->bindings.count, .scope_start = c->bindings.count};
    ARRAY_EACH (file, source->files) {
        c->context.file = *file;
        ARRAY_EACH (spec, (*file)->syntax.specs) {
            if (c->is_halted) break;
            ((*spec)->kind == SPEC_IMPORT ? collect_import : collect)(c, *file, *spec);
        }
    }
    ARRAY_EACH (declaration, source->declarations)
        if ((*declaration)->spec->receiver) attach_method(c, package, *declaration);
    c->is_halted |= source->lacks_import;
    ARRAY_EACH (file, source->files)
        if (c->desc.dialect && !package->is_library && !c->is_halted) dialect_prepare(c, *file);
    check_contents(c, package);
    c->context = saved;
}
