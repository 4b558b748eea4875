// Package groot is the Groot engine's bindings, over package world. As in Groot, each takes any
// arguments: a number that is missing or of another type is 0, and a string is "".
package groot

import (
	"fmt"
	"strconv"
	"strings"

	"pawl/groot/internal/loose"
	"pawl/sound"
	"pawl/vec"
	"pawl/world"
)

type arguments []any

func (a arguments) numberOr(i int, fallback float64) float64 {
	if i < len(a) {
		if n, ok := loose.Number(a[i]); ok {
			return n
		}
	}
	return fallback
}

func (a arguments) number(i int) float64 { return a.numberOr(i, 0) }

func (a arguments) vector(i int) vec.V3 {
	return vec.V3{X: a.number(i), Y: a.number(i + 1), Z: a.number(i + 2)}
}

func (a arguments) text(i int) (s string) {
	if i < len(a) {
		s, _ = a[i].(string)
	}
	return s
}

func slice(v vec.V3) []float64 { return []float64{v.X, v.Y, v.Z} }

// Log prints its arguments.
func Log(a ...any) { fmt.Println("[GROOT LOG]:", loose.Join(a)) }

// Warn prints its arguments as a warning.
func Warn(a ...any) { fmt.Println("[GROOT WARN]:", loose.Join(a)) }

// Error prints its arguments as an error, and stops nothing.
func Error(a ...any) { fmt.Println("[GROOT ERROR]:", loose.Join(a)) }

// EmitEvent only logs a name and a number.
func EmitEvent(a ...any) {
	fmt.Printf("[GROOT EVENT] '%s' payload=%.2f\n", arguments(a).text(0), arguments(a).number(1))
}

func hasSound(file string) bool

// PlaySound logs a path, and plays the file if there is one.
func PlaySound(a ...any) {
	path := arguments(a).text(0)
	fmt.Printf("[GROOT SOUND] %s\n", path)
	if file := strings.TrimPrefix(path, "assets/"); hasSound(file) {
		sound.Play(file)
	}
}

var reported = map[string]bool{}

// A fault would otherwise be printed in every step.
func isNews(message string) bool {
	if reported[message] || len(reported) == 100 {
		return false
	}
	reported[message] = true
	return true
}

// The compiler puts calls of the rest into scripts.

func lastPanic() string

func guard() {
	if recover() == nil {
		return
	}
	if message := lastPanic(); isNews(message) {
		Error("entity", identify(world.Self()), "stopped at", message)
	}
}

func missing[T any](cause string) T { panic(cause) }

func text(value any) string { return loose.Text(value) }

func number(value any) float64 {
	n, _ := loose.Number(value)
	if s, ok := value.(string); ok {
		n, _ = strconv.ParseFloat(strings.TrimSpace(s), 64)
	}
	return n
}
