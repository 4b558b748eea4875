package strings

import (
	"internal/text"
	"io"
	"unicode/utf8"
)

// Builder makes a string piece by piece. The zero value is empty; one in use must not be copied.
type Builder struct {
	addr *Builder // itself, since a copy could overwrite the bytes of strings already returned
	buf  []byte
}

func (b *Builder) own() {
	if b.addr != b {
		b.claim()
	}
}

func (b *Builder) claim() {
	if b.addr != nil {
		panic("strings: illegal use of non-zero Builder copied by value")
	}
	b.addr = b
}

// String returns what has been written.
func (b *Builder) String() string { return text.View(b.buf) }

// Len returns the number of bytes written.
func (b *Builder) Len() int { return len(b.buf) }

// Cap returns the number of bytes that there is room for.
func (b *Builder) Cap() int { return cap(b.buf) }

// Reset empties the builder.
func (b *Builder) Reset() { *b = Builder{} }

// Grow makes room for n more bytes.
func (b *Builder) Grow(n int) {
	b.own()
	if n < 0 {
		panic("strings.Builder.Grow: negative count")
	} else if n > cap(b.buf)-len(b.buf) {
		room := append([]byte(nil), make([]byte, 2*cap(b.buf)+n)...)
		b.buf = append(room[:0], b.buf...)
	}
}

// Write adds p.
func (b *Builder) Write(p []byte) (int, error) { return b.WriteString(text.View(p)) }

// WriteString adds s.
func (b *Builder) WriteString(s string) (int, error) {
	b.own()
	b.buf = append(b.buf, s...)
	return len(s), nil
}

// WriteByte adds c.
func (b *Builder) WriteByte(c byte) error {
	b.own()
	b.buf = append(b.buf, c)
	return nil
}

// WriteRune adds the bytes of r.
func (b *Builder) WriteRune(r rune) (int, error) {
	b.own()
	before := len(b.buf)
	b.buf = utf8.AppendRune(b.buf, r)
	return len(b.buf) - before, nil
}

// Replacer makes several replacements in one pass.
type Replacer struct {
	pairs    []string
	mayStart [256]bool // whether a match can begin with this byte
}

// NewReplacer takes pairs of old and new text. Where two match at one place, the earlier wins.
func NewReplacer(oldnew ...string) *Replacer {
	if len(oldnew)%2 != 0 {
		panic("strings.NewReplacer: odd argument count")
	}
	r := &Replacer{pairs: append([]string(nil), oldnew...)}
	for i := 0; i < len(oldnew); i += 2 {
		if old := oldnew[i]; old != "" {
			r.mayStart[old[0]] = true
			continue
		}
		for c := range r.mayStart {
			r.mayStart[c] = true
		}
	}
	return r
}

// match returns the index in pairs of the first old text that s begins with, or -1.
func (r *Replacer) match(s string, allowEmpty bool) int {
	for i := 0; i < len(r.pairs); i += 2 {
		if HasPrefix(s, r.pairs[i]) && (allowEmpty || r.pairs[i] != "") {
			return i
		}
	}
	return -1
}

// Replace returns s with the replacements made.
func (r *Replacer) Replace(s string) string {
	var out []byte
	copied, allowEmpty := 0, true
	for at := 0; at <= len(s); {
		pair := -1
		if at == len(s) || r.mayStart[s[at]] {
			pair = r.match(s[at:], allowEmpty)
		}
		if pair < 0 {
			at, allowEmpty = at+1, true
			continue
		}
		out = append(append(out, s[copied:at]...), r.pairs[pair+1]...)
		at += len(r.pairs[pair])
		copied, allowEmpty = at, r.pairs[pair] != ""
	}
	if out == nil {
		return s[copied:]
	}
	return text.View(append(out, s[copied:]...))
}

// WriteString writes s to w with the replacements made.
func (r *Replacer) WriteString(w io.Writer, s string) (n int, err error) {
	return io.WriteString(w, r.Replace(s))
}

type cursor = text.Cursor

// Reader reads from a string.
type Reader struct{ cursor }

// NewReader returns a Reader at the start of s.
func NewReader(s string) *Reader { return &Reader{text.At(s)} }

// Reset goes to the start of s.
func (r *Reader) Reset(s string) { r.cursor = text.At(s) }
