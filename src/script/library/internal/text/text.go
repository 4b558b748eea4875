// Package text has what the library's packages for strings and bytes share.
package text

import (
	"errors"
	"io"
	"unicode/utf8"
)

// View returns b as a string without a copy, so b must not change while that is in use.
func View(b []byte) string

// Offset returns where part, which is not empty and lies in the memory of whole, begins.
func Offset(whole []byte, part string) int

// Cursor reads through a text. It has the methods that both packages' Readers offer.
type Cursor struct {
	text         string
	at, lastSize int
}

// At returns a Cursor at the start of text.
func At(text string) Cursor { return Cursor{text: text} }

// Len returns the number of bytes not yet read.
func (c *Cursor) Len() int { return len(c.text) - c.at }

// Size returns the length of the whole text.
func (c *Cursor) Size() int64 { return int64(len(c.text)) }

// Read moves the next bytes into b.
func (c *Cursor) Read(b []byte) (n int, err error) {
	if c.Len() == 0 {
		return 0, io.EOF
	}
	n = copy(b, c.text[c.at:])
	c.at, c.lastSize = c.at+n, 0
	return n, nil
}

// ReadByte takes the next byte.
func (c *Cursor) ReadByte() (byte, error) {
	if c.lastSize = 0; c.Len() == 0 {
		return 0, io.EOF
	}
	c.at++
	return c.text[c.at-1], nil
}

// ReadRune takes the next character.
func (c *Cursor) ReadRune() (r rune, size int, err error) {
	if c.lastSize = 0; c.Len() == 0 {
		return 0, 0, io.EOF
	}
	r, c.lastSize = utf8.DecodeRuneInString(c.text[c.at:])
	c.at += c.lastSize
	return r, c.lastSize, nil
}

// UnreadByte steps back a byte.
func (c *Cursor) UnreadByte() error { return c.stepBack(min(c.at, 1)) }

// UnreadRune takes back the ReadRune just made.
func (c *Cursor) UnreadRune() error { return c.stepBack(c.lastSize) }

func (c *Cursor) stepBack(size int) error {
	if size == 0 {
		return errors.New("nothing to unread")
	}
	c.at, c.lastSize = c.at-size, 0
	return nil
}

// WriteTo writes the bytes not yet read to w.
func (c *Cursor) WriteTo(w io.Writer) (int64, error) {
	n, err := io.WriteString(w, c.text[c.at:])
	c.at, c.lastSize = c.at+n, 0
	return int64(n), err
}
