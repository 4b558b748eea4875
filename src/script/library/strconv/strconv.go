// Package strconv converts between values and their text.
package strconv

import "errors"

// IntSize is the number of bits in an int.
const IntSize = 64

var (
	// ErrSyntax says that a text is not written as its type is.
	ErrSyntax = errors.New("invalid syntax")
	// ErrRange says that a value does not fit in its type.
	ErrRange = errors.New("value out of range")
)

// NumError says which function failed on which text, and why.
type NumError struct {
	Func string
	Num  string
	Err  error
}

// Error returns all three in a line.
func (e *NumError) Error() string {
	return "strconv." + e.Func + ": parsing " + Quote(e.Num) + ": " + e.Err.Error()
}

// Unwrap returns the cause.
func (e *NumError) Unwrap() error { return e.Err }

// What the parsing natives return as a status.
const (
	parsed = iota
	malformed
	outOfRange
)

func parseInteger(s string, base, bits int, signed bool) (value uint64, status int)
func parseFloat(s string, bits int) (value float64, status int)
func formatInteger(value uint64, base int, signed bool) string
func formatFloat(value float64, format byte, precision, bits int) string

func failure(function, s string, status int) error {
	switch status {
	case parsed:
		return nil
	case malformed:
		return &NumError{function, s, ErrSyntax}
	}
	return &NumError{function, s, ErrRange}
}

func parse(function, s string, base, bits int, signed bool) (uint64, error) {
	if bits == 0 {
		bits = IntSize
	}
	if base < 0 || base == 1 || base > 36 {
		return 0, &NumError{function, s, errors.New("invalid base " + Itoa(base))}
	} else if bits < 0 || bits > 64 {
		return 0, &NumError{function, s, errors.New("invalid bit size " + Itoa(bits))}
	}
	value, status := parseInteger(s, base, bits, signed)
	return value, failure(function, s, status)
}

// Atoi reads a decimal int.
func Atoi(s string) (int, error) {
	value, status := parseInteger(s, 10, IntSize, true)
	return int(value), failure("Atoi", s, status)
}

// ParseInt reads an integer that fits in bitSize bits; base 0 follows the prefix, as Go source does.
func ParseInt(s string, base, bitSize int) (int64, error) {
	value, err := parse("ParseInt", s, base, bitSize, true)
	return int64(value), err
}

// ParseUint is ParseInt without a sign.
func ParseUint(s string, base, bitSize int) (uint64, error) {
	return parse("ParseUint", s, base, bitSize, false)
}

// ParseFloat returns the float of bitSize bits that is nearest to s.
func ParseFloat(s string, bitSize int) (float64, error) {
	value, status := parseFloat(s, bitSize)
	return value, failure("ParseFloat", s, status)
}

// ParseBool reads 1, t, T, true, True or TRUE, or the same forms of false.
func ParseBool(str string) (bool, error) {
	switch str {
	case "true", "True", "TRUE", "t", "T", "1":
		return true, nil
	case "false", "False", "FALSE", "f", "F", "0":
		return false, nil
	}
	return false, failure("ParseBool", str, malformed)
}

// Itoa writes i in decimal.
func Itoa(i int) string { return formatInteger(uint64(i), 10, true) }

func checkBase(base int) int {
	if base < 2 || base > 36 {
		panic("strconv: illegal AppendInt/FormatInt base")
	}
	return base
}

// FormatInt writes i in a base from 2 to 36.
func FormatInt(i int64, base int) string { return formatInteger(uint64(i), checkBase(base), true) }

// FormatUint writes i in a base from 2 to 36.
func FormatUint(i uint64, base int) string { return formatInteger(i, checkBase(base), false) }

// FormatBool returns "true" or "false".
func FormatBool(b bool) string {
	if b {
		return "true"
	}
	return "false"
}

// FormatFloat writes f as the verb fmt does; precision -1 is the fewest digits that read back as f.
func FormatFloat(f float64, fmt byte, prec, bitSize int) string {
	if bitSize != 32 && bitSize != 64 {
		panic("strconv: illegal AppendFloat/FormatFloat bitSize")
	}
	return formatFloat(f, fmt, prec, bitSize)
}

// FormatComplex writes c as (a+bi), with each part as FormatFloat does.
func FormatComplex(c complex128, fmt byte, prec, bitSize int) string {
	imaginary := FormatFloat(imag(c), fmt, prec, bitSize/2)
	if imaginary[0] != '-' && imaginary[0] != '+' {
		imaginary = "+" + imaginary
	}
	return "(" + FormatFloat(real(c), fmt, prec, bitSize/2) + imaginary + "i)"
}

// AppendInt adds to dst what FormatInt returns.
func AppendInt(dst []byte, i int64, base int) []byte { return append(dst, FormatInt(i, base)...) }

// AppendUint adds to dst what FormatUint returns.
func AppendUint(dst []byte, i uint64, base int) []byte { return append(dst, FormatUint(i, base)...) }

// AppendBool adds to dst what FormatBool returns.
func AppendBool(dst []byte, b bool) []byte { return append(dst, FormatBool(b)...) }

// AppendFloat adds to dst what FormatFloat returns.
func AppendFloat(dst []byte, f float64, fmt byte, prec, bitSize int) []byte {
	return append(dst, FormatFloat(f, fmt, prec, bitSize)...)
}
