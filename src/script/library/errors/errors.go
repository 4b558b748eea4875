// Package errors makes errors, and searches the errors that they wrap.
package errors

type errorString struct{ s string }

func (e *errorString) Error() string { return e.s }

// New returns an error with this text, unequal to every other error.
func New(text string) error { return &errorString{text} }

// ErrUnsupported says that an operation cannot be done here.
var ErrUnsupported = New("unsupported operation")

// Unwrap returns the one error that err wraps, or nil.
func Unwrap(err error) error {
	if wrapper, ok := err.(interface{ Unwrap() error }); ok {
		return wrapper.Unwrap()
	}
	return nil
}

// search tries err and all that it wraps, depth first, until one matches.
func search(err error, matches func(error) bool) bool {
	for ; err != nil; err = Unwrap(err) {
		if matches(err) {
			return true
		}
		if wrapper, ok := err.(interface{ Unwrap() []error }); ok {
			for _, inner := range wrapper.Unwrap() {
				if search(inner, matches) {
					return true
				}
			}
		}
	}
	return false
}

func isComparable(value any) bool

// Is reports whether err, or an error that it wraps, equals target or has an Is method that agrees.
func Is(err, target error) bool {
	if err == nil || target == nil {
		return err == target
	}
	compares := isComparable(target)
	return search(err, func(err error) bool {
		if compares && err == target {
			return true
		}
		judge, ok := err.(interface{ Is(error) bool })
		return ok && judge.Is(target)
	})
}

// targetFault says what is wrong with a target of As, if anything.
func targetFault(target any) string

// assign stores err through the pointer target, if its type fits.
func assign(target any, err error) bool

// As finds the first error, in err and all that it wraps, that fits in *target, and stores it there.
func As(err error, target any) bool {
	if err == nil {
		return false
	}
	if fault := targetFault(target); fault != "" {
		panic(fault)
	}
	return search(err, func(err error) bool {
		if assign(target, err) {
			return true
		}
		judge, ok := err.(interface{ As(any) bool })
		return ok && judge.As(target)
	})
}

// AsType returns the first error of type E in err and all that it wraps.
func AsType[E error](err error) (E, bool) {
	var target E
	found := As(err, &target)
	return target, found
}

// Join returns an error that wraps those of errs that are not nil, or nil if all are.
func Join(errs ...error) error {
	var kept []error
	for _, err := range errs {
		if err != nil {
			kept = append(kept, err)
		}
	}
	if kept == nil {
		return nil
	}
	return &joinError{kept}
}

type joinError struct{ errs []error }

func (e *joinError) Unwrap() []error { return e.errs }

func (e *joinError) Error() string {
	text := []byte(e.errs[0].Error())
	for _, err := range e.errs[1:] {
		text = append(append(text, '\n'), err.Error()...)
	}
	return string(text)
}
