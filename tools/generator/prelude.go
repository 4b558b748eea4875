// What every generated program starts with: a running hash, and helpers that keep its values
// small and its behaviour within what the Go specification fixes.
package main

import (
	"fmt"
	"math"
)

var hash uint64

func mix(bits uint64) { hash = (hash^bits)*1099511628211 + hash>>29 }

func mixBool(b bool) {
	if b {
		mix(1)
	}
	mix(2)
}

func mixFloat(f float64) {
	if f != f {
		f = 0.125 // the bits of a NaN depend on the machine
	}
	mix(math.Float64bits(f))
}

func mixString(s string) {
	for i, r := range s {
		mix(uint64(i) + uint64(r)<<8)
	}
}

func begin(seed int) { hash = 0; fmt.Println("seed", seed) }

func report(part int) {
	mixBool(recover() != nil)
	fmt.Println(part, hash)
}

type Getter interface{ Get() int }

type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64
}

type Box[T any] struct{ value T }

func (b Box[T]) Open() T { return b.value }

func same[T any](v T) T { return v }

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func swap[T any](a, b *T) { *a, *b = *b, *a }

func sum[T Number](values ...T) (total T) {
	for _, v := range values {
		total += v
	}
	return
}

func held[T any](v any, otherwise T) T {
	if v, ok := v.(T); ok {
		return v
	}
	return otherwise
}

// Converting a float that does not fit an integer is left to the machine.
func small(f float64) float64 { return pick(f > 0 && f < 127, f, 3.5) }

func cut(s string) string { return s[:min(len(s), 12)] }

func wrap(i, length int) int { return int(uint(i) % uint(length)) }

func tail[T any](s []T, i int) []T { return s[wrap(i, len(s)):] }

func head[T any](s []T, i int) []T { return s[:wrap(i, len(s))+1] }

// How much append grows by is left to the compiler, so the spare room is cut off.
func push[T any](s []T, v T) []T {
	if len(s) < cap(s) {
		return append(s, v)
	} else if len(s) < 5 {
		return append(s, v)[: len(s)+1 : len(s)+1]
	}
	return s
}

func upTo(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

func each[T any](s []T) func(func(int, T) bool) {
	return func(yield func(int, T) bool) {
		defer mix(7)
		for i, v := range s {
			if !yield(i, v) {
				return
			}
		}
	}
}
