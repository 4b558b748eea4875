// Package loose reads and prints values of any type, as Groot's scripts do.
package loose

import (
	"fmt"
	"strconv"
	"strings"
)

// Number returns an int or a float as a float.
func Number(value any) (n float64, ok bool) {
	switch v := value.(type) {
	case float64:
		return v, true
	case int:
		return float64(v), true
	case float32:
		return float64(v), true
	case int64:
		return float64(v), true
	case int32:
		return float64(v), true
	case uint8:
		return float64(v), true
	case uint32:
		return float64(v), true
	case uint64:
		return float64(v), true
	case uint:
		return float64(v), true
	}
	return 0, false
}

func list[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = Text(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// Text prints a value: a float with no exponent, and a slice with commas.
func Text(value any) string {
	switch v := value.(type) {
	case nil:
		return "nil"
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []float64:
		return list(v)
	case [][]float64:
		return list(v)
	case []int:
		return list(v)
	case []string:
		return list(v)
	case []bool:
		return list(v)
	case []any:
		return list(v)
	}
	return strings.TrimPrefix(fmt.Sprint(value), "&")
}

// Join prints values with spaces between them.
func Join(values []any) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = Text(value)
	}
	return strings.Join(texts, " ")
}
