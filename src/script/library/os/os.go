// Package os has a program's two output streams, and its end. A script sees no files, clock or
// environment, since those would make a game play differently from one run to the next.
package os

// File is an output stream.
type File struct{ isErrors bool }

var (
	// Stdout is where fmt.Print writes.
	Stdout = &File{}
	// Stderr is for complaints.
	Stderr = &File{true}
)

func write(text string, toErrors bool)

// Write sends b.
func (f *File) Write(b []byte) (n int, err error) { return f.WriteString(string(b)) }

// WriteString sends s.
func (f *File) WriteString(s string) (n int, err error) {
	write(s, f.isErrors)
	return len(s), nil
}

// Exit ends the program at once with this status; no deferred call runs.
func Exit(code int)
