package strings

import (
	"iter"
	"unicode"
	"unicode/utf8"
)

func fillPieces(pieces []string, s, sep string, keepSep bool)
func fillFields(fields []string, s string) (count int)

func split(s, sep string, most int, keepSep bool) []string {
	if most == 0 {
		return nil
	}
	count := Count(s, sep) + 1
	if sep == "" {
		count -= 2
	}
	if most > 0 {
		count = min(count, most)
	}
	pieces := make([]string, count)
	if count > 0 {
		fillPieces(pieces, s, sep, keepSep)
	}
	return pieces
}

// Split returns the pieces of s between each sep, or its characters if sep is empty.
func Split(s, sep string) []string { return split(s, sep, -1, false) }

// SplitN is Split into at most n pieces, or any number if n is negative.
func SplitN(s, sep string, n int) []string { return split(s, sep, n, false) }

// SplitAfter is Split with each sep left at the end of its piece.
func SplitAfter(s, sep string) []string { return split(s, sep, -1, true) }

// SplitAfterN is SplitN with each sep left at the end of its piece.
func SplitAfterN(s, sep string, n int) []string { return split(s, sep, n, true) }

// Fields returns the runs of s that white space separates.
func Fields(s string) []string {
	fields := make([]string, fillFields(nil, s))
	fillFields(fields, s)
	return fields
}

// FieldsFunc returns the runs of s that characters which satisfy f separate.
func FieldsFunc(s string, f func(rune) bool) []string {
	fields := []string{}
	for field := range FieldsFuncSeq(s, f) {
		fields = append(fields, field)
	}
	return fields[:len(fields):len(fields)]
}

// FieldsSeq yields what Fields returns.
func FieldsSeq(s string) iter.Seq[string] { return FieldsFuncSeq(s, unicode.IsSpace) }

// FieldsFuncSeq yields what FieldsFunc returns.
func FieldsFuncSeq(s string, f func(rune) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := -1
		for i, r := range s {
			if separates := f(r); !separates && start < 0 {
				start = i
			} else if separates && start >= 0 {
				if !yield(s[start:i]) {
					return
				}
				start = -1
			}
		}
		if start >= 0 {
			yield(s[start:])
		}
	}
}

// splitSeq leaves the first kept bytes of each sep on its piece.
func splitSeq(s, sep string, kept int, yieldsEmptyLast bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for s != "" {
			end := Index(s, sep)
			if end < 0 {
				break
			} else if sep == "" {
				_, end = utf8.DecodeRuneInString(s)
			}
			piece := s[:end+kept]
			if s = s[end+len(sep):]; !yield(piece) {
				return
			}
		}
		if s != "" || yieldsEmptyLast {
			yield(s)
		}
	}
}

// SplitSeq yields what Split returns, once.
func SplitSeq(s, sep string) iter.Seq[string] { return splitSeq(s, sep, 0, sep != "") }

// SplitAfterSeq yields what SplitAfter returns, once.
func SplitAfterSeq(s, sep string) iter.Seq[string] { return splitSeq(s, sep, len(sep), sep != "") }

// Lines yields the lines of s with their newlines, once.
func Lines(s string) iter.Seq[string] { return splitSeq(s, "\n", 1, false) }
