// Building and remembering programs.
#include "render/programs.h"

#include "assets/source.h"

#define FEATURE_NAME(name) #name,

static const ProgramOptions mesh_slots = {
    .blocks = {"View", "Material", "Sun", "Clusters", "Tiles", "Pass"},
    .textures = {"base_color_map", "metallic_roughness_map", "normal_map", "occlusion_map",
                 "emissive_map", "rig_rows", "pose_rows", "sun_map", "light_rows", "cluster_rows",
                 "tile_map", "sky_map", "screen_occlusion"},
};
static const char *const input_names[SLOT_COUNT] = {"input0", "input1", "input2", "input3",
                                                    "input4"};
static const char placeholder[] =
    "void surface(inout Surface s) { s.color = vec4(0, 0, 0, 1); s.emissive = vec3(1, 0, 1); }";

// One shader fails once for each combination of features, and is reported once.
static void note_fault(Programs *programs, AssetId custom, const Error *fault) {
    TableValue *is_noted = table_add(&programs->by_key, &programs->arena, TABLE_KEY(custom));
    if (!is_noted->number) ARRAY_PUSH(programs->faults, *fault);
    is_noted->number = true;
}

static bool build(Programs *programs, const Shader *shader, uint32_t features, AssetId custom,
                  GpuProgram *program, Error *error) {
    static const char *const names[] = {FEATURES(FEATURE_NAME)};
    ProgramOptions options = mesh_slots;
    options.vertex = shader->vertex ? shader->vertex : "full_screen.vert.glsl";
    options.fragment = shader->fragment;
    options.defines = shader->defines ? shader->defines : "";
    if (!shader->vertex) memcpy(options.textures, input_names, sizeof input_names);
    for (size_t bit = 0; bit < COUNT_OF(names); bit++)
        if (features >> bit & 1)
            options.defines =
                text_format(&programs->arena, "%s#define %s\n", options.defines, names[bit]);

    options.custom = assets_shader(programs->assets, custom);
    if (options.custom.data) {
        options.custom_path = text_format(&programs->arena, ASSET_FOLDER "/%s",
                                          assets_name(programs->assets, custom));
        if (device_need_program(programs->device, program, &options, error)) return true;
        note_fault(programs, custom, error);
    }
    options.custom = TEXT("");
    if (custom) options.custom = text_of(placeholder);
    options.custom_path = NULL;
    return device_need_program(programs->device, program, &options, error);
}

bool programs_find(Programs *programs, const Shader *shader, uint32_t features, AssetId custom,
                   GpuProgram *program, Error *error) {
    if (custom) features |= FEATURE_CUSTOM;
    uintptr_t key[] = {(uintptr_t)shader, features, custom};
    TableValue *known = table_find(&programs->by_key, TABLE_KEY(key));
    *program = (GpuProgram){known ? (uint32_t)known->number : 0};
    if (known) return true;
    if (!build(programs, shader, features, custom, program, error)) return false;
    table_add(&programs->by_key, &programs->arena, TABLE_KEY(key))->number = program->handle;
    ARRAY_PUSH_IN(&programs->arena, programs->all, *program);
    return true;
}

void programs_free(Programs *programs) {
    ARRAY_EACH (program, programs->all) device_free_program(programs->device, program);
    ARRAY_FREE(programs->faults);
    arena_free(&programs->arena);
}
