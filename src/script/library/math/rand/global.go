package rand

import "internal/random"

type gameSource struct{}

func (gameSource) Int63() int64 { return int64(random.Next() >> 1) }
func (gameSource) Seed(int64)   {}

var global = Rand{src: gameSource{}}

// Seed does nothing, as in Go: the game's generator has the seed that the game was started with.
func Seed(seed int64) {}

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

// Int31 is Rand.Int31 with the game's generator.
func Int31() int32 { return global.Int31() }

// Int63 is Rand.Int63 with the game's generator.
func Int63() int64 { return global.Int63() }

// Int31n is Rand.Int31n with the game's generator.
func Int31n(n int32) int32 { return global.Int31n(n) }

// Int63n is Rand.Int63n with the game's generator.
func Int63n(n int64) int64 { return global.Int63n(n) }

// Read is Rand.Read with the game's generator.
func Read(p []byte) (n int, err error) { return global.Read(p) }

// Intn is Rand.Intn with the game's generator.
func Intn(n int) int { return random.Below(n, "invalid argument to Intn") }
