package main

import (
	"errors"
	"fmt"
)

type NotFound struct{ name string }

func (e *NotFound) Error() string { return e.name + " not found" }

var ErrLocked = errors.New("locked")

func open(name string) error {
	if name == "vault" {
		return fmt.Errorf("open %s: %w", name, ErrLocked)
	}
	return fmt.Errorf("open: %w", &NotFound{name})
}

func main() {
	for _, name := range []string{"vault", "attic"} {
		var missing *NotFound
		err := open(name)
		fmt.Println(err, errors.Is(err, ErrLocked), errors.As(err, &missing), missing != nil)
	}
}
