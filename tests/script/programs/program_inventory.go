package main

import (
	"errors"
	"fmt"
)

type Item struct {
	Name   string
	Weight float32
	Stack  int
}
type Slot struct {
	*Item
	Count int
}
type Bag struct {
	slots     [4]Slot
	listeners []func(string, int)
}

var ErrFull = errors.New("the bag is full")

func (s Slot) String() string {
	if s.Item == nil {
		return "-"
	}
	return fmt.Sprintf("%s×%d", s.Name, s.Count)
}

// Add takes all of the items or none.
func (b *Bag) Add(item *Item, count int) (err error) {
	before, left := b.slots, count
	defer func() {
		if err != nil {
			b.slots = before
		}
	}()
	for i := range b.slots {
		if s := &b.slots[i]; left > 0 && (s.Item == nil || s.Item == item) {
			moved := min(left, item.Stack-s.Count)
			s.Item, s.Count, left = item, s.Count+moved, left-moved
		}
	}
	if left > 0 {
		return fmt.Errorf("%d of %s: %w", left, item.Name, ErrFull)
	}
	for _, listen := range b.listeners {
		listen(item.Name, count)
	}
	return nil
}

func (b Bag) Weight() (total float32) {
	for _, s := range b.slots {
		if s.Item != nil {
			total += float32(s.Weight * float32(s.Count))
		}
	}
	return
}

func main() {
	arrow, sword := &Item{"arrow", 0.1, 20}, &Item{"sword", 3.5, 1}
	gained := map[string]int{}
	bag := Bag{listeners: []func(string, int){func(name string, n int) { gained[name] += n }}}
	for _, s := range []Slot{{arrow, 25}, {sword, 3}, {sword, 1}, {arrow, 30}, {arrow, 9}} {
		err := bag.Add(s.Item, s.Count)
		fmt.Println(bag.slots, bag.Weight(), err, errors.Is(err, ErrFull))
	}
	fmt.Println(gained)
}
