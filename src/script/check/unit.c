// The front end's entry points.
#include "script/check/checker.h"

static void check_has_main(Checker *c, Package *main) {
    if (scope_find_global(c, main, unit_name(&c->unit, TEXT("main"))) ||
        main->source->files.count == 0)
        return;
    const Expr *clause = main->source->files.items[0]->syntax.package_name;
    check_report(c, clause ? clause->start : main->source->files.items[0]->start,
                 "function main is undeclared in the main package");
}

// Ends a spell of checking. Returns whether it found no error.
static bool finish(Checker *c, uint32_t errors_before) {
    check_rest(c);
    order_check_instances(c);
    c->is_checking = false;
    check_flush_errors(c);
    return c->unit.errors->count == errors_before && !c->is_halted;
}

Unit *unit_load(const ProgramDesc *desc, ErrorList *errors) {
    Checker *c = memory_allocate(sizeof *c);
    uint32_t errors_before = errors->count;
    c->unit.errors = errors;
    c->desc = *desc;
    c->constants.arena = &c->unit.arena;
    c->is_checking = true;
    syntax_init(&c->syntax, &c->unit.arena);
    scope_declare_universe(c);
    Package *main = load_main(c);
    if (main && desc->needs_main && c->error_count == 0) check_has_main(c, main);
    if (!finish(c, errors_before)) {
        unit_free(&c->unit);
        return NULL;
    }
    order_packages(c);
    return &c->unit;
}

void unit_free(Unit *unit) {
    if (!unit) return;
    Checker *c = checker_of(unit);
    ARRAY_FREE(c->bindings);
    ARRAY_FREE(c->delayed);
    ARRAY_FREE(c->instantiations);
    buffer_free(&c->key);
    arena_free(&c->temporary);
    arena_free(&c->constants.scratch);
    arena_free(&unit->arena);
    memory_free(c);
}

bool unit_check_body(Unit *unit, Function *function) {
    Checker *c = checker_of(unit);
    Declaration *declaration = function->declaration;
    if (!declaration) return true;
    if (declaration->body == PROGRESS_NOT_BEGUN) {
        uint32_t errors_before = unit->errors->count;
        c->is_checking = true;
        check_body(c, declaration);
        declaration->has_faulty_body = !finish(c, errors_before);
    }
    return !declaration->has_faulty_body;
}

Symbol *unit_find_symbol(Unit *unit, Package *package, const char *name) {
    Checker *c = checker_of(unit);
    Symbol *symbol = scope_find_global(c, package, unit_name(unit, text_of(name)));
    if (!symbol || symbol->declaration->progress == PROGRESS_DONE) return symbol;
    uint32_t errors_before = unit->errors->count;
    c->is_checking = true;
    check_declaration(c, symbol->declaration);
    return finish(c, errors_before) ? symbol : NULL;
}

const Name *unit_name(Unit *unit, Text text) {
    return syntax_name(&checker_of(unit)->syntax, text);
}
