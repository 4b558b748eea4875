package strconv

import "unicode/utf8"

// Which characters stand for themselves between quotes.
const (
	printable = iota
	ascii
	graphic
)

func quote(s string, plain int) string
func quoteRune(r rune, plain int) string

// IsPrint is unicode.IsPrint.
func IsPrint(r rune) bool

// IsGraphic is unicode.IsGraphic.
func IsGraphic(r rune) bool

// CanBackquote reports whether s can be written as a raw string on one line.
func CanBackquote(s string) bool

// Quote returns s as a Go literal, with escapes for what is not printable.
func Quote(s string) string { return quote(s, printable) }

// AppendQuote adds to dst what Quote returns.
func AppendQuote(dst []byte, s string) []byte { return append(dst, Quote(s)...) }

// QuoteToASCII returns s as a Go literal, with escapes for what is not printable ASCII.
func QuoteToASCII(s string) string { return quote(s, ascii) }

// AppendQuoteToASCII adds to dst what QuoteToASCII returns.
func AppendQuoteToASCII(dst []byte, s string) []byte { return append(dst, QuoteToASCII(s)...) }

// QuoteToGraphic returns s as a Go literal, with escapes for what is not graphic.
func QuoteToGraphic(s string) string { return quote(s, graphic) }

// AppendQuoteToGraphic adds to dst what QuoteToGraphic returns.
func AppendQuoteToGraphic(dst []byte, s string) []byte { return append(dst, QuoteToGraphic(s)...) }

// QuoteRune returns r as a Go literal, with escapes for what is not printable.
func QuoteRune(r rune) string { return quoteRune(r, printable) }

// AppendQuoteRune adds to dst what QuoteRune returns.
func AppendQuoteRune(dst []byte, r rune) []byte { return append(dst, QuoteRune(r)...) }

// QuoteRuneToASCII returns r as a Go literal, with escapes for what is not printable ASCII.
func QuoteRuneToASCII(r rune) string { return quoteRune(r, ascii) }

// AppendQuoteRuneToASCII adds to dst what QuoteRuneToASCII returns.
func AppendQuoteRuneToASCII(dst []byte, r rune) []byte { return append(dst, QuoteRuneToASCII(r)...) }

// QuoteRuneToGraphic returns r as a Go literal, with escapes for what is not graphic.
func QuoteRuneToGraphic(r rune) string { return quoteRune(r, graphic) }

// AppendQuoteRuneToGraphic adds to dst what QuoteRuneToGraphic returns.
func AppendQuoteRuneToGraphic(dst []byte, r rune) []byte {
	return append(dst, QuoteRuneToGraphic(r)...)
}

// UnquoteChar reads one character or escape from s, which is inside this kind of quote.
func UnquoteChar(s string, quote byte) (value rune, multibyte bool, tail string, err error) {
	if s == "" || s == `\` || s[0] == quote && (quote == '"' || quote == '\'') {
		return 0, false, "", ErrSyntax
	} else if s[0] != '\\' {
		r, size := utf8.DecodeRuneInString(s)
		return r, r >= utf8.RuneSelf, s[size:], nil
	}
	letter := rune(s[1])
	for i, known := range "abtnvfr" {
		if letter == known {
			return '\a' + rune(i), false, s[2:], nil
		}
	}
	start, end, base, bits := 2, 4, 16, 8
	switch {
	case letter == '\\' || s[1] == quote && (quote == '"' || quote == '\''):
		return letter, false, s[2:], nil
	case letter == 'u':
		end, bits = 6, 21
	case letter == 'U':
		end, bits = 10, 21
	case letter != 'x':
		start, base = 1, 8
	}
	code, status := parseInteger(s[start:min(end, len(s))], base, bits, false)
	if end > len(s) || status != 0 || !utf8.ValidRune(rune(code)) {
		return 0, false, "", ErrSyntax
	}
	return rune(code), bits > 8, s[end:], nil
}

// readLiteral returns the value and size of the literal at the start of s; size 0 if there is none.
func readLiteral(s string) (value []byte, size int) {
	if s == "" || s[0] != '"' && s[0] != '\'' && s[0] != '`' {
		return nil, 0
	}
	mark, rest := s[0], s[1:]
	for count := 0; rest != ""; count++ {
		if rest[0] == mark {
			return value, len(s) - len(rest) + 1
		} else if mark == '`' {
			if rest[0] != '\r' {
				value = append(value, rest[0])
			}
			rest = rest[1:]
			continue
		}
		r, multibyte, tail, err := UnquoteChar(rest, mark)
		if err != nil || rest[0] == '\n' || mark == '\'' && count > 0 {
			break
		} else if multibyte {
			value = utf8.AppendRune(value, r)
		} else {
			value = append(value, byte(r))
		}
		rest = tail
	}
	return nil, 0
}

// Unquote returns the value of a Go string or character literal.
func Unquote(s string) (string, error) {
	if value, size := readLiteral(s); size > 0 && size == len(s) {
		return string(value), nil
	}
	return "", ErrSyntax
}

// QuotedPrefix returns the Go string or character literal at the start of s.
func QuotedPrefix(s string) (string, error) {
	if _, size := readLiteral(s); size > 0 {
		return s[:size], nil
	}
	return "", ErrSyntax
}
