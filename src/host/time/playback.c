// Playing events back, and explaining a divergence.
#include "host/time/playback.h"

#include <inttypes.h>

enum { MOST_NAMED = 6 };

void playback_repeat(Playback *self, const Timeline *timeline) {
    playback_stop(self, timeline);
    self->replay = NULL;
    buffer_text(&self->events, timeline_future(timeline));
    self->reader =
        (JournalReader){{buffer_view(&self->events)}, &timeline->leaves, timeline->input};
}

static void name_changes(const Replay *replay, const Timeline *timeline, Buffer *out) {
    const Assets *assets = timeline->desc.sim.assets;
    if (replay->code_hash != state_code_hash(sim_vm(timeline->sim)->program))
        buffer_string(out, "; the code has changed since it was recorded");
    for (AssetId id = ASSET_FIRST_LOADED; id < assets_end(assets); id++) {
        bool is_listed = false, is_same = false;
        ARRAY_EACH (asset, replay->assets) {
            if (strcmp(asset->name, assets_name(assets, id)) != 0) continue;
            is_listed = true;
            is_same |= asset->hash == assets_content_hash(assets, id);
        }
        if (is_listed && !is_same) buffer_format(out, "; %s has changed", assets_name(assets, id));
    }
}

// The states differ at some step after `agreed`, up to `differed`.
static void diverge(Playback *self, const Timeline *timeline, uint64_t agreed, uint64_t differed,
                    const char *detail) {
    Buffer cause = {0};
    if (differed <= agreed + 1)
        buffer_format(&cause, "the replay diverges at step %" PRIu64, differed);
    else
        buffer_format(&cause, "the replay diverges between steps %" PRIu64 " and %" PRIu64,
                      agreed + 1, differed);
    buffer_string(&cause, detail);
    name_changes(self->replay, timeline, &cause);
    error_set(&self->divergence, "%s", cause.data);
    error_in_file(&self->divergence, self->replay->path);
    buffer_free(&cause);
    self->has_diverged = true;
    hasher_destroy(self->hasher);
    self->hasher = NULL;
}

// What the game has lost cannot be compared. If that is all of the Game, it is another game.
static void report_lost_parts(Playback *self, const Timeline *timeline, ErrorList *notes) {
    NameList names = self->replay->parts.names;
    Buffer list = {0};
    uint32_t lost = 0, fields = 0, kept_fields = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        bool is_field = !text_starts_with(text_of(names.items[i]), "var ");
        bool is_kept = hasher_has_part(self->hasher, i);
        fields += is_field;
        kept_fields += is_field && is_kept;
        if (!is_kept && ++lost <= MOST_NAMED)
            buffer_format(&list, "%s%s", lost > 1 ? ", " : "", names.items[i]);
    }
    if (lost > MOST_NAMED) buffer_format(&list, " and %u more", lost - MOST_NAMED);
    if (fields && !kept_fields) {
        diverge(self, timeline, self->last_agreed, self->last_agreed,
                ": the Game has none of the fields that were recorded");
    } else {
        Error note;
        error_set(&note, "the game no longer has %s; the rest is compared",
                  buffer_view(&list).data);
        error_in_file(&note, self->replay->path);
        ARRAY_PUSH(*notes, note);
    }
    buffer_free(&list);
}

void playback_start(Playback *self, const Replay *replay, const Timeline *timeline,
                    ErrorList *notes) {
    *self = (Playback){.reader = {{replay->journal}, &replay->leaves},
                       .replay = replay,
                       .has_brief_parts = true,
                       .has_all_parts = true,
                       .last_agreed = replay->first_step,
                       .last_checked = replay->first_step};
    if (replay->parts.names.count)
        self->hasher = hasher_create(state_of(timeline->sim), &replay->parts);
    for (uint32_t i = 0; i < replay->parts.names.count; i++) {
        self->has_all_parts &= hasher_has_part(self->hasher, i);
        if (i < replay->parts.brief_count) self->has_brief_parts = self->has_all_parts;
    }
    if (!self->has_all_parts) report_lost_parts(self, timeline, notes);
}

void playback_stop(Playback *self, const Timeline *timeline) {
    if (self->hasher && self->first_differed)
        diverge(self, timeline, self->last_agreed, self->first_differed, "");
    hasher_destroy(self->hasher);
    self->hasher = NULL;
    self->reader = (JournalReader){0};
    buffer_free(&self->events);
}

static void check(Playback *self, const Timeline *timeline, Text hashes) {
    uint32_t whole = (uint32_t)hasher_whole(self->hasher, state_of(timeline->sim)), count = 0;
    uint64_t now = timeline_now(timeline);
    NameList names = self->replay->parts.names;
    Buffer detail = {0};
    for (uint32_t i = 0; i < names.count; i++) {
        if (!hasher_has_part(self->hasher, i) ||
            (char)hasher_part(self->hasher, i) == hashes.data[sizeof whole + i] ||
            ++count > MOST_NAMED)
            continue;
        if (count == 1 && self->first_differed && self->first_differed < now)
            buffer_format(&detail, ": by step %" PRIu64 " it differs in ", now);
        else if (count == 1)
            buffer_string(&detail, ": it differs in ");
        buffer_format(&detail, "%s%s", count > 1 ? ", " : "", names.items[i]);
    }
    if (count > MOST_NAMED) buffer_format(&detail, " and %u more", count - MOST_NAMED);
    if (self->first_differed)
        diverge(self, timeline, self->last_agreed, self->first_differed, buffer_view(&detail).data);
    else if (count || (self->has_all_parts && memcmp(hashes.data, &whole, sizeof whole) != 0))
        diverge(self, timeline, self->last_checked, now, buffer_view(&detail).data);
    self->last_checked = self->last_agreed = now;
    buffer_free(&detail);
}

void playback_settle(Playback *self, Timeline *timeline, ErrorList *notes) {
    for (Event event;
         journal_is_between_steps(&self->reader) && journal_read(&self->reader, &event);) {
        Error error;
        if (event.kind == EVENT_CHECK && self->hasher) check(self, timeline, event.data);
        if (event.kind == EVENT_CHECK || event.kind == EVENT_END ||
            timeline_apply(timeline, &event, notes, &error))
            continue;
        error_set(&error, "at step %" PRIu64 " the replay's %s no longer applies: %s",
                  timeline_now(timeline), event.kind == EVENT_SET ? "edit" : "save", error.cause);
        ARRAY_PUSH(*notes, error);
    }
    if (!playback_is_active(self)) playback_stop(self, timeline);
}

bool playback_step(Playback *self, Timeline *timeline, Error *error) {
    Event event;
    if (!journal_read(&self->reader, &event) || event.kind != EVENT_STEP) return true;
    if (!timeline_step(timeline, &self->reader.input, error)) return false;
    if (!event.has_hash || !self->hasher || !self->has_brief_parts || self->first_differed)
        return true;
    uint64_t hash = hasher_brief(self->hasher, state_of(timeline->sim));
    bool agrees = (hash & JOURNAL_STEP_HASH_MASK) == event.number;
    *(agrees ? &self->last_agreed : &self->first_differed) = timeline_now(timeline);
    return true;
}
