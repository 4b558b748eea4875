// Package list is a doubly linked list.
package list

// Element is a place in a List.
type Element struct {
	next, prev *Element
	list       *List
	// Value is what the place holds.
	Value any
}

// Next returns the element after e, or nil.
func (e *Element) Next() *Element { return e.next }

// Prev returns the element before e, or nil.
func (e *Element) Prev() *Element { return e.prev }

// List is a sequence of elements. The zero value is empty. Its methods ignore other lists' elements.
type List struct {
	front, back *Element
	count       int
}

// New returns an empty list.
func New() *List { return new(List) }

// Init empties l and returns it.
func (l *List) Init() *List {
	*l = List{}
	return l
}

// Len returns the number of elements.
func (l *List) Len() int { return l.count }

// Front returns the first element, or nil.
func (l *List) Front() *Element { return l.front }

// Back returns the last element, or nil.
func (l *List) Back() *Element { return l.back }

// join makes two elements neighbours; nil stands for an end of the list.
func (l *List) join(before, after *Element) {
	if before == nil {
		l.front = after
	} else {
		before.next = after
	}
	if after == nil {
		l.back = before
	} else {
		after.prev = before
	}
}

func (l *List) insert(value any, before, after *Element) *Element {
	e := &Element{list: l, Value: value}
	l.join(before, e)
	l.join(e, after)
	l.count++
	return e
}

// PushFront adds v at the front.
func (l *List) PushFront(v any) *Element { return l.insert(v, nil, l.front) }

// PushBack adds v at the back.
func (l *List) PushBack(v any) *Element { return l.insert(v, l.back, nil) }

// InsertBefore adds v just before mark.
func (l *List) InsertBefore(v any, mark *Element) *Element {
	if mark.list != l {
		return nil
	}
	return l.insert(v, mark.prev, mark)
}

// InsertAfter adds v just after mark.
func (l *List) InsertAfter(v any, mark *Element) *Element {
	if mark.list != l {
		return nil
	}
	return l.insert(v, mark, mark.next)
}

// Remove takes e out, and returns its value.
func (l *List) Remove(e *Element) any {
	if e.list == l {
		l.join(e.prev, e.next)
		*e = Element{Value: e.Value}
		l.count--
	}
	return e.Value
}

func (l *List) move(e, before, after *Element) {
	if e.list == l && e != before && e != after {
		l.join(e.prev, e.next)
		l.join(before, e)
		l.join(e, after)
	}
}

// MoveToFront makes e the first element.
func (l *List) MoveToFront(e *Element) { l.move(e, nil, l.front) }

// MoveToBack makes e the last element.
func (l *List) MoveToBack(e *Element) { l.move(e, l.back, nil) }

// MoveBefore puts e just before mark.
func (l *List) MoveBefore(e, mark *Element) {
	if mark.list == l {
		l.move(e, mark.prev, mark)
	}
}

// MoveAfter puts e just after mark.
func (l *List) MoveAfter(e, mark *Element) {
	if mark.list == l {
		l.move(e, mark, mark.next)
	}
}

// PushBackList adds the values of other, which may be l, at the back.
func (l *List) PushBackList(other *List) {
	e := other.front
	for range other.count {
		l.PushBack(e.Value)
		e = e.next
	}
}

// PushFrontList adds the values of other, which may be l, at the front.
func (l *List) PushFrontList(other *List) {
	e := other.back
	for range other.count {
		l.PushFront(e.Value)
		e = e.prev
	}
}
