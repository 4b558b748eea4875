// Package strings searches, splits and changes UTF-8 text.
package strings

import (
	"internal/text"
	"unicode"
	"unicode/utf8"
)

// Index returns where substr first occurs in s, or -1.
func Index(s, substr string) int

// IndexByte returns where c first occurs in s, or -1.
func IndexByte(s string, c byte) int

// LastIndex returns where substr last occurs in s, or -1.
func LastIndex(s, substr string) int

// LastIndexByte returns where c last occurs in s, or -1.
func LastIndexByte(s string, c byte) int { return LastIndex(s, text.View([]byte{c})) }

// Count returns how often substr occurs in s without overlap.
func Count(s, substr string) int

// skip drops the characters at one end of s for which being in set equals inSet.
func skip(s, set string, inSet, fromEnd bool) string

// IndexRune returns where r first occurs in s, or -1.
func IndexRune(s string, r rune) int {
	if uint32(r) < utf8.RuneSelf {
		return IndexByte(s, byte(r))
	} else if !utf8.ValidRune(r) {
		return -1
	}
	return IndexAny(s, string(r))
}

// IndexAny returns where one of chars first occurs in s, or -1.
func IndexAny(s, chars string) int { return startOfRest(s, skip(s, chars, false, false)) }

// LastIndexAny returns where one of chars last occurs in s, or -1.
func LastIndexAny(s, chars string) int { return startOfLast(skip(s, chars, false, true)) }

// IndexFunc returns where the first character that satisfies f is, or -1.
func IndexFunc(s string, f func(rune) bool) int { return startOfRest(s, skipLeft(s, f, false)) }

// LastIndexFunc returns where the last character that satisfies f is, or -1.
func LastIndexFunc(s string, f func(rune) bool) int { return startOfLast(skipRight(s, f, false)) }

func startOfRest(s, rest string) int {
	if rest == "" {
		return -1
	}
	return len(s) - len(rest)
}

func startOfLast(s string) int {
	_, size := utf8.DecodeLastRuneInString(s)
	return len(s) - max(size, 1)
}

func skipLeft(s string, f func(rune) bool, while bool) string {
	for i, r := range s {
		if f(r) != while {
			return s[i:]
		}
	}
	return ""
}

func skipRight(s string, f func(rune) bool, while bool) string {
	for s != "" {
		r, size := utf8.DecodeLastRuneInString(s)
		if f(r) != while {
			break
		}
		s = s[:len(s)-size]
	}
	return s
}

// Contains reports whether substr occurs in s.
func Contains(s, substr string) bool { return Index(s, substr) >= 0 }

// ContainsAny reports whether one of chars occurs in s.
func ContainsAny(s, chars string) bool { return IndexAny(s, chars) >= 0 }

// ContainsRune reports whether r occurs in s.
func ContainsRune(s string, r rune) bool { return IndexRune(s, r) >= 0 }

// ContainsFunc reports whether a character of s satisfies f.
func ContainsFunc(s string, f func(rune) bool) bool { return IndexFunc(s, f) >= 0 }

// HasPrefix reports whether s begins with prefix.
func HasPrefix(s, prefix string) bool { return len(prefix) <= len(s) && s[:len(prefix)] == prefix }

// HasSuffix reports whether s ends with suffix.
func HasSuffix(s, suffix string) bool {
	return len(suffix) <= len(s) && s[len(s)-len(suffix):] == suffix
}

// Compare returns -1, 0 or 1 as a is less than, equal to or greater than b.
func Compare(a, b string) int {
	if a == b {
		return 0
	} else if a < b {
		return -1
	}
	return 1
}

// EqualFold reports whether s and t differ at most in case.
func EqualFold(s, t string) bool

// Cut returns what comes before and after the first sep, and whether there is one.
func Cut(s, sep string) (before, after string, found bool) {
	at := Index(s, sep)
	if at < 0 {
		return s, "", false
	}
	return s[:at], s[at+len(sep):], true
}

// CutPrefix returns s without prefix, and whether it had it.
func CutPrefix(s, prefix string) (after string, found bool) {
	if HasPrefix(s, prefix) {
		return s[len(prefix):], true
	}
	return s, false
}

// CutSuffix returns s without suffix, and whether it had it.
func CutSuffix(s, suffix string) (before string, found bool) {
	if HasSuffix(s, suffix) {
		return s[:len(s)-len(suffix)], true
	}
	return s, false
}

// TrimPrefix returns s without prefix, if it has it.
func TrimPrefix(s, prefix string) string {
	s, _ = CutPrefix(s, prefix)
	return s
}

// TrimSuffix returns s without suffix, if it has it.
func TrimSuffix(s, suffix string) string {
	s, _ = CutSuffix(s, suffix)
	return s
}

// TrimSpace drops the white space at both ends of s.
func TrimSpace(s string) string

// Trim drops the characters of cutset at both ends of s.
func Trim(s, cutset string) string { return TrimLeft(TrimRight(s, cutset), cutset) }

// TrimLeft drops the characters of cutset at the start of s.
func TrimLeft(s, cutset string) string { return skip(s, cutset, true, false) }

// TrimRight drops the characters of cutset at the end of s.
func TrimRight(s, cutset string) string { return skip(s, cutset, true, true) }

// TrimFunc drops the characters that satisfy f at both ends of s.
func TrimFunc(s string, f func(rune) bool) string { return TrimRightFunc(TrimLeftFunc(s, f), f) }

// TrimLeftFunc drops the characters that satisfy f at the start of s.
func TrimLeftFunc(s string, f func(rune) bool) string { return skipLeft(s, f, true) }

// TrimRightFunc drops the characters that satisfy f at the end of s.
func TrimRightFunc(s string, f func(rune) bool) string { return skipRight(s, f, true) }

// Clone returns s in memory of its own, which lets a larger string that it was cut from go.
func Clone(s string) string { return repeat(s, 1) }

// Join returns elems in a row, with sep between them.
func Join(elems []string, sep string) string

func repeat(s string, count int) string

// Repeat returns count copies of s in a row.
func Repeat(s string, count int) string {
	if count < 0 {
		panic("strings: negative Repeat count")
	} else if s != "" && count > (1<<63-1)/len(s) {
		panic("strings: Repeat output length overflow")
	}
	return repeat(s, count)
}

// Replace changes the first n occurrences of old to new, or all of them if n is negative.
func Replace(s, old, new string, n int) string

// ReplaceAll changes every occurrence of old to new.
func ReplaceAll(s, old, new string) string { return Replace(s, old, new, -1) }

// ToUpper returns s in upper case.
func ToUpper(s string) string

// ToLower returns s in lower case.
func ToLower(s string) string

// ToTitle returns s with every letter in title case.
func ToTitle(s string) string

// Map replaces each character of s with what mapping returns, or drops it if that is negative.
func Map(mapping func(rune) rune, s string) string {
	mapped := make([]byte, 0, len(s))
	for _, r := range s {
		if r = mapping(r); r >= 0 {
			mapped = utf8.AppendRune(mapped, r)
		}
	}
	return text.View(mapped)
}

// Title returns s with the first letter of each word in title case.
func Title(s string) string {
	inWord := false
	return Map(func(r rune) rune {
		continues := inWord
		inWord = r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r > 0x7F && !unicode.IsSpace(r)
		if continues {
			return r
		}
		return unicode.ToTitle(r)
	}, s)
}

// ToValidUTF8 changes each run of malformed bytes in s to replacement.
func ToValidUTF8(s, replacement string) string {
	var valid []byte
	inRun := false
	for i, r := range s {
		malformed := r == utf8.RuneError && !HasPrefix(s[i:], "\uFFFD")
		if !malformed {
			valid = utf8.AppendRune(valid, r)
		} else if !inRun {
			valid = append(valid, replacement...)
		}
		inRun = malformed
	}
	return text.View(valid)
}
