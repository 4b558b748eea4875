package world

import "iter"

// A Term narrows a query, or changes where one of its components comes from.
type Term struct {
	component, relation any
	kind                uint8
}

// With keeps the entities that have a T.
func With[T any]() Term { return Term{kind[T](), nil, 0} }

// Without keeps the entities that have no T.
func Without[T any]() Term { return Term{kind[T](), nil, 1} }

// Optional lets the query's T be nil, for an entity that has none.
func Optional[T any]() Term { return Term{kind[T](), nil, 2} }

// Across takes the query's last T from the target of an R, rather than from the entity itself. The
// entity is visited once for each target that has a T.
func Across[R, T any]() Term { return Term{kind[T](), kind[R](), 3} }

func open(terms []Term, a, b, c, d any) (query int)
func next(query int) (rows []uint32)
func column[T any](term int) []T // of the batch that next just gave
func finish(query int)

func entityAt(index uint32) Entity {
	return Entity(current.records[index].generation)<<32 | Entity(index)
}

func at[T any](column []T, row int) *T {
	if column == nil {
		return nil
	}
	return &column[row]
}

// All ranges over the entities that have an A.
func All[A any](terms ...Term) iter.Seq2[Entity, *A] {
	return func(yield func(Entity, *A) bool) {
		query := open(terms, kind[A](), nil, nil, nil)
	batches:
		for rows := next(query); rows != nil; rows = next(query) {
			a := column[A](0)
			for row, index := range rows {
				if !yield(entityAt(index), at(a, row)) {
					break batches
				}
			}
		}
		finish(query)
	}
}

// Each visits the entities that have an A.
func Each[A any](visit func(Entity, *A), terms ...Term) {
	for e, a := range All[A](terms...) {
		visit(e, a)
	}
}

// Each2 visits the entities that have an A and a B.
func Each2[A, B any](visit func(Entity, *A, *B), terms ...Term) {
	query := open(terms, kind[A](), kind[B](), nil, nil)
	for rows := next(query); rows != nil; rows = next(query) {
		a, b := column[A](0), column[B](1)
		for row, index := range rows {
			visit(entityAt(index), at(a, row), at(b, row))
		}
	}
	finish(query)
}

// Each3 visits the entities that have an A, a B and a C.
func Each3[A, B, C any](visit func(Entity, *A, *B, *C), terms ...Term) {
	query := open(terms, kind[A](), kind[B](), kind[C](), nil)
	for rows := next(query); rows != nil; rows = next(query) {
		a, b, c := column[A](0), column[B](1), column[C](2)
		for row, index := range rows {
			visit(entityAt(index), at(a, row), at(b, row), at(c, row))
		}
	}
	finish(query)
}

// Each4 visits the entities that have an A, a B, a C and a D.
func Each4[A, B, C, D any](visit func(Entity, *A, *B, *C, *D), terms ...Term) {
	query := open(terms, kind[A](), kind[B](), kind[C](), kind[D]())
	for rows := next(query); rows != nil; rows = next(query) {
		a, b := column[A](0), column[B](1)
		c, d := column[C](2), column[D](3)
		for row, index := range rows {
			visit(entityAt(index), at(a, row), at(b, row), at(c, row), at(d, row))
		}
	}
	finish(query)
}
