package rand

import "internal/random"

type gameSource struct{}

func (gameSource) Uint64() uint64 { return random.Next() }

var global = Rand{gameSource{}}

// N returns a number from 0 up to n, of any integer type, from the game's generator.
func N[Int random.Integer](n Int) Int { return random.Below(n, "invalid argument to N") }

// Int is Rand.Int with the game's generator.
func Int() int { return global.Int() }

// Uint32 is Rand.Uint32 with the game's generator.
func Uint32() uint32 { return global.Uint32() }

// Uint64 is Rand.Uint64 with the game's generator.
func Uint64() uint64 { return random.Next() }

// Float32 is Rand.Float32 with the game's generator.
func Float32() float32 { return float32(random.Next()>>40) * 0x1p-24 }

// Float64 is Rand.Float64 with the game's generator.
func Float64() float64 { return float64(int64(random.Next()>>11)) * 0x1p-53 }

// NormFloat64 is Rand.NormFloat64 with the game's generator.
func NormFloat64() float64 { return global.NormFloat64() }

// ExpFloat64 is Rand.ExpFloat64 with the game's generator.
func ExpFloat64() float64 { return global.ExpFloat64() }

// Perm is Rand.Perm with the game's generator.
func Perm(n int) []int { return global.Perm(n) }

// Shuffle is Rand.Shuffle with the game's generator.
func Shuffle(n int, swap func(i, j int)) { global.Shuffle(n, swap) }

// Int32 is Rand.Int32 with the game's generator.
func Int32() int32 { return global.Int32() }

// Int64 is Rand.Int64 with the game's generator.
func Int64() int64 { return global.Int64() }

// Uint is Rand.Uint with the game's generator.
func Uint() uint { return global.Uint() }

// IntN is Rand.IntN with the game's generator.
func IntN(n int) int { return random.Below(n, "invalid argument to IntN") }

// Int32N is Rand.Int32N with the game's generator.
func Int32N(n int32) int32 { return random.Below(n, "invalid argument to Int32N") }

// Int64N is Rand.Int64N with the game's generator.
func Int64N(n int64) int64 { return random.Below(n, "invalid argument to Int64N") }

// UintN is Rand.UintN with the game's generator.
func UintN(n uint) uint { return random.Below(n, "invalid argument to UintN") }

// Uint32N is Rand.Uint32N with the game's generator.
func Uint32N(n uint32) uint32 { return random.Below(n, "invalid argument to Uint32N") }

// Uint64N is Rand.Uint64N with the game's generator.
func Uint64N(n uint64) uint64 { return random.Below(n, "invalid argument to Uint64N") }
