// What the checker tells lowering about a sound program: constants, types, captures and order.
#include <float.h>
#include <stdlib.h>

#include "front_end.h"

static Unit *checked(const char *source) { return front_end_accept(FILES("main.gos", source)); }

static const char *spelled(Unit *unit, Type *type, TypeSpelling spelling) {
    Buffer out = {0};
    type_write(unit, type, spelling, &out);
    const char *text = text_copy(&unit->arena, buffer_view(&out));
    buffer_free(&out);
    return text;
}

static Symbol *global(Unit *unit, const char *name) {
    Symbol *symbol = unit_find_symbol(unit, unit->main, name);
    CHECK(symbol);
    return symbol;
}

static const Constant *value_of(const char *expression) {
    static Buffer source;
    source.size = 0;
    buffer_format(&source, "var v = %s", expression);
    return checked(source.data)->main->initialisers.items[0].value->constant;
}

TEST(constant_arithmetic_is_exact) {
    static const char *const truths[] = {
        "0.1 + 0.2 == 0.3",
        "1.0 / 3 * 3 == 1",
        "float64(0.1) + float64(0.2) != 0.3",
        "1 << 500 >> 498 == 4",
        "-7 / 2 == -3 && -7 % 2 == -1 && -7 >> 1 == -4",
        "(1<<200 + 5) % (1<<100) == 5",
        "(1<<256 - 1) / (1<<128 + 1) == 1<<128 - 1",
        "-(1<<100) & (1<<101 - 1) == 1 << 100",
        "(1<<70 | 3) &^ 1 ^ -1 == -(1<<70) - 3",
        "^uint64(1) == 1<<64 - 2 && ^uint8(1) == 254",
        "-1 << 63 / -1 == 1 << 63",
        "1e1000 / 1e998 == 100",
        "1e100000 > 1e99999",
        "0x1.8p1 == 3 && 0o17 == 017 && 0b1_1 == 3 && 017i == 17i",
        "(1 + 2i) / (3 - 4i) == -0.2 + 0.4i",
        "real(1i * 1i) == -1",
        "'a' / 2 == 48 && 5 / 2.0 == 2.5",
        "float32(16777217) == 16777216",
        "float32(1e-50) == 0",
        "min(2, 1.5, 'a') == 1.5 && max(\"a\", \"b\") == \"b\"",
        "string(rune(0x4E16)) + string(rune(-1)) == \"世\\uFFFD\"",
        "len([...]int{9: 1}) + len(\"\\xff\\u00ff\") == 13",
    };
    for (size_t i = 0; i < COUNT_OF(truths); i++)
        if (!constant_bool(value_of(truths[i]))) test_fail(__FILE__, __LINE__, "%s", truths[i]);
    CHECK(constant_bits(value_of("uint64(1<<64 - 1)")) == UINT64_MAX);
    CHECK(constant_imaginary(value_of("2 + 0.1i"), 64) == 0.1);
}

TEST(float_literals_round_as_the_c_library_rounds_them) {
    Arena arena = {0};
    for (uint64_t i = 1; i <= 600; i++) {
        unsigned long long digits = hash_mix(i * 0x9e3779b97f4a7c15u) >> (i % 60);
        const char *wide = text_format(&arena, "%llu.5e%d", digits, (int)i - 345),
                   *narrow = text_format(&arena, "%llu.5e%d", digits, (int)(i % 80) - 65);
        CHECK(constant_real(value_of(wide), 64) == strtod(wide, NULL));
        CHECK(constant_real(value_of(text_format(&arena, "float32(%s)", narrow)), 32) ==
              strtof(narrow, NULL));
    }
    arena_free(&arena);
    CHECK(constant_real(value_of("0x1p1023 * (2 - 0x1p-52)"), 64) == DBL_MAX);
    CHECK(constant_real(value_of("0x1.8p-1074"), 64) == 2 * DBL_TRUE_MIN);
    CHECK(constant_real(value_of("0x1p-1075"), 64) == 0);
}

TEST(untyped_operands_end_with_the_type_their_context_gives) {
    Unit *unit = checked(
        "type B bool; var n int; var a int8 = 1<<n + 2; var b B = n < 1.0; var c any = 'x'");
    const Initialiser *all = unit->main->initialisers.items;
    const Expr *shift = all[0].value->binary.left;
    CHECK_INT(shift->binary.left->type->kind, TYPE_INT8);
    CHECK_INT(all[0].value->binary.right->type->kind, TYPE_INT8);
    CHECK(all[1].value->type == global(unit, "B")->type);
    CHECK_INT(all[1].value->binary.right->type->kind, TYPE_INT);
    CHECK_INT(all[2].value->type->kind, TYPE_INT32);
}

TEST(variables_are_initialised_earliest_first_once_their_needs_are_met) {
    Unit *unit = checked("var a = f() + c; var b = 1; var c, d = g(); var e = 2\n"
                         "func f() int { return h() }; func h() int { return f() + e }; func g() "
                         "(int, int) { return b, b }");
    char order[8] = "";
    for (uint32_t i = 0; i < unit->main->initialisers.count; i++)
        order[i] = unit->main->initialisers.items[i].variables.items[0]->name->text.data[0];
    CHECK_STRING(order, "bcea");
}

TEST(variables_know_how_they_are_used) {
    Unit *unit =
        checked("type T struct{ n int; a [2]int; p *T }; func (*T) M() {}\n"
                "func f(field, through, sliced, receiver T, counted, read int) (result int) {\n"
                "field.a[0] = 1; through.p.n = 1; through.p.M(); _ = sliced.a[:]; receiver.M()\n"
                "func() { func() { counted++ }() }(); return read }");
    Function *function = global(unit, "f")->function;
    static const char *const expected[] = {"s--", "---", "-a-", "-a-", "s-c", "---"};
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Symbol *symbol = function->parameters.items[i];
        char flags[] = {symbol->is_assigned ? 's' : '-', symbol->is_addressed ? 'a' : '-',
                        symbol->is_captured ? 'c' : '-', 0};
        CHECK_STRING(flags, expected[i]);
    }
    CHECK(!function->results.items[0]->is_assigned);
    const Function *middle = function->body->block.items[5]->expression->call.callee->function;
    CHECK_INT(middle->captures.count, 1);
    CHECK_INT(middle->ordinal, 1);
}

TEST(the_body_of_a_range_over_a_function_is_a_function) {
    Unit *unit = checked("func f(all func(func(int) bool), n int) string { for v := range all { "
                         "defer f(nil, n); return \"\" }; return \"\" }");
    Function *function = global(unit, "f")->function;
    const Stmt *loop = function->body->block.items[0];
    const Function *body = loop->range.function;
    CHECK(body->is_range_body && body->parent == function && function->has_defer);
    CHECK(loop->range.key->name.symbol->owner == body);
    CHECK_INT(body->captures.count, 2);
    CHECK(body->captures.items[1] == function->results.items[0]);
}

TEST(type_arguments_are_inferred_from_operands_constraints_and_targets) {
    Unit *unit =
        checked("type IDs []int; type N int; func (*N) Set() {}\n"
                "func first[S ~[]E, E any](s S) E { return s[0] }\n"
                "func apply[A, B any](a A, f func(A) B) B { return f(a) }\n"
                "func list[T any](v ...T) []T { return v }\n"
                "func made[T any, P interface{ *T; Set() }]() P { return new(T) }\n"
                "var a, b, c, d = first(IDs{}), apply(IDs{}, first), list(1, 2.5), made[N]()\n"
                "var e func(IDs) int = first");
    static const char *const expected[][2] = {
        {"a", "int"}, {"b", "int"}, {"c", "[]float64"}, {"d", "*N"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        CHECK_STRING(spelled(unit, global(unit, expected[i][0])->type, SPELL_FOR_ERRORS),
                     expected[i][1]);
    TypeList arguments = ARRAY_LAST(unit->main->initialisers).value->name.type_arguments;
    CHECK_INT(arguments.count, 2);
    CHECK(arguments.items[0] == global(unit, "IDs")->type);
}

TEST(a_method_set_holds_promoted_methods_of_instances) {
    Unit *unit = checked("type Box[T any] struct{ v T }; func (b *Box[U]) Get() U { return b.v }; "
                         "func (Box[_]) Z() {}\n"
                         "type Crate struct{ n int; Box[string] }");
    Type *crate = global(unit, "Crate")->type;
    CHECK_INT(type_methods(unit, crate).count, 1);
    MemberList methods = type_methods(unit, type_pointer(unit, crate));
    CHECK_INT(methods.count, 2);
    CHECK_STRING(spelled(unit, methods.items[0].type, SPELL_FOR_ERRORS), "func() string");
    CHECK(methods.items[0].pointer_receiver && methods.items[0].path_length == 1 &&
          methods.items[0].path[0] == 1);
}

TEST(types_are_spelled_as_go_prints_them) {
    Unit *unit = checked(
        "type P[K, V any] struct{}; type T int\n"
        "var v map[P[T, []byte]]func(...any) (struct{ T; x int \"tag\" }, interface{ M(); m() })");
    CHECK_STRING(spelled(unit, global(unit, "v")->type, SPELL_FOR_PRINTING),
                 "map[main.P[main.T,[]uint8]]func(...interface {}) (struct { main.T; x int \"tag\" "
                 "}, interface { M(); main.m() })");
}

TEST(each_instance_of_a_function_has_its_own_local_types) {
    Unit *unit =
        checked("func f[T any]() { type L struct{ v T }; _ = L{}; { type L int; _ = L(0) } }");
    Function *function = global(unit, "f")->function;
    StmtList body = function->body->block;
    Type *argument = type_basic(unit, TYPE_INT);
    TypeList arguments = {&argument, 1};
    Type *outer = type_substitute(unit, body.items[1]->assign.right.items[0]->type,
                                  function->type_parameters, arguments);
    Type *inner = type_substitute(unit, body.items[2]->block.items[1]->assign.right.items[0]->type,
                                  function->type_parameters, arguments);
    CHECK(type_underlying(unit, outer)->fields[0].type == argument);
    CHECK_STRING(spelled(unit, outer, SPELL_FOR_PRINTING), "main.L[int]");
    CHECK_STRING(spelled(unit, outer, SPELL_UNIQUELY), "main.f.L[int]");
    CHECK_STRING(spelled(unit, inner, SPELL_UNIQUELY), "main.f.L·2[int]");
}
