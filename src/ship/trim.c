// Finds what one game does not use, so that its page need not carry it: tables of natives,
// decoders, script packages and most of the built-in font. runtime/web/without.h says how they are
// left out.
#include "assets/bitmap.h"
#include "assets/font_file.h"
#include "assets/gltf/gltf.h"
#include "assets/pack/pack.h"
#include "assets/sound/format.h"
#include "assets/voxels/voxels.h"
#include "base/encoding.h"
#include "platform/process.h"
#include "runtime/web/without.h"
#include "script/minify.h"
#include "script/natives/natives.h"
#include "script/program.h"
#include "ship/shipment.h"
#include "sim/data/prefabs.h"
#include "sim/input_natives.h"
#include "sim/world/binding.h"
#include "sim/world/physics/plugin.h"

extern const EmbeddedFolder script_library, sim_packages, layout_fonts;

// Latin-1, and the dashes, quotes and dots that the UI and most prose use.
#define USUAL_CHARACTERS "20-7e,a0-ff,2010-2026,20ac,2212,fffd"

enum { FIRST_SYMBOL = 0x2000 }; // the font has no alphabet past this

// What a project's files are, and say.
typedef struct Survey {
    bool has_gltf, has_voxels, has_images, has_fonts;
    bool names_icon, has_other_alphabet;
    bool may_make_characters;   // that are in none of its files
    bool may_change_characters; // into their neighbours, or their other case
    Buffer characters;          // those that are not usual, in UTF-8
    ARRAY(Text) sounds;
} Survey;

void shipment_leave_out(Shipment *self, NameList *words, const char *name) {
    ARRAY_PUSH_IN(self->arena, *words, text_format(self->arena, "-Wl,--wrap=%s", name));
}

static bool has_any(Text text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strstr(text.data, words[i])) return true;
    return false;
}

static void read_text(Survey *survey, Text text, bool is_data) {
    static const char *const changers[] = {"string(", "ToUpper", "ToLower", "Title(", "Map("};
    // Those with Rune in them are WriteRune, EncodeRune and AppendRune.
    static const char *const makers[] = {"Field", "Typing", "rune(", "eRune(", "dRune(",
                                         "\\u",   "\\U",    "\\x",   "unicode"};
    survey->may_make_characters |= has_any(text, makers, COUNT_OF(makers));
    survey->may_make_characters |= !is_data && strstr(text.data, "%c");
    survey->may_change_characters |= has_any(text, changers, COUNT_OF(changers));
    survey->names_icon |= strstr(text.data, "icon") != NULL;
    for (size_t at = 0; at < text.size;) {
        uint32_t character;
        char bytes[4];
        at += (size_t)utf8_decode(text_after(text, at), &character);
        survey->has_other_alphabet |= character > 0xFF && character < FIRST_SYMBOL;
        if (character > 0xFF && (character < 0x2010 || character > 0x2026))
            buffer_append(&survey->characters, bytes, (size_t)utf8_encode(character, bytes));
    }
}

static bool survey_files(Shipment *self, Survey *survey, Error *error) {
    static const char *const worded[] = {".go", ".gos", ".ron", ".c", ".h"};
    FileSystem files = self->order->project.files;
    ARRAY_EACH (path, self->paths) {
        survey->has_gltf |= gltf_has_extension(*path);
        survey->has_voxels |= voxels_has_extension(*path);
        survey->has_images |= bitmap_has_extension(*path) && strcmp(*path, "icon.png") != 0;
        survey->has_fonts |= font_file_has_extension(*path);
        bool has_words = false;
        for (size_t i = 0; i < COUNT_OF(worded); i++)
            has_words |= text_ends_with_any_case(text_of(*path), worded[i]);
        if (!has_words && !sound_has_extension(*path)) continue;
        Text contents;
        if (!files.read(files.context, *path, PACK_MOST_FILE_BYTES, self->arena, &contents, error))
            return false;
        if (has_words)
            read_text(survey, encoding_decode(self->arena, contents),
                      text_ends_with_any_case(text_of(*path), ".ron"));
        else
            ARRAY_PUSH_IN(self->arena, survey->sounds, contents);
    }
    return true;
}

static bool calls_any(const Program *program, const Native *table) {
    for (; table->name; table++)
        ARRAY_EACH (function, program->natives)
            if (*function == table->function) return true;
    return false;
}

static bool imports(const Program *program, const char *folder) {
    ARRAY_EACH (file, program->files)
        if (file->is_library && text_starts_with(text_of(file->name), folder)) return true;
    return false;
}

static bool recognises_any(const SoundFormat *format, const Survey *survey) {
    ARRAY_EACH (sound, survey->sounds)
        if (format->recognises(*sound)) return true;
    return false;
}

typedef struct Optional {
    const char *name;
    bool is_used;
} Optional;

static void choose_code(Shipment *self, const Survey *survey, Buffer *source, NameList *words) {
    const Game *game = self->game;
    const Optional tables[] = {
#define X(table) {#table, calls_any(game->program, table)},
        WITHOUT_NATIVES(X)
#undef X
#define X(format) {#format, recognises_any(&(format), survey)},
            WITHOUT_SOUNDS(X)
#undef X
                {"groot_plugin", game->groot},
        {"prefabs_plugin", imports(game->program, "pawl/world/")},
        // They bring types to other packages, and native code fits only the very same program.
        {"physics_script_types", imports(game->program, "pawl/physics/") || self->order->is_native},
    };
    const Optional functions[] = {
        {"gltf_load", survey->has_gltf},
        {"voxels_load", survey->has_voxels},
        {"bitmap_decode", survey->has_images || survey->has_gltf || game->groot ||
                              (self->icon.size && survey->names_icon)},
        {"font_file_check", survey->has_fonts},
        {"sound_load", survey->sounds.count > 0},
        {"groot_pack_open", false},
        {"groot_translate", game->groot},
        {"groot_settings_files", game->groot},
        {"groot_asset_files", game->groot},
        {"native_load", self->plugins.count > 0},
        {"mirror_free", calls_any(game->program, physics_natives)},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        if (!tables[i].is_used) buffer_format(source, "const Nothing %s = {0};\n", tables[i].name);
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (!functions[i].is_used) shipment_leave_out(self, words, functions[i].name);
}

// Writes C that defines an EmbeddedFolder in place of the runtime's.
static void replace_folder(const char *symbol, FileList files, Buffer *source) {
    buffer_format(source, "static const File files_of_%s[] = {\n", symbol);
    ARRAY_EACH (file, files) {
        buffer_format(source, "{\"%s\", \"", file->path);
        for (size_t i = 0; i < file->contents.size; i++)
            buffer_format(source, "\\%o", (uint8_t)file->contents.data[i]);
        buffer_format(source, "\", %zu},\n", file->contents.size);
    }
    buffer_format(source, "{0}};\nconst Folder %s = {files_of_%s, %u};\n", symbol, symbol,
                  files.count);
}

static FileList imported_files(Shipment *self, const EmbeddedFolder *folder) {
    FileList files = {0};
    for (const EmbeddedFile *file = folder->files; file < folder->files + folder->count; file++)
        if (imports(self->game->program, file->path))
            ARRAY_PUSH_IN(self->arena, files,
                          {file->path, script_minify(file->contents, self->arena)});
    return files;
}

static bool cut_font(Shipment *self, const Survey *survey, FileList *fonts, Error *error) {
    Arena *arena = self->arena;
    const char *whole = path_join(arena, self->work, "whole.otf"),
               *cut = path_join(arena, self->work, "cut.otf");
    const char *wanted = USUAL_CHARACTERS;
    for (Text rest = buffer_view(&survey->characters); rest.size;) {
        uint32_t character;
        size_t size = (size_t)utf8_decode(rest, &character);
        const char *word = text_format(arena, ",%x,", character);
        if (!strstr(wanted, word)) wanted = text_format(arena, "%s%s20", wanted, word);
        rest = text_after(rest, size);
    }
    EmbeddedFile font = layout_fonts.files[0];
    if (!file_write(whole, font.contents, error) ||
        !shipment_run(TOOL_WORDS("hb-subset", whole, "--unicodes", wanted, "--layout-features=kern",
                                 "--no-hinting", "--desubroutinize", "--notdef-outline", "-o", cut),
                      error) ||
        !file_read(cut, PACK_MOST_BYTES, arena, &font.contents, error))
        return false;
    ARRAY_PUSH_IN(arena, *fonts, font);
    return true;
}

static bool needs_whole_font(const Survey *survey) {
    enum { MOST_CUT_BYTES = 16 << 10 }; // of characters; a game with more uses much of the font
    return survey->may_make_characters || survey->characters.size > MOST_CUT_BYTES ||
           (survey->has_other_alphabet && survey->may_change_characters);
}

bool shipment_trim(Shipment *self, NameList *words, Error *error) {
    Survey survey = {0};
    Buffer source = {0};
    FileList fonts = {0};
    bool succeeded = survey_files(self, &survey, error) &&
                     (needs_whole_font(&survey) || cut_font(self, &survey, &fonts, error));
    buffer_text(&source, shipment_fill(self->arena, "folders.c.txt", NULL));
    choose_code(self, &survey, &source, words);
    replace_folder("script_library", imported_files(self, &script_library), &source);
    replace_folder("sim_packages", imported_files(self, &sim_packages), &source);
    if (fonts.count) replace_folder("layout_fonts", fonts, &source);
    ARRAY_PUSH_IN(self->arena, *words, path_join(self->arena, self->work, "pawl_folders.c"));
    succeeded = succeeded && file_write(ARRAY_LAST(*words), buffer_view(&source), error);
    buffer_free(&source);
    buffer_free(&survey.characters);
    return succeeded;
}
