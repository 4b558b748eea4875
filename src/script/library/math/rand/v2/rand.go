// Package rand draws pseudo-random numbers. A seeded Rand gives the sequence that Go's does.
package rand

import (
	"internal/random"
	"math/bits"
)

// Source draws 64 bits at a time.
type Source interface{ Uint64() uint64 }

// PCG is a small, quick Source.
type PCG struct{ hi, lo uint64 }

// NewPCG returns a PCG whose sequence follows from the seeds.
func NewPCG(seed1, seed2 uint64) *PCG { return &PCG{seed1, seed2} }

// Seed starts the sequence that follows from the seeds.
func (p *PCG) Seed(seed1, seed2 uint64) { *p = PCG{seed1, seed2} }

// Uint64 returns any uint64.
func (p *PCG) Uint64() (output uint64) {
	p.hi, p.lo, output = random.StepPCG(p.hi, p.lo)
	return output
}

// Rand shapes the numbers of a Source.
type Rand struct{ src Source }

// New returns a Rand that draws from src.
func New(src Source) *Rand { return &Rand{src} }

// Uint64 returns any uint64.
func (r *Rand) Uint64() uint64 { return r.src.Uint64() }

// Uint32 returns any uint32.
func (r *Rand) Uint32() uint32 { return uint32(r.Uint64() >> 32) }

// Uint returns any uint.
func (r *Rand) Uint() uint { return uint(r.Uint64()) }

// Int64 returns an int64 that is not negative.
func (r *Rand) Int64() int64 { return int64(r.Uint64() & (1<<63 - 1)) }

// Int32 returns an int32 that is not negative.
func (r *Rand) Int32() int32 { return int32(r.Uint64() >> 33) }

// Int returns an int that is not negative.
func (r *Rand) Int() int { return int(r.Int64()) }

// Float64 returns a number from 0 up to 1.
func (r *Rand) Float64() float64 { return float64(int64(r.Uint64()&(1<<53-1))) * 0x1p-53 }

// Float32 returns a number from 0 up to 1.
func (r *Rand) Float32() float32 { return float32(r.Uint32()&(1<<24-1)) * 0x1p-24 }

// Perm returns the numbers from 0 up to n in a random order.
func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	r.Shuffle(n, func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// Shuffle puts n things in a random order, by calling swap.
func (r *Rand) Shuffle(n int, swap func(i, j int)) {
	if n < 0 {
		panic("invalid argument to Shuffle")
	}
	for ; n > 1; n-- {
		swap(n-1, r.IntN(n))
	}
}

type points struct{ r *Rand }

func (p points) Fraction() float64 { return p.r.Float64() }

func (p points) Point() (position, layer uint32) {
	draw := p.r.Uint64()
	return uint32(draw), uint32(draw >> 32)
}

// NormFloat64 draws from the normal distribution of mean 0 and standard deviation 1.
func (r *Rand) NormFloat64() float64 { return random.Normal(points{r}) }

// ExpFloat64 draws from the exponential distribution of mean 1.
func (r *Rand) ExpFloat64() float64 { return random.Exponential(points{r}) }

func below[T random.Integer](r *Rand, n T, complaint string) T {
	if n <= 0 {
		panic(complaint)
	}
	count := uint64(n)
	if count&(count-1) == 0 {
		return T(r.Uint64() & (count - 1))
	}
	for {
		// Lemire's method: the upper half of a product, unless the lower half shows a bias.
		if upper, lower := bits.Mul64(r.Uint64(), count); lower >= count || lower >= -count%count {
			return T(upper)
		}
	}
}

// IntN returns a number from 0 up to n.
func (r *Rand) IntN(n int) int { return below(r, n, "invalid argument to IntN") }

// Int32N returns a number from 0 up to n.
func (r *Rand) Int32N(n int32) int32 { return below(r, n, "invalid argument to Int32N") }

// Int64N returns a number from 0 up to n.
func (r *Rand) Int64N(n int64) int64 { return below(r, n, "invalid argument to Int64N") }

// UintN returns a number from 0 up to n.
func (r *Rand) UintN(n uint) uint { return below(r, n, "invalid argument to UintN") }

// Uint32N returns a number from 0 up to n.
func (r *Rand) Uint32N(n uint32) uint32 { return below(r, n, "invalid argument to Uint32N") }

// Uint64N returns a number from 0 up to n.
func (r *Rand) Uint64N(n uint64) uint64 { return below(r, n, "invalid argument to Uint64N") }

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
