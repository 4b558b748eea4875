// A script's values survive being written as RON and read back, while the heap collects at every
// allocation.
#include "harness.h"
#include "script/program.h"
#include "sim/data/prefabs.h"

static const char source[] =
    "type Mood int8\nconst ( Calm Mood = iota - 1; Cross; None )\n"
    "type Base struct { Health int `default:\"7\"` }\n"
    "type All struct { Base; Mood, Other Mood; MaxID uint64; Small float32; Wave complex128\n"
    "  Raw string; Grid [2][]bool; Bag map[vec.V2]*Base; Tint, Unset color.Color; Held []any\n"
    "  Next *All; Call func() }\n"
    "func Init() *All { return &All{Mood: Calm, Other: None, MaxID: 1<<64 - 1, Small: 0.1, Wave: "
    "2i,\n"
    "  Raw: \"\\xff\", Grid: [2][]bool{{true}}, Bag: map[vec.V2]*Base{{1, 2}: {3}, {}: nil},\n"
    "  Tint: color.RGBA(1, 0, 0, 0), Held: []any{1, \"s\", Cross, Base{}, nil, uint8(2)}} }\n"
    "func (a *All) Step(input.State) {}\nfunc (a *All) View() scene.Scene { return scene.Scene{} "
    "}\n";

static const char expected[] =
    "(\n"
    "    base: (health: 0),\n"
    "    mood: Calm,\n"
    "    other: None,\n"
    "    max_id: 18446744073709551615,\n"
    "    small: 0.1,\n"
    "    wave: (0.0, 2.0),\n"
    "    raw: b\"\\xff\",\n"
    "    grid: [[true], None],\n"
    "    bag: {(1.0, 2.0): (health: 3), (0.0, 0.0): None},\n"
    "    tint: (r: 1.0, g: 0.0, b: 0.0, a: 0.0),\n"
    "    held: [1, \"s\", r#main.Mood(Cross), r#main.Base(health: 0), None, uint8(2)],\n"
    ")";

static const char *written(Heap *heap, const ReflectType *type, Ref at, Arena *arena) {
    Error error;
    const Ron *ron =
        ron_from_value(heap_space(heap), type, space_at(heap_space(heap), at), arena, &error);
    if (!ron) return text_copy(arena, text_of(error.cause));
    Buffer out = {0};
    ron_write(ron, &out);
    const char *text = text_copy(arena, buffer_view(&out));
    buffer_free(&out);
    return text;
}

TEST(a_value_is_written_and_read_back_by_its_type_alone) {
    const EmbeddedFile files[] = {{"assets/a.prefab.ron", TEXT("()")},
                                  {"main.gos", text_of(source)}};
    Arena arena = {0};
    ErrorList errors = {0};
    Error error;
    Game *game =
        game_compile((Project){embedded_file_system(&(EmbeddedFolder){files, 2}), .folder = ""},
                     GAME_PLAYABLE, &errors);
    CHECK_STRING(game ? "" : errors.items[0].cause, "");
    Vm *vm = vm_create(game->program, &(VmDesc){.torture = true}, &error);
    Heap *heap = vm_heap(vm);
    const ReflectType *type =
        program_type(game->program, program_find_type(game->program, "main.All"));
    Ref state;
    CHECK(game_init(game, vm, &state, &error));
    CHECK_STRING(written(heap, type, state, &arena), expected);

    Ref copy = heap_allocate(heap, type->number, 1);
    heap_hold(heap, copy);
    Layer layer = {ron_parse("f", text_of(expected), &arena, &error)};
    PartReader reader = {game->prefabs, game->prefabs->all.items, .heap = heap, .scratch = &arena};
    CHECK_STRING(part_read(&reader, 0, &(Part){.layers = {&layer, 1}}, type, copy, &error)
                     ? ""
                     : error.cause,
                 "");
    heap_collect(heap, true);
    CHECK_STRING(written(heap, type, copy, &arena), expected);

    *(Ref *)space_at(heap_space(heap), copy + type->fields[type->field_count - 2].offset) = copy;
    CHECK_CONTAINS(written(heap, type, copy, &arena), "holds itself");
    vm_destroy(vm);
    game_free(game);
    arena_free(&arena);
}
