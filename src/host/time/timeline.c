// Recording what happens to a game, and going back to it.
#include "host/time/timeline.h"

#include <inttypes.h>

#include "sim/state/json.h"
#include "sim/state/save.h"

// Large states are copied and hashed less often, in proportion to what that costs.
enum {
    SHORTEST_KEYFRAME_GAP = 2 * SIM_STEP_RATE,
    KEYFRAME_BYTES_A_STEP = 32 << 10,
    SMALL_HEAP = 256 << 10,
    HASH_BYTES_A_STEP = 2 << 10,
    SHORTEST_CHECK_GAP = SIM_STEP_RATE,
    CHECK_BYTES_A_STEP = 64,
};

static size_t journal_budget(const Timeline *self) { return self->desc.budget / 8; }

static uint64_t journal_end(const Timeline *self) { return self->dropped + self->journal.size; }

static Text journal_between(const Timeline *self, uint64_t from, uint64_t to) {
    return (Text){self->journal.data + (from - self->dropped), (size_t)(to - from)};
}

static Keyframe describe_present(const Timeline *self) {
    return (Keyframe){timeline_now(self), self->cursor, self->input, self->version};
}

static void add_keyframe(Timeline *self, bool is_origin) {
    Keyframe keyframe = describe_present(self);
    if (is_origin) keyframe.origin = ++self->keyframes.origins;
    // In a small heap, old garbage costs more to copy and keep than to collect.
    Heap *heap = vm_heap(sim_vm(self->sim));
    if (heap_statistics(heap).surviving_bytes < SMALL_HEAP) heap_collect(heap, true);
    sim_snapshot(self->sim, &self->scratch);
    keyframes_add(&self->keyframes, keyframe, buffer_view(&self->scratch));
    uint64_t gap = MAX(SHORTEST_KEYFRAME_GAP, self->scratch.size / KEYFRAME_BYTES_A_STEP);
    self->next_keyframe = self->desc.never_seeks ? UINT64_MAX : keyframe.step + gap;
}

void timeline_put_check(Timeline *self, Buffer *journal) {
    if (!self->hasher) return;
    uint32_t whole = (uint32_t)hasher_whole(self->hasher, state_of(self->sim));
    self->scratch.size = 0;
    buffer_append(&self->scratch, &whole, sizeof whole);
    for (uint32_t i = 0; i < hasher_parts(self->hasher)->names.count; i++)
        buffer_byte(&self->scratch, (char)hasher_part(self->hasher, i));
    journal_put(journal, &(Event){EVENT_CHECK, .data = buffer_view(&self->scratch)});
}

static void add_check(Timeline *self) {
    timeline_put_check(self, &self->journal);
    self->cursor = journal_end(self);
    self->next_check = timeline_now(self) +
                       MAX(SHORTEST_CHECK_GAP, hasher_size(self->hasher) / CHECK_BYTES_A_STEP);
}

static void add_origin(Timeline *self) {
    self->is_migrated = false;
    self->rewrites++;
    add_keyframe(self, true);
    if (self->hasher) add_check(self);
}

static void renew_hasher(Timeline *self) {
    hasher_destroy(self->hasher);
    self->hasher = self->desc.is_checked ? hasher_create(state_of(self->sim), NULL) : NULL;
}

static bool start(Timeline *self, ErrorList *notes, Error *error) {
    Text save = self->desc.save;
    self->sim = (save.size ? sim_create_quietly : sim_create)(&self->desc.sim, error);
    if (!self->sim) return false;
    if (save.size) {
        if (!save_check(save, &self->last_step, error) ||
            !save_load(self->sim, save, TEXT(""), notes, error))
            return false;
        sim_set_step_count(self->sim, self->last_step);
        self->keyframes.origins = TIMELINE_FRESH_ORIGIN;
    }
    renew_hasher(self);
    add_origin(self);
    return true;
}

Timeline *timeline_create(Game *game, const TimelineDesc *desc, ErrorList *notes, Error *error) {
    Timeline *self = memory_allocate(sizeof *self);
    self->desc = *desc;
    self->desc.sim.game = game;
    if (!desc->budget) self->desc.budget = TIMELINE_DEFAULT_BUDGET;
    self->version = version_create(game);
    self->leaves = journal_input_leaves(&self->arena);
    self->keyframes.budget = self->desc.budget - journal_budget(self);
    buffer_extend(&self->journal, journal_budget(self) + 4096); // only what is touched is backed
    self->journal.size = 0;
    if (start(self, notes, error)) return self;
    timeline_destroy(self);
    return NULL;
}

void timeline_destroy(Timeline *self) {
    if (!self) return;
    hasher_destroy(self->hasher);
    sim_destroy(self->sim);
    keyframes_free(&self->keyframes);
    version_release(self->version);
    buffer_free(&self->journal);
    buffer_free(&self->scratch);
    arena_free(&self->arena);
    memory_free(self);
}

size_t timeline_size(const Timeline *self) { return self->keyframes.used + self->journal.size; }

// The number of keyframes up to the present.
static uint32_t count_past(const Timeline *self) {
    uint32_t count = self->keyframes.list.count;
    for (const Keyframe *keyframes = self->keyframes.list.items;
         keyframes[count - 1].offset > self->cursor ||
         keyframes[count - 1].step > timeline_now(self);)
        count--;
    return count;
}

static void forget_future(Timeline *self) {
    if (self->cursor == journal_end(self)) return;
    keyframes_truncate(&self->keyframes, count_past(self));
    self->journal.size = (size_t)(self->cursor - self->dropped);
    self->last_step = timeline_now(self);
    self->rewrites++;
}

// Forgets about the older half of the past, once the journal has outgrown its share.
static void trim_journal(Timeline *self) {
    if (LIKELY(self->journal.size <= journal_budget(self))) return;
    add_keyframe(self, false);
    uint32_t count = 0;
    while (self->cursor - self->keyframes.list.items[count].offset > journal_budget(self) / 2)
        count++;
    keyframes_drop_oldest(&self->keyframes, count);
    Text kept = journal_between(self, self->keyframes.list.items[0].offset, self->cursor);
    memmove(self->journal.data, kept.data, kept.size);
    self->journal.size = kept.size;
    self->dropped = self->cursor - kept.size;
}

static void put_step(Timeline *self, const InputState *input) {
    uint64_t now = self->last_step = timeline_now(self);
    Event step = {EVENT_STEP, .has_hash = self->hasher && now >= self->next_hash};
    if (step.has_hash) {
        step.number = hasher_brief(self->hasher, state_of(self->sim)) & JOURNAL_STEP_HASH_MASK;
        self->next_hash = now + 1 + hasher_size(self->hasher) / HASH_BYTES_A_STEP;
    }
    journal_put_input(&self->journal, &self->leaves, &self->input, input);
    journal_put(&self->journal, &step);
    self->input = *input;
    self->cursor = journal_end(self);
    if (self->hasher && now >= self->next_check) add_check(self);
    if (now >= self->next_keyframe) add_keyframe(self, false);
    trim_journal(self);
}

static bool rebuild(Timeline *self, uint64_t step, bool is_intact, ErrorList *notes, Error *error);

bool timeline_step(Timeline *self, const InputState *input, Error *error) {
    forget_future(self);
    if (self->is_migrated) add_origin(self);
    if (sim_step(self->sim, input, error)) {
        self->has_failed = false;
        put_step(self, input);
        return true;
    }
    ErrorList notes = {0};
    Error unexpected;
    if (!self->desc.never_seeks) rebuild(self, timeline_now(self), false, &notes, &unexpected);
    ARRAY_FREE(notes);
    self->has_failed = true;
    self->failed_input = *input;
    return false;
}

static bool perform(Sim *sim, const Event *event, ErrorList *notes, Error *error) {
    if (event->kind == EVENT_SET) return state_set(sim, event->name, event->data, error);
    if (event->kind != EVENT_ANSWER) return true;
    if (event->data.size && !save_load(sim, event->data, event->name, notes, error)) return false;
    sim_set_answer(sim, event->number);
    return true;
}

bool timeline_apply(Timeline *self, const Event *event, ErrorList *notes, Error *error) {
    if (!perform(self->sim, event, notes, error)) return false;
    forget_future(self);
    self->has_failed = false;
    if (self->is_migrated) {
        add_origin(self);
        return true;
    }
    journal_put(&self->journal, event);
    self->cursor = journal_end(self);
    trim_journal(self);
    return true;
}

static void replace_sim(Timeline *self, Sim *sim) {
    sim_destroy(self->sim);
    self->sim = sim;
    self->is_migrated = true;
}

bool timeline_reload(Timeline *self, Game *game, ErrorList *notes, Error *error) {
    SimDesc desc = self->desc.sim;
    desc.game = game;
    Sim *sim = sim_migrate(self->sim, &desc, notes, error);
    if (!sim) {
        game_free(game);
        return false;
    }
    replace_sim(self, sim);
    version_release(self->version);
    self->version = version_create(game);
    self->desc.sim = desc;
    self->has_failed = false;
    renew_hasher(self);
    if (self->cursor == journal_end(self)) add_origin(self);
    return true;
}

static bool play_to(Sim *sim, JournalReader *reader, uint64_t step, Error *error) {
    ErrorList repeated = {0}; // these were noted the first time
    bool succeeded = true;
    sim_set_quiet(sim, true);
    for (Event event; succeeded &&
                      (sim_step_count(sim) < step || journal_is_between_steps(reader)) &&
                      journal_read(reader, &event);)
        succeeded = event.kind == EVENT_STEP ? sim_step(sim, &reader->input, error)
                                             : perform(sim, &event, &repeated, error);
    sim_set_quiet(sim, false);
    ARRAY_FREE(repeated);
    return succeeded;
}

// What leads from a snapshot to a new present. With no snapshot, it leads from the old present.
typedef struct Route {
    Keyframe from;
    Text snapshot, events;
    uint64_t step;
} Route;

static bool travel(Timeline *self, Route route, ErrorList *notes, Error *error) {
    bool is_older = route.from.version != self->version;
    SimDesc desc = self->desc.sim;
    desc.game = route.from.version->game;
    Sim *sim = is_older ? sim_create_quietly(&desc, error) : self->sim;
    JournalReader reader = {{route.events}, &self->leaves, route.from.input};
    bool succeeded = sim && (!route.snapshot.size || sim_restore(sim, route.snapshot, error)) &&
                     play_to(sim, &reader, route.step, error);
    if (is_older) {
        Sim *migrated = succeeded ? sim_migrate(sim, &self->desc.sim, notes, error) : NULL;
        sim_destroy(sim);
        if (!migrated) return false;
        replace_sim(self, migrated);
    }
    // Even if the same code failed, as it may when an asset has gone, this is where the game is.
    self->is_migrated = is_older || !succeeded;
    self->cursor = route.from.offset + route.events.size - reader.bytes.rest.size;
    self->input = reader.input;
    self->has_failed = false;
    uint64_t now = timeline_now(self);
    self->next_hash = 0;
    self->next_check = now - now % SHORTEST_CHECK_GAP + SHORTEST_CHECK_GAP;
    self->next_keyframe = MIN(self->next_keyframe, now + SHORTEST_KEYFRAME_GAP);
    return succeeded;
}

static bool rebuild(Timeline *self, uint64_t step, bool is_intact, ErrorList *notes, Error *error) {
    const Keyframe *nearest = &ARRAY_LAST(self->keyframes.list);
    while (nearest->step > step) nearest--;
    Route route = {*nearest, keyframes_snapshot(&self->keyframes, nearest), .step = step};
    uint64_t now = timeline_now(self);
    if (is_intact && nearest->step < now && now <= step)
        route = (Route){describe_present(self), .step = step};
    route.events = journal_between(self, route.from.offset, journal_end(self));
    return travel(self, route, notes, error);
}

bool timeline_seek(Timeline *self, uint64_t step, ErrorList *notes, Error *error) {
    if (step < timeline_first_step(self) || step > self->last_step)
        return error_set(error, "the timeline holds steps %" PRIu64 " to %" PRIu64,
                         timeline_first_step(self), self->last_step);
    return rebuild(self, step, !self->is_migrated, notes, error);
}

Text timeline_future(const Timeline *self) {
    return journal_between(self, self->cursor, journal_end(self));
}

const Keyframe *timeline_origin(const Timeline *self, Text *events) {
    *events = TEXT("");
    if (self->is_migrated) return NULL;
    const Keyframe *origin = &self->keyframes.list.items[count_past(self) - 1];
    while (!origin->origin) origin--;
    *events = journal_between(self, origin->offset, self->cursor);
    return origin;
}

void timeline_keep(Timeline *self, Moment *moment) {
    Text events;
    const Keyframe *origin = timeline_origin(self, &events);
    version_release(moment->own.version);
    moment->own = moment->origin = describe_present(self);
    version_retain(self->version);
    sim_snapshot(self->sim, &moment->snapshot);
    if (origin)
        moment->origin = *origin;
    else
        moment->origin.origin = ++self->keyframes.origins;
    buffer_assign(&moment->origin_snapshot, origin ? keyframes_snapshot(&self->keyframes, origin)
                                                   : buffer_view(&moment->snapshot));
    buffer_assign(&moment->events, events);
}

// Keeps the keyframes and the journal for as far as they lead toward the moment.
static size_t keep_shared_past(Timeline *self, const Moment *moment) {
    Keyframes *keyframes = &self->keyframes;
    uint32_t count = 0;
    while (count < keyframes->list.count &&
           keyframes->list.items[count].origin != moment->origin.origin)
        count++;
    if (count == keyframes->list.count) {
        keyframes_truncate(keyframes, 0);
        keyframes_add(keyframes, moment->origin, buffer_view(&moment->origin_snapshot));
        self->dropped = moment->origin.offset;
        return 0;
    }
    Text events = journal_between(self, moment->origin.offset, journal_end(self));
    size_t shared = 0, most = MIN(events.size, moment->events.size);
    while (shared < most && events.data[shared] == moment->events.data[shared]) shared++;
    for (count++; count < keyframes->list.count && !keyframes->list.items[count].origin &&
                  keyframes->list.items[count].offset <= moment->origin.offset + shared;)
        count++;
    keyframes_truncate(keyframes, count);
    return shared;
}

bool timeline_return(Timeline *self, const Moment *moment, ErrorList *notes, Error *error) {
    Route route = {moment->own, buffer_view(&moment->snapshot), TEXT(""), moment->own.step};
    if (!travel(self, route, notes, error)) return false;
    size_t shared = keep_shared_past(self, moment);
    self->journal.size = (size_t)(moment->origin.offset - self->dropped) + shared;
    buffer_append(&self->journal, buffer_view(&moment->events).data + shared,
                  moment->events.size - shared);
    self->last_step = moment->own.step;
    self->rewrites++;
    return true;
}

void moment_free(Moment *moment) {
    version_release(moment->own.version);
    buffer_free(&moment->origin_snapshot);
    buffer_free(&moment->snapshot);
    buffer_free(&moment->events);
}
