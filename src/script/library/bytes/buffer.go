package bytes

import (
	"internal/text"
	"io"
	"unicode/utf8"
)

// Buffer is a queue of bytes, written at one end and read at the other. The zero value is empty.
type Buffer struct {
	buf []byte
	off int // the bytes before this have been read
}

// NewBuffer returns a Buffer that holds buf, and takes its memory over.
func NewBuffer(buf []byte) *Buffer { return &Buffer{buf: buf} }

// NewBufferString returns a Buffer that holds s.
func NewBufferString(s string) *Buffer { return NewBuffer([]byte(s)) }

// Bytes returns the unread bytes, which are valid until the buffer next changes.
func (b *Buffer) Bytes() []byte { return b.buf[b.off:] }

// String returns the unread bytes.
func (b *Buffer) String() string {
	if b == nil {
		return "<nil>"
	}
	return string(b.Bytes())
}

// Len returns the number of unread bytes.
func (b *Buffer) Len() int { return len(b.buf) - b.off }

// Cap returns the size of the buffer's memory.
func (b *Buffer) Cap() int { return cap(b.buf) }

// Reset empties the buffer, and keeps its memory.
func (b *Buffer) Reset() { b.buf, b.off = b.buf[:0], 0 }

// Truncate keeps only the first n unread bytes.
func (b *Buffer) Truncate(n int) {
	if n < 0 || n > b.Len() {
		panic("bytes.Buffer: truncation out of range")
	}
	b.buf = b.buf[:b.off+n]
}

// Grow makes room for n more bytes.
func (b *Buffer) Grow(n int) {
	if n < 0 {
		panic("bytes.Buffer.Grow: negative count")
	} else if n > cap(b.buf)-len(b.buf) {
		b.buf, b.off = append(make([]byte, 0, max(2*b.Len()+n, 64)), b.Bytes()...), 0
	}
}

// Write adds p.
func (b *Buffer) Write(p []byte) (n int, err error) { return b.WriteString(view(p)) }

// WriteString adds s.
func (b *Buffer) WriteString(s string) (n int, err error) {
	b.Grow(len(s))
	b.buf = append(b.buf, s...)
	return len(s), nil
}

// WriteByte adds c.
func (b *Buffer) WriteByte(c byte) error {
	b.Grow(1)
	b.buf = append(b.buf, c)
	return nil
}

// WriteRune adds the bytes of r.
func (b *Buffer) WriteRune(r rune) (n int, err error) { return b.WriteString(string(r)) }

// Next takes up to n bytes.
func (b *Buffer) Next(n int) []byte {
	taken := b.Bytes()[:min(n, b.Len())]
	b.off += len(taken)
	return taken
}

// Read moves bytes into p.
func (b *Buffer) Read(p []byte) (n int, err error) {
	if b.Len() == 0 && len(p) > 0 {
		return 0, io.EOF
	}
	return copy(p, b.Next(len(p))), nil
}

// ReadByte takes a byte.
func (b *Buffer) ReadByte() (byte, error) {
	if b.Len() == 0 {
		return 0, io.EOF
	}
	return b.Next(1)[0], nil
}

// ReadRune takes a character.
func (b *Buffer) ReadRune() (r rune, size int, err error) {
	if b.Len() == 0 {
		return 0, 0, io.EOF
	}
	r, size = utf8.DecodeRune(b.Bytes())
	b.off += size
	return r, size, nil
}

// ReadBytes takes the bytes up to and including delim, or else all of them with io.EOF.
func (b *Buffer) ReadBytes(delim byte) (line []byte, err error) {
	if at := IndexByte(b.Bytes(), delim); at >= 0 {
		return Clone(b.Next(at + 1)), nil
	}
	return append(line, b.Next(b.Len())...), io.EOF
}

// ReadString is ReadBytes for a string.
func (b *Buffer) ReadString(delim byte) (line string, err error) {
	taken, err := b.ReadBytes(delim)
	return view(taken), err
}

// ReadFrom adds all that can be read from r.
func (b *Buffer) ReadFrom(r io.Reader) (n int64, err error) { return io.Copy(b, r) }

// WriteTo moves the unread bytes to w.
func (b *Buffer) WriteTo(w io.Writer) (n int64, err error) { return io.Copy(w, b) }

type cursor = text.Cursor

// Reader reads from a copy of some bytes.
type Reader struct{ cursor }

// NewReader returns a Reader at the start of b.
func NewReader(b []byte) *Reader { return &Reader{text.At(string(b))} }
