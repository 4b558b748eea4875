// Package bytes does for byte slices what package strings does for strings.
package bytes

import (
	"internal/text"
	"strings"
)

func view(b []byte) string { return text.View(b) }

// within returns the part of whole that a piece of its view stands for.
func within(whole []byte, piece string) []byte {
	if piece == "" {
		return nil
	}
	return whole[text.Offset(whole, piece):][:len(piece)]
}

func allWithin(whole []byte, pieces []string) [][]byte {
	if pieces == nil {
		return nil
	}
	parts := make([][]byte, len(pieces))
	for i, piece := range pieces {
		if parts[i] = []byte{}; piece != "" {
			parts[i] = within(whole, piece)[:len(piece):len(piece)]
		}
	}
	return parts
}

// Equal reports whether a and b hold the same bytes.
func Equal(a, b []byte) bool { return view(a) == view(b) }

// Clone returns a copy of b, which is nil if b is.
func Clone(b []byte) []byte { return append(b[:0:0], b...) }

// Runes returns the characters of s.
func Runes(s []byte) []rune { return []rune(view(s)) }

// Join returns the elements of s in a row, with sep between them.
func Join(s [][]byte, sep []byte) []byte {
	joined := []byte{}
	for i, part := range s {
		if i > 0 {
			joined = append(joined, sep...)
		}
		joined = append(joined, part...)
	}
	return joined
}

// Cut returns what comes before and after the first sep, and whether there is one.
func Cut(s, sep []byte) (before, after []byte, found bool) {
	at := Index(s, sep)
	if at < 0 {
		return s, nil, false
	}
	return s[:at], s[at+len(sep):], true
}

// CutPrefix returns s without prefix, and whether it had it.
func CutPrefix(s, prefix []byte) (after []byte, found bool) {
	return TrimPrefix(s, prefix), HasPrefix(s, prefix)
}

// CutSuffix returns s without suffix, and whether it had it.
func CutSuffix(s, suffix []byte) (before []byte, found bool) {
	return TrimSuffix(s, suffix), HasSuffix(s, suffix)
}

// TrimPrefix returns s without prefix, if it has it.
func TrimPrefix(s, prefix []byte) []byte {
	return s[len(s)-len(strings.TrimPrefix(view(s), view(prefix))):]
}

// TrimSuffix returns s without suffix, if it has it.
func TrimSuffix(s, suffix []byte) []byte { return s[:len(strings.TrimSuffix(view(s), view(suffix)))] }

// Index is strings.Index for bytes.
func Index(s, sep []byte) int { return strings.Index(view(s), view(sep)) }

// LastIndex is strings.LastIndex for bytes.
func LastIndex(s, sep []byte) int { return strings.LastIndex(view(s), view(sep)) }

// Count is strings.Count for bytes.
func Count(s, sep []byte) int { return strings.Count(view(s), view(sep)) }

// Compare is strings.Compare for bytes.
func Compare(s, sep []byte) int { return strings.Compare(view(s), view(sep)) }

// Contains is strings.Contains for bytes.
func Contains(s, other []byte) bool { return strings.Contains(view(s), view(other)) }

// HasPrefix is strings.HasPrefix for bytes.
func HasPrefix(s, other []byte) bool { return strings.HasPrefix(view(s), view(other)) }

// HasSuffix is strings.HasSuffix for bytes.
func HasSuffix(s, other []byte) bool { return strings.HasSuffix(view(s), view(other)) }

// EqualFold is strings.EqualFold for bytes.
func EqualFold(s, other []byte) bool { return strings.EqualFold(view(s), view(other)) }

// IndexByte is strings.IndexByte for bytes.
func IndexByte(s []byte, c byte) int { return strings.IndexByte(view(s), c) }

// LastIndexByte is strings.LastIndexByte for bytes.
func LastIndexByte(s []byte, c byte) int { return strings.LastIndexByte(view(s), c) }

// IndexRune is strings.IndexRune for bytes.
func IndexRune(s []byte, r rune) int { return strings.IndexRune(view(s), r) }

// ContainsRune is strings.ContainsRune for bytes.
func ContainsRune(s []byte, r rune) bool { return strings.ContainsRune(view(s), r) }

// IndexAny is strings.IndexAny for bytes.
func IndexAny(s []byte, chars string) int { return strings.IndexAny(view(s), chars) }

// LastIndexAny is strings.LastIndexAny for bytes.
func LastIndexAny(s []byte, chars string) int { return strings.LastIndexAny(view(s), chars) }

// ContainsAny is strings.ContainsAny for bytes.
func ContainsAny(s []byte, chars string) bool { return strings.ContainsAny(view(s), chars) }

// IndexFunc is strings.IndexFunc for bytes.
func IndexFunc(s []byte, f func(rune) bool) int { return strings.IndexFunc(view(s), f) }

// LastIndexFunc is strings.LastIndexFunc for bytes.
func LastIndexFunc(s []byte, f func(rune) bool) int { return strings.LastIndexFunc(view(s), f) }

// ContainsFunc is strings.ContainsFunc for bytes.
func ContainsFunc(s []byte, f func(rune) bool) bool { return strings.ContainsFunc(view(s), f) }

// ToUpper is strings.ToUpper for bytes.
func ToUpper(s []byte) []byte { return []byte(strings.ToUpper(view(s))) }

// ToLower is strings.ToLower for bytes.
func ToLower(s []byte) []byte { return []byte(strings.ToLower(view(s))) }

// ToTitle is strings.ToTitle for bytes.
func ToTitle(s []byte) []byte { return []byte(strings.ToTitle(view(s))) }

// Repeat is strings.Repeat for bytes.
func Repeat(s []byte, count int) []byte { return []byte(strings.Repeat(view(s), count)) }

// Replace is strings.Replace for bytes.
func Replace(s, old, new []byte, n int) []byte {
	return []byte(strings.Replace(view(s), view(old), view(new), n))
}

// ReplaceAll is strings.ReplaceAll for bytes.
func ReplaceAll(s, old, new []byte) []byte {
	return []byte(strings.ReplaceAll(view(s), view(old), view(new)))
}

// Map is strings.Map for bytes.
func Map(mapping func(rune) rune, s []byte) []byte { return []byte(strings.Map(mapping, view(s))) }

// TrimSpace is strings.TrimSpace for bytes.
func TrimSpace(s []byte) []byte { return within(s, strings.TrimSpace(view(s))) }

// Trim is strings.Trim for bytes.
func Trim(s []byte, cutset string) []byte { return within(s, strings.Trim(view(s), cutset)) }

// TrimLeft is strings.TrimLeft for bytes.
func TrimLeft(s []byte, cutset string) []byte { return within(s, strings.TrimLeft(view(s), cutset)) }

// TrimRight is strings.TrimRight for bytes.
func TrimRight(s []byte, cutset string) []byte { return within(s, strings.TrimRight(view(s), cutset)) }

// TrimFunc is strings.TrimFunc for bytes.
func TrimFunc(s []byte, f func(rune) bool) []byte { return within(s, strings.TrimFunc(view(s), f)) }

// TrimLeftFunc is strings.TrimLeftFunc for bytes.
func TrimLeftFunc(s []byte, f func(rune) bool) []byte {
	return within(s, strings.TrimLeftFunc(view(s), f))
}

// TrimRightFunc is strings.TrimRightFunc for bytes.
func TrimRightFunc(s []byte, f func(rune) bool) []byte {
	return within(s, strings.TrimRightFunc(view(s), f))
}

// Split is strings.Split for bytes.
func Split(s, sep []byte) [][]byte { return allWithin(s, strings.Split(view(s), view(sep))) }

// SplitAfter is strings.SplitAfter for bytes.
func SplitAfter(s, sep []byte) [][]byte { return allWithin(s, strings.SplitAfter(view(s), view(sep))) }

// SplitN is strings.SplitN for bytes.
func SplitN(s, sep []byte, n int) [][]byte {
	return allWithin(s, strings.SplitN(view(s), view(sep), n))
}

// Fields is strings.Fields for bytes.
func Fields(s []byte) [][]byte { return allWithin(s, strings.Fields(view(s))) }

// FieldsFunc is strings.FieldsFunc for bytes.
func FieldsFunc(s []byte, f func(rune) bool) [][]byte {
	return allWithin(s, strings.FieldsFunc(view(s), f))
}
