// The targets that need no running game.
#include "targets.h"

#include <stdlib.h>

#include "assets/assets.h"
#include "assets/model.h"
#include "assets/pack/format.h"
#include "assets/sound/sound.h"
#include "base/encoding.h"
#include "script/minify.h"
#include "script/script.h"
#include "sim/data/actions.h"
#include "sim/data/settings.h"

static FileSystem one_file(const char *path, Text bytes, Arena *arena) {
    EmbeddedFolder folder = {arena_copy(arena, &(EmbeddedFile){path, bytes}, sizeof(EmbeddedFile)),
                             1};
    return embedded_file_system(arena_copy(arena, &folder, sizeof folder));
}

static void print_nothing(void *host, Text text) { (void)host, (void)text; }

// What compiles is run, briefly.
static void fuzz_compiler(Text bytes, Arena *arena) {
    ErrorList errors = {0};
    Error error;
    script_minify(encoding_decode(arena, bytes), arena);
    Program *program = program_compile(
        &(ProgramDesc){one_file("main.gos", bytes, arena), .needs_main = true}, &errors);
    VmDesc desc = {.print = print_nothing, .budget = 20000, .heap_limit = 16 << 20};
    Vm *vm = program ? vm_create(program, &desc, &error) : NULL;
    if (vm) {
        vm_call(vm, program_find_function(program, "main"), (Slot[SCRIPT_MOST_SLOTS]){0}, &error);
        vm_destroy(vm);
    }
    if (program) program_free(program);
    ARRAY_FREE(errors);
}

// What parses must be written as text that parses too.
static void fuzz_ron(Text bytes, Arena *arena) {
    Error error;
    const Ron *document = ron_parse("a.ron", bytes, arena, &error);
    if (!document) return;
    settings_read(document, arena, &(Settings){0}, &error);
    actions_load(one_file(ACTIONS_FILE, bytes, arena), "", arena, &(InputActions){0}, &error);
    Buffer written = {0};
    ron_write(document, &written);
    if (!ron_parse("b.ron", buffer_view(&written), arena, &error)) {
        error_print(&error);
        abort();
    }
    buffer_free(&written);
}

// Unless it is a pack as it stands, the first byte is the length of an index, which is sealed here.
static Text seal_index(Text bytes, Arena *arena) {
    if (bytes.size == 0 || pack_is_one(bytes)) return bytes;
    uint32_t header[] = {0, 0, PACK_VERSION, (uint32_t)MIN((uint8_t)bytes.data[0], bytes.size - 1)};
    size_t start = PACK_HEADER_BYTES + PACK_NONCE_BYTES, size = header[3];
    uint8_t key[PACK_KEY_BYTES], *file = arena_allocate(arena, start + PACK_TAG_BYTES + bytes.size);
    memcpy(header, PACK_MAGIC, sizeof PACK_MAGIC - 1);
    memcpy(file, header, sizeof header);
    pack_derive_key(NULL, "seal", key);
    crypto_aead_xchacha20poly1305_ietf_encrypt(file + start, NULL, (const uint8_t *)bytes.data + 1,
                                               size, file, PACK_HEADER_BYTES, NULL,
                                               file + PACK_HEADER_BYTES, key);
    memcpy(file + start + size + PACK_TAG_BYTES, bytes.data + 1 + size, bytes.size - 1 - size);
    return (Text){(const char *)file, start + PACK_TAG_BYTES + bytes.size - 1};
}

static void fuzz_pack(Text bytes, Arena *arena) {
    Pack pack;
    Error error;
    NameList paths = {0};
    if (!pack_open(seal_index(bytes, arena), NULL, arena, &pack, &error)) return;
    FileSystem files = pack_file_system(&pack);
    file_system_walk(files, "", arena, &paths);
    ARRAY_EACH (path, paths) {
        if (strstr(text_format(arena, "/%s/", *path), "/../")) abort();
        files.read(files.context, *path, 1 << 20, arena, &(Text){0}, &error);
    }
}

// A model that loads is posed by its clips.
static void load_model(FileSystem files, const char *name, Arena *arena) {
    Assets *assets = assets_create(files);
    const Model *model =
        assets_model(assets, assets_load_model(assets, text_of(name), &(Error){0}));
    for (uint32_t i = 0; model && i < MIN(model->rig.clips.count, 4); i++)
        rig_pose(&model->rig,
                 &(FramePose){{model->rig.clips.items[i].name, ""}, {0.4}, .loops = true}, arena);
    assets_destroy(assets);
}

// The first byte picks the format, and the second is the length of a palette that comes next.
static void fuzz_voxels(Text bytes, Arena *arena) {
    static const char *const paths[] = {"assets/a.vox", "assets/a.qb", "assets/a.grd"};
    if (bytes.size < 2) return;
    const char *path = paths[(uint8_t)bytes.data[0] % COUNT_OF(paths)];
    size_t palette = MIN((uint8_t)bytes.data[1], bytes.size - 2);
    EmbeddedFile files[] = {{path, {bytes.data + 2 + palette, bytes.size - 2 - palette}},
                            {"assets/main.pal", {bytes.data + 2, palette}}};
    load_model(embedded_file_system(&(EmbeddedFolder){files, 2}), path + strlen("assets/"), arena);
}

static void fuzz_gltf(Text bytes, Arena *arena) {
    load_model(one_file("assets/a.gltf", bytes, arena), "a.gltf", arena);
}

static void fuzz_wav(Text bytes, Arena *arena) {
    (void)arena;
    Sound sound;
    bool is_wav = text_starts_with(bytes, "RIFF") || text_starts_with(bytes, "RF64");
    if (!is_wav || !sound_load(bytes, &sound, &(Error){0})) return;
    if (!sound.samples && sound.frames) {
        int16_t left[256], right[256];
        SoundReader *reader = sound_reader_open(&sound);
        sound_reader_seek(reader, sound.frames - 1);
        sound_reader_read(reader, left, right, COUNT_OF(left));
        sound_reader_close(reader);
    }
    sound_free(&sound);
}

const FuzzTarget fuzz_targets[] = {
    {"compiler", fuzz_compiler, 30},
    {"ron", fuzz_ron, 500},
    {"pack", fuzz_pack, 500},
    {"save", fuzz_save, 100},
    {"replay", fuzz_replay, 100},
    {"voxels", fuzz_voxels, 200},
    {"wav", fuzz_wav, 200},
    {"gltf", fuzz_gltf, 200},
    {"bridge", fuzz_bridge, 60},
    {"mcp", fuzz_mcp, 20},
    {0},
};

void fuzz_run(const FuzzTarget *target, Text bytes) {
    Arena arena = {0};
    char *copy = memory_allocate(bytes.size + 1); // by itself, so that reading past it is caught
    if (bytes.size) memcpy(copy, bytes.data, bytes.size);
    target->read((Text){copy, bytes.size}, &arena);
    memory_free(copy);
    arena_free(&arena);
}
