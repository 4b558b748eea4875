package fmt

import (
	"errors"
	"io"
)

// scanOperand reads from the start of text into what target points at.
func scanOperand(text string, verb rune, target any) (used int, fault string)
func isSpace(r rune) bool

type scanner struct {
	rest string
	err  error
}

func (s *scanner) fail(cause string) bool {
	s.err = errors.New(cause)
	return false
}

func skipSpace(text string, newlines bool) string {
	for i, r := range text {
		if !isSpace(r) || r == '\n' && !newlines {
			return text[i:]
		}
	}
	return ""
}

// operand reads at most width characters, or any number if that is 0.
func (s *scanner) operand(target any, verb rune, width int, newlines bool) bool {
	if verb != 'c' {
		if s.rest = skipSpace(s.rest, newlines); s.rest != "" && s.rest[0] == '\n' {
			return s.fail("unexpected newline")
		}
	}
	text := s.rest
	if text == "" {
		s.err = io.EOF
		return false
	}
	for i := range text {
		if width--; width == -1 && i > 0 {
			text = text[:i]
		}
		if width < 0 {
			break
		}
	}
	used, fault := scanOperand(text, verb, target)
	s.rest = s.rest[used:]
	if fault == "EOF" {
		s.err = io.EOF
		return false
	}
	return fault == "" || s.fail(fault)
}

func scanList(text string, a []any, newlines bool) (n int, err error) {
	s := scanner{rest: text}
	for n < len(a) && s.operand(a[n], 'v', 0, newlines) {
		n++
	}
	if rest := skipSpace(s.rest, false); s.err == nil && !newlines && rest != "" && rest[0] != '\n' {
		s.fail("expected newline")
	}
	return n, s.err
}

// Sscan reads values that spaces or newlines separate, and returns how many it stored.
func Sscan(str string, a ...any) (n int, err error) { return scanList(str, a, true) }

// Sscanln is Sscan for values that make up one line.
func Sscanln(str string, a ...any) (n int, err error) { return scanList(str, a, false) }

// literal matches the start of a format, which is not a verb, and returns the rest of it.
func (s *scanner) literal(format string) string {
	rest, input := skipSpace(format, false), skipSpace(s.rest, false)
	switch {
	case rest != "" && rest[0] == '\n':
		if input != "" && input[0] != '\n' {
			s.fail("newline in format does not match input")
		}
		s.rest, rest = input[min(1, len(input)):], rest[1:]
		if after := skipSpace(rest, false); after != rest {
			s.rest, rest = skipSpace(s.rest, false), after
		}
	case rest != format:
		if s.rest != "" && s.rest[0] == '\n' {
			s.fail("newline in input does not match format")
		} else if s.rest != "" && input == s.rest {
			s.fail("expected space in input to match format")
		}
		s.rest = input
	case s.rest == "":
		s.err = io.ErrUnexpectedEOF
	case s.rest[0] != format[0]:
		s.fail("input does not match format")
	default:
		s.rest, rest = s.rest[1:], rest[1:]
	}
	return rest
}

// Sscanf reads values as format describes, and returns how many it stored.
func Sscanf(str, format string, a ...any) (n int, err error) {
	s := scanner{rest: str}
	for format != "" && s.err == nil {
		if format[0] != '%' {
			format = s.literal(format)
			continue
		}
		width, end := 0, 1
		for ; end < len(format) && format[end]-'0' < 10; end++ {
			width = width*10 + int(format[end]-'0')
		}
		switch {
		case end == len(format):
			return n, errors.New("missing verb: % at end of format string")
		case format[end] == '%':
			s.rest = skipSpace(s.rest, false)
			s.literal("%")
		case n == len(a):
			s.fail("too few operands for format '%" + format[end:] + "'")
		case s.operand(a[n], rune(format[end]), width, false):
			n++
		}
		format = format[end+1:]
	}
	if s.err == nil && n < len(a) {
		s.fail("too many operands")
	}
	return n, s.err
}

// readPiece reads one word, or else one line, a byte at a time so as to take nothing after it.
func readPiece(r io.Reader, isWord bool) string {
	var piece []byte
	for one := make([]byte, 1); ; {
		if n, _ := io.ReadFull(r, one); n == 0 {
			return string(piece)
		}
		if !isWord || one[0] > ' ' || !isSpace(rune(one[0])) {
			if piece = append(piece, one[0]); one[0] == '\n' {
				return string(piece)
			}
		} else if len(piece) > 0 {
			if back, ok := r.(interface{ UnreadByte() error }); ok {
				back.UnreadByte()
			}
			return string(piece)
		}
	}
}

// Fscan is Sscan from r. Each value uses up a whole word.
func Fscan(r io.Reader, a ...any) (n int, err error) {
	for ; n < len(a); n++ {
		if _, err = Sscan(readPiece(r, true), a[n]); err != nil {
			break
		}
	}
	return n, err
}

// Fscanln is Sscanln of the next line of r.
func Fscanln(r io.Reader, a ...any) (n int, err error) { return Sscanln(readPiece(r, false), a...) }

// Fscanf is Sscanf of the next line of r.
func Fscanf(r io.Reader, format string, a ...any) (n int, err error) {
	return Sscanf(readPiece(r, false), format, a...)
}
