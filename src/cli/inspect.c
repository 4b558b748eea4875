// `pawl inspect`: says what a file holds. Each kind of file writes JSON, which is also the source
// of the plain form.
#include <inttypes.h>
#include <stdio.h>

#include "assets/pack/pack.h"
#include "cli/inspect_model.h"
#include "cli/project.h"
#include "host/time/replay.h"
#include "platform/files.h"
#include "sim/state/json.h"
#include "sim/state/save.h"

enum { AS_JSON };
enum { MOST_FILE_BYTES = 1 << 30, WIDEST_LINE = 100 };

static void write_hash(JsonWriter *out, uint64_t hash) {
    buffer_format(json_begin_value(out), "\"%016" PRIx64 "\"", hash);
}

// A state too large to show whole is shown to a lesser depth.
static void write_shortened(JsonWriter *out, const Vm *vm, Place place) {
    JsonWriter before = *out;
    size_t size = out->out->size;
    Error error;
    for (int depth = STATE_MOST_DEPTH / 2; !state_write_json(out, vm, place, depth, &error);
         depth /= 2) {
        *out = before;
        out->out->size = size;
    }
}

static bool describe_save(Text file, Arena *arena, JsonWriter *out, Error *error) {
    (void)arena;
    uint64_t step;
    Image *image = save_open(file, &step, error);
    if (!image) return false;
    json_integer(json_key(out, "version"), SAVE_VERSION);
    json_integer(json_key(out, "step"), (int64_t)step);
    json_string(json_key(out, "type"), text_of(image->root_type->name));
    write_shortened(json_key(out, "state"), &image->vm, (Place){image->root_type, image->root});
    write_shortened(json_key(out, "variables"), &image->vm, state_variables(&image->vm, false));
    image_close(image);
    return true;
}

static void write_presses(JsonWriter *out, const Replay *replay) {
    int64_t presses[INPUT_KEY_LIMIT] = {0};
    JournalReader reader = {{replay->journal}, &replay->leaves};
    for (Event event; journal_read(&reader, &event);)
        for (int word = 0; word < INPUT_KEY_LIMIT / 64 && event.kind == EVENT_STEP; word++)
            for (uint64_t bits = reader.input.pressed.words[word]; bits; bits &= bits - 1)
                presses[word * 64 + __builtin_ctzll(bits)]++;
    json_open(out, '{');
    for (uint32_t i = 0; i < reflect_InputKey.constant_count; i++) {
        const ReflectConstant *key = &reflect_InputKey.constants[i];
        if (presses[key->value]) json_integer(json_key(out, key->key), presses[key->value]);
    }
    json_close(out, '}');
}

static bool describe_replay(Text file, Arena *arena, JsonWriter *out, Error *error) {
    Replay replay;
    if (!replay_parse(file, arena, &replay, error)) return false;
    uint64_t steps = replay.counts[EVENT_STEP];
    json_integer(json_key(out, "version"), REPLAY_VERSION);
    buffer_format(json_begin_value(json_key(out, "seed")), "%" PRIu64, replay.seed);
    json_integer(json_key(out, "first_step"), (int64_t)replay.first_step);
    json_integer(json_key(out, "steps"), (int64_t)steps);
    json_integer(json_key(out, "step_hz"), (int64_t)replay.rate);
    buffer_format(json_begin_value(json_key(out, "seconds")), "%.2f",
                  (double)steps / (double)replay.rate);
    json_bool(json_key(out, "complete"), replay.counts[EVENT_END]);
    json_bool(json_key(out, "starts_from_state"), replay.save.size);
    write_presses(json_key(out, "presses"), &replay);
    json_integer(json_key(out, "edits"), (int64_t)replay.counts[EVENT_SET]);
    json_integer(json_key(out, "checks"), (int64_t)replay.counts[EVENT_CHECK]);
    write_hash(json_key(out, "code_hash"), replay.code_hash);
    json_open(json_key(out, "assets"), '{');
    ARRAY_EACH (asset, replay.assets)
        write_hash(json_text_key(out, text_of(asset->name)), asset->hash);
    json_close(out, '}');
    return true;
}

static bool describe_sound(Text file, Arena *arena, JsonWriter *out, Error *error) {
    (void)arena;
    Sound sound;
    if (!sound_load(file, &sound, error)) return false;
    json_string(json_key(out, "format"), text_of(sound_format_name(&sound)));
    json_integer(json_key(out, "rate"), sound.rate);
    json_integer(json_key(out, "channels"), sound.channels);
    json_integer(json_key(out, "frames"), (int64_t)sound.frames);
    buffer_format(json_begin_value(json_key(out, "seconds")), "%.3f", sound_seconds(&sound));
    json_bool(json_key(out, "streams"), !sound.samples);
    sound_free(&sound);
    return true;
}

// Every entry is read, so a pack that can be inspected is whole.
static bool describe_pack(Text file, Arena *arena, JsonWriter *out, Error *error) {
    Pack pack;
    if (!pack_open(file, project_pack_key(), arena, &pack, error)) return false;
    json_string(json_key(out, "format"), text_of(pack.is_groots ? "gpak" : "pawl"));
    json_open(json_key(out, "files"), '{');
    Arena scratch = {0};
    bool succeeded = true;
    for (uint32_t i = 0; i < pack.entries.count && succeeded; i++) {
        const PackEntry *entry = &pack.entries.items[i];
        json_integer(json_text_key(out, text_of(entry->path)), entry->size);
        arena_reset(&scratch);
        succeeded = pack_read(&pack, entry, &scratch, &(Text){0}, error);
    }
    json_close(out, '}');
    arena_free(&scratch);
    return succeeded;
}

static const struct {
    const char *name;
    bool (*recognises)(Text file);
    bool (*describe)(Text file, Arena *arena, JsonWriter *out, Error *error);
} kinds[] = {{"save", save_is_one, describe_save},
             {"replay", replay_is_one, describe_replay},
             {"pack", pack_is_one, describe_pack},
             {"sound", sound_is_one, describe_sound}};

static bool describe(const char *path, Arena *arena, JsonWriter *out, Error *error) {
    Text file;
    if (!file_read(path, MOST_FILE_BYTES, arena, &file, error)) return false;
    if (assets_is_model_file(path)) return inspect_model(path, arena, out, error);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!kinds[i].recognises(file)) continue;
        json_string(json_key(out, "kind"), text_of(kinds[i].name));
        json_integer(json_key(out, "bytes"), (int64_t)file.size);
        return kinds[i].describe(file, arena, out, error);
    }
    return error_set(error,
                     "this is not a model, a voxel file, a sound, a pack, a save or a replay");
}

// One member a line, or one level down if it is too long for that.
static void print_members(const Json *owner, int indent, Buffer *line) {
    uint32_t index = 0;
    for (const Json *member = owner->first; member; member = member->next, index++) {
        line->size = 0;
        if (owner->kind == JSON_ARRAY)
            buffer_format(line, "%*s[%u]: ", indent, "", index);
        else
            buffer_format(line, "%*s%s: ", indent, "", member->key.data);
        size_t label = line->size;
        json_copy(&(JsonWriter){.out = line}, member);
        bool is_split = member->first && line->size > WIDEST_LINE;
        for (size_t i = 0; i < label; i++)
            if ((uint8_t)line->data[i] < ' ') line->data[i] = '?';
        printf("%.*s\n", (int)(is_split ? label - 1 : line->size), line->data);
        if (is_split) print_members(member, indent + 2, line);
    }
}

static Status inspect(Arguments *arguments) {
    Buffer text = {0}, line = {0};
    JsonWriter out = {.out = &text};
    Error error;
    json_open(&out, '{');
    bool succeeded = describe(arguments->operand, &arguments->arena, &out, &error);
    json_close(&out, '}');
    const Json *json = succeeded && !arguments->values[AS_JSON]
                           ? json_parse(buffer_view(&text), &arguments->arena, &error)
                           : NULL;
    if (json) {
        print_members(json, 0, &line);
    } else if (succeeded) {
        puts(text.data);
    } else {
        error_in_file(&error, arguments->operand);
        error_print(&error);
    }
    buffer_free(&text);
    buffer_free(&line);
    return succeeded ? STATUS_DONE : STATUS_FAULT;
}

const Command command_inspect = {
    .name = "inspect",
    .operand = "FILE",
    .summary = "Say what a model, a voxel file, a sound, a pack, a save or a replay holds.",
    .example = "pawl inspect .pawl/panic.replay",
    .options = {[AS_JSON] = {"--json", NULL, "print it as one line of JSON"}},
    .perform = inspect,
};
