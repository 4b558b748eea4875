// Package slices works on slices of any type. What shortens a slice zeroes the elements it drops.
package slices

import (
	"cmp"
	"iter"
)

// Index returns where v first is in s, or -1.
func Index[S ~[]E, E comparable](s S, v E) int {
	for i, each := range s {
		if each == v {
			return i
		}
	}
	return -1
}

// IndexFunc returns where the first element that satisfies f is, or -1.
func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int {
	for i, each := range s {
		if f(each) {
			return i
		}
	}
	return -1
}

// Contains reports whether v is in s.
func Contains[S ~[]E, E comparable](s S, v E) bool { return Index(s, v) >= 0 }

// ContainsFunc reports whether an element of s satisfies f.
func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return IndexFunc(s, f) >= 0 }

func equal[E comparable](a, b E) bool { return a == b }

// Equal reports whether two slices have the same elements in the same order.
func Equal[S ~[]E, E comparable](s1, s2 S) bool { return EqualFunc(s1, s2, equal[E]) }

// EqualFunc is Equal with the elements compared by eq.
func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, eq func(E1, E2) bool) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = eq(s1[i], s2[i])
	}
	return same
}

// Compare orders two slices by their first difference, or else by length: -1, 0 or 1.
func Compare[S ~[]E, E cmp.Ordered](s1, s2 S) int { return CompareFunc(s1, s2, cmp.Compare[E]) }

// CompareFunc is Compare with the elements compared by compare.
func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, compare func(E1, E2) int) int {
	for i := range min(len(s1), len(s2)) {
		if order := compare(s1[i], s2[i]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(s1), len(s2))
}

// Clone returns a shallow copy of s, which is nil if s is.
func Clone[S ~[]E, E any](s S) S { return append(s[:0:0], s...) }

// Clip returns s without spare capacity.
func Clip[S ~[]E, E any](s S) S { return s[:len(s):len(s)] }

// Grow returns s with room for n more elements.
func Grow[S ~[]E, E any](s S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	} else if missing := n - (cap(s) - len(s)); missing > 0 {
		return append(s[:cap(s)], make(S, missing)...)[:len(s)]
	}
	return s
}

// Concat returns a new slice of the elements of all the slices.
func Concat[S ~[]E, E any](slices ...S) S {
	total := 0
	for _, part := range slices {
		total += len(part)
	}
	joined := Grow(S(nil), total)
	for _, part := range slices {
		joined = append(joined, part...)
	}
	return joined
}

// Repeat returns a new slice of count copies of x.
func Repeat[S ~[]E, E any](x S, count int) S {
	if count < 0 {
		panic("cannot be negative")
	} else if len(x) > 0 && count > (1<<63-1)/len(x) {
		panic("the result of (len(x) * count) overflows")
	}
	repeated := make(S, len(x)*count)
	for done := copy(repeated, x); done < len(repeated); done *= 2 {
		copy(repeated[done:], repeated[:done])
	}
	return repeated
}

// Reverse turns s around.
func Reverse[S ~[]E, E any](s S) {
	for low, high := 0, len(s)-1; low < high; low, high = low+1, high-1 {
		s[low], s[high] = s[high], s[low]
	}
}

func shorten[S ~[]E, E any](s S, length int) S {
	clear(s[length:])
	return s[:length]
}

// Insert returns s with v put in before index i.
func Insert[S ~[]E, E any](s S, i int, v ...E) S {
	_ = s[i:]
	return Replace(s, i, i, v...)
}

// Replace returns s with v in place of s[i:j].
func Replace[S ~[]E, E any](s S, i, j int, v ...E) S {
	removed, tail := s[i:j], s[j:]
	length := i + len(v) + len(tail)
	switch {
	case len(v) <= len(removed):
		copy(removed, v)
		return Delete(s, i+len(v), j)
	case length > cap(s):
		s = append(s[:i], make(S, length-i)...)
	case len(v) == 1: // the usual insertion needs no allocation
		only := v[0]
		s = s[:length]
		copy(s[i+1:], tail)
		s[i] = only
		return s
	default: // v may be a part of the tail, which is about to move
		s, v = s[:length], Clone(v)
	}
	copy(s[i+len(v):], tail)
	copy(s[i:], v)
	return s
}

// Delete returns s without s[i:j].
func Delete[S ~[]E, E any](s S, i, j int) S {
	_ = s[i:j:len(s)]
	return shorten(s, i+copy(s[i:], s[j:]))
}

// DeleteFunc returns s without the elements that satisfy del.
func DeleteFunc[S ~[]E, E any](s S, del func(E) bool) S {
	kept := 0
	for _, each := range s {
		if !del(each) {
			s[kept] = each
			kept++
		}
	}
	return shorten(s, kept)
}

// Compact returns s with only the first of each run of equal elements.
func Compact[S ~[]E, E comparable](s S) S { return CompactFunc(s, equal[E]) }

// CompactFunc is Compact with neighbours compared by eq.
func CompactFunc[S ~[]E, E any](s S, eq func(E, E) bool) S {
	kept := min(len(s), 1)
	for i := 1; i < len(s); i++ {
		if !eq(s[i], s[i-1]) {
			s[kept] = s[i]
			kept++
		}
	}
	return shorten(s, kept)
}

// All yields the indexes and elements of s.
func All[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(s) && yield(i, s[i]); i++ {
		}
	}
}

// Backward is All from the last element to the first.
func Backward[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(s) - 1; i >= 0 && yield(i, s[i]); i-- {
		}
	}
}

// Values yields the elements of s.
func Values[Slice ~[]E, E any](s Slice) iter.Seq[E] {
	return func(yield func(E) bool) {
		for i := 0; i < len(s) && yield(s[i]); i++ {
		}
	}
}

// Chunk yields s in parts of n elements, of which the last may be shorter.
func Chunk[Slice ~[]E, E any](s Slice, n int) iter.Seq[Slice] {
	if n < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(Slice) bool) {
		for rest := s; len(rest) > 0; {
			size := min(n, len(rest))
			if !yield(rest[:size:size]) {
				break
			}
			rest = rest[size:]
		}
	}
}

// AppendSeq adds the values of seq to s.
func AppendSeq[Slice ~[]E, E any](s Slice, seq iter.Seq[E]) Slice {
	for value := range seq {
		s = append(s, value)
	}
	return s
}

// Collect returns a slice of the values of seq.
func Collect[E any](seq iter.Seq[E]) []E { return AppendSeq[[]E](nil, seq) }
