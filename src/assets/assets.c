// The asset store: names, ids, and what to say when a name is wrong.
#include "assets/assets.h"

#include "assets/built_in.h"
#include "assets/built_store.h"
#include "assets/font_file.h"
#include "assets/gltf/gltf.h"
#include "assets/voxels/voxels.h"
#include "base/suggest.h"
#include "base/table.h"

enum { MOST_SHADER_BYTES = 1 << 16 };

typedef struct Asset {
    const char *name;
    SceneAssetKind kind;
    AssetId id; // 0 if it failed to load
    const Error *failure;
    uint64_t hash;
    NameList paths; // of the files it was made from
    bool is_forgotten, is_missing;
    Model model; // a built-in's is empty until it is first asked for
    Bitmap image;
    Sound sound;
    Text contents; // of a shader or a font
} Asset;

struct Assets {
    FileSystem files;
    Arena arena;
    Table by_name[SCENE_ASSET_KINDS];
    uint32_t label_count;
    ARRAY(Asset *) by_id, failed;
    BuiltStore built;
};

bool assets_is_model_file(const char *file) {
    return gltf_has_extension(file) || voxels_has_extension(file);
}

static bool decode_model(Assets *assets, Asset *asset, Source *source, Text contents,
                         Error *error) {
    (void)assets;
    if (voxels_has_extension(source->path))
        return voxels_load(source, contents, &asset->model, error);
    return gltf_load(source, contents, &asset->model, error);
}

static bool decode_image(Assets *assets, Asset *asset, Source *source, Text contents,
                         Error *error) {
    (void)assets, (void)source;
    Error fault;
    return bitmap_decode(contents, &asset->image, &fault) || error_set(error, "it %s", fault.cause);
}

static bool decode_shader(Assets *assets, Asset *asset, Source *source, Text contents,
                          Error *error) {
    (void)source;
    if (contents.size > MOST_SHADER_BYTES)
        return error_set(error, "it is larger than the limit of %d bytes", MOST_SHADER_BYTES);
    asset->contents = text_of(text_copy(&assets->arena, contents));
    return true;
}

static bool decode_font(Assets *assets, Asset *asset, Source *source, Text contents, Error *error) {
    (void)source;
    if (!font_file_check(contents, error)) return false;
    asset->contents = (Text){text_copy(&assets->arena, contents), contents.size};
    return true;
}

static bool decode_sound(Assets *assets, Asset *asset, Source *source, Text contents,
                         Error *error) {
    (void)assets, (void)source;
    return sound_load(contents, &asset->sound, error);
}

static bool shader_has_extension(const char *file) {
    return text_ends_with(text_of(file), ".glsl");
}

static const struct {
    const char *noun, *advice;
    bool (*has_extension)(const char *file);
    bool (*decode)(Assets *assets, Asset *asset, Source *source, Text contents, Error *error);
} kinds[SCENE_ASSET_CLIP] = {
    [SCENE_ASSET_MESH] = {"mesh",
                          "a .gltf, .glb, .vox, .qb or .grd file under " ASSET_FOLDER
                          "/, or cube, sphere, plane, capsule or cylinder",
                          assets_is_model_file, decode_model},
    [SCENE_ASSET_IMAGE] = {"image", "a .png or .jpg file under " ASSET_FOLDER "/",
                           bitmap_has_extension, decode_image},
    [SCENE_ASSET_SHADER] = {"shader", "a .glsl file under " ASSET_FOLDER "/", shader_has_extension,
                            decode_shader},
    [SCENE_ASSET_SOUND] = {"sound", "a .wav, .ogg, .flac or .mp3 file under " ASSET_FOLDER "/",
                           sound_has_extension, decode_sound},
    [SCENE_ASSET_FONT] = {"font", "a .ttf or .otf file under " ASSET_FOLDER "/",
                          font_file_has_extension, decode_font},
};

static Asset *add_asset(Assets *assets, SceneAssetKind kind, Text name) {
    Asset *asset = ARENA_NEW(&assets->arena, Asset);
    asset->name = text_copy(&assets->arena, name);
    asset->kind = kind;
    table_add(&assets->by_name[kind], &assets->arena, name)->pointer = asset;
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
        give_id(assets, add_asset(assets, SCENE_ASSET_MESH, text_of(built_in_name(id))), id);
    return assets;
}

void assets_destroy(Assets *assets) {
    if (!assets) return;
    for (AssetId id = 1; id < assets->by_id.count; id++) {
        model_free(&assets->by_id.items[id]->model);
        bitmap_free(&assets->by_id.items[id]->image);
        sound_free(&assets->by_id.items[id]->sound);
    }
    built_store_free(&assets->built);
    arena_free(&assets->arena);
    memory_free(assets);
}

BuiltStore *assets_built_store(Assets *assets) { return &assets->built; }

Model *assets_add_model(Assets *assets, AssetId *id) {
    Asset *asset = ARENA_NEW(&assets->arena, Asset);
    *asset = (Asset){.name = "", .kind = SCENE_ASSET_MESH};
    give_id(assets, asset, 0);
    *id = asset->id;
    return &asset->model;
}

AssetId assets_add_image(Assets *assets, Bitmap image) {
    Asset *asset = ARENA_NEW(&assets->arena, Asset);
    *asset = (Asset){.name = "", .kind = SCENE_ASSET_IMAGE, .image = image};
    give_id(assets, asset, 0);
    return asset->id;
}

static const char *name_of_path(const char *path) { return path + strlen(ASSET_FOLDER "/"); }

static Text without_extension(const char *file) {
    const char *dot = strrchr(file, '.');
    return dot ? (Text){file, (size_t)(dot - file)} : text_of(file);
}

// The asset in `folder` whose name is most like `wanted`, extensions aside; or NULL.
static const char *closest_name(const Source *source, SceneAssetKind kind, const char *folder,
                                Text wanted) {
    NameList files = {0};
    source->files.list(source->files.context, folder, source->scratch, &files);
    Suggestion suggestion = {.wanted = wanted};
    ARRAY_EACH (file, files) {
        if (!kinds[kind].has_extension(*file)) continue;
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

// Looks where the name points, in a folder named after the asset, at the top, and at built-ins.
static const char *suggest_name(const Source *source, SceneAssetKind kind) {
    Text wanted = without_extension(path_name(source->path));
    const char *folders[] = {
        text_copy(source->scratch, path_folder(source->path)),
        source_resolve(source->scratch, TEXT(ASSET_FOLDER), wanted),
        ASSET_FOLDER,
    };
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *name = folders[i] ? closest_name(source, kind, folders[i], wanted) : NULL;
        if (name) return name;
    }
    Suggestion suggestion = {.wanted = wanted};
    for (AssetId id = ASSET_CUBE; kind == SCENE_ASSET_MESH && id < ASSET_FIRST_LOADED; id++)
        suggestion_consider(&suggestion, text_of(built_in_name(id)));
    return suggestion.best.data;
}

static bool file_exists(const Source *source) {
    NameList files = source_neighbours(source, source->path);
    ARRAY_EACH (file, files)
        if (strcmp(*file, path_name(source->path)) == 0) return true;
    return false;
}

static void explain_missing(const Source *source, SceneAssetKind kind, Error *error) {
    const char *name = name_of_path(source->path), *suggestion = suggest_name(source, kind);
    if (suggestion)
        error_set(error, "there is no %s \"%s\"; did you mean \"%s\"?", kinds[kind].noun, name,
                  suggestion);
    else
        error_set(error, "there is no %s \"%s\"; name %s", kinds[kind].noun, name,
                  kinds[kind].advice);
}

static void load_asset(Assets *assets, Asset *asset, Arena *scratch, const char *path) {
    Source source = {assets->files, scratch, path, MODEL_MOST_FILE_BYTES};
    Text contents;
    Error error;
    if (!source_read(&source, path, &contents, &error)) {
        asset->is_missing = !file_exists(&source);
        if (asset->is_missing) explain_missing(&source, asset->kind, &error);
    } else if (kinds[asset->kind].decode(assets, asset, &source, contents, &error)) {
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

static Asset *find_asset(const Assets *assets, SceneAssetKind kind, Text name) {
    TableValue *known = table_find(&assets->by_name[kind], name);
    Asset *asset = known ? known->pointer : NULL;
    return asset && !asset->is_forgotten ? asset : NULL;
}

// For a name not seen before, which may be another spelling of one that has been.
static Asset *resolve_name(Assets *assets, SceneAssetKind kind, Text name, Arena *scratch,
                           Error *error) {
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
    Asset *asset = find_asset(assets, kind, plain);
    if (!asset) {
        asset = add_asset(assets, kind, plain);
        load_asset(assets, asset, scratch, path);
    }
    table_add(&assets->by_name[kind], &assets->arena, name)->pointer = asset;
    return asset;
}

// Whether any loaded model has a clip or joint of the wanted name.
static bool has_label(const Assets *assets, SceneAssetKind kind, Suggestion *suggestion) {
    for (AssetId id = ASSET_FIRST_LOADED; id < assets->by_id.count; id++) {
        const Rig *rig = &assets->by_id.items[id]->model.rig;
        bool is_clip = kind == SCENE_ASSET_CLIP;
        for (uint32_t i = 0; i < (is_clip ? rig->clips.count : rig->nodes.count); i++) {
            Text name = text_of(is_clip ? rig->clips.items[i].name : rig->nodes.items[i].name);
            if (text_equal(name, (Text){suggestion->wanted.data,
                                        MIN(suggestion->wanted.size, RIG_NAME_SIZE - 1)}))
                return true;
            suggestion_consider(suggestion, name);
        }
    }
    return false;
}

// A name may be of a model that failed to load, and then nothing more is wrong.
static uint32_t find_label(Assets *assets, SceneAssetKind kind, Text name, Error *error) {
    const char *noun = kind == SCENE_ASSET_CLIP ? "clip" : "joint";
    Suggestion suggestion = {.wanted = name};
    if (has_label(assets, kind, &suggestion) || assets->failed.count) {
        TableValue *known = table_add(&assets->by_name[kind], &assets->arena, name);
        if (!known->number) known->number = ++assets->label_count;
        return (uint32_t)known->number;
    }
    if (suggestion.best.data)
        return error_set(error, "there is no %s \"%.*s\"; did you mean \"%s\"?", noun,
                         TEXT_ARGUMENTS(name), suggestion.best.data);
    return error_set(error, "the mesh has no %s \"%.*s\"", noun, TEXT_ARGUMENTS(name));
}

AssetId assets_load(Assets *assets, SceneAssetKind kind, Text name, Error *error) {
    if (kind >= SCENE_ASSET_CLIP) return find_label(assets, kind, name, error);
    Asset *asset = find_asset(assets, kind, name);
    if (!asset && kind == SCENE_ASSET_IMAGE && text_starts_with(name, SCENE_VIEW_PREFIX))
        give_id(assets, asset = add_asset(assets, kind, name), 0);
    if (!asset) {
        Arena scratch = {0};
        asset = resolve_name(assets, kind, name, &scratch, error);
        arena_free(&scratch);
    }
    if (asset && asset->failure) *error = *asset->failure;
    return asset ? asset->id : 0;
}

bool assets_is_broken(const Assets *assets, SceneAssetKind kind, Text name) {
    const Asset *asset = kind < SCENE_ASSET_CLIP ? find_asset(assets, kind, name) : NULL;
    return asset && asset->failure && !asset->is_missing;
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
    if (!asset || asset->kind != SCENE_ASSET_MESH) return NULL;
    if (id < ASSET_FIRST_LOADED && asset->model.parts.count == 0) built_in_make(id, &asset->model);
    return &asset->model;
}

static bool place_joint(void *context, const FrameDraw *draw, const FramePose *pose,
                        const char *name, Arena *arena, Matrix *out) {
    const Model *model = assets_model(context, draw->mesh);
    const RigNode *node = model ? rig_find_node(&model->rig, name) : NULL;
    if (node) *out = rig_pose(&model->rig, pose, arena).nodes[node - model->rig.nodes.items];
    return node;
}

JointFinder assets_joint_finder(Assets *assets) { return (JointFinder){assets, place_joint}; }

const Bitmap *assets_image(const Assets *assets, AssetId id) {
    const Asset *asset = asset_with_id(assets, id);
    return asset && asset->image.pixels ? &asset->image : NULL;
}

static Text contents_of(const Assets *assets, AssetId id, SceneAssetKind kind) {
    const Asset *asset = asset_with_id(assets, id);
    return asset && asset->kind == kind ? asset->contents : (Text){0};
}

const Sound *assets_sound(const Assets *assets, AssetId id) {
    const Asset *asset = asset_with_id(assets, id);
    return asset && asset->sound.format ? &asset->sound : NULL;
}

double assets_cue_seconds(const Assets *assets, const SoundCue *cue) {
    const Sound *sound = assets_sound(assets, cue->asset);
    return sound ? sound_seconds(sound) : sound_synth_seconds(&cue->synth);
}

Text assets_shader(const Assets *assets, AssetId id) {
    return contents_of(assets, id, SCENE_ASSET_SHADER);
}

Text assets_font(const Assets *assets, AssetId id) {
    return contents_of(assets, id, SCENE_ASSET_FONT);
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
