package world

// The engine's numbers for them.
const (
	added = iota
	removed
	related
	unrelated
	destroyed
)

type observer struct {
	event, typeNumber int
	call              func(e, other Entity)
}

func watch(event int, kind any) (typeNumber int)

func observe(event int, kind any, call func(e, other Entity)) {
	mustBeStarting("an observer")
	setup.observers = append(setup.observers, observer{event, watch(event, kind), call})
}

func notify(event, typeNumber int, e, other Entity) {
	for _, o := range setup.observers {
		if o.event == event && o.typeNumber == typeNumber {
			o.call(e, other)
		}
	}
}

// OnAdd has f called just after an entity gains a T. Like the other observers, it belongs in Init.
func OnAdd[T any](f func(Entity, *T)) {
	observe(added, kind[T](), func(e, _ Entity) { f(e, Get[T](e)) })
}

// OnRemove has f called just before an entity loses its T, or is destroyed with one.
func OnRemove[T any](f func(Entity, *T)) {
	observe(removed, kind[T](), func(e, _ Entity) { f(e, Get[T](e)) })
}

// OnRelate has f called just after an R is made.
func OnRelate[R any](f func(from, to Entity, relation *R)) {
	observe(related, kind[R](), func(from, to Entity) { f(from, to, Relation[R](from, to)) })
}

// OnUnrelate has f called just before an R ends, for whatever reason.
func OnUnrelate[R any](f func(from, to Entity, relation *R)) {
	observe(unrelated, kind[R](), func(from, to Entity) { f(from, to, Relation[R](from, to)) })
}

// OnDestroy has f called just before any entity is destroyed, while it still has its components.
func OnDestroy(f func(Entity)) {
	observe(destroyed, nil, func(e, _ Entity) { f(e) })
}

// Bundle makes B a shorthand: a B that is added is replaced at once by what expand returns.
func Bundle[B any](expand func(B) []any) {
	OnAdd(func(e Entity, bundle *B) {
		Add(e, expand(*bundle)...)
		Remove[B](e)
	})
}
