// Package bufio gathers small writes into large ones, and splits what is read into lines or words.
package bufio

import (
	"bytes"
	"io"
	"unicode"
	"unicode/utf8"
)

const defaultSize = 4096

// Writer holds what is written until it is full or flushed. After an error it takes no more.
type Writer struct {
	buf []byte
	to  io.Writer
	err error
}

// NewWriter returns a Writer to w.
func NewWriter(w io.Writer) *Writer { return NewWriterSize(w, defaultSize) }

// NewWriterSize returns a Writer to w that holds size bytes.
func NewWriterSize(w io.Writer, size int) *Writer {
	if size <= 0 {
		size = defaultSize
	}
	return &Writer{buf: make([]byte, 0, size), to: w}
}

// Reset forgets what is held and any error, and turns to w.
func (b *Writer) Reset(w io.Writer) { *b = *NewWriterSize(w, b.Size()) }

// Size returns how many bytes it can hold.
func (b *Writer) Size() int { return cap(b.buf) }

// Buffered returns how many bytes it holds.
func (b *Writer) Buffered() int { return len(b.buf) }

// Available returns how many more bytes it can hold.
func (b *Writer) Available() int { return cap(b.buf) - len(b.buf) }

func (b *Writer) send(p []byte) (n int) {
	if n, b.err = b.to.Write(p); n < len(p) && b.err == nil {
		b.err = io.ErrShortWrite
	}
	return n
}

// Flush writes out what is held.
func (b *Writer) Flush() error {
	if b.err == nil && len(b.buf) > 0 {
		b.buf = append(b.buf[:0], b.buf[b.send(b.buf):]...)
	}
	return b.err
}

// hold copies text in, and flushes when there is more than fits. If direct, a text that would
// fill the empty buffer goes straight through.
func hold[T string | []byte](b *Writer, text T, direct bool) (int, error) {
	rest := text
	for b.err == nil && len(rest) > 0 {
		taken := min(len(rest), b.Available())
		if direct && len(b.buf) == 0 && taken < len(rest) {
			rest = rest[b.send([]byte(rest)):]
			continue
		}
		b.buf = append(b.buf, rest[:taken]...)
		if rest = rest[taken:]; len(rest) > 0 {
			b.Flush()
		}
	}
	return len(text) - len(rest), b.err
}

// Write adds p.
func (b *Writer) Write(p []byte) (int, error) { return hold(b, p, true) }

// WriteString adds s.
func (b *Writer) WriteString(s string) (int, error) {
	_, direct := b.to.(io.StringWriter)
	return hold(b, s, direct)
}

// WriteRune adds the bytes of r.
func (b *Writer) WriteRune(r rune) (size int, err error) {
	if r >= utf8.RuneSelf && b.Available() < utf8.UTFMax {
		b.Flush()
	}
	return hold(b, string(r), false)
}

// WriteByte adds c.
func (b *Writer) WriteByte(c byte) error {
	if b.Available() == 0 {
		b.Flush()
	}
	if b.err == nil {
		b.buf = append(b.buf, c)
	}
	return b.err
}

// Reader adds reading by the byte, character or line to an io.Reader.
type Reader struct {
	from   io.Reader
	unread []byte
	err    error
}

// NewReader returns a Reader from rd.
func NewReader(rd io.Reader) *Reader { return &Reader{from: rd} }

// fill reads more, and reports whether it was able to try.
func (b *Reader) fill() bool {
	if b.err != nil {
		return false
	}
	held := len(b.unread)
	room := append(b.unread, make([]byte, max(held, defaultSize))...)
	n, err := b.from.Read(room[held:])
	b.unread, b.err = room[:held+n], err
	return true
}

// take returns up to n bytes, or the error that ended the input if there are none.
func (b *Reader) take(n int) (taken []byte, err error) {
	for len(b.unread) == 0 {
		if !b.fill() {
			return nil, b.err
		}
	}
	n = min(n, len(b.unread))
	taken, b.unread = b.unread[:n:n], b.unread[n:]
	return taken, nil
}

// Read moves bytes into p.
func (b *Reader) Read(p []byte) (n int, err error) {
	taken, err := b.take(len(p))
	return copy(p, taken), err
}

// ReadByte takes a byte.
func (b *Reader) ReadByte() (byte, error) {
	taken, err := b.take(1)
	if err != nil {
		return 0, err
	}
	return taken[0], nil
}

// ReadRune takes a character.
func (b *Reader) ReadRune() (r rune, size int, err error) {
	for len(b.unread) < utf8.UTFMax && b.fill() {
	}
	if r, size = utf8.DecodeRune(b.unread); size == 0 {
		return 0, 0, b.err
	}
	b.unread = b.unread[size:]
	return r, size, nil
}

// ReadBytes takes the bytes up to and including delim, or else all of them with an error.
func (b *Reader) ReadBytes(delim byte) ([]byte, error) {
	for {
		if at := bytes.IndexByte(b.unread, delim); at >= 0 {
			return b.take(at + 1)
		} else if !b.fill() {
			rest, _ := b.take(len(b.unread))
			return rest, b.err
		}
	}
}

// ReadString is ReadBytes for a string.
func (b *Reader) ReadString(delim byte) (string, error) {
	line, err := b.ReadBytes(delim)
	return string(line), err
}

// SplitFunc returns how much of data to use up and the token in it, or 0 and nil to ask for more.
type SplitFunc func(data []byte, atEOF bool) (advance int, token []byte, err error)

// Scanner reads tokens of any length, which are lines unless Split says otherwise.
type Scanner struct {
	input Reader
	split SplitFunc
	token []byte
}

// NewScanner returns a Scanner of r.
func NewScanner(r io.Reader) *Scanner { return &Scanner{input: Reader{from: r}, split: ScanLines} }

// Split chooses what a token is.
func (s *Scanner) Split(split SplitFunc) { s.split = split }

// Buffer does nothing, since a token may be of any length.
func (s *Scanner) Buffer(buf []byte, max int) {}

// Bytes returns the token that Scan found.
func (s *Scanner) Bytes() []byte { return s.token }

// Text returns the token that Scan found.
func (s *Scanner) Text() string { return string(s.token) }

// Err returns what stopped Scan, unless that was the end of the input.
func (s *Scanner) Err() error {
	if s.input.err == io.EOF {
		return nil
	}
	return s.input.err
}

// Scan finds the next token, and reports whether there was one.
func (s *Scanner) Scan() bool {
	in := &s.input
	for {
		advance, err := 0, error(nil)
		if s.token = nil; len(in.unread) > 0 || in.err != nil {
			advance, s.token, err = s.split(in.unread, in.err != nil)
		}
		if err != nil {
			in.unread, in.err, s.token = nil, err, nil
			return false
		}
		if in.unread = in.unread[advance:]; s.token != nil {
			return true
		} else if !in.fill() {
			return false
		}
	}
}

// ScanLines makes a token of each line, without its line ending.
func ScanLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	line, rest, found := bytes.Cut(data, []byte{'\n'})
	if len(data) == 0 || !found && !atEOF {
		return 0, nil, nil
	}
	return len(data) - len(rest), bytes.TrimSuffix(line, []byte{'\r'}), nil
}

// ScanWords makes a token of each run that white space separates.
func ScanWords(data []byte, atEOF bool) (advance int, token []byte, err error) {
	word := bytes.TrimLeftFunc(data, unicode.IsSpace)
	start := len(data) - len(word)
	if end := bytes.IndexFunc(word, unicode.IsSpace); end >= 0 {
		_, size := utf8.DecodeRune(word[end:])
		return start + end + size, word[:end], nil
	} else if atEOF {
		return len(data), word, nil
	}
	return start, nil, nil
}

// ScanRunes makes a token of each character.
func ScanRunes(data []byte, atEOF bool) (advance int, token []byte, err error) {
	r, size := utf8.DecodeRune(data)
	if size == 0 || !atEOF && !utf8.FullRune(data) {
		return 0, nil, nil
	}
	return size, []byte(string(r)), nil
}

// ScanBytes makes a token of each byte.
func ScanBytes(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if len(data) == 0 {
		return 0, nil, nil
	}
	return 1, data[:1], nil
}
