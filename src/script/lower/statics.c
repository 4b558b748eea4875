// The program's constant data, and the places of its package variables.
#include "script/lower/compiler.h"

Ref static_bytes(Compiler *compiler, const void *bytes, size_t size) {
    if (size == 0) return HEAP_ZEROS;
    TableValue *known = table_add(&compiler->statics, &compiler->arena, (Text){bytes, size});
    if (!known->number) {
        Buffer *statics = &compiler->program->statics;
        while (statics->size % 8) buffer_byte(statics, 0);
        known->number = HEAP_STATIC_START + statics->size;
        buffer_append(statics, bytes, size);
    }
    return (Ref)known->number;
}

Slot static_string(Compiler *compiler, Text text) {
    if (text.size == 0) return (Slot){0};
    return (Slot){.string = {static_bytes(compiler, text.data, text.size), (uint32_t)text.size}};
}

Ref static_closure(Compiler *compiler, uint32_t function) {
    compiler->program->functions.items[function].has_static_value = true;
    return static_bytes(compiler, &function, sizeof function);
}

// A library's variable is initialised only if the program uses it.
static void request_initialiser(Compiler *compiler, Symbol *symbol) {
    ARRAY_EACH (initialiser, symbol->package->initialisers) {
        ARRAY_EACH (variable, initialiser->variables) {
            if (*variable != symbol) continue;
            TableValue *known = table_add(&compiler->library_initialisers, &compiler->arena,
                                          TABLE_KEY(initialiser));
            if (!known->number)
                known->number = initialisers_function(compiler, symbol->package, initialiser, 1);
        }
    }
}

uint32_t global_offset(Compiler *compiler, Symbol *symbol) {
    const TableValue *known = table_find(&compiler->globals, TABLE_KEY(symbol));
    if (known) return (uint32_t)known->number;
    const char *name = symbol->name->text.data;
    Record *record = &compiler->instance;
    if (symbol->package->module) {
        record = &compiler->modules[symbol->package->module - 1];
    } else if (symbol->package != compiler->unit->main) {
        record = &compiler->shared;
        name = text_format(&compiler->arena, "%s.%s", symbol->package->path, name);
    }
    uint32_t offset = record_add(compiler, record, name, symbol->type);
    table_add(&compiler->globals, &compiler->arena, TABLE_KEY(symbol))->number = offset;
    if (symbol->package->is_library) request_initialiser(compiler, symbol);
    return offset;
}
