// Loads a model from anywhere, as if its folder were a project's assets/.
#include "cli/inspect_model.h"

#include "assets/model.h"
#include "assets/source.h"
#include "assets/voxels/voxels.h"
#include "platform/files.h"

static const char *within_assets(const char *path) {
    path += strlen(ASSET_FOLDER);
    return path + (*path == '/');
}

static bool read_file(const void *context, const char *path, size_t limit, Arena *arena,
                      Text *contents, Error *error) {
    const FileSystem *folder = context;
    return folder->read(folder->context, within_assets(path), limit, arena, contents, error);
}

static void list_files(const void *context, const char *path, Arena *arena, NameList *names) {
    const FileSystem *folder = context;
    folder->list(folder->context, within_assets(path), arena, names);
}

static void write_point(JsonWriter *out, Float3 point) {
    buffer_format(json_begin_value(out), "[%g,%g,%g]", point.x, point.y, point.z);
}

static void describe_rig(const Rig *rig, JsonWriter *out) {
    json_open(json_key(out, "animations"), '[');
    ARRAY_EACH (clip, rig->clips) json_string(out, text_of(clip->name));
    json_close(out, ']');
    json_open(json_key(out, "seconds"), '[');
    ARRAY_EACH (clip, rig->clips) json_number(out, round(clip->duration * 1e3) / 1e3);
    json_close(out, ']');
}

static void describe(const Model *model, bool is_voxels, JsonWriter *out) {
    json_string(json_key(out, "kind"), text_of(is_voxels ? "voxels" : "model"));
    if (is_voxels) json_integer(json_key(out, "voxels"), (int64_t)model->voxel_count);
    json_integer(json_key(out, "triangles"), (int64_t)model_triangle_count(model));
    if (!is_voxels) describe_rig(&model->rig, out);
    json_integer(json_key(out, "vertices"), model->vertices.count);
    json_integer(json_key(out, "parts"), model->parts.count);
    json_integer(json_key(out, "images"), model->images.count);
    if (model->parts.count && isfinite(float3_length(bounds_reach(model->bounds)))) {
        write_point(json_key(out, "low"), model->bounds.low);
        write_point(json_key(out, "high"), model->bounds.high);
    }
}

bool inspect_model(const char *path, Arena *arena, JsonWriter *out, Error *error) {
    const char *name = path_name(path);
    const char *root = path_resolve(
        arena, name > path ? text_copy(arena, (Text){path, (size_t)(name - path)}) : ".");
    FileSystem folder = folder_file_system(root);
    Assets *assets = assets_create((FileSystem){&folder, read_file, list_files});
    const Model *model = assets_model(assets, assets_load_model(assets, text_of(name), error));
    if (model)
        describe(model, voxels_has_extension(name), out);
    else
        error->file[0] = '\0'; // the caller knows it by another path
    assets_destroy(assets);
    return model;
}
