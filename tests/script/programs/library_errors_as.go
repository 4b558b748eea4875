// As and AsType find errors by type.
package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
)

type coded struct {
	Code int
	Text string
}

func (c coded) Error() string { return c.Text }

func (coded) Timeout() bool { return true }

type pointed struct{ inner error }

func (p *pointed) Error() string { return "pointed" }

func (p *pointed) Unwrap() error { return p.inner }

func try(f func()) { defer func() { fmt.Println(recover()) }(); f() }

func main() {
	err := fmt.Errorf("top: %w", errors.Join(io.EOF, &pointed{coded{7, fmt.Sprint("code ", 7)}}))
	var c coded
	var p *pointed
	var t interface{ Timeout() bool }
	var n *strconv.NumError
	fmt.Println(errors.As(err, &c), errors.As(err, &p), errors.As(err, &t), errors.As(err, &n), errors.As(nil, &c))
	fmt.Println(c.Code, c.Text, p.inner, t.Timeout(), n == nil)
	fmt.Println(errors.AsType[coded](err))
	fmt.Println(errors.AsType[*strconv.NumError](err))
	for _, target := range []any{nil, c, new(int), (*coded)(nil)} {
		try(func() { errors.As(err, target) })
	}
}
