package main

import "fmt"

type Entity uint16
type Health struct{ Points int }
type Poison struct{ Damage, Turns int }
type Store[T any] struct {
	owners []Entity
	items  []T
}
type World map[any]any

func storeOf[T any](w World) *Store[T] {
	key := (*T)(nil)
	if w[key] == nil {
		w[key] = &Store[T]{}
	}
	return w[key].(*Store[T])
}

func attach[T any](w World, e Entity, item T) {
	s := storeOf[T](w)
	s.owners, s.items = append(s.owners, e), append(s.items, item)
}
func (s *Store[T]) All(yield func(Entity, *T) bool) {
	for i, e := range s.owners {
		if !yield(e, &s.items[i]) {
			return
		}
	}
}
func main() {
	w := World{}
	for e := range Entity(4) {
		attach(w, e, Health{10})
		if e%2 == 1 {
			attach(w, e, Poison{int(e), 3})
		}
	}
	for range 5 {
	poisoned:
		for victim, poison := range storeOf[Poison](w).All {
			for e, health := range storeOf[Health](w).All {
				if e == victim && poison.Turns > 0 {
					health.Points -= poison.Damage
					poison.Turns--
					continue poisoned
				}
			}
		}
		fmt.Println(storeOf[Health](w).items)
	}
}
