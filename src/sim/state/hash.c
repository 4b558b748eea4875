// Writes the state out in a canonical form, by a flat plan for each type, and hashes that.
#include "sim/state/hash.h"

#include <math.h>
#include <xxhash.h>

#include "sim/state/parts.h"

#define CANONICAL_NAN UINT64_C(0x7ff8000000000000)

typedef double DoublePair __attribute__((vector_size(16)));
typedef uint64_t WordPair __attribute__((vector_size(16)));

typedef enum Action { COPY_BYTES, COPY_FLOATS, COPY_DOUBLES, VISIT } Action;

typedef struct Move {
    Action action;
    uint32_t offset, size;
    const ReflectType *type; // to VISIT: an array, an open struct, or a value that refers to others
} Move;

typedef struct Plan {
    ARRAY(Move) moves;
    uint32_t size; // of what its copies write
    bool visits;
    const ReflectField *open_fields; // of an open struct, in order of name
} Plan;

// Values in the heap that have been met, and will be written once the current ones have.
typedef struct Visit {
    const ReflectType *type;
    Ref at;
    uint32_t count; // IS_MAP for the entries of a map
} Visit;

#define IS_MAP UINT32_MAX

typedef struct Seen {
    uint32_t round, visit;
} Seen;

struct Hasher {
    Arena arena;
    const Program *program;
    Plan **plans;         // by type
    uint64_t *type_names; // hashed, by type; 0 until needed
    PartList parts;
    StateParts names;
    Space space;
    Buffer stream;
    ARRAY(Visit) visits;
    uint32_t written; // of the visits
    Seen *seen;       // open addressing; those of earlier rounds are free
    uint32_t seen_mask, round;
};

static void add_move(Hasher *self, Plan *plan, Move move) {
    plan->visits |= move.action == VISIT;
    if (move.action != VISIT) plan->size += move.size;
    Move *last = plan->moves.count ? &ARRAY_LAST(plan->moves) : NULL;
    if (last && move.action != VISIT && last->action == move.action &&
        last->offset + last->size == move.offset)
        last->size += move.size;
    else
        ARRAY_PUSH_IN(&self->arena, plan->moves, move);
}

static const Plan *plan_of(Hasher *self, const ReflectType *type);

static bool is_one_copy(const Plan *plan, const ReflectType *type) {
    return plan->moves.count == 1 && plan->moves.items[0].action != VISIT &&
           plan->moves.items[0].size == type->size;
}

static void plan_struct(Hasher *self, Plan *plan, const ReflectType *type) {
    const ReflectField *fields = state_sorted_fields(&self->arena, type);
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (strcmp(fields[i].name, "_") == 0) continue;
        const Plan *inner = plan_of(self, fields[i].type);
        ARRAY_EACH (move, inner->moves)
            add_move(self, plan,
                     (Move){move->action, move->offset + fields[i].offset, move->size, move->type});
    }
}

static const Plan *make_plan(Hasher *self, const ReflectType *type) {
    Plan *plan = self->plans[script_type(type)->id] = ARENA_NEW(&self->arena, Plan);
    Move move = {VISIT, 0, type->size, type};
    if (type->size == 0) return plan;
    if (type->kind <= REFLECT_UINT) move.action = COPY_BYTES;
    if (type->kind == REFLECT_FLOAT || type->kind == REFLECT_COMPLEX)
        move.action =
            type->size == (type->kind == REFLECT_FLOAT ? 4 : 8) ? COPY_FLOATS : COPY_DOUBLES;
    if (type->kind == REFLECT_ARRAY && is_one_copy(plan_of(self, type->element), type->element))
        move.action = plan_of(self, type->element)->moves.items[0].action;
    if (state_is_open(type)) plan->open_fields = state_sorted_fields(&self->arena, type);
    if (type->kind == REFLECT_STRUCT && !plan->open_fields)
        plan_struct(self, plan, type);
    else
        add_move(self, plan, move);
    return plan;
}

static inline const Plan *plan_of(Hasher *self, const ReflectType *type) {
    const Plan *plan = self->plans[script_type(type)->id];
    return LIKELY(plan) ? plan : make_plan(self, type);
}

static inline void put_word(Hasher *self, uint64_t word) {
    memcpy(buffer_extend(&self->stream, sizeof word), &word, sizeof word);
}

ALWAYS_INLINE void copy_to(char *to, Action action, const uint8_t *from, size_t size) {
    if (action == COPY_DOUBLES) {
        size_t at = 0;
        for (; at + sizeof(DoublePair) <= size; at += sizeof(DoublePair)) {
            DoublePair pair;
            memcpy(&pair, from + at, sizeof pair);
            WordPair is_number = (WordPair)(pair >= -(double)INFINITY);
            WordPair bits = ((WordPair)pair & is_number) | (CANONICAL_NAN & ~is_number);
            memcpy(to + at, &bits, sizeof bits);
        }
        if (at < size) {
            uint64_t bits;
            memcpy(&bits, from + at, sizeof bits);
            if (UNLIKELY(bits << 1 > 0xffe0000000000000u)) bits = CANONICAL_NAN;
            memcpy(to + at, &bits, sizeof bits);
        }
    } else if (action == COPY_FLOATS) {
        for (size_t at = 0; at < size; at += sizeof(float)) {
            uint32_t bits;
            memcpy(&bits, from + at, sizeof bits);
            if (UNLIKELY(bits << 1 > 0xff000000u)) bits = 0x7fc00000u;
            memcpy(to + at, &bits, sizeof bits);
        }
    } else if (size == 1) {
        *to = (char)*from;
    } else if (size == sizeof(uint64_t)) {
        memcpy(to, from, sizeof(uint64_t));
    } else {
        memcpy(to, from, size);
    }
}

ALWAYS_INLINE void copy(Hasher *self, Action action, const uint8_t *from, size_t size) {
    copy_to(buffer_extend(&self->stream, size), action, from, size);
}

static Seen *find_seen(const Hasher *self, Visit visit) {
    for (uint64_t at = hash_mix(visit.at + ((uint64_t)visit.count << 32)) >> 8;; at++) {
        Seen *seen = &self->seen[at & self->seen_mask];
        if (seen->round != self->round) return seen;
        const Visit *other = &self->visits.items[seen->visit];
        if (other->at == visit.at && other->count == visit.count &&
            same_underlying(other->type, visit.type))
            return seen;
    }
}

static void grow_seen(Hasher *self) {
    memory_free(self->seen);
    self->seen_mask = self->seen_mask * 4 + 3;
    self->seen = memory_allocate(((size_t)self->seen_mask + 1) * sizeof(Seen));
    for (uint32_t i = 0; i < self->visits.count; i++)
        *find_seen(self, self->visits.items[i]) = (Seen){self->round, i};
}

// Writes 0 for nil, 1 for what has no identity, 2 for what is new, and otherwise how many visits
// ago it was met.
static void refer(Hasher *self, Visit visit) {
    if (!visit.at || visit.type->size == 0 || visit.count == 0) {
        put_word(self, visit.at != 0);
        return;
    }
    if (self->visits.count >= self->seen_mask / 2) grow_seen(self);
    Seen *seen = find_seen(self, visit);
    put_word(self, seen->round == self->round ? 2 + self->visits.count - seen->visit : 2);
    if (seen->round == self->round) return;
    *seen = (Seen){self->round, self->visits.count};
    ARRAY_PUSH(self->visits, visit);
}

static void write_values(Hasher *self, const ReflectType *type, Ref at, uint32_t count);

// What refers to nothing else cannot be part of a cycle, so it is written on the spot.
static void write_contents(Hasher *self, Visit visit) {
    if (script_type(visit.type)->has_references)
        refer(self, visit);
    else
        write_values(self, visit.type, visit.at, visit.count);
}

static void write_interface(Hasher *self, Ref at) {
    const Interface *value = space_at(self->space, at);
    const ReflectType *held = self->space.types[value->type];
    uint64_t *name = &self->type_names[value->type];
    const char *spelling = script_type(held)->unique_name;
    if (!*name && value->type) *name = XXH3_64bits(spelling, strlen(spelling));
    put_word(self, *name);
    if (value->type && reflect_is_reference(held))
        write_values(self, held, at, 1);
    else if (value->type)
        write_contents(self, (Visit){held, value->data, 1});
}

static void write_function(Hasher *self, Ref closure) {
    const ScriptFunction *function =
        &self->program->functions.items[*(const uint32_t *)space_at(self->space, closure)];
    put_word(self, closure ? XXH3_64bits(function->name, strlen(function->name)) : 0);
    if (!closure || !function->closure_type) return;
    const ReflectType *type = self->space.types[function->closure_type];
    // Field 0 is the function's number, which differs from one program to the next.
    for (uint32_t i = 1; i < type->field_count; i++)
        write_contents(self, (Visit){type->fields[i].type, closure + type->fields[i].offset, 1});
}

// A field that is zero is left out, so that a new one changes no hash until a game uses it.
static void write_open_struct(Hasher *self, const ReflectType *type, Ref at) {
    const ReflectField *fields = plan_of(self, type)->open_fields;
    for (const ReflectField *field = fields; field < fields + type->field_count; field++) {
        if (bytes_are_zero(space_at(self->space, at + field->offset), field->type->size)) continue;
        size_t start = self->stream.size;
        write_values(self, field->type, at + field->offset, 1);
        const char *written = self->stream.data + start;
        size_t size = self->stream.size - start;
        if (bytes_are_zero((const uint8_t *)written, size))
            self->stream.size = start;
        else
            buffer_string(&self->stream, field->name);
    }
    buffer_byte(&self->stream, 0);
}

static void visit(Hasher *self, const ReflectType *type, Ref at) {
    const Slice *value = space_at(self->space, at);
    switch (type->kind) {
    case REFLECT_STRUCT: write_open_struct(self, type, at); break;
    case REFLECT_ARRAY: write_values(self, type->element, at, type->length); break;
    case REFLECT_STRING:
        put_word(self, value->count);
        copy(self, COPY_BYTES, space_at(self->space, value->data), value->count);
        break;
    case REFLECT_SLICE:
        put_word(self, (uint64_t)value->count << 1 | (value->data != 0));
        write_contents(self, (Visit){type->element, value->data, value->count});
        break;
    case REFLECT_POINTER: refer(self, (Visit){type->element, value->data, 1}); break;
    case REFLECT_MAP: refer(self, (Visit){type, value->data, IS_MAP}); break;
    case REFLECT_INTERFACE: write_interface(self, at); break;
    default: write_function(self, value->data);
    }
}

// Most state is plain numbers, which need room made only once.
ALWAYS_INLINE char *copy_plain(char *to, const Plan *plan, const uint8_t *from) {
    const Move *move = plan->moves.items;
    for (uint32_t left = plan->moves.count; left > 0; left--, move++) {
        uint32_t size = move->size;
        copy_to(to, move->action, from + move->offset, size);
        to += size;
    }
    return to;
}

static void write_values(Hasher *self, const ReflectType *type, Ref at, uint32_t count) {
    const Plan *plan = plan_of(self, type);
    const uint8_t *from = space_at(self->space, at);
    if (is_one_copy(plan, type)) {
        copy(self, plan->moves.items[0].action, from, (size_t)count * type->size);
    } else if (!plan->visits) {
        char *to = buffer_extend(&self->stream, (size_t)count * plan->size);
        for (uint32_t i = 0; i < count && plan->size; i++, from += type->size)
            to = copy_plain(to, plan, from);
    } else {
        for (uint32_t i = 0; i < count; i++, at += type->size) {
            ARRAY_EACH (move, plan->moves) {
                if (move->action == VISIT)
                    visit(self, move->type, at + move->offset);
                else
                    copy(self, move->action, space_at(self->space, at + move->offset), move->size);
            }
        }
    }
}

static void write_entries(Hasher *self, const ReflectType *type, Ref map) {
    const MapShape *shape = &script_type(type)->map;
    MapCursor cursor = {0};
    put_word(self, ((const Map *)space_at(self->space, map))->count);
    for (Ref entry; (entry = map_next(self->space, shape, map, &cursor, UINT32_MAX));) {
        write_values(self, type->key, entry + sizeof(MapEntry), 1);
        write_values(self, type->element, entry + shape->value_offset, 1);
    }
}

static uint64_t hash_parts(Hasher *self, State state, uint32_t count) {
    const Ref roots[] = {state.game.at, state.vm->instance, state.vm->shared};
    self->space = state.vm->space;
    self->stream.size = self->visits.count = 0;
    if (++self->round == 0) {
        memset(self->seen, 0, ((size_t)self->seen_mask + 1) * sizeof(Seen));
        self->round = 1;
    }
    refer(self, (Visit){state.game.type, state.game.at, 1}); // its parts stand for it
    self->written = self->visits.count;
    self->stream.size = 0;
    for (Part *part = self->parts.items; count > 0; count--, part++) {
        Ref at = roots[part->root] + part->place.at;
        part->end = self->stream.size;
        // So that a new variable of the engine's changes no hash until a game uses it.
        if (part->is_engines && bytes_are_zero(space_at(self->space, at), part->place.type->size))
            continue;
        if (part->plain)
            copy_plain(buffer_extend(&self->stream, part->plain->size), part->plain,
                       space_at(self->space, at));
        else if (part->place.type)
            write_values(self, part->place.type, at, 1);
        while (self->written < self->visits.count) {
            Visit next = self->visits.items[self->written++];
            if (next.count == IS_MAP)
                write_entries(self, next.type, next.at);
            else
                write_values(self, next.type, next.at, next.count);
        }
        part->end = self->stream.size;
    }
    return XXH3_64bits(self->stream.data, self->stream.size);
}

uint64_t hasher_whole(Hasher *self, State state) {
    return hash_parts(self, state, self->parts.count);
}

uint64_t hasher_brief(Hasher *self, State state) {
    return hash_parts(self, state, self->names.brief_count);
}

uint64_t hasher_part(const Hasher *self, uint32_t part) {
    size_t start = part ? self->parts.items[part - 1].end : 0;
    return XXH3_64bits(self->stream.data + start, self->parts.items[part].end - start);
}

size_t hasher_size(const Hasher *self) { return self->stream.size; }

Hasher *hasher_create(State state, const StateParts *parts) {
    Hasher *self = memory_allocate(sizeof *self);
    self->program = state.vm->program;
    self->plans = ARENA_ARRAY(&self->arena, Plan *, self->program->types.count);
    self->type_names = ARENA_ARRAY(&self->arena, uint64_t, self->program->types.count);
    self->seen_mask = 63;
    grow_seen(self);
    buffer_extend(&self->stream, 1 << 16);
    if (parts) {
        self->names.brief_count = parts->brief_count;
        ARRAY_EACH (name, parts->names)
            ARRAY_PUSH_IN(&self->arena, self->parts,
                          state_find_part(state, text_copy(&self->arena, text_of(*name))));
    } else {
        self->names.brief_count = state_choose_parts(&self->arena, state, &self->parts);
    }
    ARRAY_EACH (part, self->parts) {
        ARRAY_PUSH_IN(&self->arena, self->names.names, part->name);
        const Plan *plan = part->place.type ? plan_of(self, part->place.type) : NULL;
        if (plan && !plan->visits) part->plain = plan;
        part->is_engines = plan && text_starts_with(text_of(part->name), "var pawl/");
    }
    return self;
}

void hasher_destroy(Hasher *self) {
    if (!self) return;
    buffer_free(&self->stream);
    ARRAY_FREE(self->visits);
    memory_free(self->seen);
    arena_free(&self->arena);
    memory_free(self);
}

const StateParts *hasher_parts(const Hasher *self) { return &self->names; }

bool hasher_has_part(const Hasher *self, uint32_t part) {
    return self->parts.items[part].place.type;
}

uint64_t state_hash(State state) {
    Hasher *hasher = hasher_create(state, NULL);
    uint64_t hash = hasher_whole(hasher, state);
    hasher_destroy(hasher);
    return hash;
}

uint64_t state_code_hash(const Program *program) {
    uint64_t hash = 0;
    ARRAY_EACH (file, program->files)
        if (!file->is_library) hash = XXH3_64bits_withSeed(file->text.data, file->text.size, hash);
    return hash;
}
