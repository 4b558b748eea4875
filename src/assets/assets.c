// The asset store: names, ids, and what to say when a name is wrong.
#include "assets/assets.h"

#include "assets/built_in.h"
#include "assets/gltf/gltf.h"
#include "base/suggest.h"
#include "base/table.h"

typedef struct Asset {
    const char *name;
    AssetId id; // 0 if it failed to load
    const Error *failure;
    uint64_t hash;
    NameList paths; // of the files it was made from
    bool is_forgotten;
    Model model; // a built-in's is empty until it is first asked for
} Asset;

struct Assets {
    FileSystem files;
    Arena arena;
    Table by_name;
    ARRAY(Asset *) by_id, failed;
};

static Asset *add_asset(Assets *assets, Text name) {
    Asset *asset = ARENA_NEW(&assets->arena, Asset);
    asset->name = text_copy(&assets->arena, name);
    table_add(&assets->by_name, &assets->arena, name)->pointer = asset;
    return asset;
}

static void give_id(Assets *assets, Asset *asset, uint64_t hash) {
    asset->id = assets->by_id.count;
    asset->hash = hash;
    ARRAY_PUSH_IN(&assets->arena, assets->by_id, asset);
}

Assets *assets_create(FileSystem files) {
    Assets *assets = memory_allocate(sizeof *assets);
    assets->files = files;
    ARRAY_PUSH_IN(&assets->arena, assets->by_id, NULL);
    for (AssetId id = ASSET_CUBE; id < ASSET_FIRST_LOADED; id++)
        give_id(assets, add_asset(assets, text_of(built_in_name(id))), id);
    return assets;
}

void assets_destroy(Assets *assets) {
    if (!assets) return;
    ARRAY_EACH (asset, assets->by_id)
        if (*asset) model_free(&(*asset)->model);
    arena_free(&assets->arena);
    memory_free(assets);
}

static const char *name_of_path(const char *path) { return path + strlen(ASSET_FOLDER "/"); }

static Text without_extension(const char *file) {
    const char *dot = strrchr(file, '.');
    return dot ? (Text){file, (size_t)(dot - file)} : text_of(file);
}

// The model in `folder` whose name is most like `wanted`, extensions aside; or NULL.
static const char *closest_model(const Source *source, const char *folder, Text wanted) {
    NameList files = {0};
    source->files.list(source->files.context, folder, source->scratch, &files);
    Suggestion suggestion = {.wanted = wanted};
    ARRAY_EACH (file, files) {
        if (!gltf_has_extension(*file)) continue;
        Text stem = without_extension(*file);
        if (text_equal(stem, wanted)) {
            suggestion.best = stem;
            break;
        }
        suggestion_consider(&suggestion, stem);
    }
    if (!suggestion.best.data) return NULL;
    // `best` is the start of a whole file name.
    return name_of_path(text_format(source->scratch, "%s/%s", folder, suggestion.best.data));
}

// Looks where the name points, in a folder named after the model, at the top, and at built-ins.
static const char *suggest_model(const Source *source) {
    Text wanted = without_extension(source_file_name(source->path));
    const char *folders[] = {
        text_copy(source->scratch, source_folder(source->path)),
        source_resolve(source->scratch, TEXT(ASSET_FOLDER), wanted),
        ASSET_FOLDER,
    };
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *name = folders[i] ? closest_model(source, folders[i], wanted) : NULL;
        if (name) return name;
    }
    Suggestion suggestion = {.wanted = wanted};
    for (AssetId id = ASSET_CUBE; id < ASSET_FIRST_LOADED; id++)
        suggestion_consider(&suggestion, text_of(built_in_name(id)));
    return suggestion.best.data;
}

static bool file_exists(const Source *source) {
    NameList files = source_neighbours(source, source->path);
    ARRAY_EACH (file, files)
        if (strcmp(*file, source_file_name(source->path)) == 0) return true;
    return false;
}

static void explain_missing(const Source *source, Error *error) {
    const char *name = name_of_path(source->path), *suggestion = suggest_model(source);
    if (suggestion)
        error_set(error, "there is no mesh \"%s\"; did you mean \"%s\"?", name, suggestion);
    else
        error_set(error,
                  "there is no mesh \"%s\"; name a .gltf or .glb file under " ASSET_FOLDER
                  "/, or cube, sphere, plane, capsule or cylinder",
                  name);
}

static void load_model(Assets *assets, Asset *asset, Arena *scratch, const char *path) {
    Source source = {assets->files, scratch, path, MODEL_MOST_FILE_BYTES};
    Text contents;
    Error error;
    if (!source_read(&source, path, &contents, &error)) {
        if (!file_exists(&source)) explain_missing(&source, &error);
    } else if (gltf_load(&source, contents, &asset->model, &error)) {
        give_id(assets, asset, source.hash);
        ARRAY_EACH (each, source.paths)
            ARRAY_PUSH_IN(&assets->arena, asset->paths, text_copy(&assets->arena, text_of(*each)));
        return;
    }
    model_free(&asset->model);
    error_in_file(&error, path);
    asset->failure = arena_copy(&assets->arena, &error, sizeof error);
    ARRAY_PUSH_IN(&assets->arena, assets->failed, asset);
}

static Asset *find_asset(const Assets *assets, Text name) {
    TableValue *known = table_find(&assets->by_name, name);
    Asset *asset = known ? known->pointer : NULL;
    return asset && !asset->is_forgotten ? asset : NULL;
}

// For a name not seen before, which may be another spelling of one that has been.
static Asset *resolve_name(Assets *assets, Text name, Arena *scratch, Error *error) {
    const char *path = name.size <= ASSET_MOST_PATH_BYTES
                           ? source_resolve(scratch, TEXT(ASSET_FOLDER), name)
                           : NULL;
    if (!path) {
        error_set(error,
                  "\"%.*s\" cannot name an asset; give a path of at most %d bytes that stays "
                  "inside " ASSET_FOLDER "/, such as \"Fox/Fox.gltf\"",
                  (int)MIN(name.size, ASSET_MOST_PATH_BYTES), name.data, ASSET_MOST_PATH_BYTES);
        return NULL;
    }
    Text plain = text_of(name_of_path(path));
    Asset *asset = find_asset(assets, plain);
    if (!asset) {
        asset = add_asset(assets, plain);
        load_model(assets, asset, scratch, path);
    }
    table_add(&assets->by_name, &assets->arena, name)->pointer = asset;
    return asset;
}

AssetId assets_load_model(Assets *assets, Text name, Error *error) {
    Asset *asset = find_asset(assets, name);
    if (!asset) {
        Arena scratch = {0};
        asset = resolve_name(assets, name, &scratch, error);
        arena_free(&scratch);
    }
    if (asset && asset->failure) *error = *asset->failure;
    return asset ? asset->id : 0;
}

void assets_forget(Assets *assets, const char *path) {
    ARRAY_EACH (asset, assets->failed) (*asset)->is_forgotten = true;
    assets->failed.count = 0;
    for (AssetId id = ASSET_FIRST_LOADED; id < assets->by_id.count; id++) {
        Asset *asset = assets->by_id.items[id];
        ARRAY_EACH (each, asset->paths) asset->is_forgotten |= strcmp(*each, path) == 0;
    }
}

static Asset *asset_with_id(const Assets *assets, AssetId id) {
    return id < assets->by_id.count ? assets->by_id.items[id] : NULL;
}

const Model *assets_model(Assets *assets, AssetId id) {
    Asset *asset = asset_with_id(assets, id);
    if (!asset) return NULL;
    if (id < ASSET_FIRST_LOADED && asset->model.parts.count == 0) built_in_make(id, &asset->model);
    return &asset->model;
}

const char *assets_name(const Assets *assets, AssetId id) {
    const Asset *asset = asset_with_id(assets, id);
    return asset ? asset->name : "";
}

uint64_t assets_content_hash(const Assets *assets, AssetId id) {
    const Asset *asset = asset_with_id(assets, id);
    return asset ? asset->hash : 0;
}

AssetId assets_end(const Assets *assets) { return assets->by_id.count; }
