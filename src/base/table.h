// A hash table from bytes to a word, in an arena. It has no removal and no iteration, so nothing
// can come to depend on its order.
#pragma once

#include "base/text.h"

typedef union TableValue {
    void *pointer;
    uint64_t number;
} TableValue;

// The zero value is empty. Give every call on one table the same arena.
typedef struct Table {
    struct TableEntry *entries;
    uint32_t count, space;
} Table;

// The bytes of a variable, as a key. It must have no padding.
#define TABLE_KEY(variable) ((Text){(const char *)&(variable), sizeof(variable)})

// The value stored under `key`, or NULL. The pointer lasts until the next table_add.
TableValue *table_find(const Table *table, Text key);
// The same, but a missing key is copied into the arena and given a zero value.
TableValue *table_add(Table *table, Arena *arena, Text key);
