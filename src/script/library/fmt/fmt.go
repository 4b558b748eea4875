// Package fmt writes values as text, and reads them back.
package fmt

import (
	"errors"
	"io"
)

// Stringer is a value that chooses its own text.
type Stringer interface{ String() string }

// GoStringer is a value that chooses its own text for %#v.
type GoStringer interface{ GoString() string }

// Formatter is a value that handles every verb itself.
type Formatter interface{ Format(f State, verb rune) }

// State is where a Formatter writes, and tells it how the verb was written.
type State interface {
	Write(b []byte) (n int, err error)
	Width() (wid int, ok bool)
	Precision() (prec int, ok bool)
	Flag(c int) bool
}

const (
	modePrint = iota
	modeLine
	modeFormat
	modeError
)

// These natives learn from the type of formatter which values to hand to call. In modeError,
// render counts in wrapped how many %w verbs took each argument.
func render(mode int, format string, a []any, formatter any, call formatCall, wrapped []int) string
func emit(mode int, format string, a []any, formatter any, call formatCall) int

func toString(mode int, format string, a []any) string {
	return render(mode, format, a, (*Formatter)(nil), callFormat, nil)
}

func toOutput(mode int, format string, a []any) (int, error) {
	return emit(mode, format, a, (*Formatter)(nil), callFormat), nil
}

// Print writes its operands to standard output, with a space where neither neighbour is a string.
func Print(a ...any) (n int, err error) { return toOutput(modePrint, "", a) }

// Println writes its operands to standard output with spaces between, then a newline.
func Println(a ...any) (n int, err error) { return toOutput(modeLine, "", a) }

// Printf writes format to standard output, with each verb replaced by an operand.
func Printf(format string, a ...any) (n int, err error) { return toOutput(modeFormat, format, a) }

// Sprint returns what Print would write.
func Sprint(a ...any) string { return toString(modePrint, "", a) }

// Sprintln returns what Println would write.
func Sprintln(a ...any) string { return toString(modeLine, "", a) }

// Sprintf returns what Printf would write.
func Sprintf(format string, a ...any) string { return toString(modeFormat, format, a) }

// Append adds to b what Print would write.
func Append(b []byte, a ...any) []byte { return append(b, Sprint(a...)...) }

// Appendln adds to b what Println would write.
func Appendln(b []byte, a ...any) []byte { return append(b, Sprintln(a...)...) }

// Appendf adds to b what Printf would write.
func Appendf(b []byte, format string, a ...any) []byte { return append(b, Sprintf(format, a...)...) }

// Fprint is Print to w.
func Fprint(w io.Writer, a ...any) (n int, err error) { return w.Write([]byte(Sprint(a...))) }

// Fprintln is Println to w.
func Fprintln(w io.Writer, a ...any) (n int, err error) { return w.Write([]byte(Sprintln(a...))) }

// Fprintf is Printf to w.
func Fprintf(w io.Writer, format string, a ...any) (n int, err error) {
	return w.Write([]byte(Sprintf(format, a...)))
}

// Errorf returns an error with the text of Sprintf, which wraps the operand of each %w.
func Errorf(format string, a ...any) error {
	wrapped := make([]int, len(a))
	text := render(modeError, format, a, (*Formatter)(nil), callFormat, wrapped)
	var errs []error
	var last error
	verbs := 0
	for i, count := range wrapped {
		verbs += count
		if err, ok := a[i].(error); ok && count > 0 {
			errs, last = append(errs, err), err
		}
	}
	switch verbs {
	case 0:
		return errors.New(text)
	case 1:
		return &wrapError{text, last}
	}
	return &wrapErrors{text, errs}
}

type wrapError struct {
	msg string
	err error
}

func (e *wrapError) Error() string { return e.msg }
func (e *wrapError) Unwrap() error { return e.err }

type wrapErrors struct {
	msg  string
	errs []error
}

func (e *wrapErrors) Error() string   { return e.msg }
func (e *wrapErrors) Unwrap() []error { return e.errs }

// The bits of state.flags: one for each of these characters, then two more.
const (
	flagCharacters = "+-# 0+#"
	flagWidth      = 1 << 7
	flagPrecision  = 1 << 8
)

type state struct {
	text                    []byte
	flags, width, precision int
}

type formatCall = func(value any, verb rune, flags, width, precision int) string

func callFormat(value any, verb rune, flags, width, precision int) string {
	s := &state{nil, flags, width, precision}
	value.(Formatter).Format(s, verb)
	return string(s.text)
}

func (s *state) Width() (int, bool)     { return s.width, s.flags&flagWidth != 0 }
func (s *state) Precision() (int, bool) { return s.precision, s.flags&flagPrecision != 0 }

func (s *state) Write(b []byte) (int, error) {
	s.text = append(s.text, b...)
	return len(b), nil
}

func (s *state) Flag(c int) bool {
	for i, flag := range flagCharacters {
		if int(flag) == c && s.flags>>i&1 != 0 {
			return true
		}
	}
	return false
}

// FormatString spells the verb that a Formatter was called for, with its flags.
func FormatString(state State, verb rune) string {
	text := "%"
	for _, flag := range " +-#0" {
		if state.Flag(int(flag)) {
			text += string(flag)
		}
	}
	if width, ok := state.Width(); ok {
		text += Sprint(width)
	}
	if precision, ok := state.Precision(); ok {
		text += Sprint(".", precision)
	}
	return text + string(verb)
}
