// Scalar replacement: an object that is only loaded from and stored to, at constant offsets, never
// needed to exist. Each of its fields becomes a register.
#include "script/ir/ir.h"

enum { MOST_FIELDS = 64 };

typedef struct PromotedField {
    uint32_t offset;
    Reg reg;
    RegClass reg_class;
} PromotedField;

typedef struct Object {
    ARRAY(PromotedField) fields;
    bool escapes;
} Object;

static PromotedField *field_of(Object *object, const Instruction *access, Arena *arena) {
    ARRAY_EACH (field, object->fields)
        if (field->offset == access->number) return field;
    ARRAY_PUSH_IN(arena, object->fields,
                  {(uint32_t)access->number, 0, storage_class(access->variant)});
    object->escapes |= object->fields.count > MOST_FIELDS;
    return &ARRAY_LAST(object->fields);
}

static bool is_allocation(const Instruction *instruction) {
    return instruction->op == IR_NEW || instruction->op == IR_NEW_CLOSURE;
}

static bool is_access(const Instruction *instruction) {
    return instruction->op == IR_LOAD || instruction->op == IR_STORE;
}

// The candidate in each register, or NULL if there is none in the whole function.
static Object **find_objects(const IrFunction *function, Arena *arena) {
    Object **objects = NULL;
    const uint32_t *writes = NULL;
    ARRAY_EACH (instruction, function->code) {
        if (!is_allocation(instruction)) continue;
        if (!objects) writes = ir_count(function, arena).writes;
        if (!objects) objects = ARENA_ARRAY(arena, Object *, function->regs.count);
        if (writes[instruction->regs[0]] == 1)
            objects[instruction->regs[0]] = ARENA_NEW(arena, Object);
    }
    if (!objects) return NULL;
    ARRAY_EACH (instruction, function->code) {
        for (uint32_t i = 0; i < instruction->operand_count; i++) {
            Object *object = objects[ir_operands(instruction)[i]];
            if (!object || object->escapes) continue;
            if (i == 0 && is_access(instruction))
                field_of(object, instruction, arena);
            else
                object->escapes = true;
        }
    }
    return objects;
}

bool ir_promote(IrProgram *ir, IrFunction *function) {
    Arena *arena = &ir->scratch;
    arena_reset(arena);
    Object **objects = find_objects(function, arena);
    uint32_t reg_count = objects ? function->regs.count : 0, count = function->code.count;
    bool changed = false;
    for (Reg reg = 0; reg < reg_count; reg++) {
        if (objects[reg] && objects[reg]->escapes) objects[reg] = NULL;
        if (!objects[reg]) continue;
        ARRAY_EACH (field, objects[reg]->fields)
            field->reg = ir_new_reg(function, field->reg_class);
        changed = true;
    }
    if (!changed) return false;

    const Instruction *old = arena_copy(arena, function->code.items, count * sizeof *old);
    Reg zero = ir_constant(function, 0);
    function->code.count = 0;
    for (const Instruction *instruction = old; instruction < old + count; instruction++) {
        const Reg *regs = instruction->regs;
        Object *object = is_allocation(instruction) ? objects[regs[0]]
                         : is_access(instruction)   ? objects[ir_operands(instruction)[0]]
                                                    : NULL;
        if (!object) {
            ARRAY_PUSH(function->code, *instruction);
        } else if (is_allocation(instruction)) {
            ARRAY_EACH (field, object->fields)
                ARRAY_PUSH(function->code, ir_make_move(function, field->reg, zero));
        } else {
            Reg field = field_of(object, instruction, arena)->reg;
            ARRAY_PUSH(function->code, instruction->op == IR_LOAD
                                           ? ir_make_move(function, regs[0], field)
                                           : ir_make_move(function, field, regs[1]));
        }
    }
    return true;
}
