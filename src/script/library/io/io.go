// Package io has the interfaces of things that bytes are read from and written to.
package io

import "errors"

var (
	// EOF says that there is no more input.
	EOF = errors.New("EOF")
	// ErrUnexpectedEOF says that the input ended in the middle of something.
	ErrUnexpectedEOF = errors.New("unexpected EOF")
	// ErrShortWrite says that a writer took fewer bytes than it was given.
	ErrShortWrite = errors.New("short write")
	// Discard is a Writer that keeps nothing.
	Discard Writer = discard{}
)

type (
	// Reader fills p with up to len(p) bytes.
	Reader interface {
		Read(p []byte) (n int, err error)
	}
	// Writer takes the bytes of p.
	Writer interface {
		Write(p []byte) (n int, err error)
	}
	// Closer has something to release.
	Closer interface{ Close() error }
	// StringWriter takes the bytes of a string.
	StringWriter interface {
		WriteString(s string) (n int, err error)
	}
	// ByteReader gives a byte at a time.
	ByteReader interface{ ReadByte() (byte, error) }
	// ByteWriter takes a byte at a time.
	ByteWriter interface{ WriteByte(c byte) error }
	// RuneReader gives a character at a time.
	RuneReader interface {
		ReadRune() (r rune, size int, err error)
	}
	// ReadWriter is a Reader and a Writer.
	ReadWriter interface {
		Reader
		Writer
	}
	// ReadCloser is a Reader and a Closer.
	ReadCloser interface {
		Reader
		Closer
	}
	// WriteCloser is a Writer and a Closer.
	WriteCloser interface {
		Writer
		Closer
	}
)

type discard struct{}

func (discard) Write(p []byte) (int, error) { return len(p), nil }

// WriteString writes s to w, without a copy if w is a StringWriter.
func WriteString(w Writer, s string) (n int, err error) {
	if direct, ok := w.(StringWriter); ok {
		return direct.WriteString(s)
	}
	return w.Write([]byte(s))
}

// ReadAll reads r to its end.
func ReadAll(r Reader) ([]byte, error) {
	all, chunk := []byte{}, make([]byte, 512)
	for {
		n, err := r.Read(chunk)
		all = append(all, chunk[:n]...)
		if err == EOF {
			return all, nil
		} else if err != nil {
			return all, err
		}
	}
}

// ReadFull fills buf from r.
func ReadFull(r Reader, buf []byte) (n int, err error) {
	for n < len(buf) && err == nil {
		var more int
		more, err = r.Read(buf[n:])
		n += more
	}
	if n == len(buf) {
		return n, nil
	} else if n > 0 && err == EOF {
		return n, ErrUnexpectedEOF
	}
	return n, err
}

// Copy writes to dst all that it can read from src.
func Copy(dst Writer, src Reader) (written int64, err error) {
	all, readErr := ReadAll(src)
	if len(all) == 0 {
		return 0, readErr
	}
	n, err := dst.Write(all)
	if err == nil {
		err = readErr
	}
	return int64(n), err
}

type multiWriter []Writer

func (all multiWriter) Write(p []byte) (int, error) {
	for _, w := range all {
		if n, err := w.Write(p); err != nil {
			return n, err
		} else if n < len(p) {
			return n, ErrShortWrite
		}
	}
	return len(p), nil
}

// MultiWriter returns a Writer that writes to each of writers in turn.
func MultiWriter(writers ...Writer) Writer { return append(multiWriter{}, writers...) }
