// Package fmt is Groot's, whose verbs take a value of any type. What it lacks comes from Go's.
package fmt

import (
	"fmt"
	"strings"

	"pawl/groot/internal/loose"
)

func one(flags string, verb byte, value any) string {
	n, isNumber := loose.Number(value)
	_, isInt := value.(int)
	switch {
	case (verb == 'd' || verb == 'i') && isInt:
		return fmt.Sprintf(flags+"d", value)
	case (verb == 'd' || verb == 'i') && isNumber:
		return fmt.Sprintf(flags+"d", int(n))
	case strings.IndexByte("feg", verb) >= 0 && isNumber:
		return fmt.Sprintf(flags+string(rune(verb)), n)
	case strings.IndexByte("difsv", verb) >= 0:
		return fmt.Sprintf(flags+"s", loose.Text(value))
	}
	return fmt.Sprintf(flags+string(rune(verb)), value)
}

// Sprintf leaves a verb that has no value as it is, and ignores a value that has no verb.
func Sprintf(format string, values ...any) string {
	var out strings.Builder
	for {
		start := strings.IndexByte(format, '%')
		if start < 0 {
			break
		}
		end := len(format) - len(strings.TrimLeft(format[start+1:], "+-#0123456789."))
		if end == len(format) {
			break
		}
		out.WriteString(format[:start])
		switch verb := format[end]; {
		case verb == '%':
			out.WriteByte('%')
		case len(values) == 0 || verb|32 < 'a' || verb|32 > 'z':
			out.WriteString(format[start : end+1])
		default:
			out.WriteString(one(format[start:end], verb, values[0]))
			values = values[1:]
		}
		format = format[end+1:]
	}
	return out.String() + format
}

// Printf prints what Sprintf returns.
func Printf(format string, values ...any) { fmt.Print(Sprintf(format, values...)) }

// Println prints values after a mark.
func Println(values ...any) { fmt.Println("[fmt.Println]", loose.Join(values)) }
