// Package unicode tells the classes and cases of characters.
package unicode

const (
	MaxRune         = '\U0010FFFF' // the last character
	ReplacementChar = '\uFFFD'     // what stands for a malformed one
	MaxASCII        = '\u007F'     // the last of ASCII
	MaxLatin1       = '\u00FF'     // the last of Latin-1
)

// The cases that To knows.
const (
	UpperCase = iota
	LowerCase
	TitleCase
	MaxCase
)

// RangeTable is a set of characters. The package's own tables leave R16 and R32 empty.
type RangeTable struct {
	R16         []Range16
	R32         []Range32
	LatinOffset int
	number      int // of a table that the engine holds
}

// Range16 is every Stride'th character from Lo to Hi.
type Range16 struct{ Lo, Hi, Stride uint16 }

// Range32 is a Range16 for any characters.
type Range32 struct{ Lo, Hi, Stride uint32 }

func (span Range32) has(r rune) bool {
	return span.Lo <= uint32(r) && uint32(r) <= span.Hi && (uint32(r)-span.Lo)%span.Stride == 0
}

func isIn(r rune, number int) bool

// Is reports whether r is in the table.
func Is(rangeTab *RangeTable, r rune) bool {
	for _, span := range rangeTab.R16 {
		if (Range32{uint32(span.Lo), uint32(span.Hi), uint32(span.Stride)}).has(r) {
			return true
		}
	}
	for _, span := range rangeTab.R32 {
		if span.has(r) {
			return true
		}
	}
	return isIn(r, rangeTab.number)
}

// In reports whether r is in any of the tables.
func In(r rune, ranges ...*RangeTable) bool {
	for _, table := range ranges {
		if Is(table, r) {
			return true
		}
	}
	return false
}

// IsOneOf is In with the tables first.
func IsOneOf(ranges []*RangeTable, r rune) bool { return In(r, ranges...) }

// IsLetter reports whether r is a letter.
func IsLetter(r rune) bool

// IsDigit reports whether r is a decimal digit.
func IsDigit(r rune) bool

// IsSpace reports whether r is white space.
func IsSpace(r rune) bool

// IsPrint reports whether r is a letter, mark, number, punctuation, symbol or the ASCII space.
func IsPrint(r rune) bool

// IsGraphic is IsPrint with the other spaces too.
func IsGraphic(r rune) bool

// IsControl reports whether r is a control character.
func IsControl(r rune) bool { return isIn(r, Cc.number) }

// IsUpper reports whether r is an upper-case letter.
func IsUpper(r rune) bool { return isIn(r, Lu.number) }

// IsLower reports whether r is a lower-case letter.
func IsLower(r rune) bool { return isIn(r, Ll.number) }

// IsTitle reports whether r is a title-case letter.
func IsTitle(r rune) bool { return isIn(r, Lt.number) }

// IsMark reports whether r is a mark, such as an accent.
func IsMark(r rune) bool { return isIn(r, M.number) }

// IsNumber reports whether r is a digit or another sign for a number.
func IsNumber(r rune) bool { return isIn(r, N.number) }

// IsPunct reports whether r is punctuation.
func IsPunct(r rune) bool { return isIn(r, P.number) }

// IsSymbol reports whether r is a symbol.
func IsSymbol(r rune) bool { return isIn(r, S.number) }

// ToUpper returns r in upper case.
func ToUpper(r rune) rune

// ToLower returns r in lower case.
func ToLower(r rune) rune

// ToTitle returns r in title case.
func ToTitle(r rune) rune

// SimpleFold returns the next, in a ring, of the characters that differ from r only in case.
func SimpleFold(r rune) rune

// To returns r in UpperCase, LowerCase or TitleCase.
func To(letterCase int, r rune) rune {
	switch letterCase {
	case UpperCase:
		return ToUpper(r)
	case LowerCase:
		return ToLower(r)
	case TitleCase:
		return ToTitle(r)
	}
	return ReplacementChar
}
