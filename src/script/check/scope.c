// Scopes. A Name points straight at its innermost local declaration, so finding one costs the same
// however many there are.
#include "base/suggest.h"
#include "script/check/checker.h"

Symbol *scope_new_symbol(Checker *c, SymbolKind kind, const Name *name, Position position) {
    Symbol *symbol = ARENA_NEW(&c->unit.arena, Symbol);
    symbol->kind = kind;
    symbol->id = c->unit.symbol_count++;
    symbol->name = name;
    symbol->position = position;
    symbol->package = c->context.file ? c->context.file->package : NULL;
    symbol->owner = c->context.function;
    return symbol;
}

static Symbol *predeclare(Checker *c, SymbolKind kind, Text text, Type *type) {
    Name *name = syntax_name(&c->syntax, text);
    name->predeclared = scope_new_symbol(c, kind, name, 0);
    name->predeclared->type = type;
    ARRAY_PUSH_IN(&c->unit.arena, c->predeclared, name->predeclared);
    return name->predeclared;
}

static Type *predeclare_interface(Checker *c, Text name, const TypeSet *set) {
    Symbol *symbol = predeclare(c, SYMBOL_TYPE, name, NULL);
    symbol->type = types_intern(c, (Type){TYPE_NAMED, .symbol = symbol});
    symbol->type->underlying = types_intern(c, (Type){TYPE_INTERFACE, .set = set});
    return symbol->type;
}

static void predeclare_types(Checker *c) {
    Buffer name = {0};
    for (TypeKind kind = TYPE_INVALID; kind <= TYPE_UNTYPED_NIL; kind++) {
        c->basics[kind] = types_intern(c, (Type){kind});
        name.size = 0;
        type_write(&c->unit, c->basics[kind], SPELL_FOR_ERRORS, &name);
        if (kind != TYPE_INVALID && kind <= TYPE_STRING)
            predeclare(c, SYMBOL_TYPE, buffer_view(&name), c->basics[kind]);
    }
    buffer_free(&name);
    c->invalid = c->basics[TYPE_INVALID];
    c->no_value = types_intern(c, (Type){TYPE_TUPLE});
    c->any = types_intern(c, (Type){TYPE_INTERFACE, .set = &(TypeSet){.is_restricted = false}});
    predeclare(c, SYMBOL_TYPE, TEXT("any"), c->any);
    if (c->desc.dialect) predeclare(c, SYMBOL_TYPE, TEXT("float"), c->basics[TYPE_FLOAT64]);
    predeclare(c, SYMBOL_TYPE, TEXT("byte"), c->basics[TYPE_UINT8]);
    predeclare(c, SYMBOL_TYPE, TEXT("rune"), c->basics[TYPE_INT32]);
    Type *signature =
        types_intern(c, (Type){TYPE_FUNCTION, .results = {&c->basics[TYPE_STRING], 1}});
    Member method = {syntax_name(&c->syntax, TEXT("Error")), NULL, signature, .is_method = true};
    c->error = predeclare_interface(c, TEXT("error"), &(TypeSet){.methods = {&method, 1}});
    c->comparable =
        predeclare_interface(c, TEXT("comparable"), &(TypeSet){.needs_comparable = true});
}

void scope_declare_universe(Checker *c) {
    c->blank = syntax_name(&c->syntax, TEXT("_"));
    predeclare_types(c);
    predeclare(c, SYMBOL_CONSTANT, TEXT("true"), c->basics[TYPE_UNTYPED_BOOL])->constant =
        constant_of_bool(true);
    predeclare(c, SYMBOL_CONSTANT, TEXT("false"), c->basics[TYPE_UNTYPED_BOOL])->constant =
        constant_of_bool(false);
    c->iota = predeclare(c, SYMBOL_CONSTANT, TEXT("iota"), c->basics[TYPE_UNTYPED_INT]);
    predeclare(c, SYMBOL_NIL, TEXT("nil"), c->basics[TYPE_UNTYPED_NIL]);
    for (Builtin builtin = BUILTIN_APPEND; builtin <= BUILTIN_RECOVER; builtin++)
        predeclare(c, SYMBOL_BUILTIN, text_of(check_builtin_name(builtin)), c->no_value)->builtin =
            builtin;
}

uint32_t scope_open(Checker *c) {
    uint32_t outer_start = c->context.scope_start;
    c->context.scope_start = c->bindings.count;
    return outer_start;
}

void scope_close(Checker *c, uint32_t outer_start) {
    while (c->bindings.count > c->context.scope_start) {
        Binding binding = c->bindings.items[--c->bindings.count];
        Symbol *symbol = binding.symbol;
        ((Name *)symbol->name)->local = binding.shadowed;
        if (symbol->kind == SYMBOL_VARIABLE && !symbol->is_used && !c->context.file->is_lenient)
            check_report(c, symbol->position, "declared and not used: %N", symbol->name);
    }
    c->context.scope_start = outer_start;
}

Symbol *scope_find_innermost(Checker *c, const Name *name) {
    return name->local > c->context.scope_start ? c->bindings.items[name->local - 1].symbol : NULL;
}

void scope_report_redeclared(Checker *c, const Name *name, Position position, Position other) {
    check_report(c, position, "%N redeclared in this block; the other declaration is at %P", name,
                 other);
}

void scope_declare(Checker *c, Symbol *symbol) {
    Name *name = (Name *)symbol->name;
    if (name == c->blank) return;
    Symbol *other = scope_find_innermost(c, name);
    if (other && !in_dialect(c)) {
        scope_report_redeclared(c, name, symbol->position, other->position);
        return;
    }
    ARRAY_PUSH(c->bindings, (Binding){symbol, name->local});
    name->local = c->bindings.count;
}

void scope_declare_global(Checker *c, const void *owner, const Name *name, Symbol *symbol,
                          Position position) {
    if (name == c->blank) return;
    Symbol *other = scope_find_global(c, owner, name);
    Name *shared = (Name *)name;
    if (other) {
        scope_report_redeclared(c, name, position, other->position);
    } else if (!name->global) {
        shared->global_owner = owner;
        shared->global = symbol;
    } else {
        shared->has_more_globals = true;
        pair_add(c, &c->globals, owner, name)->pointer = symbol;
    }
}

Symbol *scope_find_global(Checker *c, const void *owner, const Name *name) {
    if (name->global_owner == owner) return name->global;
    return name->has_more_globals ? pair_find(&c->globals, owner, name) : NULL;
}

Symbol *scope_find(Checker *c, const Name *name) {
    if (name->local > c->context.first_binding) return c->bindings.items[name->local - 1].symbol;
    if (!name->global) return name->predeclared;
    File *file = c->context.file;
    Symbol *symbol = scope_find_global(c, file->package, name);
    if (symbol) return symbol;
    symbol = scope_find_global(c, file, name);
    if (!symbol) return name->predeclared;
    if (symbol->kind != SYMBOL_PACKAGE) {
        ARRAY_EACH (import, file->imports)
            import->symbol->is_used |= import->symbol->imported == symbol->package &&
                                       text_is(import->symbol->name->text, ".");
    }
    return symbol;
}

void scope_report_undefined(Checker *c, const Expr *expr) {
    const Name *name = expr->name.name;
    if (text_is(name->text, "close")) {
        check_report(c, expr->start, "undefined: close (channels are not available in GoScript)");
        return;
    }
    Suggestion suggestion = {name->text};
    for (uint32_t i = c->bindings.count; i-- > c->context.first_binding;)
        suggestion_consider(&suggestion, c->bindings.items[i].symbol->name->text);
    ARRAY_EACH (symbol, c->context.file->package->symbols)
        suggestion_consider(&suggestion, (*symbol)->name->text);
    ARRAY_EACH (import, c->context.file->imports)
        suggestion_consider(&suggestion, import->symbol->name->text);
    ARRAY_EACH (symbol, c->predeclared) suggestion_consider(&suggestion, (*symbol)->name->text);
    check_report(c, expr->start, "undefined: %N%s", name, check_hint(c, suggestion.best));
}

void scope_capture(Checker *c, Symbol *variable) {
    for (Function *function = c->context.function; function && function != variable->owner;
         function = function->parent) {
        TableValue *seen = pair_add(c, &c->seen, function, variable);
        if (seen->number++) return;
        variable->is_captured = true;
        check_spend(c, 1);
        ARRAY_PUSH_IN(&c->unit.arena, function->captures, variable);
    }
}

Context scope_switch(Checker *c, Declaration *declaration) {
    Context saved = c->context;
    c->context = (Context){declaration->file, declaration, .first_binding = c->bindings.count,
                           .scope_start = c->bindings.count};
    return saved;
}

void scope_resume(Checker *c, const Context *saved) {
    scope_close(c, 0);
    c->context = *saved;
}
