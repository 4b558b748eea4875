// Open addressing with linear probing, at most half full.
#include "base/table.h"

typedef struct TableEntry {
    const char *key; // NULL while the entry is free
    uint32_t size, hash;
    TableValue value;
} TableEntry;

static TableEntry *probe(const Table *table, Text key, uint32_t hash) {
    for (uint32_t at = hash;; at++) {
        TableEntry *entry = &table->entries[at & (table->space - 1)];
        if (!entry->key) return entry;
        if (entry->hash == hash && text_equal((Text){entry->key, entry->size}, key)) return entry;
    }
}

static void grow(Table *table, Arena *arena) {
    Table old = *table;
    table->space = old.space ? old.space * 2 : 16;
    table->entries = ARENA_ARRAY(arena, TableEntry, table->space);
    for (uint32_t i = 0; i < old.space; i++) {
        TableEntry entry = old.entries[i];
        if (entry.key) *probe(table, (Text){entry.key, entry.size}, entry.hash) = entry;
    }
}

TableValue *table_find(const Table *table, Text key) {
    if (table->count == 0) return NULL;
    TableEntry *entry = probe(table, key, (uint32_t)hash_bytes(key.data, key.size));
    return entry->key ? &entry->value : NULL;
}

TableValue *table_add(Table *table, Arena *arena, Text key) {
    if (table->count * 2 >= table->space) grow(table, arena);
    uint32_t hash = (uint32_t)hash_bytes(key.data, key.size);
    TableEntry *entry = probe(table, key, hash);
    if (!entry->key) {
        *entry = (TableEntry){text_copy(arena, key), (uint32_t)key.size, hash};
        table->count++;
    }
    return &entry->value;
}
