// Package iter has the types of sequences that a for loop can range over.
package iter

// Seq calls yield with each of its values, until yield returns false.
type Seq[V any] func(yield func(V) bool)

// Seq2 is a Seq of pairs.
type Seq2[K, V any] func(yield func(K, V) bool)

const mostPulled = 1 << 16

// Pull returns a function that gives the values of seq one at a time, and one that ends them.
//
// Nothing can suspend seq here, so the first call of next runs it ahead, for at most 65,536 values.
// Asking for one more than that panics.
func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	var values []V
	isCut := false
	next = func() (value V, ok bool) {
		if run := seq; run != nil {
			seq = nil
			for each := range run {
				if isCut = len(values) == mostPulled; isCut {
					break
				}
				values = append(values, each)
			}
		}
		if len(values) > 0 {
			value, values, ok = values[0], values[1:], true
		} else if isCut {
			panic("iter.Pull gives at most 65536 values; range over the sequence instead")
		}
		return value, ok
	}
	return next, func() { seq, values, isCut = nil, nil, false }
}

type pair[K, V any] struct {
	key   K
	value V
}

// Pull2 is Pull for pairs.
func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	nextPair, stop := Pull(func(yield func(pair[K, V]) bool) {
		seq(func(key K, value V) bool { return yield(pair[K, V]{key, value}) })
	})
	return func() (K, V, bool) {
		p, ok := nextPair()
		return p.key, p.value, ok
	}, stop
}
