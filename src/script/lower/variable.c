// Where variables live.
#include "script/lower/lower.h"

static bool is_result(const Symbol *symbol) {
    ARRAY_EACH (result, symbol->owner->results)
        if (*result == symbol) return true;
    return false;
}

// A captured variable that never changes is copied into the closure instead.
bool variable_is_shared(const Symbol *symbol) {
    return symbol->is_addressed ||
           (symbol->is_captured && (symbol->is_assigned || is_result(symbol)));
}

void variable_bind(Lowerer *self, Symbol *symbol, Place place) {
    table_add(&self->variables, self->arena, TABLE_KEY(symbol))->pointer =
        arena_copy(self->arena, &place, sizeof place);
}

Place module_instance(Lowerer *self, const Package *package) {
    return place_at(type_any(self->unit), REG_SHARED,
                    self->compiler->program->modules[package->module - 1].current);
}

Place variable_place(Lowerer *self, Symbol *symbol) {
    if (symbol->owner) return *(Place *)table_find(&self->variables, TABLE_KEY(symbol))->pointer;
    if (symbol->package->module) {
        Reg instance = place_load(self, module_instance(self, symbol->package)).regs[0];
        Place place = place_at(symbol->type, instance, global_offset(self->compiler, symbol));
        place.may_be_nil = true;
        place.position = self->position;
        return place;
    }
    Reg base = symbol->package == self->unit->main ? REG_INSTANCE : REG_SHARED;
    return place_at(symbol->type, base, global_offset(self->compiler, symbol));
}

void variable_declare(Lowerer *self, Symbol *symbol, Value value) {
    const Layout *layout = layout_of(self->compiler, value.type);
    bool is_shared = variable_is_shared(symbol);
    if (is_shared || layout->is_large || layout->has_array) {
        Reg address = new_reg(self, REG_REFERENCE); // a loop may renew it
        emit_move(self, address, value_box(self, value));
        Place place = place_at(value.type, address, 0);
        place.ownership = is_shared ? OWNED_BY_ANYONE : OWNED_BY_US;
        variable_bind(self, symbol, place);
    } else if (symbol->is_assigned || is_result(symbol)) {
        Value own = value_new(self, value.type);
        for (uint32_t i = 0; i < own.count; i++) emit_move(self, own.regs[i], value.regs[i]);
        variable_bind(self, symbol, place_of_value(own, layout));
    } else {
        variable_bind(self, symbol, place_of_value(value_snapshot(self, value), layout));
    }
}

void variable_declare_parameter(Lowerer *self, Symbol *symbol, Value value) {
    const Layout *layout = layout_of(self->compiler, value.type);
    bool is_read_only = !symbol->is_assigned && !symbol->is_addressed && !symbol->is_captured;
    if (layout->is_large ? is_read_only : !layout->has_array && !variable_is_shared(symbol))
        variable_bind(self, symbol, place_of_value(value, layout));
    else
        variable_declare(self, symbol, value);
}
