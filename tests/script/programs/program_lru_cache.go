package main

import "fmt"

type entry[K comparable, V any] struct {
	key            K
	value          V
	previous, next *entry[K, V]
}
type Cache[K comparable, V any] struct {
	ring  entry[K, V]
	index map[K]*entry[K, V]
	room  int
}

func NewCache[K comparable, V any](room int) *Cache[K, V] {
	c := &Cache[K, V]{index: map[K]*entry[K, V]{}, room: room}
	c.ring.previous, c.ring.next = &c.ring, &c.ring
	return c
}

func (e *entry[K, V]) unlink() { e.previous.next, e.next.previous = e.next, e.previous }
func (c *Cache[K, V]) Get(key K, load func(K) V) V {
	e := c.index[key]
	if e != nil {
		e.unlink()
	} else {
		e = &entry[K, V]{key: key, value: load(key)}
		c.index[key] = e
	}
	e.previous, e.next = &c.ring, c.ring.next
	e.previous.next, e.next.previous = e, e
	if oldest := c.ring.previous; len(c.index) > c.room {
		oldest.unlink()
		delete(c.index, oldest.key)
	}
	return e.value
}

func main() {
	c := NewCache[rune, string](3)
	for _, r := range "abcabdcaeeb" {
		fmt.Print(c.Get(r, func(r rune) string { fmt.Print("+"); return string(r - 32) }), " ")
	}
	fmt.Println()
}
