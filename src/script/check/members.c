// Finding fields and methods, through embedded fields, and listing method sets.
#include <stdlib.h>

#include "base/suggest.h"
#include "script/check/checker.h"

// A type that is reached through embedded fields.
typedef struct Reached {
    Type *type;
    uint32_t parent, field; // how: indices in the walk, and in the parent's fields
    uint32_t depth;
    bool is_indirect;
    bool is_repeated; // it is reached twice at this depth
} Reached;

// A breadth-first walk, in which each type appears once.
typedef struct Walk {
    Arena arena;
    ARRAY(Reached) reached;
    Table indices;
} Walk;

int members_compare(const void *first, const void *second) {
    const Member *a = first, *b = second;
    if (a->name != b->name) return text_compare(a->name->text, b->name->text);
    return a->package == b->package ? 0 : strcmp(a->package->path, b->package->path);
}

static const Member *members_search(MemberList sorted, Package *package, const Name *name) {
    if (sorted.count == 0 || (!name->is_exported && !package)) return NULL;
    return bsearch(&(Member){name, package}, sorted.items, sorted.count, sizeof(Member),
                   members_compare);
}

static void reach(Walk *walk, Reached next) {
    TableValue *index = table_add(&walk->indices, &walk->arena, TABLE_KEY(next.type));
    if (index->number == 0) {
        ARRAY_PUSH_IN(&walk->arena, walk->reached, next);
        index->number = walk->reached.count;
    } else if (walk->reached.items[index->number - 1].depth == next.depth) {
        walk->reached.items[index->number - 1].is_repeated = true;
    }
}

// The type whose members a selector looks at first.
static Reached start_of(Checker *c, Type *type) {
    Type *pointer = under(c, type);
    if (pointer->kind != TYPE_POINTER) return (Reached){type};
    bool hides_members = is_kind(c, pointer->element, KIND(TYPE_INTERFACE) | KIND(TYPE_PARAMETER));
    return (Reached){hides_members ? c->no_value : pointer->element, .is_indirect = true};
}

static void reach_embedded(Checker *c, Walk *walk, uint32_t index) {
    Reached from = walk->reached.items[index];
    Type *structure = under(c, from.type);
    if (!check_spend(c, 1 + 8 * (uint64_t)structure->embedded.count) ||
        from.depth > LIMIT_TYPE_NESTING)
        return;
    ARRAY_EACH (field, structure->embedded) {
        Type *type = structure->fields[*field].type;
        bool is_pointer = type->kind == TYPE_POINTER;
        reach(walk, (Reached){is_pointer ? type->element : type, index, *field, from.depth + 1,
                              from.is_indirect || is_pointer, from.is_repeated});
    }
}

static bool has_pointer_receiver(const Function *method) {
    return method->receiver && method->receiver->type->kind == TYPE_POINTER;
}

// Looks among a type's own members. For a field, `path_length` is left holding its index.
static bool find_own(Checker *c, Type *type, Package *package, const Name *name, Member *found) {
    Function *method = type->kind == TYPE_NAMED ? pair_find(&c->methods, type->symbol, name) : NULL;
    if (method && (name->is_exported || method->package == package)) {
        check_declaration(c, method->declaration);
        Type *signature = method->type ? type_substitute(&c->unit, method->type,
                                                         method->type_parameters, type->arguments)
                                       : c->invalid;
        *found = (Member){name,
                          package,
                          signature,
                          .is_method = true,
                          .function = method,
                          .pointer_receiver = has_pointer_receiver(method)};
        return true;
    }
    type = under(c, type);
    if (type->kind == TYPE_INTERFACE || type->kind == TYPE_PARAMETER) {
        const Member *member = members_search(type_set_of(c, type)->methods, package, name);
        if (member) *found = *member;
        return member;
    }
    int index = members_find_field(c, type, name);
    if (index < 0 || type->fields[index].package != package) return false;
    *found = (Member){name, package, type->fields[index].type, .path_length = (uint32_t)index};
    return true;
}

static const Member *with_path(Checker *c, const Reached *all, Reached at, Member member) {
    uint32_t field = member.path_length;
    member.path_length = at.depth + !member.is_method;
    member.is_indirect = at.is_indirect;
    uint32_t *path = ARENA_ARRAY(&c->unit.arena, uint32_t, member.path_length);
    if (!member.is_method) path[at.depth] = field;
    for (; at.depth > 0; at = all[at.parent]) path[at.depth - 1] = at.field;
    member.path = path;
    return arena_copy(&c->unit.arena, &member, sizeof member);
}

static Selection find_promoted(Checker *c, Reached start, Package *package, const Name *name) {
    Walk walk = {0};
    Selection selection = {0};
    uint32_t depth = UINT32_MAX;
    reach(&walk, start);
    for (uint32_t i = 0; i < walk.reached.count && walk.reached.items[i].depth <= depth; i++) {
        Reached at = walk.reached.items[i];
        Member member;
        if (find_own(c, at.type, package, name, &member)) {
            selection.is_ambiguous |= selection.member || at.is_repeated;
            selection.member = with_path(c, walk.reached.items, at, member);
            depth = at.depth;
        } else if (!selection.member) {
            reach_embedded(c, &walk, i);
        }
    }
    arena_free(&walk.arena);
    return selection.is_ambiguous ? (Selection){.is_ambiguous = true} : selection;
}

// The commonest selector, a struct's own field, needs no search and no table.
static const Member *find_plain_field(Checker *c, Reached start, Package *package,
                                      const Name *name) {
    Type *structure = under(c, start.type);
    int index = members_find_field(c, structure, name);
    if (index < 0 || structure->fields[index].package != package) return NULL;
    Member **selected = &structure->selected[start.is_indirect];
    if (!*selected) *selected = ARENA_ARRAY(&c->unit.arena, Member, structure->field_count);
    Member *member = &(*selected)[index];
    if (!member->name) {
        const uint32_t *path =
            arena_copy(&c->unit.arena, &(uint32_t){(uint32_t)index}, sizeof *path);
        *member = (Member){name, package, structure->fields[index].type,
                           path, 1,       .is_indirect = start.is_indirect};
    }
    return member;
}

Selection members_find(Checker *c, Type *type, Package *package, const Name *name) {
    if (name->is_exported) package = NULL;
    Reached start = start_of(c, type);
    Selection selection = {find_plain_field(c, start, package, name)};
    if (selection.member) return selection;
    const void *key[] = {type, package, name};
    TableValue *known = table_find(&c->members, TABLE_KEY(key));
    if (known) return (Selection){known->pointer};
    Member member;
    if (find_own(c, start.type, package, name, &member))
        selection.member = with_path(c, NULL, start, member);
    else if (under(c, start.type)->embedded.count)
        selection = find_promoted(c, start, package, name);
    // A named pointer type has the fields of what it points to, but not the methods.
    bool is_named_pointer = start.is_indirect && type->kind == TYPE_NAMED;
    if (!selection.member || (is_named_pointer && selection.member->is_method))
        return (Selection){NULL, selection.is_ambiguous};
    table_add(&c->members, &c->unit.arena, TABLE_KEY(key))->pointer = (void *)selection.member;
    return selection;
}

const Member *type_find_member(Unit *unit, Type *type, Package *package, const Name *name) {
    return members_find(checker_of(unit), type, package, name).member;
}

typedef ARRAY(Member) Candidates;

// The name, package and sort of every member of the type and of those it embeds.
static Candidates list_candidates(Checker *c, Type *type) {
    Candidates all = {0};
    Walk walk = {0};
    reach(&walk, start_of(c, type));
    for (uint32_t i = 0; i < walk.reached.count; i++) {
        Type *at = walk.reached.items[i].type, *underlying = under(c, at);
        if (at->kind == TYPE_NAMED && at->symbol->declaration) {
            ARRAY_EACH (method, at->symbol->declaration->methods) {
                const Name *name = (*method)->symbol->name;
                ARRAY_PUSH(all, (Member){name, name->is_exported ? NULL : (*method)->package,
                                         .is_method = true});
            }
        }
        MemberList methods = type_set_of(c, underlying)->methods;
        for (uint32_t j = 0; j < methods.count; j++) ARRAY_PUSH(all, methods.items[j]);
        for (uint32_t j = 0; j < underlying->field_count; j++)
            ARRAY_PUSH(all, (Member){underlying->fields[j].name, underlying->fields[j].package});
        reach_embedded(c, &walk, i);
    }
    arena_free(&walk.arena);
    return all;
}

MemberList type_methods(Unit *unit, Type *type) {
    Checker *c = checker_of(unit);
    if (type->methods) return *type->methods;
    if (is_interface(c, type)) return under(c, type)->set->methods;
    Candidates all = list_candidates(c, type), methods = {0};
    if (all.count) qsort(all.items, all.count, sizeof(Member), members_compare);
    ARRAY_EACH (candidate, all) {
        if (!candidate->is_method ||
            (methods.count && members_compare(&ARRAY_LAST(methods), candidate) == 0))
            continue;
        const Member *member = members_find(c, type, candidate->package, candidate->name).member;
        if (is_in_method_set(member)) ARRAY_PUSH_IN(&unit->arena, methods, *member);
    }
    ARRAY_FREE(all);
    type->methods =
        arena_copy(&unit->arena, &(MemberList){methods.items, methods.count}, sizeof(MemberList));
    return *type->methods;
}

bool members_are_unknown(Checker *c, Type *type) {
    Type *base = under(c, start_of(c, type).type);
    ARRAY_EACH (field, base->embedded)
        if (base->fields[*field].type->is_broken) return true;
    return base == c->invalid;
}

Text members_suggest(Checker *c, Type *type, const Name *name, bool fields_only) {
    Suggestion suggestion = {name->text};
    Candidates all = list_candidates(c, type);
    ARRAY_EACH (candidate, all)
        if (candidate->package == owner_of(c, candidate->name) &&
            !(fields_only && candidate->is_method))
            suggestion_consider(&suggestion, candidate->name->text);
    ARRAY_FREE(all);
    return suggestion.best;
}
