// Answers a Scene's Queries about its Colliders. Nothing is kept from one Scene to the next.
#pragma once

#include "physics/collision/form.h"

typedef float SurveyFour __attribute__((vector_size(16), aligned(4)));

// Balls round four Colliders.
typedef struct SurveyBalls {
    SurveyFour x, y, z, radius;
} SurveyBalls;

typedef struct SurveyEntry {
    Ref collider;
    uint32_t group; // in `groups`
} SurveyEntry;

// The zero value is ready, and its memory is used again.
typedef struct Survey {
    Space space;
    ARRAY(SurveyEntry) entries;
    ARRAY(SurveyBalls) balls;
    ARRAY(Placement) groups; // in the world; the first is the world's own
    int64_t last_id;
    bool is_ascending;      // by id, so that no two are alike
    ARRAY(uint32_t) firsts; // if not, a hash table of one more than each id's first entry
    TreeNodes tree, leaves; // for many queries
    Arena arena;
    ARRAY(SceneContact) contacts;
    ARRAY(SceneRayHit) rays;
    ARRAY(SceneOverlap) overlaps;
} Survey;

void survey_begin(Survey *survey, Space space);
// Returns its number.
uint32_t survey_add_group(Survey *survey, uint32_t parent, Vector3 position, Quaternion rotation);
// Its Solid has been cooked. Returns what is wrong with it, or NULL.
const char *survey_add(Survey *survey, uint32_t group, Ref collider);
// Fills in the three lists, or returns what is wrong with query number `*culprit`.
const char *survey_answer(Survey *survey, const SceneQuery *queries, uint32_t count,
                          uint32_t *culprit);
void survey_free(Survey *survey);
