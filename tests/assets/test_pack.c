// Packs, byte by byte.
#include "assets/pack/pack.h"
#include "harness.h"

static const EmbeddedFile files[] = {
    {"a b/Ünï.txt", TEXT("the same the same the same the same the same the same")},
    {"a/empty", TEXT("")},
    {"a/twin", TEXT("twin")},
    {"twin", TEXT("twin")},
};

static bool reads_whole(Text bytes, const char *key) {
    Arena arena = {0};
    Pack pack;
    Error error;
    bool succeeded = pack_open(bytes, key, &arena, &pack, &error);
    for (uint32_t i = 0; succeeded && i < COUNT_OF(files); i++) {
        Text contents;
        succeeded = pack_read(&pack, &pack.entries.items[i], &arena, &contents, &error);
        CHECK(!succeeded || text_equal(contents, files[i].contents));
    }
    arena_free(&arena);
    return succeeded;
}

TEST(any_changed_missing_or_extra_byte_of_a_pack_is_an_error) {
    Buffer bytes = {0};
    CHECK(pack_write((EmbeddedFolder){files, COUNT_OF(files)}, "key", &bytes, &(Error){0}));
    CHECK(reads_whole(buffer_view(&bytes), "key") && !reads_whole(buffer_view(&bytes), "kez"));
    CHECK(!reads_whole((Text){bytes.data, bytes.size + 1}, "key"));
    for (size_t at = 0; at < bytes.size; at++) {
        CHECK(!reads_whole((Text){bytes.data, at}, "key"));
        bytes.data[at] = (char)(bytes.data[at] ^ 1 << at % 8);
        CHECK(!reads_whole(buffer_view(&bytes), "key"));
        bytes.data[at] = (char)(bytes.data[at] ^ 1 << at % 8);
    }
    buffer_free(&bytes);
}

TEST(a_pack_is_a_file_system_whose_entries_share_no_nonce) {
    Buffer bytes = {0};
    Arena arena = {0};
    Pack pack;
    Error error;
    CHECK(pack_write((EmbeddedFolder){files, COUNT_OF(files)}, NULL, &bytes, &error));
    CHECK(pack_open(buffer_view(&bytes), NULL, &arena, &pack, &error));
    const PackEntry *entries = pack.entries.items;
    CHECK(entries[0].sealed.size < entries[0].size);
    CHECK(memcmp(entries[2].nonce, entries[3].nonce, 24) != 0 &&
          !text_equal(entries[2].sealed, entries[3].sealed));

    FileSystem system = pack_file_system(&pack);
    NameList paths = {0};
    file_system_walk(system, "", &arena, &paths);
    CHECK_INT(paths.count, COUNT_OF(files));
    CHECK_STRING(paths.items[3], "assets/a b/Ünï.txt");
    Text contents;
    CHECK(system.read(&pack, "Assets\\x/../A/TWIN", 4, &arena, &contents, &error) &&
          text_is(contents, "twin"));
    CHECK(!system.read(&pack, "assets/twin", 3, &arena, &contents, &error));
    CHECK(!system.read(&pack, "../assets/twin", 4, &arena, &contents, &error));
    arena_free(&arena);
    buffer_free(&bytes);
}
