// Package runtime describes the panics that the language itself raises.
package runtime

// Error is the value of a run-time panic, such as an index out of range.
type Error interface {
	error
	RuntimeError()
}

type runtimeError string

func (e runtimeError) Error() string { return string(e) }
func (e runtimeError) RuntimeError() {}

// The compiler takes the selectors that natives call from these.
type (
	stringer   interface{ String() string }
	goStringer interface{ GoString() string }
)
