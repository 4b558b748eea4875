// Package cmp compares ordered values.
package cmp

// Ordered is any type that < applies to.
type Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~string
}

// Less reports whether x comes before y. NaN comes before every number.
func Less[T Ordered](x, y T) bool { return x < y || x != x && y == y }

// Compare returns -1, 0 or 1 as x comes before, with or after y in the order of Less.
func Compare[T Ordered](x, y T) int {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	case x == y || x != x && y != y:
		return 0
	case x != x:
		return -1
	}
	return 1
}

// Or returns the first of vals that is not the zero value, or the zero value.
func Or[T comparable](vals ...T) (first T) {
	for _, value := range vals {
		if value != first {
			return value
		}
	}
	return first
}
