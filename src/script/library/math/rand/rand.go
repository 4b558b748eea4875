// Package rand draws pseudo-random numbers. A seeded Rand gives the sequence that Go's does.
package rand

import "internal/random"

// Source draws numbers from 0 up to 1<<63.
type Source interface {
	Int63() int64
	Seed(seed int64)
}

// Source64 is a Source that can also draw 64 bits at once.
type Source64 interface {
	Source
	Uint64() uint64
}

const stateWords, lag = 607, 273

// rngSource is Mitchell and Reeds's additive generator. It works downwards through a ring.
type rngSource struct {
	tap, feed int
	words     [stateWords]uint64
}

func seedWords(words *[stateWords]uint64, seed int64)

func (s *rngSource) Seed(seed int64) {
	s.tap, s.feed = stateWords-1, stateWords-1-lag
	seedWords(&s.words, seed)
}

func (s *rngSource) Int63() int64 { return int64(s.Uint64() & (1<<63 - 1)) }

func (s *rngSource) Uint64() uint64 {
	tap, feed := s.tap, s.feed
	sum := s.words[feed] + s.words[tap]
	s.words[feed] = sum
	if tap == 0 {
		tap = stateWords
	} else if feed == 0 {
		feed = stateWords
	}
	s.tap, s.feed = tap-1, feed-1
	return sum
}

// NewSource returns a Source whose sequence follows from seed.
func NewSource(seed int64) Source {
	source := new(rngSource)
	source.Seed(seed)
	return source
}

// Rand shapes the numbers of a Source.
type Rand struct {
	src         Source
	unread      int64 // the bytes that Read has left of a draw
	unreadCount int
}

// New returns a Rand that draws from src.
func New(src Source) *Rand { return &Rand{src: src} }

// Seed starts the sequence that follows from seed.
func (r *Rand) Seed(seed int64) {
	r.src.Seed(seed)
	r.unreadCount = 0
}

// Int63 returns a number from 0 up to 1<<63.
func (r *Rand) Int63() int64 { return r.src.Int63() }

// Int31 returns a number from 0 up to 1<<31.
func (r *Rand) Int31() int32 { return int32(r.Int63() >> 32) }

// Int returns an int that is not negative.
func (r *Rand) Int() int { return int(r.Int63()) }

// Uint32 returns any uint32.
func (r *Rand) Uint32() uint32 { return uint32(r.Int63() >> 31) }

// Uint64 returns any uint64.
func (r *Rand) Uint64() uint64 {
	if wide, ok := r.src.(Source64); ok {
		return wide.Uint64()
	}
	return uint64(r.Uint32()) | uint64(r.Int63())<<32
}

// below draws with the lowest bits dropped, until it is outside the last, incomplete run of n.
func (r *Rand) below(n int64, dropped uint, complaint string) int64 {
	if n <= 0 {
		panic(complaint)
	}
	lastStart := int64(1<<63-1)>>dropped - (n - 1)
	for {
		draw := r.Int63() >> dropped
		if rest := draw % n; draw-rest <= lastStart {
			return rest
		}
	}
}

// Int63n returns a number from 0 up to n.
func (r *Rand) Int63n(n int64) int64 { return r.below(n, 0, "invalid argument to Int63n") }

// Int31n returns a number from 0 up to n.
func (r *Rand) Int31n(n int32) int32 {
	return int32(r.below(int64(n), 32, "invalid argument to Int31n"))
}

// Intn returns a number from 0 up to n.
func (r *Rand) Intn(n int) int {
	if n >= 1<<31 {
		return int(r.Int63n(int64(n)))
	}
	return int(r.below(int64(n), 32, "invalid argument to Intn"))
}

// Float64 returns a number from 0 up to 1.
func (r *Rand) Float64() float64 {
	for {
		if fraction := float64(r.Int63()) * 0x1p-63; fraction < 1 {
			return fraction
		}
	}
}

// Float32 returns a number from 0 up to 1.
func (r *Rand) Float32() float32 {
	for {
		if fraction := float32(r.Float64()); fraction < 1 {
			return fraction
		}
	}
}

// Perm returns the numbers from 0 up to n in a random order.
func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		place := r.Intn(i + 1)
		order[i], order[place] = order[place], i
	}
	return order
}

// Shuffle puts n things in a random order, by calling swap.
func (r *Rand) Shuffle(n int, swap func(i, j int)) {
	if n < 0 {
		panic("invalid argument to Shuffle")
	}
	for ; n >= 1<<31; n-- {
		swap(n-1, r.Intn(n))
	}
	for n > 1 {
		// Lemire's method: the upper half of a product, unless the lower half shows a bias.
		product, count := uint64(r.Uint32())*uint64(n), uint32(n)
		if uint32(product) >= -count%count {
			n--
			swap(n, int(product>>32))
		}
	}
}

// Read fills p with random bytes.
func (r *Rand) Read(p []byte) (n int, err error) {
	for i := range p {
		if r.unreadCount == 0 {
			r.unread, r.unreadCount = r.Int63(), 7
		}
		p[i] = byte(r.unread)
		r.unread, r.unreadCount = r.unread>>8, r.unreadCount-1
	}
	return len(p), nil
}

type points struct{ r *Rand }

func (p points) Fraction() float64 { return p.r.Float64() }

func (p points) Point() (position, layer uint32) {
	draw := p.r.Uint32()
	return draw, draw
}

// NormFloat64 draws from the normal distribution of mean 0 and standard deviation 1.
func (r *Rand) NormFloat64() float64 { return random.Normal(points{r}) }

// ExpFloat64 draws from the exponential distribution of mean 1.
func (r *Rand) ExpFloat64() float64 { return random.Exponential(points{r}) }

// Zipf draws whole numbers, of which the smaller are the likelier.
type Zipf struct {
	shape random.Zipf
	r     *Rand
}

// NewZipf draws k from 0 to imax with a chance in proportion to Pow(v+k, -s), for s > 1 and v >= 1.
func NewZipf(r *Rand, s, v float64, imax uint64) *Zipf {
	if s <= 1 || v < 1 {
		return nil
	}
	return &Zipf{random.NewZipf(s, v, imax), r}
}

// Uint64 draws a number.
func (z *Zipf) Uint64() uint64 { return z.shape.Draw(z.r.Float64) }
