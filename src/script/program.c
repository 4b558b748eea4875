// Looking things up in a compiled program, and moving values between memory and slots.
#include "script/program.h"

#include "script/vm/compiled.h"

void program_free(Program *program) {
    if (!program) return;
    ARRAY_FREE(program->code);
    ARRAY_FREE(program->notes);
    ARRAY_FREE(program->slot_lists);
    ARRAY_FREE(program->sites);
    ARRAY_FREE(program->functions);
    buffer_free(&program->statics);
    arena_free(&program->arena);
    memory_free(program);
}

uint64_t program_fingerprint(const Program *program) {
    uint64_t hash = hash_bytes(program->code.items, program->code.count * sizeof(Code));
    hash = hash_mix(hash) +
           hash_bytes(program->slot_lists.items, program->slot_lists.count * sizeof(uint16_t));
    ARRAY_EACH (note, program->notes) hash = hash_mix(hash) + note->roots;
    ARRAY_EACH (function, program->functions) hash = hash_mix(hash) + function->entry;
    for (uint32_t id = HEAP_FIRST_OWN_TYPE; id < program->types.count; id++) {
        const ScriptType *type = program_script_type(program, id);
        hash = hash_mix(hash) + type->reflect.size + ((uint64_t)type->map.entry_size << 32);
    }
    return hash;
}

bool program_use_compiled(Program *program, const CompiledCode *compiled) {
    if (compiled->fingerprint != program_fingerprint(program)) return false;
    program->compiled = compiled;
    return true;
}

uint32_t program_find_function(const Program *program, const char *name) {
    const TableValue *found = table_find(&program->functions_by_name, text_of(name));
    return found ? (uint32_t)found->number : 0;
}

Signature program_signature(const Program *program, uint32_t function) {
    return program->functions.items[function].signature;
}

uint32_t program_find_type(const Program *program, const char *name) {
    const TableValue *found = table_find(&program->types_by_name, text_of(name));
    return found ? (uint32_t)found->number : 0;
}

uint32_t program_type_count(const Program *program) { return program->types.count; }

const ReflectType *program_type(const Program *program, uint32_t type) {
    return program->types.items[type];
}

void program_locate(const Program *program, Position position, Error *error) {
    for (uint32_t i = program->files.count; position && i-- > 0;) {
        const ProgramFile *file = &program->files.items[i];
        if (file->start > position) continue;
        error_at(error, file->name, file->text, position - file->start);
        return;
    }
}

void program_locate_function(const Program *program, uint32_t function, Error *error) {
    program_locate(program, program->functions.items[function].position, error);
}

bool program_locate_string(const Program *program, Text text, Error *error) {
    const TableValue *found = table_find(&program->literals, text);
    if (found) program_locate(program, (Position)found->number, error);
    return found != NULL;
}

Slot slot_load(Storage storage, const void *from) {
    switch (storage) {
    case STORAGE_INT8: return (Slot){.integer = *(const int8_t *)from};
    case STORAGE_UINT8: return (Slot){.bits = *(const uint8_t *)from};
    case STORAGE_INT16: return (Slot){.integer = *(const int16_t *)from};
    case STORAGE_UINT16: return (Slot){.bits = *(const uint16_t *)from};
    case STORAGE_INT32: return (Slot){.integer = *(const int32_t *)from};
    case STORAGE_FLOAT32: return (Slot){.real = *(const float *)from};
    case STORAGE_UINT32:
    case STORAGE_CAPACITY:
    case STORAGE_REFERENCE: return (Slot){.bits = *(const uint32_t *)from};
    default: return (Slot){.bits = *(const LooseWord *)from};
    }
}

void slot_store(Storage storage, void *to, Slot slot) {
    switch (storage) {
    case STORAGE_INT8:
    case STORAGE_UINT8: *(uint8_t *)to = (uint8_t)slot.bits; break;
    case STORAGE_INT16:
    case STORAGE_UINT16: *(uint16_t *)to = (uint16_t)slot.bits; break;
    case STORAGE_FLOAT32: *(float *)to = (float)slot.real; break;
    case STORAGE_INT32:
    case STORAGE_UINT32:
    case STORAGE_CAPACITY:
    case STORAGE_REFERENCE: *(uint32_t *)to = (uint32_t)slot.bits; break;
    default: *(LooseWord *)to = slot.bits;
    }
}

void slots_load(const ScriptType *type, const void *from, Slot *slots) {
    for (uint32_t i = 0; i < type->leaf_count; i++)
        slots[i] = slot_load(type->leaves[i].storage, (const char *)from + type->leaves[i].offset);
}

void slots_store(const ScriptType *type, void *to, const Slot *slots) {
    for (uint32_t i = 0; i < type->leaf_count; i++)
        slot_store(type->leaves[i].storage, (char *)to + type->leaves[i].offset, slots[i]);
}
