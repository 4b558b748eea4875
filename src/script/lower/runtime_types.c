// The types that exist at run time, as reflection tables, and their method tables.
#include "script/lower/compiler.h"

static ReflectKind reflect_kind(TypeKind kind) {
    switch (kind) {
    case TYPE_BOOL: return REFLECT_BOOL;
    case TYPE_FLOAT32:
    case TYPE_FLOAT64: return REFLECT_FLOAT;
    case TYPE_COMPLEX64:
    case TYPE_COMPLEX128: return REFLECT_COMPLEX;
    case TYPE_STRING: return REFLECT_STRING;
    case TYPE_POINTER: return REFLECT_POINTER;
    case TYPE_SLICE: return REFLECT_SLICE;
    case TYPE_ARRAY: return REFLECT_ARRAY;
    case TYPE_MAP: return REFLECT_MAP;
    case TYPE_STRUCT: return REFLECT_STRUCT;
    case TYPE_FUNCTION: return REFLECT_FUNCTION;
    case TYPE_INTERFACE: return REFLECT_INTERFACE;
    default: return kind <= TYPE_INT64 ? REFLECT_INT : REFLECT_UINT;
    }
}

static ScriptType *add_type(Compiler *compiler, ScriptType description) {
    Program *program = compiler->program;
    ScriptType *type = arena_copy(&program->arena, &description, sizeof description);
    type->id = type->reflect.number = program->types.count;
    type->reflect.has_references = type->has_references;
    ARRAY_PUSH_IN(&program->arena, program->types, &type->reflect);
    if (type->id >= HEAP_FIRST_OWN_TYPE)
        table_add(&program->types_by_name, &program->arena, text_of(type->unique_name))->number =
            type->id;
    compiler_spend(compiler, STEPS_OF_AN_INSTANCE);
    return type;
}

ScriptType *runtime_type(Compiler *compiler, Type *type) {
    Layout *layout = (Layout *)layout_of(compiler, type);
    if (layout->runtime) return layout->runtime;
    Type *underlying = type_underlying(compiler->unit, type);
    ScriptType description = {
        .reflect = {.kind = reflect_kind(underlying->kind),
                    .name = compiler_spell(compiler, type, SPELL_FOR_PRINTING),
                    .size = layout->size,
                    .alignment = layout->alignment},
        .unique_name = compiler_spell(compiler, type, SPELL_UNIQUELY),
        .underlying = underlying->id + 1,
        .go_size = layout->go_size,
        .is_declared = type->kind == TYPE_NAMED,
        .is_library = type->kind == TYPE_NAMED &&
                      (!type->symbol->package || type->symbol->package->is_library),
        .has_references = layout->has_references,
        .is_large = layout->is_large,
        .leaves = layout->leaves,
        .leaf_count = layout->leaf_count,
    };
    ARRAY_PUSH_IN(&compiler->arena, compiler->open_types, type);
    return layout->runtime = add_type(compiler, description);
}

uint32_t record_add(Compiler *compiler, Record *record, const char *name, Type *type) {
    const ReflectType *reflect = &runtime_type(compiler, type)->reflect;
    uint32_t offset = (uint32_t)align_up(record->size, reflect->alignment);
    if ((uint64_t)offset + reflect->size > TYPE_LARGEST_SIZE) {
        compiler_error(compiler, "%s does not fit: variables may take %d bytes together", name,
                       TYPE_LARGEST_SIZE);
        offset = 0;
    }
    Arena *arena = &compiler->program->arena;
    ARRAY_PUSH_IN(arena, record->fields,
                  {.name = text_copy(arena, text_of(name)), .type = reflect, .offset = offset});
    record->size = offset + reflect->size;
    record->alignment = MAX(record->alignment, reflect->alignment);
    return offset;
}

uint32_t record_finish(Compiler *compiler, const Record *record, const char *name) {
    uint32_t alignment = MAX(record->alignment, 1);
    ScriptType description = {
        .reflect = {.kind = REFLECT_STRUCT,
                    .name = text_copy(&compiler->program->arena, text_of(name)),
                    .size = (uint32_t)align_up(record->size, alignment),
                    .alignment = alignment,
                    .fields = record->fields.items,
                    .field_count = record->fields.count},
        .is_large = true};
    description.unique_name = description.reflect.name;
    ARRAY_EACH (field, record->fields)
        description.has_references |= script_type(field->type)->has_references;
    return add_type(compiler, description)->id;
}

uint32_t record_pointer(Compiler *compiler, uint32_t record) {
    const ReflectType *element = compiler->program->types.items[record];
    static const Leaf leaf = {0, STORAGE_REFERENCE};
    const char *name = text_format(&compiler->program->arena, "*%s", element->name);
    ReflectType pointer = {REFLECT_POINTER, name, sizeof(Ref), sizeof(Ref), element};
    return add_type(compiler, (ScriptType){pointer, .unique_name = name, .has_references = true,
                                           .leaves = &leaf, .leaf_count = 1})
        ->id;
}

static SelectorUse *selector_use(Compiler *compiler, const Member *method) {
    Selector selector = {method->name, method->package, method->type};
    TableValue *value = table_add(&compiler->selector_uses, &compiler->arena, TABLE_KEY(selector));
    if (!value->pointer) value->pointer = ARENA_NEW(&compiler->arena, SelectorUse);
    return value->pointer;
}

static void accept_offer(Compiler *compiler, Offer *offer) {
    offer->function = method_wrapper(compiler, JOB_DYNAMIC_METHOD, offer->receiver, offer->member);
}

uint32_t selector_of(Compiler *compiler, const Member *method) {
    SelectorUse *use = selector_use(compiler, method);
    if (use->number) return use->number - 1;
    Program *program = compiler->program;
    ARRAY_PUSH_IN(&compiler->arena, compiler->selectors, use);
    ARRAY_PUSH_IN(&program->arena, program->selectors,
                  text_copy(&program->arena, method->name->text));
    use->number = compiler->selectors.count;
    for (Offer *offer = use->offers; offer; offer = offer->next) accept_offer(compiler, offer);
    return use->number - 1;
}

static void describe_methods(Compiler *compiler, Type *type, ScriptType *runtime) {
    MemberList methods = type_methods(compiler->unit, type);
    if (runtime->reflect.kind == REFLECT_INTERFACE) {
        uint32_t *selectors = ARENA_ARRAY(&compiler->program->arena, uint32_t, methods.count);
        for (uint32_t i = 0; i < methods.count; i++)
            selectors[i] = selector_of(compiler, &methods.items[i]);
        runtime->selectors = selectors;
        runtime->selector_count = methods.count;
        return;
    }
    for (uint32_t i = 0; i < methods.count; i++) {
        SelectorUse *use = selector_use(compiler, &methods.items[i]);
        Offer offer = {type, &methods.items[i], .next = use->offers};
        use->offers = arena_copy(&compiler->arena, &offer, sizeof offer);
        if (use->number) accept_offer(compiler, use->offers);
    }
}

// The value of `default:"..."` in a field's tag, or NULL.
static const char *default_in(Arena *arena, Text tag) {
    for (size_t at = 0; at < tag.size; at++) {
        bool is_wanted = text_starts_with(text_after(tag, at), "default:\"");
        if (tag.data[at] == ' ') continue;
        while (at < tag.size && tag.data[at] != '"') at++;
        char *value = is_wanted ? arena_allocate(arena, tag.size) : NULL, *next = value;
        for (at++; at < tag.size && tag.data[at] != '"'; at++) {
            at += tag.data[at] == '\\' && at + 1 < tag.size;
            if (value) *next++ = tag.data[at];
        }
        if (value) return value;
    }
    return NULL;
}

static void describe_parts(Compiler *compiler, Type *type, ScriptType *runtime) {
    Arena *arena = &compiler->program->arena;
    ReflectType *reflect = &runtime->reflect;
    if (reflect->kind == REFLECT_STRUCT) {
        ReflectField *fields = ARENA_ARRAY(arena, ReflectField, type->field_count);
        for (uint32_t i = 0; i < type->field_count; i++)
            fields[i] = (ReflectField){
                .name = text_copy(arena, type->fields[i].name->text),
                .type = &runtime_type(compiler, type->fields[i].type)->reflect,
                .offset = layout_of(compiler, type)->offsets[i],
                .embedded = type->fields[i].embedded,
                .is_private = type->fields[i].package && type->fields[i].package->is_library,
                .initial = default_in(arena, type->fields[i].tag)};
        reflect->fields = fields;
        reflect->field_count = type->field_count;
    }
    if (reflect->kind >= REFLECT_POINTER && reflect->kind <= REFLECT_MAP)
        reflect->element = &runtime_type(compiler, type->element)->reflect;
    if (reflect->kind == REFLECT_ARRAY) reflect->length = (uint32_t)type->length;
    if (reflect->kind == REFLECT_MAP) {
        reflect->key = &runtime_type(compiler, type->key)->reflect;
        Record entry = {0};
        record_add(compiler, &entry, "hash", type_basic(compiler->unit, TYPE_UINT32));
        record_add(compiler, &entry, "order", type_basic(compiler->unit, TYPE_UINT32));
        record_add(compiler, &entry, "key", type->key);
        record_add(compiler, &entry, "value", type->element);
        runtime->map.entry_type = record_finish(
            compiler, &entry, text_format(&compiler->arena, "entry of %s", runtime->unique_name));
    }
}

void runtime_types_close(Compiler *compiler) {
    while (compiler->open_types.count && !compiler->failed) {
        Type *type = compiler->open_types.items[--compiler->open_types.count];
        ScriptType *runtime = runtime_type(compiler, type);
        describe_parts(compiler, type_underlying(compiler->unit, type), runtime);
        describe_methods(compiler, type, runtime);
        if (type->kind == TYPE_SLICE)
            runtime_type(compiler, type->element)->reflect.slice = &runtime->reflect;
        if (type->kind == TYPE_NAMED && compiler->wants_slices)
            runtime_type(compiler, type_slice(compiler->unit, type));
    }
}

static Type *runtime_package_type(Compiler *compiler, const char *name) {
    Unit *unit = compiler->unit;
    return unit_find_symbol(unit, unit_find_package(unit, "runtime"), name)->type;
}

void runtime_types_begin(Compiler *compiler) {
    add_type(compiler, (ScriptType){.reflect = heap_byte_type, .unique_name = "", .go_size = 1});
    add_type(compiler,
             (ScriptType){.reflect = heap_map_type, .unique_name = "", .has_references = true});
    Type *known[] = {[SELECTOR_ERROR] = type_error(compiler->unit),
                     [SELECTOR_STRING] = runtime_package_type(compiler, "stringer"),
                     [SELECTOR_GO_STRING] = runtime_package_type(compiler, "goStringer")};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        selector_of(compiler, type_methods(compiler->unit, known[i]).items);
    // State carried over by a reload may hold any of these in an interface.
    for (TypeKind kind = TYPE_BOOL; kind <= TYPE_STRING; kind++)
        runtime_type(compiler, type_basic(compiler->unit, kind));
    compiler->program->runtime_error_type =
        runtime_type(compiler, runtime_package_type(compiler, "runtimeError"))->id;
}

// Gives each named integer type the constants that its own package declares for it.
static void describe_constants(Compiler *compiler, const Package *package) {
    Arena *arena = &compiler->program->arena;
    ARRAY_EACH (each, package->symbols) {
        const Symbol *symbol = *each;
        Type *type = symbol->type;
        if (symbol->kind != SYMBOL_CONSTANT || !type || type->kind != TYPE_NAMED ||
            type->symbol->package != package || text_is(symbol->name->text, "_"))
            continue;
        ScriptType *runtime = layout_of(compiler, type)->runtime;
        ReflectType *reflect = runtime ? &runtime->reflect : NULL;
        if (!reflect || (reflect->kind != REFLECT_INT && reflect->kind != REFLECT_UINT)) continue;
        uint32_t count = reflect->constant_count++;
        ReflectConstant *constants = (ReflectConstant *)reflect->constants;
        if ((count & (count - 1)) == 0) { // the room doubles
            constants = ARENA_ARRAY(arena, ReflectConstant, MAX(2 * count, 1));
            if (count) memcpy(constants, reflect->constants, count * sizeof *constants);
            reflect->constants = constants;
        }
        const char *name = text_copy(arena, symbol->name->text);
        constants[count] =
            (ReflectConstant){name, name, NULL, (int64_t)constant_bits(symbol->constant)};
    }
}

void runtime_types_finish(Compiler *compiler) {
    ARRAY_EACH (package, compiler->unit->packages)
        if (!(*package)->is_library || compiler->wants_slices)
            describe_constants(compiler, *package);
    Program *program = compiler->program;
    uint32_t count = compiler->selectors.count;
    for (uint32_t selector = 0; selector < count; selector++) {
        for (Offer *offer = compiler->selectors.items[selector]->offers; offer;
             offer = offer->next) {
            ScriptType *type = runtime_type(compiler, offer->receiver);
            if (!type->methods) {
                if (!compiler_spend(compiler, count / METHOD_SLOTS_IN_A_STEP)) return;
                type->methods = ARENA_ARRAY(&program->arena, uint32_t, count);
            }
            ((uint32_t *)type->methods)[selector] = offer->function;
        }
    }
    const uint32_t *none = ARENA_ARRAY(&program->arena, uint32_t, count);
    ARRAY_EACH (reflect, program->types) {
        ScriptType *type = (ScriptType *)*reflect;
        if (!type->methods) type->methods = none;
        if (type->reflect.kind != REFLECT_MAP) continue;
        uint32_t entry_type = type->map.entry_type;
        type->map = map_shape(&type->reflect);
        type->map.entry_type = entry_type;
    }
}
