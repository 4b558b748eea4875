// Reading and writing replay files.
#include "host/time/replay.h"

#include <xxhash.h>

#include "platform/files.h"
#include "sim/state/save.h"

#define MAGIC "PAWLPLAY"

enum { MOST_NAMES = 1 << 16, LONGEST_SHARED = 127 };

static uint32_t checksum(Text contents) {
    return (uint32_t)XXH3_64bits(contents.data, contents.size);
}

static void put_chunk(Buffer *file, Text contents) {
    bytes_put_number(file, contents.size);
    buffer_append(file, &(uint32_t){checksum(contents)}, sizeof(uint32_t));
    buffer_text(file, contents);
}

// A name is written as how much it shares with the one before, and the rest.
static void put_name(Buffer *out, const char *previous, const char *name) {
    size_t shared = 0;
    while (shared < LONGEST_SHARED && name[shared] && name[shared] == previous[shared]) shared++;
    bytes_put_number(out, shared);
    bytes_put_text(out, text_of(name + shared));
}

static void put_names(Buffer *out, NameList names) {
    bytes_put_number(out, names.count);
    for (uint32_t i = 0; i < names.count; i++)
        put_name(out, i ? names.items[i - 1] : "", names.items[i]);
}

static NameList take_names(ByteReader *in, Arena *arena) {
    NameList names = {0};
    const char *name = "";
    for (uint32_t count = bytes_take_below(in, MOST_NAMES); count > 0 && !in->has_failed; count--) {
        int shared = (int)bytes_take_below(in, MIN(strlen(name), LONGEST_SHARED) + 1);
        Text rest = bytes_take_text(in);
        name = text_format(arena, "%.*s%.*s", shared, name, TEXT_ARGUMENTS(rest));
        ARRAY_PUSH_IN(arena, names, name);
    }
    return names;
}

static void put_assets(Buffer *out, const Assets *assets) {
    bytes_put_number(out, assets_end(assets) - ASSET_FIRST_LOADED);
    for (AssetId id = ASSET_FIRST_LOADED; id < assets_end(assets); id++) {
        bytes_put_text(out, text_of(assets_name(assets, id)));
        buffer_append(out, &(uint64_t){assets_content_hash(assets, id)}, sizeof(uint64_t));
    }
}

static bool save_origin(const Timeline *timeline, const Keyframe *origin, Buffer *save,
                        Error *error) {
    if (!origin) save_write(timeline->sim, save);
    if (!origin || origin->origin == TIMELINE_FRESH_ORIGIN) return true;
    Sim *sim = sim_create_quietly(&timeline->desc.sim, error);
    bool succeeded =
        sim && sim_restore(sim, keyframes_snapshot(&timeline->keyframes, origin), error);
    if (succeeded) save_write(sim, save);
    sim_destroy(sim);
    return succeeded;
}

static void put_header(Buffer *file, const Timeline *timeline, bool keeps_hashes, Text save) {
    Buffer header = {0};
    NameList leaves = {0};
    ARRAY_EACH (leaf, timeline->leaves) ARRAY_PUSH(leaves, leaf->name);
    StateParts parts = {0};
    if (timeline->hasher && keeps_hashes) parts = *hasher_parts(timeline->hasher);
    bytes_put_number(&header, timeline->desc.sim.seed);
    bytes_put_number(&header, (uint64_t)sim_rate(timeline->sim));
    bytes_put_number(&header, state_code_hash(sim_vm(timeline->sim)->program));
    put_names(&header, leaves);
    put_names(&header, parts.names);
    bytes_put_number(&header, parts.brief_count);
    put_assets(&header, timeline->desc.sim.assets);
    bytes_put_text(&header, save);
    buffer_string(file, MAGIC);
    buffer_append(file, &(uint32_t){REPLAY_VERSION}, sizeof(uint32_t));
    put_chunk(file, buffer_view(&header));
    buffer_free(&header);
    ARRAY_FREE(leaves);
}

static void put_events(Buffer *out, const InputLeaves *leaves, const InputState *first, Text events,
                       bool keeps_hashes) {
    InputState written = {0};
    JournalReader reader = {{events}, leaves, *first};
    for (Event event; journal_read(&reader, &event);) {
        if (event.kind == EVENT_STEP) journal_put_input(out, leaves, &written, &reader.input);
        if (event.kind == EVENT_STEP) written = reader.input;
        event.has_hash &= keeps_hashes;
        if (event.kind != EVENT_CHECK || keeps_hashes) journal_put(out, &event);
    }
    journal_put_input(out, leaves, &written, &reader.input); // what follows builds on it
}

static void put_ending(Buffer *out, Timeline *timeline, bool keeps_hashes) {
    if (timeline->has_failed) {
        journal_put_input(out, &timeline->leaves, &timeline->input, &timeline->failed_input);
        journal_put(out, &(Event){EVENT_STEP});
    } else if (keeps_hashes) {
        timeline_put_check(timeline, out);
    }
    journal_put(out, &(Event){EVENT_END});
}

static bool write_whole(Timeline *timeline, const char *path, bool keeps_hashes, bool is_ended,
                        Error *error) {
    Buffer file = {0}, save = {0}, journal = {0};
    Text events;
    const Keyframe *origin = timeline_origin(timeline, &events);
    bool succeeded = save_origin(timeline, origin, &save, error);
    put_header(&file, timeline, keeps_hashes, buffer_view(&save));
    put_events(&journal, &timeline->leaves, origin ? &origin->input : &timeline->input, events,
               keeps_hashes);
    if (is_ended) put_ending(&journal, timeline, keeps_hashes);
    put_chunk(&file, buffer_view(&journal));
    succeeded = succeeded && file_write_as(path, ".replay", buffer_view(&file), error);
    buffer_free(&file);
    buffer_free(&save);
    buffer_free(&journal);
    return succeeded;
}

static bool refuse_writing(const char *path, Error *error) {
    error_set(error, "cannot write the replay: %s", error->cause);
    return error_in_file(error, path);
}

bool replay_write(Timeline *timeline, const char *path, bool keeps_hashes, Error *error) {
    return write_whole(timeline, path, keeps_hashes, true, error) || refuse_writing(path, error);
}

static bool append(Recorder *recorder, Text events, Error *error) {
    recorder->chunk.size = 0;
    put_chunk(&recorder->chunk, events);
    return file_append(recorder->path, buffer_view(&recorder->chunk), error);
}

bool recorder_flush(Recorder *recorder, Timeline *timeline, Error *error) {
    bool succeeded = true;
    if (recorder->rewrites != timeline->rewrites || recorder->written < timeline->dropped)
        succeeded = write_whole(timeline, recorder->path, true, false, error);
    else if (timeline->cursor > recorder->written)
        succeeded = append(recorder,
                           (Text){timeline->journal.data + (recorder->written - timeline->dropped),
                                  (size_t)(timeline->cursor - recorder->written)},
                           error);
    else
        return true;
    recorder->rewrites = timeline->rewrites;
    recorder->written = timeline->cursor;
    return succeeded || refuse_writing(recorder->path, error);
}

bool recorder_finish(Recorder *recorder, Timeline *timeline, Error *error) {
    // Once the timeline has forgotten its start, the file knows more than it does.
    bool keeps_file = timeline->keyframes.list.items[0].origin != TIMELINE_FRESH_ORIGIN &&
                      recorder->rewrites == timeline->rewrites && !timeline->is_migrated &&
                      recorder->written <= timeline->cursor;
    Buffer ending = {0};
    if (keeps_file) put_ending(&ending, timeline, true);
    bool succeeded = keeps_file ? recorder_flush(recorder, timeline, error) &&
                                      append(recorder, buffer_view(&ending), error)
                                : replay_write(timeline, recorder->path, true, error);
    buffer_free(&ending);
    buffer_free(&recorder->chunk);
    return succeeded;
}

bool replay_is_one(Text file) { return text_starts_with(file, MAGIC); }

static void take_leaves(ByteReader *in, Arena *arena, Replay *replay) {
    InputLeaves own = journal_input_leaves(arena);
    NameList names = take_names(in, arena);
    ARRAY_EACH (name, names) {
        InputLeaf leaf = {*name};
        ARRAY_EACH (known, own)
            if (strcmp(known->name, *name) == 0) leaf = *known;
        ARRAY_PUSH_IN(arena, replay->leaves, leaf);
    }
}

static bool take_header(Text header, Arena *arena, Replay *replay) {
    ByteReader in = {header};
    replay->seed = bytes_take_number(&in);
    replay->rate = bytes_take_below(&in, 1 << 20);
    replay->code_hash = bytes_take_number(&in);
    take_leaves(&in, arena, replay);
    replay->parts.names = take_names(&in, arena);
    replay->parts.brief_count = bytes_take_below(&in, replay->parts.names.count + 1);
    for (uint32_t count = bytes_take_below(&in, in.rest.size); count > 0 && !in.has_failed;
         count--) {
        const char *name = text_copy(arena, bytes_take_text(&in));
        ARRAY_PUSH_IN(arena, replay->assets, {name, bytes_take_fixed(&in, sizeof(uint64_t))});
    }
    replay->save = bytes_take_text(&in);
    return bytes_require(&in, replay->rate > 0);
}

static bool count_events(Replay *replay) {
    JournalReader reader = {{replay->journal}, &replay->leaves};
    for (Event event; journal_read(&reader, &event);) {
        replay->counts[event.kind]++;
        bytes_require(&reader.bytes,
                      event.kind != EVENT_CHECK ||
                          event.data.size == sizeof(uint32_t) + replay->parts.names.count);
    }
    replay->last_step = replay->first_step + replay->counts[EVENT_STEP];
    return !reader.bytes.has_failed;
}

bool replay_parse(Text file, Arena *arena, Replay *replay, Error *error) {
    *replay = (Replay){0};
    if (!replay_is_one(file)) return error_set(error, "this is not a Pawl replay");
    ByteReader in = {file};
    bytes_take(&in, strlen(MAGIC));
    uint32_t version = (uint32_t)bytes_take_fixed(&in, sizeof version);
    if (version > REPLAY_VERSION)
        return error_set(error,
                         "the replay is in format %u, and this Pawl reads format %d; update Pawl",
                         version, REPLAY_VERSION);
    char *journal = arena_allocate(arena, file.size);
    size_t size = 0, chunks = 0;
    for (; in.rest.size > 0; chunks++) {
        uint64_t length = bytes_take_number(&in), sum = bytes_take_fixed(&in, sizeof(uint32_t));
        Text chunk = bytes_take(&in, length);
        if (in.has_failed) break;
        if (sum != checksum(chunk))
            return error_set(error, "the replay is damaged: a checksum is wrong");
        if (chunks == 0 && !take_header(chunk, arena, replay)) break;
        if (chunks > 0) memcpy(journal + size, chunk.data, chunk.size);
        if (chunks > 0) size += chunk.size;
    }
    replay->journal = (Text){journal, size};
    if (replay->save.size && !save_check(replay->save, &replay->first_step, error)) return false;
    // The header and the first events are always written at once.
    return (version > 0 && chunks >= 2 && count_events(replay)) ||
           error_set(error, "the replay is damaged: it is incomplete or malformed");
}

bool replay_read(const char *path, Arena *arena, Replay *replay, Error *error) {
    Text file;
    if (!file_read(path, REPLAY_MOST_BYTES, arena, &file, error) ||
        !replay_parse(file, arena, replay, error))
        return error_in_file(error, path);
    replay->path = path;
    return true;
}
