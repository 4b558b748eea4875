// The timeline's budget, and files that are malformed or from another engine.
#include <xxhash.h>

#include "harness.h"
#include "host/time/replay.h"
#include "rig.h"
#include "sim/state/save.h"

typedef struct Played {
    Arena arena;
    Assets *assets;
    Timeline *timeline;
    ErrorList notes;
    Error error;
} Played;

static void open_tangle(Played *self, size_t budget) {
    *self = (Played){0};
    Project project = rig_project(&self->arena, "tests/e2e/games/tangle");
    self->assets = assets_create(project.files);
    Game *game = game_compile(project, GAME_PLAYABLE, &self->notes);
    CHECK(game);
    self->timeline = timeline_create(game, &(TimelineDesc){{.assets = self->assets}, budget},
                                     &self->notes, &self->error);
    CHECK(self->timeline);
}

static void close_tangle(Played *self) {
    timeline_destroy(self->timeline);
    assets_destroy(self->assets);
    ARRAY_FREE(self->notes);
    arena_free(&self->arena);
}

// The mouse and a stick move at every step, which is the most that a journal is asked to hold.
static uint64_t play_to(Played *self, uint64_t end) {
    for (uint64_t step = timeline_now(self->timeline); step < end; step++) {
        InputState input = {.mouse.delta = {(double)step / 7, (double)step / 3}};
        input.gamepads[0].left_stick.x = 1 / ((double)step + 1);
        input_set_key(&input, INPUT_KEY_Space, step < 5);
        CHECK(timeline_step(self->timeline, &input, &self->error));
    }
    return state_hash(state_of(self->timeline->sim));
}

static uint64_t seek(Played *self, uint64_t step) {
    CHECK(timeline_seek(self->timeline, step, &self->notes, &self->error));
    CHECK_INT(timeline_now(self->timeline), step);
    return state_hash(state_of(self->timeline->sim));
}

TEST(a_full_timeline_stays_in_its_budget_and_reaches_all_that_it_claims) {
    enum { BUDGET = 2 << 20, MARKS = 24, GAP = 997 };
    Played played;
    open_tangle(&played, BUDGET);
    uint64_t hashes[MARKS];
    for (uint64_t i = 0; i < MARKS; i++) {
        hashes[i] = play_to(&played, i * GAP);
        CHECK(timeline_size(played.timeline) <= BUDGET);
    }
    uint64_t first = timeline_first_step(played.timeline);
    CHECK(first > 0 && first < (uint64_t)(MARKS - 3) * GAP);
    CHECK(!timeline_seek(played.timeline, first - 1, &played.notes, &played.error));
    for (uint64_t i = MARKS; i-- > 0 && i * GAP >= first;)
        CHECK(seek(&played, i * GAP) == hashes[i]);
    CHECK(seek(&played, (uint64_t)(MARKS - 1) * GAP) == hashes[MARKS - 1]);
    close_tangle(&played);
}

TEST(a_snapshot_outlives_the_history_that_it_was_taken_in) {
    Played played;
    open_tangle(&played, 1 << 20);
    uint64_t early = play_to(&played, 50), kept = play_to(&played, 300);
    Moment moment = {0};
    timeline_keep(played.timeline, &moment);
    uint64_t last = play_to(&played, 9000);
    CHECK(timeline_first_step(played.timeline) > 300);
    CHECK(timeline_return(played.timeline, &moment, &played.notes, &played.error));
    CHECK(seek(&played, 300) == kept && seek(&played, 50) == early);
    CHECK(play_to(&played, 9000) == last);
    moment_free(&moment);
    close_tangle(&played);
}

TEST(every_nan_hashes_alike) {
    Played played;
    open_tangle(&played, 0);
    State state = state_of(played.timeline->sim);
    uint64_t *odd = space_at(state.vm->space, state_field(state.game, TEXT("Odd")).at), hashes[3];
    uint64_t *x = space_at(state.vm->space, state_field(state.game, TEXT("Spin")).at);
    const uint64_t bits[] = {0x7ff8000000000000u, 0xfff0000000000123u, 0x7ff0000000000000u};
    for (int i = 0; i < 3; i++) {
        *odd = *x = bits[i];
        hashes[i] = state_hash(state);
    }
    CHECK(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
    close_tangle(&played);
}

TEST(a_save_with_any_byte_changed_and_a_good_checksum_loads_or_is_refused) {
    Played played;
    open_tangle(&played, 0);
    play_to(&played, 3);
    Sim *sim = played.timeline->sim;
    Buffer file = {0}, start = {0};
    save_write(sim, &file);
    sim_snapshot(sim, &start);
    size_t end = file.size - sizeof(uint64_t), refused = 0;
    for (size_t at = 0; at < end; at++) {
        char original = file.data[at];
        file.data[at] = (char)(at % 3 ? original + (at % 3 == 1 ? 1 : -1) : original ^ 0x44);
        memcpy(file.data + end, &(uint64_t){XXH3_64bits(file.data, end)}, sizeof(uint64_t));
        uint64_t step;
        Image *image = save_open(buffer_view(&file), &step, &played.error);
        refused += !image;
        if (image) {
            MigratedRoot root = {image->root, sim_state(sim), image->root_type,
                                 sim_state_type(sim)};
            vm_migrate(&image->vm, sim_vm(sim), &root, 1, &played.notes, &played.error);
            state_hash(state_of(sim));
            CHECK(sim_restore(sim, buffer_view(&start), &played.error));
        }
        image_close(image);
        file.data[at] = original;
        played.notes.count = 0;
    }
    CHECK(refused > end / 10 && refused < end);
    buffer_free(&file);
    buffer_free(&start);
    close_tangle(&played);
}

TEST(a_journal_is_read_by_the_names_of_its_leaves) {
    Arena arena = {0};
    InputLeaves own = journal_input_leaves(&arena), written = {0}, read = {0};
    // The writer had its leaves in another order, and one that the reader lacks.
    for (uint32_t i = own.count; i-- > 0;) {
        InputLeaf leaf = own.items[i];
        ARRAY_PUSH_IN(&arena, written, leaf);
        if (strcmp(leaf.name, "Mouse.Delta.Y") == 0) leaf.type = NULL;
        ARRAY_PUSH_IN(&arena, read, leaf);
    }
    InputState input = {.mouse.delta = {1.5, 2.5}};
    input_set_key(&input, INPUT_KEY_RightAlt, true);
    Buffer journal = {0};
    journal_put_input(&journal, &written, &(InputState){0}, &input);
    journal_put(&journal, &(Event){EVENT_STEP});
    JournalReader reader = {{buffer_view(&journal)}, &read};
    Event event;
    CHECK(journal_read(&reader, &event) && event.kind == EVENT_STEP);
    CHECK(reader.input.mouse.delta.x == 1.5 && reader.input.mouse.delta.y == 0);
    CHECK(input_keys_has(&reader.input.held, INPUT_KEY_RightAlt));
    buffer_free(&journal);
    arena_free(&arena);
}
