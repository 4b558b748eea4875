// Package bits counts and moves the bits of unsigned integers.
package bits

// UintSize is the number of bits in a uint.
const UintSize = 64

// Len64 returns the number of bits needed to write x.
func Len64(x uint64) int

// OnesCount64 returns the number of ones in x.
func OnesCount64(x uint64) int

// Mul64 returns the two halves of x * y.
func Mul64(x, y uint64) (hi, lo uint64)

// Div64 divides the number with these two halves by y, and panics if the quotient does not fit.
func Div64(hi, lo, y uint64) (quo, rem uint64)

// Add64 returns x + y + carry, and the carry out.
func Add64(x, y, carry uint64) (sum, carryOut uint64) {
	sum = x + y + carry
	return sum, (x&y | (x^y)&^sum) >> 63
}

// Sub64 returns x - y - borrow, and the borrow out.
func Sub64(x, y, borrow uint64) (diff, borrowOut uint64) {
	diff, carry := Add64(x, ^y, 1-borrow)
	return diff, 1 - carry
}

// Rem64 returns the remainder of the number with these two halves, divided by y.
func Rem64(hi, lo, y uint64) uint64 {
	_, rem := Div64(hi%y, lo, y)
	return rem
}

// swapGroups exchanges the bits under mask with those that are width places above them.
func swapGroups(x, mask uint64, width uint) uint64 { return x>>width&mask | x&mask<<width }

// ReverseBytes64 returns x with its bytes in the other order.
func ReverseBytes64(x uint64) uint64 {
	return swapGroups(swapGroups(x>>32|x<<32, 0x0000FFFF0000FFFF, 16), 0x00FF00FF00FF00FF, 8)
}

// Reverse64 returns x with its bits in the other order.
func Reverse64(x uint64) uint64 {
	x = swapGroups(ReverseBytes64(x), 0x0F0F0F0F0F0F0F0F, 4)
	return swapGroups(swapGroups(x, 0x3333333333333333, 2), 0x5555555555555555, 1)
}

// Len returns the number of bits needed to write x.
func Len(x uint) int { return Len64(uint64(x)) }

// OnesCount returns the number of ones in x.
func OnesCount(x uint) int { return OnesCount64(uint64(x)) }

// Reverse returns x with its bits in the other order.
func Reverse(x uint) uint { return uint(Reverse64(uint64(x))) }

// ReverseBytes returns x with its bytes in the other order.
func ReverseBytes(x uint) uint { return uint(ReverseBytes64(uint64(x))) }

// LeadingZeros returns the number of zeros above the highest one.
func LeadingZeros(x uint) int { return 64 - Len(x) }

// TrailingZeros returns the number of zeros below the lowest one.
func TrailingZeros(x uint) int { return Len((x - 1) &^ x) }

// RotateLeft returns x turned k places left, or right if k is negative.
func RotateLeft(x uint, k int) uint { return x<<uint(k&63) | x>>uint(-k&63) }

// Len8 returns the number of bits needed to write x.
func Len8(x uint8) int { return Len64(uint64(x)) }

// OnesCount8 returns the number of ones in x.
func OnesCount8(x uint8) int { return OnesCount64(uint64(x)) }

// Reverse8 returns x with its bits in the other order.
func Reverse8(x uint8) uint8 { return uint8(Reverse64(uint64(x)) >> 56) }

// LeadingZeros8 returns the number of zeros above the highest one.
func LeadingZeros8(x uint8) int { return 8 - Len8(x) }

// TrailingZeros8 returns the number of zeros below the lowest one.
func TrailingZeros8(x uint8) int { return Len8((x - 1) &^ x) }

// RotateLeft8 returns x turned k places left, or right if k is negative.
func RotateLeft8(x uint8, k int) uint8 { return x<<uint(k&7) | x>>uint(-k&7) }

// Len16 returns the number of bits needed to write x.
func Len16(x uint16) int { return Len64(uint64(x)) }

// OnesCount16 returns the number of ones in x.
func OnesCount16(x uint16) int { return OnesCount64(uint64(x)) }

// Reverse16 returns x with its bits in the other order.
func Reverse16(x uint16) uint16 { return uint16(Reverse64(uint64(x)) >> 48) }

// ReverseBytes16 returns x with its bytes in the other order.
func ReverseBytes16(x uint16) uint16 { return uint16(ReverseBytes64(uint64(x)) >> 48) }

// LeadingZeros16 returns the number of zeros above the highest one.
func LeadingZeros16(x uint16) int { return 16 - Len16(x) }

// TrailingZeros16 returns the number of zeros below the lowest one.
func TrailingZeros16(x uint16) int { return Len16((x - 1) &^ x) }

// RotateLeft16 returns x turned k places left, or right if k is negative.
func RotateLeft16(x uint16, k int) uint16 { return x<<uint(k&15) | x>>uint(-k&15) }

// Len32 returns the number of bits needed to write x.
func Len32(x uint32) int { return Len64(uint64(x)) }

// OnesCount32 returns the number of ones in x.
func OnesCount32(x uint32) int { return OnesCount64(uint64(x)) }

// Reverse32 returns x with its bits in the other order.
func Reverse32(x uint32) uint32 { return uint32(Reverse64(uint64(x)) >> 32) }

// ReverseBytes32 returns x with its bytes in the other order.
func ReverseBytes32(x uint32) uint32 { return uint32(ReverseBytes64(uint64(x)) >> 32) }

// LeadingZeros32 returns the number of zeros above the highest one.
func LeadingZeros32(x uint32) int { return 32 - Len32(x) }

// TrailingZeros32 returns the number of zeros below the lowest one.
func TrailingZeros32(x uint32) int { return Len32((x - 1) &^ x) }

// RotateLeft32 returns x turned k places left, or right if k is negative.
func RotateLeft32(x uint32, k int) uint32 { return x<<uint(k&31) | x>>uint(-k&31) }

// LeadingZeros64 returns the number of zeros above the highest one.
func LeadingZeros64(x uint64) int { return 64 - Len64(x) }

// TrailingZeros64 returns the number of zeros below the lowest one.
func TrailingZeros64(x uint64) int { return Len64((x - 1) &^ x) }

// RotateLeft64 returns x turned k places left, or right if k is negative.
func RotateLeft64(x uint64, k int) uint64 { return x<<uint(k&63) | x>>uint(-k&63) }

// Add is Add64 for uint.
func Add(x, y, carry uint) (sum, carryOut uint) {
	a, b := Add64(uint64(x), uint64(y), uint64(carry))
	return uint(a), uint(b)
}

// Sub is Sub64 for uint.
func Sub(x, y, borrow uint) (diff, borrowOut uint) {
	a, b := Sub64(uint64(x), uint64(y), uint64(borrow))
	return uint(a), uint(b)
}

// Mul is Mul64 for uint.
func Mul(x, y uint) (hi, lo uint) {
	a, b := Mul64(uint64(x), uint64(y))
	return uint(a), uint(b)
}

// Div is Div64 for uint.
func Div(hi, lo, y uint) (quo, rem uint) {
	a, b := Div64(uint64(hi), uint64(lo), uint64(y))
	return uint(a), uint(b)
}

// Rem is Rem64 for uint.
func Rem(hi, lo, y uint) uint { return uint(Rem64(uint64(hi), uint64(lo), uint64(y))) }

// Add32 is Add64 for uint32.
func Add32(x, y, carry uint32) (sum, carryOut uint32) {
	wide := uint64(x) + uint64(y) + uint64(carry)
	return uint32(wide), uint32(wide >> 32)
}

// Sub32 is Sub64 for uint32.
func Sub32(x, y, borrow uint32) (diff, borrowOut uint32) {
	wide := uint64(x) - uint64(y) - uint64(borrow)
	return uint32(wide), uint32(wide >> 63)
}

// Mul32 is Mul64 for uint32.
func Mul32(x, y uint32) (hi, lo uint32) { return uint32(uint64(x) * uint64(y) >> 32), x * y }

// Div32 is Div64 for uint32.
func Div32(hi, lo, y uint32) (quo, rem uint32) {
	a, _ := Div64(uint64(hi), uint64(lo)<<32, uint64(y))
	return uint32(a >> 32), lo - uint32(a>>32)*y
}

// Rem32 is Rem64 for uint32.
func Rem32(hi, lo, y uint32) uint32 { return uint32((uint64(hi)<<32 | uint64(lo)) % uint64(y)) }
