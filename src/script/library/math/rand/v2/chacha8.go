package rand

import "math/bits"

// ChaCha8 is a Source that is slower than PCG and hard to predict: C2SP's ChaCha8Rand.
type ChaCha8 struct {
	key       [8]uint32
	words     [16 * 4]uint32 // four blocks, interleaved word by word
	next, end int            // in words
	blocks    uint32         // made with this key
}

// NewChaCha8 returns a ChaCha8 whose sequence follows from seed.
func NewChaCha8(seed [32]byte) *ChaCha8 {
	c := new(ChaCha8)
	c.Seed(seed)
	return c
}

// Seed starts the sequence that follows from seed.
func (c *ChaCha8) Seed(seed [32]byte) {
	*c = ChaCha8{}
	for i, b := range seed {
		c.key[i/4] |= uint32(b) << (i % 4 * 8)
	}
}

// Uint64 returns any uint64.
func (c *ChaCha8) Uint64() uint64 {
	if c.next == c.end {
		c.refill()
	}
	c.next += 2
	return uint64(c.words[c.next-2]) | uint64(c.words[c.next-1])<<32
}

// refill holds back the end of every sixteen blocks as the next key.
func (c *ChaCha8) refill() {
	for lane := range 4 {
		block := [16]uint32{0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, 12: c.blocks}
		copy(block[4:], c.key[:])
		for round := range 8 {
			slant := round % 2 // columns, then diagonals
			for i := range 4 {
				quarterRound(&block[i], &block[4+(i+slant)%4], &block[8+(i+2*slant)%4], &block[12+(i+3*slant)%4])
			}
		}
		for i, word := range c.key {
			block[4+i] += word
		}
		for i, word := range block {
			c.words[4*i+lane] = word
		}
		c.blocks++
	}
	c.next, c.end = 0, len(c.words)
	if c.blocks == 16 {
		c.end -= len(c.key)
		c.key, c.blocks = [8]uint32(c.words[c.end:]), 0
	}
}

func quarterRound(a, b, c, d *uint32) {
	for _, turns := range [2][2]int{{16, 12}, {8, 7}} {
		*a += *b
		*d = bits.RotateLeft32(*d^*a, turns[0])
		*c += *d
		*b = bits.RotateLeft32(*b^*c, turns[1])
	}
}
