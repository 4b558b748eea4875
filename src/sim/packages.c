// Writes the engine's types as Go declarations, laid out as gofmt would.
#include "sim/packages.h"

#include <inttypes.h>
#include <stdlib.h>

#include "scene/input.h"
#include "scene/scene.h"
#include "sim/world/physics/components.h"

extern const EmbeddedFolder sim_packages;

// In the order in which gofmt sorts imports.
static const char *const package_names[] = {"color", "input", "physics", "scene", "shape",
                                            "sound", "ui",    "vec",     "world"};

typedef struct PackageWriter {
    const char *name;
    Buffer body;
    bool imports[COUNT_OF(package_names)];
} PackageWriter;

static void gather(Arena *arena, ReflectTypeList *types, const ReflectType *type) {
    ARRAY_EACH (known, *types)
        if (*known == type) return;
    if (type->doc) ARRAY_PUSH_IN(arena, *types, type);
    if (type->element) gather(arena, types, type->element);
    for (uint32_t i = 0; i < type->variant_count; i++) gather(arena, types, type->variants[i].type);
    for (uint32_t i = 0; i < type->field_count; i++) gather(arena, types, type->fields[i].type);
}

ReflectTypeList packages_types(Arena *arena) {
    ReflectTypeList types = {0};
    gather(arena, &types, &reflect_Scene);
    gather(arena, &types, &reflect_SoundEffect);
    gather(arena, &types, &reflect_InputState);
    gather(arena, &types, &reflect_InputKey);
    gather(arena, &types, &reflect_InputButton);
    gather(arena, &types, &reflect_InputMouseButton);
    gather(arena, &types, &reflect_WorldState);
    gather(arena, &types, &reflect_WorldTransform);
    gather(arena, &types, &reflect_WorldGlobal);
    for (const ReflectType *const *type = physics_script_types; *type; type++)
        gather(arena, &types, *type);
    return types;
}

// What follows "package." in a name; NULL if it is not that package's.
static const char *name_within(const char *package, const char *name) {
    size_t size = strlen(package);
    return strncmp(name, package, size) == 0 && name[size] == '.' ? name + size + 1 : NULL;
}

static void write_type_name(PackageWriter *package, const ReflectType *type) {
    size_t prefix = strspn(type->name, "*[]0123456789");
    const char *name = type->name + prefix, *own = name_within(package->name, name);
    buffer_format(&package->body, "%.*s%s", (int)prefix, type->name, own ? own : name);
    for (size_t i = 0; !own && i < COUNT_OF(package_names); i++)
        if (name_within(package_names[i], name)) package->imports[i] = true;
}

static void write_struct(PackageWriter *package, const ReflectType *type) {
    buffer_string(&package->body, "struct {\n");
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ReflectField *field = &type->fields[i];
        buffer_format(&package->body, "\t// %s\n\t%s ", field->doc, field->name);
        write_type_name(package, field->type);
        buffer_byte(&package->body, '\n');
    }
    buffer_string(&package->body, "}\n");
}

// Only this package can write the method, which keeps the set of variants closed.
static void write_interface(PackageWriter *package, const ReflectType *type, const char *name) {
    buffer_format(&package->body, "interface{ is%s() }\n", name);
    for (uint32_t i = 0; i < type->variant_count; i++)
        buffer_format(&package->body, "\nfunc (%s) is%s() {}\n",
                      name_within(package->name, type->variants[i].type->name), name);
}

static void write_constants(PackageWriter *package, const ReflectType *type, const char *name) {
    if (type->kind == REFLECT_INT)
        buffer_string(&package->body, "int\n");
    else
        buffer_format(&package->body, "uint%u\n", type->size * 8);
    for (uint32_t i = 0; i < type->constant_count; i++) {
        const ReflectConstant *constant = &type->constants[i];
        buffer_format(&package->body, "\n// %s\n", constant->doc);
        buffer_format(&package->body, "const %s %s = %" PRId64 "\n", constant->name, name,
                      constant->value);
    }
}

static Text write_package(Arena *arena, const char *package_name, ReflectTypeList types) {
    PackageWriter package = {package_name};
    ARRAY_EACH (each, types) {
        const ReflectType *type = *each;
        const char *name = name_within(package_name, type->name);
        if (!name) continue;
        buffer_format(&package.body, "\n// %s\ntype %s ", type->doc, name);
        if (type->kind == REFLECT_STRUCT)
            write_struct(&package, type);
        else if (type->kind == REFLECT_INTERFACE)
            write_interface(&package, type, name);
        else if (type->kind == REFLECT_ARRAY)
            buffer_format(&package.body, "[%u]%s\n", type->length, type->element->name);
        else
            write_constants(&package, type, name);
    }
    const char *imports = "";
    for (size_t i = 0; i < COUNT_OF(package_names); i++)
        if (package.imports[i])
            imports = text_format(arena, "%simport \"pawl/%s\"\n", *imports ? imports : "\n",
                                  package_names[i]);
    Text source =
        text_of(text_format(arena, "// Code generated by pawl. DO NOT EDIT.\n\npackage %s\n%s%s",
                            package_name, imports, package.body.data));
    buffer_free(&package.body);
    return source;
}

const EmbeddedFolder *packages_extend(Arena *arena, const EmbeddedFolder *packages,
                                      const EmbeddedFile *more, size_t count) {
    EmbeddedFile *files = ARENA_ARRAY(arena, EmbeddedFile, packages->count + count);
    memcpy(files, packages->files, packages->count * sizeof *files);
    for (size_t i = 0; i < count; i++) files[packages->count + i] = more[i];
    embedded_sort(files, packages->count + count);
    return arena_copy(arena, &(EmbeddedFolder){files, packages->count + count},
                      sizeof(EmbeddedFolder));
}

const EmbeddedFolder *packages_build(Arena *arena) {
    EmbeddedFile files[COUNT_OF(package_names)];
    ReflectTypeList types = packages_types(arena);
    for (size_t i = 0; i < COUNT_OF(package_names); i++)
        files[i] = (EmbeddedFile){text_format(arena, "pawl/%s/types.go", package_names[i]),
                                  write_package(arena, package_names[i], types)};
    return packages_extend(arena, &sim_packages, files, COUNT_OF(files));
}
