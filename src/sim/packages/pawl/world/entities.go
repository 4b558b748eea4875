// Package world holds entities, their components and relations, and the systems that work on them.
// Any named type can be a component, a relation or a resource.
//
// A pointer to a component lasts until the world's structure next changes. In Step, a system, an
// observer, a query or an entity script, such changes wait until that returns, so pointers stay
// good throughout.
package world

import "pawl/input"

// A Name is a component by which Find knows one entity.
type Name string

// A Tag is a component by which Tagged knows a kind of entity.
type Tag string

// Hidden is a component that keeps an entity's own nodes out of the Scene.
type Hidden struct{}

var current state

// A type crosses to the engine as a nil slice of it.
func kind[T any]() any { return []T(nil) }

func attach(s *state, transform, global, childOf, script, hidden, entities any, in *input.State, self *Entity)
func get[T any](e Entity, kind any) *T
func remove(e Entity, kind any)
func resource[T any](kind any) *T

func init() {
	attach(&current, kind[Transform](), kind[Global](), kind[ChildOf](), kind[Script](), kind[Hidden](), kind[Entity](), &latest, &self)
}

// Spawn makes an entity with these components. Get sees them at once, and queries do when changes
// are next made.
func Spawn(components ...any) Entity

// Add gives an entity components, replacing any of the same types.
func Add(e Entity, components ...any)

// Remove takes away an entity's T, if it has one.
func Remove[T any](e Entity) { remove(e, kind[T]()) }

// Destroy ends an entity, its children and its relations. It does nothing to one already gone.
func Destroy(e Entity)

// Get returns an entity's T, or nil.
func Get[T any](e Entity) *T { return get[T](e, kind[T]()) }

// Has reports whether an entity has a T.
func Has[T any](e Entity) bool { return Get[T](e) != nil }

// Alive reports whether an entity has been spawned and not yet destroyed.
func Alive(e Entity) bool

// Count returns the number of living entities.
func Count() int { return int(current.count) }

// Resource returns the world's only T, which starts as zero. The pointer stays good.
func Resource[T any]() *T { return resource[T](kind[T]()) }

// Flush makes the waiting changes now, which ends the life of pointers to components. It panics
// inside a query.
func Flush()

// Find returns an entity with this Name, or 0.
func Find(name string) Entity {
	for e, own := range All[Name]() {
		if string(*own) == name {
			return e
		}
	}
	return 0
}

// Tagged returns the entities with this Tag.
func Tagged(tag string) (found []Entity) {
	Each(func(e Entity, own *Tag) {
		if string(*own) == tag {
			found = append(found, e)
		}
	})
	return found
}

// Locate returns where an entity is in the world now. Its Global may be a step behind.
func Locate(e Entity) Global
