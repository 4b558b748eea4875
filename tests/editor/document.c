// A Document's history, and its bytes under each encoding.
#include "editor/document.h"

#include "base/encoding.h"
#include "base/table.h"
#include "harness.h"

static Document *holding(Text bytes) {
    Document *document = memory_allocate(sizeof *document);
    buffer_text(&document->bytes, bytes);
    buffer_text(&document->saved, bytes);
    return document;
}

TEST(a_gesture_is_one_step_and_an_edit_drops_what_was_undone) {
    Document *document = holding(TEXT("x: 1"));
    document_replace(document, TEXT("x: 2"), "Drag");
    document_replace(document, TEXT("x: 30"), "Drag");
    CHECK_STRING(document_undo(document), "Drag");
    CHECK(!document_is_dirty(document) && !document_undo(document));
    document_replace(document, TEXT("y: 1"), "Rename");
    CHECK_INT(document->changes.count, 1);
    document_cancel_gesture(document);
    CHECK(!document_is_dirty(document) && !document_redo(document));
    document_close(document);
}

TEST(lines_between_two_changes_keep_their_own_ends) {
    Document *document = holding(TEXT("\xEF\xBB\xBF"
                                      "a\r\nb\nc\r\nd\ne\r\n"));
    document_replace_text(document, TEXT("A\nnew\nb\nc\nd\nE\n"), "");
    CHECK_STRING(document->bytes.data, "\xEF\xBB\xBF"
                                       "A\r\nnew\r\nb\nc\r\nd\nE\r\n");
    document_close(document);
}

TEST(any_texts_read_back_and_undo_to_the_same_bytes) {
    static const char *const pieces[] = {"a", "b", "\n", "é", "è", "😀", "😁", "語"};
    const Text starts[] = {TEXT("(a\nb)"), TEXT("(a\rb)"), TEXT("\xEF\xBB\xBF(a\r\nb\nc\r)"),
                           TEXT("\xFF\xFE(\0\r\0\n\0)\0"), TEXT("\0(\0\n\0)")};
    for (uint64_t round = 0, seed = 0; round < 200; round++) {
        Arena arena = {0};
        Document *document = holding(starts[round % COUNT_OF(starts)]);
        for (int edit = 0; edit < 20; edit++) {
            const char *text = "(";
            for (uint64_t left = hash_mix(++seed) % 9; left > 0; left--)
                text =
                    text_format(&arena, "%s%s", text, pieces[hash_mix(++seed) % COUNT_OF(pieces)]);
            document_replace_text(document, text_of(text), "");
            document->is_mid_gesture = false;
            CHECK_STRING(text_copy(&arena, encoding_decode(&arena, buffer_view(&document->bytes))),
                         text);
        }
        while (document_undo(document)) continue;
        CHECK(!document_is_dirty(document));
        document_close(document);
        arena_free(&arena);
    }
}
