// Package utf8 converts between characters and their bytes.
package utf8

const (
	RuneError = '\uFFFD'     // what a malformed byte reads as
	RuneSelf  = 0x80         // characters below this are one byte, which is themselves
	MaxRune   = '\U0010FFFF' // the last character
	UTFMax    = 4            // the most bytes in a character
)

// DecodeRune returns the first character of p, and its size.
func DecodeRune(p []byte) (r rune, size int)

// DecodeRuneInString returns the first character of s, and its size.
func DecodeRuneInString(s string) (r rune, size int)

// DecodeLastRune returns the last character of p, and its size.
func DecodeLastRune(p []byte) (r rune, size int)

// DecodeLastRuneInString returns the last character of s, and its size.
func DecodeLastRuneInString(s string) (r rune, size int)

// RuneCount returns the number of characters in p.
func RuneCount(p []byte) int

// RuneCountInString returns the number of characters in s.
func RuneCountInString(s string) int

// Valid reports whether p is all well-formed characters.
func Valid(p []byte) bool

// ValidString reports whether s is all well-formed characters.
func ValidString(s string) bool

// ValidRune reports whether r can be encoded.
func ValidRune(r rune) bool { return uint32(r) < 0xD800 || 0xDFFF < r && r <= MaxRune }

// RuneStart reports whether b could be the first byte of a character.
func RuneStart(b byte) bool { return b>>6 != 2 }

// RuneLen returns the number of bytes in r, or -1 if it cannot be encoded.
func RuneLen(r rune) int {
	switch {
	case !ValidRune(r):
		return -1
	case r < RuneSelf:
		return 1
	case r < 0x800:
		return 2
	case r < 0x10000:
		return 3
	}
	return 4
}

// AppendRune adds the bytes of r to p.
func AppendRune(p []byte, r rune) []byte {
	if uint32(r) < RuneSelf {
		return append(p, byte(r))
	}
	return append(p, string(r)...)
}

// EncodeRune writes the bytes of r at the start of p, and returns how many there are.
func EncodeRune(p []byte, r rune) int {
	bytes := string(r)
	_ = p[len(bytes)-1]
	return copy(p, bytes)
}

// FullRune reports whether more bytes could not change what DecodeRune makes of p.
func FullRune(p []byte) bool { return FullRuneInString(string(p[:min(len(p), UTFMax)])) }

// FullRuneInString is FullRune for a string.
func FullRuneInString(s string) bool {
	s = s[:min(len(s), UTFMax)]
	// Each unfinished character can be finished in one of these two ways.
	_, low := DecodeRuneInString(s + "\x80\x80\x80")
	_, high := DecodeRuneInString(s + "\xBF\xBF\xBF")
	return max(low, high) <= len(s)
}
